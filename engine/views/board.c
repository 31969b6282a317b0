// The cards on the table, as one onlooker knows them. Nothing here is ever taken out again: a fact
// that they may not know is not put in.
#include "engine/views/json.h"

static bool knows(const Onlooker *onlooker, const Card *card) {
    return onlooker_among(onlooker, card_knowers(onlooker->game, card));
}

// A pile lists only the cards that the onlooker can tell apart; of a deck, those that they know.
static bool is_listed(const Onlooker *onlooker, const Card *card) {
    if (card_is_mingled(card))
        return onlooker_among(onlooker, (Witnesses)BIT(card->owner)) || card->form & FORM_SHOWN;
    return !zone_in(card->zone, ZONES_DECKS | BIT(ZONE_OUTSIDE)) || knows(onlooker, card);
}

// Hands and discard piles go by title, since how a pool numbers its cards is no fact of the game.
static int compare_titles(const Onlooker *onlooker, const Card *a, const Card *b) {
    const IwPool *pool = onlooker->table->pool;
    return zone_in(a->zone, ZONES_UNORDERED) && a->definition != b->definition
               ? strcmp(pool_title(pool, a->definition), pool_title(pool, b->definition))
               : 0;
}

static int place_number(const Onlooker *onlooker, const Card *card) {
    if (card->zone == ZONE_ICE)
        return card->position;
    int number = 0;
    bool past = false;
    FOR_EACH_CARD (other, onlooker->game, card->zone) {
        bool counts = zone_in(card->zone, ZONES_IN_SERVERS)
                          ? other->server == card->server
                          : zone_in(card->zone, ZONES_DECKS) || is_listed(onlooker, other);
        int order = counts ? compare_titles(onlooker, other, card) : 1;
        number += order < 0 || (order == 0 && !past);
        past |= other == card;
    }
    return number;
}

// Twins in a hand share the first one's handle, so that it does not matter which a choice holds.
static const Card *first_twin(Game *game, const Card *card) {
    while (card_is_mingled(card) && card->previous &&
           cards_interchangeable(game, &game->cards[card->previous], card))
        card = &game->cards[card->previous];
    return card;
}

static cJSON *handle_at(const Card *card, int number) {
    Text text = {0};
    if (zone_in(card->zone, ZONES_IN_SERVERS)) {
        cJSON *server = server_in_json(card->server);
        text_format(&text, "%s.", server->valuestring);
        cJSON_Delete(server);
    }
    text_format(&text, "%s.%d", ZONE_KEYS[card->zone], number);
    cJSON *handle = cJSON_CreateString(text.bytes);
    text_destroy(&text);
    return handle;
}

cJSON *card_handle(const Onlooker *onlooker, const Card *card) {
    return is_listed(onlooker, card)
               ? handle_at(card, place_number(onlooker, first_twin(onlooker->game, card)))
               : cJSON_CreateNull();
}

void iw_card_handle(IwTable *table, CardId card, Text *out) {
    if (!card || card > table->game->card_count)
        return;
    const Card *found = &table->game->cards[card];
    cJSON *handle =
        handle_at(found, place_number(&(Onlooker){table, table->game, NOBODY, true}, found));
    text_add(out, handle->valuestring);
    cJSON_Delete(handle);
}

CardId card_with_handle(const Onlooker *onlooker, const char *handle) {
    for (int id = 1; id <= onlooker->game->card_count; id++) {
        const Card *card = &onlooker->game->cards[id];
        cJSON *own =
            is_listed(onlooker, card) ? handle_at(card, place_number(onlooker, card)) : NULL;
        bool same = own && same_text(own->valuestring, handle);
        cJSON_Delete(own);
        if (same)
            return (CardId)id;
    }
    return 0;
}

// ---- Cards

void add_counters(const Onlooker *onlooker, Object holder, cJSON *json) {
    const IwPool *pool = onlooker->table->pool;
    cJSON *counters = NULL;
    for (int kind = 0; onlooker->game->counter_count && kind < pool->counter_count; kind++) {
        int amount = counters_on(onlooker->game, holder, kind);
        if (amount && !counters)
            counters = cJSON_AddObjectToObject(json, "counters");
        if (amount)
            cJSON_AddNumberToObject(counters, pool_counter_name(pool, kind), amount);
    }
}

static cJSON *choice_in_json(const Onlooker *onlooker, const Remembered *choice) {
    if (choice->secret && !onlooker_among(onlooker, (Witnesses)BIT(choice->side)))
        return cJSON_CreateNull();
    if (choice->type == TYPE_SERVER)
        return server_in_json((Server)choice->chosen);
    return choice->type == TYPE_KIND
               ? cJSON_CreateString(pool_kind_name(onlooker->table->pool, choice->chosen))
               : cJSON_CreateNumber((double)choice->chosen);
}

static void add_remembered(const Onlooker *onlooker, const Card *card, cJSON *json) {
    static const struct {
        Type type;
        const char *key;
    } KEYS[] = {
        {TYPE_SERVER, "chosen_server"}, {TYPE_KIND, "chosen_name"}, {TYPE_NUMBER, "chosen_number"}};
    const Remembered *choice = remembered_choice(onlooker->game, object_of(card), TYPE_CARD);
    const Card *chosen = choice ? object_live(onlooker->game, as_object(choice->chosen)) : NULL;
    if (chosen)
        cJSON_AddItemToObject(json, "chosen", card_handle(onlooker, chosen));
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        choice = remembered_choice(onlooker->game, object_of(card), KEYS[i].type);
        if (choice && (choice->chosen || choice->type == TYPE_NUMBER))
            cJSON_AddItemToObject(json, KEYS[i].key, choice_in_json(onlooker, choice));
    }
}

// Only where they are not those printed.
static void add_subtypes(const Onlooker *onlooker, const Card *card, cJSON *json) {
    Table *table = onlooker->table;
    if (onlooker->omniscient || !card_is_active(card) || !subtypes_can_change(table, card))
        return;
    cJSON *subtypes = cJSON_CreateArray();
    bool changed = false;
    for (int subtype = 0; subtype < table->pool->subtype_count; subtype++) {
        bool has = card_has_subtype(table, card, subtype);
        changed |= has != definition_has_subtype(definition_of(table, card), subtype);
        if (has)
            cJSON_AddItemToArray(subtypes, cJSON_CreateString(pool_kind_name(
                                               table->pool, kind_of(KIND_SUBTYPE, subtype))));
    }
    if (changed)
        cJSON_AddItemToObject(json, "subtypes", subtypes);
    else
        cJSON_Delete(subtypes);
}

static void add_form(const Onlooker *onlooker, const Card *card, cJSON *json) {
    if (card->form & FORM_FLIPPED)
        cJSON_AddTrueToObject(json, "flipped");
    if (card->flags & CARD_CONVERTED && card->zone == ZONE_HOSTED)
        cJSON_AddTrueToObject(json, "condition");
    add_subtypes(onlooker, card, json);
}

static void add_knowers(const Game *game, const Card *card, cJSON *json) {
    cJSON *knowers = cJSON_AddArrayToObject(json, "known_to");
    for (Side side = CORP; side < SIDE_COUNT; side++)
        if (card_knowers(game, card) & BIT(side))
            cJSON_AddItemToArray(knowers, cJSON_CreateString(VIEWER_WORDS[side]));
}

static cJSON *card_in_json(const Onlooker *onlooker, const Card *card) {
    const Definition *definition = definition_of(onlooker->table, card);
    bool faceup = card->flags & CARD_FACEUP;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "handle", handle_at(card, place_number(onlooker, card)));
    cJSON_AddItemToObject(json, "title",
                          knows(onlooker, card) ? cJSON_CreateString(pool_title(
                                                      onlooker->table->pool, card->definition))
                                                : cJSON_CreateNull());
    if (!zone_in(card->zone, ZONES_HANDS | ZONES_DECKS))
        cJSON_AddBoolToObject(json, "faceup", faceup);
    if (card_is_active(card) && definition->stats[STAT_STRENGTH] != NO_STAT)
        cJSON_AddNumberToObject(json, "strength", card_strength(onlooker->table, card));
    if (zone_in(card->zone, ZONES_SCORED))
        cJSON_AddNumberToObject(json, "points", agenda_points(onlooker->table, card));
    if (card->flags & CARD_COUNTERS)
        add_counters(onlooker, object_of(card), json);
    if (definition->drafts && knows(onlooker, card) && !onlooker->omniscient)
        cJSON_AddStringToObject(json, "draft",
                                pool_string(onlooker->table->pool, definition->drafts));
    add_form(onlooker, card, json);
    add_remembered(onlooker, card, json);
    if (card->host && !(card->flags & CARD_DOOMED))
        cJSON_AddItemToObject(json, "host",
                              card_handle(onlooker, &onlooker->game->cards[card->host]));
    if (onlooker->omniscient && !faceup && !card_is_mingled(card))
        add_knowers(onlooker->game, card, json);
    return json;
}

// `server` narrows a root down to one server's.
static cJSON *cards_in_json(const Onlooker *onlooker, Zone zone, Server server) {
    const Card *places[MAX_CARDS + 1] = {0};
    FOR_EACH_CARD (card, onlooker->game, zone)
        if (is_listed(onlooker, card) && (!server || card->server == server))
            places[place_number(onlooker, card)] = card;
    cJSON *cards = cJSON_CreateArray();
    for (int number = 1; number <= onlooker->game->piles[zone].size; number++)
        if (places[number])
            cJSON_AddItemToArray(cards, card_in_json(onlooker, places[number]));
    return cards;
}

// ---- Piles and servers

// Owners are not shown this: it would tell the Corp what was privately accessed.
static void add_known_copies(const Onlooker *onlooker, Zone zone, Side owner, cJSON *json) {
    const Game *game = onlooker->game;
    if (!onlooker_among(onlooker, (Witnesses)BIT(opponent(owner))))
        return;
    cJSON *copies = cJSON_AddObjectToObject(json, "at_least");
    for (const Known *known = game->known; known < game->known + game->known_count; known++)
        if (known->zone == zone)
            cJSON_AddNumberToObject(copies, pool_title(onlooker->table->pool, known->definition),
                                    known->copies);
}

static void add_pile(const Onlooker *onlooker, Zone zone, cJSON *json) {
    cJSON *pile = cJSON_AddObjectToObject(json, ZONE_KEYS[zone]);
    cJSON_AddNumberToObject(pile, "count", onlooker->game->piles[zone].size);
    cJSON_AddItemToObject(pile, "cards", cards_in_json(onlooker, zone, NO_SERVER));
    if (zone_in(zone, ZONES_HANDS | BIT(ZONE_ARCHIVES)))
        add_known_copies(onlooker, zone, zone == ZONE_GRIP ? RUNNER : CORP, pile);
}

// That a player has brought any cards would tell what is in their deck, so only theirs are counted.
static void add_outside(const Onlooker *onlooker, cJSON *json) {
    cJSON *cards = cards_in_json(onlooker, ZONE_OUTSIDE, NO_SERVER);
    if (!cards->child) {
        cJSON_Delete(cards);
        return;
    }
    cJSON *pile = cJSON_AddObjectToObject(json, ZONE_KEYS[ZONE_OUTSIDE]);
    cJSON_AddNumberToObject(pile, "count", cJSON_GetArraySize(cards));
    cJSON_AddItemToObject(pile, "cards", cards);
}

static cJSON *server_contents(const Onlooker *onlooker, Server server) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "name", server_in_json(server));
    cJSON *ice = cJSON_AddArrayToObject(json, "ice");
    for (int position = onlooker->game->servers[server].positions; position > 0; position--) {
        const Card *card = ice_at(onlooker->game, server, position);
        if (card)
            cJSON_AddItemToArray(ice, card_in_json(onlooker, card));
    }
    cJSON_AddItemToObject(json, "root", cards_in_json(onlooker, ZONE_ROOT, server));
    if (onlooker->game->piles[ZONE_GUEST].size)
        cJSON_AddItemToObject(json, ZONE_KEYS[ZONE_GUEST],
                              cards_in_json(onlooker, ZONE_GUEST, server));
    return json;
}

void add_board(const Onlooker *onlooker, cJSON *json) {
    cJSON *servers = cJSON_AddArrayToObject(json, "servers");
    for (Server server = SERVER_HQ; server; server = server_after(onlooker->game, server))
        cJSON_AddItemToArray(servers, server_contents(onlooker, server));
    cJSON *zones = cJSON_AddObjectToObject(json, "zones");
    for (Zone zone = 0; zone < ZONE_COUNT; zone++)
        if (!zone_in(zone, ZONES_IN_SERVERS | BIT(ZONE_OUTSIDE)))
            add_pile(onlooker, zone, zones);
    add_outside(onlooker, zones);
}
