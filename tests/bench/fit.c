// Finds the weights of the search's evaluation, by logistic regression on games between `rules`
// players. Usage: fit GAMES. It prints the rows of engine/ai/search/features.def.
#include "engine/ai/rules/weighing.h"
#include "engine/ai/search/evaluation.h"
#include "interp/support/memory.h"
#include "tests/bench/equations.h"
#include "tests/bench/rivals.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { STEPS = 8, SLIP_ODDS = 12, CHECKED_ONE_IN = 10 };

// Each deck has a term of its own, which is then thrown away. Otherwise a feature would get the
// credit for whichever decks it is common in.
enum { TERM_COUNT = FEATURE_COUNT + SIDE_COUNT * MAX_DECKS };

typedef struct {
    float features[FEATURE_COUNT];
    int decks[SIDE_COUNT]; // Their terms.
    bool corp_won, held_out;
} Example;

typedef struct {
    Example *items;
    int count;
} Examples;

// Now and then a player slips, so that the positions differ for reasons other than who is winning,
// as those that a search compares do.
static int choose_loosely(Table *table, Notes *notes, IwRandom *random) {
    const IwDecision *decision = &table->game->decision;
    float worths[IW_MAX_CHOICES];
    Mind mind;
    int settled = settled_choice(table, notes);
    if (settled >= 0)
        return settled;
    notes_renew(notes, table->game->turn);
    mind_open(&mind, table, decision->side, notes);
    weigh_choices(&mind, worths);
    bool slips = decision->kind != IW_DECIDE_PAID_WINDOW && iw_random_below(random, SLIP_ODDS) == 0;
    for (int i = 0; slips && i < decision->count; i++)
        worths[i] += (float)iw_random_below(random, 600) / 100;
    int choice = best_choice(worths, decision->count, CLOSE_CALL, random);
    note_choice(table->game, choice, notes);
    return choice;
}

static void play(Table *table, const Matches *matches, uint64_t seed, Examples *examples) {
    static Notes notes;
    IwRandom random = iw_random_seeded(seed, 0);
    IwDeck decks[SIDE_COUNT];
    Example example = {.held_out = seed % CHECKED_ONE_IN == 0};
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        int deck = (int)iw_random_below(&random, matches->deck_counts[side]);
        decks[side] = matches->decks[side][deck];
        example.decks[side] = FEATURE_COUNT + (int)side * MAX_DECKS + deck;
    }
    iw_game_start(table, decks,
                  &(IwOptions){seed, iw_deck_points_to_win(&decks[CORP], table->pool)});
    notes_reset(&notes);
    int first = examples->count;
    for (int turn = 0; table->game->decision.count;) {
        if (is_at_horizon(table->game, turn)) {
            turn = table->game->turn + 1;
            measure_features(table, &notes, example.features);
            APPEND(examples->items, examples->count, example);
        }
        iw_game_apply(table, choose_loosely(table, &notes, &random));
    }
    for (int i = first; i < examples->count; i++)
        examples->items[i].corp_won = table->game->winner == CORP;
}

static double advantage_of(const Example *example, const double *weights) {
    double advantage = 0;
    for (int i = 0; i < FEATURE_COUNT; i++)
        advantage += weights[i] * example->features[i];
    return advantage;
}

static void add_example(const Example *example, const double *weights,
                        double system[TERM_COUNT][TERM_COUNT + 1]) {
    enum { USED = FEATURE_COUNT + SIDE_COUNT };
    int terms[USED];
    double values[USED];
    for (int i = 0; i < USED; i++) {
        terms[i] = i < FEATURE_COUNT ? i : example->decks[i - FEATURE_COUNT];
        values[i] = i < FEATURE_COUNT ? example->features[i] : 1;
    }
    double advantage = advantage_of(example, weights) + weights[example->decks[CORP]] +
                       weights[example->decks[RUNNER]];
    double chance = chance_from((float)advantage);
    double slope = 2 / pow(4 + advantage * advantage, 1.5);
    double weight = slope / (chance * (1 - chance));
    for (int row = 0; row < USED; row++) {
        for (int column = 0; column < USED; column++)
            system[terms[row]][terms[column]] += weight * slope * values[row] * values[column];
        system[terms[row]][TERM_COUNT] += weight * (example->corp_won - chance) * values[row];
    }
}

// One step of Fisher scoring, with a light pull toward 0.
static void improve(const Examples *examples, double *weights) {
    static double system[TERM_COUNT][TERM_COUNT + 1];
    memset(system, 0, sizeof system);
    for (int i = 0; i < examples->count; i++)
        if (!examples->items[i].held_out)
            add_example(&examples->items[i], weights, system);
    for (int row = 0; row < TERM_COUNT; row++) {
        system[row][row] += 1;
        system[row][TERM_COUNT] -= weights[row];
    }
    solve_equations(*system, TERM_COUNT);
    for (int row = 0; row < TERM_COUNT; row++)
        weights[row] += system[row][TERM_COUNT];
}

static void report(const Examples *examples, const double *weights) {
    static const char *const NAMES[] = {
#define FEATURE(id, weight) #id,
#include "engine/ai/search/features.def"
#undef FEATURE
    };
    double count = 0;
    double right = 0;
    double error = 0;
    for (const Example *example = examples->items; example < examples->items + examples->count;
         example++) {
        double miss =
            fabs(example->corp_won - (double)chance_from((float)advantage_of(example, weights)));
        count += example->held_out;
        right += example->held_out && miss < 0.5;
        error += example->held_out ? miss * miss : 0;
    }
    fprintf(
        stderr,
        "%d positions. Of the tenth held out, it picks the winner in %.1f%%; Brier score %.4f.\n",
        examples->count, 100 * right / count, error / count);
    for (int i = 0; i < FEATURE_COUNT; i++)
        printf("FEATURE(%s, %.4f)\n", NAMES[i], weights[i]);
}

int main(int argument_count, char **arguments) {
    static Matches matches;
    uint64_t games = argument_count == 2 ? strtoull(arguments[1], NULL, 10) : 0;
    if (games < CHECKED_ONE_IN)
        give_up("usage: fit GAMES, which is at least 10");
    IwPool *pool = load_built_in_pool();
    Table table = {iw_game_create(), pool};
    Examples examples = {0};
    double weights[TERM_COUNT] = {0};
    gather_rivals(&matches, pool, FOR_TUNING);
    for (uint64_t seed = 1; seed <= games; seed++)
        play(&table, &matches, seed, &examples);
    for (int step = 0; step < STEPS; step++)
        improve(&examples, weights);
    report(&examples, weights);
    memory_free(examples.items);
    iw_game_destroy(table.game);
    iw_pool_destroy(pool);
    return 0;
}
