// Turns, and the actions that fill them.
#pragma once

#include "engine/procedures/machine/machine.h"

// ---- setup.c

bool deck_is_for(const IwDeck *deck, const IwPool *pool, Side side, bool drafts);
// With the decks already shuffled (1.6.5).
void begin_setup(Table *table);

// ---- turn.c, actions.c

// Starts in the action phase of a turn that has already begun.
void resume_turn(Table *table);
void rewind_turn(Frame *frame); // From the question of which action to take, to the window before.
void offer_actions(Table *table, Side side);
IwCost basic_price(IwChoiceKind action);
void begin_action(Table *table, Side side, IwChoice action);
// Whether it is an action to install or play from a hand, which has got no further than its click.
bool has_yet_to_show_card(const Frame *frame);
// One that an ability gives (5.2.4).
bool can_take_extra_action(const Game *game, Side side);
void begin_extra_action(Table *table, Side side, int discount, bool different);
