// Breaking subroutines, and resolving them (9.8).
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"

enum { OFFER, ANSWER, GO_ROUND };
enum { CHOSEN_ABILITY_SHIFT = 32 }; // Below it, a chosen subroutine has its ice.

// The subroutines of one piece of ice, and which of them a question is open to.
typedef struct {
    Subroutine items[MAX_FACED];
    bool open[MAX_FACED];
    int count, open_count;
} Listing;

static Subroutine *find_done(Encounter *encounter, Subroutine subroutine) {
    for (Subroutine *done = encounter->done; done < encounter->done + encounter->done_count; done++)
        if (done->ability == subroutine.ability && done->copy == subroutine.copy)
            return done;
    return NULL;
}

int list_subroutines(Table *table, const Card *ice, Subroutine subroutines[MAX_FACED]) {
    int count = subroutines_of(table, ice, subroutines);
    Encounter *encounter = current_encounter(table->game);
    for (int i = 0;
         i < count && encounter && encounter->done_count && ice == encountered_ice(table->game);
         i++) {
        const Subroutine *done = find_done(encounter, subroutines[i]);
        if (done)
            subroutines[i] = *done;
    }
    return count;
}

int count_unbroken(Table *table) {
    Encounter *encounter = current_encounter(table->game);
    Subroutine subroutines[MAX_FACED];
    int unbroken = 0;
    for (int i = subroutines_of(table, object_printed(table->game, encounter->ice), subroutines);
         i-- > 0;) {
        const Subroutine *done = find_done(encounter, subroutines[i]);
        unbroken += !done || !done->broken;
    }
    return unbroken;
}

static void list(Table *table, const Card *ice, Listing *listing) {
    listing->count = ice ? list_subroutines(table, ice, listing->items) : 0;
    listing->open_count = 0;
}

static void set_open(Listing *listing, int index, bool open) {
    listing->open[index] = open;
    listing->open_count += open;
}

static StringId text_of(const Table *table, AbilityId subroutine) {
    return table->pool->abilities[subroutine].text;
}

static void mark_done(Table *table, Subroutine subroutine) {
    Encounter *encounter = current_encounter(table->game);
    if (encounter->done_count == MAX_FACED)
        fault(table, FAULT_SUBROUTINES);
    else
        encounter->done[encounter->done_count++] = subroutine;
}

// Of neighbours that read the same, it makes no difference which is picked.
static void offer_subroutines(Table *table, IwChoiceKind kind, const Listing *listing) {
    const Subroutine *previous = NULL;
    for (int i = 0; i < listing->count; i++) {
        const Subroutine *next = &listing->items[i];
        StringId text = text_of(table, next->ability);
        if (!listing->open[i])
            continue;
        if (!previous || previous->printed != next->printed ||
            !same_text(pool_string(table->pool, text_of(table, previous->ability)),
                       pool_string(table->pool, text)))
            offer(table,
                  (IwChoice){.kind = (uint8_t)kind, .value = (uint16_t)(i + 1), .text = text});
        previous = next;
    }
}

// ---- Breaking

static Occurrence breaking(const Card *ice, const Instance *breaker, const Listing *listing,
                           int index) {
    Occurrence occurrence = about_card(EVENT_BREAK, RUNNER, ice);
    occurrence.other = object_id(breaker->source);
    occurrence.detail = listing->items[index].printed ? FIRST_SWITCH : 0;
    occurrence.amount = (int16_t)(index + 1);
    credit_to(&occurrence, breaker);
    return occurrence;
}

// Its body is that effect with nothing to decide, and a checkpoint.
static bool does_only(const Table *table, AbilityId subroutine, int effect) {
    Block body = table->pool->abilities[subroutine].body;
    int count = 0;
    for (const Instruction *at = table->pool->code + body.start;
         at < table->pool->code + body.start + body.length; at++) {
        bool acts = at->opcode == OP_EFFECT && at->operand != EFFECT_CHECKPOINT;
        if (OPCODES[at->opcode].operand == OPERAND_OFFSET || (acts && at->operand != effect))
            return false;
        count += acts;
    }
    return count == 1;
}

static bool is_within_reach(const Table *table, const Listing *listing, int index, int only) {
    if (only >= ONLY_THE_FIRST)
        return index == (only == ONLY_THE_FIRST ? 0 : listing->count - 1);
    return !only || only == ALL_BUT_ONE ||
           does_only(table, listing->items[index].ability, only - 1);
}

static bool may_break(Table *table, Occurrence occurrence) {
    if (!is_contested(table, &occurrence))
        return true;
    Bill bill = bill_for(table, occurrence, 0, WAIVE_NOTHING);
    return !prohibited(table, occurrence) && can_afford(table, &bill);
}

static void list_breakable(Table *table, const Instance *breaker, int only, uint64_t tried,
                           Listing *listing) {
    const Card *ice = encountered_ice(table->game);
    list(table, ice, listing);
    for (int i = 0; i < listing->count; i++)
        set_open(listing, i,
                 !listing->items[i].broken && !(i < 64 && tried & BIT(i)) &&
                     is_within_reach(table, listing, i, only) &&
                     may_break(table, breaking(ice, breaker, listing, i)));
}

bool can_break(Table *table, const Instance *breaker, int only) {
    Listing listing;
    list_breakable(table, breaker, only, 0, &listing);
    return listing.open_count;
}

void check_fully_broken(Table *table) {
    Encounter *encounter = current_encounter(table->game);
    const Card *ice = encountered_ice(table->game);
    Listing listing;
    if (!ice || encounter->fully_broken)
        return;
    list(table, ice, &listing);
    CardId breaker = listing.count ? listing.items[0].breaker : 0;
    for (int i = 0; i < listing.count; i++) {
        if (!listing.items[i].broken)
            return;
        breaker = listing.items[i].breaker == breaker ? breaker : 0; // 6.5.7b
    }
    Occurrence fully = about_card(EVENT_FULLY_BREAK, RUNNER, ice);
    fully.cause = breaker;
    fully.marks = UNCAUSED;
    encounter->fully_broken = true;
    encounter->breaker = breaker;
    raise_event(table, fully);
}

int room_break(Table *table, const Occurrence *breaking) {
    const Card *ice = encountered_ice(table->game);
    return ice && same_object(object_of(ice), breaking->card);
}

void happen_break(Table *table, const Occurrence *breaking) {
    const Card *ice = encountered_ice(table->game);
    Listing listing;
    list(table, ice, &listing);
    if (breaking->amount > listing.count ||
        find_done(current_encounter(table->game), listing.items[breaking->amount - 1]))
        return;
    Subroutine subroutine = listing.items[breaking->amount - 1];
    LOG(table, BREAK, .amount = breaking->amount, .card = mention(table->game, ice),
        .text = text_of(table, subroutine.ability));
    subroutine.broken = true;
    subroutine.breaker = breaking->other;
    mark_done(table, subroutine);
    raise_event(table, *breaking);
    check_fully_broken(table);
    table->game->result = 1;
}

void begin_break(Table *table, int least, int most, int only) {
    if (only == ALL_BUT_ONE) { // The one that is spared may be broken already (9.8.6b).
        Listing listing;
        list(table, encountered_ice(table->game), &listing);
        most = listing.count - 1;
        least = count_unbroken(table) - 1;
    }
    Frame *frame = push_frame(table, FRAME_BREAK, RUNNER);
    frame->breaking.least = (uint8_t)(least < MAX_FACED ? least : MAX_FACED);
    frame->breaking.most = (uint8_t)(most < MAX_FACED ? most : MAX_FACED);
    frame->breaking.only = (uint8_t)only;
}

// Any that a card could have a say in have waited, so that all are named first (1.15.2).
static void finish_breaking(Table *table) {
    pop_frame(table);
    resolve_proposals(table);
}

static void offer_breaks(Table *table, Frame *frame, const Instance *breaker) {
    Listing listing;
    listing.open_count = 0;
    if (frame->breaking.picked < frame->breaking.most)
        list_breakable(table, breaker, frame->breaking.only, frame->breaking.tried, &listing);
    if (!listing.open_count) {
        finish_breaking(table);
        return;
    }
    offer_subroutines(table, IW_BREAK, &listing);
    // With all of them to be broken, the order is no choice (9.8.6a), unless not all may be.
    if (frame->breaking.least - frame->breaking.picked >= listing.open_count &&
        !(table->game->contested & HOOK(EVENT_BREAK)) &&
        !(definition_of(table, encountered_ice(table->game))->contests & HOOK(EVENT_BREAK)))
        table->game->decision.count = 1;
    if (frame->breaking.picked >= frame->breaking.least)
        offer_plain(table, IW_PASS);
    frame->step = ANSWER;
    ask(table, RUNNER, IW_DECIDE_BREAK);
}

void break_step(Table *table, Frame *frame) {
    Game *game = table->game;
    const Instance *breaker = &game->resolutions[game->resolution_count - 1].instance;
    if (frame->step != ANSWER) {
        offer_breaks(table, frame, breaker);
    } else if (passed(game)) {
        finish_breaking(table);
    } else {
        Listing listing;
        int index = game->answer.value - 1;
        list(table, encountered_ice(game), &listing);
        frame->step = OFFER;
        frame->breaking.picked++;
        frame->breaking.tried |= index < 64 ? BIT(index) : 0;
        Occurrence chosen = breaking(encountered_ice(game), breaker, &listing, index);
        chosen.marks = WILLED;
        (is_contested(table, &chosen) ? add_proposal : propose)(table, chosen);
    }
}

// ---- Resolving. A subroutine is its own cause, which is how the event says which it is.

static Occurrence resolving(Object ice, AbilityId subroutine, int number) {
    return (Occurrence){object_frozen(ice),        (int16_t)number, subroutine,
                        .event = EVENT_SUBROUTINE, .player = CORP,  .server = object_server(ice),
                        .cause = object_id(ice)};
}

void happen_resolve_subroutine(Table *table, const Occurrence *subroutine) {
    Object ice = object_thawed(subroutine->card);
    LOG(table, SUBROUTINE,
        .card = mention_source(table->game, (Object){ice.bits & ~OBJECT_ACCESSED}),
        .text = text_of(table, subroutine->ability));
    raise_event(table, *subroutine);
    begin_ability(table, &(Instance){.source = ice, .ability = subroutine->ability}, NULL);
}

bool ask_subroutine_order(Table *table) {
    Side side = player_has(table, STATIC_ORDERS_SUBROUTINES, RUNNER) ? RUNNER : CORP;
    Listing listing;
    if (!player_has(table, STATIC_ORDERS_SUBROUTINES, side))
        return false;
    list(table, encountered_ice(table->game), &listing);
    for (int i = 0; i < listing.count; i++)
        set_open(&listing, i, !find_done(current_encounter(table->game), listing.items[i]));
    offer_subroutines(table, IW_OPTION, &listing);
    if (listing.open_count)
        ask(table, side, IW_DECIDE_SUBROUTINE_ORDER);
    return listing.open_count;
}

void take_subroutine_order(Table *table) {
    Listing listing;
    list(table, encountered_ice(table->game), &listing);
    listing.items[table->game->answer.value - 1].queued = true;
    mark_done(table, listing.items[table->game->answer.value - 1]);
}

// Those in a chosen order come first, if the ice still has them. Returns -1 if none is left.
static int next_to_resolve(Encounter *encounter, const Listing *listing) {
    for (const Subroutine *done = encounter->done; done < encounter->done + encounter->done_count;
         done++)
        for (int i = 0; done->queued && i < listing->count; i++)
            if (find_done(encounter, listing->items[i]) == done)
                return i;
    for (int i = 0; i < listing->count; i++)
        if (!find_done(encounter, listing->items[i]))
            return i;
    return -1;
}

bool resolve_next_subroutine(Table *table) {
    const Card *ice = encountered_ice(table->game);
    Encounter *encounter = current_encounter(table->game);
    Listing listing;
    list(table, ice, &listing);
    int next = next_to_resolve(encounter, &listing);
    if (next < 0)
        return false;
    if (listing.items[next].queued)
        find_done(encounter, listing.items[next])->queued = false;
    else
        mark_done(table, listing.items[next]);
    propose(table, resolving(object_of(ice), listing.items[next].ability, next + 1));
    return true;
}

bool is_subroutine_due(Table *table, int number) {
    Listing listing;
    list(table, encountered_ice(table->game), &listing);
    return number >= 1 && number <= listing.count &&
           !find_done(current_encounter(table->game), listing.items[number - 1]);
}

void break_by_hand(Table *table, int number) {
    Listing listing;
    list(table, encountered_ice(table->game), &listing);
    Occurrence broken =
        breaking(encountered_ice(table->game), &(Instance){0}, &listing, number - 1);
    broken.marks = PAID;
    propose(table, broken);
}

void resolve_by_hand(Table *table, int number) {
    const Card *ice = encountered_ice(table->game);
    Listing listing;
    list(table, ice, &listing);
    mark_done(table, listing.items[number - 1]);
    propose(table, resolving(object_of(ice), listing.items[number - 1].ability, number));
}

void propose_subroutine(Table *table, Value chosen) {
    Object ice = {(uint32_t)chosen | OBJECT_FACEUP};
    Value ability = chosen >> CHOSEN_ABILITY_SHIFT;
    if (object_printed(table->game, ice) && ability >= 0 && ability < table->pool->ability_count &&
        table->pool->abilities[ability].kind == ABILITY_SUBROUTINE)
        propose(table, resolving(ice, (AbilityId)ability, 0));
}

void begin_chosen_subroutine(Table *table, Side side, const Card *ice, bool resolves) {
    Frame *frame = push_frame(table, FRAME_SUBROUTINE, side);
    frame->card = ice->id;
    frame->pick.most = resolves;
}

// Its place among the abilities that are resolving, or -1.
static int find_resolving(const Game *game, const Card *ice, Subroutine subroutine) {
    Instance instance = {.source = object_of(ice), .ability = subroutine.ability};
    int place = game->resolution_count - 1;
    while (place >= 0 && !same_instance(&game->resolutions[place].instance, &instance))
        place--;
    return place;
}

// A loop changes nothing itself, so its length matters only to a card that counts (10.1.6a).
static bool ask_length_of_loop(Table *table, Frame *frame) {
    if (!((table->game->heard[ABILITY_TRIGGER] | table->game->recalled) & HOOK(EVENT_SUBROUTINE)))
        return false;
    frame->step = GO_ROUND;
    offer_numbers(table, 1, LOOP_TURNS);
    ask(table, frame->side, IW_DECIDE_NUMBER);
    return true;
}

// It has gone round once, from the resolution at `first`.
static void go_round(Table *table, int first) {
    Game *game = table->game;
    for (int turn = 1; turn < game->answer.value; turn++)
        for (int i = first; i < game->resolution_count; i++)
            if (ability_of(table, &game->resolutions[i].instance)->kind == ABILITY_SUBROUTINE)
                raise_event(table, resolving(game->resolutions[i].instance.source,
                                             game->resolutions[i].instance.ability, 0));
}

static void offer_to_resolve(Table *table, Frame *frame, Listing *listing) {
    const Card *ice = &table->game->cards[frame->card];
    for (int i = 0; i < listing->count; i++)
        set_open(listing, i, find_resolving(table->game, ice, listing->items[i]) < 0);
    offer_subroutines(table, IW_OPTION, listing);
    if (listing->open_count)
        ask(table, frame->side, IW_DECIDE_SUBROUTINE);
    else if (!listing->count || !frame->pick.most || !ask_length_of_loop(table, frame))
        pop_frame(table);
}

static void take_chosen(Table *table, const Frame *frame, const Listing *listing) {
    Game *game = table->game;
    const Card *ice = &game->cards[frame->card];
    AbilityId chosen = listing->items[game->answer.value - 1].ability;
    bool resolves = frame->pick.most;
    if (!resolves)
        LOG(table, CHOOSE_SUBROUTINE, .side = frame->side, .card = mention(game, ice),
            .text = text_of(table, chosen));
    pop_frame(table);
    game->result = (uint32_t)object_of(ice).bits | (Value)chosen << CHOSEN_ABILITY_SHIFT;
    if (resolves)
        propose(table, resolving(object_of(ice), chosen, game->answer.value));
}

void subroutine_step(Table *table, Frame *frame) {
    Game *game = table->game;
    Listing listing;
    list(table, &game->cards[frame->card], &listing);
    game->result = 0;
    switch (frame->step++) {
    case OFFER: offer_to_resolve(table, frame, &listing); break;
    case ANSWER: take_chosen(table, frame, &listing); break;
    default:
        go_round(table, find_resolving(game, &game->cards[frame->card], listing.items[0]));
        pop_frame(table);
        break;
    }
}
