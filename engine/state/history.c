// What has happened lately. Only events that a card in this game asks about are kept, and only for
// as long as it could ask.
#include "engine/state/state.h"

// Ages: of the present turn, of the other player's latest, and of the active player's before this.
enum { PRESENT_TURN, OPPONENTS_TURN, OWN_TURN, LONG_AGO };

_Static_assert(sizeof(Occurrence) == 24, "occurrences are compared as bytes, so have no padding");

enum { ROOMY = 24 }; // With fewer entries than this, merging costs more than it saves.

// Entries are in order of age, and merge only with those of their own.
static inline void add_recollection(Table *table, const Recollection *added) {
    Game *game = table->game;
    for (Recollection *kept = game->history + game->history_count; kept > game->history + ROOMY;) {
        if ((--kept)->age != added->age)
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
    Game *game = table->game;
    Recollection added = {*occurrence, .times = 1, .witnesses = witnesses_of(game, occurrence),
                          .run = game->run.phase == IW_NO_RUN ? 0 : game->run_number};
    added.occurrence.marks &= IMMINENT | BASIC | IN_A_RUN;
    added.occurrence.proposal = 0;
    if (!has_hook(game->recalls[KEPT_IN_DETAIL] | HOOK(EVENT_USED_UP), occurrence->event))
        added.occurrence.moment = added.occurrence.ability = added.occurrence.cause = 0;
    add_recollection(table, &added);
}

static bool is_of_last_run(const Game *game, const Recollection *entry) {
    return entry->run && entry->run == game->last_run.number &&
           has_hook(game->recalls[KEPT_FOR_LAST_RUN], entry->occurrence.event);
}

// Entries that differed only in their run now merge, which keeps repeated breaches from filling it.
static void forget_runs(Table *table) {
    Game *game = table->game;
    Hooks outlast_runs = game->recalls[KEPT_FOR_TURN] | game->recalls[KEPT_FOR_TWO_TURNS] |
                         game->recalls[KEPT_FOR_GAME] | HOOK(EVENT_USED_UP);
    int count = game->history_count;
    int first = 0;
    while (first < count && !game->history[first].run)
        first++;
    game->history_count = (uint16_t)first;
    for (int i = first; i < count; i++) {
        Recollection entry = game->history[i];
        entry.run = is_of_last_run(game, &entry) ? entry.run : 0;
        if (entry.run || outlast_runs & HOOK(entry.occurrence.event))
            add_recollection(table, &entry);
    }
}

// A run's end can start another run, while other abilities still wait to ask about the first.
void history_begin_run(Table *table) {
    Game *game = table->game;
    if (game->pending_count == 0 && (game->history_count > ROOMY || game->run_number % ROOMY == 0))
        forget_runs(table);
    game->run_number = (uint8_t)(game->run_number % UINT8_MAX + 1);
}

// All that is left of long ago is totals: which card it was, but not which object, or where.
static void reduce_to_total(Recollection *entry) {
    Occurrence *past = &entry->occurrence;
    past->moment = 0;
    past->card.bits &= ~(OBJECT_GUISE | (uint64_t)UINT8_MAX << OBJECT_POSITION_SHIFT);
    if (past->server >= FIRST_REMOTE)
        past->server = FORMER_REMOTE;
    if (past->event != EVENT_USED_UP)
        past->card.bits &= ~((uint64_t)UINT8_MAX << OBJECT_GENERATION_SHIFT |
                             (uint64_t)UINT8_MAX << OBJECT_SERVER_SHIFT);
}

static bool is_for_whole_game(const Table *table, const Occurrence *past) {
    if (past->event == EVENT_USED_UP)
        return table->pool->abilities[past->ability].period == THIS_GAME;
    return table->game->recalls[KEPT_FOR_GAME] & HOOK(past->event);
}

static uint8_t age_after_turn(int age, bool same_player) {
    if (same_player && age < OWN_TURN)
        return age == PRESENT_TURN ? OWN_TURN : OPPONENTS_TURN;
    return (uint8_t)(age < LONG_AGO ? age + 1 : LONG_AGO);
}

void history_begin_turn(Table *table, bool same_player) {
    Game *game = table->game;
    int count = game->history_count;
    bool disguised = false;
    Hooks outlast_turns = game->recalls[KEPT_FOR_LAST_RUN] | game->recalls[KEPT_FOR_TWO_TURNS] |
                          game->recalls[KEPT_FOR_GAME] | HOOK(EVENT_USED_UP);
    game->history_count = 0;
    for (int i = 0; i < count; i++) {
        if (!has_hook(outlast_turns, game->history[i].occurrence.event))
            continue;
        Recollection entry = game->history[i];
        entry.run = is_of_last_run(game, &entry) ? entry.run : 0;
        entry.age = age_after_turn(entry.age, same_player);
        bool recent = entry.age < LONG_AGO;
        if (!entry.run && !is_for_whole_game(table, &entry.occurrence) &&
            !(recent && game->recalls[KEPT_FOR_TWO_TURNS] & HOOK(entry.occurrence.event)))
            continue;
        if (!recent && !entry.run)
            reduce_to_total(&entry);
        disguised |= object_guise(entry.occurrence.card) % AS_PRINTED;
        add_recollection(table, &entry);
    }
    if (!disguised)
        game->guise_count = 0;
}

Object history_disguise(Table *table, Object object, const Subtypes *subtypes) {
    Game *game = table->game;
    int place = 0;
    while (place < game->guise_count &&
           memcmp(&game->guises[place], subtypes, sizeof *subtypes) != 0)
        place++;
    if (place == MAX_GUISES) {
        fault(table, FAULT_GUISES);
        return object;
    }
    if (place == game->guise_count)
        game->guises[game->guise_count++] = *subtypes;
    return (Object){(object.bits & ~OBJECT_GUISE) | (uint64_t)(place + 1) << OBJECT_GUISE_SHIFT};
}

void history_retire_server(Game *game, Server server) {
    for (int i = 0; i < game->history_count; i++)
        if (game->history[i].occurrence.server == server)
            game->history[i].occurrence.server = FORMER_REMOTE;
}

Stretch history_stretch(const Game *game, Period period) {
    return (Stretch){period, .run = game->run_number, .began = game->began[period]};
}

static bool is_since(const Recollection *entry, uint16_t began) {
    return (int16_t)(entry->occurrence.moment - began) >= 0;
}

static bool falls_in(const Game *game, const Recollection *entry, const Stretch *stretch) {
    switch (stretch->period) {
    case THIS_RUN: return entry->run && entry->run == stretch->run;
    case LAST_RUN: return is_of_last_run(game, entry);
    case THIS_TURN: return entry->age == PRESENT_TURN;
    case THIS_GAME: return true;
    case LAST_TURN:
        return entry->age == (entry->occurrence.player == game->active ? OWN_TURN : OPPONENTS_TURN);
    case JUST_NOW: return entry->age < LONG_AGO && is_since(entry, stretch->began);
    case THIS_WAY:
        return entry->age == PRESENT_TURN && entry->occurrence.cause == stretch->asker &&
               is_since(entry, stretch->began);
    default: return entry->age == PRESENT_TURN && is_since(entry, stretch->began);
    }
}

int history_next(const Game *game, Value previous, const Stretch *stretch) {
    for (Value i = previous; i >= 0 && i < game->history_count; i++)
        if (((game->history[i].occurrence.marks & IMMINENT) != 0) == stretch->imminent &&
            falls_in(game, &game->history[i], stretch))
            return (int)i + 1;
    return 0;
}

void history_mark_used(Table *table, const Instance *instance) {
    history_add(table, &(Occurrence){instance->source, .ability = instance->ability,
                                     .moment = table->game->moment, .event = EVENT_USED_UP});
}

int history_count_uses(const Game *game, const Instance *instance, Period period) {
    int uses = 0;
    Stretch stretch = history_stretch(game, period);
    for (const Recollection *use = game->history; use < game->history + game->history_count; use++)
        if (use->occurrence.event == EVENT_USED_UP &&
            use->occurrence.ability == instance->ability &&
            same_object(use->occurrence.card, instance->source) && falls_in(game, use, &stretch))
            uses += use->times;
    return uses;
}
