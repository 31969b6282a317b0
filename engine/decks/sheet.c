#include "engine/decks/sheet.h"

#include "interp/support/cells.h"
#include "interp/support/memory.h"
#include "interp/support/spelling.h"

enum { MAX_ROWS_ABOVE = 10 }; // Of a header: a name, a date and the like.

// Of two columns, the one whose name comes first here is taken.
static const char *const TITLES[] = {"title", "card name", "card title", "card", "name", "cards"};
static const char *const COUNTS[] = {"count", "quantity", "qty", "copies", "amount", "#"};

const char *sheet_read_row(const Sheet *sheet, const char *row, Text *title, Text *count) {
    Text other = {0};
    for (int column = 0; column == 0 || *row == sheet->separator; column++)
        row = read_cell(row + (column > 0), sheet->separator, ' ',
                        column == sheet->title   ? title
                        : column == sheet->count ? count
                                                 : &other);
    text_destroy(&other);
    return row;
}

// ---- The header

typedef struct {
    const char *const *names;
    int rank; // Only names before this one are still looked for.
    int column;
    bool repeated;
} Wanted;

static void consider(Wanted *wanted, const Text *cell, int column) {
    TitleKey words = words_of(text_string(cell));
    const char *name = !*words.letters && strchr(text_string(cell), '#') ? "#" : words.letters;
    if (wanted->column != NO_COLUMN && same_text(name, wanted->names[wanted->rank]))
        wanted->repeated = true;
    for (int i = 0; i < wanted->rank; i++)
        if (same_text(name, wanted->names[i]))
            *wanted = (Wanted){wanted->names, i, column};
}

// With no counts it takes three columns to be sure, as `Name, My deck` is a line of a typed list.
static Sheet as_header(const char *row, char separator) {
    Wanted title = {TITLES, COUNT_OF(TITLES), NO_COLUMN};
    Wanted count = {COUNTS, COUNT_OF(COUNTS), NO_COLUMN};
    Text cell = {0};
    int named = 0;
    const char *at = row;
    for (int column = 0; column == 0 || *at == separator; column++) {
        at = read_cell(at + (column > 0), separator, ' ', &cell);
        consider(&title, &cell, column);
        consider(&count, &cell, column);
        named += cell.length > 0;
    }
    text_destroy(&cell);
    bool found = title.column != NO_COLUMN && (count.column != NO_COLUMN || named >= 3);
    return (Sheet){found ? row : NULL, separator, title.column, count.column,
                   title.repeated || count.repeated};
}

Sheet sheet_find(const char *text) {
    for (int row = 0; *text && row < MAX_ROWS_ABOVE; row++) {
        for (const char *separator = CELL_SEPARATORS; *separator; separator++) {
            Sheet sheet = as_header(text, *separator);
            if (sheet.header)
                return sheet;
        }
        text += strcspn(text, "\r\n");
        text += strspn(text, "\r\n");
    }
    return (Sheet){0};
}

void sheet_describe_counts(Text *out) {
    for (int i = 0; i < COUNT_OF(COUNTS); i++)
        text_format(out, "%s`%s`",
                    i == 0                     ? ""
                    : i + 1 < COUNT_OF(COUNTS) ? ", "
                                               : " or ",
                    COUNTS[i]);
}
