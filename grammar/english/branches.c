// Statements that branch, offer a choice, or repeat.
#include "grammar/english/writer.h"

const Term *sole_statement(const Term *block) {
    if (block && block->kind != TERM_BLOCK)
        return block;
    return block && block->list && !block->list->next ? block->list : NULL;
}

// Whether "you may pay 1 credit to draw 1 card" says all of it.
static bool is_simple_purchase(const Term *pay) {
    const Term *only = pay->kind == TERM_PAY && !pay->otherwise ? sole_statement(pay->body) : NULL;
    bool simple =
        only && (only->kind == TERM_WORD ? !only->body
                                         : only->kind == TERM_DEFINED && only->word->english &&
                                               !argument_of_type(only, TYPE_EFFECTS));
    return simple && only->actor == pay->actor;
}

static bool has_branches(const Term *statement) {
    return statement->kind == TERM_IF || statement->kind == TERM_DONE ||
           (statement->kind == TERM_PAY && statement->body && !is_simple_purchase(statement)) ||
           (statement->kind == TERM_MAY && (statement->body || statement->otherwise));
}

static bool ends_with_linked(const Term *branch) {
    const Term *last = branch->kind == TERM_BLOCK ? branch->list : branch;
    while (branch->kind == TERM_BLOCK && last && last->next)
        last = last->next;
    return last && last->kind == TERM_WORD && last->body;
}

// A branch that branches again is bracketed if an "otherwise" follows, so that it has one owner.
static void say_branch(Writer *writer, const Term *branch, bool before_else) {
    bool nested = false;
    FOR_EACH (item, branch->kind == TERM_BLOCK ? branch->list : NULL)
        nested |= has_branches(item);
    bool bracketed = nested && (before_else || writer->before_else);
    Writer inner = *writer;
    inner.understood = NOBODY;
    inner.optional = false;
    inner.previous = NULL;
    inner.in_outcome = true;
    inner.before_else = !bracketed && (before_else || writer->before_else);
    inner.one_sentence |= bracketed || (before_else && ends_with_linked(branch));
    inner.lists_modes &= !before_else;
    say(writer, bracketed ? "(" : "");
    say_statement(&inner, branch, THEN);
    say(writer, bracketed ? ")" : "");
    writer->discourse->ran_on |= nested;
}

// What lasts for this run can only be made during one. But a paid ability that did not ask could
// only be used then.
static bool goes_without_saying(const Writer *writer, const Term *branching) {
    if (writer->ability && writer->ability->costs)
        return false;
    const Term *only = sole_statement(branching->body);
    return term_is_word(branching->condition, QUERIES, QUERY_RUNNING) && !branching->otherwise &&
           only && only->kind == TERM_LINGER && only->value == FOR_THIS_RUN && !only->right;
}

static void say_outcome(Writer *writer, const char *opening, const Term *outcome,
                        bool before_else) {
    if (!outcome)
        return;
    say(writer, writer->one_sentence ? "; " : NEXT_SENTENCE);
    say(writer, opening);
    const Term *only = sole_statement(outcome);
    if (only && only->kind == TERM_IF && !only->otherwise && !before_else &&
        starts_with(opening, "if ") && !goes_without_saying(writer, only)) {
        say(writer, "and if ");
        say_condition(writer, only->condition, false);
        say(writer, ", ");
        outcome = only->body;
    }
    // In a sentence of its own, its "otherwise" would seem to be for a trace that fails.
    Writer inner = *writer;
    inner.one_sentence |=
        only && only->kind == TERM_IF && only->otherwise && starts_with(opening, "if successful");
    say_branch(&inner, outcome, before_else);
}

static void say_outcomes(Writer *writer, Side actor, const Term *term) {
    bool own = actor == writer->you;
    say_outcome(writer, own ? "if you do, " : "if they do, ", term->body, term->otherwise);
    say_outcome(writer,
                !term->body && writer->in_outcome ? "otherwise, "
                : own                             ? "if you do not, "
                                                  : "if they do not, ",
                term->otherwise, false);
}

static void say_if(Writer *writer, const Term *term) {
    if (goes_without_saying(writer, term)) {
        say_branch(writer, term->body, false);
        return;
    }
    if (say_parallel_branches(writer, term))
        return;
    say(writer, "if ");
    say_condition(writer, term->condition, false);
    say(writer, ", ");
    say_branch(writer, term->body, term->otherwise);
    say_outcome(writer, "otherwise, ", term->otherwise, false);
}

// ---- Options

static int count_steps(const Term *option) {
    int steps = 0;
    FOR_EACH (step, option->kind == TERM_BLOCK ? option->list : NULL)
        steps +=
            1 + (step->kind != TERM_WORD && step->kind != TERM_LET && step->kind != TERM_JOINED &&
                 step->kind != TERM_DEFINED && step != option->list);
    return steps;
}

static void say_option(Writer *writer, const Term *may) {
    Writer inner = *writer;
    inner.lists_modes = false;
    const Term *only = sole_statement(may->right);
    bool offers_again = only && only->kind == TERM_MAY;
    if ((count_steps(may->right) > 2 || offers_again) && may->actor == writer->you) {
        say(writer, "do the following: " CAPITAL);
        say_branch(&inner, may->right, may->body || may->otherwise);
        return;
    }
    inner.understood = may->actor;
    inner.optional = true;
    inner.one_sentence |= may->body || may->otherwise;
    inner.holds_legend = is_simple_purchase(may);
    if (may->kind == TERM_PAY)
        say_costs(&inner, may->right, (Mood){INFINITIVE});
    else
        say_statement(&inner, may->right, THEN);
    if (!is_simple_purchase(may))
        return;
    say(writer, " to ");
    inner.holds_legend = false;
    say_statement(&inner, may->body, THEN);
}

static void say_may(Writer *writer, const Term *may) {
    if (may->condition) {
        say(writer, "if ");
        say_condition(writer, may->condition, false);
        say(writer, ", ");
    }
    say_doer(writer, may->actor);
    bool replaces = writer->ability && writer->ability->flags & ABILITY_DECLINABLE &&
                    may == writer->ability->body->list &&
                    !is_said_as_next_step(writer, writer->ability);
    say(writer, replaces ? " may instead " : " may ");
    say_option(writer, may);
    if (!is_simple_purchase(may))
        say_outcomes(writer, may->actor, may);
}

static void say_way_out(Writer *writer, const Term *pay) {
    say(writer, "unless ");
    Mood mood = {PRESENT, .second_person = say_doer(writer, pay->actor)};
    say(writer, " ");
    say_costs(writer, pay->right, mood);
}

// After the abilities that are linked to an effect, "unless" would seem to be part of those.
static void say_unless(Writer *writer, const Term *pay) {
    bool fronted = ends_with_linked(pay->otherwise);
    Writer inner = *writer;
    inner.one_sentence = true;
    if (fronted) {
        say_way_out(writer, pay);
        say(writer, ", ");
    }
    say_branch(&inner, pay->otherwise, true);
    if (!fronted) {
        say(writer, " ");
        say_way_out(writer, pay);
    }
}

static void say_either(Writer *writer, const Term *either) {
    Writer inner = *writer;
    if (either->actor != writer->you && either->actor != writer->understood) {
        say_doer(writer, either->actor);
        say(writer, " must ");
        inner.understood = either->actor;
    }
    if (!say_parallel_options(&inner, either))
        say_list(&inner, either->list, " or ");
}

static void say_done(Writer *writer, const Term *done) {
    const Term *effect = done->right;
    say_effect(writer, effect);
    if (effect->word->flags & TWO_OUTCOMES) {
        say_outcome(writer, "if successful, ", done->body, done->otherwise);
        say_outcome(writer, "if unsuccessful, ", done->otherwise, false);
    } else {
        say(writer,
            effect->word->flags & COST_ONLY && !effect->arguments[0]->chosen ? ", if able" : "");
        say_outcomes(writer, effect->actor, done);
    }
}

static void say_choose(Writer *writer, const Term *choose) {
    say(writer, "resolve ");
    say_number_of_modes(writer, choose);
    say_modes(writer, choose);
}

// ---- Loops

// For `1 + count(...)`, the count.
static const Term *times_after_the_first(const Writer *writer, const Term *times) {
    if (times->kind != TERM_BINARY || times->symbol != SYMBOL_ADD)
        return NULL;
    const Term *first = plainly(writer, times->left);
    const Term *more = plainly(writer, times->right);
    return first->kind == TERM_CONSTANT && first->value == 1 && is_countable(more) ? more : NULL;
}

static void say_how_often(Writer *writer, const Term *times) {
    if (times_after_the_first(writer, times)) {
        say(writer, " once, and again for each ");
        say_counted(writer, times_after_the_first(writer, times), SINGULAR);
    } else if (times->kind == TERM_CONSTANT && times->value == 2) {
        say(writer, " twice");
    } else {
        say(writer, " ");
        say_figure(writer, times);
        say(writer, " times");
        say_legend(writer, ", where ");
    }
}

static void say_repeat(Writer *writer, const Term *repeat) {
    const Term *times = repeat->left ? plainly(writer, repeat->left) : NULL;
    if (!times && repeat == sole_statement(writer->whole)) { // So the process is all of it.
        say_statement(writer, repeat->body, NEXT_SENTENCE);
        return;
    }
    if (times && is_countable(times)) {
        say(writer, "for each ");
        say_counted(writer, times, SINGULAR);
        say(writer, ", ");
        forget_it(writer);
    } else {
        say(writer, "do the following");
        if (times)
            say_how_often(writer, times);
        say(writer, ": " CAPITAL);
    }
    say_branch(writer, repeat->body, false);
}

static void say_each(Writer *writer, const Term *each) {
    int mentions = writer->discourse->mentions;
    say(writer, "for ");
    say_description(writer, each->left, EACH);
    introduce(writer, each->variable, mentions);
    say(writer, ", ");
    say_branch(writer, each->body, false);
}

void say_branching(Writer *writer, const Term *statement) {
    switch (statement->kind) {
    case TERM_ONE_OF: say_either(writer, statement); break;
    case TERM_IF: say_if(writer, statement); break;
    case TERM_MAY: say_may(writer, statement); break;
    case TERM_DONE: say_done(writer, statement); break;
    case TERM_REPEAT: say_repeat(writer, statement); break;
    case TERM_EACH: say_each(writer, statement); break;
    case TERM_CHOOSE: say_choose(writer, statement); break;
    default:
        ASSERT(statement->kind == TERM_PAY, "every kind of statement has its English");
        (statement->body ? say_may : say_unless)(writer, statement);
        break;
    }
}
