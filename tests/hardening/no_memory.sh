#!/usr/bin/env bash
# A failed allocation ends a command with an error that says so, or makes no difference.
# Usage: no_memory.sh ICEWRIGHT FAILING_ALLOCATOR [TRIES]
# shellcheck disable=SC2317 # Its function is called through each_writer and each_reader.
allocator=$2 tries=${3:-8}
# shellcheck source=tests/hardening/commands.sh
. "$(dirname "$0")/commands.sh"

starve() {
    local count clean status at refusals=0
    start_afresh
    LD_PRELOAD=$allocator "$iw" "$@" >clean 2>err
    clean=$? count=$(tail -n 1 err)
    keep_as_complete
    # Files are opened first and written last.
    for at in $({ seq "$tries" && seq 1 $((count / tries + 1)) "$count" && seq $((count - tries)) "$count"; } | grep '^[1-9]' | sort -nu); do
        start_afresh
        FAIL_AT=$at LD_PRELOAD=$allocator "$iw" "$@" >out 2>err
        status=$?
        if [ "$status" = 1 ] && grep -qi 'out of memory' out err; then
            refusals=$((refusals + 1))
        elif [ "$status" != "$clean" ] || ! cmp -s <(without_times clean) <(without_times out); then
            fail "$* exited with $status at allocation $at of $count: $(head -n 3 err) $(diff clean out | head -n 6)"
        fi
        diff -rq earlier output >/dev/null || is_intact || fail "$* spoiled its output at allocation $at"
    done
    [ "$refusals" -gt 0 ] || fail "$* never ran out of memory"
}

each_writer starve
each_reader starve
finish
