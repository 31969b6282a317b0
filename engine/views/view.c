// Views and snapshots: the players, the runs, the log and the decision, around the board.
#include "engine/procedures/runs/runs.h"
#include "engine/views/json.h"

static const char VIEW_SCHEMA[] = "icewright-view-1";
static const char SNAPSHOT_SCHEMA[] = "icewright-snapshot-1";

static cJSON *side_in_json(Side side) {
    return side == NOBODY ? cJSON_CreateNull() : cJSON_CreateString(VIEWER_WORDS[side]);
}

static void add_status(const Game *game, cJSON *json) {
    cJSON_AddNumberToObject(json, "turn", game->turn);
    cJSON_AddItemToObject(json, "active", side_in_json(game->active));
    cJSON_AddStringToObject(json, "phase", TURN_PHASE_KEYS[game->turn_phase]);
    cJSON_AddNumberToObject(json, "points_to_win", game->options.points_to_win);
    cJSON_AddStringToObject(json, "ending", ENDING_KEYS[game->ending]);
    cJSON_AddItemToObject(json, "winner", side_in_json(game->winner));
    cJSON_AddItemToObject(json, "waiting_for",
                          side_in_json(game->decision.count ? game->decision.side : NOBODY));
}

static void add_identity_sides(const Onlooker *onlooker, Side side, cJSON *json) {
    const Player *player = &onlooker->game->players[side];
    bool known = !player->possible_reverses || onlooker_among(onlooker, (Witnesses)BIT(side));
    cJSON_AddNumberToObject(json, "side_up", side_up(player));
    cJSON_AddItemToObject(json, "reverse",
                          known ? cJSON_CreateNumber(player->reverse + 1) : cJSON_CreateNull());
}

static void add_player(const Onlooker *onlooker, Side side, cJSON *json) {
    Table *table = onlooker->table;
    const Game *game = table->game;
    cJSON *player = cJSON_AddObjectToObject(json, VIEWER_WORDS[side]);
    cJSON_AddNumberToObject(player, "credits", game->players[side].credits);
    add_counters(onlooker, counter_holder(side), player);
    if (points_to_win(table, side) != game->options.points_to_win)
        cJSON_AddNumberToObject(player, "points_to_win", points_to_win(table, side));
    cJSON_AddNumberToObject(player, "clicks", game->players[side].clicks);
    cJSON_AddNumberToObject(player, "extra_clicks_next_turn", game->players[side].allotment);
    add_identity_sides(onlooker, side, player);
    cJSON_AddNumberToObject(player, "points", score_of(table, side));
    cJSON_AddNumberToObject(player, "hand_size", hand_size(table, side));
    if (side == CORP) {
        cJSON_AddNumberToObject(player, "bad_publicity", bad_publicity_of(table));
        return;
    }
    cJSON_AddNumberToObject(player, "tags", tags_of(table));
    cJSON_AddNumberToObject(player, "link", link_value(table));
    cJSON_AddItemToObject(player, "mark",
                          game->mark ? server_in_json(game->mark) : cJSON_CreateNull());
    cJSON_AddNumberToObject(player, "core_damage", game->core_damage);
    cJSON_AddNumberToObject(player, "memory_limit", memory_limit(table));
    cJSON_AddNumberToObject(player, "memory_used", memory_used(table));
}

// ---- Runs

static cJSON *access_in_json(const Onlooker *onlooker, const Access *access, int ordinal) {
    const Game *game = onlooker->game;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "ordinal", ordinal);
    cJSON_AddItemToObject(json, "server", server_in_json(object_server(access->card)));
    cJSON_AddStringToObject(json, "pile", ZONE_KEYS[object_zone(access->card)]);
    cJSON_AddItemToObject(json, "place",
                          access->place ? cJSON_CreateNumber(access->place) : cJSON_CreateNull());
    bool named = onlooker_among(onlooker, access->witnesses);
    cJSON_AddItemToObject(
        json, "title",
        named ? cJSON_CreateString(pool_title(onlooker->table->pool, access->definition))
              : cJSON_CreateNull());
    cJSON_AddBoolToObject(json, "public", access->witnesses == EVERYONE);
    cJSON_AddBoolToObject(json, "open",
                          game->accessed && access == &game->accesses[game->access_index]);
    cJSON_AddItemToObject(json, "moved_to",
                          access->moved_to == ZONE_COUNT
                              ? cJSON_CreateNull()
                              : cJSON_CreateString(ZONE_KEYS[access->moved_to]));
    return json;
}

static void add_accesses(const Onlooker *onlooker, int first, int end, cJSON *json) {
    cJSON *accesses = cJSON_AddArrayToObject(json, "accesses");
    for (int i = first; i < end; i++)
        cJSON_AddItemToArray(accesses,
                             access_in_json(onlooker, &onlooker->game->accesses[i], i - first + 1));
}

static cJSON *encounter_in_json(const Onlooker *onlooker) {
    Table *table = onlooker->table;
    const Card *ice = encountered_ice(table->game);
    if (!ice)
        return cJSON_CreateNull();
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "ice", card_handle(onlooker, ice));
    cJSON_AddBoolToObject(json, "forced", current_encounter(table->game)->forced);
    cJSON *subroutines = cJSON_AddArrayToObject(json, "subroutines");
    Subroutine list[MAX_FACED];
    int count = list_subroutines(table, ice, list);
    for (int i = 0; i < count; i++) {
        cJSON *subroutine = cJSON_CreateObject();
        if (!onlooker->omniscient)
            cJSON_AddStringToObject(
                subroutine, "text",
                pool_string(table->pool, table->pool->abilities[list[i].ability].text));
        cJSON_AddBoolToObject(subroutine, "broken", list[i].broken);
        cJSON_AddItemToArray(subroutines, subroutine);
    }
    return json;
}

// The open one, which may be outside any run.
static cJSON *open_access_in_json(const Onlooker *onlooker) {
    const Game *game = onlooker->game;
    return game->accessed ? access_in_json(onlooker, &game->accesses[game->access_index],
                                           game->access_index + 1 - game->last_run.access_count)
                          : cJSON_CreateNull();
}

static cJSON *run_in_json(const Onlooker *onlooker) {
    Game *game = onlooker->game;
    if (game->run.phase == IW_NO_RUN)
        return cJSON_CreateNull();
    const Card *ice = object_live(game, game->run.ice);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "server", server_in_json(game->run.server));
    cJSON_AddStringToObject(json, "phase", RUN_PHASE_KEYS[game->run.phase]);
    cJSON_AddNumberToObject(json, "position", game->run.position);
    cJSON_AddItemToObject(json, "ice", ice ? card_handle(onlooker, ice) : cJSON_CreateNull());

    cJSON_AddNumberToObject(json, "bad_publicity_credits", game->run.fund);
    add_accesses(onlooker, game->last_run.access_count, game->access_count, json);
    return json;
}

static cJSON *last_run_in_json(const Onlooker *onlooker) {
    const FinishedRun *run = &onlooker->game->last_run;
    if (!run->server)
        return cJSON_CreateNull();
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "server", server_in_json(run->server));
    cJSON_AddBoolToObject(json, "successful", run->successful);
    add_accesses(onlooker, 0, run->access_count, json);
    return json;
}

// ---- The log and the decision

cJSON *log_in_json(const Table *table, Side viewer) {
    cJSON *lines = cJSON_CreateArray();
    for (int i = 0; table->log && i < table->log->count; i++) {
        Text line = {0};
        if (entry_describe(&table->log->entries[i], table->pool, viewer, &line))
            cJSON_AddItemToArray(lines, cJSON_CreateString(line.bytes));
        text_destroy(&line);
    }
    return lines;
}

static cJSON *choice_in_json(const Onlooker *onlooker, int index) {
    const IwChoice *choice = &onlooker->game->decision.choices[index];
    cJSON *json = cJSON_CreateObject();
    Text label = {0};
    iw_choice_describe(onlooker->table, index, &label);
    cJSON_AddStringToObject(json, "kind", CHOICE_KEYS[choice->kind]);
    json_add_text(json, "label", &label);
    if (choice->card)
        cJSON_AddItemToObject(json, "card",
                              card_handle(onlooker, &onlooker->game->cards[choice->card]));
    if (choice->idle)
        cJSON_AddTrueToObject(json, "idle");
    if (choice->kind == IW_NUMBER)
        cJSON_AddNumberToObject(json, "number", choice->value);
    if (choice->kind == IW_RUN || choice->kind == IW_INSTALL_AT || choice->kind == IW_SERVER)
        cJSON_AddItemToObject(json, "server", server_in_json((Server)choice->value));
    add_choice_source(onlooker, index, json);
    add_consequences(onlooker->table, choice, json);
    return json;
}

// What the opponent is being asked, and how many choices they have, could give their cards away.
static cJSON *decision_in_json(const Onlooker *onlooker) {
    const IwDecision *decision = &onlooker->game->decision;
    if (decision->count == 0 || decision->side != onlooker->viewer)
        return cJSON_CreateNull();
    cJSON *json = cJSON_CreateObject();
    Text prompt = {0};
    iw_decision_describe(onlooker->table, &prompt);
    cJSON_AddStringToObject(json, "kind", DECISION_KEYS[decision->kind]);
    json_add_text(json, "prompt", &prompt);
    cJSON *choices = cJSON_AddArrayToObject(json, "choices");
    for (int i = 0; i < decision->count; i++)
        cJSON_AddItemToArray(choices, choice_in_json(onlooker, i));
    return json;
}

static cJSON *game_in_json(const Onlooker *onlooker, const char *schema) {
    cJSON *json = cJSON_CreateObject();
    onlooker->game->budget = STEP_BUDGET; // Derived values run bytecode, and looking is no play.
    cJSON_AddStringToObject(json, "schema", schema);
    add_status(onlooker->game, json);
    add_player(onlooker, CORP, json);
    add_player(onlooker, RUNNER, json);
    add_board(onlooker, json);
    cJSON_AddItemToObject(json, "run", run_in_json(onlooker));
    cJSON_AddItemToObject(json, "encounter", encounter_in_json(onlooker));
    cJSON_AddItemToObject(json, "access", open_access_in_json(onlooker));
    cJSON_AddItemToObject(json, "last_run", last_run_in_json(onlooker));
    return json;
}

cJSON *iw_view_without_log(IwTable *table, Side viewer) {
    Onlooker onlooker = {table, table->game, viewer < NOBODY ? viewer : NOBODY};
    cJSON *view = game_in_json(&onlooker, VIEW_SCHEMA);
    cJSON_AddStringToObject(view, "viewer", VIEWER_WORDS[onlooker.viewer]);
    add_effects(&onlooker, view);
    cJSON_AddItemToObject(view, "decision", decision_in_json(&onlooker));
    return view;
}

void iw_game_view(IwTable *table, Side viewer, Text *json) {
    cJSON *view = iw_view_without_log(table, viewer);
    cJSON_AddItemToObject(view, "log", log_in_json(table, viewer < NOBODY ? viewer : NOBODY));
    json_print(view, json);
    cJSON_Delete(view);
}

cJSON *snapshot_in_json(Table *table) {
    return game_in_json(&(Onlooker){table, table->game, NOBODY, true}, SNAPSHOT_SCHEMA);
}

void iw_game_snapshot(IwTable *table, Text *json) {
    cJSON *snapshot = snapshot_in_json(table);
    json_print(snapshot, json);
    cJSON_Delete(snapshot);
}
