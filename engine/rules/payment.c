// The one way that credits are paid (1.10.3c). The player says how much comes from each source
// outside the credit pool in turn, within what leaves the rest payable.
#include "engine/rules/rules.h"

enum { FROM_FUND, PAID_FROM_FUND, FROM_CARD, PAID_FROM_CARD };

static int fund(const Game *game, Side side) {
    return side == RUNNER ? game->run.fund : 0;
}

static int credits_on(Table *table, Side side, const Card *card) {
    int credits = card->owner == side ? card_counters(table->game, card, COUNTER_CREDIT) : 0;
    return credits && card_static(table, STATIC_SPENDABLE, card) > 0 ? credits : 0;
}

// Sources are taken in the order that they lie on the table. Sums those past `after`, and finds the
// first of them.
static int hosted_credits(Table *table, Side side, CardId after, CardId *first) {
    bool counting = after == 0;
    int sum = 0;
    *first = 0;
    for (Zone zone = ZONE_CORP_SCORE; zone <= ZONE_PLAY && table->game->counter_count; zone++) {
        FOR_EACH_CARD (card, table->game, zone) {
            int credits = counting ? credits_on(table, side, card) : 0;
            if (credits && !*first)
                *first = card->id;
            counting |= card->id == after;
            sum += credits;
        }
    }
    return sum;
}

int spendable_credits(Table *table, Side side) {
    CardId first;
    return table->game->players[side].credits + fund(table->game, side) +
           hosted_credits(table, side, 0, &first);
}

static void pay_from_pool(Table *table, Side side, int credits) {
    Player *player = &table->game->players[side];
    int paid = credits < player->credits ? credits : player->credits;
    player->credits = (int16_t)(player->credits - paid);
    if (paid)
        LOG(table, PAY, .side = side, .amount = paid);
}

void pay_credits(Table *table, Side side, int credits) {
    if (credits <= 0)
        return;
    if (spendable_credits(table, side) == table->game->players[side].credits)
        pay_from_pool(table, side, credits);
    else
        push_frame(table, FRAME_PAYMENT, side)->payment.due = (int16_t)clamp_amount(credits);
}

static void ask_share(Table *table, const Frame *frame, int available) {
    CardId next;
    int later = table->game->players[frame->side].credits +
                hosted_credits(table, frame->side, frame->card, &next);
    int due = frame->payment.due;
    int most = due < available ? due : available;
    int least = due - later < 0 ? 0 : due - later;
    for (int share = least < most ? least : most; share <= most; share++)
        offer(table, (IwChoice){.kind = IW_PAY, .card = frame->card, .value = (uint16_t)share});
    ask(table, frame->side, IW_DECIDE_PAYMENT);
}

static void pay_share(Table *table, Frame *frame) {
    Game *game = table->game;
    int share = game->answer.value;
    frame->step = FROM_CARD;
    frame->payment.due = (int16_t)(frame->payment.due - share);
    if (share == 0)
        return;
    if (frame->card) {
        LOG(table, PAY_FROM_CARD, .side = frame->side, .amount = share,
            .card = mention(game, answered_card(game)));
        remove_counters(table, answered_card(game), COUNTER_CREDIT, share);
    } else {
        LOG(table, PAY_FROM_FUND, .side = frame->side, .amount = share);
        game->run.fund = (int16_t)(game->run.fund - share);
    }
}

static void ask_next_card(Table *table, Frame *frame) {
    hosted_credits(table, frame->side, frame->card, &frame->card);
    if (frame->card && frame->payment.due > 0) {
        ask_share(table, frame, credits_on(table, frame->side, &table->game->cards[frame->card]));
        return;
    }
    pay_from_pool(table, frame->side, frame->payment.due);
    pop_frame(table);
}

void payment_step(Table *table, Frame *frame) {
    switch (frame->step++) {
    case FROM_FUND:
        if (fund(table->game, frame->side))
            ask_share(table, frame, table->game->run.fund);
        else
            frame->step = FROM_CARD;
        break;
    case FROM_CARD: ask_next_card(table, frame); break;
    default: pay_share(table, frame); break;
    }
}
