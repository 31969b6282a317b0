// What the Corp's decklist holds, and what of that is still to be seen.
#include "engine/ai/judgement/judgement.h"

// ---- The whole list

// They are kept in the order of the pool, which is the same however the cards lie.
static void add_ice_kind(CorpList *list, DefinitionId ice) {
    int at = 0;
    while (at < list->ice_count && list->ice[at] < ice)
        at++;
    if (at == MAX_ICE_KINDS || (at < list->ice_count && list->ice[at] == ice))
        return;
    list->ice_count = fewer(list->ice_count + 1, MAX_ICE_KINDS);
    memmove(&list->ice[at + 1], &list->ice[at], (size_t)(list->ice_count - 1 - at) * sizeof ice);
    list->ice[at] = ice;
}

static void add_to_list(const Mind *mind, const Card *card, CorpList *list) {
    CardType type = definition_of(mind->table, card)->type;
    bool punishes = punishes_tags(mind, card);
    list->cards += type != IDENTITY;
    list->agendas += type == AGENDA;
    list->points += stat_of(mind, card, STAT_POINTS);
    list->punishers += punishes;
    list->killers += punishes && type != ICE && has_effect(mind, card, EFFECT_DAMAGE);
    if (type == ICE)
        add_ice_kind(list, card->definition);
}

void read_corp_list(const Mind *mind) {
    mind->notes->has_list = true;
    FOR_EVERY_CARD (card, mind->game)
        if (card->owner == CORP)
            add_to_list(mind, card, &mind->notes->list);
}

int ice_kind(const Mind *mind, DefinitionId ice) {
    const CorpList *list = corp_list(mind);
    for (int kind = 0; kind < list->ice_count; kind++)
        if (list->ice[kind] == ice)
            return kind;
    return -1;
}

// ---- The cards that could be anywhere

// `places` has 1 + the index of each kind, by a hash of its definition. With no card, adds no kind.
static void count_unseen(Mind *mind, uint8_t *places, Card *card, DefinitionId definition,
                         int copies) {
    Unseen *unseen = &mind->unseen;
    uint8_t slot = (uint8_t)definition;
    while (places[slot] && unseen->kinds[places[slot] - 1].card->definition != definition)
        slot++;
    if (!places[slot] && card) {
        unseen->kinds[unseen->kind_count] = (UnseenKind){card};
        places[slot] = (uint8_t)++unseen->kind_count;
    }
    if (places[slot]) {
        unseen->kinds[places[slot] - 1].copies += copies;
        unseen->cards += copies;
    }
}

// The decklist less what is known, which is the same however the unknown cards lie.
const Unseen *unseen_cards(Mind *mind) {
    Game *game = mind->game;
    if (mind->has_unseen)
        return &mind->unseen;
    uint8_t places[UINT8_MAX + 1] = {0};
    mind->has_unseen = true;
    mind->unseen.kind_count = mind->unseen.cards = 0;
    ZoneSet zones = mind->side == CORP ? BIT(ZONE_RD) : ZONES_CENTRAL | ZONES_IN_SERVERS;
    for (; zones; zones &= zones - 1)
        FOR_EACH_CARD (card, game, __builtin_ctz(zones))
            if (!knows(mind, card))
                count_unseen(mind, places, card, card->definition, 1);
    for (int i = 0; mind->side == RUNNER && i < game->known_count; i++)
        if (zone_in(game->known[i].zone, ZONES_CENTRAL))
            count_unseen(mind, places, NULL, game->known[i].definition, -game->known[i].copies);
    return &mind->unseen;
}
