// Starting a game from a position that is given as JSON, in the shape of a snapshot.
#include "engine/records/record.h"
#include "interp/support/memory.h"

#include <stdarg.h>

typedef struct {
    const IwPool *pool;
    Position position;
    Placement cards[MAX_CARDS];
    const cJSON *stated[MAX_CARDS]; // What each was read from.
    Text *error;
    bool failed;
} Reader;

PRINTF_LIKE(2, 3) static void complain(Reader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!reader->failed)
        text_format_list(reader->error, format, arguments);
    va_end(arguments);
    reader->failed = true;
}

static int amount_in(Reader *reader, const cJSON *json, const char *key, int usual) {
    const cJSON *amount = json_member(json, key);
    if (!amount)
        return usual;
    if (!cJSON_IsNumber(amount) || amount->valuedouble != amount->valueint ||
        amount->valueint < 0 || amount->valueint > MAX_AMOUNT)
        complain(reader, "`%s` must be a whole number from 0 to %d", key, MAX_AMOUNT);
    return amount->valueint;
}

static void read_counters(Reader *reader, const cJSON *counters, Placement *placement) {
    int count = 0;
    for (const cJSON *stack = cJSON_IsObject(counters) ? counters->child : NULL; stack;
         stack = stack->next, count++) {
        int kind = pool_counter_named(reader->pool, stack->string);
        if (kind < 0 || count == MAX_PLACED_COUNTERS) {
            complain(reader,
                     "a card can have up to %d kinds of counter, each one that the cards declare",
                     MAX_PLACED_COUNTERS);
            return;
        }
        placement->counters[count].kind = kind;
        placement->counters[count].amount = amount_in(reader, counters, stack->string, 0);
    }
}

// A card is its title, or an object that has one.
static void read_card(Reader *reader, const cJSON *json, Zone zone, Server server) {
    if (reader->position.card_count == MAX_CARDS)
        complain(reader, "the position has too many cards");
    if (reader->failed)
        return;
    int card = pool_find(reader->pool,
                         cJSON_IsString(json) ? json->valuestring : json_string(json, "title"),
                         reader->error);
    reader->failed = card < 0;
    bool hidden = cJSON_IsFalse(json_member(json, "faceup"));
    Placement *placement = &reader->cards[reader->position.card_count];
    reader->stated[reader->position.card_count++] = json;
    *placement = (Placement){zone,
                             (DefinitionId)card,
                             server,
                             json_flag(json, "faceup") || zone_in(zone, ZONES_ALWAYS_FACEUP),
                             zone == ZONE_RIG && hidden,
                             json_flag(json, "flipped")};
    read_counters(reader, json_member(json, "counters"), placement);
}

// A pile is a list, or an object that has one as its `cards`. Ice is listed from the outermost.
static void read_pile(Reader *reader, const cJSON *pile, Zone zone, Server server) {
    const cJSON *cards = cJSON_IsObject(pile) ? json_member(pile, "cards") : pile;
    if (pile && !cJSON_IsArray(cards))
        complain(reader, "`%s` must be a list of cards", ZONE_KEYS[zone]);
    int count = reader->failed ? 0 : cJSON_GetArraySize(cards);
    for (int i = 0; i < count && !reader->failed; i++)
        read_card(reader, cJSON_GetArrayItem(cards, zone == ZONE_ICE ? count - 1 - i : i), zone,
                  server);
}

static void read_zones(Reader *reader, const cJSON *zones) {
    for (const cJSON *pile = cJSON_IsObject(zones) ? zones->child : NULL; pile; pile = pile->next) {
        Zone zone = 0;
        while (zone < ZONE_COUNT && !same_text(ZONE_KEYS[zone], pile->string))
            zone++;
        if (zone == ZONE_COUNT)
            complain(reader, "`zones` has a name that is no zone's");
        else
            read_pile(reader, pile, zone, NO_SERVER);
    }
}

static void read_servers(Reader *reader, const cJSON *servers) {
    const cJSON *json;
    cJSON_ArrayForEach (json, servers) {
        Server server = server_named(json_string(json, "name"));
        if (!server)
            complain(reader, "a server needs a `name`, such as \"hq\" or \"remote1\"");
        read_pile(reader, json_member(json, ZONE_KEYS[ZONE_ROOT]), ZONE_ROOT, server);
        read_pile(reader, json_member(json, ZONE_KEYS[ZONE_ICE]), ZONE_ICE, server);
        read_pile(reader, json_member(json, ZONE_KEYS[ZONE_GUEST]), ZONE_GUEST, server);
    }
}

static void find_hosts(Reader *reader) {
    int count = reader->position.card_count;
    for (int guest = 0; guest < count; guest++) {
        const char *host = json_string(reader->stated[guest], "host");
        for (int i = 0; *host && i < count; i++)
            if (same_text(host, json_string(reader->stated[i], "handle")))
                reader->cards[guest].host = i + 1;
        if (*host && !reader->cards[guest].host)
            complain(reader, "a card's `host` must be the `handle` of another");
    }
}

static void read_player(Reader *reader, const cJSON *json, Side side) {
    const cJSON *player = json_member(json, VIEWER_WORDS[side]);
    Position *position = &reader->position;
    position->credits[side] = amount_in(reader, player, "credits", STARTING_CREDITS);
    if (side == position->active)
        position->clicks = amount_in(reader, player, "clicks", usual_clicks(side));
    if (json_member(player, "identity"))
        read_card(reader, json_member(player, "identity"), ZONE_PLAY, NO_SERVER);
    for (int i = 0; i < position->card_count && !reader->failed; i++)
        if (reader->cards[i].zone == ZONE_PLAY &&
            reader->pool->definitions[reader->cards[i].definition].side == side)
            reader->cards[i].flipped |= json_integer(player, "side_up") > 0;
}

static void read_position(Reader *reader, const cJSON *json) {
    Position *position = &reader->position;
    int active = json_member(json, "active") ? viewer_named(json_string(json, "active")) : RUNNER;
    if (!cJSON_IsObject(json))
        complain(reader, "a position must be a JSON object");
    if (active != CORP && active != RUNNER)
        complain(reader, "`active` must be \"corp\" or \"runner\"");
    if (cJSON_IsObject(json_member(json, "run")))
        complain(reader, "a game cannot start in the middle of a run");
    *position = (Position){reader->cards, .active = (Side)active};
    read_zones(reader, json_member(json, "zones"));
    read_servers(reader, json_member(json, "servers"));
    read_player(reader, json, CORP);
    read_player(reader, json, RUNNER);
    find_hosts(reader);
    position->tags = amount_in(reader, json_member(json, "runner"), "tags", 0);
    position->core_damage = amount_in(reader, json_member(json, "runner"), "core_damage", 0);
    position->bad_publicity = amount_in(reader, json_member(json, "corp"), "bad_publicity", 0);
}

bool iw_game_start_at(IwTable *table, const char *position, const IwOptions *options, Text *error) {
    cJSON *json = cJSON_Parse(position);
    Reader *reader = memory_allocate(1, sizeof *reader);
    IwOptions settled = options ? *options : (IwOptions){0};
    reader->pool = table->pool;
    reader->error = error;
    read_position(reader, json);
    if (!settled.points_to_win)
        settled.points_to_win = amount_in(reader, json, "points_to_win", 0);
    bool started = !reader->failed && iw_game_arrange(table, &reader->position, &settled, error);
    memory_free(reader);
    cJSON_Delete(json);
    return started;
}
