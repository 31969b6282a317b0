// Which choices a search looks into.
#include "engine/ai/search/search.h"

// An ability is on offer in every window, so chance alone would sooner or later make a poor use of
// it look good. It is searched only if it is within this of the best choice.
#define ABILITY_MARGIN 0.5F
// An action that the rules rate higher than this is urgent, which says little about the rest.
#define GOOD_ACTION 3.0F

// Those whose choices differ too little for samples to show it, or that should be left to chance.
static const uint64_t ROUTINE =
    BIT(IW_DECIDE_ORDER) | BIT(IW_DECIDE_PAYMENT) | BIT(IW_DECIDE_BREAK) |
    BIT(IW_DECIDE_CANDIDATE) | BIT(IW_DECIDE_LATE_CANDIDATE) | BIT(IW_DECIDE_BID) |
    BIT(IW_DECIDE_REVERSE) | BIT(IW_DECIDE_DISCOUNT) | BIT(IW_DECIDE_ARRANGEMENT) |
    BIT(IW_DECIDE_MAKE_ROOM) | BIT(IW_DECIDE_MULLIGAN);

static bool names_remote(IwChoice choice) {
    return (choice.kind == IW_RUN || choice.kind == IW_INSTALL_AT || choice.kind == IW_SERVER) &&
           choice.value >= FIRST_REMOTE;
}

// The engine lists copies in a hand once. Here two installed copies, or two remotes, count as one
// too if the rules find no difference between them: twins would take twice their share of samples,
// and the luckier would be picked.
static bool are_alike(const Mind *mind, const float *worths, int first, int second) {
    IwChoice a = mind->game->decision.choices[first];
    IwChoice b = mind->game->decision.choices[second];
    const Card *cards[2] = {card_of(mind, a), card_of(mind, b)};
    bool same_card = knows(mind, cards[0]) && knows(mind, cards[1])
                         ? cards[0]->definition == cards[1]->definition
                         : !knows(mind, cards[0]) && !knows(mind, cards[1]);
    return worths[first] == worths[second] && a.kind == b.kind && same_card &&
           (a.value == b.value || (names_remote(a) && names_remote(b)));
}

static bool is_worth_searching(const Game *game, int choice, float worth, float best) {
    const IwDecision *decision = &game->decision;
    if (decision->kind == IW_DECIDE_ACTION)
        return worth >= lesser(best, GOOD_ACTION) - MARGIN;
    bool can_wait = decision->kind == IW_DECIDE_PAID_WINDOW && !game->encounter_count &&
                    decision->choices[choice].kind == IW_USE;
    return worth >= best - (can_wait ? ABILITY_MARGIN : MARGIN);
}

int list_options(const Mind *mind, const float *worths, int most, int *options) {
    const IwDecision *decision = &mind->game->decision;
    bool listed[IW_MAX_CHOICES];
    int count = 0;
    memset(listed, 0, (size_t)decision->useful);
    while (count < (ROUTINE & BIT(decision->kind) ? 1 : most)) {
        int best = -1;
        for (int i = 0; i < decision->useful; i++)
            if (!listed[i] && (best < 0 || worths[i] > worths[best]))
                best = i;
        if (best < 0 ||
            (count && !is_worth_searching(mind->game, best, worths[best], worths[options[0]])))
            break;
        for (int i = 0; i < decision->useful; i++)
            listed[i] |= i == best || are_alike(mind, worths, i, best);
        options[count++] = best;
    }
    return count;
}

// A card that the chooser does not know is told by its place alone.
uint64_t meaning_of(const Game *game, IwChoice choice) {
    const Card *card = &game->cards[choice.card];
    bool known = card_knowers(game, card) & BIT(game->decision.side);
    return (uint64_t)game->decision.kind << 56 | (uint64_t)choice.kind << 48 |
           (uint64_t)choice.value << 32 | (uint64_t)(known ? card->definition : 0) << 16 |
           (uint64_t)card->server << 8 | card->position;
}
