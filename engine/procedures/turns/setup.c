// Starting a game from two decks (1.6).
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"
#include "engine/procedures/turns/turns.h"

enum { STARTING_CREDITS = 5, STARTING_HAND = 5 };
enum { ASK_MULLIGAN, MULLIGAN };

static bool deck_is_for(const IwDeck *deck, const IwPool *pool, Side side) {
    if (deck->size < 0 || deck->size > IW_MAX_DECK)
        return false;
    for (int i = -1; i < deck->size; i++) {
        DefinitionId id = i < 0 ? deck->identity : deck->cards[i];
        if (id >= pool->definition_count || pool->definitions[id].flags & DEFINITION_DRAFT ||
            pool->definitions[id].side != side ||
            (pool->definitions[id].type == IDENTITY) != (i < 0))
            return false;
    }
    return true;
}

static void deal_hand(Table *table, Side side) {
    deck_shuffle(table, deck_of(side));
    deal_cards(table, side, STARTING_HAND);
}

bool iw_game_start(IwTable *table, const IwDeck decks[SIDE_COUNT], const IwOptions *options) {
    if (!deck_is_for(&decks[CORP], table->pool, CORP) ||
        !deck_is_for(&decks[RUNNER], table->pool, RUNNER))
        return false;
    game_reset(table->game, options ? options : &(IwOptions){0});
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        card_move(table, card_create(table, decks[side].identity, ZONE_ASIDE), ZONE_PLAY, true);
        for (int i = 0; i < decks[side].size; i++)
            card_create(table, decks[side].cards[i], deck_of(side));
        table->game->players[side].credits = STARTING_CREDITS;
        deal_hand(table, side);
        refill_recurring_credits(table, side, NULL);
    }
    push_frame(table, FRAME_SETUP, CORP);
    play_on(table);
    return true;
}

// 1.6.6a
static void mulligan(Table *table, Side side) {
    LOG(table, MULLIGAN, .side = side);
    for (Card *card; (card = first_card(table->game, hand_of(side)));)
        card_move(table, card, deck_of(side), false);
    deal_hand(table, side);
}

void setup_step(Table *table, Frame *frame) {
    Side side = frame->side;
    if (frame->step++ == ASK_MULLIGAN) {
        ask_whether(table, side, IW_DECIDE_MULLIGAN, IW_ACCEPT);
        return;
    }
    if (passed(table->game))
        LOG(table, KEEP, .side = side);
    else
        mulligan(table, side);
    pop_frame(table);
    if (side == CORP)
        push_frame(table, FRAME_SETUP, RUNNER);
    else
        push_frame(table, FRAME_TURN, CORP);
}
