"""Many games between built-in players, and what came of them."""
import json
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import KW_ONLY, dataclass
from typing import Any

from ._calls import Pointer, attempt, encode, ffi, lib, whole_number, written
from .decks import Deck, decks_in_c
from .errors import Error
from .options import Options, options_in_c

MOST_GAMES = 10**12
MOST_THREADS = 256
BATCH_SECONDS = 0.1  # Ctrl-C is heard between batches.


@dataclass(frozen=True)
class Match:
    """Game number i of a match depends only on the match and i, as in `icewright sim`."""

    corp: Deck
    runner: Deck
    _: KW_ONLY
    corp_player: str = "rules"
    runner_player: str = "rules"
    seed: int = 1
    options: Options = Options()

    def in_c(self) -> tuple[Pointer, object]:
        """An IwVersion, and what must be kept for as long as it is used."""
        decks = decks_in_c(self.corp, self.runner)
        words = self.corp.name, self.runner.name, self.corp_player, self.runner_player
        strings = [ffi.new("char[]", encode(word)) for word in words]
        options = options_in_c(self.options, self.seed)
        fields = [self.corp.cards._pool, list(decks), strings[:2], strings[2:], options[0]]
        return ffi.new("IwVersion *", fields), strings


class Report:
    """Sums over some games. Reports of one match that share no game can be added together."""

    def __init__(self, json: str) -> None:
        """Reads what `json()` or `icewright sim --json` wrote."""
        text = encode(json)
        self._adopt(attempt(Error, lib.iw_report_read, text, len(text)))

    def _adopt(self, report: Pointer) -> "Report":
        self._report = ffi.gc(report, lib.iw_report_destroy)
        return self

    def _take_in(self, part: "Report") -> "Report":
        """Only for a report that nobody else has yet."""
        attempt(Error, lib.iw_report_merge, self._report, part._report)
        return self

    def __add__(self, other: "Report") -> "Report":
        return Report(self.json())._take_in(other) if isinstance(other, Report) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        return Report, (self.json(),)

    def __str__(self) -> str:
        return written(lib.iw_report_write, self._report, lib.IW_AS_TEXT)

    def json(self) -> str:
        return written(lib.iw_report_write, self._report, lib.IW_AS_JSON)

    def csv(self) -> str:
        return written(lib.iw_report_write, self._report, lib.IW_AS_CSV)

    def html(self) -> str:
        return written(lib.iw_report_write, self._report, lib.IW_AS_HTML)

    def data(self) -> dict[str, Any]:
        """The JSON, with `games`, `corp_wins`, `runner_wins`, `draws`, `faults` and the rest."""
        return dict(json.loads(self.json()))


def numbers_of(first: int, games: int) -> range:
    whole_number("first", first, 0, MOST_GAMES)
    return range(first, first + whole_number("games", games, 1, MOST_GAMES - first))


def play_range(numbers: range, match: Match, versus: Match | None) -> Report:
    """In one call to C, without the GIL."""
    baseline, _baseline_strings = match.in_c()
    variant, _variant_strings = versus.in_c() if versus else (ffi.NULL, None)
    played = attempt(Error, lib.iw_report_play, baseline, variant, numbers.start, len(numbers))
    return Report.__new__(Report)._adopt(played)


class _Work:
    """Games that threads take in batches."""

    def __init__(self, numbers: range, match: Match, versus: Match | None, threads: int) -> None:
        self.matches = match, versus
        self.threads = threads
        self.lock = threading.Lock()
        self.sum = play_range(numbers[:1], match, versus)
        self.left = numbers[1:]

    def take(self, size: int) -> range:
        with self.lock:
            size = min(size, len(self.left) // self.threads + 1)
            batch, self.left = self.left[:size], self.left[size:]
            return batch

    def abandon(self) -> None:
        with self.lock:
            self.left = range(0)

    def play(self) -> None:
        size = 1
        while batch := self.take(size):
            start = time.monotonic()
            part = play_range(batch, *self.matches)
            size *= 2 if time.monotonic() - start < BATCH_SECONDS / 2 else 1
            with self.lock:
                self.sum._take_in(part)


def simulate(
    match: Match,
    games: int = 1000,
    *,
    first: int = 0,
    versus: Match | None = None,
    threads: int | None = None,
) -> Report:
    """Plays games on a thread for each processor. `versus` plays each again, to compare."""
    count = min(os.cpu_count() or 1, MOST_THREADS) if threads is None else threads
    whole_number("threads", count, 1, MOST_THREADS)
    work = _Work(numbers_of(first, games), match, versus, count)
    with ThreadPoolExecutor(count) as pool:
        try:
            for playing in [pool.submit(work.play) for _ in range(count)]:
                playing.result()
        finally:
            work.abandon()
    return work.sum
