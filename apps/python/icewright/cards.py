"""A pool of cards: the built-in ones, joined by any others."""
import functools
import os
from collections.abc import Callable, Iterator, Mapping
from itertools import count, takewhile

from . import _calls
from ._calls import Pointer, attempt, call, encode, ffi, lib, string, written
from .decks import Deck
from .errors import CompileError, DeckError, Diagnostic, Error


def each_filled(kind: str, function: Callable[..., bool], owner: Pointer) -> Iterator[Pointer]:
    """From a function that gives its items one at a time, and then false."""
    item = ffi.new(f"{kind} *")
    return (item for _ in takewhile(lambda index: function(owner, index, item), count()))


def _diagnostics(compiled: Pointer) -> Iterator[Diagnostic]:
    for each in each_filled("IwDiagnostic", lib.iw_cards_diagnostic, compiled):
        words = string(each.code), string(each.message), string(each.hint)
        yield Diagnostic(string(each.file), each.line, each.column, *words, each.warning)


class Cards:
    """Cards that have compiled. They never change, and can be shared by threads and pickled."""

    _pool: Pointer
    _compiled: Pointer = None  # It owns the pool, unless that came from bytecode.
    _record: Pointer = None  # It owns the sources, if they are a record's.
    warnings: tuple[Diagnostic, ...] = ()

    def __init__(self, bytecode: bytes) -> None:
        """Loads what `bytecode()` or `icewright compile` wrote."""
        data = ffi.from_buffer(bytecode)
        self._pool = ffi.gc(attempt(Error, lib.iw_pool_load, data, len(data)), lib.iw_pool_destroy)

    @staticmethod
    def _adopt(compiled: Pointer) -> "Cards":
        cards = Cards.__new__(Cards)
        cards._compiled = ffi.gc(compiled, lib.iw_cards_destroy)
        cards._pool = lib.iw_cards_pool(compiled)
        cards.warnings = tuple(_diagnostics(compiled))
        if not cards._pool:
            raise CompileError(written(lib.iw_cards_describe, compiled).rstrip(), cards.warnings)
        return cards

    @staticmethod
    @functools.cache
    def built_in() -> "Cards":
        return Cards.load()

    @staticmethod
    def load(*paths: str | os.PathLike[str], tests: bool = False) -> "Cards":
        """Compiles .card files, folders or .zip files of them. Raises CompileError."""
        names = [ffi.new("char[]", _calls.encode_path(path)) for path in paths]
        return Cards._adopt(call(lib.iw_cards_load, names, len(names), tests))

    @staticmethod
    def compile(source: str | Mapping[str, str], *, tests: bool = False) -> "Cards":
        """Compiles one text, or texts by their file names. Raises CompileError."""
        files = {"cards.card": source} if isinstance(source, str) else dict(source)
        strings = [
            [ffi.new("char[]", encode(part)) for part in (name, "fan", text)]
            for name, text in files.items()
        ]
        sources = ffi.new("IwCardSource[]", strings)
        return Cards._adopt(call(lib.iw_cards_compile, sources, len(strings), tests))

    @staticmethod
    def _of_record(record: Pointer) -> "Cards":
        cards = Cards._adopt(call(lib.iw_cards_of_record, record))
        cards._record = record
        return cards

    def bytecode(self) -> bytes:
        text = _calls.new_text()
        call(lib.iw_pool_write, self._pool, text)
        return _calls.bytes_of(text)

    def __reduce__(self) -> tuple[object, ...]:
        return Cards, (self.bytecode(),)

    @property
    def titles(self) -> list[str]:
        size = lib.iw_pool_size(self._pool)
        return [string(lib.iw_pool_title(self._pool, card)) for card in range(size)]

    def english(self, title: str) -> str:
        """A card's generated rules text, by its title, loosely spelled, or its code."""
        error = _calls.new_text()
        if (card := call(lib.iw_pool_find, self._pool, encode(title), error)) < 0:
            raise Error(string(error.bytes))
        return string(lib.iw_pool_english(self._pool, card))

    def deck(self, name: str | os.PathLike[str], *, identity: str | None = None) -> Deck:
        """Reads a decklist file, or the built-in deck of that name. Raises DeckError."""
        text = _calls.new_text()
        attempt(DeckError, lib.iw_deck_fetch, _calls.encode_path(name), text)
        return Deck(self, _calls.bytes_of(text), os.path.basename(name), identity)

    @property
    def tests(self) -> list[str]:
        """Their names, if the cards were compiled with `tests=True`."""
        if not self._compiled:
            return []
        names = (lib.iw_cards_test_name(self._compiled, index) for index in count())
        return [string(name) for name in takewhile(bool, names)]

    def run_tests(self) -> list[str]:
        """A report of each test that fails."""
        if not self.tests:
            raise Error("these cards have no tests, or were compiled without tests=True")
        failures = (
            written(lib.iw_cards_test_run, self._compiled, index)
            for index in range(len(self.tests))
        )
        return [failure for failure in failures if failure]
