// Static abilities (9.4), and the blocks that say when abilities apply.
#include "grammar/check/checker.h"

static Term *fixed(Checker *checker, Term *value) {
    Term *kept = as_variable(checker, value);
    kept->variable->fixed_at_creation = true;
    return kept;
}

static void fix_traits(Checker *checker, const Term *cards) {
    FOR_EACH (trait,
              cards && checker->place.lingering && !describes_this(cards) ? cards->list : NULL) {
        if (trait->kind == TERM_COPY)
            trait->right = fixed(checker, trait->right);
        else if ((trait->kind == TERM_EXACTLY || trait->kind == TERM_OF_KIND) &&
                 trait->left->kind != TERM_VARIABLE && trait->left->kind != TERM_CONSTANT)
            trait->left = fixed(checker, trait->left);
    }
}

// A lingering effect stays with the card that it was made for, whatever the words come to mean.
void fix_subject(Checker *checker, const Term *call) {
    fix_traits(checker, argument_of_type(call, TYPE_CARD_FILTER));
    fix_traits(checker, call->cause);
}

// ---- Abilities that other cards gain

static bool has_subroutine(const Node *block) {
    FOR_EACH (line, block->list)
        if (line->kind == NODE_USE && is_name(line->left, "sub"))
            return true;
    return false;
}

static Side side_of_gainer(Checker *checker, const Term *cards, const Node *block) {
    bool corp = could_be_owned_by(cards, CORP);
    if (describes_this(cards))
        return checker->place.you;
    if (corp == could_be_owned_by(cards, RUNNER) && !has_subroutine(block))
        report(checker, cards->span, "which-player",
               "either player could control these cards, and so what they gain\nadd a type, as in "
               "`host resource`");
    return corp ? CORP : RUNNER;
}

// They are checked as that card's own, and so can refer to nothing of the one that grants them.
static Term *check_granted(Checker *checker, Term *cards, const Node *block) {
    Place outer = checker->place;
    checker->place = (Place){outer.names, side_of_gainer(checker, cards, block), .giving = true,
                             .gainer = cards, .grants = outer.grants + 1};
    Term *abilities = check_abilities(checker, block);
    checker->place = outer;
    return abilities;
}

// ---- Static words

static bool is_in_any_order(const Term *declaration) {
    return declaration->value == STATIC_COPIES && declaration->arguments[3];
}

static const char *misplacement(const Checker *checker, const Term *declaration) {
    const Place *place = &checker->place;
    const Hooks of_abilities =
        HOOK(STATIC_GAINS) | HOOK(STATIC_COPIES) | HOOK(STATIC_BLANK) | HOOK(STATIC_NO_GAINS);
    if (declaration->word->flags & UNCONDITIONAL &&
        (place->enclosing || place->lingering || place->giving))
        return "cannot have a condition or a duration\nwrite it directly in the card";
    if (declaration->value == STATIC_STAYS && (place->enclosing || place->giving))
        return "cannot have a condition\ninside `play`, write `until EVENT { stays_in_play }`";
    if (is_in_any_order(declaration) &&
        (!place->lingering || declaration->arguments[0]->value != PART_SUBROUTINES))
        return "has an order to choose only for subroutines, and only as an effect\nwrite `for "
               "this run { copies(subroutines, ...) }`";
    if (place->giving && of_abilities & HOOK(declaration->value))
        return "decides which abilities cards have, so it cannot itself be gained\nwrite it "
               "outside the `gains`";
    return NULL;
}

static bool suits_card(const Checker *checker, const Term *declaration) {
    const Definition *printed = &checker->card->printed;
    const Word *word = declaration->word;
    if (checker->place.gainer)
        return true;
    if (word->stat && is_about_this(declaration) && printed->stats[word->stat - 1] == NO_STAT &&
        checker->card->sound)
        return false;
    return !word->zones || word->zones & zones_open_to(printed->type, printed->side);
}

static bool check_static_amount(Checker *checker, const Term *declaration) {
    const Term *amount =
        static_amount(declaration) ? term_expanded(static_amount(declaration)) : NULL;
    if (amount && declaration->word->flags & FIXED_LIMIT &&
        (amount->left->kind == TERM_CONSTANT ? amount->left->value < 0
                                             : amount->type != TYPE_MEMORY))
        report(checker, amount->left->span, "out-of-range",
               "a limit on hosted cards is a plain number\nfor example, `hosts_at_most(2 "
               "cards)`");
    else if (amount && amount->type == TYPE_KIND && amount->kind == TERM_CONSTANT &&
             amount->value / KINDS_IN_CLASS != KIND_SUBTYPE)
        report_mismatch(checker, &(Node){.span = amount->span}, TYPE_SUBTYPE);
    else
        return true;
    return false;
}

// A change of cost waits for its events, as an added cost does.
static Term *static_ability(Checker *checker, const Node *node, Term *declaration) {
    Term *term = new_ability(checker, node,
                             declaration->value == STATIC_COST ? ABILITY_PRICE : ABILITY_STATIC);
    term->ability->declaration = declaration;
    fix_subject(checker, declaration);
    FOR_EACH (event, declaration->value == STATIC_MUST ? declaration->arguments[0]->list : NULL)
        fix_subject(checker, event);
    if (declaration->value != STATIC_COST)
        return term;
    term->ability->events = declaration->arguments[0]->list;
    term->ability->flags |=
        term_expanded(declaration->arguments[1])->type == TYPE_CLICKS ? ABILITY_OF_CLICKS : 0;
    FOR_EACH (event, term->ability->events)
        fix_subject(checker, event);
    return term;
}

Term *check_static(Checker *checker, const Node *node, const Node *block) {
    Term *declaration = check_word(checker, node, STATICS, TYPE_NOTHING);
    if (failed(declaration))
        return declaration;
    if ((declaration->value == STATIC_GAINS) != (block != NULL))
        return report(checker, node->span, "wrong-block", "`%s` takes %s block\n%s", node->text,
                      block ? "no" : "a", declaration->word->help);
    if (misplacement(checker, declaration))
        return report(checker, node->span, "misplaced", "`%s` %s", node->text,
                      misplacement(checker, declaration));
    if (!suits_card(checker, declaration))
        return report(checker, node->span, "wrong-card-type", "`%s` means nothing for this %s\n%s",
                      node->text, type_word(checker), declaration->word->help);
    if (!check_static_amount(checker, declaration))
        return TERM(checker, node->span, TERM_ERROR);
    Term *term = static_ability(checker, node, declaration);
    if (argument_of_type(declaration, TYPE_SWITCH) && !declaration->word->narrows)
        term->ability->flags |= ABILITY_IN_FRONT;
    if (is_in_any_order(declaration))
        term->ability->flags |= ABILITY_IN_ANY_ORDER;
    if (block)
        term->ability->grants = check_granted(checker, declaration->arguments[0], block);
    return term;
}

// ---- cannot

// `more than 2 cards each turn`. The unit is only there to read well.
static void check_cap(Checker *checker, AbilityTree *ability, const Node *node) {
    const Node *unit = node->list->next;
    if (unit && (!is_bare_name(unit) || unit->next))
        report(
            checker, unit->span, "syntax",
            "expected a number and at most one word\nfor example, `more than 2 cards each turn`");
    if (ability->events->next)
        report(checker, node->span, "unsupported",
               "a limit is on one event\nwrite a `cannot` for each");
    if (term_is_word(ability->events, EVENTS, EVENT_WIN))
        report(checker, node->span, "never-applies", "a game is won only once\ndrop the limit");
    ability->cap = check_value(checker, node->list, TYPE_NUMBER);
    ability->period = check_period(checker, node->otherwise);
}

static Term *check_banned(Checker *checker, const Node *node, const Node *name) {
    if (node->left && name->kind == NODE_NAME && name->left)
        return report(checker, name->left->span, "which-player",
                      "this names a second player\nthe one before `cannot` is enough");
    Node done_by = *name;
    done_by.next = NULL;
    if (node->left && name->kind == NODE_NAME)
        done_by.left = node->left;
    return check_events(checker, &done_by);
}

Term *check_cannot(Checker *checker, const Node *node) {
    Term *term = new_ability(checker, node, ABILITY_PROHIBITION);
    AbilityTree *ability = term->ability;
    Term **end = &ability->events;
    FOR_EACH (name, node->right) {
        Term *event = check_banned(checker, node, name);
        if (failed(event))
            return event;
        for (*end = event; *end; end = &(*end)->next)
            fix_subject(checker, *end);
    }
    require_power(checker, ability->events, FORBIDDING);
    if (node->list)
        check_cap(checker, ability, node);
    ability->it = node->condition ? bind_subject(checker, ability->events) : NULL;
    checker->place.situation |=
        ability->events->next ? 0 : ability->events->word->provides & (AT_SUBROUTINE | HAS_AMOUNT);
    if (checker->card->printed.x_stats & BIT(STAT_COST) && is_about_this(ability->events))
        checker->place.situation |= HAS_X; // 1.16.2c
    if (node->condition)
        ability->condition = check_value(checker, node->condition, TYPE_CONDITION);
    return term;
}

// ---- Blocks

// `while accessed in rd` is short for `while this is accessed in rd`.
static Term *check_while_condition(Checker *checker, const Node *node) {
    if (would_pass(checker, node, TYPE_CONDITION) || !would_pass(checker, node, TYPE_CARD_FILTER))
        return check_value(checker, node, TYPE_CONDITION);
    return TERM(checker, node->span, TERM_IS, TYPE_CONDITION,
                .left = this_card(checker, node->span),
                .right = check_value(checker, node, TYPE_CARD_FILTER));
}

// Where a condition says that the ability's card is.
static ZoneSet zones_implied(const Term *condition) {
    const Term *term = condition ? term_expanded(condition) : NULL;
    if (term && term->kind == TERM_BINARY && term->symbol == SYMBOL_AND)
        return zones_implied(term->left) & zones_implied(term->right);
    if (term && term->kind == TERM_BINARY && term->symbol == SYMBOL_OR)
        return zones_implied(term->left) | zones_implied(term->right);
    if (term && term->kind == TERM_NOT && zones_implied(term->left) == BIT(ZONE_CORP_SCORE))
        return BIT(ZONE_RUNNER_SCORE);
    return term && term->kind == TERM_IS && term_is_word(term->left, QUERIES, QUERY_THIS)
               ? term->right->zones
               : ZONES_ALL;
}

// An ability that says it is for the Runner's score area works there (9.1.8b).
static void extend_to_stolen(const Term *term, void *unused) {
    (void)unused;
    AbilityTree *ability = term->ability;
    ZoneSet stated = ability ? zones_implied(ability->enclosing) : 0;
    if (zone_in(ZONE_RUNNER_SCORE, stated) && !(stated & ~ZONES_SCORED) && !ability->zones &&
        !(ability->flags & ABILITY_NESTED) && !needs_no_activity(ability_subject(ability)))
        ability->zones = stated;
}

Term *check_while(Checker *checker, const Node *node) {
    Term *condition = check_while_condition(checker, node->condition);
    Term *outer = checker->place.enclosing;
    checker->place.enclosing = outer ? TERM(checker, node->span, TERM_BINARY, TYPE_CONDITION,
                                            .symbol = SYMBOL_AND, .left = outer, .right = condition)
                                     : condition;
    checker->place.situation |= failed(condition) ? ~0U : situation_implied(condition);
    Term *body = check_abilities(checker, node->body);
    term_walk(body, extend_to_stolen, NULL);
    return TERM(checker, node->span, TERM_WHILE, .condition = condition, .body = body);
}

static void keep_to_zones(const Term *term, void *zones) {
    if (!term->ability || term->ability->flags & ABILITY_NESTED)
        return;
    term->ability->zones = *(const ZoneSet *)zones;
    term->ability->flags |= ABILITY_CONVERTED;
}

Term *check_converted(Checker *checker, const Node *node, CardType type) {
    if (checker->place.lingering || checker->place.giving || checker->card->printed.type == type)
        return report(checker, node->span, "misplaced",
                      "`%s` is for a card that can `become_%s`\nwrite these abilities without it",
                      node->left->text, type == AGENDA ? "agenda" : "condition");
    checker->place.converted = type == AGENDA ? ZONES_SCORED : BIT(ZONE_HOSTED);
    Term *abilities = check_abilities(checker, node->body);
    term_walk(abilities, keep_to_zones, &checker->place.converted);
    return TERM(checker, node->span, TERM_CONVERTED, .value = type, .body = abilities);
}
