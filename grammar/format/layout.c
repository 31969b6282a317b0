// Where the lines break and how far they are indented. A statement is runs of pieces with blocks
// between them, and no block is ever inside brackets.
#include "grammar/format/pieces.h"

#include "interp/support/memory.h"

enum { LINE_WIDTH = 100, INDENT = 2 };

// The places where a line can go on, best first. Each bracket around one makes it worse.
enum { AFTER_EQUALS, AFTER_COMMA, BEFORE_WHERE, AFTER_OR, AFTER_AND, BREAK_KINDS, NO_BREAK = -1 };

typedef struct {
    const Piece *at, *end;
    Text *out;
    int column;
    bool line_is_empty;
} Page;

static void start_line(Page *page, int indent, bool after_blank) {
    if (page->out->length)
        text_add(page->out, after_blank ? "\n\n" : "\n");
    text_format(page->out, "%*s", indent, "");
    page->column = indent;
    page->line_is_empty = true;
}

static void put(Page *page) {
    const Piece *piece = page->at++;
    const char *gap = page->line_is_empty       ? ""
                      : piece->starts_statement ? "; "
                      : piece->spaced           ? " "
                                                : "";
    text_add(page->out, gap);
    text_add(page->out, piece->text);
    page->column += (int)strlen(gap) + piece->width;
    page->line_is_empty = false;
}

static int bracket_change(const Piece *piece) {
    return piece_is(piece, "(") + piece_is(piece, "[") - piece_is(piece, ")") -
           piece_is(piece, "]");
}

// Just past the statement's last token. Comments after that belong to the block.
static const Piece *end_of_statement(const Piece *first, const Piece *end) {
    const Piece *last = first;
    int braces = piece_is(first, "{");
    for (const Piece *piece = first + 1; piece < end; piece++) {
        if (braces == 0 && (piece->starts_statement || piece_is(piece, "}")))
            break;
        braces += piece_is(piece, "{") - piece_is(piece, "}");
        last = is_comment(piece) ? last : piece;
    }
    return last + 1;
}

// A statement keeps to one line if it fits, and the author has opened none of its blocks.
static bool takes_one_line(const Piece *first, const Piece *end, int indent) {
    int width = indent + first->width;
    for (const Piece *piece = first + 1; piece < end; piece++) {
        width += piece->starts_statement + piece->spaced + piece->width;
        if (is_comment(piece) || piece->on_new_line || width > LINE_WIDTH)
            return false;
    }
    return true;
}

// ---- Runs

typedef struct {
    int column; // Where what is in it starts.
    bool round;
} Bracket;

typedef struct {
    const Piece *first, *end; // A `{` that follows it is its last piece.
    int indent;               // Of its statement.
    bool fields;
    Bracket *brackets; // Those that are open.
    int depth;
} Run;

static int rank_after(const Run *run, const Piece *piece, int depth) {
    int kind = piece_is(piece, ",")                                     ? AFTER_COMMA
               : depth && piece_is(piece + 1, "where")                  ? BEFORE_WHERE
               : piece_is(piece, "or")                                  ? AFTER_OR
               : piece_is(piece, "and")                                 ? AFTER_AND
               : piece_is(piece, "=") && piece_is(run->first, "define") ? AFTER_EQUALS
                                                                        : NO_BREAK;
    return kind == NO_BREAK ? NO_BREAK : depth * BREAK_KINDS + kind;
}

// Whether the run fits from `next`, put at `column`, to a place to break that is `rank` or better.
static bool fits_until(const Run *run, const Piece *next, int column, int rank) {
    int depth = run->depth;
    for (const Piece *piece = next; piece < run->end && !is_comment(piece); piece++) {
        column += (piece > next && piece->spaced) + piece->width;
        depth += bracket_change(piece);
        int here = rank_after(run, piece, depth);
        if (column > LINE_WIDTH || (here != NO_BREAK && here <= rank))
            break;
    }
    return column <= LINE_WIDTH;
}

static bool leads_to_else(const Run *run, const Piece *piece) {
    while (piece + 1 < run->end && is_comment(piece))
        piece++;
    return piece_is(piece, "else");
}

// Fields and joined effects are peers, and line up. A heading stands clear of its block.
static int indent_for(const Run *run, const Piece *next) {
    if (run->depth > 0)
        return run->brackets[run->depth - 1].column;
    bool effects = run->first->token.kind == TOKEN_NAME || piece_is(run->first, "let");
    if (run->fields || leads_to_else(run, next) || (effects && piece_is(next - 1, "and")))
        return run->indent;
    return run->indent + (piece_is(run->end - 1, "{") ? 2 * INDENT : INDENT);
}

static bool breaks_before(const Page *page, const Run *run) {
    const Piece *next = page->at;
    if (is_comment(next - 1) || is_comment(next))
        return next->line_ends > 0;
    int rank = rank_after(run, next - 1, run->depth);
    if (rank == NO_BREAK || fits_until(run, next, page->column + 1, rank))
        return false;
    // Arguments are not parted for the sake of a long text that would still not fit.
    bool among_arguments = run->depth > 0 && run->brackets[run->depth - 1].round;
    return !among_arguments || fits_until(run, next, indent_for(run, next), INT32_MAX);
}

static void follow_brackets(Run *run, const Piece *piece, int column) {
    if (bracket_change(piece) > 0)
        APPEND(run->brackets, run->depth, (Bracket){column, piece_is(piece, "(")});
    else if (run->depth > 0)
        run->depth += bracket_change(piece);
}

static void put_run(Page *page, const Piece *end, int indent) {
    Run run = {page->at, page->at, indent};
    for (int depth = 0; run.end < end && (run.end == run.first || !piece_is(run.end - 1, "{"));
         run.end++) {
        depth += bracket_change(run.end);
        run.fields |= depth == 0 && piece_is(run.end, ":");
    }
    while (page->at < run.end) {
        if (page->at > run.first && breaks_before(page, &run))
            start_line(page, indent_for(&run, page->at), false);
        put(page);
        follow_brackets(&run, page->at - 1, page->column);
    }
    memory_free(run.brackets);
}

// ---- Statements

static void put_statements(Page *page, int indent);

static void put_statement(Page *page, int indent) {
    const Piece *end = end_of_statement(page->at, page->end);
    bool one_line = takes_one_line(page->at, end, indent);
    while (one_line && page->at < end)
        put(page);
    while (page->at < end) {
        put_run(page, end, indent);
        if (!piece_is(page->at - 1, "{"))
            continue;
        put_statements(page, indent + INDENT);
        start_line(page, indent, false);
    }
}

// Whether the statement here, after any comments on it, has a block over several lines.
static bool is_tall(const Piece *first, const Piece *end) {
    while (first < end && is_comment(first))
        first++;
    if (first == end)
        return false;
    end = end_of_statement(first, end);
    return piece_is(end - 1, "}") && !takes_one_line(first, end, 0);
}

// Goes as far as the `}` of their block. At the top level, blank lines set off what is tall.
static void put_statements(Page *page, int indent) {
    bool first = true;
    const Piece *previous = NULL; // The statement on the line above.
    while (page->at < page->end && !piece_is(page->at, "}")) {
        const Piece *piece = page->at;
        if (is_comment(piece) && piece->line_ends == 0 && page->out->length) {
            put(page);
            continue;
        }
        bool set_off =
            indent == 0 && previous && (is_tall(previous, page->end) || is_tall(piece, page->end));
        start_line(page, indent, !first && (piece->line_ends > 1 || set_off));
        if (is_comment(piece))
            put(page);
        else
            put_statement(page, indent);
        previous = is_comment(piece) ? NULL : piece;
        first = false;
    }
}

void pieces_lay_out(Pieces pieces, Text *out) {
    put_statements(&(Page){pieces.items, pieces.items + pieces.count, out}, 0);
    text_add(out, out->length ? "\n" : "");
}
