// The rules of the game, as procedures that take one step at a time.
//
// A step never waits. It may push frames, which run to their end before its own frame's next step;
// or it may list choices and ask(), and its next step then finds the reply in the game's `answer`.
// Functions named begin_ push a frame. Those that say "may suspend" push one only if they must.
#pragma once

#include "engine/views/log.h"

#define PROCEDURE(id, function) void function(Table *table, Frame *frame);
#include "engine/rules/procedures.def"
#undef PROCEDURE

// ---- machine.c

Frame *push_frame(Table *table, FrameKind kind, Side side);

static inline void pop_frame(Table *table) {
    table->game->frame_count--;
}

static inline void offer(Table *table, IwChoice choice) {
    IwDecision *decision = &table->game->decision;
    if (decision->count == IW_MAX_CHOICES)
        fault(table, FAULT_CHOICES);
    else
        decision->choices[decision->count++] = choice;
}

static inline void offer_plain(Table *table, IwChoiceKind kind) {
    offer(table, (IwChoice){.kind = (uint8_t)kind});
}

// Leaves the card out if an interchangeable one is already listed for the same purpose.
void offer_card(Table *table, IwChoiceKind kind, const Card *card);
void offer_servers(Table *table, IwChoiceKind kind, Server first);
void ask(Table *table, Side side, IwDecisionKind kind);
void ask_whether(Table *table, Side side, IwDecisionKind kind, IwChoiceKind yes);

static inline Card *answered_card(Game *game) {
    return &game->cards[game->answer.card];
}
static inline bool passed(const Game *game) {
    return game->answer.kind == IW_PASS;
}

// Takes steps until a player must decide or the game is over.
void play_on(Table *table);

// ---- hooks.c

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
bool ability_is_active(const Ability *ability, const Card *card);

// Marks as pending each ability of this kind whose condition the occurrence meets.
void mark_pending(Table *table, AbilityKind kind, const Occurrence *occurrence);
int sum_listeners(Table *table, AbilityKind kind, const Occurrence *about);

// The one path that events take.
static inline void raise_event(Table *table, Occurrence occurrence) {
    history_record(table, &occurrence);
    if (heard(table, ABILITY_TRIGGER, BIT(occurrence.event),
              object_printed(table->game, occurrence.card)))
        mark_pending(table, ABILITY_TRIGGER, &occurrence);
}

static inline Occurrence about_card(int event, Side player, const Card *card) {
    return (Occurrence){.event = (uint8_t)event,
                        .player = (uint8_t)player,
                        .card = object_frozen(object_of(card)),
                        .server = card->server};
}

// Whether a "cannot" stops a player from doing this to a card (1.2.2).
static inline bool forbidden(Table *table, Event event, Side player, const Card *card) {
    if (!heard(table, ABILITY_PROHIBITION, BIT(event), card))
        return false;
    Occurrence about = about_card(event, player, card);
    return sum_listeners(table, ABILITY_PROHIBITION, &about) > 0;
}

// What all static abilities contribute to a card.
static inline int card_static(Table *table, Static word, const Card *card) {
    if (!heard(table, ABILITY_STATIC, BIT(word), card))
        return 0;
    Occurrence about = about_card(word, card->owner, card);
    return sum_listeners(table, ABILITY_STATIC, &about);
}

// ---- derived.c

int card_strength(Table *table, const Card *card);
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

// ---- checkpoint.c

void begin_checkpoint(Table *table);

int excess_memory(Table *table);

static inline bool checkpoint_is_due(Table *table) {
    Game *game = table->game;
    if (heard(table, ABILITY_STATIC, BIT(STATIC_VARYING_MEMORY), NULL) && excess_memory(table))
        game->unsettled |= UNSETTLED_MEMORY;
    return game->unsettled || game->pending_count > game->pending_claimed;
}

// May suspend.
static inline void checkpoint(Table *table) {
    if (checkpoint_is_due(table))
        begin_checkpoint(table);
}

// An event that is a whole step of a timing structure, and so is followed by a checkpoint.
static inline void announce(Table *table, Occurrence occurrence) {
    raise_event(table, occurrence);
    checkpoint(table);
}

// ---- reaction.c

// Pushes a window whose pending abilities are those from `first` on.
Frame *begin_window(Table *table, FrameKind kind, int first);
void close_window(Table *table, const Frame *frame);

// Offers the window's abilities that `side` controls, or all of them for NOBODY.
void offer_pending(Table *table, const Frame *frame, Side side);
void trigger_pending(Table *table, int index);

// ---- interrupt.c

// Draws, damages or tags, once any replacements and interrupts have had their say. May suspend.
void attempt(Table *table, Occurrence occurrence);
void carry_out_now(Table *table, Occurrence occurrence);

// Whether an interrupt would be bound to prevent this, so that it cannot be a cost (1.16.1b).
bool would_be_prevented(Table *table, Occurrence occurrence);

// The effect that the resolving interrupt is about, or NULL.
Occurrence *imminent_effect(Game *game);

// ---- paid_window.c

enum { MAY_REZ = 1 << 0, MAY_SCORE = 1 << 1, MAY_REZ_ICE = 1 << 2 };

void open_paid_window(Table *table, unsigned options); // May suspend.

// Offers the paid abilities waiting at these hooks that can be used now.
void offer_paid_abilities(Table *table, uint64_t hooks);
void offer_use(Table *table, const Instance *instance, const Occurrence *imminent);
void use_paid_ability(Table *table, IwChoice choice, const Occurrence *imminent);

// ---- payment.c

int spendable_credits(Table *table, Side side);

static inline bool can_pay(Table *table, Side side, int credits) {
    return credits <= table->game->players[side].credits ||
           credits <= spendable_credits(table, side);
}

void pay_credits(Table *table, Side side, int credits); // May suspend.

// ---- players.c

void gain_credits(Table *table, Side side, int amount);
void spend_clicks(Table *table, Side side, int amount);
void remove_tags(Table *table, Side side, int amount);
int remove_counters(Table *table, Card *card, int kind, int amount);
void purge(Table *table, Side side);

// Moves cards from deck to hand, which is not drawing them. Returns how many there were.
int deal_cards(Table *table, Side side, int count);

// What attempt() does in the end.
void draw_cards(Table *table, const Occurrence *draw);
void suffer_damage(Table *table, const Occurrence *damage);
void take_tags(Table *table, const Occurrence *tags);

// ---- movements.c

bool can_trash(Table *table, Side side, const Card *card);
void trash_card(Table *table, Side side, Card *card); // NOBODY when the rules do it.
void discard_card(Table *table, Card *card);
void reveal_card(Table *table, Side side, Card *card);
void shuffle_deck(Table *table, Side side, Zone deck);
bool can_score(Table *table, const Card *card);
void claim_agenda(Table *table, Side side, Card *agenda);

// ---- pick.c

// The result is a group of between `least` and `most` of the candidates, or as many as there are.
void begin_pick(Table *table, Side side, Value candidates, int least, int most, StringId prompt);

// Asks for one of the options on offer. The result is its number, or 0 for declining.
void begin_option(Table *table, Side side);

// ---- install.c, play.c, rez.c

// `inward_of` is NO_OBJECT for the usual destinations. The result is the installed card, or 0.
bool can_install(Table *table, Side side, const Card *card, Object inward_of, bool free);
void begin_install(Table *table, Card *card, Object inward_of, bool free);
bool can_host(Table *table, const Card *host, const Card *card);
bool needs_host(const Table *table, const Card *card);

bool can_play(Table *table, const Card *card);
void begin_play(Table *table, const Card *card);

bool can_rez(Table *table, const Card *card, bool free);
void begin_rez(Table *table, const Card *card, bool free);
void derez_card(Table *table, Side side, Card *card);

// ---- turn.c, actions.c

// Starts in the action phase of a turn that has already begun.
void resume_turn(Table *table);
void offer_actions(Table *table, Side side);
void begin_action(Table *table, Side side, IwChoice action);

// ---- run.c, diversions.c, encounter.c

// `servers` is the group that the Runner may choose from.
void begin_run(Table *table, Value servers);

static inline bool run_was_ended(const Game *game) {
    return game->run.diverted_to == IW_RUN_ENDING;
}

void end_run(Game *game);
void jack_out(Table *table);
void redirect_run(Table *table, Server server);
void swap_ice(Table *table, Side side, Card *first, Card *second);

Card *approached_ice(Game *game);
Card *encountered_ice(Game *game);
uint32_t unbroken_subroutines(Table *table);                               // A bit for each.
StringId subroutine_text(const Table *table, const Card *ice, int number); // From 0.
void begin_break(Table *table, int least, int most);

// Resolves the next unbroken subroutine from `*next` on, if there is one.
bool resolve_next_subroutine(Table *table, uint8_t *next);

// ---- breach.c, access.c

void begin_breach(Table *table, Server server);
void begin_access(Table *table, Card *card);

// A player cannot decide for a card without being told which it is, even in a private access.
void show_asking_card(Game *game, Side decider, Object source);

// ---- ../abilities/resolve.c

// Runs an ability's guard, which has no effects. An ability without one gives 1.
Value evaluate_guard(Table *table, const Instance *instance, const Occurrence *occurrence);
void begin_ability(Table *table, const Instance *instance, const Occurrence *occurrence);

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
