// Effects on players and on counters that are more than one event.
#include "engine/abilities/host.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/turns/turns.h"

// ---- Costs

// What cards add to a use is paid before the ability begins, and so only a guard allows for it
// here.
static int change_for_use(const Deed *deed, const Occurrence *use) {
    int change = is_trigger_cost(deed) && is_priced(deed->table, use)
                     ? price_change(deed->table, *use, false)
                     : 0;
    return change > 0 && deed->host->resolution ? 0 : change;
}

Bill credit_bill(const Deed *deed) {
    Bill bill = plain_bill(deed->actor, amount_at(deed, 0));
    if (deed->actor == ability_of(deed->table, deed->host->instance)->controller) {
        bill.purpose = use_of(deed->table, deed->host->instance);
        adjust(&bill.credits, change_for_use(deed, &bill.purpose));
    }
    bill.only_from = (int16_t)(deed->arguments[1] < 0 ? 0 : 1 + (uint8_t)deed->arguments[1]);
    bill.at_least = (int16_t)(bill.only_from ? amount_at(deed, 2) % MAX_AMOUNT : 0);
    return bill;
}

bool possible_pay_credits(const Deed *deed) {
    const Card *source = object_printed(deed->game, deed->host->instance->source);
    if (deed->arguments[1] < 0 &&
        is_at_face_value(deed->table, HOOK(EVENT_USE), deed->actor, source))
        return amount_at(deed, 0) <= deed->game->players[deed->actor].credits;
    Bill bill = credit_bill(deed);
    return can_pay(deed->table, &bill);
}

void effect_pay_credits(const Deed *deed) {
    Bill bill = credit_bill(deed);
    if (!is_cost(deed) && !can_pay(deed->table, &bill))
        return;
    deed->game->result = bill.credits;
    pay_credits(deed->table, &bill);
}

bool possible_pay_trash_cost(const Deed *deed) {
    return card_at(deed, 0) && can_pay_trash_cost(deed->table, card_at(deed, 0));
}

void effect_pay_trash_cost(const Deed *deed) {
    if (possible_pay_trash_cost(deed))
        pay_trash_cost(deed->table, card_at(deed, 0));
}

static int clicks_to_spend(const Deed *deed) {
    return deed->host->occurrence->marks & CLICKLESS && is_trigger_cost(deed) ? 0
                                                                              : amount_at(deed, 0);
}

bool possible_spend_clicks(const Deed *deed) {
    return is_enough(deed, deed->game->players[deed->actor].clicks, clicks_to_spend(deed));
}

void effect_spend_clicks(const Deed *deed) {
    spend_clicks(deed->table, deed->actor, clicks_to_spend(deed));
    deed->game->result = clicks_to_spend(deed);
}

// ---- Turns

void effect_allot_clicks(const Deed *deed) {
    Player *player = &deed->game->players[deed->actor];
    player->allotment = (int16_t)clamp_amount(player->allotment + clamp_amount(deed->arguments[0]));
    LOG(deed->table, ALLOT_CLICKS, .side = deed->actor, .amount = clamp_amount(deed->arguments[0]));
}

void effect_remove_core_damage(const Deed *deed) {
    int removed = -adjust(&deed->game->core_damage, -amount_at(deed, 0));
    LOG(deed->table, REMOVE_CORE_DAMAGE, .amount = removed);
}

bool possible_take_action(const Deed *deed) {
    return can_take_extra_action(deed->game, deed->actor);
}

void effect_take_action(const Deed *deed) {
    if (possible_take_action(deed))
        begin_extra_action(deed->table, deed->actor, amount_at(deed, 0), deed->arguments[1]);
}

void effect_discard(const Deed *deed) {
    push_frame(deed->table, FRAME_DISCARD, deed->actor);
}

// For the other player, it follows the turn that was to come next anyway.
void effect_take_turn(const Deed *deed) {
    adjust(&deed->game->players[deed->actor].extra_turns, 1);
    LOG(deed->table, TAKE_TURN, .side = deed->actor);
}

void effect_end_action_phase(const Deed *deed) {
    if (deed->game->active != deed->actor || deed->game->turn_phase != IW_ACTION_PHASE)
        return;
    deed->game->action_phase_over = true;
    for (Resolution *outer = deed->game->resolutions; outer < deed->host->resolution; outer++)
        outer->ceased |= !same_object(outer->instance.source, deed->host->instance->source);
    LOG(deed->table, END_ACTION_PHASE, .side = deed->actor);
}

// ---- Secrets

void effect_psi_game(const Deed *deed) {
    begin_psi_game(deed->table);
}

void effect_bid(const Deed *deed) {
    begin_bid(deed->table, deed->actor, amount_at(deed, 0));
}

void effect_reveal_bid(const Deed *deed) {
    begin_revealing_bid(deed->table, deed->actor);
}

void effect_set_reverse(const Deed *deed) {
    begin_set_reverse(deed->table, deed->actor, amount_at(deed, 0));
}

// ---- Counters

// Those on a card that has gone can still be taken by an ability that began while it was there
// (9.5.5).
static int counters_to_take(const Deed *deed, int index, int kind) {
    Object from = as_object(deed->arguments[index]);
    bool there = card_at(deed, index) || (object_id(from) && deed->host->resolution &&
                                          deed->host->resolution->began_with_source);
    return there ? counters_on(deed->game, from, kind) : 0;
}

// As many of the `amount` as `arrival` has room for leave the card, and then arrive.
static void transfer(const Deed *deed, int index, int kind, Occurrence arrival) {
    Card *card = card_at(deed, index);
    int room = amount_possible(deed->table, &arrival);
    int amount = arrival.amount < room ? arrival.amount : room;
    if (!counters_to_take(deed, index, kind))
        return;
    arrival.amount =
        (int16_t)(card ? take_counters(deed->table, card, kind, amount)
                       : counters_take_departed(deed->game, as_object(deed->arguments[index]), kind,
                                                amount));
    if (card && arrival.amount)
        LOG(deed->table, REMOVE_COUNTERS, .side = deed->actor, .amount = arrival.amount,
            .detail = (uint8_t)kind, .card = mention(deed->game, card));
    propose(deed->table, as_done_by(deed, arrival));
}

bool possible_take_credits(const Deed *deed) {
    return is_enough(deed, counters_to_take(deed, 1, COUNTER_CREDIT), amount_at(deed, 0));
}

void effect_take_credits(const Deed *deed) {
    transfer(deed, 1, COUNTER_CREDIT, gain_through_source(deed, amount_at(deed, 0)));
}

bool possible_store_credits(const Deed *deed) {
    return card_at(deed, 1) && zone_in(card_at(deed, 1)->zone, ZONES_WITH_COUNTERS) &&
           is_enough(deed, deed->game->players[deed->actor].credits, amount_at(deed, 0));
}

void effect_store_credits(const Deed *deed) {
    if (possible_store_credits(deed))
        place_counters(deed->table, deed->actor, card_at(deed, 1), COUNTER_CREDIT,
                       -adjust(&deed->game->players[deed->actor].credits, -amount_at(deed, 0)));
}

static Occurrence counters_for(const Deed *deed, Event event) {
    Occurrence each = about_player(event, deed->actor, amount_at(deed, 1));
    each.detail = (uint8_t)deed->arguments[0];
    return as_done_by(deed, each);
}

bool possible_move_counters(const Deed *deed) {
    const Card *onto = card_at(deed, 3);
    return onto && onto != card_at(deed, 2) &&
           is_enough(deed, counters_to_take(deed, 2, (uint8_t)deed->arguments[0]),
                     amount_at(deed, 1));
}

void effect_move_counters(const Deed *deed) {
    Occurrence arrival = counters_for(deed, EVENT_COUNTERS_PLACED);
    if (!card_at(deed, 3))
        return;
    arrival.card = object_frozen(object_of(card_at(deed, 3)));
    transfer(deed, 2, arrival.detail, arrival);
}

bool possible_place_among(const Deed *deed) {
    return amount_at(deed, 1) && group_size(deed->game, deed->arguments[2]);
}

void effect_place_among(const Deed *deed) {
    Occurrence each = counters_for(deed, EVENT_COUNTERS_PLACED);
    each.other = asks_for_advanceable(deed);
    begin_allotting(deed->table, each, deed->arguments[2]);
}

bool possible_remove_among(const Deed *deed) {
    return is_enough(deed,
                     counters_among(deed->table, deed->arguments[2], (uint8_t)deed->arguments[0]),
                     amount_at(deed, 1));
}

void effect_remove_among(const Deed *deed) {
    begin_allotting(deed->table, counters_for(deed, EVENT_COUNTERS_REMOVED), deed->arguments[2]);
}
