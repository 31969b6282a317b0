// Values that are never stored: each is worked out from printed values and active abilities.
#include "engine/characteristics/characteristics.h"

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

bool card_has_subtype(Table *table, const Card *card, int subtype) {
    if (card->flags & CARD_CONVERTED)
        return false;
    if (definition_has_subtype(definition_of(table, card), subtype))
        return true;
    if (!heard(table, ABILITY_STATIC, BIT(STATIC_SUBTYPE), card) ||
        !zone_in(card->zone, ZONES_INSTALLED))
        return false;
    Occurrence about = about_card(STATIC_SUBTYPE, card->owner, card);
    about.detail = (uint8_t)subtype;
    return sum_listeners(table, ABILITY_STATIC, &about) > 0;
}

bool can_advance(Table *table, const Card *card) {
    return zone_in(card->zone, ZONES_IN_SERVERS) &&
           (card->type == AGENDA || card_static(table, STATIC_ADVANCEABLE, card) > 0);
}

int link_value(Table *table) {
    return sum_stat(table, ZONE_PLAY, STAT_LINK) + player_static(table, STATIC_LINK, RUNNER);
}

int memory_limit(Table *table) {
    return BASE_MEMORY + player_static(table, STATIC_MEMORY, RUNNER);
}
int memory_used(Table *table) {
    return sum_stat(table, ZONE_RIG, STAT_MEMORY);
}
int agenda_points(Table *table, const Card *agenda) {
    int printed = agenda->flags & CARD_CONVERTED
                      ? agenda->worth
                      : definition_stat(definition_of(table, agenda), STAT_POINTS);
    return printed + card_static(table, STATIC_POINTS, agenda);
}

int score_of(Table *table, Side side) {
    int score = 0;
    FOR_EACH_CARD (agenda, table->game, score_area_of(side))
        score += agenda_points(table, agenda);
    return score;
}

int hand_size(Table *table, Side side) {
    int damage = side == RUNNER ? table->game->core_damage : 0;
    return BASE_HAND_SIZE - damage + player_static(table, STATIC_HAND_SIZE, side);
}
