// The messages of a game. Each either refuses and changes nothing, or commits and gives the state.
#include "apps/server/routes.h"
#include "interp/support/clock.h"
#include "interp/support/memory.h"

enum { LONGEST_WAIT = 25 }; // Seconds. Proxies often give up on a request after 30.

typedef struct {
    Sitting *sitting;
    Side side;
    const cJSON *message;
    Reply *reply;
} Request;

static bool has_stamp(const cJSON *state, const cJSON *message) {
    return same_text(json_string(state, "stamp"), json_string(message, "stamp"));
}

// ---- Moves

static bool may_decide(const Request *request) {
    const Sitting *sitting = request->sitting;
    if (sitting->saved.step_count >= MAX_STEPS)
        return refuse(request->reply, REFUSE_BUSY, "This game has had %d moves, which is the most.",
                      MAX_STEPS);
    return decision_of(&sitting->play)->side == request->side ||
           refuse(request->reply, REFUSE_ILLEGAL, "The game is waiting for your opponent.");
}

// The action is taken once the opponent has passed too, unless they do something first.
static bool pass_for_action(const Request *request, int action) {
    Sitting *sitting = request->sitting;
    IwTable copy = {iw_game_create(), sitting->play.table.pool};
    Text meaning = {0};
    look_past_window(&sitting->play, &copy);
    iw_choice_identify(&copy, action, &meaning);
    iw_game_destroy(copy.game);
    if (!meaning.length)
        return false;
    make_move(sitting, decision_of(&sitting->play)->useful - 1, true);
    json_set(sitting->saved.papers, "intent", cJSON_CreateString(meaning.bytes));
    text_destroy(&meaning);
    return true;
}

static bool choose(const Request *request) {
    if (!may_decide(request))
        return false;
    const Play *play = &request->sitting->play;
    int choice = json_count(request->message, "choice");
    int count = decision_of(play)->count;
    bool lacks_pass = window_of(play) == WINDOW_ACTIONS;
    bool is_action = lacks_pass && choice >= count - 1;
    if (is_action ? !pass_for_action(request, choice - (count - 1)) : choice < 0 || choice >= count)
        return refuse(request->reply, REFUSE_ILLEGAL, "There is no such choice.");
    if (!is_action)
        make_move(request->sitting,
                  choice + (lacks_pass && choice >= decision_of(play)->useful - 1), true);
    return true;
}

static bool break_all(const Request *request) {
    IwFullBreak plan;
    if (!may_decide(request))
        return false;
    if (window_of(&request->sitting->play) != WINDOW_ENCOUNTER ||
        !iw_plan_full_break(&request->sitting->play.table, &plan))
        return refuse(request->reply, REFUSE_ILLEGAL, "You cannot break every subroutine now.");
    make_move(request->sitting, plan.choices[0], true);
    json_set(request->sitting->saved.papers, "breaking", cJSON_CreateBool(true));
    return true;
}

// ---- The rest

static bool undo(const Request *request) {
    return take_undo(request->sitting, request->side, request->reply);
}

static bool answer_undo(const Request *request) {
    return take_undo_answer(request->sitting, request->side, json_flag(request->message, "allow"),
                            request->reply);
}

static bool concede(const Request *request) {
    end_undo_request(request->sitting, request->side);
    return iw_game_concede(&request->sitting->play.table, request->side);
}

static bool change_settings(const Request *request) {
    take_settings(request->sitting, request->side, request->message);
    if (is_alone(request->sitting))
        take_settings(request->sitting, opponent(request->side), request->message);
    return true;
}

static bool edit(const Request *request) {
    return take_edit(request->sitting, request->side, json_given(request->message, "edit"),
                     request->reply);
}

static bool allow_edits(const Request *request) {
    take_consent(request->sitting, request->side, json_flag(request->message, "allow"));
    return true;
}

static bool remark(const Request *request) {
    return take_remark(request->sitting, request->side, request->message, request->reply);
}

typedef struct {
    const char *type;
    bool (*carry_out)(const Request *request);
    enum { ANY_STAMP, OWN_MOVES, WHOLE_STAMP } needs; // What must be as the stamp has it.
    bool needs_game;
} Deed;

static const Deed DEEDS[] = {
    {"choose", choose, WHOLE_STAMP, true},
    {"break_all", break_all, WHOLE_STAMP, true},
    {"undo", undo, OWN_MOVES, true}, // It means the same, whatever the opponent has done since.
    {"answer_undo", answer_undo, WHOLE_STAMP, true},
    {"concede", concede, ANY_STAMP, true},
    {"settings", change_settings},
    {"edit", edit, WHOLE_STAMP, true},
    {"allow_edits", allow_edits, ANY_STAMP, true},
    {"chat", remark},
    {"note", remark},
};

static bool is_current(const Deed *deed, const Request *request) {
    if (deed->needs == OWN_MOVES)
        return has_made_no_move_since(request->sitting, request->side,
                                      json_string(request->message, "stamp"));
    cJSON *state = state_of(request->sitting, (Role)request->side);
    bool current = has_stamp(state, request->message);
    cJSON_Delete(state);
    return current;
}

static bool do_deed(const Deed *deed, Sitting *sitting, Role role, const cJSON *message,
                    Reply *reply) {
    Request request = {sitting, (Side)role, message, reply};
    if (role >= ROLE_SPECTATOR)
        return refuse(reply, REFUSE_FORBIDDEN, "Only a player can do that.");
    if (deed->needs != ANY_STAMP && !is_current(deed, &request))
        return refuse(reply, REFUSE_STALE, "The game has moved on since you last saw it.");
    if (deed->needs_game && !is_under_way(sitting))
        return refuse(reply, REFUSE_ILLEGAL, "The game is not being played.");
    if (!deed->carry_out(&request) || !sitting_commit(sitting, NULL, reply))
        return false;
    await_quick_computer(sitting);
    return true;
}

// ---- Looking

static bool is_news(const cJSON *state, const cJSON *message) {
    int read = json_count(message, "remarks_read");
    return !has_stamp(state, message) ||
           (read >= 0 && read != cJSON_GetArraySize(json_member(state, "remarks")));
}

static double seconds_to_wait(const cJSON *message) {
    int asked = json_flag(message, "wait") ? LONGEST_WAIT : json_count(message, "wait");
    return !is_message(message, "look") || asked < 0 ? 0
           : asked < LONGEST_WAIT                    ? asked
                                                     : LONGEST_WAIT;
}

// While it waits, the sitting may be forgotten, or an invitation taken up.
static void look(Sitting *sitting, const char *token, const cJSON *message, Reply *reply) {
    double until = clock_seconds() + seconds_to_wait(message);
    bool waiting = seconds_to_wait(message) > 0;
    while (sitting->saved.papers || sitting_read(sitting, reply)) {
        Role role = role_of(sitting, token);
        if (role == NO_ROLE) {
            refuse(reply, REFUSE_BAD_TOKEN,
                   "That invitation has been taken up. Each seats one person.");
            return;
        }
        rouse_computer(sitting);
        cJSON *state = state_of(sitting, role);
        if (!waiting || is_news(state, message)) {
            add_log(sitting, role, message, state);
            cJSON_Delete(reply->json);
            *reply = (Reply){.json = state};
            return;
        }
        cJSON_Delete(state);
        waiting = await_change(sitting, until);
    }
}

static void answer_at(Sitting *sitting, const char *token, const cJSON *message, Reply *reply) {
    Role role = role_of(sitting, token);
    const Deed *deed = DEEDS;
    while (deed < DEEDS + COUNT_OF(DEEDS) && !is_message(message, deed->type))
        deed++;
    if (role == NO_ROLE && answer_claim(sitting, message, reply))
        return;
    if (role == NO_ROLE || is_message(message, "look")) {
        look(sitting, token, message, reply);
        return;
    }
    if (is_message(message, "cards"))
        answer_seat_cards(sitting, role, message, reply);
    else if (is_message(message, "deck") || is_message(message, "options"))
        answer_seat_deck(sitting, role, message, reply);
    else if (is_message(message, "record"))
        answer_record(sitting, role, message, reply);
    else if (is_message(message, "watch"))
        answer_watch(sitting, role, message, reply);
    else if (is_message(message, "why"))
        answer_why(sitting, role, message, reply);
    else if (is_message(message, "moment"))
        answer_moment(sitting, role, reply);
    else if (is_message(message, "join") && role == ROLE_INVITED)
        answer_join(sitting, message, reply);
    else if (is_message(message, "join"))
        refuse(reply, REFUSE_FORBIDDEN, "Joining takes an invitation.");
    else if (deed == DEEDS + COUNT_OF(DEEDS))
        refuse(reply, REFUSE_BAD_REQUEST, "A seat has no message of that `type`.");
    else if (do_deed(deed, sitting, role, message, reply))
        look(sitting, token, message, reply);
}

void answer_seat(Hall *hall, const char *token, const cJSON *message, Reply *reply) {
    GameId id = store_find(hall->store, token);
    Sitting *sitting = id > 0 ? hall_enter(hall, id, reply) : NULL;
    if (id < 0)
        refuse(reply, REFUSE_NOT_SAVED,
               "The saved games could not be read. Try again in a moment.");
    if (id == 0)
        refuse(reply, REFUSE_BAD_TOKEN, "This server has no game for that link.");
    if (!sitting)
        return;
    answer_at(sitting, token, message, reply);
    hall_leave(sitting);
}
