// The pieces of a game and how they move. Nothing here asks a player or a card anything.
#pragma once

#include "engine/state/object.h"

// ---- game.c

void game_reset(Game *game, const IwOptions *options);
void game_end(Game *game, IwEnding ending, Side winner);

// Ends the game, blaming the ability that is resolving if there is one.
__attribute__((cold)) void fault(const Table *table, Fault kind);
__attribute__((cold)) void fault_in(const Table *table, Fault kind, AbilityId ability,
                                    uint32_t line);

// Changes an amount that cannot go below 0. Returns the change that was made.
static inline int adjust(int16_t *amount, int change) {
    int before = *amount;
    int after = clamp_amount((int64_t)before + change);
    *amount = (int16_t)(after > 0 ? after : 0);
    return *amount - before;
}

// 0 for the front of a player's identity; its reverses count from 1.
static inline int side_up(const Player *player) {
    return player->flipped ? player->reverse + 1 : 0;
}

// Gives a group with one more member, or with those of another. It is quickest for the newest.
Value group_add(const Table *table, Value group, Value member);
Value group_join(const Table *table, Value group, Value more);
// A copy that outlasts the resolving ability, for as long as a lingering one has it.
Value group_keep(const Table *table, Value group);
void groups_free(Table *table); // Between actions, all but those that are kept.

// Starts a period, which takes in no earlier moment.
static inline void period_begin(Game *game, Period period) {
    game->began[period] = ++game->moment;
}

static inline bool period_is_in_progress(const Game *game, Period period) {
    switch (period) {
    case THIS_ENCOUNTER: return game->encounter_count;
    case THIS_RUN: return game->run.phase != IW_NO_RUN;
    case THIS_BREACH: return game->breach.server;
    case THIS_ACCESS: return game->access_depth;
    case THIS_ACTION: return game->action;
    default: return true;
    }
}

// ---- cards.c

enum {
    ZONES_ALWAYS_FACEUP = BIT(ZONE_HEAP) | ZONES_SCORED | BIT(ZONE_PLAY) | BIT(ZONE_REMOVED),
};

// The body must not move the card that it is looking at.
#define FOR_EACH_CARD(card, game, zone)                                                        \
    for (Card *card##_none = (game)->cards, *(card) = card##_none + (game)->piles[zone].first; \
         (card) != card##_none; (card) = card##_none + (card)->next)

static inline const Definition *definition_of(const Table *table, const Card *card) {
    return &table->pool->definitions[card->definition];
}

static inline bool is_region(const Table *table, const Card *card) {
    return definition_has_subtype(definition_of(table, card), SUBTYPE_REGION);
}

static inline bool is_console(const Table *table, const Card *card) {
    return card->type == HARDWARE &&
           definition_has_subtype(definition_of(table, card), SUBTYPE_CONSOLE);
}

// Two of one unique card, or two consoles (10.3.1d).
static inline bool cannot_both_be_active(const Table *table, const Card *a, const Card *b) {
    return (definition_of(table, a)->flags & DEFINITION_UNIQUE && a->definition == b->definition) ||
           (is_console(table, a) && is_console(table, b));
}

static inline Card *first_card(Game *game, Zone zone) {
    return game->piles[zone].first ? &game->cards[game->piles[zone].first] : NULL;
}

// 1.8.3. An agenda is not active in a server even when it is faceup (3.2.3a).
static inline bool active_in(Zone zone, bool faceup, CardType type) {
    if (zone_in(zone, ZONES_INSTALLED))
        return faceup && type != AGENDA;
    return zone_in(zone, BIT(ZONE_PLAY) | BIT(ZONE_CORP_SCORE));
}

static inline bool card_is_active(const Card *card) {
    return active_in(card->zone, card->flags & CARD_FACEUP, card->type);
}
static inline bool card_is_rezzed(const Card *card) {
    return zone_in(card->zone, ZONES_IN_SERVERS) && card_is_active(card);
}

Card *card_create(Table *table, DefinitionId definition, Zone zone);

// The one way that a card changes zones. It becomes a new object, at the bottom of a deck, and
// faceup if `faceup` or if the zone has no other way. Arriving in a server, it keeps its place.
void card_move(Table *table, Card *card, Zone zone, bool faceup);
// Within a zone that keeps an order. After card 0 is the top.
void card_put_after(Game *game, Card *card, CardId previous);
// For two installed cards that are swapped, and so stay the objects that they were (8.8.3).
void card_trade_piles(Game *game, Card *first, Card *second);

// Takes an installed card away for the length of a question, and puts it back as it was.
Card card_suppose_gone(Game *game, Card *card);
void card_bring_back(Game *game, Card *card, const Card *as_it_was);
void card_doom(Game *game, Card *card);
void card_turn(Table *table, Card *card, bool faceup);
bool cards_interchangeable(const Game *game, const Card *a, const Card *b);

// Into the order of definitions. It makes no new objects.
void pile_sort(Game *game, Zone zone);

// Lets its owner see a deck until it is shuffled. Its order is lost (4.2.3a).
void deck_open(Game *game, Zone deck);
void deck_shuffle(Table *table, Zone deck);

// ---- knowledge.c

bool access_is_private(const Game *game, Zone zone);

static inline bool owner_sees(const Game *game, Zone zone) {
    return !zone_in(zone, ZONES_DECKS & ~game->searched); // 8.7.1a
}

// Who may look at a card right now.
static inline Witnesses card_witnesses(const Game *game, const Card *card) {
    if (card->flags & (CARD_FACEUP | CARD_REVEALED))
        return EVERYONE;
    return (Witnesses)((owner_sees(game, card->zone) ? BIT(card->owner) : 0) |
                       (card->flags & CARD_CHOSEN ? BIT(RUNNER) : 0)); // 7.3.1a
}

// Those, and whoever remembers it.
static inline Witnesses card_knowers(const Game *game, const Card *card) {
    return card_witnesses(game, card) |
           (card->flags / CARD_KNOWN_TO_CORP & (BIT(CORP) | BIT(RUNNER)));
}

// Any one of these puts a side among a card's knowers, wherever the card is.
static inline unsigned telling_flags(Side side) {
    return CARD_FACEUP | CARD_REVEALED |
           (side == CORP ? CARD_KNOWN_TO_CORP : CARD_KNOWN_TO_RUNNER | CARD_CHOSEN);
}

static inline void card_make_known(Card *card, Witnesses witnesses) {
    card->flags |= (uint16_t)((witnesses & (BIT(CORP) | BIT(RUNNER))) * CARD_KNOWN_TO_CORP);
}

// Whether it is hidden among others, where the opponent cannot tell one from another.
static inline bool card_is_mingled(const Card *card) {
    return zone_in(card->zone, ZONES_UNORDERED) && !(card->flags & CARD_FACEUP);
}

// Whoever can see the card now will remember it.
void knowledge_observe(Game *game, Card *card);

// For a card that has just moved, and was `before`.
void knowledge_follow(Game *game, const Card *before, Card *card);
void knowledge_prune(Game *game);
// `side` has picked a card. If it is among some that they have looked at in a deck, or that are set
// aside facedown, their opponent loses track of those (1.12.3, 4.8.7).
void knowledge_blur(Game *game, const Card *picked, Side side);
int archives_turn_faceup(Game *game); // Returns how many were facedown.

// ---- accesses.c

void access_open(Table *table, Card *card);
// The one that it was inside, if any, is open again.
void access_close(Game *game, CardId outer, int outer_index);
void access_end_by_move(Game *game, const Card *moved);
void access_show(Game *game, Witnesses witnesses); // The open one.

// Who was shown the latest access of this object.
Witnesses access_witnesses(const Game *game, Object accessed);
void accesses_finish_run(Game *game, bool successful);

// Accesses outside a run are kept only until the next action or run.
static inline void accesses_forget_strays(Game *game) {
    if (!game->access_depth)
        game->access_count = game->last_run.access_count;
}

// ---- servers.c

// Stands in history for a remote whose number has since been reused.
enum { FORMER_REMOTE = SERVER_SLOTS, NEW_REMOTE = SERVER_SLOTS }; // In a set, the latter.

static inline bool server_is_in(const ServerSet *set, Server server) {
    return set->halves[server / 64 % 2] & BIT(server % 64);
}

static inline void server_put_in(ServerSet *set, Server server) {
    set->halves[server / 64 % 2] |= BIT(server % 64);
}

static inline bool server_set_is_empty(const ServerSet *set) {
    return !(set->halves[0] | set->halves[1]);
}

static inline bool server_exists(const Game *game, int server) {
    return server > NO_SERVER && server < game->server_end &&
           (server < FIRST_REMOTE || game->servers[server].cards);
}

// The next server that exists, or NO_SERVER. NO_SERVER also starts the list.
static inline Server server_after(const Game *game, int server) {
    if (server < NO_SERVER || server >= game->server_end)
        return NO_SERVER;
    while (++server < game->server_end)
        if (server_exists(game, server))
            return (Server)server;
    return NO_SERVER;
}

Server server_unused(Table *table);

// Gives an arriving card its destination. Ice gets a new position, moving others outward.
Server server_named(const char *name); // Such as "rd" or "remote2"; or NO_SERVER.
void server_enter(Game *game, Card *card, Server server, int position);
void server_leave(Game *game, Card *card);
Card *ice_at(Game *game, Server server, int position);
int ice_count(Game *game, Server server);

// Moves the Runner. The position left behind ceases to exist if it has no ice (6.2.4).
void runner_leave_position(Game *game);

// ---- counters.c

int counters_on(const Game *game, Object object, int kind);

static inline int card_counters(const Game *game, const Card *card, int kind) {
    return card->flags & CARD_COUNTERS ? counters_on(game, object_of(card), kind) : 0;
}

// Adds or removes counters, never going below none. Returns the change.
int counters_change(Table *table, Card *card, int kind, int change);
int counters_take_departed(Game *game, Object object, int kind, int amount);
// For a card that has become a new object, and keeps its counters all the same (8.8.4c).
void counters_follow(Game *game, Object before, Card *card);

// What a player's own counters are on.
static inline Object counter_holder(Side side) {
    return (Object){(uint64_t)side << OBJECT_GENERATION_SHIFT};
}

int counters_change_on(Table *table, Object holder, int kind, int change);
void counters_forget_departed(Game *game);

// ---- remembered.c

// A card keeps one choice of each type.
void remember_choice(Table *table, Remembered choice);
const Remembered *remembered_choice(const Game *game, Object keeper, Type type); // Or NULL.
void forget_choices(Game *game, Object keeper);
void forget_choices_of_turn(Game *game);

// ---- history.c

void history_add(Table *table, const Occurrence *occurrence);
void history_begin_run(Table *table); // Gives the run its number.
void history_begin_turn(Table *table, bool same_player);
void history_retire_server(Game *game, Server server);

// For abilities that can be used once in a period (9.3.6g).
void history_mark_used(Table *table, const Instance *instance);
int history_count_uses(const Game *game, const Instance *instance, Period period);

// The part of history that a question is about.
typedef struct {
    Period period;
    bool imminent;
    uint8_t run;    // The number of "this run".
    CardId asker;   // For THIS_WAY.
    uint16_t began; // For that, and for the periods that are parts of a turn.
} Stretch;

Stretch history_stretch(const Game *game, Period period);
// The next recollection in a stretch, counting from 1; or 0.
int history_next(const Game *game, Value previous, const Stretch *stretch);
// The object, marked as having had these subtypes.
Object history_disguise(Table *table, Object object, const Subtypes *subtypes);

// ---- audience.c

// Brings the list of listeners up to date with a card that has moved or turned over.
void audience_update(Table *table, Card *card);
void audience_remove(Table *table, Card *card);
// Has history keep these events.
void audience_recall(Game *game, const Hooks recalls[KEEPING_COUNT]);
// Makes ready for whatever a card of the game will ask about, wherever it is at the time.
void audience_expect(Table *table, const Definition *definition);

// Marks a delayed ability that has had its one use, for lingering_expire().
#define SPENT DURATION_COUNT

bool same_instance(const Instance *a, const Instance *b);
// Gives the one that it has merged with, if any; or NULL if there was no room.
Lingering *lingering_add(Table *table, const Instance *instance, int amount, Duration duration,
                         uint16_t until);
void lingering_remove(Table *table, Duration duration);
void lingering_convert(Game *game, Duration coming, Duration duration);

// For an encounter, a breach or an access, only those of the innermost.
static inline void lingering_expire(Table *table, Duration duration) {
    if (table->game->lingering_count)
        lingering_remove(table, duration);
}

// ---- chance.c

// SplitMix64: one word of state, and any seed is a good one.
static inline uint64_t random_next(IwRandom *random) {
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

// The bias is at most `bound` in 2^32, which no number of games could show.
static inline uint32_t random_below(IwRandom *random, uint32_t bound) {
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}

// Lets the watcher overrule a pick.
__attribute__((cold)) int chance_script(Table *table, IwChance *chance);

// All chance in a game comes through here. Returns an index into the chance's `cards`.
static inline int chance_pick(Table *table, IwChance chance) {
    ASSERT(chance.count > 0, "there is something to pick");
    chance.picked = (int)random_below(&table->game->random, (uint32_t)chance.count);
    if (!table->game->outcome_count && !table->watcher)
        return chance.picked;
    IwChance shown = chance; // Only this copy need be in memory.
    return chance_script(table, &shown);
}

// Takes one of the cards out of the list, at random.
static inline Card *chance_draw(Table *table, CardId *cards, int *count, bool shuffling) {
    int picked = chance_pick(table, (IwChance){cards, *count, .shuffling = shuffling});
    Card *card = &table->game->cards[cards[picked]];
    cards[picked] = cards[--*count];
    return card;
}
