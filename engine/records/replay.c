// Playing a record back.
#include "engine/records/record.h"

#include "interp/spelling.h"

enum { MAX_DIFFERENCES_SHOWN = 12 };

typedef struct {
    Table *table;
    const cJSON *step;     // The next to be used.
    const cJSON *shuffled; // The next title of the shuffle that is under way.
    int number;            // Of that step, from 1.
    int differences;
    Text *error;
    const IwWatcher *watcher; // The table's own.
} Replay;

static void use_step(Replay *replay) {
    replay->step = replay->step->next;
    replay->number++;
}

// Starts the next line of the complaint. Returns false once enough has been said.
static bool differ(Replay *replay) {
    if (replay->differences++ == 0) {
        if (replay->step)
            text_format(replay->error, "the game diverges from the record at step %d, in turn %d",
                        replay->number, replay->table->game->turn);
        else
            text_format(replay->error,
                        "the game diverges from the record after its last step, number %d",
                        replay->number - 1);
    }
    if (replay->differences <= MAX_DIFFERENCES_SHOWN)
        text_add(replay->error, "\n  ");
    return replay->differences <= MAX_DIFFERENCES_SHOWN;
}

static void add_value(const cJSON *value, Text *out) {
    if (value)
        json_print(value, out);
    else
        text_add(out, "nothing");
}

// Only what the record states is compared, so a later snapshot can say more.
static void compare(Replay *replay, const cJSON *recorded, const cJSON *replayed, Text *path) {
    bool lists = cJSON_IsArray(recorded) && cJSON_IsArray(replayed) &&
                 cJSON_GetArraySize(recorded) == cJSON_GetArraySize(replayed);
    if (lists || (cJSON_IsObject(recorded) && cJSON_IsObject(replayed))) {
        size_t length = path->length;
        int index = 0;
        for (const cJSON *part = recorded->child; part; part = part->next, index++) {
            if (lists)
                text_format(path, "[%d]", index);
            if (!lists && length)
                text_add(path, ".");
            if (!lists)
                text_add_printable(path, part->string, MAX_TITLE);
            compare(replay, part,
                    lists ? cJSON_GetArrayItem(replayed, index)
                          : json_member(replayed, part->string),
                    path);
            text_truncate(path, length);
        }
    } else if (!cJSON_Compare(recorded, replayed, true) && differ(replay)) {
        text_format(replay->error, "%s: recorded ", text_string(path));
        add_value(recorded, replay->error);
        text_add(replay->error, ", replayed ");
        add_value(replayed, replay->error);
    }
}

// Deletes what was replayed.
static void compare_states(Replay *replay, const cJSON *recorded, cJSON *replayed) {
    Text path = {0};
    compare(replay, recorded, replayed, &path);
    text_destroy(&path);
    cJSON_Delete(replayed);
}

// ---- Chance

static int replay_chance(void *context, const IwTable *table, const IwChance *chance) {
    Replay *replay = context;
    if (replay->differences)
        return chance->picked;
    const cJSON *order = json_member(replay->step, "shuffle");
    if (chance->shuffling && !replay->shuffled && cJSON_GetArraySize(order) == chance->count)
        replay->shuffled = order->child;
    const cJSON *title = chance->shuffling ? replay->shuffled : json_member(replay->step, "random");
    for (int i = 0; title && cJSON_IsString(title) && i < chance->count; i++) {
        if (!same_text(title->valuestring, chance_name(table, chance, i)))
            continue;
        if (chance->shuffling)
            replay->shuffled = title->next;
        if (!replay->shuffled)
            use_step(replay);
        return i;
    }
    differ(replay);
    text_format(replay->error, "the game %s %d cards, and the record has ",
                chance->shuffling ? "shuffles" : "picks at random from", chance->count);
    add_value(title ? title : replay->step, replay->error);
    return chance->picked;
}

// ---- Actions

static void report_missing_action(Replay *replay) {
    const Table *table = replay->table;
    const cJSON *action = json_member(replay->step, "action");
    if (action)
        compare_states(replay, json_member(replay->step, "before"), vitals_in_json(table));
    if (!differ(replay))
        return;
    text_add(replay->error, "the record has ");
    add_value(action ? action : replay->step, replay->error);
    text_add(replay->error, ", which is not possible: ");
    if (table->game->decision.count == 0) {
        iw_ending_describe(table, replay->error);
        return;
    }
    text_format(replay->error, "%s is asked: ", SIDE_NAMES[table->game->decision.side]);
    iw_decision_describe(table, replay->error);
}

// An engine that has changed may open a paid window where the old one did not, or the reverse.
// Passing in one changes nothing, so that alone is no divergence.
static void take_step(Replay *replay) {
    Table *table = replay->table;
    const IwDecision *decision = &table->game->decision;
    const cJSON *action = json_member(replay->step, "action");
    int choice = find_action(table, action);
    if (choice >= 0) {
        compare_states(replay, json_member(replay->step, "before"), vitals_in_json(table));
        if (replay->differences)
            return;
        use_step(replay);
        iw_game_apply(table, choice);
    } else if (same_text(json_string(action, "at"), DECISION_KEYS[IW_DECIDE_PAID_WINDOW]) &&
               same_text(json_string(action, "do"), CHOICE_KEYS[IW_PASS])) {
        use_step(replay);
    } else if (decision->kind == IW_DECIDE_PAID_WINDOW) {
        iw_game_apply(table, decision->count - 1);
    } else {
        report_missing_action(replay);
    }
}

static void pass_on_choice(void *context, const IwTable *table, int choice) {
    const IwWatcher *own = ((Replay *)context)->watcher;
    if (own && own->before_choice)
        own->before_choice(own->context, table, choice);
}

// ---- Setting up

static bool read_deck(const IwPool *pool, const cJSON *json, IwDeck *deck, Text *error) {
    int identity = pool_find(pool, json_string(json, "identity"), error);
    *deck = (IwDeck){.identity = (DefinitionId)identity};
    const cJSON *cards = json_member(json, "cards");
    for (const cJSON *count = identity >= 0 && cJSON_IsObject(cards) ? cards->child : NULL; count;
         count = count->next) {
        int card = pool_find(pool, count->string, error);
        if (card < 0)
            return false;
        for (int i = 0; i < count->valueint && deck->size < IW_MAX_DECK; i++)
            deck->cards[deck->size++] = (DefinitionId)card;
    }
    return identity >= 0;
}

static int number_member(const cJSON *json, const char *key) {
    return json_member(json, key) ? json_member(json, key)->valueint : 0;
}

static bool start(Replay *replay, const cJSON *record, IwStopPolicy stops) {
    const cJSON *json = json_member(record, "options");
    IwOptions options = {.points_to_win = number_member(json, "points_to_win"),
                         .turn_limit = number_member(json, "turn_limit"),
                         .stops = stops,
                         .open_hq_access = same_text(json_string(json, "hq_access"), "open")};
    IwDeck decks[SIDE_COUNT];
    for (Side side = CORP; side < SIDE_COUNT; side++)
        if (!read_deck(replay->table->pool, json_member(record, VIEWER_WORDS[side]), &decks[side],
                       replay->error))
            return false;
    bool started = iw_game_start(replay->table, decks, &options);
    if (!started)
        text_add(replay->error, "the record's decks have cards of the wrong side");
    return started;
}

bool iw_record_replay(const IwRecord *record, IwTable *table, IwStopPolicy stops, Text *error) {
    const cJSON *steps = json_member(record->json, "steps");
    Replay replay = {table, steps ? steps->child : NULL, .number = 1, .error = error,
                     .watcher = table->watcher};
    IwWatcher watcher = {&replay, .pick_card = replay_chance, .before_choice = pass_on_choice};
    table->watcher = &watcher;
    bool started = start(&replay, record->json, stops);
    const IwDecision *decision = &table->game->decision;
    bool finished = !same_text(json_string(json_member(record->json, "end"), "ending"),
                               ENDING_KEYS[IW_PLAYING]);
    while (started && !replay.differences) {
        bool spare_window = !replay.step && finished && decision->kind == IW_DECIDE_PAID_WINDOW;
        if (decision->count == 1 || spare_window)
            iw_game_apply(table, decision->count - 1);
        else if (replay.step)
            take_step(&replay);
        else
            break;
    }
    if (started && !replay.differences)
        compare_states(&replay, json_member(record->json, "end"), snapshot_in_json(table));
    table->watcher = replay.watcher;
    return started && !replay.differences;
}
