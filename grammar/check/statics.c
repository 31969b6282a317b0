// Static abilities (9.4), and the blocks that say when abilities apply.
#include "grammar/check/checker.h"

static Term *fixed(Checker *checker, Term *value) {
    Variable *variable = ARENA_NEW(checker->arena, Variable);
    *variable = (Variable){value->type, .value = value, .fixed_at_creation = true, .slot = NO_SLOT};
    return TERM(checker, value->span, TERM_VARIABLE, value->type, .variable = variable);
}

// A lingering effect stays with the card that it was made for, whatever the words come to mean.
static void fix_subject(Checker *checker, const Term *call) {
    const Term *cards = argument_of_type(call, TYPE_CARD_FILTER);
    if (!cards || !checker->place.lingering || describes_this(cards))
        return;
    FOR_EACH (trait, cards->list) {
        if (trait->kind == TERM_COPY)
            trait->right = fixed(checker, trait->right);
        else if (trait->kind == TERM_EXACTLY && trait->left->kind != TERM_VARIABLE)
            trait->left = fixed(checker, trait->left);
    }
}

// It is checked as the ice's own, and so can refer to nothing of the card that grants it.
static AbilityTree *check_granted(Checker *checker, const Node *block) {
    Place outer = checker->place;
    checker->place = (Place){{.expansion = outer.names.expansion},
                             CORP,
                             .situation = RUNNING | IN_ENCOUNTER,
                             .lingering = true,
                             .granted = true};
    AbilityTree *subroutine = new_ability(checker, block, ABILITY_SUBROUTINE)->ability;
    subroutine->granted = true;
    check_body(checker, subroutine, block);
    checker->place = outer;
    return subroutine;
}

Term *check_static(Checker *checker, const Node *node, const Node *block) {
    Term *declaration = check_word(checker, node, STATICS, TYPE_NOTHING);
    if (failed(declaration))
        return declaration;
    if ((declaration->value == STATIC_SUBROUTINE) != (block != NULL))
        return report(checker, node->span, "wrong-block", "`%s` takes %s block\n%s", node->text,
                      block ? "no" : "a", declaration->word->help);
    if (declaration->word->flags & UNCONDITIONAL &&
        (checker->place.enclosing || checker->place.lingering))
        return report(checker, node->span, "misplaced",
                      "`%s` cannot have a condition or a duration\nwrite it directly in the card",
                      node->text);
    const Definition *printed = &checker->card->printed;
    bool own_strength =
        declaration->value == STATIC_STRENGTH && describes_this(declaration->arguments[0]);
    if ((declaration->word->zones &&
         !(declaration->word->zones & zones_open_to(printed->type, printed->side))) ||
        (own_strength && printed->stats[STAT_STRENGTH] == NO_STAT && checker->card->sound))
        return report(checker, node->span, "wrong-card-type", "`%s` means nothing for this %s\n%s",
                      node->text, type_word(checker), declaration->word->help);
    const Term *limit =
        declaration->value == STATIC_HOST_LIMIT ? declaration->arguments[0]->left : NULL;
    if (limit && (limit->kind != TERM_CONSTANT || limit->value < 1))
        return report(checker, limit->span, "out-of-range",
                      "a limit on hosted cards is a plain number from 1\nfor example, "
                      "`hosts_at_most(2 cards)`");
    fix_subject(checker, declaration);
    Term *term = new_ability(checker, node, ABILITY_STATIC);
    term->ability->declaration = declaration;
    if (block)
        term->ability->grants = check_granted(checker, block);
    return term;
}

Term *check_cannot(Checker *checker, const Node *node) {
    Term *term = new_ability(checker, node, ABILITY_PROHIBITION);
    Term **end = &term->ability->events;
    FOR_EACH (name, node->right) {
        if (name->kind == NODE_NAME && name->left)
            return report(checker, name->left->span, "which-player",
                          "this names a second player\nthe one before `cannot` is enough");
        Node done_by = *name;
        done_by.next = NULL;
        if (name->kind == NODE_NAME)
            done_by.left = node->left;
        Term *event = check_events(checker, &done_by);
        if (failed(event))
            return event;
        fix_subject(checker, event);
        end = append(end, event);
    }
    require_event_flag(checker, term->ability->events, FORBIDDABLE, "forbidden");
    return term;
}

// `while accessed in rd` is short for `while this is accessed in rd`.
static Term *check_while_condition(Checker *checker, const Node *node) {
    if (would_pass(checker, node, TYPE_CONDITION) || !would_pass(checker, node, TYPE_CARD_FILTER))
        return check_value(checker, node, TYPE_CONDITION);
    return TERM(checker, node->span, TERM_IS, TYPE_CONDITION,
                .left = this_card(checker, node->span),
                .right = check_value(checker, node, TYPE_CARD_FILTER));
}

Term *check_while(Checker *checker, const Node *node) {
    Term *condition = check_while_condition(checker, node->condition);
    Term *outer = checker->place.enclosing;
    checker->place.enclosing = outer ? TERM(checker, node->span, TERM_BINARY, TYPE_CONDITION,
                                            .symbol = SYMBOL_AND, .left = outer, .right = condition)
                                     : condition;
    checker->place.situation |= failed(condition) ? ~0U : situation_implied(condition);
    return TERM(checker, node->span, TERM_WHILE, .condition = condition,
                .body = check_abilities(checker, node->body));
}

static void keep_to_score_areas(const Term *term, void *context) {
    (void)context;
    if (term->ability && !(term->ability->flags & ABILITY_NESTED))
        term->ability->zones = ZONES_SCORED;
}

Term *check_as_agenda(Checker *checker, const Node *node) {
    if (checker->place.lingering || checker->card->printed.type == AGENDA)
        return report(
            checker, node->span, "misplaced",
            "`as_agenda` is for a card that can `become_agenda`\nwrite these abilities without it");
    checker->place.as_agenda = true;
    Term *abilities = check_abilities(checker, node->body);
    term_walk(abilities, keep_to_score_areas, NULL);
    return TERM(checker, node->span, TERM_AS_AGENDA, .body = abilities);
}
