// What things cost, and paying for them.
#pragma once

#include "engine/procedures/machine/machine.h"

// ---- payment.c

// For a cost that no card could set credits apart for.
static inline Bill plain_bill(Side side, int credits) {
    return (Bill){about_player(EVENT_STATE, side, 0), (int16_t)credits};
}

int spendable_credits(Table *table, const Bill *bill);

// Whether the credit pool is all that a player can pay from, and all of it can be spent.
static inline bool pays_from_pool_alone(const Game *game, Side side) {
    return !(game->heard[ABILITY_STATIC] & (HOOK(STATIC_IN_POOL) | HOOK(STATIC_SPENDABLE))) &&
           !(game->heard[ABILITY_PROHIBITION] & HOOK(EVENT_SPEND_CREDITS)) &&
           !(side == RUNNER && game->run.fund);
}

// Whether doing these is only a matter of having the usual cost in the credit pool. That is so for
// most choices, which then need no bill.
static inline bool is_at_face_value(const Table *table, Hooks events, Side side,
                                    const Card *subject) {
    return is_unopposed(table, events, subject) && pays_from_pool_alone(table->game, side);
}

// For a card that is at face value.
static inline bool has_printed_cost(const Table *table, const Card *card, const Terms *terms) {
    return printed_cost(table, card) - terms->discount <=
               table->game->players[card->owner].credits ||
           terms->waiver & WAIVE_OWN;
}

static inline bool can_pay(Table *table, const Bill *bill) {
    Side side = bill->purpose.player;
    if (bill->credits <= 0 || bill->credits < bill->at_least)
        return !bill->at_least;
    if (pays_from_pool_alone(table->game, side))
        return !bill->only_from && bill->credits <= table->game->players[side].credits;
    return bill->credits <= spendable_credits(table, bill);
}

void pay_credits(Table *table, const Bill *bill); // May suspend.
// For one card that has just become active, or with NULL for all of a player's (1.10.5).
void refill_recurring_credits(Table *table, Side side, const Card *only);
int recurring_credits(Table *table, const Card *card);

// ---- costs.c

// What all cards add to a cost, or take off it (1.16.2a).
int price_change(Table *table, Occurrence purpose, bool of_clicks);
int standing_price_change(Table *table, Occurrence purpose); // The same, when it is not being paid.
Waiver waiver_from_cards(Table *table, const Occurrence *purpose);

static inline bool is_priced(Table *table, const Occurrence *purpose) {
    return heard(table, ABILITY_PRICE, HOOK(purpose->event),
                 object_printed(table->game, purpose->card));
}

static inline bool may_be_charged(Table *table, const Occurrence *purpose) {
    return is_priced(table, purpose) || heard(table, ABILITY_COST, HOOK(purpose->event),
                                              object_printed(table->game, purpose->card));
}

// `credits` is what it would cost if no card changed that.
static inline Bill bill_for(Table *table, Occurrence purpose, int credits, Waiver waiver) {
    if (heard(table, ABILITY_STATIC, HOOK(STATIC_IGNORES_COST), NULL))
        waiver |= waiver_from_cards(table, &purpose);
    if (waiver & WAIVE_OWN)
        return (Bill){purpose, .waiver = (uint8_t)waiver};
    credits += is_priced(table, &purpose) ? price_change(table, purpose, false) : 0;
    return (Bill){purpose, (int16_t)(credits > 0 ? clamp_amount(credits) : 0),
                  .unused_discount = (int16_t)(credits < 0 ? clamp_amount(-credits) : 0),
                  .waiver = (uint8_t)waiver};
}

// What using an ability costs beyond what it says itself.
Bill use_bill(Table *table, const Instance *instance);

// Whether no card could add a cost to it.
static inline bool bill_is_plain(Table *table, const Bill *bill) {
    return !may_be_charged(table, &bill->purpose);
}

bool can_afford_with(Table *table, const Bill *bill, int x);

// Whether the bill can be paid, with all that cards add to it.
static inline bool can_afford(Table *table, const Bill *bill) {
    if (bill_is_plain(table, bill))
        return can_pay(table, bill);
    return bill->waiver == WAIVE_ALL || can_afford_with(table, bill, 0);
}

bool has_declinable_cost(Table *table, const Bill *bill);

// Asks whether to pay, if there is an additional cost to decline. Otherwise the answer is yes.
void ask_to_pay(Table *table, const Bill *bill);
// Pays a bill that can be afforded. The result is X. May suspend.
void settle_bill(Table *table, const Bill *bill);

// What a bill comes to in credits and clicks, with all that cards add.
IwCost bill_total(Table *table, const Bill *bill);
