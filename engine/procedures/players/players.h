// What players gain, lose and keep secret. Most of it is reached through changes.h.
#pragma once

#include "engine/procedures/changes/changes.h"

// ---- resources.c

void spend_clicks(Table *table, Side side, int amount);

// ---- counters.c

// These are parts of other things, and cannot be interrupted. The second returns how many there
// were.
void place_counters(Table *table, Side side, Card *card, int kind, int amount);
int take_counters(Table *table, Card *card, int kind, int amount);
// The player divides `each.amount` counters among the cards, as places for them or sources of them.
void begin_allotting(Table *table, Occurrence each, Value cards);
int counters_among(Table *table, Value cards, int kind);

// ---- hands.c

// Moves cards from deck to hand, which is not drawing them. Returns how many there were.
int deal_cards(Table *table, Side side, int count);

// ---- secrets.c

void begin_psi_game(Table *table);
void begin_bid(Table *table, Side side, int most);
void begin_revealing_bid(Table *table, Side side);
void begin_set_reverse(Table *table, Side side, int sides);
