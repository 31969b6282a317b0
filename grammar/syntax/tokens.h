// A source as the scanner sees it, for tools that highlight it, lay it out or complete it.
#pragma once

#include "grammar/diagnostics.h"

typedef enum {
    TOKEN_KEYWORD, // Some are several words, like `up to`.
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING, // With its quotes.
    TOKEN_COMMENT,
    TOKEN_PUNCTUATION,
    TOKEN_NEWLINE,
    TOKEN_ERROR,
} TokenKind;

typedef struct {
    TokenKind kind;
    Span span;
    const char *spelling; // The plain form of a keyword or of punctuation; otherwise NULL.
    bool called;          // A name that touches its `(`.
    bool ends_statement;  // A line end or a `;` that the parser is shown.
} Token;

// Takes any bytes, however broken. The tokens are in order, and only blanks lie between them. Free
// them with memory_free().
Token *tokens_scan(const Source *source, int *count);

typedef enum { IN_CARDS = 1, IN_TESTS = 2, EVERYWHERE = IN_CARDS | IN_TESTS } KeywordScope;

// The scanner's keywords, from 0, and then NULL.
const char *keyword_at(int index, KeywordScope *scope);

static inline size_t token_length(const Token *token) {
    return token->span.end - token->span.start;
}
static inline const char *token_start(const Token *token) {
    return token->span.source->text + token->span.start;
}

// Whether it is this keyword, punctuation or name. The token can be NULL.
bool token_is(const Token *token, const char *spelling);

// Adds what a TOKEN_STRING says, without its quotes and escapes.
void token_add_string(const Token *token, Text *out);

// The other way: adds a text as it is written between straight quotes.
void string_add_escaped(const char *text, Text *out);
