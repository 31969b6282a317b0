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

static inline Frame *push_frame(Table *table, FrameKind kind, Side side) {
    Game *game = table->game;
    Frame *frame = &game->frames[game->frame_count];
    if (game->frame_count == MAX_FRAMES)
        fault(table, FAULT_FRAMES);
    else
        game->frame_count++;
    memset(frame, 0, sizeof *frame);
    frame->kind = (uint8_t)kind;
    frame->side = (uint8_t)side;
    return frame;
}

static inline const Frame *top_frame(const Game *game) {
    return &game->frames[game->frame_count - 1];
}

static inline void pop_frame(Table *table) {
    table->game->frame_count--;
}

// Field by field: copied whole, the choice would first be put together on the stack.
static inline void offer(Table *table, IwChoice choice) {
    IwDecision *decision = &table->game->decision;
    if (decision->count == IW_MAX_CHOICES) {
        fault(table, FAULT_CHOICES);
        return;
    }
    IwChoice *listed = &decision->choices[decision->count++];
    listed->kind = choice.kind;
    listed->card = choice.card;
    listed->value = choice.value;
    listed->text = choice.text;
}

static inline void offer_plain(Table *table, IwChoiceKind kind) {
    offer(table, (IwChoice){.kind = (uint8_t)kind});
}

bool has_twin_listed(const Game *game, IwChoiceKind kind, const Card *card);

static inline bool may_have_twin(const Game *game, const Card *card) {
    if (!zone_in(card->zone, ZONES_UNORDERED))
        return zone_in(card->zone, BIT(ZONE_HOSTED) | game->searched);
    return game->cards[card->previous].definition == card->definition || // It is kept in order.
           game->cards[card->next].definition == card->definition;
}

// Leaves the card out if an interchangeable one is already listed for the same purpose.
static inline void offer_card(Table *table, IwChoiceKind kind, const Card *card) {
    if (!may_have_twin(table->game, card) || !has_twin_listed(table->game, kind, card))
        offer(table, (IwChoice){.kind = (uint8_t)kind, .card = card->id});
}

// A larger number is cut down to what a decision can list.
void offer_numbers(Table *table, int least, int most);
void ask(Table *table, Side side, IwDecisionKind kind);
// For when the opponent can tell whether there is a choice, so that a table need not stop for none.
void ask_openly(Table *table, Side side, IwDecisionKind kind);
void ask_whether(Table *table, Side side, IwDecisionKind kind, IwChoiceKind yes);

static inline Card *answered_card(Game *game) {
    return &game->cards[game->answer.card];
}
static inline bool passed(const Game *game) {
    return game->answer.kind == IW_PASS;
}

// The innermost frame of a kind, or NULL.
Frame *find_frame(Game *game, FrameKind kind);

// Takes steps until a player must decide or the game is over.
void play_on(Table *table);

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

// Whether the game also pauses where it is only so that the opponent cannot tell it need not.
static inline bool keeps_up_appearances(const Game *game) {
    return game->options.stops == IW_STOP_AT_TABLE ||
           (game->options.stops == IW_STOP_ALWAYS && game->options.wary);
}

// Whether a table must pause for a hidden card's sake. That goes by what any card of the pool could
// do, since going by the decks would tell what is in them.
static inline bool must_allow_for(const Table *table, uint64_t concealed, uint64_t hooks) {
    return keeps_up_appearances(table->game) && (table->game->options.wary || concealed & hooks);
}

int find_listeners(Table *table, AbilityKind kind, uint64_t hooks, Object subject,
                   Listener listeners[MAX_LISTENERS]);
// Whether it works where its card is, and has not been lost (9.1.9a).
bool ability_is_active(Table *table, const Ability *ability, const Card *card);

// Marks as pending each ability of this kind whose condition the occurrence meets.
void mark_pending(Table *table, AbilityKind kind, const Occurrence *occurrence);
int sum_listeners(Table *table, AbilityKind kind, const Occurrence *about);

// What one static ability contributes.
typedef struct {
    Instance instance;
    int amount;
} Share;

// Those that contribute anything, oldest first.
int find_shares(Table *table, const Occurrence *about, Share shares[MAX_LISTENERS]);
void hear_event(Table *table, const Occurrence *occurrence);
// For a card that has left play at the same time as the one that the event is about (9.1.8g).
void hear_while_leaving(Table *table, Object departed, const Occurrence *occurrence);

// The one path that events take.
static inline void raise_event(Table *table, Occurrence occurrence) {
    history_record(table, &occurrence);
    TRACE(table, event, &occurrence);
    const Card *card = object_printed(table->game, occurrence.card);
    if (heard(table, ABILITY_TRIGGER, BIT(occurrence.event), card) ||
        (card && occurrence.card.bits & OBJECT_DEPARTED &&
         definition_of(table, card)->hooks[ABILITY_TRIGGER] & BIT(occurrence.event)))
        hear_event(table, &occurrence);
}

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

// Whether a "cannot" stops this from happening (1.2.2).
static inline bool prohibited(Table *table, Occurrence about) {
    return heard(table, ABILITY_PROHIBITION, BIT(about.event),
                 object_printed(table->game, about.card)) &&
           sum_listeners(table, ABILITY_PROHIBITION, &about) > 0;
}

static inline bool forbidden(Table *table, Event event, Side player, const Card *card) {
    return heard(table, ABILITY_PROHIBITION, BIT(event), card) &&
           prohibited(table, about_card(event, player, card));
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
void trigger_pending(Table *table, int index); // May suspend.
void resolve_pending(Table *table, int index);

// ---- interrupt.c

// Brings an event about, once any replacements and interrupts have had their say. One that is not
// of so many things has an amount of 1. May suspend.
void attempt(Table *table, Occurrence occurrence);
void carry_out_now(Table *table, Occurrence occurrence);

// Whether an interrupt would be bound to prevent this, so that it cannot be a cost (1.16.1b).
bool would_be_prevented(Table *table, Occurrence occurrence);

// For an IMMEDIATE event, which cannot wait for a window.
void interrupt_at_once(Table *table, Occurrence occurrence);
// The effect that the resolving interrupt is about, or NULL.
Occurrence *imminent_effect(Game *game);

// ---- paid_window.c

enum { MAY_REZ = 1 << 0, MAY_SCORE = 1 << 1, MAY_REZ_ICE = 1 << 2 };

void open_paid_window(Table *table, unsigned options); // May suspend.

void offer_uses(Table *table, uint64_t hooks);

// Offers the paid abilities waiting at these hooks that can be used now.
static inline void offer_paid_abilities(Table *table, uint64_t hooks) {
    TRACE(table, unheard, ABILITY_PAID, hooks, NO_OBJECT);
    if (heard(table, ABILITY_PAID, hooks, NULL))
        offer_uses(table, hooks);
}

void offer_use(Table *table, const Instance *instance, const Occurrence *imminent);
void use_paid_ability(Table *table, IwChoice choice, const Occurrence *imminent);

// ---- payment.c

// For a cost that no card could set credits apart for.
static inline Bill plain_bill(Side side, int credits) {
    return (Bill){about_player(EVENT_USE, side, 0), (int16_t)credits};
}

int spendable_credits(Table *table, const Bill *bill);

static inline bool can_pay(Table *table, const Bill *bill) {
    return bill->credits <= 0 ||
           (!bill->only_from &&
            bill->credits <= table->game->players[bill->purpose.player].credits &&
            !heard(table, ABILITY_PROHIBITION, BIT(EVENT_SPEND_CREDITS), NULL)) ||
           bill->credits <= spendable_credits(table, bill);
}

void pay_credits(Table *table, const Bill *bill); // May suspend.
// For one card that has just become active, or with NULL for all of a player's (1.10.5).
void refill_recurring_credits(Table *table, Side side, const Card *only);

// ---- costs.c

static inline Bill bill_for(Event event, Side payer, const Card *card, int credits, Waiver waiver) {
    return (Bill){about_card(event, payer, card), (int16_t)clamp_amount(credits),
                  .waiver = (uint8_t)waiver};
}

// Whether no card could add a cost to it.
static inline bool bill_is_plain(Table *table, const Bill *bill) {
    return !heard(table, ABILITY_COST, BIT(bill->purpose.event),
                  object_printed(table->game, bill->purpose.card));
}

bool can_afford_with(Table *table, const Bill *bill, int x);

// Whether the bill can be paid, with all that cards add to it.
static inline bool can_afford(Table *table, const Bill *bill) {
    if (bill_is_plain(table, bill))
        return bill->waiver || can_pay(table, bill);
    return bill->waiver == WAIVE_ALL || can_afford_with(table, bill, 0);
}

// Asks whether to pay, if there is an additional cost to decline. Otherwise the answer is yes.
void ask_to_pay(Table *table, const Bill *bill);
// Pays a bill that can be afforded. The result is X. May suspend.
void settle_bill(Table *table, const Bill *bill);

// What a bill comes to in credits and clicks, with all that cards add.
IwCost bill_total(Table *table, const Bill *bill);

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

// ---- secrets.c

void begin_psi_game(Table *table);
int highest_bid(Table *table, Side side);
void begin_set_reverse(Table *table, Side side, int sides);
void flip_identity(Table *table, Side side);

// ---- pick.c

// The result is a group of between `least` and `most` of the candidates, or as many as there are.
void begin_pick(Table *table, Side side, Value candidates, int least, int most, StringId prompt);
// The cards, which are from the top of one deck, go back in the order that the player picks them.
void begin_arrange(Table *table, Side side, Value cards);

// Asks for one of the options, numbers or servers on offer. The result is that, or 0 for declining.
void begin_option(Table *table, Side side);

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

// ---- turn.c, actions.c

// Starts in the action phase of a turn that has already begun.
void resume_turn(Table *table);
void offer_actions(Table *table, Side side);
IwCost basic_price(IwChoiceKind action);
void begin_action(Table *table, Side side, IwChoice action);

// ---- run.c, diversions.c, encounter.c

// `servers` is the group that the Runner may choose from.
void begin_run(Table *table, Value servers);

static inline bool run_was_ended(const Game *game) {
    return game->run.diverted_to == IW_RUN_ENDING;
}

static inline bool can_end_run(const Game *game) {
    return game->run.phase != IW_NO_RUN ? !run_was_ended(game)
                                        : game->encounter_count && !game->encounters[0].aborted;
}

void end_run(Game *game);
void jack_out(Table *table);
void redirect_run(Table *table, Server server);
void move_runner(Game *game, Server server, const Card *ice);
void attack_server(Table *table, Server server);
// What attempt() does in the end. Both may suspend.
void approach_server(Table *table);
void declare_successful(Table *table);
void identify_mark(Table *table);
Card *approached_ice(Game *game);

// The innermost, or NULL.
static inline Encounter *current_encounter(Game *game) {
    return game->encounter_count ? &game->encounters[game->encounter_count - 1] : NULL;
}

Card *encountered_ice(Game *game);
bool encounter_goes_on(Game *game);
void begin_encounter(Table *table, const Card *ice, bool forced);
void bypass_ice(Table *table);

// ---- subroutines.c

// A piece of ice's subroutines, in order (9.8.2). If it is being encountered, they say which are
// broken.
int list_subroutines(Table *table, const Card *ice, Subroutine subroutines[MAX_FACED]);
bool can_break(Table *table, CardId breaker);
void begin_break(Table *table, CardId breaker, int least, int most);
void check_fully_broken(Table *table);
// Resolves the encountered ice's next unbroken subroutine, if there is one.
bool resolve_next_subroutine(Table *table);
void begin_chosen_subroutine(Table *table, const Card *ice);

// ---- breach.c, access.c

void begin_breach(Table *table, Server server);
void begin_access(Table *table, Card *card);
int trash_price(Table *table, const Card *card);

// A player cannot decide for a card without being told which it is, even in a private access.
void show_asking_card(Game *game, Side decider, Object source);

// ---- ../abilities/resolve.c

// Runs an ability's guard, which has no effects. An ability without one gives 1.
Value evaluate_guard(Table *table, const Instance *instance, const Occurrence *occurrence);
void begin_ability(Table *table, const Instance *instance, const Occurrence *occurrence);
// Runs a body to its end now, leaving out any effect that is not IMMEDIATE.
void resolve_at_once(Table *table, const Instance *instance, const Occurrence *occurrence);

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
