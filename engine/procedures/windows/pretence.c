// Pauses that a table makes so as not to tell whether a hidden card has something to do.
#include "engine/procedures/windows/windows.h"

enum { ASK, ANSWER };

// Whether the card is where this ability's own could be, and would have it.
static bool could_have(const IwPool *pool, const Card *card, const Ability *ability) {
    const Definition *printed = &pool->definitions[ability->card];
    if (zone_in(card->zone, ZONES_IN_SERVERS))
        return zone_in(card->zone, zones_open_to(printed->type, CORP)) &&
               (!ability->zones || ability->zones & ZONES_IN_SERVERS);
    return printed->side == card->owner && zone_in(card->zone, ability->zones);
}

bool could_be_lurking(Table *table, AbilityKind kind, const Card *card,
                      const Occurrence *occurrence) {
    const IwPool *pool = table->pool;
    if (card_knowers(table->game, card) & BIT(opponent(card->owner)))
        return false;
    for (int i = 0; i < pool->lurking_count; i++) {
        AbilityId id = pool->lurking[i];
        const Ability *ability = &pool->abilities[id];
        if (ability->kind == kind &&
            (ability->hooks | ability->own_hooks) & HOOK(occurrence->event) &&
            could_have(pool, card, ability) &&
            evaluate_guard(table, &(Instance){object_of(card), .ability = id}, occurrence))
            return true;
    }
    return false;
}

bool could_lurk(Table *table, Side side, AbilityKind kind, const Occurrence *occurrence) {
    if (!(table->pool->lurks_at & HOOK(occurrence->event)) || !keeps_up_appearances(table->game))
        return false;
    ZoneSet lairs =
        side == CORP ? ZONES_IN_SERVERS | BIT(ZONE_HQ) | BIT(ZONE_ARCHIVES) : BIT(ZONE_GRIP);
    for (ZoneSet zones = lairs; zones; zones &= zones - 1)
        FOR_EACH_CARD (card, table->game, __builtin_ctz(zones))
            if (could_be_lurking(table, kind, card, occurrence))
                return true;
    return false;
}

void allow_for_lurkers(Table *table, Occurrence occurrence) {
    for (Side side = CORP; side < SIDE_COUNT; side++)
        if (could_lurk(table, side, ABILITY_TRIGGER, &occurrence))
            push_frame(table, FRAME_PRETENCE, side);
}

void expect_lurkers(Table *table) {
    const IwPool *pool = table->pool;
    for (int i = 0; keeps_up_appearances(table->game) && i < pool->lurking_count; i++)
        audience_recall(table->game, pool->abilities[pool->lurking[i]].recalls);
}

void pretence_step(Table *table, Frame *frame) {
    if (frame->step++ == ANSWER) {
        pop_frame(table);
        return;
    }
    offer_plain(table, IW_PASS);
    ask(table, frame->side, IW_DECIDE_INTERRUPT);
}
