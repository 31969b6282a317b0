import pytest

from icewright import Cards, Deck, DeckError, Error, Game, IllegalChoice, Options

PLAYERS = {"corp": {"identity": "The Syndicate"}, "runner": {"identity": "The Catalyst"}}


def take(game, kind):
    game.apply(next(choice for choice in game.choices if choice.kind == kind))


def test_a_position_is_edited_and_its_cards_keep_their_ids(cards):
    game = Game.at(cards, {**PLAYERS, "zones": {"grip": ["Diesel", "Cleaver", "Leech"]}})
    (leech,) = game.find("Leech")
    game.script_chance(leech)
    game.edit("damage", by="corp", what="net")
    assert [card["title"] for card in game.snapshot()["zones"]["heap"]["cards"]] == ["Leech"]
    assert [(card.id, card.handle) for card in game.find("Leech")] == [(leech.id, "heap.1")]
    game.edit("install", by="runner", card=leech)
    assert game.find("Leech")[0].handle == "rig.1"
    assert game.log("corp").count("The Runner edits the game by hand.") == 1
    with pytest.raises(IllegalChoice, match="no such subroutine"):
        game.edit("break", by="runner")
    with pytest.raises(ValueError, match="must be one of credits"):
        game.edit("cheat", by="runner")
    with pytest.raises(Error, match="did you mean"):
        Game.at(cards, {**PLAYERS, "zones": {"grip": ["Deisel"]}})


def test_a_choice_names_its_card_and_ability(cards):
    wall = {"name": "hq", "ice": [{"title": "Palisade", "faceup": True}]}
    game = Game.at(cards, {**PLAYERS, "servers": [wall], "zones": {"rig": ["Cleaver"]}})
    run = next(choice for choice in game.choices if choice.label == "Run HQ")
    assert (run.card, run.source) == (None, None)
    game.apply(run)
    uses = [choice.source for choice in game.choices if choice.kind == "use"]
    assert [(use.card.title, use.ability) for use in uses] == [("Cleaver", 1), ("Cleaver", 2)]


def test_a_game_with_a_draft_is_recorded_with_its_edits_and_scripted_chance():
    cards = Cards.compile('event "Tip" { faction: shaper, cost: 0; draft("Get 4 credits.") }')
    decks = cards.deck("corp-starter"), Deck(cards, "The Catalyst\n30 Tip")
    with pytest.raises(DeckError, match="drafts=True"):
        Game(*decks)
    game = Game(*decks, options=Options(drafts=True))
    game.script_chance(game.find("Hedge Fund")[0])
    take(game, "accept")  # The Corp's mulligan shuffles.
    assert game.find("Hedge Fund")[0].handle.startswith("hq.")
    while not any(choice.kind == "play" for choice in game.choices) or game.deciding == "corp":
        game.apply(game.choices[0])
    take(game, "play")
    assert game.prompt == "Tip: Resolve this by hand: Get 4 credits."
    game.edit("credits", by="runner", amount=4)
    take(game, "accept")
    assert game.snapshot()["runner"]["credits"] == 5 + 4
    assert Game.replay(game.record()).snapshot() == game.snapshot()
