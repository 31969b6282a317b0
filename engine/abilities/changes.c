// The effects that only propose an event: what each would bring about, and whether it could.
#include "engine/abilities/host.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"

#define INTENT(name) \
    static bool intend_##name(const Deed *deed, const Card *card, Occurrence *occurrence)

Occurrence as_done_by(const Deed *deed, Occurrence occurrence) {
    credit_to_resolving(deed->table, &occurrence, deed->host->instance, deed->host->occurrence);
    occurrence.marks |=
        (is_cost(deed) ? AS_COST : 0) | (deed->manner & UNPREVENTABLE ? UNSTOPPABLE : 0);
    if (!may_decline_costs(deed) && occurrence.player == deed->actor)
        occurrence.marks |= WILLED;
    return occurrence;
}

// ---- Players and counters

INTENT(plain) {
    (void)deed, (void)card, (void)occurrence;
    return true;
}

INTENT(amount) {
    (void)card;
    occurrence->amount = (int16_t)amount_at(deed, 0);
    return true;
}

Occurrence gain_through_source(const Deed *deed, int credits) {
    Occurrence gain = about_player(EVENT_GAIN_CREDITS, deed->actor, credits);
    gain.card = object_frozen(object_facts(deed->game, deed->host->instance->source));
    gain.card.bits &= ~OBJECT_DEPARTED; // This event is not its leaving.
    return gain;
}

INTENT(income) {
    (void)card;
    *occurrence = gain_through_source(deed, amount_at(deed, 0));
    return true;
}

INTENT(tracing) {
    (void)card;
    Occurrence about = as_done_by(deed, about_player(STATIC_BASE_TRACE, CORP, 0));
    about.detail =
        deed->table->pool->abilities[about.ability].kind == ABILITY_SUBROUTINE ? FIRST_SWITCH : 0;
    adjust(&occurrence->amount, changed_value(deed->table, &about, amount_at(deed, 0)));
    return true;
}

INTENT(losing_clicks) {
    const Ability *ability = ability_of(deed->table, deed->host->instance);
    occurrence->detail = !is_trigger_cost(deed)                         ? SECOND_SWITCH
                         : summary_has(&ability->summary, EFFECT_BREAK) ? FIRST_SWITCH
                                                                        : 0;
    return intend_amount(deed, card, occurrence);
}

INTENT(drawing) {
    occurrence->other = deed->arguments[1] != 0;
    return intend_amount(deed, card, occurrence);
}

INTENT(bad_publicity) {
    occurrence->player = CORP;
    return intend_amount(deed, card, occurrence);
}

INTENT(kind_and_amount) {
    (void)card;
    uint8_t kind = (uint8_t)deed->arguments[0];
    occurrence->detail = occurrence->event == EVENT_DAMAGE ? kind % DAMAGE_KIND_COUNT : kind;
    occurrence->amount = (int16_t)amount_at(deed, 1);
    return true;
}

bool asks_for_advanceable(const Deed *deed) {
    Block body = ability_of(deed->table, deed->host->instance)->body;
    const Instruction *code = deed->table->pool->code + body.start;
    for (uint32_t i = 0; i < body.length && deed->arguments[0] == COUNTER_ADVANCEMENT; i++)
        if (code[i].opcode == OP_QUERY && code[i].operand == QUERY_IS_ADVANCEABLE)
            return true;
    return false;
}

INTENT(placing) {
    occurrence->other = asks_for_advanceable(deed);
    return intend_kind_and_amount(deed, card, occurrence);
}

// ---- Moves

static bool send(Occurrence *occurrence, Zone zone, Movement movement) {
    occurrence->zone = (uint8_t)zone;
    occurrence->detail = (uint8_t)movement;
    occurrence->marks |= MOVING;
    return true;
}

Zone own_pile(const Card *card, Value named) {
    Zone zone = (Zone)((uint8_t)named % ZONE_COUNT);
    if (zone_in(zone, ZONES_SCORED | BIT(ZONE_REMOVED) | BIT(ZONE_RIG)))
        return zone;
    return zone_in(zone, ZONES_HANDS)   ? hand_of(card->owner)
           : zone_in(zone, ZONES_DECKS) ? deck_of(card->owner)
                                        : discard_of(card->owner);
}

INTENT(trashing) {
    *occurrence = trashing(deed->actor, card);
    return true;
}

INTENT(out_of_game) {
    (void)deed, (void)card;
    return send(occurrence, ZONE_REMOVED, MOVE_PLAINLY);
}

INTENT(scoring) {
    (void)deed;
    *occurrence = claiming(CORP, card);
    return true;
}

INTENT(stealing) {
    *occurrence = claiming(RUNNER, card);
    occurrence->marks |= deed->arguments[1] ? PAID : 0;
    return true;
}

INTENT(as_agenda) {
    (void)card;
    Value points = deed->arguments[0]; // A card keeps them in a byte.
    occurrence->amount = (int16_t)(points > INT8_MAX   ? INT8_MAX
                                   : points < INT8_MIN ? INT8_MIN
                                                       : points);
    return send(occurrence, score_area_of(deed->actor), MOVE_AS_AGENDA);
}

// The card that it is given is the host.
INTENT(as_condition) {
    if (!source_card(deed) || source_card(deed) == card)
        return false;
    *occurrence = about_card(EVENT_MOVE, deed->actor, source_card(deed));
    occurrence->other = card->id;
    return send(occurrence, ZONE_HOSTED, MOVE_AS_CONDITION);
}

INTENT(adding) {
    return send(occurrence, own_pile(card, deed->arguments[1]), MOVE_PLAINLY);
}

INTENT(to_top) {
    (void)deed;
    return send(occurrence, deck_of(card->owner), MOVE_TO_TOP);
}

INTENT(to_bottom) {
    (void)deed;
    return send(occurrence, deck_of(card->owner), MOVE_TO_BOTTOM);
}

INTENT(shuffling) {
    (void)card;
    occurrence->zone = deed->arguments[0] == ZONE_RD ? ZONE_RD : ZONE_STACK;
    return true;
}

INTENT(aside) {
    (void)card;
    occurrence->other = deed->arguments[2] ? object_id(deed->host->instance->source) : 0;
    return send(occurrence, ZONE_ASIDE, deed->arguments[1] ? MOVE_PLAINLY : MOVE_FACEUP);
}

INTENT(hosting) {
    const Card *host = card_at(deed, 1);
    occurrence->other = host ? host->id : 0;
    send(occurrence, card->zone == ZONE_RIG ? ZONE_RIG : ZONE_HOSTED,
         deed->arguments[2] ? MOVE_PLAINLY : MOVE_FACEUP);
    return host;
}

INTENT(swapping) {
    if (card_at(deed, 1))
        *occurrence = swapping(deed->actor, card, card_at(deed, 1));
    return card_at(deed, 1);
}

// ---- Runs

INTENT(forced_encounter) {
    (void)deed, (void)card;
    occurrence->player = RUNNER;
    occurrence->detail = FORCED;
    return true;
}

INTENT(bypassing) {
    card = encountered_ice(deed->game);
    if (card)
        *occurrence = about_card(EVENT_BYPASS, RUNNER, card);
    return card;
}

// ---- What they all share

static Intent *const INTENTS[EFFECT_COUNT] = {
#define EFFECT(...)
#define CHANGE(id, event, intent, ...) [EFFECT_##id] = intend_##intent,
#include "interp/vocabulary/effects.def"
#undef EFFECT
};

static inline bool intend(const Deed *deed, const Card *card, Occurrence *occurrence) {
    int event = word_at(EFFECTS, deed->effect)->proposes - 1;
    *occurrence = card ? about_card(event, deed->actor, card) : about_player(event, deed->actor, 0);
    if (!INTENTS[deed->effect](deed, card, occurrence))
        return false;
    *occurrence = as_done_by(deed, *occurrence);
    return true;
}

void effect_change(const Deed *deed) {
    Game *game = deed->game;
    int cards_at = word_at(EFFECTS, deed->effect)->cards_at;
    Value cards = cards_at ? deed->arguments[cards_at - 1] : 0;
    int count = cards_at ? group_size(game, cards) : 1;
    bool alone = count == 1 && !(deed->manner & WITH_NEXT) &&
                 game->proposal_count == game->proposals_claimed;
    for (int i = 0; i < count; i++) {
        const Card *card = cards_at ? group_card(game, cards, i) : NULL;
        Occurrence occurrence;
        if ((card || !cards_at) && intend(deed, card, &occurrence))
            (alone ? propose : add_proposal)(deed->table, occurrence);
    }
    if (!alone && !(deed->manner & WITH_NEXT))
        resolve_proposals(deed->table);
}

bool has_targets(const Deed *deed, Value targets, CardTest *test) {
    int size = group_size(deed->game, targets);
    int valid = 0;
    for (int i = 0; i < size; i++) {
        const Card *card = group_card(deed->game, targets, i);
        valid += card && test(deed, card);
    }
    return valid > 0 && (valid == size || !is_cost(deed));
}

static bool can_be_paid_for(const Deed *deed, const Occurrence *occurrence) {
    bool is_payment = is_cost(deed) && !(deed->manner & PICKED);
    if (is_payment || occurrence->marks & PAID || occurrence->player == NOBODY ||
        !may_be_charged(deed->table, occurrence))
        return true;
    Bill bill = bill_for(deed->table, *occurrence, 0, WAIVE_NOTHING);
    return can_afford(deed->table, &bill);
}

static bool defeats_its_purpose(const Deed *deed, const Occurrence *payment) {
    const Occurrence *purpose = deed->host->occurrence;
    if (purpose->event != EVENT_SCORE || !(payment->marks & MOVING) ||
        ability_of(deed->table, deed->host->instance)->kind != ABILITY_COST)
        return false;
    const Card *agenda = object_live(deed->game, purpose->card);
    return agenda &&
           is_needed_to_score(deed->table, agenda, object_live(deed->game, payment->card));
}

static bool could_happen(const Deed *deed, const Card *card) {
    Occurrence occurrence;
    if (!intend(deed, card, &occurrence))
        return false;
    return is_enough(deed, amount_possible(deed->table, &occurrence), size_of(&occurrence)) &&
           !(is_cost(deed) && !(deed->manner & AS_OPTION) &&
             would_be_prevented(deed->table, occurrence)) &&
           can_be_paid_for(deed, &occurrence) && !defeats_its_purpose(deed, &occurrence);
}

bool possible_change(const Deed *deed) {
    int cards_at = word_at(EFFECTS, deed->effect)->cards_at;
    return cards_at ? has_targets(deed, deed->arguments[cards_at - 1], could_happen)
                    : could_happen(deed, NULL);
}
