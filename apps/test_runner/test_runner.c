#include "apps/test_runner/session.h"

// A test is played with each of these, so that it cannot pass by a lucky shuffle.
enum { SEEDS = 8 };

// ---- Expectations. Each looks ahead in a copy, so expecting something never moves the game.

static bool holds(Session *ahead, const TestStep *step, Text *problem) {
    if (iw_game_probe(&ahead->table, (AbilityId)step->probe))
        return true;
    text_add(problem, "this is not so");
    if (step->operand_probe != UNSPECIFIED)
        text_format(problem, ": the left side is %d",
                    iw_game_probe(&ahead->table, (AbilityId)step->operand_probe));
    return false;
}

static bool can_read(const Session *session, const Session *ahead, const TestStep *step) {
    Text log = {0};
    iw_log_describe(session->table.log, session->table.pool, step->side, &log);
    iw_log_describe(ahead->table.log, session->table.pool, step->side, &log);
    bool found = strstr(text_string(&log), step->text);
    text_destroy(&log);
    return found;
}

static bool can_see(const Session *session, const Session *ahead, const TestStep *step) {
    DefinitionId card = (DefinitionId)step->moves[0].card.definition;
    return iw_side_has_seen(&session->table, step->side, card) ||
           iw_side_has_seen(&ahead->table, step->side, card);
}

static bool is_able(const Session *session, Session *ahead, const TestStep *step, Text *problem) {
    if (step->kind == EXPECT_LEGAL)
        return session_move(ahead, step, problem);
    session_settle(ahead);
    return step->kind == EXPECT_SEEN ? can_see(session, ahead, step)
                                     : can_read(session, ahead, step);
}

static bool expect(const Session *session, Session *ahead, const TestStep *step, Text *problem) {
    if (step->kind == EXPECT_TRUE) {
        session_settle(ahead);
        return holds(ahead, step, problem);
    }
    bool able = is_able(session, ahead, step, problem);
    text_truncate(problem, 0);
    if (able == step->negated)
        text_format(problem, "%s %s", SIDE_NAMES[step->side], able ? "can" : "cannot");
    return able != step->negated;
}

static bool script_chance(Session *session, const TestStep *step, Text *problem) {
    for (int i = 0; i < step->move_count; i++) {
        if (session->scripted_count == MAX_SCRIPTED) {
            text_format(problem, "a test can script up to %d picks", MAX_SCRIPTED);
            return false;
        }
        session->scripted[session->scripted_count++] = step->moves[i];
    }
    return true;
}

// ---- Reports

static void add_indented(const Text *lines, Text *report) {
    for (const char *at = text_string(lines); *at; at += strcspn(at, "\n") + 1)
        text_format(report, "    %.*s\n", (int)strcspn(at, "\n"), at);
}

static void describe_decision(const IwTable *table, Text *report) {
    const IwDecision *decision = iw_game_decision(table->game);
    if (decision->count == 0) {
        text_add(report, "  The game is over: ");
        iw_ending_describe(table, report);
    } else {
        text_format(report, "  The game is asking %s: ", SIDE_NAMES[decision->side]);
        iw_decision_describe(table, report);
    }
    for (int i = 0; i < decision->count; i++) {
        text_add(report, "\n    - ");
        iw_choice_describe(table, i, report);
    }
    text_add(report, "\n");
}

static void describe_game(const Session *session, const Session *ahead, const TestStep *step,
                          Text *report) {
    Side reader =
        step->kind >= EXPECT_SEEN ? step->side : iw_game_status(session->table.game).active;
    Text log = {0};
    iw_log_describe(session->table.log, session->table.pool, reader, &log);
    if (ahead != session)
        iw_log_describe(ahead->table.log, session->table.pool, reader, &log);
    if (log.length)
        text_format(report, "  The log, as %s reads it:\n", SIDE_NAMES[reader]);
    add_indented(&log, report);
    describe_decision(&ahead->table, report);
    text_destroy(&log);
}

static bool is_sound(const Session *session, Text *problem) {
    bool faulted = iw_game_status(session->table.game).ending == IW_FAULT;
    if (faulted || session->trouble.length)
        text_truncate(problem, 0);
    if (faulted)
        iw_ending_describe(&session->table, problem);
    else
        text_add(problem, text_string(&session->trouble));
    return !faulted && !session->trouble.length;
}

// ---- Running

static bool take_step(Session *session, const TestCase *test, const TestStep *step, Text *report) {
    Session fork;
    Session *acting = step->kind >= EXPECT_TRUE ? &fork : session;
    Text problem = {0};
    bool passed;
    if (acting == &fork)
        session_fork(&fork, session);
    switch (step->kind) {
    case STEP_ACT: passed = session_move(session, step, &problem); break;
    case STEP_CONTINUE: passed = session_continue(session, step->goal, &problem); break;
    case STEP_CHANCE: passed = script_chance(session, step, &problem); break;
    default: passed = expect(session, &fork, step, &problem); break;
    }
    passed = is_sound(acting, &problem) && passed;
    if (!passed) {
        text_format(report, "%s:%u: test failed: %s\n  `%s`: %s\n", test->file, step->line,
                    test->name, step->source, text_string(&problem));
        describe_game(session, acting, step, report);
    }
    if (acting == &fork)
        session_close(&fork);
    text_destroy(&problem);
    return passed;
}

bool session_play(Session *session, const TestCase *test, uint64_t seed, Text *report) {
    IwOptions options = {.seed = seed,
                         .points_to_win = test->points_to_win,
                         .stops = IW_STOP_ALWAYS,
                         .open_hq_access = test->open_hq_access};
    Text problem = {0};
    bool passed = iw_game_arrange(&session->table, &test->position, &options, &problem);
    if (!passed)
        text_format(report, "%s:%u: test failed: %s\n  No game could reach this position: %s.\n",
                    test->file, test->line, test->name, text_string(&problem));
    text_destroy(&problem);
    for (int i = 0; i < test->step_count && passed; i++)
        passed = take_step(session, test, &test->steps[i], report);
    return passed;
}

bool test_run(const IwPool *pool, const TestCase *test, bool *ran, Text *report) {
    bool passed = true;
    for (uint64_t seed = 0; seed < SEEDS && passed; seed++) {
        Session session;
        session_open(&session, pool, ran);
        passed = session_play(&session, test, seed, report);
        if (!passed && seed > 0)
            text_add(
                report,
                "  It passes with other luck. Fix what is random with `chance picks \"Title\"`.\n");
        session_close(&session);
    }
    return passed;
}
