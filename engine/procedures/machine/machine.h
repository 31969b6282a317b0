// The rules of the game, as procedures that take one step at a time.
//
// A step never waits. It may push frames, which run to their end before its own frame's next step;
// or it may list choices and ask(), and its next step then finds the reply in the game's `answer`.
// Functions named begin_ push a frame. Those that say "may suspend" push one only if they must.
#pragma once

#include "engine/events/events.h"

#define PROCEDURE(id, function, doing) void function(Table *table, Frame *frame);
#include "engine/state/procedures.def"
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
    ASSERT(game->frame_count > 0, "some procedure is in progress");
    return &game->frames[game->frame_count - 1];
}

static inline void pop_frame(Table *table) {
    ASSERT(table->game->frame_count > 0, "a frame is popped only once");
    table->game->frame_count--;
}

// Whether the frame that was on top of `depth` frames can take its next step at once: nothing that
// it began is waiting, nor a question. It must not have made way for another.
static inline bool can_go_on(const Game *game, int depth) {
    return game->frame_count == depth && game->decision.kind == IW_DECIDE_NOTHING &&
           game->ending == IW_PLAYING;
}

// Defines a procedure that saves the machine its loop, by taking as many steps as it can.
#define IN_ONE_GO(procedure, take_step)          \
    void procedure(Table *table, Frame *frame) { \
        const Game *game = table->game;          \
        int depth = game->frame_count;           \
        do                                       \
            take_step(table, frame);             \
        while (can_go_on(game, depth));          \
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
    listed->idle = choice.idle;
}

// Choices that could do nothing are for people, who may have their reasons.
static inline bool lists_idle_choices(const Game *game) {
    return game->options.stops != IW_STOP_AT_CHOICES;
}

static inline void offer_plain(Table *table, IwChoiceKind kind) {
    offer(table, (IwChoice){.kind = (uint8_t)kind});
}

bool has_twin_listed(const Game *game, IwChoiceKind kind, const Card *card);

static inline bool may_have_twin(const Game *game, const Card *card) {
    if (!zone_in(card->zone, ZONES_UNORDERED))
        return zone_in(card->zone, BIT(ZONE_HOSTED) | BIT(ZONE_OUTSIDE) | game->searched);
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
// For when the opponent cannot, though with a question of this kind they usually could.
void ask_guardedly(Table *table, Side side, IwDecisionKind kind);
void ask_whether(Table *table, Side side, IwDecisionKind kind, IwChoiceKind yes);

static inline void withdraw_question(Game *game) {
    game->decision.kind = IW_DECIDE_NOTHING;
    game->decision.count = game->decision.useful = 0;
}

static inline Card *answered_card(Game *game) {
    return &game->cards[game->answer.card];
}
static inline bool passed(const Game *game) {
    return game->answer.kind == IW_PASS;
}

// Whether a table must pause for a hidden card's sake. That goes by what any card of the pool could
// do, since going by the decks would tell what is in them. A wary table adds `likely` hooks.
static inline bool must_allow_for(const Table *table, Hooks concealed, Hooks hooks, bool likely) {
    return keeps_up_appearances(table->game) &&
           ((likely && table->game->options.wary) || concealed & hooks);
}

// The innermost frame of a kind, or NULL.
Frame *find_frame(Game *game, FrameKind kind);

// Takes steps until a player must decide or the game is over.
void play_on(Table *table);

// ---- musts.c

// What taking a choice would come to.
typedef struct {
    Occurrence deed;
    Hooks events;    // Each of which the deed would be.
    bool declinable; // It has an additional cost (9.12.3e).
} Prospect;

typedef Prospect ProspectOf(Table *table, Side side, IwChoice choice);

// Drops the listed choices that would shirk a `must`.
void narrow_to_musts(Table *table, Side side, ProspectOf *prospect_of);

// ---- pick.c

// The result is a group of between `least` and `most` of the candidates, or as many as there are.
Frame *begin_pick(Table *table, Side side, Value candidates, int least, int most, StringId prompt);
// The cards, which are from the top of one deck, go back in the order that the player picks them.
void begin_arrange(Table *table, Side side, Value cards);

// Asks for one of the options, numbers or servers on offer. The result is that, or 0 for declining.
Frame *begin_option(Table *table, Side side);

// ---- engine/abilities/resolve.c

void begin_ability(Table *table, const Instance *instance, const Occurrence *occurrence);
