// Effects on players and on counters.
#include "engine/abilities/host.h"

void effect_gain_credits(const Deed *deed) {
    gain_credits(deed->table, deed->actor, amount_at(deed, 0));
}
void effect_pay_credits(const Deed *deed) {
    pay_credits(deed->table, deed->actor, amount_at(deed, 0));
}
void effect_spend_clicks(const Deed *deed) {
    spend_clicks(deed->table, deed->actor, amount_at(deed, 0));
}
void effect_remove_tags(const Deed *deed) {
    remove_tags(deed->table, deed->actor, amount_at(deed, 0));
}
void effect_purge(const Deed *deed) {
    purge(deed->table, deed->actor);
}

static void change(const Deed *deed, int16_t *amount, int sign, LogKind kind) {
    int changed = sign * adjust(amount, sign * amount_at(deed, 0));
    if (changed && deed->table->log)
        log_add(deed->table->log, (LogEntry){.kind = kind, .side = deed->actor, .amount = changed});
}

void effect_gain_clicks(const Deed *deed) {
    change(deed, &deed->game->players[deed->actor].clicks, +1, LOG_GAIN_CLICKS);
}
void effect_lose_clicks(const Deed *deed) {
    change(deed, &deed->game->players[deed->actor].clicks, -1, LOG_LOSE_CLICKS);
}
void effect_lose_credits(const Deed *deed) {
    change(deed, &deed->game->players[deed->actor].credits, -1, LOG_LOSE_CREDITS);
}
void effect_add_bad_publicity(const Deed *deed) {
    change(deed, &deed->game->bad_publicity, +1, LOG_TAKE_BAD_PUBLICITY);
}
void effect_remove_bad_publicity(const Deed *deed) {
    change(deed, &deed->game->bad_publicity, -1, LOG_REMOVE_BAD_PUBLICITY);
}

void effect_prevent(const Deed *deed) {
    Occurrence *imminent = imminent_effect(deed->game);
    if (imminent)
        change(deed, &imminent->amount, -1, LOG_PREVENT);
}

// Paying a cost cannot be interrupted (1.16.1a).
static void bring_about(const Deed *deed, Event event, int amount, int detail) {
    Occurrence occurrence = {.event = event,
                             .player = deed->actor,
                             .amount = (int16_t)amount,
                             .detail = (uint8_t)detail};
    if (deed->as_cost)
        carry_out_now(deed->table, occurrence);
    else
        attempt(deed->table, occurrence);
}

void effect_draw(const Deed *deed) {
    bring_about(deed, EVENT_DRAW, amount_at(deed, 0), false);
}
void effect_add_tags(const Deed *deed) {
    bring_about(deed, EVENT_TAG, amount_at(deed, 0), 0);
}
void effect_damage(const Deed *deed) {
    bring_about(deed, EVENT_DAMAGE, amount_at(deed, 1), amount_at(deed, 0) % DAMAGE_KIND_COUNT);
}

// Only cards in the play area and the score areas can host (1.13.1a).
void effect_place(const Deed *deed) {
    uint8_t kind = (uint8_t)deed->arguments[0];
    for (int i = 0; i < group_size(deed->game, deed->arguments[2]); i++) {
        Card *card = group_card(deed->game, deed->arguments[2], i);
        if (!card || !zone_in(card->zone, ZONES_INSTALLED | ZONES_SCORED | BIT(ZONE_PLAY)))
            continue;
        int placed = counters_change(deed->table, card, kind, amount_at(deed, 1));
        if (placed)
            LOG(deed->table, PLACE, .side = deed->actor, .amount = placed, .detail = kind,
                .card = mention(deed->game, card));
    }
}

static int take_off(const Deed *deed, Card *card, int kind, int amount) {
    int removed = card ? remove_counters(deed->table, card, kind, amount) : 0;
    if (removed)
        LOG(deed->table, REMOVE_COUNTERS, .side = deed->actor, .amount = removed,
            .detail = (uint8_t)kind, .card = mention(deed->game, card));
    return removed;
}

void effect_spend_counters(const Deed *deed) {
    take_off(deed, source_card(deed), deed->arguments[0], amount_at(deed, 1));
}

void effect_take_credits(const Deed *deed) {
    Card *card = card_at(deed, 1);
    int taken = take_off(deed, card, COUNTER_CREDIT, amount_at(deed, 0));
    if (!card && deed->host->began_with_source) // 9.5.5
        taken = counters_take_departed(deed->game, as_object(deed->arguments[1]), COUNTER_CREDIT,
                                       amount_at(deed, 0));
    gain_credits(deed->table, deed->actor, taken);
}
