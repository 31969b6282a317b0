// Finds the files of NetrunnerDB's data, and gathers their cards, printings and sets.
#include "interp/support/memory.h"
#include "toolkit/authoring/printed/pages.h"
#include "toolkit/authoring/printed/record.h"
#include "toolkit/files/files.h"

#include <sys/stat.h>

enum {
    MAX_DATA_BYTES = 64 << 20, // Of one file. All cards from API v3 are a fifth of this.
    MAX_PRINTED = 20000,       // Cards, and sets: ten times all the cards there are.
};

// What to read in a folder that has `sign` in it: set names, cards and printings, in that order.
// A checkout also holds translations and much else, which must be left alone.
static const struct {
    const char *sign;
    const char *parts[3];
} LAYOUTS[] = {
    {"pack", {"packs.json", "pack"}},
    {"v2/cards", {"v2/card_sets.json", "v2/cards", "v2/printings"}},
    {"cards", {"card_sets.json", "cards", "printings"}},
    {"../printings", {"../card_sets.json", "../cards", "../printings"}},
    {"../packs.json", {"../packs.json", ""}},
};

typedef struct {
    PrintedCards *printed;
    Pages pages;
    Text cause;
} Loader;

static PrintedSet *set_with_id(PrintedCards *printed, const char *id, const char *name) {
    id = record_keep(&printed->arena, id);
    for (int i = printed->set_count - 1; i >= 0; i--)
        if (same_text(printed->sets[i].id, id))
            return &printed->sets[i];
    APPEND(printed->sets, printed->set_count,
           (PrintedSet){id, name ? record_keep(&printed->arena, name) : id});
    return &printed->sets[printed->set_count - 1];
}

static void add_to_set(PrintedCards *printed, int card, const char *id, const char *name) {
    PrintedSet *set = id ? set_with_id(printed, id, name) : NULL;
    if (set && !printed_set_has(printed, set, &printed->cards[card]))
        ARENA_APPEND(&printed->arena, set->cards, set->card_count, card);
}

static void add_code(PrintedCards *printed, int place, const char *code) {
    PrintedCard *card = &printed->cards[place];
    if (!code || !*code || printed_card_has_code(card, code))
        return;
    code = record_keep(&printed->arena, code);
    ARENA_APPEND(&printed->arena, card->codes, card->code_count, code);
    for (int i = card->code_count - 1; i > 0 && strcmp(card->codes[i - 1], code) > 0; i--) {
        card->codes[i] = card->codes[i - 1];
        card->codes[i - 1] = code;
    }
}

static void add_printings(PrintedCards *printed, int card, const cJSON *record) {
    add_code(printed, card, record_string(record, "code", NULL));
    add_to_set(printed, card, record_string(record, "pack_code", "card_set_id"),
               record_string(record, "card_set_name", NULL));
    const cJSON *item;
    cJSON_ArrayForEach (item, cJSON_GetObjectItem(record, "printing_ids"))
        add_code(printed, card, cJSON_GetStringValue(item));
    const cJSON *name = cJSON_GetArrayItem(cJSON_GetObjectItem(record, "card_set_names"), 0);
    cJSON_ArrayForEach (item, cJSON_GetObjectItem(record, "card_set_ids")) {
        add_to_set(printed, card, cJSON_GetStringValue(item), cJSON_GetStringValue(name));
        name = name ? name->next : NULL;
    }
}

static void add_card(Loader *loader, const cJSON *record, bool null_is_x) {
    PrintedCards *printed = loader->printed;
    const PrintedCard *known =
        printed_card_for(printed, record_string(record, "title", NULL), NULL);
    int place = known ? (int)(known - printed->cards) : printed->card_count;
    if (!known) {
        PrintedCard card;
        if (!record_read_card(record, null_is_x, &printed->arena, &card, &loader->cause))
            return;
        APPEND(printed->cards, printed->card_count, card);
    }
    add_printings(printed, place, record);
}

static void add_printing_of(Loader *loader, const char *card_id, const cJSON *record) {
    for (int i = 0; i < loader->printed->card_count; i++) {
        if (same_text(loader->printed->cards[i].id, card_id)) {
            add_code(loader->printed, i, record_string(record, "id", NULL));
            add_printings(loader->printed, i, record);
        }
    }
}

static void add_record(Loader *loader, const cJSON *record) {
    const cJSON *attributes = cJSON_GetObjectItem(record, "attributes"); // Only in API v3.
    const char *card_id = record_string(record, "card_id", NULL);
    const char *set_id = record_string(record, "code", "id");
    const char *name = record_string(record, "name", NULL);
    if (loader->printed->card_count >= MAX_PRINTED || loader->printed->set_count >= MAX_PRINTED)
        text_format(&loader->cause, "it has more than the limit of %d cards or sets", MAX_PRINTED);
    else if (record_is_card(attributes ? attributes : record))
        add_card(loader, attributes ? attributes : record, !attributes);
    else if (card_id)
        add_printing_of(loader, card_id, record);
    else if (set_id && name && cJSON_HasObjectItem(record, "size"))
        set_with_id(loader->printed, set_id, name);
}

static void add_file(Loader *loader, const Source *file) {
    const char *end = file->text;
    cJSON *json = cJSON_ParseWithOpts(file->text, &end, true);
    if (!json) {
        int line = 1;
        for (const char *at = file->text; at < end; at++)
            line += *at == '\n';
        if (file->length)
            text_format(&loader->cause, "it is not JSON, or is cut short: see line %d", line);
        else
            text_add(&loader->cause, "it is empty");
        return;
    }
    const cJSON *data =
        cJSON_HasObjectItem(json, "data") ? cJSON_GetObjectItem(json, "data") : json;
    if (cJSON_IsArray(data))
        for (const cJSON *record = data->child; record && !loader->cause.length;
             record = record->next)
            add_record(loader, record);
    else
        add_record(loader, data);
    pages_add(&loader->pages, json, &loader->printed->arena);
    cJSON_Delete(json);
}

// Leaves the path of the part in `path`.
static bool has_part(const char *folder, const char *part, Text *path) {
    struct stat status;
    text_truncate(path, 0);
    path_join(folder, part, path);
    return stat(path->bytes, &status) == 0;
}

// A lone pack file still takes its set's name from the checkout that it is in.
static bool gather_data(Sources *files, const char *given, Text *error) {
    Text path = {0};
    Text folder = {0};
    bool read = true;
    for (int i = 0; i < COUNT_OF(LAYOUTS) && read && files->count == 0; i++) {
        if (!has_part(given, LAYOUTS[i].sign, &path))
            continue;
        for (int j = 0; j < COUNT_OF(LAYOUTS[i].parts) && LAYOUTS[i].parts[j] && read; j++)
            if (has_part(given, LAYOUTS[i].parts[j], &path))
                read = sources_gather(files, path.bytes, ".json", MAX_DATA_BYTES, error);
    }
    if (read && files->count == 0) {
        const char *slash = strrchr(given, '/');
        text_add_bytes(&folder, slash ? given : ".", slash ? (size_t)(slash - given) + 1 : 1);
        if (has_suffix(given, ".json") && has_part(folder.bytes, "../packs.json", &path))
            read = sources_gather(files, path.bytes, ".json", MAX_DATA_BYTES, error);
        read = read && sources_gather(files, given, ".json", MAX_DATA_BYTES, error);
    }
    text_destroy(&folder);
    text_destroy(&path);
    return read;
}

static void drop_empty_sets(PrintedCards *printed) {
    int kept = 0;
    for (int i = 0; i < printed->set_count; i++)
        if (printed->sets[i].card_count)
            printed->sets[kept++] = printed->sets[i];
    printed->set_count = kept;
}

PrintedCards *printed_cards_read(const Source *files, int count, const char *path, Text *error) {
    Loader loader = {.printed = memory_allocate(1, sizeof(PrintedCards))};
    bool read = true;
    for (int i = 0; i < count && read; i++) {
        add_file(&loader, &files[i]);
        read = !loader.cause.length;
        if (!read)
            text_format(error, "%s: %s", files[i].name, loader.cause.bytes);
    }
    if (read && !pages_are_whole(&loader.pages, &loader.cause)) {
        text_format(error, "%s: %s", path, loader.cause.bytes);
        read = false;
    }
    if (read && loader.printed->card_count == 0) {
        text_format(error,
                    "%s: it holds no NetrunnerDB cards; give a checkout of netrunner-cards-json, "
                    "a pack file or a saved API reply",
                    path);
        read = false;
    }
    text_destroy(&loader.cause);
    drop_empty_sets(loader.printed);
    if (read)
        return loader.printed;
    printed_cards_destroy(loader.printed);
    return NULL;
}

PrintedCards *printed_cards_load(const char *path, Text *error) {
    Sources files = {0};
    PrintedCards *printed = gather_data(&files, path, error)
                                ? printed_cards_read(files.items, files.count, path, error)
                                : NULL;
    sources_destroy(&files);
    return printed;
}

void printed_cards_destroy(PrintedCards *printed) {
    if (!printed)
        return;
    memory_free(printed->cards);
    memory_free(printed->sets);
    arena_destroy(&printed->arena);
    memory_free(printed);
}
