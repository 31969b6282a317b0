// Adding instructions and strings to the pool.
#include "grammar/emit/emitter.h"

void report_too_complex(Emitter *emitter, const char *what, int room) {
    Text message = {0};
    text_format(&message, "this needs more than %d %s", room, what);
    diagnose(emitter->diagnostics, emitter->span, "too-complex", text_string(&message),
             "split it into simpler parts, or name fewer values with `let`");
    text_destroy(&message);
}

static void add_instruction(Emitter *emitter, Instruction instruction) {
    Pool *pool = emitter->pool;
    int lines = pool->code_length;
    APPEND(pool->lines, lines, emitter->line);
    APPEND(pool->code, pool->code_length, instruction);
    emitter->depth += OPCODES[instruction.opcode].pushes - instruction_pops(&instruction);
    ASSERT(emitter->depth >= 0, "an instruction's operands are emitted before it");
    if (emitter->depth > MAX_OPERANDS)
        report_too_complex(emitter, "partial results at once", MAX_OPERANDS);
}

void emit(Emitter *emitter, Opcode opcode, int operand) {
    add_instruction(emitter, (Instruction){.opcode = (uint8_t)opcode, .operand = operand});
}

void emit_effect_opcode(Emitter *emitter, Opcode opcode, Effect effect, Side actor,
                        unsigned manner) {
    add_instruction(emitter, (Instruction){.opcode = (uint8_t)opcode,
                                           .actor = (uint8_t)actor,
                                           .manner = (uint8_t)manner,
                                           .operand = effect});
}

void emit_jump(Emitter *emitter, Opcode opcode, Label *label) {
    emit(emitter, opcode, label->last_jump);
    label->last_jump = emitter->pool->code_length;
}

void emit_jump_back(Emitter *emitter, Opcode opcode, int target) {
    ASSERT(target <= emitter->pool->code_length, "a jump forward needs a label");
    emit(emitter, opcode, target - (emitter->pool->code_length + 1));
}

void place_label(Emitter *emitter, Label *label) {
    while (label->last_jump) {
        Instruction *jump = &emitter->pool->code[label->last_jump - 1];
        int earlier = jump->operand;
        jump->operand = emitter->pool->code_length - label->last_jump;
        label->last_jump = earlier;
    }
}

void jump_if_held(Emitter *emitter, Label *failed, Label *label) {
    emit_jump(emitter, OP_JUMP, label);
    place_label(emitter, failed);
}

int new_local(Emitter *emitter) {
    if (emitter->locals >= MAX_LOCALS)
        report_too_complex(emitter, "named values", MAX_LOCALS);
    return emitter->locals++;
}

int store_in_new_local(Emitter *emitter) {
    int local = new_local(emitter);
    emit(emitter, OP_STORE, local);
    return local;
}

StringId add_string(Emitter *emitter, const char *text) {
    Pool *pool = emitter->pool;
    char *copy = memcpy(memory_allocate(strlen(text) + 1, 1), text, strlen(text));
    APPEND(pool->strings, pool->string_count, copy);
    return (StringId)(pool->string_count - 1);
}

StringId take_string(Emitter *emitter, Text *text) {
    StringId id = add_string(emitter, text_string(text));
    text_destroy(text);
    return id;
}
