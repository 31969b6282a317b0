// Effects that put cards to use, or move them within the servers.
#include "engine/abilities/host.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/windows/windows.h"

// The values of ON_TERMS, and then of DESTINATION and the switches after it.
enum {
    CARD,
    DISCOUNT,
    IGNORING_COSTS,
    INWARD_OF,
    INTO,
    ONTO = INTO + 2,
    AT,
    NEXT_SWITCH,
    LAST_SWITCH
};
enum { THEN_REMOVE = IGNORING_COSTS + 1, IGNORING_ADDITIONAL };
enum { NOWHERE = -1 };

static int16_t as_position(Value value) {
    return value > 0 && value <= INT16_MAX ? (int16_t)value : NOWHERE;
}

static int16_t position_named(const Deed *deed) {
    const Card *outer = card_at(deed, INWARD_OF);
    if (deed->arguments[INWARD_OF] != LEFT_OUT)
        return outer && outer->zone == ZONE_ICE
                   ? as_position(position_value(outer->server, outer->position))
                   : NOWHERE;
    return deed->arguments[AT] == LEFT_OUT ? 0 : as_position(deed->arguments[AT]);
}

static void add_destination(const Deed *deed, Terms *terms) {
    const Value *arguments = deed->arguments;
    terms->position = position_named(deed);
    terms->servers = (ServerSet){{(uint64_t)arguments[INTO], (uint64_t)arguments[INTO + 1]}};
    terms->limited = !server_set_is_empty(&terms->servers);
    terms->host = as_object(arguments[ONTO]);
    terms->then_rez = deed->effect == EFFECT_INSTALL_AND_REZ;
    terms->must_rez = terms->then_rez && arguments[LAST_SWITCH];
    terms->any_position = !terms->then_rez && arguments[LAST_SWITCH];
    terms->facedown = arguments[NEXT_SWITCH] && deed->actor == RUNNER;
    if (terms->then_rez && arguments[NEXT_SWITCH])
        terms->waiver |= WAIVE_CREDITS;
}

Terms terms_of(const Deed *deed) {
    Terms terms = {.discount = (int16_t)clamp_amount(deed->arguments[DISCOUNT]),
                   .waiver = deed->arguments[IGNORING_COSTS] ? WAIVE_ALL : WAIVE_NOTHING,
                   .by_ability = true,
                   .optional = may_decline_costs(deed)};
    if (terms.discount == MAX_AMOUNT) {
        terms.waiver |= WAIVE_OWN;
        terms.discount = 0;
    }
    if (deed->effect == EFFECT_PLAY) {
        terms.then_remove = deed->arguments[THEN_REMOVE];
        terms.waiver |= deed->arguments[IGNORING_ADDITIONAL] ? WAIVE_ADDITIONAL : 0;
    } else if (deed->effect != EFFECT_REZ) {
        add_destination(deed, &terms);
    }
    return terms;
}

bool possible_install(const Deed *deed) {
    const Card *card = card_at(deed, CARD);
    Terms terms = terms_of(deed);

    return card && (deed->arguments[ONTO] == LEFT_OUT || card_at(deed, ONTO)) &&
           can_install(deed->table, deed->actor, card, &terms);
}

void effect_install(const Deed *deed) {
    Terms terms = terms_of(deed);
    if (possible_install(deed))
        begin_install(deed->table, card_at(deed, CARD), &terms);
    else
        lingering_expire(deed->table, FOR_THE_COMING_INSTALL);
}

bool possible_rez(const Deed *deed) {
    Terms terms = terms_of(deed);
    return card_at(deed, CARD) && can_rez(deed->table, card_at(deed, CARD), &terms);
}

void effect_rez(const Deed *deed) {
    Terms terms = terms_of(deed);
    if (possible_rez(deed))
        begin_rez(deed->table, card_at(deed, CARD), &terms);
}

bool possible_play(const Deed *deed) {
    const Card *card = card_at(deed, CARD);
    Terms terms = terms_of(deed);
    return card && card->owner == deed->actor && can_play(deed->table, card, &terms);
}

void effect_play(const Deed *deed) {
    Terms terms = terms_of(deed);
    if (possible_play(deed))
        begin_play(deed->table, card_at(deed, CARD), &terms);
}

// ---- Another card's abilities

static Event event_named(const Deed *deed) {
    return deed->effect == EFFECT_USE_ACTION ? EVENT_TAKE_ACTION
                                             : (Event)((uint8_t)deed->arguments[1] % EVENT_COUNT);
}

bool possible_invoke(const Deed *deed) {
    return card_at(deed, CARD) &&
           can_invoke(deed->table, deed->actor, card_at(deed, CARD), event_named(deed));
}

void effect_invoke(const Deed *deed) {
    if (possible_invoke(deed))
        begin_invoking(deed->table, deed->actor, card_at(deed, CARD), event_named(deed));
}

// ---- Within the servers

void effect_swap_pair(const Deed *deed) {
    if (group_size(deed->game, deed->arguments[0]) != 2)
        return;
    const Card *first = group_card(deed->game, deed->arguments[0], 0);
    const Card *second = group_card(deed->game, deed->arguments[0], 1);
    if (first && second)
        propose(deed->table, swapping(deed->actor, first, second));
}

bool possible_move(const Deed *deed) {
    const Card *card = card_at(deed, CARD);
    return card && deed->arguments[1] > 0 && deed->arguments[1] < SERVER_SLOTS &&
           can_move_to_root(deed->table, card, (Server)deed->arguments[1]);
}

void effect_move(const Deed *deed) {
    if (possible_move(deed))
        move_to_root(deed->table, card_at(deed, CARD), (Server)deed->arguments[1]);
}

void effect_move_ice(const Deed *deed) {
    Card *ice = card_at(deed, CARD);
    if (ice && ice->zone == ZONE_ICE)
        move_ice(deed->table, deed->actor, ice, as_position(deed->arguments[1]));
}
