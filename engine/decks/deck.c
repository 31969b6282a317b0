// Reads the plain decklist: an identity, and a count and a title to a line.
#include "engine/icewright.h"

#include <ctype.h>
#include <stdlib.h>

enum { STARTER_POINTS = 6, USUAL_POINTS = 7, USUAL_DECK_SIZE = 40, MAX_REPORTED = 20 };

typedef struct {
    IwDeck *deck;
    const IwPool *pool;
    const char *name;
    Text *errors;
    int line;
    int problems;
    int identity; // -1 until one is read.
    Side side;    // Of the first card read.
} Reader;

PRINTF_LIKE(2, 3) static void complain(Reader *reader, const char *format, ...) {
    reader->problems++;
    if (reader->line)
        text_format(reader->errors, "%s:%d: ", reader->name, reader->line);
    else
        text_format(reader->errors, "%s: ", reader->name);
    va_list values;
    va_start(values, format);
    text_format_list(reader->errors, format, values);
    va_end(values);
    text_add(reader->errors, "\n");
}

static void add_card(Reader *reader, int definition, long copies) {
    const Definition *card = &reader->pool->definitions[definition];
    const char *title = pool_title(reader->pool, definition);
    IwDeck *deck = reader->deck;
    if (reader->side == NOBODY)
        reader->side = card->side;
    if (card->side != reader->side) {
        complain(reader, "%s is a card for %s, in a deck for %s", title, SIDE_NAMES[card->side],
                 SIDE_NAMES[reader->side]);
    } else if (card->type == IDENTITY) {
        if (reader->identity >= 0 || copies != 1)
            complain(reader, "a deck has one identity, and this is a second");
        reader->identity = definition;
    } else if (copies > IW_MAX_DECK - deck->size) {
        complain(reader, "a deck can hold at most %d cards", IW_MAX_DECK);
    } else {
        while (copies-- > 0)
            deck->cards[deck->size++] = (DefinitionId)definition;
    }
}

// Skips spaces of the kinds that editors and web pages leave, and a byte order mark.
static const char *skip_blanks(const char *at) {
    for (;;) {
        if (*at == ' ' || *at == '\t')
            at++;
        else if (strncmp(at, "\xC2\xA0", 2) == 0)
            at += 2;
        else if (strncmp(at, "\xEF\xBB\xBF", 3) == 0)
            at += 3;
        else
            return at;
    }
}

// Reads `3 ` or `3x `. A line without a count is one copy.
static const char *read_count(const char *line, long *copies) {
    char *end;
    long count = strtol(line, &end, 10);
    const char *after = end + (*end == 'x' || *end == 'X');
    const char *title = skip_blanks(after);
    bool counted = isdigit((unsigned char)*line) && title != after && *title;
    *copies = counted ? count : 1;
    return counted ? title : line;
}

static void read_line(Reader *reader, const char *line) {
    line = skip_blanks(line);
    if (!*line || *line == '#')
        return;
    long copies;
    Text problem = {0};
    int definition = pool_find(reader->pool, read_count(line, &copies), &problem);
    if (definition < 0)
        complain(reader, "%s", text_string(&problem));
    else
        add_card(reader, definition, copies);
    text_destroy(&problem);
}

bool iw_deck_read(IwDeck *deck, const IwPool *pool, const char *name, const char *list,
                  Text *errors) {
    *deck = (IwDeck){0};
    Reader reader = {deck, pool, name, errors, .identity = -1, .side = NOBODY};
    Text line = {0};
    while (*list && reader.problems < MAX_REPORTED) {
        size_t length = strcspn(list, "\r\n");
        text_truncate(&line, 0);
        text_add_bytes(&line, list, length);
        reader.line++;
        read_line(&reader, text_string(&line));
        list += length;
        list += *list == '\r';
        list += *list == '\n';
    }
    text_destroy(&line);
    reader.line = 0;
    if (!reader.problems && reader.identity < 0)
        complain(&reader, "the deck has no identity; put its title on the first line");
    if (!reader.problems && deck->size == 0)
        complain(&reader, "the deck has no cards");
    deck->identity = (DefinitionId)reader.identity;
    return reader.problems == 0;
}

int iw_deck_points_to_win(const IwDeck *corp, const IwPool *pool) {
    bool starter = pool->definitions[corp->identity].flags & DEFINITION_STARTER &&
                   corp->size < USUAL_DECK_SIZE;
    return starter ? STARTER_POINTS : USUAL_POINTS;
}
