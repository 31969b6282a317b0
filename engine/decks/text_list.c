// Text decklists, typed or exported. A line that names no card is an error, unless its neighbours
// show it to be the deck's name, a heading, or an identity's nickname.
#include "engine/decks/line.h"
#include "engine/decks/sheet.h"
#include "interp/support/memory.h"

enum {
    MAX_LINES = 500,       // With something on them: four for each card of the largest deck.
    MAX_LINE_BYTES = 2000, // Several times a linked title with its pack and pips.
    MOST_COPIES = 6,       // That any printed card allows. A name can start with a larger number.
};

typedef struct {
    Reader *reader;
    Line *lines;
    int count;
    int rows_above; // The lines before a spreadsheet's header.
    bool aside;     // These lines are under a heading such as `Sideboard`.
    const Line *total;
    bool exported; // The total is in NetrunnerDB's words, so the rest has its layout.
} List;

static bool is_short(Reader *reader, const Text *raw) {
    if (raw->length > MAX_LINE_BYTES)
        reader_complain(reader, "this line is longer than the limit of %d bytes", MAX_LINE_BYTES);
    return raw->length <= MAX_LINE_BYTES;
}

static bool add_line(List *list, Line line) {
    Reader *reader = list->reader;
    line.number = reader->line;
    if (line.kind == LINE_BLANK)
        line_destroy(&line);
    else
        APPEND(list->lines, list->count, line);
    if (list->count > MAX_LINES)
        reader_complain(reader, "the list is longer than the limit of %d lines", MAX_LINES);
    return list->count <= MAX_LINES;
}

// Each of these two returns the end of what it has read, or NULL to stop.
static const char *add_typed_line(List *list, const char *start) {
    Text raw = {0};
    text_add_bytes(&raw, start, strcspn(start, "\r\n"));
    const char *end = start + raw.length;
    bool added = is_short(list->reader, &raw) &&
                 add_line(list, line_parse(&list->reader->titles, raw.bytes));
    text_destroy(&raw);
    return added ? end : NULL;
}

static const char *add_row(List *list, const Sheet *sheet, const char *start) {
    Reader *reader = list->reader;
    if (sheet->ambiguous) {
        reader_complain(reader, "two columns have the same name; keep the deck's titles in one "
                                "column and its counts in another");
        return NULL;
    }
    Text title = {0};
    Text count = {0};
    const char *end = sheet_read_row(sheet, start, &title, &count);
    bool added = start == sheet->header ||
                 (is_short(reader, &title) && is_short(reader, &count) &&
                  add_line(list, line_parse_cells(&reader->titles, text_string(&title),
                                                  text_string(&count))));
    if (sheet->count == NO_COLUMN) {
        text_truncate(&count, 0);
        sheet_describe_counts(&count);
        reader_complain(reader, "no column says how many copies there are; call one %s",
                        count.bytes);
    }
    text_destroy(&title);
    text_destroy(&count);
    return added && sheet->count != NO_COLUMN ? end : NULL;
}

static bool split(List *list, const char *text) {
    Sheet sheet = sheet_find(text);
    while (*text) {
        bool in_sheet = sheet.header && text >= sheet.header;
        list->reader->line++;
        if (text == sheet.header)
            list->rows_above = list->count;
        if (!(text = in_sheet ? add_row(list, &sheet, text) : add_typed_line(list, text)))
            return false;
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

typedef enum { NO_SECTION, MAIN_SECTION, ASIDE_SECTION, OUTSIDE_SECTION } Section;

// Cards that are only being thought about, or that start outside the game, come under a heading of
// their own, to the end of the list or one that goes back to the deck.
static Section section_headed_by(const Line *line) {
    static const char *const HEADINGS[] = {
        [MAIN_SECTION] = "main mainboard main_deck maindeck deck",
        [ASIDE_SECTION] = "sideboard side_board side_deck maybeboard maybe considering cuts",
        [OUTSIDE_SECTION] = "outside outside_the_game outside_of_the_game extra_cards"};
    if (line->card != NOT_FOUND || line->count == COUNT_PLAIN)
        return NO_SECTION;
    TitleKey name = title_as_name(text_string(&line->title), line->title.length);
    for (Section section = MAIN_SECTION; section <= OUTSIDE_SECTION; section++)
        if (list_has_word(HEADINGS[section], name.letters, strlen(name.letters), strncmp))
            return section;
    return NO_SECTION;
}

// The deck's own, and not one that it brings.
static const Line *find_identity(const List *list, int from) {
    Section section = MAIN_SECTION;
    for (int i = from; i < list->count; i++) {
        const Line *line = &list->lines[i];
        Section headed = section_headed_by(line);
        section = headed ? headed : section;
        if (section == MAIN_SECTION && is_identity(list, line))
            return line;
    }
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
    if (find_identity(list, first))
        return;
    for (int i = first; i < list->count; i++) {
        Line *line = &list->lines[i];
        if (!is_unknown(line) || line->is_label || (i > first && line->count != COUNT_ABSENT))
            continue;
        line->card = titles_find_nickname(&reader->titles, line->title.bytes);
        reader->line = line->number;
        if (line->card == NOT_FOUND)
            continue;
        reader_note(reader, "the identity is taken to be %s", pool_title(reader->pool, line->card));
        return;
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
    bool no_count = line->count == COUNT_ABSENT || line->copies > IW_MAX_DECK;
    return (identity == line + 1 && no_count) || !resembles_title(list, line);
}

// `Economy (9)` could also be nine copies, in a list that writes its counts so.
static bool is_own_heading(const List *list, const Line *line) {
    const Line *next = line + 1;
    return line->is_label && next < list->lines + list->count && next->kind == LINE_CARD &&
           !next->is_label &&
           (line->count == COUNT_ABSENT || list->exported || !resembles_title(list, line));
}

// Returns whether the line starts another part of the list.
static bool turns_aside_or_back(List *list, const Line *line) {
    Section section = section_headed_by(line);
    if (!section || (section == MAIN_SECTION && !list->aside && !list->reader->outside))
        return false;
    if (section == ASIDE_SECTION)
        reader_note_of(list->reader, line->text.bytes, "and the cards under it are left out");
    list->aside = section == ASIDE_SECTION;
    list->reader->outside = section == OUTSIDE_SECTION;
    list->reader->lists_outside |= list->reader->outside;
    return true;
}

static void read_line(List *list, const Line *line) {
    Reader *reader = list->reader;
    reader->line = line->number;
    if (turns_aside_or_back(list, line) || list->aside)
        return;
    if (line->kind == LINE_UNCOUNTED)
        reader_complain_of(reader, line->text.bytes, "needs a whole number of copies in its row");
    else if (line->kind == LINE_WARNING ||
             (is_unknown(line) && line < list->lines + list->rows_above))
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
    if (list->total && list->total->count != COUNT_ABSENT && !reader->error_count &&
        list->total->copies != reader->deck->size) {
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
