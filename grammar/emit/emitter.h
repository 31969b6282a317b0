// What the parts of the code generator share.
#pragma once

#include "grammar/emit/emit.h"
#include "grammar/emit/source_map.h"
#include "grammar/english/english.h"
#include "interp/support/memory.h"

// An ability waiting for its turn to be emitted: each block must be in one piece.
typedef struct {
    AbilityTree *tree;
    Span site;
    const AbilityTree *giver; // For one that other cards gain.
    Variable *captured[MAX_CAPTURED];
    int captured_count;
} Queued;

typedef struct {
    Program *program;
    Pool *pool;
    Diagnostics *diagnostics;
    SourceMap *map; // NULL unless one is wanted.
    const CardTree *card;
    Queued *queue;
    int queue_length;
    int first_queued; // The id that the first in the queue will get.

    const AbilityTree *ability; // NULL for a probe.
    Span span;                  // Of the ability or probe.
    uint32_t line;
    Span site;  // The latest place in the card's own text, as opposed to a definition that it uses.
    int locals; // The first free one.
    int depth;  // Of the operand stack.
    int targets[MAX_PARAMETERS]; // The locals that hold what has been picked for an effect, or
                                 // NO_SLOT.
    int earlier_picks;           // For differently named cards that go one at a time; or NO_SLOT.
    const Term *keyword;         // The worded definition being expanded, which its prompts quote.
    const Term *picked;          // The effect of the option being emitted, if its own player picks.
    bool judging_options;        // What is being tested is an option of an `either`.
    int again;                   // Where the innermost open `repeat` starts.
    Hooks recalls[KEEPING_COUNT];
} Emitter;

// A place to jump to. Until it is placed, the jumps to it form a chain through their operands.
typedef struct {
    int last_jump; // 1 + its index, or 0.
} Label;

// ---- code.c

void emit(Emitter *emitter, Opcode opcode, int operand);
void emit_effect_opcode(Emitter *emitter, Opcode opcode, Effect effect, Side actor,
                        unsigned manner);
void emit_jump(Emitter *emitter, Opcode opcode, Label *label);
void emit_jump_back(Emitter *emitter, Opcode opcode, int target);
void place_label(Emitter *emitter, Label *label);
// Code that jumps only when something fails, made to jump when it holds.
void jump_if_held(Emitter *emitter, Label *failed, Label *label);
int new_local(Emitter *emitter);
int store_in_new_local(Emitter *emitter);
StringId add_string(Emitter *emitter, const char *text);
StringId take_string(Emitter *emitter, Text *text); // Destroys the text.
void report_too_complex(Emitter *emitter, const char *what, int room);

// ---- emit.c

void emit_pool(Emitter *emitter);

// ---- source_map.c

static inline int here(const Emitter *emitter) {
    return emitter->pool->code_length;
}

void note_site(Emitter *emitter, Span span);

// Says what the code from `start` up to here is for.
void add_landmark(Emitter *emitter, LandmarkKind kind, Span span, int start);

// For a branch that starts here, and is entered from the code between `start` and `end`.
void add_branch(Emitter *emitter, LandmarkKind kind, Span span, int start, int end);

// ---- values.c, descriptions.c, events.c

void emit_value(Emitter *emitter, const Term *value);
void emit_arguments(Emitter *emitter, const Term *call);

// Jumps to the label if the condition's truth is `when`.
void emit_branch(Emitter *emitter, const Term *condition, bool when, Label *label);

// Pushes the least and the most that a choice allows.
void emit_bounds(Emitter *emitter, const Term *selection);

// Pushes one fact of an occurrence, or jumps to the label unless it has this value.
void emit_fact(Emitter *emitter, Query fact, int occurrence);
void emit_fact_is(Emitter *emitter, Query fact, int occurrence, int value, Label *otherwise);

// Jumps to the label unless the value on the stack fits a description.
void emit_fits(Emitter *emitter, const Term *description, Label *otherwise);

// Jumps to the label unless an occurrence passes the arguments of an event or a static word. With
// `known_own`, the engine has already seen to it that the card is `this`.
void emit_filters(Emitter *emitter, const Term *call, int occurrence, bool known_own,
                  Label *otherwise);

// Jumps to the label unless what is in a local fits a description, or the occurrence is among the
// events. `known` is zones that the card is known to be in.
void emit_description(Emitter *emitter, const Term *description, int subject, ZoneSet known,
                      Label *otherwise);
void emit_events(Emitter *emitter, const Term *events, int occurrence, Hooks known_own,
                 Label *otherwise);

// Stands for the occurrence being answered, in place of a local that holds a place in history.
enum { PRESENT_OCCURRENCE = -1 };

// ---- loops.c

// Runs the code between its two ends for each card, server or past occurrence in a range.
typedef struct {
    int cursor;
    int top;
    Label skip, done;
} Loop;

Loop begin_loop(Emitter *emitter, const Term *range);
void end_loop(Emitter *emitter, Loop *loop);
// Adds what the loop lets through to the group on the stack.
void end_collecting(Emitter *emitter, Loop *loop);
void emit_group(Emitter *emitter, const Term *description); // Pushes all that fits.
void emit_those(Emitter *emitter, const Term *history);
void emit_increment(Emitter *emitter, int local);
// Starts code that runs as many times as the number on the stack. Returns where to jump back to.
int begin_countdown(Emitter *emitter, Label *finished);
void emit_any(Emitter *emitter, const Term *range, bool when, Label *label);
void emit_sum(Emitter *emitter, const Term *sum);

// ---- effects.c, choices.c

void emit_effect(Emitter *emitter, const Term *effect, bool as_cost);

// Some effects at the head of a list, as one instruction (9.9.4). Returns the rest.
const Term *emit_together(Emitter *emitter, const Term *list);
// Jumps to the label unless the effect is possible with what has been picked so far.
void emit_test(Emitter *emitter, const Term *effect, bool in_full, Label *otherwise);
// The argument at `index`, if a player or chance picks it as the effect resolves.
const Term *choice_at(const Term *effect, int index);
// Makes that choice, and leaves it in a new local.
void emit_choice(Emitter *emitter, const Term *effect, int index, const Term *choice);
void emit_enough_candidates(Emitter *emitter, const Term *effect, int index, bool in_full,
                            Label *otherwise);
// Jumps to the label unless a statement could do something; or, `in_full`, all that it says.
void emit_possible(Emitter *emitter, const Term *statement, bool in_full, Label *otherwise);

// ---- guards.c

// Returns false if there is nothing to ask, and so no code.
bool emit_guard(Emitter *emitter, const AbilityTree *tree, Hooks own_hooks);
// Pushes what a static ability contributes, or else 1.
void emit_share(Emitter *emitter, const AbilityTree *tree);
Operation operation_of(const AbilityTree *tree);
// Whether a paid ability is for an encounter, and yet is legal outside one.
bool is_idle_outside_encounter(const AbilityTree *tree);

// ---- statements.c, modes.c, abilities.c

void emit_scoped(Emitter *emitter, const Term *statement); // It may be NULL.
void emit_unless_chosen(Emitter *emitter, int answer, int number, const Term *option,
                        Label *otherwise);
void emit_choose(Emitter *emitter, const Term *choose);
enum { DECLINE = 0 }; // As the number of an option.

StringId wording_of(Emitter *emitter, const Term *statement, Side reader);
void emit_control(Emitter *emitter, Effect effect, Side actor);
void emit_offer(Emitter *emitter, int number, const Term *worded, Side actor);
// Asks, and leaves the number of the answer in a new local.
int emit_question(Emitter *emitter, Side actor);
void emit_unless_answer(Emitter *emitter, int answer, int number, Label *otherwise);
void emit_statement(Emitter *emitter, const Term *statement);
void emit_payment(Emitter *emitter, const Term *costs); // With no checkpoint after it.
void emit_linger(Emitter *emitter, const Term *linger);
void emit_card_abilities(Emitter *emitter, const Term *abilities);
int emit_probe(Emitter *emitter, const Term *value);

// ---- passages.c

void emit_passages(Emitter *emitter);
void emit_needs(Emitter *emitter, const CardTree *card, Definition *definition); // After those.
