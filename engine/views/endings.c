// Words for how a game ended.
#include "engine/state/state.h"

static const char *const ENDINGS[IW_ENDING_COUNT] = {
    [IW_PLAYING] = "the game goes on",
    [IW_WON_ON_POINTS] = "wins on agenda points",
    [IW_FLATLINE] = "wins by flatline",
    [IW_RD_EXHAUSTED] = "wins, as R&D is empty",
    [IW_DRAW_ON_POINTS] = "a draw: both players reached the winning score",
    [IW_TURN_LIMIT] = "a draw at the turn limit",
    [IW_CONCEDED] = "concedes",
    [IW_WON_BY_ABILITY] = "wins by a card's ability",
    [IW_FAULT] = "fault: ",
};

static const char *const FAULTS[FAULT_COUNT] = {
    [FAULT_FRAMES] = "too many abilities are resolving inside one another",
    [FAULT_PENDING] = "too many abilities are pending",
    [FAULT_PROPOSALS] = "too many things are about to happen",
    [FAULT_CARDS] = "too many cards have been created",
    [FAULT_GUISES] = "cards have had too many different sets of subtypes",
    [FAULT_LINGERING] = "too many different lingering effects exist",
    [FAULT_COUNTERS] = "too many stacks of counters exist",
    [FAULT_HISTORY] = "too much has happened to remember",
    [FAULT_GROUPED] = "too many cards are chosen at once",
    [FAULT_ACCESSES] = "a run has too many accesses",
    [FAULT_LISTENERS] = "too many abilities wait for one event",
    [FAULT_CHOICES] = "a decision has too many choices",
    [FAULT_ENCOUNTERS] = "too many encounters are inside one another",
    [FAULT_SUBROUTINES] = "a piece of ice has too many subroutines",
    [FAULT_REMEMBERED] = "too many cards are remembering a choice",
    [FAULT_TALLIES] = "too many different abilities wait for a first time with a condition",
    [FAULT_DERIVATIONS] = "a value depends on itself",
    [FAULT_STEP_BUDGET] = "the game went on and on without a decision",
    [FAULT_ENDLESS_TURN] = "a turn went on and on; a card may be giving endless clicks",
    [FAULT_MISSED_MOVE] = "a card was not where it was moved from",
    [FAULT_NO_CHOICE] = "a decision has no choices",
};

void iw_ending_describe(const IwTable *table, Text *out) {
    const Game *game = table->game;
    const IwPool *pool = table->pool;
    if (game->winner != NOBODY)
        text_format(
            out, "%s ",
            SIDE_NAMES[game->ending == IW_CONCEDED ? opponent(game->winner) : game->winner]);
    text_add(out, ENDINGS[game->ending]);
    if (game->ending == IW_FAULT)
        text_add(out, FAULTS[game->fault]);
    if (!game->faulty_line)
        return;
    DefinitionId card = pool->abilities[game->faulty_ability].card;
    text_format(out, ", in %s (%s:%u)", pool_title(pool, card),
                pool_string(pool, pool->definitions[card].file), game->faulty_line);
}
