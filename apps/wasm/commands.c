// The command line, in a module that has other ways in too.
#include "apps/wasm/host.h"

#include <stdlib.h>

int __main_void(void); // NOLINT: wasi-libc's, which fetches the arguments for main().

void wasm_run(void) {
    exit(__main_void());
}
