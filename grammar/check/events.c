// Events: as what an ability waits for, and as what history is asked about.
#include "grammar/check/unknown.h"

// A player installs, plays and discards only their own cards.
static Term *check_ownership(Checker *checker, Term *event) {
    bool of_own = event->value == EVENT_INSTALL || event->value == EVENT_PLAY ||
                  event->value == EVENT_DISCARD;
    const Term *cards = event->arguments[0];
    if (!of_own || !cards || event->actor == NOBODY || could_be_owned_by(cards, event->actor))
        return event;
    const char *name = event->word->name;
    return report(checker, event->span, "never-happens",
                  "this waits for %s to `%s` the other player's cards\nwrite `%s.%s`",
                  SIDE_NAMES[event->actor], name, SIDE_WORDS[opponent(event->actor)], name);
}

unsigned types_of_subject(const Term *call) {
    if (term_is_word(call, EVENTS, EVENT_REZ))
        return REZZABLE;
    return term_is_word(call, EVENTS, EVENT_PLAY) ? BIT(EVENT) | BIT(OPERATION) : ~0U;
}

static Term *check_subject(Checker *checker, Term *event) {
    const Term *cards = event->arguments[0];
    unsigned types = types_of_subject(event);
    if (types == ~0U || !cards)
        return check_ownership(checker, event);
    bool own = describes_this(cards) && !checker->place.granted;
    if (types & (own ? BIT(checker->card->printed.type) : possible_types(cards)))
        return check_ownership(checker, event);
    return report_inapplicable(checker, event, cards, types);
}

static Term *check_event(Checker *checker, const Node *node) {
    if (node->kind != NODE_NAME)
        return report(checker, node->span, "wrong-type",
                      "expected an event\nfor example, `install(program)`");
    Term *event = check_word(checker, node, EVENTS, TYPE_NOTHING);
    if (!event)
        return report_unknown(checker, node, OF_EVENTS, "an event", "install(program)");
    return failed(event) ? event : check_subject(checker, event);
}

// Gives the link at the end of the list, or NULL after a mistake.
static Term **add_events(Checker *checker, const Node *node, Term **end) {
    if (!end || !descend(checker, node->span))
        return NULL;
    Term **after;
    if (node_is(node, NODE_BINARY, SYMBOL_OR)) {
        after = add_events(checker, node->right, add_events(checker, node->left, end));
    } else {
        Term *event = check_event(checker, node);
        after = failed(event) ? NULL : append(end, event);
    }
    ascend(checker, NULL);
    return after;
}

static Term *check_event_list(Checker *checker, const Node *first, const Node *end) {
    Term *events = NULL;
    Term **link = &events;
    for (const Node *node = first; node != end; node = node->next)
        link = add_events(checker, node, link);
    return link ? events : TERM(checker, first->span, TERM_ERROR);
}

Term *check_events(Checker *checker, const Node *first) {
    return check_event_list(checker, first, NULL);
}

void require_event_flag(Checker *checker, const Term *events, unsigned flag, const char *what) {
    FOR_EACH (event, events) {
        if (failed(event) || event->word->flags & flag)
            continue;
        Text able = {0};
        for (int row = 0; row < EVENT_COUNT; row++)
            if (word_at(EVENTS, row)->flags & flag)
                text_format(&able, "%s`%s`", able.length ? ", " : "", word_at(EVENTS, row)->name);
        report(checker, event->span, "unsupported", "`%s` cannot be %s\nthese can: %s",
               event->word->name, what, text_string(&able));
        text_destroy(&able);
    }
}

// What credits are set apart for.
Term *check_purposes(Checker *checker, const Node *node) {
    Term *events = check_event_list(checker, node, node->next);
    if (failed(events))
        return events;
    require_event_flag(checker, events, PAID_FOR, "what credits are for");
    return TERM(checker, node->span, TERM_ONE_OF, TYPE_EVENTS, .list = events);
}

// For a phrase such as `steal this turn`.
static int find_period(const Node *node) {
    const Node *which = node->kind == NODE_PHRASE ? node->list->next : NULL;
    const Node *unit = which ? which->next : NULL;
    if (!unit || unit->next)
        return UNSPECIFIED;
    if (is_name(which, "this") && is_name(unit, "run"))
        return THIS_RUN;
    if (is_name(which, "this") && is_name(unit, "turn"))
        return THIS_TURN;
    return is_name(which, "last") && is_name(unit, "turn") ? LAST_TURN : UNSPECIFIED;
}

bool is_history(const Node *node) {
    return find_period(node) != UNSPECIFIED;
}

Term *check_history(Checker *checker, const Node *node) {
    int period = find_period(node);
    Term *events = check_event_list(checker, node->list, node->list->next);
    if (failed(events))
        return events;
    if (period == THIS_RUN && !require_situation(checker, node->span, "this run", RUN_TO_SPEAK_OF))
        return TERM(checker, node->span, TERM_ERROR);
    return TERM(checker, node->span, TERM_HISTORY, .value = period, .list = events);
}

static Type subject_of_event(const Term *event) {
    Type first = event->word->parameters[0].type;
    return first == TYPE_CARD_FILTER     ? TYPE_CARD
           : first == TYPE_SERVER_FILTER ? TYPE_SERVER
                                         : TYPE_NOTHING;
}

Variable *bind_subject(Checker *checker, const Term *events) {
    Type type = subject_of_event(events);
    FOR_EACH (event, events)
        if (type == TYPE_NOTHING || subject_of_event(event) != type)
            return NULL;
    Query query = type == TYPE_CARD ? QUERY_EVENT_SUBJECT : QUERY_EVENT_SERVER;
    Term *value =
        TERM(checker, events->span, TERM_WORD, type, .word = word_at(QUERIES, query),
             .value = query, .arguments = {constant(checker, events->span, TYPE_NUMBER, 0)});
    return bind_variable(checker, "it", (Variable){type, .value = value, .event = events});
}
