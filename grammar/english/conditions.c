// Conditions, as clauses or as times.
#include "grammar/english/writer.h"

static bool is_connective(const Term *term) {
    return term->kind == TERM_BINARY && term->symbol >= SYMBOL_AND;
}

static const Term *history_in(const Term *condition, bool negated) {
    if (condition->kind == TERM_NOT)
        return negated ? history_in(condition->left, false) : NULL;
    return !negated && condition->kind == TERM_ANY && condition->left->kind == TERM_HISTORY
               ? condition->left
               : NULL;
}

static void find_history(const Term *term, void *found) {
    *(bool *)found |= term->kind == TERM_HISTORY;
}

bool is_about_the_past(const Term *condition) {
    bool found = false;
    term_walk(condition, find_history, &found);
    return found;
}

static void find_where(const Term *term, void *found) {
    *(bool *)found |= term->kind == TERM_WHERE;
}

static void say_history(Writer *writer, const Term *history, bool negated) {
    // The period goes first if it could be taken for part of the last event alone.
    const Term *events = history->list;
    bool fronted = events->next && events->next->actor != events->actor &&
                   (negated || !is_passive_pair(events));
    term_walk(events, find_where, &fronted);
    if (fronted) {
        text_truncate(writer->out, writer->out->length ? writer->out->length - 1 : 0);
        say_period(writer, history);
        say(writer, " ");
    }
    const char *wording = event_wording(events, false);
    bool passive = starts_with(wording, "{some") ||
                   (starts_with(wording, "{card") &&
                    !(events->arguments[0] && is_definite(events->arguments[0])));
    if (negated && passive && !events->next)
        say_events_counted(writer, events, (Mood){PAST}, &(Headcount){"no "});
    else
        say_events(writer, events, (Mood){PAST, negated});
    if (!fronted)
        say_period(writer, history);
}

// "You did not install or advance it this turn". Returns false if they have too little in common.
static bool say_as_one_history(Writer *writer, const Term *both, bool negated) {
    bool neither = both->symbol == SYMBOL_AND;
    const Term *first = history_in(both->left, neither);
    const Term *second = history_in(both->right, neither);
    if (!first || !second || first->value != second->value || first->list->next ||
        first->list->actor != second->list->actor)
        return false;
    Term history = *first;
    Term event = *first->list;
    history.list = &event;
    event.next = second->list;
    say_history(writer, &history, neither != negated);
    return true;
}

// The second part is set off where `and` and `or` meet, as English cannot show which binds tighter.
static void say_connected(Writer *writer, const Term *term, bool negated) {
    const Term *parts[] = {term->left, term->right};
    for (int i = 0; i < 2; i++) {
        bool mixed = is_connective(parts[i]) && parts[i]->symbol != term->symbol;
        if (i)
            say(writer, (term->symbol == SYMBOL_AND) != negated ? " and " : " or ");
        say(writer, mixed ? "(" : "");
        say_condition(writer, parts[i], negated);
        say(writer, mixed ? ")" : "");
    }
}

static void say_worded(Writer *writer, const Term *condition, bool negated) {
    if (!condition->word->english) {
        say_condition(writer, condition->body, negated);
    } else if (condition->word->describes) {
        say_value(writer, condition->arguments[0]);
        text_format(writer->out, " is %s%s", negated ? "not " : "", condition->word->english);
    } else {
        if (negated && !strchr(condition->word->english, '['))
            say(writer, "it is not so that ");
        bool over = writer->trigger &&
                    term_is_word(writer->trigger->events, EVENTS, EVENT_RUN_ENDS) &&
                    is_about_the_past(condition) && strstr(condition->word->english, "[be]");
        say_template(writer, condition->word->english, condition,
                     (Mood){over ? PAST : PRESENT, negated});
        if (term_is_word(condition, QUERIES, QUERY_RUNNING))
            forget_it(writer); // "It" would be the run.
    }
}

static void say_fitting(Writer *writer, const Term *fitting, bool negated) {
    const Term *trait = sole_trait(fitting->right);
    if (term_is_word(trait, QUERIES, QUERY_IS_RESOLVING) && writer->card->printed.type == ICE)
        say(writer, "a subroutine or other ability on ");
    say_value(writer, fitting->left);
    // A card that has left and come back is another card (1.12).
    if (term_is_word(trait, QUERIES, QUERY_IS_INSTALLED) && writer->lingers &&
        fitting->left->kind == TERM_VARIABLE && !fitting->left->variable->event && !negated)
        say(writer, " has stayed installed");
    else
        say_predicate(writer, fitting->right, negated);
}

static void say_existence(Writer *writer, const Term *description, bool negated) {
    const char *owner = owner_of(writer, description);
    bool own = owner && same_text(owner, "your ");
    say(writer, own ? "you have " : "there is ");
    say(writer, negated ? "no " : "");
    size_t start = writer->out->length;
    say_description(writer, description, negated || own ? SINGULAR : INDEFINITE);
    if (own && !negated)
        insert_article(writer, start);
}

void say_condition(Writer *writer, const Term *condition, bool negated) {
    if (condition->kind == TERM_NOT) {
        say_condition(writer, condition->left, !negated);
    } else if (history_in(condition, false)) {
        say_history(writer, condition->left, negated);
    } else if (condition->kind == TERM_ANY) {
        say_existence(writer, condition->left, negated);
    } else if (condition->kind == TERM_IS) {
        say_fitting(writer, condition, negated);
    } else if (is_connective(condition)) {
        if (!say_as_one_history(writer, condition, negated))
            say_connected(writer, condition, negated);
    } else if (condition->kind == TERM_BINARY) {
        say_comparison(writer, condition, negated);
    } else {
        say_worded(writer, condition, negated);
    }
}

// ---- Times

// For `running and attacked is hq`, the description of the server.
static const Term *server_run_against(const Term *condition) {
    bool fits = condition->kind == TERM_BINARY && condition->symbol == SYMBOL_AND &&
                term_is_word(condition->left, QUERIES, QUERY_RUNNING) &&
                condition->right->kind == TERM_IS &&
                term_is_word(condition->right->left, QUERIES, QUERY_ATTACKED);
    return fits ? condition->right->right : NULL;
}

bool is_occasion(const Term *condition) {
    bool of_player = term_is_word(condition, QUERIES, QUERY_HAS_TURN) ||
                     term_is_word(condition, QUERIES, QUERY_IN_ACTION_PHASE);
    return term_is_word(condition, QUERIES, QUERY_RUNNING) || server_run_against(condition) ||
           (of_player && term_expanded(condition->arguments[0])->kind == TERM_CONSTANT) ||
           (condition->kind == TERM_NOT &&
            term_is_word(condition->left, QUERIES, QUERY_INSTALLING));
}

void say_occasion(Writer *writer, const Term *condition, Form form) {
    if (condition->kind == TERM_NOT) {
        say(writer, "except during installation");
    } else if (!condition->arguments[0]) {
        say(writer, form == PLURAL ? "during runs"
                    : form == EACH ? "during each run"
                                   : "during a run");
        say(writer, server_run_against(condition) ? " against " : "");
        if (server_run_against(condition))
            say_description(writer, server_run_against(condition),
                            form == EACH ? INDEFINITE : form);
    } else {
        say(writer, form == EACH ? "during each of " : "during ");
        Side player = (Side)term_expanded(condition->arguments[0])->value;
        if (is_named_already(writer, player))
            say(writer, "their");
        else
            say_possessive(writer, player);
        say(writer, condition->value == QUERY_HAS_TURN ? " turn" : " action phase");
        say(writer, form == EACH ? "s" : "");
    }
}
