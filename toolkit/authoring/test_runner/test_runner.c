#include "toolkit/authoring/test_runner/session.h"

#include "interp/support/spelling.h"
#include "toolkit/authoring/test_runner/advice.h"

// A test is played with each of these, so that it cannot pass by a lucky shuffle.
enum { SEEDS = 8 };

// ---- Expectations. Each looks ahead in a copy, so expecting something never moves the game.

static bool holds(Session *ahead, const TestStep *step, Text *problem) {
    IwTable *table = &ahead->table;
    if (iw_game_probe(table, step->probe))
        return true;
    for (const Reading *reading = step->readings;
         reading < END_OF(step->readings, step->reading_count); reading++) {
        text_format(problem, "%s%.*s is ", problem->length ? "; " : "", reading->name_length,
                    reading->name);
        iw_value_describe(table, reading->type, iw_game_probe(table, reading->probe), problem);
    }
    if (step->reading_count == 0)
        text_add(problem, "this is not so");
    return false;
}

static bool can_read(const Session *session, const Session *ahead, const TestStep *step) {
    Text log = {0};
    iw_log_describe(session->table.log, session->table.pool, step->side, &log);
    iw_log_describe(ahead->table.log, session->table.pool, step->side, &log);
    if (iw_game_decision(ahead->table.game)->side == step->side)
        iw_decision_describe(&ahead->table, &log);
    bool found = strstr(text_string(&log), step->text);
    text_destroy(&log);
    return found;
}

static bool can_see(const Session *session, const Session *ahead, const TestStep *step) {
    if (step->now)
        return iw_side_knows_card(ahead->table.game, step->side,
                                  (CardId)step->moves[0].card.placed);
    DefinitionId card = (DefinitionId)step->moves[0].card.definition;
    return iw_side_has_seen(&session->table, step->side, card) ||
           iw_side_has_seen(&ahead->table, step->side, card);
}

static bool is_able(const Session *session, Session *ahead, const TestStep *step, Text *problem) {
    if (step->kind == EXPECT_LEGAL)
        return session_move(ahead, step, problem);
    if (step->kind == EXPECT_LOGGED && can_read(session, ahead, step))
        return true; // It may be in a question that then goes without saying.
    session_settle(ahead);
    return step->kind == EXPECT_SEEN ? can_see(session, ahead, step)
                                     : can_read(session, ahead, step);
}

static bool comes_about(Session *ahead, const TestStep *step, Text *problem) {
    bool asked = step->kind == EXPECT_ASKED;
    if (!asked)
        session_settle(ahead);
    bool so = asked ? session_reach_question(ahead, step->side) : ahead->shuffled[step->side];
    if (so == step->negated)
        text_format(problem, "%s is %s%s", asked ? SIDE_NAMES[step->side] : "it", so ? "" : "not ",
                    asked ? "asked" : "shuffled");
    return so != step->negated;
}

static bool is_legal_in_deck(Session *ahead, const TestStep *step, Text *problem) {
    bool legal = iw_card_is_legal(&ahead->table, (DefinitionId)step->moves[0].card.definition);
    if (legal == step->negated)
        text_format(problem, "a deck of the position's cards can%s have it, that many times",
                    legal ? "" : "not");
    return legal != step->negated;
}

static bool expect(const Session *session, Session *ahead, const TestStep *step, Text *problem) {
    if (step->kind == EXPECT_IN_DECK)
        return is_legal_in_deck(ahead, step, problem);
    if (step->kind == EXPECT_ASKED || step->kind == EXPECT_SHUFFLED)
        return comes_about(ahead, step, problem);
    if (step->kind == EXPECT_TRUE) {
        session_settle(ahead);
        return holds(ahead, step, problem);
    }
    bool able = is_able(session, ahead, step, problem);
    Text cause = *problem;
    *problem = (Text){0};
    if (able == step->negated)
        text_format(problem, "%s %s%s%s", SIDE_NAMES[step->side], able ? "can" : "cannot",
                    cause.length ? ": " : "", text_string(&cause));
    text_destroy(&cause);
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

static void note_decision(const IwTable *table, Failure *failure) {
    const IwDecision *decision = iw_game_decision(table->game);
    if (decision->count == 0) {
        text_add(&failure->question, "The game is over: ");
        iw_ending_describe(table, &failure->question);
    } else {
        text_format(&failure->question, "The game is asking %s: ", SIDE_NAMES[decision->side]);
        iw_decision_describe(table, &failure->question);
    }
    for (int i = 0; i < decision->count; i++) {
        iw_choice_describe(table, i, &failure->choices);
        text_add(&failure->choices, "\n");
        advise_step(table, i, &failure->steps);
        text_add(&failure->steps, "\n");
    }
}

static void note_expected(const TestStep *step, Text *expected) {
    if (step->kind < EXPECT_TRUE) {
        text_format(expected, "the step `%s` can be taken", step->source);
        return;
    }
    const char *claim = step->source + strlen("expect");
    text_add(expected, claim + strspn(claim, " \t"));
}

static void note_failure(const Session *session, const Session *ahead, const TestStep *step,
                         const Text *problem, Failure *failure) {
    const IwTable *table = &session->table;
    failure->line = step->line;
    failure->step = step->source;
    note_expected(step, &failure->expected);
    text_add(&failure->actual, text_string(problem));
    failure->reader = step->kind >= EXPECT_SEEN ? step->side : iw_game_status(table->game).active;
    iw_log_describe(table->log, table->pool, failure->reader, &failure->log);
    bool tried = step->kind == EXPECT_LEGAL;
    if (ahead != session)
        iw_log_describe(ahead->table.log, table->pool, failure->reader,
                        tried ? &failure->trial : &failure->log);
    // What is asked after a move that should not have been possible is beside the point.
    note_decision(tried && step->negated ? table : &ahead->table, failure);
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

static bool carry_out(Session *session, Session *ahead, const TestStep *step, Text *problem) {
    switch (step->kind) {
    case STEP_ACT: return session_move(session, step, problem);
    case STEP_CONTINUE: return session_continue(session, step->goal, problem);
    case STEP_CHANCE: return script_chance(session, step, problem);
    default: return expect(session, ahead, step, problem);
    }
}

static bool take_step(Session *session, const TestStep *step, Failure *failure) {
    const Observer *observer = &session->observer;
    Session fork;
    Session *acting = step->kind >= EXPECT_TRUE ? &fork : session;
    Text problem = {0};
    if (acting == &fork)
        session_fork(&fork, session);
    if (observer->before_step)
        observer->before_step(observer->tracer->context, &acting->table, step);
    bool passed = carry_out(session, acting, step, &problem);
    passed = is_sound(acting, &problem) && passed;
    if (step->kind == EXPECT_LEGAL && step->negated && !step->here && !acting->moment_came &&
        !session->hollow)
        session->hollow = step;
    if (observer->after_step)
        observer->after_step(observer->tracer->context, &acting->table);
    if (!passed && failure)
        note_failure(session, acting, step, &problem, failure);
    if (acting == &fork)
        session_close(&fork);
    text_destroy(&problem);
    return passed;
}

bool test_arrange(const TestCase *test, IwTable *table, IwOptions options, Text *error) {
    options.points_to_win = test->points_to_win;
    options.open_hq_access |= test->open_hq_access;
    return iw_game_arrange(table, &test->position, &options, error);
}

static bool arrange(Session *session, const TestCase *test, uint64_t seed, Failure *failure) {
    Text problem = {0};
    bool arranged =
        test_arrange(test, &session->table, (IwOptions){seed, .stops = IW_STOP_ALWAYS}, &problem);
    if (!arranged && failure) {
        failure->line = test->line;
        text_add(&failure->expected, "a position that a game could reach");
        text_add(&failure->actual, text_string(&problem));
    }
    text_destroy(&problem);
    return arranged;
}

TestResult session_judge(Session *session, const TestCase *test, uint64_t seed, Failure *failure) {
    if (!arrange(session, test, seed, failure))
        return (TestResult){false, seed};
    for (int i = 0; i < test->step_count; i++)
        if (!take_step(session, &test->steps[i], failure))
            return (TestResult){false, seed, &test->steps[i]};
    return (TestResult){true, .hollow = session->hollow};
}

TestResult test_play(const IwPool *pool, const TestCase *test, const Observer *observer,
                     Failure *failure) {
    TestResult result = {true};
    for (uint64_t seed = 0; seed < SEEDS && result.passed; seed++) {
        Session session;
        session_open(&session, pool, observer);
        result = session_judge(&session, test, seed, failure);
        session_close(&session);
    }
    if (failure)
        failure->by_luck = result.seed > 0;
    return result;
}

static bool put_into_words(TestResult result, Failure *failure, const TestCase *test,
                           Text *report) {
    if (!result.passed)
        failure_describe(failure, test, report);
    failure_destroy(failure);
    return result.passed;
}

bool session_play(Session *session, const TestCase *test, uint64_t seed, Text *report) {
    Failure failure = {0};
    return put_into_words(session_judge(session, test, seed, &failure), &failure, test, report);
}

bool test_run(const IwPool *pool, const TestCase *test, bool *ran, Text *report) {
    Failure failure = {0};
    Observer observer = {0};
    observer.ran = ran;
    return put_into_words(test_play(pool, test, &observer, &failure), &failure, test, report);
}

bool test_is_selected(const TestCase *test, const char *only) {
    if (!only || strstr(test->name, only))
        return true;
    TitleKey wanted = title_key(only, strlen(only));
    TitleKey name = title_key(test->name, strlen(test->name));
    return wanted.letters[0] && strstr(name.letters, wanted.letters);
}
