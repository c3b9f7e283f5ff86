"""The table screen. It shows only public information."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.regions import Region
from campaigns.views.player import story
from campaigns.views.player.context import SeatContext
from campaigns.views.player.results import PlayerResults, build_results
from rules.projections import maps
from rules.projections.board import Board
from rules.projections.cues import Cue, build_cues
from rules.projections.player import make_public_token
from rules.projections.player_views import LogLineView
from rules.projections.results import sum_public_wounds

# A screen that has missed more actions than this plays none of their cues.
CUED_ACTION_COUNT = 6
# How many of the latest lines are searched for dice.
RECENT_LINE_COUNT = 4


class ActionCues(NamedTuple):
    token: str
    cues: list[Cue]
    # The Wounds that each figure lost, by its token.
    wounds_lost: dict[str, int]


@dataclass(frozen=True)
class StageRegion(Region):
    template = "player/stage.html"

    log: list[LogLineView]
    previously: story.RecapView | None
    latest_roll: LogLineView | None
    # The latest narration at this place, or else its read-aloud.
    narration: str
    map: maps.Drawing | None
    board: Board | None
    results: PlayerResults


@dataclass(frozen=True)
class CuesRegion(Region):
    template = "player/cues.html"

    # Oldest first. The page plays those after the last that it has seen.
    actions: list[ActionCues]


def build_regions(
    seat_context: SeatContext, log: list[LogLineView], recap: story.RecapView | None
) -> dict[str, Region]:
    projection = seat_context.public_projection
    shows_map = not projection.view.fighting or projection.view.screen_mode == "map"
    stage = StageRegion(
        log=log,
        previously=recap,
        latest_roll=next(
            (
                line
                for line in log[:RECENT_LINE_COUNT]
                if line.dice and (projection.view.turn or not line.is_routine)
            ),
            None,
        ),
        narration=story.find_narration(seat_context, [])
        or ("" if projection.view.fighting else projection.view.read_out),
        map=projection.get_map() if shows_map else None,
        board=projection.get_board(),
        results=build_results(seat_context, []),
    )
    return {"main": stage, "cues": CuesRegion(list_cues(seat_context))}


def list_cues(seat_context: SeatContext) -> list[ActionCues]:
    projection, game = seat_context.public_projection, seat_context.world.game
    return [
        ActionCues(
            make_public_token(game, f"cues/{action.id}"),
            build_cues(action.lines, projection.portraits, projection.resolve_picture),
            {
                make_public_token(game, figure): wounds
                for figure, wounds in sum_public_wounds(action.lines, ()).items()
            },
        )
        for action in reversed(seat_context.list_visible_actions([], CUED_ACTION_COUNT))
    ]
