// The memory that programs take, and that the Runner has (1.20, 3.9.3).
#include "engine/characteristics/characteristics.h"

enum { BASE_MEMORY = 4 };

int memory_cost(Table *table, const Card *card) {
    if (card->type != PROGRAM)
        return 0;
    int cost = card_value_of(table, STATIC_MEMORY_COST, card,
                             definition_stat(definition_of(table, card), STAT_MEMORY));
    return cost > 0 ? cost : 0;
}

static Occurrence about_program(Static word, const Card *card, CardId host) {
    Occurrence about = about_card(word, RUNNER, card);
    about.other = host;
    return about;
}

int memory_taken(Table *table, const Card *card, CardId host) {
    const Hooks changes = HOOK(STATIC_MEMORY_COST) | HOOK(STATIC_USES_NO_MEMORY);
    int printed =
        card->type == PROGRAM ? definition_stat(definition_of(table, card), STAT_MEMORY) : 0;
    if (!heard(table, ABILITY_STATIC, changes, card) || card->type != PROGRAM)
        return printed;
    Occurrence free = about_program(STATIC_USES_NO_MEMORY, card, host);
    Occurrence cost = about_program(STATIC_MEMORY_COST, card, host);
    int taken = sum_shares(table, &free) > 0 ? 0 : changed_value(table, &cost, printed);
    return taken > 0 ? taken : 0;
}

int memory_limit(Table *table) {
    return player_value_of(table, STATIC_MEMORY, RUNNER, BASE_MEMORY);
}

int memory_used(Table *table) {
    int used = 0;
    FOR_EACH_CARD (card, table->game, ZONE_RIG)
        used += memory_taken(table, card, 0);
    return used;
}

static int taken_from_reserve(Table *table, const Listener *reserve, const Card *card,
                              CardId host) {
    Occurrence about = about_program(STATIC_MEMORY_ONLY_FOR, card, host);
    return share_of(table, reserve, &about) > 0 ? memory_taken(table, card, host) : 0;
}

// Memory that is kept for some programs, and that they leave free (1.20.4).
static int idle_reserves(Table *table, const Card *arriving, CardId host) {
    Occurrence added = about_player(STATIC_MEMORY, RUNNER, 0);
    Listener reserves[MAX_LISTENERS];
    int idle = 0;
    for (int i = find_listeners(table, ABILITY_STATIC, HOOK(STATIC_MEMORY_ONLY_FOR), NO_OBJECT,
                                reserves);
         i-- > 0;) {
        int left = shares_from(table, &added, &reserves[i].instance.source);
        FOR_EACH_CARD (card, table->game, ZONE_RIG)
            left -= taken_from_reserve(table, &reserves[i], card, 0);
        left -= arriving ? taken_from_reserve(table, &reserves[i], arriving, host) : 0;
        idle += left > 0 ? left : 0;
    }
    idle -= BASE_MEMORY + shares_from(table, &added, NULL) -
            memory_limit(table); // What is lost comes out of that first.
    return idle > 0 ? idle : 0;
}

int memory_shortfall(Table *table, const Card *arriving, CardId host) {
    int used = memory_used(table) + (arriving ? memory_taken(table, arriving, host) : 0);
    int limit = used ? memory_limit(table) : 0;
    if (heard(table, ABILITY_STATIC, HOOK(STATIC_MEMORY_ONLY_FOR), NULL))
        limit -= idle_reserves(table, arriving, host);
    return limit <= 0 ? used : used > limit ? used - limit : 0;
}
