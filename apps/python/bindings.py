"""Writes the C of `icewright._native` from the public headers.

Usage: bindings.py OUTPUT.c HEADER...
"""
import re
import sys
from pathlib import Path

import cffi

NOT_FOR_CFFI = re.compile(r"^#ifdef __cplusplus$.*?^#endif$|^#[^\n]*", re.MULTILINE | re.DOTALL)

# Those that return a struct or destroy something allocate nothing. The collector can call the
# latter between another call and the question whether that ran out.
GUARDABLE = re.compile(r"^(?!IwStatus |IwRandom )[\w *]+\b(iw_\w+)(?<!_destroy)\(", re.MULTILINE)


def main(output: str, *headers: str) -> None:
    declarations = NOT_FOR_CFFI.sub("", "".join(Path(path).read_text("utf-8") for path in headers))
    guards = "".join(
        f"#define {name}(...) GUARDED({name}(__VA_ARGS__))\n"
        for name in GUARDABLE.findall(declarations)
    )
    ffi = cffi.FFI()
    ffi.cdef(declarations + "void guard_escape(void); bool guard_ran_out(void);")
    ffi.set_source(
        "icewright._native", f'#include <icewright.h>\n#include "apps/python/guard.h"\n{guards}'
    )
    ffi.emit_c_code(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
