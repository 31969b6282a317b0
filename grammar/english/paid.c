// Paid abilities, and costs that are added to something else.
#include "grammar/english/writer.h"

// Before the colon, credits, clicks and counters are just named.
static void say_trigger_cost(Writer *writer, const Term *costs) {
    FOR_EACH (cost, costs->list) {
        const Term *source = cost->arguments[1];
        if (cost->word->flags & COST_ONLY && (!source || term_is_word(source, QUERIES, QUERY_THIS)))
            say_amount(writer, cost->arguments[0], source ? "hosted" : "");
        else
            say_template(writer, cost->word->english, cost, (Mood){INFINITIVE});
        if (cost->next)
            say(writer, costs->kind == TERM_ONE_OF ? " or " : ", ");
    }
}

// "Prevent 1 net damage" says when it can be used.
static bool says_what_it_interrupts(const AbilityTree *ability) {
    const Term *event = ability->events;
    const Term *first = first_statement(ability->body);
    const Term *effect = first && first->kind == TERM_LET ? first->right : first;
    if (!term_is_word(effect, EFFECTS, EFFECT_PREVENT))
        return false;
    return !effect->arguments[0] ||
           (!event->next && !event->cause && !event->means && !event->during_run &&
            ((event->value == EVENT_DAMAGE && event->actor == NOBODY) ||
             event->value == EVENT_TAG));
}

static void say_restriction(Writer *writer, const Term *condition, size_t start) {
    say(writer, writer->out->length > start ? ", and only " : " ");
    if (is_occasion(condition)) {
        say_occasion(writer, condition, INDEFINITE);
    } else {
        say(writer, "if ");
        say_condition(writer, condition, false);
    }
}

static bool is_restricted(const Writer *writer, const AbilityTree *ability) {
    return (ability->events && !says_what_it_interrupts(ability)) || ability->during_run ||
           ability->condition || ability->zone_qualifier || writer->provisos;
}

static void say_restrictions(Writer *writer, const AbilityTree *ability) {
    say(writer, NEXT_SENTENCE "use this ability only");
    forget_it(writer);
    size_t start = writer->out->length;
    if (ability->events && !says_what_it_interrupts(ability)) {
        say(writer, " when ");
        say_events(writer, ability->events, (Mood){WOULD});
    }
    say_run_qualifier(writer, ability);
    say_zone_qualifier(writer, ability);
    if (ability->condition)
        say_restriction(writer, ability->condition, start);
    for (const Proviso *proviso = writer->provisos; proviso; proviso = proviso->outer)
        say_restriction(writer, proviso->condition, start);
}

static void say_discount(Writer *writer, const AbilityTree *ability) {
    say(writer, NEXT_SENTENCE "this ability costs ");
    say_amount(writer, ability->discount, "less");
    say_legend(writer, ", where ");
    say(writer, ability->discount_condition ? " if " : "");
    if (ability->discount_condition)
        say_condition(writer, ability->discount_condition, false);
}

// One that a card gains is for that card's player, unless it says otherwise.
static bool is_for_the_opponent(const Writer *writer, const AbilityTree *ability) {
    const Term *head = ability->gainer ? head_of(term_expanded(ability->gainer)) : NULL;
    const Term *type = head && head->kind == TERM_EXACTLY ? head->next : head;
    Side owner = type && type->kind == TERM_TYPE && type->value != IDENTITY
                     ? type->value < EVENT ? CORP : RUNNER
                     : writer->card->printed.side;
    return ability->controller != owner;
}

void say_paid(Writer *writer, const AbilityTree *ability) {
    bool foreign = is_for_the_opponent(writer, ability);
    Writer body = *writer;
    body.provisos = NULL;
    body.lists_modes &=
        !is_restricted(writer, ability) && !ability->discount && !ability->shared && !foreign;
    say_trigger_cost(&body, ability->costs);
    Discourse costs = *writer->discourse; // Their letters are explained last.
    writer->discourse->explained = writer->discourse->letters;
    say(writer, ": " CAPITAL);
    say_statement(&body, ability->body, NEXT_SENTENCE);
    *writer->discourse = costs;
    say_legend(&body, NEXT_SENTENCE);
    if (is_restricted(writer, ability))
        say_restrictions(writer, ability);
    if (ability->discount)
        say_discount(writer, ability);
    if (ability->shared)
        say(writer, NEXT_SENTENCE "either player can use this ability");
    else if (foreign)
        text_format(writer->out, NEXT_SENTENCE "only %s can use this ability",
                    SIDE_NAMES[ability->controller]);
}

void say_added_cost(Writer *writer, const AbilityTree *ability) {
    bool alternate = ability->flags & ABILITY_ALTERNATE;
    int mentions = writer->discourse->mentions;
    say(writer, alternate ? "to " : "as an additional cost to ");
    FOR_EACH (event, ability->events) {
        say_event(writer, event_wording(event, true), event, (Mood){INFINITIVE});
        say(writer, event->next ? " or " : ", ");
    }
    if (ability->it && !is_about_this(ability->events))
        introduce(writer, ability->it, mentions);
    if (alternate || ability->controller != writer->you) {
        say_player(writer, ability->controller);
        say(writer, alternate ? " can " : " must ");
    }
    say_costs(writer, ability->added, (Mood){INFINITIVE});
    if (ability->relief == MAX_AMOUNT)
        say(writer, " instead of paying its cost");
    else if (alternate)
        text_format(writer->out, " to pay for %d credit%s of its cost", ability->relief,
                    ability->relief == 1 ? "" : "s");
}
