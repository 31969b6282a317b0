// Choices that are made in secret: bids (10.14), and the reverse side of an identity (1.5.2b).
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"

enum { HIGHEST_BID = 2 };
enum { ASK_BID, TAKE_BID, REVEAL_BIDS, PAY_BID };
enum { ASK_REVERSE, TAKE_REVERSE };
enum { BOTH = BIT(CORP) | BIT(RUNNER) };

static void begin_bids(Table *table, unsigned asked, unsigned paid, int most) {
    Frame *frame = push_frame(table, FRAME_BIDS, table->game->active);
    frame->bids.asked = (uint8_t)asked;
    frame->bids.paid = frame->bids.revealed = (uint8_t)paid;
    frame->bids.most = (int16_t)most;
}

void begin_psi_game(Table *table) {
    begin_bids(table, BOTH, BOTH, HIGHEST_BID);
}

void begin_bid(Table *table, Side side, int most) {
    begin_bids(table, BIT(side), 0, most);
    LOG(table, SECRET_BID, .side = side);
}

void begin_revealing_bid(Table *table, Side side) {
    begin_bids(table, 0, BIT(side), 0);
}

static Occurrence bidding(const Frame *frame, Side side, int amount) {
    Occurrence bid = about_player(EVENT_BID, side, amount);
    bid.detail = frame->bids.revealed == BOTH ? FIRST_SWITCH : 0;
    return bid;
}

// 10.14.3
static void ask_bid(Table *table, Frame *frame) {
    if (!frame->bids.asked) {
        frame->step = REVEAL_BIDS;
        return;
    }
    frame->side = (uint8_t)__builtin_ctz(frame->bids.asked);
    Bill bill = plain_bill(frame->side, frame->bids.most);
    int credits = spendable_credits(table, &bill);
    offer_numbers(table, 0, 0);
    frame->bids.choices = 1;
    for (int bid = 1; bid <= credits && bid <= frame->bids.most && bid < MAX_NUMBERS; bid++) {
        if (prohibited(table, bidding(frame, frame->side, bid)))
            continue;
        offer_numbers(table, bid, bid);
        frame->bids.choices = (int16_t)(bid + 1);
    }
    ask(table, frame->side, IW_DECIDE_BID);
}

static void take_bid(Game *game, Frame *frame) {
    game->players[frame->side].bid = (int16_t)game->answer.value;
    game->players[frame->side].hidden_bids = frame->bids.choices;
    frame->bids.asked &= (uint8_t)~BIT(frame->side);
    frame->step = ASK_BID;
}

static void reveal_bids(Table *table, const Frame *frame) {
    if (!frame->bids.paid)
        pop_frame(table);
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        if (!(frame->bids.paid & BIT(side)))
            continue;
        table->game->players[side].hidden_bids = 0;
        LOG(table, BID, .side = side, .amount = table->game->players[side].bid);
    }
}

// The active player pays first (10.14.4c). The result is the last bid to be paid.
static void pay_bid(Table *table, Frame *frame) {
    Game *game = table->game;
    if (!frame->bids.paid) {
        for (Side side = CORP; side < SIDE_COUNT; side++)
            if (frame->bids.revealed & BIT(side) && !prohibited(table, bidding(frame, side, 0)))
                raise_event(table, bidding(frame, side, game->players[side].bid));
        game->result = game->players[frame->side].bid;
        pop_frame(table);
        return;
    }
    frame->side =
        (uint8_t)(frame->bids.paid & BIT(game->active) ? game->active : opponent(game->active));
    frame->bids.paid &= (uint8_t)~BIT(frame->side);
    frame->step = PAY_BID;
    Bill bill = plain_bill(frame->side, game->players[frame->side].bid);
    pay_credits(table, &bill);
}

void bids_step(Table *table, Frame *frame) {
    switch (frame->step++) {
    case ASK_BID: ask_bid(table, frame); break;
    case TAKE_BID: take_bid(table->game, frame); break;
    case REVEAL_BIDS: reveal_bids(table, frame); break;
    default: pay_bid(table, frame); break;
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

void happen_flip(Table *table, const Occurrence *flip) {
    Player *player = &table->game->players[flip->player];
    player->flipped = !player->flipped;
    player->possible_reverses = 0;
    if (player->flipped)
        LOG(table, FLIP, .side = flip->player, .amount = player->reverse + 1);
    else
        LOG(table, FLIP_BACK, .side = flip->player);
    raise_event(table, *flip);
}
