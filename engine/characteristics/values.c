// Numbers that are never stored: each is worked out from a printed value and active abilities.
#include "engine/characteristics/characteristics.h"

enum { BASE_HAND_SIZE = 5 };

typedef struct {
    int base, raised, lowered, cap;
    bool never_lowers;
} Reckoning;

static void reckon(Reckoning *sum, Operation operation, int share) {
    if (operation == SETS_TO)
        sum->base = share - 1;
    else if (operation == CAPS_AT)
        sum->cap = share - 1 < sum->cap ? share - 1 : sum->cap;
    else if (operation == NEVER_LOWERS)
        sum->never_lowers = true;
    else
        *(share > 0 ? &sum->raised : &sum->lowered) += share;
}

int changed_value(Table *table, const Occurrence *about, int printed) {
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_STATIC, HOOK(about->event), about->card, listeners);
    Reckoning sum = {printed, .cap = MAX_AMOUNT};
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        int share = share_of(table, listener, about);
        if (share)
            reckon(&sum, ability_of(table, &listener->instance)->operation, share);
    }
    if (sum.never_lowers)
        return clamp_amount((sum.base > printed ? sum.base : printed) + sum.raised);
    int value = clamp_amount(sum.base + sum.raised + sum.lowered);
    return value < sum.cap ? value : sum.cap;
}

static int never_negative(int value) {
    return value > 0 ? value : 0;
}

// ---- Cards

// One that is printed as X is what the card says that is (9.12.2e).
static int printed_stat(Table *table, const Card *card, Stat stat) {
    const Definition *definition = definition_of(table, card);
    return definition->x_stats & BIT(stat) ? card_static(table, STATIC_X, card)
                                           : definition->stats[stat];
}

int card_strength(Table *table, const Card *card) {
    int printed = printed_stat(table, card, STAT_STRENGTH);
    return printed == NO_STAT || card->type == NO_TYPE
               ? 0
               : card_value_of(table, STATIC_STRENGTH, card, printed);
}

int advancement_requirement(Table *table, const Card *agenda) {
    int printed = printed_stat(table, agenda, STAT_ADVANCEMENT);
    return printed == NO_STAT ? 0 : card_value_of(table, STATIC_REQUIREMENT, agenda, printed);
}

int agenda_points(Table *table, const Card *agenda) {
    int printed = agenda->flags & CARD_CONVERTED
                      ? agenda->worth
                      : definition_stat(definition_of(table, agenda), STAT_POINTS);
    return card_value_of(table, STATIC_POINTS, agenda, printed);
}

int influence_cost(Table *table, const Card *card) {
    return never_negative(
        card_value_of(table, STATIC_INFLUENCE, card,
                      definition_stat(definition_of(table, card), STAT_INFLUENCE)));
}

bool can_advance(Table *table, const Card *card) {
    return zone_in(card->zone, ZONES_IN_SERVERS) &&
           (card->type == AGENDA || card_static(table, STATIC_ADVANCEABLE, card) > 0);
}

Value counter_sharers(Table *table, Object card, int kind) {
    Occurrence about = {object_frozen(card), .event = STATIC_SHARES_COUNTERS,
                        .server = object_server(card), .detail = (uint8_t)kind};
    Share shares[MAX_LISTENERS];
    Value sharers = 0;
    for (int i = 0, count = find_shares(table, &about, shares); i < count; i++)
        if (object_id(shares[i].instance.source) != object_id(card))
            sharers = group_add(table, sharers,
                                card_value(object_live(table->game, shares[i].instance.source)));
    return sharers;
}

int shared_counters(Table *table, Object card, int kind) {
    Game *game = table->game;
    int counters = 0;
    if (!heard(table, ABILITY_STATIC, HOOK(STATIC_SHARES_COUNTERS), NULL))
        return 0;
    uint16_t grouped = game->grouped_count;
    Value sharers = counter_sharers(table, card, kind);
    for (int i = 0; i < group_size(game, sharers); i++)
        counters += card_counters(game, group_card(game, sharers, i), kind);
    game->grouped_count = grouped;
    return counters;
}

int spendable_counters(Table *table, const Card *card, int kind) {
    return clamp_amount(card_counters(table->game, card, kind) +
                        shared_counters(table, object_of(card), kind));
}

int counters_of(Table *table, const Card *card, int kind) {
    int counters = spendable_counters(table, card, kind);
    if (!heard(table, ABILITY_STATIC, HOOK(STATIC_COUNTERS), card))
        return counters;
    Occurrence about = about_card(STATIC_COUNTERS, card->owner, card);
    about.detail = (uint8_t)kind;
    return never_negative(changed_value(table, &about, counters));
}

// ---- Players

int link_value(Table *table) {
    int printed = 0;
    FOR_EACH_CARD (card, table->game, ZONE_PLAY)
        printed += definition_stat(definition_of(table, card), STAT_LINK);
    return player_value_of(table, STATIC_LINK, RUNNER, printed);
}

int hand_size(Table *table, Side side) {
    return player_value_of(table, STATIC_HAND_SIZE, side, BASE_HAND_SIZE) -
           (side == RUNNER ? table->game->core_damage : 0);
}

int score_of(Table *table, Side side) {
    int score = 0;
    FOR_EACH_CARD (agenda, table->game, score_area_of(side))
        score += agenda_points(table, agenda);
    return score;
}

int points_to_win(Table *table, Side side) {
    return player_value_of(table, STATIC_POINTS_TO_WIN, side, table->game->options.points_to_win);
}

int tags_of(Table *table) {
    return never_negative(player_value_of(table, STATIC_TAGS, RUNNER, table->game->tags));
}

bool is_tagged(Table *table) {
    return tags_of(table) || player_has(table, STATIC_TAGGED, RUNNER);
}

int bad_publicity_of(Table *table) {
    return never_negative(
        player_value_of(table, STATIC_BAD_PUBLICITY, CORP, table->game->bad_publicity));
}

int find_pooled_cards(Table *table, Side side, Card *cards[MAX_LISTENERS]) {
    if (!heard(table, ABILITY_STATIC, HOOK(STATIC_IN_POOL), NULL))
        return 0;
    Occurrence about = about_player(STATIC_IN_POOL, side, 0);
    Share shares[MAX_LISTENERS];
    int found = 0;
    for (int i = 0, count = find_shares(table, &about, shares); i < count; i++) {
        cards[found] = object_live(table->game, shares[i].instance.source);
        found += cards[found] != NULL;
    }
    return found;
}

int credits_of(Table *table, Side side) {
    Card *cards[MAX_LISTENERS];
    int credits = table->game->players[side].credits;
    for (int i = find_pooled_cards(table, side, cards); i-- > 0;)
        credits += card_counters(table->game, cards[i], COUNTER_CREDIT);
    return clamp_amount(credits);
}
