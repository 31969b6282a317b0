// The subroutines that ice has, and breaking and resolving them (9.8).
#include "engine/procedures/runs/runs.h"

enum { OFFER, ANSWER };

// ---- Listing

static const Subroutine *find_done(const Encounter *encounter, Subroutine subroutine) {
    for (const Subroutine *done = encounter->done; done < encounter->done + encounter->done_count;
         done++)
        if (done->ability == subroutine.ability && done->copy == subroutine.copy)
            return done;
    return NULL;
}

static int add_subroutine(Table *table, Subroutine *list, int count, AbilityId ability) {
    if (count == MAX_FACED) {
        fault(table, FAULT_SUBROUTINES);
        return count;
    }
    list[count] = (Subroutine){ability};
    for (int i = 0; i < count; i++)
        list[count].copy += list[i].ability == ability;
    return count + 1;
}

// The newest come first, and those that the ice gives itself last (9.8.3a, 9.8.3b).
static int list_gained(Table *table, const Card *ice, Subroutine *list) {
    if (!heard(table, ABILITY_STATIC, BIT(STATIC_SUBROUTINE), ice) ||
        card_static(table, STATIC_NO_GAINS, ice) > 0)
        return 0;
    Occurrence about = about_card(STATIC_SUBROUTINE, CORP, ice);
    Share shares[MAX_LISTENERS];
    int count = 0;
    for (int i = find_shares(table, &about, shares); i-- > 0;)
        for (int copy = 0; copy < shares[i].amount && !table->game->fault; copy++)
            count = add_subroutine(table, list, count, (AbilityId)(shares[i].instance.ability + 1));
    return count;
}

static bool is_printed(const Table *table, Subroutine subroutine) {
    return !(table->pool->abilities[subroutine.ability].flags & ABILITY_NESTED);
}

int list_subroutines(Table *table, const Card *ice, Subroutine subroutines[MAX_FACED]) {
    const Definition *definition = definition_of(table, ice);
    int count = list_gained(table, ice, subroutines);
    for (int id = definition->first_ability;
         id < definition->first_ability + definition->ability_count; id++)
        if (table->pool->abilities[id].kind == ABILITY_SUBROUTINE &&
            is_printed(table, (Subroutine){(AbilityId)id}))
            count = add_subroutine(table, subroutines, count, (AbilityId)id);
    const Encounter *encounter = current_encounter(table->game);
    for (int i = 0; i < count && ice == encountered_ice(table->game); i++) {
        const Subroutine *done = find_done(encounter, subroutines[i]);
        subroutines[i].broken = done && done->broken;
    }
    return count;
}

static StringId text_of(const Table *table, Subroutine subroutine) {
    return table->pool->abilities[subroutine.ability].text;
}

static void mark_done(Table *table, Subroutine subroutine) {
    Encounter *encounter = current_encounter(table->game);
    if (encounter->done_count == MAX_FACED)
        fault(table, FAULT_SUBROUTINES);
    else
        encounter->done[encounter->done_count++] = subroutine;
}

// Of neighbours that read the same, it makes no difference which is picked. `open` has a bit for
// each.
static void offer_subroutines(Table *table, IwChoiceKind kind, const Subroutine *list,
                              uint64_t open) {
    const char *previous = NULL;
    for (; open; open &= open - 1) {
        int number = __builtin_ctzll(open);
        StringId text = text_of(table, list[number]);
        if (!previous || !same_text(previous, pool_string(table->pool, text)))
            offer(table,
                  (IwChoice){.kind = (uint8_t)kind, .value = (uint16_t)(number + 1), .text = text});
        previous = pool_string(table->pool, text);
    }
}

// ---- Breaking

static Occurrence breaking(const Table *table, const Card *ice, CardId breaker,
                           Subroutine subroutine) {
    Occurrence occurrence = about_card(EVENT_BREAK, RUNNER, ice);
    occurrence.other = breaker;
    occurrence.detail = is_printed(table, subroutine) ? FIRST_SWITCH : 0;
    return occurrence;
}

// A bit for each of those in `list` that this card could break.
static uint64_t list_breakable(Table *table, CardId breaker, Subroutine list[MAX_FACED]) {
    const Card *ice = encountered_ice(table->game);
    uint64_t open = 0;
    for (int i = ice ? list_subroutines(table, ice, list) : 0; i-- > 0;)
        if (!list[i].broken && !prohibited(table, breaking(table, ice, breaker, list[i])))
            open |= BIT(i);
    return open;
}

bool can_break(Table *table, CardId breaker) {
    Subroutine list[MAX_FACED];
    return list_breakable(table, breaker, list);
}

void check_fully_broken(Table *table) {
    Encounter *encounter = current_encounter(table->game);
    const Card *ice = encountered_ice(table->game);
    Subroutine list[MAX_FACED];
    if (!ice || encounter->fully_broken)
        return;
    for (int i = list_subroutines(table, ice, list); i-- > 0;)
        if (!list[i].broken)
            return;
    encounter->fully_broken = true;
    raise_event(table, about_card(EVENT_FULLY_BREAK, RUNNER, ice));
}

void begin_break(Table *table, CardId breaker, int least, int most) {
    Frame *frame = push_frame(table, FRAME_BREAK, RUNNER);
    frame->card = breaker;
    frame->pick.least = (uint8_t)(least < MAX_FACED ? least : MAX_FACED);
    frame->pick.most = (uint8_t)(most < MAX_FACED ? most : MAX_FACED);
}

static void break_answered(Table *table, Frame *frame) {
    Game *game = table->game;
    const Card *ice = encountered_ice(game);
    Subroutine list[MAX_FACED];
    list_subroutines(table, ice, list);
    Subroutine subroutine = list[game->answer.value - 1];
    LOG(table, BREAK, .amount = game->answer.value, .card = mention(game, ice),
        .text = game->answer.text);
    subroutine.broken = true;
    mark_done(table, subroutine);
    frame->pick.picked++;
    raise_event(table, breaking(table, ice, frame->card, subroutine));
    check_fully_broken(table);
}

void break_step(Table *table, Frame *frame) {
    Game *game = table->game;
    bool done = frame->step == ANSWER && passed(game);
    if (frame->step == ANSWER && !done)
        break_answered(table, frame);
    Subroutine list[MAX_FACED];
    uint64_t open = done || frame->pick.picked >= frame->pick.most
                        ? 0
                        : list_breakable(table, frame->card, list);
    if (!open) {
        pop_frame(table);
        return;
    }
    offer_subroutines(table, IW_BREAK, list, open);
    // With all of them to be broken, the order is no choice (9.8.6a).
    if (frame->pick.least - frame->pick.picked >= __builtin_popcountll(open))
        game->decision.count = 1;
    if (frame->pick.picked >= frame->pick.least)
        offer_plain(table, IW_PASS);
    frame->step = ANSWER;
    ask(table, RUNNER, IW_DECIDE_BREAK);
}

// ---- Resolving

static void resolve(Table *table, const Card *ice, Subroutine subroutine) {
    LOG(table, SUBROUTINE, .card = mention(table->game, ice), .text = text_of(table, subroutine));
    raise_event(table, about_card(EVENT_SUBROUTINE, CORP, ice));
    begin_ability(table, &(Instance){.source = object_of(ice), .ability = subroutine.ability},
                  NULL);
}

bool resolve_next_subroutine(Table *table) {
    const Card *ice = encountered_ice(table->game);
    Subroutine list[MAX_FACED];
    int count = list_subroutines(table, ice, list);
    for (int i = 0; i < count; i++) {
        if (find_done(current_encounter(table->game), list[i]))
            continue;
        mark_done(table, list[i]);
        resolve(table, ice, list[i]);
        return true;
    }
    return false;
}

void begin_chosen_subroutine(Table *table, const Card *ice) {
    push_frame(table, FRAME_SUBROUTINE, CORP)->card = ice->id;
}

static bool is_resolving(const Game *game, const Card *ice, Subroutine subroutine) {
    Instance instance = {.source = object_of(ice), .ability = subroutine.ability};
    for (int i = 0; i < game->resolution_count; i++)
        if (same_instance(&game->resolutions[i].instance, &instance))
            return true;
    return false;
}

// Going round a loop changes nothing, so leaving it out is as good as any number of turns (10.1.6).
void subroutine_step(Table *table, Frame *frame) {
    Game *game = table->game;
    const Card *ice = &game->cards[frame->card];
    Subroutine list[MAX_FACED];
    int count = list_subroutines(table, ice, list);
    if (frame->step++ == ANSWER) {
        pop_frame(table);
        resolve(table, ice, list[game->answer.value - 1]);
        return;
    }
    uint64_t open = 0;
    for (int i = 0; i < count; i++)
        open |= is_resolving(game, ice, list[i]) ? 0 : BIT(i);
    offer_subroutines(table, IW_OPTION, list, open);
    if (open)
        ask(table, CORP, IW_DECIDE_SUBROUTINE);
    else
        pop_frame(table);
}
