// Compares the built-in cards and decks with the published ones, in the folder that
// ICEWRIGHT_REFERENCE names. Without it, this is skipped.
#include "tests/support/testing.h"

#include "apps/docs/docs.h"
#include "apps/embed/built_in.h"
#include "apps/files/files.h"

#include <stdlib.h>

enum { SKIPPED = 77, MAX_FILE_BYTES = 8 << 20 };

static IwPool *pool;
static const char *reference;

static Text read_reference(const char *folder, const char *name, size_t length,
                           const char *suffix) {
    Text path = {0};
    Text contents = {0};
    Text error = {0};
    text_format(&path, "%s/%s/%.*s%s", reference, folder, (int)length, name, suffix);
    if (!read_file(path.bytes, MAX_FILE_BYTES, &contents, &error))
        fail_msg("%s", error.bytes);
    text_destroy(&path);
    return contents;
}

static const char *string_at(const cJSON *object, const char *key) {
    const char *value = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return value ? value : "";
}

// The data has null for a cost of X.
static bool values_agree(const char *key, const cJSON *our, const cJSON *their) {
    if (same_text(key, "cost") && cJSON_IsNull(their))
        return cJSON_IsString(our);
    if (our)
        return cJSON_Compare(our, their, true);
    return !their || cJSON_IsNull(their);
}

static void compare_values(const cJSON *ours, const cJSON *printed) {
    static const char *const KEYS[][2] = {
        {"title", "title"},
        {"type", "type_code"},
        {"side", "side_code"},
        {"unique", "uniqueness"},
        {"cost", "cost"},
        {"strength", "strength"},
        {"trash_cost", "trash_cost"},
        {"memory", "memory_cost"},
        {"advancement", "advancement_cost"},
        {"points", "agenda_points"},
        {"link", "base_link"},
        {"influence", "faction_cost"},
        {"deck_size", "minimum_deck_size"},
        {"influence_limit", "influence_limit"},
        {"limit", "deck_limit"},
    };
    bool identity = same_text(string_at(ours, "type"), "identity");
    for (int i = 0; i < COUNT_OF(KEYS) - identity; i++) {
        const cJSON *our = cJSON_GetObjectItem(ours, KEYS[i][0]);
        const cJSON *their = cJSON_GetObjectItem(printed, KEYS[i][1]);
        if (!values_agree(KEYS[i][0], our, their))
            fail_msg("%s: %s differs", string_at(ours, "title"), KEYS[i][0]);
    }
}

static void compare_names(const cJSON *ours, const cJSON *printed) {
    Text subtypes = {0};
    const cJSON *subtype;
    cJSON_ArrayForEach (subtype, cJSON_GetObjectItem(ours, "subtypes"))
        text_format(&subtypes, "%s%s", subtypes.length ? " - " : "", subtype->valuestring);
    assert_string_equal(text_string(&subtypes), string_at(printed, "keywords"));
    assert_int_equal(strncasecmp(string_at(ours, "faction"), string_at(printed, "faction_code"), 3),
                     0);
    text_destroy(&subtypes);
}

// Returns how many of the pack's cards we have.
static int compare_pack(const char *pack, const cJSON *our_cards) {
    Text file = read_reference("nrdb/pack", pack, strlen(pack), ".json");
    cJSON *printed_cards = cJSON_Parse(file.bytes);
    const cJSON *printed;
    const cJSON *ours;
    int found = 0;
    cJSON_ArrayForEach (printed, printed_cards) {
        cJSON_ArrayForEach (ours, our_cards) {
            if (!same_text(string_at(ours, "code"), string_at(printed, "code")))
                continue;
            compare_values(ours, printed);
            compare_names(ours, printed);
            found++;
        }
    }
    cJSON_Delete(printed_cards);
    text_destroy(&file);
    return found;
}

TEST(every_card_has_its_printed_stats_and_startup_is_complete) {
    cJSON *cards = cards_in_json(pool, 0);
    assert_int_equal(compare_pack("sg", cards), 77);
    assert_int_equal(compare_pack("elev", cards), 82);
    assert_int_equal(compare_pack("vp", cards), 66);
    static const char *const STANDARD[] = {"df", "ur", "ms", "ph", "tai", "rwr"};
    int others = 0;
    for (int i = 0; i < COUNT_OF(STANDARD); i++)
        others += compare_pack(STANDARD[i], cards);
    assert_int_equal(others, pool->definition_count - 225);
    cJSON_Delete(cards);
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
    assert_int_equal(BUILT_IN_DECKS_COUNT, 32);
    for (int i = 0; i < BUILT_IN_DECKS_COUNT; i++) {
        const char *name = strrchr(BUILT_IN_DECKS[i].name, '/') + 1;
        Text list = read_reference("decks", name, strcspn(name, "."), ".txt");
        IwDeck published = sorted_deck(list.bytes);
        IwDeck ours = sorted_deck(BUILT_IN_DECKS[i].text);
        assert_memory_equal(&ours, &published, sizeof ours);
        text_destroy(&list);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_card_has_its_printed_stats_and_startup_is_complete),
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
