// What the parts of the English renderer share. Each function adds a phrase to the text, in lower
// case and with no full stop.
#pragma once

#include "grammar/english/english.h"
#include "interp/support/memory.h"

// Marks the next letter as a capital. Sources cannot hold this character.
#define CAPITAL "\001"
#define NEXT_SENTENCE ". " CAPITAL
#define THEN ", then "

enum { MAX_LETTERS = 3, ANY_TYPE = -1 };

// A card, or several, as the text last spoke of them.
typedef struct {
    const void *who; // Its Variable or its Word; or for one with no name, its description.
    int type;        // If its noun was a card type.
    size_t end;      // Where that was.
    bool lasting;    // It was "that card", and so can be "it" in the next sentence too.
} Mention;

// What the reader has in mind so far. Pronouns are decided by this.
typedef struct {
    Mention last;         // What "it" would be taken for.
    Mention described[2]; // What "that card" would be taken for, and "those cards".
    int mentions;
    const Term *lettered[MAX_LETTERS]; // The numbers that have been called X, Y and Z.
    int letters, explained;
    bool ran_on;         // The last statement's reach went on past a full stop.
    bool plural_subject; // The last effect's player was "they".
    bool named_server;   // The server of a run that has just begun has been spoken of.
} Discourse;

typedef struct {
    size_t after; // Where in the draft its keyword ended.
    Text text;
} Reminder;

// The reminders of keywords, which wait for the ends of their sentences.
typedef struct {
    const Text *draft;
    Reminder *waiting;
    int count;
    Text given; // Every one so far, as none is given twice.
} Reminders;

// How many of its things an event is said to be about, as in "more than 2 cards".
typedef struct {
    const char *words; // With a space after them.
    bool plural;
    size_t start, end; // Of the whole phrase, once it is said.
} Headcount;

// The conditions of the `while` blocks that have yet to be said, from the innermost out.
typedef struct Proviso {
    const Term *condition;
    const struct Proviso *outer;
} Proviso;

typedef struct {
    const Program *program;
    const CardTree *card;
    Text *out;
    Discourse *discourse;
    Reminders *reminders; // NULL to leave them out.
    bool marks_subtypes;

    // The ability.
    const AbilityTree *ability;
    const AbilityTree *trigger; // The innermost that has events.
    const Term *whole;          // The body of the outermost.
    const Proviso *provisos;
    const char *this_type; // What `this` is, if not what is printed.
    Duration within;       // What it lasts for, if it is a lingering one.
    bool lingers;
    bool in_later_run; // It is linked to a run that the abilities of another run make.
    Side you;

    // The sentence.
    Side understood;      // Its subject so far, who need not be named again; or NOBODY.
    const Term *previous; // The effect that this one is joined to with "and".
    const Term *doing;    // The effect that is being said.
    const Term *per;      // A number whose "for each" has been said already.
    bool optional;        // It follows "may".
    bool one_sentence;    // A full stop would cut off something that is to follow.
    bool before_else;     // An "otherwise" or the like follows, for some outer branch.
    bool in_outcome;      // It follows an "if" of some kind.
    bool holds_legend;    // More of the sentence follows, which "where X is" would run into.
    bool lists_modes;     // Nothing follows, so a choice may take a line for each mode.

    // The phrase.
    Headcount *headcount;
    const Term *gap;      // An event whose card or server is left out: "a card that you installed".
    const Term *repeated; // An argument that has just been said, and is now "it" or "them".
    const Variable *it;   // What a relative clause is about.
    const Variable *each; // Spoken of as each member of `each_of`.
    const Term *each_of;
    bool separately; // Each event with a subject of its own gets a "when" of its own.
    bool latest;     // Only the last of those is meant.
    bool in_general; // Events are about "agendas" rather than "an agenda".
    bool inclusive;  // All are meant, so alternatives are joined by "and".
    bool mixable;    // Several are chosen, so places are joined by "and/or".
    bool splits;     // Its wording has a place of its own for an amount's "for each".
    bool at_end;     // Nothing of its wording follows.
} Writer;

static inline Writer writer_for(const Program *program, const CardTree *card, Side you, Text *out,
                                Discourse *discourse) {
    return (Writer){program, card, out, discourse, .you = you, .understood = NOBODY};
}

static inline bool is_within(const Writer *writer, Duration duration) {
    return writer->lingers && writer->within == duration;
}

static inline bool in_this_run(const Writer *writer) {
    return is_within(writer, FOR_THE_COMING_RUN) || is_within(writer, FOR_THIS_RUN);
}

// FROM_DOING is as in "prevent it from being trashed".
typedef enum { PRESENT, PAST, INFINITIVE, WOULD, CANNOT, DOING, FROM_DOING } Tense;

typedef struct {
    Tense tense;
    bool negated;
    bool second_person; // Or plural.
} Mood;

// The forms of a description: "a program", "each program", "program" and "programs".
typedef enum { INDEFINITE, EACH, SINGULAR, PLURAL } Form;

static inline void say(Writer *writer, const char *text) {
    text_add(writer->out, text);
}

// ---- words.c

void say_verb(Writer *writer, const char *verb, size_t length, Mood mood); // "gain" or "make|made"
void say_participle(Writer *writer, const Word *word);                     // "scored"
void say_player(Writer *writer, Side player);
void say_possessive(Writer *writer, Side player);
// Whether the sentence has named that player, and no other who could be "they".
bool is_named_already(const Writer *writer, Side player);
// The player before a verb. Returns whether the verb goes as it does with "you".
bool say_doer(Writer *writer, Side player);
void say_plural_ending(Writer *writer);
bool ends_in(const Writer *writer, const char *ending);
// Says the words that follow a "1" as far as their noun, which it makes singular. Returns the rest.
const char *say_singular(Writer *writer, const char *words);
// As in "[credit]", which is no verb.
bool is_symbol_name(const char *name, size_t length);
// Puts "a" or "an" before what has been said since `start`.
void insert_article(Writer *writer, size_t start);
void say_zones(Writer *writer, ZoneSet zones);

// ---- likeness.c

bool terms_alike(const Term *a, const Term *b);
const Term *sole_trait(const Term *description);
// Looks through definitions that have no wording, and names that are said where they are used.
const Term *plainly(const Writer *writer, const Term *term);
bool is_said_where_used(const Term *let);
int uses_in(const Term *term, const Variable *variable);
// The description that some cards were picked by, or NULL.
const Term *description_of(const Term *cards);

// ---- template.c

// Fills in the wording of a word or a definition.
void say_template(Writer *writer, const char *template, const Term *call, Mood mood);
// The same for words that are not the call's own wording, so that no reminder follows.
void fill_template(Writer *outer, const char *template, const Term *call, Mood mood);

// ---- arguments.c

void say_argument(Writer *writer, const Term *call, int index, const char *style);
// For a placeholder that names no parameter.
void say_stock_phrase(Writer *writer, const char *name, const Term *call, Mood *mood);

// ---- nouns.c

void say_description(Writer *writer, const Term *description, Form form);
void say_phrase(Writer *writer, const Term *description, Form form, const char *preposition);
void say_subtype(Writer *writer, int subtype);
// A description as it follows "is": "a barrier", or "accessed in R&D".
void say_predicate(Writer *writer, const Term *description, bool negated);
// The trait that the phrase is built around: a type, a choice of types, or the last subtype.
const Term *head_of(const Term *description);
void say_head(Writer *writer, const Term *description, const Term *head, Form form);
// The cards named, if "1 of those cards" says all there is to "1 card from among those cards".
const Term *whole_group(const Term *description);
bool is_definite(const Term *description);
// "your " or "their " if it reads as "your installed cards"; or else NULL.
const char *owner_of(const Writer *writer, const Term *description);

// ---- relatives.c

// Whether it bounds a number of the card's own, which can be said before where the card is.
bool is_brief(const Term *where);

void say_where(Writer *writer, const Term *where, bool plural);

// ---- selections.c

// `preposition` leads to the zones, which are left out if it is NULL.
void say_selection(Writer *writer, const Term *selection, const char *preposition);

// ---- mentions.c

// For a phrase that was begun when there had been `mentions`.
void note_description(Writer *writer, const Term *description, bool plural, int mentions);
// Gives a name to the cards that have been described since then.
void introduce(Writer *writer, const Variable *variable, int mentions);
void forget_it(Writer *writer);
void say_this(Writer *writer);
void say_this_as(Writer *writer, const char *adjective); // With a space after it.
// The type of `host` or `remembered`, if the card's rules settle it; or else ANY_TYPE.
int type_in_role(const Writer *writer, const Term *card);
void say_card(Writer *writer, const Term *card);
void say_cards(Writer *writer, const Variable *variable);

// ---- values.c

void say_value(Writer *writer, const Term *term);
bool is_chosen_name(const Term *kind); // A card has one, where it is "of" a type.
// A word that gives a value. "The strength of it" is put as "its strength".
void say_property(Writer *writer, const Term *call);
// For `it.strength`, "strength". Returns false, having said nothing, for anything else.
bool say_property_name(Writer *writer, const Term *value, const Variable *it);

// ---- numbers.c

// Whether a number counts things that have a name: "virus counter", "installed program".
bool is_countable(const Term *number);
// Whoever or whatever has the things counted, if anything does.
const Term *holder_of(const Term *number);
bool say_has(Writer *writer, const Term *holder);
void say_counted_noun(Writer *writer, const Term *number, Form form);
void say_counted(Writer *writer, const Term *number, Form form);
void say_number(Writer *writer, const Term *term);
void say_fold(Writer *writer, const Term *fold);
// A constant, or else a letter that say_legend() will explain.
void say_figure(Writer *writer, const Term *term);
void say_legend(Writer *writer, const char *opening);

// ---- amounts.c

// `style` is a template's: "", "hosted", "additional" or "difference"; or "rate" and then
// "for_each", to put something between "1 credit" and "for each card".
void say_amount(Writer *writer, const Term *amount, const char *style);
void say_unit(Writer *writer, const Term *amount, const char *style, bool plural);
// Whether it can be "that many".
bool is_just_named(const Writer *writer, const Term *number);

// The things that it is so much for each of, or NULL.
const Term *counted_by(const Writer *writer, const Term *amount);

// ---- comparisons.c

// "3 or more ", for a comparison with a constant. Returns whether a plural goes with it.
bool write_bound(Symbol symbol, int bound, Text *out);
void say_comparison(Writer *writer, const Term *comparison, bool negated);

// ---- events.c

// The wording of an event, from just after its subject if `bare`.
const char *event_wording(const Term *event, bool bare);
// An event in `wording`, and then what it must have come about by.
void say_event(Writer *writer, const char *wording, const Term *event, Mood mood);
void say_events(Writer *writer, const Term *events, Mood mood);
// "An agenda is scored or stolen": each can be by anyone who could do it.
bool is_passive_pair(const Term *events);
// Whether their wording has a place for how much they come to, or for how often they happen.
bool takes_headcount(const Term *events, bool of_amount);
void say_events_counted(Writer *writer, const Term *events, Mood mood, Headcount *headcount);
// "Cards that you drew this turn".
void say_things_done(Writer *writer, const Term *history, bool plural);
void say_period(Writer *writer, const Term *history);
// The amount of the event that the ability waits for: "tags", or with `mass` set, "damage".
const char *measure_of(const Writer *writer, bool *mass);

// ---- conditions.c

void say_condition(Writer *writer, const Term *condition, bool negated);
bool is_about_the_past(const Term *condition);
// Whether it reads as a time, such as "during your turn".
bool is_occasion(const Term *condition);
void say_occasion(Writer *writer, const Term *condition, Form form);

// ---- statements.c

// `separator` goes between the statements of a block.
void say_statement(Writer *writer, const Term *statement, const char *separator);
void say_list(Writer *writer, const Term *list, const char *separator);
void say_effect(Writer *writer, const Term *effect);
void say_costs(Writer *writer, const Term *costs, Mood mood);

// ---- branches.c

void say_branching(Writer *writer, const Term *statement);
const Term *sole_statement(const Term *block); // Or NULL.

// ---- modes.c

void say_number_of_modes(Writer *writer, const Term *choose);
void say_modes(Writer *writer, const Term *choose);

// ---- parallels.c

// Each returns false, having said nothing, if the parts are not alike enough.

bool say_parallel_branches(Writer *writer, const Term *branching);
bool say_parallel_options(Writer *writer, const Term *either);
// Opens with "for each ...", unless there are no such things, and sets `per`.
void open_with_rate(Writer *writer, const Term *things);
// The same, if all of these effects or costs would end with it.
void open_with_shared_rate(Writer *writer, const Term *effects);

// ---- lasting.c

void say_linger(Writer *writer, const Term *linger);
// The abilities in the block after a run, an install or a breach.
void say_linked(Writer *writer, const Term *effect);
bool ends_with_its_duration(const Term *linger);

// ---- scope.c

// What goes between a statement and the next, so that the next does not seem to be part of it.
const char *link_after(Writer *writer, const Term *statement, const char *separator, bool first);
// Whether those words could be taken to close only something inside the statement.
bool needs_brackets(const Term *statement, const char *separator);

// ---- triggers.c

void say_run_qualifier(Writer *writer, const AbilityTree *ability);
void say_zone_qualifier(Writer *writer, const AbilityTree *ability);
void say_trigger_condition(Writer *writer, const AbilityTree *ability);
// "Instead of breaching HQ", which can only be the next breach of this run.
bool is_said_as_next_step(const Writer *writer, const AbilityTree *ability);
void say_conditional(Writer *writer, const AbilityTree *ability);

// ---- paid.c

void say_paid(Writer *writer, const AbilityTree *ability);
void say_added_cost(Writer *writer, const AbilityTree *ability);

// ---- abilities.c

void enter_ability(Writer *writer, const AbilityTree *ability); // Before any part of it is said.
void say_ability(Writer *outer, const AbilityTree *ability);
void say_abilities(Writer *writer, const Term *abilities, const char *separator);

// ---- statics.c

bool share_subject(const Term *declaration, const Term *other); // Either may be NULL.
void say_static(Writer *outer, const Term *declaration);
void say_prohibition(Writer *writer, const AbilityTree *ability);

// ---- sentences.c

void note_reminder(Writer *writer, const Term *use, Mood mood);
// Turns the marks into capitals, and ends each line with a full stop. Destroys the draft.
void finish_sentences(Text *draft, Text *out);
// The same for the writer's draft, with the reminders that are waiting.
void finish_paragraphs(Writer *writer, Text *out);
