#!/usr/bin/env bash
# The figures of docs/players.md. Usage: strength.sh BUILD_FOLDER [PLAYER OPPONENT GAMES [COMMIT]]
set -euo pipefail
build=$1
shift
PREDECESSOR=8092578 # The last commit whose `rules` judged only the starter and Startup cards well.

# library COMMIT: prints where its library is, having built it.
library() {
    local folder=$build/players/$1
    if [ ! -f "$folder/build/toolkit/library/libicewright.so" ]; then
        mkdir -p "$folder"
        git archive "$1" | tar -x -C "$folder"
        cmake -S "$folder" -B "$folder/build" -G Ninja -DICEWRIGHT_{TESTS,SERVER}=OFF >/dev/null
        cmake --build "$folder/build" --target icewright_shared >&2
    fi
    realpath "$folder/build/toolkit/library/libicewright.so"
}

duel() {
    "$build/tests/bench/strength" "$1" "$2" "$3" ${4:+"$(library "$4")"}
}

if [ $# -gt 0 ]; then
    duel "$@"
    exit
fi
"$build/tests/bench/habits" 100 | tail -n 2
duel beginner random 300
duel rules beginner 300
duel rules rules 5000 $PREDECESSOR
duel mcts rules 170
duel mcts rules 50 $PREDECESSOR
duel mcts:iterations=1200 mcts 25
"$(dirname "$0")/overpowered.sh" "$build/icewright"
