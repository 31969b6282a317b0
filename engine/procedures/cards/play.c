// Playing an event or an operation (8.6.7).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/windows/windows.h"

enum { ASK_TO_PAY, PAY, COST_PAID, BECOME_ACTIVE, RESOLVE, FINISH };

static inline Bill play_bill(Table *table, const Card *card) {
    int cost = modified_cost(table, STATIC_PLAY_COST, card, printed_cost(table, card));
    return bill_for(EVENT_PLAY, card->owner, card, cost, WAIVE_NOTHING);
}

bool can_play(Table *table, const Card *card, const Terms *terms) {
    if ((card->type != EVENT && card->type != OPERATION) || !zone_in(card->zone, ZONES_OUT_OF_PLAY))
        return false;
    Bill bill = play_bill(table, card);
    bill.clicks_due = !terms->by_ability;
    return can_afford(table, &bill) && !forbidden(table, EVENT_PLAY, card->owner, card);
}

void begin_play(Table *table, const Card *card, const Terms *terms) {
    Frame *frame = push_frame(table, FRAME_PLAY, card->owner);
    frame->card = card->id;
    frame->card_use.object = object_at_origin(card);
    frame->card_use.terms = *terms;
    frame->step = terms->optional ? ASK_TO_PAY : PAY;
}

static void ask_about_costs(Table *table, const Card *card) {
    Bill bill = play_bill(table, card);
    ask_to_pay(table, &bill);
}

static void pay(Table *table, const Frame *frame, Card *card) {
    if (frame->card_use.terms.optional && passed(table->game)) {
        pop_frame(table);
        return;
    }
    card_move(table, card, ZONE_ARRIVING, true);
    LOG(table, PLAY, .side = frame->side, .card = mention(table->game, card));
    Bill bill = play_bill(table, card);
    settle_bill(table, &bill);
}

static void become_active(Table *table, Frame *frame, Card *card) {
    Object origin = {frame->card_use.object.bits | OBJECT_FACEUP};
    card_move(table, card, ZONE_PLAY, true);
    frame->card_use.object = object_of(card);
    refill_recurring_credits(table, frame->side, card);
    announce(table, (Occurrence){object_departed(origin, card), .event = EVENT_PLAY,
                                 .player = frame->side});
}

// The first is pushed last, to resolve first (9.7.1). X is the amount of their occurrence.
static void resolve_play_abilities(Table *table, const Frame *frame, const Card *card) {
    const Definition *definition = definition_of(table, card);
    for (int id = definition->first_ability + definition->ability_count;
         id-- > definition->first_ability;)
        if (table->pool->abilities[id].kind == ABILITY_PLAY)
            begin_ability(table,
                          &(Instance){.source = frame->card_use.object, .ability = (AbilityId)id},
                          &(Occurrence){.amount = frame->card_use.amount});
}

static void finish(Table *table, const Frame *frame, Card *card) {
    pop_frame(table);
    if (!object_live(table->game, frame->card_use.object))
        return; // 8.6.6a
    if (!frame->card_use.terms.then_remove) {
        trash_card(table, NOBODY, card);
        return;
    }
    LOG(table, MOVE, .side = frame->side, .card = mention(table->game, card),
        .detail = ZONE_REMOVED);
    card_move(table, card, ZONE_REMOVED, true); // 8.6.6d
}

void play_step(Table *table, Frame *frame) {
    Card *card = &table->game->cards[frame->card];
    switch (frame->step++) {
    case ASK_TO_PAY: ask_about_costs(table, card); break;
    case PAY: pay(table, frame, card); break;
    case COST_PAID:
        frame->card_use.amount = (int16_t)table->game->result;
        checkpoint(table);
        break;
    case BECOME_ACTIVE: become_active(table, frame, card); break;
    case RESOLVE: resolve_play_abilities(table, frame, card); break;
    default: finish(table, frame, card); break;
    }
}

IwCost play_price(Table *table, const Card *card) {
    Bill bill = play_bill(table, card);
    return bill_total(table, &bill);
}
