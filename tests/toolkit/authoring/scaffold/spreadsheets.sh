#!/bin/bash
# A set's week on the command line: from a spreadsheet, through decks and errors, to patch notes.
iw=$1
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/shell.sh
. "$here/../../../support/shell.sh"
cp "$here/market.csv" .

expect 0 err "7 new cards. Lines of text that became rules: 10; that are still drafts: 3." \
    "$iw" new set "Night Market" --from market.csv -o market
expect 0 out "7 cards checked, no errors, 5 warnings" "$iw" check market
"$iw" fmt --check market >/dev/null 2>&1 || fail "the new cards are not laid out as fmt would"
for line in 'unique asset "Noodle Stand"' 'cost: 1, trash_cost: 2' 'on turn_begins { gain(2 credits) }' \
    'ability 1 click, trash(this) { draw(2 cards) }' '// Notes: too strong?' 'flavour: "Open late."' \
    'faction: hawkers_guild, influence: 1, subtypes: [barrier, ap]' 'sub { damage(1 net) }' 'sub { end_run }' \
    'on encounter(this) { draft("they must say the password.") }' \
    'influence: 3, subtypes: [icebreaker, fracter]' 'interface 1 credit { break(up to 2 barrier subroutines) }' \
    'play { gain(3 credits) and draw(1 card) }' 'draft("The Corp says something \"true\" about HQ.")' \
    'draft("Gain 1[credit].")' 'advancement: 4, points: 2' 'deck_size: 45, influence_limit: 15' 'memory(+1)' \
    'is “TBD”, so 0 stands in for it' "faction hawkers_guild \"Hawkers' Guild\" corp"; do
    expect 0 out "$line" cat market/*.card
done

# The same sheet, as other programs save it.
python3 - <<'SCRIPT'
import csv
rows = list(csv.reader(open("market.csv", encoding="utf-8")))
def save(name, rows, encoding, **dialect):
    with open(name, "w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
untidy = [["Night Market, draft 3"], [], rows[0], rows[1], [""] * 13, ["Ice"], rows[0]] + rows[2:]
save("semicolons.csv", [row[::-1] for row in untidy], "utf-8-sig", delimiter=";")
save("tabs.txt", [[cell.upper() + " " for cell in rows[0][:-1]] + ["Notes"]] + rows[1:], "utf-16", delimiter="\t")
SCRIPT
for sheet in semicolons.csv tabs.txt; do
    expect 0 err "7 new cards" "$iw" new set "Night Market" --from $sheet -o "from_$sheet"
    diff -r market "from_$sheet" || fail "$sheet gives other cards"
done

# Run again, it adds what is new and touches nothing else.
sed -i '/is only a stand-in/d' market/*.card
cp -r market last_week
sed -i 's/gain(2 credits)/gain(3 credits)/; s/cost: 1,/cost: 2,/' market/noodle_stand.card
sed -i 's/"0.1"/"0.2"/' market/set.card
echo 'event "Rumour" { oops' >market/rumour.card
cp -r market before
printf '%s\n' 'Tip Jar,Shaper,Resource,Jar,0,,,,,1,[click]: Gain 2[credit].' 'Hex,Shaper,Spell,,1' 'Tip Jar,Shaper,Event,,1' >>market.csv
expect 1 err "which are left as they are: 7" "$iw" new set "Other" --from market.csv -o market
grep -qF 'row 10: no card has the type "Spell"' err || fail "a bad row is not named"
grep -qF 'row 11: Tip Jar is in row 9 too' err || fail "a repeated title is not named"
[ "$(diff -r before market | sort | xargs)" = "Only in market: tip_jar.card Only in market: words_2.card" ] ||
    fail "a second run changed the set"

expect 1 err "its \`cost\` is 1 in the sheet, and stays 2 in noodle_stand.card" "$iw" new set Other --from market.csv -o market

# What would otherwise go to print wrong.
cat >salt.csv <<'SHEET'
Code,Name,Type,Cost,Str,Text,Flavor
91002,Siren,Ice,3?,X,"X is 2.
[sub] End the run. [sub] End the run.",<i>Listen.</i>
91001,Low Tide,Event,1,,"Make a run on HQ. If successful, gain 4[c].",
,Pump,Hardware: Console,2,,"Choose one:
Limit 1 console per player.",
SHEET
"$iw" new set Salt --from salt.csv -o salt 2>/dev/null
for line in 'code: 91002' 'strength: x' 'draft("Its cost is only a stand-in.")' 'flavour: "Listen."' \
    'play { run(hq) { on success { gain(4 credits) } } }'; do
    expect 0 out "$line" cat salt/*.card
done
[ "$(grep -c 'sub { end_run }' salt/siren.card)" = 2 ] || fail "two subroutines on a line are one"
"$iw" cards salt 2>/dev/null | grep -qE 'Choose one:\.|Limit 1' && fail "a draft is not printed as it was meant"
sed '1s/Cost/Price/' salt.csv >priced.csv
expect 1 err "row 3: no column is called \`cost\`" "$iw" new set Priced --from priced.csv -o priced
sed -i /Pump/,+1d salt.csv
expect 0 err "Pump is in the set, and not in the sheet" "$iw" new set Salt --from salt.csv -o salt

printf 'PK\3\4\0\0' >book.xlsx
echo 'a,b,c' >headless.csv
expect 1 err "save or download it as CSV" "$iw" new set Book --from book.xlsx
expect 1 err "a header with a \`Title\` and a \`Type\`" "$iw" new set Headless --from headless.csv
[ -e book ] || [ -e headless ] && fail "a refused sheet left a folder"

# The set's own decks, and one broken card among the rest.
mkdir market/decks
printf 'Mo\n20 Tip Jar\n20 Pry Bar\n' >market/decks/jars.txt
printf 'Mo\n40 Rumour\n' >market/decks/rumours.txt
printf 'The Syndicate\n30 Café Doorman\n' >market/decks/doors.deck
zip -qr market.zip market
for set in market market.zip; do
    expect 0 out "4 games" "$iw" sim --cards $set --corp corp-starter --runner jars --games 4
done
expect 1 err "Rumour has an error, and cannot be played until that is mended: rumour.card, line 1" \
    "$iw" sim --cards market --corp corp-starter --runner rumours
expect 1 err "Café Doorman is a draft" "$iw" sim --cards market --corp doors --runner jars
echo 'event "Sure Gamble" { faction: neutral_runner, cost: 5; play { gian(9 credits) } }' >market/gamble.card
expect 1 err "Sure Gamble has an error" "$iw" sim --cards market --corp corp-starter --runner runner-starter
rm market/gamble.card market/rumour.card

# Errors are not crowded out by a set's many drafts.
for number in $(seq 600); do echo "event \"E$number\" { faction: shaper, cost: 0; draft(\"Later.\") }"; done >many.card
echo 'event "Last" { faction: shaper, cost: 0; play { gian(1 credit) } }' >>many.card
expect 1 err "unknown word \`gian\`" "$iw" check many.card

"$iw" diff last_week market >notes.md 2>/dev/null
diff - notes.md <<'NOTES' || fail "the patch notes differ"
# Night Market 0.1 → Night Market 0.2

## New

- **Tip Jar**
  - Shaper resource: Jar. Cost 0. Influence 1.
  - 1 click: Gain 2 credits.

## Changed

- **Noodle Stand**
  - Cost: 1 → 2
  - Was: When your turn begins, gain 2 credits.
  - Now: When your turn begins, gain 3 credits.

## Removed

- **Rumour**
NOTES
expect 0 out "No card has other stats or text." "$iw" diff market market

compare=("$iw" sim --cards last_week --vs-cards market --runner runner-starter --games 4)
expect 0 out "The variant is corp-starter (rules) against runner-starter (rules), with market (Night Market 0.2)." \
    "${compare[@]}" --corp corp-starter --html report.html --csv report.csv
for report in out report.html report.csv; do
    grep -q "No card with other stats or text is in either deck" $report || fail "$report does not warn"
    grep -qF "last_week (Night Market 0.1)" $report || fail "$report does not name the baseline"
done
printf 'The Syndicate\n20 Noodle Stand\n10 Big Merger\n' >stands.txt
expect 0 out "Noodle Stand has other stats or text" "${compare[@]}" --corp stands.txt
grep -q "Warning" out && fail "a comparison of a card that is played is warned of"
finish
