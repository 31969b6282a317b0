#!/usr/bin/env bash
# Every command takes 3,000 fan cards beside as many as have been printed. Usage: many_cards.sh ICEWRIGHT
iw=$1
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../../support/shell.sh"

count=$((3000 + 2016 - $("$iw" cards | grep -c '^[^ ]')))
mkdir fans
echo 'set "Fans"' >fans/set.card
awk -v count=$count 'BEGIN {
    for (n = 1; n <= count; n++) {
        file = "fans/" int(n / 100) ".card"
        printf "resource \"Stall %d\" { faction: shaper, influence: 0, cost: 1\n", n >file
        printf "  on install(this) { load(%d credits) }\n  when_empty(credit) { trash(this) }\n", n >file
        printf "  ability 1 click { take(2 credits) } }\n" >file
        printf "test \"stall %d\" { given { grip: \"Stall %d\" }\n  runner install \"Stall %d\"\n", n, n, n >file
        printf "  expect \"Stall %d\".credits == %d and runner.clicks == 3 and grip.count == 0 }\n", n, n >file
    }
}'
{
    echo "Zahya Sadeghi"
    for n in $(seq $((count - 14)) $count); do echo "3 Stall $n"; done
} >stalls.txt

expect 0 out "$count cards checked, no errors" "$iw" check fans
expect 0 out "$count passed, 0 failed" "$iw" test fans
expect 0 out "Stall $count" "$iw" cards fans
expect 0 out "Legal in Standard" "$iw" deck stalls.txt --cards fans --format standard
expect 0 err "fans.iwb" "$iw" compile fans -o fans.iwb
expect 0 out "10 games" "$iw" sim --cards fans.iwb --corp corp-vp-tempo-ed --runner stalls.txt --games 10
expect 0 out "Stall $count" "$iw" disasm "Stall $count" --cards fans
"$iw" docs fans --format json -o json 2>err || fail "docs: $(cat err)"
grep -q "Stall $count" json/cards.json || fail "the docs lack the last card"
finish
