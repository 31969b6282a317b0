#!/usr/bin/env bash
# `check --against` from end to end, on invented cards. Usage: command.sh ICEWRIGHT
iw=$1
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../../../support/shell.sh"

cat >tide.card <<'END'
operation "Tidal Accounts" {
  code: 90001, faction: haas_bioroid, influence: 1, subtypes: [gray_ops], cost: x
  play { gain(4 credits) }
}
END
printing='"code": "90001", "pack_code": "ht", "title": "Tidal Accounts", "type_code": "operation",
  "faction_code": "haas-bioroid", "faction_cost": 1, "keywords": "Gray Ops", "cost": null,
  "text": "<strong>Gain</strong> 4[credit]. <em>(Count them.)</em>"'
other='"code": "90002", "pack_code": "ht", "title": "Low Water", "type_code": "event"'
card='"title": "Tidal Accounts", "card_type_id": "operation", "faction_id": "haas_bioroid",
  "influence_cost": 1, "text": "Gain 4[credit]."'

mkdir -p checkout/pack checkout/translations v2/cards v2/printings pages
echo "[{$printing}, {$other}]" | tee pack.json >checkout/pack/ht.json
echo '[{"code": "ht", "name": "High Tide", "size": 2}]' >checkout/packs.json
echo 'not to be read' >checkout/translations/ht.json
echo "{\"data\": [{$printing}], \"success\": true}" >api2.json
echo "{$card, \"id\": \"tidal\", \"cost\": null, \"subtypes\": [\"gray_ops\"]}" | tee card.json >v2/cards/tidal.json
echo '[{"card_id": "tidal", "card_set_id": "high_tide", "id": "90001"}]' >v2/printings/high_tide.json
echo "{\"data\": [{\"attributes\": {$card, \"cost\": \"X\", \"strength\": null, \"printing_ids\": [\"90001\"],
  \"card_subtype_ids\": [\"gray_ops\"]}}]}" | tee api3.json >pages/1.json
echo "{\"data\": [{$other}]}" >pages/2.json
{ printf '\xEF\xBB\xBF' && sed 's/$/\r/' pack.json; } >windows.json
iconv -t UTF-16 pack.json >wide.json

sed 's/gain(4/gain(5/' tide.card >wrong.card
for data in checkout checkout/pack pack.json api2.json card.json v2 v2/cards api3.json pages windows.json wide.json; do
    expect 0 out "1 card compared" "$iw" check tide.card --against $data
    expect 1 err 'wrong.card:3:3: error: the printed card says “Gain 4[credit]”' "$iw" check wrong.card --against $data
done
[ "$(grep -c "icewright explain printed-text" err)" = 1 ] || fail "explain is not mentioned once"

# How much is implemented
expect 0 out "1 of 2     50%  High Tide" "$iw" check tide.card --against checkout
expect 0 out "1 of 2     50%  High Tide" "$iw" check tide.card --against checkout/pack/ht.json
expect 0 out '["Low Water"]' "$iw" check tide.card --against checkout --json
sed 's/play {.*/draft("Gain some credits.")/' tide.card >draft.card
expect 0 out "0 of 2 " "$iw" check draft.card --against checkout

# Cards that are not in the data
echo 'event "Own Idea" { faction: shaper, cost: 0; play { draw(1 card) } }' >own.card
sed 's/faction/code: 90003, faction/' own.card >coded.card
expect 0 out "1 not in the data" "$iw" check own.card --against pack.json
[ ! -s err ] || fail "a card with no code is warned about"
expect 0 out "no errors, 1 warning" "$iw" check coded.card --against pack.json
expect 0 out '"errors":	[],' "$iw" check coded.card --against pack.json --json
grep -A5 '"warnings"' out | grep -q not-printed || fail "the warning is not under warnings"

# Bad data
: >empty.json
head -n 2 pack.json >short.json
echo '{"data": [{"name": "A deck"}]}' >deck.json
sed 's/"faction_cost": 1/"faction_cost": "lots"/' pack.json >stat.json
sed 's/"event"/"spell"/' pack.json >type.json
expect 1 err "nowhere: No such file" "$iw" check tide.card --against nowhere
expect 1 err "empty.json: it is empty" "$iw" check tide.card --against empty.json
expect 1 err "short.json: it is not JSON, or is cut short: see line 3" "$iw" check tide.card --against short.json
expect 1 err "deck.json: it holds no NetrunnerDB cards" "$iw" check tide.card --against deck.json
expect 1 err "the \`faction_cost\` of \"Tidal Accounts\" is not a number" "$iw" check tide.card --against stat.json
expect 1 err 'the type of "Low Water" is not a card type' "$iw" check tide.card --against type.json
expect 1 err "larger than the limit" "$iw" check tide.card --against /dev/zero
expect 1 out '"file":	"empty.json"' "$iw" check tide.card --against empty.json --json
sed "s/Count them/$(printf 'la %.0s' {1..2000})/" pack.json >long.json
expect 1 err "longer than the limit of 4 KiB" "$iw" check tide.card --against long.json
seq -f '{"id": "%g", "name": "A set", "size": 1}' 20001 | paste -sd, | sed 's/.*/[&]/' >many.json
expect 1 err "more than the limit of 20000" "$iw" check tide.card --against many.json
sed 's/Count them/\\u001b[2J/' pack.json >escape.json
expect 1 err "Gain 4[credit]" "$iw" check wrong.card --against escape.json
! grep -q $'\e' err || fail "the data's escape reaches the terminal"
expect 0 err "wrote" "$iw" compile tide.card -o tide.iwb
expect 1 err "bytecode cannot be compared" "$iw" check tide.iwb --against pack.json
sed 's/"Gray Ops"/"Gray Ops – Double"/' pack.json >typed.json
expect 1 err "[gray_ops, double]" "$iw" check tide.card --against typed.json

# A list that comes in pages is read whole or not at all.
page() {
    echo "{\"data\": [{\"id\": \"$1\", \"attributes\": {$2}}], \"links\": {\"self\": \"/$1\", $3}${4:-}}" >"paged/$1.json"
}
mkdir paged
v3="$card, \"cost\": \"X\", \"card_subtype_ids\": [\"gray_ops\"]"
page 1 "$v3" '"next": "/2"'
page 2 "$other" '"prev": "/1", "next": null'
expect 1 err "One that is missing is /2" "$iw" check tide.card --against paged/1.json
expect 1 err "One that is missing is /1" "$iw" check tide.card --against paged/2.json
expect 0 out "1 card" "$iw" check tide.card --against paged
total=', "meta": {"stats": {"total": {"count": 2}}}'
page 1 "$v3" '"next": "/2?spelled=otherwise"' "$total"
expect 1 err "only part of a list" "$iw" new set ht --from paged/1.json
expect 0 out "1 card" "$iw" check tide.card --against paged

finish
