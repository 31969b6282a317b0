"""Games, their choices, and the players that can make them."""
import json
import threading
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from ._calls import Pointer, attempt, call, encode, ffi, lib, string, written
from .cards import Cards
from .decks import Deck, decks_in_c
from .errors import DeckError, Error, IllegalChoice, RecordError
from .judging import Card, Change, Source, edit_of, script_of
from .options import SIDES, Options, Side, Viewer, options_in_c, seed_in_c, viewer_in_c

_KINDS = {
    value: name.removeprefix("IW_").lower()
    for value, name in ffi.typeof("IwChoiceKind").elements.items()
}
_CHOICE_SIZE = ffi.sizeof("IwChoice")  # Its first byte is its kind.

Start = Callable[[Pointer], object]  # Starts a game on a table.


class Choice:
    """One that a game offers. It also fits copies and samples that were made at that moment."""

    __slots__ = ("_game", "_moment", "idle", "index", "kind")

    def __init__(self, game: "Game", index: int, kind: str) -> None:
        self._game = game
        self._moment = game._moment
        self.index = index
        self.kind = kind  # Such as "run" or "pass".
        self.idle: bool = index >= game._decision.useful  # It is legal, and could do nothing.

    @property
    def label(self) -> str:
        """In words for the player who is deciding, such as "Run R&D"."""
        with self._game._lock:
            return written(lib.iw_choice_describe, self._table(), self.index)

    @property
    def card(self) -> Card | None:
        """The one that it plays, uses or picks. It keeps no secrets."""
        with self._game._lock:
            self._table()
            card = self._game._decision.choices[self.index].card
            return self._game._card(card) if card else None

    @property
    def source(self) -> Source | None:
        """None if it comes from the rules alone, as a basic action does. It keeps no secrets."""
        found = ffi.new("IwSource *")
        with self._game._lock:
            if not call(lib.iw_choice_source, self._table(), self.index, found):
                return None
            card = self._game._card(found.card)
        return Source(card, found.ability, found.subroutine or None, string(found.text))

    def _table(self) -> Pointer:
        if self._moment is not self._game._moment:
            raise IllegalChoice("the game has moved on since this choice was offered")
        return self._game._table

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Choice)
            and self._moment is other._moment
            and self.index == other.index
        )

    def __hash__(self) -> int:
        return hash((self._moment, self.index))

    def __repr__(self) -> str:
        words = self.label if self._moment is self._game._moment else self.kind
        return f"<Choice {self.index}: {words}>"


class Game:
    """A game, which is always waiting for a choice until it is over."""

    def __init__(
        self, corp: Deck, runner: Deck, *, seed: int = 1, options: Options = Options()
    ) -> None:
        decks = decks_in_c(corp, runner)
        settings = options_in_c(options, seed)
        settings.points_to_win = options.points_to_win or lib.iw_deck_points_to_win(
            decks, corp.cards._pool
        )

        def start(table: Pointer) -> None:
            if not call(lib.iw_game_start, table, decks, settings):
                raise DeckError(
                    "the Corp's deck comes first, and a draft needs Options(drafts=True)"
                )

        self._open(corp.cards, start, decks)
        start(self._table)

    def _open(self, cards: Cards, start: Start | None, decks: Pointer = None) -> None:
        self.cards = cards
        self._state = ffi.gc(call(lib.iw_game_create), lib.iw_game_destroy)
        self._table = ffi.new("IwTable *", [self._state, cards._pool])
        self._decision = lib.iw_game_decision(self._state)
        self._choices = ffi.buffer(self._decision.choices)
        self._lock = threading.Lock()  # The GIL is released in every call to C.
        self._moment = object()
        # A log or a record is made by playing the game again, so that other games pay nothing.
        self._start, self._decks = start, decks
        self._moves: list[int | Change] = []

    @staticmethod
    def _started(cards: Cards, start: Start) -> "Game":
        game = Game.__new__(Game)
        game._open(cards, start)
        start(game._table)
        return game

    @staticmethod
    def from_test(
        cards: Cards, name: str, *, seed: int = 1, options: Options = Options()
    ) -> "Game":
        """Starts from the `given` position of a test, in cards compiled with `tests=True`."""
        if name not in cards.tests:
            raise Error(f"there is no test called {name!r}; were they compiled with tests=True?")
        test, settings = cards.tests.index(name), options_in_c(options, seed)
        arrange = lib.iw_cards_test_arrange
        return Game._started(
            cards, lambda table: attempt(Error, arrange, cards._compiled, test, table, settings)
        )

    @staticmethod
    def at(
        cards: Cards, position: Mapping[str, Any], *, seed: int = 1, options: Options = Options()
    ) -> "Game":
        """Starts from a position in the shape of a snapshot. Raises Error if no game could."""
        text, settings = encode(json.dumps(dict(position))), options_in_c(options, seed)
        return Game._started(
            cards, lambda table: attempt(Error, lib.iw_game_start_at, table, text, settings)
        )

    @staticmethod
    def replay(record: str | bytes, cards: Cards | None = None) -> "Game":
        """The game as a record leaves it, with its own cards or these. Raises RecordError."""
        text = record if isinstance(record, bytes) else encode(record)
        read = attempt(RecordError, lib.iw_record_read, text, len(text))
        opened = ffi.gc(read, lib.iw_record_destroy)
        cards = cards or Cards._of_record(opened)
        stops = lib.IW_STOP_AT_CHOICES
        return Game._started(
            cards, lambda table: attempt(RecordError, lib.iw_record_replay, opened, table, stops)
        )

    # ---- Deciding

    @property
    def choices(self) -> list[Choice]:
        """Empty once the game is over."""
        with self._lock:
            kinds = self._choices[: self._decision.count * _CHOICE_SIZE][::_CHOICE_SIZE]
            return [Choice(self, index, _KINDS[kind]) for index, kind in enumerate(kinds)]

    @property
    def deciding(self) -> Side | None:
        with self._lock:
            return SIDES[self._decision.side] if self._decision.count else None

    @property
    def prompt(self) -> str:
        """What that side is being asked, or else how the game ended."""
        with self._lock:
            over = not self._decision.count
            return written(
                lib.iw_ending_describe if over else lib.iw_decision_describe, self._table
            )

    @property
    def winner(self) -> Side | None:
        with self._lock:
            return (*SIDES, None)[int(lib.iw_game_status(self._state).winner)]

    def apply(self, choice: Choice | int) -> None:
        """Takes a choice, or its index, and plays on to the next. Raises IllegalChoice."""
        with self._lock:
            if isinstance(choice, Choice):
                if choice._moment is not self._moment:
                    raise IllegalChoice("that choice was offered at another moment")
                choice = choice.index
            elif not isinstance(choice, int):
                raise TypeError(f"a Choice or its index is needed, not {choice!r}")
            if not 0 <= choice < self._decision.count:
                raise IllegalChoice(f"there is no choice {choice} of {self._decision.count}")
            lib.iw_game_apply(self._table, choice)
            self._moment = object()
            self._moves.append(choice)

    # ---- Judging

    def _card(self, card: int) -> Card:
        title = lib.iw_pool_title(self.cards._pool, lib.iw_card_definition(self._state, card))
        return Card(card, string(title), written(lib.iw_card_handle, self._table, card))

    def find(self, title: str | None = None) -> list[Card]:
        """Every copy of a title, or every card, wherever it is."""
        with self._lock:
            cards = [self._card(each + 1) for each in range(lib.iw_game_card_count(self._state))]
        return [card for card in cards if title in (None, card.title)]

    def _make(self, change: Change) -> None:
        with self._lock:
            change(self._table)
            self._moment = object()
            self._moves.append(change)

    def edit(
        self,
        kind: str,
        *,
        by: Side,
        player: Side | None = None,
        amount: int = 1,
        card: Card | int | None = None,
        what: str | None = None,
    ) -> None:
        """Changes the game as an ability would, and asks anew. Raises IllegalChoice."""
        self._make(edit_of(kind, by, player or by, amount, card, what))

    def script_chance(self, *outcomes: Card | int | str) -> None:
        """Each coming random pick takes the first of these cards, or servers, that it could."""
        self._make(script_of(outcomes))

    # ---- Other games

    def copy(self) -> "Game":
        copy = Game.__new__(Game)
        copy._open(self.cards, self._start, self._decks)
        with self._lock:
            lib.iw_game_copy(copy._state, self._state)
            copy._moment, copy._moves = self._moment, self._moves.copy()
        return copy

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a game cannot be pickled; keep its record(), for Game.replay()")

    def determinise(self, seed: int) -> "Game":
        """A game that the deciding side could not tell from this one. The rest is made up."""
        sample = Game.__new__(Game)
        sample._open(self.cards, None)
        with self._lock:
            if not lib.iw_game_determinise(sample._table, self._state, seed_in_c(seed)):
                raise Error("the game is over, so nobody is deciding")
            sample._moment = self._moment
        return sample

    # ---- Looking

    def view(self, viewer: Viewer) -> dict[str, Any]:
        """All that the viewer may know, but for the log."""
        with self._lock:
            view = dict(json.loads(written(lib.iw_game_view, self._table, viewer_in_c(viewer))))
        del view["log"]
        return view

    def snapshot(self) -> dict[str, Any]:
        """The same with nothing hidden. Equal games give equal snapshots."""
        with self._lock:
            return dict(json.loads(written(lib.iw_game_snapshot, self._table)))

    def _play_again(self, log: Pointer, watcher: Pointer = ffi.NULL) -> "Game":
        if not self._start:
            raise Error("a sample has no past")
        again = Game.__new__(Game)
        again._open(self.cards, None)
        again._table.log, again._table.watcher = log, watcher
        self._start(again._table)
        for move in self._moves.copy():
            if isinstance(move, int):
                call(lib.iw_game_apply, again._table, move)
            else:
                move(again._table)
        return again

    def log(self, viewer: Viewer) -> list[str]:
        log = ffi.gc(call(lib.iw_log_create), lib.iw_log_destroy)
        self._play_again(log)
        return written(lib.iw_log_describe, log, self.cards._pool, viewer_in_c(viewer)).splitlines()

    def record(self) -> str:
        """The game so far, as JSON for `Game.replay` or `icewright replay`."""
        if self._decks is None:
            raise Error("a record needs a game that began with two decks")
        log = ffi.gc(call(lib.iw_log_create), lib.iw_log_destroy)
        recorder = ffi.gc(call(lib.iw_recorder_create), lib.iw_recorder_destroy)
        again = self._play_again(log, lib.iw_recorder_watcher(recorder))
        return written(lib.iw_recorder_write, recorder, again._table, self._decks)


class Player:
    """A built-in player, such as "random", "rules" or "mcts:iterations=2000"."""

    def __init__(self, name: str = "rules", *, seed: int = 1) -> None:
        self._player = ffi.new("IwPlayer *")
        self._random = ffi.new("IwRandom *", lib.iw_random_seeded(seed_in_c(seed), 0))
        self._lock = threading.Lock()
        attempt(Error, lib.iw_player_read, self._player, encode(name))

    def choose(self, game: Game) -> Choice:
        """For whichever side is deciding, from what that side knows."""
        with self._lock, game._lock:
            if not game._decision.count:
                raise IllegalChoice("the game is over")
            index = call(lib.iw_player_choose, self._player, game._table, self._random)
            return Choice(game, index, _KINDS[game._decision.choices[index].kind])
