"""A pool of cards: the built-in ones, joined by any others."""
import functools
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, takewhile
from typing import NamedTuple

from . import _calls
from ._calls import Pointer, attempt, call, encode, ffi, lib, string, written
from .decks import Deck
from .errors import CompileError, DeckError, Diagnostic, Error


class Source(NamedTuple):
    name: str
    set: str
    text: str


def each_filled(kind: str, function: Callable[..., bool], owner: Pointer) -> Iterator[Pointer]:
    """From a function that gives its items one at a time, and then false."""
    item = ffi.new(f"{kind} *")
    return (item for _ in takewhile(lambda index: function(owner, index, item), count()))


def sources_from(function: Callable[..., bool], owner: Pointer) -> tuple[Source, ...]:
    return tuple(
        Source(string(each.name), string(each.set), string(each.text))
        for each in each_filled("IwCardSource", function, owner)
    )


def sources_in_c(sources: Sequence[Source]) -> tuple[Pointer, object]:
    """An array, and what must be kept for as long as it is used."""
    strings = [[ffi.new("char[]", encode(part)) for part in source] for source in sources]
    return ffi.new("IwCardSource[]", strings), strings


def _diagnostics(compiled: Pointer) -> Iterator[Diagnostic]:
    for each in each_filled("IwDiagnostic", lib.iw_cards_diagnostic, compiled):
        words = string(each.code), string(each.message), string(each.hint)
        yield Diagnostic(string(each.file), each.line, each.column, *words, each.warning)


class Cards:
    """Cards that have compiled. They never change, and can be shared by threads and pickled."""

    _pool: Pointer
    _compiled: Pointer = None  # It owns the pool, unless that came from bytecode.
    sources: tuple[Source, ...] | None  # Of those that are not built in; None if not known.
    warnings: tuple[Diagnostic, ...] = ()

    def __init__(self, bytecode: bytes, sources: tuple[Source, ...] | None = None) -> None:
        """Loads what `bytecode()` or `icewright compile` wrote."""
        data = ffi.from_buffer(bytecode)
        self._pool = ffi.gc(attempt(Error, lib.iw_pool_load, data, len(data)), lib.iw_pool_destroy)
        self.sources = sources

    @staticmethod
    def _adopt(compiled: Pointer) -> "Cards":
        cards = Cards.__new__(Cards)
        cards._compiled = ffi.gc(compiled, lib.iw_cards_destroy)
        cards._pool = lib.iw_cards_pool(compiled)
        cards.warnings = tuple(_diagnostics(compiled))
        if not cards._pool:
            raise CompileError(written(lib.iw_cards_describe, compiled).rstrip(), cards.warnings)
        cards.sources = sources_from(lib.iw_cards_source, compiled)
        return cards

    @staticmethod
    @functools.cache
    def built_in() -> "Cards":
        return Cards.load()

    @staticmethod
    def load(*paths: str | os.PathLike[str], tests: bool = False) -> "Cards":
        """Compiles .card files, folders or .zip files of them. Raises CompileError."""
        names = [ffi.new("char[]", _calls.encode_path(path)) for path in paths]
        cards = Cards._adopt(call(lib.iw_cards_load, names, len(names), tests))
        if paths and not cards.sources:  # It was bytecode.
            cards.sources = None
        return cards

    @staticmethod
    def compile(source: str | Mapping[str, str], *, tests: bool = False) -> "Cards":
        """Compiles one text, or texts by their file names. Raises CompileError."""
        files = {"cards.card": source} if isinstance(source, str) else dict(source)
        return Cards._compile([Source(name, "fan", text) for name, text in files.items()], tests)

    @staticmethod
    def _compile(sources: Sequence[Source], tests: bool) -> "Cards":
        array, _strings = sources_in_c(sources)
        return Cards._adopt(call(lib.iw_cards_compile, array, len(sources), tests))

    def bytecode(self) -> bytes:
        text = _calls.new_text()
        call(lib.iw_pool_write, self._pool, text)
        return _calls.bytes_of(text)

    def __reduce__(self) -> tuple[object, ...]:
        return Cards, (self.bytecode(), self.sources)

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
