// Placing and removing counters, on cards and on players (1.9, 1.13).
#include "engine/procedures/players/players.h"

enum { OFFER, ANSWER };

static void raise_counter_event(Table *table, Event event, const Card *card, int kind, int amount) {
    Occurrence occurrence = about_card(event, card->owner, card);
    occurrence.detail = (uint8_t)kind;
    occurrence.amount = (int16_t)amount;
    if (amount)
        raise_event(table, occurrence);
}

void place_counters(Table *table, Side side, Card *card, int kind, int amount) {
    int placed = amount > 0 ? counters_change(table, card, kind, amount) : 0;
    if (placed)
        LOG(table, PLACE, .side = side, .amount = placed, .detail = (uint8_t)kind,
            .card = mention(table->game, card));
    raise_counter_event(table, EVENT_COUNTERS_PLACED, card, kind, placed);
}

int take_counters(Table *table, Card *card, int kind, int amount) {
    int removed = -counters_change(table, card, kind, -amount);
    raise_counter_event(table, EVENT_COUNTERS_REMOVED, card, kind, removed);
    return removed;
}

// ---- As events. With no card, they are about a player's own.

static void change_on_player(Table *table, Occurrence change, int sign, LogKind entry) {
    change.amount = (int16_t)(sign * counters_change_on(table, counter_holder(change.player),
                                                        change.detail, sign * change.amount));
    if (table->log)
        log_add(table->log, (LogEntry){entry, change.player, change.detail, change.amount});
    raise_event(table, change);
    table->game->result = sign < 0 ? change.amount : 0;
}

int room_place_counters(Table *table, const Occurrence *placing) {
    const Card *card = object_live(table->game, placing->card);
    return !placing->card.bits || (card && zone_in(card->zone, ZONES_WITH_COUNTERS)) ? MAX_AMOUNT
                                                                                     : 0;
}

void happen_place_counters(Table *table, const Occurrence *placing) {
    Card *card = object_live(table->game, placing->card);
    if (!card) {
        change_on_player(table, *placing, +1, LOG_GAIN_COUNTERS);
        return;
    }
    card->flags |= placing->other ? CARD_ADVANCED : 0; // Its ability is for cards that can be.
    place_counters(table, placing->player, card, placing->detail, placing->amount);
    table->game->result = card_value(card);
}

// `other` is set once the player has said which cards the counters really come from.
int room_remove_counters(Table *table, const Occurrence *removal) {
    const Card *card = object_live(table->game, removal->card);
    if (!removal->card.bits)
        return counters_on(table->game, counter_holder(removal->player), removal->detail);
    return !card            ? 0
           : removal->other ? card_counters(table->game, card, removal->detail)
                            : spendable_counters(table, card, removal->detail);
}

void happen_remove_counters(Table *table, const Occurrence *removal) {
    Game *game = table->game;
    Card *card = object_live(game, removal->card);
    if (!card) {
        change_on_player(table, *removal, -1, LOG_LOSE_COUNTERS);
    } else if (!removal->other && spendable_counters(table, card, removal->detail) >
                                      card_counters(game, card, removal->detail)) {
        begin_allotting(table, *removal, card_value(card));
    } else {
        Occurrence removed = about_card(EVENT_COUNTERS_REMOVED, card->owner, card);
        removed.detail = removal->detail;
        removed.purpose = removal->purpose;
        removed.amount = (int16_t)-counters_change(table, card, removal->detail, -removal->amount);
        raise_event(table, removed);
        if (removal->purpose != EVENT_PURGE)
            LOG(table, REMOVE_COUNTERS, .side = removal->player, .amount = removed.amount,
                .detail = removal->detail, .card = mention(game, card));
        game->result = removed.amount;
    }
}

int room_advance(Table *table, const Occurrence *advance) {
    const Card *card = object_live(table->game, advance->card);
    return card && can_advance(table, card);
}

void happen_advance(Table *table, const Occurrence *advance) {
    Card *card = object_live(table->game, advance->card);
    LOG(table, ADVANCE, .side = CORP, .card = mention(table->game, card));
    card->flags |= CARD_ADVANCED;
    raise_counter_event(table, EVENT_COUNTERS_PLACED, card, COUNTER_ADVANCEMENT,
                        counters_change(table, card, COUNTER_ADVANCEMENT, 1));
    raise_event(table, *advance);
    table->game->result = card_value(card);
}

void happen_purge(Table *table, const Occurrence *purge) {
    LOG(table, PURGE, .side = purge->player);
    push_frame(table, FRAME_PURGE, purge->player)->purge = *purge;
}

static void remove_virus_counters(Table *table, Side side) {
    Game *game = table->game;
    for (const CounterStack *stack = game->counters + game->counter_count;
         stack-- > game->counters;) {
        const Card *card = &game->cards[stack->card];
        if (stack->kind != COUNTER_VIRUS || !stack->card || stack->generation != card->generation)
            continue;
        Occurrence removal = about_card(EVENT_COUNTERS_REMOVED, side, card);
        removal.amount = stack->amount;
        removal.detail = COUNTER_VIRUS;
        removal.other = true;
        removal.purpose = EVENT_PURGE;
        add_proposal(table, removal);
    }
    resolve_proposals(table);
}

void purge_step(Table *table, Frame *frame) {
    if (frame->step++ == 0) {
        remove_virus_counters(table, frame->side);
        return;
    }
    frame->purge.amount = (int16_t)table->game->result;
    raise_event(table, frame->purge);
    pop_frame(table);
}

// ---- Dividing them among cards

static bool is_member(const Game *game, Value cards, Value card) {
    for (int i = 0; i < group_size(game, cards); i++)
        if (same_object(as_object(group_member(game, cards, i)), as_object(card)))
            return true;
    return false;
}

// The cards, and any others whose counters they can spend.
static Value sources_for(Table *table, Value cards, int kind) {
    Game *game = table->game;
    Value sources = cards;
    if (!heard(table, ABILITY_STATIC, HOOK(STATIC_SHARES_COUNTERS), NULL))
        return cards;
    for (int i = 0; i < group_size(game, cards); i++) {
        const Card *card = group_card(game, cards, i);
        Value sharers = card ? counter_sharers(table, object_of(card), kind) : 0;
        for (int j = 0; j < group_size(game, sharers); j++)
            if (!is_member(game, sources, group_member(game, sharers, j)))
                sources = group_add(table, sources, group_member(game, sharers, j));
    }
    return sources;
}

int counters_among(Table *table, Value cards, int kind) {
    Game *game = table->game;
    uint16_t grouped = game->grouped_count;
    Value sources = sources_for(table, cards, kind);
    int counters = 0;
    for (int i = 0; i < group_size(game, sources); i++)
        counters += group_card(game, sources, i)
                        ? card_counters(game, group_card(game, sources, i), kind)
                        : 0;
    game->grouped_count = grouped;
    return clamp_amount(counters);
}

void begin_allotting(Table *table, Occurrence each, Value cards) {
    bool removing = each.event == EVENT_COUNTERS_REMOVED;
    Frame *frame = push_frame(table, FRAME_ALLOT, each.player);
    frame->allot.left = each.amount;
    frame->allot.cards = removing ? sources_for(table, cards, each.detail) : cards;
    frame->allot.each = each;
    frame->allot.each.other |= removing;
}

// The card's share so far, or NULL.
static Occurrence *share_so_far(Game *game, const Card *card) {
    for (int i = game->proposals_claimed; i < game->proposal_count; i++)
        if (object_id(game->proposals[i].card) == card->id)
            return &game->proposals[i];
    return NULL;
}

static Occurrence one_counter(const Frame *frame, const Card *card) {
    Occurrence one = frame->allot.each;
    one.card = object_frozen(object_of(card));
    one.server = card->server;
    one.amount = 1;
    return one;
}

static void offer_places(Table *table, const Frame *frame) {
    Game *game = table->game;
    for (int i = 0; i < group_size(game, frame->allot.cards); i++) {
        const Card *card = group_card(game, frame->allot.cards, i);
        if (!card)
            continue;
        Occurrence one = one_counter(frame, card);
        const Occurrence *share = share_so_far(game, card);
        if (amount_possible(table, &one) > (share ? share->amount : 0))
            offer(table, (IwChoice){.kind = IW_PICK, .card = card->id});
    }
}

// Then their order is no choice.
static bool takes_all(Table *table, const Frame *frame) {
    const Occurrence *each = &frame->allot.each;
    return each->event == EVENT_COUNTERS_REMOVED &&
           each->amount >= counters_among(table, frame->allot.cards, each->detail);
}

// The counters are given out one at a time, and then go all together.
void allot_step(Table *table, Frame *frame) {
    Game *game = table->game;
    if (frame->step == ANSWER) {
        Occurrence *share = share_so_far(game, answered_card(game));
        if (share)
            share->amount++;
        else
            add_proposal(table, one_counter(frame, answered_card(game)));
        frame->allot.left--;
    }
    if (frame->allot.left > 0)
        offer_places(table, frame);
    if (game->decision.count && takes_all(table, frame))
        game->decision.count = 1;
    frame->step = ANSWER;
    if (game->decision.count) {
        // Which facedown cards can take a counter may be a secret.
        if (frame->allot.each.event == EVENT_COUNTERS_PLACED)
            ask_guardedly(table, frame->side, IW_DECIDE_COUNTER);
        else
            ask(table, frame->side, IW_DECIDE_COUNTER);
        return;
    }
    pop_frame(table);
    resolve_proposals(table);
}
