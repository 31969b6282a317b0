// Scoring, stealing and forfeiting agendas, and cards that become them (1.17, 8.2.5, 10.1.3).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/windows/windows.h"

enum { PAY, COST_PAID, SCORE };

static int excess_advancement(Table *table, const Card *agenda) {
    return card_counters(table->game, agenda, COUNTER_ADVANCEMENT) -
           definition_stat(definition_of(table, agenda), STAT_ADVANCEMENT);
}

static Bill score_bill(const Card *agenda) {
    return bill_for(EVENT_SCORE, CORP, agenda, 0, WAIVE_NOTHING);
}

bool can_score(Table *table, const Card *card) {
    if (excess_advancement(table, card) < 0 || forbidden(table, EVENT_SCORE, CORP, card))
        return false;
    Bill bill = score_bill(card);
    return can_afford(table, &bill);
}

void claim_agenda(Table *table, Side side, Card *agenda) {
    Occurrence occurrence = about_card(side == CORP ? EVENT_SCORE : EVENT_STEAL, side, agenda);
    occurrence.amount = (int16_t)clamp_amount(excess_advancement(table, agenda)); // 10.13.2
    send_card(table, agenda, score_area_of(side), true);
    if (side == CORP)
        LOG(table, SCORE, .side = side, .card = mention(table->game, agenda));
    else
        LOG(table, STEAL, .side = side, .card = mention(table->game, agenda));
    occurrence.card = object_departed(occurrence.card, agenda);
    raise_event(table, occurrence);
}

void begin_score(Table *table, const Card *agenda) {
    push_frame(table, FRAME_SCORE, CORP)->card_use.object = object_of(agenda);
}

void score_step(Table *table, Frame *frame) {
    Card *agenda = object_live(table->game, frame->card_use.object);
    switch (frame->step++) {
    case PAY: {
        Bill bill = score_bill(agenda);
        settle_bill(table, &bill);
        break;
    }
    case COST_PAID: checkpoint(table); break; // 1.16.10c
    default:
        pop_frame(table);
        if (agenda)
            claim_agenda(table, CORP, agenda);
        break;
    }
}

bool can_forfeit(Table *table, Side side, const Card *card) {
    return card->zone == score_area_of(side) && !forbidden(table, EVENT_FORFEIT, side, card);
}

void forfeit_agenda(Table *table, Side side, Card *agenda) {
    Occurrence occurrence = about_card(EVENT_FORFEIT, side, agenda);
    LOG(table, FORFEIT, .side = side, .card = mention(table->game, agenda));
    card_move(table, agenda, ZONE_REMOVED, true);
    occurrence.card = object_departed(occurrence.card, agenda);
    raise_event(table, occurrence);
}

void convert_to_agenda(Table *table, Side side, Card *card, int worth) {
    send_card(table, card, score_area_of(side), true);
    card->worth = (int8_t)worth;
    LOG(table, CONVERT, .side = side, .amount = card->worth, .card = mention(table->game, card));
}
