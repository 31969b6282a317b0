// When a person is asked, and when the server answers for them.
//
// Against another person, all of it goes by what both can see. A window that went by at once only
// when there was nothing to do in it would tell the Runner that the ice is unaffordable.
#include "apps/server/sitting.h"
#include "interp/support/memory.h"

typedef enum {
    STOP_AT_TURN_START,
    STOP_AT_SERVER,
    STOP_IN_RUNS,
    STOP_BETWEEN_ACTIONS,
    ASK_TO_JACK_OUT,
    ASK_TO_MAKE_ROOM,
    ASK_ORDER
} Setting;

static const struct {
    const char *name;
    bool usually;
} SETTINGS[] = {
    [STOP_AT_TURN_START] = {"stop_at_turn_start", true},
    [STOP_AT_SERVER] = {"stop_at_server", true},
    [STOP_IN_RUNS] = {"stop_in_runs"},
    [STOP_BETWEEN_ACTIONS] = {"stop_between_actions"},
    [ASK_TO_JACK_OUT] = {"ask_to_jack_out", true},
    [ASK_TO_MAKE_ROOM] = {"ask_to_make_room"},
    [ASK_ORDER] = {"ask_order"},
};

// ---- Settings

static bool wants(Stops stops, Setting setting) {
    return stops.settings & BIT(setting);
}

Stops stops_of(const Sitting *sitting, Side side) {
    Stops stops = {.against_person = faces_person(sitting, side), edits_are_on(sitting)};
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        const cJSON *chosen = json_given(seat_of(sitting, side), SETTINGS[i].name);
        stops.settings |= (unsigned)(chosen ? cJSON_IsTrue(chosen) : SETTINGS[i].usually) << i;
    }
    return stops;
}

cJSON *settings_in_json(Stops stops) {
    cJSON *json = cJSON_CreateObject();
    for (int i = 0; i < COUNT_OF(SETTINGS); i++)
        cJSON_AddBoolToObject(json, SETTINGS[i].name, wants(stops, (Setting)i));
    return json;
}

void take_settings(Sitting *sitting, Side side, const cJSON *message) {
    for (int i = 0; i < COUNT_OF(SETTINGS); i++)
        if (cJSON_IsBool(json_given(message, SETTINGS[i].name)))
            json_set(seat_of(sitting, side), SETTINGS[i].name,
                     cJSON_CreateBool(json_flag(message, SETTINGS[i].name)));
}

// ---- Windows

void look_past_window(const Play *play, IwTable *copy) {
    const IwDecision *decision = iw_game_decision(copy->game);
    iw_game_copy(copy->game, play->table.game);
    for (int passes = 0; passes < SIDE_COUNT && decision->kind == IW_DECIDE_PAID_WINDOW; passes++)
        iw_game_apply(copy, decision->useful - 1);
}

// Clicks can be left over in an action phase that a card has ended.
static bool action_follows(const Play *play) {
    IwTable copy = {iw_game_create(), play->table.pool};
    look_past_window(play, &copy);
    bool follows = iw_game_decision(copy.game)->kind == IW_DECIDE_ACTION &&
                   iw_game_status(copy.game).turn == iw_game_status(play->table.game).turn;
    iw_game_destroy(copy.game);
    return follows;
}

static Window run_window(const Play *play, IwStatus status) {
    if (decision_of(play)->side == RUNNER)
        return status.run_phase == IW_ENCOUNTER ? WINDOW_ENCOUNTER : WINDOW_RUN;
    if (status.run_phase == IW_APPROACH && status.facedown_ahead)
        return WINDOW_ICE;
    bool last = status.run_phase == IW_MOVEMENT && status.run_position == 0 && play->stayed_in;
    return last ? WINDOW_SERVER : WINDOW_RUN;
}

Window window_of(const Play *play) {
    IwStatus status = iw_game_status(play->table.game);
    if (decision_of(play)->kind != IW_DECIDE_PAID_WINDOW)
        return NO_WINDOW;
    if (status.run_phase != IW_NO_RUN)
        return run_window(play, status);
    if (decision_of(play)->side != status.active || status.turn_phase == IW_DISCARD_PHASE)
        return WINDOW_BETWEEN_ACTIONS;
    if (status.turn_phase == IW_TURN_START)
        return WINDOW_TURN_START;
    return status.clicks && action_follows(play) ? WINDOW_ACTIONS : WINDOW_TURN_END;
}

static bool offers_ability(const IwDecision *decision) {
    for (int i = 0; i < decision->useful; i++)
        if (decision->choices[i].kind == IW_USE)
            return true;
    return false;
}

// A card in another server may have a use when Archives is run, to take an agenda out of it.
// Whether even a faceup ability can be used may turn on what is in HQ.
static bool may_matter_at_server(const Play *play, Stops stops) {
    IwStatus status = iw_game_status(play->table.game);
    return status.facedown_ahead || status.attacked == SERVER_ARCHIVES ||
           ((stops.against_person || offers_ability(decision_of(play))) &&
            iw_shows_paid_ability(&(IwTable){play->table.game, play->table.pool}, CORP));
}

static bool stops_in_window(const Play *play, Stops stops) {
    switch (window_of(play)) {
    case WINDOW_TURN_START: return wants(stops, STOP_AT_TURN_START);
    case WINDOW_SERVER:
        return wants(stops, STOP_IN_RUNS) ||
               (wants(stops, STOP_AT_SERVER) && may_matter_at_server(play, stops));
    case WINDOW_RUN: return wants(stops, STOP_IN_RUNS);
    case WINDOW_BETWEEN_ACTIONS: return wants(stops, STOP_BETWEEN_ACTIONS);
    default: return true;
    }
}

// After these, ice is passed unrezzed, subroutines resolve or the turn ends.
static bool is_last_chance_to_edit(const Play *play) {
    Window window = window_of(play);
    return window == WINDOW_ICE || window == WINDOW_ENCOUNTER || window == WINDOW_TURN_END;
}

// ---- Choosing

static int passing(const IwDecision *decision) {
    return decision->choices[decision->useful - 1].kind == IW_PASS ? decision->useful - 1 : -1;
}

static bool order_matters(const Play *play) {
    return iw_order_matters(&(IwTable){play->table.game, play->table.pool});
}

int automatic_choice(const Play *play, Stops stops) {
    const IwDecision *decision = decision_of(play);
    IwStatus status = iw_game_status(play->table.game);
    bool in_archives = status.attacked == SERVER_ARCHIVES && !status.facedown_ahead;
    // Whoever asks to stop everywhere may want a choice that could do nothing.
    bool everywhere =
        wants(stops, status.run_phase == IW_NO_RUN ? STOP_BETWEEN_ACTIONS : STOP_IN_RUNS);
    int forced =
        (everywhere ? decision->count : decision->useful) == 1 && !stops.against_person ? 0 : -1;
    switch (decision->kind) {
    case IW_DECIDE_BY_HAND: return -1;
    case IW_DECIDE_PAID_WINDOW:
        if (stops.edits && is_last_chance_to_edit(play))
            return -1;
        return stops_in_window(play, stops) ? forced : passing(decision);
    case IW_DECIDE_JACK_OUT:
        return wants(stops, ASK_TO_JACK_OUT) && status.run_position ? -1 : passing(decision);
    case IW_DECIDE_MAKE_ROOM: return wants(stops, ASK_TO_MAKE_ROOM) ? -1 : passing(decision);
    case IW_DECIDE_ORDER:
    case IW_DECIDE_CANDIDATE: return wants(stops, ASK_ORDER) || order_matters(play) ? -1 : 0;
    // The Runner is to see the card once, even if they can do nothing with it.
    case IW_DECIDE_MID_ACCESS:
        return (in_archives && decision->useful == 1) || iw_pause_is_pretence(play->table.game)
                   ? 0
                   : -1;
    default: return forced;
    }
}
