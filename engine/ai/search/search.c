// The root of the search. The budget is split into rounds, and after each the worse half of the
// candidates is dropped, so those that are compared have always met the same samples.
#include "engine/ai/search/search.h"
#include "interp/support/clock.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    USUAL_ITERATIONS = 300,
    TIMED_BATCH = 2, // Samples between looks at the clock.
};

typedef struct {
    Search search;
    Game root;
    Notes notes;
    Candidate *standing[MAX_CANDIDATES]; // Those still in, best first after each round.
    int count;
    uint32_t sampled, batch_end;
    atomic_int next;
    Candidate candidates[MAX_CANDIDATES];
} Contest;

// ---- Sampling

static void *sample_candidates(void *argument) {
    Contest *contest = argument;
    for (int i; (i = atomic_fetch_add(&contest->next, 1)) < contest->count;)
        for (uint32_t sample = contest->sampled; sample < contest->batch_end; sample++)
            iterate(&contest->search, contest->standing[i], sample);
    return NULL;
}

// A candidate's samples are taken in order by one thread, so threads change nothing but the time.
static void take_samples(Contest *contest, uint32_t samples, int threads) {
    pthread_t helpers[MAX_CANDIDATES];
    int started = 0;
    contest->batch_end = contest->sampled + samples;
    atomic_store(&contest->next, 0);
    while (started + 1 < fewer(threads, contest->count) &&
           pthread_create(&helpers[started], NULL, sample_candidates, contest) == 0)
        started++;
    sample_candidates(contest);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    contest->sampled = contest->batch_end;
}

// ---- Rounds

#define RULES_SHARE 0.2F

// The rules keep a small say however many samples there are, since the evaluation has blind spots,
// and a game that is all but won or lost looks the same whatever is chosen.
static float merit(const Candidate *candidate) {
    const Branch *root = candidate->branches;
    float samples = RULES_SAMPLES + RULES_SHARE * (float)root->visits;
    return root->wins + samples * CHANCE_PER_CREDIT * candidate->worth;
}

static void drop_worse_half(Contest *contest) {
    for (int i = 1; i < contest->count; i++) {
        Candidate *candidate = contest->standing[i];
        int at = i;
        for (; at > 0 && merit(contest->standing[at - 1]) < merit(candidate); at--)
            contest->standing[at] = contest->standing[at - 1];
        contest->standing[at] = candidate;
    }
    contest->count = (contest->count + 1) / 2;
}

static void hold_rounds(Contest *contest, const IwPlayer *player, double start) {
    uint32_t iterations = player->iterations ? player->iterations : USUAL_ITERATIONS;
    int rounds = 0;
    for (int count = contest->count; count > 1; count = (count + 1) / 2)
        rounds++;
    for (int round = 1; round <= rounds; round++) {
        uint32_t share = iterations / (uint32_t)(rounds * contest->count);
        double end = start + player->milliseconds / 1e3 * round / rounds;
        do
            take_samples(contest,
                         player->milliseconds ? TIMED_BATCH
                         : share              ? share
                                              : 1,
                         (int)player->threads);
        while (player->milliseconds && clock_seconds() < end);
        drop_worse_half(contest);
    }
}

// ---- Setting up

// So that every candidate starts with the same opinion of each card.
static void appraise_all(Mind *mind) {
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        FOR_EACH_CARD (card, mind->game, zone) {
            appraise(mind, card);
            breakable_kinds(mind, card);
        }
    }
}

// Returns the choice that the rules would make.
static int enter_candidates(Contest *contest, Table *sample, IwRandom *random) {
    float worths[IW_MAX_CHOICES];
    int options[MAX_CANDIDATES];
    Mind mind;
    notes_reset(&contest->notes);
    mind_open(&mind, sample, sample->game->decision.side, &contest->notes);
    weigh_choices(&mind, worths);
    contest->count = list_options(&mind, worths, MAX_CANDIDATES, options);
    for (int i = 0; i < contest->count; i++) {
        Candidate *candidate = contest->standing[i] = &contest->candidates[i];
        candidate->choice = options[i];
        candidate->worth = -shortfall_of(worths[options[i]], worths[options[0]]);
        candidate->branch_count = 1;
    }
    if (contest->count > 1)
        appraise_all(&mind);
    for (int i = 0; i < contest->count && contest->count > 1; i++)
        contest->candidates[i].notes = contest->notes;
    return best_choice(worths, sample->game->decision.useful, CLOSE_CALL, random);
}

int iw_mcts_player(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    double start = player->milliseconds ? clock_seconds() : 0;
    Contest *contest = memory_allocate(1, sizeof *contest);
    Table sample = {&contest->root, table->pool};
    contest->search = (Search){table->pool, &contest->root, iw_random_below(random, UINT32_MAX)};
    int choice = iw_game_determinise(&sample, table->game, contest->search.seed)
                     ? enter_candidates(contest, &sample, random)
                     : iw_random_player(player, table, random);
    if (contest->count > 1) {
        hold_rounds(contest, player, start);
        choice = contest->standing[0]->choice;
    }
    memory_free(contest);
    return choice;
}
