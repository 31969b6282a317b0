// One play of one test.
#pragma once

#include "toolkit/authoring/test_runner/test_runner.h"

enum { MAX_SCRIPTED = 64 };

typedef struct {
    IwTable table;
    IwWatcher watcher;
    Move scripted[MAX_SCRIPTED]; // What chance is to pick, from `next_scripted` on.
    int scripted_count, next_scripted;
    IwDecisionKind last_question; // The last decision that was not a paid window.
    bool shuffled[SIDE_COUNT];    // Each side's deck, since the test began.
    bool moment_came;             // The game has asked something that the latest move could answer.
    const TestStep *hollow;       // See TestResult.
    Observer observer;
    Text trouble; // The first thing to go wrong outside any step: a broken invariant, say.
} Session;

void session_open(Session *session, const IwPool *pool, const Observer *observer); // Or NULL.
void session_close(Session *session);

// Opens a copy to look ahead in. Its log holds only what happens from here on.
void session_fork(Session *fork, const Session *session);

// Whether the rules ask it rather than a card, and doing nothing is an answer.
bool can_go_unsaid(IwDecisionKind kind);

// Takes the decisions that a test need not mention and that leave no window open.
void session_settle(Session *session);

// Goes on to the next action, or to a question that only the test can answer. Returns whether a
// card has one for this side on the way, even with only one answer.
bool session_reach_question(Session *session, Side side);

// These pass whatever lies in the way, and fail at a question that only the test can answer.
bool session_move(Session *session, const TestStep *step, Text *problem);
bool session_continue(Session *session, Goal goal, Text *problem);

// Arranges the test's position and takes all of its steps. `failure` can be NULL.
TestResult session_judge(Session *session, const TestCase *test, uint64_t seed, Failure *failure);

// The same with the failure in words.
bool session_play(Session *session, const TestCase *test, uint64_t seed, Text *report);
