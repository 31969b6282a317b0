// What cards and players are like right now: which abilities work, and the values that they change.
// Nothing here changes the game or asks a player anything.
#pragma once

#include "engine/log/log.h"

// ---- Abilities

// Runs an ability's guard, which has no effects. An ability without one gives 1. This is the one
// call up to a higher floor, where the VM has its host.
Value evaluate_guard(Table *table, const Instance *instance, const Occurrence *occurrence);

static inline const Ability *ability_of(const Table *table, const Instance *instance) {
    return &table->pool->abilities[instance->ability];
}

static inline bool used_up(const Table *table, const Instance *instance) {
    return ability_of(table, instance)->flags & ABILITY_ONCE_PER_TURN &&
           used_this_turn(table->game, instance);
}

static inline void watch_ability(const Table *table, AbilityId ability) {
    if (table->watcher && table->watcher->ability_ran)
        table->watcher->ability_ran(table->watcher->context, ability);
}

// ---- tracing.c

// Each of these needs a tracer.
void report_event(Table *table, const Occurrence *occurrence);
// The abilities that wait at these hooks but are not listening, and why.
void report_unheard(Table *table, AbilityKind kind, uint64_t hooks, Object subject);
void report_verdict(Table *table, const Instance *instance, IwVerdict verdict);

// The arguments are not evaluated when there is no tracer.
#define TRACE(table, what, ...)                         \
    do {                                                \
        if (__builtin_expect(!!(table)->tracer, false)) \
            report_##what(table, __VA_ARGS__);          \
    } while (0)

// ---- listeners.c

// An ability that is waiting at a hook.
typedef struct {
    Instance instance;
    Lingering *lingering; // NULL for an ability that is on its card.
} Listener;

// Whether any ability could be waiting at these hooks for something about `subject`, if any.
static inline bool heard(const Table *table, AbilityKind kind, uint64_t hooks,
                         const Card *subject) {
    return (table->game->heard[kind] |
            (subject ? definition_of(table, subject)->own_hooks[kind] : 0)) &
           hooks;
}

int find_listeners(Table *table, AbilityKind kind, uint64_t hooks, Object subject,
                   Listener listeners[MAX_LISTENERS]);
// Those of a card that has left play along with the one that an event is about (9.1.8g).
int find_departed_listeners(Table *table, Event event, Object departed,
                            Listener listeners[MAX_LISTENERS]);
bool works_where_it_is(const Ability *ability, const Card *card);
// Whether it works where its card is, and has not been lost (9.1.9a).
bool ability_is_active(Table *table, const Ability *ability, const Card *card);

int sum_listeners(Table *table, AbilityKind kind, const Occurrence *about);

// What one static ability contributes.
typedef struct {
    Instance instance;
    int amount;
} Share;

// Those that contribute anything, oldest first.
int find_shares(Table *table, const Occurrence *about, Share shares[MAX_LISTENERS]);
static inline Occurrence about_card(int event, Side player, const Card *card) {
    return (Occurrence){.event = (uint8_t)event,
                        .player = (uint8_t)player,
                        .card = object_frozen(object_of(card)),
                        .server = card->server};
}

static inline Occurrence about_player(int event, Side player, int amount) {
    return (Occurrence){
        .event = (uint8_t)event, .player = (uint8_t)player, .amount = (int16_t)amount};
}

// What all static abilities contribute to a card.
static inline int card_static(Table *table, Static word, const Card *card) {
    if (!heard(table, ABILITY_STATIC, BIT(word), card))
        return 0;
    Occurrence about = about_card(word, card->owner, card);
    return sum_listeners(table, ABILITY_STATIC, &about);
}

// ---- blanking.c

bool is_blank(Table *table, Object card);

static inline bool has_lost_abilities(Table *table, Object card) {
    return heard(table, ABILITY_STATIC, BIT(STATIC_BLANK), NULL) && is_blank(table, card);
}

// ---- derived.c

int card_strength(Table *table, const Card *card);
bool card_has_subtype(Table *table, const Card *card, int subtype);
bool can_advance(Table *table, const Card *card);
int agenda_points(Table *table, const Card *agenda);
int link_value(Table *table);
int memory_limit(Table *table);
int memory_used(Table *table);
int hand_size(Table *table, Side side);
int score_of(Table *table, Side side);

// A cost with every modifier applied (1.16.2a).
static inline int modified_cost(Table *table, Static word, const Card *card, int base) {
    int cost = base + card_static(table, word, card);
    return cost > 0 ? cost : 0;
}

static inline int printed_cost(const Table *table, const Card *card) {
    return definition_stat(definition_of(table, card), STAT_COST);
}
