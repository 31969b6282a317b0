// Choices that are made in secret: bids (10.14), and the reverse side of an identity (1.5.2b).
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"

enum { HIGHEST_BID = 2 };
enum { ASK_CORP, ASK_RUNNER, REVEAL_BIDS, SECOND_PAYMENT };
enum { ASK_REVERSE, TAKE_REVERSE };

void begin_psi_game(Table *table) {
    push_frame(table, FRAME_PSI_GAME, table->game->active);
}

// 10.14.3
int highest_bid(Table *table, Side side) {
    Bill bill = plain_bill(side, HIGHEST_BID);
    int credits = spendable_credits(table, &bill);
    return credits < HIGHEST_BID ? credits : HIGHEST_BID;
}

static void ask_bid(Table *table, Side side) {
    offer_numbers(table, 0, highest_bid(table, side));
    ask(table, side, IW_DECIDE_BID);
}

static void pay_bid(Table *table, Side side) {
    Bill bill = plain_bill(side, table->game->players[side].bid);
    pay_credits(table, &bill);
}

void psi_game_step(Table *table, Frame *frame) {
    Game *game = table->game;
    switch (frame->step++) {
    case ASK_CORP: ask_bid(table, CORP); break;
    case ASK_RUNNER:
        game->players[CORP].bid = (uint8_t)game->answer.value;
        ask_bid(table, RUNNER);
        break;
    case REVEAL_BIDS:
        game->players[RUNNER].bid = (uint8_t)game->answer.value;
        for (Side side = CORP; side < SIDE_COUNT; side++)
            LOG(table, BID, .side = side, .amount = game->players[side].bid);
        pay_bid(table, frame->side); // 10.14.4c
        break;
    default:
        pop_frame(table);
        pay_bid(table, opponent(frame->side));
        break;
    }
}

void begin_set_reverse(Table *table, Side side, int sides) {
    push_frame(table, FRAME_SET_REVERSE, side)->pick.most =
        (uint8_t)(sides < 1           ? 1
                  : sides < UINT8_MAX ? sides
                                      : UINT8_MAX);
}

void set_reverse_step(Table *table, Frame *frame) {
    Game *game = table->game;
    if (frame->step++ == ASK_REVERSE) {
        offer_numbers(table, 1, frame->pick.most);
        ask(table, frame->side, IW_DECIDE_REVERSE);
        return;
    }
    Player *player = &game->players[frame->side];
    player->reverse = (uint8_t)(game->answer.value - 1);
    player->possible_reverses = frame->pick.most;
    player->flipped = false;
    LOG(table, SET_REVERSE, .side = frame->side);
    pop_frame(table);
}

void flip_identity(Table *table, Side side) {
    Player *player = &table->game->players[side];
    player->flipped = !player->flipped;
    player->possible_reverses = 0;
    if (player->flipped)
        LOG(table, FLIP, .side = side, .amount = player->reverse + 1);
    else
        LOG(table, FLIP_BACK, .side = side);
    raise_event(table, about_player(EVENT_FLIP, side, 0));
}
