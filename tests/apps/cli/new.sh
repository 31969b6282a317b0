#!/usr/bin/env bash
# What `icewright new` writes works as it stands. Usage: new.sh ICEWRIGHT
iw=$1
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../../support/shell.sh"

expect 0 err "night_market/set.card" "$iw" new set "Night Market"
for type in identity agenda asset ice operation upgrade event hardware program resource; do
    expect 0 err "night_market/cafe_$type.card" "$iw" new "$type" "Café \"$type\" \\" -o night_market
done
expect 0 out "10 passed, 0 failed" "$iw" test night_market
expect 0 out "Café \"ice\" \\ (ice)" "$iw" cards night_market

# Nothing is overwritten.
echo "// mine" >kiosk.card
expect 1 err "it is there already" "$iw" new asset Kiosk
expect 0 out "// mine" cat kiosk.card
expect 1 err "it is there already" "$iw" new set "Night Market"
mv night_market/cafe_ice.card night_market/moved.card
expect 1 err "night_market/moved.card:1 already" "$iw" new ice "Cafe ice \\" -o night_market

expect 0 err "./escape.card" "$iw" new asset "../Escape"
expect 0 err "./set_card.card" "$iw" new asset "Set"
expect 2 err "needs a letter or a digit" "$iw" new asset "?!"
expect 2 err "not \`gadget\`" "$iw" new gadget Thing
expect 2 err "put quotes around" "$iw" new asset Noodle Stand

expect 1 err "did you mean \"Urtica Cipher\"?" "$iw" new card "Urtica Ciper"
expect 0 err "replaces the built-in" "$iw" new card "urtica cipher"
expect 0 out " passed, 0 failed" "$iw" test urtica_cipher.card

cat >pack.json <<'TEXT'
[{"code": "99001", "title": "Paper Fence", "type_code": "ice", "side_code": "corp", "faction_code": "nbn",
  "faction_cost": 2, "cost": 4, "strength": null, "keywords": "Barrier - Origami", "deck_limit": 2,
  "uniqueness": true, "pack_code": "paper",
  "text": "It is <strong>very</strong> \"thin\".\n[subroutine] Fold."},
 {"code": "99002", "title": "Paper Cut", "type_code": "event", "side_code": "runner", "faction_code": "anarch",
  "faction_cost": 1, "cost": null, "keywords": "Origami", "deck_limit": 3, "uniqueness": false,
  "pack_code": "paper", "text": "Ouch."}]
TEXT
expect 0 err "./paper_fence.card" "$iw" new card 99001 --from pack.json
cat >wanted <<'TEXT'
subtype origami "Origami"

unique ice "Paper Fence" {
  code: 99001, faction: nbn, influence: 2, subtypes: [barrier, origami]
  cost: 4, strength: x, limit: 2

  draft("It is very \"thin\".")
  draft("[subroutine] Fold.")
}
TEXT
diff wanted paper_fence.card || fail "Paper Fence is not started as it is printed"
expect 0 err "paper/paper_cut.card" "$iw" new set paper --from pack.json
expect 0 out "cost: x" cat paper/paper_cut.card
expect 0 out "2 cards checked" "$iw" check paper
expect 1 err "did you mean \"Paper Cut\"?" "$iw" new card "Paper Cute" --from pack.json
sed 's/"nbn"/"paper-guild"/' pack.json >guild.json
expect 0 err "guild/paper_fence.card" "$iw" new set paper --from guild.json -o guild
expect 0 out 'faction paper_guild "Paper Guild" corp' cat guild/set.card
expect 0 out "2 cards checked" "$iw" check guild
expect 1 err "missing.json" "$iw" new card "Paper Cut" --from missing.json

finish
