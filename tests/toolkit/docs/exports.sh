#!/bin/bash
# Cards as images, as sheets to print, for Tabletop Simulator, and as NetrunnerDB's data.
command -v rsvg-convert >/dev/null && command -v pdftotext >/dev/null || exit 77
iw=$1
# shellcheck source=tests/toolkit/docs/common.sh
. "$(dirname "$0")/common.sh"

# These two are run through `expect`.
# shellcheck disable=SC2317
# A PNG's width, height and dots to an inch.
measure() {
    python3 -c 'import struct, sys
png = open(sys.argv[1], "rb").read()
at = png.find(b"pHYs")
print(*struct.unpack(">II", png[16:24]), round(struct.unpack(">I", png[at + 4 : at + 8])[0] * 0.0254) if at > 0 else "")' "$1"
}

# shellcheck disable=SC2317
# query FILE EXPRESSION, of its JSON as `it`.
query() {
    python3 -c 'import json, sys; it = json.load(open(sys.argv[1])); print(eval(sys.argv[2]))' "$@"
}

# A card is 63 by 88 mm, and a bleed adds 3 to each side.
expect 0 err "wrote 5 images in png" "$iw" docs night_market -o png --format png
expect 0 out "756 1056 305" measure png/mo-two-faced-barker--reverse-1.png
expect 0 err "wrote 5 images" "$iw" docs night_market -o bled --format png --bleed
expect 0 out "828 1128 305" measure bled/noodle-stand.png

# Art of every kind is drawn: a card differs from the same card with a picture that is all clear.
mkdir pictured
while read -r kind bytes; do
    base64 -d <<<"$bytes" >"pictured/art.$kind"
    echo "event \"Snap\" { faction: shaper, cost: 0, art: \"art.$kind\"; draft(\"Smile.\") }" >pictured/snap.card
    expect 0 err "wrote 1 image" "$iw" docs pictured -o "snap_$kind" --format png
    [ "$kind" != png ] && cmp -s snap_png/snap.png "snap_$kind/snap.png" && fail "$kind art is not drawn"
done <<'IMAGES'
png iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=
gif R0lGODdhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=
webp UklGRiIAAABXRUJQVlA4IBYAAAAwAQCdASoBAAEADsD+JaQAA3AAAAAA
IMAGES

expect 0 err "wrote pdf/cards.pdf" "$iw" docs night_market -o pdf --format pdf --deck runner-starter --paper letter
expect 0 out "612 x 792 pts" pdfinfo pdf/cards.pdf
expect 0 out "Pages:           4" pdfinfo pdf/cards.pdf # It has 30 cards and an identity.
expect 0 err "wrote" "$iw" docs hostile -o pdf --format pdf
[ -n "${AS_WASM:-}" ] || # There a page is a picture.
    expect 0 out "</script><img src=x onerror=alert(1)>" pdftotext pdf/cards.pdf -

printf 'Mo\n3 Sure Gamble\n' >mo.deck
expect 0 err "wrote tts/tabletop.json" "$iw" docs night_market -o tts --format tts --deck mo.deck --image-url https://example.org/cards
expect 0 out "[100, 101, 102, 102, 102]" query tts/tabletop.json 'it["ObjectStates"][0]["DeckIDs"]'
expect 0 out "['https://example.org/cards/runner-1.png', 'https://example.org/cards/runner-back.png', 2, 2]" \
    query tts/tabletop.json 'list(it["ObjectStates"][0]["CustomDeck"]["1"].values())[:4]'
expect 0 out "1008 1408" measure tts/runner-1.png
expect 0 out "504 704" measure tts/runner-back.png
echo 'event "[b]Loud[/b]" { faction: shaper, cost: 0; draft("[ff0000]Red.") }' >loud.card
expect 0 err "wrote" "$iw" docs loud.card -o one --format tts
expect 0 out "['Card', '(b)Loud(/b)', '(ff0000)Red.']" \
    query one/tabletop.json '[it["ObjectStates"][0][key] for key in ("Name", "Nickname", "Description")]'

expect 0 err "wrote data/pack/night-market.json" "$iw" docs night_market -o data --format nrdb
expect 0 out "<strong>[click], [trash]:</strong> Draw 2 cards." query data/pack/night-market.json 'it[3]["text"]'
sed -i '/wording:/d' night_market/cards.card
expect 0 err "wrote" "$iw" docs night_market -o data --format nrdb
expect 0 out "4 cards compared with the printed ones" "$iw" check night_market --against data
expect 0 err "wrote" "$iw" new set "Night Market" --from data -o back
expect 0 out 'draft("When your turn begins, gain 2[credit].")' cat back/noodle_stand.card
expect 0 out "4 cards checked, no errors" "$iw" check back
echo 'event "Odd" { faction: shaper, cost: 0; draft("<b>R&D</b> &lt; 2.") }' >odd.card
expect 0 err "wrote" "$iw" docs odd.card -o odd --format nrdb
expect 0 out "&lt;b&gt;R&D&lt;/b&gt; &amp;lt; 2." cat odd/pack/*.json
expect 0 err "wrote" "$iw" new card Odd --from odd -o odd_back
expect 0 out 'draft("<b>R&D</b> &lt; 2.")' cat odd_back/odd.card

{
    echo 'event "Endless" { faction: shaper, cost: 0; play { gain(1 credit) }'
    echo "wording: \"$(printf 'Gain 1 credit at once. %.0s' $(seq 85))\" }"
} >endless.card
expect 0 err "too much text on Endless" "$iw" docs endless.card -o endless --format png
[ -n "${AS_WASM:-}" ] || expect 1 err "install librsvg" env PATH=/nowhere "$iw" docs night_market -o none --format png
expect 2 err "--bleed is for --format png" "$iw" docs -o none --format pdf --bleed
finish
