import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from campaigns.library.cache import get_library
from campaigns.management.base import PreparedCommand, check_option_ranges
from rules.content.schema.adventure import Adventure, Location
from rules.content.schema.fields import strip_pack_prefix
from rules.dice import Dice
from rules.simulation import encounters
from rules.simulation.autoplay import create_ready_made_world
from rules.simulation.forecast import simulate_fights, summarise_fights


class Command(PreparedCommand):
    help = "Simulate a location's fight, as written, against the ready-made party."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("adventure")
        parser.add_argument("location")
        parser.add_argument("--level", type=int, help="the adventure's own if left out")
        parser.add_argument("--warriors", type=int)
        parser.add_argument("--fights", type=int, default=200)
        parser.add_argument("--seed", type=int, default=0, help="of the first fight")

    def run_command(self, fights: int, seed: int, **options: Any) -> None:
        check_option_ranges(
            options | {"fights": fights}, fights=(1, 100_000), level=(1, 10), warriors=(2, 8)
        )
        library = get_library()
        adventure = library.find(Adventure, options["adventure"])
        location = library.find(Location, options["location"])
        scripted_fights = encounters.list_scripted_encounters(library, adventure)
        if not (
            location_fights := [fight for fight in scripted_fights if fight.place == location.id]
        ):
            other_locations = ", ".join(
                dict.fromkeys(strip_pack_prefix(fight.place) for fight in scripted_fights)
            )
            raise CommandError(
                f"{adventure.title} has no scripted fight at {location.title}."
                + (f" It has one at: {other_locations}." if other_locations else "")
            )
        world = create_ready_made_world(
            library, adventure, Dice(seed=0), options["level"], size=options["warriors"]
        )
        forecast = summarise_fights(
            simulate_fights(library, world.game, location_fights[0], range(seed, seed + fights))
        )
        if forecast is None:
            raise CommandError(f"“{location_fights[0].title}” never came to a fight.")
        shares = {name: getattr(forecast, name).share for name in ("win", "anyone_down", "wipe")}
        statistics = {
            name: round(value, 4)
            for name, value in (shares | {"turns": forecast.turns.mean}).items()
        }
        self.stdout.write(json.dumps({"fights": forecast.fights, **statistics}))
