#!/usr/bin/env bash
# Whether a balance report sees that a card has been made far too strong, for ten kinds of card.
# Usage: overpowered.sh ICEWRIGHT [GAMES]
set -euo pipefail
iw=$(realpath "$1")
games=${2:-2000}
decks=$(realpath "$(dirname "$0")/../../cards.dsl/decks")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"
missed=0

# try KIND SIDE TITLE EDIT [MORE CARDS]: three more copies go into that side's starter deck.
try() {
    local side=$2
    rm -rf fair unfair
    "$iw" new card "$3" -o fair >/dev/null 2>&1
    cp -r fair unfair
    sed -i -E "1,/^}/ { $4; }" unfair/*.card
    cp "$decks/corp-starter.deck" corp.txt
    cp "$decks/runner-starter.deck" runner.txt
    printf '3 %s\n%s\n' "$3" "${5:-}" >>"$side.txt"
    "$iw" sim --corp corp.txt --runner runner.txt --cards fair --vs-cards unfair --games "$games" \
        --seed 2026 --csv rows.csv >/dev/null 2>errors || { cat errors >&2 && exit 1; }
    awk -F, -v side="$side" -v what="$1, $3" '$1 == "difference" && $2 == side && $3 == "wins" {
        printf "%s: %+.1f points (%+.1f to %+.1f)\n", what, 100 * $8, 100 * $9, 100 * $10
        exit !($9 > 0)
    }' rows.csv || missed=$((missed + 1))
}

try economy runner "Sure Gamble" 's/gain\(9 /gain(19 /'
try breaker runner Cleaver 's/cost: 3/cost: 0/; s/strength: 3/strength: 9/'
try ice corp Palisade 's/cost: 3/cost: 0/; s/strength: 2/strength: 9/'
try ambush corp "Urtica Cipher" 's/\(2 \+/(6 +/'
try prevention runner "Net Shield" 's/first damage\(net\) each turn/damage(net)/; s/may pay 1 credit \{ prevent\(1\) \}/prevent/; s/cost: 2/cost: 0/; s/memory: 1/memory: 0/'
try "lasting discount" runner "DZMZ Optimizer" 's/first_install_cost\(program, -1 credit\)/install_cost(card, -5 credits)/'
try "slow pay-off" corp "PAD Campaign" 's/gain\(1 credit\)/gain(5 credits)/'
try "trace and tag" corp "SEA Source" 's/trace\(3\)/trace(15)/' "3 Scorched Earth"
try hosting runner Dinosaurus 's/cost: 5/cost: 1/; s/\+2\)/+9)/'
try agenda corp "Offworld Office" 's/advancement: 4/advancement: 2/'
echo "$((10 - missed)) of 10 are reported as stronger."
[ $missed = 0 ]
