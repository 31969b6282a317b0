// The checked tree: every name resolved and every value typed. Bytecode and English are both made
// from it, which is why a card's text says what the engine will do.
#pragma once

#include "grammar/scope.h"
#include "grammar/test_case.h"
#include "interp/support/spelling.h"

typedef struct Term Term;
typedef struct AbilityTree AbilityTree;

typedef enum {
    TERM_ERROR, // Already reported.

    // Values.
    TERM_CONSTANT, // value
    TERM_VARIABLE, // variable
    TERM_WORD,     // word(arguments), which is row `value` of its table, done by `actor`
    TERM_DEFINED,  // word(arguments), which stands for `body`
    TERM_BINARY,   // left symbol right
    TERM_NOT,      // not left
    TERM_AMOUNT,   // `left` of the kind `value`, or all there is with no `left`; up to that, if
                   // `chosen`
    TERM_IS,       // `left` fits the description `right`
    TERM_ANY,      // Something is in `left`, a description or a history.
    TERM_SUM,      // The Fold `value` of `right`, or of 1, as `variable` ranges over `left`.
    TERM_THOSE,    // The cards of the history `left`.
    TERM_KINDS,    // A choice among the constants in `list`, or with none, among all names.
    TERM_HISTORY,  // The occurrences of the events in `list`, in the period `value`; `variable`, if
                   // any, is the place of each.
    TERM_SELECTION, // `left` of what fits the description `right`; `value` is a Quantity.

    // A description is a list of traits, all of which must hold. A trait can also be a TERM_WORD
    // that is an adjective, a TERM_NOT of a trait, or a TERM_ONE_OF descriptions.
    TERM_DESCRIPTION,
    TERM_TYPE,    // value
    TERM_SUBTYPE, // value
    TERM_OWNER,   // value
    TERM_OF_KIND, // Of the type, subtype, faction or name `left`.
    TERM_TITLE,   // card
    TERM_IN,      // zones; with a `value`, or hosted as if there
    TERM_AT,      // In `zones` of a server that fits `right`.
    TERM_ON,      // Hosted on `left`, or on a card that fits `right`.
    TERM_EXACTLY, // left
    TERM_AMONG,   // One of the cards that `left` names.
    TERM_COPY,    // A copy of the card whose definition is `right`.
    TERM_WHERE,   // `condition` holds of `variable`.

    // Statements, besides a TERM_WORD that is an effect. A run's linked abilities are its `body`;
    // the statement that installs what a search finds is its `condition`.
    TERM_BLOCK,  // list
    TERM_JOINED, // list, as one instruction
    TERM_ONE_OF, // list: for statements, `actor` picks one that is possible; for costs, any one
    TERM_LET,    // variable = right
    TERM_IF,     // condition body [otherwise]
    TERM_DONE,   // The effect `right`; `body` if it did anything (1.16.11c), or else `otherwise`.
    TERM_REPEAT, // `body`, `left` times; or with no `left`, until it ends without a TERM_AGAIN.
    TERM_AGAIN,
    TERM_DRAFT,  // The card's draft clause number `value`.
    TERM_EACH,   // `body`, as `variable` ranges over the cards that fit `left`.
    TERM_MAY,    // `actor` may do `right` [if condition], and then `body`, or else `otherwise`
    TERM_PAY,    // `actor` may pay the costs `right` for `body`, or else `otherwise`
    TERM_CHOOSE, // `actor` resolves `left` of `list`, or up to `right` [if condition]
    TERM_LINGER, // The abilities in `body` last for the Duration `value`, or until `right`
                 // triggers.

    // Abilities.
    TERM_ABILITY,   // ability
    TERM_WHILE,     // The abilities in `body` apply while `condition` holds.
    TERM_CONVERTED, // The abilities in `body` are the card's once it has the type `value`.
} TermKind;

typedef enum { EXACTLY, UP_TO, ANY_NUMBER, ALL } Quantity;
typedef enum {
    FOLD_SUM,
    FOLD_HIGHEST,
    FOLD_DIFFERENT,
    FOLD_MOST_ALIKE,
    FOLD_LATEST,
    FOLD_COUNT
} Fold;
extern const char *const FOLD_WORDS[FOLD_COUNT];

enum { NO_SLOT = -1 };

typedef struct {
    Type type;
    const char *name;
    const Term *origin;     // What it names, for the English.
    const Term *event;      // For `it`, the events that it is the subject of.
    Term *value;            // If set, this can be worked out in its place.
    bool fixed_at_creation; // A lingering effect keeps the value that it had when it was made.
    bool used;
    int grants;       // How many `gains` blocks it was named inside.
    bool picked_from; // An effect so far has moved some of its cards.
    int slot;         // The local that holds it while code is being emitted.
} Variable;

struct Term {
    TermKind kind;
    Type type;
    Span span;
    int value;
    Symbol symbol;
    Side actor;
    ZoneSet zones;     // Where the cards that a description or a value stands for could be.
    bool located;      // The description says where to look.
    bool imminent;     // The history is of what would have happened (9.9.5a).
    bool chosen;       // The player picks the amount.
    bool at_random;    // Chance makes the selection.
    bool revealed;     // The cards are revealed before the effect acts on them.
    bool remainder;    // Some of the cards that this variable named have been moved by now.
    bool says_card;    // The description has the word `card`, so a subtype is not its noun.
    bool one_or_more;  // The description is of all the cards of one instruction, together.
    bool simultaneous; // The history is only of the instruction that is being answered.
    bool distinct;     // The cards selected must have different names.
    bool unpreventable;
    bool during_run;   // The event must have happened in one.
    uint8_t operation; // What an amount does to a value.
    uint8_t means;     // What an event must have come about by.
    uint8_t only;      // Which subroutines can be selected: see ONLY_THE_FIRST.
    Term *cause;       // A description of the card that an event must have come about by.
    const Word *word;
    Term *arguments[MAX_PARAMETERS]; // NULL where one was left out.
    Term *left, *right, *condition, *body, *otherwise;
    Term *list;
    Term *next;
    Variable *variable;
    AbilityTree *ability;
    const struct CardTree *card;
};

struct AbilityTree {
    AbilityKind kind;
    Side controller;
    Span span;
    unsigned flags;
    Timing timing;
    ZoneSet zones;
    Symbol zone_qualifier; // How the zones were written, if they were.
    bool interface;
    bool shared;       // Either player can use it.
    bool echo;         // It is the opponent's copy of a shared ability, and has no text of its own.
    bool for_run;      // It lingers for one run.
    bool first;        // Only the first time in `period`.
    bool unrezzed;     // It works only while its card is installed facedown.
    bool of_encounter; // Something in it, other than a duration, speaks of an encounter.
    Period period;     // For `first`, ABILITY_ONCE or a `cap`.
    Term *cap;         // How much a prohibition allows.
    Term *events;      // A list.
    Term *declaration; // The word of a static ability.
    Term *costs;       // TERM_JOINED or TERM_ONE_OF.
    Term *added;       // The costs of an ABILITY_COST.
    Term *added_credits,
        *added_clicks; // The amounts that are paid along with those of other costs.
    Term *added_rest;
    int relief;         // The credits that an alternate cost stands in for.
    Term *grants;       // The abilities that a static ability gives.
    const Term *gainer; // If it is one of those, or is made by one, a description of who has it.
    Term *discount, *discount_condition;
    bool during_run, during_encounter;
    Term *against; // A description of the attacked server.
    Term *condition;
    Term *enclosing; // The conditions of the `while` blocks around it.
    Term *body;
    Variable *it, *those;
    int id; // In the pool, once it is emitted.
};

// A folder of cards, as its manifest describes it.
typedef struct {
    const char *folder; // What its sources have as their `set`.
    const char *name;
    const char *author, *version; // NULL if not given.
    const char *codes[2];         // The first and the last that were printed in it; or NULL.
    Span span;
} SetTree;

// What is on a card besides its rules. Each is NULL if it was not given.
typedef struct {
    const char *art; // An image file, relative to the card's source.
    Span art_span;
    const char *artist, *flavour;
    const char *wording; // The author's own text, a paragraph to a line.
    Span wording_span;
} Presentation;

// A reason why a card may differ from its printed text in one way.
typedef struct {
    const char *kind, *reason;
    Span span;
} TextWaiver;

// A clause that is only words so far.
typedef struct {
    const char *text;
    Span span;
    bool nested; // It is a statement of some ability.
} DraftClause;

// The rows of the vocabulary that are anywhere in a card's abilities.
typedef struct {
    bool effects[EFFECT_COUNT], queries[QUERY_COUNT], statics[STATIC_COUNT];
} WordsUsed;

typedef struct CardTree {
    Span span;
    const char *title;
    TitleKey key;
    const char *code;
    const Node *reprints; // The codes after the first.
    const struct Declared *faction;
    Definition printed; // Its type, side, flags, subtypes and stats.
    Term *abilities;
    WordsUsed uses;
    bool stocked[MAX_DECLARATIONS]; // The kinds of counter that it starts some test with.
    const SetTree *set;             // NULL if its folder has no manifest.
    Presentation presentation;
    DraftClause *drafts;
    TextWaiver *waivers;
    int draft_count, waiver_count;
    const Node *node;
    Item **needs; // What it takes to compile it again: itself, its manifest and the words it uses.
    int need_count;
    const struct CardTree **creations; // The cards that it can create.
    int creation_count;
    bool sound; // No mistake has been found in it so far, so what relies on it can be judged.
    int id;
} CardTree;

// A subtype, a kind of counter or a faction.
typedef struct Declared {
    const char *word;
    const char *english;
    const char *reminder; // For a subtype or a counter with a rule of its own.
    Side side;
    int kind; // Its place in the program's Declarations.
    Span span;
} Declared;

// At the table a subtype is what is printed, so all that read the same are one, whichever sets
// declare them. This has the first of each.
typedef struct {
    Declared *items;
    int count;
    NameTable by_english;
} Declarations;

typedef struct {
    Word word; // Its name, its parameters, and its wording if it has one.
    const Node *body;
    Span span;
    const Node *defaults[MAX_PARAMETERS]; // For the parameters that can be left out.
    int id;                               // Its place in the program's list.
} KeywordTree;

// What a step of a test still needs from the emitter.
typedef struct {
    Term *probe;
    const AbilityTree *abilities[MAX_MEANT]; // Those that its move could use.
    int ability_count;
} StepTree;

typedef struct {
    TestCase test;
    StepTree *steps;
} TestTree;

typedef struct {
    CardTree **cards;
    KeywordTree **keywords;
    TestTree **tests;
    const char **replaced; // Titles of the built-in cards that others have replaced.
    int card_count, keyword_count, test_count, replaced_count;
    const Offer **unlinked; // The cards on demand that nothing named.
    int unlinked_count;
    const char **names; // The titles that a player can name, in order, once some card asks.
    int name_count;
    Declarations subtypes, counters, factions;
    Scopes scopes;
} Program;

// The titles of all cards, linked or not, in no order.
static inline int title_count(const Program *program) {
    return program->card_count + program->unlinked_count;
}

static inline const char *nth_title(const Program *program, int n) {
    return n < program->card_count ? program->cards[n]->title
                                   : program->unlinked[n - program->card_count]->title;
}

// A subtype or a kind of counter as this card's set declares it, with that set's reminder text.
const Declared *declared_for(const Program *program, const CardTree *card, NameClass class,
                             int kind);

// Looks through definitions to what they stand for.
static inline const Term *term_expanded(const Term *term) {
    while (term->kind == TERM_DEFINED)
        term = term->body;
    return term;
}

static inline bool term_is_word(const Term *term, WordClass class, int index) {
    return term && term->kind == TERM_WORD && term->word == word_at(class, index);
}

static inline bool term_is_of(const Term *term, WordClass class) {
    return term->kind == TERM_WORD && term->value < VOCABULARY[class].count &&
           term_is_word(term, class, term->value);
}

static inline bool term_is_effect(const Term *term) {
    return term_is_of(term, EFFECTS);
}

// For a selection or an amount.
static inline bool selects_one(const Term *selection) {
    return selection->left && selection->left->kind == TERM_CONSTANT && selection->left->value == 1;
}

// The event or the static word that says what an ability is about, or the first of a list of
// events.
static inline Term *ability_subject(const AbilityTree *ability) {
    return ability->events ? ability->events : ability->declaration;
}

// Whether such a word is about the ability's own card.
bool is_about_this(const Term *call);
// Whether it is, and so works wherever the card is (9.1.8). The word may be NULL.
bool needs_no_activity(const Term *call);
// The amount of a static ability, or NULL.
const Term *static_amount(const Term *declaration);
// Whether a description names the ability's own card.
bool describes_this(const Term *description);

// The argument of a word that has this type, or NULL.
Term *argument_of_type(const Term *call, Type type);

// The first statement that a body carries out, looking inside blocks and definitions, and past
// any values that it names or cards that it looks at.
const Term *first_statement(const Term *body);

// Whether the word is anywhere in the term.
bool term_uses(const Term *term, WordClass class, int index);

// Calls `visit` on a term and all under it, the parts of nested abilities included.
typedef void TermVisitor(const Term *term, void *context);
void term_walk(const Term *term, TermVisitor *visit, void *context);
void ability_walk(const AbilityTree *ability, TermVisitor *visit, void *context);
