"""The dashboard's forecasts: inline beside commands that start a fight, and in a panel."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.exceptions import InvalidRequestError
from campaigns.forecasts import jobs as forecast_jobs
from campaigns.forecasts.scheduler import Progress, job_scheduler
from campaigns.models import Party
from campaigns.services.snapshots import Snapshot
from campaigns.views.gm.context import DashboardContext
from rules.engine.commands import Command, read_command
from rules.engine.errors import CommandRejectedError
from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.simulation.encounters import Encounter
from rules.simulation.forecast import Forecast, Spread, list_unsimulated_rules
from rules.simulation.openings import list_openings


@dataclass(frozen=True, slots=True)
class ForecastView:
    # The value of the forecast panel's `of` query parameter.
    command_json: str
    progress: Progress


def build_inline_forecasts(dashboard: DashboardContext) -> dict[str, ForecastView]:
    openings = list_openings(dashboard.world, dashboard.place)
    jobs = [
        forecast_jobs.build_forecast_job(dashboard.world.library, dashboard.snapshot, command)
        for command in openings.values()
    ]
    job_progress = job_scheduler.request_jobs(dashboard.party.pk, "scene", jobs)
    return {
        name: ForecastView(json.dumps(command.to_payload()), progress)
        for (name, command), progress in zip(openings.items(), job_progress, strict=True)
        if progress.value or not progress.done
    }


class WoundsLost(NamedTuple):
    name: str
    lost: Spread
    current_wounds: int


@dataclass(frozen=True)
class ForecastPanel:
    progress: Progress
    forecast: Forecast | None = None
    # The command that starts the fight, as JSON.
    opening: str = ""
    losses: Sequence[WoundsLost] = ()
    scale: int = 1
    unsimulated: str = ""


def build_detailed_forecast(dashboard: DashboardContext) -> ForecastPanel:
    """Forecast the command in the query's `of`, or else the fight under way."""
    world = dashboard.world
    try:
        opening = _parse_requested_command(dashboard.query)
    except (CommandRejectedError, InvalidRequestError) as error:
        return ForecastPanel(Progress(problem=str(error)))
    job = forecast_jobs.build_forecast_job(world.library, dashboard.snapshot, opening)
    [progress] = job_scheduler.request_jobs(dashboard.party.pk, "panel", [job])
    forecast: Forecast | None = progress.value
    losses = [
        WoundsLost(
            wording.format_value(world, warrior), lost, world.get_figure_state(warrior).wounds
        )
        for warrior, lost in (forecast.wounds_lost.items() if forecast else ())
    ]
    return ForecastPanel(
        progress=progress,
        forecast=forecast,
        opening=json.dumps(opening.to_payload()) if opening else "",
        losses=losses,
        scale=max((max(loss.lost.high, loss.current_wounds) for loss in losses), default=1),
        unsimulated=wording.format_list(list_unsimulated_rules(world)),
    )


def _parse_requested_command(query: dict[str, str]) -> Command | None:
    if "of" not in query:
        return None
    try:
        fields = dict(json.loads(query["of"]))
    except ValueError, TypeError, RecursionError:
        raise InvalidRequestError("That link makes no sense.") from None
    return read_command({name: value for name, value in query.items() if value} | fields)


def request_forecasts(
    party: Party, snapshot: Snapshot, world: World, fights: list[Encounter]
) -> list[Progress]:
    jobs = [forecast_jobs.build_forecast_job(world.library, snapshot, fight) for fight in fights]
    return job_scheduler.request_jobs(party.pk, "prep", jobs)
