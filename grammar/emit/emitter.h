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
    const Term *keyword;         // The worded definition being expanded, which its prompts quote.
    uint64_t recalls[PERIOD_COUNT];
} Emitter;

// A place to jump to. Until it is placed, the jumps to it form a chain through their operands.
typedef struct {
    int last_jump; // 1 + its index, or 0.
} Label;

// ---- code.c

void emit(Emitter *emitter, Opcode opcode, int operand);
void emit_effect_opcode(Emitter *emitter, Opcode opcode, Effect effect, Side actor, bool in_full);
void emit_jump(Emitter *emitter, Opcode opcode, Label *label);
void emit_jump_back(Emitter *emitter, Opcode opcode, int target);
void place_label(Emitter *emitter, Label *label);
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

// ---- values.c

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
void emit_events(Emitter *emitter, const Term *events, int occurrence, uint64_t known_own,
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
void emit_increment(Emitter *emitter, int local);
void emit_any(Emitter *emitter, const Term *range, bool when, Label *label);
void emit_sum(Emitter *emitter, const Term *sum);

// ---- effects.c, choices.c

void emit_effect(Emitter *emitter, const Term *effect, bool as_cost);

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

// ---- statements.c, abilities.c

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
