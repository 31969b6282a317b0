// Reaction windows (9.2.8), and the pending abilities that they share with interrupt windows.
//
// Pending abilities form a stack. A window claims those on top as it opens and drops them as it
// closes; any that arrive in between wait above them for the next checkpoint.
#include "engine/procedures/changes/changes.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum { OFFER, TRIGGER };

Frame *begin_window(Table *table, FrameKind kind, int first) {
    Game *game = table->game;
    Frame *frame = push_frame(table, kind, game->active);
    frame->window.first = (uint8_t)first;
    frame->window.outer_claimed = game->pending_claimed;
    game->pending_claimed = game->pending_count;
    return frame;
}

// Those that met their conditions and will now never resolve.
static void report_lapsed(Table *table, const Frame *frame) {
    Game *game = table->game;
    for (int i = frame->window.first; i < game->pending_claimed; i++) {
        const Pending *pending = &game->pending[i];
        const Card *source = object_live(game, pending->instance.source);
        bool gone =
            !pending->independent &&
            !(source && ability_is_active(table, ability_of(table, &pending->instance), source));
        if (pending->times > 0 && !used_up(table, &pending->instance))
            report_verdict(table, &pending->instance, gone ? IW_SOURCE_GONE : IW_TOO_LATE);
    }
}

void release_pending(Table *table, const Frame *frame) {
    ASSERT(frame == top_frame(table->game), "windows close from the inside out");
    ASSERT(frame->window.first <= table->game->pending_count,
           "its pending abilities are still on the stack");
    TRACE(table, lapsed, frame);
    table->game->pending_count = frame->window.first;
    table->game->pending_claimed = frame->window.outer_claimed;
}

// 9.2.8f
static bool structure_has_ended(Game *game, const Occurrence *beginning) {
    switch (beginning->event) {
    case EVENT_APPROACH_ICE: return !approached_ice(game) || game->run.diverted_to;
    case EVENT_ENCOUNTER: return !encounter_goes_on(game);
    case EVENT_BREACH: return run_was_ended(game);
    case EVENT_ACCESS: return run_was_ended(game) || !game->accessed;
    default: return false;
    }
}

// A replacement does not apply to what it has itself brought about, short of a reaction (9.9.9c).
static bool is_resolving(const Game *game, const Instance *instance) {
    int resolution = game->resolution_count;
    for (int i = game->frame_count - 1; i >= 0 && game->frames[i].kind != FRAME_REACTION; i--)
        if (game->frames[i].kind == FRAME_ABILITY &&
            same_instance(&game->resolutions[--resolution].instance, instance))
            return true;
    return false;
}

static bool still_pending(Table *table, const Pending *pending) {
    Game *game = table->game;
    const Ability *ability = ability_of(table, &pending->instance);
    if (pending->times <= 0)
        return false;
    if (pending->occurrence.marks & IMMINENT
            ? !is_relevant(table, &pending->instance, &pending->occurrence)
            : structure_has_ended(game, &pending->occurrence))
        return false;
    if (ability->kind == ABILITY_REPLACEMENT && is_resolving(game, &pending->instance))
        return false;
    if (used_up(table, &pending->instance))
        return false;
    const Card *source = object_live(game, pending->instance.source);
    return pending->independent || (source && ability_is_active(table, ability, source)); // 9.6.10
}

void offer_pending(Table *table, const Frame *frame, Side side) {
    Game *game = table->game;
    for (int i = frame->window.first; i < game->pending_claimed; i++) {
        const Instance *instance = &game->pending[i].instance;
        const Ability *ability = ability_of(table, instance);
        if ((side == NOBODY || ability->controller == side) &&
            still_pending(table, &game->pending[i]))
            offer(table,
                  (IwChoice){IW_RESOLVE, object_id(instance->source), (uint16_t)i, ability->text});
    }
}

static void resolve_pending(Table *table, int index) {
    const Pending *pending = &table->game->pending[index];
    const Ability *ability = ability_of(table, &pending->instance);
    LOG(table, RESOLVE, .side = ability->controller,
        .card = mention_trigger(table, &pending->instance, &pending->occurrence),
        .text = ability->text, .discreet = true);
    begin_ability(table, &pending->instance, &pending->occurrence);
}

void happen_resolve_pending(Table *table, const Occurrence *occurrence) {
    raise_event(table, *occurrence);
    resolve_pending(table, occurrence->detail);
}

void trigger_pending(Table *table, int index) {
    Pending *pending = &table->game->pending[index];
    ASSERT(index < table->game->pending_claimed && pending->times > 0,
           "it is pending in an open window");
    pending->times--;
    if (pending->occurrence.event == EVENT_ENCOUNTER && !(pending->occurrence.marks & IMMINENT) &&
        object_zone(pending->instance.source) == ZONE_ICE) {
        Occurrence resolving = about_player(EVENT_ENCOUNTER_ABILITY, CORP, 1);
        resolving.detail = (uint8_t)index;
        credit_to(&resolving, &pending->instance);
        propose(table, resolving);
    } else {
        resolve_pending(table, index);
    }
}

// Whether a hidden card could be among the abilities on offer. A run's own `success` comes with
// the successful run that such a card would be waiting for.
static bool could_be_joined(Table *table, const Frame *frame) {
    const Game *game = table->game;
    Occurrence cause = game->pending[game->decision.choices[0].value].occurrence;
    cause.event = cause.event == EVENT_SUCCESS ? EVENT_SUCCESSFUL_RUN : cause.event;
    return could_lurk(table, frame->side, ABILITY_TRIGGER, &cause);
}

// An optional ability is triggered like any other and asks its own question, so nobody passes.
void reaction_step(Table *table, Frame *frame) {
    Game *game = table->game;
    if (frame->step == TRIGGER) {
        frame->step = OFFER;
        trigger_pending(table, game->answer.value);
        return;
    }
    offer_pending(table, frame, frame->side);
    if (game->decision.count == 0 && frame->side == game->active) {
        frame->side = (uint8_t)opponent(frame->side);
        offer_pending(table, frame, frame->side);
    }
    if (game->decision.count == 0) {
        release_pending(table, frame);
        pop_frame(table);
        return;
    }
    for (int i = 0; game->decision.count > 1 && i < game->decision.count; i++)
        show_asking_card(game, frame->side,
                         game->pending[game->decision.choices[i].value].instance.source);
    frame->step = TRIGGER;
    bool could_be_more = keeps_up_appearances(game) && could_be_joined(table, frame);
    (could_be_more ? ask_guardedly : ask)(table, frame->side, IW_DECIDE_ORDER);
}
