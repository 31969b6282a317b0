// The one way that credits are paid (1.10.3c). The player says how much comes from each source
// outside the credit pool in turn, within what leaves the rest payable.
#include "engine/procedures/changes/changes.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"

enum { FROM_FUND, PAID_FROM_FUND, FROM_CARD, PAID_FROM_CARD };
enum { FROM_POOL = FIRST_SWITCH, FROM_ELSEWHERE = SECOND_SWITCH };

// The cards whose credits may go toward a bill, whether or not they have any.
typedef struct {
    Card *cards[MAX_LISTENERS];
    int count;
    int pooled; // The first so many are considered to be part of the credit pool.
} Wallets;

// It is the doing of a card that has added to the bill, or else of whatever is being paid for.
static Occurrence spending(const Bill *bill, int credits, unsigned sources) {
    return (Occurrence){bill->purpose.card,
                        (int16_t)credits,
                        .event = EVENT_SPEND_CREDITS,
                        .player = bill->purpose.player,
                        .server = bill->purpose.server,
                        .detail = (uint8_t)sources,
                        .cause = bill->imposer,
                        .purpose = bill->purpose.event};
}

static bool is_all_from_cards(const Bill *bill) {
    return bill->only_from && !bill->at_least;
}

static bool is_called_for(Table *table, const Bill *bill, const Card *card) {
    return card->id && bill->only_from && card_has_subtype(table, card, bill->only_from - 1);
}

static int pool(Table *table, const Bill *bill) {
    Side side = bill->purpose.player;
    return is_all_from_cards(bill) || prohibited(table, spending(bill, 1, FROM_POOL))
               ? 0
               : table->game->players[side].credits;
}

static bool may_look_elsewhere(Table *table, const Bill *bill) {
    return !prohibited(table, spending(bill, 1, FROM_ELSEWHERE));
}

static int fund(Table *table, const Bill *bill) {
    int credits =
        bill->purpose.player == RUNNER && !is_all_from_cards(bill) ? table->game->run.fund : 0;
    return credits && may_look_elsewhere(table, bill) ? credits : 0;
}

static void add_wallet(Wallets *wallets, Card *card) {
    for (int i = 0; i < wallets->count; i++)
        if (wallets->cards[i] == card)
            return;
    wallets->cards[wallets->count++] = card;
}

static void add_wallets(Table *table, const Bill *bill, Static word, Event purpose,
                        Wallets *wallets) {
    Occurrence about = bill->purpose;
    about.purpose = (uint8_t)purpose;
    about.event = (uint8_t)word;
    Share shares[MAX_LISTENERS];
    int count = find_shares(table, &about, shares);
    for (int i = 0; i < count; i++) {
        Card *card = object_live(table->game, shares[i].instance.source);
        if (card && (!is_all_from_cards(bill) || is_called_for(table, bill, card)) &&
            (word == STATIC_IN_POOL ||
             !forbidden(table, EVENT_USE, bill->purpose.player, card))) // 9.1.6c
            add_wallet(wallets, card);
    }
}

static void find_wallets(Table *table, const Bill *bill, Wallets *wallets) {
    Event purpose = bill->purpose.event;
    wallets->count = 0;
    if (heard(table, ABILITY_STATIC, HOOK(STATIC_IN_POOL), NULL) &&
        !prohibited(table, spending(bill, 1, FROM_POOL)))
        add_wallets(table, bill, STATIC_IN_POOL, purpose, wallets);
    wallets->pooled = wallets->count;
    if (!heard(table, ABILITY_STATIC, HOOK(STATIC_SPENDABLE), NULL) ||
        !may_look_elsewhere(table, bill))
        return;
    add_wallets(table, bill, STATIC_SPENDABLE, purpose, wallets);
    if (purpose == EVENT_PAY_TRASH_COST) // Credits that are for trashing a card pay for that too.
        add_wallets(table, bill, STATIC_SPENDABLE, EVENT_TRASH, wallets);
}

// Those on the kind of card that the bill calls for.
static int credits_called_for(Table *table, const Bill *bill, const Wallets *wallets, int first) {
    int sum = 0;
    for (int i = first; i < wallets->count; i++)
        if (is_called_for(table, bill, wallets->cards[i]))
            sum += card_counters(table->game, wallets->cards[i], COUNTER_CREDIT);
    return sum;
}

static int credits_in(const Game *game, const Wallets *wallets, int first) {
    int sum = 0;
    for (int i = first; i < wallets->count; i++)
        sum += card_counters(game, wallets->cards[i], COUNTER_CREDIT);
    return sum;
}

static int outside_credits(Table *table, const Bill *bill) {
    Wallets wallets;
    find_wallets(table, bill, &wallets);
    return fund(table, bill) + credits_in(table->game, &wallets, 0);
}

static bool lacks_called_for(Table *table, const Bill *bill) {
    Wallets wallets;
    find_wallets(table, bill, &wallets);
    return credits_called_for(table, bill, &wallets, 0) < bill->at_least;
}

int spendable_credits(Table *table, const Bill *bill) {
    if (bill->at_least && lacks_called_for(table, bill))
        return 0;
    int credits = pool(table, bill) + outside_credits(table, bill);
    int allowed = amount_allowed(table, spending(bill, 1, 0));
    return credits < allowed ? credits : allowed;
}

// The last step of any payment, after `earlier` credits from other `sources`.
static void pay_from_pool(Table *table, const Bill *bill, int earlier, unsigned sources) {
    Side side = bill->purpose.player;
    int paid = -adjust(&table->game->players[side].credits, -bill->credits);
    if (paid)
        LOG(table, PAY, .side = side, .amount = paid);
    if (paid || earlier)
        raise_event(table, spending(bill, paid + earlier, sources | (paid ? FROM_POOL : 0)));
}

void pay_credits(Table *table, const Bill *bill) {
    if (bill->credits <= 0)
        return;
    if (!pays_from_pool_alone(table->game, bill->purpose.player) && outside_credits(table, bill))
        push_frame(table, FRAME_PAYMENT, bill->purpose.player)->payment.bill = *bill;
    else
        pay_from_pool(table, bill, 0, 0);
}

static void ask_share(Table *table, const Frame *frame, const Wallets *wallets, int available) {
    const Bill *bill = &frame->payment.bill;
    int later = pool(table, bill) + credits_in(table->game, wallets, frame->payment.wallet);
    int owed = bill->at_least - frame->payment.called_for;
    bool counts = is_called_for(table, bill, &table->game->cards[frame->card]);
    int room = bill->credits - (owed > 0 && !counts ? owed : 0);
    int most = room < available ? room : available;
    int least = bill->credits < later ? 0 : bill->credits - later;
    if (owed > 0 && counts) {
        owed -= credits_called_for(table, bill, wallets, frame->payment.wallet);
        least = owed > least ? owed : least;
    }
    for (int share = least < most ? least : most;
         share <= most && table->game->decision.count < MAX_NUMBERS; share++)
        offer(table, (IwChoice){.kind = IW_PAY, .card = frame->card, .value = (uint16_t)share});
    ask(table, frame->side, IW_DECIDE_PAYMENT);
}

// Spending a card's credits is using it (9.1.6c).
static void pay_from_card(Table *table, Frame *frame, Card *card, int share) {
    Occurrence use = about_card(EVENT_USE, frame->side, card);
    LOG(table, PAY_FROM_CARD, .side = frame->side, .amount = share,
        .card = mention(table->game, card));
    take_counters(table, card, COUNTER_CREDIT, share);
    use.marks = UNCAUSED;
    raise_event(table, use);
    use.event = EVENT_SPEND_FROM_CARD;
    use.amount = (int16_t)share;
    raise_event(table, use);
}

static void pay_share(Table *table, Frame *frame, const Wallets *wallets) {
    Game *game = table->game;
    int share = game->answer.value;
    frame->step = FROM_CARD;
    if (share == 0)
        return;
    adjust(&frame->payment.bill.credits, -share);
    adjust(&frame->payment.total, share);
    if (is_called_for(table, &frame->payment.bill, &game->cards[frame->card]))
        adjust(&frame->payment.called_for, share);
    frame->payment.sources |=
        frame->card && frame->payment.wallet <= wallets->pooled ? FROM_POOL : FROM_ELSEWHERE;
    if (frame->card) {
        pay_from_card(table, frame, answered_card(game), share);
    } else {
        LOG(table, PAY_FROM_FUND, .side = frame->side, .amount = share);
        adjust(&game->run.fund, -share);
    }
}

static void ask_next_card(Table *table, Frame *frame, const Wallets *wallets) {
    while (frame->payment.bill.credits > 0 && frame->payment.wallet < wallets->count) {
        const Card *card = wallets->cards[frame->payment.wallet++];
        int credits = card_counters(table->game, card, COUNTER_CREDIT);
        if (!credits)
            continue;
        frame->card = card->id;
        ask_share(table, frame, wallets, credits);
        return;
    }
    pay_from_pool(table, &frame->payment.bill, frame->payment.total, frame->payment.sources);
    pop_frame(table);
}

void payment_step(Table *table, Frame *frame) {
    int step = frame->step++;
    Wallets wallets;
    find_wallets(table, &frame->payment.bill, &wallets);
    if (step == PAID_FROM_FUND || step == PAID_FROM_CARD)
        pay_share(table, frame, &wallets);
    else if (step == FROM_CARD)
        ask_next_card(table, frame, &wallets);
    else if (fund(table, &frame->payment.bill))
        ask_share(table, frame, &wallets, table->game->run.fund);
    else
        frame->step = FROM_CARD;
}

void refill_recurring_credits(Table *table, Side side, const Card *only) {
    if (!heard(table, ABILITY_STATIC, HOOK(STATIC_RECURRING), NULL))
        return;
    Occurrence about = about_player(STATIC_RECURRING, side, 0);
    Share shares[MAX_LISTENERS];
    int count = find_shares(table, &about, shares);
    for (int i = 0; i < count; i++) {
        Card *card = object_live(table->game, shares[i].instance.source);
        if (card && (!only || card == only))
            place_counters(table, side, card, COUNTER_CREDIT,
                           shares[i].amount -
                               card_counters(table->game, card, COUNTER_CREDIT)); // 1.10.5d
    }
}

int recurring_credits(Table *table, const Card *card) {
    Occurrence about = about_player(STATIC_RECURRING, card->owner, 0);
    Object source = object_of(card);
    return shares_from(table, &about, &source);
}
