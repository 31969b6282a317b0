// Turns running out of memory in a call from Python into a MemoryError.
//
// The library cannot unwind from a failed allocation, so this jumps out of it, and what that call
// had allocated is lost. That is safe because no call that Python makes holds a lock, has other
// threads running, or is changing a game while it allocates.
#pragma once

#include <setjmp.h>
#include <stdbool.h>

jmp_buf *guard_enter(void);
void guard_leave(jmp_buf **escape_used);
void guard_escape(void);

// Whether this thread's last call ran out.
bool guard_ran_out(void);

#define GUARDED(call)                                                          \
    ({                                                                         \
        __attribute__((cleanup(guard_leave))) jmp_buf *escape = guard_enter(); \
        setjmp(*escape) ? (__typeof__(call))0 : (call);                        \
    })
