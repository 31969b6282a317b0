"""Decks, from lists in any form that the command line reads."""
from collections import Counter
from typing import TYPE_CHECKING

from ._calls import Pointer, attempt, call, encode, ffi, lib, new_text, string, written
from .errors import DeckError, Error

if TYPE_CHECKING:
    from .cards import Cards


def _find_identity(pool: Pointer, name: str | None) -> Pointer:
    if name is None:
        return ffi.NULL
    error = new_text()
    if (identity := call(lib.iw_identity_find, pool, encode(name), error)) < 0:
        raise DeckError(string(error.bytes))
    return ffi.new("IwDefinition *", identity)


def _take_lines(text: Pointer) -> list[str]:
    lines = string(text.bytes).splitlines()
    lib.iw_text_destroy(ffi.addressof(text))
    return lines


class Deck:
    """Any deck that a game can be played with, legal or not. It never changes."""

    def __init__(
        self, cards: "Cards", text: str | bytes, name: str = "deck", identity: str | None = None
    ) -> None:
        """Reads a list's text. `identity` stands in for the list's own. Raises DeckError."""
        self.cards = cards
        self.name = name
        self._arguments = cards, text, name, identity
        self._deck = ffi.new("IwDeck *")
        listed = text if isinstance(text, bytes) else encode(text)
        if b"\0" in listed:
            raise DeckError(f"{name}: this is not text; give it as UTF-8")
        strings = [ffi.new("char[]", each) for each in (encode(name), listed)]
        chosen = _find_identity(cards._pool, identity)
        decklist = ffi.new("IwDecklist *", [*strings, chosen])
        call(lib.iw_deck_import, self._deck, cards._pool, decklist)
        self.notes = _take_lines(decklist.notes)  # What was passed over or inferred.
        if errors := _take_lines(decklist.errors):
            raise DeckError("\n".join(errors))

    @staticmethod
    def built_in_names() -> list[str]:
        return written(lib.iw_deck_names).splitlines()

    def __reduce__(self) -> tuple[object, ...]:
        return Deck, self._arguments

    def __repr__(self) -> str:
        return f"<Deck {self.name}: {self.identity}, {self._deck.size} cards>"

    def _title(self, card: int) -> str:
        return string(lib.iw_pool_title(self.cards._pool, card))

    @property
    def identity(self) -> str:
        return self._title(self._deck.identity)

    @property
    def counts(self) -> dict[str, int]:
        return dict(Counter(map(self._title, self._deck.cards[0 : self._deck.size])))

    @property
    def outside(self) -> dict[str, int]:
        """The cards that it brings from outside the game, as Rebirth and Adam do."""
        start = self._deck.size
        return dict(Counter(map(self._title, self._deck.cards[start : start + self._deck.outside])))

    @property
    def influence(self) -> int:
        return int(lib.iw_deck_influence(self._deck, self.cards._pool))

    @property
    def agenda_points(self) -> int:
        return int(lib.iw_deck_agenda_points(self._deck, self.cards._pool))

    def problems(self, format: str | None = None, date: str | None = None) -> list[str]:
        """Each rule of deck construction that it breaks, and of a format on a day (or today)."""
        pool, rules = self.cards._pool, ffi.NULL
        if format is not None:
            day = ffi.NULL if date is None else encode(date)
            loaded = attempt(Error, lib.iw_format_load, pool, encode(format), day, new_text())
            rules = ffi.gc(loaded, lib.iw_format_destroy)
        return written(lib.iw_deck_is_legal, self._deck, pool, rules).splitlines()


def decks_in_c(corp: Deck, runner: Deck) -> Pointer:
    if not isinstance(corp, Deck) or not isinstance(runner, Deck):
        raise TypeError('a deck is needed, such as Cards.built_in().deck("corp-starter")')
    if corp.cards is not runner.cards:
        raise DeckError("both decks must be read with the same Cards")
    return ffi.new("IwDeck[]", [corp._deck[0], runner._deck[0]])
