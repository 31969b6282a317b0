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

cJSON *layer_of_sources(const Sources *sources, const Program *program) {
    cJSON *layer = cJSON_CreateObject();
    cJSON *files = cJSON_AddArrayToObject(layer, "files");
    for (const Source *source = sources->items; source < sources->items + sources->count;
         source++) {
        cJSON *file = cJSON_CreateObject();
        // Where a fan set is on this machine is nobody's business.
        cJSON_AddStringToObject(file, "name",
                                source->built_in ? source->name : path_last_part(source->name));
        cJSON_AddStringToObject(file, "set", source->set ? source->set : "");
        cJSON_AddBoolToObject(file, "built_in", source->built_in);
        cJSON_AddStringToObject(file, "text", source->text);
        cJSON_AddItemToArray(files, file);
    }
    cJSON *art = cJSON_AddObjectToObject(layer, "art");
    for (int i = 0; i < program->card_count; i++)
        add_art(program->cards[i], art);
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

bool drafts_are_acceptable(const cJSON *drafts, Reply *reply) {
    const cJSON *files = json_given(drafts, "files");
    const cJSON *file;
    size_t bytes = 0;
    if (drafts && !cJSON_IsArray(files))
        return refuse(reply, REFUSE_BAD_REQUEST, "The drafts need a list of `files`.");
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
    if (bytes > MAX_DRAFT_BYTES)
        return refuse(reply, REFUSE_TOO_LARGE, "The drafts come to more than %d KiB.",
                      MAX_DRAFT_BYTES >> 10);
    return art_is_acceptable(json_given(drafts, "art"), reply);
}

cJSON *layer_of_drafts(const cJSON *drafts) {
    cJSON *layer = cJSON_CreateObject();
    cJSON_AddItemToObject(layer, "files", cJSON_Duplicate(json_given(drafts, "files"), true));
    if (json_given(drafts, "art"))
        cJSON_AddItemToObject(layer, "art", cJSON_Duplicate(json_given(drafts, "art"), true));
    return layer;
}

// ---- Compiling

static Source source_of(const cJSON *file) {
    const char *text = json_string(file, "text");
    return (Source){
        json_string(file, "name"), text,          strlen(text), json_flag(file, "built_in"),
        json_string(file, "set"),  .beside = true};
}

static void compile(Edition *edition, bool kept) {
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
    edition->pool = edition->compilation->pool;
}

Edition edition_open_own(Store *store, const cJSON *base) {
    Edition edition = {store, base};
    const cJSON *file;
    cJSON_ArrayForEach (file, json_given(base, "files"))
        sources_add(&edition.sources, source_of(file), (FileIdentity){0});
    compile(&edition, false);
    edition.library = library_create(edition.compilation);
    return edition;
}

static Edition open_over(const Edition *own, const Source *sources, const cJSON *drafts) {
    Edition edition = {own->store, own->base, drafts};
    for (int i = 0; i < own->sources.count; i++)
        sources_add(&edition.sources, sources[i], (FileIdentity){0});
    compile(&edition, false);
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
    compile(&edition, true);
    return edition;
}

Edition edition_of_record(const Edition *with_art, const IwRecord *record) {
    Edition edition = {with_art->store, with_art->base};
    sources_add_prelude(&edition.sources);
    sources_add_recorded(&edition.sources, record);
    compile(&edition, true);
    return edition;
}

void edition_close(Edition *edition) {
    library_destroy(&edition->library);
    compilation_destroy(edition->compilation);
    sources_destroy(&edition->sources);
    *edition = (Edition){0};
}

bool edition_is_playable(const Edition *edition, Reply *reply) {
    const Diagnostics *diagnostics = &edition->compilation->diagnostics;
    for (const Diagnostic *first = diagnostics->items;
         !edition->pool && first < diagnostics->items + diagnostics->count; first++)
        if (!first->warning && first->span.source)
            return refuse(reply, REFUSE_BAD_CARDS, "%s, line %u: %s", first->span.source->name,
                          first->span.line, first->message);
    return edition->pool || refuse(reply, REFUSE_BAD_CARDS, "The cards do not compile.");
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
