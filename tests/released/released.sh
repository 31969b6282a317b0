#!/usr/bin/env bash
# Records and reports of earlier releases open whole. Usage: released.sh ICEWRIGHT
iw=$1 here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/shell.sh
. "$here/../support/shell.sh"

# A replay compares every total and the last position. Wording may change; what happened may not.
for record in "$here"/records/*.json; do
    expect 0 out "Turn 2: the Runner." "$iw" replay "$record"
    # Replacing a card with itself numbers the pool anew.
    expect 0 out "Turn 2: the Runner." "$iw" replay "$record" --cards "$here/../../cards.dsl/system_gateway/hedge_fund.card"
done
# In the first release one set could use another's words, and rewrite a built-in card.
expect 0 out "Carmen: 2 credits: +3 strength and 1 credit" "$iw" replay "$here/records/schema-1-shared-words.json" --as runner

for report in "$here"/reports/*.json; do
    expect 0 out "20 games" "$iw" merge "$report" --csv report.csv --html report.html
    # The rows that name a comparison's versions, or flag a card, hold no figure.
    grep -v ',,match,\|,not_measured,' report.csv | cmp -s - "${report%.json}.csv" || fail "$report has other figures than it had"
done
finish
