#include "grammar/format/pieces.h"

#include "interp/support/memory.h"

static void add_straight_string(const Token *token, Text *out) {
    Text said = {0};
    token_add_string(token, &said);
    text_add(out, "\"");
    string_add_escaped(text_string(&said), out);
    text_add(out, "\"");
    text_destroy(&said);
}

static const char *plain_form(const Token *token, Arena *arena) {
    if (token->spelling)
        return token->spelling;
    if (token->kind == TOKEN_STRING) {
        Text straight = {0};
        add_straight_string(token, &straight);
        const char *kept = arena_string(arena, straight.bytes, straight.length);
        text_destroy(&straight);
        return kept;
    }
    size_t length = token_length(token);
    while (strchr(" \t\f", token_start(token)[length - 1]))
        length--;
    return arena_string(arena, token_start(token), length);
}

static int count_characters(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += ((unsigned char)*text & 0xC0) != 0x80;
    return count;
}

static bool is_mark(const Token *token, const char *marks) {
    return token && token->kind == TOKEN_PUNCTUATION && strchr(marks, token->spelling[0]);
}

static bool ends_value(const Token *token) {
    return token && token->kind != TOKEN_KEYWORD &&
           (token->kind != TOKEN_PUNCTUATION || is_mark(token, ")]"));
}

static bool is_trailing_comma(const Token *token, const Token *end) {
    if (!is_mark(token, ","))
        return false;
    do
        token++;
    while (token < end &&
           (token->kind == TOKEN_NEWLINE || token->kind == TOKEN_COMMENT || is_mark(token, ";")));
    return token < end && is_mark(token, ")]");
}

// What has gone by since the last piece.
typedef struct {
    const Token *last; // That was not a comment.
    bool clings;       // It takes no space after it.
    bool statement_ended, line_ended;
    int line_ends;
} Gap;

static Piece cross(Gap *gap, const Token *token, Arena *arena) {
    Piece piece = {*token, plain_form(token, arena), .line_ends = gap->line_ends, .spaced = true};
    piece.width = count_characters(piece.text);
    gap->line_ends = 0;
    if (token->kind == TOKEN_COMMENT)
        return piece;
    piece.starts_statement =
        gap->statement_ended && gap->last && !is_mark(gap->last, "{") && !is_mark(token, "}");
    piece.on_new_line = gap->line_ended;
    piece.spaced = !gap->clings && !is_mark(token, ",:.)]");
    bool sign = is_mark(token, "+-") && (gap->statement_ended || !ends_value(gap->last));
    *gap = (Gap){token, .clings = sign || token->called || is_mark(token, "([.")};
    return piece;
}

Pieces pieces_read(const Source *source, Arena *arena) {
    int count;
    Token *tokens = tokens_scan(source, &count);
    Pieces pieces = {arena_allocate(arena, ((size_t)count + 1) * sizeof(Piece))};
    Gap gap = {0};
    for (int i = 0; i < count; i++) {
        const Token *token = &tokens[i];
        bool newline = token->kind == TOKEN_NEWLINE;
        gap.statement_ended |= token->ends_statement;
        gap.line_ended |= token->ends_statement && newline;
        gap.line_ends += newline;
        if (!newline && !is_mark(token, ";") && !is_trailing_comma(token, tokens + count))
            pieces.items[pieces.count++] = cross(&gap, token, arena);
    }
    memory_free(tokens);
    return pieces;
}

const Piece *pieces_difference(Pieces before, Pieces after) {
    for (int i = 0; i < before.count; i++) {
        const Piece *was = &before.items[i];
        const Piece *is = &after.items[i];
        if (i == after.count || was->token.kind != is->token.kind ||
            was->token.called != is->token.called ||
            was->starts_statement != is->starts_statement || !same_text(was->text, is->text))
            return was;
    }
    return after.count > before.count ? before.items : NULL;
}
