// Accessing a card (7.2).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum {
    ASK_MID_ACCESS,
    MID_ACCESS,
    COST_PAID,
    TRASH,
    ASK_TO_PAY,
    PAY_TO_STEAL,
    STEAL_COST_PAID,
    STEAL,
    FINISH
};

void begin_access(Table *table, Card *card) {
    push_frame(table, FRAME_ACCESS, RUNNER);
    access_open(table, card);
    LOG(table, ACCESS, .card = mention(table->game, card));
    if (card_static(table, STATIC_REVEALED, card) > 0)
        reveal_card(table, RUNNER, card);
    announce(table, about_card(EVENT_ACCESS, RUNNER, card));
}

void show_asking_card(Game *game, Side decider, Object source) {
    Card *card = object_live(game, source);
    if (!card || card->id != game->accessed)
        return;
    access_show(game, (Witnesses)BIT(decider));
    if (!card_is_mingled(card))
        card_make_known(card, (Witnesses)BIT(decider));
}

static Bill trash_bill(Table *table, const Card *card) {
    int cost = modified_cost(table, STATIC_TRASH_COST, card,
                             definition_of(table, card)->stats[STAT_TRASH_COST]);
    return bill_for(EVENT_PAY_TRASH_COST, RUNNER, card, cost, WAIVE_NOTHING);
}

int trash_price(Table *table, const Card *card) {
    return trash_bill(table, card).credits;
}

// 7.1.5
static bool can_pay_to_trash(Table *table, const Card *card) {
    if (definition_of(table, card)->stats[STAT_TRASH_COST] == NO_STAT ||
        !can_trash(table, RUNNER, card))
        return false;
    Bill bill = trash_bill(table, card);
    return can_pay(table, &bill);
}

static void ask_mid_access(Table *table, const Card *card) {
    if (can_pay_to_trash(table, card))
        offer(table, (IwChoice){.kind = IW_TRASH, .card = card->id});
    offer_paid_abilities(table, paid_hook(RUNNER, TIMING_ACCESS));
    offer_plain(table, IW_PASS);
    ask(table, RUNNER, IW_DECIDE_MID_ACCESS);
}

static void use_mid_access(Table *table, Frame *frame, const Card *card) {
    IwChoice choice = table->game->answer;
    if (choice.kind == IW_TRASH) {
        Bill bill = trash_bill(table, card);
        pay_credits(table, &bill);
    } else {
        frame->step = ASK_TO_PAY;
    }
    if (choice.kind == IW_USE)
        use_paid_ability(table, choice, NULL);
}

static Bill steal_bill(const Card *agenda) {
    return bill_for(EVENT_STEAL, RUNNER, agenda, 0, WAIVE_NOTHING);
}

// 7.1.6a. At a table, pausing only over an agenda with a cost would tell what a hidden card is.
static void ask_to_steal(Table *table, Frame *frame, const Card *card) {
    if (card->type == AGENDA && !forbidden(table, EVENT_STEAL, RUNNER, card)) {
        Bill bill = steal_bill(card);
        ask_to_pay(table, &bill);
        return;
    }
    frame->step = FINISH;
    if (!keeps_up_appearances(table->game) || card->flags & CARD_FACEUP)
        return;
    offer_plain(table, IW_PASS);
    ask(table, RUNNER, IW_DECIDE_MID_ACCESS);
}

bool iw_pause_is_pretence(const IwGame *game) {
    return game->decision.kind == IW_DECIDE_MID_ACCESS &&
           game->frames[game->frame_count - 1].step == FINISH;
}

static void pay_to_steal(Table *table, Frame *frame, const Card *card) {
    Bill bill = steal_bill(card);
    if (passed(table->game))
        frame->step = FINISH;
    else
        settle_bill(table, &bill);
}

static void steal(Table *table, const Card *agenda) {
    Occurrence imminent = about_card(EVENT_STEAL, RUNNER, agenda);
    imminent.amount = 1;
    attempt(table, imminent);
}

static void finish(Table *table) {
    access_close(table->game);
    pop_frame(table);
    checkpoint(table);
}

void access_step(Table *table, Frame *frame) {
    Game *game = table->game;
    Card *card = &game->cards[game->accessed];
    if (!card->id || run_was_ended(game))
        frame->step = FINISH; // 7.1.7, 7.1.8
    switch (frame->step++) {
    case ASK_MID_ACCESS: ask_mid_access(table, card); break;
    case MID_ACCESS: use_mid_access(table, frame, card); break;
    case COST_PAID:
    case STEAL_COST_PAID: checkpoint(table); break;
    case TRASH: trash_card(table, RUNNER, card); break;
    case ASK_TO_PAY: ask_to_steal(table, frame, card); break;
    case PAY_TO_STEAL: pay_to_steal(table, frame, card); break;
    case STEAL: steal(table, card); break;
    default: finish(table); break;
    }
}
