#include "engine/state/state.h"

// Hidden twins that are in sight or being accessed go after those that are not.
static unsigned rank_among_twins(const Card *card) {
    return card->flags & CARD_FACEUP ? CARD_FACEUP : card->flags & ~CARD_LISTENING;
}

static inline bool goes_after(const Card *card, const Card *other) {
    return card->definition != other->definition ? card->definition > other->definition
                                                 : rank_among_twins(card) > rank_among_twins(other);
}

// The card that it should follow, looking back from `last`.
static inline CardId place_in_order(const Game *game, const Card *card, CardId last) {
    const Card *previous = &game->cards[last];
    while (goes_after(previous, card) && previous->id)
        previous = &game->cards[previous->previous];
    return previous->id;
}

static inline void pile_link(Game *game, Card *card, CardId previous) {
    Pile *pile = &game->piles[card->zone];
    CardId *link = previous ? &game->cards[previous].next : &pile->first;
    card->previous = previous;
    card->next = *link;
    *link = card->id;
    *(card->next ? &game->cards[card->next].previous : &pile->last) = card->id;
    pile->size++;
}

static inline void pile_add(Game *game, Card *card, Zone zone) {
    CardId last = game->piles[zone].last;
    card->zone = (uint8_t)zone;
    if (zone_in(zone, ZONES_CENTRAL))
        card->server = central_server(zone);
    pile_link(game, card, zone_in(zone, ZONES_UNORDERED) ? place_in_order(game, card, last) : last);
}

// Fails if the card is not where it says it is.
static inline bool pile_remove(Game *game, const Card *card) {
    if (card->zone >= ZONE_COUNT)
        return false;
    Pile *pile = &game->piles[card->zone];
    CardId *before = card->previous ? &game->cards[card->previous].next : &pile->first;
    if (*before != card->id)
        return false;
    *before = card->next;
    *(card->next ? &game->cards[card->next].previous : &pile->last) = card->previous;
    pile->size--;
    return true;
}

// Only the cards that are out of order move.
void pile_sort(Game *game, Zone zone) {
    for (CardId next = game->piles[zone].first; next;) {
        Card *card = &game->cards[next];
        next = card->next;
        CardId previous = place_in_order(game, card, card->previous);
        if (previous != card->previous && pile_remove(game, card))
            pile_link(game, card, previous);
    }
}

Card *card_create(Table *table, DefinitionId definition, Zone zone) {
    Game *game = table->game;
    ASSERT(game->card_count < MAX_CARDS,
           "decks and positions are limited before they are laid out");
    const Definition *printed = &table->pool->definitions[definition];
    Card *card = &game->cards[++game->card_count];
    *card = (Card){.id = game->card_count,
                   .definition = definition,
                   .form = zone == ZONE_OUTSIDE ? FORM_CREATED : 0,
                   .type = printed->type,
                   .owner = printed->side};
    pile_add(game, card, zone);
    if (printed->zones)
        audience_update(table, card);
    if (printed->is_expected || game->heard[ABILITY_STATIC] & HOOK(STATIC_LENDS))
        audience_expect(table, printed);
    return card;
}

void card_doom(Game *game, Card *card) {
    card->flags |= CARD_DOOMED;
    game->unsettled |= UNSETTLED_DOOMED;
}

// 1.13.13
static void doom_hosted_cards(Game *game, const Card *host) {
    FOR_EACH_CARD (card, game, ZONE_RIG) {
        if (card->host != host->id)
            continue;
        card->host = 0;
        card_doom(game, card);
    }
    // These keep their host until they go, as its paid ability may yet act on them (9.5.5).
    for (ZoneSet zones = BIT(ZONE_ROOT) | BIT(ZONE_GUEST) | BIT(ZONE_HOSTED); zones;
         zones &= zones - 1)
        FOR_EACH_CARD (card, game, __builtin_ctz(zones))
            if (card->host == host->id)
                card_doom(game, card);
}

// 10.3.1d: of unique cards with one name, and of consoles, only the newest stays.
static void doom_rivals(Table *table, const Card *newest) {
    bool unique = definition_of(table, newest)->flags & DEFINITION_UNIQUE;
    if ((!unique && !is_console(table, newest)) || newest->flags & CARD_CONVERTED)
        return;
    bool in_server = zone_in(newest->zone, ZONES_IN_SERVERS);
    for (ZoneSet zones = in_server ? ZONES_IN_SERVERS : (ZoneSet)BIT(newest->zone); zones;
         zones &= zones - 1)
        FOR_EACH_CARD (card, table->game, __builtin_ctz(zones))
            if (card != newest && card_is_active(card) &&
                cannot_both_be_active(table, newest, card))
                card_doom(table->game, card);
}

static inline void settle(Table *table, Card *card) {
    bool active = card_is_active(card);
    if (active)
        doom_rivals(table, card);
    if (active && definition_of(table, card)->own_hooks[ABILITY_STATIC] &
                      (HOOK(STATIC_HOST_LIMIT) | HOOK(STATIC_HOSTED_MEMORY_LIMIT)))
        table->game->unsettled |= UNSETTLED_HOSTS;
    if (active || card->flags & CARD_LISTENING || definition_of(table, card)->zones)
        audience_update(table, card);
    if (table->watcher && table->watcher->card_placed)
        table->watcher->card_placed(table->watcher->context, table, card->id, card->zone, active);
}

static void become_new_object(Card *card) {
    card->generation++;
    card->flags &= CARD_LISTENING;
    card->form &= FORM_CREATED;
}

// Any card is an agenda in a score area, and itself again once it leaves (10.1.3). Facedown in the
// rig, it is nothing (8.1.4a).
static void take_type(Table *table, Card *card, Zone zone, bool faceup) {
    CardType printed = definition_of(table, card)->type;
    card->type = zone_in(zone, ZONES_SCORED)   ? AGENDA
                 : zone == ZONE_RIG && !faceup ? NO_TYPE
                                               : printed;
    if (card->type == AGENDA && printed != AGENDA)
        card->flags |= CARD_CONVERTED;
}

void card_move(Table *table, Card *card, Zone zone, bool faceup) {
    Game *game = table->game;
    if (!pile_remove(game, card)) {
        fault(table, FAULT_MISSED_MOVE);
        return;
    }
    ASSERT(!zone_in(zone, ZONES_IN_SERVERS) || card->server, "a card enters its server first");
    const Card before = *card;
    ZoneSet both = (ZoneSet)(BIT(card->zone) | BIT(zone));

    if (both & BIT(ZONE_RIG))
        game->unsettled |= UNSETTLED_MEMORY;
    if (both & ZONES_SCORED)
        game->unsettled |= UNSETTLED_SCORE;
    if (zone_in(card->zone, ZONES_HOSTING))
        doom_hosted_cards(game, card);
    if (!zone_in(zone, ZONES_IN_SERVERS))
        server_leave(game, card);
    game->stray_counters |= (card->flags & CARD_COUNTERS) != 0;
    become_new_object(card);
    if (both & (ZONES_SCORED | BIT(ZONE_RIG) | BIT(ZONE_HOSTED)))
        take_type(table, card, zone, faceup);
    card->host = 0;
    if (zone_in(zone, BIT(ZONE_ASIDE) | BIT(ZONE_ARRIVING)) && before.zone != ZONE_ASIDE)
        card->origin = before.zone;
    if (faceup || zone_in(zone, ZONES_ALWAYS_FACEUP))
        card->flags |= CARD_FACEUP;
    pile_add(game, card, zone);
    knowledge_follow(game, &before, card);
    if (before.flags & CARD_ACCESSED)
        access_end_by_move(game, card);
    settle(table, card);
}

void card_put_after(Game *game, Card *card, CardId previous) {
    ASSERT(!zone_in(card->zone, ZONES_UNORDERED), "any other pile is kept sorted");
    if (previous != card->id && pile_remove(game, card))
        pile_link(game, card, previous);
}

void card_trade_piles(Game *game, Card *first, Card *second) {
    const Card before = *first;
    pile_remove(game, first);
    pile_remove(game, second);
    pile_add(game, first, second->zone);
    pile_add(game, second, before.zone);
    first->host = second->host;
    second->host = before.host;
}

Card card_suppose_gone(Game *game, Card *card) {
    Card as_it_was = *card;
    pile_remove(game, card);
    card->zone = ZONE_REMOVED;
    return as_it_was;
}

void card_bring_back(Game *game, Card *card, const Card *as_it_was) {
    *card = *as_it_was;
    pile_link(game, card, card->previous);
}

void card_turn(Table *table, Card *card, bool faceup) {
    Game *game = table->game;
    if (card->zone != ZONE_ARCHIVES)
        card_make_known(card, card_witnesses(game, card));
    const Card before = *card;
    card->flags = (uint16_t)(faceup ? card->flags | CARD_FACEUP : card->flags & ~CARD_FACEUP);
    if (!faceup)
        forget_choices(game, object_of(card));
    if (card->zone == ZONE_RIG) {
        take_type(table, card, ZONE_RIG, faceup);
        if (card->type == EVENT)
            card_doom(game, card); // 10.3.1e
        game->unsettled |= UNSETTLED_MEMORY;
    } else if (card->zone == ZONE_ARCHIVES) {
        knowledge_follow(game, &before, card);
        pile_sort(game, ZONE_ARCHIVES);
    }
    settle(table, card);
}

// Cards in a deck differ by their places, unless it is being searched. Listing a privately accessed
// card apart from its twin would give it away.
bool cards_interchangeable(const Game *game, const Card *a, const Card *b) {
    if (a->definition != b->definition || a->zone != b->zone || a->host != b->host ||
        !zone_in(a->zone, ZONES_UNORDERED | BIT(ZONE_HOSTED) | BIT(ZONE_OUTSIDE) | game->searched))
        return false;
    return !((a->flags ^ b->flags) &
             ~(access_is_private(game, a->zone) ? CARD_CHOSEN | CARD_ACCESSED : 0));
}

// 1.12.3
static inline void lose_track_of(Game *game, Card *card) {
    if (card->flags & CARD_ACCESSED)
        access_end_by_move(game, card);
    become_new_object(card);
}

void deck_open(Game *game, Zone deck) {
    ASSERT(zone_in(deck, ZONES_DECKS), "any other pile is open already");
    FOR_EACH_CARD (card, game, deck)
        lose_track_of(game, card);
    pile_sort(game, deck);
    game->searched = (ZoneSet)BIT(deck);
}

void deck_shuffle(Table *table, Zone deck) {
    Game *game = table->game;
    ASSERT(zone_in(deck, ZONES_DECKS), "any other pile is kept sorted");
    CardId left[MAX_CARDS];
    int count = 0;
    FOR_EACH_CARD (card, game, deck) {
        left[count++] = card->id;
        lose_track_of(game, card);
    }
    game->searched = 0;
    game->piles[deck] = (Pile){0};
    while (count > 0)
        pile_link(game, chance_draw(table, left, &count, true), game->piles[deck].last);
}

DefinitionId iw_card_definition(const IwGame *game, CardId card) {
    return card <= game->card_count ? game->cards[card].definition : 0;
}

bool iw_cards_interchangeable(const IwGame *game, CardId a, CardId b) {
    return a <= game->card_count && b <= game->card_count &&
           (a == b || cards_interchangeable(game, &game->cards[a], &game->cards[b]));
}
