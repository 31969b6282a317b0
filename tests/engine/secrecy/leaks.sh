#!/usr/bin/env bash
# Plants leaks in a copy of the source, one at a time; the secrecy tests must find each.
# Usage: leaks.sh SOURCE
source=$(realpath "$1")
# shellcheck source=tests/support/shell.sh
. "$(dirname "$0")/../../support/shell.sh"

git -C "$source" ls-files -z --cached --others --exclude-standard | tar -C "$source" --null -cT - | tar -x
cmake -S . -B build -G Ninja >/dev/null || exit 1

# plant WHAT TEST FILE SED-SCRIPT
plant() {
    sed -i "$4" "$3"
    if cmp -s "$3" "$source/$3" || ! cmake --build build --target secrecy >/dev/null; then
        fail "$1: this leak can no longer be planted in $3"
    elif build/tests/engine/secrecy/secrecy 50 "$2" >out; then
        fail "$1: the $2 did not find it"
    else
        echo "$1: $(grep -m 1 FAILED out)"
    fi
    cp "$source/$3" "$3"
}

plant "A view names every card" samples engine/views/board.c \
    's/return onlooker_among(onlooker, card_knowers(.*/return onlooker \&\& card;/'
plant "A sample keeps the future's chance" pairs engine/ai/determinise.c \
    '/sample.game->random = /d'
plant "A sample is dealt from the true order" samples engine/ai/sample_cards.c \
    's/count_in(tally, card->definition);/& deal->sample->random.state ^= (uint64_t)card->definition << deal->loose_count % 32;/'
plant "A sample keeps the Runner's cards" samples engine/ai/determinise.c \
    's/ || !sample_cards(&sample, RUNNER)//'
plant "A sample keeps what was privately accessed" pairs engine/ai/determinise.c \
    's/if (sample.viewer == CORP)/if (false)/'
plant "The log names a card accessed in HQ" pairs engine/log/sight.c \
    's/witnesses = card->flags & CARD_ACCESSED ?/witnesses = false ?/'
plant "A window stops only if it can be used" pairs engine/procedures/windows/paid_window.c \
    's/|| might_have_option(table, side, options)/\&\& might_have_option(table, side, options)/'
plant "The Runner follows one copy through HQ" pairs engine/state/knowledge.c \
    's/else if (!(card->flags & CARD_FACEUP))/if (!(card->flags \& CARD_FACEUP))/'
plant "A second look at a card is only for decks with a cost to steal" pairs engine/procedures/runs/access.c \
    's/appearances(table->game) || card->flags & CARD_FACEUP/& || ({ bool none = true; FOR_EACH_CARD (other, table->game, ZONE_RD) none \&= !definition_of(table, other)->own_hooks[ABILITY_COST]; none; })/'
plant "A window stops only if a hidden card waits for it" pairs engine/procedures/machine/machine.h \
    's/(table->game->options.wary || concealed & hooks)/table->game->options.wary \&\& concealed \& hooks/'

finish
