#!/usr/bin/env bash
# Another project, with no C compiler, builds its own cards. Usage: cmake_function.sh ICEWRIGHT
iw=$1 here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/shell.sh
. "$here/../support/shell.sh"

mkdir "their game"
cat >"their game/CMakeLists.txt" <<TEXT
cmake_minimum_required(VERSION 3.21)
project(Theirs LANGUAGES NONE)
include("$here/../../apps/cmake/IcewrightCards.cmake")
icewright_add_cards(their_cards PATHS cards TEST)
TEXT
cards="their game/cards"
"$iw" new asset Kiosk -o "$cards" 2>/dev/null
"$iw" new ice Fence -o "$cards" 2>/dev/null
expect 0 out "Build files" cmake -S "their game" -B build -G Ninja -DICEWRIGHT_EXECUTABLE="$iw"
expect 0 out "2 passed" cmake --build build
expect 0 out "Fence" "$iw" disasm Fence --cards build/their_cards.iwb
expect 0 out "no work to do" cmake --build build

sed -i 's/gain(2 credits)/gain(3 credits)/' "$cards/kiosk.card"
expect 1 out "1 failed" cmake --build build
sed -i 's/gain(3 credits)/gian(2 credits)/' "$cards/kiosk.card"
expect 1 out "did you mean \`gain\`?" cmake --build build

rm "$cards/kiosk.card"
expect 0 out "1 passed" cmake --build build
expect 1 err "Kiosk" "$iw" disasm Kiosk --cards build/their_cards.iwb

finish
