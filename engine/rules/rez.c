// Rezzing and derezzing (8.1).
#include "engine/rules/rules.h"

enum { PAY, COST_PAID, TURN_FACEUP };

static int rez_cost(Table *table, const Card *card) {
    return modified_cost(table, STATIC_REZ_COST, card, printed_cost(table, card));
}

static bool is_rezzable(const Card *card) {
    return zone_in(card->zone, ZONES_IN_SERVERS) && !(card->flags & CARD_FACEUP) &&
           card->type != AGENDA;
}

bool can_rez(Table *table, const Card *card, bool free) {
    return is_rezzable(card) && (free || can_pay(table, CORP, rez_cost(table, card))) &&
           !forbidden(table, EVENT_REZ, CORP, card);
}

void begin_rez(Table *table, const Card *card, bool free) {
    Frame *frame = push_frame(table, FRAME_REZ, CORP);
    frame->card_use.object = object_of(card);
    if (free)
        frame->step = COST_PAID; // The checkpoint follows even a cost of 0 (1.16.3a).
}

static void turn_faceup(Table *table, Card *card) {
    card_turn(table, card, true);
    LOG(table, REZ, .side = CORP, .card = mention(table->game, card));
    raise_event(table, about_card(EVENT_REZ, CORP, card));
}

void rez_step(Table *table, Frame *frame) {
    Card *card = object_live(table->game, frame->card_use.object);
    switch (frame->step++) {
    case PAY: pay_credits(table, CORP, rez_cost(table, card)); break;
    case COST_PAID: checkpoint(table); break;
    default:
        if (card && is_rezzable(card))
            turn_faceup(table, card);
        pop_frame(table);
        break;
    }
}

void derez_card(Table *table, Side side, Card *card) {
    Game *game = table->game;
    LOG(table, DEREZ, .side = side, .card = mention(game, card));
    if (card == encountered_ice(game))
        game->run.ice = NO_OBJECT; // 6.2.7c
    card_turn(table, card, false);
}
