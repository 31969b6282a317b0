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
    return ability_of(table, instance)->flags & ABILITY_ONCE &&
           history_count_uses(table->game, instance, ability_of(table, instance)->period);
}

static inline void watch_ability(const Table *table, AbilityId ability) {
    if (table->watcher && table->watcher->ability_ran)
        table->watcher->ability_ran(table->watcher->context, ability);
}

// ---- tracing.c

// Each of these needs a tracer.
void report_event(Table *table, const Occurrence *occurrence);
// The abilities that wait at these hooks but are not listening, and why.
void report_unheard(Table *table, AbilityKind kind, Hooks hooks, Object subject);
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
static inline bool heard(const Table *table, AbilityKind kind, Hooks hooks, const Card *subject) {
    return (table->game->heard[kind] |
            (subject ? definition_of(table, subject)->own_hooks[kind] : 0)) &
           hooks;
}

int find_listeners(Table *table, AbilityKind kind, Hooks hooks, Object subject,
                   Listener listeners[MAX_LISTENERS]);
// Those of a card that has left play along with the one that an event is about (9.1.8g).
int find_departed_listeners(Table *table, Event event, Object departed,
                            Listener listeners[MAX_LISTENERS]);
bool works_while_inactive(AbilityKind kind, Hooks hook);
bool works_where_it_is(const Ability *ability, const Card *card);

// Whether it works where its card is, and has not been lost (9.1.9a).
bool ability_is_active(Table *table, const Ability *ability, const Card *card);

int share_of(Table *table, const Listener *listener, const Occurrence *about);
int sum_shares(Table *table, const Occurrence *about);

// What one static ability contributes.
typedef struct {
    Instance instance;
    int amount;
    uint8_t lingering; // 1 + the place of its lingering effect, or 0.
} Share;

// Those that contribute anything, oldest first.
int find_shares(Table *table, const Occurrence *about, Share shares[MAX_LISTENERS]);
// The sum of those that one card contributes, or with no source, that all cards do.
int shares_from(Table *table, const Occurrence *about, const Object *source);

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
    if (!heard(table, ABILITY_STATIC, HOOK(word), card))
        return 0;
    Occurrence about = about_card(word, card->owner, card);
    return sum_shares(table, &about);
}

static inline bool player_has(Table *table, Static word, Side side) {
    if (!heard(table, ABILITY_STATIC, HOOK(word), NULL))
        return false;
    Occurrence about = about_player(word, side, 0);
    return sum_shares(table, &about) > 0;
}

// Whether one of the abilities that cover a card is on `source`.
bool is_covered_by(Table *table, const Occurrence *about, const Card *source);

// ---- blanking.c

// Whether it has lost its printed abilities, or else those that it would gain.
bool is_blank(Table *table, Object card, bool of_printed);

static inline bool has_lost_abilities(Table *table, Object card) {
    return heard(table, ABILITY_STATIC, HOOK(STATIC_BLANK), NULL) && is_blank(table, card, true);
}

// ---- lending.c

// Adds the abilities that cards have gained or copied. Returns how many there are then.
int add_lent_listeners(Table *table, AbilityKind kind, Hooks hooks, Object subject,
                       Listener listeners[MAX_LISTENERS], int count);
// Whether one card copies a part of another; and if `how` is not NULL, through which ability.
bool copies_from(Table *table, const Card *card, const Card *model, Part part, Share *how);

// Whether an ability that is about to linger takes in a card that is in sight now.
bool would_copy_subroutines(Table *table, const Instance *copier, const Card *model);

// ---- subtypes.c

static inline bool subtypes_can_change(const Table *table, const Card *card) {
    return heard(table, ABILITY_STATIC,
                 HOOK(STATIC_SUBTYPE) | HOOK(STATIC_LOST_SUBTYPE) | HOOK(STATIC_COPIES), card);
}

bool card_has_subtype(Table *table, const Card *card, int subtype);
// A frozen object has those that it had at the time.
bool object_has_subtype(Table *table, Object object, int subtype);
// The frozen object of a card that is still there, with the subtypes that it has now.
Object object_in_full(Table *table, Object object, const Card *card);

// ---- subroutine_lists.c

// A subroutine that an effect has copied onto ice is a lingering ability, which has captured these.
enum { GRAFT_PLACE, GRAFT_UNPLACED };

// A card's subroutines, in order (9.8.2).
int subroutines_of(Table *table, const Card *ice, Subroutine list[MAX_FACED]);

// ---- values.c

// What static abilities make of a number: they set it, then raise and lower it (9.12.1a).
int changed_value(Table *table, const Occurrence *about, int printed);

static inline int card_value_of(Table *table, Static word, const Card *card, int printed) {
    if (!heard(table, ABILITY_STATIC, HOOK(word), card))
        return printed;
    Occurrence about = about_card(word, card->owner, card);
    return changed_value(table, &about, printed);
}

static inline int player_value_of(Table *table, Static word, Side side, int printed) {
    if (!heard(table, ABILITY_STATIC, HOOK(word), NULL))
        return printed;
    Occurrence about = about_player(word, side, 0);
    return changed_value(table, &about, printed);
}

int card_strength(Table *table, const Card *card);
int advancement_requirement(Table *table, const Card *agenda);
int agenda_points(Table *table, const Card *agenda);
int influence_cost(Table *table, const Card *card);
bool can_advance(Table *table, const Card *card);
int link_value(Table *table);
int hand_size(Table *table, Side side);
int score_of(Table *table, Side side);
int points_to_win(Table *table, Side side);
// These count what is only considered to be there (1.9.4).
int tags_of(Table *table);
bool is_tagged(Table *table);
int bad_publicity_of(Table *table);
int counters_of(Table *table, const Card *card, int kind);
int credits_of(Table *table, Side side);
int spendable_counters(Table *table, const Card *card, int kind); // Its own, and those shared.
// The other cards whose counters this one can spend, and those whose credits are in a pool.
Value counter_sharers(Table *table, Object card, int kind);
int shared_counters(Table *table, Object card, int kind); // How many are on those.
int find_pooled_cards(Table *table, Side side, Card *cards[MAX_LISTENERS]);

static inline int printed_cost(const Table *table, const Card *card) {
    return definition_stat(definition_of(table, card), STAT_COST);
}

// ---- memory.c

int memory_cost(Table *table, const Card *card);
// What it takes of the limit, in the rig or on its way to `host` there.
int memory_taken(Table *table, const Card *card, CardId host);
int memory_limit(Table *table);
int memory_used(Table *table);
// By how much the programs do not fit, with one more that is headed for `host` unless that is NULL.
int memory_shortfall(Table *table, const Card *arriving, CardId host);
