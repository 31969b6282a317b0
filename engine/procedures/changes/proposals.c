// The steps that an instruction's events go through, from being announced to having happened.
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/windows/windows.h"

enum {
    ASK_TO_PAY,
    PAY,
    COST_PAID,
    FIND_REPLACEMENTS,
    ASK_REPLACEMENT,
    REPLACE,
    REPLACED,
    OFFER,
    ANSWER,
    APPLY,
    APPLIED
};

static Happen *const HAPPEN[] = {
#define EVENT(id, happen, room, ...) happen_##happen,
#include "interp/vocabulary/events.def"
#undef EVENT
};

static Room *const ROOM[] = {
#define EVENT(id, happen, room, ...) room_##room,
#include "interp/vocabulary/events.def"
#undef EVENT
};

// The procedure that proposed it sees from the result that it may go ahead.
void happen_in_its_turn(Table *table, const Occurrence *occurrence) {
    (void)occurrence;
    table->game->result = 1;
}

int room_always(Table *table, const Occurrence *occurrence) {
    (void)table, (void)occurrence;
    return MAX_AMOUNT;
}

// 9.9.5a
static void note_imminent(Table *table, Occurrence proposal) {
    for (Hooks hooks = hooks_of(&proposal) & table->game->recalls[KEPT_IF_IMMINENT]; hooks;
         hooks &= hooks - 1) {
        proposal.event = (uint8_t)first_hook(hooks);
        history_add(table, &proposal);
    }
}

void happen(Table *table, const Occurrence *occurrence) {
    table->game->result = 0;
    if (!amounts_to_nothing(occurrence) && ROOM[occurrence->event](table, occurrence) > 0)
        HAPPEN[occurrence->event](table, occurrence);
}

void happen_after_noting(Table *table, Occurrence occurrence) {
    attribute(table, &occurrence);
    occurrence.marks |= IMMINENT;
    if (!amounts_to_nothing(&occurrence) && ROOM[occurrence.event](table, &occurrence) > 0)
        note_imminent(table, occurrence);
    occurrence.marks &= (uint16_t)~IMMINENT;
    happen(table, &occurrence);
}

int amount_possible(Table *table, const Occurrence *occurrence) {
    int room = ROOM[occurrence->event](table, occurrence);
    int allowed = room > 0 ? amount_allowed(table, *occurrence) : 0;
    return room < allowed ? room : allowed;
}

// Returns whether any of it is left.
static bool cut_down(Table *table, Occurrence *occurrence) {
    int possible = amount_possible(table, occurrence);
    if (is_counted(word_at(EVENTS, occurrence->event)) && occurrence->amount > possible)
        occurrence->amount = (int16_t)possible;
    return possible > 0 && !amounts_to_nothing(occurrence);
}

// ---- Announcing

// What a replacement brings about in place of an event of the same kind is that event still. This
// gives the frame that is waiting for it, or NULL.
static Frame *frame_stood_in_for(Game *game, Frame *above, Event event) {
    for (Frame *frame = above;
         game->replacing && frame-- > game->frames && frame->kind != FRAME_REACTION;)
        if (frame->kind == FRAME_PROPOSALS)
            return frame->step == REPLACED && game->proposals[frame->window.current].event == event
                       ? frame
                       : NULL;
    return NULL;
}

void add_proposal(Table *table, Occurrence occurrence) {
    Game *game = table->game;
    attribute(table, &occurrence);
    if (!cut_down(table, &occurrence))
        return;
    if (game->proposal_count == MAX_PROPOSALS) {
        fault(table, FAULT_PROPOSALS);
        return;
    }
    occurrence.marks |= IMMINENT;
    occurrence.proposal = (uint8_t)(game->proposal_count + 1);
    game->proposals[game->proposal_count++] = occurrence;
}

static void make_imminent(Table *table, Occurrence *proposal, const Frame *stands_in) {
    const Game *game = table->game;
    proposal->moment = stands_in ? game->proposals[stands_in->window.current].moment : game->moment;
    if (stands_in)
        proposal->marks |=
            PAID | (game->proposals[stands_in->window.current].marks & UNSTOPPABLE); // 9.4.5
    else
        note_imminent(table, *proposal);
    for (Hooks hooks = table->tracer ? hooks_of(proposal) : 0; hooks; hooks &= hooks - 1) {
        Occurrence aspect = *proposal;
        aspect.event = (uint8_t)first_hook(hooks);
        report_event(table, &aspect);
    }
}

void resolve_proposals(Table *table) {
    Game *game = table->game;
    Occurrence *first = game->proposals + game->proposals_claimed;
    bool contested = false;
    game->result = 0;
    if (game->proposal_count == game->proposals_claimed)
        return;
    for (Occurrence *proposal = first; proposal < game->proposals + game->proposal_count;
         proposal++) {
        bool has_say = is_contested(table, proposal);
        contested |= has_say;
        if (has_say || is_noted_if_imminent(game, proposal))
            make_imminent(
                table, proposal,
                frame_stood_in_for(game, game->frames + game->frame_count, proposal->event));
    }
    Frame *frame = begin_window(table, FRAME_PROPOSALS, game->pending_count);
    frame->window.start = frame->window.current = game->proposals_claimed;
    frame->window.end = game->proposals_claimed = game->proposal_count;
    if (!contested) {
        release_pending(table, frame);
        frame->step = APPLY;
    }
    proposals_step(table, frame);
}

// ---- Additional costs (1.16.10)

static Bill bill_of(Table *table, const Frame *frame) {
    return bill_for(table, table->game->proposals[frame->window.current], 0, WAIVE_NOTHING);
}

static bool may_cost_something(Table *table, const Occurrence *proposal) {
    const Word *word = word_at(EVENTS, proposal->event);
    return !(proposal->marks & (PAID | BY_RULE | AS_COST)) && !(word->flags & HAS_OWN_BILL) &&
           proposal->player != NOBODY && may_be_charged(table, proposal);
}

static void ask_about_costs(Table *table, Frame *frame) {
    Game *game = table->game;
    while (frame->window.current < frame->window.end &&
           !may_cost_something(table, &game->proposals[frame->window.current]))
        frame->window.current++;
    if (frame->window.current == frame->window.end) {
        frame->step = FIND_REPLACEMENTS;
        return;
    }
    Bill bill = bill_of(table, frame);
    game->answer = (IwChoice){.kind = IW_ACCEPT};
    if (!(bill.purpose.marks & WILLED))
        ask_to_pay(table, &bill);
}

static void pay(Table *table, Frame *frame) {
    Bill bill = bill_of(table, frame);
    if (passed(table->game) || !can_afford(table, &bill))
        table->game->proposals[frame->window.current].marks |= STOPPED;
    else
        settle_bill(table, &bill);
    frame->window.current++;
}

// ---- Replacements (9.9.4a)

// One that works only once was used up by the event that this one stands in for, and has yet to
// have its say (9.9.11a).
static void find_replacements(Table *table, Frame *frame) {
    Game *game = table->game;
    const Occurrence *proposal = &game->proposals[frame->window.start];
    const Frame *outer = frame_stood_in_for(game, frame, proposal->event);
    claim_answers(table, frame, ABILITY_REPLACEMENT);
    for (int i = outer ? outer->window.first : MAX_PENDING;
         i < frame->window.outer_claimed && game->pending_count < MAX_PENDING; i++) {
        Pending waiting = game->pending[i];
        waiting.occurrence = *proposal;
        if (waiting.times > 0 && ability_of(table, &waiting.instance)->flags & ABILITY_ONE_SHOT &&
            evaluate_guard(table, &waiting.instance, proposal))
            game->pending[game->pending_count++] = waiting;
    }
    game->pending_claimed = game->pending_count;
}

static void ask_replacement(Table *table, Frame *frame) {
    Game *game = table->game;
    offer_pending(table, frame, NOBODY);
    if (game->decision.count) {
        const Occurrence *first = &game->pending[game->decision.choices[0].value].occurrence;
        ask(table, first->player == NOBODY ? game->active : first->player, IW_DECIDE_ORDER);
    } else if (may_be_interrupted(table, frame)) {
        claim_answers(table, frame, ABILITY_INTERRUPT);
        frame->step = OFFER;
    } else {
        frame->step = APPLY;
    }
}

// Each takes the place of the whole event, so only one applies to it (9.9.11a).
static void replace(Table *table, Frame *frame) {
    Game *game = table->game;
    const Pending *pending = &game->pending[game->answer.value];
    frame->window.current = (uint8_t)(pending->occurrence.proposal - 1);
    if (!(ability_of(table, &pending->instance)->flags & ABILITY_DECLINABLE))
        stop_answered(table, &pending->instance, &pending->occurrence);
    game->replacing++;
    trigger_pending(table, game->answer.value);
}

// ---- What is left

static void add_result(Table *table, Frame *frame, Event event, Value result) {
    if (event != table->game->proposals[frame->window.start].event)
        return;
    if (word_at(EVENTS, event)->result == TYPE_CARDS)
        frame->window.result = group_join(table, frame->window.result, result);
    else
        frame->window.result = clamp_amount(frame->window.result + result);
}

// An interrupt may have raised it past a cap, or made it impossible.
static bool is_still_due(Table *table, Occurrence *proposal) {
    proposal->marks &= (uint16_t)~IMMINENT;
    return !(proposal->marks & STOPPED) && cut_down(table, proposal);
}

// Cards that one instruction trashes go at the same time (9.12.2a).
static void apply_trashes(Table *table, Frame *frame) {
    Occurrence *first = &table->game->proposals[frame->window.current];
    int count = 0;
    for (Occurrence *next = first;
         frame->window.current < frame->window.end && next->event == EVENT_TRASH; next++) {
        frame->window.current++;
        if (is_still_due(table, next))
            first[count++] = *next;
    }
    trash_together(table, first, count);
}

static void finish(Table *table, Frame *frame) {
    Game *game = table->game;
    Event event = game->proposals[frame->window.start].event;
    Frame *outer = frame_stood_in_for(game, frame, event);
    if (outer)
        add_result(table, outer, event, frame->window.result);
    game->result = frame->window.result;
    game->proposal_count = game->proposals_claimed = frame->window.start;
    pop_frame(table);
}

static void apply(Table *table, Frame *frame) {
    Game *game = table->game;
    Occurrence *proposal = &game->proposals[frame->window.current];
    game->result = 0;
    if (frame->window.current == frame->window.end) {
        finish(table, frame);
    } else if (proposal->event == EVENT_TRASH) {
        apply_trashes(table, frame);
    } else {
        frame->window.current++;
        if (is_still_due(table, proposal))
            HAPPEN[proposal->event](table, proposal);
    }
}

static void note_outcome(Table *table, Frame *frame) {
    const Occurrence *applied = &table->game->proposals[frame->window.current - 1];
    add_result(table, frame, applied->event, table->game->result);
    if (applied->marks & DIVERTED && applied->event != EVENT_TRASH &&
        zone_in(applied->zone, ZONES_DECKS))
        shuffle_deck(table, NOBODY, applied->zone);
}

static void take_step(Table *table, Frame *frame) {
    Game *game = table->game;
    int step = frame->step++;
    switch (step) {
    case ASK_TO_PAY: ask_about_costs(table, frame); break;
    case PAY: pay(table, frame); break;
    case COST_PAID:
        frame->step = ASK_TO_PAY;
        checkpoint(table); // 1.16.10c
        break;
    case FIND_REPLACEMENTS: find_replacements(table, frame); break;
    case ASK_REPLACEMENT: ask_replacement(table, frame); break;
    case REPLACE: replace(table, frame); break;
    case REPLACED:
        game->replacing--;
        frame->step = ASK_REPLACEMENT;
        break;
    case OFFER: offer_interrupts(table, frame); break;
    case ANSWER: frame->step = take_interrupt(table, frame) ? APPLY : OFFER; break;
    case APPLY: apply(table, frame); break;
    default:
        frame->step = APPLY;
        note_outcome(table, frame);
        break;
    }
    if (step >= APPLY || frame->step != APPLY)
        return;
    release_pending(table, frame);
    frame->window.current = frame->window.start;
}

void proposals_step(Table *table, Frame *frame) {
    int depth = table->game->frame_count;
    do
        take_step(table, frame);
    while (frame->step >= APPLY && can_go_on(table->game, depth) && !table->game->fault);
}
