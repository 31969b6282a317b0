// Cards that go into a hand by being drawn (8.4), and out of it by a discard or by damage (10.4).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/players/players.h"
#include "engine/procedures/windows/windows.h"

enum { SET_ASIDE, ADD_TO_HAND };
enum { ASK_DISCARD, DISCARD };
enum { SELECT, TRASH, SUFFERED };

// ---- Drawing. Its `other` is whether that is from the bottom.

static int take_from_deck(Table *table, Side side, int count, Zone zone, bool from_bottom) {
    const Pile *deck = &table->game->piles[deck_of(side)];
    int taken = 0;
    for (; taken < count && deck->size; taken++) {
        Card *card = &table->game->cards[from_bottom ? deck->last : deck->first];
        card_move(table, card, zone, false);
        card->form |= zone == ZONE_ASIDE ? FORM_DRAWN : 0;
    }
    return taken;
}

int deal_cards(Table *table, Side side, int count) {
    return take_from_deck(table, side, count, hand_of(side), false);
}

// Drawing from an empty R&D does something: it loses the game.
int room_draw(Table *table, const Occurrence *draw) {
    return draw->player == CORP && !(draw->marks & AS_COST)
               ? MAX_AMOUNT
               : table->game->piles[deck_of(draw->player)].size;
}

static Card *drawn_card(Game *game, Side side, int skipped) {
    FOR_EACH_CARD (card, game, ZONE_ASIDE)
        if (card->form & FORM_DRAWN && card->owner == side && skipped-- == 0)
            return card;
    return NULL;
}

// Nobody could tell that the cards were set aside, unless some ability waits for the draw.
void happen_draw(Table *table, const Occurrence *draw) {
    Game *game = table->game;
    Occurrence drawn = *draw;
    bool awaited = heard(table, ABILITY_TRIGGER, HOOK(EVENT_DRAW), NULL);
    Frame *frame = awaited ? push_frame(table, FRAME_DRAW, draw->player) : NULL;
    while (frame && drawn_card(game, draw->player, frame->draw.earlier))
        frame->draw.earlier++;
    drawn.amount = (int16_t)take_from_deck(table, draw->player, draw->amount,
                                           frame ? ZONE_ASIDE : hand_of(draw->player), draw->other);
    drawn.other = 0;
    if (drawn.amount) {
        LOG(table, DRAW, .side = draw->player, .amount = drawn.amount);
        raise_event(table, drawn);
    }
    if (draw->player == CORP && drawn.amount < draw->amount)
        game_end(game, IW_RD_EXHAUSTED, RUNNER); // 1.7.2c
    if (frame)
        frame->draw.count = drawn.amount;
    game->result = drawn.amount;
}

void draw_step(Table *table, Frame *frame) {
    if (frame->step++ == SET_ASIDE) {
        checkpoint(table); // 8.4.5b
        return;
    }
    for (Card *card; (card = drawn_card(table->game, frame->side, frame->draw.earlier));)
        card_move(table, card, hand_of(frame->side), false);
    table->game->result = frame->draw.count;
    pop_frame(table);
}

// ---- Discarding down to the maximum hand size (5.5.4)

void discard_step(Table *table, Frame *frame) {
    Game *game = table->game;
    Zone hand = hand_of(frame->side);
    if (frame->step == DISCARD)
        discard_card(table, answered_card(game));
    frame->step = DISCARD;
    if (game->piles[hand].size > hand_size(table, frame->side))
        FOR_EACH_CARD (card, game, hand)
            if (!forbidden(table, EVENT_DISCARD, frame->side, card))
                offer_card(table, IW_PICK, card);
    if (game->decision.count)
        ask(table, frame->side, IW_DECIDE_DISCARD);
    else
        pop_frame(table);
}

// ---- Damage. Its `other` is how many cards a player selects, and its `zone` is which player.

void happen_damage(Table *table, const Occurrence *damage) {
    Game *game = table->game;
    LOG(table, DAMAGE, .amount = damage->amount, .detail = damage->detail);
    if (damage->detail == DAMAGE_CORE)
        adjust(&game->core_damage, damage->amount);
    Frame *frame = push_frame(table, FRAME_DAMAGE, damage->player);
    frame->damage.occurrence = *damage;
    frame->damage.flatlines = damage->amount > game->piles[ZONE_GRIP].size;
}

// 10.4.3a
static void select_cards(Table *table, const Occurrence *damage) {
    Game *game = table->game;
    int count = damage->other < damage->amount ? damage->other : damage->amount;
    Value grip = 0;
    game->result = 0;
    if (!count)
        return;
    FOR_EACH_CARD (card, game, ZONE_GRIP) {
        grip = group_add(table, grip, card_value(card));
        if (damage->zone == CORP)
            look_at_card(table, CORP, card);
    }
    begin_pick(table, damage->zone, grip, count, count, 0);
}

static void propose_trash(Table *table, const Occurrence *damage, const Card *card) {
    Occurrence trash = trashing(damage->player, card);
    trash.detail = damage->detail;
    trash.marks |= damage->marks & (AS_COST | UNSTOPPABLE);
    add_proposal(table, trash);
}

static void trash_cards(Table *table, const Occurrence *damage, Value selected) {
    Game *game = table->game;
    CardId grip[MAX_CARDS];
    bool taken[MAX_CARDS + 1] = {0};
    int size = 0;
    for (int i = 0; i < group_size(game, selected); i++) {
        taken[group_card(game, selected, i)->id] = true;
        propose_trash(table, damage, group_card(game, selected, i));
    }
    FOR_EACH_CARD (card, game, ZONE_GRIP)
        if (!taken[card->id])
            grip[size++] = card->id;
    for (int left = damage->amount - group_size(game, selected); left > 0 && size > 0; left--)
        propose_trash(table, damage, chance_draw(table, grip, &size, false));
    resolve_proposals(table);
}

// The result is the cards trashed.
void damage_step(Table *table, Frame *frame) {
    Game *game = table->game;
    switch (frame->step++) {
    case SELECT: select_cards(table, &frame->damage.occurrence); break;
    case TRASH: trash_cards(table, &frame->damage.occurrence, game->result); break;
    default:
        if (frame->damage.flatlines)
            game_end(game, IW_FLATLINE, CORP);
        frame->damage.occurrence.other = frame->damage.occurrence.zone = 0;
        raise_event(table, frame->damage.occurrence);
        pop_frame(table);
        break;
    }
}
