// Rezzing and derezzing (8.1).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/windows/windows.h"

enum { ASK_TO_PAY, PROPOSE, PAY, COST_PAID, TURN_FACEUP };

static inline Bill rez_bill(Table *table, const Card *card, const Terms *terms) {
    return bill_for(table, about_card(EVENT_REZ, CORP, card),
                    printed_cost(table, card) - terms->discount, terms->waiver);
}

static bool is_rezzable(const Card *card) {
    return zone_in(card->zone, ZONES_IN_SERVERS) && !(card->flags & CARD_FACEUP) &&
           card->type != AGENDA;
}

bool could_rez_once_installed(Table *table, const Card *card, const Terms *terms) {
    if (is_at_face_value(table, HOOK(EVENT_REZ), CORP, card))
        return card->type != AGENDA && has_printed_cost(table, card, terms);
    Bill bill = rez_bill(table, card, terms);
    return card->type != AGENDA && can_afford(table, &bill) &&
           !forbidden(table, EVENT_REZ, CORP, card);
}

bool can_rez(Table *table, const Card *card, const Terms *terms) {
    return is_rezzable(card) && could_rez_once_installed(table, card, terms);
}

void begin_rez(Table *table, const Card *card, const Terms *terms) {
    Frame *frame = push_frame(table, FRAME_REZ, CORP);
    frame->card_use.object = object_of(card);
    frame->card_use.terms = *terms;
    frame->step = terms->optional ? ASK_TO_PAY : PROPOSE;
}

static void ask_about_costs(Table *table, const Frame *frame, const Card *card) {
    Bill bill = rez_bill(table, card, &frame->card_use.terms);
    ask_to_pay(table, &bill);
}

static void propose_rez(Table *table, const Frame *frame, const Card *card) {
    table->game->result = 0;
    if (!frame->card_use.terms.optional || !passed(table->game))
        propose(table, about_card(EVENT_REZ, CORP, card));
}

static void pay(Table *table, const Frame *frame, const Card *card) {
    if (table->game->result && card) {
        Bill bill = rez_bill(table, card, &frame->card_use.terms);
        if (can_afford(table, &bill)) {
            settle_bill(table, &bill);
            return;
        }
    }
    table->game->result = 0;
    pop_frame(table);
}

static void turn_faceup(Table *table, Card *card, int x) {
    card_turn(table, card, true);
    LOG(table, REZ, .side = CORP, .card = mention(table->game, card));
    refill_recurring_credits(table, CORP, card);
    Occurrence rez = about_card(EVENT_REZ, CORP, card);
    rez.amount = (int16_t)x;
    raise_event(table, rez);
    table->game->result = card_value(card);
}

void rez_step(Table *table, Frame *frame) {
    Card *card = object_live(table->game, frame->card_use.object);
    switch (frame->step++) {
    case ASK_TO_PAY: ask_about_costs(table, frame, card); break;
    case PROPOSE: propose_rez(table, frame, card); break;
    case PAY: pay(table, frame, card); break;
    case COST_PAID:
        frame->card_use.x = (int16_t)table->game->result;
        checkpoint(table); // Even for a cost of 0 (1.16.3a).
        break;
    default:
        table->game->result = 0;
        if (card && is_rezzable(card))
            turn_faceup(table, card, frame->card_use.x);
        pop_frame(table);
        break;
    }
}

int room_derez(Table *table, const Occurrence *derez) {
    const Card *card = object_live(table->game, derez->card);
    return card && card_is_rezzed(card);
}

void happen_derez(Table *table, const Occurrence *derez) {
    Game *game = table->game;
    Card *card = object_live(game, derez->card);
    raise_event(table, *derez); // While it can still hear that (9.1.8g).
    for (int i = game->pending_claimed; i < game->pending_count; i++)
        game->pending[i].independent |= game->pending[i].occurrence.event == EVENT_DEREZ &&
                                        same_object(game->pending[i].instance.source, derez->card);
    LOG(table, DEREZ, .side = derez->player, .card = mention(game, card));
    for (int i = 0; i < game->encounter_count; i++)
        game->encounters[i].derezzed |= same_object(game->encounters[i].ice, object_of(card));
    if (game->run.phase == IW_ENCOUNTER && same_object(game->run.ice, object_of(card)) &&
        game->encounter_count)
        game->run.ice = NO_OBJECT; // 6.2.7c
    card_turn(table, card, false);
    game->result = card_value(card);
}

IwCost rez_price(Table *table, const Card *card) {
    Bill bill = rez_bill(table, card, USUAL_TERMS);
    return bill_total(table, &bill);
}
