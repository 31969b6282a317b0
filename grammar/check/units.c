// The units of amounts, and what is said about an amount that has the wrong one, or none.
#include "grammar/check/unknown.h"

typedef struct {
    const char *one, *many;
    Type type;
    const char *synonyms;
    const char *effects; // How to do something with such an amount.
} Unit;

static const Unit UNITS[] = {
    {"credit", "credits", TYPE_CREDITS, "c cr cred creds", "`gain`, `lose`, `place` or `take`"},
    {"click", "clicks", TYPE_CLICKS, "action actions", "`gain` or `lose`"},
    {"tag", "tags", TYPE_TAGS, "", "`give`, `take` or `remove`"},
    {"card", "cards", TYPE_CARD_COUNT, "", "`draw`"},
    {"bad_publicity", "bad_publicity", TYPE_BAD_PUBLICITY, "publicity bp",
     "`give`, `take` or `remove`"},
    {"strength", "strength", TYPE_STRENGTH, "str", "`boost`"},
    {"memory", "memory", TYPE_MEMORY, "mu", "`memory(+1)`, outside any ability"},
    // These follow a kind.
    {"damage", "damage", TYPE_DAMAGE, "", "`damage` or `suffer`"},
    {"counter", "counters", TYPE_COUNTERS, "token tokens", "`place` or `remove`"},
};

static bool has_kind(Type type) {
    return type == TYPE_DAMAGE || type == TYPE_COUNTERS;
}

Type plain_unit(const char *word) {
    for (const Unit *unit = UNITS; !has_kind(unit->type); unit++)
        if (same_text(word, unit->one) || same_text(word, unit->many))
            return unit->type;
    return TYPE_NOTHING;
}

// What the author seems to have meant.
typedef struct {
    int number; // UNSPECIFIED if there is none, or it is to be worked out.
    const Unit *unit;
    const char *kind;
} Guess;

static const Unit *unit_of(Type type) {
    for (int i = 0; i < COUNT_OF(UNITS); i++)
        if (UNITS[i].type == type)
            return &UNITS[i];
    return NULL;
}

static const Unit *nearest_unit(const char *word) {
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        Suggestion suggestion = {.typed = word};
        suggestion_consider(&suggestion, UNITS[i].one);
        suggestion_consider(&suggestion, UNITS[i].many);
        if (suggestion.nearest || is_listed(word, UNITS[i].synonyms))
            return &UNITS[i];
    }
    return NULL;
}

static void guess_from(const Checker *checker, const Node *node, Guess *guess) {
    if (node->kind == NODE_LIST && node->list) // As in a printed `5[credit]`.
        node = node->list;
    if (node->kind == NODE_NUMBER && node->number <= MAX_AMOUNT)
        guess->number = node->number;
    if (!is_bare_name(node))
        return;
    const char *word = node->text;
    bool damage = find_word(word, DAMAGE_WORDS, DAMAGE_KIND_COUNT) != UNSPECIFIED;
    if (number_in_words(word)) {
        guess->number = number_in_words(word);
    } else if (damage || (!plain_unit(word) &&
                          find_declared(checker, node->span, NAME_COUNTER, word) != UNSPECIFIED)) {
        guess->unit = unit_of(damage ? TYPE_DAMAGE : TYPE_COUNTERS);
        guess->kind = word;
    } else if (!guess->kind && nearest_unit(word)) {
        guess->unit = nearest_unit(word);
    }
}

static void add_amount(Guess guess, Text *out) {
    const Unit *unit = guess.unit;
    int number = guess.number == UNSPECIFIED ? 1 : guess.number;
    const char *kind = guess.kind ? guess.kind : unit->type == TYPE_DAMAGE ? "net" : "power";
    text_format(out, "`%d", number);
    if (has_kind(unit->type))
        text_format(out, " %s", kind);
    if (unit->type != TYPE_DAMAGE)
        text_format(out, " %s", number == 1 ? unit->one : unit->many);
    text_add(out, "`");
}

// The types of amount that any word of this name takes, a bit for each.
static uint64_t types_taken(const char *name, Type wanted) {
    uint64_t types = BIT(wanted);
    for (int row = 0; name && row < EFFECT_COUNT; row++) {
        const Word *word = word_at(EFFECTS, row);
        if (word->name && same_text(word->name, name) && unit_of(word->parameters[0].type))
            types |= BIT(word->parameters[0].type);
    }
    return types;
}

static void add_amounts(uint64_t types, int number, Text *out) {
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        if (!(types & BIT(UNITS[i].type)))
            continue;
        types &= ~BIT(UNITS[i].type);
        text_add(out, !out->length ? "" : types ? ", " : " or ");
        add_amount((Guess){number, &UNITS[i]}, out);
    }
}

static const char *fault_of(const Node *node, Guess guess) {
    if (!guess.unit)
        return node->kind == NODE_PHRASE ? "this is not a unit that can be used here"
                                         : "this amount needs its unit";
    if (node->kind != NODE_PHRASE)
        return "this amount needs its number";
    return has_kind(guess.unit->type) && !guess.kind ? "this amount needs its kind"
                                                     : "this is not how the amount is written";
}

Term *report_amount(Checker *checker, const Node *node, Type type) {
    if (!unit_of(type))
        return report_mismatch(checker, node, type);
    if (checker->trying) // Only the weight counts, and the guessing is slow.
        return report(checker, node->span, "wrong-unit", "\n");
    Guess guess = {UNSPECIFIED};
    guess_from(checker, node, &guess);
    FOR_EACH (term, node->kind == NODE_PHRASE ? node->list : NULL)
        guess_from(checker, term, &guess);
    uint64_t types = types_taken(checker->place.taker, type);
    if (types & BIT(TYPE_COUNTERS))
        types |= BIT(TYPE_CREDITS);
    bool suits = guess.unit && types & BIT(guess.unit->type);
    Text right = {0};
    if (suits)
        add_amount(guess, &right);
    else
        add_amounts(types, guess.number, &right);
    FOR_EACH (term, suits && node->kind == NODE_PHRASE ? node->list : NULL)
        if (node_is(term, NODE_PREFIX, SYMBOL_ON))
            text_add(&right, "; counters go on `this`, unless you add `, onto: CARD`");
    Term *error;
    if (guess.unit && !suits)
        error = report(checker, node->span, "wrong-unit",
                       "an amount of %s cannot be used here\nthis takes %s; for %s, use %s",
                       guess.unit->many, right.bytes, guess.unit->many, guess.unit->effects);
    else if (!guess.unit && node->kind != NODE_NUMBER && node->kind != NODE_PHRASE)
        error = report(checker, node->span, "wrong-unit",
                       "expected %s\nwrite a number and then its unit, as in %s; bracket a number "
                       "that is worked out",
                       TYPES[type].english, right.bytes);
    else
        error = report(checker, node->span, "wrong-unit", "%s\nwrite %s", fault_of(node, guess),
                       right.bytes);
    text_destroy(&right);
    return error;
}
