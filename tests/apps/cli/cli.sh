#!/usr/bin/env bash
# The command line, as a user meets it. Usage: cli.sh ICEWRIGHT
iw=$1
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../../support/shell.sh"
starter=(--corp corp-starter --runner runner-starter)

mkdir my_set empty
cat >my_set/lamp.card <<'CARD'
asset "Lamp <b>*1*</b>" {
  faction: nbn, cost: 1, trash_cost: 2
  on turn_begins { gain(2 credits) }
}

test "pays each turn" {
  given { remote1: rezzed "Lamp <b>*1*</b>", clicks: 0 }
  finish turn
  expect corp.credits == 7
}
CARD
sed 's/gain(2 credits)/gian(2 credits)/' my_set/lamp.card >broken.card
sed 's/== 7/== 8/' my_set/lamp.card >failing.card
printf 'The Syndicate\n10 Offworld Office\n20 Lamp <b>*1*</b>\n' >lamps.txt

# Usage
expect 0 out "example:" "$iw" --help
for command in check compile disasm test cards docs deck sim merge; do
    expect 0 out "example: icewright $command" "$iw" "$command" --help
done
expect 2 err "usage:" "$iw"
expect 2 err "did you mean \`check\`?" "$iw" chekc
expect 2 err "\`--games\` is not an option" "$iw" check --games 3
expect 2 err "--output PATH is needed" "$iw" compile
expect 2 err "--runner DECK is needed" "$iw" sim --corp corp-starter
expect 2 err "--games takes a whole number" "$iw" sim "${starter[@]}" --games -3
expect 2 err "\`--seed\` needs a value" "$iw" sim "${starter[@]}" --seed
expect 2 err "no player called" "$iw" sim "${starter[@]}" --corp-ai oracle
expect 2 err "--format is" "$iw" docs -o site --format docx

# check
expect 0 out '"errors":	[]' "$iw" check --json
expect 0 out "1 card checked" "$iw" check my_set my_set/lamp.card
expect 1 err "broken.card:3:20: error: unknown word \`gian\`" "$iw" check broken.card
expect 1 out '"column":	20' "$iw" check broken.card --json
expect 1 err "nowhere.card: No such file" "$iw" check nowhere.card
expect 1 out '"file":	"nowhere.card"' "$iw" check nowhere.card --json
expect 1 err "holds no .card files" "$iw" check empty
expect 1 err "larger than the limit" "$iw" check /dev/zero
iconv -t UTF-16 my_set/lamp.card >utf16.card
expect 0 out "1 passed, 0 failed" "$iw" test utf16.card

# test
expect 0 out '"passed":	1' "$iw" test my_set --json
expect 1 out "failing.card:9: test failed: pays each turn" "$iw" test failing.card
expect 1 out '"failed":	1' "$iw" test failing.card --json

# Replacing a built-in card
printf 'event "Sure Gamble" {\n faction: shaper, cost: 5\n play { gain(99 credits) }\n}\n' >gamble.card
expect 0 err "the built-in Sure Gamble is replaced" "$iw" check gamble.card
expect 0 out "push 99" "$iw" disasm "sure gamble" --cards gamble.card

# cards, docs, disasm
expect 0 out '"code":	"30045"' "$iw" cards --json
expect 0 out '"set":	"my_set"' "$iw" cards my_set --json
expect 0 out '"set":	"my_set"' env -C my_set "$iw" cards lamp.card --json
expect 0 err "wrote site/deep/cards.md" "$iw" docs my_set -o site/deep --format markdown
expect 0 out '### Lamp &lt;b\>\*1\*&lt;/b\>' cat site/deep/cards.md
expect 0 out "When your turn begins, gain 2 credits." cat site/deep/cards.md
expect 0 err "wrote site/cards.json" "$iw" docs -o site --format json
expect 0 out "corp.damage" "$iw" disasm 30045
expect 1 err 'did you mean "Urtica Cipher"?' "$iw" disasm "Urtica Cypher"
expect 1 err "No space left" sh -c "'$iw' cards >/dev/full"

# compile
expect 0 err "wrote set.iwb" "$iw" compile my_set -o set.iwb
cp set.iwb good.iwb
expect 1 err "unknown word" "$iw" compile broken.card -o set.iwb
cmp -s set.iwb good.iwb || fail "a failed compile changed its output"
expect 1 err "No such file" "$iw" compile -o nowhere/set.iwb
expect 2 err "overwrite" "$iw" compile my_set -o my_set/lamp.card
head -c 2000 set.iwb >short.iwb
head -c 7 set.iwb >stub.iwb
sed 's/Hedge Fund/Hedge Fond/' set.iwb >altered.iwb
expect 1 err "short.iwb: the bytecode is truncated" "$iw" sim "${starter[@]}" --cards short.iwb
expect 1 err "stub.iwb: the bytecode is truncated" "$iw" sim "${starter[@]}" --cards stub.iwb
expect 1 err "altered.iwb: the bytecode has been altered" "$iw" sim "${starter[@]}" --cards altered.iwb
expect 1 err "altered.iwb: the bytecode has been altered" "$iw" check altered.iwb

# deck
expect 0 out "Legal in construction" "$iw" deck corp-core-agency
expect 0 out '"agenda_points":	20' "$iw" deck corp-core-agency --json
expect 0 out "Legal in Startup" "$iw" deck corp-core-gimbatul --format startup
expect 1 out "Offworld Office is banned in Startup 26.05" "$iw" deck corp-core-pork-chops --format startup --date 2026-05-01
expect 0 out "Legal in Startup 26.03" "$iw" deck corp-core-pork-chops --format Startup --date 2026-04-30
expect 1 out "CR 1.4.1a" "$iw" deck runner-starter --json
expect 1 out "20 copies of Lamp <b>*1*</b>" "$iw" deck lamps.txt --cards my_set
expect 0 out "1 game" "$iw" sim --corp corp-starter --runner runner-starter --games 1
[ ! -s err ] || fail "the starter decks are played with a warning"
cp "$(dirname "$0")/../../../cards.dsl/decks/runner-starter.deck" copied.txt
expect 0 out "1 game" "$iw" sim --corp corp-starter-boosted --runner copied.txt --games 1
[ ! -s err ] || fail "a copy of a starter deck is played with a warning"
expect 0 err "CR 1.4.1a" "$iw" sim --corp lamps.txt --runner copied.txt --cards my_set --games 1
expect 0 err "CR 1.4.1a" "$iw" sim "${starter[@]}" --format startup --games 1
expect 1 err "add --cards PATH" "$iw" deck lamps.txt
echo 'operation "Freebie" { faction: neutral_corp, cost: 0; play { gain(1 credit) } }' >freebie.card
expect 0 out '"influence":	0' "$iw" cards freebie.card --json
expect 1 out "Offworld Office is banned in Startup" "$iw" deck lamps.txt --cards my_set --format startup
expect 1 out 'lamps.txt:3: no card is called' "$iw" deck lamps.txt --json
expect 1 err "larger than the limit" "$iw" deck /dev/zero
expect 1 err "no rules for 2019-01-01" "$iw" deck corp-starter --format startup --date 2019-01-01
expect 2 err "--date takes a day" "$iw" deck corp-starter --format startup --date 01/05/2026
expect 2 err "needs --format" "$iw" deck corp-starter --date 2026-05-01
expect 2 err "  startup" "$iw" deck corp-starter --format modern
echo '{"name": "Club", "periods": [{"name": "1", "from": "2020-01-01", "sets": ["system_gateway"],
  "banned": ["Sure Gamble", "Cleever"], "max_3_point_agendas": null}]}' >club.json
expect 1 out "Sure Gamble is banned in Club 1" "$iw" deck runner-sg-party-hard --format club.json
expect 1 err 'did you mean "Cleaver"?' "$iw" deck runner-sg-party-hard --format club.json

"$iw" deck corp-core-agency --json >agency.json
expect 0 out "$(grep influence agency.json)" "$iw" deck agency.json --json
printf 'Tāo Salonga\r\n3x Sure Gamble\r\n' | iconv -f UTF-8 -t UTF-16 >notepad.txt
expect 1 out '"identity":	"Tāo Salonga: Telepresence Magician"' "$iw" deck notepad.txt --json
echo "40 Sure Gamble" >export.txt
expect 1 err "--identity TITLE" "$iw" deck export.txt
expect 1 out 'Arcemont: Party Animal' "$iw" deck export.txt --identity loup
expect 1 err "Leech is not an identity" "$iw" deck export.txt --identity Leech
expect 2 err "one --identity" "$iw" deck export.txt --identity loup --identity bangun

# sim
expect 1 err "--identity TITLE" "$iw" sim --corp corp-starter --runner export.txt
expect 0 err "warning: export.txt is not legal" "$iw" sim --corp corp-starter --runner export.txt --identity zahya --games 1
expect 0 err "Cleaver is banned" "$iw" sim "${starter[@]}" --format startup --date 2026-05-01 --games 1
expect 2 err "twice for the Runner" "$iw" sim "${starter[@]}" --identity zahya --identity loup
expect 0 out "1 game" "$iw" sim --corp corp-sg-advanced-yomi --runner runner-sg-stolen-goods --games 1
[ ! -s err ] || fail "legal decks gave a warning: $(cat err)"
expect 0 out "to 6 points" "$iw" sim "${starter[@]}" --games 5
expect 0 out "to 3 points" "$iw" sim "${starter[@]}" --games 5 --points 3
expect 0 out "Turn 1: the Corp." "$iw" sim "${starter[@]}" --log spectator
expect 1 err 'lamps.txt:3: no card is called' "$iw" sim --corp lamps.txt --runner runner-starter
expect 1 err "runner-sg-party-hard" "$iw" sim --corp corp-starter --runner nobody
expect 1 err "this is a deck for the Runner" "$iw" sim --corp runner-starter --runner runner-starter
expect 1 err "not a text file" "$iw" sim --corp short.iwb --runner runner-starter

# Random players soon play every card, whatever it is worth.
lamps=(--corp lamps.txt --runner runner-starter --corp-ai random --runner-ai random)
results() {
    "$iw" sim "${lamps[@]}" --games 300 --seed 9 --json "$@" | grep -v -e seconds -e own_cards
}
expect 0 out '"faults":	0' results --cards my_set
[ "$(results --cards my_set --threads 1)" = "$(results --cards set.iwb --threads 5)" ] ||
    fail "source on one thread and bytecode on five gave different results"

sed 's/on turn_begins { gain(2 credits) }/on tag or turn_begins { give(1 tag) }/' my_set/lamp.card >endless.card
expect 1 err "endless.card:3" "$iw" sim "${lamps[@]}" --cards endless.card
expect 1 err "To see it again" "$iw" sim "${lamps[@]}" --cards endless.card
expect 1 err "endless.card:3" env PATH="$(dirname "$iw"):$PATH" sh -c "$(tail -n 1 err)"
"$iw" sim "${lamps[@]}" --cards my_set --vs-cards endless.card --games 20 --json >faulty.json 2>/dev/null
expect 1 err "of the variant: " "$iw" merge faulty.json

# sim --record, and replay
expect 0 out "20 games" "$iw" sim "${lamps[@]}" --games 20 --cards my_set --record games/new
expect 0 out "1 game" "$iw" sim "${lamps[@]}" --games 1 --cards set.iwb --record games/compiled
cmp -s games/{new,compiled}/game-0.json || fail "bytecode gave another record than its source"
expect 2 err "private" "$iw" sim "${lamps[@]}" --hq-access ajar
record=$(grep -l "resolves Lamp" games/new/* | head -n 1)
for reader in corp runner spectator; do
    "$iw" sim "${lamps[@]}" --cards my_set --first "${record//[^0-9]/}" --log $reader | sed '$d' >played
    expect 0 out "Turn 1: the Corp." "$iw" replay "$record" --as $reader
    sed '$d' out | cmp -s - played || fail "the $reader's log changed in a replay"
done
sed 's/gain(2 credits)/gain(3 credits)/' my_set/lamp.card >brighter.card
expect 1 err "diverges from the record at step" "$iw" replay "$record" --cards brighter.card
expect 1 err "corp_credits: recorded" "$iw" replay "$record" --cards brighter.card
expect 1 out "The Corp gains 2 credits." "$iw" replay "$record" --cards brighter.card
sed 's/"schema": 2/"schema": 4/' "$record" >future.json
sed 's/"runner_credits":5/"runner_credits":9/' "$record" >edited.json
head -c 3000 "$record" >cut.json
expect 1 err "upgrade Icewright, or re-record the trace" "$iw" replay future.json
expect 1 err "edited.json: the record has been edited" "$iw" replay edited.json
expect 1 err "cut.json: the record is truncated" "$iw" replay cut.json
expect 1 err "No such file" "$iw" replay missing.json
expect 2 err "spectator" "$iw" replay "$record" --as judge

finish
