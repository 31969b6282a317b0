// The virtual machine. It does arithmetic and control flow; all that it knows of the game, it asks
// of its host. Its whole state is a plain value, so a paused ability can be copied with its game.
#pragma once

#include "interp/bytecode.h"

typedef struct {
    uint32_t pc;
    uint32_t depth;
    Value locals[MAX_LOCALS];
    Value operands[MAX_OPERANDS];
} Vm;

typedef struct VmHost VmHost; // The host defines this, and the VM only hands it back.

typedef Value VmQuery(VmHost *host, const Value *arguments);

typedef struct {
    VmQuery *const *queries;
    bool (*possible)(VmHost *host, const Instruction *effect, const Value *arguments);
    // Returns false to pause the VM, which will resume at the next instruction.
    bool (*effect)(VmHost *host, const Instruction *effect, const Value *arguments);
    // For vm_trace() alone: the instruction at `from` is done, and the one at `to` is next.
    void (*stepped)(VmHost *host, uint32_t from, uint32_t to);
} VmHandlers;

typedef enum { VM_RETURNED, VM_PAUSED, VM_OUT_OF_STEPS } VmStatus;

static inline void vm_start(Vm *vm, Block block) {
    vm->pc = block.start;
    vm->depth = 0;
    for (int i = 0; i < MAX_LOCALS; i++)
        vm->locals[i] = 0;
}

// Runs verified code. Each backward jump takes one step from the budget, so every call ends.
VmStatus vm_run(Vm *vm, const Instruction *code, const VmHandlers *handlers, VmHost *host,
                int32_t *budget);

// The same, reporting each step.
VmStatus vm_trace(Vm *vm, const Instruction *code, const VmHandlers *handlers, VmHost *host,
                  int32_t *budget);

// The value that the block returned.
static inline Value vm_result(const Vm *vm) {
    return vm->operands[vm->depth];
}
