#!/bin/bash
# What `icewright docs` writes, and what it leaves alone.
iw=$1
# shellcheck source=tests/toolkit/docs/common.sh
. "$(dirname "$0")/common.sh"

# Tags and symbols are left out, as when the page is read aloud.
text_of=(sed 's/<[^>]*>//g')

# A card's page
expect 0 err "wrote site/index.html, with 4 cards" "$iw" docs night_market -o site
for text in "Night Market · by Ada · version 0.3 · art by Bo" "Open late." "At dawn, gain 2[credit]." \
    "When your turn begins, gain 2 credits." "A stall keeps late hours." "Installed and rezzed." \
    "As an action." "the stand pays at dawn" "ability 1 click, trash(this) { draw(2 cards) }"; do
    expect 0 out "$text" "${text_of[@]}" site/cards/noodle-stand.html
done
grep -q "takes a bribe\|sub {" site/cards/noodle-stand.html && fail "a page quotes another card"
grep -qr "$work\|https\?://[^w]" site && fail "the site names a local folder or another host"
cmp night_market/noodles.png site/assets/art-*.png || fail "the art was not copied"
expect 0 out "<mark>Draft</mark> Rain makes this worse." cat site/cards/loose-awning.html
expect 0 out "Anywhere except in Archives." "${text_of[@]}" site/cards/loose-awning.html
expect 0 out "Favours are owed, never bought." "${text_of[@]}" site/mechanics/favour-counters.html
expect 0 out 'href="../cards/cafe-doorman.html"' cat site/mechanics/bribe.html
expect 0 out "end_run" "${text_of[@]}" site/reference.html

# An author's wording of a reverse face, and of drafts
cat >worded.card <<'CARD'
identity "Janus" {
  faction: nbn, deck_size: 45, influence_limit: 15, wording: ["Front words.", "Look ahead!", "Flip side: Back words."]
  on turn_ends { flip }
  draft("look ahead.")
  draft("Look behind.")
}
CARD
expect 0 err "with 1 card;" "$iw" docs worded.card -o worded
expect 0 out "Front words.Look ahead!Look behind." "${text_of[@]}" worded/print.html
expect 0 out "Flip sideIDENTITYBack words." "${text_of[@]}" worded/print.html
[ "$(grep -o 'class="draft"' worded/print.html | wc -l)" = 2 ] || fail "the drafts are not marked"

# A test that fails is no worked example.
echo 'test "wrongly" { given { corp: "Janus" }; expect corp.credits == 9 }' >>worded.card
expect 0 err "worded.card:7: warning: this test fails" "$iw" docs worded.card -o worded
grep -q wrongly worded/cards/janus.html && fail "a failing test is published"

# Mechanics are what a reader of the cards would call them; symbols and subtypes are as in print.
cat >diver.card <<'CARD'
define dive(depth: number) "[dive] {depth}" "[draw] {depth} cards with {this}." { draw(depth cards) }
program "Diver" {
  faction: shaper, cost: 0, memory: 1, strength: 1, subtypes: [icebreaker]
  recurring(1 credit)
  spendable(install(icebreaker))
  ability 1 credit { boost(1 strength) }
  before damage(net) { prevent(1) }
  on encounter(code_gate ice) { dive(2) }
  on rez(ambush) { gain(1 credit) }
}
CARD
expect 0 err "with 1 card;" "$iw" docs diver.card -o diver
expect 0 out "Draw N cards with this card." "${text_of[@]}" diver/mechanics/dive.html
expect 0 out "Keywords · 1 card" "${text_of[@]}" diver/mechanics/dive.html
expect 0 out "Shorthand in the source · 1 card" "${text_of[@]}" diver/mechanics/boost.html
expect 0 out "On encounter" cat diver/mechanics.html
grep -q "On install" diver/mechanics.html && fail "what credits are for is listed as a trigger"
for text in '<span class="said">Interrupt</span></span> → ' "piece of <b>code</b> <b>gate</b> ice" \
    "an <b>ambush</b>"; do
    expect 0 out "$text" cat diver/cards/diver.html
done

# Every link leads somewhere, in the site of the built-in cards too.
expect 0 err "wrote all/index.html" "$iw" docs -o all
for folder in site site/cards site/mechanics all all/cards all/mechanics all/print; do
    while read -r link; do
        [ -f "$folder/${link%#}" ] || fail "$folder links to $link"
    done < <(grep -oh '\(href\|src\)="[^"#:]\+["#]' "$folder"/*.html | cut -d'"' -f2 | sort -u)
done

# The printed text
echo '[{"code": "99001", "title": "Noodle Stand", "type_code": "asset", "side_code": "corp",
  "faction_code": "nbn", "pack_code": "nm", "text": "Slurp <strong>twice</strong>."}]' >pack.json
expect 0 err "wrote" "$iw" docs night_market -o site --against pack.json
expect 0 out "As printedSlurp twice." "${text_of[@]}" site/cards/noodle-stand.html
expect 1 err "missing.json" "$iw" docs night_market -o site --against missing.json

# A deck's sheets have its copies, and cards from outside the set.
printf 'Mo: Two-Faced Barker\n3 Sure Gamble\n' >mo.deck
expect 0 err "wrote" "$iw" docs night_market -o site --deck mo.deck --paper letter
expect 0 out "5 faces on 1 sheet." "${text_of[@]}" site/print.html
expect 0 out 'data-paper="letter"' cat site/print.html
[ "$(grep -c "Sure Gamble" site/print.html)" = 3 ] || fail "the deck's copies are not all there"
expect 1 err "no_such_deck" "$iw" docs night_market -o site --deck no_such_deck
expect 2 err "--paper is" "$iw" docs -o site --paper a5
expect 2 err "--paper is for --format html or pdf" "$iw" docs -o site --format json --paper a4

# A rerun removes its own stale pages, and nothing else.
echo mine >site/cards/notes.html
echo edited >>site/cards/cafe-doorman.html
cp site/index.html outside.txt
sed -i 's|^\(.*\) index.html$|&\n\1 ../outside.txt|' site/.icewright-site
expect 0 err "wrote" "$iw" docs worded.card -o site
for gone in site/cards/noodle-stand.html site/mechanics/bribe.html site/assets/art-*.png; do
    [ -e "$gone" ] && fail "$gone is stale"
done
for kept in site/cards/notes.html site/cards/cafe-doorman.html outside.txt; do
    [ -e "$kept" ] || fail "$kept was removed"
done
mkdir home && echo mine >home/index.html
expect 1 err "home/index.html: it is in the way" "$iw" docs night_market -o home
[ "$(ls -A home)$(cat home/index.html)" = index.htmlmine ] || fail "a refused run changed the folder"

# File names
expect 0 err "with 6 cards" "$iw" docs hostile -o odd
[ "$(find odd/cards -type f | grep -c '^odd/cards/[a-z0-9-]*\.html$')" = 6 ] || fail "unsafe file names"
expect 0 out "con-2.html" ls odd/cards

# Markdown and JSON
expect 0 err "wrote md/vocabulary.md" "$iw" docs night_market -o md --format markdown --against pack.json
for text in "## Night Market" "By Ada" "Version 0.3" "![](cards-art/art-" "Art by Bo" "> Open late." \
    '- At dawn, gain 2\[credit\].' "- When your turn begins, gain 2 credits." "- Slurp twice." \
    "- **Draft, with no rules yet:** Rain makes this worse." "Flip side:"; do
    expect 0 out "$text" cat md/cards.md
done
cmp night_market/noodles.png md/cards-art/*.png || fail "the art was not copied for Markdown"
expect 0 err "wrote" "$iw" docs hostile -o md --format markdown
expect 0 out '- 1\. \[a\](b) \*c\*' cat md/cards.md
grep -v '^<a id="[a-z0-9-]*"></a>$' md/cards.md | grep -q "<" && fail "an author's markup reached the Markdown"
expect 0 err "wrote" "$iw" docs night_market -o md --format json
for text in '"set":"night_market"' '"set_name":"NightMarket"' '"set_author":"Ada"' '"artist":"Bo"' \
    '"drafts":["Rainmakesthisworse."]' '"Bribe":"TheRunnerlosesthatmanycredits."'; do
    expect 0 out "$text" tr -d ' \t\n' <md/cards.json
done

# Bytecode
expect 0 err "pool.bin" "$iw" compile -o pool.bin
expect 1 err "cannot make a site" "$iw" docs pool.bin -o none
expect 0 err "wrote" "$iw" docs pool.bin -o md --format markdown
expect 0 out "### Sure Gamble" cat md/cards.md
finish
