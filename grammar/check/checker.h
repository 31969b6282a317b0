// What the parts of the checker share.
//
// Checking is led by the type that is expected: `agenda` is a card type in a description and a kind
// of counter in an amount. Every function returns a term, which is TERM_ERROR once a mistake in it
// has been reported, so that nothing built on a mistake is reported again.
#pragma once

#include "grammar/check/check.h"
#include "interp/support/memory.h"

// A use of a definition whose body is being checked.
typedef struct Expansion {
    const KeywordTree *keyword;
    Span use;
    const struct Expansion *outer;
} Expansion;

// What names mean at some point in the source.
typedef struct {
    struct Binding *bindings;
    const Expansion *expansion;
} Names;

// A variable; or a definition's parameter, whose argument is checked afresh wherever it is used.
typedef struct Binding {
    const char *name;
    Variable *variable;
    const Node *argument;
    Names names;   // Those that the argument was written among.
    Term **worded; // For a block of effects, where the definition's wording will look for it.
    struct Binding *outer;
} Binding;

// All that depends on where the checker is. It is saved and restored around anything nested.
typedef struct {
    Names names;
    Side you;
    bool you_is_unclear; // The ability speaks of one player and is controlled by the other.
    unsigned situation;
    unsigned unbegun;  // A bit for each Period that the event being interrupted would begin.
    AbilityTree *paid; // The paid ability whose timing is still being worked out (9.5.6).
    Term *enclosing;
    const char *taker;  // The word whose argument is being checked.
    bool lingering;     // Abilities here are made by an effect, rather than printed.
    bool maker_has_x;   // The ability with that effect knows X.
    bool in_trigger;    // These are the events that an ability waits for.
    bool in_body;       // An ability is resolving here, as opposed to being weighed.
    bool in_option;     // This is one of the options of an `either`.
    bool giving;        // Abilities here are for other cards to gain.
    ZoneSet converted;  // If not 0, `this` has been converted, and is in these zones.
    const Term *gainer; // If not NULL, `this` is not the card, but one that fits this description.
    int grants;         // How many `gains` blocks this is inside.
} Place;

// The rows of one class of the vocabulary, by name.
typedef struct {
    NameTable first;
    int *next; // For each row, the next that has the same name.
} Rows;

typedef struct {
    Program *program;
    Arena *arena; // For what is being checked. That of a test may not outlast it.
    Arena *lasting;
    Diagnostics *diagnostics;
    Rows rows[WORD_CLASS_COUNT];
    // Each of these three gives a place in the program's list of cards.
    NameTable titles;        // By their keys, and as tests have spelled them.
    NameTable abbreviations; // What comes before a colon in a key.
    NameTable codes;         // Of the cards checked so far.
    CardTree *card;          // NULL in a test.
    TestTree *test;
    const char **labels; // Of the test's placements.
    const char **lets;   // Every name that the card has made so far.
    int let_count;
    bool unparsed; // Some card may be missing or broken, so tests are not blamed for naming it.
    Place place;
    int trying;       // While above 0, mistakes are weighed and not reported.
    Item *card_names; // Once some card lets a player name a card.
    int blame;        // The weight of the mistakes so far.
    int depth;
    int work;
} Checker;

// ---- report.c

// `text` is the message, a newline, and the hint.
Term *report(Checker *checker, Span span, const char *code, const char *text, ...)
    PRINTF_LIKE(4, 5);
Term *already_reported(Checker *checker, Span span);
Term *report_mismatch(Checker *checker, const Node *node, Type expected);

// The same as report(), for what could still be right: it is only a warning.
void caution(Checker *checker, Span span, const char *code, const char *text, ...)
    PRINTF_LIKE(4, 5);

// Counts one level of nesting and one unit of work against the card's limits. Pair with ascend().
bool descend(Checker *checker, Span span);
Term *ascend(Checker *checker, Term *term);

static inline bool failed(const Term *term) {
    return term && term->kind == TERM_ERROR;
}

// ---- names.c

static inline Term *term_create(Checker *checker, Span span, Term fields) {
    Term *term = arena_reserve(checker->arena, sizeof *term);
    *term = fields;
    term->span = span;
    // Code that comes of a definition belongs to the line of the card that used it.
    for (const Expansion *expansion = checker->place.names.expansion; expansion;
         expansion = expansion->outer)
        term->span.line = expansion->use.line;
    return term;
}
#define TERM(checker, span, ...) term_create((checker), (span), (Term){__VA_ARGS__})

// Appends to a list, through the link at its end.
static inline Term **append(Term **end, Term *term) {
    *end = term;
    return &term->next;
}

Term *constant(Checker *checker, Span span, Type type, int value);
Term *as_variable(Checker *checker, Term *value); // With no name, so that code can keep it.
Term *this_card(Checker *checker, Span span);
Variable *bind_variable(Checker *checker, const char *name, Variable fields);
Binding *find_binding(const Checker *checker, const Node *node);

// If the node is a parameter, moves to where its argument was written and returns that. The caller
// restores `place.names`.
const Node *follow_parameters(Checker *checker, const Node *node);

// The word that a node is or stands for, or "" if it is not a single word.
const char *word_of(Checker *checker, const Node *node);

// These give UNSPECIFIED for a word that is not there.
int find_word(const char *word, const char *const *words, int count);
int find_zone(const char *word);
int find_server(const Checker *checker, const char *word);
int find_player(const Checker *checker, const char *word);

// What a name means where it was written, or NULL. The card that is being checked then needs it.
const Item *find_item(const Checker *checker, Span where, NameClass class, const char *name);
const KeywordTree *find_keyword(const Checker *checker, const Node *name);
int find_declared(const Checker *checker, Span where, NameClass class,
                  const char *word); // Its kind.

// Whether the set itself declares the name, which then comes before any that is built in.
bool is_own_word(const Checker *checker, const Node *name, NameClass class);
void note_need(const Checker *checker, CardTree *card, Item *item);

void index_vocabulary(Checker *checker);

// The first row of the vocabulary that a name stands for, or UNSPECIFIED.
int first_row(const Checker *checker, WordClass class, const Node *name);

static inline bool is_vocabulary(const Checker *checker, WordClass class, const Node *name) {
    return first_row(checker, class, name) != UNSPECIFIED;
}

// Goes through all of those rows, in order.
#define FOR_EACH_ROW(row, checker, class, name)                                 \
    for (int row = first_row((checker), (class), (name)); (row) != UNSPECIFIED; \
         (row) = (checker)->rows[class].next[row])

// ---- calls.c

// Checks a use of a row of the vocabulary, picking among the rows of that name. Gives NULL if
// there are none. A query must give `result`, unless that is TYPE_NOTHING.
Term *check_word(Checker *checker, const Node *node, WordClass class, Type result);

// Checks a use of a definition, and its body with `check_meaning`. `block` follows the use, if any.
typedef Term *NodeCheck(Checker *checker, const Node *node, Type type);
Term *check_keyword(Checker *checker, const Node *node, const Node *block, NodeCheck *check_meaning,
                    Type type);

// Reports it if the situation that `what` needs is not known to hold.
bool require_situation(Checker *checker, Span span, const char *what, unsigned needs);

// ---- values.c, amounts.c, units.c, descriptions.c, selections.c, events.c

Term *check_value(Checker *checker, const Node *node, Type type);

// Checks what a node stands for, one level deeper and with the names of where that was written.
Term *check_followed(Checker *checker, const Node *node, Type type, NodeCheck *check);

Term *check_simple_value(Checker *checker, const Node *node, Type type);
Term *negative(Checker *checker, Term *number);

// Whether a node would pass as this type. Reports nothing.
bool would_pass(Checker *checker, const Node *node, Type type);

// What is known to be going on wherever a condition holds.
unsigned situation_implied(const Term *condition);
Term *check_amount(Checker *checker, const Node *node, Type type);

// The type of amount that a word such as `credits` makes, or TYPE_NOTHING.
Type plain_unit(const char *word);
Term *report_amount(Checker *checker, const Node *node, Type type);
Term *check_description(Checker *checker, const Node *node, Type type);

// For the terms of a phrase from `first` up to `end`.
Term *check_traits(Checker *checker, Span span, const Node *first, const Node *end, Type type);
Term *add_where(Checker *checker, Term *description, const Node *condition);
ZoneSet check_zones(Checker *checker, const Node *node);
bool require_located(Checker *checker, const Term *description);

// Reports a description that turns on what cards are, where `viewer` cannot see them.
bool require_visible(Checker *checker, const Term *description, Side viewer);

// The types that a card fitting a description or a trait could have, a bit for each.
unsigned possible_types(const Term *description);
bool could_be_owned_by(const Term *description, Side side);

Term *check_selection(Checker *checker, const Node *node, Type type);
void check_targets(Checker *checker, Term *call, int index);

// For cards that a word cannot act on. `types` are those that it can.
Term *report_inapplicable(Checker *checker, const Term *call, const Term *cards, unsigned types);

// A list of events, from nodes that are a list or are joined by `or`.
Term *check_events(Checker *checker, const Node *first);
// Reports those that cards lack this power over.
void require_power(Checker *checker, const Term *events, unsigned power);
// What follows `by:` in an event.
void check_cause(Checker *checker, Term *event, const Node *node);
// The period that a word such as `turn` names. Reports any other.
Period check_period(Checker *checker, const Node *unit);
// Reports it if such a period is not known to be in progress, or to have just been.
bool require_period(Checker *checker, Span span, const char *what, Period period);
// What is known to be going on throughout one.
unsigned situation_during(Period period);
Variable *bind_those(Checker *checker, const AbilityTree *ability);
Term *own_word(Checker *checker, Span span, Query query, Type type, Term *argument);
// The card types that an event is limited to, beyond what the zones of its row imply.
unsigned types_of_subject(const Term *call);
Term *check_event_argument(Checker *checker, const Node *node);
// For events that are the argument of another word.
void check_purposes(Checker *checker, const Term *call, int index);
bool is_history(const Node *node);
Term *check_history(Checker *checker, const Node *node);

// `it`, for the card or the server that these events are about.
Variable *bind_subject(Checker *checker, const Term *events);

// ---- folds.c, kinds.c

bool is_fold(const Checker *checker, const Node *node, Type type);
Term *check_fold(Checker *checker, const Node *node, Type type);
Term *check_range(Checker *checker, const Node *node);
// Checks a node without reporting anything. Gives its term if there was nothing to report, which
// saves checking it again.
Term *try_value(Checker *checker, const Node *node, Type type, bool *passes);

int find_kind(const Checker *checker, const Node *node); // Or UNSPECIFIED.
Term *check_kinds(Checker *checker, const Node *node);
// A line `card_names [...]`, which a record has so that it names the same cards anywhere.
void declare_card_names(Checker *checker, const Node *node);

// ---- durations.c, choices.c

// The abilities of a block, or one ability, as an effect makes them.
Term *check_lingering(Checker *checker, const Node *node, Duration duration, unsigned situation);
Term *check_linked(Checker *checker, const Term *effect, const Node *block);
Term *check_for(Checker *checker, const Node *node);
Term *check_until(Checker *checker, const Node *node);
Term *check_delayed(Checker *checker, const Node *node);
Term *check_pay(Checker *checker, const Node *node, const Node *if_paid, const Node *if_not);
Term *check_may(Checker *checker, const Node *node);

// For `may instead of EVENT { ... }`, the replacement that asks when its event comes; or else NULL.
const Node *as_declinable_replacement(Checker *checker, const Node *may);
Term *check_choose(Checker *checker, const Node *node);
Term *check_either(Checker *checker, const Node *node);
// Names bound by `let` last to the end of the block that they are in. The node may be NULL.
Term *check_scoped(Checker *checker, const Node *node, unsigned situation);
Term *check_list(Checker *checker, const Node *node, TermKind kind, bool scoped);

// ---- statements.c, costs.c, abilities.c, statics.c, paid.c, qualifiers.c

Term *check_statement(Checker *checker, const Node *node);
Term *check_effect(Checker *checker, const Node *node);
Term *check_costs(Checker *checker, const Node *node, Side payer);
Side check_player(Checker *checker, const Node *node);

Term *check_draft_statement(Checker *checker, const Node *use);

// `waive(...)` and `draft(...)` say something about a card, and are none of its abilities.
static inline bool is_annotation(const Node *node) {
    const Node *name = node->kind == NODE_USE ? node->left : NULL;
    return name && name->kind == NODE_NAME && !name->left &&
           (same_text(name->text, "waive") || same_text(name->text, "draft"));
}

// The abilities in a block: of a card, a `while`, a definition or a lingering effect.
Term *check_abilities(Checker *checker, const Node *block);
Term *check_ability(Checker *checker, const Node *node);

Term *new_ability(Checker *checker, const Node *node, AbilityKind kind);
void enter_events(Checker *checker, AbilityTree *ability);
void check_body(Checker *checker, AbilityTree *ability, const Node *body);
Term *check_static(Checker *checker, const Node *node, const Node *block);
Term *check_cannot(Checker *checker, const Node *node);
Term *check_while(Checker *checker, const Node *node);
Term *check_converted(Checker *checker, const Node *node, CardType type);
void fix_subject(Checker *checker, const Term *call);
Term *check_paid(Checker *checker, const Node *node);
Term *check_added_cost(Checker *checker, const Node *node);

static inline const char *type_word(const Checker *checker) {
    return CARD_TYPE_WORDS[checker->card->printed.type];
}

void check_qualifiers(Checker *checker, AbilityTree *ability, const Node *qualifiers);
void check_discount(Checker *checker, const AbilityTree *ability);

// ---- stats.c, tests.c, given.c, moves.c, titles.c

void check_stats(Checker *checker, CardTree *card);
TestTree *check_test(Checker *checker, const Node *node);
void check_given(Checker *checker, Span test, const Node *block);
// Reads a move from the terms from `first` on. `more` is what followed it after commas.
void check_moves(Checker *checker, Span span, const Node *first, const Node *more, TestStep *step,
                 StepTree *tree);
bool is_move(const char *verb);

// Numbers the cards, once they have all been declared, and makes their titles known.
void index_titles(Checker *checker);
const CardTree *check_title(Checker *checker, const Node *node);

// A label, or a title. Reports a mistake as a name with neither field set.
CardName check_card_name(Checker *checker, const Node *node);

// The one card of the position that a label or a title names, counting from 1; or 0.
int check_placed_card(Checker *checker, const Node *node);
int find_label(const Checker *checker, const char *word);
