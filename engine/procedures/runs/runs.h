// Runs, with their encounters, breaches and accesses.
#pragma once

#include "engine/procedures/changes/changes.h"

// ---- run.c, diversions.c, encounter.c

// `servers` is the group that the Runner may choose from.
// `marks` are those of its beginning.
void begin_run(Table *table, Value servers, unsigned marks);
void begin_basic_run(Table *table, Server server);
bool can_run(Table *table, Value servers, unsigned marks);

static inline bool run_was_ended(const Game *game) {
    return game->run.diverted_to == IW_RUN_ENDING;
}

static inline bool can_end_run(const Game *game) {
    return game->run.phase != IW_NO_RUN ? !run_was_ended(game)
                                        : game->encounter_count && !game->encounters[0].aborted;
}

void end_run(Game *game);
// To a position_value(), and to that phase if there is ice there.
void redirect_run(Table *table, int position, IwRunPhase phase);
void move_runner(Game *game, Server server, const Card *ice);
void attack_server(Table *table, Server server);
void identify_mark(Table *table);
Card *approached_ice(Game *game);

// The innermost, or NULL.
static inline Encounter *current_encounter(Game *game) {
    return game->encounter_count ? &game->encounters[game->encounter_count - 1] : NULL;
}

Card *encountered_ice(Game *game);
bool encounter_goes_on(Game *game);
enum { FORCED = 1 }; // As the detail of EVENT_ENCOUNTER (6.5.9).

// ---- boosts.c, grafts.c

// For the end of an encounter or a run. After a run, what no card keeps any longer ends too.
void expire_unless_prolonged(Table *table, Duration ending);

// For a lingering effect that copies parts of other cards, as it is made. May suspend.
void graft_subroutines(Table *table, const Lingering *effect);

// ---- subroutines.c

// As subroutines_of(), and if the ice is being encountered, with which are broken.
int list_subroutines(Table *table, const Card *ice, Subroutine subroutines[MAX_FACED]);
int count_unbroken(Table *table); // In the innermost encounter, even if its ice has gone.
// For `only`, see ONLY_THE_FIRST.
bool can_break(Table *table, const Instance *breaker, int only);
void begin_break(Table *table, int least, int most, int only);
void check_fully_broken(Table *table);
// Resolves the encountered ice's next unbroken subroutine, if there is one.
bool resolve_next_subroutine(Table *table);
// Of the encountered ice, from 1: whether it has yet to be broken or to resolve; and doing either.
bool is_subroutine_due(Table *table, int number);
void break_by_hand(Table *table, int number);
void resolve_by_hand(Table *table, int number);
// Returns whether a player is to be asked for the next, of an order that they choose (9.8.7d).
bool ask_subroutine_order(Table *table);
void take_subroutine_order(Table *table);
// The Corp picks one, which is resolved; or unless it `resolves`, is the result.
void begin_chosen_subroutine(Table *table, Side side, const Card *ice, bool resolves);
// For such a result.
void propose_subroutine(Table *table, Value chosen);

// ---- breach.c, access.c

// The detail of EVENT_BREACH says whether it is `counted`, and then its amount is the total.
static inline Occurrence breaching(Server server) {
    return (Occurrence){.event = EVENT_BREACH, .player = RUNNER, .server = server};
}

// One that comes during another waits for that to end (7.3.8). May suspend.
void propose_breach(Table *table, Occurrence breach);

void rewind_access(Frame *frame); // To ask about mid-access abilities afresh.

// What becomes of the accessed card if the Runner uses no ability on it.
typedef enum {
    NOTHING_TO_STEAL,
    THEFT_CERTAIN,
    THEFT_AT_A_COST,
    THEFT_UNAFFORDABLE,
    THEFT_FORBIDDEN
} Theft;
Theft theft_ahead(Table *table);

void begin_accesses(Table *table, Value cards);
int trash_price(Table *table, const Card *card);
bool can_pay_trash_cost(Table *table, const Card *card);
void pay_trash_cost(Table *table, const Card *card); // May suspend.

// A player cannot decide for a card without being told which it is, even in a private access.
void show_asking_card(Game *game, Side decider, Object source);
