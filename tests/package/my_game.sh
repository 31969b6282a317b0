# The project in docs/embedding.md, outside the checkout.
# shellcheck shell=bash
source=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/shell.sh
. "$source/tests/support/shell.sh"

example() {
    awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$source/docs/embedding.md"
}

mkdir -p my_game/cards
example card >my_game/cards/tip_off.card
example cmake >my_game/CMakeLists.txt
example c >my_game/game.c

# plays FOLDER [VARIABLE=VALUE...]: the program there plays the card, and a game to its end.
plays() {
    expect 0 out "plays Tip-off" env -C "$@" ./my_game
    grep -q " wins" out || fail "the game in $1 had no winner"
}

# builds FOLDER CMAKE_OPTION: and then, with a mistake in the card, does not.
builds() {
    expect 0 out "Build files" cmake -S my_game -B "$1" -G Ninja "$2"
    expect 0 out "1 passed" cmake --build "$1"
    plays "$1"
    sed -i 's/gain(3 credits)/gain(3 tags)/' my_game/cards/tip_off.card
    expect 1 out "tip_off.card:3:" cmake --build "$1"
    example card >my_game/cards/tip_off.card
}
