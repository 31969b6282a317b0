// Clauses: conditions, events and statements.
#include "grammar/english/writer.h"

static const char *const THEN = ", then ";

static const char ACTOR[] = "{who} ";

static bool starts_with_actor(const Term *event) {
    return strncmp(event_wording(event, false), ACTOR, strlen(ACTOR)) == 0;
}

const char *event_wording(const Term *event, bool bare) {
    if (bare && event->word->english_to)
        return event->word->english_to;
    const char *wording = event->word->english_by && event->actor != NOBODY
                              ? event->word->english_by
                              : event->word->english;
    return bare && starts_with_actor(event) ? wording + strlen(ACTOR) : wording;
}

void say_events(Writer *writer, const Term *events, Mood mood) {
    bool negative = mood.negated || mood.tense == CANNOT;
    const Term *previous = NULL;
    Writer inner = *writer;
    inner.in_general = mood.tense == CANNOT;
    FOR_EACH (event, events) {
        bool same_subject = previous && previous->actor == event->actor &&
                            starts_with_actor(previous) && starts_with_actor(event);
        if (previous)
            say(writer, negative && !same_subject ? " and " : " or ");
        // One subject, and one "cannot" or "would", serve for both verbs.
        Mood shared = {negative || mood.tense == WOULD ? INFINITIVE : mood.tense,
                       .second_person = event->actor == writer->you};
        if (mood.tense == CANNOT && term_is_word(event, EVENTS, EVENT_SUCCESSFUL_RUN) &&
            !previous && !event->next)
            say_event(&inner, "runs< on {server}> cannot be declared successful", event, mood);
        else
            say_event(&inner, event_wording(event, same_subject), event,
                      same_subject ? shared : mood);
        previous = event;
    }
}

// ---- Conditions

static void find_where(const Term *term, void *found) {
    *(bool *)found |= term->kind == TERM_WHERE;
}

static void say_any(Writer *writer, const Term *range, bool negated) {
    if (range->kind == TERM_HISTORY) {
        // The period goes first if it could be taken for part of the last event alone.
        bool fronted = range->list->next && range->list->next->actor != range->list->actor;
        term_walk(range->list, find_where, &fronted);
        if (fronted) {
            text_truncate(writer->out, writer->out->length ? writer->out->length - 1 : 0);
            say_period(writer, range);
            say(writer, " ");
        }
        say_events(writer, range->list, (Mood){PAST, negated});
        if (!fronted)
            say_period(writer, range);
    } else {
        say(writer, negated ? "there is no " : "there is ");
        say_description(writer, range, negated ? SINGULAR : INDEFINITE);
    }
}

// The second part is set off where `and` and `or` meet, as English cannot show which binds tighter.
static void say_connected(Writer *writer, const Term *term, bool negated) {
    const Term *parts[] = {term->left, term->right};
    for (int i = 0; i < 2; i++) {
        bool mixed = parts[i]->kind == TERM_BINARY && parts[i]->symbol >= SYMBOL_AND &&
                     parts[i]->symbol != term->symbol;
        if (i)
            say(writer, (term->symbol == SYMBOL_AND) != negated ? " and " : " or ");
        say(writer, mixed ? "(" : "");
        say_condition(writer, parts[i], negated);
        say(writer, mixed ? ")" : "");
    }
}

void say_condition(Writer *writer, const Term *condition, bool negated) {
    switch (condition->kind) {
    case TERM_NOT: say_condition(writer, condition->left, !negated); break;
    case TERM_ANY: say_any(writer, condition->left, negated); break;
    case TERM_IS:
        say_value(writer, condition->left);
        say(writer, negated ? " is not " : " is ");
        say_predicate(writer, condition->right);
        break;
    case TERM_BINARY:
        if (condition->symbol >= SYMBOL_AND)
            say_connected(writer, condition, negated);
        else
            say_comparison(writer, condition, negated);
        break;
    default:
        if (!condition->word->english) {
            say_condition(writer, condition->body, negated);
        } else if (condition->word->describes) {
            say_value(writer, condition->arguments[0]);
            text_format(writer->out, " is %s%s", negated ? "not " : "", condition->word->english);
        } else {
            if (negated && !strchr(condition->word->english, '['))
                say(writer, "it is not so that ");
            say_template(writer, condition->word->english, condition, (Mood){PRESENT, negated});
        }
        break;
    }
}

// ---- Statements

// An order to the controller, or a statement about the other player.
static void say_effect(Writer *writer, const Term *effect) {
    bool order = effect->actor == writer->you || effect->actor == writer->understood;
    bool diverts = term_is_word(effect, EFFECTS, EFFECT_ATTACK) &&
                   term_is_word(writer->imminent, EVENTS, EVENT_APPROACH_SERVER);
    say(writer, diverts ? "instead " : "");
    Mood mood = {order ? INFINITIVE : PRESENT};
    if (!order && ends_in(writer, " may ")) {
        text_format(writer->out, "have %s ",
                    effect->actor == writer->you ? "you" : SIDE_NAMES[effect->actor]);
        mood.tense = INFINITIVE;
    } else if (!order) {
        mood.second_person = say_doer(writer, effect->actor);
        say(writer, " ");
    } else if (term_is_word(effect, EFFECTS, EFFECT_ALLOT_CLICKS) &&
               effect->actor != writer->understood) {
        say(writer, "you "); // Nobody can be ordered to get something.
    }
    say_template(writer, effect->word->english, effect, mood);
    if (diverts)
        say_template(writer, " and [approach] that server", &(Term){0}, mood);
    say(writer, effect->unpreventable ? ", which cannot be prevented" : "");
    if (effect->kind != TERM_WORD || !effect->body)
        return;
    FOR_EACH (linked, effect->body->body->list) {
        const Term *event = linked->ability ? linked->ability->events : NULL;
        Writer inner = *writer;
        inner.in_this_run = effect->word->linked == FOR_THE_COMING_RUN;
        inner.in_this_install = effect->word->linked == FOR_THE_COMING_INSTALL;
        inner.in_this_breach = effect->word->linked == FOR_THE_COMING_BREACH;
        bool says_when = inner.in_this_install || term_is_word(event, EVENTS, EVENT_SUCCESS) ||
                         term_is_word(event, EVENTS, EVENT_RUN_ENDS);
        say(writer, says_when           ? NEXT_SENTENCE
                    : inner.in_this_run ? NEXT_SENTENCE "during that run, "
                                        : NEXT_SENTENCE "during that breach, ");
        say_abilities(&inner, linked, " and ");
    }
}

static bool ends_with_opponent(const Writer *writer, const Term *statement) {
    const Term *last = statement->kind == TERM_JOINED ? statement->list : statement;
    while (statement->kind == TERM_JOINED && last->next)
        last = last->next;
    const Term *effect = last->kind == TERM_LET ? last->right : last;
    return term_is_effect(effect) && effect->actor != writer->you;
}

static void say_list(Writer *writer, const Term *list, const char *separator) {
    bool after_opponent = false;
    FOR_EACH (item, list) {
        const Term *effect = item->kind == TERM_LET ? item->right : item;
        if (effect->kind == TERM_VARIABLE)
            continue; // Another name for the same thing.
        bool own = term_is_effect(effect) && effect->actor == writer->you;
        if (own && after_opponent && separator[0] != '.')
            say(writer, "you ");
        after_opponent = ends_with_opponent(writer, item);
        Writer inner = *writer;
        inner.followed |= item->next != NULL;
        bool bracketed = item->next && needs_brackets(item, separator);
        say(writer, bracketed ? "(" : "");
        say_statement(&inner, item, THEN);
        say(writer, bracketed ? ")" : "");
        if (!item->next)
            break;
        const char *closing = closing_words(item, separator);
        say(writer, closing ? closing : separator[0] == ' ' && item->next->next ? ", " : separator);
    }
}

void say_costs(Writer *writer, const Term *costs, Mood mood) {
    if (costs->kind == TERM_ONE_OF)
        say(writer, "either ");
    FOR_EACH (cost, costs->list) {
        say_template(writer, cost->word->english, cost, mood);
        if (cost->next)
            say(writer, costs->kind == TERM_ONE_OF ? " or " : " and ");
    }
}

// Whether "you may pay 1 credit to draw 1 card" says all of it.
static bool is_simple_purchase(const Term *pay) {
    const Term *only =
        pay->kind == TERM_PAY && pay->body && !pay->otherwise && !pay->body->list->next
            ? pay->body->list
            : NULL;
    return only && only->kind == TERM_WORD && only->actor == pay->actor && !only->body;
}

// A branch that branches again is bracketed if more follows, so that each part has one owner.
static void say_branch(Writer *writer, const Term *branch, bool followed) {
    bool nested = false;
    FOR_EACH (item, branch->kind == TERM_BLOCK ? branch->list : NULL)
        nested |= item->kind == TERM_IF || (item->kind == TERM_PAY && !is_simple_purchase(item)) ||
                  (item->kind == TERM_MAY && (item->body || item->otherwise));
    bool bracketed = nested && (followed || writer->followed);
    Writer inner = *writer;
    inner.followed = !bracketed && (followed || writer->followed);
    say(writer, bracketed ? "(" : "");
    say_statement(&inner, branch, THEN);
    say(writer, bracketed ? ")" : "");
}

static void say_outcome(Writer *writer, Side actor, const char *verb, const Term *outcome,
                        bool followed) {
    if (!outcome)
        return;
    text_format(writer->out, NEXT_SENTENCE "if %s %s, ", actor == writer->you ? "you" : "they",
                verb);
    say_branch(writer, outcome, followed);
}

static void say_may(Writer *writer, const Term *may) {
    if (may->condition) {
        say(writer, "if ");
        say_condition(writer, may->condition, false);
        say(writer, ", ");
    }
    say_doer(writer, may->actor);
    bool replaces = writer->ability && writer->ability->flags & ABILITY_DECLINABLE &&
                    may == writer->ability->body->list;
    say(writer, replaces ? " may instead " : " may ");
    Writer inner = *writer;
    inner.understood = may->actor;
    if (may->kind == TERM_PAY)
        say_costs(writer, may->right, (Mood){INFINITIVE});
    else
        say_statement(&inner, may->right, THEN);
    if (is_simple_purchase(may)) {
        say(writer, " to ");
        say_statement(&inner, may->body, THEN);
        return;
    }
    say_outcome(writer, may->actor, "do", may->body, may->otherwise);
    say_outcome(writer, may->actor, "do not", may->otherwise, false);
}

static void say_unless(Writer *writer, const Term *pay) {
    say_branch(writer, pay->otherwise, true);
    say(writer, " unless ");
    Mood mood = {PRESENT, .second_person = say_doer(writer, pay->actor)};
    say(writer, " ");
    say_costs(writer, pay->right, mood);
}

static void say_either(Writer *writer, const Term *either) {
    Writer inner = *writer;
    if (either->actor != writer->you && either->actor != writer->understood) {
        say_doer(writer, either->actor);
        say(writer, " must ");
        inner.understood = either->actor;
    }
    say_list(&inner, either->list, " or ");
}

static void say_if(Writer *writer, const Term *term) {
    say(writer, "if ");
    say_condition(writer, term->condition, false);
    say(writer, ", ");
    say_branch(writer, term->body, term->otherwise);
    if (!term->otherwise)
        return;
    say(writer, "; otherwise, ");
    say_branch(writer, term->otherwise, false);
}

static void say_modes(Writer *writer, const Term *modes) {
    Writer inner = *writer;
    inner.lists_modes = false;
    if (!writer->lists_modes || writer->followed) {
        say(writer, " ");
        say_list(&inner, modes, "; ");
        return;
    }
    FOR_EACH (mode, modes) {
        say(writer, "\n• " CAPITAL);
        writer->antecedent->end = 0;
        say_statement(&inner, mode, NEXT_SENTENCE);
    }
}

static void say_choose(Writer *writer, const Term *choose) {
    bool fixed = choose->left->kind == TERM_CONSTANT;
    bool only_most = fixed && choose->left->value == 0;
    say(writer, only_most ? "resolve up to " : fixed ? "resolve " : "resolve as many");
    if (fixed)
        say_number(writer, only_most ? choose->right : choose->left);
    say(writer, fixed ? " of the following" : " of the following as ");
    if (!fixed)
        say_number(writer, choose->left);
    if (!fixed || choose->left->value > 1)
        say(writer, ", in any order");
    if (choose->right && !only_most) {
        say(writer, ", or as many as ");
        say_number(writer, choose->right);
    }
    if (choose->condition) {
        say(writer, " if ");
        say_condition(writer, choose->condition, false);
    }
    if (choose->actor != writer->you)
        text_format(writer->out, ", as %s chooses", SIDE_NAMES[choose->actor]);
    say(writer, ":");
    say_modes(writer, choose->list);
}

static void say_linger(Writer *writer, const Term *linger) {
    say(writer, ends_in(writer, " may ") ? "choose that, " : "");
    if (linger->right)
        say_abilities(writer, linger->right, "");
    else if (linger->body->kind == TERM_BLOCK)
        text_format(writer->out, "for the rest of this %s", PERIOD_WORDS[linger->value]);
    say(writer, linger->body->kind == TERM_BLOCK ? ", " : "");
    Writer inner = *writer;
    inner.in_this_run = linger->value == FOR_THIS_RUN;
    say_abilities(&inner, linger->body, " and ");
}

static void say_done(Writer *writer, const Term *done) {
    const Term *effect = done->right;
    say_effect(writer, effect);
    if (!(effect->word->flags & TWO_OUTCOMES)) {
        say(writer,
            effect->word->flags & COST_ONLY && !effect->arguments[0]->chosen ? " if able" : "");
        say_outcome(writer, effect->actor, "do", done->body, done->otherwise);
        say_outcome(writer, effect->actor, "do not", done->otherwise, false);
        return;
    }
    say(writer, done->body ? "; if successful, " : "");
    if (done->body)
        say_branch(writer, done->body, done->otherwise);
    say(writer, done->otherwise ? "; if unsuccessful, " : "");
    if (done->otherwise)
        say_branch(writer, done->otherwise, false);
}

static void say_repeat(Writer *writer, const Term *repeat) {
    if (!repeat->left) {
        say(writer, "begin this process: ");
    } else if (is_countable(repeat->left)) {
        say(writer, "once");
        say_for_each(writer, repeat->left);
        say(writer, ", ");
    } else {
        say(writer, repeat->left->kind == TERM_CONSTANT ? "" : "a number of times equal to ");
        say_number(writer, repeat->left);
        say(writer, repeat->left->kind == TERM_CONSTANT ? " times, " : ", ");
    }
    say_branch(writer, repeat->body, false);
}

void say_statement(Writer *writer, const Term *statement, const char *separator) {
    switch (statement->kind) {
    case TERM_BLOCK:
        say_list(writer, statement->list, separator[0] == ',' ? THEN : separator);
        break;
    case TERM_JOINED: say_list(writer, statement->list, " and "); break;
    case TERM_ONE_OF: say_either(writer, statement); break;
    case TERM_IF: say_if(writer, statement); break;
    case TERM_MAY: say_may(writer, statement); break;
    case TERM_DONE: say_done(writer, statement); break;
    case TERM_REPEAT: say_repeat(writer, statement); break;
    case TERM_AGAIN: say(writer, "repeat this process"); break;
    case TERM_EACH:
        say(writer, "for ");
        say_description(writer, statement->left, EACH);
        say(writer, ", ");
        say_branch(writer, statement->body, false);
        break;
    case TERM_CHOOSE: say_choose(writer, statement); break;
    case TERM_LINGER: say_linger(writer, statement); break;
    case TERM_PAY:
        if (statement->body)
            say_may(writer, statement);
        else
            say_unless(writer, statement);
        break;
    case TERM_LET:
        if (!term_is_effect(statement->right))
            say(writer, "note ");
        if (term_is_effect(statement->right))
            say_effect(writer, statement->right);
        else
            say_value(writer, statement->right);
        if (statement->variable->ambiguous)
            text_format(writer->out, " (“%s”)", statement->variable->name);
        break;
    default:
        if (statement->word->english)
            say_effect(writer, statement);
        else
            say_statement(writer, statement->body, separator);
        break;
    }
}
