"""Nothing that a caller does takes the interpreter down."""
import itertools
import subprocess
import sys

import pytest

from icewright import Cards, Deck, DeckError, Error, Game, Match, Options, Player, Report, simulate
from playing import choose, decline, position

ODD_VALUES = [None, -1, 2**80, 0.5, "", "\0", "\ud800", b"\xff", [], object()]

OUT_OF_MEMORY = """
import resource
from icewright import Cards
source = "".join(f'event "E{i}" {{ faction: shaper, cost: 0; play {{ draw(1 card) }} }}\\n'
                 for i in range(3000))
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (4 << 20), resource.RLIM_INFINITY))
try:
    Cards.compile(source)
except MemoryError:
    resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY,) * 2)
    print(Cards.compile(source).english("E7"))
"""


def test_a_value_of_any_kind_is_taken_or_raises(cards, starters, game, match):
    calls = [
        Cards,
        Cards.compile,
        Cards.load,
        cards.english,
        cards.deck,
        Game.replay,
        game.apply,
        game.view,
        game.log,
        game.determinise,
        Player,
        Player().choose,
        Report,
        starters[0].problems,
        lambda value: starters[0].problems("startup", value),
        lambda value: Deck(cards, value),
        lambda value: Deck(cards, "3 Cleaver", identity=value),
        lambda value: Game(value, starters[1]),
        lambda value: Game(*starters, seed=value),
        lambda value: Game(*starters, options=Options(turn_limit=value)),
        lambda value: Game.from_test(cards, value),
        lambda value: simulate(match, value),
        lambda value: simulate(match, 1, first=value),
        lambda value: simulate(Match(*starters, corp_player=value), 1),
    ]
    before, refused = game.snapshot(), 0
    for call, value in itertools.product(calls, ODD_VALUES):
        try:
            call(value)
        except (Error, TypeError, ValueError, AttributeError):
            refused += 1
    assert refused > 0.9 * len(calls) * len(ODD_VALUES)
    assert game.snapshot() == before


def test_decks_must_fit_together(starters):
    corp, runner = starters
    with pytest.raises(DeckError, match="the Corp's deck comes first"):
        Game(runner, corp)
    with pytest.raises(DeckError, match="the same Cards"):
        Game(corp, Cards.load().deck("runner-starter"))
    with pytest.raises(Error, match="wrong side"):
        simulate(Match(runner, corp))


def test_an_unknown_player_is_named():
    with pytest.raises(Error, match="oracle"):
        Player("oracle")


def test_running_out_of_memory_raises_and_leaves_the_library_usable():
    printed = subprocess.check_output([sys.executable, "-c", OUT_OF_MEMORY], text=True)
    assert printed == "Draw 1 card.\n"


def test_a_finished_game_can_be_viewed_though_a_value_depends_on_itself():
    mirror = 'resource "Mirror" { faction: shaper, cost: 0; while runner.link > 0 { link(+1) } }'
    game = position(
        'rig: "Mirror", stolen: 2 * "Send a Message", archives: "Offworld Office"', mirror
    )
    choose(game, "Run Archives")
    while game.choices:
        decline(game)
    assert game.view("runner")["winner"] == game.winner == "runner"
