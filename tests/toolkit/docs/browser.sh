#!/bin/bash
# The site in a real browser: checks.js drives its pages, and the sheets are printed to PDF.
command -v chromium >/dev/null || exit 77
iw=$1
# shellcheck source=tests/toolkit/docs/common.sh
. "$(dirname "$0")/common.sh"

browse=(chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync
    --disable-background-networking --disable-component-update "--user-data-dir=$work/profile")
[ "$(id -u)" = 0 ] && browse+=(--no-sandbox)

# wordy TITLE COUNT: a card whose wording has so many sentences.
wordy() {
    echo "event \"$1\" { faction: shaper, cost: 0"
    echo "  wording: \"$(printf 'Gain 1 credit at once. %.0s' $(seq "$2"))\""
    echo "  play { gain(1 credit) } }"
}

{ wordy "Long Story" 36 && wordy "Endless Story" 85; } >hostile/wordy.card
expect 0 err "wrote" "$iw" docs night_market -o market
expect 0 err "wrote" "$iw" docs hostile -o odd
expect 0 err "wrote" "$iw" docs -o all
grep -q 'id="overflows"' all/print.html && fail "the text of a built-in card does not fit"
expect 0 err "wrote" "$iw" docs night_market -o deck --deck runner-starter --paper letter

pages=$(find odd -name '*.html' -printf '"%p",')
echo "<!doctype html><meta charset=utf-8><body><script>const HOSTILE_PAGES = [$pages]</script>
<script src='$here/checks.js'></script>" >checks.html
expect 0 out "<pre>All is well.</pre>" \
    "${browse[@]}" --allow-file-access-from-files --virtual-time-budget=60000 --dump-dom "file://$work/checks.html"

# The starter deck has 30 cards and an identity. Letter is 612 by 792 points.
expect 0 err "deck.pdf" "${browse[@]}" --print-to-pdf=deck.pdf "file://$work/deck/print.html"
[ "$(grep -ac '/MediaBox \[0 0 612 792\]' deck.pdf)" = 4 ] || fail "the deck is not on 4 sheets of Letter"
finish
