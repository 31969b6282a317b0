// A compiled test: a position, and steps that act on the game or expect something of it.
#pragma once

#include "grammar/name_table.h"
#include "interp/position.h"

typedef enum {
    MOVE_PASS,    // In a window.
    MOVE_DECLINE, // To a card's question.
    MOVE_ACCEPT,
    MOVE_GAIN_CREDIT,
    MOVE_DRAW,
    MOVE_PURGE,
    MOVE_REMOVE_TAG,
    MOVE_JACK_OUT,
    MOVE_INSTALL,
    MOVE_PLAY,
    MOVE_ADVANCE,
    MOVE_REZ,
    MOVE_SCORE,
    MOVE_TRASH,
    MOVE_ACCESS,
    MOVE_PICK,
    MOVE_USE,
    MOVE_RESOLVE,
    MOVE_RUN,
    MOVE_SERVER, // Wherever a server is asked for: to install in, or to run.
    MOVE_BREAK,
    MOVE_OPTION,
    MOVE_PAY,
    MOVE_NUMBER,
    MOVE_NAME,    // The Kind `value`, or the name of its card.
    MOVE_NO_MORE, // Ends a series of picks, unless it has ended by itself.
    MOVE_KIND_COUNT
} MoveKind;

// One copy by its label, any copy by its title, or no card in particular.
typedef struct {
    int placed;     // 1 + the index of its placement, or 0.
    int definition; // Or UNSPECIFIED.
} CardName;

enum { MAX_MEANT = 4 }; // Abilities of one card that have the same effect.

typedef struct {
    MoveKind kind;
    CardName card;
    int value; // An ability, a server, a subroutine, an option or an amount; or UNSPECIFIED.
    int others[MAX_MEANT - 1], other_count; // Abilities that will do if that one is not on offer.
} Move;

typedef enum {
    GOAL_APPROACH,
    GOAL_ENCOUNTER,
    GOAL_MOVEMENT,
    GOAL_SERVER, // The last window before the Runner approaches the server.
    GOAL_ACCESS,
    GOAL_QUESTION,
    GOAL_ACTION,
    GOAL_RUN_END,
    GOAL_NEXT_TURN,
    GOAL_COUNT
} Goal;

typedef enum {
    STEP_ACT,
    STEP_CONTINUE,
    STEP_CHANCE, // The cards or servers of its moves are what chance picks next.
    EXPECT_TRUE,
    EXPECT_LEGAL,
    EXPECT_SEEN,
    EXPECT_LOGGED,
    EXPECT_ASKED,
    EXPECT_SHUFFLED, // The deck of `side`.
    EXPECT_IN_DECK,  // The card of its move is legal there.
} StepKind;

// A value that an expectation depends on, to show when it fails.
typedef struct {
    const char *name; // As it was written, in its source.
    int name_length;
    Type type;
    int probe;
} Reading;

enum { MAX_READINGS = 4 }; // Both sides of two comparisons.

typedef struct {
    StepKind kind;
    uint32_t line;
    const char *source; // The step as it was written.
    Side side;
    bool negated;
    bool now;    // Legality is judged in the open window alone, and sight by one copy as it lies.
    bool anyway; // The move is wanted even where it is idle.
    bool here;   // Its author knows that the moment for the move may not come.
    Move *moves;
    int move_count;
    bool has_destination; // The last move says where to install.
    Goal goal;
    const char *text; // To look for in the log.
    int probe;        // For EXPECT_TRUE.

    Reading readings[MAX_READINGS];
    int reading_count;
} TestStep;

typedef struct {
    const char *name;
    const char *file;
    uint32_t line;
    Position position;
    int points_to_win;
    bool open_hq_access;
    TestStep *steps;
    int step_count;
} TestCase;
