// Braces and brackets that have no partner. A parser finds out only much later, so the one to blame
// is judged by how the lines are indented.
#include "grammar/syntax/mistakes.h"

enum { MAX_NESTING = 100 }; // Deeper than this, the outermost is blamed.

typedef struct {
    const Token *brace;
    int indent; // Of its line.
} Opening;

static int step_of(const Token *token) {
    return token_is(token, "{") - token_is(token, "}");
}

static const Token *next_line(const Token *token, const Token *end) {
    while (token < end && token->kind != TOKEN_NEWLINE)
        token++;
    while (token < end && token->kind == TOKEN_NEWLINE)
        token++;
    return token;
}

bool starts_item(const Token *token) {
    Clause line = {token};
    return clause_matches(line, "test TEXT") || clause_matches(line, "define WORD") ||
           clause_matches(line, "subtype|counter|faction WORD TEXT|EOL") ||
           clause_matches(line, "WORD TEXT {") || clause_matches(line, "unique|starter WORD");
}

static const Token *next_item(const Token *first, const Token *end) {
    int indent = span_column(first->span);
    const Token *line = next_line(first, end);
    while (line < end && (span_column(line->span) > indent || !starts_item(line)))
        line = next_line(line, end);
    return line;
}

// The first `{` that is still open when the text comes back to the margin of its line.
static const Token *blame_opening(const Token *first, const Token *end) {
    Opening open[MAX_NESTING] = {{first}};
    int depth = 0;
    for (const Token *line = first, *after; line < end; line = after) {
        int indent = span_column(line->span);
        bool closes = token_is(line, "}");
        if (depth > 1 && indent + closes <= open[depth - 1].indent &&
            open[depth - 1].indent > open[0].indent)
            return open[depth - 1].brace;
        after = next_line(line, end);
        for (const Token *token = line; token < after; token++) {
            if (step_of(token) > 0 && depth == MAX_NESTING)
                return open[0].brace;
            if (step_of(token) > 0)
                open[depth] = (Opening){token, indent};
            depth += step_of(token);
        }
    }
    return open[depth > 0 ? depth - 1 : 0].brace;
}

// `last` is the first `}` with nothing left to close.
static void report_closing(const Token *first, const Token *last, Diagnostics *diagnostics) {
    const Token *blamed = last;
    for (const Token *line = first, *after; blamed == last && line < last; line = after) {
        after = next_line(line, last);
        const Token *line_end = line;
        int steps = 0;
        for (; line_end < after && line_end->kind != TOKEN_NEWLINE; line_end++)
            steps += step_of(line_end);
        if (after == last)
            break;
        int shift = span_column(after->span) - span_column(line->span);
        if (steps == 0 && shift > 0 && line_end->ends_statement) {
            diagnose(diagnostics, line_end->span, "unbalanced", "a `{` seems to be missing here",
                     "the lines under this one are indented, and a `}` follows them");
            return;
        }
        if (steps + token_is(line, "}") < 0 && shift >= 0 && token_is(line_end - 1, "}"))
            blamed = line_end - 1;
    }
    diagnose(diagnostics, blamed->span, "unbalanced", "this `}` is one too many",
             "remove it, or add the `{` that it should close");
}

static bool report_braces(const Token *first, const Token *end, Diagnostics *diagnostics) {
    int depth = 0;
    for (const Token *token = first; token < end; token++) {
        if (token->kind == TOKEN_ERROR && swallows_brace(token->span))
            return true;
        depth += step_of(token);
        if (depth < 0) {
            report_closing(first, token, diagnostics);
            return true;
        }
    }
    if (depth)
        diagnose(diagnostics, blame_opening(first, end)->span, "unbalanced",
                 "this `{` is never closed", "add a `}` where what it holds should end");
    return depth;
}

Span find_unbalanced_item(const Token *from, const Token *end, Diagnostics *diagnostics) {
    while (from < end && from->kind == TOKEN_NEWLINE)
        from++;
    for (const Token *after; from < end; from = after) {
        after = next_item(from, end);
        if (report_braces(from, after, diagnostics))
            return (Span){from->span.source, from->span.start, after[-1].span.start};
    }
    return end[-1].span;
}

bool report_unbalanced_bracket(Clause clause, Diagnostics *diagnostics) {
    const Token *outermost = NULL;
    int depth = 0;
    for (const Token *token = clause.first; !ends_clause(token) && depth >= 0; token++) {
        bool opens = token_is(token, "(") || token_is(token, "[");
        if (token->kind == TOKEN_ERROR)
            return false;
        if (depth == 0)
            outermost = token;
        depth += opens - (token_is(token, ")") || token_is(token, "]"));
    }
    if (depth)
        diagnose(diagnostics, outermost->span, "unbalanced",
                 depth > 0 ? "this bracket is never closed" : "this bracket closes nothing",
                 depth < 0                  ? "remove it, or add the one that it should close"
                 : token_is(outermost, "(") ? "add a `)` where what it holds should end"
                                            : "add a `]` where what it holds should end");
    return depth;
}
