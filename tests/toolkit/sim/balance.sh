#!/usr/bin/env bash
# Balance reports, as an author meets them. Usage: balance.sh ICEWRIGHT
iw=$1
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../../support/shell.sh"
random=(--corp-ai random --runner-ai random)
starter=("$iw" sim --corp corp-starter --runner runner-starter "${random[@]}")

# The harsh version flatlines any Runner when it is played.
title='=1+1, <b>Sting</b>'
mkdir mild harsh
echo "operation \"$title\" { faction: jinteki, cost: 0; play { gain(1 credit) } }" >mild/sting.card
sed 's/gain(1 credit)/damage(20 net)/' mild/sting.card >harsh/sting.card
printf 'The Syndicate\n6 Offworld Office\n21 Palisade\n3 %s\n' "$title" >'<i>.txt'
printf 'The Syndicate\n21 Palisade\n6 Offworld Office\n3 %s\n' "$title" >reordered.txt
sting=("$iw" sim --corp '<i>.txt' --runner runner-starter "${random[@]}" --games 200)

timeless() {
    sed '/"seconds"/d; /"own_cards"/d; s/, in [0-9.]* s//' "$@"
}

# One report in each form
expect 0 out " 3 $title" "${sting[@]}" --cards harsh --csv harsh.csv --html harsh.html
! grep -q $'\r' err || fail "progress was shown with no terminal"
grep -qE "^baseline,corp,wins_when_played,\"'=1\+1, <b>Sting</b>\",,([0-9]+),\1,1\.0+," harsh.csv ||
    fail "the CSV does not have the Corp winning whenever the card, as text, was played"
grep -qF '&lt;b&gt;Sting' harsh.html || fail "the page lacks the card"
! grep -qE '<b>Sting|<i>\.txt|<script|https?:|nan' harsh.html || fail "the page has markup of a user's, or a link"
expect 1 err "nowhere/a.html: No such file" "${starter[@]}" --games 1000000000 --html nowhere/a.html
expect 1 err "mild: Is a directory" "${starter[@]}" --games 1000000000 --csv mild
expect 2 err "the name of a .csv or .html file" "${starter[@]}" --csv --json
expect 0 out "1 game to" "${starter[@]}" --games 1 --html one.html --csv one.csv
! grep -qiwE 'nan|inf' out one.html one.csv || fail "one game gave a figure that is no number"

# Cards that the games did not measure. Nobody can pay 999, and the Runner's deck gives no tag.
mkdir unused
cat >unused/cards.card <<'CARDS'
operation "Folly" { faction: jinteki, cost: 999; play { gain(1 credit) } }
asset "Lookout" { faction: jinteki, cost: 0, trash_cost: 9
    on turn_begins { gain(1 credit) }
    on tag { gain(1 credit) } }
CARDS
printf 'The Syndicate\n6 Offworld Office\n18 Palisade\n3 Folly\n3 Lookout\n' >unused.txt
unused=("$iw" sim --corp unused.txt --runner runner-starter --cards unused --games 20)
expect 0 out "These figures do not measure" "${unused[@]}" --csv unused.csv --html unused.html
"${unused[@]}" --json >unused.json 2>/dev/null
"$iw" merge unused.json >merged.txt
for form in out unused.csv unused.html unused.json merged.txt; do
    grep -qE "played in 0 of the [0-9]+ games that drew it" $form || fail "$form does not flag Folly"
    grep -qF "1 of its 2 abilities never resolved" $form || fail "$form does not flag Lookout"
    grep -qE "not.measure" $form || fail "$form does not say what that means"
done
! grep -q "Palisade: " out || fail "a card that did its job is flagged"

# Comparing
expect 0 out "The variant is better for the Corp" "${sting[@]}" --cards mild --vs-cards harsh --html vs.html --csv vs.csv
grep -qF "$title has other stats or text" out || fail "the changed card is not named"
! grep -qF '<b>Sting' vs.html || fail "the list of changes is not escaped"
grep -q '^difference,corp,lost,,,0,200,' vs.csv || fail "a card that only wins games lost one"
[ "$(sed -n '/,,match,/d; s/^variant,//p' vs.csv)" = "$(sed -n 's/^baseline,//p' harsh.csv)" ] ||
    fail "the variant's games are not those that its cards give alone"
expect 0 out "nothing is changed" "${starter[@]}" --vs-corp corp-starter --games 20
expect 0 out "do not tell the versions apart" "${sting[@]}" --cards mild --vs-corp reordered.txt
expect 1 err "this is a deck for the Runner" "${starter[@]}" --vs-corp runner-starter
expect 2 err "no player called" "${starter[@]}" --vs-runner-ai oracle
expect 0 out "==== Game 3 of the variant ====" "${starter[@]}" --vs-runner runner-starter-boosted --first 3 --log corp --record games
sed '1,/of the variant ====/d; $d' out >logged
"$iw" replay games/game-3-variant.json --as corp | sed '$d' | cmp -s - logged ||
    fail "the variant's record is not of the game that was logged"

# Merging
part() {
    local file=$1
    shift
    "${sting[@]}" --json "$@" >"$file" 2>/dev/null
}
cp -r harsh elsewhere
"$iw" compile harsh -o harsh.iwb 2>/dev/null
part a.json --cards harsh --games 50
part b.json --cards elsewhere --first 50 --games 70 --threads 1
part c.json --cards harsh.iwb --first 120 --games 80
part whole.json --cards harsh
expect 0 out '"games":	200' "$iw" merge c.json a.json b.json --json --csv merged.csv --html merged.html
[ "$(timeless out)" = "$(timeless whole.json)" ] || fail "the merged JSON is not that of one run"
cmp merged.csv harsh.csv || fail "the merged CSV is not that of one run"
cmp merged.html harsh.html || fail "the merged page is not that of one run"
expect 0 err "games 0 to 49, 120 to 199" "$iw" merge a.json c.json
expect 1 err "games 50 to 119 would be counted twice" "$iw" merge whole.json b.json

# refused CAUSE OPTION...
refused() {
    local cause=$1
    shift
    part other.json --first 50 --games 1 "$@"
    expect 1 err "$cause" "$iw" merge a.json other.json
}
refused "the seed is 2, not 1" --cards harsh --seed 2
refused "Sting</b> has other stats or text" --cards mild
refused "the Corp's list is in another order" --cards harsh --corp reordered.txt
refused "the Runner's deck has 2 Mutual Favor, not 0" --cards harsh --runner runner-starter-boosted
refused "games are to 5 points, not 6" --cards harsh --points 5
refused "accesses in HQ are open" --cards harsh --hq-access open
refused "it is a comparison" --cards harsh --vs-cards mild
sed 's/"random"/"rules\\u001b"/' b.json >other.json
expect 1 err "the Corp's player is rules?, not random" "$iw" merge a.json other.json

head -c 900 a.json >cut.json
cat a.json b.json >both.json
sed 's/"games":	50/"games":	60/' a.json >edited.json
sed 's/"report_schema":	1/"report_schema":	2/' a.json >future.json
expect 1 err "cut.json: this is not JSON, or it is cut short" "$iw" merge cut.json
expect 1 err "a file of its own" "$iw" merge both.json
expect 1 err "edited.json: the report has been edited" "$iw" merge edited.json
expect 1 err "has schema 2" "$iw" merge future.json
expect 1 err "not a report" "$iw" merge games/game-3.json
expect 1 err "larger than the limit" "$iw" merge /dev/zero
expect 2 err "the name of a .csv or .html file" "$iw" merge --html a.json b.json
sed 's/$/\r/' a.json | iconv -t UTF-16 >windows.json
expect 0 out "120 games" "$iw" merge windows.json b.json

# Ctrl-C, once the first records show that play has begun
"${starter[@]}" --first 10 --games 1000000 --record stopped --json >stopped.json 2>stopped.err &
until [ -e stopped/game-12.json ] || ! kill -0 $!; do sleep 0.02; done
kill -INT $!
wait $!
[ $? = 130 ] || fail "an interrupted run did not exit with 130"
records=(stopped/*)
played=${#records[@]}
grep -qF -- "--first $((10 + played)) --games $((1000000 - played))" stopped.err ||
    fail "the rest is not named after $played games: $(cat stopped.err)"
[ "$(timeless stopped.json)" = "$("${starter[@]}" --first 10 --games "$played" --json | timeless)" ] ||
    fail "an interrupted run does not report the $played games that it recorded"

# Every form of a report says that a deck was not legal, as does a merge of it.
limit="the deck has 21 copies of Palisade"
expect 0 out "not legal: $limit" "${sting[@]}" --cards mild --csv illegal.csv --html illegal.html
"${sting[@]}" --cards mild --json >illegal.json 2>/dev/null
for file in illegal.csv illegal.html illegal.json; do expect 0 out "$limit" cat $file; done
"${sting[@]}" --cards mild --json --first 200 --format startup --date 2026-06-01 >banned.json 2>/dev/null
expect 0 out "not legal: Offworld Office is banned" "$iw" merge illegal.json banned.json
[ "$(grep -c "$limit" out)" = 1 ] || fail "a merge repeats a problem"
! "${starter[@]}" --games 1 | grep -q "not legal" || fail "a starter deck is called illegal"

finish
