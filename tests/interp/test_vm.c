// The VM and the verifier, on hand-made code and a host that is not a game.
#include "tests/support/testing.h"

#include "interp/vm.h"

#include <stdio.h>

#define OP(name, value) \
    { .opcode = OP_##name, .operand = (value) }

struct VmHost {
    Value gained;
};

static Value twice(VmHost *host, const Value *arguments) {
    (void)host;
    return 2 * arguments[0];
}

static bool gain_and_pause(VmHost *host, const Instruction *effect, const Value *arguments) {
    (void)effect;
    host->gained += arguments[0];
    return false;
}

static VmQuery *const QUERY_HANDLERS[QUERY_COUNT] = {[QUERY_CREDITS] = twice};
static const VmHandlers HANDLERS = {QUERY_HANDLERS, NULL, gain_and_pause};

// Returns the verifier's complaint, or "".
static const char *verify(Instruction *code, int length, bool as_guard) {
    static char complaint[200];
    Block block = {0, (uint32_t)length};
    Ability ability = {.guard = as_guard ? block : (Block){0},
                       .body = as_guard ? (Block){0} : block};
    Definition card = {.ability_count = 1};
    Pool pool = {
        &card, &ability, code, .definition_count = 1, .ability_count = 1, .code_length = length};
    Text error = {0};
    pool_verify(&pool, &error);
    snprintf(complaint, sizeof complaint, "%s", text_string(&error));
    text_destroy(&error);
    return complaint;
}

#define COMPLAINT(...) \
    verify((Instruction[]){__VA_ARGS__}, COUNT_OF(((Instruction[]){__VA_ARGS__})), false)

static Vm start(Instruction *code, int length) {
    assert_string_equal(verify(code, length, false), "");
    Vm vm;
    vm_start(&vm, (Block){0, (uint32_t)length});
    return vm;
}

static Value calculate(Value left, Opcode opcode, Value right) {
    Instruction code[] = {OP(PUSH, left), OP(PUSH, right), {.opcode = opcode}, OP(RETURN, 0)};
    Vm vm = start(code, COUNT_OF(code));
    assert_int_equal(vm_run(&vm, code, &HANDLERS, NULL, &(int32_t){0}), VM_RETURNED);
    return vm_result(&vm);
}

TEST(does_arithmetic) {
    assert_int_equal(calculate(7, OP_SUBTRACT, 9), -2);
    assert_int_equal(calculate(7, OP_REMAINDER, 2), 1);
    assert_int_equal(calculate(3, OP_LESS, 3), 0);
    assert_int_equal(calculate(3, OP_AT_MOST, 3), 1);
    assert_int_equal(calculate(3, OP_GREATER, 3), 0);
    assert_int_equal(calculate(3, OP_AT_LEAST, 3), 1);
}

TEST(arithmetic_cannot_overflow_or_trap) {
    assert_int_equal(calculate(INT32_MAX, OP_MULTIPLY, INT32_MAX), MAX_AMOUNT);
    assert_int_equal(calculate(INT32_MIN, OP_ADD, -1), -MAX_AMOUNT);
    assert_int_equal(calculate(5, OP_REMAINDER, 0), 0);
    assert_int_equal(calculate(INT32_MIN, OP_REMAINDER, -1), 0);
}

TEST(a_copy_of_a_paused_vm_resumes_with_its_locals_and_operands) {
    Instruction code[] = {OP(PUSH, 5),
                          OP(STORE, 3),
                          OP(PUSH, 100),
                          OP(PUSH, 2),
                          OP(EFFECT, EFFECT_GAIN_CREDITS),
                          OP(LOAD, 3),
                          OP(QUERY, QUERY_CREDITS),
                          OP(ADD, 0),
                          OP(RETURN, 0)};
    Vm vm = start(code, COUNT_OF(code));
    VmHost host = {0};
    assert_int_equal(vm_run(&vm, code, &HANDLERS, &host, &(int32_t){0}), VM_PAUSED);
    Vm copy = vm;
    memset(&vm, 0xFF, sizeof vm);
    assert_int_equal(vm_run(&copy, code, &HANDLERS, &host, &(int32_t){0}), VM_RETURNED);
    assert_int_equal(vm_result(&copy), 110);
    assert_int_equal(host.gained, 2);
}

TEST(an_endless_loop_runs_out_of_steps) {
    Instruction code[] = {OP(JUMP, -1)};
    Vm vm = start(code, COUNT_OF(code));
    assert_int_equal(vm_run(&vm, code, &HANDLERS, NULL, &(int32_t){1000}), VM_OUT_OF_STEPS);
}

TEST(the_verifier_refuses_operands_out_of_range) {
    assert_contains(COMPLAINT({.opcode = OPCODE_COUNT}), "unknown instruction");
    assert_contains(COMPLAINT(OP(LOAD, MAX_LOCALS), OP(RETURN, 0)), "out of range");
    assert_contains(COMPLAINT(OP(LOAD, -1), OP(RETURN, 0)), "out of range");
    assert_contains(COMPLAINT(OP(QUERY, QUERY_COUNT), OP(RETURN, 0)), "out of range");
    assert_contains(COMPLAINT(OP(EFFECT, EFFECT_COUNT)), "out of range");
    assert_contains(COMPLAINT({.opcode = OP_EFFECT, .actor = NOBODY, .operand = EFFECT_PURGE}),
                    "out of range");
    assert_contains(COMPLAINT(OP(JUMP, 0)), "out of range");
    assert_contains(COMPLAINT(OP(JUMP, -2)), "out of range");
}

TEST(the_verifier_follows_the_stack) {
    assert_contains(COMPLAINT(OP(RETURN, 0)), "underflow");
    assert_contains(COMPLAINT(OP(EFFECT, EFFECT_GAIN_CREDITS)), "underflow");
    assert_contains(COMPLAINT(OP(PUSH, 1)), "runs off its end");
    assert_contains(COMPLAINT(OP(PUSH, 1), OP(JUMP, -2)), "unbalances");
    assert_contains(COMPLAINT(OP(PUSH, 1), OP(PUSH, 1), OP(JUMP_IF, 1), OP(PUSH, 1), OP(RETURN, 0)),
                    "unbalances");
    assert_contains(COMPLAINT(OP(JUMP, 1), OP(RETURN, 0), OP(JUMP, -2)), "unbalances");

    Instruction pushes[MAX_OPERANDS + 1] = {{OP_PUSH}};
    assert_contains(verify(pushes, COUNT_OF(pushes), false), "overflow");
}

TEST(a_guard_cannot_have_effects) {
    Instruction code[] = {OP(EFFECT, EFFECT_PURGE), OP(PUSH, 1), OP(RETURN, 0)};
    assert_string_equal(verify(code, COUNT_OF(code), false), "");
    assert_contains(verify(code, COUNT_OF(code), true), "an effect in a condition");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(does_arithmetic),
        cmocka_unit_test(arithmetic_cannot_overflow_or_trap),
        cmocka_unit_test(a_copy_of_a_paused_vm_resumes_with_its_locals_and_operands),
        cmocka_unit_test(an_endless_loop_runs_out_of_steps),
        cmocka_unit_test(the_verifier_refuses_operands_out_of_range),
        cmocka_unit_test(the_verifier_follows_the_stack),
        cmocka_unit_test(a_guard_cannot_have_effects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
