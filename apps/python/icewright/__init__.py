"""Icewright: a card language and rules engine for Netrunner.

>>> cards = Cards.built_in()
>>> game = Game(cards.deck("corp-starter"), cards.deck("runner-starter"), seed=1)
>>> while game.choices:
...     game.apply(game.choices[0])
"""
from . import _calls
from .cards import Cards
from .decks import Deck
from .errors import CompileError, DeckError, Diagnostic, Error, IllegalChoice, RecordError
from .game import Choice, Game, Player
from .judging import Card, Source
from .options import Options, Side, Viewer
from .reports import Match, Report, simulate

__version__ = _calls.string(_calls.lib.iw_version())
__all__ = [
    "Card",
    "Cards",
    "Choice",
    "CompileError",
    "Deck",
    "DeckError",
    "Diagnostic",
    "Error",
    "Game",
    "IllegalChoice",
    "Match",
    "Options",
    "Player",
    "RecordError",
    "Report",
    "Side",
    "Source",
    "Viewer",
    "simulate",
]
