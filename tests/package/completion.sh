#!/usr/bin/env bash
# What bash offers for each line. Usage: completion.sh ICEWRIGHT
iw=$1
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../support/shell.sh"
eval "$("$iw" completion)"

# offers WORDS TYPED...
offers() {
    COMP_WORDS=(icewright "${@:2}") COMP_CWORD=$(($# - 1))
    _icewright
    [ "${COMPREPLY[*]}" = "$1" ] || fail "for \"${*:2}\" it offered \"${COMPREPLY[*]}\", not \"$1\""
}

offers "compile completion" comp
offers "--runner --runner-ai" sim --ru
offers "random rules" sim --corp-ai r
offers corp-starter-boosted sim --games 5 --corp corp-starter-
offers runner-vp-bag-mags deck runner-vp-bag
offers startup deck my.txt --format star
offers markdown docs --format m
offers "" check my_ # The shell then offers files.
offers "" sim --html r

finish
