// Reads a decklist, telling its form from how it starts.
#include "engine/decks/reader.h"

#include "interp/support/encoding.h"

static const char *skip_space(const char *text) {
    return text + strspn(text, " \t\r\n");
}

// A text list can start with its name, and a name with any bracket; so one character does not tell.
static bool is_json(const char *start) {
    if (*start == '[')
        start = skip_space(start + 1);
    return *start == '{' && strchr("\"}", *skip_space(start + 1));
}

static bool is_xml(const char *start) {
    return starts_with(start, "<?xml") || starts_with(start, "<deck") || starts_with(start, "<!") ||
           starts_with(start, "<html");
}

static void read_any_form(Reader *reader, const char *saved) {
    Text decoded = {0};
    text_add(&decoded, saved);
    bool is_text = text_decode(&decoded);
    const char *text = decoded.bytes;
    if (!is_text)
        reader_complain(reader, "this is not text; save it as UTF-8");
    else if (is_json(skip_space(text)))
        read_json_list(reader, text);
    else if (is_xml(skip_space(text)))
        read_octgn_list(reader, text);
    else
        read_text_list(reader, text);
    text_destroy(&decoded);
}

static void replace_identity(Reader *reader, int identity) {
    const char *title = pool_title(reader->pool, identity);
    Side side = reader->pool->definitions[identity].side;
    if (side == opponent(reader->side) && reader->side != NOBODY)
        reader_complain(reader, "this is a deck for %s, and %s is an identity for %s",
                        SIDE_NAMES[reader->side], title, SIDE_NAMES[side]);
    else if (reader->identity != NOT_FOUND && reader->identity != identity)
        reader_note(reader, "%s replaces the list's own identity, %s", title,
                    pool_title(reader->pool, reader->identity));
    reader->identity = identity;
}

static void bring_all(Reader *reader) {
    int wanted = iw_deck_bring(reader->deck, reader->pool, reader->list->format);
    if (wanted > reader->deck->outside)
        reader_complain(
            reader,
            "this deck could bring %d cards from outside the game, and has room for %d; "
            "list those that you want under the heading `Outside the game`",
            wanted, reader->deck->outside);
}

bool iw_deck_import(IwDeck *deck, const IwPool *pool, IwDecklist *list) {
    *deck = (IwDeck){0};
    Reader reader = {deck, pool, list, titles_create(pool), .identity = NOT_FOUND, .side = NOBODY};
    read_any_form(&reader, list->text);
    reader.line = 0;
    if (list->identity)
        replace_identity(&reader, *list->identity);
    if (reader_gave_up(&reader)) {
        reader_complain(&reader, "there are too many errors to read further");
    } else if (deck->size && reader.identity == NOT_FOUND) {
        reader_complain(&reader, "the list names no identity");
        list->lacks_identity = true;
    } else if (!deck->size && !reader.error_count) {
        reader_complain(&reader, "the deck has no cards");
    }
    deck->identity = (DefinitionId)reader.identity;
    if (!reader.error_count && !reader.lists_outside)
        bring_all(&reader);
    titles_destroy(&reader.titles);
    return reader.error_count == 0;
}

bool iw_deck_read(IwDeck *deck, const IwPool *pool, const char *name, const char *list,
                  Text *errors) {
    IwDecklist decklist = {name, list, .errors = *errors};
    bool read = iw_deck_import(deck, pool, &decklist);
    *errors = decklist.errors;
    text_destroy(&decklist.notes);
    return read;
}
