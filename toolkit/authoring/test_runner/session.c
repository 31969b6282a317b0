// Turning a test's moves into the engine's choices, and deciding what a test leaves unsaid.
#include "toolkit/authoring/test_runner/session.h"

#include "interp/support/memory.h"
#include "toolkit/authoring/test_runner/advice.h"

enum { NONE = -1, AMBIGUOUS = -2 };

static bool names_card(const Session *session, CardName name, CardId card) {
    if (name.placed)
        return iw_cards_interchangeable(session->table.game, (CardId)name.placed, card);
    return card && iw_card_definition(session->table.game, card) == name.definition;
}

// ---- Watching

static void audit(void *context, const IwTable *table) {
    Session *session = context;
    if (session->trouble.length == 0)
        iw_game_audit(table, &session->trouble);
}

static void note_ability(void *context, AbilityId ability) {
    const Session *session = context;
    if (session->observer.ran)
        session->observer.ran[ability] = true;
}

static int pick_scripted(void *context, const IwTable *table, const IwChance *chance) {
    const CardId *cards = chance->cards;
    Session *session = context;
    if (chance->shuffling)
        session
            ->shuffled[table->pool->definitions[iw_card_definition(table->game, cards[0])].side] =
            true;
    if (chance->shuffling || session->next_scripted == session->scripted_count)
        return chance->picked;
    Move wanted = session->scripted[session->next_scripted++];
    for (int i = 0; i < chance->count && chance->of_servers == (wanted.kind == MOVE_SERVER); i++)
        if (chance->of_servers   ? wanted.value == cards[i]
            : wanted.card.placed ? wanted.card.placed == cards[i]
                                 : names_card(session, wanted.card, cards[i]))
            return i;
    if (session->trouble.length == 0)
        text_format(&session->trouble, "chance could not pick %s",
                    wanted.kind == MOVE_SERVER ? "that server"
                                               : pool_title(table->pool, wanted.card.definition));
    return chance->picked;
}

void session_open(Session *session, const IwPool *pool, const Observer *observer) {
    *session = (Session){.watcher = {session, audit, note_ability, pick_scripted}};
    if (observer)
        session->observer = *observer;
    session->table = (IwTable){iw_game_create(), pool, iw_log_create(), &session->watcher,
                               session->observer.tracer};
}

void session_close(Session *session) {
    iw_game_destroy(session->table.game);
    iw_log_destroy(session->table.log);
    text_destroy(&session->trouble);
}

void session_fork(Session *fork, const Session *session) {
    session_open(fork, session->table.pool, &session->observer);
    iw_game_copy(fork->table.game, session->table.game);
    memcpy(fork->scripted, session->scripted, sizeof fork->scripted);
    memcpy(fork->shuffled, session->shuffled, sizeof fork->shuffled);
    fork->scripted_count = session->scripted_count;
    fork->next_scripted = session->next_scripted;
    fork->last_question = session->last_question;
}

// ---- What goes without saying

static const IwDecision *decision_of(const Session *session) {
    return iw_game_decision(session->table.game);
}

static void apply(Session *session, int choice) {
    if (decision_of(session)->kind != IW_DECIDE_PAID_WINDOW)
        session->last_question = decision_of(session)->kind;
    iw_game_apply(&session->table, choice);
}

static bool is_window(IwDecisionKind kind) {
    return kind == IW_DECIDE_PAID_WINDOW || kind == IW_DECIDE_MID_ACCESS ||
           kind == IW_DECIDE_JACK_OUT;
}

bool can_go_unsaid(IwDecisionKind kind) {
    return is_window(kind) || kind == IW_DECIDE_INTERRUPT || kind == IW_DECIDE_MAKE_ROOM;
}

static int find_pass(const IwDecision *decision) {
    for (int i = 0; i < decision->count; i++)
        if (decision->choices[i].kind == IW_PASS)
            return i;
    return NONE;
}

static int default_choice(const IwDecision *decision) {
    if (can_go_unsaid(decision->kind) && find_pass(decision) != NONE)
        return find_pass(decision);
    bool only_order = decision->kind == IW_DECIDE_ORDER || decision->kind == IW_DECIDE_CANDIDATE ||
                      decision->kind == IW_DECIDE_INTERRUPT;
    return decision->useful == 1 || only_order ? 0 : NONE;
}

static bool take_default(Session *session) {
    int choice = default_choice(decision_of(session));
    if (choice != NONE)
        apply(session, choice);
    return choice != NONE;
}

void session_settle(Session *session) {
    while (!is_window(decision_of(session)->kind) && take_default(session)) {
    }
}

// Neither `accept` nor `decline` ever answers one of these.
static bool is_routine(IwDecisionKind kind) {
    return can_go_unsaid(kind) || kind == IW_DECIDE_ACTION || kind == IW_DECIDE_ORDER ||
           kind == IW_DECIDE_CANDIDATE;
}

static bool is_cards_question(const IwDecision *decision) {
    return !is_routine(decision->kind) && decision->kind != IW_DECIDE_DISCARD &&
           decision->useful > (find_pass(decision) != NONE);
}

bool session_reach_question(Session *session, Side side) {
    const IwDecision *decision = decision_of(session);
    while (decision->side != side || !is_cards_question(decision))
        if (!take_default(session))
            return false;
    return true;
}

// ---- Moves

static const uint8_t CHOICE_KINDS[MOVE_KIND_COUNT] = {
    [MOVE_PASS] = IW_PASS,
    [MOVE_DECLINE] = IW_PASS,
    [MOVE_ACCEPT] = IW_ACCEPT,
    [MOVE_GAIN_CREDIT] = IW_GAIN_CREDIT,
    [MOVE_DRAW] = IW_DRAW,
    [MOVE_PURGE] = IW_PURGE,
    [MOVE_REMOVE_TAG] = IW_REMOVE_TAG,
    [MOVE_JACK_OUT] = IW_JACK_OUT,
    [MOVE_INSTALL] = IW_INSTALL,
    [MOVE_PLAY] = IW_PLAY,
    [MOVE_ADVANCE] = IW_ADVANCE,
    [MOVE_REZ] = IW_REZ,
    [MOVE_SCORE] = IW_SCORE,
    [MOVE_TRASH] = IW_TRASH,
    [MOVE_ACCESS] = IW_ACCESS,
    [MOVE_PICK] = IW_PICK,
    [MOVE_USE] = IW_USE,
    [MOVE_RESOLVE] = IW_RESOLVE,
    [MOVE_RUN] = IW_RUN,
    [MOVE_SERVER] = IW_INSTALL_AT,
    [MOVE_BREAK] = IW_BREAK,
    [MOVE_OPTION] = IW_OPTION,
    [MOVE_PAY] = IW_PAY,
    [MOVE_NUMBER] = IW_NUMBER,
    [MOVE_NAME] = IW_NAME,
};

static bool kind_matches(const Move *move, const IwChoice *choice, IwDecisionKind asked) {
    if (move->kind == MOVE_ACCEPT && choice->kind == IW_OPTION)
        return true;
    if (move->kind == MOVE_SERVER && asked == IW_DECIDE_SERVER)
        return true;
    if (choice->kind == IW_PASS && move->kind != (can_go_unsaid(asked) ? MOVE_PASS : MOVE_DECLINE))
        return false;
    return choice->kind == CHOICE_KINDS[move->kind];
}

static bool matches(const Session *session, const Move *move, const IwChoice *choice) {
    if (!kind_matches(move, choice, decision_of(session)->kind) ||
        (move->value != UNSPECIFIED && move->value != choice->value))
        return false;
    if (move->kind == MOVE_NAME && move->card.definition != UNSPECIFIED)
        return same_text(pool_kind_name(session->table.pool, choice->value),
                         pool_title(session->table.pool, move->card.definition));
    if (move->card.definition != UNSPECIFIED)
        return names_card(session, move->card, choice->card);
    return move->kind != MOVE_PAY || !choice->card;
}

// A step passes over a choice that could do nothing, as a player would, unless it says `anyway`.
static int offered_to(const TestStep *step, const IwDecision *decision) {
    return decision->side != step->side ? 0 : step->anyway ? decision->count : decision->useful;
}

static int find_exactly(const Session *session, const TestStep *step, const Move *move) {
    const IwDecision *decision = decision_of(session);
    int found = NONE;
    for (int i = 0; i < offered_to(step, decision); i++) {
        if (!matches(session, move, &decision->choices[i]))
            continue;
        if (move->kind == MOVE_RESOLVE || (move->kind == MOVE_ACCESS && !decision->choices[i].card))
            return i;
        if (found != NONE)
            return AMBIGUOUS;
        found = i;
    }
    return found;
}

static int find_move(const Session *session, const TestStep *step, const Move *move) {
    int found = find_exactly(session, step, move);
    Move other = *move;
    for (int i = 0; i < move->other_count && found == NONE; i++) {
        other.value = move->others[i];
        found = find_exactly(session, step, &other);
    }
    return found;
}

// Whether this is when such a move would be on offer, if it were allowed.
static bool is_moment_for(const Move *move, const IwDecision *decision) {
    IwDecisionKind asked = decision->kind;
    for (int i = 0; i < decision->count; i++)
        if (kind_matches(move, &decision->choices[i], asked))
            return true;
    switch (move->kind) {
    case MOVE_GAIN_CREDIT:
    case MOVE_DRAW:
    case MOVE_PURGE:
    case MOVE_REMOVE_TAG:
    case MOVE_INSTALL:
    case MOVE_PLAY:
    case MOVE_ADVANCE:
    case MOVE_RUN: return asked == IW_DECIDE_ACTION;
    case MOVE_REZ:
    case MOVE_SCORE: return asked == IW_DECIDE_PAID_WINDOW;
    case MOVE_USE: return asked == IW_DECIDE_ACTION || can_go_unsaid(asked);
    case MOVE_TRASH: return asked == IW_DECIDE_ACTION || asked == IW_DECIDE_MID_ACCESS;
    case MOVE_ACCEPT:
    case MOVE_DECLINE: return !is_routine(asked);
    default: return false;
    }
}

// Finds one of the moves among the choices, and takes it off the list.
static int take_move(const Session *session, const TestStep *step, Move *moves, int *count) {
    for (int i = 0; i < *count; i++) {
        int choice = find_move(session, step, &moves[i]);
        if (choice == NONE)
            continue;
        memmove(&moves[i], &moves[i + 1], (size_t)(--*count - i) * sizeof *moves);
        return choice;
    }
    return NONE;
}

// The same, going on until one is on offer.
static int reach_move(Session *session, const TestStep *step, Move *moves, int *count) {
    bool may_pass_window = true;
    const IwDecision *decision = decision_of(session);
    for (;;) {
        session->moment_came |=
            decision->count && decision->side == step->side && is_moment_for(moves, decision);
        int choice = take_move(session, step, moves, count);
        if (choice != NONE)
            return choice;
        if (step->now && is_window(decision->kind)) { // Only the opponent's priority may be passed.
            if (!may_pass_window || decision->side == step->side ||
                decision->kind != IW_DECIDE_PAID_WINDOW)
                return NONE;
            may_pass_window = false;
        }
        if (!take_default(session))
            return NONE;
    }
}

static bool make(Session *session, int choice, Text *problem) {
    if (choice == AMBIGUOUS)
        text_add(problem, "this could mean more than one choice; use a label, an option's number, "
                          "or `to` for an ability");
    if (choice == NONE)
        text_add(problem, "it was not on offer before the game had to stop");
    if (choice >= 0)
        apply(session, choice);
    return choice >= 0;
}

static bool is_same_series(const IwDecision *decision, IwDecisionKind kind) {
    return decision->kind == kind && (kind != IW_DECIDE_TARGET || decision->picked > 0);
}

// Picks can be listed in any order, as the engine does not offer orders that make no difference.
static bool make_series(Session *session, const TestStep *step, int count, Text *problem) {
    Move *left = memcpy(memory_allocate((size_t)count, sizeof *left), step->moves,
                        (size_t)count * sizeof *left);
    int remaining = count;
    int choice = reach_move(session, step, left, &remaining);
    IwDecisionKind kind = decision_of(session)->kind;

    while (choice >= 0 && remaining > 0) {
        apply(session, choice);
        choice = is_same_series(decision_of(session), kind)
                     ? take_move(session, step, left, &remaining)
                     : NONE;
    }
    memory_free(left);
    if (choice == AMBIGUOUS && step->kind == EXPECT_LEGAL)
        return true;
    if (!make(session, choice, problem))
        return false;
    bool closes = step->moves[step->move_count - 1].kind == MOVE_NO_MORE &&
                  (kind == IW_DECIDE_TARGET || kind == IW_DECIDE_BREAK);
    if (!closes || !is_same_series(decision_of(session), kind))
        return true;
    if (find_pass(decision_of(session)) != NONE)
        return make(session, find_pass(decision_of(session)), problem);
    text_add(problem, "more than these must be chosen");
    return false;
}

// A step is one move or a series of like ones, and then perhaps a destination.
bool session_move(Session *session, const TestStep *step, Text *problem) {
    const Move *last = &step->moves[step->move_count - 1];
    if (!make_series(session, step,
                     step->move_count - (step->has_destination || last->kind == MOVE_NO_MORE),
                     problem))
        return false;
    Move destination = *last;
    return !step->has_destination ||
           make(session, reach_move(session, step, &destination, &(int){1}), problem);
}

// ---- Goals

static bool is_at(const Session *session, Goal goal, int starting_turn) {
    const IwDecision *decision = decision_of(session);
    IwStatus status = iw_game_status(session->table.game);
    IwRunPhase window = decision->kind == IW_DECIDE_PAID_WINDOW ? status.run_phase : IW_NO_RUN;
    bool over = status.ending != IW_PLAYING;
    switch (goal) {
    case GOAL_APPROACH: return window == IW_APPROACH;
    case GOAL_ENCOUNTER: return window == IW_ENCOUNTER;
    case GOAL_MOVEMENT: return window == IW_MOVEMENT;
    case GOAL_SERVER:
        return window == IW_MOVEMENT && status.run_position == 0 &&
               session->last_question == IW_DECIDE_JACK_OUT;
    case GOAL_ACCESS: return decision->kind == IW_DECIDE_MID_ACCESS;
    case GOAL_QUESTION:
        return !over && decision->kind != IW_DECIDE_ACTION && default_choice(decision) == NONE;
    case GOAL_ACTION: return over || decision->kind == IW_DECIDE_ACTION;
    case GOAL_RUN_END: return over || status.run_phase == IW_NO_RUN;
    default: return over || (status.turn_phase == IW_ACTION_PHASE && status.turn > starting_turn);
    }
}

bool session_continue(Session *session, Goal goal, Text *problem) {
    // The answer to a turn's last question carries the game into the start of the next.
    IwStatus status = iw_game_status(session->table.game);
    int turn = status.turn - (status.turn_phase == IW_TURN_START);
    // A moment in a run means the next such, if the game is at one already.
    while (goal <= GOAL_ACCESS && is_at(session, goal, turn)) {
        take_default(session);
        if (goal == GOAL_ACCESS)
            break;
    }
    if (goal == GOAL_RUN_END && is_at(session, goal, turn))
        session_settle(session);
    while (!is_at(session, goal, turn)) {
        if (take_default(session))
            continue;
        advise_on_stop(&session->table, goal, problem);
        return false;
    }
    return true;
}
