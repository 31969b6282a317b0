#!/usr/bin/env bash
# The built-in cards agree with the published ones in every shape of the data. Usage: pool.sh ICEWRIGHT
iw=$1
[ -n "${ICEWRIGHT_REFERENCE:-}" ] || exit 77
data=$(realpath "$ICEWRIGHT_REFERENCE")
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../../../support/shell.sh"

for shape in nrdb/pack nrdb/v2 nrdb/v2/cards nrdb; do
    expect 0 out "checked, no errors" "$iw" check --against "$data/$shape"
    ! grep -q "warning\|not in the data" out || fail "some cards are not in $shape"
    for set in "77 of 77 .*System Gateway" "82 of 82 .*Elevation" "66 of 66 .*Vantage Point" \
        "65 of 65 .*Downfall" "65 of 65 .*Uprising" "65 of 65 .*Midnight Sun" "63 of 63 .*Parhelion" \
        "65 of 65 .*Automata" "65 of 65 .*Rebellion"; do
        grep -q "$set" out || fail "$shape does not give $set"
    done
done

read -r compared waived < <(sed -n 's/^\([0-9]*\) cards compared.*, \([0-9]*\) with a waiver$/\1 \2/p' out)
[ $((waived * 20)) -le "$compared" ] || fail "$waived of $compared cards have a waiver, which is over 5%"

expect 0 out "66 cards compared" "$iw" check --against "$data/nrdb/pack/vp.json"
expect 0 out "1 card compared" "$iw" check --against "$data/nrdb/v2/cards/ip_enforcement.json"
for reply in "$data"/card-api/*.json; do
    expect 0 out "225 cards compared" "$iw" check --against "$reply"
done

finish
