"""Whole runs, and what each side is shown of them."""
import pytest

from playing import all_shown_to, choose, decline, position, run


def test_a_run_breaks_ice_and_steals_an_agenda():
    game = position(
        'remote1: "Offworld Office", remote1.ice: "Palisade", rig: "Cleaver",'
        " corp.credits: 3, runner.credits: 5"
    )
    choose(game, "Run remote")
    assert game.deciding == "corp"
    choose(game, "Rez Palisade")
    # It has strength 4 there, and Cleaver 3.
    run(game, "Use Cleaver: 2", "Use Cleaver: Interface", "Break")
    view = game.view("spectator")
    assert (view["runner"]["points"], view["runner"]["credits"]) == (2, 5 - 2 - 1)
    assert (view["corp"]["credits"], view["last_run"]["successful"]) == (0, True)


def test_unbroken_ice_ends_the_run():
    game = position('hq.ice: rezzed "Palisade", hq: "Offworld Office"')
    run(game, "Run HQ")
    assert game.view("runner")["last_run"] == {"server": "hq", "successful": False, "accesses": []}


def test_an_ambush_flatlines_only_while_installed():
    game = position('remote1: "Urtica Cipher", rd: "Urtica Cipher", grip: "Sure Gamble"')
    elsewhere = game.copy()
    run(game, "Run remote")
    assert (game.winner, game.view("corp")["ending"], game.choices) == ("corp", "flatline", [])
    run(elsewhere, "Run R&D")
    assert (elsewhere.winner, elsewhere.view("corp")["zones"]["grip"]["count"]) == (None, 1)


def test_of_two_copies_in_rd_the_corp_sees_only_the_one_that_is_trashed():
    game = position('rd: [2 * "Nico Campaign", "Hedge Fund"], grip: "Jailbreak"')
    choose(game, "Play Jailbreak", "Run R&D")
    while not game.view("runner")["access"]:
        decline(game)
    assert "Nico Campaign" in all_shown_to("runner", game)
    assert "Nico Campaign" not in all_shown_to("corp", game)
    decline(game)
    run(game, "Trash")
    accesses = {side: game.view(side)["last_run"]["accesses"] for side in ("corp", "runner")}
    assert [access["title"] for access in accesses["runner"]] == ["Nico Campaign"] * 2
    assert [access["title"] for access in accesses["corp"]] == [None, "Nico Campaign"]


def test_the_corp_cannot_tell_what_was_on_top_of_rd():
    shown = set()
    for title in "Hedge Fund", "Tithe":
        game = position(f'rd: ["{title}", "Palisade"]')
        run(game, "Run R&D")
        assert title in all_shown_to("runner", game)
        shown.add(all_shown_to("corp", game))
    assert len(shown) == 1


@pytest.mark.parametrize("hq_access, title", [("private", None), ("open", "Hedge Fund")])
def test_an_access_in_hq(hq_access, title):
    game = position('hq: "Hedge Fund"', hq_access=hq_access)
    run(game, "Run HQ")
    assert game.view("runner")["last_run"]["accesses"][0]["title"] == "Hedge Fund"
    assert game.view("corp")["last_run"]["accesses"][0]["title"] == title
    assert any("Hedge Fund" in line for line in game.log("corp")) == bool(title)
    assert "Hedge Fund" not in all_shown_to("spectator", game)


def test_a_table_stops_where_ice_cannot_be_afforded():
    given = 'hq.ice: "Palisade", rd: "Tithe", corp.credits: 1'
    for stops, deciding in ("choices", "runner"), ("table", "corp"):
        game = position(given, stops=stops)
        choose(game, "Run HQ")
        assert game.deciding == deciding


@pytest.mark.parametrize("server, name", [("hq", "HQ"), ("rd", "R&D")])
def test_a_sample_goes_on_when_its_hidden_card_cannot_be_accessed(server, name):
    game = position(
        f'rig: "Blinkers", {server}: "Tithe", {server}.root: rezzed "Annex",'
        f' {"rd" if server == "hq" else "hq"}: 30 * "Offworld Office"',
        'resource "Blinkers" { faction: shaper, cost: 0; runner cannot access(agenda) }\n'
        'upgrade "Annex" { faction: nbn, cost: 0, trash_cost: 9 }',
    )
    choose(game, f"Run {name}")
    while game.choices[0].kind != "access":
        decline(game)
    sample = game.determinise(1)
    assert sample.snapshot()["zones"][server]["cards"][0]["title"] == "Offworld Office"
    sample.apply(0)
    assert [each["title"] for each in sample.view("runner")["last_run"]["accesses"]] == ["Annex"]
