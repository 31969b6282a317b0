// Events: as what an ability waits for, and as what history is asked about.
#include "grammar/check/unknown.h"

static bool is_of_programs(const Term *cards) {
    FOR_EACH (trait, cards->list)
        if (trait->kind == TERM_SUBTYPE && trait->value == SUBTYPE_ICEBREAKER)
            return true;
    return possible_types(cards) == BIT(PROGRAM);
}

// A player installs, plays and discards only their own cards. A few cards are for the opponent to
// use, but no program is.
static Term *check_ownership(Checker *checker, Term *event) {
    const Term *cards = event->arguments[0];
    if (!cards || event->actor == NOBODY)
        return event;
    if (event->value == EVENT_USE
            ? event->actor == RUNNER || !is_of_programs(cards)
            : !(event->word->flags & OF_OWN_CARDS) || could_be_owned_by(cards, event->actor))
        return event;
    const char *name = event->word->name;
    return report(checker, event->span, "never-happens",
                  "this waits for %s to `%s` the other player's cards\nwrite `%s.%s`",
                  SIDE_NAMES[event->actor], name, SIDE_WORDS[opponent(event->actor)], name);
}

unsigned types_of_subject(const Term *call) {
    unsigned types = term_is_of(call, EVENTS) ? call->word->parameters[0].types : 0;
    return types ? types : ~0U;
}

static Term *check_subject(Checker *checker, Term *event) {
    const Term *cards = event->arguments[0];
    unsigned types = types_of_subject(event);
    if (types == ~0U || !cards)
        return check_ownership(checker, event);
    bool own = describes_this(cards) && !checker->place.gainer;
    if (types & (own ? BIT(checker->card->printed.type) : possible_types(cards)))
        return check_ownership(checker, event);
    return report_inapplicable(checker, event, cards, types);
}

// `virus` is a kind of counter as well as of card, and the cards come first.
static void doubt_counter_kind(Checker *checker, const Node *node, const Term *event) {
    const Node *first = node->list;
    if (event->word->parameters[1].type == TYPE_COUNTER_KIND && event->arguments[0] && first &&
        !first->next && is_bare_name(first) && would_pass(checker, first, TYPE_COUNTER_KIND))
        caution(checker, first->span, "which-card",
                "this is about any counters on %s cards\nwrite `kind: %s` for such counters, or "
                "`%s card`",
                first->text, first->text, first->text);
}

static Term *check_event(Checker *checker, const Node *node) {
    if (node->kind != NODE_NAME)
        return report(checker, node->span, "wrong-type",
                      "expected an event\nfor example, `install(program)`");
    Term *event = check_word(checker, node, EVENTS, TYPE_NOTHING);
    if (!event)
        return report_unknown(checker, node, OF_EVENTS, "an event", "install(program)");
    if (failed(event))
        return event;
    doubt_counter_kind(checker, node, event);
    return check_subject(checker, event);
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

void check_cause(Checker *checker, Term *event, const Node *node) {
    const Node *first = node->kind == NODE_PHRASE ? node->list : node;
    bool subroutine = is_name(first, "subroutine") || is_name(first, "subroutines");
    if (is_name(node, "basic_action") && !(event->word->flags & AN_ACTION))
        report(checker, node->span, "never-happens",
               "there is no basic action to `%s`\nname a card after `by:`, or leave it out",
               event->word->name);
    else if (subroutine && first != node &&
             (!node_is(first->next, NODE_PREFIX, SYMBOL_ON) || first->next->next))
        report(checker, node->span, "wrong-type",
               "expected the ice after `on`\nfor example, `by: subroutine on this`");
    else if (subroutine ? first != node : !is_name(node, "basic_action"))
        event->cause =
            check_value(checker, subroutine ? first->next->right : node, TYPE_CARD_FILTER);
    event->means = subroutine ? BY_SUBROUTINE : event->cause ? BY_OTHER_MEANS : BY_BASIC_ACTION;
}

// ---- What can be done to them

static const char *why_spared(unsigned power) {
    switch (power) {
    case FORBIDDING:
        return "forbidden\nit only marks a moment; forbid what leads to it, or answer it with `on`";
    case INTERRUPTING:
        return "interrupted or replaced\nthere is no moment just before it; answer it with `on`";
    case CHARGING:
        return "paid for\nno player pays anything at that moment; name what they do pay for, such "
               "as `install` or `use`";
    case COMPELLING:
        return "required of a player\nit is no action, and not something to do in an access; write "
               "it as an effect";
    default:
        return "what an action is for\nan action is to `gain_credits`, `draw`, `install`, `play`, "
               "`run`, `advance`, `trash`, `purge`, `remove_tag` or `use` a card";
    }
}

static bool has_power(const Term *event, unsigned power) {
    if (power == COMPELLING && event->value == EVENT_PAY_TRASH_COST)
        return true;
    return power & ALL_POWERS ? !(event->word->spared & power) : event->word->flags & AN_ACTION;
}

// An install is imminent before its destination is chosen (8.5.16).
static void require_no_destination(Checker *checker, const Term *install) {
    FOR_EACH (trait, install->arguments[0] ? install->arguments[0]->list : NULL)
        if (trait->kind == TERM_AT)
            report(checker, trait->span, "unsupported",
                   "the card has no server yet at that moment\nleave the place out, or answer the "
                   "install with `on`");
}

void require_power(Checker *checker, const Term *events, unsigned power) {
    FOR_EACH (event, events) {
        if (!failed(event) && !has_power(event, power))
            report(checker, event->span, "unsupported", "`%s` cannot be %s", event->word->name,
                   why_spared(power));
        else if (term_is_word(event, EVENTS, EVENT_INSTALL) && power == INTERRUPTING)
            require_no_destination(checker, event);
    }
}

Term *check_event_argument(Checker *checker, const Node *node) {
    bool in_trigger = checker->place.in_trigger;
    checker->place.in_trigger = false;
    Term *events = check_event_list(checker, node, node->next);
    checker->place.in_trigger = in_trigger;
    return failed(events) ? events
                          : TERM(checker, node->span, TERM_ONE_OF, TYPE_EVENTS, .list = events);
}

// An occurrence that is for another keeps only what that one is about.
static const Term *stray_detail(const Term *call, const Term *event) {
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        Type type = event->word->parameters[i].type;
        bool kept =
            type == TYPE_CARD_FILTER
                ? i == 0
                : type == TYPE_SERVER_FILTER ||
                      (type != TYPE_ZONES && type != TYPE_EVENTS &&
                       (term_is_word(call, EVENTS, EVENT_PREVENT) || term_is_of(call, STATICS)));
        if (event->arguments[i] && !kept)
            return event->arguments[i];
    }
    return event->cause || event->means || event->during_run ? event : NULL;
}

void check_purposes(Checker *checker, const Term *call, int index) {
    const Term *events = call->arguments[index]->list;
    require_power(checker, events, call->word->parameters[index].power);
    FOR_EACH (event, term_is_word(call, STATICS, STATIC_COST) ? NULL : events)
        if (stray_detail(call, event))
            report(checker, stray_detail(call, event)->span, "unsupported",
                   "inside `%s`, an event can be narrowed down only by its card or its "
                   "server\ndrop this part",
                   call->word->name);
}

// ---- Periods and history

Period check_period(Checker *checker, const Node *unit) {
    int period = find_word(word_of(checker, unit), PERIOD_WORDS, COUNT_OF(PERIOD_WORDS));
    if (period == UNSPECIFIED)
        report(checker, unit->span, "wrong-qualifier",
               "expected a period\nwrite `turn`, `run`, `encounter`, `breach`, `access`, `action` "
               "or `game`");
    return period == UNSPECIFIED ? THIS_TURN : (Period)period;
}

unsigned situation_during(Period period) {
    static const unsigned SITUATIONS[PERIOD_COUNT] = {[THIS_ENCOUNTER] = RUNNING | IN_ENCOUNTER,
                                                      [THIS_RUN] = RUNNING,
                                                      [THIS_BREACH] = IN_BREACH | LIKELY_IN_RUN,
                                                      [THIS_ACCESS] = IN_ACCESS | LIKELY_IN_RUN};
    return SITUATIONS[period];
}

bool require_period(Checker *checker, Span span, const char *what, Period period) {
    static const struct {
        unsigned needed, will_do;
    } NEEDS[PERIOD_COUNT] = {[THIS_ENCOUNTER] = {IN_ENCOUNTER, ENCOUNTER_TO_SPEAK_OF},
                             [THIS_RUN] = {RUN_TO_SPEAK_OF},
                             [THIS_BREACH] = {IN_BREACH, PAST_THE_ICE | IN_ACCESS},
                             [THIS_ACCESS] = {IN_ACCESS, PAST_THE_ICE}};
    if (period == THIS_WAY && !checker->place.in_body) {
        report(checker, span, "no-context",
               "`this way` is what an ability has done so far, and it has not begun here\nmove "
               "this into its block, as an `if`");
        return false;
    }
    return checker->place.situation & NEEDS[period].will_do ||
           require_situation(checker, span, what, NEEDS[period].needed);
}

// For a phrase such as `steal this turn`.
static int find_period(const Node *node) {
    const Node *which = node->kind == NODE_PHRASE ? node->list->next : NULL;
    const Node *unit = which ? which->next : NULL;
    if (!is_bare_name(unit) || unit->next)
        return UNSPECIFIED;
    if (is_name(which, "this"))
        return is_name(unit, "way") ? THIS_WAY
                                    : find_word(unit->text, PERIOD_WORDS, COUNT_OF(PERIOD_WORDS));
    if (is_name(which, "just") && is_name(unit, "now"))
        return JUST_NOW;
    if (!is_name(which, "last"))
        return UNSPECIFIED;
    return is_name(unit, "turn") ? LAST_TURN : is_name(unit, "run") ? LAST_RUN : UNSPECIFIED;
}

bool is_history(const Node *node) {
    return find_period(node) != UNSPECIFIED;
}

Term *check_history(Checker *checker, const Node *node) {
    static const char *const SPELLED[PERIOD_COUNT] = {[THIS_ENCOUNTER] = "this encounter",
                                                      [THIS_RUN] = "this run",
                                                      [THIS_BREACH] = "this breach",
                                                      [THIS_ACCESS] = "this access"};
    int period = find_period(node);
    ASSERT(period != UNSPECIFIED, "the caller has asked is_history()");
    Term *events = check_event_list(checker, node->list, node->list->next);
    if (failed(events))
        return events;
    if (!require_period(checker, node->span, SPELLED[period], (Period)period))
        return TERM(checker, node->span, TERM_ERROR);
    return TERM(checker, node->span, TERM_HISTORY, .value = period, .list = events);
}

// ---- What they are about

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
    Term *value = own_word(checker, events->span, query, type,
                           constant(checker, events->span, TYPE_NUMBER, 0));
    return bind_variable(checker, "it", (Variable){type, .value = value, .event = events});
}

Variable *bind_those(Checker *checker, const AbilityTree *ability) {
    Span span = ability->events->span;
    Term *history = TERM(checker, span, TERM_HISTORY, .value = THIS_TURN, .list = ability->events,
                         .imminent = ability->kind != ABILITY_TRIGGER, .simultaneous = true);
    return bind_variable(checker, "those",
                         (Variable){TYPE_CARDS, .value = TERM(checker, span, TERM_THOSE, TYPE_CARDS,
                                                              .left = history)});
}
