// Learns the leanings of `rules` by self-play, and rewrites their file. Usage: train FILE ROUNDS
//
// The players pick at random, with odds that rise with worth. How each game then went, against what
// the search's evaluation expected, is regressed on how each pick differed from the average one;
// and the leanings take a step that way. This is the natural policy gradient.
#include "engine/ai/rules/leanings.h"
#include "engine/ai/rules/weighing.h"
#include "engine/ai/search/evaluation.h"
#include "tests/bench/equations.h"
#include "tests/bench/rivals.h"
#include "toolkit/files/files.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define TEMPERATURE 0.9 // A choice that is worth so much less is picked 1/e times as often.
#define REACH 3.5       // Times that. A choice that is further below the best is never tried.
#define FADING 0.75     // Of a pick's credit for what follows, with each round of the game.
#define FIRST_STEP 40.0 // It shrinks to a quarter of this.
#define DAMPING 100.0   // Of the step, for a leaning that few picks bear on.
#define PULL 0.25       // Toward 0, so that such a leaning stays small.
#define LEAST_KEPT 0.1  // Credits, with its cue at the most.

enum { SEED = 1 };
enum { BATCHES = 2, GAMES_IN_BATCH = 3000 }; // In a round.
enum { TERM_COUNT = PLOY_COUNT * CUE_COUNT, MAX_TRIED = 5 };

static const char *const PLOY_NAMES[PLOY_COUNT] = {
    "",
#define PLOY(name) #name,
#include "engine/ai/rules/ploys.def"
#undef PLOY
};

static const struct {
    const char *name;
    double most;
} CUES[CUE_COUNT] = {
#define CUE(name, most) {#name, most},
#include "engine/ai/rules/cues.def"
#undef CUE
};

// How a choice differed from the average of those that could have been picked.
typedef struct {
    Side side;
    int period; // Of the game, between two evaluations.
    int count;
    Glance differences[MAX_TRIED];
} Pick;

typedef struct {
    Pick *picks;
    float *chances; // The Corp's, as each period began; and last, the result.
    int pick_count, chance_count;
} Account;

typedef struct {
    double rows[TERM_COUNT][TERM_COUNT + 1];
} System;

typedef struct {
    Matches rivals;
    int round;
    Leanings now;
    Leanings mean; // Over the later rounds, in which they mostly wander.
    System systems[BATCHES];
} Training;

// ---- Playing

static void add_difference(Pick *pick, const Glance *glance, double share) {
    int at = 0;
    while (at < pick->count && pick->differences[at].ploy != glance->ploy)
        at++;
    if (!glance->ploy)
        return;
    pick->count += at == pick->count;
    pick->differences[at].ploy = glance->ploy;
    for (Cue cue = 0; cue < CUE_COUNT; cue++)
        pick->differences[at].cues[cue] += (float)share * glance->cues[cue];
}

// Lists the best few choices with their odds, and returns how many. It spoils `worths`.
static int list_tried(float *worths, int count, int *tried, double *odds, IwRandom *random) {
    double most = worths[best_choice(worths, count, 0, random)];
    double sum = 0;
    int listed = 0;
    for (; listed < fewer(count, MAX_TRIED); listed++) {
        int best = tried[listed] = best_choice(worths, count, 0, random);
        double shortfall = (most - worths[best]) / TEMPERATURE;
        if (listed && (shortfall > REACH || most < NEVER / 2))
            break;
        sum += odds[listed] = exp(-shortfall);
        worths[best] = 2 * NEVER;
    }
    for (int i = 0; i < listed; i++)
        odds[i] /= sum;
    return listed;
}

static int draw_by_odds(const double *odds, int count, IwRandom *random) {
    double left = (double)iw_random_below(random, UINT32_MAX) / UINT32_MAX;
    int drawn = 0;
    while (drawn + 1 < count && (left -= odds[drawn]) >= 0)
        drawn++;
    return drawn;
}

static int explore(const Mind *mind, float *worths, IwRandom *random, Account *account) {
    const Glance *glances = mind->notes->lesson->glances;
    const IwDecision *decision = &mind->game->decision;
    int tried[MAX_TRIED] = {0};
    double odds[MAX_TRIED] = {0};
    int count = list_tried(worths, decision->useful, tried, odds, random);
    int drawn = draw_by_odds(odds, count, random);
    Pick pick = {mind->side, account->chance_count - 1};
    for (int i = 0; i < count && count > 1; i++)
        add_difference(&pick, &glances[tried[i]], (i == drawn) - odds[i]);
    if (pick.count)
        APPEND(account->picks, account->pick_count, pick);
    return tried[drawn];
}

// The judgement reads no card that its side does not know, so this does without samples.
static int choose(Table *table, Notes *notes, IwRandom *random, Account *account) {
    const IwDecision *decision = &table->game->decision;
    float worths[IW_MAX_CHOICES];
    Mind mind;
    int settled = decision->useful == 1 ? 0 : settled_choice(table, notes);
    if (settled >= 0)
        return settled;
    notes_renew(notes, table->game->turn);
    mind_open(&mind, table, decision->side, notes);
    weigh_choices(&mind, worths);
    int choice = has_leanings(table->game)
                     ? explore(&mind, worths, random, account)
                     : best_choice(worths, decision->useful, CLOSE_CALL, random);
    note_choice(table->game, choice, notes);
    return choice;
}

static Account play(const Training *training, Game *game, uint64_t seed) {
    IwMatch match = pair_rivals(&training->rivals, seed);
    IwRandom random = iw_random_seeded(seed, 1);
    Table table = {game, training->rivals.pool};
    Account account = {0};
    static _Thread_local Lesson lesson;
    Notes notes[SIDE_COUNT];
    lesson.leanings = &training->now;
    notes_reset(&notes[CORP]);
    notes_reset(&notes[RUNNER]);
    notes[CORP].lesson = notes[RUNNER].lesson = &lesson;
    iw_game_start(&table, match.decks, &match.options);
    APPEND(account.chances, account.chance_count, 0.5F);
    for (int turn = 0; game->decision.useful;) {
        if (is_at_horizon(game, turn)) {
            turn = game->turn + 1;
            APPEND(account.chances, account.chance_count, evaluate(&table, &notes[CORP]));
        }
        iw_game_apply(&table, choose(&table, &notes[game->decision.side], &random, &account));
    }
    APPEND(account.chances, account.chance_count, (float)(game->winner == CORP));
    return account;
}

// ---- Learning

static void add_pick(const Pick *pick, double advantage, System *system) {
    for (const Glance *one = pick->differences; one < pick->differences + pick->count; one++) {
        for (Cue cue = 0; cue < CUE_COUNT; cue++) {
            double *row = system->rows[one->ploy * CUE_COUNT + cue];
            if (one->cues[cue] == 0)
                continue;
            row[TERM_COUNT] += advantage * one->cues[cue];
            for (const Glance *other = pick->differences; other < pick->differences + pick->count;
                 other++)
                for (Cue each = 0; each < CUE_COUNT; each++)
                    row[other->ploy * CUE_COUNT + each] += one->cues[cue] * other->cues[each];
        }
    }
}

// A pick is credited with every later change in the Corp's chances, and less the later it comes.
static void learn_from(const Account *account, System *system) {
    double advantage = 0;
    int period = account->chance_count - 1;
    for (const Pick *pick = account->picks + account->pick_count; pick-- > account->picks;) {
        for (; period > pick->period; period--)
            advantage =
                FADING * advantage + account->chances[period] - account->chances[period - 1];
        add_pick(pick, pick->side == CORP ? advantage : -advantage, system);
    }
}

// Each batch has sums of its own, so the result is the same on any number of threads.
static void play_batch(void *context, IwGame *game, int batch) {
    Training *training = context;
    System *system = memset(&training->systems[batch], 0, sizeof *system);
    for (int i = 0; i < GAMES_IN_BATCH; i++) {
        int number = (training->round * BATCHES + batch) * GAMES_IN_BATCH + i;
        Account account = play(training, game, iw_random_seeded(SEED, (uint64_t)number).state);
        learn_from(&account, system);
        memory_free(account.picks);
        memory_free(account.chances);
    }
}

static void take_step(Training *training, double step) {
    System *sum = training->systems;
    float *leanings = &training->now.credits[0][0];
    for (int term = 0; term < TERM_COUNT; term++) {
        double *row = sum->rows[term];
        double scale = CUES[term % CUE_COUNT].most * CUES[term % CUE_COUNT].most;
        for (int batch = 1; batch < BATCHES; batch++)
            for (int column = 0; column <= TERM_COUNT; column++)
                row[column] += training->systems[batch].rows[term][column];
        row[term] += DAMPING * scale;
        row[TERM_COUNT] -= PULL * scale * leanings[term];
    }
    solve_equations(sum->rows[0], TERM_COUNT);
    for (int term = 0; term < TERM_COUNT; term++)
        leanings[term] += (float)(step * sum->rows[term][TERM_COUNT]);
}

static void add_to_mean(Training *training, int count) {
    for (Ploy ploy = 0; ploy < PLOY_COUNT; ploy++) {
        for (Cue cue = 0; cue < CUE_COUNT; cue++) {
            float *mean = &training->mean.credits[ploy][cue];
            *mean += (training->now.credits[ploy][cue] - *mean) / (float)count;
        }
    }
}

static void rewrite(const Leanings *leanings, const char *path) {
    Text text = {0};
    Text error = {0};
    text_add(&text, "// LEANING(ploy, cue, credits for each unit of the cue). `./dev train` writes "
                    "this file.\n");
    for (Ploy ploy = 1; ploy < PLOY_COUNT; ploy++) {
        text_add(&text, "\n");
        for (Cue cue = 0; cue < CUE_COUNT; cue++)
            if (fabs(leanings->credits[ploy][cue] * CUES[cue].most) >= LEAST_KEPT)
                text_format(&text, "LEANING(%s, %s, %.3f)\n", PLOY_NAMES[ploy], CUES[cue].name,
                            leanings->credits[ploy][cue]);
    }
    if (!write_file(path, &text, REPLACE_INPUT, &error))
        give_up(error.bytes);
    text_destroy(&text);
}

int main(int count, char **arguments) {
    static Training training;
    int rounds = count == 3 ? (int)strtol(arguments[2], NULL, 10) : 0;
    if (rounds <= 0)
        give_up("usage: train FILE ROUNDS");
    IwPool *pool = load_built_in_pool();
    gather_rivals(&training.rivals, pool, FOR_TUNING);
    for (; training.round < rounds; training.round++) {
        share_out(play_batch, &training, BATCHES);
        take_step(&training, FIRST_STEP * (1 - 0.75 * training.round / rounds));
        add_to_mean(&training, more(training.round + 1 - rounds / 2, 1));
        rewrite(&training.mean, arguments[1]);
        fprintf(stderr, "\rRound %d of %d", training.round + 1, rounds);
    }
    fputc('\n', stderr);
    iw_pool_destroy(pool);
    return 0;
}
