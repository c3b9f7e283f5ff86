"""Forecasts and tailoring as background jobs, keyed by all that their results depend on."""

import hashlib
from dataclasses import replace
from itertools import chain
from typing import Any

from campaigns.forecasts.scheduler import Job
from campaigns.services.snapshots import Snapshot
from rules.content.library import Library
from rules.engine.queries.world import World
from rules.engine.state import Tailoring
from rules.simulation import forecast, tailoring
from rules.simulation.encounters import Encounter
from rules.simulation.forecast import Opening

FIGHTS = 200
FIGHTS_IN_PREP = 100
FIGHTS_PER_BATCH = 5


def _build_cache_key(
    library: Library, snapshot: Snapshot, job_input: object, *, rested: bool
) -> str:
    game = snapshot.game
    key_prefixes = (
        "warriors/",
        "inventions",
        "tailoring",
        *(() if rested else ("records/", "monsters/", "places/")),
    )
    parts = sorted(item for item in snapshot.parts.items() if item[0].startswith(key_prefixes))
    party, expedition = game.party, game.expedition
    expedition_state = (
        () if rested else (expedition.flags, expedition.phase, expedition.focus, party.used)
    )
    living_warriors = [record.warrior for record in game.list_playing_records() if record.alive]
    key_fields = (
        library.version,
        party.salt,
        party.mods,
        party.settings,
        party.crowd,
        living_warriors,
        expedition_state,
    )
    return hashlib.sha256(repr((job_input, key_fields, parts)).encode()).hexdigest()


def build_forecast_job(library: Library, snapshot: Snapshot, opening: Opening) -> Job:
    is_encounter = isinstance(opening, Encounter)

    def build_next_call(results: list[Any]) -> tuple[Any, ...]:
        first_seed = len(results) * FIGHTS_PER_BATCH
        return (
            forecast.simulate_fights,
            snapshot.game,
            opening,
            range(first_seed, first_seed + FIGHTS_PER_BATCH),
        )

    return Job(
        _build_cache_key(library, snapshot, opening, rested=is_encounter),
        library,
        (FIGHTS_IN_PREP if is_encounter else FIGHTS) // FIGHTS_PER_BATCH,
        build_next_call,
        lambda results: forecast.summarise_fights(list(chain(*results))),
        notify_after_steps=(1, 8),
    )


def build_tailoring_job(library: Library, snapshot: Snapshot, difficulty: str) -> Job:
    """Return a job whose value is the `Tailoring` so far and a forecast per tailored fight."""
    fights = tailoring.list_tailorable_fights(World(library, snapshot.game))

    def build_next_call(results: list[Any]) -> tuple[Any, ...]:
        game = replace(snapshot.game, tailoring=results[-1].tailoring if results else Tailoring())
        return tailoring.propose_tailoring, game, fights[len(results)], difficulty

    untailored = replace(snapshot, parts=snapshot.parts | {"tailoring": ""})
    return Job(
        _build_cache_key(library, untailored, difficulty, rested=True),
        library,
        len(fights),
        build_next_call,
        lambda results: (
            results[-1].tailoring,
            [forecast.summarise_fights(result.validation_results) for result in results],
        ),
        notify_after_steps=range(len(fights)),
    )
