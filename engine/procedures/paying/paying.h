// What things cost, and paying for them.
#pragma once

#include "engine/procedures/machine/machine.h"

// ---- payment.c

// For a cost that no card could set credits apart for.
static inline Bill plain_bill(Side side, int credits) {
    return (Bill){about_player(EVENT_USE, side, 0), (int16_t)credits};
}

int spendable_credits(Table *table, const Bill *bill);

static inline bool can_pay(Table *table, const Bill *bill) {
    return bill->credits <= 0 ||
           (!bill->only_from &&
            bill->credits <= table->game->players[bill->purpose.player].credits &&
            !heard(table, ABILITY_PROHIBITION, BIT(EVENT_SPEND_CREDITS), NULL)) ||
           bill->credits <= spendable_credits(table, bill);
}

void pay_credits(Table *table, const Bill *bill); // May suspend.
// For one card that has just become active, or with NULL for all of a player's (1.10.5).
void refill_recurring_credits(Table *table, Side side, const Card *only);

// ---- costs.c

static inline Bill bill_for(Event event, Side payer, const Card *card, int credits, Waiver waiver) {
    return (Bill){about_card(event, payer, card), (int16_t)clamp_amount(credits),
                  .waiver = (uint8_t)waiver};
}

// Whether no card could add a cost to it.
static inline bool bill_is_plain(Table *table, const Bill *bill) {
    return !heard(table, ABILITY_COST, BIT(bill->purpose.event),
                  object_printed(table->game, bill->purpose.card));
}

bool can_afford_with(Table *table, const Bill *bill, int x);

// Whether the bill can be paid, with all that cards add to it.
static inline bool can_afford(Table *table, const Bill *bill) {
    if (bill_is_plain(table, bill))
        return bill->waiver || can_pay(table, bill);
    return bill->waiver == WAIVE_ALL || can_afford_with(table, bill, 0);
}

// Asks whether to pay, if there is an additional cost to decline. Otherwise the answer is yes.
void ask_to_pay(Table *table, const Bill *bill);
// Pays a bill that can be afforded. The result is X. May suspend.
void settle_bill(Table *table, const Bill *bill);

// What a bill comes to in credits and clicks, with all that cards add.
IwCost bill_total(Table *table, const Bill *bill);
