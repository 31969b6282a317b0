// Playing an event or an operation (8.6.7).
#include "engine/rules/rules.h"

enum { PAY, COST_PAID, BECOME_ACTIVE, RESOLVE, FINISH };

static int play_cost(Table *table, const Card *card) {
    return modified_cost(table, STATIC_PLAY_COST, card, printed_cost(table, card));
}

bool can_play(Table *table, const Card *card) {
    return can_pay(table, card->owner, play_cost(table, card)) &&
           !forbidden(table, EVENT_PLAY, card->owner, card);
}

void begin_play(Table *table, const Card *card) {
    push_frame(table, FRAME_PLAY, card->owner)->card = card->id;
}

static void resolve_play_ability(Table *table, Object played) {
    const Definition *definition = definition_of(table, object_printed(table->game, played));
    for (int id = definition->first_ability;
         id < definition->first_ability + definition->ability_count; id++)
        if (table->pool->abilities[id].kind == ABILITY_PLAY)
            begin_ability(table, &(Instance){.source = played, .ability = (AbilityId)id}, NULL);
}

void play_step(Table *table, Frame *frame) {
    Card *card = &table->game->cards[frame->card];
    switch (frame->step++) {
    case PAY:
        card_move(table, card, ZONE_ARRIVING, true);
        LOG(table, PLAY, .side = frame->side, .card = mention(table->game, card));
        pay_credits(table, frame->side, play_cost(table, card));
        break;
    case COST_PAID: checkpoint(table); break;
    case BECOME_ACTIVE:
        card_move(table, card, ZONE_PLAY, true);
        frame->card_use.object = object_of(card);
        announce(table, about_card(EVENT_PLAY, frame->side, card));
        break;
    case RESOLVE: resolve_play_ability(table, frame->card_use.object); break;
    default:
        if (object_live(table->game, frame->card_use.object))
            trash_card(table, NOBODY, card); // 8.6.6a
        pop_frame(table);
        break;
    }
}
