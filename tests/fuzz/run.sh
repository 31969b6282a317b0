#!/usr/bin/env bash
# Usage: run.sh BUILD_FOLDER SECONDS [FUZZER...]
# With 0 seconds, each makes a fixed number of tries from a fixed seed, on a fresh corpus. Otherwise it
# goes on from the corpus that it has. An input that fails is left in BUILD_FOLDER/findings.
set -euo pipefail
here=$(dirname "$0") build=$1 seconds=$2
shift 2
[ $# -gt 0 ] || set -- compiler bytecode deck record card_data spreadsheet report
corpus=$build/corpus budget=-max_total_time=$seconds
if [ "$seconds" = 0 ]; then
    corpus=$build/short_corpus budget=-runs=2000
    rm -rf "$corpus"
fi
mkdir -p "$build/findings"
"$build/tests/fuzz/sow" "$corpus"
cp -R "$here/seeds/." "$corpus"

for name in "$@"; do
    log=$build/findings/$name.log
    "$build/tests/fuzz/fuzz_$name" "$corpus/$name" "$budget" -seed=$((seconds ? RANDOM : 1)) -entropic=0 -timeout=60 \
        -max_len=32768 -artifact_prefix="$build/findings/$name-" 2>"$log" || { tail -n 60 "$log" && exit 1; }
    echo "$name: $(tail -n 1 "$log")"
done
