// Strength that a card keeps for longer than it was given for (9.9.9a, 9.10.5).
#include "engine/procedures/runs/runs.h"

static bool is_ending_boost(Table *table, const Lingering *boost, Duration ending,
                            const Occurrence *about) {
    return boost && boost->duration == ending &&
           (ending != FOR_THIS_ENCOUNTER || boost->depth == table->game->encounter_count) &&
           ability_of(table, &boost->instance)->operation == CHANGES_BY && boost->amount > 0 &&
           evaluate_guard(table, &boost->instance, about);
}

static void give_boosts(Table *table, const Card *card, Duration ending, Duration duration) {
    Occurrence about = about_card(STATIC_STRENGTH, RUNNER, card);
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_STATIC, HOOK(STATIC_STRENGTH), about.card, listeners);
    for (int i = 0; i < count; i++) {
        Lingering *boost = listeners[i].lingering;
        if (!is_ending_boost(table, boost, ending, &about))
            continue;
        boost->duration = SPENT;
        if (duration != SPENT)
            lingering_add(table, &listeners[i].instance, boost->amount, duration, 0);
    }
    lingering_expire(table, SPENT);
}

void expire_unless_prolonged(Table *table, Duration ending) {
    FOR_EACH_CARD (card, table->game, ZONE_RIG) {
        bool prolongs = card_static(table, STATIC_PROLONG, card) > 0;
        if (prolongs || ending == FOR_THIS_RUN)
            give_boosts(table, card, prolongs ? ending : PROLONGED, prolongs ? PROLONGED : SPENT);
    }
    lingering_expire(table, ending);
}
