// What a client is told of a game. All of it comes from that viewer's own view and log.
#include "apps/server/hall.h"
#include "interp/support/checksum.h"

static const char *const WINDOW_NAMES[] = {
    [WINDOW_TURN_START] = "turn_start",
    [WINDOW_ACTIONS] = "actions",
    [WINDOW_TURN_END] = "turn_end",
    [WINDOW_ICE] = "ice",
    [WINDOW_ENCOUNTER] = "encounter",
    [WINDOW_SERVER] = "server",
    [WINDOW_RUN] = "run",
    [WINDOW_BETWEEN_ACTIONS] = "between_actions",
};

static cJSON *side_or_null(Side side) {
    return json_string_or_null(side == NOBODY ? NULL : SIDE_WORDS[side]);
}

// ---- The view

// A player thinks of rezzing, scoring and acting as one moment, so the actions stand in for the
// pass.
static cJSON *view_with_actions(const Play *play) {
    IwTable table = play->table, copy = {iw_game_create(), table.pool};
    cJSON *view = iw_view_without_log(&table, decision_of(play)->side);
    look_past_window(play, &copy);
    cJSON *later = iw_view_without_log(&copy, decision_of(play)->side);
    cJSON *decision = cJSON_DetachItemFromObject(later, "decision");
    cJSON *own = cJSON_GetObjectItem(cJSON_GetObjectItem(view, "decision"), "choices");
    cJSON_DeleteItemFromArray(own, decision_of(play)->useful - 1);
    for (int i = decision_of(play)->count - 2; i >= 0; i--)
        cJSON_InsertItemInArray(cJSON_GetObjectItem(decision, "choices"), 0,
                                cJSON_DetachItemFromArray(own, i));
    json_set(view, "decision", decision);
    cJSON_Delete(later);
    iw_game_destroy(copy.game);
    return view;
}

// A plan can spend counters or trash a card, so the player is told which cards it uses.
static void add_cards_used(const Play *play, const IwFullBreak *plan, cJSON *titles) {
    IwTable copy = {iw_game_create(), play->table.pool};
    iw_game_copy(copy.game, play->table.game);
    for (int i = 0; i < plan->count; i++) {
        const IwChoice *choice = &iw_game_decision(copy.game)->choices[plan->choices[i]];
        const char *title = choice->kind == IW_USE
                                ? pool_title(copy.pool, iw_card_definition(copy.game, choice->card))
                                : NULL;
        if (title && !json_lists(titles, title))
            cJSON_AddItemToArray(titles, cJSON_CreateString(title));
        iw_game_apply(&copy, plan->choices[i]);
    }
    iw_game_destroy(copy.game);
}

static cJSON *full_break_in_json(const Play *play) {
    IwFullBreak plan;
    if (!iw_plan_full_break(&play->table, &plan))
        return cJSON_CreateNull();
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "credits", plan.cost.credits);
    cJSON_AddNumberToObject(json, "clicks", plan.cost.clicks);
    add_cards_used(play, &plan, cJSON_AddArrayToObject(json, "uses"));
    return json;
}

static cJSON *view_for(const Sitting *sitting, Role role, Window window) {
    if (role == ROLE_INVITED || !sitting->saved.position)
        return cJSON_CreateNull();
    return window == WINDOW_ACTIONS ? view_with_actions(&sitting->play)
                                    : saved_view(sitting, (Side)role);
}

static void add_view(const Sitting *sitting, Role role, cJSON *state) {
    const Play *play = &sitting->play;
    bool deciding = is_under_way(sitting) && decision_of(play)->side == role;
    Window window = deciding ? window_of(play) : NO_WINDOW;
    cJSON_AddItemToObject(state, "view", view_for(sitting, role, window));
    cJSON_AddItemToObject(state, "window", json_string_or_null(WINDOW_NAMES[window]));
    cJSON_AddItemToObject(state, "full_break",
                          window == WINDOW_ENCOUNTER ? full_break_in_json(play)
                                                     : cJSON_CreateNull());
}

void answer_why(const Sitting *sitting, Role role, const cJSON *message, Reply *reply) {
    if (!is_under_way(sitting) || role >= ROLE_SPECTATOR) {
        refuse(reply, REFUSE_ILLEGAL, "Only a player can ask that, while the game goes on.");
        return;
    }
    const Play *play = &sitting->play;
    IwTable asked = {iw_game_create(), play->table.pool};
    if (decision_of(play)->side == role && window_of(play) == WINDOW_ACTIONS)
        look_past_window(play, &asked);
    else
        iw_game_copy(asked.game, play->table.game);
    cJSON_AddItemToObject(answer(reply), "hindrances",
                          iw_card_hindrances(&asked, (Side)role, json_string(message, "card")));
    iw_game_destroy(asked.game);
}

// ---- Around the view

static cJSON *result_in_json(const Sitting *sitting, Role role) {
    if (!is_over(sitting))
        return cJSON_CreateNull();
    cJSON *json = cJSON_Duplicate(json_given(sitting->saved.position, "result"), true);
    bool recorded = has_record(sitting) && role < ROLE_SPECTATOR;
    cJSON_AddBoolToObject(json, "has_replay", has_record(sitting));
    cJSON_AddBoolToObject(json, "has_record", recorded);
    cJSON_AddBoolToObject(json, "has_original",
                          recorded && json_flag(sitting->saved.papers, "has_original"));
    return json;
}

static const char *notice_of(const Sitting *sitting) {
    bool waiting = sitting->edition && json_given(sitting->saved.papers, "invite");
    if (waiting || sitting->play.table.game || is_over(sitting))
        return json_string(sitting->saved.papers, "notice");
    return "This release cannot compile or set up the cards that this game was saved with, so it "
           "cannot go on. It is kept, and shown, as it stood.";
}

static void add_players(const Sitting *sitting, cJSON *state) {
    cJSON *players = cJSON_AddObjectToObject(state, "players");
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        cJSON *player = cJSON_AddObjectToObject(players, SIDE_WORDS[side]);
        cJSON_AddStringToObject(player, "name", json_string(seat_of(sitting, side), "name"));
        cJSON_AddStringToObject(player, "kind", json_string(seat_of(sitting, side), "kind"));
    }
}

static void add_for_seat(const Sitting *sitting, Side side, cJSON *state) {
    cJSON *links = cJSON_AddObjectToObject(state, "links");
    cJSON_AddItemToObject(links, "spectate",
                          json_string_or_null(json_string(sitting->saved.papers, "spectate")));
    cJSON_AddItemToObject(links, "invite",
                          json_string_or_null(json_string(sitting->saved.papers, "invite")));
    cJSON_AddItemToObject(links, "base", json_string_or_null(sitting->hall->options.public_url));
    cJSON_AddItemToObject(state, "settings", settings_in_json(stops_of(sitting, side)));
    cJSON_AddItemToObject(state, "edits", edits_in_json(sitting, side));
    cJSON_AddBoolToObject(state, "alone", is_alone(sitting));
    if (side_in_papers(sitting, "undo_asked_by") == opponent(side))
        cJSON_AddNumberToObject(
            state, "undo_would_erase",
            moves_since(sitting, side, last_deliberate_step(sitting, opponent(side))));
}

// ---- The stamp and the log

static const cJSON *log_of(const Sitting *sitting, Role role) {
    return role == ROLE_INVITED ? NULL : sitting->saved.logs[role];
}

// A log only grows, until an undo; or until one who has both seats changes sides.
static int version_of_log(const Sitting *sitting, Role role) {
    int undos = json_count(sitting->saved.papers, "undos");
    return is_alone(sitting) ? undos * NO_ROLE + (int)role : undos;
}

// A count of all moves would give away the opponent's hidden choices, so it counts only one's own.
static void start_stamp(const Sitting *sitting, Role role, Text *stamp) {
    text_format(stamp, "%d-%d-", version_of_log(sitting, role),
                role < ROLE_SPECTATOR ? moves_since(sitting, (Side)role, 0) : 0);
}

bool has_made_no_move_since(const Sitting *sitting, Side side, const char *stamp) {
    Text start = {0};
    start_stamp(sitting, (Role)side, &start);
    bool same = starts_with(stamp, start.bytes);
    text_destroy(&start);
    return same;
}

static void add_stamp(const Sitting *sitting, Role role, cJSON *state) {
    char *shown = cJSON_PrintUnformatted(state);
    Text stamp = {0};
    start_stamp(sitting, role, &stamp);
    text_format(&stamp, "%d-%08x", cJSON_GetArraySize(log_of(sitting, role)),
                checksum_add(CHECKSUM_START, shown, strlen(shown)));
    json_add_text(state, "stamp", &stamp);
    cJSON_free(shown);
}

// What a friend should know before joining.
static void add_terms(const Sitting *sitting, cJSON *state) {
    cJSON_AddBoolToObject(state, "needs_deck", !json_given(sitting->saved.papers, "test"));
    cJSON_AddBoolToObject(state, "open_hq_access",
                          json_flag(sitting->saved.papers, "open_hq_access"));
}

cJSON *state_of(const Sitting *sitting, Role role) {
    bool seated = role < ROLE_SPECTATOR;
    cJSON *state = cJSON_CreateObject();
    cJSON_AddStringToObject(state, "role",
                            role == ROLE_INVITED ? "invited" : VIEWER_WORDS[(Side)role]);
    add_players(sitting, state);
    add_view(sitting, role, state);
    cJSON_AddItemToObject(state, "result", result_in_json(sitting, role));
    cJSON_AddItemToObject(state, "notice", json_string_or_null(notice_of(sitting)));
    cJSON_AddItemToObject(state, "drafted", drafted_titles(sitting, role));
    cJSON_AddBoolToObject(state, "can_undo",
                          seated && is_under_way(sitting) &&
                              last_deliberate_step(sitting, (Side)role) >= 0);
    cJSON_AddItemToObject(state, "undo_asked_by",
                          side_or_null(side_in_papers(sitting, "undo_asked_by")));
    if (role == ROLE_INVITED)
        add_terms(sitting, state);
    if (seated)
        add_for_seat(sitting, (Side)role, state);
    add_stamp(sitting, role, state);
    cJSON_AddItemToObject(state, "remarks",
                          remarks_for(sitting, role)); // Talk makes no move stale.
    return state;
}

void add_log(const Sitting *sitting, Role role, const cJSON *message, cJSON *state) {
    const cJSON *all = log_of(sitting, role);
    Text version = {0};
    text_format(&version, "%d-", version_of_log(sitting, role));
    int from = json_count(message, "log_from");
    if (from < 0 || from > cJSON_GetArraySize(all) ||
        !starts_with(json_string(message, "stamp"), version.bytes))
        from = 0;
    text_destroy(&version);
    cJSON *log = cJSON_AddObjectToObject(state, "log");
    cJSON_AddNumberToObject(log, "from", from);
    cJSON *lines = cJSON_AddArrayToObject(log, "lines");
    for (const cJSON *line = cJSON_GetArrayItem(all, from); line; line = line->next)
        cJSON_AddItemToArray(lines, cJSON_CreateString(line->valuestring));
}
