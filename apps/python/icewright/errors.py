"""What can go wrong. An argument of the wrong type or range is a TypeError or a ValueError."""
from dataclasses import dataclass


class Error(Exception):
    """The base of the rest, and any other refusal by the library."""


@dataclass(frozen=True)
class Diagnostic:
    """An error or a warning about a card's source. Line 0 is a file that could not be read."""

    file: str
    line: int
    column: int
    code: str
    message: str
    hint: str
    warning: bool


class CompileError(Error):
    """Cards have mistakes. It reads as `icewright check` would print them."""

    def __init__(self, message: str, diagnostics: tuple[Diagnostic, ...] = ()) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics


class DeckError(Error):
    """A decklist cannot be read, or decks cannot be played together."""


class IllegalChoice(Error):
    """The game does not offer that now. It is unchanged."""


class RecordError(Error):
    """A record is damaged, or the game now goes otherwise."""
