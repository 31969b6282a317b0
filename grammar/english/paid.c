// Paid abilities, and costs that are added to something else.
#include "grammar/english/writer.h"

// The subtype of the cards that a cost's credits must come from, or NULL.
static const Term *source_of_credits(const Term *cost) {
    return term_is_word(cost, EFFECTS, EFFECT_PAY_CREDITS) ? cost->arguments[1] : NULL;
}

static bool is_just_an_amount(const Term *cost) {
    const Term *source = cost->arguments[1];
    return cost->word->flags & COST_ONLY && cost->arguments[0]->type != TYPE_CARD &&
           !(cost->arguments[0]->chosen && !cost->arguments[0]->left) &&
           (!source || source_of_credits(cost) || term_is_word(source, QUERIES, QUERY_THIS));
}

// "Trash this card from HQ" says where the ability works.
static bool cost_says_where(const AbilityTree *ability) {
    const Term *last = ability->costs->list;
    while (last->next)
        last = last->next;
    return ability->flags & ABILITY_TRASHES_SOURCE && term_is_word(last, EFFECTS, EFFECT_TRASH) &&
           ability->costs->kind == TERM_JOINED && ability->zones &&
           !(ability->zones & ~ZONES_HANDS);
}

// Before the colon, credits, clicks and counters are just named, unless a verb would seem to
// govern them.
static void say_trigger_cost(Writer *writer, const AbilityTree *ability) {
    const Term *costs = ability->costs;
    bool after_verb = false;
    FOR_EACH (cost, costs->list) {
        bool hosted = cost->arguments[1] && !source_of_credits(cost);
        writer->doing = cost;
        if (is_just_an_amount(cost) && !after_verb)
            say_amount(writer, cost->arguments[0], hosted ? "hosted" : "");
        else
            say_template(writer, cost->word->english, cost, (Mood){INFINITIVE});
        after_verb |= costs->kind == TERM_ONE_OF && !is_just_an_amount(cost);
        if (cost->next)
            say(writer, costs->kind == TERM_ONE_OF ? " or " : ", ");
    }
    say(writer, cost_says_where(ability) ? " from " : "");
    if (cost_says_where(ability))
        say_zones(writer, ability->zones);
}

static void say_source_of_credits(Writer *writer, const Term *costs) {
    FOR_EACH (cost, costs->list) {
        if (!source_of_credits(cost))
            continue;
        say(writer, NEXT_SENTENCE "pay for this ability ");
        fill_template(writer,
                      "<{at_least:absent}only with credits><with at least {at_least} of the "
                      "credits> from {from} cards",
                      cost, (Mood){INFINITIVE});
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
    say(writer, writer->out->length > start ? " and only " : " ");
    if (is_occasion(condition)) {
        say_occasion(writer, condition, INDEFINITE);
    } else {
        say(writer, "if ");
        say_condition(writer, condition, false);
    }
}

// The Corp's own score area goes without saying.
static bool reaches_the_other_score_area(const AbilityTree *ability) {
    return ability->controller == CORP && ability->zones == ZONES_SCORED;
}

static bool is_restricted_in_place(const AbilityTree *ability) {
    return ability->zone_qualifier && !cost_says_where(ability) &&
           !reaches_the_other_score_area(ability);
}

static bool is_restricted(const Writer *writer, const AbilityTree *ability) {
    return (ability->events && !says_what_it_interrupts(ability)) || ability->during_run ||
           ability->condition || is_restricted_in_place(ability) || writer->provisos;
}

static void say_restrictions(Writer *writer, const AbilityTree *ability) {
    size_t start = writer->out->length;
    if (ability->events && !says_what_it_interrupts(ability)) {
        say(writer, " when ");
        say_events(writer, ability->events, (Mood){WOULD});
    }
    say_run_qualifier(writer, ability);
    if (is_restricted_in_place(ability))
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

// Who can use it, and when.
static void say_users(Writer *writer, const AbilityTree *ability) {
    const char *user = SIDE_NAMES[ability->controller];
    bool foreign = is_for_the_opponent(writer, ability) && !ability->shared;
    bool restricted = is_restricted(writer, ability);
    Writer onlooker = *writer;
    onlooker.you = foreign ? NOBODY : writer->you;
    if (foreign)
        text_format(writer->out, NEXT_SENTENCE "only %s can use this ability%s", user,
                    restricted ? ", and only" : "");
    else if (restricted && ability->zones == BIT(score_area_of(opponent(ability->controller))))
        text_format(writer->out, NEXT_SENTENCE "%s can use this ability, but only", user);
    else if (restricted)
        say(writer, NEXT_SENTENCE "use this ability only");
    if (restricted)
        say_restrictions(&onlooker, ability);
    if (reaches_the_other_score_area(ability))
        say(writer,
            NEXT_SENTENCE "the Corp can use this ability even from the Runner's score area");
    if (ability->shared)
        say(writer, NEXT_SENTENCE "either player can use this ability");
}

void say_paid(Writer *writer, const AbilityTree *ability) {
    bool foreign = is_for_the_opponent(writer, ability) || reaches_the_other_score_area(ability);
    Writer body = *writer;
    body.provisos = NULL;
    body.lists_modes &=
        !is_restricted(writer, ability) && !ability->discount && !ability->shared && !foreign;
    say_trigger_cost(&body, ability);
    Discourse costs = *writer->discourse; // Their letters are explained last.
    writer->discourse->explained = writer->discourse->letters;
    say(writer, ": " CAPITAL);
    say_statement(&body, ability->body, NEXT_SENTENCE);
    *writer->discourse = costs;
    say_legend(&body, NEXT_SENTENCE);
    say_source_of_credits(writer, ability->costs);
    say_users(writer, ability);
    if (ability->discount)
        say_discount(writer, ability);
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
    Writer payer = *writer;
    if (!alternate && ability->added->kind == TERM_JOINED)
        open_with_shared_rate(&payer, ability->added->list);
    if (alternate || ability->controller != writer->you) {
        say_player(writer, ability->controller);
        say(writer, alternate ? " can " : " must ");
    }
    say_costs(&payer, ability->added, (Mood){INFINITIVE});
    if (ability->relief == MAX_AMOUNT)
        say(writer, " instead of paying its cost");
    else if (alternate)
        text_format(writer->out, " to pay for %d credit%s of its cost", ability->relief,
                    ability->relief == 1 ? "" : "s");
}
