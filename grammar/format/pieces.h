// A source with its layout taken away: what is left is what formatting has to keep.
#pragma once

#include "grammar/arena.h"
#include "grammar/syntax/tokens.h"

// A comment, or a token that the parser needs.
typedef struct {
    Token token;
    const char *text; // As it is to be written.
    int width;
    int line_ends;         // Between the piece before and this one.
    bool starts_statement; // Another statement of its block ends before it.
    bool on_new_line;      // It is not a comment, and a line that does not go on ends before it.
    bool spaced;           // A space parts it from the piece before, if they share a line.
} Piece;

typedef struct {
    Piece *items; // An empty one follows the last.
    int count;
} Pieces;

Pieces pieces_read(const Source *source, Arena *arena);

// Returns the first piece of `before` that `after` has lost or changed, or NULL.
const Piece *pieces_difference(Pieces before, Pieces after);

// Writes the pieces of a source that has no syntax errors.
void pieces_lay_out(Pieces pieces, Text *out);

static inline bool piece_is(const Piece *piece, const char *spelling) {
    return piece->token.spelling && same_text(piece->token.spelling, spelling);
}
static inline bool is_comment(const Piece *piece) {
    return piece->token.kind == TOKEN_COMMENT;
}
