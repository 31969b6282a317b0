// The `where` of a description, as a relative clause.
#include "grammar/english/writer.h"

// The event of a question to history that is about `it`, which a relative clause leaves out.
static const Term *find_gap(const Term *condition, const Variable *it) {
    const Term *term = condition->kind == TERM_NOT ? condition->left : condition;
    const Term *event =
        term->kind == TERM_ANY && term->left->kind == TERM_HISTORY ? term->left->list : NULL;
    const Term *object = event && !event->next ? event->arguments[0] : NULL;
    const Term *trait = object && object->kind == TERM_DESCRIPTION ? object->list : NULL;
    bool about_it =
        trait && !trait->next && trait->kind == TERM_EXACTLY && trait->left->variable == it;
    return about_it && event->word->actor != BY_NOBODY ? event : NULL;
}

static bool is_it(const Term *term, const Variable *it) {
    return term && term->kind == TERM_VARIABLE && term->variable == it;
}

// Whether the condition is that there are such cards at the server described, and no more.
static bool is_about_contents(const Term *condition, const Variable *server) {
    if (condition->kind == TERM_BINARY && condition->symbol == SYMBOL_AND)
        return is_about_contents(condition->left, server) &&
               is_about_contents(condition->right, server);
    bool about = false;
    FOR_EACH (trait, condition->kind == TERM_ANY ? condition->left->list : NULL) {
        const Term *at = trait->kind == TERM_AT ? trait->right->list : NULL;
        about |= at && !at->next && at->kind == TERM_EXACTLY && is_it(at->left, server);
    }
    return about;
}

static void say_contents(Writer *writer, const Term *condition) {
    if (condition->kind == TERM_BINARY) {
        say_contents(writer, condition->left);
        say(writer, " and ");
        say_contents(writer, condition->right);
        return;
    }
    say_phrase(writer, condition->left, INDEFINITE, NULL);
    FOR_EACH (trait, condition->left->list)
        if (trait->kind == TERM_AT)
            say(writer, trait->zones == BIT(ZONE_ICE) ? " protecting it" : " in its root");
}

// The clause is put as a sentence, and then its opening pronoun is made a relative one.
void say_where(Writer *writer, const Term *where, bool plural) {
    if (!plural && is_about_contents(where->condition, where->variable)) {
        say(writer, " with ");
        say_contents(writer, where->condition);
        return;
    }
    Text clause = {0};
    Writer inner = *writer;
    inner.gap = find_gap(where->condition, where->variable);
    inner.out = &clause;
    writer->antecedent->end = 0;
    say(&inner, " ");
    say_condition(&inner, where->condition, false);
    const char *said = clause.bytes;
    if (inner.gap)
        text_format(writer->out, " that%s", said);
    else if (strncmp(said, " its ", strlen(" its ")) == 0)
        text_format(writer->out, " whose%s", said + strlen(" its"));
    else if (!plural && strncmp(said, " it ", strlen(" it ")) == 0)
        text_format(writer->out, " that%s", said + strlen(" it"));
    else
        text_format(writer->out, "%s%s", plural ? ", each such that" : " if", said);
    writer->antecedent->end = 0;
    text_destroy(&clause);
}
