// What has happened lately. Only events that a card in this game asks about are kept, and only for
// as long as it could ask.
#include "engine/state/state.h"

// A player's own last turn is two turns back.
enum { OLDEST_TURN = 2 };

_Static_assert(sizeof(Occurrence) == 12, "occurrences are compared as bytes, so have no padding");

static inline void add_recollection(Table *table, const Recollection *added) {
    Game *game = table->game;
    for (Recollection *kept = game->history + game->history_count; kept > game->history;) {
        if ((--kept)->age)
            break;
        if (memcmp(&kept->occurrence, &added->occurrence, sizeof added->occurrence) == 0 &&
            kept->run == added->run && kept->witnesses == added->witnesses) {
            kept->times = (uint16_t)clamp_amount(kept->times + added->times);
            return;
        }
    }
    if (game->history_count == MAX_HISTORY)
        fault(table, FAULT_HISTORY);
    else
        game->history[game->history_count++] = *added;
}

static Witnesses witnesses_of(Game *game, const Occurrence *occurrence) {
    const Card *card = object_printed(game, occurrence->card);
    if (!card || occurrence->card.bits & OBJECT_FACEUP)
        return EVERYONE;
    return card->flags & CARD_ACCESSED ? access_witnesses(game, occurrence->card)
                                       : card_knowers(game, card);
}

void history_add(Table *table, const Occurrence *occurrence) {
    add_recollection(
        table,
        &(Recollection){*occurrence, .times = 1, .witnesses = witnesses_of(table->game, occurrence),
                        .run = table->game->run.phase == IW_NO_RUN ? 0 : table->game->run_number});
}

// Entries that differed only in their run now merge, which keeps repeated breaches from filling it.
static void forget_runs(Table *table) {
    Game *game = table->game;
    uint64_t outlast_runs = game->recalls[THIS_TURN] | game->recalls[LAST_TURN] | BIT(EVENT_USE);
    int count = game->history_count;
    int first = 0;
    while (first < count && !game->history[first].run)
        first++;
    game->history_count = (uint16_t)first;
    for (int i = first; i < count; i++) {
        Recollection entry = game->history[i];
        entry.run = 0;
        if (outlast_runs & BIT(entry.occurrence.event))
            add_recollection(table, &entry);
    }
}

// A run's end can start another run, while other abilities still wait to ask about the first.
void history_begin_run(Table *table) {
    Game *game = table->game;
    if (game->pending_count == 0)
        forget_runs(table);
    game->run_number = (uint8_t)(game->run_number % UINT8_MAX + 1);
}

void history_begin_turn(Game *game) {
    int kept = 0;
    for (int i = 0; i < game->history_count; i++) {
        Recollection entry = game->history[i];
        entry.run = 0;
        if (++entry.age <= OLDEST_TURN && game->recalls[LAST_TURN] & BIT(entry.occurrence.event))
            game->history[kept++] = entry;
    }
    game->history_count = (uint16_t)kept;
}

void history_retire_server(Game *game, Server server) {
    for (int i = 0; i < game->history_count; i++)
        if (game->history[i].occurrence.server == server)
            game->history[i].occurrence.server = FORMER_REMOTE;
}

void history_mark_used(Table *table, const Instance *instance) {
    history_add(table, &(Occurrence){.event = EVENT_USE,
                                     .card = instance->source,
                                     .amount = (int16_t)instance->ability});
}

bool used_this_turn(const Game *game, const Instance *instance) {
    for (int i = 0; i < game->history_count; i++) {
        const Occurrence *use = &game->history[i].occurrence;
        if (use->event == EVENT_USE && (AbilityId)use->amount == instance->ability &&
            same_object(use->card, instance->source))
            return true;
    }
    return false;
}

static bool falls_in(const Game *game, const Recollection *entry, Period period, int run) {
    if (period == THIS_RUN)
        return entry->run && entry->run == run;
    if (period == THIS_TURN)
        return entry->age == 0;
    return entry->age == (entry->occurrence.player == game->active ? OLDEST_TURN : 1);
}

int history_next(const Game *game, int previous, Period period, int run, bool imminent) {
    for (int i = previous; i >= 0 && i < game->history_count; i++)
        if (game->history[i].occurrence.imminent == imminent &&
            falls_in(game, &game->history[i], period, run))
            return i + 1;
    return 0;
}
