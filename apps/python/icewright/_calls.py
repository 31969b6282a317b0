"""The conventions of the C library: texts that it fills in, strings, and owned pointers."""
import os
from collections.abc import Callable
from typing import Any

from ._native import ffi, lib
from .errors import Error

__all__ = ["Pointer", "ffi", "lib"]

Pointer = Any  # To something in C.

lib.iw_on_out_of_memory(ffi.addressof(lib, "guard_escape"))


def call(function: Callable[..., Any], *arguments: object) -> Any:
    result = function(*arguments)
    if lib.guard_ran_out():
        raise MemoryError
    return result


def encode(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"a str is needed, not {text!r}")
    if "\0" in text:
        raise ValueError("the text has a NUL character in it")
    return text.encode()


def encode_path(path: str | os.PathLike[str]) -> bytes:
    if b"\0" in (encoded := os.fsencode(path)):
        raise ValueError("the path has a NUL character in it")
    return encoded


def string(pointer: Pointer) -> str:
    return str(ffi.string(pointer), "utf-8", "replace") if pointer else ""


def new_text() -> Pointer:
    return ffi.gc(ffi.new("IwText *"), lib.iw_text_destroy)


def bytes_of(text: Pointer) -> bytes:
    return bytes(ffi.buffer(text.bytes, text.length)) if text.length else b""


def written(function: Callable[..., Any], *arguments: object) -> str:
    """What a function adds to the text that is its last argument."""
    text = new_text()
    call(function, *arguments, text)
    return string(text.bytes)


def attempt(failure: type[Error], function: Callable[..., Any], *arguments: object) -> Any:
    """Calls a function that fails with false or NULL, and says why in its last argument."""
    error = new_text()
    if result := call(function, *arguments, error):
        return result
    raise failure(string(error.bytes).rstrip())


def whole_number(name: str, value: int, least: int, most: int) -> int:
    if not isinstance(value, int):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {value}")
    return value


def position_among(name: str, value: str, words: tuple[str, ...]) -> int:
    if value not in words:
        raise ValueError(f"{name} must be one of {', '.join(words)}, not {value!r}")
    return words.index(value)
