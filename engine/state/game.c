#include "engine/state/state.h"

#include "interp/support/memory.h"

enum { USUAL_POINTS_TO_WIN = 7, USUAL_TURN_LIMIT = 1000 };

// The part of a game that is always in use.
enum {
    FIXED_START = offsetof(Game, options),
    FIXED_SIZE = offsetof(Game, decision.choices) - FIXED_START,
};

IwGame *iw_game_create(void) {
    return memory_allocate(1, sizeof(Game));
}
void iw_game_destroy(IwGame *game) {
    memory_free(game);
}

void game_reset(Game *game, const IwOptions *options) {
    memset((char *)game + FIXED_START, 0, FIXED_SIZE);
    game->cards[0] = (Card){.zone = ZONE_COUNT};
    game->options = *options;
    if (options->points_to_win <= 0)
        game->options.points_to_win = USUAL_POINTS_TO_WIN;
    if (options->turn_limit <= 0 || options->turn_limit >= UINT16_MAX)
        game->options.turn_limit = USUAL_TURN_LIMIT;
    game->random = iw_random_seeded(options->seed, 0);
    game->winner = NOBODY;
    game->server_end = FIRST_REMOTE;
    game->budget = STEP_BUDGET;
}

// Inlined, a small bound on the size would have the compiler copy by a slower way than the
// library's.
__attribute__((noinline)) static void copy_some(void *to, const void *from, size_t size) {
    memcpy(to, from, size);
}

static size_t copy_bytes(void *to, const void *from, size_t size) {
    if (size)
        copy_some(to, from, size);
    return size;
}

static size_t copy_encounters(Game *copy, const Game *game) {
    size_t size = 0;
    for (int i = 0; i < game->encounter_count; i++)
        size += copy_bytes(&copy->encounters[i], &game->encounters[i],
                           offsetof(Encounter, done) +
                               game->encounters[i].done_count * sizeof(Subroutine));
    return size;
}

size_t iw_game_copy(IwGame *copy, const IwGame *game) {
#define COPY(array, count) \
    copy_bytes(copy->array, game->array, (size_t)(count) * sizeof *(game->array))
    return copy_bytes((char *)copy + FIXED_START, (const char *)game + FIXED_START, FIXED_SIZE) +
           COPY(decision.choices, game->decision.count) + COPY(cards, game->card_count + 1) +
           COPY(listeners, game->listener_count) + COPY(frames, game->frame_count) +
           COPY(resolutions, game->resolution_count) + COPY(pending, game->pending_count) +
           COPY(proposals, game->proposal_count) + COPY(actions, game->action_count) +
           COPY(guises, game->guise_count) + COPY(lingering, game->lingering_count) +
           COPY(counters, game->counter_count) + COPY(history, game->history_count) +
           COPY(grouped, game->grouped_count) + COPY(grouped + MAX_GROUPED, game->kept_count) +
           COPY(known, game->known_count) + COPY(accesses, game->access_count) +
           copy_encounters(copy, game) + COPY(remembered, game->remembered_count) +
           COPY(tallies, game->tally_count);
#undef COPY
}

static bool is_facedown_ahead(const Game *game) {
    Zone zone = game->run.position ? ZONE_ICE : ZONE_ROOT;
    for (const Card *card = &game->cards[game->piles[zone].first]; card->id;
         card = &game->cards[card->next])
        if (card->server == game->run.server && card->position == game->run.position &&
            !(card->flags & CARD_FACEUP))
            return true;
    return false;
}

IwStatus iw_game_status(const IwGame *game) {
    bool running = game->run.phase != IW_NO_RUN;
    return (IwStatus){
        .ending = game->ending,
        .winner = game->winner,
        .active = game->active,
        .turn = game->turn,
        .clicks = game->players[game->active].clicks,
        .turn_phase = game->turn_phase,
        .run_phase = game->encounter_count ? IW_ENCOUNTER : game->run.phase,
        .run_position = game->run.position,
        .attacked = running ? game->run.server : NO_SERVER,
        .facedown_ahead = running && is_facedown_ahead(game),
    };
}

int iw_game_card_count(const IwGame *game) {
    return game->card_count;
}

void game_end(Game *game, IwEnding ending, Side winner) {
    if (game->ending != IW_PLAYING)
        return;
    game->ending = (uint8_t)ending;
    game->winner = (uint8_t)winner;
}

void fault_in(const Table *table, Fault kind, AbilityId ability, uint32_t line) {
    Game *game = table->game;
    if (!game->fault) // It stops all bytecode, which a view runs even when the game is over.
        game->fault = (uint8_t)kind;
    if (game->ending != IW_PLAYING)
        return;
    game_end(game, IW_FAULT, NOBODY);
    game->faulty_ability = ability;
    game->faulty_line = line;
}

void fault(const Table *table, Fault kind) {
    const Game *game = table->game;
    if (game->resolution_count == 0) {
        fault_in(table, kind, 0, 0);
        return;
    }
    const Resolution *resolving = &game->resolutions[game->resolution_count - 1];
    const Ability *ability = &table->pool->abilities[resolving->instance.ability];
    bool started = resolving->vm.pc > ability->body.start;
    fault_in(table, kind, resolving->instance.ability,
             started ? table->pool->lines[resolving->vm.pc - 1] : ability->line);
}

Value group_add(const Table *table, Value group, Value member) {
    Game *game = table->game;
    int size = group_size(game, group);
    if (member <= 0)
        return group;
    if (size == 0)
        return member;
    bool newest = group < 0 && group_start(group) + size == game->grouped_count;
    if (game->grouped_count + (newest ? 0 : size) >= MAX_GROUPED) {
        fault(table, FAULT_GROUPED);
        return group;
    }
    for (int i = 0; i < size && !newest; i++) {
        Value earlier = group_member(game, group, i);
        game->grouped[game->grouped_count++] = earlier;
    }
    game->grouped[game->grouped_count++] = member;
    return group_at(game->grouped_count - (size + 1), size + 1);
}

Value group_join(const Table *table, Value group, Value more) {
    if (!group)
        return more;
    for (int i = 0, size = group_size(table->game, more); i < size; i++)
        group = group_add(table, group, group_member(table->game, more, i));
    return group;
}

Value group_keep(const Table *table, Value group) {
    Game *game = table->game;
    int size = group_size(game, group);
    if (group >= 0 || size == 0)
        return size ? group : 0;
    if (game->kept_count + size > MAX_KEPT) {
        fault(table, FAULT_GROUPED);
        return 0;
    }
    int start = MAX_GROUPED + game->kept_count;
    memcpy(&game->grouped[start], &game->grouped[group_start(group)], (size_t)size * sizeof(Value));
    game->kept_count = (uint16_t)(game->kept_count + size);
    return group_at(start, size);
}

// No amount is so far below 0 as to be taken for one.
static bool is_kept(const Game *game, Value value) {
    return value < 0 && group_start(value) >= MAX_GROUPED && group_size(game, value);
}

void groups_free(Table *table) {
    Game *game = table->game;
    Value *named[MAX_LINGERING * MAX_CAPTURED];
    int count = 0;
    game->grouped_count = 0;
    for (int i = 0; game->kept_count && i < game->lingering_count * MAX_CAPTURED; i++) {
        Value *value = &game->lingering[i / MAX_CAPTURED].instance.captured[i % MAX_CAPTURED];
        if (!is_kept(game, *value))
            continue;
        named[count++] = value;
        *value = group_join(table, group_member(game, *value, 0),
                            group_at(group_start(*value) + 1, group_size(game, *value) - 1));
    }
    game->kept_count = 0;
    for (int i = 0; i < count; i++)
        *named[i] = group_keep(table, *named[i]);
    game->grouped_count = 0;
}
