// Starting a game from two decks (1.6).
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"
#include "engine/procedures/turns/turns.h"
#include "engine/procedures/windows/windows.h"

enum { STARTING_HAND = 5 };
enum { PREPARE, DEAL, ASK_MULLIGAN, MULLIGAN, GAME_BEGINS, FIRST_TURN };

static bool is_playable_by(const IwPool *pool, DefinitionId id, Side side, bool drafts) {
    return id < pool->definition_count && pool->definitions[id].side == side &&
           (drafts || !(pool->definitions[id].flags & DEFINITION_DRAFT));
}

bool deck_is_for(const IwDeck *deck, const IwPool *pool, Side side, bool drafts) {
    if (deck->size < 0 || deck->outside < 0 || deck->size > IW_MAX_DECK - deck->outside)
        return false;
    for (int i = -1; i < deck->size + deck->outside; i++) {
        DefinitionId id = i < 0 ? deck->identity : deck->cards[i];
        if (!is_playable_by(pool, id, side, drafts) ||
            (i < deck->size && (pool->definitions[id].type == IDENTITY) != (i < 0)))
            return false;
    }
    return true;
}

static void lay_out(Table *table, const IwDeck *deck, Side side) {
    card_move(table, card_create(table, deck->identity, ZONE_ASIDE), ZONE_PLAY, true);
    for (int i = 0; i < deck->size; i++)
        card_create(table, deck->cards[i], deck_of(side));
    table->game->players[side].credits = STARTING_CREDITS;
    deck_shuffle(table, deck_of(side));
    refill_recurring_credits(table, side, NULL);
}

void begin_setup(Table *table) {
    table->game->setting_up = true;
    push_frame(table, FRAME_SETUP, CORP);
}

bool iw_game_start(IwTable *table, const IwDeck decks[SIDE_COUNT], const IwOptions *options) {
    for (Side side = CORP; side < SIDE_COUNT; side++)
        if (!deck_is_for(&decks[side], table->pool, side, options && options->drafts))
            return false;
    game_reset(table->game, options ? options : &(IwOptions){0});
    expect_lurkers(table);
    for (Side side = CORP; side < SIDE_COUNT; side++)
        lay_out(table, &decks[side], side);
    for (const IwDeck *deck = decks; deck < decks + SIDE_COUNT; deck++)
        for (int i = deck->size; i < deck->size + deck->outside; i++)
            card_create(table, deck->cards[i], ZONE_OUTSIDE);
    begin_setup(table);
    play_on(table);
    return true;
}

static void deal_hand(Table *table, Side side) {
    deal_cards(table, side, player_value_of(table, STATIC_STARTING_HAND, side, STARTING_HAND));
}

// 1.6.6a
static void mulligan(Table *table, Side side) {
    LOG(table, MULLIGAN, .side = side);
    for (Card *card; (card = first_card(table->game, hand_of(side)));)
        card_move(table, card, deck_of(side), false);
    deck_shuffle(table, deck_of(side));
    deal_hand(table, side);
}

// What was done in setting up is no part of any turn.
static void begin_game(Table *table) {
    table->game->setting_up = false;
    table->game->history_count = 0;
    pop_frame(table);
    push_frame(table, FRAME_TURN, CORP);
}

// Each step is the Corp's and then the Runner's, and a mulligan goes with its question.
static void move_on(Frame *frame) {
    if (frame->step == ASK_MULLIGAN) {
        frame->step++;
        return;
    }
    if (frame->side == RUNNER)
        frame->step++;
    else if (frame->step == MULLIGAN)
        frame->step = ASK_MULLIGAN;
    frame->side = (uint8_t)opponent(frame->side);
}

void setup_step(Table *table, Frame *frame) {
    Side side = frame->side;
    int step = frame->step;
    move_on(frame);
    switch (step) {
    case PREPARE: announce(table, about_player(EVENT_SETUP, side, 0)); break;
    case DEAL: deal_hand(table, side); break;
    case ASK_MULLIGAN: ask_whether(table, side, IW_DECIDE_MULLIGAN, IW_ACCEPT); break;
    case MULLIGAN:
        if (passed(table->game))
            LOG(table, KEEP, .side = side);
        else
            mulligan(table, side);
        break;
    case GAME_BEGINS: announce(table, about_player(EVENT_GAME_BEGINS, side, 0)); break;
    default: begin_game(table); break;
    }
}
