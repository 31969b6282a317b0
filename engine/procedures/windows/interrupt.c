// Imminent effects: replacements first, and then the interrupt window (9.9.4, 9.2.9).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/players/players.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum { FIND_REPLACEMENT, REPLACE, REPLACED, FIND_INTERRUPTS, OFFER, ANSWER };

void carry_out_now(Table *table, Occurrence occurrence) {
    occurrence.imminent = false;
    table->game->result = 0;
    if (occurrence.amount <= 0)
        return; // 9.9.7d
    switch (occurrence.event) {
    case EVENT_DRAW: draw_cards(table, &occurrence); break;
    case EVENT_DAMAGE: suffer_damage(table, &occurrence); break;
    case EVENT_TAG: take_tags(table, &occurrence); break;
    case EVENT_ENCOUNTER_ABILITY: resolve_pending(table, occurrence.detail); break;
    case EVENT_BREACH: begin_breach(table, occurrence.server); break;
    case EVENT_APPROACH_SERVER: approach_server(table); break;
    case EVENT_SUCCESSFUL_RUN: declare_successful(table); break;
    case EVENT_END_RUN:
        LOG(table, END_RUN, .side = occurrence.player);
        raise_event(table, occurrence);
        end_run(table->game);
        break;
    default:
        ASSERT(occurrence.event == EVENT_STEAL, "each event that can be attempted has its case");
        if (object_live(table->game, occurrence.card))
            claim_agenda(table, RUNNER, object_live(table->game, occurrence.card));
        break;
    }
}

// What a replacement brings about in place of an event of the same kind is that event still.
static bool stands_in_for(Game *game, Event event) {
    for (int i = game->frame_count - 1; i >= 0 && game->frames[i].kind != FRAME_REACTION; i--)
        if (game->frames[i].kind == FRAME_INTERRUPT)
            return game->frames[i].step == REPLACED &&
                   game->frames[i].window.imminent.event == event;
    return false;
}

void attempt(Table *table, Occurrence occurrence) {
    Game *game = table->game;
    uint64_t hook = BIT(occurrence.event);
    const Card *subject = object_printed(game, occurrence.card);
    if (prohibited(table, occurrence))
        occurrence.amount = 0; // 1.2.2
    occurrence.imminent = true;
    if (occurrence.amount > 0 && !(game->resolution_count && stands_in_for(game, occurrence.event)))
        history_record(table, &occurrence); // 9.9.5a
    if (occurrence.amount > 0)
        TRACE(table, event, &occurrence);
    if (occurrence.amount <= 0 ||
        !(heard(table, ABILITY_REPLACEMENT, hook, subject) ||
          heard(table, ABILITY_INTERRUPT, hook, subject) ||
          must_allow_for(table, table->pool->concealed_interrupts, hook))) {
        carry_out_now(table, occurrence);
        return;
    }
    begin_window(table, FRAME_INTERRUPT, game->pending_count)->window.imminent = occurrence;
}

bool would_be_prevented(Table *table, Occurrence occurrence) {
    Game *game = table->game;
    if (!heard(table, ABILITY_INTERRUPT, BIT(occurrence.event), NULL) ||
        game->history_count == MAX_HISTORY)
        return false;
    Listener listeners[MAX_LISTENERS];
    int count =
        find_listeners(table, ABILITY_INTERRUPT, BIT(occurrence.event), NO_OBJECT, listeners);
    bool prevented = false;
    // "The first time" expects to find the effect in history, so it is put there for the moment.
    occurrence.imminent = true;
    game->history[game->history_count++] =
        (Recollection){occurrence, .times = 1, .run = game->run.phase ? game->run_number : 0};
    for (int i = 0; i < count && !prevented; i++)
        prevented = ability_of(table, &listeners[i].instance)->flags & ABILITY_MUST_PREVENT &&
                    evaluate_guard(table, &listeners[i].instance, &occurrence);
    game->history_count--;
    return prevented;
}

void interrupt_at_once(Table *table, Occurrence occurrence) {
    Listener listeners[MAX_LISTENERS];
    int count =
        find_listeners(table, ABILITY_INTERRUPT, BIT(occurrence.event), occurrence.card, listeners);
    occurrence.imminent = true;
    TRACE(table, event, &occurrence);
    for (int i = 0; i < count; i++) {
        bool met = evaluate_guard(table, &listeners[i].instance, &occurrence);
        TRACE(table, verdict, &listeners[i].instance, met ? IW_TRIGGERED : IW_UNMET);
        if (met)
            resolve_at_once(table, &listeners[i].instance, &occurrence);
    }
}

Occurrence *imminent_effect(Game *game) {
    Frame *window = find_frame(game, FRAME_INTERRUPT);
    return window ? &window->window.imminent : NULL;
}

static void claim(Table *table, Frame *frame, AbilityKind kind) {
    table->game->pending_count = table->game->pending_claimed = frame->window.first;
    mark_pending(table, kind, &frame->window.imminent);
    table->game->pending_claimed = table->game->pending_count;
}

// Each replacement takes the place of the whole effect, so only one applies (9.9.11a).
static void find_replacement(Table *table, Frame *frame) {
    claim(table, frame, ABILITY_REPLACEMENT);
    offer_pending(table, frame, NOBODY);
    if (table->game->decision.count)
        ask(table, frame->window.imminent.player, IW_DECIDE_ORDER);
    else
        frame->step = FIND_INTERRUPTS;
}

// Returns whether the player has any, usable or not.
static bool offer_paid_interrupts(Table *table, const Frame *frame) {
    bool any = false;
    const Occurrence *imminent = &frame->window.imminent;
    Listener listeners[MAX_LISTENERS];
    int count =
        find_listeners(table, ABILITY_INTERRUPT, BIT(imminent->event), imminent->card, listeners);
    for (int i = 0; i < count; i++) {
        const Ability *ability = ability_of(table, &listeners[i].instance);
        if (!(ability->flags & ABILITY_HAS_COST) || ability->controller != frame->side)
            continue;
        offer_use(table, &listeners[i].instance, imminent);
        any = true;
    }
    return any;
}

static void offer_interrupts(Table *table, Frame *frame) {
    bool relevant = frame->window.imminent.amount > 0; // 9.9.4c
    if (relevant)
        offer_pending(table, frame, frame->side);
    bool must_trigger = table->game->decision.count > 0; // 9.2.9f
    bool might_pay = relevant && offer_paid_interrupts(table, frame);
    if (!must_trigger)
        offer_plain(table, IW_PASS);
    if (might_pay ||
        must_allow_for(table, table->pool->concealed_interrupts, BIT(frame->window.imminent.event)))
        ask(table, frame->side, IW_DECIDE_INTERRUPT);
    else
        ask_openly(table, frame->side, IW_DECIDE_INTERRUPT);
}

static void answer(Table *table, Frame *frame) {
    IwChoice choice = table->game->answer;
    bool closing = choice.kind == IW_PASS && frame->window.may_close;
    frame->step = OFFER;
    frame->window.may_close = choice.kind == IW_PASS;
    if (closing) {
        close_window(table, frame);
        carry_out_now(table, frame->window.imminent);
    } else if (choice.kind == IW_PASS) {
        frame->side = (uint8_t)opponent(frame->side);
    } else if (choice.kind == IW_RESOLVE) {
        trigger_pending(table, choice.value);
    } else {
        use_paid_ability(table, choice, &frame->window.imminent);
    }
}

void interrupt_step(Table *table, Frame *frame) {
    switch (frame->step++) {
    case FIND_REPLACEMENT: find_replacement(table, frame); break;
    case REPLACE: trigger_pending(table, table->game->answer.value); break;
    case REPLACED:
        table->game->result = 0;
        close_window(table, frame);
        break;
    case FIND_INTERRUPTS: claim(table, frame, ABILITY_INTERRUPT); break;
    case OFFER: offer_interrupts(table, frame); break;
    default: answer(table, frame); break;
    }
}
