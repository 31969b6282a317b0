// What bytecode can ask about the game.
#include "engine/abilities/host.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

// Most queries are one expression over some of the same two parameters.
#define QUERY(handler, answer)                                    \
    Value query_##handler(VmHost *host, const Value *arguments) { \
        (void)host, (void)arguments;                              \
        return (answer);                                          \
    }

static Side as_side(Value value) {
    return value == CORP ? CORP : RUNNER;
}

static Object facts(VmHost *host, Value value) {
    return object_facts(host->game, as_object(value));
}

static bool is_in(VmHost *host, Value value, ZoneSet zones) {
    return object_printed(host->game, as_object(value)) &&
           zone_in(object_zone(facts(host, value)), zones);
}

static bool is_faceup(VmHost *host, Value value) {
    return facts(host, value).bits & OBJECT_FACEUP;
}

// Card 0 stands in for no card. It has no zone, host or position.
static const Card *live_or_none(VmHost *host, Value value) {
    const Card *card = object_live(host->game, as_object(value));
    return card ? card : host->game->cards;
}

static const Definition *printed(VmHost *host, Value value) {
    static const Definition BLANK = {.type = CARD_TYPE_COUNT, .side = NOBODY};
    const Card *card = object_printed(host->game, as_object(value));
    return card ? definition_of(host->table, card) : &BLANK;
}

static Value card_with_id(VmHost *host, Value id) {
    return id > 0 && id <= host->game->card_count ? card_value(&host->game->cards[id]) : 0;
}

// Another run may have begun since.
static bool speaks_of_ended_run(const VmHost *host) {
    return host->occurrence->event == EVENT_RUN_ENDS &&
           ability_of(host->table, host->instance)->kind == ABILITY_TRIGGER;
}

// ---- Cards and places

// A hosted card is in its host's server (4.6.6k).
static Value server_of(VmHost *host, Value value) {
    const Card *card = live_or_none(host, value);
    return card->host ? host->game->cards[card->host].server : object_server(facts(host, value));
}

static Value strength_of(VmHost *host, Value value) {
    const Card *card = live_or_none(host, value);
    return card->id ? card_strength(host->table, card)
                    : definition_stat(printed(host, value), STAT_STRENGTH);
}

// Counters go when their card does. They can still be counted by an ability that was already
// resolving, and by one that the card's leaving set off (9.5.5, 1.17.8).
static Value counters_of(VmHost *host, Value value, int kind) {
    Object object = as_object(value);
    const Card *card = object_live(host->game, object);
    if (!(object.bits & OBJECT_FROZEN))
        return card || host->began_with_source ? counters_on(host->game, object, kind) : 0;
    // In a score area it has counters of its own again, though not advancement counters.
    bool left = card && card->zone != object_zone(object) &&
                (!zone_in(card->zone, ZONES_SCORED) || kind == COUNTER_ADVANCEMENT);
    return counters_on(host->game, left ? object_before(object) : object, kind);
}

// A card that is being installed counts as on the host that it is headed for.
static Value host_of(VmHost *host, Value value) {
    const Occurrence *now = host->occurrence;
    const Card *card = live_or_none(host, value);
    bool headed = now->other && same_object(now->card, as_object(value)) &&
                  !zone_in(card->zone, ZONES_INSTALLED);
    if (headed || card->zone != ZONE_HOSTED || !(card->flags & CARD_DOOMED))
        return card_with_id(host, headed ? now->other : card->host);
    return card->host == object_id(host->instance->source) ? object_value(host->instance->source)
                                                           : 0; // 9.5.5
}

static Value top_cards(VmHost *host, Zone deck, int count) {
    Value cards = 0;
    int seen = 0;
    FOR_EACH_CARD (card, host->game, deck)
        if (seen++ < count)
            cards = group_add(host->table, cards, card_value(card));
    return cards;
}

static Zone as_deck(Value value) {
    return value == ZONE_RD ? ZONE_RD : ZONE_STACK;
}

QUERY(this, object_value(host->instance->source))
QUERY(host, host_of(host, arguments[0]))
QUERY(encountered, card_value(encountered_ice(host->game)))
QUERY(approached, card_value(approached_ice(host->game)))
QUERY(accessed, card_with_id(host, host->game->accessed))
QUERY(top, card_value(first_card(host->game, as_deck(arguments[0]))))
QUERY(top_cards, top_cards(host, as_deck(arguments[0]), arguments[1]))
QUERY(remembered, object_value(remembered_choice(host->game, host->instance->source)))
QUERY(mark, host->game->mark)
QUERY(member, arguments[1] >= 0 && arguments[1] < group_size(host->game, arguments[0])
                  ? group_member(host->game, arguments[0], arguments[1])
                  : 0)
QUERY(placed_card, card_with_id(host, arguments[0]))
QUERY(server, server_of(host, arguments[0]))
QUERY(attacked, speaks_of_ended_run(host) ? host->occurrence->server : host->game->run.server)
QUERY(outermost, arguments[0])

// ---- Numbers

QUERY(credits, host->game->players[as_side(arguments[0])].credits)
QUERY(clicks, host->game->players[as_side(arguments[0])].clicks)
QUERY(tags, arguments[0] == RUNNER ? host->game->tags : 0)
QUERY(bad_publicity, arguments[0] == CORP ? host->game->bad_publicity : 0)
QUERY(score, score_of(host->table, as_side(arguments[0])))
QUERY(link, arguments[0] == RUNNER ? link_value(host->table) : 0)
QUERY(side_up, side_up(&host->game->players[as_side(arguments[0])]))
QUERY(hand_size, hand_size(host->table, as_side(arguments[0])))
QUERY(memory_limit, memory_limit(host->table))
QUERY(memory_used, memory_used(host->table))
QUERY(hosted_credits, counters_of(host, arguments[0], COUNTER_CREDIT))
QUERY(counters, counters_of(host, arguments[0], arguments[1]))
QUERY(strength, strength_of(host, arguments[0]))
QUERY(points, definition_stat(printed(host, arguments[0]), STAT_POINTS))
QUERY(printed_cost, definition_stat(printed(host, arguments[0]), STAT_COST))
QUERY(position, live_or_none(host, arguments[0])->position)
QUERY(result, host->game->result)

// ---- Conditions

static bool is_among(const Game *game, Object object, Value group) {
    for (int i = 0; object_id(object) && i < group_size(game, group); i++)
        if (same_across_move(object, as_object(group_member(game, group, i))))
            return true;
    return false;
}

// A card that has moved on is what it is printed as.
static bool has_type(VmHost *host, Value value, Value type) {
    const Card *card = live_or_none(host, value);
    return (card->id ? card->type : printed(host, value)->type) == type;
}

static bool has_subtype(VmHost *host, Value value, int subtype) {
    const Card *card = live_or_none(host, value);
    return card->id ? card_has_subtype(host->table, card, subtype)
                    : definition_has_subtype(printed(host, value), subtype);
}

static bool is_outermost(VmHost *host, Value value) {
    const Card *card = live_or_none(host, value);
    FOR_EACH_CARD (ice, host->game, ZONE_ICE)
        if (ice->server == card->server && ice->position > card->position)
            return false;
    return card->zone == ZONE_ICE;
}

static Value definition_id(VmHost *host, Value value) {
    const Card *card = object_printed(host->game, as_object(value));
    return card ? card->definition : -1;
}

QUERY(has_turn, host->game->active == arguments[0])
QUERY(installing,
      find_frame(host->game, FRAME_INSTALL) != NULL && host->game->piles[ZONE_ARRIVING].size)
QUERY(bids_match, host->game->players[CORP].bid == host->game->players[RUNNER].bid)
QUERY(tallied, used_this_turn(host->game, &(Instance){.ability = host->instance->ability}))
QUERY(is_active, card_is_active(live_or_none(host, arguments[0])))
QUERY(is_unique, (printed(host, arguments[0])->flags & DEFINITION_UNIQUE) != 0)
QUERY(is_advanceable, can_advance(host->table, live_or_none(host, arguments[0])))
QUERY(is_outermost, is_outermost(host, arguments[0]))
QUERY(is_at_hand, is_in(host, arguments[0], (ZoneSet)arguments[1]) ||
                      is_as_if_in_hand(host->table, live_or_none(host, arguments[0])))
QUERY(definition, definition_id(host, arguments[0]))
QUERY(running, host->game->run.phase != IW_NO_RUN)
QUERY(won, host->game->winner == as_side(arguments[0]))
QUERY(is_among, is_among(host->game, as_object(arguments[0]), arguments[1]))
QUERY(is_in, is_in(host, arguments[0], (ZoneSet)arguments[1]))
QUERY(is_installed, is_in(host, arguments[0], ZONES_INSTALLED))
QUERY(is_rezzed, is_in(host, arguments[0], ZONES_IN_SERVERS) && is_faceup(host, arguments[0]) &&
                     printed(host, arguments[0])->type != AGENDA)
QUERY(is_unrezzed, is_in(host, arguments[0], ZONES_IN_SERVERS) && !is_faceup(host, arguments[0]))
QUERY(is_faceup, is_faceup(host, arguments[0]))
QUERY(is_facedown, is_in(host, arguments[0], ZONES_ALL & ~(ZONES_HANDS | ZONES_DECKS)) &&
                       !is_faceup(host, arguments[0]))
QUERY(is_accessed, (facts(host, arguments[0]).bits & OBJECT_ACCESSED) != 0)
QUERY(is_central, arguments[0] > NO_SERVER && arguments[0] < FIRST_REMOTE)
QUERY(is_remote, arguments[0] >= FIRST_REMOTE)
QUERY(has_type, has_type(host, arguments[0], arguments[1]))
QUERY(has_subtype, has_subtype(host, arguments[0], arguments[1]))
QUERY(has_owner, printed(host, arguments[0])->side == arguments[1])
QUERY(has_definition, arguments[1] >= 0 && definition_id(host, arguments[0]) == arguments[1])

// ---- Loops

static Value card_after(Game *game, Value previous, ZoneSet zones) {
    const Card *card = object_printed(game, as_object(previous));
    if (card && card->next)
        return card_value(&game->cards[card->next]);
    unsigned left = zones & ZONES_ALL & (card ? ~1U << card->zone : ~0U);
    for (; left; left &= left - 1) {
        const Card *first = first_card(game, (Zone)__builtin_ctz(left));
        if (first)
            return card_value(first);
    }
    return 0;
}

QUERY(next_card, card_after(host->game, arguments[0], (ZoneSet)arguments[1]))
QUERY(next_server, server_after(host->game, arguments[0]))
QUERY(next_occurrence,
      history_next(host->game, arguments[0], (Period)arguments[1],
                   speaks_of_ended_run(host) ? host->occurrence->amount : host->game->run_number,
                   arguments[2]))
QUERY(collect, group_add(host->table, arguments[0], arguments[1]))

// ---- Occurrences

static const Recollection *recollection(VmHost *host, Value place) {
    return place > 0 && place <= host->game->history_count ? &host->game->history[place - 1] : NULL;
}

static const Occurrence *occurrence(VmHost *host, Value place) {
    const Recollection *past = recollection(host, place);
    return past ? &past->occurrence : host->occurrence;
}

QUERY(event_kind, occurrence(host, arguments[0])->event)
QUERY(event_card, object_value(occurrence(host, arguments[0])->card))
QUERY(event_subject, object_value(object_thawed(occurrence(host, arguments[0])->card)))
QUERY(event_other, card_with_id(host, occurrence(host, arguments[0])->other))
QUERY(event_server, occurrence(host, arguments[0])->server)
QUERY(event_player, occurrence(host, arguments[0])->player)
QUERY(event_detail, occurrence(host, arguments[0])->detail)
QUERY(event_times, recollection(host, arguments[0]) ? recollection(host, arguments[0])->times : 1)
QUERY(event_switch, (occurrence(host, arguments[0])->detail & arguments[1]) != 0)
QUERY(event_amount, host->occurrence->amount)
// Earlier interrupts may have changed it (9.9.7).
QUERY(amount, host->occurrence->imminent &&imminent_effect(host->game)
                  ? imminent_effect(host->game)->amount
                  : host->occurrence->amount)
