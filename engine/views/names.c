#include "engine/views/json.h"

const char *const ZONE_KEYS[] = {
    [ZONE_HQ] = "hq",
    [ZONE_RD] = "rd",
    [ZONE_ARCHIVES] = "archives",
    [ZONE_GRIP] = "grip",
    [ZONE_STACK] = "stack",
    [ZONE_HEAP] = "heap",
    [ZONE_CORP_SCORE] = "scored",
    [ZONE_RUNNER_SCORE] = "stolen",
    [ZONE_ROOT] = "root",
    [ZONE_ICE] = "ice",
    [ZONE_RIG] = "rig",
    [ZONE_HOSTED] = "hosted",
    [ZONE_PLAY] = "play_area",
    [ZONE_ARRIVING] = "arriving",
    [ZONE_ASIDE] = "set_aside",
    [ZONE_REMOVED] = "removed",
    [ZONE_GUEST] = "guests",
    [ZONE_OUTSIDE] = "outside",
};

const char *const DECISION_KEYS[] = {
    [IW_DECIDE_NOTHING] = "nothing",
    [IW_DECIDE_MULLIGAN] = "mulligan",
    [IW_DECIDE_ACTION] = "action",
    [IW_DECIDE_PAID_WINDOW] = "paid_window",
    [IW_DECIDE_ORDER] = "order",
    [IW_DECIDE_INTERRUPT] = "interrupt",
    [IW_DECIDE_OPTION] = "option",
    [IW_DECIDE_TARGET] = "target",
    [IW_DECIDE_DISCARD] = "discard",
    [IW_DECIDE_FACEUP] = "faceup",
    [IW_DECIDE_DESTINATION] = "destination",
    [IW_DECIDE_MAKE_ROOM] = "make_room",
    [IW_DECIDE_MEMORY] = "memory",
    [IW_DECIDE_PAYMENT] = "payment",
    [IW_DECIDE_SERVER] = "server",
    [IW_DECIDE_BREAK] = "break",
    [IW_DECIDE_JACK_OUT] = "jack_out",
    [IW_DECIDE_CANDIDATE] = "candidate",
    [IW_DECIDE_LATE_CANDIDATE] = "late_candidate",
    [IW_DECIDE_MID_ACCESS] = "mid_access",
    [IW_DECIDE_ARRANGEMENT] = "arrangement",
    [IW_DECIDE_NUMBER] = "number",
    [IW_DECIDE_BID] = "bid",
    [IW_DECIDE_REVERSE] = "reverse",
    [IW_DECIDE_ADDITIONAL_COST] = "additional_cost",
    [IW_DECIDE_ALTERNATE_COST] = "alternate_cost",
    [IW_DECIDE_DISCOUNT] = "discount",
    [IW_DECIDE_SUBROUTINE] = "subroutine",
    [IW_DECIDE_NAME] = "name",
    [IW_DECIDE_COUNTER] = "counter",
    [IW_DECIDE_ABILITY] = "ability",
    [IW_DECIDE_SUBROUTINE_ORDER] = "subroutine_order",
    [IW_DECIDE_POSITION] = "position",
    [IW_DECIDE_BY_HAND] = "by_hand",
};

const char *const CHOICE_KEYS[] = {
    [IW_PASS] = "pass",
    [IW_ACCEPT] = "accept",
    [IW_GAIN_CREDIT] = "gain_credit",
    [IW_DRAW] = "draw",
    [IW_PURGE] = "purge",
    [IW_REMOVE_TAG] = "remove_tag",
    [IW_JACK_OUT] = "jack_out",
    [IW_INSTALL] = "install",
    [IW_PLAY] = "play",
    [IW_ADVANCE] = "advance",
    [IW_REZ] = "rez",
    [IW_SCORE] = "score",
    [IW_TRASH] = "trash",
    [IW_ACCESS] = "access",
    [IW_PICK] = "pick",
    [IW_USE] = "use",
    [IW_RESOLVE] = "resolve",
    [IW_RUN] = "run",
    [IW_INSTALL_AT] = "install_at",
    [IW_BREAK] = "break",
    [IW_OPTION] = "option",
    [IW_PAY] = "pay",
    [IW_NUMBER] = "number",
    [IW_SERVER] = "server",
    [IW_NAME] = "name",
};

const char *const ENDING_KEYS[] = {
    [IW_PLAYING] = "playing",       [IW_WON_ON_POINTS] = "points", [IW_FLATLINE] = "flatline",
    [IW_RD_EXHAUSTED] = "rd_empty", [IW_DRAW_ON_POINTS] = "draw",  [IW_TURN_LIMIT] = "turn_limit",
    [IW_FAULT] = "fault",           [IW_CONCEDED] = "conceded",    [IW_WON_BY_ABILITY] = "ability",
};

const char *const TURN_PHASE_KEYS[] = {
    [IW_TURN_START] = "start", [IW_ACTION_PHASE] = "action", [IW_DISCARD_PHASE] = "discard"};

const char *const RUN_PHASE_KEYS[] = {
    [IW_NO_RUN] = "none",         [IW_INITIATION] = "initiation", [IW_APPROACH] = "approach",
    [IW_ENCOUNTER] = "encounter", [IW_MOVEMENT] = "movement",     [IW_SUCCESS] = "success",
    [IW_RUN_ENDING] = "ending",
};

const char *chance_name(const Table *table, const IwChance *chance, int index) {
    CardId picked = chance->cards[index];
    return chance->of_servers ? ZONE_KEYS[central_zone(picked)]
                              : pool_title(table->pool, iw_card_definition(table->game, picked));
}

cJSON *server_in_json(Server server) {
    if (server < FIRST_REMOTE)
        return cJSON_CreateString(server ? ZONE_KEYS[central_zone(server)] : "new_remote");
    Text name = {0};
    text_format(&name, "remote%d", server - SERVER_ARCHIVES);
    cJSON *json = cJSON_CreateString(name.bytes);
    text_destroy(&name);
    return json;
}

void json_print(const cJSON *json, Text *out) {
    char *printed = cJSON_PrintUnformatted(json);
    text_add(out, printed);
    cJSON_free(printed);
}
