// Using a paid ability, in whatever window (9.5.7); and abilities that others call on (9.6.14d).
#include "engine/procedures/changes/changes.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum { ASK_WHICH, TAKE_WHICH, ASK_X, TAKE_X, PAY, BEGIN };
enum { ASK_ABILITY, INVOKE };

static const Occurrence NOTHING;

// ---- Offering

// Copies in a hand or a discard pile have the same abilities to offer.
static bool has_twin_on_offer(const Game *game, const Instance *instance) {
    const Card *card = &game->cards[object_id(instance->source)];
    for (int i = zone_in(card->zone, ZONES_UNORDERED) ? game->decision.count : 0; i-- > 0;) {
        const IwChoice *listed = &game->decision.choices[i];
        if (listed->kind == IW_USE && listed->value == instance->ability &&
            cards_interchangeable(game, &game->cards[listed->card], card))
            return true;
    }
    return false;
}

static bool use_is_contested(Table *table, const Instance *instance) {
    const Card *card = &table->game->cards[object_id(instance->source)];
    return (table->game->contested | definition_of(table, card)->contests) & HOOK(EVENT_USE);
}

bool may_use(Table *table, const Instance *instance) {
    if (!use_is_contested(table, instance))
        return true;
    Bill bill = use_bill(table, instance);
    return !prohibited(table, bill.purpose) && can_afford(table, &bill);
}

// Outside an encounter, a boost is good for something only if a card makes it last (9.9.9a).
static bool boost_would_last(Table *table, const Instance *instance) {
    const Ability *ability = ability_of(table, instance);
    return ability->hooks & paid_hook(ability->controller, TIMING_IDLE) &&
           card_static(table, STATIC_PROLONG, &table->game->cards[object_id(instance->source)]) > 0;
}

// The guard of an ability with X is judged for each value. A cost may need it to be at least 1, and
// once X is too high to pay, it stays so.
static Value verdict_at(Table *table, const Instance *instance, Occurrence occasion, int x) {
    occasion.amount = (int16_t)x;
    return x < MAX_NUMBERS ? evaluate_guard(table, instance, &occasion) : UNUSABLE;
}

Value best_verdict(Table *table, const Instance *instance, const Occurrence *occasion) {
    Value best = evaluate_guard(table, instance, occasion);
    if (!(ability_of(table, instance)->flags & ABILITY_HAS_X))
        return best;
    for (int x = 1; best == UNUSABLE || best == IDLE; x++) {
        Value verdict = verdict_at(table, instance, *occasion, x);
        if (verdict == UNUSABLE)
            break;
        best = verdict;
    }
    return best;
}

void offer_use(Table *table, const Instance *instance, const Occurrence *occasion) {
    Value verdict = used_up(table, instance) ? UNUSABLE : best_verdict(table, instance, occasion);
    bool idle = verdict == IDLE && !boost_would_last(table, instance);
    bool usable = verdict && (!idle || lists_idle_choices(table->game)) && may_use(table, instance);
    TRACE(table, verdict, instance, usable && !idle ? IW_USABLE : IW_UNMET);
    if (usable && !has_twin_on_offer(table->game, instance))
        offer(table, (IwChoice){IW_USE, object_id(instance->source), instance->ability,
                                ability_of(table, instance)->text, idle});
}

void offer_uses(Table *table, Hooks hooks) {
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_PAID, hooks, NO_OBJECT, listeners);
    for (int i = 0; i < count; i++)
        offer_use(table, &listeners[i].instance, &NOTHING);
}

// ---- Using

void use_paid_ability(Table *table, IwChoice choice, unsigned marks) {
    const Card *card = &table->game->cards[choice.card];
    Instance instance = {.source = object_of(card), .ability = choice.value};
    const Ability *ability = ability_of(table, &instance);
    LOG(table, USE, .side = ability->controller, .card = mention(table->game, card),
        .text = choice.text, .discreet = true);
    if (ability->kind == ABILITY_PAID && !(ability->flags & ABILITY_HAS_X) &&
        !use_is_contested(table, &instance)) {
        begin_ability(table, &instance, &(Occurrence){.marks = (uint16_t)marks});
        return;
    }
    Frame *frame = push_frame(table, FRAME_USE, ability->controller);
    frame->use.instance = instance;
    frame->use.occasion.marks = (uint16_t)marks;
    frame->step = ability->kind == ABILITY_PAID ? ASK_X : ASK_WHICH;
}

// An interrupt that could be for any of several cards or subroutines is for the one that its user
// picks.
static void ask_which(Table *table, Frame *frame) {
    Occurrence occasions[MAX_PROPOSALS];
    int count = find_occasions(table, frame - 1, &frame->use.instance, occasions);
    ASSERT(count > 0, "an interrupt is offered only where it is relevant");
    frame->use.occasion = occasions[0];
    for (int i = 0;
         i < count && !(ability_of(table, &frame->use.instance)->flags & ABILITY_ONCE_FOR_ALL);
         i++) {
        const Card *card = object_live(table->game, occasions[i].card);
        if (count > 1 && occasions[i].event == EVENT_BREAK)
            offer_numbers(table, occasions[i].amount, occasions[i].amount); // Its subroutine's.
        else if (card && count > 1)
            offer_card(table, IW_PICK, card);
    }
    table->game->decision.prompt = ability_of(table, &frame->use.instance)->text;
    table->game->decision.picked = 0;
    if (table->game->decision.count)
        ask(table, frame->side,
            occasions->event == EVENT_BREAK ? IW_DECIDE_NUMBER : IW_DECIDE_TARGET);
    else
        frame->step = PAY;
}

static void take_which(Table *table, Frame *frame) {
    const IwChoice *answer = &table->game->answer;
    Occurrence occasions[MAX_PROPOSALS];
    for (int i = find_occasions(table, frame - 1, &frame->use.instance, occasions); i-- > 0;)
        if (answer->card ? object_id(occasions[i].card) == answer->card
                         : occasions[i].amount == answer->value)
            frame->use.occasion = occasions[i];
    frame->step = PAY;
}

// X reaches the ability as the amount of its occurrence. A condition may allow only some values.
static void ask_x(Table *table, Frame *frame) {
    const Ability *ability = ability_of(table, &frame->use.instance);
    if (!(ability->flags & ABILITY_HAS_X)) {
        frame->step = PAY;
        return;
    }
    for (int x = 0;; x++)
        if (verdict_at(table, &frame->use.instance, frame->use.occasion, x))
            offer_numbers(table, x, x);
        else if (x > 0)
            break;
    table->game->decision.prompt = ability->text;
    ask(table, frame->side, IW_DECIDE_NUMBER);
}

void use_step(Table *table, Frame *frame) {
    Game *game = table->game;
    Frame used = *frame;
    switch (frame->step++) {
    case ASK_WHICH: ask_which(table, frame); break;
    case TAKE_WHICH: take_which(table, frame); break;
    case ASK_X: ask_x(table, frame); break;
    case TAKE_X:
        frame->use.occasion.amount = (int16_t)game->answer.value;
        LOG(table, ANNOUNCE_X, .side = frame->side, .amount = game->answer.value);
        break;
    case PAY: {
        Bill bill = use_bill(table, &frame->use.instance);
        settle_bill(table, &bill);
        break;
    }
    default:
        pop_frame(table);
        begin_ability(table, &used.use.instance, &used.use.occasion);
        break;
    }
}

// ---- Calling on another card's ability

static void offer_invocations(Table *table, Side side, const Card *card, Event event) {
    bool of_actions = event == EVENT_TAKE_ACTION;
    Occurrence occasion =
        of_actions ? (Occurrence){.marks = CLICKLESS} : about_card(event, side, card);
    Listener listeners[MAX_LISTENERS];
    int count = of_actions
                    ? find_listeners(table, ABILITY_PAID, paid_hook(side, TIMING_ACTION), NO_OBJECT,
                                     listeners)
                    : find_listeners(table, ABILITY_TRIGGER, HOOK(event), occasion.card, listeners);
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        const Instance *instance = &listener->instance;
        const Ability *ability = ability_of(table, instance);
        if (object_id(instance->source) != card->id || listener->lingering)
            continue;
        if (of_actions)
            offer_use(table, instance, &occasion);
        else if (ability->own_hooks & HOOK(event) && evaluate_guard(table, instance, &occasion))
            offer(table, (IwChoice){IW_USE, card->id, instance->ability, ability->text});
    }
}

bool can_invoke(Table *table, Side side, const Card *card, Event event) {
    int listed = table->game->decision.count;
    offer_invocations(table, side, card, event);
    bool any = table->game->decision.count > listed;
    table->game->decision.count = listed;
    return any;
}

void begin_invoking(Table *table, Side side, const Card *card, Event event) {
    Frame *frame = push_frame(table, FRAME_INVOKE, side);
    frame->card = card->id;
    frame->invoke.event = event;
}

void invoke_step(Table *table, Frame *frame) {
    Game *game = table->game;
    const Card *card = &game->cards[frame->card];
    Event event = frame->invoke.event;
    if (frame->step++ == ASK_ABILITY) {
        offer_invocations(table, frame->side, card, event);
        ask(table, frame->side, IW_DECIDE_ABILITY);
        return;
    }
    Occurrence occasion = about_card(event, frame->side, card);
    pop_frame(table);
    if (event == EVENT_TAKE_ACTION) {
        use_paid_ability(table, game->answer, CLICKLESS);
        return;
    }
    LOG(table, RESOLVE, .side = occasion.player, .card = mention(game, card),
        .text = game->answer.text);
    begin_ability(table, &(Instance){object_of(card), .ability = game->answer.value}, &occasion);
}
