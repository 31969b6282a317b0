// A document's cards as they look, and its tests, for an editor to show. docs/editors.md has the
// reply.
#include "toolkit/authoring/lsp/features.h"
#include "toolkit/authoring/lsp/places.h"
#include "toolkit/docs/assets.h"
#include "toolkit/docs/card/card.h"
#include "toolkit/files/sets.h"

enum { MAX_CARDS_DRAWN = 100 };

// It adds nothing for art that `check` would warn of.
static void add_art_uri(const CardTree *card, Text *uri) {
    const Presentation *shown = &card->presentation;
    Text image = {0};
    Text path = {0};
    Text ignored = {0};
    const char *extension;
    if (shown->art && read_art(shown->art_span.source, shown->art, &image, &extension, &ignored)) {
        find_art(shown->art_span.source, shown->art, &path);
        uri_from_path(path.bytes, uri);
    }
    text_destroy(&image);
    text_destroy(&path);
    text_destroy(&ignored);
}

static void add_card(const Compilation *compilation, const CardTree *card, cJSON *json) {
    const Pool *pool = compilation->pool;
    Text art = {0};
    add_art_uri(card, &art);
    cJSON_AddStringToObject(json, "title", card->title);
    cJSON_AddStringToObject(json, "english", pool_string(pool, pool->definitions[card->id].text));
    cJSON *faces = cJSON_AddArrayToObject(json, "faces");
    for (int face = 0; face < card_face_count(card); face++) {
        Text svg = {0};
        draw_card(&(Face){&compilation->program, card, face, art.bytes}, &svg);
        cJSON_AddItemToArray(faces, cJSON_CreateString(svg.bytes));
        text_destroy(&svg);
    }
    text_destroy(&art);
}

static cJSON *contents_of(const Analysis *analysis) {
    const Compilation *compilation = analysis->compilation;
    const Program *program = &compilation->program;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "symbols", SYMBOLS_SVG);
    cJSON_AddStringToObject(json, "style", CARD_CSS);
    cJSON *cards = cJSON_AddArrayToObject(json, "cards");
    for (int i = 0; i < program->card_count && cJSON_GetArraySize(cards) < MAX_CARDS_DRAWN; i++)
        if (program->cards[i]->span.source == analysis->own)
            add_card(compilation, program->cards[i], json_append_object(cards));
    cJSON *tests = cJSON_AddArrayToObject(json, "tests");
    for (int i = 0; i < compilation->test_count; i++) {
        if (!same_text(compilation->tests[i].file, analysis->own->name))
            continue;
        cJSON *test = json_append_object(tests);
        cJSON_AddStringToObject(test, "name", compilation->tests[i].name);
        cJSON_AddNumberToObject(test, "line", compilation->tests[i].line - 1);
    }
    return json;
}

cJSON *list_contents(const Request *request) {
    const Document *document = request->document;
    Analysis analysis = analysis_create(request->workspace, document, &document->text, true);
    cJSON *json = analysis.compilation->pool ? contents_of(&analysis) : NULL;
    analysis_destroy(&analysis);
    return json;
}
