// What each player can see, and what they remember having seen.
//
// A card with a place of its own (in a deck or a server) carries a mark for each player who knows
// it. A hand, and the facedown part of Archives, have no places: there the opponent knows only "at
// least n of this title". A mark on one copy would tell them which card then left.
#include "engine/state/state.h"

// The accesses that the Corp is not shown. In R&D that is the rule (7.1.2). HQ is here by our
// choice: the Corp knows its hand, and this keeps from it which part the Runner has learned.
bool access_is_private(const Game *game, Zone zone) {
    return zone == ZONE_RD || (zone == ZONE_HQ && !game->options.open_hq_access);
}

static int rank(Zone zone, DefinitionId definition) {
    return (int)zone << 16 | definition;
}

// The list is kept sorted, as the order in which things were learned can itself be a secret. It has
// at most one entry for each card, so there is always room.
static Known *known_entry(Game *game, const Card *card) {
    Known *known = game->known;
    Known *end = known + game->known_count;
    int wanted = rank(card->zone, card->definition);
    while (known < end && rank(known->zone, known->definition) < wanted)
        known++;
    if (known < end && rank(known->zone, known->definition) == wanted)
        return known;
    memmove(known + 1, known, (size_t)(end - known) * sizeof *known);
    game->known_count++;
    *known = (Known){card->definition, card->zone};
    return known;
}

// Whether the opponent sees it, and its owner knows that they do.
static bool is_openly_seen(const Game *game, const Card *card) {
    return card->flags & CARD_REVEALED ||
           (card->flags & CARD_CHOSEN && !access_is_private(game, card->zone));
}

// Copies that are in sight together are certainly different cards.
static void count_copies_in_sight(Game *game, Known *known) {
    int seen = 0;
    int openly = 0;
    FOR_EACH_CARD (card, game, known->zone) {
        if (card->definition != known->definition || !card_is_mingled(card))
            continue;
        seen += (card->flags & (CARD_REVEALED | CARD_CHOSEN)) != 0;
        openly += is_openly_seen(game, card);
    }
    if (seen > known->copies)
        known->copies = (uint8_t)seen;
    if (openly > known->open_copies)
        known->open_copies = (uint8_t)openly;
}

void knowledge_observe(Game *game, Card *card) {
    if (card_is_mingled(card))
        count_copies_in_sight(game, known_entry(game, card));
    else if (!(card->flags & CARD_FACEUP))
        card_make_known(card, card_witnesses(game, card));
}

void knowledge_prune(Game *game) {
    int kept = 0;
    for (int i = 0; i < game->known_count; i++)
        if (game->known[i].copies)
            game->known[kept++] = game->known[i];
    game->known_count = (uint8_t)kept;
}

// A card that leaves unseen could have been any of those known to be there.
static void note_departure(Game *game, const Card *before, bool now_faceup) {
    bool identified = now_faceup || before->flags & (CARD_REVEALED | CARD_CHOSEN);
    bool openly = now_faceup || is_openly_seen(game, before);
    for (Known *known = game->known; known < game->known + game->known_count; known++) {
        if (known->zone != before->zone)
            continue;
        bool same = known->definition == before->definition;
        known->copies -= known->copies && (same || !identified);
        known->open_copies -= known->open_copies && (same || !openly);
        count_copies_in_sight(game, known);
    }
    knowledge_prune(game);
}

void knowledge_follow(Game *game, const Card *before, Card *card) {
    Witnesses knowers = card_knowers(game, before);
    if (game->known_count && card_is_mingled(before))
        note_departure(game, before, card->flags & CARD_FACEUP);
    if (card->flags & CARD_FACEUP)
        return;
    if (!card_is_mingled(card)) {
        card_make_known(card, knowers);
    } else if (knowers & BIT(opponent(card->owner))) {
        Known *known = known_entry(game, card);
        known->copies++;
        known->open_copies += !card_is_mingled(before) || is_openly_seen(game, before);
    }
}

static bool is_handled_by(const Card *card, Side side) {
    return card->flags & CARD_LOOKED_AT || (card->zone == ZONE_ASIDE && card->owner == side &&
                                            !(card->flags & (CARD_FACEUP | CARD_REVEALED)));
}

void knowledge_blur(Game *game, const Card *picked, Side side) {
    int handled = 0;
    if (!is_handled_by(picked, side))
        return;
    FOR_EACH_CARD (card, game, picked->zone)
        handled += is_handled_by(card, side);
    FOR_EACH_CARD (card, game, picked->zone)
        if (handled > 1 && is_handled_by(card, side))
            card->flags &= (uint16_t) ~(CARD_KNOWN_TO_CORP << opponent(side));
}

int archives_turn_faceup(Game *game) {
    int turned = 0;
    FOR_EACH_CARD (card, game, ZONE_ARCHIVES) {
        turned += !(card->flags & CARD_FACEUP);
        card->flags |= CARD_FACEUP;
    }
    for (int i = 0; i < game->known_count; i++)
        if (game->known[i].zone == ZONE_ARCHIVES)
            game->known[i].copies = 0;
    knowledge_prune(game);
    return turned;
}
