#!/usr/bin/env bash
# No command destroys a user's file. Usage: overwriting.sh ICEWRIGHT
iw=$1 tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/shell.sh
. "$tests/support/shell.sh"

# spares FILE TEXT COMMAND...: the command is refused with TEXT, and leaves FILE as it was.
spares() {
    local file=$1 text=$2
    shift 2
    cp "$file" before
    expect 1 err "$text" "$iw" "$@"
    cmp -s "$file" before || fail "$* changed $file"
}

cp -R "$tests/toolkit/docs/night_market" set
zip -qr set.zip set
cp "$tests/../cards.dsl/decks/corp-starter.deck" deck.txt
cp "$tests/../cards.dsl/formats/startup.json" format.txt
sim=(sim --corp deck.txt --runner runner-starter --games 2)
"$iw" "${sim[@]}" --json >report.txt
"$iw" compile -o pool.iwb 2>/dev/null

# An input, however its path is spelled.
ln -s deck.txt soft.txt
ln deck.txt hard.txt
for spelling in deck.txt ./deck.txt "$PWD/set/../deck.txt" soft.txt hard.txt; do
    spares deck.txt "this command reads it" "${sim[@]}" --html "$spelling"
    spares deck.txt "this command reads it" "${sim[@]}" --csv "$spelling"
done
spares set.zip "this command reads it" compile set.zip -o set.zip
spares set/noodles.png "this command reads it" compile set -o set/noodles.png
spares format.txt "this command reads it" "${sim[@]}" --format format.txt --csv format.txt
spares pool.iwb "this command reads it" "${sim[@]}" --cards pool.iwb --html pool.iwb
spares report.txt "this command reads it" merge report.txt --html report.txt
expect 2 err "a file of their own" "$iw" "${sim[@]}" --csv both --html ./both

# An author's work, even if this run does not read it.
ln -s set/cards.card innocent.html
spares set/cards.card "does not write that kind of file" "${sim[@]}" --html innocent.html
spares set/noodles.png "does not write that kind of file" "${sim[@]}" --cards set --html set/noodles.png
spares set.zip "does not write that kind of file" compile -o set.zip

# A file in a folder, that the command did not write or that has been edited since.
for case in markdown:cards.md markdown:vocabulary.md json:cards.json html:index.html; do
    docs=(docs set -o "for-${case#*:}" --format "${case%:*}")
    file=for-${case#*:}/${case#*:}
    mkdir "for-${case#*:}" && echo mine >"$file"
    spares "$file" "$file: it is in the way" "${docs[@]}"
    [ "$(ls -A "for-${case#*:}")" = "${case#*:}" ] || fail "a refused run wrote beside $file"
    rm "$file"
    expect 0 err "wrote" "$iw" "${docs[@]}"
    sed -i 's/$/\r/' "$file" # As a checkout on Windows would.
    expect 0 err "wrote" "$iw" "${docs[@]}"
    echo "My own note." >>"$file"
    spares "$file" "edited since" "${docs[@]}"
done
expect 0 err "wrote" "$iw" docs set -o data --format json
spares data/cards.json "cards.json" docs -o data --format json --against data/cards.json

expect 0 out "2 games" "$iw" "${sim[@]}" --record games
expect 0 out "2 games" "$iw" "${sim[@]}" --record games --seed 2
echo '{"notes": "mine"}' >games/game-1.json
spares games/game-1.json "it is there already" "${sim[@]}" --record games
mkdir keep && cp games/game-0.json keep
spares keep/game-0.json "it is there already" "${sim[@]}" --record keep --seed 3

ln -s elsewhere.card kiosk.card
expect 1 err "it is there already" "$iw" new asset Kiosk
finish
