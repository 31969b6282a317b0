// Help with writing, which comes from the language server and the vocabulary.
#include "apps/server/workbench/workbench.h"

#include "grammar/syntax/tokens.h"
#include "toolkit/authoring/lsp/features.h"
#include "toolkit/authoring/lsp/places.h"
#include "toolkit/authoring/scaffold/scaffold.h"

// Those of the server's fan sets, which come last, are not for the drafts to use.
static void add_factions(const Declarations *declared, cJSON *list) {
    for (int i = 0; i < declared->count && declared->items[i].span.source->built_in; i++) {
        cJSON *item = json_append_object(list);
        cJSON_AddStringToObject(item, "word", declared->items[i].word);
        cJSON_AddStringToObject(item, "english", declared->items[i].english);
        cJSON_AddStringToObject(item, "side", VIEWER_WORDS[declared->items[i].side]);
    }
}

static void answer_words(const Edition *own, cJSON *json) {
    cJSON *keywords = cJSON_AddArrayToObject(json, "keywords");
    KeywordScope scope;
    for (int i = 0; keyword_at(i, &scope); i++)
        cJSON_AddItemToArray(keywords, cJSON_CreateString(keyword_at(i, &scope)));
    cJSON *vocabulary = cJSON_AddArrayToObject(json, "vocabulary");
    for (WordClass kind = 0; kind < WORD_CLASS_COUNT; kind++)
        for (int row = 0; row < VOCABULARY[kind].count; row++)
            if (word_at(kind, row)->name)
                cJSON_AddItemToArray(vocabulary, cJSON_CreateString(word_at(kind, row)->name));
    cJSON *types = cJSON_AddArrayToObject(json, "types");
    for (CardType type = 0; type < CARD_TYPE_COUNT; type++) {
        Text template = {0};
        cJSON *item = json_append_object(types);
        scaffold_from_template(CARD_TYPE_WORDS[type], "TITLE", &template);
        cJSON_AddStringToObject(item, "word", CARD_TYPE_WORDS[type]);
        if (type != IDENTITY)
            cJSON_AddStringToObject(item, "side", SIDE_WORDS[side_of_type(type)]);
        json_add_text(item, "template", &template);
    }
    add_factions(&own->compilation->program.factions, cJSON_AddArrayToObject(json, "factions"));
}

static void answer_source(const Edition *own, const char *title, Reply *reply) {
    Text error = {0};
    int card = pool_find(own->pool, title, &error);
    const Source *source = card < 0 ? NULL : own->compilation->program.cards[card]->span.source;
    if (!source)
        refuse(reply, REFUSE_NOT_FOUND, "%s", text_string(&error));
    else if (!source->built_in)
        refuse(reply, REFUSE_BAD_REQUEST,
               "A draft cannot replace a card of a fan set that the server was given.");
    else
        cJSON_AddStringToObject(answer(reply), "text", source->text);
    text_destroy(&error);
}

// The language server takes it as one buffer that is not a file. The other drafts follow the one
// that is being edited, which leaves its positions as they are.
static void answer_at_cursor(cJSON *feature(const Request *), const cJSON *message, Reply *reply) {
    Document document = {0};
    const cJSON *file;
    text_add(&document.uri, "draft");
    cJSON_ArrayForEach (file, json_given(json_given(message, "drafts"), "files"))
        text_format(&document.text, "%s\n", json_string(file, "text"));
    cJSON *found = feature(&(Request){&(Workspace){0}, &document,
                                      offset_at(&document.text, json_given(message, "position"))});
    cJSON_AddItemToObject(answer(reply), "found", found ? found : cJSON_CreateNull());
    text_destroy(&document.text);
    text_destroy(&document.uri);
}

void answer_workbench(const Edition *own, const cJSON *message, Reply *reply) {
    if (is_message(message, "words"))
        answer_words(own, answer(reply));
    else if (is_message(message, "source"))
        answer_source(own, json_string(message, "title"), reply);
    else if (is_message(message, "unpack"))
        answer_unpack(message, reply);
    else if (!cJSON_GetArraySize(json_given(json_given(message, "drafts"), "files")))
        refuse(reply, REFUSE_BAD_REQUEST,
               "This takes `words`, `source`, `unpack`, or a message with some `drafts`.");
    else if (is_message(message, "check"))
        answer_check(own, message, reply);
    else if (is_message(message, "complete"))
        answer_at_cursor(complete, message, reply);
    else if (is_message(message, "hover"))
        answer_at_cursor(hover, message, reply);
    else if (is_message(message, "sheet"))
        answer_sheet(own, message, reply);
    else if (is_message(message, "export"))
        answer_export(own, message, reply);
    else if (is_message(message, "archive"))
        answer_archive(message, reply);
    else
        refuse(reply, REFUSE_BAD_REQUEST, "The workbench has no message of that `type`.");
}
