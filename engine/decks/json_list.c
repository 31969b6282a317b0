// Decks from NetrunnerDB's API: version 2 counts printing codes, and version 3 card ids.
#include "engine/decks/reader.h"

cJSON *parse_json(const char *text, int *line) {
    const char *stop = text;
    cJSON *json = cJSON_ParseWithOpts(text, &stop, true);
    *line = 1;
    for (const char *at = text; at < stop; at++)
        *line += *at == '\n';
    return json;
}

// Takes off whichever envelopes are there, as scripts often save only what is inside.
static const cJSON *find_deck(Reader *reader, const cJSON *json) {
    if (cJSON_HasObjectItem(json, "data"))
        json = cJSON_GetObjectItem(json, "data");
    if (cJSON_IsArray(json) && cJSON_GetArraySize(json) != 1) {
        reader_complain(reader, "this JSON lists %d entries; give a file with one deck",
                        cJSON_GetArraySize(json));
        return NULL;
    }
    if (cJSON_IsArray(json))
        json = json->child;
    return cJSON_HasObjectItem(json, "attributes") ? cJSON_GetObjectItem(json, "attributes") : json;
}

static void read_counts(Reader *reader, const cJSON *counts, const char *identity) {
    for (const cJSON *count = counts->child; count && !reader_gave_up(reader);
         count = count->next) {
        if (!is_whole_number(count) || count->valueint == 0)
            reader_complain_of(reader, count->string, "needs a count of 1 or more, as a number");
        else if (!identity || !same_text(identity, count->string))
            reader_add(reader, reader_identify(reader, count->string, ""), count->valueint);
    }
}

static void read_deck(Reader *reader, const cJSON *deck) {
    const char *key = cJSON_HasObjectItem(deck, "card_slots") ? "card_slots" : "cards";
    const cJSON *counts = cJSON_GetObjectItem(deck, key);
    if (!cJSON_IsObject(counts)) {
        reader_complain(reader,
                        "this JSON is not a deck: it has no `cards` or `card_slots` object");
        return;
    }
    // `identity` is the key in what `icewright deck --json` writes.
    key = cJSON_HasObjectItem(deck, "identity") ? "identity" : "identity_card_id";
    const char *identity = cJSON_GetStringValue(cJSON_GetObjectItem(deck, key));
    int named = identity ? reader_identify(reader, identity, "") : NOT_FOUND;
    reader_add(reader, named, 1);
    read_counts(reader, counts, identity);
    const cJSON *outside = cJSON_GetObjectItem(deck, "outside");
    reader->outside = reader->lists_outside = cJSON_IsObject(outside);
    if (reader->outside)
        read_counts(reader, outside, NULL);
}

void read_json_list(Reader *reader, const char *text) {
    cJSON *json = parse_json(text, &reader->line);
    if (!json) {
        reader_complain(reader, "the JSON is cut short or damaged");
        return;
    }
    reader->line = 0;
    const cJSON *deck = find_deck(reader, json);
    if (deck)
        read_deck(reader, deck);
    cJSON_Delete(json);
}
