// The ice that the Runner faces, and its subroutines (6.5, 9.8).
#include "engine/rules/rules.h"

enum { OFFER, ANSWER };

static Card *ice_faced_in(Game *game, IwRunPhase phase) {
    return game->run.phase == phase && !run_was_ended(game) ? object_live(game, game->run.ice)
                                                            : NULL;
}

Card *approached_ice(Game *game) {
    return ice_faced_in(game, IW_APPROACH);
}
Card *encountered_ice(Game *game) {
    return ice_faced_in(game, IW_ENCOUNTER);
}

// Subroutines count from 0, and `number` must be one that the ice has.
static AbilityId subroutine_at(const Table *table, const Card *ice, int number) {
    AbilityId id = definition_of(table, ice)->first_ability;
    while (table->pool->abilities[id].kind != ABILITY_SUBROUTINE || number-- > 0)
        id++;
    return id;
}

StringId subroutine_text(const Table *table, const Card *ice, int number) {
    return table->pool->abilities[subroutine_at(table, ice, number)].text;
}

uint32_t unbroken_subroutines(Table *table) {
    const Card *ice = encountered_ice(table->game);
    return ice ? (uint32_t)(BIT(definition_of(table, ice)->subroutine_count) - 1) &
                     ~table->game->run.broken
               : 0;
}

bool resolve_next_subroutine(Table *table, uint8_t *next) {
    uint64_t left = (uint64_t)unbroken_subroutines(table) >> *next;
    if (!left)
        return false;
    int number = *next + __builtin_ctzll(left);
    *next = (uint8_t)(number + 1);
    const Card *ice = encountered_ice(table->game);
    LOG(table, SUBROUTINE, .card = mention(table->game, ice),
        .text = subroutine_text(table, ice, number));
    begin_ability(
        table, &(Instance){.source = object_of(ice), .ability = subroutine_at(table, ice, number)},
        NULL);
    return true;
}

void begin_break(Table *table, int least, int most) {
    Frame *frame = push_frame(table, FRAME_BREAK, RUNNER);
    frame->pick.least = (uint8_t)(least < MAX_SUBROUTINES ? least : MAX_SUBROUTINES);
    frame->pick.most = (uint8_t)(most < MAX_SUBROUTINES ? most : MAX_SUBROUTINES);
}

// Of neighbours that read the same, it makes no difference which is broken.
static void offer_subroutines(Table *table) {
    const Card *ice = encountered_ice(table->game);
    const char *previous = NULL;
    for (uint32_t left = unbroken_subroutines(table); left; left &= left - 1) {
        int number = __builtin_ctz(left);
        StringId text = subroutine_text(table, ice, number);
        if (!previous || !same_text(previous, pool_string(table->pool, text)))
            offer(table,
                  (IwChoice){.kind = IW_BREAK, .value = (uint16_t)(number + 1), .text = text});
        previous = pool_string(table->pool, text);
    }
}

void break_step(Table *table, Frame *frame) {
    Game *game = table->game;
    bool done = frame->step == ANSWER && passed(game);
    if (frame->step == ANSWER && !done) {
        LOG(table, BREAK, .amount = game->answer.value,
            .card = mention(game, encountered_ice(game)), .text = game->answer.text);
        game->run.broken |= (uint32_t)BIT(game->answer.value - 1);
        frame->pick.picked++;
    }
    if (done || frame->pick.picked >= frame->pick.most || !unbroken_subroutines(table)) {
        pop_frame(table);
        return;
    }
    offer_subroutines(table);
    // With all of them to be broken, the order is no choice (9.8.6a).
    if (frame->pick.least - frame->pick.picked >= __builtin_popcount(unbroken_subroutines(table)))
        game->decision.count = 1;
    if (frame->pick.picked >= frame->pick.least)
        offer_plain(table, IW_PASS);
    frame->step = ANSWER;
    ask(table, RUNNER, IW_DECIDE_BREAK);
}
