// Whatever the verifier lets through must run safely, though it need not make sense.
#include "tests/fuzz/fuzzing.h"

#include "interp/support/checksum.h"

enum { LENGTH_AT = 12, CHECKSUM_AT = 16, BODY_AT = 20 }; // As docs/bytecode.md has them.

static void put_field(char *at, uint32_t value) {
    for (int i = 0; i < 4; i++)
        at[i] = (char)(value >> 8 * i);
}

// The checksum is there for accidents, and anyone can make a new one.
static Pool *load_resealed(const uint8_t *data, size_t size) {
    Text file = text_of(data, size);
    Text error = {0};
    if (size >= BODY_AT) {
        put_field(file.bytes + LENGTH_AT, (uint32_t)(size - BODY_AT));
        put_field(file.bytes + CHECKSUM_AT,
                  checksum_add(CHECKSUM_START, file.bytes + BODY_AT, size - BODY_AT));
    }
    Pool *pool = iw_pool_load(file.bytes, size, &error);
    text_destroy(&error);
    text_destroy(&file);
    return pool;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Pool *pool = load_resealed(data, size);
    if (!pool)
        return 0;
    Text text = {0};
    for (int card = 0; card < pool->definition_count; card++)
        pool_disassemble(pool, card, &text);
    exercise_pool(pool, checksum_add(CHECKSUM_START, data, size), NULL);
    text_destroy(&text);
    pool_destroy(pool);
    return 0;
}

// ---- Most changes to the bytes only spoil the framing, so these change what it holds.

static void mutate_part(void *part, size_t size) {
    LLVMFuzzerMutate(part, size, size);
}

static void mutate_pool(Pool *pool, IwRandom *random) {
    Instruction *instruction = &pool->code[iw_random_below(random, (uint32_t)pool->code_length)];
    Ability *ability = &pool->abilities[iw_random_below(random, (uint32_t)pool->ability_count)];
    Definition *card =
        &pool->definitions[iw_random_below(random, (uint32_t)pool->definition_count)];
    switch (iw_random_below(random, 8)) {
    case 0: mutate_part(ability, offsetof(Ability, summary)); break;
    case 1: ability->kind = (uint8_t)iw_random_below(random, ABILITY_KIND_COUNT); break;
    case 2: ability->hooks ^= HOOK(iw_random_below(random, EVENT_COUNT)); break;
    case 3: mutate_part(&card->stats, sizeof card->stats); break;
    case 4: *instruction = pool->code[iw_random_below(random, (uint32_t)pool->code_length)]; break;
    case 5: instruction->operand = (int32_t)iw_random_below(random, EFFECT_COUNT); break;
    case 6: card->type = (uint8_t)iw_random_below(random, CARD_TYPE_COUNT); break;
    default: mutate_part(&instruction->operand, sizeof instruction->operand); break;
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    IwRandom random = iw_random_seeded(seed, 0);
    Pool *pool = iw_random_below(&random, 4) ? load_resealed(data, size) : NULL;
    Text file = {0};
    if (pool && pool->code_length && pool->ability_count && pool->definition_count) {
        mutate_pool(pool, &random);
        pool_write(pool, &file);
    }
    bool fits = file.bytes && file.length <= room;
    if (fits)
        memcpy(data, file.bytes, file.length);
    size = fits ? file.length : LLVMFuzzerMutate(data, size, room);
    text_destroy(&file);
    pool_destroy(pool);
    return size;
}
