// Checkpoints (10.3). Whatever could need one leaves a mark, so most have nothing to do.
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/windows/windows.h"

enum { SETTLE, TRASH_PROGRAM, TRASH_GUEST, TRASHED, DOOMS_MET };

static bool wins_on_points(Table *table, Side side) {
    return score_of(table, side) >= points_to_win(table, side) &&
           !prohibited(table, about_player(EVENT_WIN, side, 0));
}

static void check_scores(Table *table) {
    bool corp = wins_on_points(table, CORP);
    bool runner = wins_on_points(table, RUNNER);
    if (corp && runner)
        game_end(table->game, IW_DRAW_ON_POINTS, NOBODY);
    else if (corp || runner)
        game_end(table->game, IW_WON_ON_POINTS, corp ? CORP : RUNNER);
}

// 1.21.6
static void show_cards_in_plain_sight(Table *table) {
    Game *game = table->game;
    game->showing = false;
    for (Card *card = game->cards + 1; card <= game->cards + game->card_count; card++) {
        bool shown =
            !(card->flags & CARD_FACEUP) && card_static(table, STATIC_IN_PLAIN_SIGHT, card) > 0;
        game->showing |= shown;
        if (shown == ((card->form & FORM_SHOWN) != 0))
            continue;
        card->form ^= FORM_SHOWN;
        card->flags =
            (uint16_t)(shown ? card->flags | CARD_REVEALED : card->flags & ~CARD_REVEALED);
        if (shown)
            knowledge_observe(game, card);
    }
}

// An interrupt on what a checkpoint trashes has checkpoints of its own, which must leave that be.
// With no card, whether there is any such trash.
static bool is_on_its_way_out(const Game *game, const Card *card) {
    for (const Occurrence *trash = game->proposals;
         trash < game->proposals + game->proposals_claimed; trash++)
        if (trash->marks & MOVING && trash->marks & BY_RULE && trash->marks & IMMINENT &&
            (!card || object_id(trash->card) == card->id))
            return true;
    return false;
}

static bool is_any_host_overfull(Table *table) {
    FOR_EACH_CARD (guest, table->game, ZONE_RIG)
        if (guest->host && !has_room_for(table, &table->game->cards[guest->host], NULL))
            return true;
    return false;
}

// For what can change with nothing to leave a mark.
void look_for_changes(Table *table) {
    Game *game = table->game;
    Hooks statics = game->heard[ABILITY_STATIC];
    if (statics & HOOK(STATIC_VARYING_MEMORY) && memory_shortfall(table, NULL, 0) &&
        !is_on_its_way_out(game, NULL))
        game->unsettled |= UNSETTLED_MEMORY;
    if (statics & HOOK(STATIC_VARYING_MEMORY) && is_any_host_overfull(table) &&
        !is_on_its_way_out(game, NULL))
        game->unsettled |= UNSETTLED_HOSTS;
    if (statics & HOOK(STATIC_POINTS_TO_WIN) &&
        (wins_on_points(table, CORP) || wins_on_points(table, RUNNER)))
        game->unsettled |= UNSETTLED_SCORE;
    if (statics & HOOK(STATIC_IN_PLAIN_SIGHT) || game->showing)
        show_cards_in_plain_sight(table);
    if (game->heard[ABILITY_TRIGGER] & HOOK(EVENT_STATE))
        hear_states(table);
}

// 9.5.5
static bool is_held_for_ability(const Table *table, const Card *card) {
    const Game *game = table->game;
    for (int i = 0; card->zone == ZONE_HOSTED && i < game->resolution_count; i++) {
        const Instance *resolving = &game->resolutions[i].instance;
        if (object_id(resolving->source) == card->host &&
            ability_of(table, resolving)->flags & ABILITY_HAS_COST)
            return true;
    }
    return false;
}

// 1.5.4b, 8.6.6d
static Occurrence doom_of(const Card *card) {
    if (card->type != IDENTITY && !(card->form & FORM_SPENT)) {
        Occurrence trash = trashing_by_rule(NOBODY, card);
        trash.marks |= card->form & FORM_RESOLVED ? REPLACEABLE : 0;
        return trash;
    }
    Occurrence move = about_move(EVENT_MOVE, card->owner, card,
                                 card->type == IDENTITY ? ZONE_OUTSIDE : ZONE_REMOVED);
    move.marks |= BY_RULE | UNCAUSED;
    return move;
}

static void trash_doomed(Table *table) {
    for (Zone zone = ZONE_CORP_SCORE; zone < ZONE_COUNT; zone++)
        FOR_EACH_CARD (card, table->game, zone)
            if (card->flags & CARD_DOOMED && !is_held_for_ability(table, card) &&
                !is_on_its_way_out(table->game, card))
                add_proposal(table, doom_of(card));
    resolve_proposals(table);
}

// A replacement has one chance to send it elsewhere.
static void doom_what_was_spared(Game *game) {
    FOR_EACH_CARD (card, game, ZONE_PLAY) {
        if (!(card->flags & CARD_DOOMED) || is_on_its_way_out(game, card))
            continue;
        card->form &= (uint8_t)~FORM_RESOLVED;
        card_doom(game, card);
    }
}

// 8.6.6c
static void doom_what_no_longer_stays(Table *table) {
    FOR_EACH_CARD (card, table->game, ZONE_PLAY)
        if (card->form & FORM_RESOLVED && card_static(table, STATIC_STAYS, card) <= 0)
            card_doom(table->game, card);
}

// Whether this program, with others no larger, can free enough memory. The set
// trashed must have no program to spare (10.3.1e), so trashing goes from the largest down: every
// such set is then reached, and no other.
static bool can_free(Table *table, const Card *program, int excess, int largest) {
    int size = memory_taken(table, program, 0);
    if (size <= 0 || size > largest)
        return false;
    int freed = 0;
    FOR_EACH_CARD (other, table->game, ZONE_RIG) {
        int memory = memory_taken(table, other, 0);
        if (memory <= size)
            freed += memory;
    }
    return freed >= excess;
}

static bool ask_to_free_memory(Table *table, Frame *frame) {
    int excess = memory_shortfall(table, NULL, 0);
    if (excess == 0)
        return false;
    int largest = frame->pick.most ? frame->pick.most : INT16_MAX;
    FOR_EACH_CARD (card, table->game, ZONE_RIG)
        if (can_free(table, card, excess, largest))
            offer_card(table, IW_TRASH, card);
    if (table->game->decision.count == 0) { // What was trashed took some memory with it.
        frame->pick.most = 0;
        return true;
    }
    frame->step = TRASH_PROGRAM;
    ask(table, RUNNER, IW_DECIDE_MEMORY);
    return true;
}

// 10.3.1e. Of the cards on a host that is over its limit, their owner picks one to go.
static bool ask_to_unburden_host(Table *table, Frame *frame) {
    Game *game = table->game;
    for (ZoneSet zones = ZONES_OF_GUESTS; zones; zones &= zones - 1) {
        FOR_EACH_CARD (guest, game, __builtin_ctz(zones)) {
            const Card *first =
                &game->cards[game->decision.count ? game->decision.choices[0].card : guest->id];
            if (guest->host && guest->host == first->host && guest->owner == first->owner &&
                !has_room_for(table, &game->cards[guest->host], NULL))
                offer_card(table, IW_TRASH, guest);
        }
    }
    if (!game->decision.count)
        return false;
    frame->step = TRASH_GUEST;
    ask(table, game->cards[game->decision.choices[0].card].owner, IW_DECIDE_MAKE_ROOM);
    return true;
}

static bool take_mark(Game *game, unsigned mark) {
    bool marked = game->unsettled & mark;
    game->unsettled &= (uint8_t)~mark;
    return marked;
}

static void open_reaction_window(Table *table) {
    Game *game = table->game;
    if (game->pending_count > game->pending_claimed)
        begin_window(table, FRAME_REACTION, game->pending_claimed);
}

void begin_checkpoint(Table *table) {
    if (table->game->unsettled)
        push_frame(table, FRAME_CHECKPOINT, NOBODY);
    else
        open_reaction_window(table);
}

static void trash_chosen(Table *table, Frame *frame) {
    const Card *card = answered_card(table->game);
    bool for_memory = frame->step == TRASH_PROGRAM;
    int size = for_memory ? memory_taken(table, card, 0) : 0;
    frame->step = TRASHED;
    frame->pick.most = (uint8_t)(size < UINT8_MAX ? size : 0);
    propose(table, trashing_by_rule(for_memory ? RUNNER : NOBODY, card));
}

static bool ask_about_limits(Table *table, Frame *frame) {
    const Game *game = table->game;
    if (game->proposals_claimed && is_on_its_way_out(game, NULL))
        return false;
    return (game->unsettled & UNSETTLED_HOSTS && ask_to_unburden_host(table, frame)) ||
           (game->unsettled & UNSETTLED_MEMORY && ask_to_free_memory(table, frame));
}

// Each trash may wait for an interrupt, or unsettle something else, and so ends a step.
void checkpoint_step(Table *table, Frame *frame) {
    Game *game = table->game;
    if (frame->step == TRASH_PROGRAM || frame->step == TRASH_GUEST) {
        trash_chosen(table, frame);
        return;
    }
    if (frame->step == TRASHED)
        game->unsettled |= UNSETTLED_HOSTS | UNSETTLED_MEMORY;
    if (frame->step == DOOMS_MET)
        doom_what_was_spared(game);
    if (take_mark(game, UNSETTLED_SCORE))
        check_scores(table);
    if (take_mark(game, UNSETTLED_PLAY_AREA))
        doom_what_no_longer_stays(table);
    if (take_mark(game, UNSETTLED_DOOMED)) {
        frame->step = DOOMS_MET;
        trash_doomed(table);
    } else if (!ask_about_limits(table, frame)) {
        game->unsettled = 0;
        pop_frame(table);
        if (checkpoint_is_due(table))
            begin_checkpoint(table); // 10.3.2
    }
}
