// What bytecode can ask about the game.
#include "engine/abilities/host.h"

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

QUERY(this, object_value(host->instance->source))
QUERY(host, card_with_id(host, live_or_none(host, arguments[0])->host))
QUERY(encountered, card_value(encountered_ice(host->game)))
QUERY(approached, card_value(approached_ice(host->game)))
QUERY(accessed, card_with_id(host, host->game->accessed))
QUERY(top, card_value(first_card(host->game, arguments[0] == ZONE_RD ? ZONE_RD : ZONE_STACK)))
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
        if (same_object(object, as_object(group_member(game, group, i))))
            return true;
    return false;
}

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
QUERY(has_type, printed(host, arguments[0])->type == arguments[1])
QUERY(has_subtype, definition_has_subtype(printed(host, arguments[0]), arguments[1]))
QUERY(has_owner, printed(host, arguments[0])->side == arguments[1])
QUERY(has_definition,
      printed(host, arguments[0])->side != NOBODY &&
          printed(host, arguments[0]) - host->table->pool->definitions == arguments[1])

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
QUERY(event_host, card_with_id(host, occurrence(host, arguments[0])->host))
QUERY(event_server, occurrence(host, arguments[0])->server)
QUERY(event_player, occurrence(host, arguments[0])->player)
QUERY(event_detail, occurrence(host, arguments[0])->detail)
QUERY(event_times, recollection(host, arguments[0]) ? recollection(host, arguments[0])->times : 1)
QUERY(event_excess, host->occurrence->amount)
