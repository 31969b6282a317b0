// The whole cost of anything: its credits, X, and the additional and
// alternate costs that cards bring (1.16.2, 1.16.10). All of it is paid together or not at all.
#include "engine/procedures/changes/changes.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"

enum { ASK_X, TAKE_X, ASK_ALTERNATE, TAKE_ALTERNATE, PAY, FINISH };
enum { MAX_ALTERNATES = 8 }; // For one cost. Any more are passed over.

typedef struct {
    Bill bill;       // With every additional credit in it.
    int own_credits; // Those that are not additional.
    int clicks;
    bool payable; // As for the parts that are neither credits nor clicks.
    Instance parts[MAX_LISTENERS];
    int part_count;
    Instance alternates[MAX_ALTERNATES]; // Those that can be paid.
    int alternate_count;
} Total;

// Of those abilities that look back at none of `recalled`.
static int sum_price_changes(Table *table, const Occurrence *purpose, bool of_clicks,
                             Hooks recalled) {
    Listener listeners[MAX_LISTENERS];
    int count =
        find_listeners(table, ABILITY_PRICE, HOOK(purpose->event), purpose->card, listeners);
    int change = 0;
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        const Ability *ability = ability_of(table, &listener->instance);
        if (((ability->flags & ABILITY_OF_CLICKS) != 0) == of_clicks &&
            !(ability->recalls[KEPT_FOR_TURN] & recalled))
            change += share_of(table, listener, purpose);
    }
    return clamp_amount(change);
}

int price_change(Table *table, Occurrence purpose, bool of_clicks) {
    attribute(table, &purpose);
    return sum_price_changes(table, &purpose, of_clicks, 0);
}

// One that looks back at earlier times, as "the first each turn" does, is of an occasion.
int standing_price_change(Table *table, Occurrence purpose) {
    return sum_price_changes(table, &purpose, false, HOOK(purpose.event));
}

static bool is_ignored(Table *table, Occurrence purpose, unsigned part) {
    purpose.purpose = purpose.event;
    purpose.event = STATIC_IGNORES_COST;
    purpose.detail = (uint8_t)part;
    return sum_shares(table, &purpose) > 0;
}

Waiver waiver_from_cards(Table *table, const Occurrence *purpose) {
    return (is_ignored(table, *purpose, FIRST_SWITCH) ? WAIVE_OWN : 0) |
           (is_ignored(table, *purpose, SECOND_SWITCH) ? WAIVE_ADDITIONAL : 0);
}

Bill use_bill(Table *table, const Instance *instance) {
    return bill_for(table, use_of(table, instance), 0, WAIVE_NOTHING);
}

// A Corp card's cost is for its rez.
static bool costs_x(Table *table, const Bill *bill) {
    const Card *card = object_printed(table->game, bill->purpose.card);
    Event event = bill->purpose.event;
    return card && definition_of(table, card)->x_stats & BIT(STAT_COST) &&
           !(bill->waiver & WAIVE_OWN) &&
           (event == EVENT_PLAY || event == EVENT_REZ ||
            (event == EVENT_INSTALL && card->owner == RUNNER));
}

static void add_part(Total *total, Value verdict, const Instance *instance) {
    if (total->part_count < MAX_LISTENERS)
        total->parts[total->part_count++] = *instance;
    adjust(&total->bill.credits, credits_due(verdict));
    total->clicks += clicks_due(verdict);
    if (credits_due(verdict))
        total->bill.imposer = object_id(instance->source);
}

static void add_cost(Table *table, Total *total, const Listener *listener) {
    const Ability *cost = ability_of(table, &listener->instance);
    int copies = listener->lingering ? listener->lingering->amount : 1;
    int due = copies;
    for (int i = 0; i < total->part_count; i++)
        due += total->parts[i].ability == listener->instance.ability;
    table->game->also_due = (uint8_t)(due < UINT8_MAX ? due - 1 : UINT8_MAX);
    Value verdict = evaluate_guard(table, &listener->instance, &total->bill.purpose);
    table->game->also_due = 0;
    if (cost->flags & ABILITY_ALTERNATE) {
        if (verdict >= COST_PAYABLE && total->alternate_count < MAX_ALTERNATES)
            total->alternates[total->alternate_count++] = listener->instance;
    } else if (verdict != COST_ABSENT &&
               (total->bill.waiver & WAIVE_ADDITIONAL) != WAIVE_ADDITIONAL) {
        total->payable &= verdict >= COST_PAYABLE;
        while (copies-- > 0)
            add_part(total, verdict, &listener->instance);
    }
}

// X reaches each ability as the amount of its occurrence.
static void add_up(Table *table, const Bill *bill, int x, Total *total) {
    total->bill = *bill;
    attribute(table, &total->bill.purpose);
    adjust(&total->bill.purpose.amount, x);
    adjust(&total->bill.credits, x - bill->unused_discount);
    total->own_credits = total->bill.credits;
    total->clicks = total->part_count = total->alternate_count = 0;
    total->payable = true;
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_COST, HOOK(bill->purpose.event), bill->purpose.card,
                               listeners);
    for (int i = 0; i < count; i++)
        add_cost(table, total, &listeners[i]);
    if (is_priced(table, &bill->purpose))
        total->clicks += price_change(table, bill->purpose, true);
    if (total->clicks < 0)
        total->clicks = 0;
    if (bill->waiver & WAIVE_ADDITIONAL_CREDITS)
        total->bill.credits = (int16_t)total->own_credits;
}

// The credits that some of its alternate costs pay for, given a bit for each.
static int relief_from(const Table *table, const Total *total, unsigned alternates) {
    int relief = 0;
    for (int i = 0; i < total->alternate_count; i++)
        relief += alternates & BIT(i) ? ability_of(table, &total->alternates[i])->relief : 0;
    return relief < total->own_credits ? relief : total->own_credits;
}

static bool can_pay_with(Table *table, const Total *total, unsigned alternates) {
    Bill rest = total->bill;
    adjust(&rest.credits, -relief_from(table, total, alternates));
    return can_pay(table, &rest);
}

bool can_afford_with(Table *table, const Bill *bill, int x) {
    Total total;
    add_up(table, bill, x, &total);
    return total.payable &&
           total.clicks + bill->clicks_due <= table->game->players[bill->purpose.player].clicks &&
           can_pay_with(table, &total, ~0U);
}

IwCost bill_total(Table *table, const Bill *bill) {
    Total total;
    add_up(table, bill, 0, &total);
    return (IwCost){total.bill.credits, total.clicks};
}

// The cost that a player could turn down, and so do without; or NULL. Nobody has to pay in another
// way, even where that is the only way that they could (1.16.2e), unless they searched for the card
// (8.7.2b).
static const Instance *declinable_cost(Table *table, const Bill *bill, Total *total) {
    if (bill->waiver == WAIVE_ALL || bill_is_plain(table, bill))
        return NULL;
    add_up(table, bill, 0, total);
    if (total->part_count)
        return total->parts;
    bool found = object_zone(bill->purpose.card) == ZONE_ASIDE;
    return total->alternate_count && !found && !can_pay_with(table, total, 0) ? total->alternates
                                                                              : NULL;
}

bool has_declinable_cost(Table *table, const Bill *bill) {
    Total total;
    return declinable_cost(table, bill, &total);
}

void ask_to_pay(Table *table, const Bill *bill) {
    Total total;
    const Instance *cost = declinable_cost(table, bill, &total);
    table->game->answer = (IwChoice){.kind = IW_ACCEPT};
    if (!cost)
        return;
    if (can_afford(table, bill))
        offer_plain(table, IW_ACCEPT);
    offer_plain(table, IW_PASS);
    table->game->decision.prompt = ability_of(table, cost)->text;
    ask(table, bill->purpose.player,
        total.part_count ? IW_DECIDE_ADDITIONAL_COST : IW_DECIDE_ALTERNATE_COST);
}

void settle_bill(Table *table, const Bill *bill) {
    ASSERT(bill->purpose.player < SIDE_COUNT, "only a player pays");
    table->game->result = 0;
    if (bill->waiver != WAIVE_ALL && (!bill_is_plain(table, bill) || costs_x(table, bill)))
        push_frame(table, FRAME_COST, bill->purpose.player)->payment.bill = *bill;
    else
        pay_credits(table, bill);
}

static void ask_x(Table *table, Frame *frame) {
    const Bill *bill = &frame->payment.bill;
    if (!costs_x(table, bill)) {
        frame->step = ASK_ALTERNATE;
        return;
    }
    int most = 0;
    for (Occurrence next = bill->purpose; most < MAX_NUMBERS; most++) {
        next.amount = (int16_t)(most + 1);
        if (!can_afford_with(table, bill, next.amount) || prohibited(table, next))
            break;
    }
    offer_numbers(table, 0, most);
    table->game->decision.prompt =
        definition_of(table, object_printed(table->game, bill->purpose.card))->text;
    ask(table, frame->side, IW_DECIDE_NUMBER);
}

// Each is asked about in turn, and `wallet` counts them.
static void ask_alternate(Table *table, Frame *frame) {
    Total total;
    add_up(table, &frame->payment.bill, frame->payment.x, &total);
    int next = frame->payment.wallet;
    if (next >= total.alternate_count) {
        frame->step = PAY;
        return;
    }
    offer_plain(table, IW_ACCEPT);
    if (can_pay_with(table, &total, frame->payment.alternates | ~1U << next))
        offer_plain(table, IW_PASS);
    table->game->decision.prompt = ability_of(table, &total.alternates[next])->text;
    ask(table, frame->side, IW_DECIDE_ALTERNATE_COST);
}

// Credits go first, as another part may trash the card that they are on.
static void pay(Table *table, const Frame *frame) {
    Total total;
    add_up(table, &frame->payment.bill, frame->payment.x, &total);
    adjust(&total.bill.credits, -relief_from(table, &total, frame->payment.alternates));
    for (int i = total.alternate_count; i-- > 0;)
        if (frame->payment.alternates & BIT(i))
            begin_ability(table, &total.alternates[i], &total.bill.purpose);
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
    case TAKE_ALTERNATE:
        frame->payment.alternates |= (uint8_t)(!passed(game) << frame->payment.wallet++);
        frame->step = ASK_ALTERNATE;
        break;
    case PAY: pay(table, frame); break;
    default:
        game->result = frame->payment.x;
        pop_frame(table);
        break;
    }
}
