"""Balance studies over Dask's distributed scheduler. It needs `icewright[cluster]`."""
import uuid
from itertools import islice
from typing import Any

import distributed

from ._calls import whole_number
from .reports import MOST_GAMES, Match, Report, numbers_of, play_range

SHARDS_PER_THREAD = 16  # So that little is lost with a worker, and none is left idle for long.
MOST_IN_FLIGHT = 10_000

Matches = tuple[Match, Match | None]


def _hold(match: Match, versus: Match | None) -> Matches:
    return match, versus


def _play(numbers: range, matches: Matches) -> Report:
    return play_range(numbers, *matches)


def simulate(
    client: distributed.Client,
    match: Match,
    games: int,
    *,
    first: int = 0,
    versus: Match | None = None,
    shard: int | None = None,
) -> Report:
    """As `icewright.simulate`, with each range of `shard` games as a task.

    The workers need the same release of Icewright, but not the cards or the decks.
    """
    dask: Any = client  # Its methods have no types.
    numbers = numbers_of(first, games)
    if shard is None:
        shard = games // (SHARDS_PER_THREAD * max(sum(dask.nthreads().values()), 1)) + 1
    size = whole_number("shard", shard, 1, MOST_GAMES)
    name = f"icewright-{uuid.uuid4().hex}"
    # A task and not scattered data, so that the scheduler can make it again if a worker is lost.
    matches = dask.submit(_hold, match, versus, key=name)
    tasks = (
        dask.submit(_play, numbers[start : start + size], matches, key=(name, start))
        for start in range(0, games, size)
    )
    finishing: Any = distributed.as_completed
    finished = finishing(list(islice(tasks, MOST_IN_FLIGHT)))
    total: Report = next(finished).result()
    while True:
        finished.update(list(islice(tasks, 1)))
        if (task := next(finished, None)) is None:
            return total
        total._take_in(task.result())
