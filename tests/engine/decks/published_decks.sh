#!/usr/bin/env bash
# Published decks give their published totals and verdicts, and every export of one deck reads the
# same. They are in the folder that ICEWRIGHT_REFERENCE names. Usage: published_decks.sh ICEWRIGHT
iw=$1
[ -n "${ICEWRIGHT_REFERENCE:-}" ] || exit 77
reference=$(realpath "$ICEWRIGHT_REFERENCE")
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../../support/shell.sh"

# verdict DECK [OPTION...]: the verdict, in the words of the index.
verdict() {
    "$iw" deck "$@" >report && echo yes && return
    sed '1,/^Not legal/d; s/^  //' report | LC_ALL=C sort | awk '
        /CR 1\.4\.1a/ { starter = "starter-only identity (CR 1.4.1a)"; next }
        sub(/ is banned in .*/, "") { banned = banned (banned ? ", " : "banned: ") $0; next }
        { print }
        END { print "no: " starter (starter && banned ? "; " : "") banned }'
}

decks=0
while IFS='|' read -r file _ cards influence points construction startup _; do
    deck=$reference/decks/$file
    [ "$(verdict "$deck")" = "$construction" ] || fail "$file is not \"$construction\": $(cat report)"
    [ "$(verdict "$deck" --format startup --date 2026-05-01)" = "$startup" ] ||
        fail "$file is not \"$startup\" in Startup: $(cat report)"
    for total in "$cards cards" "$influence influence" ${points:+"$points agenda points"}; do
        grep -q "^$total" report || fail "$file does not have $total: $(cat report)"
    done
    decks=$((decks + 1))
done < <(tail -n +2 "$reference/decks/INDEX.tsv" | tr '\t' '|')
lists=("$reference"/decks/*.txt)
[ "$decks" = ${#lists[@]} ] || fail "the index gave $decks of ${#lists[@]} decks"

clean=$reference/deck-formats/clean.txt
"$iw" deck "$clean" --json >clean.json
for export in "$reference"/deck-formats/*; do
    identity=()
    case $export in */jinteki-editor.txt | */nrdb-jinteki.txt)
        expect 1 err "--identity" "$iw" deck "$export"
        identity=(--identity "$(head -n 1 "$clean")")
        ;;
    esac
    "$iw" deck "$export" --json "${identity[@]}" 2>&1 | diff clean.json - || fail "$export is misread"
done

finish
