import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from campaigns.library.cache import get_library
from campaigns.management.base import PreparedCommand, check_option_ranges
from rules.content.schema.adventure import Adventure, Mod
from rules.dice import Dice
from rules.simulation.autoplay import (
    create_ready_made_world,
    play_adventure,
    summarise_playthroughs,
)
from rules.simulation.tailoring import DIFFICULTIES, tailor_adventure


class Command(PreparedCommand):
    help = "Let the bot play an adventure. Nothing is saved."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("adventure")
        parser.add_argument("--games", type=int, default=1)
        parser.add_argument("--seed", type=int, default=0, help="of the first game")
        parser.add_argument("--level", type=int, help="the adventure's own if left out")
        parser.add_argument("--mods", default="", help="ids, separated by commas")
        parser.add_argument("--warriors", type=int, help="how many, from 2 to 8")
        parser.add_argument("--difficulty", choices=DIFFICULTIES, help="tailor the fights first")

    def run_command(self, **options: Any) -> None:
        check_option_ranges(options, games=(1, 10_000), level=(1, 10), warriors=(2, 8))
        level, size, seed = options["level"], options["warriors"], options["seed"]
        library = get_library()
        adventure = library.find(Adventure, options["adventure"])
        mods = [library.find(Mod, part.strip()).id for part in options["mods"].split(",") if part]
        tailoring = None
        if difficulty := options["difficulty"]:
            world = create_ready_made_world(library, adventure, Dice(seed=0), level, mods, size)
            tailoring = tailor_adventure(library, world.game, difficulty)
        seeds = range(seed, seed + options["games"])
        playthroughs = [
            play_adventure(library, adventure, seed, level, mods, size, tailoring) for seed in seeds
        ]
        self.stdout.write(json.dumps(summarise_playthroughs(library, adventure, playthroughs)))
        if failed := [
            playthrough for playthrough in playthroughs if playthrough.ending in ("stuck", "errors")
        ]:
            causes = (
                f"--seed {playthrough.seed} ({playthrough.ending}): {playthrough.detail}"
                for playthrough in failed
            )
            raise CommandError("\n".join(["Not every game reached an end.", *causes]))
