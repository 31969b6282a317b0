// Runs, with their encounters, breaches and accesses.
#pragma once

#include "engine/procedures/machine/machine.h"

// ---- run.c, diversions.c, encounter.c

// `servers` is the group that the Runner may choose from.
void begin_run(Table *table, Value servers);

static inline bool run_was_ended(const Game *game) {
    return game->run.diverted_to == IW_RUN_ENDING;
}

static inline bool can_end_run(const Game *game) {
    return game->run.phase != IW_NO_RUN ? !run_was_ended(game)
                                        : game->encounter_count && !game->encounters[0].aborted;
}

void end_run(Game *game);
void jack_out(Table *table);
void redirect_run(Table *table, Server server);
void move_runner(Game *game, Server server, const Card *ice);
void attack_server(Table *table, Server server);
// What attempt() does in the end. Both may suspend.
void approach_server(Table *table);
void declare_successful(Table *table);
void identify_mark(Table *table);
Card *approached_ice(Game *game);

// The innermost, or NULL.
static inline Encounter *current_encounter(Game *game) {
    return game->encounter_count ? &game->encounters[game->encounter_count - 1] : NULL;
}

Card *encountered_ice(Game *game);
bool encounter_goes_on(Game *game);
void begin_encounter(Table *table, const Card *ice, bool forced);
void bypass_ice(Table *table);

// ---- subroutines.c

// A piece of ice's subroutines, in order (9.8.2). If it is being encountered, they say which are
// broken.
int list_subroutines(Table *table, const Card *ice, Subroutine subroutines[MAX_FACED]);
bool can_break(Table *table, CardId breaker);
void begin_break(Table *table, CardId breaker, int least, int most);
void check_fully_broken(Table *table);
// Resolves the encountered ice's next unbroken subroutine, if there is one.
bool resolve_next_subroutine(Table *table);
void begin_chosen_subroutine(Table *table, const Card *ice);

// ---- breach.c, access.c

void begin_breach(Table *table, Server server);
void begin_access(Table *table, Card *card);
int trash_price(Table *table, const Card *card);

// A player cannot decide for a card without being told which it is, even in a private access.
void show_asking_card(Game *game, Side decider, Object source);
