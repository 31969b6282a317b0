#include "interp/vm.h"

#include "interp/support/assertion.h"

#include <stddef.h>

// Unverified values can be anything, and wrapping round is harmless where overflowing is not.
#define CALCULATE(a, operation, b) clamp_amount((Value)((uint64_t)(a)operation(uint64_t)(b)))

static Value quotient_of(Value dividend, Value divisor) {
    return divisor ? clamp_amount(dividend) / divisor : 0;
}

static Value remainder_of(Value dividend, Value divisor) {
    return divisor ? clamp_amount(dividend) % divisor : 0;
}

static VmStatus stop(Vm *vm, ptrdiff_t pc, const Value *top, VmStatus status) {
    ASSERT(top >= vm->operands && top <= vm->operands + MAX_OPERANDS,
           "the verifier bounds the stack");
    vm->pc = (uint32_t)pc;
    vm->depth = (uint32_t)(top - vm->operands);
    return status;
}

// Each instruction jumps straight to the next one's label. For tracing, every label is TRACE, so
// that play pays nothing for it.
static VmStatus execute(Vm *vm, const Instruction *code, const VmHandlers *handlers, VmHost *host,
                        int32_t *budget, bool traced) {
    static const void *const LABELS[OPCODE_COUNT] = {
#define OPCODE(id, ...) &&id,
#include "interp/opcodes.def"
#undef OPCODE
    };
    static const void *const TRACING[OPCODE_COUNT] = {[0 ... OPCODE_COUNT - 1] = &&TRACE};
    const void *const *labels = traced ? TRACING : LABELS;
    const Instruction *done = NULL;
    Value *top = vm->operands + vm->depth; // Just past the last value.
    for (const Instruction *now = code + vm->pc;; now++) {
        goto *labels[now->opcode];
    TRACE:
        if (done)
            handlers->stepped(host, (uint32_t)(done - code), (uint32_t)(now - code));
        done = now;
        goto *LABELS[now->opcode];
        // clang-format off
    PUSH:      *top++ = now->operand; continue;
    LOAD:      *top++ = vm->locals[now->operand]; continue;
    STORE:     vm->locals[now->operand] = *--top; continue;
    ADD:       top--; top[-1] = CALCULATE(top[-1], +, *top); continue;
    SUBTRACT:  top--; top[-1] = CALCULATE(top[-1], -, *top); continue;
    MULTIPLY:  top--; top[-1] = CALCULATE(top[-1], *, *top); continue;
    DIVIDE:    top--; top[-1] = quotient_of(top[-1], *top); continue;
    REMAINDER: top--; top[-1] = remainder_of(top[-1], *top); continue;
    EQUAL:     top--; top[-1] = top[-1] == *top; continue;
    NOT_EQUAL: top--; top[-1] = top[-1] != *top; continue;
    LESS:      top--; top[-1] = top[-1] < *top; continue;
    AT_MOST:   top--; top[-1] = top[-1] <= *top; continue;
    GREATER:   top--; top[-1] = top[-1] > *top; continue;
    AT_LEAST:  top--; top[-1] = top[-1] >= *top; continue;
    QUERY:     top -= now->pops; *top = handlers->queries[now->operand](host, top); top++; continue;
    POSSIBLE:  top -= now->pops; *top = handlers->possible(host, now, top); top++; continue;
    RETURN:    return stop(vm, now + 1 - code, top - 1, VM_RETURNED);
        // clang-format on
    EFFECT:
        top -= now->pops;
        stop(vm, now + 1 - code, top, VM_PAUSED); // First, so that a fault can name the line.
        if (!handlers->effect(host, now, top))
            return VM_PAUSED;
        continue;
    JUMP_IF:
        if (*--top)
            goto JUMP;
        continue;
    JUMP_UNLESS:
        if (*--top)
            continue;
    JUMP:
        if (now->operand < 0 && --*budget < 0)
            return stop(vm, now + 1 - code, top, VM_OUT_OF_STEPS);
        now += now->operand;
    }
}

VmStatus vm_run(Vm *vm, const Instruction *code, const VmHandlers *handlers, VmHost *host,
                int32_t *budget) {
    return execute(vm, code, handlers, host, budget, false);
}

VmStatus vm_trace(Vm *vm, const Instruction *code, const VmHandlers *handlers, VmHost *host,
                  int32_t *budget) {
    return execute(vm, code, handlers, host, budget, true);
}
