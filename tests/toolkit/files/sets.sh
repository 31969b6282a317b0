#!/usr/bin/env bash
# A fan set, as a folder and as a zip. Usage: sets.sh ICEWRIGHT
iw=$1
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../../support/shell.sh"

mkdir -p market/art market/runner
cat >market/set.card <<'TEXT'
set "Night Market" { author: "Ada", version: "0.3" }
counter favour "favour" "Favours are never purged."
subtype stall "Stall"
define haggle(amount: number) "[haggle] {amount}" "Gain {amount} credits." { gain(amount credits) }
TEXT
cat >market/runner/noodles.card <<'TEXT'
resource "Noodle Stand" {
  faction: neutral_runner, influence: 0, subtypes: [stall], cost: 1
  art: "../art/noodles.png", artist: "Ada", flavour: "Open late."
  on install(this) { place(2 favour counters) }
  ability spend(1 favour counter) { haggle(2) }
}
test "pays for a favour" {
  given { rig: "Noodle Stand" with 1 favour counter, grip: "Rumour" }
  runner use "Noodle Stand"
  expect runner.credits == 5 + 2
}
TEXT
cat >market/runner/rumour.card <<'TEXT'
event "Rumour" {
  faction: neutral_runner, influence: 0, cost: 0
  draft("Something {odd} happens!")
  play { draw(1 card) }
  draft("And then something else")
}
TEXT
printf '\x89PNG\r\n' >market/art/noodles.png

expect 0 out "Haggle 2. (Gain 2 credits.)" "$iw" cards market
expect 0 out "Favours are never purged." "$iw" cards market
expect 0 out 'Something {odd} happens!\nDraw 1 card.\nAnd then something else.' "$iw" cards market --json
expect 0 out '"market"' "$iw" cards market/runner/rumour.card --json

# One file brings the rest of its set along, and is reported alone.
expect 0 out "1 card checked" "$iw" check market/runner/noodles.card
expect 0 out "1 passed" "$iw" test market/runner/noodles.card
expect 0 out "0 passed" "$iw" test market/runner/rumour.card
expect 0 out "1 passed" env -C market/runner "$iw" test noodles.card

# Drafts are flagged, and refused in play.
expect 0 err "rumour.card:3:3: warning: this clause has no rules yet [draft]" "$iw" check market
printf 'Zahya Sadeghi\n3 Noodle Stand\n37 Sure Gamble\n' >whole.txt
printf 'Zahya Sadeghi\n3 Rumour\n37 Sure Gamble\n' >draft.txt
expect 1 err "Rumour is a draft" "$iw" sim --cards market --corp corp-starter --runner draft.txt
expect 0 out '"faults":	0' "$iw" sim --cards market --corp corp-starter --runner whole.txt --games 20 --json
"$iw" compile market -o market.iwb 2>/dev/null
expect 1 err "Rumour is a draft" "$iw" sim --cards market.iwb --corp corp-starter --runner draft.txt

# The set joins the format. A published set outside it does not.
printf 'Zahya Sadeghi\n3 Noodle Stand\n1 Boomerang\n1 Cleaver\n' >mixed.txt
expect 1 out "Boomerang is not in the card pool of Startup 26.05 plus market" \
    "$iw" deck mixed.txt --cards market --format startup --date 2026-06-01
grep -q "Cleaver is banned" out || fail "bans do not hold beside a fan set"
! grep -q "Noodle Stand is" out || fail "a fan card is kept out of the format"

# Zipped with its folder or without, and with what macOS adds.
mkdir __MACOSX && printf '\0\5' >__MACOSX/._set.card
zip -qr with.zip market __MACOSX
env -C market zip -qr ../bare.zip .
expect 0 out '"market"' "$iw" cards with.zip --json
expect 0 out '"bare"' "$iw" cards bare.zip --json
for archive in with.zip bare.zip; do
    expect 0 out "1 passed" "$iw" test $archive
    expect 0 out "2 cards checked" "$iw" check $archive
    ! grep -q bad-art err || fail "the art in $archive is not found"
done
expect 0 out "2 games" "$iw" sim --cards with.zip --corp corp-starter --runner whole.txt --games 2 --record games
expect 0 out "wins" "$iw" replay games/game-0.json

# macOS keeps an accent apart from its letter, and minds neither that nor case.
mkdir -p mac/Art && cp market/art/noodles.png mac/Art/$'Cafe\xcc\x81.PNG'
printf 'resource "Caf\xe9" { faction: shaper, cost: 0, art: "art/caf\xe9.png" }' >mac/cafe.card # Windows-1252
zip -qr mac.zip mac
for set in mac mac.zip; do
    expect 0 err "with 1 card" "$iw" docs $set -o site-$set
    cmp -s market/art/noodles.png site-$set/assets/art-*.png || fail "the art in $set is not found"
    expect 0 out "Café (resource)" "$iw" cards $set
done

head -c 300 with.zip >cut.zip
expect 1 err "cut.zip: it cannot be opened as a zip" "$iw" check cut.zip
zip -qr --password secret locked.zip market
expect 1 err "assword" "$iw" check locked.zip
zip -q art.zip market/art/noodles.png
expect 1 err "art.zip: it holds no .card files" "$iw" check art.zip
head -c 17M /dev/zero >huge.card && zip -q huge.zip huge.card
expect 1 err "huge.zip/huge.card: it is larger than the limit" "$iw" check huge.zip

# Art is an image inside the set.
refuses_art() {
    sed -i "s|art: \"[^\"]*\"|art: \"$1\"|" market/runner/noodles.card
    expect 0 err "$2" "$iw" check market
}
cp market/art/noodles.png private.png
ln -s ../../private.png market/art/link.png
refuses_art ../art/none.png "No such file"
refuses_art rumour.card "not a PNG, JPEG, GIF or WebP"
refuses_art ../art/link.png "outside the set's folder"
refuses_art "$PWD/private.png" "from the card's own folder"
refuses_art ../../private.png "outside the set's folder"
sed -i 's|\.\./\.\./private|../../../private|' market/runner/noodles.card
zip -qr escape.zip market
expect 0 err "outside the set's folder" "$iw" check escape.zip

# Two sets are two, even in folders of one name; and a prelude that comes with a set is for that set.
mkdir -p ann/cards bob/cards pack/prelude pack/theirs
echo 'define tagged "the Runner [have] 2 tags or more" = runner.tags >= 2' | tee ann/cards/w.card >pack/prelude/w.card
hit='{ faction: nbn, cost: 0; play_only_if(tagged); play { gain(1 credit) } }'
echo "operation \"Hit\" $hit" >bob/cards/hit.card
echo "operation \"Harder Hit\" $hit" >pack/theirs/hit.card
env -C ann zip -qr ../ann.zip cards && env -C bob zip -qr ../bob.zip cards && zip -qr pack.zip pack
for others in ann/cards ann.zip pack pack.zip; do
    expect 0 out "Runner is tagged" "$iw" cards "$others" bob/cards
    expect 0 out "Runner is tagged" "$iw" cards bob.zip "$others"
done
expect 0 out "2 tags or more" "$iw" cards pack.zip bob/cards
expect 0 out "2 tags or more" "$iw" cards pack/prelude bob/cards
printf 'NBN: Reality Plus\n10 Hit\n10 Harder Hit\n' >hits.txt
"$iw" sim --cards pack.zip --cards bob/cards --corp hits.txt --runner runner-starter --games 1 --record hits >/dev/null 2>&1
expect 0 out "Turn 2" "$iw" replay hits/game-0.json

finish
