// What bytecode can ask about the occurrence that it is answering, and about those in history.
#include "engine/abilities/queries.h"

static const Recollection *recollection(VmHost *host, Value place) {
    return place > 0 && place <= host->game->history_count ? &host->game->history[place - 1] : NULL;
}

static const Occurrence *occurrence(VmHost *host, Value place) {
    const Recollection *past = recollection(host, place);
    return past ? &past->occurrence : host->occurrence;
}

static Value next_occurrence(VmHost *host, Value previous, Period period, bool imminent) {
    Stretch stretch = history_stretch(host->game, period);
    stretch.imminent = imminent;
    if (speaks_of_ended_run(host))
        stretch.run = (uint8_t)host->occurrence->amount;
    if (period == THIS_WAY) {
        stretch.asker = object_id(host->instance->source);
        stretch.began =
            host->resolution ? host->resolution->began : (uint16_t)(host->game->moment + 1);
    }
    return history_next(host->game, previous, &stretch);
}

// A card still knows its own doing after it has moved.
static Value cause_of(VmHost *host, const Occurrence *caused) {
    Object source = host->instance->source;
    return caused->cause && caused->cause == object_id(source) ? object_value(source)
                                                               : card_with_id(host, caused->cause);
}

static Means means_of(VmHost *host, const Occurrence *caused) {
    if (caused->marks & BASIC)
        return BY_BASIC_ACTION;
    return caused->cause && !(caused->marks & UNCAUSED) &&
                   host->table->pool->abilities[caused->ability].kind == ABILITY_SUBROUTINE
               ? BY_SUBROUTINE
               : BY_OTHER_MEANS;
}

// Earlier interrupts may have changed it (9.9.7).
static Value present_amount(VmHost *host) {
    const Occurrence *proposal =
        host->occurrence->marks & IMMINENT ? proposal_of(host->game, host->occurrence) : NULL;
    return (proposal ? proposal : host->occurrence)->amount;
}

// A tally has no card, and keeps count for any copy that could ask.
static Value first_times(VmHost *host) {
    const Card *card = object_live(host->game, host->instance->source);
    return 1 + (!host->instance->source.bits ||
                (card && card_static(host->table, STATIC_SECOND_TIME, card) > 0));
}

QUERY(next_occurrence,
      next_occurrence(host, arguments[0], (Period)((uint8_t)arguments[1] % PERIOD_COUNT),
                      arguments[2]))
QUERY(tallied, history_count_uses(host->game, &(Instance){.ability = host->instance->ability},
                                  ability_of(host->table, host->instance)->period))
QUERY(first_times, first_times(host))
QUERY(times_due, 1 + host->game->also_due)
QUERY(cost_due, cost_due(arguments[0], arguments[1]))
QUERY(event_detail_in, (arguments[1] >> occurrence(host, arguments[0])->detail % 64) & 1)
QUERY(event_is_in_run, (occurrence(host, arguments[0])->marks & IN_A_RUN) != 0)
QUERY(amount, present_amount(host))
QUERY(event_amount, host->occurrence->amount)
QUERY(past_amount, occurrence(host, arguments[0])->amount)
QUERY(event_kind, occurrence(host, arguments[0])->event)
QUERY(event_card, object_value(occurrence(host, arguments[0])->card))
QUERY(event_subject, object_value(object_thawed(occurrence(host, arguments[0])->card)))
QUERY(event_other, card_with_id(host, occurrence(host, arguments[0])->other))
QUERY(event_server, occurrence(host, arguments[0])->server)
QUERY(event_player, occurrence(host, arguments[0])->player)
QUERY(event_detail, occurrence(host, arguments[0])->detail)
QUERY(event_switch, (occurrence(host, arguments[0])->detail & arguments[1]) != 0)
QUERY(event_purpose, occurrence(host, arguments[0])->purpose)
QUERY(event_zone_in,
      zone_in(occurrence(host, arguments[0])->zone % ZONE_COUNT, (ZoneSet)arguments[1]))
QUERY(event_cause, cause_of(host, occurrence(host, arguments[0])))
QUERY(event_means, means_of(host, occurrence(host, arguments[0])))
QUERY(event_times, recollection(host, arguments[0]) ? recollection(host, arguments[0])->times : 1)
QUERY(event_is_simultaneous, occurrence(host, arguments[0])->moment == host->occurrence->moment)
