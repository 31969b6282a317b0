#!/usr/bin/env bash
# `icewright test` and its options, from outside.
iw=$1
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../../../support/shell.sh"

mkdir set
cat >set/jar.card <<'CARD'
resource "Tip Jar" {
  faction: anarch, cost: 0
  on successful_run(hq) { if tagged { draw(1 card) } else { gain(2 credits) } }
  on turn_begins { gain(1 credit) }
}
test "Pays for HQ" {
  given { rig: "Tip Jar" }
  runner run hq
  finish run
  expect runner.credits == 7
}
CARD
sed 's/== 7/== 8/' set/jar.card >wrong.card

expect 1 out "Actual:   runner.credits is 7" "$iw" test wrong.card
expect 1 out '"expected":	"runner.credits == 8"' "$iw" test wrong.card --json
expect 1 err "only once all their tests pass" "$iw" test wrong.card --mutate

expect 0 out "1 passed, 0 failed" "$iw" test set --only "for hq"
expect 1 err 'no test has "R&D" in its name' "$iw" test set --only "R&D"

expect 0 out "set/jar.card:3: Tip Jar: fires" "$iw" test set --trace
expect 0 out '"kind":	"trigger"' "$iw" test set --trace --json

expect 0 out "set/jar.card:3: Tip Jar: no test makes \`tagged\` true" "$iw" test set --coverage
expect 0 out "set/jar.card:4: Tip Jar: no test runs this ability" "$iw" test set --coverage
expect 0 out "The tests ran 1 of 2 abilities and 1 of 2 branches." "$iw" test set --coverage
expect 0 out '"kind":	"branch"' "$iw" test set --coverage --json

# Caught: the first ability, its `if` and its gain gone, and 1 or 3 credits. Missed: any server, no
# draw, 2 cards, and the second ability gone or worth 2.
expect 0 out "The tests caught 5 of 10 changes (50.0%)." "$iw" test set --mutate
expect 0 out "jar.card:3: Tip Jar: the tests still pass without \`hq\`" "$iw" test set --mutate
expect 0 out '"caught":	5' "$iw" test set --mutate --json --threads 1
expect 2 err "--threads" "$iw" test set --mutate --threads 0

# Tests can be kept apart from their cards.
mkdir apart
head -5 set/jar.card >apart/jar.card
tail -n +6 set/jar.card >apart/tests.card
expect 0 out "The tests caught 5 of 10" "$iw" test apart --mutate

# A card with no tests gets one line, however many changes it has.
head -5 set/jar.card >bare.card
expect 0 out "bare.card:1: Tip Jar: it has no tests of its own" "$iw" test bare.card --mutate
[ "$(grep -c "Tip Jar" out)" = 1 ] || fail "an untested card got several lines"
expect 0 out "Only the tests in a card's own file" "$iw" test bare.card --mutate
expect 0 out '"missed":	10' "$iw" test bare.card --mutate --json

# One card spends the counters that only another, which its test does not name, places.
mkdir tide
printf 'set "Tide" { author: "Ada" }\ncounter silt "silt"\n' >tide/set.card
cat >tide/dredge.card <<'CARD'
resource "Dredge" {
  faction: anarch, cost: 0
  on turn_begins { place(1 silt counter, onto: 1 installed resource) }
}
CARD
cat >tide/pan.card <<'CARD'
resource "Pan" {
  faction: anarch, cost: 0
  on run { remove(1 silt counter) then { gain(2 credits) } }
  on turn_ends { may pay 2 credits { draw(1 card) } }
}
test "pans" {
  given { rig: "Pan" with 1 silt counter, clicks: 1 }
  runner run hq
  finish run
  expect runner.credits == 7
  runner accept
  finish turn
  expect grip.count == 1
}
CARD
expect 0 out "if what follows \`then\` happens even when \`remove(1 silt counter)\` does nothing" \
    "$iw" test tide --mutate
grep -q "3 credits. in place of .2 credits" out || fail "the untested cost was not reported"
grep -q "without .gain" out && fail "Pan's test did not judge its mutants"
expect 0 out "no test declines to pay \`2 credits\`" "$iw" test tide --coverage
expect 0 out "no test has \`remove(1 silt counter)\` do nothing" "$iw" test tide --coverage

echo 'test "broke" { expect runner cannot take credit }' >trial.card
expect 1 out "take credit (what follows is only a trial" "$iw" test trial.card --trace

expect 0 out "==== Game 1 ====" "$iw" sim --corp corp-starter --runner runner-starter --log runner --games 2

# Without its `if`, this ability sets itself off for ever.
cat >loop.card <<'CARD'
resource "Echo Jar" {
  faction: anarch, cost: 0
  on gain_credits { if runner.credits < 7 { gain(1 credit) } }
}
test "tops up" {
  given { rig: "Echo Jar" }
  runner take credit
  expect runner.credits == 7
}
CARD
expect 0 out "The tests caught" "$iw" test loop.card --mutate
grep -q "without .if" out && fail "the endless mutant was not caught"

expect 2 err "needs a file or a folder" "$iw" test --watch
expect 1 err "missing" "$iw" test missing --watch

await() {
    for _ in {1..600}; do
        grep -qF -- "$1" watched && return
        sleep 0.05
    done
    fail "--watch never printed \"$1\""
    cat watched
}

"$iw" test set --watch >watched 2>&1 &
watcher=$!
await "1 passed, 0 failed"
cp wrong.card saved && mv saved set/jar.card
await "0 passed, 1 failed"
echo "asset {" >set/new.card
await "set/new.card:1"
echo 'test "new" { expect not tagged }' >set/new.card
await "1 passed, 1 failed"
kill "$watcher"
wait "$watcher"
[ $? = 1 ] || fail "--watch did not end with the status of its last run"
finish
