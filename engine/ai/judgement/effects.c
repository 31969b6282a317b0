// What each effect would come to.
#include "engine/ai/judgement/rehearsal.h"

// To whoever carries it out, for an effect that is not worth looking into.
static const float ROUGH_WORTH[EFFECT_COUNT] = {
    [EFFECT_PSI_GAME] = -0.5F,
    [EFFECT_FLIP] = 0.3F,
    [EFFECT_ARRANGE] = 0.6F,
    [EFFECT_LOOK] = 0.2F,
    [EFFECT_HOST] = 0.3F,
    [EFFECT_INSTALL] = 1.6F,
    [EFFECT_INSTALL_AND_REZ] = 7,
    [EFFECT_PLAY] = 2.5F,
    [EFFECT_SWAP] = -0.1F,
    [EFFECT_SWAP_WITH] = -0.1F,
    [EFFECT_MOVE] = -0.1F,
    [EFFECT_ENCOUNTER] = 2.5F,
    [EFFECT_RESOLVE_SUBROUTINE] = 2.5F,
    [EFFECT_ACCESS] = 3,
    [EFFECT_STEAL] = 2 * POINT_WORTH,
};

#define BAD_PUBLICITY_WORTH 0.6F // Each turn.
#define HOSTED_CREDIT_WORTH 0.7F
#define LASTING_EFFECT_WORTH 1.0F

static void change(int16_t *amount, int by) {
    *amount = (int16_t)clamp_amount(*amount + by);
}

static Outcome *outcome_of(Rehearsal *rehearsal) {
    return &rehearsal->forecast.outcome;
}

// ---- Players

// Takes what there is to take, and makes that the result.
static void lose(const Deed *deed, int16_t *amount, int available) {
    deed->game->result = fewer(amount_at(deed, 0), more(available, 0));
    change(amount, -deed->game->result);
}

static void note_bad_publicity(Rehearsal *rehearsal, int amount) {
    benefit(outcome_of(rehearsal), RUNNER,
            BAD_PUBLICITY_WORTH * rehearsal->mind->turns_left * (float)amount);
}

static void note_prevention(Rehearsal *rehearsal, const Deed *deed) {
    const Occurrence *imminent = deed->host->occurrence;
    Outcome *outcome = outcome_of(rehearsal);
    int amount =
        amount_at(deed, 0) ? fewer(amount_at(deed, 0), imminent->amount) : imminent->amount;
    bool saves_life =
        imminent->event == EVENT_DAMAGE && imminent->amount > rehearsal->mind->hand[RUNNER];
    benefit(outcome, deed->actor,
            saves_life                         ? GAME_WORTH
            : imminent->event == EVENT_END_RUN ? rehearsal->mind->stake
                                               : 3 * (float)more(amount, 1));
}

static bool note_player_effect(Rehearsal *rehearsal, Effect effect, const Deed *deed) {
    Outcome *outcome = outcome_of(rehearsal);
    Side side = deed->actor;
    const Player *player = &deed->game->players[side];
    switch (effect) {
    case EFFECT_GAIN_CREDITS: change(&outcome->credits[side], amount_at(deed, 0)); break;
    case EFFECT_GAIN_CLICKS: change(&outcome->clicks[side], amount_at(deed, 0)); break;
    case EFFECT_LOSE_CREDITS: lose(deed, &outcome->credits[side], player->credits); break;
    case EFFECT_PAY_CREDITS:
    case EFFECT_PAY_CREDITS_FROM: lose(deed, &outcome->credits[side], MAX_AMOUNT); break;
    case EFFECT_LOSE_CLICKS: lose(deed, &outcome->clicks[side], player->clicks); break;
    case EFFECT_SPEND_CLICKS: lose(deed, &outcome->clicks[side], MAX_AMOUNT); break;
    case EFFECT_END_ACTION_PHASE: change(&outcome->clicks[side], -player->clicks); break;
    case EFFECT_ALLOT_CLICKS:
        benefit(outcome, side, CLICK_WORTH * (float)clamp_amount(deed->arguments[0]));
        break;
    case EFFECT_DRAW:
        change(&outcome->cards[side],
               fewer(amount_at(deed, 0), deed->game->piles[deck_of(side)].size + (side == CORP)));
        break;
    case EFFECT_DAMAGE:
    case EFFECT_SUFFER:
        change(&outcome->damage, amount_at(deed, 1));
        outcome->other += deed->arguments[0] == DAMAGE_CORE ? 2 * (float)amount_at(deed, 1) : 0;
        break;
    case EFFECT_GIVE_TAGS:
    case EFFECT_TAKE_TAGS: change(&outcome->tags, amount_at(deed, 0)); break;
    case EFFECT_REMOVE_TAGS: lose(deed, &outcome->tags, deed->game->tags); break;
    case EFFECT_GIVE_BAD_PUBLICITY:
    case EFFECT_TAKE_BAD_PUBLICITY: note_bad_publicity(rehearsal, amount_at(deed, 0)); break;
    case EFFECT_REMOVE_BAD_PUBLICITY:
        note_bad_publicity(rehearsal, -fewer(amount_at(deed, 0), deed->game->bad_publicity));
        break;
    case EFFECT_PREVENT: note_prevention(rehearsal, deed); break;
    case EFFECT_PURGE: outcome->other += purge_worth(rehearsal->mind); break;
    default: return false;
    }
    return true;
}

// ---- Counters

static float loading_worth(Rehearsal *rehearsal, const Card *card, int credits) {
    Mind *mind = rehearsal->mind;
    int hosted = card_counters(mind->game, card, COUNTER_CREDIT);
    if (rehearsal->typical)
        return HOSTED_CREDIT_WORTH * (float)credits;
    return 0.85F * (hosted_credits_worth(mind, card, hosted + credits) - hosted_credits_worth(mind, card, hosted));
}

static void note_placing(Rehearsal *rehearsal, const Deed *deed, const Card *card) {
    int kind = deed->arguments[0];
    int amount = amount_at(deed, 1);
    if (kind == COUNTER_ADVANCEMENT) {
        foresee_advancing(rehearsal->mind, card, amount, outcome_of(rehearsal));
    } else if (kind == COUNTER_CREDIT && card == source_card(deed)) {
        // An event's credits go when it does, so only its run can use them.
        if (card->type != EVENT && card->type != OPERATION)
            benefit(outcome_of(rehearsal), card->owner, loading_worth(rehearsal, card, amount));
        change(&rehearsal->forecast.loaded, amount);
    } else {
        benefit(outcome_of(rehearsal), deed->actor, counters_worth(card, kind, amount));
    }
}

static void note_taking(Rehearsal *rehearsal, const Deed *deed) {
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
            -HOSTED_CREDIT_WORTH * (float)fewer(taken, forecast->loaded));
}

static void note_removing(Rehearsal *rehearsal, const Deed *deed) {
    const Card *card = source_card(deed);
    if (!card)
        return;
    int hosted = card_counters(deed->game, card, (uint8_t)deed->arguments[0]);
    int amount = deed->as_cost ? amount_at(deed, 1) : fewer(amount_at(deed, 1), hosted);
    deed->game->result = amount;
    change(&rehearsal->forecast.spent, amount);
    benefit(outcome_of(rehearsal), deed->actor, -counters_worth(card, deed->arguments[0], amount));
}

// ---- Cards

static void note_rez(Rehearsal *rehearsal, const Deed *deed, const Card *card) {
    Mind *mind = rehearsal->mind;
    Terms terms = terms_of(EFFECT_REZ, deed);
    int cost = knows(mind, card) ? printed_cost(deed->table, card) : 4;
    int paid = terms.waiver ? 0 : more(cost - terms.discount, 0);
    change(&outcome_of(rehearsal)->credits[CORP], -paid);
    outcome_of(rehearsal)->other += 0.8F * (float)cost;
}

static void note_install(Rehearsal *rehearsal, const Deed *deed, Card *card) {
    Mind *mind = rehearsal->mind;
    Terms terms = terms_of(EFFECT_INSTALL, deed);
    if (!is_outermost_rehearsal(mind) || !knows(mind, card) || card->owner != mind->side) {
        benefit(outcome_of(rehearsal), deed->actor, ROUGH_WORTH[EFFECT_INSTALL]);
        return;
    }
    mind->depth++;
    foresee_install(mind, card, &terms, outcome_of(rehearsal));
    mind->depth--;
}

static void note_play(Rehearsal *rehearsal, const Card *card) {
    Mind *mind = rehearsal->mind;
    if (!knows(mind, card)) {
        benefit(outcome_of(rehearsal), card->owner, ROUGH_WORTH[EFFECT_PLAY]);
        return;
    }
    Forecast played = forecast_play(mind, card);
    outcome_add(outcome_of(rehearsal), &played.outcome);
}

// A player knows what is left in their own deck.
static void note_search(Mind *mind, const Deed *deed) {
    unseen_cards(mind);
    if (deed->actor == mind->side && deed->arguments[0] == (Value)BIT(deck_of(mind->side)))
        deed->game->searched |= (ZoneSet)deed->arguments[0];
}

static void note_move(Rehearsal *rehearsal, const Deed *deed, const Card *card, Zone to) {
    bool own = card == source_card(deed);
    rehearsal->forecast.loses_source |= own;
    if (own && (rehearsal->typical || !zone_in(card->zone, ZONES_INSTALLED | ZONES_SCORED)))
        return; // Its appraisal is under way, or it is being played.
    foresee_move(rehearsal->mind, card, to, outcome_of(rehearsal));
}

static void note_effect_on(Rehearsal *rehearsal, Effect effect, const Deed *deed, Card *card) {
    Mind *mind = rehearsal->mind;
    Outcome *outcome = outcome_of(rehearsal);
    switch (effect) {
    case EFFECT_TRASH: note_move(rehearsal, deed, card, discard_of(card->owner)); break;
    case EFFECT_REMOVE_FROM_GAME:
    case EFFECT_FORFEIT: note_move(rehearsal, deed, card, ZONE_REMOVED); break;
    case EFFECT_ADD: note_move(rehearsal, deed, card, hand_of(card->owner)); break;
    case EFFECT_PUT_ON_TOP:
        benefit(outcome, card->owner, knows(mind, card) ? hand_worth(mind, card) - 1 : 0);
        // fall through
    case EFFECT_PUT_ON_BOTTOM:
    case EFFECT_SHUFFLE: note_move(rehearsal, deed, card, deck_of(card->owner)); break;
    case EFFECT_ADVANCE: foresee_advancing(mind, card, 1, outcome); break;
    case EFFECT_INSTALL: note_install(rehearsal, deed, card); break;
    case EFFECT_PLAY: note_play(rehearsal, card); break;
    case EFFECT_REZ: note_rez(rehearsal, deed, card); break;
    case EFFECT_DEREZ: outcome->other -= 0.8F * (float)printed_cost(deed->table, card); break;
    case EFFECT_HOST:
        if (zone_in(card->zone, ZONES_HANDS))
            change(&outcome->cards[card->owner], -1);
        // fall through
    default: benefit(outcome, deed->actor, ROUGH_WORTH[effect]); break;
    }
}

// ---- Lingering abilities

static bool lingers_already(const Game *game, const Instance *instance) {
    for (int i = 0; i < game->lingering_count; i++)
        if (same_instance(&game->lingering[i].instance, instance))
            return true;
    return false;
}

static void note_static(Forecast *forecast, const Ability *ability, int amount) {
    if (ability->own_hooks & BIT(STATIC_STRENGTH))
        change(&forecast->boost, amount);
    else if (ability->hooks & BIT(STATIC_STRENGTH) && amount < 0)
        change(&forecast->weakening, -amount);
    else if (ability->hooks & BIT(STATIC_REZ_COST))
        change(&forecast->surcharge, amount);
    else if (!(ability->hooks & BIT(STATIC_SPENDABLE)))
        benefit(&forecast->outcome, ability->controller, LASTING_EFFECT_WORTH);
}

static void note_lingering(Rehearsal *rehearsal, const Deed *deed) {
    const Value *arguments = deed->arguments;
    if (arguments[0] < 0 || arguments[0] >= deed->table->pool->ability_count)
        return;
    Forecast *forecast = &rehearsal->forecast;
    Instance instance = {
        deed->host->instance->source, {arguments[3], arguments[4]}, (AbilityId)arguments[0]};
    const Ability *ability = ability_of(deed->table, &instance);
    if (ability->kind == ABILITY_STATIC) {
        note_static(forecast, ability, clamp_amount(arguments[2]));
    } else if (ability->kind == ABILITY_PROHIBITION) {
        // A run that can steal nothing is as good as over.
        forecast->outcome.ends_run |= ability->hooks & BIT(EVENT_STEAL) && !arguments[3];
    } else if (arguments[1] == FOR_THE_COMING_RUN) {
        if (forecast->linked_count < MAX_LINKED)
            forecast->linked[forecast->linked_count++] = instance;
    } else if (!lingers_already(deed->game, &instance)) {
        if (rehearsal->typical)
            rehearse_typical(rehearsal->mind, &instance, forecast);
        else
            rehearse(rehearsal->mind, &instance, NULL, forecast);
    }
}

// ---- Runs

static float breach_of(Rehearsal *rehearsal, Value server, int accesses) {
    if (rehearsal->typical || !server_exists(rehearsal->host.game, server))
        return 3 * (float)accesses;
    return breach_worth(rehearsal->mind, (Server)server, accesses, outcome_of(rehearsal));
}

static bool note_run_effect(Rehearsal *rehearsal, Effect effect, const Deed *deed) {
    Forecast *forecast = &rehearsal->forecast;
    const Value *subject = deed->arguments;

    Server attacked = deed->game->run.server;
    switch (effect) {
    case EFFECT_RUN:
        for (int i = 0; i < group_size(deed->game, *subject); i++) {
            Value server = group_member(deed->game, *subject, i);
            forecast->runs |= server < 64 && server_exists(deed->game, server) ? BIT(server) : 0;
        }
        break;
    case EFFECT_REDIRECT:
        benefit(&forecast->outcome, RUNNER, breach_of(rehearsal, *subject, 1));
        // fall through
    case EFFECT_END_RUN:
    case EFFECT_JACK_OUT: forecast->outcome.ends_run = true; break;
    case EFFECT_ATTACK:
        benefit(&forecast->outcome, RUNNER,
                breach_of(rehearsal, *subject, 1) - breach_of(rehearsal, attacked, 1));
        break;
    case EFFECT_ACCESS_MORE:
        benefit(&forecast->outcome, RUNNER,
                breach_of(rehearsal, attacked, 1 + amount_at(deed, 0)) -
                    breach_of(rehearsal, attacked, 1));
        break;
    case EFFECT_BREAK:
        change(&forecast->breaks, deed->arguments[2] ? amount_at(deed, 1) : 0);
        break;
    case EFFECT_BYPASS: {
        Card *ice = rehearsal->typical ? NULL : encountered_ice(deed->game);
        Toll toll = ice ? ice_toll(rehearsal->mind, ice) : (Toll){3};
        benefit(&forecast->outcome, RUNNER, toll.stops ? rehearsal->mind->stake : toll.price);
        break;
    }
    default: return false;
    }
    return true;
}

// ---- Sorting them out

// Nothing moves in a rehearsal, so an effect's targets stand for what it would have made of them.
static void note_card_effect(Rehearsal *rehearsal, Effect effect, const Deed *deed) {
    Value targets = deed->arguments[effect == EFFECT_PLACE ? 2 : 0];
    for (int i = 0; i < group_size(deed->game, targets); i++) {
        Card *card = group_card(deed->game, targets, i);
        if (card && effect == EFFECT_PLACE)
            note_placing(rehearsal, deed, card);
        else if (card)
            note_effect_on(rehearsal, effect, deed, card);
    }
    deed->game->result = targets;
}

void note_effect(Rehearsal *rehearsal, Effect effect, const Deed *deed) {
    deed->game->result = 0;
    if (note_player_effect(rehearsal, effect, deed) || note_run_effect(rehearsal, effect, deed))
        return;
    Type first = word_at(EFFECTS, effect)->parameters[0].type;
    if (effect == EFFECT_LINGER)
        note_lingering(rehearsal, deed);
    else if (effect == EFFECT_TAKE_CREDITS)
        note_taking(rehearsal, deed);
    else if (effect == EFFECT_SPEND_COUNTERS || effect == EFFECT_REMOVE_COUNTERS)
        note_removing(rehearsal, deed);
    else if (effect == EFFECT_BECOME_AGENDA)
        benefit(outcome_of(rehearsal), deed->actor,
                points_worth(rehearsal->mind, deed->actor, clamp_amount(deed->arguments[0])));
    else if (effect == EFFECT_OPEN_PILE)
        note_search(rehearsal->mind, deed);
    else if (effect == EFFECT_PICK_AT_RANDOM && group_size(deed->game, deed->arguments[0]))
        deed->game->result = group_member(deed->game, deed->arguments[0], 0);
    else if (effect == EFFECT_PLACE || first == TYPE_CARDS || first == TYPE_SEARCH)
        note_card_effect(rehearsal, effect, deed);
    else
        benefit(outcome_of(rehearsal), deed->actor, ROUGH_WORTH[effect]);
}
