// Telling a tracer what was considered. Play never comes here.
#include "engine/characteristics/characteristics.h"

static void tell(Table *table, AbilityId ability, CardId card, IwVerdict verdict) {
    if (table->tracer->verdict)
        table->tracer->verdict(table->tracer->context, table, ability, card, verdict);
}

void report_verdict(Table *table, const Instance *instance, IwVerdict verdict) {
    if ((verdict == IW_TRIGGERED || verdict == IW_UNMET) && used_up(table, instance))
        verdict = IW_USED_UP;
    tell(table, instance->ability, object_id(instance->source), verdict);
}

static bool some_copy_listens(const Listener *listeners, int count, int ability) {
    for (int i = 0; i < count; i++)
        if (listeners[i].instance.ability == ability)
            return true;
    return false;
}

static IwVerdict why_unheard(Table *table, const Ability *ability, const Card *card, Hooks hooks,
                             Object subject) {
    if (!(ability->hooks & hooks) && object_id(subject) != card->id)
        return IW_OTHER_CARD;
    if (has_lost_abilities(table, object_of(card)))
        return IW_BLANKED;
    return ability->zones ? IW_WRONG_ZONE : IW_INACTIVE;
}

// Spare copies of a card are left out where they would only distract from the one that matters.
void report_unheard(Table *table, AbilityKind kind, Hooks hooks, Object subject) {
    Game *game = table->game;
    const Card *own = object_printed(game, subject);
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, kind, hooks, subject, listeners);
    for (const Card *card = game->cards + 1; card <= game->cards + game->card_count; card++) {
        const Definition *definition = definition_of(table, card);
        bool twin = own && own != card && own->definition == card->definition;
        FOR_EACH_ABILITY (id, definition) {
            const Ability *ability = &table->pool->abilities[id];
            Hooks waits_at = ability->hooks | (twin ? 0 : ability->own_hooks);
            if (ability->kind == kind && !(ability->flags & ABILITY_NESTED) && waits_at & hooks &&
                !some_copy_listens(listeners, count, id))
                tell(table, (AbilityId)id, card->id,
                     why_unheard(table, ability, card, hooks, subject));
        }
    }
}

void report_event(Table *table, const Occurrence *occurrence) {
    IwEvent event = {occurrence->event, occurrence->player, object_id(occurrence->card),
                     occurrence->server, occurrence->marks & IMMINENT};
    if (!table->tracer->event)
        return;
    table->tracer->event(table->tracer->context, table, &event);
    if (event.imminent)
        report_unheard(table, ABILITY_REPLACEMENT, HOOK(event.kind), occurrence->card);
    report_unheard(table, event.imminent ? ABILITY_INTERRUPT : ABILITY_TRIGGER, HOOK(event.kind),
                   occurrence->card);
}

void iw_place_describe(const IwTable *table, CardId id, Text *out) {
    const Card *card = &table->game->cards[id];
    bool faceup = card->flags & CARD_FACEUP;
    if (zone_in(card->zone, ZONES_IN_SERVERS) && card->type != AGENDA)
        text_add(out, faceup ? "rezzed " : "unrezzed ");
    else if (zone_in(card->zone, ZONES_IN_SERVERS | BIT(ZONE_ARCHIVES) | BIT(ZONE_HOSTED)))
        text_add(out, faceup ? "faceup " : "facedown ");
    place_describe(mention(table->game, card), out);
    if (card->host)
        text_format(out, ", hosted on %s",
                    pool_title(table->pool, iw_card_definition(table->game, card->host)));
}

void iw_value_describe(const IwTable *table, Type type, Value value, Text *out) {
    const Card *card = object_printed(table->game, as_object(value));
    if (type == TYPE_CONDITION)
        text_add(out, value ? "true" : "false");
    else if (type == TYPE_SERVER && value != NO_SERVER)
        server_describe((Server)value, out);
    else if (type == TYPE_CARD && card)
        iw_place_describe(table, card->id, out);
    else if (type == TYPE_SERVER || type == TYPE_CARD)
        text_add(out, "nothing");
    else if (type == TYPE_KIND)
        text_add(out, pool_kind_name(table->pool, value));
    else
        text_format(out, "%d", clamp_amount(value));
}
