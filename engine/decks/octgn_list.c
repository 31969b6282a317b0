// OCTGN's XML: a <deck> of sections, each with <card qty="3" id="...CODE">Title</card>.
#include "engine/decks/reader.h"

#include "interp/support/memory.h"

#include <expat.h>
#include <stdlib.h>

enum { CODE_DIGITS = 5 }; // They end a card's id.

typedef struct {
    Reader *reader;
    XML_Parser parser;
    bool in_deck;
    Text title, code, quantity; // Of the element that began last.
} Octgn;

static void give_up(Octgn *octgn, const char *why) {
    reader_complain(octgn->reader, "%s", why);
    XML_StopParser(octgn->parser, XML_FALSE);
}

// OCTGN writes none, and refusing them leaves no entities to expand.
static void begin_doctype(void *context, const char *name, const char *system, const char *public,
                          int has_subset) {
    (void)name, (void)system, (void)public, (void)has_subset;
    give_up(context, "this is a web page or other document, and not an OCTGN deck");
}

static void begin_element(void *context, const char *name, const char **attributes) {
    Octgn *octgn = context;
    octgn->reader->line = (int)XML_GetCurrentLineNumber(octgn->parser);
    octgn->in_deck |= same_text(name, "deck");
    if (!octgn->in_deck)
        give_up(octgn, "this is not an OCTGN deck, which starts with <deck>");
    text_truncate(&octgn->title, 0);
    text_truncate(&octgn->code, 0);
    text_truncate(&octgn->quantity, 0);
    for (; *attributes; attributes += 2) {
        const char *value = attributes[1];
        if (same_text(*attributes, "qty"))
            text_add(&octgn->quantity, value);
        if (same_text(*attributes, "id") && strlen(value) >= CODE_DIGITS)
            text_add(&octgn->code, value + strlen(value) - CODE_DIGITS);
    }
}

static void add_characters(void *context, const char *characters, int length) {
    Octgn *octgn = context;
    text_add_bytes(&octgn->title, characters, (size_t)length);
}

static void end_element(void *context, const char *name) {
    Octgn *octgn = context;
    Reader *reader = octgn->reader;
    if (!octgn->in_deck || !same_text(name, "card") || reader_gave_up(reader))
        return;
    const char *title = text_string(&octgn->title);
    char *end;
    long copies = strtol(text_string(&octgn->quantity), &end, 10);
    if (copies < 1 || *end)
        reader_complain_of(reader, title, "needs a `qty` of 1 or more");
    else
        reader_add(reader, reader_identify(reader, title, text_string(&octgn->code)), copies);
}

void read_octgn_list(Reader *reader, const char *text) {
    static const XML_Memory_Handling_Suite MEMORY = {memory_take, memory_retake, memory_free};
    // The text is UTF-8 by now, whatever its declaration says that it was.
    Octgn octgn = {reader, XML_ParserCreate_MM("UTF-8", &MEMORY, NULL)};
    XML_SetUserData(octgn.parser, &octgn);
    XML_SetStartDoctypeDeclHandler(octgn.parser, begin_doctype);
    XML_SetElementHandler(octgn.parser, begin_element, end_element);
    XML_SetCharacterDataHandler(octgn.parser, add_characters);
    XML_Parse(octgn.parser, text, (int)strlen(text), XML_TRUE);
    enum XML_Error error = XML_GetErrorCode(octgn.parser);
    reader->line = (int)XML_GetCurrentLineNumber(octgn.parser);
    if (error != XML_ERROR_NONE && error != XML_ERROR_ABORTED)
        reader_complain(reader, "the XML is cut short, damaged or not UTF-8: %s",
                        XML_ErrorString(error));
    XML_ParserFree(octgn.parser);
    text_destroy(&octgn.title);
    text_destroy(&octgn.code);
    text_destroy(&octgn.quantity);
}
