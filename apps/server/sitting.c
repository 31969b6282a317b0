// Playing, saving and resuming one game.
#include "apps/server/hall.h"
#include "apps/test_runner/test_runner.h"
#include "interp/memory.h"

#include <stdlib.h>

enum { MAX_AUTOMATIC = 500 }; // In a row. Then the person is asked after all.

Side side_in_papers(const Sitting *sitting, const char *key) {
    int side = viewer_named(json_string(sitting->saved.papers, key));
    return side < 0 ? NOBODY : (Side)side;
}

bool is_over(const Sitting *sitting) {
    return sitting->play.table.game && (decision_of(&sitting->play)->count == 0 ||
                                        side_in_papers(sitting, "conceded_by") != NOBODY);
}

bool is_under_way(const Sitting *sitting) {
    return sitting->play.table.game && !is_over(sitting);
}

void play_choice(Play *play, int choice) {
    if (decision_of(play)->kind != IW_DECIDE_PAID_WINDOW)
        play->last_question = decision_of(play)->kind;
    iw_game_apply(&play->table, choice);
}

// ---- Starting and resuming

static bool start_from_test(const Sitting *sitting, IwTable *table, IwOptions options,
                            Reply *reply) {
    const Compilation *compilation = sitting->edition->compilation;
    const TestCase *test = compilation->tests;
    const TestCase *end = test + compilation->test_count;
    while (test < end && !same_text(test->name, json_string(sitting->saved.papers, "test")))
        test++;
    if (test == end)
        return refuse(reply, REFUSE_BAD_REQUEST, "The drafts have no test of that name.");
    Text problem = {0};
    bool arranged = test_arrange(test, table, options, &problem) ||
                    refuse(reply, REFUSE_BAD_CARDS, "No game could reach that position: %s",
                           text_string(&problem));
    text_destroy(&problem);
    return arranged;
}

bool start_game(const Sitting *sitting, IwTable *table, IwDeck decks[SIDE_COUNT], Reply *reply) {
    const cJSON *papers = sitting->saved.papers;
    IwOptions options = {strtoull(json_string(papers, "seed"), NULL, 16), .stops = IW_STOP_AT_TABLE,
                         .open_hq_access = json_flag(papers, "open_hq_access")};
    if (json_given(papers, "test"))
        return start_from_test(sitting, table, options, reply);
    for (Side side = CORP; side < SIDE_COUNT; side++)
        if (!read_deck_for(sitting->edition, json_given(seat_of(sitting, side), "deck"), side,
                           &decks[side], reply))
            return false;
    options.points_to_win = iw_deck_points_to_win(&decks[CORP], table->pool);
    return iw_game_start(table, decks, &options) ||
           refuse(reply, REFUSE_BAD_DECK, "Those decks cannot be played.");
}

// Each line is worded once, as it comes, and the engine's log then starts afresh.
static void read_log(Sitting *sitting) {
    IwTable *table = &sitting->play.table;
    for (Side viewer = CORP; viewer <= NOBODY; viewer++) {
        Text text = {0};
        iw_log_describe(table->log, table->pool, viewer, &text);
        json_append_lines(sitting->logs[viewer], text_string(&text));
        text_destroy(&text);
    }
    iw_log_destroy(table->log);
    table->log = iw_log_create();
}

static void clear_table(Sitting *sitting) {
    iw_game_destroy(sitting->play.table.game);
    iw_log_destroy(sitting->play.table.log);
    sitting->play = (Play){0};
    for (Side viewer = CORP; viewer <= NOBODY; viewer++) {
        cJSON_Delete(sitting->logs[viewer]);
        sitting->logs[viewer] = NULL;
    }
}

bool sitting_rebuild(Sitting *sitting, Reply *reply) {
    Play *play = &sitting->play;
    IwDeck decks[SIDE_COUNT];
    clear_table(sitting);
    if (json_given(sitting->saved.papers, "invite"))
        return true;
    play->table = (IwTable){iw_game_create(), sitting->edition->pool, iw_log_create()};
    for (Side viewer = CORP; viewer <= NOBODY; viewer++)
        sitting->logs[viewer] = cJSON_CreateArray();
    if (!start_game(sitting, &play->table, decks, reply))
        return false;
    for (int i = 0; i < sitting->saved.move_count; i++) {
        SavedMove *move = &sitting->saved.moves[i];
        if (move->choice < 0 && (move->choice = iw_choice_find(&play->table, move->meaning)) < 0)
            return refuse(reply, REFUSE_LOST,
                          "This game was saved by a version of Icewright whose rules differ at its "
                          "move %d. It is kept as it was.",
                          i + 1);
        play_choice(play, move->choice);
    }
    read_log(sitting);
    return true;
}

bool sitting_read(Sitting *sitting, Reply *reply) {
    bool read = store_read(sitting->hall->store, sitting->id, &sitting->saved) ||
                refuse(reply, REFUSE_LOST, "The saved game cannot be read.");
    if (read && !sitting->edition)
        read = (sitting->edition = hall_borrow_edition(sitting->hall, sitting->saved.base,
                                                       sitting->saved.drafts, reply));
    if (read && sitting_rebuild(sitting, reply))
        return true;
    sitting_forget(sitting);
    return false;
}

void sitting_forget(Sitting *sitting) {
    clear_table(sitting);
    saved_game_destroy(&sitting->saved);
    sitting->revision++;
}

// ---- Moves

void make_move(Sitting *sitting, int choice, bool deliberate) {
    const IwDecision *decision = decision_of(&sitting->play);
    Text meaning = {0};
    iw_choice_identify(&sitting->play.table, choice, &meaning);
    APPEND(sitting->saved.moves, sitting->saved.move_count,
           (SavedMove){meaning.bytes, choice, decision->side, deliberate});
    if (decision->kind != IW_DECIDE_PAID_WINDOW || decision->choices[choice].kind != IW_PASS)
        json_set(sitting->saved.papers, "intent", NULL);
    json_set(sitting->saved.papers, "undo_asked_by", NULL);
    play_choice(&sitting->play, choice);
}

static int unasked_choice(const Sitting *sitting) {
    const IwDecision *decision = decision_of(&sitting->play);
    const char *intent = json_string(sitting->saved.papers, "intent");
    if (!is_under_way(sitting) || !is_person(sitting, decision->side) ||
        sitting->saved.move_count >= MAX_MOVES)
        return -1;
    if (*intent && decision->kind == IW_DECIDE_ACTION)
        return iw_choice_find(&sitting->play.table, intent);
    return automatic_choice(&sitting->play, stops_of(sitting, decision->side));
}

bool sitting_commit(Sitting *sitting, const char *const *new_tokens, Reply *reply) {
    for (int i = 0, choice;
         sitting->play.table.game && i < MAX_AUTOMATIC && (choice = unasked_choice(sitting)) >= 0;
         i++)
        make_move(sitting, choice, false);
    Text error = {0};
    if (!store_save(sitting->hall->store, &sitting->saved, new_tokens, &error)) {
        refuse(reply, REFUSE_NOT_SAVED, "The game could not be saved, so nothing was done: %s.",
               error.bytes);
        text_destroy(&error);
        sitting_forget(sitting);
        return false;
    }
    if (sitting->play.table.game)
        read_log(sitting);
    sitting->revision++;
    pthread_cond_broadcast(&sitting->changed);
    return true;
}
