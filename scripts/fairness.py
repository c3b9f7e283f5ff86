"""Check that each party's win rate, tailored to "fair", is within the tolerance of the target."""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Adventure
from rules.dice import Dice
from rules.simulation.autoplay import create_ready_made_world, play_adventure
from rules.simulation.tailoring import tailor_adventure

EXPECTED_WIN_PERCENT, TOLERANCE_POINTS = 60, 15
GAME_COUNT = 150


def list_endings(party):
    size, level = party
    library = load_bundled_library()
    adventure = library.find(Adventure, "dark-necropolis")
    world = create_ready_made_world(library, adventure, Dice(seed=0), level, size=size)
    tailoring = tailor_adventure(library, world.game, "fair")
    games = (
        play_adventure(library, adventure, seed, level, (), size, tailoring)
        for seed in range(GAME_COUNT)
    )
    return [game.ending for game in games]


def main():
    parties, passed = list(product((6, 3), (3, 5, 7, 9))), True
    with ProcessPoolExecutor(int(sys.argv[1]) if sys.argv[1:] else None) as pool:
        for (size, level), results in zip(parties, pool.map(list_endings, parties), strict=True):
            rate, unfinished = (
                100 * results.count("won") / GAME_COUNT,
                set(results) - {"won", "lost"},
            )
            print(f"{size} Warriors at level {level}: {rate:.0f}% won", *unfinished, flush=True)
            passed &= abs(rate - EXPECTED_WIN_PERCENT) <= TOLERANCE_POINTS and not unfinished
    sys.exit(
        0 if passed else f"Not all are within {TOLERANCE_POINTS} points of {EXPECTED_WIN_PERCENT}%."
    )


if __name__ == "__main__":
    main()
