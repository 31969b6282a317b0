// Effects on players and on counters.
#include "engine/abilities/host.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"
#include "engine/procedures/windows/windows.h"

static void gain_through_source(const Deed *deed, int amount) {
    Object source = object_facts(deed->game, deed->host->instance->source);
    source.bits &= ~(uint32_t)OBJECT_DEPARTED; // This event is not its leaving.
    gain_credits(deed->table, deed->actor, amount, object_frozen(source));
}

void effect_gain_credits(const Deed *deed) {
    gain_through_source(deed, amount_at(deed, 0));
}

Bill credit_bill(Effect effect, const Deed *deed) {
    Bill bill = plain_bill(deed->actor, amount_at(deed, 0));
    if (effect == EFFECT_PAY_CREDITS_FROM)
        bill.only_from = (int16_t)(1 + (uint8_t)deed->arguments[1]);
    return bill;
}

void effect_pay_credits(const Deed *deed) {
    Bill bill = credit_bill(EFFECT_PAY_CREDITS, deed);
    deed->game->result = bill.credits;
    pay_credits(deed->table, &bill);
}

void effect_pay_credits_from(const Deed *deed) {
    Bill bill = credit_bill(EFFECT_PAY_CREDITS_FROM, deed);
    pay_credits(deed->table, &bill);
}

void effect_spend_clicks(const Deed *deed) {
    spend_clicks(deed->table, deed->actor, amount_at(deed, 0));
}
void effect_remove_tags(const Deed *deed) {
    deed->game->result = remove_tags(deed->table, deed->actor, amount_at(deed, 0));
}

void effect_allot_clicks(const Deed *deed) {
    Player *player = &deed->game->players[deed->actor];
    player->allotment = (int16_t)clamp_amount((int64_t)player->allotment + deed->arguments[0]);
    LOG(deed->table, ALLOT_CLICKS, .side = deed->actor, .amount = clamp_amount(deed->arguments[0]));
}

void effect_end_action_phase(const Deed *deed) {
    if (deed->game->active != deed->actor || deed->game->turn_phase != IW_ACTION_PHASE)
        return;
    deed->game->action_phase_over = true;
    LOG(deed->table, END_ACTION_PHASE, .side = deed->actor);
}

void effect_psi_game(const Deed *deed) {
    begin_psi_game(deed->table);
}

void effect_flip(const Deed *deed) {
    flip_identity(deed->table, deed->actor);
}

void effect_set_reverse(const Deed *deed) {
    begin_set_reverse(deed->table, deed->actor, amount_at(deed, 0));
}
void effect_purge(const Deed *deed) {
    purge(deed->table, deed->actor);
}

static int change(const Deed *deed, int16_t *amount, int sign, LogKind kind) {
    int changed = sign * adjust(amount, sign * amount_at(deed, 0));
    if (changed && deed->table->log)
        log_add(deed->table->log, (LogEntry){.kind = kind, .side = deed->actor, .amount = changed});
    return changed;
}

void effect_gain_clicks(const Deed *deed) {
    change(deed, &deed->game->players[deed->actor].clicks, +1, LOG_GAIN_CLICKS);
}
void effect_lose_clicks(const Deed *deed) {
    change(deed, &deed->game->players[deed->actor].clicks, -1, LOG_LOSE_CLICKS);
}
void effect_lose_credits(const Deed *deed) {
    if (!deed_is_possible(EFFECT_LOSE_CREDITS, deed))
        return;
    int lost = change(deed, &deed->game->players[deed->actor].credits, -1, LOG_LOSE_CREDITS);
    raise_event(deed->table, about_player(EVENT_LOSE_CREDITS, deed->actor, 0));
    deed->game->result = lost;
}
void effect_add_bad_publicity(const Deed *deed) {
    if (change(deed, &deed->game->bad_publicity, +1, LOG_TAKE_BAD_PUBLICITY))
        raise_event(deed->table, about_player(EVENT_TAKE_BAD_PUBLICITY, CORP, 0));
}
void effect_remove_bad_publicity(const Deed *deed) {
    change(deed, &deed->game->bad_publicity, -1, LOG_REMOVE_BAD_PUBLICITY);
}

void effect_prevent(const Deed *deed) {
    Occurrence *imminent = imminent_effect(deed->game);
    if (!imminent)
        return;
    if (word_at(EVENTS, imminent->event)->provides & HAS_AMOUNT)
        change(deed, &imminent->amount, -1, LOG_PREVENT);
    else if (adjust(&imminent->amount, -amount_at(deed, 0)))
        LOG(deed->table, PREVENT_ALL, .side = deed->actor);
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

// Whether the ability names advanceable cards. Both players can read that on it, so where it puts
// advancement counters tells them as much as advancing would.
static bool asks_for_advanceable(const Deed *deed) {
    Block body = ability_of(deed->table, deed->host->instance)->body;
    const Instruction *code = deed->table->pool->code + body.start;
    for (uint32_t i = 0; i < body.length; i++)
        if (code[i].opcode == OP_QUERY && code[i].operand == QUERY_IS_ADVANCEABLE)
            return true;
    return false;
}

void effect_place(const Deed *deed) {
    Value placed_on = 0;
    for (int i = 0; i < group_size(deed->game, deed->arguments[2]) && amount_at(deed, 1); i++) {
        Card *card = group_card(deed->game, deed->arguments[2], i);
        if (!card || !zone_in(card->zone, ZONES_HOSTING))
            continue;
        if (deed->arguments[0] == COUNTER_ADVANCEMENT && asks_for_advanceable(deed))
            card->flags |= CARD_ADVANCED;
        place_counters(deed->table, deed->actor, card, (uint8_t)deed->arguments[0],
                       amount_at(deed, 1));
        placed_on = group_add(deed->table, placed_on, card_value(card));
    }
    deed->game->result = placed_on;
}

static int take_off(const Deed *deed, Card *card, int kind, int amount) {
    int removed = card ? remove_counters(deed->table, card, kind, amount) : 0;
    if (removed)
        LOG(deed->table, REMOVE_COUNTERS, .side = deed->actor, .amount = removed,
            .detail = (uint8_t)kind, .card = mention(deed->game, card));
    return removed;
}

void effect_remove_counters(const Deed *deed) {
    deed->game->result = take_off(deed, source_card(deed), deed->arguments[0], amount_at(deed, 1));
}

void effect_take_credits(const Deed *deed) {
    Card *card = card_at(deed, 1);
    int taken = take_off(deed, card, COUNTER_CREDIT, amount_at(deed, 0));
    if (!card && deed->host->began_with_source) // 9.5.5
        taken = counters_take_departed(deed->game, as_object(deed->arguments[1]), COUNTER_CREDIT,
                                       amount_at(deed, 0));
    gain_through_source(deed, taken);
}
