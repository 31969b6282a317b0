#include "toolkit/authoring/printed/record.h"

#include <stdlib.h>

enum {
    MAX_TEXT_BYTES = 4 << 10, // The longest printed text is about 1 KiB.
    V3_X_STRENGTH = -1,
};

// As packs and API v2 name each stat, and as v2/cards and API v3 do if that differs.
static const char *const STAT_KEYS[STAT_COUNT][2] = {
    [STAT_COST] = {"cost"},
    [STAT_STRENGTH] = {"strength"},
    [STAT_TRASH_COST] = {"trash_cost"},
    [STAT_MEMORY] = {"memory_cost"},
    [STAT_ADVANCEMENT] = {"advancement_cost", "advancement_requirement"},
    [STAT_POINTS] = {"agenda_points"},
    [STAT_LINK] = {"base_link"},
    [STAT_INFLUENCE] = {"faction_cost", "influence_cost"},
    [STAT_LIMIT] = {"deck_limit"},
    [STAT_DECK_SIZE] = {"minimum_deck_size"},
    [STAT_INFLUENCE_LIMIT] = {"influence_limit"},
};

const char *record_key_of(Stat stat) {
    return STAT_KEYS[stat][0];
}

static const cJSON *field(const cJSON *record, const char *key, const char *other_key) {
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(record, key);
    return value ? value : cJSON_GetObjectItemCaseSensitive(record, other_key);
}

const char *record_string(const cJSON *record, const char *key, const char *other_key) {
    return cJSON_GetStringValue(field(record, key, other_key));
}

bool record_is_card(const cJSON *record) {
    return record_string(record, "title", NULL) &&
           record_string(record, "type_code", "card_type_id");
}

// Destroys the text.
static const char *keep_text(Arena *arena, Text *text) {
    const char *kept = arena_string(arena, text_string(text), text->length);
    text_destroy(text);
    return kept;
}

const char *record_keep(Arena *arena, const char *name) {
    Text clean = {0};
    text_add_printable(&clean, name, MAX_TITLE);
    return keep_text(arena, &clean);
}

static const char *word_for(Arena *arena, const char *name) {
    TitleKey words = title_as_name(name, strlen(name));
    return arena_string(arena, words.letters, strlen(words.letters));
}

// ---- Stats and names

static bool read_stat(const cJSON *value, Stat stat, bool null_is_x, int16_t *out) {
    bool variable = stat == STAT_COST || stat == STAT_STRENGTH || stat == STAT_ADVANCEMENT;
    if (!value || cJSON_IsNull(value)) {
        *out = value && null_is_x && variable ? STAT_X : NO_STAT;
        return true;
    }
    const char *written = cJSON_GetStringValue(value);
    char *end = NULL;
    double number = written ? strtod(written, &end) : cJSON_GetNumberValue(value);
    if (variable && (number == V3_X_STRENGTH || (written && same_text(written, "X")))) {
        *out = STAT_X;
        return true;
    }
    if (!(number >= 0 && number <= INT16_MAX) || (written && (end == written || *end)))
        return false;
    *out = (int16_t)number;
    return *out == number;
}

static bool read_type(const cJSON *record, PrintedCard *card) {
    const char *type = record_string(record, "type_code", "card_type_id");
    const char *side = record_string(record, "side_code", "side_id");
    if (strstr(type, CARD_TYPE_WORDS[IDENTITY])) { // Or `corp_identity`, or `runner_identity`.
        card->type = IDENTITY;
        card->side = strstr(side ? side : type, SIDE_WORDS[RUNNER]) ? RUNNER : CORP;
        return true;
    }
    for (card->type = 0; card->type < CARD_TYPE_COUNT; card->type++) {
        card->side = side_of_type(card->type);
        if (same_text(type, CARD_TYPE_WORDS[card->type]))
            return true;
    }
    return false;
}

static void add_subtype(Arena *arena, PrintedCard *card, const char *name, size_t length) {
    Text english = {0};
    for (size_t i = 0; i < length; i++)
        text_add_bytes(&english, name[i] == '_' ? " " : name + i, 1);
    if (length) {
        text_capitalise(&english, 0);
        ARENA_APPEND(
            arena, card->subtypes, card->subtype_count,
            (PrintedName){word_for(arena, english.bytes), record_keep(arena, english.bytes)});
    }
    text_destroy(&english);
}

static PrintedName faction_named(Arena *arena, const char *code) {
    Text english = {0};
    text_add(&english, words_of(code).letters);
    for (size_t at = 0; at < english.length; at++)
        if (at == 0 || english.bytes[at - 1] == ' ')
            text_capitalise(&english, at);
    return (PrintedName){word_for(arena, code), keep_text(arena, &english)};
}

static void read_subtypes(const cJSON *record, Arena *arena, PrintedCard *card) {
    const char *joined = record_string(record, "keywords", "display_subtypes");
    for (const char *at = joined; at;) {
        const char *between = strstr(at, " - ") ? " - " : " – ";
        const char *end = strstr(at, between);
        add_subtype(arena, card, at, end ? (size_t)(end - at) : strlen(at));
        at = end ? end + strlen(between) : NULL;
    }
    const cJSON *ids = joined ? NULL : field(record, "subtypes", "card_subtype_ids");
    const cJSON *id;
    cJSON_ArrayForEach (id, ids)
        if (cJSON_IsString(id))
            add_subtype(arena, card, id->valuestring, strlen(id->valuestring));
}

// ---- Text

static void end_line(Text *text) {
    while (text->length && text->bytes[text->length - 1] == ' ')
        text_truncate(text, text->length - 1);
    if (text->length && text->bytes[text->length - 1] != '\n')
        text_add(text, "\n");
}

// Destroys the text.
static const char *keep_lines(Arena *arena, Text *lines) {
    end_line(lines);
    if (lines->length)
        text_truncate(lines, lines->length - 1);
    return keep_text(arena, lines);
}

size_t face_heading_length(const char *line) {
    static const char FLIP[] = "Flip side:";
    static const char SIDE[] = "Side ";
    if (strncmp(line, FLIP, strlen(FLIP)) == 0)
        return strlen(FLIP);
    if (strncmp(line, SIDE, strlen(SIDE)) != 0)
        return 0;
    size_t length = strlen(SIDE) + strspn(line + strlen(SIDE), "0123456789");
    return line[length] == ':' ? length + 1 : 0;
}

static void add_paragraphs(const char *at, Text *out) {
    Text line = {0};
    for (; at && *at; at += strspn(at, "\r\n ")) {
        size_t length = face_heading_length(at);
        length = length ? length : strcspn(at, "\r\n");
        text_truncate(&line, 0);
        text_add_bytes(&line, at, length);
        text_add_printable(out, text_string(&line), length);
        end_line(out);
        at += length;
    }
    text_destroy(&line);
}

static void add_faces(const cJSON *record, Text *out) {
    const cJSON *faces = field(record, "faces", NULL);
    const cJSON *face;
    int number = 0;
    cJSON_ArrayForEach (face, faces) {
        if (++number == 1 && !face->next)
            text_add(out, "Flip side:\n");
        else
            text_format(out, "Side %d:\n", number);
        add_paragraphs(record_string(face, "text", NULL), out);
    }
}

// Gives where it ends.
static const char *add_letter(const char *at, Text *plain) {
    static const char *const ENTITIES[][2] = {{"&lt;", "<"}, {"&gt;", ">"}, {"&amp;", "&"}};
    for (int i = 0; *at == '&' && i < COUNT_OF(ENTITIES); i++) {
        if (!starts_with(at, ENTITIES[i][0]))
            continue;
        text_add(plain, ENTITIES[i][1]);
        return at + strlen(ENTITIES[i][0]);
    }
    text_add_char(plain, *at);
    return at + 1;
}

static const char *without_tags(Arena *arena, const char *at) {
    Text plain = {0};
    while (*at) {
        size_t name = *at == '<' ? strspn(at + 1, "/abcdefghijklmnopqrstuvwxyz") : 0;
        if (name && at[name + 1] == '>') {
            bool item = strncmp(at, "<li>", name + 2) == 0;
            if (item || strncmp(at, "</ul>", name + 2) == 0)
                end_line(&plain);
            text_add(&plain, item ? "• " : "");
            at += name + 2;
        } else if (*at == '\n') {
            end_line(&plain);
            at++;
        } else {
            at = add_letter(at, &plain);
        }
    }
    return keep_lines(arena, &plain);
}

bool record_read_card(const cJSON *record, bool null_is_x, Arena *arena, PrintedCard *card,
                      Text *error) {
    const char *faction = record_string(record, "faction_code", "faction_id");
    const char *id = record_string(record, "id", NULL);
    *card = (PrintedCard){
        .id = record_keep(arena, id ? id : ""),
        .title = record_keep(arena, record_string(record, "title", NULL)),
        .faction = faction_named(arena, faction ? faction : ""),
        .unique = cJSON_IsTrue(field(record, "uniqueness", "is_unique")),
    };
    card->key = title_key(card->title, strlen(card->title));
    if (!read_type(record, card)) {
        text_format(error, "the type of \"%s\" is not a card type", card->title);
        return false;
    }
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const cJSON *value = field(record, STAT_KEYS[stat][0], STAT_KEYS[stat][1]);
        if (!read_stat(value, stat, null_is_x, &card->stats[stat])) {
            text_format(error, "the `%s` of \"%s\" is not a number that a card could have",
                        value->string, card->title);
            return false;
        }
    }
    read_subtypes(record, arena, card);
    Text text = {0};
    add_paragraphs(record_string(record, "text", NULL), &text);
    add_faces(record, &text);
    card->text = keep_lines(arena, &text);
    card->plain = without_tags(arena, card->text);
    if (strlen(card->text) > MAX_TEXT_BYTES)
        text_format(error, "the text of \"%s\" is longer than the limit of %d KiB", card->title,
                    MAX_TEXT_BYTES >> 10);
    return strlen(card->text) <= MAX_TEXT_BYTES;
}
