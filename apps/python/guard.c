#include "apps/python/guard.h"

static _Thread_local jmp_buf escape;
static _Thread_local bool entered, ran_out;

jmp_buf *guard_enter(void) {
    entered = true;
    ran_out = false;
    return &escape;
}

void guard_leave(jmp_buf **escape_used) {
    (void)escape_used;
    entered = false;
}

void guard_escape(void) {
    if (!entered)
        return;
    ran_out = true;
    longjmp(escape, 1);
}

bool guard_ran_out(void) {
    return ran_out;
}
