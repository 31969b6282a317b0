// Pauses that a table makes so as not to tell whether an unrezzed card has something to do.
#include "engine/procedures/windows/windows.h"

enum { ASK, ANSWER };

bool could_be_lurking(Table *table, AbilityKind kind, const Card *card,
                      const Occurrence *occurrence) {
    const IwPool *pool = table->pool;
    if (card_knowers(table->game, card) & BIT(RUNNER))
        return false;
    for (int i = 0; i < pool->lurking_count; i++) {
        AbilityId id = pool->lurking[i];
        const Ability *ability = &pool->abilities[id];
        if (ability->kind == kind &&
            (ability->hooks | ability->own_hooks) & HOOK(occurrence->event) &&
            zone_in(card->zone, zones_open_to(pool->definitions[ability->card].type, CORP)) &&
            evaluate_guard(table, &(Instance){object_of(card), .ability = id}, occurrence))
            return true;
    }
    return false;
}

bool could_lurk(Table *table, AbilityKind kind, const Occurrence *occurrence) {
    if (!(table->pool->lurks_at & HOOK(occurrence->event)) || !keeps_up_appearances(table->game))
        return false;
    for (ZoneSet zones = ZONES_IN_SERVERS; zones; zones &= zones - 1)
        FOR_EACH_CARD (card, table->game, __builtin_ctz(zones))
            if (could_be_lurking(table, kind, card, occurrence))
                return true;
    return false;
}

void allow_for_lurkers(Table *table, Occurrence occurrence) {
    if (could_lurk(table, ABILITY_TRIGGER, &occurrence))
        push_frame(table, FRAME_PRETENCE, CORP);
}

void pretence_step(Table *table, Frame *frame) {
    if (frame->step++ == ANSWER) {
        pop_frame(table);
        return;
    }
    offer_plain(table, IW_PASS);
    ask(table, CORP, IW_DECIDE_INTERRUPT);
}
