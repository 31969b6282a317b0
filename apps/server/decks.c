// The decks that clients name or paste.
#include "apps/server/edition.h"
#include "toolkit/shelf/shelf.h"

enum { MAX_LIST_BYTES = 64 << 10 }; // So that it fits in a seat's message, escaped.

static Shelf shelf_of(const Edition *edition) {
    return deck_shelf_with(edition->decks.items, edition->decks.count);
}

const char *deck_text(const Edition *edition, const cJSON *json) {
    const char *name = json_string(json, "built_in");
    const Source *built_in = *name ? shelf_find(shelf_of(edition), name) : NULL;
    return built_in ? built_in->text : *name ? NULL : json_string(json, "list");
}

IwFormat *find_format(const IwPool *pool, const char *name, Text *notes, Text *problems) {
    const Source *rules = *name ? shelf_find(FORMAT_SHELF, name) : NULL;
    if (*name && !rules)
        text_add(problems, "there is no such format");
    return rules ? read_format(pool, rules->text, NULL, notes, problems) : NULL;
}

// What is wrong is in the list's errors.
static bool import_deck(const Edition *edition, const cJSON *json, IwDeck *deck, IwDecklist *list) {
    const IwPool *pool = edition->pool;
    const char *identity_name = json_string(json, "identity");
    int found = *identity_name ? iw_identity_find(pool, identity_name, &list->errors) : 0;
    DefinitionId identity = (DefinitionId)found;
    list->name = "deck";
    list->text = deck_text(edition, json);
    if (!list->text)
        text_add(&list->errors, "there is no such built-in deck");
    else if (strlen(list->text) > MAX_LIST_BYTES)
        text_format(&list->errors, "the list is over %d KiB", MAX_LIST_BYTES >> 10);
    if (list->errors.length)
        return false;
    list->identity = *identity_name ? &identity : NULL;
    bool imported = salvage_import_deck(&edition->salvage, deck, pool, list);
    list->identity = NULL;
    return imported;
}

bool read_deck_for(const Edition *edition, const cJSON *json, Side side, IwDeck *deck,
                   Reply *reply) {
    IwDecklist list = {0};
    IwFormat *format =
        find_format(edition->pool, json_string(json, "format"), &list.notes, &list.errors);
    list.format = format;
    bool read = import_deck(edition, json, deck, &list) ||
                refuse(reply, REFUSE_BAD_DECK, "The deck for %s cannot be played.\n%s",
                       SIDE_NAMES[side], text_string(&list.errors));
    if (read && edition->pool->definitions[deck->identity].side != side)
        read = refuse(reply, REFUSE_BAD_DECK, "That deck is for %s, not %s.",
                      SIDE_NAMES[opponent(side)], SIDE_NAMES[side]);
    iw_format_destroy(format);
    text_destroy(&list.errors);
    text_destroy(&list.notes);
    return read;
}

static void add_contents(const IwPool *pool, const IwDeck *deck, cJSON *json) {
    cJSON_AddStringToObject(json, "side", SIDE_WORDS[pool->definitions[deck->identity].side]);
    iw_deck_add_to_json(deck, pool, json);
    cJSON *drafts = cJSON_AddArrayToObject(json, "by_hand");
    for (int card = 0; card < pool->definition_count; card++)
        if (pool->definitions[card].flags & DEFINITION_DRAFT && deck_comes_with(deck, card))
            cJSON_AddItemToArray(drafts, cJSON_CreateString(pool_title(pool, card)));
    cJSON_AddNumberToObject(json, "influence", iw_deck_influence(deck, pool));
    cJSON_AddNumberToObject(json, "agenda_points", iw_deck_agenda_points(deck, pool));
}

// What its identity asks of it.
static void add_limits(const IwPool *pool, const IwDeck *deck, cJSON *json) {
    const Definition *identity = &pool->definitions[deck->identity];
    int least = identity->stats[STAT_DECK_SIZE];
    cJSON_AddNumberToObject(json, "minimum_size", least);
    if (identity->stats[STAT_INFLUENCE_LIMIT] != NO_STAT)
        cJSON_AddNumberToObject(json, "influence_limit", identity->stats[STAT_INFLUENCE_LIMIT]);
    if (identity->side == CORP)
        cJSON_AddNumberToObject(json, "least_agenda_points",
                                iw_least_agenda_points(deck->size > least ? deck->size : least));
    cJSON *costs = cJSON_AddObjectToObject(json, "card_influence");
    for (int i = 0; i < deck->size; i++) {
        const char *title = pool_title(pool, deck->cards[i]);
        if (!json_given(costs, title))
            cJSON_AddNumberToObject(costs, title,
                                    iw_deck_card_influence(deck, pool, deck->cards[i]));
    }
}

static cJSON *format_names(void) {
    Text lines = {0};
    shelf_list(FORMAT_SHELF, "", &lines);
    cJSON *names = json_lines(text_string(&lines));
    text_destroy(&lines);
    return names;
}

static void add_legal_formats(const IwPool *pool, const IwDeck *deck, cJSON *json) {
    cJSON *legal = cJSON_AddArrayToObject(json, "legal_in");
    cJSON *names = format_names();
    Text ignored = {0};
    for (const cJSON *name = names->child; name; name = name->next) {
        IwFormat *format = find_format(pool, name->valuestring, &ignored, &ignored);
        if (format && iw_deck_is_legal(deck, pool, format, &ignored))
            cJSON_AddItemToArray(legal, cJSON_CreateString(name->valuestring));
        iw_format_destroy(format);
    }
    text_destroy(&ignored);
    cJSON_Delete(names);
}

static void add_lines(cJSON *json, const char *key, Text *text) {
    cJSON_AddItemToObject(json, key, json_lines(text_string(text)));
    text_destroy(text);
}

void answer_deck(const Edition *edition, const cJSON *message, Reply *reply) {
    IwDeck deck;
    IwDecklist list = {0};
    Text problems = {0};
    cJSON *json = answer(reply);
    IwFormat *format =
        find_format(edition->pool, json_string(message, "format"), &list.notes, &problems);
    list.format = format;
    if (import_deck(edition, json_given(message, "deck"), &deck, &list)) {
        add_contents(edition->pool, &deck, json);
        add_limits(edition->pool, &deck, json);
        add_legal_formats(edition->pool, &deck, json);
        if (!problems.length)
            iw_deck_is_fit_to_play(&deck, edition->pool, format, &problems);
    }
    iw_format_destroy(format);
    cJSON_AddBoolToObject(json, "lacks_identity", list.lacks_identity);
    add_lines(json, "errors", &list.errors);
    add_lines(json, "problems", &problems);
    add_lines(json, "notes", &list.notes);
}

// ---- What there is to choose from

static cJSON *add_identity(const IwPool *pool, DefinitionId identity, const char *key,
                           cJSON *list) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, key, pool_title(pool, identity));
    cJSON_AddStringToObject(json, "side", SIDE_WORDS[pool->definitions[identity].side]);
    cJSON_AddItemToArray(list, json);
    return json;
}

static void add_fan_sets(const Edition *edition, cJSON *sets) {
    for (int card = 0; card < edition->pool->definition_count; card++) {
        const char *set = fan_set_of(edition, (DefinitionId)card);
        if (set && !json_lists(sets, set))
            cJSON_AddItemToArray(sets, cJSON_CreateString(set));
    }
}

// Fails for one that cannot be played, or whose name an earlier one has.
static bool read_shelved(const Edition *edition, const Source *file, IwDeck *deck, Text *name) {
    Text ignored = {0};
    shelf_name(file, name);
    bool read = shelf_find(shelf_of(edition), text_string(name)) == file &&
                iw_deck_read(deck, edition->pool, "", file->text, &ignored);
    text_destroy(&ignored);
    return read;
}

void add_deck_options(const Edition *edition, cJSON *json) {
    const IwPool *pool = edition->pool;
    cJSON *decks = cJSON_AddArrayToObject(json, "decks");
    for (int i = 0; shelf_file(shelf_of(edition), i); i++) {
        IwDeck deck;
        Text name = {0};
        if (read_shelved(edition, shelf_file(shelf_of(edition), i), &deck, &name))
            json_add_text(add_identity(pool, deck.identity, "identity", decks), "name", &name);
        text_destroy(&name);
    }
    cJSON *identities = cJSON_AddArrayToObject(json, "identities");
    for (int card = 0; card < pool->definition_count; card++)
        if (pool->definitions[card].type == IDENTITY)
            add_identity(pool, (DefinitionId)card, "title", identities);
    cJSON_AddItemToObject(json, "formats", format_names());
    add_fan_sets(edition, cJSON_AddArrayToObject(json, "sets"));
}

static void add_titles(const IwPool *pool, const IwDeck *deck, cJSON *titles) {
    cJSON_AddItemToArray(titles, cJSON_CreateString(pool_title(pool, deck->identity)));
    for (int i = 0; i < deck->size; i++)
        if (!json_lists(titles, pool_title(pool, deck->cards[i])))
            cJSON_AddItemToArray(titles, cJSON_CreateString(pool_title(pool, deck->cards[i])));
}

void add_deck_titles(const Edition *edition, cJSON *json) {
    for (int i = 0; shelf_file(shelf_of(edition), i); i++) {
        IwDeck deck;
        Text name = {0};
        if (read_shelved(edition, shelf_file(shelf_of(edition), i), &deck, &name))
            add_titles(edition->pool, &deck, cJSON_AddArrayToObject(json, text_string(&name)));
        text_destroy(&name);
    }
}
