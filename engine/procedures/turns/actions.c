// Actions, and the basic ones that every player has (5.2).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/turns/turns.h"
#include "engine/procedures/windows/windows.h"

enum { COST_PAID, CARRY_OUT, FINISH };
enum { ASK_ACTION, TAKE_ACTION };
enum { PURGE_CLICKS = 3 };

static const struct {
    uint8_t event, credits;
} ACTIONS[IW_CHOICE_KIND_COUNT] = {
    [IW_GAIN_CREDIT] = {EVENT_GAIN_CREDITS},
    [IW_DRAW] = {EVENT_DRAW},
    [IW_PURGE] = {EVENT_PURGE},
    [IW_REMOVE_TAG] = {EVENT_REMOVE_TAG, 2},
    [IW_INSTALL] = {EVENT_INSTALL},
    [IW_PLAY] = {EVENT_PLAY},
    [IW_ADVANCE] = {EVENT_ADVANCE, 1},
    [IW_TRASH] = {EVENT_TRASH, 2},
    [IW_RUN] = {EVENT_RUN_BEGINS},
    [IW_USE] = {EVENT_USE},
};

// What the action would do.
static inline Occurrence deed_of(const Game *game, Side side, IwChoice action) {
    const Card *card = &game->cards[action.card];
    Occurrence deed = action.kind == IW_TRASH ? trashing(side, card)
                      : action.card
                          ? about_card(ACTIONS[action.kind].event, side, card)
                          : about_player(ACTIONS[action.kind].event, side,
                                         action.kind != IW_RUN && action.kind != IW_PURGE);
    deed.marks |= action.kind == IW_USE ? 0 : BASIC;
    if (action.kind == IW_DRAW)
        deed.detail = FIRST_SWITCH;
    if (action.kind == IW_RUN)
        deed.server = (Server)action.value;
    return deed;
}

// Equal for actions that are the same (5.2.5a).
static uint32_t name_of(IwChoice action) {
    return action.kind == IW_USE
               ? (uint32_t)action.value << 16 | (uint32_t)action.card << 8 | IW_USE
               : action.kind;
}

static int place_among_actions(const Game *game, IwChoice action) {
    int place = 0;
    while (place < game->action_count && game->actions[place].name != name_of(action))
        place++;
    return place;
}

static Occurrence about_action(const Game *game, Event event, Side side, IwChoice action) {
    Occurrence about = deed_of(game, side, action);
    about.purpose = about.event;
    about.event = (uint8_t)event;
    about.marks &= BASIC;
    about.cause = action.kind == IW_USE ? action.card : 0;
    about.ability = action.kind == IW_USE ? action.value : 0;
    about.detail = place_among_actions(game, action) < game->action_count ? FIRST_SWITCH : 0;
    return about;
}

// ---- Offering

static Bill action_bill(Table *table, Side side, IwChoice action) {
    return bill_for(table, deed_of(table->game, side, action), ACTIONS[action.kind].credits,
                    WAIVE_NOTHING);
}

__attribute__((noinline)) static bool is_permitted(Table *table, Side side, IwChoice action) {
    Bill bill = action_bill(table, side, action);
    bill.clicks_due = (uint8_t)basic_price(action.kind).clicks;
    return can_afford(table, &bill) && !prohibited(table, bill.purpose);
}

// Inlined, it knows its kind of action, and comes to a few tests of single bits.
__attribute__((always_inline)) static inline void offer_basic(Table *table, Side side,
                                                              IwChoice action) {
    const Game *game = table->game;
    Hooks events = HOOK(ACTIONS[action.kind].event) |
                   (action.kind == IW_TRASH ? HOOK(EVENT_MOVE) | HOOK(EVENT_UNINSTALL) : 0);
    int credits = ACTIONS[action.kind].credits;
    bool simple = is_unopposed(table, events, action.card ? &game->cards[action.card] : NULL) &&
                  (!credits || pays_from_pool_alone(game, side));
    if (simple ? credits <= game->players[side].credits : is_permitted(table, side, action))
        offer(table, action);
}

static inline bool can_put_to_use(Table *table, const Card *card) {
    return PLAYABLE & BIT(card->type) ? can_play(table, card, USUAL_TERMS)
                                      : can_install_by_action(table, card);
}

// A hand is in order, so copies are together and only the first of them need be tried.
static inline bool follows_twin(const Game *game, const Card *card) {
    const Card *previous = &game->cards[card->previous];
    return previous->definition == card->definition && cards_interchangeable(game, previous, card);
}

static void offer_hand(Table *table, Side side) {
    FOR_EACH_CARD (card, table->game, hand_of(side))
        if (!follows_twin(table->game, card) && can_put_to_use(table, card))
            offer(table, (IwChoice){PLAYABLE & BIT(card->type) ? IW_PLAY : IW_INSTALL, card->id});
    FOR_EACH_CARD (card, table->game, ZONE_HOSTED)
        if (card->owner == side && is_as_if_in_hand(table, card) && can_put_to_use(table, card))
            offer_card(table, PLAYABLE & BIT(card->type) ? IW_PLAY : IW_INSTALL, card);
}

static inline void offer_advances(Table *table, Zone zone) {
    FOR_EACH_CARD (card, table->game, zone)
        if (card->type == AGENDA || (heard(table, ABILITY_STATIC, HOOK(STATIC_ADVANCEABLE), card) &&
                                     can_advance(table, card)))
            offer_basic(table, CORP, (IwChoice){IW_ADVANCE, card->id});
}

static void offer_corp_actions(Table *table) {
    Game *game = table->game;
    offer_advances(table, ZONE_ROOT);
    offer_advances(table, ZONE_ICE);
    offer_advances(table, ZONE_GUEST);
    if (is_tagged(table))
        FOR_EACH_CARD (card, game, ZONE_RIG)
            if (card->type == RESOURCE)
                offer_basic(table, CORP, (IwChoice){IW_TRASH, card->id});
    if (game->players[CORP].clicks >= PURGE_CLICKS)
        offer_basic(table, CORP, (IwChoice){IW_PURGE});
}

static void offer_runner_actions(Table *table) {
    Game *game = table->game;
    for (Server server = SERVER_HQ; server; server = server_after(game, server))
        offer_basic(table, RUNNER, (IwChoice){.kind = IW_RUN, .value = server});
    if (game->tags || lists_idle_choices(game))
        offer_basic(table, RUNNER, (IwChoice){IW_REMOVE_TAG, .idle = !game->tags});
}

// Drops those that cards forbid as actions, and if `different`, those already taken.
static void narrow_actions(Table *table, Side side, bool different) {
    IwDecision *decision = &table->game->decision;
    int kept = 0;
    for (int i = 0; i < decision->count; i++) {
        Occurrence taking =
            about_action(table->game, EVENT_TAKE_ACTION, side, decision->choices[i]);
        if (!(different && taking.detail) && !prohibited(table, taking))
            decision->choices[kept++] = decision->choices[i];
    }
    decision->count = kept;
}

static Prospect prospect_of(Table *table, Side side, IwChoice action) {
    Bill bill = action_bill(table, side, action);
    return (Prospect){bill.purpose, HOOK(bill.purpose.event), has_declinable_cost(table, &bill)};
}

void offer_actions(Table *table, Side side) {
    offer_basic(table, side, (IwChoice){IW_GAIN_CREDIT});
    offer_basic(table, side, (IwChoice){IW_DRAW});
    offer_hand(table, side);
    if (side == CORP)
        offer_corp_actions(table);
    else
        offer_runner_actions(table);
    offer_paid_abilities(table, paid_hook(side, TIMING_ACTION));
    if (heard(table, ABILITY_PROHIBITION, HOOK(EVENT_TAKE_ACTION), NULL))
        narrow_actions(table, side, false);
    if (heard(table, ABILITY_STATIC, HOOK(STATIC_MUST), NULL))
        narrow_to_musts(table, side, prospect_of);
}

IwCost basic_price(IwChoiceKind action) {
    return (IwCost){ACTIONS[action].credits, action == IW_PURGE ? PURGE_CLICKS : 1};
}

// ---- Taking

static void note_action(Table *table, Side side, IwChoice action) {
    Game *game = table->game;
    int place = place_among_actions(game, action);
    period_begin(game, THIS_ACTION);
    if ((game->heard[ABILITY_TRIGGER] | game->recalled) & HOOK(EVENT_TAKE_ACTION) || table->tracer)
        raise_event(table, about_action(game, EVENT_TAKE_ACTION, side, action));
    if (place == game->action_count && place < MAX_ACTION_KINDS)
        game->actions[game->action_count++] = (ActionKind){name_of(action)};
    game->action = (uint8_t)(place < MAX_ACTION_KINDS ? place + 1 : MAX_ACTION_KINDS);
    game->actions[game->action - 1].times++;
}

void begin_action(Table *table, Side side, IwChoice action) {
    Frame *frame = push_frame(table, FRAME_ACTION, side);
    frame->action.choice = action;
    frame->action.target = action.card ? object_of(&table->game->cards[action.card]) : NO_OBJECT;
    note_action(table, side, action);
    if (action.kind == IW_USE) {
        frame->step = FINISH;
        use_paid_ability(table, action, 0);
        return;
    }
    spend_clicks(table, side, basic_price(action.kind).clicks);
    if (action.kind == IW_INSTALL || action.kind == IW_PLAY)
        return; // They collect their own costs.
    if (!ACTIONS[action.kind].credits &&
        is_unopposed(table, HOOK(ACTIONS[action.kind].event), NULL))
        return;
    Bill bill = action_bill(table, side, action);
    settle_bill(table, &bill);
}

bool has_yet_to_show_card(const Frame *frame) {
    return frame->kind == FRAME_ACTION && frame->step != FINISH && frame->action.choice.card &&
           zone_in(object_zone(frame->action.target), ZONES_HANDS);
}

static void propose_deed(Table *table, Side side, IwChoice action) {
    Occurrence deed = deed_of(table->game, side, action);
    deed.marks |= PAID;
    propose(table, deed);
}

static void carry_out(Table *table, Side side, IwChoice action, Card *card) {
    if (action.card && !card)
        return; // Paying the cost set off something that moved it.
    if (action.kind == IW_INSTALL)
        begin_install(table, card, USUAL_TERMS);
    else if (action.kind == IW_PLAY)
        begin_play(table, card, USUAL_TERMS);
    else if (action.kind == IW_RUN)
        begin_basic_run(table, (Server)action.value);
    else
        propose_deed(table, side, action);
}

static void finish(Table *table, const Frame *frame) {
    Game *game = table->game;
    if ((game->heard[ABILITY_TRIGGER] | game->recalled) & HOOK(EVENT_FINISH_ACTION) ||
        table->tracer) {
        Occurrence finished =
            about_action(game, EVENT_FINISH_ACTION, frame->side, frame->action.choice);
        finished.amount =
            game->action ? game->actions[game->action - 1].times : 0; // For `times_taken`.
        raise_event(table, finished);
    }
    lingering_expire(table, FOR_THIS_ACTION);
    game->action = 0;
    pop_frame(table);
    checkpoint(table);
}

void action_step(Table *table, Frame *frame) {
    int depth = table->game->frame_count;
    if (frame->step == COST_PAID) {
        frame->step = CARRY_OUT;
        checkpoint(table);
    }
    if (frame->step == CARRY_OUT && can_go_on(table->game, depth)) {
        frame->step = FINISH;
        carry_out(table, frame->side, frame->action.choice,
                  object_live(table->game, frame->action.target));
    }
    if (frame->step == FINISH && can_go_on(table->game, depth))
        finish(table, frame);
}

// ---- One that an ability gives

bool can_take_extra_action(const Game *game, Side side) {
    return game->active == side && game->turn_phase == IW_ACTION_PHASE && !game->action &&
           !game->action_phase_over && game->run.phase == IW_NO_RUN;
}

void begin_extra_action(Table *table, Side side, int discount, bool different) {
    Game *game = table->game;
    game->click_discount = (int16_t)adjust(&game->players[side].clicks, discount);
    push_frame(table, FRAME_EXTRA_ACTION, side)->action.different = different;
}

void extra_action_step(Table *table, Frame *frame) {
    Game *game = table->game;
    int step = frame->step++;
    if (step == ASK_ACTION && game->players[frame->side].clicks) {
        offer_actions(table, frame->side);
        narrow_actions(table, frame->side, frame->action.different);
        // Not stopping would tell the opponent that the hand holds nothing to play.
        if (!game->decision.count && keeps_up_appearances(game))
            offer_plain(table, IW_PASS);
    }
    if (step == TAKE_ACTION && !passed(game)) {
        begin_action(table, frame->side, game->answer);
    } else if (game->decision.count) {
        ask(table, frame->side, IW_DECIDE_ACTION);
    } else {
        adjust(&game->players[frame->side].clicks, -game->click_discount);
        game->click_discount = 0;
        pop_frame(table);
    }
}
