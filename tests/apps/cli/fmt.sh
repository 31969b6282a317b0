#!/usr/bin/env bash
# `icewright fmt` on real files, and how `icewright lsp` starts and ends.
icewright=$1
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../../support/shell.sh"

mkdir cards
printf 'counter heat\n' >tidy
printf 'counter   heat' | tee messy >cards/messy.card
cp tidy cards/tidy.card
expect 1 out cards/messy.card "$icewright" fmt --check cards
grep -q tidy.card out && fail "a tidy file was listed"
cmp -s messy cards/messy.card || fail "--check changed a file"

printf 'ice  "A" {' | tee broken >cards/broken.card
printf 'counter heat\n' | iconv -t UTF-16 >cards/wide.card
expect 1 err "never closed" "$icewright" fmt cards
cmp -s broken cards/broken.card || fail "a file with a syntax error was changed"
cmp -s tidy cards/messy.card || fail "a file beside a broken one was not formatted"
cmp -s tidy cards/wide.card || fail "UTF-16 was not turned into UTF-8"

rm cards/broken.card
expect 0 err "0 of 3 files would change" "$icewright" fmt --check cards
printf 'counter   heat\r\n\r\n' >windows.card
expect 0 out windows.card "$icewright" fmt windows.card
sed 's/$/\r/' tidy | cmp -s - windows.card || fail "a file from Windows lost its line ends"
expect 0 err "0 of 1 file would change" "$icewright" fmt --check windows.card
expect 1 err "No such file" "$icewright" fmt missing.card
expect 1 err "unpack it" "$icewright" fmt set.zip
expect 2 err "PATH... is needed" "$icewright" fmt

say() {
    local message
    for message in "$@"; do printf 'Content-Length: %d\r\n\r\n%s' "${#message}" "$message"; done
}
say '{"id":1,"method":"initialize"}' '{"id":2,"method":"shutdown"}' '{"method":"exit"}' >polite
say '{"id":1,"method":"initialize"}' '{"method":"exit"}' >abrupt
expect 0 out capabilities "$icewright" lsp --stdio <polite
expect 1 out capabilities "$icewright" lsp <abrupt
finish
