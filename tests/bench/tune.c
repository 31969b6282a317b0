// Tunes the weights of `rules` by self-play, and rewrites their file. Usage: tune FILE ROUNDS
//
// Each trial nudges every weight up or down at random, and plays that player against its opposite
// from both seats with the same shuffles. After each round the weights move toward the winners.
#include "engine/ai/rules/weighing.h"
#include "tests/bench/rivals.h"
#include "toolkit/files/files.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEED = 1, TRIALS = 1000, MAX_FILE_BYTES = 1 << 20 }; // Trials in a round.

#define WIN 0.6 // What a game counts for, and each point of the lead in it.
#define POINT 0.05
#define NUDGE 0.25     // Of a logarithm, or for a share, of log odds.
#define FIRST_STEP 1.8 // It shrinks to a quarter of this.
#define PULL 0.002     // Toward the start, so that a weight that matters little wanders little.

static const struct {
    const char *name;
    size_t offset;
    bool is_share;
} ROWS[] = {
#define WEIGHT(name, value) {#name, offsetof(Weights, name)},
#define SHARE(name, value) {#name, offsetof(Weights, name), true},
#define FIXED(name, value)
#include "engine/ai/judgement/weights.def"
#undef FIXED
#undef SHARE
#undef WEIGHT
};

enum { WEIGHT_COUNT = sizeof ROWS / sizeof *ROWS };

typedef struct {
    Matches rivals;
    int round;
    double start[WEIGHT_COUNT], now[WEIGHT_COUNT]; // On the scale of NUDGE.
    double margins[TRIALS];                        // Of the player that was nudged as drawn.
} Tuning;

static double scaled(int row, double value) {
    return log(ROWS[row].is_share ? value / (1 - value) : value);
}

static double unscaled(int row, double value) {
    return ROWS[row].is_share ? 1 / (1 + exp(-value)) : exp(value);
}

static IwRandom chance_for(const Tuning *tuning, int trial) {
    return iw_random_seeded(SEED, (uint64_t)tuning->round * TRIALS + (uint64_t)trial);
}

static int draw_nudge(IwRandom *random) {
    return iw_random_below(random, 2) ? 1 : -1;
}

// How well it went for the Corp. The margin of points tells more than the result alone.
static double play(const IwMatch *match, IwTable *table, const Weights *corp,
                   const Weights *runner) {
    IwRandom random = iw_random_seeded(match->options.seed, 1);
    Notes notes[SIDE_COUNT];
    notes_reset(&notes[CORP]);
    notes_reset(&notes[RUNNER]);
    notes[CORP].weights = corp;
    notes[RUNNER].weights = runner;
    iw_game_start(table, match->decks, &match->options);
    for (const IwDecision *decision = iw_game_decision(table->game); decision->useful;)
        iw_game_apply(table, choose_by_rules(table, &notes[decision->side], &random));
    int lead = score_of(table, CORP) - score_of(table, RUNNER);
    return WIN * (iw_game_status(table->game).winner == CORP) + POINT * lead;
}

static void hold_trial(void *context, IwGame *game, int trial) {
    Tuning *tuning = context;
    IwRandom random = chance_for(tuning, trial);
    Weights drawn = TUNED_WEIGHTS;
    Weights opposite = TUNED_WEIGHTS;
    for (int row = 0; row < WEIGHT_COUNT; row++) {
        double nudge = NUDGE * draw_nudge(&random);
        *(float *)((char *)&drawn + ROWS[row].offset) =
            (float)unscaled(row, tuning->now[row] + nudge);
        *(float *)((char *)&opposite + ROWS[row].offset) =
            (float)unscaled(row, tuning->now[row] - nudge);
    }
    IwMatch match = pair_rivals(&tuning->rivals, random.state);
    IwTable table = {game, tuning->rivals.pool};
    tuning->margins[trial] =
        play(&match, &table, &drawn, &opposite) - play(&match, &table, &opposite, &drawn);
}

static void take_step(Tuning *tuning, double step) {
    for (int trial = 0; trial < TRIALS; trial++) {
        IwRandom random = chance_for(tuning, trial);
        for (int row = 0; row < WEIGHT_COUNT; row++)
            tuning->now[row] += step * tuning->margins[trial] * draw_nudge(&random) / TRIALS;
    }
    for (int row = 0; row < WEIGHT_COUNT; row++)
        tuning->now[row] += step * PULL * (tuning->start[row] - tuning->now[row]);
}

// The rows are in order, and each has one number, after its first comma.
static void rewrite(const Tuning *tuning, const char *path) {
    Text old = {0};
    Text new = {0};
    Text line = {0};
    Text error = {0};
    int row = 0;
    if (!read_output(path, MAX_FILE_BYTES, &old, &error))
        give_up(error.bytes);
    for (const char *at = text_string(&old); take_line(&at, &line);) {
        const char *text = text_string(&line);
        if (row < WEIGHT_COUNT && (starts_with(text, "WEIGHT(") || starts_with(text, "SHARE("))) {
            text_format(&new, "%.*s, %.3g", (int)strcspn(text, ","), text,
                        unscaled(row, tuning->now[row]));
            text += strcspn(text, ")");
            row++;
        }
        text_format(&new, "%s\n", text);
    }
    if (!write_file(path, &new, REPLACE_INPUT, &error))
        give_up(error.bytes);
    text_destroy(&line);
    text_destroy(&new);
    text_destroy(&old);
}

int main(int count, char **arguments) {
    static Tuning tuning;
    int rounds = count == 3 ? (int)strtol(arguments[2], NULL, 10) : 0;
    if (rounds <= 0)
        give_up("usage: tune FILE ROUNDS");
    IwPool *pool = load_built_in_pool();
    gather_rivals(&tuning.rivals, pool, FOR_TUNING);
    for (int row = 0; row < WEIGHT_COUNT; row++)
        tuning.start[row] = tuning.now[row] =
            scaled(row, *(const float *)((const char *)&TUNED_WEIGHTS + ROWS[row].offset));
    for (; tuning.round < rounds; tuning.round++) {
        share_out(hold_trial, &tuning, TRIALS);
        take_step(&tuning, FIRST_STEP * (1 - 0.75 * tuning.round / rounds));
        rewrite(&tuning, arguments[1]);
        fprintf(stderr, "\rRound %d of %d", tuning.round + 1, rounds);
    }
    fputc('\n', stderr);
    for (int row = 0; row < WEIGHT_COUNT; row++)
        if (fabs(tuning.now[row] - tuning.start[row]) > NUDGE)
            printf("%s: from %.3g to %.3g\n", ROWS[row].name, unscaled(row, tuning.start[row]),
                   unscaled(row, tuning.now[row]));
    iw_pool_destroy(pool);
    return 0;
}
