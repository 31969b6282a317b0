// What is said about text that does not parse. The parser knows only where it stopped, so these
// work out what the author was writing from the tokens around that place. Tokens here have no
// comments among them, and end with a line end.
#pragma once

#include "grammar/syntax/tokens.h"

typedef enum { AT_TOP = 1, IN_CARD = 2, IN_TEST_BODY = 4, ANY_LEVEL = 7 } Level;

// A statement, or what follows one of its braces.
typedef struct {
    const Token *first;
    const Token *stop; // The token that the parser could not take.
    Level level;
} Clause;

// ---- patterns.c

// Whether the clause starts as the pattern does. A pattern is tokens with spaces between them:
// `a|b` is either; WORD, NUMBER, TEXT and EOL are any of that kind; `...` is some more of the
// clause, or none; and `@` before one marks it as where the parser stopped.
bool clause_matches(Clause clause, const char *pattern);

static inline bool ends_clause(const Token *token) {
    return token->ends_statement || token_is(token, "{") || token_is(token, "}");
}

// ---- slips.c

// Advice for a habit from English, a printed card or another language; or NULL.
const char *advice_for_slip(Clause clause);

// ---- forms.c

// Adds lines that show how the clause's construct is written.
void add_expected_forms(Clause clause, Text *hint);

// ---- balance.c

// Whether the line looks like the head of a card, a test, a definition or a declaration.
bool starts_item(const Token *token);

// As a text that is never closed can. That is then the mistake, which the scanner reports.
static inline bool swallows_brace(Span refused) {
    const char *text = refused.source->text + refused.start;
    return memchr(text, '{', refused.end - refused.start) ||
           memchr(text, '}', refused.end - refused.start);
}

// Reports the first item from `from` on whose braces do not pair up, and gives its span; or an
// empty span at the end of the source.
Span find_unbalanced_item(const Token *from, const Token *end, Diagnostics *diagnostics);

// Reports a `(` or a `[` of the clause that has no partner, or the reverse.
bool report_unbalanced_bracket(Clause clause, Diagnostics *diagnostics);
