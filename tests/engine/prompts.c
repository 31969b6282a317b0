// Goes through every question that is raised by the cards' own tests and by games at a table. No
// two answers to one may read alike, and every kind of question must come up.
//
// With --views it prints, for the pages to be tried on, a view a line: one for each shape of
// question.
#include "engine/state/game.h"
#include "engine/views/json.h"
#include "tests/support/matches.h"
#include "toolkit/authoring/test_runner/session.h"
#include "toolkit/built_in/built_in.h"

#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 400, MAX_SHAPES = 4096, MANY = 12 };

static struct {
    bool printing;
    bool raised[IW_DECISION_KIND_COUNT];
    uint64_t shapes[MAX_SHAPES];
    int shape_count;
    long questions;
    Text failures;
} survey;

static int by_words(const void *a, const void *b) {
    return strcmp(((const Text *)a)->bytes, ((const Text *)b)->bytes);
}

static void check_labels(const IwTable *table) {
    int count = iw_game_decision(table->game)->count;
    Text *labels = memory_allocate((size_t)count, sizeof *labels);
    for (int i = 0; i < count; i++)
        iw_choice_describe(table, i, &labels[i]);
    qsort(labels, (size_t)count, sizeof *labels, by_words);
    for (int i = 1; i < count; i++)
        if (by_words(&labels[i - 1], &labels[i]) == 0 &&
            !strstr(text_string(&survey.failures), labels[i].bytes))
            text_format(&survey.failures, "two answers read: %s\n", labels[i].bytes);
    for (int i = 0; i < count; i++)
        text_destroy(&labels[i]);
    memory_free(labels);
}

// What the pages go by as they lay a question out.
static uint64_t shape_of(const Game *game) {
    const IwDecision *decision = &game->decision;
    uint64_t kinds = 0, zones = 0, twins = 0;
    for (int i = 0; i < decision->count; i++) {
        const IwChoice *choice = &decision->choices[i];
        const Card *card = &game->cards[choice->card];
        kinds |= BIT(choice->kind);
        zones |= card->id ? BIT(card->zone) : 0;
        for (const IwChoice *other = decision->choices; card->id && other < choice; other++)
            if (game->cards[other->card].definition == card->definition)
                twins |= other->card == card->id ? 1 : 2;
    }
    bool routine = decision->kind == IW_DECIDE_ACTION || decision->kind == IW_DECIDE_PAID_WINDOW;
    if (routine) { // These come in too many mixtures.
        kinds &= BIT(IW_USE) | BIT(IW_SCORE) | BIT(IW_PASS);
        zones &= ~(ZONES_INSTALLED | ZONES_HANDS | ZONES_SCORED | BIT(ZONE_PLAY));
    } else if (__builtin_popcountll(zones) > 1) {
        zones = 0;
    }
    uint64_t flags = twins << 3 | (uint64_t)(decision->count > MANY && !routine) << 2 |
                     (uint64_t)(routine && game->encounter_count) << 1 |
                     (routine && decision->side);
    return ((kinds << ZONE_COUNT | zones) << 5 | flags) * IW_DECISION_KIND_COUNT + decision->kind;
}

static void print_if_new(const IwTable *table) {
    uint64_t shape = shape_of(table->game);
    for (int i = 0; i < survey.shape_count; i++)
        if (survey.shapes[i] == shape)
            return;
    if (survey.shape_count == MAX_SHAPES)
        give_up("there are too many shapes of question");
    survey.shapes[survey.shape_count++] = shape;
    Text view = {0};
    iw_game_view(&(IwTable){table->game, table->pool}, table->game->decision.side, &view);
    puts(view.bytes);
    text_destroy(&view);
}

static void note_question(void *context, const IwTable *table, int choice) {
    (void)context, (void)choice;
    survey.questions++;
    survey.raised[table->game->decision.kind] = true;
    if (survey.printing)
        print_if_new(table);
    else if (table->game->decision.count > 1)
        check_labels(table);
}

static void play_tests(const Compilation *compilation) {
    for (int i = 0; i < compilation->test_count; i++) {
        Session session;
        session_open(&session, compilation->pool, NULL);
        session.watcher.before_choice = note_question;
        session_judge(&session, &compilation->tests[i], 1, NULL);
        session_close(&session);
    }
}

static void play_games(const IwPool *pool) {
    static Matches matches;
    IwWatcher watcher = {.before_choice = note_question};
    IwTable table = {iw_game_create(), pool, .watcher = &watcher};
    matches_gather(&matches, pool, NULL);
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        IwMatch match = matches_pick(&matches, seed);
        IwRandom random = iw_random_seeded(seed, 1);
        match.options.stops = IW_STOP_AT_TABLE;
        iw_game_start(&table, match.decks, &match.options);
        for (const IwDecision *decision; (decision = iw_game_decision(table.game))->count;)
            iw_game_apply(&table,
                          iw_player_choose(&match.players[decision->side], &table, &random));
    }
    iw_game_destroy(table.game);
}

int main(int argc, char **argv) {
    survey.printing = argc > 1 && same_text(argv[1], "--views");
    Source *sources = sources_as_authors();
    Compilation *compilation = compilation_create(sources, BUILT_IN_CARDS_COUNT, true);
    play_tests(compilation);
    play_games(compilation->pool);
    for (int kind = IW_DECIDE_NOTHING + 1; kind < IW_DECISION_KIND_COUNT; kind++)
        if (!survey.raised[kind] && kind != IW_DECIDE_BY_HAND) // The pool has no drafts.
            text_format(&survey.failures, "never raised: %s\n", DECISION_KEYS[kind]);
    fprintf(stderr, "%s%ld questions\n", text_string(&survey.failures), survey.questions);
    bool passed = !survey.failures.length;
    text_destroy(&survey.failures);
    compilation_destroy(compilation);
    memory_free(sources);
    return passed ? 0 : 1;
}
