#include "interp/bytecode.h"

#include "interp/vocabulary.h"

const OpcodeInfo OPCODES[] = {
#define OPCODE(id, operand, pops, pushes) {#id, OPERAND_##operand, pops, pushes},
#include "interp/opcodes.def"
#undef OPCODE
};

int instruction_pops(const Instruction *instruction) {
    const OpcodeInfo *info = &OPCODES[instruction->opcode];
    switch (info->operand) {
    case OPERAND_QUERY: return word_arity(word_at(QUERIES, instruction->operand));
    case OPERAND_EFFECT: return word_arity(word_at(EFFECTS, instruction->operand));
    default: return info->pops;
    }
}
