#!/usr/bin/env bash
# The language server from a real client: headless Neovim, with the snippet that we ship.
command -v nvim >/dev/null || exit 77
export ICEWRIGHT=$1
here=$(realpath "$(dirname "$0")")
# shellcheck source=tests/support/shell.sh
source "$here/../../support/shell.sh"

export XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache XDG_DATA_HOME=$work/data XDG_STATE_HOME=$work/state
mkdir -p config/nvim/plugin "né set"
cp "$here/../../../apps/editors/neovim/icewright.lua" config/nvim/plugin/
cp "$here/neovim.lua" .
echo 'set "Tips"' >"né set/set.card"
echo 'define tip { gain(7 credits) }' >"né set/words.card"
printf '%s\r\n' 'operation "Café 🜁" { faction: nbm, cost:0' 'play { tip; sabotage(1) }' '}' >"né set/cafe.card"

# shellcheck disable=SC2016 # Neovim expands it.
expect 0 err "all is well" nvim --headless -n -i NONE --cmd 'let g:icewright_path = $ICEWRIGHT' -c 'luafile neovim.lua' </dev/null
finish
