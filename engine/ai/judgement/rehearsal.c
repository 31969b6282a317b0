// Rehearsing abilities. A paused VM is a plain value, so each answer to a question is tried on a
// copy.
#include "engine/ai/judgement/rehearsal.h"

// However a card is written, judging it takes a bounded time and stack.
enum {
    MAX_FORKS =
        40, // In one rehearsal. For as many more the first answer is taken, and then it stops.
    MAX_LOOP_TURNS = 1000,
    MAX_DEPTH = 8,          // Of rehearsals inside one another.
    MAX_REHEARSALS = 20000, // In one decision, forks included. Real ones take a few hundred.
    GROUPS_TRIED =
        2, // After so many questions, any group of cards is taken to do as well as another.
    TYPICAL_COUNTERS = 2,
};

static Rehearsal *rehearsal_of(VmHost *host) {
    return (Rehearsal *)host;
}

static void play_out(Rehearsal *rehearsal);

// ---- Questions

Forecast answering(const Rehearsal *rehearsal, Value answer) {
    Game *game = rehearsal->host.game;
    uint16_t grouped = game->grouped_count;
    if (*rehearsal->forks_left < -MAX_FORKS)
        return rehearsal->forecast;
    Rehearsal branch = *rehearsal;
    branch.offer_count = 0;
    branch.answered++;
    branch.host.resolution = &branch.resolution;
    --*branch.forks_left;
    game->result = answer;
    play_out(&branch);
    game->grouped_count = grouped;
    return branch.forecast;
}

static void take_best_answer(Rehearsal *rehearsal, Side side, const Value *answers, int count) {
    Forecast best = answering(rehearsal, count ? answers[0] : 0);
    float most = count > 1 ? forecast_worth(rehearsal->mind, side, &best) : 0;
    for (int i = 1; i<count && * rehearsal->forks_left> 0; i++) {
        Forecast forecast = answering(rehearsal, answers[i]);
        float worth = forecast_worth(rehearsal->mind, side, &forecast);
        if (worth > most) {
            best = forecast;
            most = worth;
        }
    }
    rehearsal->forecast = best;
    rehearsal->branched = true;
}

static bool look_alike(const Mind *mind, const Card *a, const Card *b) {
    return a->zone == b->zone && zone_in(a->zone, ZONES_PILES | BIT(ZONE_ASIDE)) &&
           (knows(mind, a) && knows(mind, b) ? a->definition == b->definition
                                             : !knows(mind, a) && !knows(mind, b));
}

static float worth_of_answer(Rehearsal *rehearsal, Side side, Value answer) {
    Forecast forecast =
        *rehearsal->forks_left > 0 ? answering(rehearsal, answer) : rehearsal->forecast;
    return forecast_worth(rehearsal->mind, side, &forecast);
}

// Each card is tried alone, and those that do best are then picked together.
static Value best_group(Rehearsal *rehearsal, Side side, Value *cards, int count, int least,
                        int most) {
    Game *game = rehearsal->host.game;
    float worths[MAX_CARDS + 1];
    bool matters = least < count && rehearsal->answered < GROUPS_TRIED;
    worths[count] = matters ? worth_of_answer(rehearsal, side, 0) : 0;
    for (int i = 0; i < count; i++) {
        bool repeats = i && look_alike(rehearsal->mind, group_card(game, cards[i - 1], 0),
                                       group_card(game, cards[i], 0));
        worths[i] = !matters  ? 1
                    : repeats ? worths[i - 1]
                              : worth_of_answer(rehearsal, side, cards[i]);
    }
    Value group = 0;
    for (int picked = 0; picked < fewer(most, count); picked++) {
        int best = 0;
        for (int i = 1; i < count; i++)
            best = worths[i] > worths[best] ? i : best;
        if (picked >= least && worths[best] <= worths[count])
            break;
        group = group_add(rehearsal->host.table, group, cards[best]);
        worths[best] = NEVER;
    }
    return group;
}

void judge_pick(Rehearsal *rehearsal, const Deed *deed) {
    Value answers[MAX_CARDS + 1];
    int count = 0;
    int least = amount_at(deed, 1);
    int most = amount_at(deed, 2);
    const Card *previous = NULL;
    for (int i = 0; i < fewer(group_size(deed->game, deed->arguments[0]), MAX_CARDS); i++) {
        const Card *card = group_card(deed->game, deed->arguments[0], i);
        if (!card || !most ||
            (most == 1 && previous && look_alike(rehearsal->mind, previous, card)))
            continue;
        answers[count++] = card_value(card);
        previous = card;
    }
    if (most > 1) {
        answers[0] = best_group(rehearsal, deed->actor, answers, count, least, most);
        count = 1;
    } else if (least == 0) {
        answers[count++] = 0;
    }
    take_best_answer(rehearsal, deed->actor, answers, count);
}

void judge_pick_server(Rehearsal *rehearsal, const Deed *deed) {
    Value servers[MAX_OFFERS] = {0};
    int count = fewer(group_size(deed->game, deed->arguments[0]), MAX_OFFERS);
    for (int i = 0; i < count; i++)
        servers[i] = group_member(deed->game, deed->arguments[0], i);
    take_best_answer(rehearsal, deed->actor, servers, count);
}

static void note_offer(Rehearsal *rehearsal, Value answer) {
    if (rehearsal->offer_count < MAX_OFFERS)
        rehearsal->offers[rehearsal->offer_count++] = answer;
}

void judge_choose_number(Rehearsal *rehearsal, const Deed *deed) {
    for (int number = amount_at(deed, 0);
         number <= amount_at(deed, 1) && rehearsal->offer_count < MAX_OFFERS; number++)
        note_offer(rehearsal, number);
    judge_choose(rehearsal, deed);
}

JUDGE(offer, note_offer(rehearsal, deed->arguments[0]))
JUDGE(choose, take_best_answer(rehearsal, deed->actor, rehearsal->offers, rehearsal->offer_count))
JUDGE(as_chosen, deed->game->result = deed->arguments[0])
JUDGE(roughly, benefit(outcome_of(rehearsal), deed->actor, rough_worth(deed)))

// ---- The VM's handlers

static Judge *const JUDGES[] = {
#define EFFECT(id, handler, possible, judge, ...) judge_##judge,
#include "interp/vocabulary/effects.def"
#undef EFFECT
};

static bool pretend(VmHost *host, const Instruction *effect, const Value *arguments) {
    Rehearsal *rehearsal = rehearsal_of(host);
    if (effect->operand == EFFECT_CHECKPOINT)
        return true;
    Deed deed = deed_of(host, effect, arguments);
    host->game->result = 0;
    JUDGES[deed.effect](rehearsal, &deed);
    if (!rehearsal->branched)
        suppose_outcome(rehearsal->mind, &rehearsal->forecast.outcome);
    return !rehearsal->branched;
}

// What belongs in a run is judged as if there were one.
static bool consider(VmHost *host, const Instruction *effect, const Value *arguments) {
    Deed deed = deed_of(host, effect, arguments);
    const Word *word = word_at(EFFECTS, deed.effect);
    bool spends_counters = word->proposes == 1 + EVENT_COUNTERS_REMOVED && is_cost(&deed);
    return word->needs & LIKELY_IN_RUN || (rehearsal_of(host)->typical && spends_counters) ||
           deed_is_possible(&deed);
}

static Value supposed_counters(VmHost *host, const Value *arguments) {
    return rehearsal_of(host)->typical ? TYPICAL_COUNTERS : query_counters(host, arguments);
}

static Value supposed_strength(VmHost *host, const Value *arguments) {
    Rehearsal *rehearsal = rehearsal_of(host);
    if (!rehearsal->any_strength || !same_object(as_object(arguments[0]), host->instance->source))
        return query_strength(host, arguments);
    rehearsal->forecast.interfaces = true;
    return MAX_AMOUNT;
}

// No lingering ability is really made, so the game need keep no cards for one.
static Value not_kept(VmHost *host, const Value *arguments) {
    (void)host;
    return arguments[0];
}

void choose_queries(Mind *mind) {
    memcpy(mind->queries, QUERY_HANDLERS, sizeof mind->queries);
    mind->queries[QUERY_COUNTERS] = supposed_counters;
    mind->queries[QUERY_STRENGTH] = supposed_strength;
    mind->queries[QUERY_KEEP] = not_kept;
}

static VmStatus run_vm(Rehearsal *rehearsal) {
    const VmHandlers handlers = {rehearsal->mind->queries, consider, pretend};
    int32_t budget = MAX_LOOP_TURNS;
    return vm_run(&rehearsal->resolution.vm, rehearsal->host.table->pool->code, &handlers,
                  &rehearsal->host, &budget);
}

bool has_stopped_rehearsing(const Mind *mind) {
    return mind->rehearsals == MAX_REHEARSALS || mind->depth + 1 >= MAX_DEPTH;
}

static void play_out(Rehearsal *rehearsal) {
    if (rehearsal->mind->rehearsals == MAX_REHEARSALS)
        return;
    rehearsal->mind->rehearsals++;
    suppose_outcome(rehearsal->mind, &rehearsal->forecast.outcome);
    run_vm(rehearsal);
}

// ---- Starting

static void prepare(Rehearsal *rehearsal, Mind *mind, const Instance *instance,
                    const Occurrence *occurrence, Block block) {
    static const Occurrence NOTHING;
    rehearsal->host = (VmHost){mind->table, mind->game, instance,
                               occurrence ? occurrence : &NOTHING, &rehearsal->resolution};
    rehearsal->resolution.began_with_source = true;
    rehearsal->resolution.used = rehearsal->branched = false;
    rehearsal->resolution.began = (uint16_t)(mind->game->moment + 1);
    rehearsal->resolution.strengths[CORP] = rehearsal->resolution.strengths[RUNNER] = 0;
    rehearsal->mind = mind;
    rehearsal->typical = rehearsal->any_strength = false;
    rehearsal->offer_count = rehearsal->answered = 0;
    vm_start(&rehearsal->resolution.vm, block);
    memcpy(rehearsal->resolution.vm.locals, instance->captured, sizeof instance->captured);
}

// No card moves in a rehearsal, so a loop that picks until none is left runs out of room instead.
static void forget_fault(Game *game) {
    game->ending = IW_PLAYING;
    game->fault = NO_FAULT;
    game->faulty_ability = 0;
    game->faulty_line = 0;
}

static void perform(Rehearsal *rehearsal, Forecast *forecast) {
    Mind *mind = rehearsal->mind;
    if (mind->depth >= MAX_DEPTH)
        return;
    int forks_left = MAX_FORKS;
    uint16_t grouped = mind->game->grouped_count;
    Value result = mind->game->result;
    ZoneSet searched = mind->game->searched;
    bool playing = mind->game->ending == IW_PLAYING;
    rehearsal->forks_left = &forks_left;
    rehearsal->forecast = *forecast;
    mind->depth++;
    play_out(rehearsal);
    mind->depth--;
    if (playing && mind->game->fault)
        forget_fault(mind->game);
    *forecast = rehearsal->forecast;
    rehearsal->forks_left = NULL;
    mind->game->result = result;
    mind->game->searched = searched;
    mind->game->grouped_count = grouped;
    suppose_outcome(mind, NULL);
}

static void rehearse_body(Mind *mind, const Instance *instance, const Occurrence *occurrence,
                          bool typical, Forecast *forecast) {
    const Ability *ability = ability_of(mind->table, instance);
    if (ability->kind == ABILITY_REPLACEMENT && !(ability->flags & ABILITY_DECLINABLE) && !typical)
        forgo_breach(mind, ability, forecast);
    if (ability->body.length == 0)
        return;
    Rehearsal rehearsal;
    prepare(&rehearsal, mind, instance, occurrence, ability->body);
    rehearsal.typical = typical;
    perform(&rehearsal, forecast);
}

void rehearse(Mind *mind, const Instance *instance, const Occurrence *occurrence,
              Forecast *forecast) {
    rehearse_body(mind, instance, occurrence, false, forecast);
}

void rehearse_typical(Mind *mind, const Instance *instance, const Occurrence *occurrence,
                      Forecast *forecast) {
    rehearse_body(mind, instance, occurrence, true, forecast);
}

Forecast rehearse_answer(Mind *mind, Value answer) {
    Game *game = mind->game;
    const Resolution *resolution = &game->resolutions[game->resolution_count - 1];
    Value result = game->result;
    Forecast forecast = {0};
    Rehearsal rehearsal;
    prepare(&rehearsal, mind, &resolution->instance, &resolution->occurrence, (Block){0});
    rehearsal.resolution = *resolution;
    game->result = answer;
    perform(&rehearsal, &forecast);
    game->result = result;
    return forecast;
}

static bool passes_guard(Rehearsal *rehearsal, Block guard) {
    Game *game = rehearsal->host.game;
    uint16_t grouped = game->grouped_count;
    vm_start(&rehearsal->resolution.vm, guard);
    rehearsal->host.resolution = NULL;
    bool usable =
        run_vm(rehearsal) == VM_RETURNED && vm_result(&rehearsal->resolution.vm) == USABLE;
    rehearsal->host.resolution = &rehearsal->resolution;
    game->grouped_count = grouped;
    return usable;
}

bool rehearse_at_any_strength(Mind *mind, const Instance *instance, int x, bool typical,
                              Forecast *forecast) {
    const Ability *ability = ability_of(mind->table, instance);
    Occurrence occasion = {.amount = (int16_t)x};
    Rehearsal rehearsal;
    prepare(&rehearsal, mind, instance, &occasion, (Block){0});
    rehearsal.typical = typical;
    rehearsal.any_strength = true;
    rehearsal.forecast.interfaces = false;
    suppose_outcome(mind, &forecast->outcome);
    bool usable = (typical || !used_up(mind->table, instance)) && ability->body.length &&
                  (!ability->guard.length || passes_guard(&rehearsal, ability->guard));
    suppose_outcome(mind, NULL);
    if (!usable)
        return false;
    forecast->interfaces = rehearsal.forecast.interfaces;
    vm_start(&rehearsal.resolution.vm, ability->body);
    perform(&rehearsal, forecast);
    return true;
}
