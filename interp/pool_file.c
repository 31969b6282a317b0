// Reads and writes the bytecode file. One set of functions does both, so the two cannot disagree.
#include "interp/pool.h"
#include "interp/support/checksum.h"
#include "interp/support/memory.h"

static const char MAGIC[4] = {'\x89', 'I', 'W', 'B'};

enum { FORMAT_VERSION = 4 };

// The header is the magic number and then these, as little-endian 32-bit words.
enum { FIELD_VERSION, FIELD_VOCABULARY, FIELD_LENGTH, FIELD_CHECKSUM, FIELD_COUNT };
enum { HEADER_SIZE = sizeof MAGIC + sizeof(uint32_t) * FIELD_COUNT };

typedef struct {
    Text *output; // NULL when reading.
    const uint8_t *next, *end;
    bool malformed;
} Stream;

static uint64_t read_number(Stream *stream) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && stream->next < stream->end; shift += 7) {
        uint8_t byte = *stream->next++;
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return number;
    }
    stream->malformed = true;
    return 0;
}

// Numbers are unsigned LEB128.
static uint64_t transfer(Stream *stream, uint64_t number) {
    if (!stream->output)
        return read_number(stream);
    uint64_t rest = number;
    do {
        uint8_t byte = (uint8_t)((rest & 0x7F) | (rest >= 0x80 ? 0x80 : 0));
        text_add_bytes(stream->output, &byte, 1);
        rest >>= 7;
    } while (rest);
    return number;
}

// Zigzag coding keeps small negative numbers short.
static int32_t transfer_signed(Stream *stream, int32_t number) {
    uint32_t coded = number < 0 ? ~((uint32_t)number << 1) : (uint32_t)number << 1;
    coded = (uint32_t)transfer(stream, coded);
    return (int32_t)(coded & 1 ? ~(coded >> 1) : coded >> 1);
}

#define TRANSFER(stream, field) ((field) = (__typeof__(field))transfer((stream), (field)))

static void transfer_hooks(Stream *stream, Hooks *hooks) {
    Hooks low = transfer(stream, (uint64_t)*hooks);
    *hooks = low | (Hooks)transfer(stream, (uint64_t)(*hooks >> 64)) << 64;
}

// Every element takes at least a byte, so a false count cannot make us allocate much.
static int transfer_count(Stream *stream, int count) {
    uint64_t number = transfer(stream, (uint64_t)count);
    if (stream->output || number <= (uint64_t)(stream->end - stream->next))
        return (int)number;
    stream->malformed = true;
    return 0;
}

static void *transfer_array(Stream *stream, void *items, int *count, size_t size) {
    *count = transfer_count(stream, *count);
    return stream->output ? items : memory_allocate((size_t)*count, size);
}

#define TRANSFER_ARRAY(stream, items, count) \
    ((items) = transfer_array((stream), (items), &(count), sizeof *(items)))

static void transfer_string(Stream *stream, char **string) {
    size_t length = (size_t)transfer_count(stream, stream->output ? (int)strlen(*string) : 0);
    if (stream->output) {
        text_add_bytes(stream->output, *string, length);
        return;
    }
    *string = memcpy(memory_allocate(length + 1, 1), stream->next, length);
    stream->next += length;
}

static void transfer_definition(Stream *stream, Definition *card) {
    TRANSFER(stream, card->title);
    TRANSFER(stream, card->code);
    TRANSFER(stream, card->reprints);
    TRANSFER(stream, card->set);
    TRANSFER(stream, card->faction);
    TRANSFER(stream, card->file);
    TRANSFER(stream, card->text);
    TRANSFER(stream, card->drafts);
    TRANSFER(stream, card->type);
    TRANSFER(stream, card->side);
    TRANSFER(stream, card->flags);
    TRANSFER(stream, card->faction_kind);
    TRANSFER(stream, card->x_stats);
    TRANSFER(stream, card->first_ability);
    TRANSFER(stream, card->ability_count);
    TRANSFER(stream, card->first_need);
    TRANSFER(stream, card->need_count);
    TRANSFER(stream, card->subtype_count);
    for (int i = 0; i < card->subtype_count && i < MAX_SUBTYPES; i++)
        TRANSFER(stream, card->subtypes[i]);

    uint64_t present = 0;
    for (int i = 0; i < STAT_COUNT; i++)
        present |= card->stats[i] == NO_STAT ? 0 : BIT(i);
    TRANSFER(stream, present);
    for (int i = 0; i < STAT_COUNT; i++)
        card->stats[i] =
            (int16_t)(present & BIT(i) ? transfer_signed(stream, card->stats[i]) : NO_STAT);
}

static void transfer_ability(Stream *stream, Ability *ability) {
    TRANSFER(stream, ability->kind);
    TRANSFER(stream, ability->controller);
    TRANSFER(stream, ability->flags);
    TRANSFER(stream, ability->operation);
    TRANSFER(stream, ability->period);
    TRANSFER(stream, ability->giver);
    TRANSFER(stream, ability->zones);
    TRANSFER(stream, ability->card);
    TRANSFER(stream, ability->text);
    TRANSFER(stream, ability->line);
    TRANSFER(stream, ability->relief);
    transfer_hooks(stream, &ability->hooks);
    transfer_hooks(stream, &ability->own_hooks);
    for (int i = 0; i < KEEPING_COUNT; i++)
        transfer_hooks(stream, &ability->recalls[i]);
    TRANSFER(stream, ability->guard.start);
    TRANSFER(stream, ability->guard.length);
    TRANSFER(stream, ability->body.start);
    TRANSFER(stream, ability->body.length);
}

static void transfer_instruction(Stream *stream, Instruction *instruction) {
    TRANSFER(stream, instruction->opcode);
    if (instruction->opcode >= OPCODE_COUNT)
        return; // The verifier will refuse it.
    OperandKind operand = OPCODES[instruction->opcode].operand;
    if (operand != OPERAND_NONE)
        instruction->operand = transfer_signed(stream, instruction->operand);
    if (operand == OPERAND_EFFECT) {
        TRANSFER(stream, instruction->actor);
        TRANSFER(stream, instruction->manner);
    }
}

// The line table is a list of runs: a line, and how many instructions in a row are on it.
static void transfer_lines(Stream *stream, Pool *pool) {
    if (!stream->output)
        pool->lines = memory_allocate((size_t)pool->code_length, sizeof *pool->lines);
    for (int start = 0; start < pool->code_length && !stream->malformed;) {
        uint32_t line = pool->lines[start];
        uint64_t run = 1;
        while (stream->output && start + (int)run < pool->code_length &&
               pool->lines[start + (int)run] == line)
            run++;
        TRANSFER(stream, line);
        TRANSFER(stream, run);
        for (; run > 0 && start < pool->code_length; run--)
            pool->lines[start++] = line;
    }
}

static void transfer_sources(Stream *stream, Pool *pool) {
    TRANSFER_ARRAY(stream, pool->passages, pool->passage_count);
    for (int i = 0; i < pool->passage_count; i++) {
        transfer_string(stream, &pool->passages[i].file);
        transfer_string(stream, &pool->passages[i].set);
        transfer_string(stream, &pool->passages[i].text);
        TRANSFER(stream, pool->passages[i].built_in);
    }
    TRANSFER_ARRAY(stream, pool->needs, pool->need_count);
    for (int i = 0; i < pool->need_count; i++)
        TRANSFER(stream, pool->needs[i]);
}

static void transfer_string_ids(Stream *stream, StringId **ids, int *count) {
    TRANSFER_ARRAY(stream, *ids, *count);
    for (int i = 0; i < *count; i++)
        TRANSFER(stream, (*ids)[i]);
}

static void transfer_names(Stream *stream, Pool *pool) {
    transfer_string_ids(stream, &pool->subtype_names, &pool->subtype_count);
    transfer_string_ids(stream, &pool->counter_names, &pool->counter_count);
    transfer_string_ids(stream, &pool->faction_names, &pool->faction_count);
    TRANSFER_ARRAY(stream, pool->names, pool->name_count);
    for (int i = 0; i < pool->name_count; i++) {
        TRANSFER(stream, pool->names[i].title);
        pool->names[i].definition = transfer_signed(stream, pool->names[i].definition);
    }
}

static void transfer_pool(Stream *stream, Pool *pool) {
    TRANSFER_ARRAY(stream, pool->strings, pool->string_count);
    for (int i = 0; i < pool->string_count; i++)
        transfer_string(stream, &pool->strings[i]);
    transfer_names(stream, pool);
    TRANSFER_ARRAY(stream, pool->definitions, pool->definition_count);
    for (int i = 0; i < pool->definition_count; i++)
        transfer_definition(stream, &pool->definitions[i]);
    TRANSFER_ARRAY(stream, pool->abilities, pool->ability_count);
    for (int i = 0; i < pool->ability_count; i++)
        transfer_ability(stream, &pool->abilities[i]);
    TRANSFER_ARRAY(stream, pool->code, pool->code_length);
    for (int i = 0; i < pool->code_length; i++)
        transfer_instruction(stream, &pool->code[i]);
    transfer_lines(stream, pool);
    transfer_sources(stream, pool);
}

void pool_write(const Pool *pool, Text *file) {
    Text body = {0};
    // Writing stores back only the values that it found.
    transfer_pool(&(Stream){.output = &body}, (Pool *)pool);
    const uint32_t fields[FIELD_COUNT] = {
        [FIELD_VERSION] = FORMAT_VERSION,
        [FIELD_VOCABULARY] = vocabulary_fingerprint(),
        [FIELD_LENGTH] = (uint32_t)body.length,
        [FIELD_CHECKSUM] = checksum_add(CHECKSUM_START, body.bytes, body.length),
    };
    text_add_bytes(file, MAGIC, sizeof MAGIC);
    for (int i = 0; i < 4 * FIELD_COUNT; i++)
        text_add_bytes(file, &(uint8_t){(uint8_t)(fields[i / 4] >> (8 * (i % 4)))}, 1);
    text_add_bytes(file, body.bytes, body.length);
    text_destroy(&body);
}

bool pool_is_bytecode(const void *file, size_t size) {
    return size >= sizeof MAGIC && memcmp(file, MAGIC, sizeof MAGIC) == 0;
}

static uint32_t header_field(const uint8_t *file, size_t field) {
    const uint8_t *at = file + sizeof MAGIC + sizeof(uint32_t) * field;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static const char *header_problem(const uint8_t *file, size_t size) {
    if (!pool_is_bytecode(file, size))
        return "this is not Icewright bytecode";
    if (size < HEADER_SIZE)
        return "the bytecode is truncated";
    if (header_field(file, FIELD_VERSION) != FORMAT_VERSION ||
        header_field(file, FIELD_VOCABULARY) != vocabulary_fingerprint())
        return "the bytecode is from another version of Icewright, or its header has been altered";
    size_t length = size - HEADER_SIZE;
    if (length < header_field(file, FIELD_LENGTH))
        return "the bytecode is truncated";
    if (length > header_field(file, FIELD_LENGTH) ||
        checksum_add(CHECKSUM_START, file + HEADER_SIZE, length) !=
            header_field(file, FIELD_CHECKSUM))
        return "the bytecode has been altered: its checksum does not match";
    return NULL;
}

Pool *pool_read(const void *file, size_t size, Text *error) {
    const char *problem = header_problem(file, size);
    if (problem) {
        text_add(error, problem);
        return NULL;
    }
    Pool *pool = pool_create();
    Stream stream = {.next = (const uint8_t *)file + HEADER_SIZE,
                     .end = (const uint8_t *)file + size};
    transfer_pool(&stream, pool);
    if (stream.malformed || stream.next != stream.end)
        text_add(error, "the bytecode is malformed");
    else if (pool_verify(pool, error))
        return pool;
    pool_destroy(pool);
    return NULL;
}
