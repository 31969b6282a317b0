#!/usr/bin/env bash
# A write that fails is an error that names the file, and earlier output is intact.
# Usage: full_disk.sh ICEWRIGHT
# shellcheck disable=SC2317 # Its functions are called through each_writer and each_reader.
# shellcheck source=tests/hardening/commands.sh
. "$(dirname "$0")/commands.sh"

# A cap on the size of files fails a write part of the way through, as a full disk does, and needs no root.
cramp() {
    local kib said refusals=0
    start_afresh
    "$iw" "$@" >out 2>err || fail "$* failed with room to spare"
    keep_as_complete
    for kib in 0 1 4 16; do
        start_afresh
        if said=$(ulimit -f "$kib" && "$iw" "$@" 2>&1 >/dev/null); then
            [ "$(cd output && find . | sort)" = "$(cd complete && find . | sort)" ] || fail "$* left files out"
        else
            [[ $? = 1 && $said == *"output/"*": File too large"* ]] || fail "$* said, with $kib KiB: $said"
            refusals=$((refusals + 1))
        fi
        is_intact || fail "$* spoiled its output with $kib KiB"
        [ "$1" = new ] || "$iw" "$@" >out 2>err || fail "$* could not be run again after $kib KiB: $(cat err)"
    done
    [ "$refusals" -gt 0 ] || fail "$* never ran out of room"
}

print_to_full_disk() {
    start_afresh
    "$iw" "$@" >/dev/full 2>err
    [[ $? = 1 && $(cat err) == *"No space left on device"* ]] || fail "$* printed to a full disk: $(cat err)"
}

each_writer cramp
each_reader print_to_full_disk
expect 1 err "/dev/full: No space left on device" "$iw" compile -o /dev/full
finish
