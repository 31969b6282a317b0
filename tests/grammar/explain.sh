#!/usr/bin/env bash
# `icewright explain`, as a user meets it. Usage: explain.sh ICEWRIGHT
iw=$1
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../support/shell.sh"

expect 0 out "never-placed  " "$iw" explain
expect 0 out "wrong-unit: An amount has the wrong unit" "$iw" explain wrong-unit
expect 0 out "      play { gain(4 credits) }" "$iw" explain "[Wrong-Unit]"
! grep -q '```\|wrong-arguments' out || fail "the entry holds a fence, or runs into the next"
expect 1 err "did you mean \`never-placed\`?" "$iw" explain never_plased
expect 1 err "lists them all" "$iw" explain E0308
expect 1 err "lists them all" "$iw" explain ""
expect 2 err "one code at a time" "$iw" explain syntax draft

finish
