#!/usr/bin/env bash
# The manual's examples work, and its generated page is current. Usage: manual.sh ICEWRIGHT SOURCE_FOLDER
iw=$1 source=$2
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../support/shell.sh"

for page in "$source"/README.md "$source"/docs/*.md; do
    examples=$(basename "$page").card
    awk '/^```/ { inside = $0 == "```card"; next } inside' "$page" >"$examples"
    [ ! -s "$examples" ] || expect 0 out " passed, 0 failed" "$iw" test "$examples"
done

"$source/tests/project/vocabulary.sh" "$iw" | diff "$source/docs/vocabulary.md" - ||
    fail "docs/vocabulary.md is stale; tests/project/vocabulary.sh prints what it should be"

# The tutorial is followed as written: its commands are run, and its sheet, deck and card are saved.
mkdir tutorial
awk '/^```card/ { print "cat >night_market/night_shift.card <<\"END\""; kind = "file"; next }
     /^```csv/ { print "cat >market.csv <<\"END\""; kind = "file"; next }
     /^```deck/ { print "mkdir night_market/decks; cat >night_market/decks/night.txt <<\"END\""; kind = "file"; next }
     /^```sh/ { kind = "commands"; next }
     /^```/ { if (kind == "file") print "END"; kind = "" }
     kind' "$source/docs/adding-a-card.md" >tutorial.sh
expect 0 out "2 passed, 0 failed" env -C tutorial PATH="$(dirname "$iw"):$PATH" bash -e ../tutorial.sh
while IFS= read -r line; do
    grep -qxF -- "$line" out tutorial/last_week/night_shift.card || fail "the tutorial shows a line that is not printed: $line"
done < <(awk '/^```/ { inside = $0 == "```text"; next } inside' "$source/docs/adding-a-card.md")
for made in images/night-shift.png print/cards.pdf site/index.html; do
    [ -s "tutorial/$made" ] || fail "the tutorial does not end with $made"
done

finish
