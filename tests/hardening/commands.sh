# A use of each command that reads or writes files, for a test to put under strain.
# shellcheck shell=bash
iw=$1 tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/shell.sh
. "$tests/support/shell.sh"

sim=(sim --corp corp-starter --runner runner-starter --games 2 --threads 2)
cp -R "$tests/toolkit/docs/night_market" set
zip -qr set.zip set
"$iw" compile set -o set.iwb 2>/dev/null
"$iw" "${sim[@]}" --json >first.json 2>/dev/null
"$iw" "${sim[@]}" --first 2 --json >second.json 2>/dev/null
cp "$tests/fuzz/seeds/deck/octgn" deck.o8d
cp "$tests/fuzz/seeds/card_data/api-3" pack.json

# What an earlier run left in `output/`, which the commands write to.
mkdir earlier
"$iw" docs set -o earlier/site 2>/dev/null
for file in pool.iwb report.html report.csv; do echo earlier >"earlier/$file"; done
"$iw" "${sim[@]}" --seed 2 --record earlier >/dev/null 2>&1
"$iw" new asset Kiosk -o earlier 2>/dev/null
sed -i 's/^ *//' earlier/kiosk.card
sed -i 's/cost: [0-9]/cost: 9/' set/*.card

# each_writer FUNCTION
each_writer() {
    "$1" compile set -o output/pool.iwb
    "$1" docs set -o output/site
    "$1" fmt output/kiosk.card
    "$1" new set Dawn -o output
    "$1" "${sim[@]}" --record output
    "$1" "${sim[@]}" --cards set.iwb --html output/report.html --csv output/report.csv
    "$1" merge first.json second.json --html output/report.html
}

# each_reader FUNCTION
each_reader() {
    "$1" check set.zip --json
    "$1" check set --against pack.json --json
    "$1" test output/kiosk.card --coverage --mutate
    "$1" cards set --json
    "$1" disasm Cleaver
    "$1" deck deck.o8d --format startup --json
    "$1" replay "$tests/released/records/schema-1-flatline.json"
}

start_afresh() {
    rm -rf output
    cp -R earlier output
}

without_times() {
    sed -E 's/[0-9.,]+ (s|seconds|games a second)\b//g' "$1"
}

# is_as_in FOLDER FILE
is_as_in() {
    cmp -s "$1/$2" "output/$2" || { [ -f "$1/$2" ] && cmp -s <(without_times "$1/$2") <(without_times "output/$2"); }
}

# Each file is as it was, or as a run with no trouble leaves it in `complete/`; none is half of either.
# Meanwhile the list of a site's files has both.
is_intact() {
    local file
    while IFS= read -r file; do
        is_as_in earlier "$file" || is_as_in complete "$file" || return 1
    done < <(find output -type f ! -name .icewright-site -printf '%P\n' && find earlier -maxdepth 1 -type f -printf '%P\n')
}

keep_as_complete() {
    rm -rf complete
    mv output complete
}
