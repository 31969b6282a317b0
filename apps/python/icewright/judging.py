"""What a judge works with: physical cards, the sources of choices, edits and scripted chance."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ._calls import Pointer, attempt, encode, ffi, lib, position_among, whole_number
from .errors import IllegalChoice
from .options import SIDES, Side

_EDITS = tuple(
    name.removeprefix("IW_EDIT_").lower()
    for value, name in sorted(ffi.typeof("IwEditKind").elements.items())
    if value < lib.IW_EDIT_KIND_COUNT
)
_CENTRALS = ("hq", "rd", "archives")

Change = Callable[[Pointer], object]  # Is made on a table, and can be made again on another.


@dataclass(frozen=True)
class Card:
    """One copy. Its `id` is the same all through a game, and in copies of that game."""

    id: int
    title: str
    handle: str  # Where it was when it was asked for, as a snapshot has it.


@dataclass(frozen=True)
class Source:
    """The ability that a choice would use or resolve, or else the one that is asking."""

    card: Card
    ability: int  # Its place on the card that it is printed on, from 1.
    subroutine: int | None
    text: str


def _id_of(card: Card | int) -> int:
    return whole_number("a card's id", card.id if isinstance(card, Card) else card, 1, 255)


def edit_of(
    kind: str, by: Side, player: Side, amount: int, card: Card | int | None, what: str | None
) -> Change:
    fields = [
        position_among("the edit", kind, _EDITS),
        position_among("by", by, SIDES),
        position_among("player", player, SIDES),
        whole_number("amount", amount, -99, 99),
        0 if card is None else _id_of(card),
    ]
    word = ffi.NULL if what is None else ffi.new("char[]", encode(what))
    return lambda table: attempt(
        IllegalChoice, lib.iw_game_edit, table, ffi.new("IwEdit *", [*fields, word])
    )


def script_of(outcomes: Sequence[Card | int | str]) -> Change:
    whole_number("the number of outcomes", len(outcomes), 0, lib.IW_MAX_OUTCOMES)
    script = ffi.new("IwOutcome[]", len(outcomes))
    for place, outcome in enumerate(outcomes):
        if isinstance(outcome, str):
            script[place].server = lib.IW_HQ + position_among("a server", outcome, _CENTRALS)
        else:
            script[place].card = _id_of(outcome)
    return lambda table: lib.iw_game_script_chance(table.game, script, len(script))
