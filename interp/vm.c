#include "interp/vm.h"

#include <stddef.h>

static Value remainder_of(Value dividend, Value divisor) {
    return divisor ? (Value)((int64_t)dividend % divisor) : 0;
}

static VmStatus stop(Vm *vm, ptrdiff_t pc, const Value *top, VmStatus status) {
    vm->pc = (uint32_t)pc;
    vm->depth = (uint32_t)(top - vm->operands);
    return status;
}

// It is compiled twice, so that play pays nothing for tracing.
__attribute__((always_inline)) static inline VmStatus execute(Vm *vm, const Instruction *code,
                                                              const VmHandlers *handlers,
                                                              VmHost *host, int32_t *budget,
                                                              bool traced) {
    const Instruction *next = code + vm->pc;
    Value *top = vm->operands + vm->depth;
    for (const Instruction *now = NULL;;) {
        if (traced && now)
            handlers->stepped(host, (uint32_t)(now - code), (uint32_t)(next - code));
        now = next++;
        top -= now->pops; // The popped values are now top[0], top[1] and so on.
        switch ((Opcode)now->opcode) {
        case OP_PUSH: *top = now->operand; break;
        case OP_LOAD: *top = vm->locals[now->operand]; break;
        case OP_STORE: vm->locals[now->operand] = *top; continue;
        case OP_ADD: *top = clamp_amount((int64_t)top[0] + top[1]); break;
        case OP_SUBTRACT: *top = clamp_amount((int64_t)top[0] - top[1]); break;
        case OP_MULTIPLY: *top = clamp_amount((int64_t)top[0] * top[1]); break;
        case OP_REMAINDER: *top = remainder_of(top[0], top[1]); break;
        case OP_EQUAL: *top = top[0] == top[1]; break;
        case OP_NOT_EQUAL: *top = top[0] != top[1]; break;
        case OP_LESS: *top = top[0] < top[1]; break;
        case OP_AT_MOST: *top = top[0] <= top[1]; break;
        case OP_GREATER: *top = top[0] > top[1]; break;
        case OP_AT_LEAST: *top = top[0] >= top[1]; break;
        case OP_QUERY: *top = handlers->queries[now->operand](host, top); break;
        case OP_POSSIBLE: *top = handlers->possible(host, now, top); break;
        case OP_EFFECT:
            stop(vm, next - code, top, VM_PAUSED); // First, so that a fault can name the line.
            if (!handlers->effect(host, now, top))
                return VM_PAUSED;
            continue;
        case OP_JUMP_IF:
        case OP_JUMP_UNLESS:
            if ((*top != 0) != (now->opcode == OP_JUMP_IF))
                continue;
            // fall through
        case OP_JUMP:
            if (now->operand < 0 && --*budget < 0)
                return stop(vm, next - code, top, VM_OUT_OF_STEPS);
            next += now->operand;
            continue;
        case OP_RETURN:
        case OPCODE_COUNT: return stop(vm, next - code, top, VM_RETURNED);
        }
        top++;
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
