// The instruction set.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Value;

enum {
    // Far beyond any real game, and small enough that two amounts multiply without overflow.
    MAX_AMOUNT = 30000,
    // A paused ability keeps these in the game, so they are what a card may need and no more.
    MAX_LOCALS = 16,
    MAX_OPERANDS = 16,
    // How many of its maker's values a lingering ability can refer to.
    MAX_CAPTURED = 2,
};

// What stands for cards, a position or a subtype that an effect has not been given. As a group, it
// is empty.
enum { LEFT_OUT = -2049 };

// Which subroutines a break is limited to: any, those whose one effect is `only` - 1, or these.
enum { ALL_BUT_ONE = UINT8_MAX - 2, ONLY_THE_FIRST, ONLY_THE_LAST };

// What the cards of one pick must be to one another.
typedef enum { ANY_CARDS, DIFFERENTLY_NAMED, SWAPPABLE } Kinship;

typedef enum {
#define OPCODE(id, ...) OP_##id,
#include "interp/opcodes.def"
#undef OPCODE
    OPCODE_COUNT
} Opcode;

typedef enum {
    OPERAND_NONE,
    OPERAND_NUMBER,
    OPERAND_LOCAL,
    OPERAND_OFFSET,
    OPERAND_QUERY,
    OPERAND_EFFECT
} OperandKind;

typedef struct {
    const char *name;
    OperandKind operand;
    int pops;
    int pushes;
} OpcodeInfo;

extern const OpcodeInfo OPCODES[OPCODE_COUNT];

// How an effect is carried out.
enum {
    IN_FULL = 1 << 0,       // It is all or nothing, as a cost is (1.16.1).
    UNPREVENTABLE = 1 << 1, // 9.9.5
    WITH_NEXT = 1 << 2,     // It becomes imminent together with the next effect (9.9.4).
    PICKED = 1 << 3,        // Its player chose it, and with it any additional cost (9.12.3e).
    AS_OPTION = 1 << 4,     // It is asked about for a choice, and so is no cost (9.12.3d).
};

typedef struct {
    uint8_t opcode;
    uint8_t pops;  // Filled in by the verifier, so that the VM need not look it up.
    uint8_t actor; // For an effect, the player who carries it out.
    uint8_t manner;
    int32_t operand;
} Instruction;

// How many values an instruction with a valid opcode and operand pops.
int instruction_pops(const Instruction *instruction);

// A run of instructions that is entered at its start and never jumps out. Empty means absent.
typedef struct {
    uint32_t start;
    uint32_t length;
} Block;

static inline int clamp_amount(int64_t amount) {
    if (amount > MAX_AMOUNT)
        return MAX_AMOUNT;
    return amount < -MAX_AMOUNT ? -MAX_AMOUNT : (int)amount;
}
