// Decisions that need no thought, going by what the side can see for itself. Most are such, and
// settling them here saves making a sample.
#include "engine/ai/rules/weighing.h"
#include "engine/procedures/runs/runs.h"

// ---- Questions

bool is_routine(const IwDecision *decision) {
    const uint64_t kinds = BIT(IW_DECIDE_ORDER) | BIT(IW_DECIDE_BID) | BIT(IW_DECIDE_REVERSE) |
                           BIT(IW_DECIDE_CANDIDATE) | BIT(IW_DECIDE_LATE_CANDIDATE) |
                           BIT(IW_DECIDE_PAYMENT) | BIT(IW_DECIDE_DISCOUNT) |
                           BIT(IW_DECIDE_ADDITIONAL_COST) | BIT(IW_DECIDE_ALTERNATE_COST) |
                           BIT(IW_DECIDE_FACEUP);
    return kinds & BIT(decision->kind);
}

static float routine_worth(const Game *game, IwChoice choice) {
    const Card *card = &game->cards[choice.card];
    switch (game->decision.kind) {
    // An agenda comes first, as it may win the game before anything else can do harm.
    case IW_DECIDE_CANDIDATE:
        return card->id && card_knowers(game, card) & BIT(game->decision.side) &&
               card->type == AGENDA;
    // Credits from outside the pool go first, and so does as much of a discount as can.
    case IW_DECIDE_PAYMENT:
    case IW_DECIDE_DISCOUNT: return (float)choice.value;
    case IW_DECIDE_ADDITIONAL_COST:
    case IW_DECIDE_LATE_CANDIDATE:
    case IW_DECIDE_FACEUP: return choice.kind == IW_ACCEPT;
    case IW_DECIDE_ALTERNATE_COST: return choice.kind == IW_PASS;
    default: return 0; // Chance decides a bid, a secret side, or an order.
    }
}

void weigh_routine(const Game *game, float *worths) {
    for (int i = 0; i < game->decision.useful; i++)
        worths[i] = routine_worth(game, game->decision.choices[i]);
}

// ---- Breaking

uint64_t hash_encounter(Game *game) {
    return mix((uint64_t)game->turn << 16 | game->run_number << 8 | game->run.position,
               current_encounter(game)->began);
}

// The card's way to break if it can now, or else its boost; or -1 if there is not just one of
// those.
static int next_use_of(const Table *table, CardId breaker) {
    const IwDecision *decision = &table->game->decision;
    int counts[2] = {0};
    int last[2] = {0};
    for (int i = 0; i < decision->useful; i++) {
        const IwChoice *choice = &decision->choices[i];
        if (choice->kind != IW_USE || choice->card != breaker)
            continue;
        bool breaks = summary_has(&table->pool->abilities[choice->value].summary, EFFECT_BREAK);
        counts[breaks]++;
        last[breaks] = i;
    }
    bool can_break = counts[true];
    return counts[can_break] == 1 ? last[can_break] : -1;
}

// A Runner who has set out to break everything goes on, and thinks again only if it drags.
static int next_step_in_breaking(const Table *table, Resolves *resolves) {
    enum { MAX_STEPS = 12 };
    Game *game = table->game;
    if (game->decision.side != RUNNER || !resolves->breaker || ++resolves->steps > MAX_STEPS ||
        resolves->encounter != hash_encounter(game) || current_encounter(game)->fully_broken)
        return -1;
    return game->decision.kind == IW_DECIDE_BREAK         ? 0
           : game->decision.kind == IW_DECIDE_PAID_WINDOW ? next_use_of(table, resolves->breaker)
                                                          : -1;
}

// ---- Windows

static bool offers_only_rezzes_that_can_wait(const Table *table) {
    const Game *game = table->game;
    for (const IwChoice *choice = game->decision.choices; choice->kind != IW_PASS; choice++)
        if (choice->kind != IW_REZ || !rez_can_wait(table, &game->cards[choice->card]))
            return false;
    return true;
}

static uint64_t hash_window(const Game *game) {
    const Player *own = &game->players[game->decision.side];
    const Run *run = &game->run;
    bool at_server = run->phase != IW_NO_RUN && !run->position;
    uint64_t hash = mix(game->turn | game->turn_phase << 16,
                        at_server ? game->run_number | run->server << 8 : 0);
    hash = mix(hash, (uint16_t)own->credits | (uint64_t)(uint16_t)own->clicks << 16);
    for (const IwChoice *choice = game->decision.choices; choice->kind != IW_PASS; choice++)
        hash = mix(hash, choice->card | choice->value << 8 |
                             (uint64_t)(choice->kind == IW_REZ ? game->run_number : 0) << 24);
    return hash;
}

int settled_choice(const Table *table, Notes *notes) {
    const Game *game = table->game;
    if (game->encounter_count)
        return next_step_in_breaking(table, &notes->resolves);
    bool passes = game->decision.kind == IW_DECIDE_PAID_WINDOW &&
                  (offers_only_rezzes_that_can_wait(table) ||
                   notes->resolves.passed[game->decision.side] == hash_window(game));
    return passes ? game->decision.useful - 1 : -1;
}

void note_choice(const Game *game, int choice, Notes *notes) {
    if (game->decision.kind == IW_DECIDE_PAID_WINDOW && !game->encounter_count)
        notes->resolves.passed[game->decision.side] =
            game->decision.choices[choice].kind == IW_PASS ? hash_window(game) : 0;
}
