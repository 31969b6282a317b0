// What bytecode can ask about one card.
#include "engine/abilities/queries.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"

// What one card keeps set aside is nowhere to any other (4.8.3).
static bool is_in(VmHost *host, Value value, ZoneSet zones) {
    const Card *card = object_printed(host->game, as_object(value));
    Object asker = host->instance->source;
    return card && zone_in(object_zone(facts(host, value)), zones) &&
           !(card->zone == ZONE_ASIDE && card->host && asker.bits &&
             card->host != object_id(asker));
}

static bool has_fact(VmHost *host, Value value, uint64_t fact) {
    return facts(host, value).bits & fact;
}

// A facedown card in the rig has no characteristics (8.1.4a).
static const Definition *printed(VmHost *host, Value value) {
    static const Definition BLANK = {.type = NO_TYPE,
                                     .side = NOBODY,
                                     .faction_kind = MAX_DECLARATIONS,
                                     .stats[STAT_TRASH_COST] = NO_STAT};
    const Card *card = object_printed(host->game, as_object(value));
    bool hidden = card && card->owner == RUNNER && is_in(host, value, BIT(ZONE_RIG)) &&
                  !has_fact(host, value, OBJECT_FACEUP);
    return card && !hidden ? definition_of(host->table, card) : &BLANK;
}

// ---- Where it is

// A hosted card is in its host's server (4.6.6k).
static Value server_of(VmHost *host, Value value) {
    const Card *card = live_or_none(host, value);
    return card->host ? host->game->cards[card->host].server : object_server(facts(host, value));
}

// A card that is being installed counts as on the host that it is headed for.
static Value host_of(VmHost *host, Value value) {
    const Occurrence *now = host->occurrence;
    const Card *card = live_or_none(host, value);
    bool headed = now->other && same_object(now->card, as_object(value)) &&
                  !zone_in(card->zone, ZONES_INSTALLED | BIT(ZONE_HOSTED));
    if (headed || card->zone != ZONE_HOSTED || !(card->flags & CARD_DOOMED))
        return card_with_id(host, headed ? now->other : card->host);
    return card->host == object_id(host->instance->source) ? object_value(host->instance->source)
                                                           : 0; // 9.5.5
}

static Value place_of(VmHost *host, Value value) {
    const Card *card = live_or_none(host, value);
    Object ice = card->zone == ZONE_ICE ? object_of(card) : as_object(value);
    return object_zone(ice) == ZONE_ICE ? position_value(object_server(ice), object_position(ice))
                                        : 0;
}

static bool is_outermost(VmHost *host, Value value) {
    const Card *card = live_or_none(host, value);
    FOR_EACH_CARD (ice, host->game, ZONE_ICE)
        if (ice->server == card->server && ice->position > card->position)
            return false;
    return card->zone == ZONE_ICE;
}

QUERY(host, host_of(host, arguments[0]))
QUERY(server, server_of(host, arguments[0]))
QUERY(position, live_or_none(host, arguments[0])->position)
QUERY(place_of, place_of(host, arguments[0]))
QUERY(is_outermost, is_outermost(host, arguments[0]))
QUERY(is_in, is_in(host, arguments[0], (ZoneSet)arguments[1]))
QUERY(is_at_hand, is_in(host, arguments[0], (ZoneSet)arguments[1]) ||
                      is_as_if_in_hand(host->table, live_or_none(host, arguments[0])))
QUERY(is_installed, is_in(host, arguments[0], ZONES_INSTALLED))

// ---- Its numbers

static Value stat_of(VmHost *host, Value value, Stat stat, int (*derive)(Table *, const Card *)) {
    const Card *card = live_or_none(host, value);
    return card->id ? derive(host->table, card) : definition_stat(printed(host, value), stat);
}

// Counters go when their card does. They can still be counted by an ability that was already
// resolving, and by one that the card's leaving set off (9.5.5, 1.17.8).
static Value hosted_counters(VmHost *host, Value value, int kind) {
    Object object = as_object(value);
    const Card *card = object_live(host->game, object);
    // In a score area it has counters of its own again, though not advancement counters.
    bool left = card && object.bits & OBJECT_FROZEN && card->zone != object_zone(object) &&
                (!zone_in(card->zone, ZONES_SCORED) || kind == COUNTER_ADVANCEMENT);
    if (card && !left)
        return counters_of(host->table, card, kind);
    bool countable =
        object.bits & OBJECT_FROZEN || (host->resolution && host->resolution->began_with_source);
    if (!countable || !object_id(object))
        return 0;
    return counters_on(host->game, left ? object_before(object) : object, kind) +
           shared_counters(host->table, object, kind);
}

static Occurrence about_object(Object object, int word, Side player) {
    return (Occurrence){object_frozen(object), .event = (uint8_t)word, .player = (uint8_t)player,
                        .server = object_server(object)};
}

static Value cost_of(VmHost *host, Value value, Stat stat) {
    const Definition *card = printed(host, value);
    Event event = stat == STAT_TRASH_COST      ? EVENT_PAY_TRASH_COST
                  : PLAYABLE & BIT(card->type) ? EVENT_PLAY
                  : card->side == CORP         ? EVENT_REZ
                                               : EVENT_INSTALL;
    if (card->type == NO_TYPE || card->stats[stat] == NO_STAT)
        return 0;
    // One that has just left is asked about as it was.
    Object object = as_object(value).bits & OBJECT_DEPARTED ? as_object(value) : facts(host, value);
    Side payer = stat == STAT_TRASH_COST ? RUNNER : card->side;
    int cost =
        card->stats[stat] + standing_price_change(host->table, about_object(object, event, payer));
    return cost > 0 ? clamp_amount(cost) : 0;
}

static Value worth_of(VmHost *host, Value value) {
    const Card *card = object_printed(host->game, as_object(value));
    if (!card)
        return 0;
    if (card->zone == ZONE_REMOVED && zone_in(object_zone(as_object(value)), ZONES_SCORED))
        return card->worth;
    Occurrence about = about_object(facts(host, value), STATIC_POINTS, CORP);
    return changed_value(host->table, &about,
                         has_fact(host, value, OBJECT_CONVERTED)
                             ? card->worth
                             : definition_stat(printed(host, value), STAT_POINTS));
}

static Value count_subtypes(VmHost *host, Value value) {
    int count = 0;
    for (int subtype = 0; subtype < host->table->pool->subtype_count; subtype++)
        count += object_has_subtype(host->table, as_object(value), subtype);
    return count;
}

static Value count_subroutines(VmHost *host, Value value, bool unbroken) {
    const Occurrence *now = host->occurrence;
    if (unbroken && now->event == EVENT_ENCOUNTER_ENDS && same_object(now->card, as_object(value)))
        return now->amount;
    Subroutine subroutines[MAX_FACED];
    int counted = 0;
    for (int i = list_subroutines(host->table, live_or_none(host, value), subroutines); i-- > 0;)
        counted += !unbroken || !subroutines[i].broken;
    return counted;
}

QUERY(hosted_credits, hosted_counters(host, arguments[0], COUNTER_CREDIT))
QUERY(counters, hosted_counters(host, arguments[0], (uint8_t)arguments[1]))
QUERY(strength, stat_of(host, arguments[0], STAT_STRENGTH, card_strength))
QUERY(requirement, stat_of(host, arguments[0], STAT_ADVANCEMENT, advancement_requirement))
QUERY(memory_cost, stat_of(host, arguments[0], STAT_MEMORY, memory_cost))
QUERY(influence, stat_of(host, arguments[0], STAT_INFLUENCE, influence_cost))
QUERY(points, definition_stat(printed(host, arguments[0]), STAT_POINTS))
QUERY(printed_cost, definition_stat(printed(host, arguments[0]), STAT_COST))
QUERY(cost, cost_of(host, arguments[0], STAT_COST))
QUERY(trash_cost, cost_of(host, arguments[0], STAT_TRASH_COST))
QUERY(worth, worth_of(host, arguments[0]))
QUERY(subtype_count, count_subtypes(host, arguments[0]))
QUERY(recurring, recurring_credits(host->table, live_or_none(host, arguments[0])))
QUERY(printed_trash_cost, definition_stat(printed(host, arguments[0]), STAT_TRASH_COST))
QUERY(defined_x, live_or_none(host, arguments[0])->id
                     ? card_static(host->table, STATIC_X, live_or_none(host, arguments[0]))
                     : 0)
QUERY(subroutine_count, count_subroutines(host, arguments[0], false))
QUERY(unbroken_count, count_subroutines(host, arguments[0], true))

// ---- What it is

// A card that has moved on is what it is printed as.
static CardType type_of(VmHost *host, Value value) {
    const Card *card = live_or_none(host, value);
    return card->id && card->zone == object_zone(facts(host, value)) ? card->type
           : card->id && card->flags & CARD_CONVERTED                ? card->type
                                                                     : printed(host, value)->type;
}

static Value definition_id(VmHost *host, Value value) {
    const Definition *definition = printed(host, value);
    return definition->type == NO_TYPE ? -1 : definition - host->table->pool->definitions;
}

static bool has_kind(VmHost *host, Value value, Kind kind) {
    const IwPool *pool = host->table->pool;
    int which = kind % KINDS_IN_CLASS;
    switch (kind / KINDS_IN_CLASS) {
    case KIND_SUBTYPE: return object_has_subtype(host->table, as_object(value), (uint8_t)which);
    case KIND_TYPE: return (int)type_of(host, value) == which;
    case KIND_FACTION: return printed(host, value)->faction_kind == which;
    case KIND_NAME:
        return which < pool->name_count && pool->names[which].definition >= 0 &&
               pool->names[which].definition == definition_id(host, value);
    default: return false;
    }
}

static bool is_flipped(VmHost *host, Value value) {
    const Card *card = live_or_none(host, value);
    return card->type == IDENTITY && card->zone == ZONE_PLAY
               ? host->game->players[card->owner].flipped
               : has_fact(host, value, OBJECT_FLIPPED);
}

static bool is_encountered(VmHost *host, Value value) {
    for (int i = 0; i < host->game->encounter_count && live_or_none(host, value)->id; i++)
        if (same_object(host->game->encounters[i].ice, as_object(value)) &&
            !host->game->encounters[i].aborted)
            return true;
    return false;
}

static bool is_resolving(VmHost *host, Value value) {
    for (const Resolution *open = host->game->resolutions;
         open < host->game->resolutions + host->game->resolution_count; open++) {
        AbilityKind kind = ability_of(host->table, &open->instance)->kind;
        if ((kind == ABILITY_SUBROUTINE || kind == ABILITY_PLAY) &&
            same_object(open->instance.source, as_object(value)))
            return true;
    }
    return false;
}

static bool is_first_copy(VmHost *host, Value value) {
    const Card *card = live_or_none(host, value);
    const Card *first = host->game->cards + 1;
    while (card->id && first->definition != card->definition)
        first++;
    return first == card;
}

static bool is_listed(VmHost *host, Value value) {
    const Card *card = live_or_none(host, value);
    return card->id && card->type != IDENTITY && !(card->form & FORM_CREATED) &&
           card->owner == ability_of(host->table, host->instance)->controller;
}

static bool has_trash_ability(VmHost *host, Value value) {
    FOR_EACH_ABILITY (id, printed(host, value))
        if ((host->table->pool->abilities[id].flags & (ABILITY_TRASHES_SOURCE | ABILITY_NESTED)) ==
            ABILITY_TRASHES_SOURCE)
            return true;
    return false;
}

static Value owner_of(VmHost *host, Value value) {
    const Card *card = object_printed(host->game, as_object(value));
    return card ? card->owner : NOBODY;
}

QUERY(type,
      type_of(host, arguments[0]) == NO_TYPE ? 0 : kind_of(KIND_TYPE, type_of(host, arguments[0])))
QUERY(faction, definition_id(host, arguments[0]) < 0
                   ? 0
                   : kind_of(KIND_FACTION, printed(host, arguments[0])->faction_kind))
QUERY(definition, definition_id(host, arguments[0]))
QUERY(has_type, type_of(host, arguments[0]) == arguments[1])
QUERY(has_subtype, object_has_subtype(host->table, as_object(arguments[0]), (uint8_t)arguments[1]))
QUERY(has_kind, has_kind(host, arguments[0], (Kind)arguments[1]))
QUERY(has_owner, owner_of(host, arguments[0]) == arguments[1])
QUERY(has_definition, arguments[1] >= 0 && definition_id(host, arguments[0]) == arguments[1])
QUERY(has_trash_cost, printed(host, arguments[0])->stats[STAT_TRASH_COST] != NO_STAT)
QUERY(has_trash_ability, has_trash_ability(host, arguments[0]))
QUERY(is_unique, (printed(host, arguments[0])->flags & DEFINITION_UNIQUE) != 0)
QUERY(is_encountered, is_encountered(host, arguments[0]))
QUERY(is_resolving, is_resolving(host, arguments[0]))
QUERY(is_first_copy, is_first_copy(host, arguments[0]))
QUERY(is_listed, is_listed(host, arguments[0]))
QUERY(is_flipped, is_flipped(host, arguments[0]))
QUERY(is_active, card_is_active(live_or_none(host, arguments[0])))
QUERY(is_advanceable, can_advance(host->table, live_or_none(host, arguments[0])))
QUERY(is_rezzed, is_in(host, arguments[0], ZONES_IN_SERVERS) &&
                     has_fact(host, arguments[0], OBJECT_FACEUP) &&
                     printed(host, arguments[0])->type != AGENDA)
QUERY(is_unrezzed,
      is_in(host, arguments[0], ZONES_IN_SERVERS) && !has_fact(host, arguments[0], OBJECT_FACEUP))
QUERY(is_faceup, has_fact(host, arguments[0], OBJECT_FACEUP))
QUERY(is_facedown, is_in(host, arguments[0], ZONES_ALL & ~(ZONES_HANDS | ZONES_DECKS)) &&
                       !has_fact(host, arguments[0], OBJECT_FACEUP))
QUERY(is_accessed, has_fact(host, arguments[0], OBJECT_ACCESSED))
QUERY(is_drawn, has_fact(host, arguments[0], OBJECT_DRAWN))
