// What surrounds the cursor, and so what can be written there. It is worked out from the tokens,
// as a line that is being typed seldom parses.
#pragma once

#include "grammar/syntax/tokens.h"
#include "toolkit/authoring/lsp/features.h"

// The parts that a word can play, a bit for each.
typedef uint32_t Roles;
enum {
    AS_ITEM = 1 << 0, // It starts something at the top level.
    AS_CARD_TYPE = 1 << 1,
    AS_PARAMETER_TYPE = 1 << 2,
    AS_FIELD = 1 << 3,
    AS_SET_FIELD = 1 << 4,
    AS_ABILITY = 1 << 5,
    AS_QUALIFIER = 1 << 6,
    AS_EVENT = 1 << 7,
    AS_EFFECT = 1 << 8,
    AS_COST = 1 << 9,
    AS_SEQUEL = 1 << 10, // It follows an effect or a player.
    AS_VALUE = 1 << 11,
    AS_TRAIT = 1 << 12, // It is part of a description.
    AS_OPERATOR = 1 << 13,
    AS_UNIT = 1 << 14,
    AS_PROPERTY = 1 << 15,
    AS_PLAYER = 1 << 16,
    AS_ZONE = 1 << 17,
    AS_SERVER = 1 << 18,
    AS_SUBTYPE = 1 << 19,
    AS_COUNTER = 1 << 20,
    AS_DAMAGE = 1 << 21,
    AS_FACTION = 1 << 22,
    AS_TITLE = 1 << 23,
    AS_LOCAL = 1 << 24,
    AS_LABEL = 1 << 25, // It names a parameter of the call that it is in.
    AS_STEP = 1 << 26,
    AS_MOVE = 1 << 27,
    AS_POSITION = 1 << 28, // It is a key of `given`.
    AS_PLACEMENT = 1 << 29,
    AS_DURATION = 1 << 30,
};

typedef enum {
    AT_TOP,
    IN_MANIFEST,
    IN_CARD,
    IN_DEFINITION,
    AMONG_ABILITIES,
    AMONG_EFFECTS,
    AMONG_STEPS,
    IN_GIVEN
} BlockKind;

// Tokens from `first`, up to `end`.
typedef struct {
    const Token *first, *end;
} Stretch;

typedef struct {
    // ---- Where it is.
    const Token *token; // The word or the text that it is in or touches, or NULL.
    bool in_comment;
    Stretch item;      // The whole of the card, test or definition.
    Stretch statement; // As far as the token.
    BlockKind block;
    int *locals; // The tokens that give the names in scope, the innermost last.
    int local_count;

    // ---- What fits there.
    Roles roles;
    unsigned power;    // That cards must have over an event.
    const Token *call; // The word whose brackets it is in.
    uint64_t types;    // Of that word's parameters, or of what stands before a `.`.
    Text lead;         // The words so far of a step or a move.

    // ---- What it was worked out from.
    Source source;
    Token *tokens; // Without comments, and line ends that end nothing.
    int token_count;
    Text mended;
    Analysis analysis;
} Cursor;

// `typing` says that a word which ends at the cursor is the one meant, not one that starts there.
Cursor *cursor_create(const Request *request, bool typing);
void cursor_destroy(Cursor *cursor);

// ---- roles.c

// Fills in what fits, from where it is.
void find_roles(Cursor *cursor);

// The type that the cursor's card is of, or CARD_TYPE_COUNT.
CardType cursor_card_type(const Cursor *cursor);

// Whether it is a quoted text, closed or not.
static inline bool is_quoted(const Token *token) {
    return token && (token->kind == TOKEN_STRING ||
                     (token->kind == TOKEN_ERROR && token_start(token)[0] == '"'));
}

// Whether the token is any of the spellings, which have a `|` between them.
bool token_among(const Token *token, const char *spellings);
