// The movements that take no steps of their own (8.2): trashing, scoring and stealing, and showing
// and shuffling cards.
#include "engine/rules/rules.h"

// 4.4.6b
static bool lands_faceup(const Game *game, const Card *card) {
    return card_witnesses(game, card) & BIT(RUNNER);
}

static void put_in_discard(Table *table, Card *card) {
    card_move(table, card, discard_of(card->owner), lands_faceup(table->game, card));
}

// Whoever can see the card once it has landed may be told what it was.
static Mention mention_discarded(const Game *game, const Card *card) {
    return mention_leaving(game, card, lands_faceup(game, card) ? EVERYONE : BIT(CORP));
}

void discard_card(Table *table, Card *card) {
    LOG(table, DISCARD, .side = card->owner, .card = mention_discarded(table->game, card));
    put_in_discard(table, card);
}

bool can_trash(Table *table, Side side, const Card *card) {
    return !zone_in(card->zone, ZONES_DISCARDS | BIT(ZONE_REMOVED) | BIT(ZONE_ARRIVING)) &&
           card->type != IDENTITY && !forbidden(table, EVENT_TRASH, side, card);
}

// 9.12.5a
static void persist(Table *table, const Card *card) {
    const Definition *definition = definition_of(table, card);
    for (int id = definition->first_ability;
         id < definition->first_ability + definition->ability_count; id++) {
        const Ability *ability = &table->pool->abilities[id];
        if (ability->flags & ABILITY_PERSISTENT && ability->kind < HOOKED_KIND_COUNT)
            lingering_add(
                table,
                &(Instance){.source = object_frozen(object_of(card)), .ability = (AbilityId)id}, 1,
                FOR_THIS_RUN);
    }
}

void trash_card(Table *table, Side side, Card *card) {
    Occurrence occurrence = about_card(EVENT_TRASH, side, card);
    if (side == RUNNER && card->flags & CARD_ACCESSED && card_is_rezzed(card))
        persist(table, card);
    if (side == NOBODY)
        LOG(table, TRASH_BY_RULE, .card = mention_discarded(table->game, card));
    else
        LOG(table, TRASH, .side = side, .card = mention_discarded(table->game, card));
    put_in_discard(table, card);
    occurrence.card = object_departed(occurrence.card, card);
    raise_event(table, occurrence);
}

void reveal_card(Table *table, Side side, Card *card) {
    card->flags |= CARD_REVEALED;
    knowledge_observe(table->game, card);
    if (card->flags & CARD_ACCESSED)
        access_show(table->game, EVERYONE);
    LOG(table, REVEAL, .side = side, .card = mention(table->game, card));
}

void shuffle_deck(Table *table, Side side, Zone deck) {
    LOG(table, SHUFFLE, .side = side, .detail = deck);
    deck_shuffle(table, deck);
}

static int excess_advancement(Table *table, const Card *agenda) {
    return card_counters(table->game, agenda, COUNTER_ADVANCEMENT) -
           definition_stat(definition_of(table, agenda), STAT_ADVANCEMENT);
}

bool can_score(Table *table, const Card *card) {
    return excess_advancement(table, card) >= 0 && !forbidden(table, EVENT_SCORE, CORP, card);
}

void claim_agenda(Table *table, Side side, Card *agenda) {
    Occurrence occurrence = about_card(side == CORP ? EVENT_SCORE : EVENT_STEAL, side, agenda);
    occurrence.amount = (int16_t)clamp_amount(excess_advancement(table, agenda)); // 10.13.2
    card_move(table, agenda, score_area_of(side), true);
    if (side == CORP)
        LOG(table, SCORE, .side = side, .card = mention(table->game, agenda));
    else
        LOG(table, STEAL, .side = side, .card = mention(table->game, agenda));
    occurrence.card = object_departed(occurrence.card, agenda);
    raise_event(table, occurrence);
}
