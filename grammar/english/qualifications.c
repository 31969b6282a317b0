// What follows the noun of a description: its places, its exceptions and its clauses.
#include "grammar/english/nouns.h"

static void say_exceptions(Writer *writer, const Term *description, Form form) {
    int left = 0;
    FOR_EACH (trait, description->list)
        left += is_negated_kind(trait);
    say(writer, form == PLURAL ? " that are not " : " that is not ");
    size_t start = writer->out->length;
    FOR_EACH (trait, description->list) {
        if (!is_negated_kind(trait))
            continue;
        say_modifier(writer, trait->left);
        if (form == PLURAL)
            say_plural_ending(writer);
        say(writer, --left > 1 ? ", " : left ? " or " : "");
    }
    if (form != PLURAL)
        insert_article(writer, start);
}

// A clause that followed a server or a host would seem to be about that.
static bool ends_in_another_noun(const Term *description) {
    bool ends = false;
    FOR_EACH (trait, description->list)
        ends |= trait->kind == TERM_AT || (trait->kind == TERM_ON && !adjective_for(trait));
    return ends;
}

static bool starts_with_whose(const Term *condition) {
    if (condition->kind == TERM_BINARY && condition->symbol >= SYMBOL_AND)
        return starts_with_whose(condition->left);
    return (condition->kind == TERM_BINARY || condition->kind == TERM_IS) &&
           condition->left->kind == TERM_WORD && !is_countable(condition->left);
}

// "With no program hosted on it".
static bool starts_with_with(const Term *condition) {
    const Term *any = condition->kind == TERM_NOT ? condition->left : condition;
    return any->kind == TERM_ANY && any->left->kind == TERM_DESCRIPTION;
}

static void say_exclusion(Writer *writer, const Term *excluded, Form form) {
    const Term *only = sole_trait(excluded);
    say(writer, form == PLURAL ? " that are not" : " that is not");
    if (only && is_place(only)) {
        say_place(writer, only, " in ");
        return;
    }
    say(writer, form != PLURAL && is_copy(excluded) ? " a " : " ");
    if (is_copy(excluded))
        say_copy(writer, excluded, form);
    else
        say_description(writer, excluded, form == PLURAL ? PLURAL : INDEFINITE);
}

static void say_exclusions(Writer *writer, const Term *description, Form form) {
    bool after_clause = lists_exceptions(description);
    FOR_EACH (trait, description->list)
        after_clause |= trait->kind == TERM_WHERE && !adjective_for(trait);
    FOR_EACH (trait, description->list) {
        if (!is_negated_phrase(trait))
            continue;
        say(writer, after_clause && !ends_in(writer, " and") ? " and" : "");
        say_exclusion(writer, trait->left, form);
        after_clause = true;
    }
}

static void say_qualification(Writer *writer, const Term *trait, bool definite, Form form) {
    if (trait->kind == TERM_NOT) {
        say(writer, " not");
        say_place(writer, trait->left, " in ");
        return;
    }
    bool set_off = definite && form == EACH && trait->kind == TERM_TYPE; // Its verb is to come.
    say(writer, set_off ? "," : "");
    say(writer, trait->kind == TERM_WORD      ? " "
                : trait->kind == TERM_OF_KIND ? is_chosen_name(trait->left) ? " with " : " of "
                : definite                    ? " if it is "
                                              : " that is also ");
    size_t start = writer->out->length;
    say_modifier(writer, trait);
    if ((trait->kind == TERM_TYPE && !is_uncountable(trait)) || is_copy(trait))
        insert_article(writer, start);
    say(writer, set_off ? "," : "");
}

// The clauses that can come before a place, or else the others.
static void say_clauses(Writer *writer, const Term *description, Form form, bool leading) {
    bool definite = is_definite(description);
    bool crowded = ends_in_another_noun(description);
    FOR_EACH (trait, description->list) {
        bool where = trait->kind == TERM_WHERE && (definite || !adjective_for(trait));
        if (where && leading == (is_brief(trait) && !definite && !crowded && !writer->at_end))
            say_where(writer, trait, form == PLURAL);
        else if (is_advanceable(trait) && !definite && leading == crowded)
            say(writer, writer->you == CORP ? " that you can advance" : " that can be advanced");
    }
}

void say_qualifications(Writer *writer, const Term *description, const Term *head, Form form,
                        const char *preposition) {
    bool definite = head && head->kind == TERM_EXACTLY;
    bool clauses = lists_exceptions(description);
    if (is_mass_noun(writer, description, head, form))
        form = SINGULAR;
    FOR_EACH (trait, description->list) {
        if (trait != head && !is_modifier(trait) && !is_place(trait) && trait->kind != TERM_WHERE &&
            !is_negated_phrase(trait))
            say_qualification(writer, trait, definite, form);
        clauses |= is_negated_phrase(trait) ||
                   (trait->kind == TERM_WHERE &&
                    (starts_with_whose(trait->condition) || starts_with_with(trait->condition)));
    }
    say_clauses(writer, description, form, true);
    bool guarded = clauses && preposition && ends_in_another_noun(description);
    say(writer, !guarded ? "" : form == PLURAL ? " that are" : " that is");
    FOR_EACH (trait, preposition ? description->list : NULL)
        if (is_place(trait) && (definite || !adjective_for(trait)))
            say_place(writer, trait, preposition);
    say(writer, guarded ? " and" : "");
    if (lists_exceptions(description))
        say_exceptions(writer, description, form);
    say_clauses(writer, description, form, false);
    say_exclusions(writer, description, form);
}
