// What players gain, lose and keep secret.
#pragma once

#include "engine/procedures/machine/machine.h"

// ---- players.c

void gain_credits(Table *table, Side side, int amount, Object through);
void spend_clicks(Table *table, Side side, int amount);
int remove_tags(Table *table, Side side, int amount);
void place_counters(Table *table, Side side, Card *card, int kind, int amount);
int remove_counters(Table *table, Card *card, int kind, int amount);
void advance_card(Table *table, Card *card);
void purge(Table *table, Side side);

// Moves cards from deck to hand, which is not drawing them. Returns how many there were.
int deal_cards(Table *table, Side side, int count);

// What attempt() does in the end.
void draw_cards(Table *table, const Occurrence *draw);
void suffer_damage(Table *table, const Occurrence *damage);
void take_tags(Table *table, const Occurrence *tags);

// ---- secrets.c

void begin_psi_game(Table *table);
int highest_bid(Table *table, Side side);
void begin_set_reverse(Table *table, Side side, int sides);
void flip_identity(Table *table, Side side);
