// Playing an event or an operation (8.6.7).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/edits/edits.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/windows/windows.h"

enum { ASK_TO_PAY, PROPOSE, PAY, COST_PAID, BECOME_ACTIVE, RESOLVE, PUT_AWAY, FINISH };

static inline Bill play_bill(Table *table, const Card *card, const Terms *terms) {
    return bill_for(table, about_card(EVENT_PLAY, card->owner, card),
                    printed_cost(table, card) - terms->discount, terms->waiver);
}

__attribute__((noinline)) static bool can_play_despite_cards(Table *table, const Card *card,
                                                             const Terms *terms) {
    Bill bill = play_bill(table, card, terms);
    bill.clicks_due = !terms->by_ability;
    return can_afford(table, &bill) && !forbidden(table, EVENT_PLAY, card->owner, card) &&
           can_leave(table, card, ZONE_ARRIVING);
}

bool can_play(Table *table, const Card *card, const Terms *terms) {
    if (!(PLAYABLE & BIT(card->type)) || !zone_in(card->zone, ZONES_OUT_OF_PLAY))
        return false;
    return is_at_face_value(table, HOOK(EVENT_PLAY) | HOOK(EVENT_MOVE), card->owner, card)
               ? has_printed_cost(table, card, terms)
               : can_play_despite_cards(table, card, terms);
}

void begin_play(Table *table, const Card *card, const Terms *terms) {
    Frame *frame = push_frame(table, FRAME_PLAY, card->owner);
    frame->card = card->id;
    frame->card_use.object = object_at_origin(card);
    frame->card_use.terms = *terms;
    frame->card_use.began = ++table->game->moment;
    frame->step = terms->optional ? ASK_TO_PAY : PROPOSE;
}

static void ask_about_costs(Table *table, const Frame *frame, const Card *card) {
    Bill bill = play_bill(table, card, &frame->card_use.terms);
    ask_to_pay(table, &bill);
}

static void propose_play(Table *table, const Frame *frame, const Card *card) {
    table->game->result = 0;
    if (!frame->card_use.terms.optional || !passed(table->game))
        propose(table, about_card(EVENT_PLAY, frame->side, card));
}

static void pay(Table *table, const Frame *frame, Card *card) {
    if (!table->game->result || !object_live(table->game, frame->card_use.object)) {
        pop_frame(table);
        return;
    }
    send_card(table, frame->side, card, ZONE_ARRIVING, true);
    LOG(table, PLAY, .side = frame->side, .card = mention(table->game, card));
    Bill bill = play_bill(table, card, &frame->card_use.terms);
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
    Game *game = table->game;
    const Definition *definition = definition_of(table, card);
    int outer = game->resolution_count;
    if (definition->drafts)
        resolve_draft(table, frame->side, frame->card_use.object, definition->drafts);
    for (int id = definition->first_ability + definition->ability_count;
         id-- > definition->first_ability;)
        if (table->pool->abilities[id].kind == ABILITY_PLAY)
            begin_ability(table,
                          &(Instance){.source = frame->card_use.object, .ability = (AbilityId)id},
                          &(Occurrence){.amount = frame->card_use.x});
    for (int i = outer; i < game->resolution_count; i++)
        game->resolutions[i].began =
            frame->card_use.began; // What its costs did was done "this way" too.
}

static void put_away(Table *table, const Frame *frame, Card *card) {
    if (!object_live(table->game, frame->card_use.object))
        return; // 8.6.6a
    if (card_static(table, STATIC_STAYS, card) > 0) {
        card->form |= FORM_RESOLVED | (frame->card_use.terms.then_remove ? FORM_SPENT : 0);
    } else if (frame->card_use.terms.then_remove) {
        propose(table, about_move(EVENT_MOVE, frame->side, card, ZONE_REMOVED)); // 8.6.6d
    } else {
        Occurrence trash = trashing(NOBODY, card);
        trash.marks |= UNCAUSED;
        propose(table, trash);
    }
}

static void finish(Table *table, const Frame *frame, Card *card) {
    Occurrence resolved = about_card(EVENT_FINISH_RESOLVING, frame->side, card);
    if (card->flags & CARD_CONVERTED) // It was no counter when it resolved (8.6.6b).
        resolved.card = object_frozen(frame->card_use.object);
    else if (card->zone != ZONE_PLAY) // It is still the card that was played (1.12.2a).
        resolved.card.bits |= OBJECT_DEPARTED;
    resolved.card.bits |= OBJECT_FACEUP;
    if (card->zone == ZONE_PLAY && !(card->form & FORM_RESOLVED))
        card_doom(table->game, card); // Something kept it from leaving.
    raise_event(table, resolved);
    pop_frame(table);
}

static inline void take_step(Table *table, Frame *frame) {
    Card *card = &table->game->cards[frame->card];
    switch (frame->step++) {
    case ASK_TO_PAY: ask_about_costs(table, frame, card); break;
    case PROPOSE: propose_play(table, frame, card); break;
    case PAY: pay(table, frame, card); break;
    case COST_PAID:
        frame->card_use.x = (int16_t)table->game->result;
        checkpoint(table);
        break;
    case BECOME_ACTIVE: become_active(table, frame, card); break;
    case RESOLVE: resolve_play_abilities(table, frame, card); break;
    case PUT_AWAY: put_away(table, frame, card); break;
    default: finish(table, frame, card); break;
    }
}

IN_ONE_GO(play_step, take_step)

IwCost play_price(Table *table, const Card *card) {
    Bill bill = play_bill(table, card, USUAL_TERMS);
    return bill_total(table, &bill);
}
