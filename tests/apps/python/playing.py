"""What the tests share."""
import json

from icewright import Cards, Game, Options, Player


def position(given, source="", **options):
    cards = Cards.compile(
        f'{source}\ntest "it" {{ given {{ {given} }}; expect not tagged }}', tests=True
    )
    return Game.from_test(cards, "it", options=Options(**options))


def choose(game, *starts):
    """For each of these, passes until a choice's label starts so, and takes that."""
    for start in starts:
        while not (fitting := [each for each in game.choices if each.label.startswith(start)]):
            decline(game)
        (choice,) = fitting
        game.apply(choice)


def decline(game):
    passes = [choice for choice in game.choices if choice.kind == "pass"]
    assert passes, f"{game.prompt} {game.choices}"
    game.apply(passes[0])


def run(game, *starts):
    """Makes those choices, and passes to the end of the run."""
    choose(game, *starts)
    while game.choices and game.view("spectator")["run"]:
        decline(game)


def play(game, decisions=10**6, player="rules"):
    chooser = Player(player)
    while game.choices and (decisions := decisions - 1) >= 0:
        game.apply(chooser.choose(game))
    return game


def all_shown_to(viewer, game):
    return json.dumps([game.view(viewer), game.log(viewer)], ensure_ascii=False)


def results(report):
    """All that does not depend on the machine."""
    data = json.loads(report if isinstance(report, str) else report.json())
    del data["seconds"]
    return data
