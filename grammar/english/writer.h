// What the parts of the English renderer share. Each function adds a phrase to the text, in lower
// case and with no full stop.
#pragma once

#include "grammar/english/english.h"

// The card that was named last, which "it" would be taken for.
typedef struct {
    size_t end;               // Of its name in the text; 0 if "it" could be any other card.
    const Variable *variable; // NULL for `this`.
} Antecedent;

// The reminders of keywords, which wait for the ends of their paragraphs.
typedef struct {
    const Text *draft;
    Text waiting; // Each line belongs after the same line of the draft.
    Text given;   // Every one so far, as none is given twice.
} Reminders;

typedef struct {
    const Program *program;
    const CardTree *card;
    Side you;
    Side understood; // The subject of the sentence so far, who need not be named again; or NOBODY.
    Text *out;
    const Term *gap;      // An event whose card or server is left out: "a card that you installed".
    const Variable *each; // Spoken of as each member of `each_of`.
    const Term *each_of;
    bool latest;      // Only the last of those is meant.
    bool in_this_run; // A lingering ability is speaking of the run that it lasts for.
    bool in_this_install;
    bool in_this_breach;
    bool before_body; // Nothing has been chosen yet that "it" could be mistaken for.
    bool flags_said;
    bool followed;         // More of the ability comes after the statement being said.
    const Term *imminent;  // The event that the ability interrupts.
    const char *this_type; // What `this` is, if not what is printed.
    const AbilityTree *ability;
    bool in_general;  // Events are about "agendas" rather than "an agenda".
    bool lists_modes; // A choice that ends the paragraph may take a line for each mode.
    bool marks_subtypes;
    Antecedent *antecedent;
    Reminders *reminders; // NULL to leave them out.
} Writer;

static inline Writer writer_for(const Program *program, const CardTree *card, Side you, Text *out,
                                Antecedent *antecedent) {
    return (Writer){program, card, you, NOBODY, out, .antecedent = antecedent};
}

typedef enum { PRESENT, PAST, INFINITIVE, WOULD, CANNOT } Tense;

typedef struct {
    Tense tense;
    bool negated;
    bool second_person;
} Mood;

// The forms of a description: "a program", "each program", "program" and "programs".
typedef enum { INDEFINITE, EACH, SINGULAR, PLURAL } Form;

static inline void say(Writer *writer, const char *text) {
    text_add(writer->out, text);
}

// ---- words.c

void say_verb(Writer *writer, const char *verb, size_t length, Mood mood); // "gain" or "make|made"
void say_player(Writer *writer, Side player);

// The same before a verb, or "they" if the sentence has named that player alone. Returns whether
// the verb goes as it does with "you".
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
void say_period(Writer *writer, const Term *history);

// ---- template.c

// Fills in the wording of a word or a definition.
void say_template(Writer *writer, const char *template, const Term *call, Mood mood);

// The same for words that are not the call's own wording, so that no reminder follows.
void fill_template(Writer *writer, const char *template, const Term *call, Mood mood);

// ---- nouns.c

void say_description(Writer *writer, const Term *description, Form form);
void say_phrase(Writer *writer, const Term *description, Form form, const char *preposition);
void say_subtype(Writer *writer, int subtype);

// A description as it follows "is": "a barrier", or "accessed in R&D".
void say_predicate(Writer *writer, const Term *description);

// The trait that the phrase is built around: a type, a choice of types, or the last subtype.
const Term *head_of(const Term *description);
void say_head(Writer *writer, const Term *description, const Term *head, Form form);

// The cards named, if "1 of those cards" says all there is to "1 card from among those cards".
const Term *whole_group(const Term *description);

// ---- relatives.c

void say_where(Writer *writer, const Term *where, bool plural);

// ---- selections.c

// `preposition` leads to the zones, which are left out if it is NULL.
void say_selection(Writer *writer, const Term *selection, const char *preposition);

// ---- values.c

void say_value(Writer *writer, const Term *value);
void say_this(Writer *writer);
void say_kinds(Writer *writer, const Term *choice);

// A word that gives a value. "The strength of it" is put as "its strength".
void say_property(Writer *writer, const Term *call);

// ---- amounts.c

// `style` is a template's: "", "hosted", "additional" or "difference"; or "rate" and then
// "for_each", to put something between "1 credit" and "for each card".
void say_amount(Writer *writer, const Term *amount, const char *style);
bool is_countable(const Term *number);
void say_for_each(Writer *writer, const Term *number);
void say_fold(Writer *writer, const Term *fold);
void say_number(Writer *writer, const Term *term);
void say_comparison(Writer *writer, const Term *comparison, bool negated);

// ---- clauses.c

void say_condition(Writer *writer, const Term *condition, bool negated);
// The wording of an event, from just after its subject if `bare`.
const char *event_wording(const Term *event, bool bare);
void say_events(Writer *writer, const Term *events, Mood mood);

// `separator` goes between the statements of a block.
void say_statement(Writer *writer, const Term *statement, const char *separator);
void say_costs(Writer *writer, const Term *costs, Mood mood);

// ---- abilities.c

void say_run_qualifier(Writer *writer, const AbilityTree *ability);
void say_trigger_condition(Writer *writer, const AbilityTree *ability);
void enter_ability(Writer *writer, const AbilityTree *ability); // Before any part of it is said.
void say_ability(Writer *outer, const AbilityTree *ability);
void say_abilities(Writer *writer, const Term *abilities, const char *separator);

// ---- statics.c

void say_static(Writer *writer, const Term *declaration);
void say_prohibition(Writer *writer, const AbilityTree *ability);
// An event in `wording`, and then what it must have come about by.
void say_event(Writer *writer, const char *wording, const Term *event, Mood mood);

// ---- scope.c

// What goes between a statement and the next, so that the next does not seem to be part of it.
// NULL if `separator` will do.
const char *closing_words(const Term *statement, const char *separator);

// Whether those words could be taken to close only something inside the statement.
bool needs_brackets(const Term *statement, const char *separator);

// ---- sentences.c

void note_reminder(Writer *writer, const Term *use, Mood mood);

// Turns the marks into capitals, and ends each line with a full stop. Destroys the draft.
void finish_sentences(Text *draft, Text *out);

// The same for the writer's draft, with the reminders that are waiting.
void finish_paragraphs(Writer *writer, Text *out);

// ---- activity.c

// Whether an event or a static word is about its own card in a way that works from any zone
// (9.1.8).
bool needs_no_activity(const Term *call);

// Marks the next letter as a capital. Sources cannot hold this character.
#define CAPITAL "\001"
#define NEXT_SENTENCE ". " CAPITAL
