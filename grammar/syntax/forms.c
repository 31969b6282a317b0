// The forms that each construct can take, shown after a syntax error.
#include "grammar/syntax/forms.h"

#include "grammar/syntax/mistakes.h"
#include "interp/support/memory.h"

#include <ctype.h>

enum { MAX_FORMS = 3 };

typedef struct {
    Level levels;
    const char *pattern;
    const char *name;
    const char *forms[MAX_FORMS];
    const char *example;
} Construct;

// The first that matches is the one being written. Each level ends with one that always does.
static const Construct CONSTRUCTS[] = {
    {AT_TOP,
     "test",
     "a test",
     {"test \"NAME\" { STEPS }"},
     "test \"starts poor\" { expect runner.credits == 5 }"},
    {AT_TOP,
     "define|def|function",
     "a definition",
     {"define NAME(PARAMETER: TYPE) { EFFECTS }", "define NAME = VALUE"},
     "define bribe(price: credits) { gain(price) }"},
    {AT_TOP,
     "subtype|counter|faction WORD",
     "a declaration",
     {"subtype NAME \"WORDING\"", "counter NAME \"WORDING\"", "faction NAME \"WORDING\" SIDE"},
     "subtype drone \"Drone\""},
    {AT_TOP,
     NULL,
     "a card",
     {"TYPE \"TITLE\" { STATS AND ABILITIES }"},
     "resource \"Day Job\" { faction: shaper, cost: 1 }"},

    {IN_TEST_BODY,
     "expect",
     "an expectation",
     {"expect CONDITION", "expect PLAYER can STEP"},
     "expect runner.credits == 9"},
    {IN_TEST_BODY,
     "given",
     "a position",
     {"given { PART: VALUE, PART: VALUE }"},
     "given { turn: corp, corp.credits: 9 }"},
    {IN_TEST_BODY,
     "... :|=",
     "a part of a position",
     {"PART: VALUE", "PART: [\"TITLE\", \"TITLE\"]"},
     "runner.credits: 9"},
    {IN_TEST_BODY,
     NULL,
     "a step",
     {"PLAYER ACTION", "continue to MOMENT", "expect CONDITION"},
     "runner run hq"},

    {IN_CARD,
     "on|On|when|When|whenever|Whenever|after|After",
     "a trigger",
     {"on EVENT [QUALIFIERS] { EFFECTS }", "on first EVENT each turn { EFFECTS }"},
     "on turn_begins { gain(1 credit) }"},
    {IN_CARD,
     "before",
     "an interrupt",
     {"before EVENT [QUALIFIERS] { EFFECTS }"},
     "before damage(net) { prevent(1) }"},
    {IN_CARD,
     "instead",
     "a replacement",
     {"instead of EVENT { EFFECTS }"},
     "instead of tag { suffer(1 meat) }"},
    {IN_CARD,
     "ability|once|NUMBER|[",
     "a paid ability",
     {"ability COST, COST [QUALIFIERS] { EFFECTS }"},
     "ability 1 click once per turn { gain(2 credits) }"},
    {IN_CARD,
     "interface",
     "an interface ability",
     {"interface COST { EFFECTS }"},
     "interface 1 credit { break(1 barrier subroutine) }"},
    {IN_CARD, "sub|subroutine|↳", "a subroutine", {"sub { EFFECTS }"}, "sub { end_run }"},
    {IN_CARD, "play", "a play ability", {"play { EFFECTS }"}, "play { draw(2 cards) }"},
    {IN_CARD,
     "while",
     "a `while`",
     {"while CONDITION { ABILITIES }"},
     "while tagged { hand_size(-1) }"},
    {IN_CARD,
     "to",
     "a cost for an event",
     {"to EVENT also pay COST", "to EVENT may pay COST for CREDITS"},
     "to steal(this) also pay 2 credits"},
    {IN_CARD,
     "if|else|elif|elsif|elseif",
     "an `if`",
     {"if CONDITION { EFFECTS } [else { EFFECTS }]"},
     "if tagged { damage(2 meat) } else { give(1 tag) }"},
    {IN_CARD,
     "let|var|const|local|val",
     "a name",
     {"let NAME = VALUE"},
     "let found = search(1 program in stack)"},
    {IN_CARD,
     "for",
     "a `for`",
     {"for each DESCRIPTION { EFFECTS }", "for this encounter|run|turn { ABILITIES }"},
     "for this run { strength(this, +1) }"},
    {IN_CARD, "... cannot", "a prohibition", {"PLAYER cannot EVENT"}, "runner cannot steal"},
    {IN_CARD,
     "... unless",
     "an `unless`",
     {"EFFECT unless PLAYER pays COST"},
     "end_run unless runner pays 3 credits"},
    {IN_CARD,
     "... may|can",
     "an option",
     {"[PLAYER] may EFFECT [then { EFFECTS }]", "[PLAYER] may pay COST { EFFECTS }"},
     "may pay 2 credits { give(1 tag) }"},
    {IN_CARD,
     "... choose|chooses",
     "a choice of modes",
     {"[PLAYER] choose [NUMBER] { ONE MODE TO A LINE }"},
     "choose { gain(2 credits); draw(2 cards) }"},
    {IN_CARD,
     "... either|@or",
     "a choice of effects",
     {"either EFFECT or EFFECT"},
     "either take(1 tag) or end_run"},
    {IN_CARD, "@,", NULL},
    {IN_CARD, "+|-", "a static ability", {"WORD(CHANGE)", "WORD(CARDS, CHANGE)"}, "hand_size(+1)"},
    {IN_CARD, "test|define", NULL},
    {IN_CARD, "WORD TEXT {", NULL},
    {IN_CARD, "WORD =", NULL},
    {IN_CARD,
     "WORD :",
     "a line of stats",
     {"STAT: VALUE, STAT: VALUE"},
     "cost: 2, subtypes: [barrier, bioroid]"},
    {IN_CARD,
     "WORD WORD :",
     "a line of stats",
     {"STAT: VALUE, STAT: VALUE"},
     "cost: 2, trash_cost: 3"},
    {IN_CARD, "WORD NUMBER EOL|,", NULL},
    {IN_CARD, NULL, "an effect", {"[PLAYER.]WORD(ARGUMENTS)"}, "gain(2 credits)"},
};

void add_placeholder(const Parameter *parameter, Text *out) {
    const TypeInfo *type = &TYPES[parameter->type];
    if (parameter->type >= TYPE_CREDITS) {
        text_add(out, type->example);
        return;
    }
    for (const char *at = type->word ? type->word : parameter->name; *at; at++)
        text_format(out, "%c", toupper((unsigned char)*at));
}

static void add_parameter(const Parameter *parameter, bool labelled, Text *out) {
    if (parameter->type == TYPE_SWITCH || labelled)
        text_format(out, "%s%s", parameter->name, parameter->type == TYPE_SWITCH ? "" : ": ");
    if (parameter->type != TYPE_SWITCH)
        add_placeholder(parameter, out);
}

void add_word_form(const Word *word, Text *out) {
    int count = word_parameter_count(word);
    bool block = count && word->parameters[count - 1].type == TYPE_EFFECTS;
    count -= block;
    Type subject = word->parameters[0].type;
    // What a query is about reads best before it, as in `runner.tags`.
    int first = word->result == TYPE_NUMBER && (subject == TYPE_PLAYER || subject == TYPE_CARD);
    if (first) {
        add_placeholder(word->parameters, out);
        text_add(out, ".");
    }
    text_format(out, "%s%s", word->name, count > first ? "(" : "");
    for (int i = first; i < count; i++) {
        const Parameter *parameter = &word->parameters[i];
        bool optional = parameter->presence != REQUIRED;
        text_format(out, "%s%s", optional ? "[" : "", i > first ? ", " : "");
        add_parameter(parameter, i > first && (optional || parameter->type == TYPE_PILE), out);
        text_add(out, optional ? "]" : "");
    }
    text_format(out, "%s%s", count > first ? ")" : "", block ? " { EFFECTS }" : "");
}

static void start_form(const char *construct, int index, Text *hint) {
    if (index == 0)
        text_format(hint, "%s%s is written:", hint->length ? "\n" : "", construct);
    text_add(hint, "\n  ");
}

static const Construct *find_construct(Clause clause) {
    const Construct *construct = CONSTRUCTS;
    while (construct->levels != clause.level ||
           (construct->pattern && !clause_matches(clause, construct->pattern)))
        construct++;
    return construct;
}

// Returns whether the token names any effect or static ability.
static bool add_vocabulary_forms(const Token *name, Text *hint) {
    static const WordClass CLASSES[] = {EFFECTS, STATICS};
    int count = 0;
    for (int i = 0; i < COUNT_OF(CLASSES); i++) {
        for (int row = 0; row < VOCABULARY[CLASSES[i]].count; row++) {
            const Word *word = word_at(CLASSES[i], row);
            if (!word->name || !token_is(name, word->name))
                continue;
            start_form(CLASSES[i] == EFFECTS ? "this effect" : "this ability", count++, hint);
            add_word_form(word, hint);
        }
    }
    return count;
}

void add_expected_forms(Clause clause, Text *hint) {
    const Construct *construct = find_construct(clause);
    const Token *name = clause_matches(clause, "WORD . WORD") ? clause.first + 2 : clause.first;
    if (clause_matches(clause, "... and WORD @NUMBER|up|any|("))
        name = clause.stop - 1;
    bool any_effect = clause.level == IN_CARD && !construct->pattern;
    if (!construct->name || (any_effect && add_vocabulary_forms(name, hint)))
        return;
    for (int i = 0; i < MAX_FORMS && construct->forms[i]; i++) {
        start_form(construct->name, i, hint);
        text_add(hint, construct->forms[i]);
    }
    text_format(hint, "\nfor example:\n  %s", construct->example);
}
