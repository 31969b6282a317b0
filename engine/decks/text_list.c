// Text decklists, typed or exported. A line that names no card is an error, unless its neighbours
// show it to be the deck's name, a heading, or an identity's nickname.
#include "engine/decks/line.h"
#include "interp/memory.h"

enum {
    MAX_LINES = 500,       // With something on them: four for each card of the largest deck.
    MAX_LINE_BYTES = 2000, // Several times a linked title with its pack and pips.
    MOST_COPIES = 6,       // That any printed card allows. A name can start with a larger number.
};

typedef struct {
    Reader *reader;
    Line *lines;
    int count;
    const Line *total;
    bool exported; // The total is in NetrunnerDB's words, so the rest has its layout.
} List;

static bool add_line(List *list, const char *start, size_t length) {
    Reader *reader = list->reader;
    if (length > MAX_LINE_BYTES) {
        reader_complain(reader, "this line is longer than the limit of %d bytes", MAX_LINE_BYTES);
        return false;
    }
    Text raw = {0};
    text_add_bytes(&raw, start, length);
    Line line = line_parse(&reader->titles, raw.bytes);
    text_destroy(&raw);
    line.number = reader->line;
    if (line.kind == LINE_BLANK)
        line_destroy(&line);
    else
        APPEND(list->lines, list->count, line);
    if (list->count > MAX_LINES)
        reader_complain(reader, "the list is longer than the limit of %d lines", MAX_LINES);
    return list->count <= MAX_LINES;
}

static bool split(List *list, const char *text) {
    while (*text) {
        size_t length = strcspn(text, "\r\n");
        list->reader->line++;
        if (!add_line(list, text, length))
            return false;
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    for (int i = 0; i < list->count; i++)
        if (list->lines[i].kind == LINE_TOTAL)
            list->total = &list->lines[i];
    list->exported = list->total && strstr(list->total->text.bytes, "(min ");
    return true;
}

static bool is_unknown(const Line *line) {
    return line->kind == LINE_CARD && line->card == NOT_FOUND && !line->code.length;
}

static bool is_identity(const List *list, const Line *line) {
    return line->kind == LINE_CARD && line->card != NOT_FOUND &&
           list->reader->pool->definitions[line->card].type == IDENTITY;
}

static const Line *find_identity(const List *list, int from) {
    for (int i = from; i < list->count; i++)
        if (is_identity(list, &list->lines[i]))
            return &list->lines[i];
    return NULL;
}

// An export has its name above its identity, and the name can be anything, even a card's title.
static bool starts_with_exported_name(const List *list) {
    return list->exported && list->count > 1 && list->lines[1].kind == LINE_CARD &&
           list->lines[1].count == COUNT_ABSENT &&
           (is_identity(list, &list->lines[1]) || !is_identity(list, &list->lines[0]));
}

static void resolve_nickname(List *list, int first) {
    Reader *reader = list->reader;
    for (int i = first; i < list->count && !find_identity(list, first); i++) {
        Line *line = &list->lines[i];
        if (!is_unknown(line) || line->is_label || (i > first && line->count != COUNT_ABSENT))
            continue;
        line->card = titles_find_nickname(&reader->titles, line->title.bytes);
        reader->line = line->number;
        if (line->card != NOT_FOUND)
            reader_note(reader, "the identity is taken to be %s",
                        pool_title(reader->pool, line->card));
    }
}

static bool resembles_title(const List *list, const Line *line) {
    return titles_nearest(&list->reader->titles, line->title.bytes);
}

static bool is_typed_name(const List *list, const Line *line) {
    const Line *identity = find_identity(list, 0);
    bool counted = line->count == COUNT_PLAIN && line->copies <= MOST_COPIES;
    if (line != list->lines || counted || (!identity && !list->reader->list->identity))
        return false;
    return (identity == line + 1 && line->count == COUNT_ABSENT) || !resembles_title(list, line);
}

// `Economy (9)` could also be nine copies, in a list that writes its counts so.
static bool is_own_heading(const List *list, const Line *line) {
    const Line *next = line + 1;
    return line->is_label && next < list->lines + list->count && next->kind == LINE_CARD &&
           !next->is_label &&
           (line->count == COUNT_ABSENT || list->exported || !resembles_title(list, line));
}

static void read_line(const List *list, const Line *line) {
    Reader *reader = list->reader;
    reader->line = line->number;
    if (line->kind == LINE_WARNING)
        reader_note_of(reader, line->text.bytes, "is passed over");
    else if (is_unknown(line) && is_typed_name(list, line))
        reader_note_of(reader, line->text.bytes, "is taken as the deck's name");
    else if (is_unknown(line) && is_own_heading(list, line))
        reader_note_of(reader, line->text.bytes, "is taken as a heading");
    else if (line->kind == LINE_CARD && (line->card == NOT_FOUND || line->code.length))
        reader_add(reader, reader_identify(reader, line->title.bytes, text_string(&line->code)),
                   line->copies);
    else if (line->kind == LINE_CARD)
        reader_add(reader, line->card, line->copies);
}

static void read_lines(List *list) {
    Reader *reader = list->reader;
    int first = starts_with_exported_name(list) ? 1 : 0;
    resolve_nickname(list, first);
    const Line *identity = find_identity(list, first);
    if (identity)
        reader->side = reader->pool->definitions[identity->card].side;
    for (int i = first; i < list->count && !reader_gave_up(reader); i++)
        read_line(list, &list->lines[i]);
    if (list->total && !reader->error_count && list->total->copies != reader->deck->size) {
        reader->line = list->total->number;
        reader_note(reader, "this says %ld cards, but the list has %d", list->total->copies,
                    reader->deck->size);
    }
}

void read_text_list(Reader *reader, const char *text) {
    List list = {reader};
    if (split(&list, text))
        read_lines(&list);
    for (int i = 0; i < list.count; i++)
        line_destroy(&list.lines[i]);
    memory_free(list.lines);
}
