// What `rules` makes of the tournament and championship decks: the cards that it neglects, and the
// runs that it pays for and gives up. Usage: habits GAMES, for each deck.
#include "engine/ai/rules/weighing.h"
#include "tests/bench/rivals.h"
#include "toolkit/sim/report/tally.h"
#include "toolkit/sim/sim.h"

#include <stdio.h>
#include <stdlib.h>

enum { OPPONENTS = 4 }; // For each deck.

typedef struct {
    Matches rivals;
    int games;
    Report *reports[SIDE_COUNT * MAX_DECKS * OPPONENTS];
    _Atomic int paid_runs, given_up;
} Survey;

static Survey survey;

// A run is paid for once the Runner has broken a subroutine in it.
static int watched_runner(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    static _Thread_local bool paid;
    static _Thread_local Notes notes;
    (void)player;
    const IwDecision *decision = iw_game_decision(table->game);
    if (decision->kind == IW_DECIDE_MULLIGAN)
        notes_reset(&notes);
    int choice = choose_by_rules(table, &notes, random);
    IwChoiceKind kind = decision->choices[choice].kind;
    bool pays = kind == IW_BREAK || (kind == IW_USE && decision->kind == IW_DECIDE_PAID_WINDOW &&
                                     iw_game_status(table->game).run_phase == IW_ENCOUNTER);
    survey.paid_runs += pays && !paid;
    survey.given_up += paid && kind == IW_JACK_OUT;
    paid = (paid || pays) && decision->kind != IW_DECIDE_ACTION;
    return choice;
}

static void play_deck(void *context, IwGame *game, int number) {
    (void)context, (void)game;
    uint32_t deck = (uint32_t)number / OPPONENTS;
    Side side = deck < survey.rivals.deck_counts[CORP] ? CORP : RUNNER;
    Plan plan = {
        {{survey.rivals.pool, pair_rivals(&survey.rivals, (uint64_t)number), {"", ""}, {"", ""}}},
        1,
        0,
        (uint64_t)survey.games / OPPONENTS};
    IwMatch *match = &plan.versions->match;
    match->decks[side] =
        survey.rivals.decks[side][deck - (side == RUNNER) * survey.rivals.deck_counts[CORP]];
    match->options.points_to_win = iw_deck_points_to_win(&match->decks[CORP], survey.rivals.pool);
    match->players[RUNNER].choose = watched_runner;
    Text error = {0};
    survey.reports[number] = simulate_here(&plan, &error);
    if (error.length)
        give_up(error.bytes);
}

static void add_cards(const Seat *seat, CardTally *sums) {
    for (const CardTally *card = seat->cards + 1; card < END_OF(seat->cards, seat->card_count);
         card++) {
        CardTally *sum = &sums[pool_find(survey.rivals.pool, card->title.bytes, &(Text){0})];
        sum->reached[DRAWN].games += card->reached[DRAWN].games;
        sum->reached[PLAYED].games += card->reached[PLAYED].games;
        sum->ability_count = card->ability_count;
        sum->resolved |= card->resolved;
    }
}

static void print_neglect(const IwPool *pool, const CardTally *sums) {
    int drawn = 0;
    int seldom = 0;
    for (int id = 0; id < pool->definition_count; id++) {
        Text why = {0};
        drawn += sums[id].reached[DRAWN].games > 0;
        seldom += is_seldom_played(&sums[id]);
        if (describe_neglect(&sums[id], &why))
            printf("%s: %s\n", pool_title(pool, id), why.bytes);
        text_destroy(&why);
    }
    printf("%d of %d cards, or %.1f%%, are played in under a tenth of the games that draw them.\n",
           seldom, drawn, 100.0 * seldom / drawn);
}

int main(int count, char **arguments) {
    survey.games = count == 2 ? (int)strtol(arguments[1], NULL, 10) : 0;
    if (survey.games < OPPONENTS)
        give_up("usage: habits GAMES, which is at least 4");
    IwPool *pool = load_built_in_pool();
    gather_rivals(&survey.rivals, pool, FROM_TOURNAMENTS);
    int plans =
        OPPONENTS * (int)(survey.rivals.deck_counts[CORP] + survey.rivals.deck_counts[RUNNER]);
    share_out(play_deck, NULL, plans);
    CardTally *sums = memory_allocate((size_t)pool->definition_count, sizeof *sums);
    for (int i = 0; i < plans; i++) {
        for (Side side = CORP; side < SIDE_COUNT; side++)
            add_cards(&survey.reports[i]->tallies->seats[side], sums);
        report_destroy(survey.reports[i]);
    }
    print_neglect(pool, sums);
    printf("The Runner jacks out of %.1f%% of the %d runs in which they pay at some ice.\n",
           100.0 * survey.given_up / survey.paid_runs, survey.paid_runs);
    memory_free(sums);
    iw_pool_destroy(pool);
    return 0;
}
