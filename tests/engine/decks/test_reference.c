// Compares the built-in decks with the published ones, in the folder that ICEWRIGHT_REFERENCE
// names. Without it, this is skipped.
#include "tests/support/testing.h"

#include "toolkit/built_in/built_in.h"
#include "toolkit/files/files.h"

#include <stdlib.h>

enum { SKIPPED = 77, MAX_FILE_BYTES = 8 << 20 };

static IwPool *pool;
static const char *reference;

static Text read_published(const char *name) {
    Text path = {0};
    Text contents = {0};
    Text error = {0};
    text_format(&path, "%s/%sdecks/%.*s.txt", reference,
                strstr(name, "worlds") ? "championship-" : "", (int)strcspn(name, "."), name);
    if (!read_file(path.bytes, MAX_FILE_BYTES, &contents, &error))
        fail_msg("%s", error.bytes);
    text_destroy(&path);
    return contents;
}

static int by_id(const void *a, const void *b) {
    return *(const DefinitionId *)a - *(const DefinitionId *)b;
}

static IwDeck sorted_deck(const char *list) {
    IwDeck deck = deck_from(pool, list);
    qsort(deck.cards, (size_t)deck.size, sizeof *deck.cards, by_id);
    return deck;
}

TEST(the_built_in_decks_are_the_published_ones) {
    assert_int_equal(BUILT_IN_DECKS_COUNT, 43);
    for (int i = 0; i < BUILT_IN_DECKS_COUNT; i++) {
        const char *name = strrchr(BUILT_IN_DECKS[i].name, '/') + 1;
        Text list = read_published(name);
        IwDeck published = sorted_deck(list.bytes);
        IwDeck ours = sorted_deck(BUILT_IN_DECKS[i].text);
        assert_memory_equal(&ours, &published, sizeof ours);
        text_destroy(&list);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {

        cmocka_unit_test(the_built_in_decks_are_the_published_ones),
    };
    reference = getenv("ICEWRIGHT_REFERENCE");
    if (!reference || !*reference)
        return SKIPPED;
    pool = load_built_in_pool();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    iw_pool_destroy(pool);
    return failures;
}
