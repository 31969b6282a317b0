// What an effect acts on: a card that is named, or a choice such as `up to 2 cards in archives`.
#include "grammar/check/checker.h"

static bool is_quantity(Checker *checker, const Node *node) {
    return node->kind == NODE_NUMBER || node_is(node, NODE_PREFIX, SYMBOL_UP_TO) ||
           node_is(node, NODE_PREFIX, SYMBOL_ANY_NUMBER) || is_name(node, "all") ||
           would_pass(checker, node, TYPE_NUMBER);
}

static bool is_choice(Checker *checker, const Node *node) {
    return node->kind == NODE_PHRASE && is_quantity(checker, node->list);
}

static Term *selection(Checker *checker, const Node *phrase, Type type, Term *description) {
    const Node *count = phrase->list;
    Term *term = TERM(checker, phrase->span, TERM_SELECTION, type, .right = description,
                      .zones = description->zones);
    if (is_name(count, "all")) {
        term->value = ALL;
    } else if (node_is(count, NODE_PREFIX, SYMBOL_ANY_NUMBER)) {
        term->value = ANY_NUMBER;
    } else {
        term->value = node_is(count, NODE_PREFIX, SYMBOL_UP_TO) ? UP_TO : EXACTLY;
        term->left = check_value(checker, term->value == UP_TO ? count->right : count, TYPE_NUMBER);
    }
    return failed(description) ? description : failed(term->left) ? term->left : term;
}

// The effect that a word such as `end_run` names, if it takes no arguments; or UNSPECIFIED.
static int sole_effect(Checker *checker, const Node *node) {
    int row = is_bare_name(node) && find_kind(checker, node) == UNSPECIFIED
                  ? first_row(checker, EFFECTS, node)
                  : UNSPECIFIED;
    return row != UNSPECIFIED && !word_parameter_count(word_at(EFFECTS, row)) ? row : UNSPECIFIED;
}

// All the words that follow `on`, though the parser gives it only the first.
static Term *check_ice_after(Checker *checker, const Node *on) {
    if (!on->next)
        return check_value(checker, on->right, TYPE_CARD_FILTER);
    Node first = *on->right;
    first.next = on->next;
    return check_traits(checker, on->span, &first, NULL, TYPE_CARD_FILTER);
}

static Term *subroutine_at_end(Checker *checker, const Node *phrase) {
    return TERM(checker, phrase->span, TERM_SELECTION, TYPE_SUBROUTINES, .zones = ZONES_ALL,
                .left = constant(checker, phrase->span, TYPE_NUMBER, 1),
                .right = check_traits(checker, phrase->span, NULL, NULL, TYPE_CARD_FILTER),
                .only = is_name(phrase->list, "first") ? ONLY_THE_FIRST : ONLY_THE_LAST);
}

static bool is_all_but_one(const Node *all) {
    const Node *one = is_name(all, "all") && is_name(all->next, "but") ? all->next->next : NULL;
    return one && one->kind == NODE_NUMBER && one->number == 1 &&
           is_name(one->next, "subroutine") && !one->next->next;
}

// `2 barrier subroutines`, `1 subroutine on host` or `1 end_run subroutine`. The description is of
// the ice.
static Term *check_subroutines(Checker *checker, const Node *node) {
    const Node *end = node->kind == NODE_PHRASE ? node->list : NULL;
    if ((is_name(end, "first") || is_name(end, "last")) && is_name(end->next, "subroutine") &&
        !end->next->next)
        return subroutine_at_end(checker, node);
    if (is_all_but_one(end)) {
        Term *rest = subroutine_at_end(checker, node);
        rest->only = ALL_BUT_ONE;
        return rest;
    }
    const Node *noun = is_choice(checker, node) ? node->list->next : NULL;
    while (noun && !is_name(noun, "subroutine") && !is_name(noun, "subroutines"))
        noun = noun->next;
    const Node *on = noun ? noun->next : NULL;
    if (node->kind == NODE_PHRASE && !is_choice(checker, node))
        return report(
            checker, node->span, "wrong-quantity",
            "say how many subroutines\nstart with `1`, `up to 2`, `any number of` or `all`");
    if (!noun || (on && !node_is(on, NODE_PREFIX, SYMBOL_ON)))
        return report_mismatch(checker, node, TYPE_SUBROUTINES);
    int only = sole_effect(checker, node->list->next);
    const Node *first = only == UNSPECIFIED ? node->list->next : node->list->next->next;
    if (on && noun != first)
        return report(checker, node->span, "wrong-type",
                      "this describes the ice both before and after `%s`\nkeep the part after it, "
                      "and give the ability a condition, as in `if host is sentry`",
                      noun->text);
    Term *ice = on ? check_ice_after(checker, on)
                   : check_traits(checker, node->span, first, noun, TYPE_CARD_FILTER);
    if (!failed(ice) && !zone_in(ZONE_ICE, ice->zones))
        return report(checker, ice->span, "never-fits",
                      "only ice has subroutines\ndescribe the ice, as in `1 barrier subroutine`");
    Term *subroutines = selection(checker, node, TYPE_SUBROUTINES, ice);
    subroutines->only = (uint8_t)(only + 1);
    return subroutines;
}

static Term *check_named_cards(Checker *checker, const Node *node, Type type) {
    if (node_is(node, NODE_BINARY, SYMBOL_OR) && is_choice(checker, node->left))
        return report(checker, node->span, "ambiguous-or",
                      "it is not clear what this `or` joins\n"
                      "bracket the alternatives, as in `1 installed (program or hardware)` or `1 "
                      "card in (hq or archives)`");
    if (!would_pass(checker, node, TYPE_CARD) && !find_binding(checker, node) &&
        !is_name(node, "accessed") && would_pass(checker, node, TYPE_CARD_FILTER))
        return report(
            checker, node->span, "wrong-quantity",
            "say how many of these cards\nstart with `1`, `up to 2`, `any number of` or `all`");
    if (node->kind == NODE_PHRASE) // Its own mistake says more than that it is not a choice.
        return check_value(checker, node, TYPE_CARD_FILTER);
    return type == TYPE_SEARCH ? report_mismatch(checker, node, type)
                               : check_simple_value(checker, node, type);
}

Term *check_selection(Checker *checker, const Node *node, Type type) {
    if (type == TYPE_SUBROUTINES)
        return check_subroutines(checker, node);
    if (type == TYPE_CARDS && node->kind == NODE_NAME && same_text(node->text, "reveal") &&
        !node->left && node->list && !node->list->next) {
        Term *shown = check_value(checker, node->list, type);
        shown->revealed = true;
        return shown;
    }
    bool qualified = node_is(node, NODE_BINARY, SYMBOL_WHERE);
    const Node *phrase = qualified ? node->left : node;
    if (!is_choice(checker, phrase))
        return check_named_cards(checker, node, type);
    bool at_random = type == TYPE_CARDS && is_name(phrase->list->next, "random");
    bool distinct = is_name(phrase->list->next, "differently_named");
    Term *cards =
        check_traits(checker, phrase->span,
                     at_random || distinct ? phrase->list->next->next : phrase->list->next, NULL,
                     TYPE_CARD_FILTER);
    if (qualified)
        cards = add_where(checker, cards, node->right);
    if (!failed(cards) && !require_located(checker, cards))
        return TERM(checker, node->span, TERM_ERROR);
    Term *chosen = selection(checker, phrase, type, cards);
    chosen->at_random = at_random;
    chosen->distinct = distinct;
    if (distinct && !failed(chosen) && chosen->value == ALL)
        return report(
            checker, phrase->span, "wrong-quantity",
            "`all` leaves no choice among copies\nwrite `any number of differently_named cards`");
    if (at_random && !failed(chosen) && chosen->value != EXACTLY)
        return report(checker, phrase->span, "wrong-quantity",
                      "chance picks a set number of cards\nwrite `1 random card in hq`");
    return chosen;
}

// ---- Whether an argument suits its word

static bool picks_exactly(const Term *cards, int count) {
    if (cards->kind != TERM_SELECTION)
        return count == 1 && cards->type == TYPE_CARD;
    return cards->left && cards->left->kind == TERM_CONSTANT && cards->left->value == count &&
           (cards->value == EXACTLY || count == 1);
}

static bool says_faceup(const Term *description) {
    FOR_EACH (trait, description->list)
        if (term_is_word(trait, QUERIES, QUERY_IS_FACEUP))
            return true;
    return false;
}

// They are among cards that an effect has shown to the chooser.
static bool are_in_sight(const Term *description, Side chooser) {
    FOR_EACH (trait, description->list) {
        const Term *origin = trait->kind == TERM_AMONG && trait->left->variable
                                 ? trait->left->variable->origin
                                 : NULL;
        if (trait->kind == TERM_AMONG && trait->left->variable && !origin)
            return true; // They are the cards of an event.
        if (origin && term_is_effect(origin) &&
            (origin->actor == chooser || origin->value != EFFECT_LOOK))
            return true;
    }
    return false;
}

// `1 card in top(rd, 5)` is picked by its place alone (1.15.1).
static bool goes_by_place(const Term *description) {
    const Term *trait = description->list;
    return trait->kind == TERM_AMONG && !trait->next &&
           term_is_word(trait->left, QUERIES, QUERY_TOP_CARDS);
}

// Choosing a card means seeing it, which only a search allows in a deck (4.2.2, 4.3.2).
static void check_sight(Checker *checker, const Term *call, const Term *cards) {
    if (cards->at_random || are_in_sight(cards->right, call->actor) ||
        (cards->type != TYPE_SEARCH && goes_by_place(cards->right)))
        return;
    if (cards->type == TYPE_SEARCH) {
        if (cards->zones &
            ~(BIT(deck_of(call->actor)) | BIT(hand_of(call->actor)) | BIT(discard_of(call->actor))))
            report(checker, cards->span, "hidden-cards",
                   "%s can search only their own piles\nwrite `in %s`", SIDE_NAMES[call->actor],
                   ZONE_NAMES[deck_of(call->actor)].word);
    } else if (cards->value != ALL && cards->zones & ZONES_DECKS) {
        report(checker, cards->span, "hidden-cards",
               "nobody can see a deck to choose from it\nfind the card first, with `let found = "
               "search(...)`");
    } else if (cards->value != ALL && zone_in(hand_of(opponent(call->actor)), cards->zones)) {
        report(checker, cards->span, "hidden-cards",
               "%s cannot see those cards to choose among them\nhave their owner do it, as in "
               "`%s.%s(...)`",
               SIDE_NAMES[call->actor], SIDE_WORDS[opponent(call->actor)], call->word->name);
    } else if (cards->value != ALL && call->actor == RUNNER &&
               zone_in(ZONE_ARCHIVES, cards->zones) && !says_faceup(cards->right)) {
        report(checker, cards->span, "hidden-cards",
               "the Runner cannot tell facedown cards in Archives apart\nadd `faceup`, or have the "
               "Corp choose");
    } else {
        require_visible(checker, cards->right, call->actor);
    }
}

// Cards go only to their owner's piles.
static void check_destination(Checker *checker, const Term *call, const Term *pile) {
    const Term *cards = argument_of_type(call, TYPE_CARDS);
    ZoneSet corp = ZONES_CENTRAL | BIT(ZONE_ROOT) | BIT(ZONE_ICE) | ZONES_SCORED;
    ZoneSet runner = (ZONES_PILES & ~ZONES_CENTRAL) | BIT(ZONE_RIG);
    if (cards && cards->zones != ZONES_ALL && pile->zones != BIT(ZONE_REMOVED) &&
        cards->zones & (pile->zones & corp ? runner : corp))
        report(
            checker, pile->span, "never-applies",
            "some of these cards can never go there\na card goes only to its owner's hand or deck");
}

// A player installs, rezzes or plays only their own cards.
static bool suits_types(const Term *call, const Parameter *parameter, const Term *cards) {
    if (!parameter->types || cards->kind != TERM_SELECTION)
        return true;
    unsigned types = parameter->types & possible_types(cards->right);
    for (CardType type = 0; type < CARD_TYPE_COUNT; type++) {
        bool owned = !(call->word->flags & OF_OWN_CARDS) || side_of_type(type) == call->actor;
        if (types & BIT(type) && owned && cards->zones & zones_open_to(type, side_of_type(type)))
            return true;
    }
    return false;
}

// Whatever can be installed or played from a hand can also be from where it is as if in one.
static void reach_hosted_cards(const Term *call, Term *cards) {
    if (cards->kind != TERM_SELECTION || !(call->word->flags & FROM_HAND))
        return;
    FOR_EACH (trait, cards->right->list) {
        if (trait->kind != TERM_IN || !zone_in(hand_of(call->actor), trait->zones))
            continue;
        trait->value = true;
        cards->right->zones |= BIT(ZONE_HOSTED);
    }
}

// A discount below 0 is a surcharge.
static void check_amount_suits(Checker *checker, const Term *call, const Term *amount,
                               bool discount) {
    if (amount->chosen ? !(call->word->flags & TAKES_CHOICE)
                       : !amount->left && !(call->word->flags & (TAKES_ALL | OF_OWN_CARDS)))
        report(checker, amount->span, "wrong-quantity",
               "`%s` cannot take %s\ngive a number instead", call->word->name,
               amount->chosen ? "a choice of amounts" : "`all`");
    if (amount->operation && !(term_is_of(call, STATICS) && call->word->noun))
        report(checker, amount->span, "wrong-quantity",
               "`%s` is no value that can be set\ngive a number, such as `+1`", call->word->name);
    if (term_is_effect(call) && amount->type < TYPE_STRENGTH && !discount &&
        !(call->word->needs & AT_BREACH) && amount->left && amount->left->kind == TERM_CONSTANT &&
        amount->left->value < 0)
        report(checker, amount->span, "out-of-range",
               "an effect does nothing with an amount below 0\nuse its opposite, such as `lose` "
               "for `gain`");
}

// An effect that takes its cards one by one has its player put a named group in order.
static Term *as_selection(Checker *checker, Term *group) {
    bool revealed = group->revealed;
    if (group->kind != TERM_VARIABLE)
        group = as_variable(checker, group);
    Term *among =
        TERM(checker, group->span, TERM_AMONG, .left = group, .zones = ZONES_ALL, .located = true);
    Term *cards = TERM(checker, group->span, TERM_DESCRIPTION, TYPE_CARD_FILTER, .list = among,
                       .zones = ZONES_ALL, .located = true);
    return TERM(checker, group->span, TERM_SELECTION, TYPE_CARDS, .value = ALL, .right = cards,
                .zones = ZONES_ALL, .revealed = revealed);
}

// A group is all that fits its description, so it must be plain which cards those are.
static void check_group(Checker *checker, const Term *call, const Parameter *parameter,
                        Term *cards) {
    if (parameter->zones == ZONES_DECKS) // They are looked through, and so shown, from the top.
        cards->zones &= ZONES_DECKS;
    else if (require_located(checker, cards))
        require_visible(checker, cards, call->actor);
}

static unsigned types_taken(const Parameter *parameter) {
    unsigned types = 0;
    for (CardType type = 0; type < CARD_TYPE_COUNT; type++)
        if (!parameter->zones || parameter->zones & zones_open_to(type, side_of_type(type)))
            types |= BIT(type);
    return parameter->types ? types & parameter->types : types;
}

Term *report_inapplicable(Checker *checker, const Term *call, const Term *cards, unsigned types) {
    const char *name = call->word->name;
    bool own = (describes_this(cards) || term_is_word(cards, QUERIES, QUERY_THIS)) &&
               !checker->place.gainer;
    if (!own || types & BIT(checker->card->printed.type))
        return report(checker, cards->span, "never-applies", "`%s` can never apply to this\n%s",
                      name, call->word->help);
    Text list = {0};
    for (CardType type = 0; type < CARD_TYPE_COUNT; type++)
        if (types & BIT(type))
            text_format(&list, "%s`%s`",
                        !list.length        ? ""
                        : types >> type > 1 ? ", "
                                            : " or ",
                        CARD_TYPE_WORDS[type]);
    Term *error = report(checker, cards->span, "never-applies",
                         "`%s` can never apply to this %s\nit applies only to a card of type %s",
                         name, type_word(checker), text_string(&list));
    text_destroy(&list);
    return error;
}

// A player spends only the counters that they control (1.14.3).
static void keep_to_own_cards(Checker *checker, const Term *call, Term *cards) {
    Term **end = &cards->list;
    while (*end && (*end)->kind != TERM_WHERE)
        end = &(*end)->next;
    if (call->word->flags & COST_ONLY && call->actor != NOBODY &&
        could_be_owned_by(cards, opponent(call->actor)) && could_be_owned_by(cards, call->actor))
        *end = TERM(checker, cards->span, TERM_OWNER, .value = call->actor, .next = *end);
}

void check_targets(Checker *checker, Term *call, int index) {
    const Parameter *parameter = &call->word->parameters[index];
    const Term *argument = term_expanded(call->arguments[index]);
    const char *name = call->word->name;
    int targets = parameter->targets;
    if (argument->kind == TERM_DESCRIPTION || argument->kind == TERM_SELECTION)
        keep_to_own_cards(checker, call,
                          argument->kind == TERM_SELECTION ? argument->right : (Term *)argument);
    if (argument->kind == TERM_AMOUNT)
        check_amount_suits(checker, call, argument,
                           call->word->flags & OF_OWN_CARDS &&
                               call->value != EFFECT_INSTALL_AND_REZ);
    if ((parameter->zones && !(argument->zones & parameter->zones)) ||
        !suits_types(call, parameter, argument))
        report_inapplicable(checker, call, argument,
                            types_taken(parameter) & types_of_subject(call));
    else if (targets && !picks_exactly(argument, targets))
        report(checker, argument->span, "wrong-quantity",
               "`%s` acts on exactly %d at a time\nto do it again, write it again", name, targets);
    else if (argument->kind == TERM_SELECTION && argument->type != TYPE_SUBROUTINES)
        check_sight(checker, call, argument);
    else if (parameter->type == TYPE_PILE)
        check_destination(checker, call, argument);
    else if (parameter->type == TYPE_EVENTS)
        check_purposes(checker, call, index);
    else if (parameter->type == TYPE_GROUP)
        check_group(checker, call, parameter, call->arguments[index]);
    else if (call->word->flags & ONE_BY_ONE && index == 0 && argument->type == TYPE_CARDS)
        call->arguments[0] = as_selection(checker, call->arguments[0]);
    reach_hosted_cards(call, call->arguments[index]);
}
