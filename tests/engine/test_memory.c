// The library leaves alone what belongs to the program that it is linked into.
#include "tests/support/testing.h"

#include <stdlib.h>

static int allocations;

static void *count_allocation(size_t size) {
    allocations++;
    return malloc(size);
}

TEST(a_program_keeps_the_allocator_that_it_gave_cjson) {
    cJSON_InitHooks(&(cJSON_Hooks){count_allocation, free});
    iw_on_out_of_memory(abort);
    cJSON_Delete(cJSON_CreateObject());
    assert_int_equal(allocations, 1);
}

static jmp_buf escape;

static void leave(void) {
    longjmp(escape, 1);
}

static void *refuse_allocation(size_t size) {
    (void)size;
    errno = ENOMEM;
    return NULL;
}

TEST(json_is_never_written_with_a_part_missing) {
    cJSON_InitHooks(&(cJSON_Hooks){refuse_allocation, free});
    iw_on_out_of_memory(leave);
    if (setjmp(escape) == 0)
        fail_msg("the handler was not called, and it gave %p", (void *)cJSON_CreateObject());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_keeps_the_allocator_that_it_gave_cjson),
        cmocka_unit_test(json_is_never_written_with_a_part_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
