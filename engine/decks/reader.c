// Building a deck from the entries of a list, and saying what is wrong with them.
#include "engine/decks/reader.h"

enum { MAX_ERRORS = 20 };

PRINTF_LIKE(3, 0)
static void say(const Reader *reader, Text *out, const char *format, va_list values) {
    text_add_printable(out, reader->list->name, SIZE_MAX);
    if (reader->line)
        text_format(out, ":%d", reader->line);
    text_add(out, ": ");
    text_format_list(out, format, values);
    text_add(out, "\n");
}

void reader_complain(Reader *reader, const char *format, ...) {
    reader->error_count++;
    va_list values;
    va_start(values, format);
    say(reader, &reader->list->errors, format, values);
    va_end(values);
}

void reader_note(Reader *reader, const char *format, ...) {
    va_list values;
    va_start(values, format);
    say(reader, &reader->list->notes, format, values);
    va_end(values);
}

static void remark_on(Reader *reader, void (*speak)(Reader *, const char *, ...), const char *typed,
                      const char *remark) {
    Text quoted = {0};
    title_quote(typed, &quoted);
    speak(reader, "%s %s", quoted.bytes, remark);
    text_destroy(&quoted);
}

void reader_complain_of(Reader *reader, const char *typed, const char *remark) {
    remark_on(reader, reader_complain, typed, remark);
}

void reader_note_of(Reader *reader, const char *typed, const char *remark) {
    remark_on(reader, reader_note, typed, remark);
}

bool reader_gave_up(const Reader *reader) {
    return reader->error_count >= MAX_ERRORS;
}

int reader_identify(Reader *reader, const char *title, const char *code) {
    int titled = titles_find(&reader->titles, title);
    int coded = titles_find(&reader->titles, code);
    Text remark = {0};
    if (titled == NOT_FOUND && coded == NOT_FOUND) {
        titles_explain(&reader->titles, *title ? title : code, &remark);
        reader_complain(reader, "%s", remark.bytes);
        reader->list->has_unknown_card = true;
    } else if (coded != NOT_FOUND && coded != titled && *title) {
        // An export in another language has the right codes.
        text_format(&remark,
                    titled == NOT_FOUND ? "is read as %s, by its code" : "has the code of %s",
                    pool_title(reader->pool, coded));
        (titled == NOT_FOUND ? reader_note_of : reader_complain_of)(reader, title, remark.bytes);
    }
    text_destroy(&remark);
    return titled == NOT_FOUND ? coded : titled;
}

static void add_identity(Reader *reader, int card, long copies) {
    if (copies > 1 || (reader->identity != NOT_FOUND && reader->identity != card))
        reader_complain(reader, "a deck has one identity, and %s is a second (CR 1.4.4)",
                        pool_title(reader->pool, card));
    if (reader->identity == NOT_FOUND)
        reader->identity = card;
}

void reader_add(Reader *reader, int card, long copies) {
    if (card == NOT_FOUND || copies == 0)
        return;
    const Definition *printed = &reader->pool->definitions[card];
    IwDeck *deck = reader->deck;
    if (reader->side == NOBODY)
        reader->side = printed->side;
    if (printed->side != reader->side) {
        reader_complain(reader, "%s is a card for %s, in a deck for %s (CR 1.4.4)",
                        pool_title(reader->pool, card), SIDE_NAMES[printed->side],
                        SIDE_NAMES[reader->side]);
    } else if (printed->type == IDENTITY && !reader->outside) {
        add_identity(reader, card, copies);
    } else if (copies > IW_MAX_DECK - deck->size - deck->outside) {
        reader_complain(reader, "a deck can hold at most %d cards%s", IW_MAX_DECK,
                        reader->lists_outside ? ", with those outside the game" : "");
    } else {
        while (copies-- > 0)
            iw_deck_add(deck, (DefinitionId)card, reader->outside);
    }
}
