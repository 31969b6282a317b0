#!/usr/bin/env bash
# Input past each limit in docs/limits.md is refused by name, in 512 MiB and 10 s of processor time.
# Usage: past_limits.sh ICEWRIGHT TEST_LIMITS
iw=$1 test_limits=$2
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../support/shell.sh"

capped() (
    ulimit -v $((512 << 10)) -t 10
    "$@"
)

# refuses WORDS ARGUMENT...
refuses() {
    capped "$iw" "${@:2}" >out 2>&1
    local status=$?
    if [ $status != 1 ] || ! grep -qF -- "$1" out || [ "$(wc -c <out)" -gt 500000 ]; then
        fail "${*:2} exited with $status, and did not say \"$1\" briefly: $(head -c 500 out)"
    fi
}

# repeat COUNT TEXT: with its number in place of each @.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN {
        parts = split(text, part, "@")
        for (i = 1; i <= count; i++) for (j = 1; j <= parts; j++) printf "%s%s", part[j], j < parts ? i : ""
    }'
}

# refuses_source WORDS SOURCE
refuses_source() {
    printf '%s\n' "$2" >given.card
    refuses "$1" check given.card
}

refuses_play() {
    refuses_source "$1" "event \"A\" { faction: shaper, cost: 0; play { $2 } }"
}

# ---- Files, which here have no end

ln -s /dev/zero endless.card
truncate --size 5M large.card
refuses "larger than 4 MiB" check large.card
refuses "limit of 4 MiB" fmt --check endless.card
refuses "limit of 16 MiB" disasm Cleaver --cards /dev/zero
refuses "limit of 256 KiB" deck /dev/zero
refuses "limit of 256 KiB" deck corp-starter --format /dev/zero
refuses "limit of 32 MiB" replay /dev/zero
refuses "limit of 8 MiB" merge /dev/zero
truncate --size 65M data.json
refuses "limit of 64 MiB" check --against data.json
refuses "limit of 32 MiB" lsp < <(printf 'Content-Length: 600000000\r\n\r\n' && head -c 600000000 /dev/zero)

mkdir -p "deep$(repeat 17 /@)"
refuses "nested too deeply" check deep

mkdir bomb crowd
truncate --size 3M bomb/{1..30}.card
(cd crowd && seq 20001 | xargs touch)
zip -qr bomb.zip bomb && zip -qr crowd.zip crowd
refuses "limit of 64 MiB" check bomb.zip
refuses "limit of 20000 files" check crowd.zip

# ---- Decks, records and data

printf 'The Catalyst\n121 Sure Gamble\n' >list
refuses "at most 120 cards" deck list
repeat 501 'The Catalyst\n' >list
refuses "limit of 500 lines" deck list
repeat 2001 x >list
refuses "limit of 2000 bytes" deck list
repeat 200000 '[' >data.json
refuses "not JSON" replay data.json
refuses "not JSON" merge data.json
refuses "not JSON" check --against data.json
card='"type_code": "event", "side_code": "runner", "faction_code": "shaper", "pack_code": "p"'
echo "[$(repeat 20001 "{\"code\": \"@\", \"title\": \"T@\", $card},") {}]" >data.json
refuses "limit of 20000 cards" check --against data.json
echo "[{\"code\": \"1\", \"title\": \"T\", $card, \"text\": \"$(repeat 5000 x)\"}]" >data.json
refuses "limit of 4 KiB" check --against data.json

# ---- The language

refuses_play "up to 30000" "gain(30001 credits)"
refuses_play "nested too deeply" "gain($(repeat 500000 '(')1$(repeat 500000 ')') credits)"
refuses_play "100 deep" "gain(($(repeat 500000 '1 + ')1) credits)"
refuses_play "100 deep" "$(repeat 101 'if tagged { ') draw(1 card) $(repeat 101 '}')"
refuses_play "2 to 8 options" "choose { $(repeat 9 'gain(@ credits)\n') }"
refuses_play "more than 16 named" "$(repeat 17 'let n@ = grip.count\n'); $(repeat 17 'gain(n@ credits)\n')"
refuses_play "more than 2 values" "$(repeat 3 'let n@ = grip.count\n'); for this turn { hand_size(+(n1 + n2 + n3)) }"
refuses_play "more than 16 partial" "gain($(repeat 17 '(grip.count + ')1$(repeat 17 ')') credits)"
refuses_source "0 to 999" 'event "A" { faction: shaper, cost: 1000; play { draw(1 card) } }'
refuses_source "up to 200 bytes" "resource \"$(repeat 201 x)\" { faction: shaper, cost: 0 }"
refuses_source "have 2000 bytes" "resource \"A\" { faction: shaper, cost: 0, flavour: \"$(repeat 2001 x)\" }"
refuses_source "can have 8" "$(repeat 9 'subtype s@\n'); resource \"A\" { faction: shaper, cost: 0, subtypes: [$(repeat 8 's@, ')s9] }"
refuses_source "can have 32" "ice \"A\" { faction: nbn, cost: 0, strength: 0; $(repeat 33 'sub { end_run }\n') }"
refuses_source "more than 4" "event \"A\" { faction: shaper, cost: 0; $(repeat 5 'play { draw(1 card) }\n') }"
refuses_source "can be 255" "$(repeat 256 'subtype s@\n')"
refuses_source "can be 255" "$(repeat 256 'counter c@\n')"
refuses_source "can have 9" "define many($(repeat 9 'n@: number, ')last: number) { draw(1 card) }"
refuses_source "50000 parts" "define d0 { draw(1 card) }
$(for n in {1..30}; do echo "define d$n { d$((n - 1)); d$((n - 1)) }"; done)
event \"A\" { faction: shaper, cost: 0; play { d30 } }"
refuses_source "can have 242" 'test "t" { given { grip: 243 * "Sure Gamble" }; expect tagged }'
refuses_source "the pool is full" "$(repeat 40000 'event "E@" { faction: shaper, cost: 0; play { draw(1 card) } }\n')"
refuses_source " more" "$(repeat 100000 'event "E@" { cost: x@ }\n')"

# ---- A game

expect 0 err "PASSED" capped "$test_limits"

finish
