// One iteration of the search.
#include "engine/ai/search/evaluation.h"
#include "engine/ai/search/search.h"

enum {
    MAX_PATH = 8,        // The tree is of the next few choices; the rules play the rest.
    MAX_DECISIONS = 600, // In one iteration, where the usual is 40.
};

#define EXPLORATION 0.05F
#define VISITS_TO_WIDEN \
    24.0F // A branch tries a second option after so many, and a third after four times that.

typedef struct {
    Table table;
    Side searcher;
    Notes *notes;
    Candidate *candidate;
    Branch *path[MAX_PATH];
    int length;
    bool in_tree;
} Iteration;

// Adds it if it is new, and there is room. Otherwise NULL.
static Branch *child_for(Candidate *candidate, Branch *parent, uint64_t meaning) {
    uint16_t *link = &parent->child;
    while (*link && candidate->branches[*link].meaning != meaning)
        link = &candidate->branches[*link].sibling;
    if (!*link && candidate->branch_count < MAX_BRANCHES) {
        *link = (uint16_t)candidate->branch_count++;
        candidate->branches[*link] = (Branch){meaning};
    }
    return *link ? &candidate->branches[*link] : NULL;
}

// A child starts out as good as its parent, less what the rules think of it.
static float promise_of(const Branch *parent, const Branch *child, float shortfall) {

    float prior = parent->wins / (float)parent->visits - CHANCE_PER_CREDIT * shortfall;
    float visits = (float)child->visits + RULES_SAMPLES;
    return (child->wins + RULES_SAMPLES * prior) / visits +
           EXPLORATION * __builtin_sqrtf((float)parent->visits) / visits;
}

// A branch takes in more options as it is visited more.
static int descend(Iteration *iteration, const Mind *mind, const float *worths) {
    Branch *parent = iteration->path[iteration->length - 1];
    int options[MAX_CANDIDATES];
    int breadth = 1 + (int)__builtin_sqrtf((float)parent->visits / VISITS_TO_WIDEN);
    int count = list_options(mind, worths, fewer(breadth + 1, MAX_CANDIDATES), options);
    if (count == 1)
        return options[0];
    Branch *best = NULL;
    float most = NEVER;
    int chosen = options[0];
    for (int i = 0; i < fewer(count, breadth) && parent->visits; i++) {
        Branch *child = child_for(iteration->candidate, parent,
                                  meaning_of(mind->game, mind->game->decision.choices[options[i]]));
        float promise =
            child ? promise_of(parent, child, shortfall_of(worths[options[i]], worths[options[0]]))
                  : NEVER;
        if (promise > most) {
            best = child;
            most = promise;
            chosen = options[i];
        }
    }
    if (best)
        iteration->path[iteration->length++] = best;
    iteration->in_tree = best && iteration->length < MAX_PATH;
    return chosen;
}

static int choose(Iteration *iteration) {
    const IwDecision *decision = &iteration->table.game->decision;
    float worths[IW_MAX_CHOICES];
    Mind mind;
    int settled = settled_choice(&iteration->table, iteration->notes);
    if (settled >= 0)
        return settled;
    mind_open(&mind, &iteration->table, decision->side, iteration->notes);
    weigh_choices(&mind, worths);
    int best = 0;
    for (int i = 1; i < decision->useful; i++)
        best = worths[i] > worths[best] ? i : best;
    if (decision->side == iteration->searcher && iteration->in_tree)
        best = descend(iteration, &mind, worths);
    note_choice(iteration->table.game, best, iteration->notes);
    return best;
}

// The horizon is the start of a Runner's turn, at least two turns on. So the Runner sees what the
// Corp does next; and the Corp sees the Runner's reply and its own turn after that, in which it
// would score what it installs now. Returns the Corp's chance of winning.
static float play_to_horizon(Iteration *iteration, int first_choice, uint64_t seed) {
    Game *game = iteration->table.game;
    int horizon = game->turn + 2;
    int turn = game->turn;
    iteration->notes->resolves = (Resolves){0};
    note_choice(game, first_choice, iteration->notes);
    iw_game_apply(&iteration->table, first_choice);
    for (int left = MAX_DECISIONS; game->decision.useful && left > 0; left--) {
        if (is_at_horizon(game, horizon))
            return evaluate(&iteration->table, iteration->notes);
        if (game->turn != turn) {
            // Candidates that have used up different amounts of chance get back in step.
            turn = game->turn;
            game->random = iw_random_seeded(seed, (uint64_t)turn);
            iteration->in_tree = false;
        }
        iw_game_apply(&iteration->table, choose(iteration));
    }
    return game->ending == IW_PLAYING || game->winner == NOBODY ? 0.5F
                                                                : (float)(game->winner == CORP);
}

void iterate(const Search *search, Candidate *candidate, uint32_t sample) {
    Game game;
    Iteration iteration = {{&game, search->pool},
                           search->root->decision.side,
                           &candidate->notes,
                           candidate,
                           {candidate->branches},
                           1,
                           true};
    uint64_t seed = iw_random_seeded(search->seed, sample).state;
    if (!iw_game_determinise(&iteration.table, search->root, seed))
        iw_game_copy(&game, search->root);
    game.options.stops = IW_STOP_AT_CHOICES;
    float chance = play_to_horizon(&iteration, candidate->choice, seed);
    for (int i = 0; i < iteration.length; i++) {
        iteration.path[i]->visits++;
        iteration.path[i]->wins += iteration.searcher == CORP ? chance : 1 - chance;
    }
}
