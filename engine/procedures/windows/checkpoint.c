// Checkpoints (10.3). Whatever could need one leaves a mark, so most have nothing to do.
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/windows/windows.h"

enum { SETTLE, TRASH_PROGRAM };

static void check_scores(Table *table) {
    Game *game = table->game;
    bool corp = score_of(table, CORP) >= game->options.points_to_win;
    bool runner = score_of(table, RUNNER) >= game->options.points_to_win;
    if (corp && runner)
        game_end(game, IW_DRAW_ON_POINTS, NOBODY);
    else if (corp || runner)
        game_end(game, IW_WON_ON_POINTS, corp ? CORP : RUNNER);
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

static void trash_doomed(Table *table) {
    Game *game = table->game;
    for (Zone zone = ZONE_CORP_SCORE; zone <= ZONE_PLAY; zone++) {
        for (CardId next = game->piles[zone].first; next;) {
            Card *card = &game->cards[next];
            next = card->next;
            if (card->flags & CARD_DOOMED && !is_held_for_ability(table, card))
                trash_card(table, NOBODY, card);
        }
    }
}

int excess_memory(Table *table) {
    int used = memory_used(table);
    int limit = used ? memory_limit(table) : 0;
    return limit <= 0 ? used : used > limit ? used - limit : 0;
}

// Whether this program, with others no larger, can free enough memory. The set
// trashed must have no program to spare (10.3.1e), so trashing goes from the largest down: every
// such set is then reached, and no other.
static bool can_free(Table *table, const Card *program, int excess, int largest) {
    int size = definition_stat(definition_of(table, program), STAT_MEMORY);
    if (size <= 0 || size > largest)
        return false;
    int freed = 0;
    FOR_EACH_CARD (other, table->game, ZONE_RIG) {
        int memory = definition_stat(definition_of(table, other), STAT_MEMORY);
        if (memory <= size)
            freed += memory;
    }
    return freed >= excess;
}

static bool ask_to_free_memory(Table *table, Frame *frame) {
    int excess = excess_memory(table);
    if (excess == 0)
        return false;
    int largest =
        frame->card
            ? definition_stat(definition_of(table, &table->game->cards[frame->card]), STAT_MEMORY)
            : INT16_MAX;
    FOR_EACH_CARD (card, table->game, ZONE_RIG)
        if (can_free(table, card, excess, largest))
            offer_card(table, IW_TRASH, card);
    if (table->game->decision.count == 0) { // What was trashed took some memory with it.
        frame->card = 0;
        return true;
    }
    frame->step = TRASH_PROGRAM;
    ask(table, RUNNER, IW_DECIDE_MEMORY);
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

void checkpoint_step(Table *table, Frame *frame) {
    Game *game = table->game;
    if (frame->step == TRASH_PROGRAM) {
        frame->step = SETTLE;
        frame->card = game->answer.card;
        trash_card(table, RUNNER, answered_card(game));
    }
    if (take_mark(game, UNSETTLED_SCORE))
        check_scores(table);
    while (take_mark(game, UNSETTLED_DOOMED))
        trash_doomed(table);
    if (game->unsettled & UNSETTLED_MEMORY && ask_to_free_memory(table, frame))
        return;
    game->unsettled = 0;
    pop_frame(table);
    open_reaction_window(table); // 10.3.2
}
