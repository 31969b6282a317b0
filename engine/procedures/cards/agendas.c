// Scoring, stealing and forfeiting agendas (1.17, 8.2.5).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"

static int excess_advancement(Table *table, const Card *agenda) {
    return counters_of(table, agenda, COUNTER_ADVANCEMENT) - advancement_requirement(table, agenda);
}

bool can_score(Table *table, const Card *card) {
    if (excess_advancement(table, card) < 0 || prohibited(table, claiming(CORP, card)))
        return false;
    Bill bill = bill_for(table, claiming(CORP, card), 0, WAIVE_NOTHING);
    return can_afford(table, &bill);
}

bool is_needed_to_score(Table *table, const Card *agenda, Card *card) {
    if (excess_advancement(table, agenda) < 0 || card == agenda ||
        !zone_in(card->zone, ZONES_INSTALLED))
        return false;
    Card as_it_was = card_suppose_gone(table->game, card);
    bool needed = excess_advancement(table, agenda) < 0;
    card_bring_back(table->game, card, &as_it_was);
    return needed;
}

int room_score(Table *table, const Occurrence *claim) {
    const Card *card = object_live(table->game, claim->card);
    return card && card->type == AGENDA &&
           !zone_in(card->zone, ZONES_SCORED | BIT(ZONE_ARRIVING) | BIT(ZONE_REMOVED));
}

int room_steal(Table *table, const Occurrence *claim) {
    return room_score(table, claim);
}

void happen_claim(Table *table, const Occurrence *claim) {
    Card *agenda = object_live(table->game, claim->card);
    Occurrence claimed = *claim;
    int excess = excess_advancement(table, agenda);
    claimed.amount = (int16_t)(excess > 0 ? clamp_amount(excess) : 0); // 10.13.2
    claimed.card = send_card(table, claim->player, agenda, claim->zone,
                             zone_in(claim->zone, ZONES_SCORED | ZONES_DISCARDS));
    if (claim->player == CORP)
        LOG(table, SCORE, .side = CORP, .card = mention(table->game, agenda));
    else
        LOG(table, STEAL, .side = RUNNER, .card = mention(table->game, agenda));
    raise_event(table, claimed);
    table->game->result = card_value(agenda);
}

int room_forfeit(Table *table, const Occurrence *forfeit) {
    const Card *card = object_live(table->game, forfeit->card);
    return card && card->zone == score_area_of(forfeit->player);
}

void happen_forfeit(Table *table, const Occurrence *forfeit) {
    Card *agenda = object_live(table->game, forfeit->card);
    Occurrence forfeited = *forfeit;
    LOG(table, FORFEIT, .side = forfeit->player, .card = mention(table->game, agenda));
    int worth = agenda_points(table, agenda);
    forfeited.card =
        send_card(table, forfeit->player, agenda, forfeit->zone, forfeit->zone == ZONE_ARCHIVES);
    agenda->worth = (int8_t)worth;
    raise_event(table, forfeited);
    table->game->result = card_value(agenda);
}

void change_score_areas(Table *table, Side side, Card *agenda, Zone area) {
    const Card before = *agenda;
    send_card(table, side, agenda, area, true);
    counters_follow(table->game, object_of(&before), agenda);
    agenda->flags |= before.flags & CARD_CONVERTED;
    FOR_EACH_CARD (hosted, table->game, ZONE_HOSTED)
        if (hosted->host == agenda->id)
            hosted->flags &= (uint16_t)~CARD_DOOMED;
}
