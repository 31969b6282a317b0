// The interrupt window (9.2.9), and which abilities have anything to say to which proposals
// (9.9.3).
#include "engine/procedures/changes/changes.h"
#include "engine/procedures/windows/windows.h"

// The body has `aspect`: each of the events that one of the window's proposals would be.
#define FOR_EACH_ASPECT(aspect, game, frame)                                     \
    for (Aspects aspects = {(game), (frame)->window.start, (frame)->window.end}; \
         next_aspect(&aspects);)                                                 \
        for (const Occurrence *aspect = &aspects.current; aspect; (aspect) = NULL)

typedef struct {
    const Game *game;
    int next, end;
    Hooks left; // Of the proposal before `next`.
    Occurrence current;
} Aspects;

static bool next_aspect(Aspects *aspects) {
    while (!aspects->left && aspects->next < aspects->end) {
        aspects->current = aspects->game->proposals[aspects->next++];
        aspects->left = aspects->current.marks & STOPPED ? 0 : hooks_of(&aspects->current);
    }
    if (!aspects->left)
        return false;
    aspects->current.event = (uint8_t)first_hook(aspects->left);
    aspects->left &= aspects->left - 1;
    return true;
}

bool would_be_prevented(Table *table, Occurrence occurrence) {
    Game *game = table->game;
    const Card *card = object_printed(game, occurrence.card);
    if (!heard(table, ABILITY_INTERRUPT, HOOK(occurrence.event), card) ||
        occurrence.marks & UNSTOPPABLE)
        return false;
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_INTERRUPT, HOOK(occurrence.event), occurrence.card,
                               listeners);
    occurrence.marks |= IMMINENT;
    occurrence.moment = (uint16_t)(game->moment + 1); // Nothing so far is simultaneous with it.
    for (int i = 0; i < count; i++)
        if (ability_of(table, &listeners[i].instance)->flags & ABILITY_MUST_PREVENT &&
            evaluate_guard(table, &listeners[i].instance, &occurrence))
            return true;
    return false;
}

Occurrence *proposal_of(Game *game, const Occurrence *occasion) {
    return occasion->proposal && occasion->proposal <= game->proposals_claimed
               ? &game->proposals[occasion->proposal - 1]
               : NULL;
}

Occurrence *next_answered(Table *table, const Instance *instance, const Occurrence *occasion,
                          Occurrence *previous) {
    Game *game = table->game;
    if (!(ability_of(table, instance)->flags & ABILITY_ONCE_FOR_ALL))
        return previous ? NULL : proposal_of(game, occasion);
    for (Occurrence *next = previous ? previous + 1 : game->proposals;
         next < game->proposals + game->proposals_claimed; next++) {
        Occurrence aspect = *next;
        aspect.event = occasion->event;
        if (next->moment == occasion->moment && (next->marks & (IMMINENT | STOPPED)) == IMMINENT &&
            hooks_of(next) & HOOK(occasion->event) && evaluate_guard(table, instance, &aspect))
            return next;
    }
    return NULL;
}

static bool has_a_say(const Ability *ability, const Occurrence *proposal) {
    if (proposal->marks & STOPPED)
        return false;
    if (ability->kind == ABILITY_REPLACEMENT)
        return !(proposal->marks & AS_COST) &&
               (!(proposal->marks & BY_RULE) || proposal->marks & REPLACEABLE);
    if (proposal->marks & AS_COST && ability->flags & (ABILITY_OPTIONAL | ABILITY_HAS_COST))
        return false;
    bool nothing_to_stop = proposal->marks & (UNSTOPPABLE | BY_RULE | AS_COST) ||
                           (ability->flags & ABILITY_OPTIONAL && amounts_to_nothing(proposal));
    return !(nothing_to_stop && summary_has(&ability->summary, EFFECT_PREVENT));
}

bool is_relevant(Table *table, const Instance *instance, const Occurrence *occasion) {
    for (Occurrence *answered = NULL;
         (answered = next_answered(table, instance, occasion, answered));)
        if (has_a_say(ability_of(table, instance), answered))
            return true;
    return false;
}

void stop_answered(Table *table, const Instance *instance, const Occurrence *occasion) {
    for (Occurrence *answered = NULL;
         (answered = next_answered(table, instance, occasion, answered));)
        answered->marks |= STOPPED;
    if (occasion->event == EVENT_SUBROUTINE) // 9.8.9
        raise_event(
            table, about_card(EVENT_SUBROUTINE, CORP, object_printed(table->game, occasion->card)));
}

void replace_at_once(Table *table, Lingering *replacement, const Occurrence *occasion) {
    Instance instance = replacement->instance;
    const Ability *ability = ability_of(table, &instance);
    if (!((ability->hooks | ability->own_hooks) & HOOK(occasion->event)) ||
        !is_relevant(table, &instance, occasion) || !evaluate_guard(table, &instance, occasion))
        return;
    if (ability->flags & ABILITY_ONE_SHOT)
        replacement->duration = SPENT;
    lingering_expire(table, SPENT);
    if (!(ability->flags & ABILITY_DECLINABLE))
        stop_answered(table, &instance, occasion);
    begin_ability(table, &instance, occasion);
}

void claim_answers(Table *table, Frame *window, AbilityKind kind) {
    Game *game = table->game;
    game->pending_count = game->pending_claimed = window->window.first;
    FOR_EACH_ASPECT (aspect, game, window)
        if (heard(table, kind, HOOK(aspect->event), object_printed(game, aspect->card)))
            mark_pending(table, kind, aspect);
    game->pending_claimed = game->pending_count;
}

static bool may_be_concealed(Table *table, const Frame *window, Side side) {
    if (!keeps_up_appearances(table->game))
        return false;
    FOR_EACH_ASPECT (aspect, table->game, window)
        if (must_allow_for(table, table->pool->concealed_interrupts, HOOK(aspect->event),
                           word_at(EVENTS, aspect->event)->flags & WORTH_A_PAUSE) ||
            could_lurk(table, side, ABILITY_INTERRUPT, aspect))
            return true;
    return false;
}

bool may_be_interrupted(Table *table, const Frame *window) {
    Listener listeners[MAX_LISTENERS];
    FOR_EACH_ASPECT (aspect, table->game, window)
        if (find_listeners(table, ABILITY_INTERRUPT, HOOK(aspect->event), aspect->card, listeners))
            return true;
    return may_be_concealed(table, window, CORP) || may_be_concealed(table, window, RUNNER);
}

int find_occasions(Table *table, const Frame *window, const Instance *instance,
                   Occurrence *occasions) {
    const Ability *ability = ability_of(table, instance);
    int count = 0;
    FOR_EACH_ASPECT (aspect, table->game, window) {
        Hooks hooks =
            ability->hooks | (same_object(aspect->card, instance->source) ? ability->own_hooks : 0);
        bool listed = count && occasions[count - 1].proposal == aspect->proposal;
        if (hooks & HOOK(aspect->event) && !listed && has_a_say(ability, aspect) &&
            evaluate_guard(table, instance, aspect))
            occasions[count++] = *aspect;
    }
    return count;
}

static bool is_on_offer(const Game *game, const Instance *instance) {
    for (const IwChoice *listed = game->decision.choices;
         listed < game->decision.choices + game->decision.count; listed++)
        if (listed->kind == IW_USE && listed->value == instance->ability &&
            listed->card == object_id(instance->source))
            return true;
    return false;
}

// Returns whether the player has any, usable or not.
static bool offer_paid_interrupts(Table *table, const Frame *window) {
    bool any = false;
    FOR_EACH_ASPECT (aspect, table->game, window) {
        Listener listeners[MAX_LISTENERS];
        int count =
            find_listeners(table, ABILITY_INTERRUPT, HOOK(aspect->event), aspect->card, listeners);
        for (const Listener *listener = listeners; listener < listeners + count; listener++) {
            const Ability *ability = ability_of(table, &listener->instance);
            if (!(ability->flags & ABILITY_HAS_COST) || ability->controller != window->side ||
                !has_a_say(ability, aspect))
                continue;
            if (!is_on_offer(table->game, &listener->instance))
                offer_use(table, &listener->instance, aspect);
            any = true;
        }
    }
    return any;
}

void offer_interrupts(Table *table, Frame *window) {
    offer_pending(table, window, window->side);
    bool must_trigger = table->game->decision.count > 0; // 9.2.9f
    bool might_pay = offer_paid_interrupts(table, window);
    if (!must_trigger)
        offer_plain(table, IW_PASS);
    if (might_pay || may_be_concealed(table, window, window->side))
        ask(table, window->side, IW_DECIDE_INTERRUPT);
    else
        ask_openly(table, window->side, IW_DECIDE_INTERRUPT);
}

bool take_interrupt(Table *table, Frame *window) {
    IwChoice choice = table->game->answer;
    bool closing = choice.kind == IW_PASS && window->window.may_close;
    window->window.may_close = choice.kind == IW_PASS;
    if (choice.kind == IW_PASS)
        window->side = (uint8_t)opponent(window->side);
    else if (choice.kind == IW_RESOLVE)
        trigger_pending(table, choice.value);
    else
        use_paid_ability(table, choice, 0);
    return closing;
}
