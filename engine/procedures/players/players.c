// What happens to players: credits, clicks, cards drawn, damage and tags; and to their counters.
#include "engine/procedures/players/players.h"
#include "engine/procedures/cards/cards.h"

void gain_credits(Table *table, Side side, int amount, Object through) {
    if (amount <= 0)
        return;
    adjust(&table->game->players[side].credits, amount);
    LOG(table, GAIN_CREDITS, .side = side, .amount = amount);
    Occurrence gain = about_player(EVENT_GAIN_CREDITS, side, 0);
    gain.card = through;
    raise_event(table, gain);
}

void spend_clicks(Table *table, Side side, int amount) {
    int spent = -adjust(&table->game->players[side].clicks, -amount);
    if (spent)
        LOG(table, SPEND_CLICKS, .side = side, .amount = spent);
}

int remove_tags(Table *table, Side side, int amount) {
    int removed = -adjust(&table->game->tags, -amount);
    if (!removed)
        return 0;
    LOG(table, REMOVE_TAGS, .side = side, .amount = removed);
    raise_event(table, about_player(EVENT_REMOVE_TAG, side, removed));
    return removed;
}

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

int remove_counters(Table *table, Card *card, int kind, int amount) {
    int removed = -counters_change(table, card, kind, -amount);
    raise_counter_event(table, EVENT_COUNTERS_REMOVED, card, kind, removed);
    return removed;
}

void advance_card(Table *table, Card *card) {
    LOG(table, ADVANCE, .side = CORP, .card = mention(table->game, card));
    card->flags |= CARD_ADVANCED;
    raise_counter_event(table, EVENT_COUNTERS_PLACED, card, COUNTER_ADVANCEMENT,
                        counters_change(table, card, COUNTER_ADVANCEMENT, 1));
    raise_event(table, about_card(EVENT_ADVANCE, CORP, card));
}

void purge(Table *table, Side side) {
    Game *game = table->game;
    LOG(table, PURGE, .side = side);
    // Backwards, because an emptied stack is replaced by the last.
    for (int i = game->counter_count - 1; i >= 0; i--) {
        CounterStack stack = game->counters[i];
        Card *card = &game->cards[stack.card];
        if (stack.kind == COUNTER_VIRUS && stack.generation == card->generation)
            remove_counters(table, card, COUNTER_VIRUS, stack.amount);
    }
}

int deal_cards(Table *table, Side side, int count) {
    int dealt = 0;
    for (Card *top; dealt < count && (top = first_card(table->game, deck_of(side))); dealt++)
        card_move(table, top, hand_of(side), false);
    return dealt;
}

void draw_cards(Table *table, const Occurrence *draw) {
    Occurrence drawn = *draw;
    drawn.amount = (int16_t)deal_cards(table, draw->player, draw->amount);
    if (drawn.amount) {
        LOG(table, DRAW, .side = draw->player, .amount = drawn.amount);
        raise_event(table, drawn);
    }
    if (draw->player == CORP && drawn.amount < draw->amount)
        game_end(table->game, IW_RD_EXHAUSTED, RUNNER); // 1.7.2c
}

// The result is the cards trashed (10.4).
void suffer_damage(Table *table, const Occurrence *damage) {
    Game *game = table->game;
    LOG(table, DAMAGE, .amount = damage->amount, .detail = damage->detail);
    if (damage->detail == DAMAGE_CORE)
        adjust(&game->core_damage, damage->amount);
    CardId grip[MAX_CARDS];
    int size = 0;
    FOR_EACH_CARD (card, game, ZONE_GRIP)
        grip[size++] = card->id;
    if (damage->amount > size)
        game_end(game, IW_FLATLINE, CORP);

    Value trashed = 0;
    for (int left = damage->amount; left > 0 && size > 0; left--) {
        Card *card = chance_draw(table, grip, &size, false);
        trash_card(table, damage->player, card);
        trashed = group_add(table, trashed, card_value(card));
    }
    raise_event(table, *damage);
    game->result = trashed;
}

void take_tags(Table *table, const Occurrence *tags) {
    adjust(&table->game->tags, tags->amount);
    LOG(table, TAKE_TAGS, .amount = tags->amount);
    raise_event(table, *tags);
}
