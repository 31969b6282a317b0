// What can be done with a card: moving, scoring, hosting, installing, playing and rezzing it.
#pragma once

#include "engine/procedures/machine/machine.h"

// ---- movements.c

// Moves a card as card_move() does, once it has had its chance to act on being uninstalled.
void send_card(Table *table, Card *card, Zone zone, bool faceup);
bool can_trash(Table *table, Side side, const Card *card);
void trash_card(Table *table, Side side, Card *card); // NOBODY when the rules do it.
void trash_together(Table *table, Side side, Card *const *cards, int count); // 9.12.2a
void discard_card(Table *table, Card *card);
void reveal_card(Table *table, Side side, Card *card);
// The card stays revealed until the resolving ability finishes (1.21.6).
void reveal_for_ability(Table *table, Side side, Card *card);
void look_at_card(Table *table, Side side, Card *card);
void shuffle_deck(Table *table, Side side, Zone deck);

// ---- agendas.c

bool can_score(Table *table, const Card *card);
void begin_score(Table *table, const Card *agenda);
void claim_agenda(Table *table, Side side, Card *agenda);
bool can_forfeit(Table *table, Side side, const Card *card);
void forfeit_agenda(Table *table, Side side, Card *agenda);
void convert_to_agenda(Table *table, Side side, Card *card, int worth);

// ---- hosting.c

bool needs_host(const Table *table, const Card *card);
// Whether a card that is being installed may go onto this one.
bool can_install_on(Table *table, const Card *host, const Card *card);
bool can_host(Table *table, const Card *host, const Card *card);
void host_card(Table *table, Side side, const Card *host, Card *card, bool faceup);
bool is_as_if_in_hand(Table *table, const Card *card);

// ---- relocation.c

// Whether a printed "only" lets a card be in the root of a server (8.5.12).
bool may_be_in(Table *table, const Card *card, Server server);
bool can_move_upgrade(Table *table, const Card *upgrade, Server server);
void move_upgrade(Table *table, Card *upgrade, Server server);
bool can_swap_ice(const Card *installed, const Card *other);
void swap_ice(Table *table, Side side, Card *installed, Card *other);

// ---- install.c, play.c, rez.c

#define USUAL_TERMS (&(Terms){0})

// The result of an install or a rez is the card, or 0 if nothing came of it.
bool can_install(Table *table, Side side, const Card *card, const Terms *terms);
void begin_install(Table *table, Card *card, const Terms *terms);
// Whether a card could not share a root with another (8.5.6a).
bool displaces(const Table *table, const Card *card, const Card *other);
// What follows once a card has arrived in its place.
void complete_install(Table *table, Card *card, bool spent);
bool can_play(Table *table, const Card *card, const Terms *terms);
void begin_play(Table *table, const Card *card, const Terms *terms);
bool can_rez(Table *table, const Card *card, const Terms *terms);
void begin_rez(Table *table, const Card *card, const Terms *terms);
void derez_card(Table *table, Side side, Card *card);

// What each would cost now. An install's is with nothing trashed first, and on no host.
int install_price(Table *table, const Card *card, const Terms *terms, Server server);
IwCost play_price(Table *table, const Card *card);
IwCost rez_price(Table *table, const Card *card);
