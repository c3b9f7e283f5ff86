"""Prep's tailoring form."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.forecasts import jobs as forecast_jobs
from campaigns.forecasts.scheduler import Progress, job_scheduler
from campaigns.models import Party
from campaigns.regions import Region
from campaigns.services.snapshots import Snapshot
from campaigns.views.gm.forecasts import request_forecasts
from rules.content.schema.entries import Monster
from rules.engine.queries import scaling
from rules.engine.queries.world import World
from rules.engine.state import Change, Tailoring
from rules.simulation import needs, tailoring
from rules.simulation.encounters import Encounter, SpawnGroup
from rules.simulation.forecast import RATING_LIMITS

CROWD_LABELS = {50: "Half", 75: "Fewer", 100: "The usual", 150: "More", 200: "Double"}


@dataclass(frozen=True, slots=True)
class Row:
    """One line of the tailoring form."""

    number: int
    spawn_group: SpawnGroup
    original_monster: Monster
    # The count before tailoring, formatted for display.
    original_count: str
    change: Change
    stand_ins: list[Monster]


class TailoredFight(NamedTuple):
    fight: Encounter
    heading: str
    rows: list[Row]
    progress: Progress


@dataclass(frozen=True)
class TailoringRegion(Region):
    template = "gm/prep/fights.html"

    difficulties: list[str]
    difficulty: str
    progress: Progress | None
    tailoring: Tailoring
    as_written: bool
    fights: list[TailoredFight]
    too_hard: list[str]
    crowds: dict[int, str]
    crowd: int


def build_tailoring_region(
    party: Party, snapshot: Snapshot, world: World, difficulty: str
) -> TailoringRegion:
    fights, current_tailoring, progress = (
        tailoring.list_tailorable_fights(world),
        world.game.tailoring,
        None,
    )
    if difficulty in tailoring.DIFFICULTIES and fights and world.list_party():
        job = forecast_jobs.build_tailoring_job(world.library, snapshot, difficulty)
        [progress] = job_scheduler.request_jobs(party.pk, "prep", [job])
        current_tailoring, checks = progress.value or (current_tailoring, [])
        forecasts = [Progress(check, 1) for check in checks]
    else:
        forecasts = request_forecasts(party, snapshot, world, fights)
    rows: dict[str, Row] = {}
    tailored_fights = []
    for fight, fight_progress in zip(fights, forecasts, strict=False):
        new_groups = [group for group in fight.spawn_groups if group.key not in rows]
        rows |= {
            group.key: _build_row(world, len(rows) + index, group, current_tailoring)
            for index, group in enumerate(new_groups)
        }
        heading = f"{world.get_deep(fight.place).title}, {world.get_location(fight.place).heading}"
        tailored_fights.append(
            TailoredFight(fight, heading, [rows[group.key] for group in new_groups], fight_progress)
        )
    target = tailoring.DIFFICULTIES.get(difficulty)
    danger_limit = min(RATING_LIMITS[difficulty], 2 * target.danger) if target else 0
    completed_forecasts = (
        (heading, fight_progress.value)
        for _, heading, _, fight_progress in tailored_fights
        if target and fight_progress.value
    )
    return TailoringRegion(
        difficulties=list(tailoring.DIFFICULTIES),
        difficulty=difficulty if progress else "",
        progress=progress,
        tailoring=current_tailoring,
        as_written=scaling.is_as_written(world.game),
        fights=tailored_fights,
        too_hard=[
            heading for heading, forecast in completed_forecasts if forecast.danger >= danger_limit
        ],
        crowds=CROWD_LABELS,
        crowd=world.game.party.crowd,
    )


def _build_row(world: World, number: int, group: SpawnGroup, current_tailoring: Tailoring) -> Row:
    original_monster = world.get_monster_entry(group.monster)
    change = current_tailoring.changes.get(group.key) or Change(original_monster.id, "")
    is_plain_count = needs.is_plain_count(group.count)
    original_count = (
        group.count
        if is_plain_count
        else f"about {tailoring.compute_mean_count(world, group.count):.0f}"
    )
    return Row(
        number,
        group,
        original_monster,
        original_count,
        change,
        tailoring.list_substitute_monsters(world, original_monster),
    )
