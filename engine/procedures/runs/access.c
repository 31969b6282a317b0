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

int room_access(Table *table, const Occurrence *access) {
    const Card *card = object_live(table->game, access->card);
    return card && card->owner == CORP && !(card->flags & CARD_ACCESSED) &&
           table->game->access_depth < MAX_ENCOUNTERS &&
           zone_in(card->zone, ZONES_CENTRAL | ZONES_IN_SERVERS | BIT(ZONE_ASIDE));
}

void happen_access(Table *table, const Occurrence *access) {
    Game *game = table->game;
    Card *card = object_live(game, access->card);
    Frame *frame = push_frame(table, FRAME_ACCESS, RUNNER);
    frame->access.outer = game->accessed;
    frame->access.outer_index = game->access_index;
    frame->access.outer_began = game->began[THIS_ACCESS];
    game->access_depth++;
    period_begin(game, THIS_ACCESS);
    card->flags &= (uint16_t)~CARD_PASSED_UP;
    access_open(table, card);
    frame->access.card = object_frozen(object_of(card));
    LOG(table, ACCESS, .card = mention(table->game, card));
    if (card_static(table, STATIC_REVEALED, card) > 0)
        reveal_card(table, RUNNER, card);
    Occurrence accessing = *access;
    accessing.card = frame->access.card;
    announce(table, accessing);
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
    return bill_for(table, about_card(EVENT_PAY_TRASH_COST, RUNNER, card),
                    definition_of(table, card)->stats[STAT_TRASH_COST], WAIVE_NOTHING);
}

int trash_price(Table *table, const Card *card) {
    return trash_bill(table, card).credits;
}

// If so, `bill` is for that cost.
static bool can_meet_trash_bill(Table *table, const Card *card, Bill *bill) {
    if (definition_of(table, card)->stats[STAT_TRASH_COST] == NO_STAT)
        return false;
    *bill = trash_bill(table, card);
    return can_afford(table, bill) && !prohibited(table, bill->purpose);
}

bool can_pay_trash_cost(Table *table, const Card *card) {
    Bill bill;
    return can_meet_trash_bill(table, card, &bill);
}

void pay_trash_cost(Table *table, const Card *card) {
    Bill bill = trash_bill(table, card);
    raise_event(table, bill.purpose);
    settle_bill(table, &bill);
}

// 7.1.5
static bool can_pay_to_trash(Table *table, const Card *card) {
    Bill cost;
    if (!can_meet_trash_bill(table, card, &cost) || !can_trash(table, RUNNER, card))
        return false;
    Bill whole = bill_for(table, trashing(RUNNER, card), cost.credits,
                          WAIVE_NOTHING); // 1.16.10b
    return bill_is_plain(table, &whole) || can_afford(table, &whole);
}

static bool trashes_accessed_card(const Table *table, AbilityId ability) {
    Block body = table->pool->abilities[ability].body;
    const Instruction *code = table->pool->code + body.start;
    for (uint32_t i = 1; i < body.length; i++)
        if (code[i].opcode == OP_EFFECT && code[i].operand == EFFECT_TRASH &&
            code[i - 1].opcode == OP_QUERY && code[i - 1].operand == QUERY_ACCESSED)
            return true;
    return false;
}

// 7.1.5c, 7.1.5d
static Prospect prospect_of(Table *table, Side side, IwChoice choice) {
    Prospect prospect = {trashing(side, &table->game->cards[table->game->accessed])};
    if (choice.kind == IW_TRASH)
        prospect.events = HOOK(EVENT_PAY_TRASH_COST) | HOOK(EVENT_TRASH);
    else if (choice.kind == IW_USE && !choice.idle && trashes_accessed_card(table, choice.value))
        prospect.events = HOOK(EVENT_TRASH);
    return prospect;
}

static void ask_mid_access(Table *table, const Card *card) {
    if (can_pay_to_trash(table, card))
        offer(table, (IwChoice){.kind = IW_TRASH, .card = card->id});
    offer_paid_abilities(table, paid_hook(RUNNER, TIMING_ACCESS));
    offer_plain(table, IW_PASS);
    if (heard(table, ABILITY_STATIC, HOOK(STATIC_MUST), NULL))
        narrow_to_musts(table, RUNNER, prospect_of);
    ask(table, RUNNER, IW_DECIDE_MID_ACCESS);
}

void rewind_access(Frame *frame) {
    frame->step = ASK_MID_ACCESS;
}

static void use_mid_access(Table *table, Frame *frame, const Card *card) {
    IwChoice choice = table->game->answer;
    if (choice.kind == IW_TRASH)
        pay_trash_cost(table, card);
    else
        frame->step = ASK_TO_PAY;
    if (choice.kind == IW_USE)
        use_paid_ability(table, choice, 0);
}

static void trash_paid_for(Table *table, const Card *card) {
    Occurrence trash = trashing(RUNNER, card);
    trash.marks |= WILLED;
    propose(table, trash);
}

static Bill steal_bill(Table *table, const Card *agenda) {
    return bill_for(table, claiming(RUNNER, agenda), 0, WAIVE_NOTHING);
}

Theft theft_ahead(Table *table) {
    const Card *card = &table->game->cards[table->game->accessed];
    if (card->type != AGENDA || iw_pause_is_pretence(table->game))
        return NOTHING_TO_STEAL;
    if (prohibited(table, claiming(RUNNER, card)))
        return THEFT_FORBIDDEN;
    Bill bill = steal_bill(table, card);
    return !can_afford(table, &bill)           ? THEFT_UNAFFORDABLE
           : has_declinable_cost(table, &bill) ? THEFT_AT_A_COST
                                               : THEFT_CERTAIN;
}

// 7.1.6a. At a table, pausing only over an agenda with a cost would tell what a hidden card is.
static void ask_to_steal(Table *table, Frame *frame, const Card *card) {
    if (card->type == AGENDA && !prohibited(table, claiming(RUNNER, card))) {
        Bill bill = steal_bill(table, card);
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
    Bill bill = steal_bill(table, card);
    if (passed(table->game) || !can_afford(table, &bill))
        frame->step = FINISH;
    else
        settle_bill(table, &bill);
}

static void steal(Table *table, const Card *agenda) {
    Occurrence theft = claiming(RUNNER, agenda);
    theft.marks |= PAID;
    propose(table, theft);
}

static void finish(Table *table, const Frame *frame) {
    Game *game = table->game;
    raise_event(table, (Occurrence){frame->access.card, .event = EVENT_ACCESS_ENDS,
                                    .player = RUNNER, .server = object_server(frame->access.card)});
    lingering_expire(table, FOR_THIS_ACCESS);
    access_close(game, frame->access.outer, frame->access.outer_index);
    if (--game->access_depth)
        game->began[THIS_ACCESS] = frame->access.outer_began;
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
    case TRASH: trash_paid_for(table, card); break;
    case ASK_TO_PAY: ask_to_steal(table, frame, card); break;
    case PAY_TO_STEAL: pay_to_steal(table, frame, card); break;
    case STEAL: steal(table, card); break;
    default: finish(table, frame); break;
    }
}

// ---- Several cards, outside a breach (7.1.9)

enum { OFFER, ANSWER };

void begin_accesses(Table *table, Value cards) {
    Value own = 0; // It will be reordered.
    for (int i = 0; i < group_size(table->game, cards); i++)
        own = group_add(table, own, group_member(table->game, cards, i));
    push_frame(table, FRAME_ACCESSES, RUNNER)->pick.group = own;
}

// Those left are from `picked` on. Cards that the Runner cannot tell apart are one choice.
static int offer_accesses(Table *table, const Frame *frame, CardId *hidden) {
    Game *game = table->game;
    int count = 0;
    for (int i = frame->pick.picked;
         i < group_size(game, frame->pick.group) && !run_was_ended(game); i++) {
        const Card *card = group_card(game, frame->pick.group, i);
        Occurrence access = card ? about_card(EVENT_ACCESS, RUNNER, card) : (Occurrence){0};
        if (!card || !amount_possible(table, &access))
            continue;
        if (zone_in(card->zone, ZONES_CENTRAL) && !(card_witnesses(game, card) & BIT(RUNNER)))
            hidden[count++] = card->id;
        else if (frame->step == OFFER)
            offer_card(table, IW_ACCESS, card);
    }
    return count;
}

static void take_off_list(Game *game, Frame *frame, const Card *card) {
    int place = frame->pick.picked++;
    for (int i = place; frame->pick.group < 0 && i < group_size(game, frame->pick.group); i++) {
        Value *members = &game->grouped[group_start(frame->pick.group)];
        if (object_id(as_object(members[i])) != card->id)
            continue;
        memmove(&members[place + 1], &members[place], (size_t)(i - place) * sizeof *members);
        return;
    }
}

void accesses_step(Table *table, Frame *frame) {
    Game *game = table->game;
    CardId hidden[MAX_CARDS];
    int count = offer_accesses(table, frame, hidden);
    if (frame->step == OFFER) {
        if (count)
            offer_plain(table, IW_ACCESS);
        frame->step = ANSWER;
        if (game->decision.count)
            ask(table, RUNNER, IW_DECIDE_CANDIDATE);
        else
            pop_frame(table);
        return;
    }
    Card *card = answered_card(game);
    if (!card->id && count) // A deck's go from the top.
        card = count == 1 || game->cards[*hidden].zone == ZONE_RD
                   ? &game->cards[*hidden]
                   : chance_draw(table, hidden, &count, false);
    frame->step = OFFER;
    take_off_list(game, frame, card);
    if (card->id)
        propose(table, about_card(EVENT_ACCESS, RUNNER, card));
}
