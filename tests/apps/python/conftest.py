import os
import subprocess

import pytest

from icewright import Cards, Game, Match


@pytest.fixture(scope="session")
def cards():
    return Cards.built_in()


@pytest.fixture(scope="session")
def starters(cards):
    return cards.deck("corp-starter"), cards.deck("runner-starter")


@pytest.fixture
def game(starters):
    return Game(*starters, seed=7)


@pytest.fixture(scope="session")
def match(starters):
    return Match(*starters, seed=11)


@pytest.fixture(scope="session")
def icewright():
    """Runs the program, and gives its output."""
    return lambda *words: subprocess.check_output([os.environ["ICEWRIGHT"], *words], text=True)
