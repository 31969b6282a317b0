// The computer's seat.
//
// It thinks on a copy, with no lock held, so it holds up neither its own game nor any other. Its
// moves are made on a fixed beat however long it thought, or the wait would tell whether it had a
// choice.
#define _GNU_SOURCE // NOLINT: for SCHED_IDLE.

#include "apps/server/hall.h"
#include "interp/support/clock.h"

#include <sched.h>

enum {
    MAX_BURST = 200,

    LEAST_THOUGHT = 2, // In milliseconds, for when there is no beat.
};

#define BEATS_FOR_AN_ACTION 2.5   // So that a person can follow its turn.
#define BEATS_BETWEEN_ACTIONS 0.1 // So that a person can take one action after another.
#define RETRY_SECONDS 5.0
#define LONGEST_QUICK_WAIT 0.5

// The computer's choices up to its next action, with the passes that the person's settings make.
typedef struct {
    Play play;
    Side side;
    IwPlayer player;
    bool guesses;
    IwDeck guess;
    Stops stops;
    IwRandom random;
    double start, beat;
    int count;
    int choices[MAX_BURST];
} Burst;

static bool is_computers_turn(const Sitting *sitting) {
    return sitting->saved.papers && is_under_way(sitting) &&
           sitting->saved.step_count < MAX_STEPS &&
           !is_person(sitting, decision_of(&sitting->play)->side);
}

// Both players can see that it is so, and the computer is asked whether or not it has a choice.
static bool is_between_persons_actions(const Sitting *sitting) {
    IwStatus status = iw_game_status(sitting->play.table.game);
    return is_person(sitting, status.active) && status.turn_phase == IW_ACTION_PHASE &&
           window_of(&sitting->play) == WINDOW_BETWEEN_ACTIONS;
}

static double beats_for_decision(const Sitting *sitting) {
    return decision_of(&sitting->play)->kind == IW_DECIDE_ACTION ? BEATS_FOR_AN_ACTION
           : is_between_persons_actions(sitting)                 ? BEATS_BETWEEN_ACTIONS
                                                                 : 1;
}

// If nothing that it suspects could be where the person's cards are, it is at a loss.
static int choose_by_guessing(Burst *burst) {
    IwTable guessed = {iw_game_create(), burst->play.table.pool};
    int choice = iw_game_guess(&guessed, burst->play.table.game, &burst->guess,
                               iw_random_below(&burst->random, UINT32_MAX))
                     ? iw_player_choose(&burst->player, &guessed, &burst->random)
                     : iw_random_player(NULL, &burst->play.table, &burst->random);
    iw_game_destroy(guessed.game);
    return choice;
}

// Half way to the beat, the search gives way to the rules, which take no time.
static int next_choice(Burst *burst) {
    const IwDecision *decision = decision_of(&burst->play);
    if (decision->count == 0 || (burst->count && decision->kind == IW_DECIDE_ACTION))
        return -1;
    if (decision->side != burst->side)
        return automatic_choice(&burst->play, burst->stops);
    if (burst->player.choose == iw_mcts_player && burst->count &&
        clock_seconds() > burst->start + burst->beat / 2)
        burst->player.choose = iw_rules_player;
    return decision->useful == 1 ? 0
           : burst->guesses      ? choose_by_guessing(burst)
                            : iw_player_choose(&burst->player, &burst->play.table, &burst->random);
}

static void think(Burst *burst) {
    for (int choice; burst->count < MAX_BURST && (choice = next_choice(burst)) >= 0;) {
        burst->choices[burst->count++] = choice;
        play_choice(&burst->play, choice);
    }
}

static void *think_when_idle(void *burst) {
#ifdef SCHED_IDLE // Answering people comes first.
    pthread_setschedparam(pthread_self(), SCHED_IDLE, &(struct sched_param){0});
#endif
    think(burst);
    return NULL;
}

// More searches than processors would only starve one another, and with them any lock that they
// hold.
static void think_apart(Hall *hall, Burst *burst) {
    pthread_t thinker;
    int searches = burst->player.choose == iw_mcts_player;
    if (atomic_fetch_add(&hall->searching, searches) >= hall->options.searches && searches)
        burst->player.choose = iw_rules_player;
    if (pthread_create(&thinker, NULL, think_when_idle, burst) == 0)
        pthread_join(thinker, NULL);
    else
        think(burst);
    atomic_fetch_sub(&hall->searching, searches);
}

static void prepare(const Sitting *sitting, Burst *burst) {
    Side side = decision_of(&sitting->play)->side;
    const char *kind = json_string(seat_of(sitting, side), "kind");
    uint64_t seed = 0;
    draw_random_bytes(&seed, sizeof seed);
    *burst = (Burst){{{burst->play.table.game, sitting->edition->pool}, sitting->play.stayed_in},
                     side,
                     {same_text(kind, "beginner") ? iw_beginner_player : iw_rules_player},
                     .stops = stops_of(sitting, opponent(side)),
                     .random = iw_random_seeded(seed, 0),
                     .start = clock_seconds(),
                     .beat = sitting->hall->options.pace / 1e3 * beats_for_decision(sitting)};
    iw_game_copy(burst->play.table.game, sitting->play.table.game);
    burst->guesses = revise_guess(sitting, side, &burst->guess);
    if (same_text(kind, "mcts"))
        burst->player = (IwPlayer){
            iw_mcts_player, .milliseconds = LEAST_THOUGHT + (uint32_t)(burst->beat * 1e3 / 5)};
}

static void wait_until(Sitting *sitting, double moment) {
    while (hall_wait(sitting, moment))
        continue;
}

// If the game has changed meanwhile, as by an undo, the thought is thrown away. The sitting may
// even be forgotten, so the thought borrows the cards for itself.
static void take_burst(Sitting *sitting, Burst *burst) {
    uint64_t revision = sitting->revision;
    Reply ignored = {0};
    const Edition *edition = hall_borrow_edition(sitting->hall, &sitting->saved, &ignored);
    prepare(sitting, burst);
    pthread_mutex_unlock(&sitting->lock);
    think_apart(sitting->hall, burst);
    hall_return_edition(sitting->hall, edition);
    pthread_mutex_lock(&sitting->lock);
    wait_until(sitting, burst->start + (burst->count ? burst->beat : RETRY_SECONDS));
    if (revision != sitting->revision || sitting->hall->closing)
        return;
    for (int i = 0; i < burst->count; i++)
        make_move(sitting, burst->choices[i], false);
    if (!sitting_commit(sitting, NULL, &ignored) && sitting_read(sitting, &ignored))
        wait_until(sitting, clock_seconds() + RETRY_SECONDS);
    cJSON_Delete(ignored.json);
}

static void *take_turns(void *argument) {
    Sitting *sitting = argument;
    Burst burst = {.play.table.game = iw_game_create()};
    pthread_mutex_lock(&sitting->lock);
    while (is_computers_turn(sitting) && !sitting->hall->closing)
        take_burst(sitting, &burst);
    sitting->thinking = false;
    iw_game_destroy(burst.play.table.game);
    hall_leave(sitting);
    return NULL;
}

void rouse_computer(Sitting *sitting) {
    pthread_t thread;
    if (sitting->thinking || !is_computers_turn(sitting))
        return;
    hall_hold(sitting, 1);
    sitting->thinking = pthread_create(&thread, NULL, take_turns, sitting) == 0;
    if (sitting->thinking)
        pthread_detach(thread);
    else
        hall_hold(sitting, -1);
}

bool await_change(Sitting *sitting, double until) {
    if (sitting->thinking || !is_computers_turn(sitting))
        return hall_wait(sitting, until);
    Burst burst = {.play.table.game = iw_game_create()};
    take_burst(sitting, &burst);
    iw_game_destroy(burst.play.table.game);
    return clock_seconds() < until && !sitting->hall->closing;
}

void await_quick_computer(Sitting *sitting) {
    double until = clock_seconds() + LONGEST_QUICK_WAIT;
    rouse_computer(sitting);
    while (is_computers_turn(sitting) && is_between_persons_actions(sitting) &&
           await_change(sitting, until))
        continue;
}
