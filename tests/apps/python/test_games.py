import copy
import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from icewright import Cards, Deck, Error, Game, IllegalChoice, Options, Player, RecordError
from playing import play


def test_a_game_starts_with_the_corps_mulligan(game):
    assert (game.deciding, game.winner) == ("corp", None)
    assert {choice.kind for choice in game.choices} == {"pass", "accept"}
    assert game.view("corp")["corp"]["credits"] == 5
    assert game.view("corp")["points_to_win"] == 6  # The starter game.


@pytest.mark.parametrize("stops", ["choices", "table", "always"])
def test_choices_are_those_of_the_view(cards, stops):
    decks = cards.deck("corp-vp-tempo-ed"), cards.deck("runner-vp-bag-mags")
    game, chance = Game(*decks, options=Options(stops=stops)), random.Random(1)
    while choices := game.choices:
        decision = game.view(game.deciding)["decision"]
        assert decision["prompt"] == game.prompt
        assert [(each["kind"], each["label"]) for each in decision["choices"]] == [
            (each.kind, each.label) for each in choices
        ]
        game.apply(chance.choice(choices))
    assert game.deciding is None and game.view("corp")["winner"] == game.winner is not None


def test_a_copy_goes_its_own_way(game):
    before = play(game, 40).snapshot()
    ending = play(copy.deepcopy(game)).snapshot()
    assert game.snapshot() == before != ending
    assert play(game).snapshot() == ending


def test_a_sample_differs_only_in_what_is_hidden(game):
    side = play(game, 40).deciding
    samples = [game.determinise(seed) for seed in (1, 1, 2)]
    assert all(sample.view(side) == game.view(side) for sample in samples)
    assert samples[0].snapshot() == samples[1].snapshot() != samples[2].snapshot()
    samples[0].apply(game.choices[0])
    assert play(samples[0]).winner
    with pytest.raises(Error, match="no past"):
        samples[0].log(side)


@pytest.mark.parametrize("decisions", [0, 60, 10**6])
def test_a_record_replays(game, decisions):
    again = Game.replay(play(game, decisions).record())
    assert again.snapshot() == game.snapshot()
    assert again.log("runner") == game.log("runner")


def test_a_record_made_at_a_pause_ends_at_the_next_real_choice(starters):
    game = Game(*starters, options=Options(stops="always"))
    while len(game.choices) > 1:
        game.apply(0)
    again = Game.replay(game.record())
    assert len(game.choices) == 1
    while len(game.choices) == 1:
        game.apply(0)
    assert again.snapshot() == game.snapshot()


def test_choices_of_one_moment_are_equal(game):
    assert len({*game.choices, *game.copy().choices, *game.determinise(1).choices}) == 2
    earlier = game.choices[0]
    game.apply(earlier)
    assert earlier not in game.choices


def test_records_pass_between_the_program_and_python(game, tmp_path, icewright):
    (tmp_path / "game.json").write_text(play(game).record(), "utf-8")
    printed = icewright("replay", tmp_path / "game.json", "--as", "corp")
    assert printed.splitlines()[: len(game.log("corp"))] == game.log("corp")
    decks = "--corp", "corp-starter", "--runner", "runner-starter"
    report = json.loads(icewright("sim", *decks, "--games", "1", "--json", "--record", tmp_path))
    assert report[f"{Game.replay((tmp_path / 'game-0.json').read_bytes()).winner}_wins"] == 1


def test_a_record_brings_its_own_cards():
    cards = Cards.compile('event "Tip" { faction: shaper, cost: 0; play { gain(1 credit) } }')
    game = play(Game(cards.deck("corp-starter"), Deck(cards, "Zahya Sadeghi\n40 Tip")))
    assert Game.replay(game.record()).snapshot() == game.snapshot()


def test_a_damaged_record_is_refused(game):
    record = play(game, 20).record()
    for damaged in "", "[]", record[:-20], record.replace("Hedge Fund", "Tithe"):
        with pytest.raises(RecordError):
            Game.replay(damaged)


def test_an_illegal_choice_changes_nothing(game, starters):
    stale = game.choices[0]
    game.apply(stale)
    before = game.snapshot()
    for choice in stale, Game(*starters).choices[0], -1, 2, 2**70:
        with pytest.raises(IllegalChoice):
            game.apply(choice)
    assert game.snapshot() == before


def test_a_finished_game_takes_no_more(game):
    play(game)
    for call in lambda: game.apply(0), lambda: Player().choose(game), lambda: game.determinise(1):
        with pytest.raises(Error):
            call()


@pytest.mark.parametrize("name", ["random", "rules", "mcts:iterations=8,threads=2"])
def test_a_player_chooses_alike_from_one_seed(starters, name):
    first, second = (play(Game(*starters), 30, name).snapshot() for _ in range(2))
    assert first == second and first["turn"] > 1


def test_threads_can_share_one_game(game):
    def push(_):
        while game.choices:
            try:
                game.apply(0)
                game.view("corp")
            except IllegalChoice:
                pass

    alone = game.copy()
    while alone.choices:
        alone.apply(0)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(push, range(4)))
    assert game.snapshot() == alone.snapshot()
