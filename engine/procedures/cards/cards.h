// What can be done with a card: moving, scoring, hosting, installing, playing and rezzing it.
#pragma once

#include "engine/procedures/changes/changes.h"

// ---- movements.c

// Moves a card as card_move() does, for abilities to hear of. Returns it as it was just before.
Object send_card(Table *table, Side side, Card *card, Zone zone, bool faceup);
// Whether no ban keeps a card where it is.
static inline bool can_leave(Table *table, const Card *card, Zone zone) {
    return !heard(table, ABILITY_PROHIBITION, HOOK(EVENT_MOVE), card) ||
           !prohibited(table, about_move(EVENT_MOVE, card->owner, card, zone));
}

bool can_trash(Table *table, Side side, const Card *card);
void trash_together(Table *table, Occurrence *trashes, int count); // 9.12.2a
void discard_card(Table *table, Card *card);
void shuffle_deck(Table *table, Side side, Zone deck);
// One that was in no deck, set aside; or NULL if the game can hold no more.
Card *create_card(Table *table, Side side, DefinitionId definition);

// ---- showing.c

void reveal_card(Table *table, Side side, Card *card);
// The card stays revealed until the resolving ability finishes (1.21.6).
void reveal_for_ability(Table *table, Side side, Card *card);
void conceal_revealed_cards(Game *game);
void look_at_card(Table *table, Side side, Card *card);
bool can_turn(const Card *card, bool faceup);
void turn_card(Table *table, Side side, Card *card, bool faceup);

// ---- agendas.c

// Scoring it, or for the Runner, stealing it.
static inline Occurrence claiming(Side side, const Card *agenda) {
    return about_move(side == CORP ? EVENT_SCORE : EVENT_STEAL, side, agenda, score_area_of(side));
}

bool can_score(Table *table, const Card *card);
// Whether an agenda that is about to be scored has its counters only thanks to this card (1.16.1c).
bool is_needed_to_score(Table *table, const Card *agenda, Card *card);

// It keeps its counters, and stays converted if it is (8.8.4c).
void change_score_areas(Table *table, Side side, Card *agenda, Zone area);

// ---- hosting.c

static inline bool needs_host(const Table *table, const Card *card) {
    return definition_of(table, card)->own_hooks[ABILITY_STATIC] & HOOK(STATIC_INSTALL_ON);
}
enum { ZONES_OF_GUESTS = BIT(ZONE_RIG) | BIT(ZONE_HOSTED) | BIT(ZONE_GUEST) | BIT(ZONE_ROOT) };

// Where a Corp card is once it is installed on a host in that zone. Only ice is never in a root.
static inline Zone zone_on(const Card *card, Zone hosts) {
    return hosts == ZONE_ROOT && card->type != ICE ? ZONE_ROOT : ZONE_GUEST;
}

bool has_room_for(Table *table, const Card *host, const Card *arriving);
// The same for an install, in which a program can make room by trashing others (8.5.6c).
bool may_have_room_for(Table *table, const Card *host, const Card *card);
bool lacks_room(Table *table, const Card *program, CardId host);      // In memory, or on that host.
bool is_welcome_on(Table *table, const Card *host, const Card *card); // By the host's `can_host`.
bool is_suited_to(Table *table, const Card *host,
                  const Card *card); // By the card's `install_only_on`.
// Whether a card that is being installed may go onto this one, with no ability sending it there.
bool can_install_on(Table *table, const Card *host, const Card *card);
bool can_host(Table *table, const Card *host, const Card *card);
bool is_as_if_in_hand(Table *table, const Card *card);

// ---- relocation.c

// Whether a printed "only" lets a card be in the root of a server (8.5.12).
bool may_be_in(Table *table, const Card *card, Server server);
// Whether a card could not share a root with another (8.5.6a). Hosted or not, two regions cannot.
bool displaces(const Table *table, const Card *card, const Card *other, bool hosted);
bool can_move_to_root(Table *table, const Card *card, Server server);
void note_relocation(Table *table, const Card *card,
                     Server from); // For abilities to hear of, and its guests to follow.
void move_to_root(Table *table, Card *card, Server server);
void move_ice(Table *table, Side side, Card *ice, int position);
// The number that ice would have if it were put at a position_value(); 0 if there is no such place.
int place_at(const Game *game, int position);

// ---- swaps.c

Occurrence swapping(Side side, const Card *card, const Card *other);
void begin_rearranging(Table *table, Side side, Value ice); // 8.3.2

// ---- destinations.c

Occurrence installing(const Card *card, const Terms *terms);
Bill install_bill(Table *table, const Card *card, const Terms *terms, int other_ice, CardId host);
// Whether an install could be finished and paid for on a host, or on none for 0.
bool can_end_up_on(Table *table, const Card *card, const Terms *terms, CardId host);
void offer_destinations(Table *table, const Card *card, const Terms *terms);
bool can_install(Table *table, Side side, const Card *card, const Terms *terms);
bool can_install_by_action(Table *table, const Card *card);
// What it would cost now, with nothing trashed first, and on no host.
int install_price(Table *table, const Card *card, const Terms *terms, Server server);

// ---- install.c, play.c, rez.c

extern const Terms USUAL_TERMS[1];

// The result of an install or a rez is the card, or 0 if nothing came of it.
void begin_install(Table *table, Card *card, const Terms *terms);
// What follows once a card has arrived in its place, from the zone `from`.
void complete_install(Table *table, Card *card, Zone from, bool spent, int x);
bool can_play(Table *table, const Card *card, const Terms *terms);
void begin_play(Table *table, const Card *card, const Terms *terms);
bool can_rez(Table *table, const Card *card, const Terms *terms);
bool could_rez_once_installed(Table *table, const Card *card, const Terms *terms);
void begin_rez(Table *table, const Card *card, const Terms *terms);
IwCost play_price(Table *table, const Card *card);
IwCost rez_price(Table *table, const Card *card);
