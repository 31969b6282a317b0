// Values that are never stored: each is worked out from printed values and active abilities.
#include "engine/rules/rules.h"

enum { BASE_MEMORY = 4, BASE_HAND_SIZE = 5 };

static int player_static(Table *table, Static word, Side side) {
    if (!heard(table, ABILITY_STATIC, BIT(word), NULL))
        return 0;
    return sum_listeners(table, ABILITY_STATIC,
                         &(Occurrence){.event = (uint8_t)word, .player = (uint8_t)side});
}

static int sum_stat(Table *table, Zone zone, Stat stat) {
    int sum = 0;
    FOR_EACH_CARD (card, table->game, zone)
        sum += definition_stat(definition_of(table, card), stat);
    return sum;
}

int card_strength(Table *table, const Card *card) {
    int printed = definition_of(table, card)->stats[STAT_STRENGTH];
    return printed == NO_STAT ? 0 : printed + card_static(table, STATIC_STRENGTH, card);
}

int memory_limit(Table *table) {
    return BASE_MEMORY + player_static(table, STATIC_MEMORY, RUNNER);
}
int memory_used(Table *table) {
    return sum_stat(table, ZONE_RIG, STAT_MEMORY);
}
int score_of(Table *table, Side side) {
    return sum_stat(table, score_area_of(side), STAT_POINTS);
}

int hand_size(Table *table, Side side) {
    int damage = side == RUNNER ? table->game->core_damage : 0;
    return BASE_HAND_SIZE - damage + player_static(table, STATIC_HAND_SIZE, side);
}
