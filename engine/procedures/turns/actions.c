// The basic actions (5.2.6, 5.2.7).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/turns/turns.h"
#include "engine/procedures/windows/windows.h"

enum { COST_PAID, CARRY_OUT };
enum { PURGE_CLICKS = 3 };

static const uint8_t CREDIT_COSTS[IW_CHOICE_KIND_COUNT] = {
    [IW_ADVANCE] = 1, [IW_TRASH] = 2, [IW_REMOVE_TAG] = 2};

static Occurrence basic_draw(Side side) {
    return (Occurrence){.event = EVENT_DRAW, .player = side, .amount = 1, .detail = FIRST_SWITCH};
}

static bool can_pay_for(Table *table, Side side, IwChoiceKind action) {
    Bill bill = plain_bill(side, CREDIT_COSTS[action]);
    return can_pay(table, &bill);
}

static void offer_from_hand(Table *table, Side side, const Card *card) {
    if (card->type == OPERATION || card->type == EVENT) {
        if (can_play(table, card, USUAL_TERMS))
            offer_card(table, IW_PLAY, card);
    } else if (can_install(table, side, card, USUAL_TERMS)) {
        offer_card(table, IW_INSTALL, card);
    }
}

// A hand is in order, so a copy of the card just offered need not be tried.
static bool follows_twin(const Game *game, const Card *card) {
    const Card *offered = &game->cards[game->decision.choices[game->decision.count - 1].card];
    return offered->definition == card->definition && cards_interchangeable(game, offered, card);
}

static void offer_hand(Table *table, Side side) {
    FOR_EACH_CARD (card, table->game, hand_of(side))
        if (!follows_twin(table->game, card))
            offer_from_hand(table, side, card);
    FOR_EACH_CARD (card, table->game, ZONE_HOSTED)
        if (card->owner == side && is_as_if_in_hand(table, card))
            offer_from_hand(table, side, card);
}

static void offer_advances(Table *table, Zone zone) {
    FOR_EACH_CARD (card, table->game, zone)
        if (can_advance(table, card))
            offer_card(table, IW_ADVANCE, card);
}

static void offer_corp_actions(Table *table) {
    Game *game = table->game;
    if (can_pay_for(table, CORP, IW_ADVANCE)) {
        offer_advances(table, ZONE_ROOT);
        offer_advances(table, ZONE_ICE);
    }
    if (game->tags && can_pay_for(table, CORP, IW_TRASH))
        FOR_EACH_CARD (card, game, ZONE_RIG)
            if (card->type == RESOURCE && can_trash(table, CORP, card))
                offer_card(table, IW_TRASH, card);
    if (game->players[CORP].clicks >= PURGE_CLICKS)
        offer_plain(table, IW_PURGE);
}

static void offer_runner_actions(Table *table) {
    for (Server server = SERVER_HQ; server; server = server_after(table->game, server))
        offer(table, (IwChoice){.kind = IW_RUN, .value = server});
    if (table->game->tags && can_pay_for(table, RUNNER, IW_REMOVE_TAG))
        offer_plain(table, IW_REMOVE_TAG);
}

void offer_actions(Table *table, Side side) {
    offer_plain(table, IW_GAIN_CREDIT);
    if (!prohibited(table, basic_draw(side)))
        offer_plain(table, IW_DRAW);
    offer_hand(table, side);
    if (side == CORP)
        offer_corp_actions(table);
    else
        offer_runner_actions(table);
    offer_paid_abilities(table, paid_hook(side, TIMING_ACTION));
}

IwCost basic_price(IwChoiceKind action) {
    return (IwCost){CREDIT_COSTS[action], action == IW_PURGE ? PURGE_CLICKS : 1};
}

void begin_action(Table *table, Side side, IwChoice action) {
    if (action.kind == IW_USE) {
        use_paid_ability(table, action, NULL);
        return;
    }
    Frame *frame = push_frame(table, FRAME_ACTION, side);
    frame->action.choice = action;
    frame->action.target = object_of(&table->game->cards[action.card]);
    spend_clicks(table, side, basic_price(action.kind).clicks);
    Bill bill = plain_bill(side, CREDIT_COSTS[action.kind]);
    pay_credits(table, &bill);
}

static void carry_out(Table *table, Side side, IwChoice action, Card *card) {
    if (action.card && !card)
        return; // Paying the cost set off something that moved it.
    switch (action.kind) {
    case IW_GAIN_CREDIT: gain_credits(table, side, 1, NO_OBJECT); break;
    case IW_DRAW: attempt(table, basic_draw(side)); break;
    case IW_INSTALL: begin_install(table, card, USUAL_TERMS); break;
    case IW_PLAY: begin_play(table, card, USUAL_TERMS); break;
    case IW_ADVANCE: advance_card(table, card); break;
    case IW_TRASH: trash_card(table, side, card); break;
    case IW_PURGE: purge(table, side); break;
    case IW_RUN: begin_run(table, action.value); break;
    default: remove_tags(table, side, 1); break;
    }
}

void action_step(Table *table, Frame *frame) {
    if (frame->step++ == COST_PAID && checkpoint_is_due(table)) {
        begin_checkpoint(table);
        return;
    }
    pop_frame(table);
    carry_out(table, frame->side, frame->action.choice,
              object_live(table->game, frame->action.target));
}
