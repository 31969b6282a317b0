#include "tests/support/testing.h"

#include "tests/support/matches.h"
#include "toolkit/built_in/built_in.h"

static Text built_in_file(void) {
    Text file = {0};
    text_add_bytes(&file, BUILT_IN_BYTECODE->text, BUILT_IN_BYTECODE->length);
    return file;
}

static void assert_refused(const Text *file, size_t length, const char *cause) {
    Text error = {0};
    assert_null(pool_read(file->bytes, length, &error));
    assert_contains(text_string(&error), cause);
    text_destroy(&error);
}

TEST(writes_back_what_it_read) {
    Pool *pool = load_built_in_pool();
    Text file = {0};
    pool_write(pool, &file);
    assert_int_equal(file.length, BUILT_IN_BYTECODE->length);
    assert_memory_equal(file.bytes, BUILT_IN_BYTECODE->text, file.length);
    text_destroy(&file);
    pool_destroy(pool);
}

TEST(refuses_a_truncation_anywhere) {
    Text file = built_in_file();
    for (size_t length = 0; length < file.length; length += length < 4096 ? 1 : 97)
        assert_refused(&file, length, length < 4 ? "not Icewright bytecode" : "truncated");
    text_destroy(&file);
}

TEST(refuses_an_altered_byte_anywhere) {
    Text file = built_in_file();
    for (size_t at = 0; at < file.length; at += at < 64 ? 1 : file.length / 500) {
        file.bytes[at] ^= 0x10;
        assert_refused(&file, file.length, "bytecode");
        file.bytes[at] ^= 0x10;
    }
    text_add(&file, "x");
    assert_refused(&file, file.length, "altered");
    text_destroy(&file);
}

TEST(names_another_version_as_the_cause) {
    Text file = built_in_file();
    file.bytes[4]++;
    assert_refused(&file, file.length, "another version");
    text_destroy(&file);
}

TEST(refuses_an_ability_that_waits_at_no_known_hook) {
    Pool *pool = load_built_in_pool();
    Text file = {0};
    pool->abilities[0].hooks |= HOOK(127);
    pool_write(pool, &file);
    assert_refused(&file, file.length, "no known hook");
    text_destroy(&file);
    pool_destroy(pool);
}

static void scramble(Pool *pool, IwRandom *random) {
    static const int32_t ODD_VALUES[] = {-1,  0,     1,         3,         127, 255,
                                         256, 65535, INT32_MAX, INT32_MIN, -515};
    for (int i = 0; i < pool->code_length / 12; i++) {
        Instruction *instruction =
            &pool->code[iw_random_below(random, (uint32_t)pool->code_length)];
        OperandKind kind = OPCODES[instruction->opcode].operand;
        if (kind == OPERAND_NUMBER)
            instruction->operand = ODD_VALUES[iw_random_below(random, COUNT_OF(ODD_VALUES))];
        if (kind == OPERAND_LOCAL)
            instruction->operand = (int32_t)iw_random_below(random, MAX_LOCALS);
        if (kind != OPERAND_QUERY && kind != OPERAND_EFFECT)
            continue;
        Instruction other = *instruction;
        other.operand =
            (int32_t)iw_random_below(random, kind == OPERAND_QUERY ? QUERY_COUNT : EFFECT_COUNT);
        if (instruction_pops(&other) == instruction_pops(instruction))
            *instruction = other;
    }
}

// The checksum stops accidents. This is about a file made to pass it: the sanitizers are the judge.
TEST(nonsense_that_verifies_still_plays_to_an_end) {
    Pool *sound = load_built_in_pool();
    Matches matches;
    matches_gather(&matches, sound, NULL);
    for (uint64_t seed = 0; seed < 150; seed++) {
        Pool *pool = load_built_in_pool();
        IwMatch match = matches_pick(&matches, seed);
        IwRandom random = iw_random_seeded(seed, 0);
        Text text = {0};
        match.options.turn_limit = 20;
        scramble(pool, &random);
        assert_true(pool_verify(pool, &text));
        IwTable table = {iw_game_create(), pool, iw_log_create()};
        for (uint64_t game = 0; game < 5; game++) {
            assert_true(iw_match_play(&table, &match, game) >= 0);
            assert_int_not_equal(iw_game_status(table.game).ending, IW_PLAYING);
        }
        iw_log_describe(table.log, pool, CORP, &text);
        text_destroy(&text);
        iw_log_destroy(table.log);
        iw_game_destroy(table.game);
        pool_destroy(pool);
    }
    pool_destroy(sound);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_back_what_it_read),
        cmocka_unit_test(refuses_a_truncation_anywhere),
        cmocka_unit_test(refuses_an_altered_byte_anywhere),
        cmocka_unit_test(names_another_version_as_the_cause),
        cmocka_unit_test(refuses_an_ability_that_waits_at_no_known_hook),
        cmocka_unit_test(nonsense_that_verifies_still_plays_to_an_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
