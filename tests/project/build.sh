#!/usr/bin/env bash
# Cards are validated by the build, which redoes only what a card's edit touches.
# Usage: build.sh SOURCE_FOLDER
source=$1
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../support/shell.sh"
card=cards.dsl/system_gateway/urtica_cipher.card

cp -R "$source"/{CMakeLists.txt,apps,cards.dsl,docs,engine,grammar,interp,toolkit} .
expect 0 out "Generating done" cmake -S . -B build -G Ninja -DICEWRIGHT_TESTS=OFF -DCMAKE_BUILD_TYPE=None
expect 0 out "Linking C executable icewright" cmake --build build

sed -i 's/(2 + this/(3 + this/' "$card"
expect 0 out "built_in.c" cmake --build build
[ "$(grep -c "Building C" out)" = 1 ] || fail "editing a card compiled more than one C file: $(cat out)"
expect 0 out "do 3 net damage plus" build/icewright cards
expect 0 out "no work to do" cmake --build build

sed -i 's/on access(this) while installed/on access(this)/' "$card"
expect 1 out "$card:6:6: error: say where this card must be" cmake --build build

cp "$source/$card" "$card"
echo 'resource "Passing Fad" { faction: shaper, cost: 0 }' >cards.dsl/elevation/fad.card
expect 0 out "built_in.c" cmake --build build
expect 0 out "Passing Fad" build/icewright cards

rm cards.dsl/elevation/fad.card
expect 0 out "built_in.c" cmake --build build
expect 1 err "no card is called" build/icewright disasm "Passing Fad"

finish
