// How often a lasting ability applies, and by how much. Its guard is put to the cards of the two
// decks, so a discount on programs is worth more to a deck that is full of them.
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/paying/paying.h"

#include <stdlib.h>

// How a guard answered the occasions that one player could give it.
typedef struct {
    int tried, met, total;
    Occurrence example; // One that it met.
} Poll;

// What the card would cost for that; or as much as could be, if it is not the card's own price.
static int usual_price(const Mind *mind, const Occurrence *occasion) {
    const Card *card = object_printed(mind->game, occasion->card);
    bool installs = occasion->event == EVENT_INSTALL;
    if (!card || (!installs && occasion->event != EVENT_PLAY && occasion->event != EVENT_REZ))
        return MAX_AMOUNT;
    return installs && card->owner == CORP ? card->type == ICE : printed_cost(mind->table, card);
}

// A discount saves no more than the price. An added cost is taken in credits, with two for a click.
static int amount_of(Mind *mind, const Instance *instance, const Occurrence *occasion) {
    const Ability *ability = ability_of(mind->table, instance);
    Value verdict = evaluate_guard(mind->table, instance, occasion);
    if (ability->kind == ABILITY_COST && verdict != COST_ABSENT)
        return more(credits_due(verdict) + 2 * clicks_due(verdict), 1);
    bool in_credits = ability->kind == ABILITY_PRICE && !(ability->flags & ABILITY_OF_CLICKS);
    return more(clamp_amount(verdict), in_credits ? -usual_price(mind, occasion) : -MAX_AMOUNT);
}

// The example goes by titles, which are the same however the cards lie.
static void put_to_guard(Mind *mind, const Instance *instance, Occurrence occasion, Poll *poll) {
    const Card *cards = mind->game->cards;
    int answer = amount_of(mind, instance, &occasion);
    poll->tried++;
    poll->total += answer;
    if (answer && (!poll->met++ || cards[object_id(occasion.card)].definition <
                                       cards[object_id(poll->example.card)].definition))
        poll->example = occasion;
}

// Where the card would be at the time, which is in play if the word allows; or ZONE_COUNT.
static Zone zone_for(const Definition *card, const Parameter *subject) {
    const ZoneSet in_play = BIT(ZONE_ROOT) | BIT(ZONE_ICE) | BIT(ZONE_RIG) | BIT(ZONE_PLAY);
    ZoneSet zones = zones_open_to(card->type, card->side) &
                    (subject->zones ? subject->zones : in_play) & ~BIT(ZONE_HOSTED);
    if (!zones || card->type == IDENTITY || (subject->types && !(subject->types & BIT(card->type))))
        return ZONE_COUNT;
    return (Zone)__builtin_ctz(zones & in_play ? zones & in_play : zones);
}

static void poll_cards(Mind *mind, const Instance *instance, const Word *word, Occurrence occasion,
                       Poll *poll) {
    bool own =
        word->flags & OF_OWN_CARDS || ability_of(mind->table, instance)->kind == ABILITY_STATIC;
    FOR_EVERY_CARD (card, mind->game) {
        Card placed = {card->id, (uint8_t)(card->generation + 1),
                       (uint8_t)zone_for(definition_of(mind->table, card), word->parameters),
                       .flags = CARD_FACEUP};
        occasion.card = object_frozen(object_of(&placed));
        if (placed.zone != ZONE_COUNT && (!own || card->owner == occasion.player))
            put_to_guard(mind, instance, occasion, poll);
    }
}

static void poll_servers(Mind *mind, const Instance *instance, Occurrence occasion, Poll *poll) {
    static const Server USUAL_TARGETS[] = {SERVER_HQ, SERVER_RD, FIRST_REMOTE};
    for (int i = 0; i < COUNT_OF(USUAL_TARGETS); i++) {
        occasion.server = USUAL_TARGETS[i];
        put_to_guard(mind, instance, occasion, poll);
    }
}

// What has happened this turn is forgotten for the while.
static Poll take_poll(Mind *mind, const Instance *instance, const Word *word, int hook, Side side) {
    Occurrence occasion = about_player(hook, side, 1);
    Poll poll = {0};
    Supposition before =
        word->provides & IN_RUN ? suppose_run(mind, SERVER_RD) : suppose_nothing(mind);
    int32_t budget = mind->game->budget;
    mind->game->history_count = 0;
    Type subject = word_parameter_count(word) ? word->parameters[0].type : TYPE_COUNT;
    if (subject == TYPE_CARD_FILTER && word->topic != ON_CREDITS)
        poll_cards(mind, instance, word, occasion, &poll);
    else if (subject == TYPE_SERVER_FILTER)
        poll_servers(mind, instance, occasion, &poll);
    else
        put_to_guard(mind, instance, occasion, &poll);
    mind->game->budget = budget;
    unsuppose(mind, &before);
    return poll;
}

static bool is_party_to(const Word *word, Side side, Side otherwise) {
    return word->actor == BY_CORP     ? side == CORP
           : word->actor == BY_RUNNER ? side == RUNNER
                                      : word->actor != BY_NOBODY || side == otherwise;
}

// ---- Events

static int count_sources(const Mind *mind, Event event) {
    int sources = 0;
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++)
        if (word_at(EFFECTS, effect)->proposes == 1 + event)
            FOR_EVERY_CARD (card, mind->game)
                sources += has_effect(mind, card, effect);
    return sources;
}

// One whose row gives no rate is as common as the cards that bring it about.
static float event_rate(const Mind *mind, Event event) {
    float rate = word_at(EVENTS, event)->rate;
    return rate ? rate
                : lesser(1, mind->weights->rare_event +
                                mind->weights->event_source * (float)count_sources(mind, event));
}

// Sums over the events that an ability waits for, each as often as it comes in a round.
typedef struct {
    float events;            // Whether or not it applies.
    float met[SIDE_COUNT];   // Of each player's.
    float total[SIDE_COUNT]; // Of its answers to those.
    Occurrence example;
} Reach;

static Reach reach_of(Mind *mind, const Instance *instance) {
    Reach reach = {0};
    Side controller = ability_of(mind->table, instance)->controller;
    for (Hooks hooks = ability_of(mind->table, instance)->hooks; hooks; hooks &= hooks - 1) {
        const Word *word = word_at(EVENTS, first_hook(hooks));
        float rate = event_rate(mind, first_hook(hooks));
        reach.events += rate;
        for (Side side = CORP; side < SIDE_COUNT; side++) {
            Poll poll = is_party_to(word, side, RUNNER)
                            ? take_poll(mind, instance, word, first_hook(hooks), side)
                            : (Poll){0};
            if (!poll.met)
                continue;
            float share = (float)poll.met / (float)poll.tried;
            // The Runner can run where their own cards pay off.
            if (word->provides & IN_RUN && side == RUNNER && controller == RUNNER)
                share = __builtin_sqrtf(share);
            reach.met[side] += rate * share;
            reach.total[side] += rate * share * (float)poll.total / (float)poll.met;
            reach.example = poll.example;
        }
    }
    return reach;
}

float rate_of(Mind *mind, const Instance *instance, Occurrence *example) {
    Reach reach = reach_of(mind, instance);
    float rate = reach.met[CORP] + reach.met[RUNNER];
    *example = reach.example;
    return mind->weights->triggers * (rate ? rate : mind->weights->unmet_trigger * reach.events);
}

// A price, a ban or an added cost is good where it falls on the opponent.
static float contesting_worth(Mind *mind, const Instance *instance) {
    const Ability *ability = ability_of(mind->table, instance);
    const Weights *weights = mind->weights;
    Side own = ability->controller;
    Reach reach = reach_of(mind, instance);
    bool priced = ability->kind == ABILITY_PRICE;
    const float *amounts = priced || ability->kind == ABILITY_COST ? reach.total : reach.met;
    float each = !priced ? weights->hindrances
                         : weights->prices *
                               (ability->flags & ABILITY_OF_CLICKS ? mind->rates[own].click : 1);
    if (reach.met[CORP] + reach.met[RUNNER] == 0)
        return each * weights->unmet_static * reach.events;
    bool helps = ability->flags & ABILITY_ALTERNATE;
    return each * (amounts[opponent(own)] + (helps ? amounts[own] : -amounts[own]));
}

// ---- Static abilities

// The largest amount that is written out in its guard, for one that covers nothing yet; or else 1.
static int stated_amount(const Mind *mind, const Ability *ability) {
    const Instruction *code = mind->table->pool->code + ability->guard.start;
    int most = 1;
    for (uint32_t i = 1; ability->operation == CHANGES_BY && i < ability->guard.length; i++)
        if (code[i].opcode == OP_RETURN && code[i - 1].opcode == OP_PUSH)
            most = more(most, abs(clamp_amount(code[i - 1].operand)));
    return most;
}

// A change to a value is good or bad for whoever it covers. Anything else is taken to serve its
// card.
static float static_worth(Mind *mind, const Instance *instance, Static hook) {
    const Ability *ability = ability_of(mind->table, instance);
    const Word *word = word_at(STATICS, hook);
    bool of_cards = word_parameter_count(word) && word->parameters[0].type == TYPE_CARD_FILTER;
    bool changes_value = word->noun && ability->operation == CHANGES_BY;
    float worth = 0;
    int met = 0;
    for (Side side = CORP; word->worth && side < SIDE_COUNT; side++) {
        Poll poll = of_cards || is_party_to(word, side, ability->controller)
                        ? take_poll(mind, instance, word, hook, side)
                        : (Poll){0};
        float amount =
            ability->operation == CHANGES_BY ? (float)poll.total / (float)more(poll.met, 1) : 1;
        float change = poll.met ? word->worth * amount : 0;
        worth += !changes_value                ? __builtin_fabsf(change)
                 : side == ability->controller ? change
                                               : -change;
        met += poll.met;
    }
    if (!met)
        worth = mind->weights->unmet_static * __builtin_fabsf(word->worth) *
                (float)(changes_value ? stated_amount(mind, ability) : 1);
    return mind->weights->statics * worth;
}

float passive_worth(Mind *mind, const Instance *instance) {
    const Ability *ability = ability_of(mind->table, instance);
    if (ability->kind != ABILITY_STATIC)
        return contesting_worth(mind, instance);
    float worth = 0;
    for (Hooks hooks = ability->hooks; hooks; hooks &= hooks - 1)
        worth += static_worth(mind, instance, first_hook(hooks));
    return worth;
}
