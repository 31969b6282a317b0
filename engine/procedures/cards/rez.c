// Rezzing and derezzing (8.1).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/windows/windows.h"

enum { ASK_TO_PAY, PAY, COST_PAID, TURN_FACEUP };

static inline Bill rez_bill(Table *table, const Card *card, const Terms *terms) {
    int cost =
        modified_cost(table, STATIC_REZ_COST, card, printed_cost(table, card) - terms->discount);
    return bill_for(EVENT_REZ, CORP, card, cost, terms->waiver);
}

static bool is_rezzable(const Card *card) {
    return zone_in(card->zone, ZONES_IN_SERVERS) && !(card->flags & CARD_FACEUP) &&
           card->type != AGENDA;
}

bool can_rez(Table *table, const Card *card, const Terms *terms) {
    if (!is_rezzable(card))
        return false;
    Bill bill = rez_bill(table, card, terms);
    return can_afford(table, &bill) && !forbidden(table, EVENT_REZ, CORP, card);
}

void begin_rez(Table *table, const Card *card, const Terms *terms) {
    Frame *frame = push_frame(table, FRAME_REZ, CORP);
    frame->card_use.object = object_of(card);
    frame->card_use.terms = *terms;
    frame->step = terms->optional ? ASK_TO_PAY : PAY;
}

static void ask_about_costs(Table *table, const Frame *frame, const Card *card) {
    Bill bill = rez_bill(table, card, &frame->card_use.terms);
    ask_to_pay(table, &bill);
}

static void pay(Table *table, const Frame *frame, const Card *card) {
    Bill bill = rez_bill(table, card, &frame->card_use.terms);
    table->game->result = 0;
    if (frame->card_use.terms.optional && passed(table->game))
        pop_frame(table);
    else
        settle_bill(table, &bill);
}

static void turn_faceup(Table *table, Card *card) {
    card_turn(table, card, true);
    LOG(table, REZ, .side = CORP, .card = mention(table->game, card));
    refill_recurring_credits(table, CORP, card);
    raise_event(table, about_card(EVENT_REZ, CORP, card));
    table->game->result = card_value(card);
}

void rez_step(Table *table, Frame *frame) {
    Card *card = object_live(table->game, frame->card_use.object);
    switch (frame->step++) {
    case ASK_TO_PAY: ask_about_costs(table, frame, card); break;
    case PAY: pay(table, frame, card); break;
    case COST_PAID: checkpoint(table); break; // Even for a cost of 0 (1.16.3a).
    default:
        table->game->result = 0;
        if (card && is_rezzable(card))
            turn_faceup(table, card);
        pop_frame(table);
        break;
    }
}

void derez_card(Table *table, Side side, Card *card) {
    Game *game = table->game;
    LOG(table, DEREZ, .side = side, .card = mention(game, card));
    for (int i = 0; i < game->encounter_count; i++)
        game->encounters[i].derezzed |= same_object(game->encounters[i].ice, object_of(card));
    if (game->run.phase == IW_ENCOUNTER && same_object(game->run.ice, object_of(card)) &&
        game->encounter_count)
        game->run.ice = NO_OBJECT; // 6.2.7c
    card_turn(table, card, false);
}

IwCost rez_price(Table *table, const Card *card) {
    Bill bill = rez_bill(table, card, USUAL_TERMS);
    return bill_total(table, &bill);
}
