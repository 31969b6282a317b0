// What effects on cards would come to.
#include "engine/ai/judgement/rehearsal.h"
#include "engine/procedures/runs/runs.h"

#define SUDDEN_ICE_WORTH 5.0F // Installed in an encounter, it is likely to be in the way.

// ---- Counters

static float loading_worth(Rehearsal *rehearsal, const Card *card, int credits) {
    Mind *mind = rehearsal->mind;
    int hosted = card_counters(mind->game, card, COUNTER_CREDIT);
    if (rehearsal->typical)
        return mind->weights->hosted_credit * (float)credits;
    return 0.85F * (hosted_credits_worth(mind, card, hosted + credits) -
                    hosted_credits_worth(mind, card, hosted));
}

static void note_placing(Rehearsal *rehearsal, const Deed *deed, Card *card) {
    int kind = (uint8_t)deed->arguments[0];
    int amount = amount_at(deed, 1);
    if (kind == COUNTER_ADVANCEMENT) {
        foresee_advancing(rehearsal->mind, card, amount, outcome_of(rehearsal));
    } else if (kind == COUNTER_CREDIT && card == source_card(deed)) {
        // An event's credits go when it does, so only its run can use them.
        if (card->type != EVENT && card->type != OPERATION)
            benefit(outcome_of(rehearsal), card->owner, loading_worth(rehearsal, card, amount));
        change(&rehearsal->forecast.loaded, amount);
    } else {
        benefit(outcome_of(rehearsal), deed->actor,
                counters_worth(rehearsal->mind, card, kind, amount));
    }
}

void judge_take_credits(Rehearsal *rehearsal, const Deed *deed) {
    Forecast *forecast = &rehearsal->forecast;
    const Card *card = card_at(deed, 1);
    int hosted = card ? card_counters(deed->game, card, COUNTER_CREDIT) : 0;
    bool all = amount_at(deed, 0) == MAX_AMOUNT;
    int taken = rehearsal->typical && !all
                    ? amount_at(deed, 0)
                    : fewer(amount_at(deed, 0), hosted + forecast->loaded - forecast->taken);
    change(&forecast->outcome.credits[deed->actor], taken);
    change(&forecast->taken, taken);
    // Those that it has just placed were counted then.
    benefit(&forecast->outcome, deed->actor,
            -rehearsal->mind->weights->hosted_credit * (float)fewer(taken, forecast->loaded));
}

static void note_removing(Rehearsal *rehearsal, const Deed *deed, Card *card) {
    int kind = (uint8_t)deed->arguments[0];
    int amount = is_cost(deed) ? amount_at(deed, 1)
                               : fewer(amount_at(deed, 1), card_counters(deed->game, card, kind));
    deed->game->result = amount;
    if (card == source_card(deed))
        change(&rehearsal->forecast.spent, amount);
    if (card == source_card(deed) && rehearsal->forecast.loses_source)
        return; // They were counted with it.
    benefit(outcome_of(rehearsal), card == source_card(deed) ? deed->actor : card->owner,
            -counters_worth(rehearsal->mind, card, kind, amount));
}

// ---- Cards

static void note_rez(Rehearsal *rehearsal, const Deed *deed, Card *card) {
    Mind *mind = rehearsal->mind;
    Terms terms = terms_of(deed);
    int cost = knows(mind, card) ? printed_cost(deed->table, card) : 4;
    int paid = terms.waiver ? 0 : more(cost - terms.discount, 0);
    change(&outcome_of(rehearsal)->credits[CORP], -paid);
    outcome_of(rehearsal)->other += 0.8F * (float)cost;
}

static bool is_the_missing_breaker(Mind *mind, const Card *card) {
    const Card *ice = encountered_ice(mind->game);
    int kind = ice ? ice_kind(mind, ice->definition) : -1;
    uint32_t kinds = kind < 0 ? 0 : kinds_covered_by(mind, card) & (uint32_t)BIT(kind);
    FOR_EACH_CARD (other, mind->game, ZONE_RIG)
        kinds &= kinds ? ~kinds_covered_by(mind, other) : 0;
    return kinds;
}

static void note_install(Rehearsal *rehearsal, const Deed *deed, Card *card) {
    Mind *mind = rehearsal->mind;
    Terms terms = terms_of(deed);
    bool is_quick = card->owner == RUNNER && !rehearsal->typical && card != source_card(deed);
    if (!(is_quick || is_outermost_rehearsal(mind)) || !knows(mind, card) ||
        card->owner != mind->side) {
        bool blocks = card->type == ICE && encountered_ice(deed->game) && mind->stake > 3;
        benefit(outcome_of(rehearsal), deed->actor, blocks ? SUDDEN_ICE_WORTH : rough_worth(deed));
        return;
    }
    mind->depth++;
    foresee_install(mind, card, &terms, outcome_of(rehearsal));
    if (is_the_missing_breaker(mind, card))
        benefit(outcome_of(rehearsal), RUNNER, greater(mind->stake, 0));
    mind->depth--;
}

static void note_play(Rehearsal *rehearsal, const Deed *deed, Card *card) {
    Mind *mind = rehearsal->mind;
    if (!knows(mind, card)) {
        benefit(outcome_of(rehearsal), card->owner, rough_worth(deed));
        return;
    }
    Forecast played = {0};
    rehearse_play(mind, card, &played);
    outcome_add(outcome_of(rehearsal), &played.outcome);
}

// A player knows what is left in their own deck.
void judge_open_pile(Rehearsal *rehearsal, const Deed *deed) {
    Mind *mind = rehearsal->mind;
    unseen_cards(mind);
    if (deed->actor == mind->side && deed->arguments[0] == (Value)BIT(deck_of(mind->side)))
        deed->game->searched |= (ZoneSet)deed->arguments[0];
}

// The Runner is at the door, and can pay to trash it.
static bool is_doomed(const Mind *mind, const Card *card) {
    const Run *run = &mind->game->run;
    return card->zone == ZONE_ROOT && card->type != AGENDA && run->phase != IW_NO_RUN &&
           run->position == 0 && run->server == card->server &&
           stat_of(mind, card, STAT_TRASH_COST) <= mind->credits[RUNNER];
}

static void note_move(Rehearsal *rehearsal, const Deed *deed, const Card *card, Zone to) {
    bool own = card == source_card(deed);
    rehearsal->forecast.loses_source |= own;
    if (own && (rehearsal->typical || !zone_in(card->zone, ZONES_INSTALLED | ZONES_SCORED)))
        return; // Its appraisal is under way, or it is being played.
    if (own && is_doomed(rehearsal->mind, card))
        return;
    foresee_move(rehearsal->mind, card, to, outcome_of(rehearsal));
}

static void note_swap(Rehearsal *rehearsal, const Deed *deed, const Card *card) {
    const Card *other = card_at(deed, 1);
    if (!other || zone_in(card->zone, ZONES_INSTALLED) || zone_in(other->zone, ZONES_INSTALLED)) {
        judge_roughly(rehearsal, deed);
        return;
    }
    note_move(rehearsal, deed, card, other->zone);
    note_move(rehearsal, deed, other, card->zone);
}

static void note_claim(Rehearsal *rehearsal, const Deed *deed, const Card *card) {
    Mind *mind = rehearsal->mind;
    benefit(outcome_of(rehearsal), deed->actor,
            mind->rates[deed->actor].point *
                (float)(knows(mind, card) ? stat_of(mind, card, STAT_POINTS) : 2));
}

static void note_topping(Rehearsal *rehearsal, const Deed *deed, const Card *card) {
    benefit(outcome_of(rehearsal), card->owner,
            knows(rehearsal->mind, card) ? hand_worth(rehearsal->mind, card) - 1 : 0);
    note_move(rehearsal, deed, card, deck_of(card->owner));
}

// A card that keeps a piece of ice in mind is taken to be meant against it.
static void note_remembering(Rehearsal *rehearsal, const Deed *deed, Card *card) {
    if (card->zone == ZONE_ICE && deed->actor == RUNNER && !rehearsal->typical)
        benefit(outcome_of(rehearsal), RUNNER, hindrance_of(rehearsal->mind, card));
}

static void note_hosting(Rehearsal *rehearsal, const Deed *deed, const Card *card) {
    if (zone_in(card->zone, ZONES_HANDS))
        change(&outcome_of(rehearsal)->cards[card->owner], -1);
    if (card != source_card(deed) && !zone_in(card->zone, ZONES_INSTALLED))
        benefit(outcome_of(rehearsal), deed->actor, rehearsal->mind->weights->hosting);
    judge_roughly(rehearsal, deed);
}

// A card is appraised before there is much for it to act on.
static void note_no_target(Rehearsal *rehearsal, const Deed *deed) {
    if (rehearsal->typical && !is_cost(deed) &&
        word_at(EFFECTS, deed->effect)->flags & TESTS_TARGETS)
        benefit(outcome_of(rehearsal), deed->actor,
                greater(rough_worth(deed), rehearsal->mind->weights->usual_target));
}

// Nothing moves in a rehearsal, so an effect's targets stand for what it would have made of them.
#define JUDGE_EACH(name, index, statement)                                         \
    void judge_##name(Rehearsal *rehearsal, const Deed *deed) {                    \
        for (int i = 0; i < group_size(deed->game, deed->arguments[index]); i++) { \
            Card *card = group_card(deed->game, deed->arguments[index], i);        \
            if (card)                                                              \
                statement;                                                         \
        }                                                                          \
        if (!deed->arguments[index])                                               \
            note_no_target(rehearsal, deed);                                       \
        if (word_at(EFFECTS, deed->effect)->result != TYPE_NUMBER)                 \
            deed->game->result = deed->arguments[index];                           \
    }

JUDGE_EACH(on_cards, 0, judge_roughly(rehearsal, deed))
JUDGE_EACH(place, 2, note_placing(rehearsal, deed, card))
JUDGE_EACH(remove_counters, 2, note_removing(rehearsal, deed, card))
JUDGE_EACH(advance, 0, foresee_advancing(rehearsal->mind, card, 1, outcome_of(rehearsal)))
JUDGE_EACH(to_discard, 0, note_move(rehearsal, deed, card, discard_of(card->owner)))
JUDGE_EACH(out_of_game, 0, note_move(rehearsal, deed, card, ZONE_REMOVED))
JUDGE_EACH(add, 0, note_move(rehearsal, deed, card, own_pile(card, deed->arguments[1])))
JUDGE_EACH(to_top, 0, note_topping(rehearsal, deed, card))
JUDGE_EACH(to_deck, 0, note_move(rehearsal, deed, card, deck_of(card->owner)))
JUDGE_EACH(swap, 0, note_swap(rehearsal, deed, card))
JUDGE_EACH(remember, 0, note_remembering(rehearsal, deed, card))
JUDGE_EACH(claim, 0, note_claim(rehearsal, deed, card))
JUDGE_EACH(host, 0, note_hosting(rehearsal, deed, card))
JUDGE_EACH(install, 0, note_install(rehearsal, deed, card))
JUDGE_EACH(play, 0, note_play(rehearsal, deed, card))
JUDGE_EACH(rez, 0, note_rez(rehearsal, deed, card))
JUDGE_EACH(derez, 0, outcome_of(rehearsal)->other -= 0.8F * (float)printed_cost(deed->table, card))
JUDGE_EACH(turn_facedown, 0,
           if (card->zone == ZONE_RIG) note_move(rehearsal, deed, card, ZONE_HEAP))

// The first of the cards stands for whichever would be picked.
static Card *first_of(const Deed *deed, int index) {
    return group_size(deed->game, deed->arguments[index])
               ? group_card(deed->game, deed->arguments[index], 0)
               : NULL;
}

JUDGE(pick_at_random, deed->game->result = card_value(first_of(deed, 0)))
JUDGE(place_among, if (first_of(deed, 2)) note_placing(rehearsal, deed, first_of(deed, 2)))
JUDGE(remove_among, if (first_of(deed, 2)) note_removing(rehearsal, deed, first_of(deed, 2)))
