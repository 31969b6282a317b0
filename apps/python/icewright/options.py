"""The sides, and the ways in which a game can be set up."""
from dataclasses import dataclass
from typing import Literal

from ._calls import Pointer, ffi, position_among, whole_number

Side = Literal["corp", "runner"]
Viewer = Literal["corp", "runner", "spectator"]

SIDES: tuple[Side, Side] = ("corp", "runner")


def viewer_in_c(viewer: Viewer) -> int:
    return position_among("the viewer", viewer, (*SIDES, "spectator"))


def seed_in_c(seed: int) -> int:
    return whole_number("the seed", seed, 0, 2**64 - 1)


@dataclass(frozen=True, kw_only=True)
class Options:
    """With no `points_to_win`, it is 7, or 6 for the starter decks."""

    points_to_win: int | None = None
    turn_limit: int = 1000
    hq_access: Literal["private", "open"] = "private"
    stops: Literal["choices", "table", "always"] = "choices"
    drafts: bool = False  # Decks may hold them, and the game stops for each to be resolved by hand.


def options_in_c(options: Options, seed: int) -> Pointer:
    if not isinstance(options, Options):
        raise TypeError(f"options must be an icewright.Options, not {options!r}")
    made = ffi.new("IwOptions *", [seed_in_c(seed)])
    if options.points_to_win is not None:
        made.points_to_win = whole_number("points_to_win", options.points_to_win, 1, 99)
    made.turn_limit = whole_number("turn_limit", options.turn_limit, 1, 65534)
    made.stops = position_among("stops", options.stops, ("choices", "table", "always"))
    made.open_hq_access = position_among("hq_access", options.hq_access, ("private", "open"))
    made.drafts = bool(options.drafts)
    return made
