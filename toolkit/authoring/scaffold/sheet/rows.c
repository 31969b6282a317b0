// Finding a spreadsheet's header, and reading the rows under it.
#include "interp/support/cells.h"
#include "interp/support/memory.h"
#include "toolkit/authoring/scaffold/sheet/sheet.h"

enum { MAX_ROWS_ABOVE = 20, MAX_COLUMNS = 200, MAX_CARDS = 2000, OTHER = -1 };

// What each column may be called, with its words run together. An earlier name beats a later one.
static const char *const HEADINGS[COLUMN_COUNT] = {
    [COLUMN_TITLE] = "title cardtitle cardname name card",
    [COLUMN_TYPE] = "type cardtype typecode typeline",
    [COLUMN_SUBTYPES] = "subtypes subtype keywords keyword traits",
    [COLUMN_FACTION] = "faction factioncode",
    [COLUMN_SIDE] = "side sidecode",
    [COLUMN_UNIQUE] = "unique uniqueness isunique",
    [COLUMN_TEXT] = ("text cardtext rulestext rules abilitytext ability abilities effect effects "
                     "description"),
    [COLUMN_FLAVOUR] = "flavour flavor flavourtext flavortext",
    [COLUMN_ARTIST] = "artist illustrator artcredit",
    [COLUMN_ART] = "art artfile image imagefile picture",
    [COLUMN_CODE] = "code cardcode",
    [STAT_COST] = "cost creditcost playcost installcost rezcost playrezcost rezplaycost rez",
    [STAT_STRENGTH] = "strength str",
    [STAT_TRASH_COST] = "trashcost trash",
    [STAT_MEMORY] = "memory mu memorycost mucost memoryunits",
    [STAT_ADVANCEMENT] =
        ("advancement advancementrequirement advancementcost advancements advreq advcost adv"),
    [STAT_POINTS] = "agendapoints points pts ap",
    [STAT_LINK] = "link baselink",
    [STAT_INFLUENCE] = "influence inf influencecost factioncost",
    [STAT_LIMIT] = "decklimit limit limitperdeck",
    [STAT_DECK_SIZE] = "decksize minimumdecksize mindecksize mindeck",
    [STAT_INFLUENCE_LIMIT] = "influencelimit maxinfluence inflimit",
};

typedef struct {
    const char *cells[MAX_COLUMNS];
    int count;
} Cells;

typedef struct {
    Cells names;
    int columns[COLUMN_COUNT]; // Where each is, or OTHER.
    int known;                 // How many of them it has.
    char separator;
    const char *end;
    int number;
} Header;

static const char *trimmed(const Text *cell, Arena *arena) {
    static const char NO_BREAK_SPACE[] = "\xC2\xA0";
    Text spaced = {0};
    for (const char *at = text_string(cell); *at; at++)
        text_add_char(&spaced, starts_with(at, NO_BREAK_SPACE) && at++ ? ' ' : *at);
    const char *start = text_string(&spaced) + strspn(text_string(&spaced), " \t\n");
    size_t length = strlen(start);
    while (length && strchr(" \t\n", start[length - 1]))
        length--;
    const char *kept = length ? arena_string(arena, start, length) : "";
    text_destroy(&spaced);
    return kept;
}

// Returns the start of the next row.
static const char *read_cells(const char *at, char separator, Arena *arena, Cells *cells) {
    Text cell = {0};
    cells->count = 0;
    for (bool first = true; first || *at == separator; first = false) {
        at = read_cell(at + !first, separator, '\n', &cell);
        if (cells->count < MAX_COLUMNS)
            cells->cells[cells->count++] = trimmed(&cell, arena);
    }
    text_destroy(&cell);
    return at + (starts_with(at, "\r\n") ? 2 : *at != '\0');
}

// ---- The header

// Its place among the names, or else beyond them. What follows a bracket is only a hint.
static size_t rank_of(const char *heading, const char *names) {
    TitleKey words = title_words(heading, strcspn(heading, "(["));
    Text joined = {0};
    for (const char *at = words.letters; *at; at++)
        text_add_bytes(&joined, at, *at != ' ');
    const char *name = names;
    for (size_t length; (length = strcspn(name, " ")); name += length + (name[length] == ' '))
        if (length == joined.length && strncmp(name, joined.bytes, length) == 0)
            break;
    text_destroy(&joined);
    return *name ? (size_t)(name - names) : SIZE_MAX;
}

static Header as_header(const char *at, char separator, Arena *arena) {
    Header header = {.separator = separator};
    header.end = read_cells(at, separator, arena, &header.names);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        size_t best = SIZE_MAX;
        header.columns[column] = OTHER;
        for (int i = 0; i < header.names.count; i++) {
            size_t rank = rank_of(header.names.cells[i], HEADINGS[column]);
            header.columns[column] = rank < best ? i : header.columns[column];
            best = rank < best ? rank : best;
        }
        header.known += best != SIZE_MAX;
    }
    return header;
}

// The row with the most headings that we know, by whichever separator gives the most.
static Header find_header(const char *text, Arena *arena) {
    Header best = {0};
    for (const char *separator = CELL_SEPARATORS; *separator; separator++) {
        const char *at = text;
        for (int number = 1; *at && number <= MAX_ROWS_ABOVE; number++) {
            Header header = as_header(at, *separator, arena);
            header.number = number;
            best = header.known > best.known ? header : best;
            at = header.end;
        }
    }
    return best;
}

// ---- The rows

// A card's own number is no stat.
static bool could_be_stat(const Header *header, int place, const char *cell) {
    const char *heading = place < header->names.count ? header->names.cells[place] : "";
    return strspn(cell, "0123456789") && !strpbrk(cell, " /-") && *words_of(heading).letters &&
           rank_of(heading,
                   "no nr num number id cardno cardnumber position version qty quantity copies") ==
               SIZE_MAX;
}

static Row row_of(const Header *header, const Cells *cells, Arena *arena) {
    Row row = {0};
    Text others = {0};
    for (int column = 0; column < COLUMN_COUNT; column++)
        row.cells[column] = "";
    for (int i = 0; i < cells->count; i++) {
        int column = 0;
        while (column < COLUMN_COUNT && header->columns[column] != i)
            column++;
        row.filled += *cells->cells[i] != '\0';
        if (column == COLUMN_COUNT && !row.stray && could_be_stat(header, i, cells->cells[i]))
            row.stray = header->names.cells[i];
        if (column < COLUMN_COUNT)
            row.cells[column] = cells->cells[i];
        else if (*cells->cells[i])
            text_format(&others, "%s: %s\n",
                        i < header->names.count && *header->names.cells[i] ? header->names.cells[i]
                                                                           : "Also",
                        cells->cells[i]);
    }
    row.others = arena_string(arena, text_string(&others), others.length);
    text_destroy(&others);
    return row;
}

static bool is_header_again(const Header *header, const Row *row) {
    return same_text(row->cells[COLUMN_TYPE], header->names.cells[header->columns[COLUMN_TYPE]]);
}

bool read_rows(const char *text, Arena *arena, Rows *rows, Text *error) {
    Header header = find_header(text, arena);
    if (!header.known || header.columns[COLUMN_TITLE] == OTHER ||
        header.columns[COLUMN_TYPE] == OTHER) {
        text_format(error,
                    "none of its first %d rows is a header with a `Title` and a `Type`; name the "
                    "columns, and save the sheet as CSV",
                    MAX_ROWS_ABOVE);
        return false;
    }
    for (int column = 0; column < COLUMN_COUNT; column++)
        rows->has_column[column] = header.columns[column] != OTHER;
    Cells cells;
    int number = header.number;
    for (const char *at = header.end; *at && rows->count <= MAX_CARDS;) {
        at = read_cells(at, header.separator, arena, &cells);
        Row row = row_of(&header, &cells, arena);
        row.number = ++number;
        if (row.filled && !is_header_again(&header, &row))
            ARENA_APPEND(arena, rows->items, rows->count, row);
    }
    if (rows->count > MAX_CARDS)
        text_format(error, "it has more than the limit of %d rows", MAX_CARDS);
    else if (!rows->count)
        text_add(error, "it has no rows under its header");
    return rows->count && rows->count <= MAX_CARDS;
}
