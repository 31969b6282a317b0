import pickle
import re
from pathlib import Path

import pytest

import icewright
from icewright import Cards, CompileError, Deck, DeckError, Error, Game

ROOT = Path(__file__).parents[3]
TRAP = """asset "Booby Trap" {
  faction: jinteki, cost: 0, trash_cost: 2
  on access(this) while installed { damage(2 meat) }
}
test "hurts" {
  given { remote1: "Booby Trap", grip: 3 * "Sure Gamble" }
  runner run remote1
  finish run
  expect grip.count == 1
}
"""


def test_a_card_joins_the_built_in_ones(cards):
    compiled = Cards.compile(TRAP)
    assert set(compiled.titles) - set(cards.titles) == {"Booby Trap"}
    assert "2 meat damage" in compiled.english("booby trap")
    assert compiled.warnings == ()


def test_a_dropped_qualifier_is_a_diagnostic():
    with pytest.raises(CompileError, match="while installed") as failure:
        Cards.compile({"trap.card": TRAP.replace(" while installed", "")})
    (error,) = failure.value.diagnostics
    assert (error.file, error.line, error.column) == ("trap.card", 3, 6)
    assert (error.code, error.warning) == ("missing-access-qualifier", False)


def test_an_error_crosses_to_another_process_whole():
    with pytest.raises(CompileError) as failure:
        Cards.compile("asset {")
    assert pickle.loads(pickle.dumps(failure.value)).diagnostics == failure.value.diagnostics != ()


def test_cards_run_their_own_tests():
    assert Cards.compile(TRAP, tests=True).run_tests() == []
    (failure,) = Cards.compile(TRAP.replace("2 meat", "1 meat"), tests=True).run_tests()
    assert "grip.count == 1" in failure


def test_files_and_bytecode_give_the_same_cards(tmp_path, icewright):
    (tmp_path / "trap.card").write_text(TRAP.replace("\n", "\r\n"), "utf-16")
    icewright("compile", tmp_path / "trap.card", "-o", tmp_path / "pool.iwb")
    english = Cards.compile(TRAP).english("Booby Trap")
    assert Cards.load(tmp_path / "trap.card").english("Booby Trap") == english
    assert Cards.load(tmp_path / "pool.iwb").english("Booby Trap") == english
    assert Cards((tmp_path / "pool.iwb").read_bytes()).english("Booby Trap") == english


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CompileError, match="lost.card: No such file"):
        Cards.load(tmp_path / "lost.card")


def test_damaged_bytecode_is_refused(cards):
    with pytest.raises(Error, match="truncated"):
        Cards(cards.bytecode()[:-1])


def test_a_deck_is_read_and_judged(cards):
    deck = Deck(cards, "Zahya Sadeghi\n4 Sure Gamble\n2x Cleaver\n")
    assert deck.identity.startswith("Zahya Sadeghi")
    assert deck.counts == {"Sure Gamble": 4, "Cleaver": 2}
    assert (deck.influence, deck.agenda_points) == (2 * 2, 0)
    assert len(deck.problems()) == 2  # It is short, and has a fourth copy.


def test_a_deck_brings_cards_from_outside_the_game(cards):
    deck = Deck(cards, "Zahya Sadeghi\nRebirth\n39 Sure Gamble\nOutside the game\nGabriel Santiago")
    gabriel = "Gabriel Santiago: Consummate Professional"
    assert deck.outside == {gabriel: 1}
    assert gabriel not in deck.counts
    game = Game(cards.deck("corp-starter"), deck)
    assert [card["title"] for card in game.view("runner")["zones"]["outside"]["cards"]] == [gabriel]
    assert "outside" not in game.view("corp")["zones"]


def test_a_list_that_names_no_outside_cards_gets_all_that_it_could_use(cards):
    assert "Safety First" in Deck(cards, "Adam: Compulsive Hacker\n45 Sure Gamble").outside
    assert cards.deck("runner-starter").outside == {}


def test_a_misspelt_title_is_an_error(cards):
    with pytest.raises(DeckError, match='mine:2: .* did you mean "Sure Gamble"'):
        Deck(cards, "Zahya Sadeghi\n3 Sure Gambel", "mine")


def test_every_built_in_deck_can_be_read(cards):
    assert {"corp-starter", "runner-starter"} < set(Deck.built_in_names())
    assert all(cards.deck(name).counts for name in Deck.built_in_names())


def test_a_game_keeps_its_cards_alive():
    compiled = Cards.compile(TRAP)
    game = Game(compiled.deck("corp-starter"), compiled.deck("runner-starter"))
    del compiled
    assert game.view("corp")["zones"]["hq"]["count"] == 5


def test_the_package_has_the_version_of_the_library():
    assert f'version = "{icewright.__version__}"' in (ROOT / "pyproject.toml").read_text("utf-8")


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/python.md").read_text("utf-8")
    examples = re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    names = {}
    exec("".join(each for each in examples if "distributed" not in each), names)
    assert names["game"].winner and names["report"].data()["games"] == 200
