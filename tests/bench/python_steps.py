"""What a step costs from Python, beyond the engine's own time."""
import random
import time

from icewright import Cards, Game, Match, simulate

GAMES = 2000


def microseconds_a_step(decks, step):
    chance, steps, seconds = random.Random(1).random, 0, 0.0
    for seed in range(GAMES):
        game = Game(*decks, seed=seed)
        start = time.perf_counter()
        steps += step(game, chance)
        seconds += time.perf_counter() - start
    return 1e6 * seconds / steps


def list_and_apply(game, chance):
    steps = 0
    while choices := game.choices:
        game.apply(choices[int(chance() * len(choices))])
        steps += 1
    return steps


def main():
    decks = [Cards.built_in().deck(f"{side}-starter") for side in ("corp", "runner")]
    match = Match(*decks, corp_player="random", runner_player="random")
    batch = simulate(match, 10 * GAMES, threads=1).data()
    print(
        "a step from Python, listing the choices and applying one at random:",
        f"{min(microseconds_a_step(decks, list_and_apply) for _ in range(5)):.1f} µs (best of 5);",
        f"in a batch, {1e6 * batch['seconds'] / batch['decisions']:.1f} µs",
    )


if __name__ == "__main__":
    main()
