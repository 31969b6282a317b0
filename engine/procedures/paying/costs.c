// The whole cost of playing, rezzing, scoring or stealing: its credits, X, and the additional and
// alternate costs that cards bring (1.16.2, 1.16.10). All of it is paid together or not at all.
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"

enum { ASK_X, TAKE_X, ASK_ALTERNATE, PAY, PAID };

typedef struct {
    Bill bill; // With every additional credit in it.
    int clicks;
    bool payable; // As for the parts that are neither credits nor clicks.
    Instance parts[MAX_LISTENERS];
    int part_count;
    Instance alternate;    // The first that can be paid.
    int alternate_credits; // What it pays for; 0 if there is none.
} Total;

static bool costs_x(Table *table, const Bill *bill) {
    return bill->purpose.event == EVENT_PLAY &&
           definition_of(table, object_printed(table->game, bill->purpose.card))->flags &
               DEFINITION_COSTS_X;
}

static void add_cost(Table *table, Total *total, const Instance *instance) {
    const Ability *cost = ability_of(table, instance);
    Value verdict = evaluate_guard(table, instance, &total->bill.purpose);
    if (cost->flags & ABILITY_ALTERNATE) {
        if (verdict == COST_PAYABLE && !total->alternate_credits) {
            total->alternate = *instance;
            total->alternate_credits = cost->credits;
        }
    } else if (verdict != COST_ABSENT) {
        total->payable &= verdict == COST_PAYABLE;
        adjust(&total->bill.credits, cost->credits);
        total->clicks += cost->clicks;
        total->parts[total->part_count++] = *instance;
    }
}

// X reaches each ability as the amount of its occurrence.
static void add_up(Table *table, const Bill *bill, int x, Total *total) {
    total->bill = *bill;
    total->bill.purpose.amount = (int16_t)x;
    adjust(&total->bill.credits, x);
    total->clicks = total->part_count = total->alternate_credits = 0;
    total->payable = true;
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_COST, BIT(bill->purpose.event), bill->purpose.card,
                               listeners);
    for (int i = 0; i < count; i++)
        add_cost(table, total, &listeners[i].instance);
    if (total->clicks && bill->purpose.event == EVENT_PLAY)
        total->clicks =
            modified_cost(table, STATIC_PLAY_CLICKS,
                          object_printed(table->game, bill->purpose.card), total->clicks);
    if (bill->waiver == WAIVE_CREDITS)
        total->bill.credits = 0;
}

static bool can_pay_less(Table *table, const Total *total, int relief) {
    Bill rest = total->bill;
    adjust(&rest.credits, -relief);
    return can_pay(table, &rest);
}

bool can_afford_with(Table *table, const Bill *bill, int x) {
    Total total;
    add_up(table, bill, x, &total);
    return total.payable &&
           total.clicks + bill->clicks_due <= table->game->players[bill->purpose.player].clicks &&
           can_pay_less(table, &total, total.alternate_credits);
}

IwCost bill_total(Table *table, const Bill *bill) {
    Total total;
    add_up(table, bill, 0, &total);
    return (IwCost){total.bill.credits, total.clicks};
}

static bool has_additional_cost(Table *table, const Bill *bill, Total *total) {
    if (bill->waiver == WAIVE_ALL || bill_is_plain(table, bill))
        return false;
    add_up(table, bill, 0, total);
    return total->part_count > 0;
}

void ask_to_pay(Table *table, const Bill *bill) {
    Total total;
    table->game->answer = (IwChoice){.kind = IW_ACCEPT};
    if (!has_additional_cost(table, bill, &total))
        return;
    if (can_afford(table, bill))
        offer_plain(table, IW_ACCEPT);
    offer_plain(table, IW_PASS);
    table->game->decision.prompt = ability_of(table, &total.parts[0])->text;
    ask(table, bill->purpose.player, IW_DECIDE_ADDITIONAL_COST);
}

void settle_bill(Table *table, const Bill *bill) {
    table->game->result = 0;
    if (bill->waiver != WAIVE_ALL && (!bill_is_plain(table, bill) || costs_x(table, bill)))
        push_frame(table, FRAME_COST, bill->purpose.player)->payment.bill = *bill;
    else if (!bill->waiver)
        pay_credits(table, bill);
}

static void ask_x(Table *table, Frame *frame) {
    const Bill *bill = &frame->payment.bill;
    if (!costs_x(table, bill)) {
        frame->step = ASK_ALTERNATE;
        return;
    }
    int most = 0;
    while (most < IW_MAX_CHOICES && can_afford_with(table, bill, most + 1))
        most++;
    offer_numbers(table, 0, most);
    table->game->decision.prompt =
        definition_of(table, object_printed(table->game, bill->purpose.card))->text;
    ask(table, frame->side, IW_DECIDE_NUMBER);
}

static void ask_alternate(Table *table, const Frame *frame) {
    Total total;
    add_up(table, &frame->payment.bill, frame->payment.x, &total);
    table->game->answer = (IwChoice){.kind = IW_PASS};
    if (!total.alternate_credits)
        return;
    offer_plain(table, IW_ACCEPT);
    if (can_pay_less(table, &total, 0))
        offer_plain(table, IW_PASS);
    table->game->decision.prompt = ability_of(table, &total.alternate)->text;
    ask(table, frame->side, IW_DECIDE_ALTERNATE_COST);
}

// Credits go first, as another part may trash the card that they are on.
static void pay(Table *table, const Frame *frame) {
    Total total;
    add_up(table, &frame->payment.bill, frame->payment.x, &total);
    if (!passed(table->game)) {
        adjust(&total.bill.credits, -total.alternate_credits);
        begin_ability(table, &total.alternate, &total.bill.purpose);
    }
    while (total.part_count > 0)
        begin_ability(table, &total.parts[--total.part_count], &total.bill.purpose);
    spend_clicks(table, frame->side, total.clicks);
    pay_credits(table, &total.bill);
}

void cost_step(Table *table, Frame *frame) {
    Game *game = table->game;
    switch (frame->step++) {
    case ASK_X: ask_x(table, frame); break;
    case TAKE_X:
        frame->payment.x = (int16_t)game->answer.value;
        LOG(table, ANNOUNCE_X, .side = frame->side, .amount = frame->payment.x);
        break;
    case ASK_ALTERNATE: ask_alternate(table, frame); break;
    case PAY: pay(table, frame); break;
    default:
        game->result = frame->payment.x;
        pop_frame(table);
        break;
    }
}
