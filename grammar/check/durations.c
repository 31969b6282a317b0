// Abilities that an effect makes, and how long they last (9.10).
#include "grammar/check/checker.h"

Term *check_lingering(Checker *checker, const Node *node, Duration duration, unsigned situation) {
    Place outer = checker->place;
    checker->place = (Place){outer.names,
                             outer.you,
                             outer.you_is_unclear,
                             situation,
                             .lingering = true,
                             .maker_has_x = outer.situation & HAS_X,
                             .converted = outer.converted,
                             .gainer = outer.gainer,
                             .grants = outer.grants};
    Term *abilities =
        node->kind == NODE_BLOCK ? check_abilities(checker, node) : check_ability(checker, node);
    checker->place = outer;
    return TERM(checker, node->span, TERM_LINGER, .value = duration, .body = abilities);
}

Term *check_linked(Checker *checker, const Term *effect, const Node *block) {
    Duration duration = effect->word->linked;
    return check_lingering(checker, block, duration,
                           duration == FOR_THE_COMING_RUN      ? RUNNING | IN_RUN_BLOCK
                           : duration == FOR_THE_COMING_BREACH ? situation_during(THIS_BREACH)
                                                               : 0);
}

// A duration alone does not tie a paid ability to an encounter, though it is idle outside one.
static void require_duration(Checker *checker, Span span, Period period) {
    static const char *const SPELLED[PERIOD_COUNT] = {[THIS_ENCOUNTER] = "for this encounter",
                                                      [THIS_RUN] = "for this run",
                                                      [THIS_BREACH] = "for this breach",
                                                      [THIS_ACCESS] = "for this access"};
    if (checker->place.unbegun & BIT(period)) // 9.10.4
        report(checker, span, "never-applies",
               "the %s has not begun yet, so this would last no time\n"
               "write `on %s` to act once it has, or `until` with the event that should end this",
               PERIOD_WORDS[period], PERIOD_WORDS[period]);
    AbilityTree *paid = checker->place.paid;
    bool of_encounter = paid && paid->of_encounter;
    unsigned needs = situation_during(period) &
                     ~(unsigned)(period == THIS_RUN ? IN_RUN | RUN_TO_SPEAK_OF : RUNNING);
    if (period == THIS_RUN && paid && paid->timing == TIMING_ANY_WINDOW &&
        definition_has_subtype(&checker->card->printed, SUBTYPE_ICEBREAKER))
        needs = IN_ENCOUNTER; // It is a boost (3.9.5c).
    if (period != THIS_BREACH || !(checker->place.situation & IN_ACCESS))
        require_situation(checker, span, SPELLED[period], needs);
    if (paid)
        paid->of_encounter = of_encounter;
}

Term *check_for(Checker *checker, const Node *node) {
    const Node *unit = node->right->kind == NODE_PHRASE && is_name(node->right->list, "this")
                           ? node->right->list->next
                           : NULL;
    int period = unit && !unit->next
                     ? find_word(word_of(checker, unit), PERIOD_WORDS, COUNT_OF(PERIOD_WORDS))
                     : UNSPECIFIED;
    if (period == UNSPECIFIED)
        return report(checker, node->span, "missing-duration",
                      "expected a duration\nwrite `for this encounter`, `for this run` or `for "
                      "this turn`; or `until` and an event");
    require_duration(checker, node->span, (Period)period);
    return check_lingering(checker, node->body, (Duration)period, situation_during((Period)period));
}

// What ends it is a lingering ability of its own, which has no body.
Term *check_until(Checker *checker, const Node *node) {
    Place outer = checker->place;
    checker->place = (Place){outer.names,
                             outer.you,
                             outer.you_is_unclear,
                             .lingering = true,
                             .converted = outer.converted,
                             .gainer = outer.gainer,
                             .grants = outer.grants};
    Term *ender = new_ability(checker, node, ABILITY_TRIGGER);
    ender->ability->flags |= ABILITY_ENDS_OTHERS;
    ender->ability->events = check_events(checker, node->right);
    enter_events(checker, ender->ability);
    if (node->condition)
        ender->ability->condition = check_value(checker, node->condition, TYPE_CONDITION);
    checker->place = outer;
    Term *linger = check_lingering(checker, node->body, UNTIL_EVENT, 0);
    linger->right = ender;
    return linger;
}

// A delayed ability triggers once. If it waits for part of a run, it means this run (9.6.13).
Term *check_delayed(Checker *checker, const Node *node) {
    Term *linger =
        check_lingering(checker, node, UNTIL_RESOLVED, checker->place.situation & RUN_TO_SPEAK_OF);
    AbilityTree *ability = linger->body->ability;
    if (!ability || failed(ability->events))
        return linger;
    ability->flags |= ABILITY_ONE_SHOT;
    unsigned stage = ability->events->word->provides;
    // What this run has already left behind can only be a later run's.
    bool behind = ability->events->value == EVENT_RUN_BEGINS ||
                  (checker->place.situation & PAST_THE_ICE && stage & IN_RUN);
    bool about_run = stage & (RUN_TO_SPEAK_OF | IN_BREACH | IN_ACCESS | AT_SUBROUTINE) && !behind;
    bool in_encounter = checker->place.paid && checker->place.paid->timing == TIMING_ENCOUNTER;
    if (about_run && (checker->place.situation & LIKELY_IN_RUN || in_encounter))
        linger->value = FOR_THIS_RUN;
    return linger;
}
