// The `where` of a description, as a relative clause.
#include "grammar/english/writer.h"

static bool is_it(const Term *term, const Variable *it) {
    return term && term->kind == TERM_VARIABLE && term->variable == it;
}

static bool names_it(const Term *description, const Variable *it) {
    const Term *trait = sole_trait(description);
    return trait && trait->kind == TERM_EXACTLY && is_it(trait->left, it);
}

// The event of a question to history that is about `it`, which a relative clause leaves out.
static const Term *find_gap(const Term *condition, const Variable *it) {
    const Term *event = condition->kind == TERM_ANY && condition->left->kind == TERM_HISTORY
                            ? condition->left->list
                            : NULL;
    return event && !event->next && names_it(event->arguments[0], it) &&
                   starts_with(event_wording(event, false), "{who}")
               ? event
               : NULL;
}

// For `any(ice protecting(it))` or `any(program on it)`, the trait that says where.
static const Term *find_holding(const Term *condition, const Variable *it) {
    FOR_EACH (trait, condition->kind == TERM_ANY ? condition->left->list : NULL)
        if ((trait->kind == TERM_AT || trait->kind == TERM_ON) &&
            (is_it(trait->left, it) || names_it(trait->right, it)))
            return trait;
    return NULL;
}

static void say_holding(Writer *writer, const Term *cards, const Term *place, bool negated) {
    say(writer, negated ? "no " : "");
    say_phrase(writer, cards, negated ? SINGULAR : INDEFINITE, NULL);
    say(writer, place->kind == TERM_ON           ? " hosted on it"
                : place->zones == BIT(ZONE_ICE)  ? " protecting it"
                : place->zones == BIT(ZONE_ROOT) ? " in its root"
                                                 : " in its root or protecting it");
}

// "On which counters were placed this turn". Returns false if `it` follows no such word.
static bool say_with_which(Writer *writer, const char *sentence) {
    static const char *const PRONOUNS[][2] = {{" on it ", " on which"},
                                              {" using it ", " with which"}};
    for (int i = 0; i < COUNT_OF(PRONOUNS); i++) {
        const char *at = strstr(sentence, PRONOUNS[i][0]);
        if (!at)
            continue;
        text_format(writer->out, "%s%.*s %s", PRONOUNS[i][1], (int)(at - sentence), sentence,
                    at + strlen(PRONOUNS[i][0]));
        return true;
    }
    return false;
}

// The clause is put as a sentence, and then its opening pronoun is made a relative one.
static void say_clause(Writer *writer, const Term *condition, bool negated, bool plural) {
    static const struct {
        const char *sentence, *singular, *plural;
    } OPENINGS[] = {
        {" its ", " whose ", " whose "},           {" it is ", " that is ", " that are "},
        {" it has ", " that has ", " that have "}, {" it was ", " that was ", " that were "},
        {" there is ", " with ", ", each with "},  {" ", " such that ", ", each such that "}};
    size_t start = writer->out->length;
    Writer inner = *writer;
    inner.gap = find_gap(condition, writer->it);
    say(writer, inner.gap ? " that " : " ");
    say_condition(&inner, condition, negated);
    if (inner.gap)
        return;
    Text said = {0};
    text_add(&said, writer->out->bytes + start);
    text_truncate(writer->out, start);
    int row = 0;
    while (!starts_with(said.bytes, OPENINGS[row].sentence))
        row++;
    bool past_event = condition->kind == TERM_ANY && condition->left->kind == TERM_HISTORY;
    if (!past_event || !say_with_which(writer, said.bytes))
        text_format(writer->out, "%s%s", plural ? OPENINGS[row].plural : OPENINGS[row].singular,
                    said.bytes + strlen(OPENINGS[row].sentence));
    text_destroy(&said);
}

// `it.type == other.type`, or `it.printed_cost == other.printed_cost - 1`.
static bool say_likeness(Writer *writer, const Term *condition) {
    const Term *named = condition->kind == TERM_IS ? sole_trait(condition->right) : NULL;
    bool equates = condition->kind == TERM_BINARY && condition->symbol == SYMBOL_EQUAL;
    if (!equates && !(named && named->kind == TERM_EXACTLY))
        return false;
    const Term *other = plainly(writer, named ? named->left : condition->right);
    bool offset = other->kind == TERM_BINARY && other->symbol <= SYMBOL_SUBTRACT &&
                  other->right->kind == TERM_CONSTANT;
    const Term *property = offset ? plainly(writer, other->left) : other;
    size_t start = writer->out->length;
    say(writer, offset ? " whose " : " with the same ");
    if (property->kind != TERM_WORD || property->word != condition->left->word ||
        !say_property_name(writer, condition->left, writer->it)) {
        text_truncate(writer->out, start);
        return false;
    }
    if (offset)
        text_format(writer->out, " is exactly %d %s than that of ", other->right->value,
                    other->symbol == SYMBOL_ADD ? "more" : "less");
    say(writer, offset ? "" : " as ");
    forget_it(writer);
    say_value(writer, property->arguments[0]);
    return true;
}

bool is_brief(const Term *where) {
    const Term *bound = where->condition;
    return bound->kind == TERM_BINARY && bound->symbol < SYMBOL_AND &&
           bound->left->kind == TERM_WORD && is_it(bound->left->arguments[0], where->variable) &&
           bound->right->kind == TERM_CONSTANT && bound->right->type == TYPE_NUMBER;
}

static void say_relative(Writer *writer, const Term *condition, bool negated, bool plural) {
    condition = plainly(writer, condition);
    const Term *holding = plural ? NULL : find_holding(condition, writer->it);
    if (condition->kind == TERM_NOT) {
        say_relative(writer, condition->left, !negated, plural);
    } else if (condition->kind == TERM_BINARY && condition->symbol >= SYMBOL_AND) {
        const Term *right = plainly(writer, condition->right);
        bool mixed = right->kind == TERM_BINARY && right->symbol >= SYMBOL_AND &&
                     right->symbol != condition->symbol;
        say_relative(writer, condition->left, negated, plural);
        say(writer, (condition->symbol == SYMBOL_AND) != negated ? " and" : " or");
        say(writer, !mixed ? "" : (right->symbol == SYMBOL_AND) != negated ? " both" : " either");
        say_relative(writer, right, negated, plural);
    } else if (holding) {
        say(writer, ends_in(writer, "root and") || ends_in(writer, " it and") ? " "
                    : ends_in(writer, " and")                                 ? " that has "
                                                                              : " with ");
        say_holding(writer, condition->left, holding, negated);
    } else if (negated || !say_likeness(writer, condition)) {
        say_clause(writer, condition, negated, plural);
    }
}

void say_where(Writer *writer, const Term *where, bool plural) {
    Writer inner = *writer;
    inner.it = where->variable;
    inner.headcount = NULL;
    inner.in_general = inner.inclusive = false;

    // The card that is being described is the latest, whatever came before.
    writer->discourse->described[false] = (Mention){where, ANY_TYPE};
    forget_it(writer);
    say_relative(&inner, where->condition, false, plural);
}
