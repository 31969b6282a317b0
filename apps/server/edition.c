#include "apps/server/edition.h"

#include "apps/server/data_urls.h"
#include "interp/support/memory.h"
#include "toolkit/files/sets.h"

enum { MAX_FILE_NAME = 200 };

// ---- The server's own cards

// Art that cannot be read is for `check` to report. Here its card gets a generated picture.
static void add_art(const CardTree *card, cJSON *art) {
    const Presentation *shown = &card->presentation;
    Text image = {0};
    Text url = {0};
    Text ignored = {0};
    const char *extension;
    if (shown->art && read_art(shown->art_span.source, shown->art, &image, &extension, &ignored)) {
        add_image_url(&image, extension, &url);
        json_add_text(art, card->title, &url);
    }
    text_destroy(&image);
    text_destroy(&ignored);
}

static void add_decks(const Sources *decks, cJSON *list) {
    for (const Source *source = decks->items; source < END_OF(decks->items, decks->count);
         source++) {
        cJSON *deck = json_append_object(list);
        cJSON_AddStringToObject(deck, "name", path_last_part(source->name));
        cJSON_AddStringToObject(deck, "text", source->text);
    }
}

cJSON *layer_of_sources(const Source *sources, int count) {
    cJSON *layer = cJSON_CreateObject();
    cJSON *files = cJSON_AddArrayToObject(layer, "files");
    for (const Source *source = sources; source < END_OF(sources, count); source++) {
        cJSON *file = cJSON_CreateObject();
        // Where a fan set is on this machine is nobody's business.
        cJSON_AddStringToObject(file, "name",
                                source->built_in ? source->name : path_last_part(source->name));
        cJSON_AddStringToObject(file, "set", source->set ? source->set : "");
        cJSON_AddBoolToObject(file, "built_in", source->built_in);
        cJSON_AddStringToObject(file, "text", source->text);
        cJSON_AddItemToArray(files, file);
    }
    return layer;
}

cJSON *layer_of_cards(const Cards *cards) {
    const Program *program = &cards->compilation->program;
    cJSON *layer = layer_of_sources(cards->sources.items, cards->sources.count);
    cJSON *art = cJSON_AddObjectToObject(layer, "art");
    for (int i = 0; i < program->card_count; i++)
        add_art(program->cards[i], art);
    add_decks(&cards->decks, cJSON_AddArrayToObject(layer, "decks"));
    return layer;
}

// ---- Drafts

static bool is_image_url(const cJSON *url) {
    Text image = {0};
    bool is_image = read_image_url(cJSON_GetStringValue(url), &image);
    text_destroy(&image);
    return is_image;
}

static bool art_is_acceptable(const cJSON *art, Reply *reply) {
    size_t bytes = 0;
    const cJSON *url;
    if (art && !cJSON_IsObject(art))
        return refuse(reply, REFUSE_BAD_REQUEST, "The drafts' `art` must be an object.");
    cJSON_ArrayForEach (url, art) {
        bytes += cJSON_IsString(url) ? strlen(url->valuestring) : 0;
        if (bytes > MAX_DRAFT_ART_BYTES)
            return refuse(reply, REFUSE_TOO_LARGE, "The drafts' art comes to more than %d MiB.",
                          MAX_DRAFT_ART_BYTES >> 20);
        if (!is_image_url(url))
            return refuse(reply, REFUSE_BAD_REQUEST,
                          "Art must be a PNG, JPEG, WebP or GIF image, as a data URL.");
    }
    return true;
}

static bool files_are_acceptable(const cJSON *files, Reply *reply) {
    const cJSON *file;
    size_t bytes = 0;
    if (cJSON_GetArraySize(files) > MAX_DRAFT_FILES)
        return refuse(reply, REFUSE_TOO_LARGE, "There are more than %d drafts.", MAX_DRAFT_FILES);
    cJSON_ArrayForEach (file, files) {
        size_t name = strlen(json_string(file, "name"));
        if (name == 0 || name > MAX_FILE_NAME || !cJSON_IsString(json_given(file, "text")))
            return refuse(reply, REFUSE_BAD_REQUEST,
                          "Each draft needs a `text`, and a `name` of up to %d bytes.",
                          MAX_FILE_NAME);
        bytes += strlen(json_string(file, "text"));
    }
    return bytes <= MAX_DRAFT_BYTES ||
           refuse(reply, REFUSE_TOO_LARGE, "The drafts come to more than %d MiB.",
                  MAX_DRAFT_BYTES >> 20);
}

bool drafts_are_acceptable(const cJSON *drafts, Reply *reply) {
    if (drafts && !cJSON_IsArray(json_given(drafts, "files")))
        return refuse(reply, REFUSE_BAD_REQUEST, "The drafts need a list of `files`.");
    return files_are_acceptable(json_given(drafts, "files"), reply) &&
           files_are_acceptable(json_given(drafts, "decks"), reply) &&
           art_is_acceptable(json_given(drafts, "art"), reply);
}

cJSON *layer_of_drafts(const cJSON *drafts) {
    static const char *const PARTS[] = {"files", "art", "decks"};
    cJSON *layer = cJSON_CreateObject();
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (json_given(drafts, PARTS[i]))
            cJSON_AddItemToObject(layer, PARTS[i],
                                  cJSON_Duplicate(json_given(drafts, PARTS[i]), true));
    return layer;
}

// ---- Compiling

static Source source_of(const cJSON *file) {
    const char *text = json_string(file, "text");
    return (Source){
        json_string(file, "name"), text,          strlen(text), json_flag(file, "built_in"),
        json_string(file, "set"),  .beside = true};
}

static void shelve_decks(Edition *edition, const cJSON *layer) {
    const cJSON *deck;
    cJSON_ArrayForEach (deck, json_given(layer, "decks"))
        sources_add(&edition->decks, source_of(deck), (FileIdentity){0});
}

// A game that has its decks needs every card that was kept with it.
typedef enum { FRESH, KEPT, KEPT_WITH_DECKS } Origin;

static void leave_out_errors(Edition *edition) {
    Compilation *salvaged =
        salvage_compile(&edition->salvage, edition->compilation, edition->drafts);
    if (!salvaged)
        return;
    edition->failed = edition->compilation;
    edition->compilation = salvaged;
}

static void compile(Edition *edition, Origin origin) {
    bool kept = origin != FRESH;
    const cJSON *file;
    cJSON_ArrayForEach (file, json_given(edition->drafts, "files")) {
        Source draft = source_of(file);
        sources_add(&edition->sources,
                    (Source){draft.name, draft.text, draft.length, .set = DRAFTS_SET, .kept = kept,
                             .shares_words = kept && json_flag(edition->drafts, "first_release")},
                    (FileIdentity){0});
    }
    edition->compilation =
        compilation_create(edition->sources.items, edition->sources.count, edition->drafts);
    if (!edition->compilation->pool && origin != KEPT_WITH_DECKS)
        leave_out_errors(edition);
    edition->pool = edition->compilation->pool;
    edition_take_extras(edition, edition->drafts);
}

void edition_take_extras(Edition *edition, const cJSON *drafts) {
    edition->drafts = drafts;
    sources_destroy(&edition->decks);
    shelve_decks(edition, drafts);
    shelve_decks(edition, edition->base);
}

Edition edition_open_own(const cJSON *base) {
    Edition edition = {.base = base};
    const cJSON *file;
    cJSON_ArrayForEach (file, json_given(base, "files"))
        sources_add(&edition.sources, source_of(file), (FileIdentity){0});
    compile(&edition, FRESH);
    edition.library = library_create(edition.compilation);
    return edition;
}

static Edition open_over(const Edition *own, const Source *sources, const cJSON *drafts) {
    Edition edition = {own->store, own->base, drafts};
    for (int i = 0; i < own->sources.count; i++)
        sources_add(&edition.sources, sources[i], (FileIdentity){0});
    compile(&edition, FRESH);
    return edition;
}

Edition edition_link(const Edition *own, const cJSON *drafts) {
    return open_over(own, own->library.sources, drafts);
}

Edition edition_open_whole(const Edition *own, const cJSON *drafts) {
    return open_over(own, own->sources.items, drafts);
}

Edition edition_open_kept(Store *store, const cJSON *base, const cJSON *drafts) {
    Edition edition = {store, base, drafts};
    const cJSON *file;
    sources_add_prelude(&edition.sources);
    cJSON_ArrayForEach (file, json_given(base, "files"))
        sources_add_kept(&edition.sources, source_of(file), json_flag(base, "first_release"));
    bool settled = json_member(base, "drafted") || json_flag(base, "first_release");
    compile(&edition, settled ? KEPT_WITH_DECKS : KEPT);
    return edition;
}

Edition edition_of_record(const Edition *with_art, const IwRecord *record) {
    Edition edition = {with_art->store, with_art->base};
    sources_add_prelude(&edition.sources);
    sources_add_recorded(&edition.sources, record);
    compile(&edition, KEPT_WITH_DECKS);
    return edition;
}

void edition_close(Edition *edition) {
    library_destroy(&edition->library);
    compilation_destroy(edition->compilation);
    compilation_destroy(edition->failed);
    salvage_destroy(&edition->salvage);
    sources_destroy(&edition->decks);
    sources_destroy(&edition->sources);
    *edition = (Edition){0};
}

static bool compiles(const Compilation *compilation, Reply *reply) {
    const Diagnostics *diagnostics = &compilation->diagnostics;
    for (const Diagnostic *first = diagnostics->items;
         !compilation->pool && first < END_OF(diagnostics->items, diagnostics->count); first++)
        if (!first->warning && first->span.source)
            return refuse(reply, REFUSE_BAD_CARDS, "%s, line %u: %s", first->span.source->name,
                          first->span.line, first->message);
    return compilation->pool || refuse(reply, REFUSE_BAD_CARDS, "The cards do not compile.");
}

bool edition_is_playable(const Edition *edition, Reply *reply) {
    return compiles(edition->compilation, reply);
}

bool edition_is_whole(const Edition *edition, Reply *reply) {
    return compiles(edition->failed ? edition->failed : edition->compilation, reply);
}

// ---- What it holds

const TestCase *edition_test(const Edition *edition, const char *name) {
    for (int i = 0; i < edition->compilation->test_count; i++)
        if (same_text(edition->compilation->tests[i].name, name))
            return &edition->compilation->tests[i];
    return NULL;
}

const cJSON *edition_art(const Edition *edition, const char *title) {
    const cJSON *drafted = json_given(json_given(edition->drafts, "art"), title);
    return drafted ? drafted : json_given(json_given(edition->base, "art"), title);
}

bool is_drafted(const Edition *edition, DefinitionId card) {
    const CardTree *tree = edition->compilation->program.cards[card];
    return source_is_asked_about(tree->span.source) ||
           json_lists(json_given(edition->base, "drafted"), tree->title);
}

const char *fan_set_of(const Edition *edition, DefinitionId card) {
    const CardTree *tree = edition->compilation->program.cards[card];
    const char *folder = pool_string(edition->pool, edition->pool->definitions[card].set);
    return tree->span.source->built_in ? NULL : tree->set ? tree->set->name : folder;
}
