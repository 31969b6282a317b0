#!/usr/bin/env bash
# The manual's examples work, and its generated page is current. Usage: manual.sh ICEWRIGHT SOURCE_FOLDER
iw=$1 source=$2
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/support/shell.sh"

for page in "$source"/README.md "$source"/docs/*.md; do
    examples=$(basename "$page").card
    awk '/^```/ { inside = $0 == "```card"; next } inside' "$page" >"$examples"
    [ ! -s "$examples" ] || expect 0 out " passed, 0 failed" "$iw" test "$examples"
done

expect 0 err "vocabulary.md" "$iw" docs -o site
diff "$source/docs/vocabulary.md" site/vocabulary.md ||
    fail "docs/vocabulary.md is stale; copy it from what \`icewright docs\` writes"

finish
