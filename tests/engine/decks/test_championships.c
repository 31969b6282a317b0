// Every championship deck is legal, and plays each deck of the other side with no fault. They are
// in the folder that ICEWRIGHT_REFERENCE names. Without it, this is skipped.
#include "tests/support/matches.h"
#include "tests/support/testing.h"
#include "toolkit/files/files.h"

#include <stdlib.h>

enum { SKIPPED = 77, MAX_DECK_BYTES = 1 << 16 };

static IwPool *pool;
static Sources lists;
static IwDeck decks[MAX_DECKS];

static void require_no_fault(IwTable *table, int corp, int runner, IwPlayer player) {
    IwMatch match = {.decks = {decks[corp], decks[runner]}, .players = {player, player}};
    Text trouble = {0};
    assert_true(iw_match_play(table, &match, (uint64_t)corp * MAX_DECKS + (uint64_t)runner) > 0);
    if (iw_game_status(table->game).ending == IW_FAULT)
        iw_ending_describe(table, &trouble);
    if (trouble.length || !iw_game_audit(table, &trouble))
        fail_msg("%s against %s: %s", lists.items[corp].name, lists.items[runner].name,
                 trouble.bytes);
}

static Side side_of(int deck) {
    return pool->definitions[decks[deck].identity].side;
}

static void play_every_pairing(IwStrategy *strategy) {
    IwTable table = {iw_game_create(), pool};
    for (int corp = 0; corp < lists.count; corp++)
        for (int runner = 0; runner < lists.count; runner++)
            if (side_of(corp) == CORP && side_of(runner) == RUNNER)
                require_no_fault(&table, corp, runner, (IwPlayer){.choose = strategy});
    iw_game_destroy(table.game);
}

TEST(each_is_read_and_is_legal) {
    assert_in_range(lists.count, 2, MAX_DECKS);
    for (int i = 0; i < lists.count; i++) {
        Text problems = {0};
        decks[i] = deck_from(pool, lists.items[i].text);
        if (!iw_deck_is_legal(&decks[i], pool, NULL, &problems))
            fail_msg("%s: %s", lists.items[i].name, problems.bytes);
    }
}

TEST(every_pairing_is_played_at_random) {
    play_every_pairing(iw_random_player);
}

TEST(every_pairing_is_played_by_the_rules_player) {
    play_every_pairing(iw_rules_player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_read_and_is_legal),
        cmocka_unit_test(every_pairing_is_played_at_random),
        cmocka_unit_test(every_pairing_is_played_by_the_rules_player),
    };
    const char *reference = getenv("ICEWRIGHT_REFERENCE");
    if (!reference || !*reference)
        return SKIPPED;
    Text folder = {0};
    text_format(&folder, "%s/championship-decks", reference);
    sources_gather(&lists, folder.bytes, ".txt", MAX_DECK_BYTES, &(Text){0});
    pool = load_built_in_pool();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    iw_pool_destroy(pool);
    sources_destroy(&lists);
    text_destroy(&folder);
    return failures;
}
