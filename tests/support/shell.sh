# What the end-to-end tests share. Each runs in an empty folder of its own.
# shellcheck shell=bash
set -u
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit 1
failures=0

fail() {
    echo "FAILED: $*"
    failures=$((failures + 1))
}

# expect STATUS STREAM TEXT COMMAND...: the command exits with STATUS, and TEXT is in its `out` or `err`.
expect() {
    local status=$1 stream=$2 text=$3
    shift 3
    "$@" >out 2>err
    local actual=$?
    if [ "$actual" != "$status" ] || ! grep -qF -- "$text" "$stream"; then
        fail "$* exited with $actual; wanted $status, with \"$text\" in its $stream"
        cat out err
    fi
}

finish() {
    exit $((failures > 0))
}
