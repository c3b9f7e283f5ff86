"""The dashboard's middle column."""

from dataclasses import dataclass
from typing import NamedTuple

from django.urls import reverse

from campaigns.regions import Region
from campaigns.services import action_log, party_metadata
from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.forecasts import ForecastView, build_inline_forecasts
from campaigns.views.gm.regions.fight import (
    FightView,
    ResultsView,
    build_fight_view,
    build_results_view,
)
from campaigns.views.guide.articles import get_links, render_article
from rules.content.schema.rulesets import Characteristic
from rules.engine.queries import scaling, wording
from rules.engine.queries.world import World
from rules.engine.state import ApprovalRequest, Line
from rules.guide.pages import get_guide
from rules.projections import gm, sheets, upcoming
from rules.projections.activities import ActivityView, collect_question_tokens, list_activities
from rules.projections.fight import Fight
from rules.projections.upcoming import UpcomingMoment
from rules.simulation import needs

# Session key: how many of the hints for a new GM have been dismissed.
HINTS_SEEN = "hints"
DECLARATION_STATS = ("strength", "toughness", "initiative", "willpower")


class StoryLine(NamedTuple):
    line: Line
    recipient_names: str


class PendingApproval(NamedTuple):
    approval: ApprovalRequest
    warrior_name: str


@dataclass(frozen=True)
class Notices:
    """The banners above the scene."""

    hints_seen: int
    # After a rewind: the id of the action that was the latest before it.
    rewound_from: int | None
    requested_names: str
    proposals: list[party_metadata.SheetProposal]
    approvals: list[PendingApproval]
    whispers: list[gm.PendingWhispers]
    groups: list[gm.Group]
    # While the GM views an unoccupied place: the Warriors at the party's focus.
    distant_party: list[str] | None


@dataclass(frozen=True)
class SceneRegion(Region):
    template = "gm/scene.html"

    notices: Notices
    has_warriors: bool
    is_refereed: bool
    scene: gm.Scene
    # While the GM reads ahead: the guide's account of the place, and its URL.
    guide_article: str
    guide_url: str
    scenery_url: str
    story: list[StoryLine]
    results: tuple[Line, ...]
    activities: tuple[ActivityView, ...]
    # The party is on the road or in a Settlement, and so not at `scene`.
    is_in_interlude: bool
    prompts: list[gm.PromptView]
    seated_warrior_ids: list[str]
    declarations: list[gm.Declaration]
    fight: Fight | None
    fight_view: FightView
    results_view: ResultsView
    upcoming: list[UpcomingMoment]
    has_amendable_blows: bool
    forecasts: dict[str, ForecastView]
    is_tailored: bool
    substitutes: list[str]
    timers: list[str]
    background_flags: list[str]
    records: list[gm.PastRecord]
    closing_sheets: list[sheets.Sheet]
    are_secrets_revealed: bool
    tested_stats: list[Characteristic]


@dataclass(frozen=True)
class BrokenSceneRegion(Region):
    template = "gm/broken.html"

    cause: str


def build_scene(dashboard: DashboardContext) -> SceneRegion:
    world, place = dashboard.world, dashboard.place
    latest_lines, is_over = dashboard.latest_lines, bool(world.game.expedition.outcome)
    results = tuple(line for line in latest_lines if line.weight == "plain")
    scene = gm.build_scene(world, place)
    notices, guide = _build_notices(dashboard), get_guide(world.library, world.adventure)
    # A Dungeon card has a page in the guide, and a place that the GM made up has none.
    entry = world.library.by_id.get(scene.entry.id)
    is_reading_ahead = entry and notices.distant_party is not None
    shown_tokens = collect_question_tokens(activities := list_activities(world))
    is_in_interlude = not is_reading_ahead and not all(view.is_advancement for view in activities)
    story = _find_latest_story(dashboard) if is_in_interlude else dashboard.held_story
    return SceneRegion(
        notices=notices,
        guide_article=render_article(guide, entry, get_links(guide), "details")
        if entry and is_reading_ahead
        else "",
        guide_url=reverse("guide-page", args=[world.adventure.id, entry.id]) if entry else "",
        has_warriors=any(warrior.status != "retired" for warrior in world.game.warriors.values()),
        is_refereed=bool(world.ruleset.sides),
        scene=scene,
        scenery_url=dashboard.resolve_picture(place),
        story=[_build_story_line(world, line) for line in story],
        results=results[-action_log.LINES_SHOWN :],
        activities=activities,
        is_in_interlude=is_in_interlude,
        prompts=[view for view in gm.list_prompts(world) if view.prompt.id not in shown_tokens],
        seated_warrior_ids=list(dashboard.seats_by_warrior),
        declarations=gm.list_declarations(world),
        fight=dashboard.fight,
        fight_view=build_fight_view(dashboard),
        results_view=build_results_view(dashboard),
        upcoming=upcoming.list_upcoming(world, place) if world.has_hostile_monsters(place) else [],
        has_amendable_blows=bool(world.game.expedition.hurts),
        forecasts=build_inline_forecasts(dashboard),
        is_tailored=not scaling.is_as_written(world.game),
        substitutes=needs.list_book_substitutes(world, place),
        timers=gm.list_timers(world),
        background_flags=[] if is_over else gm.list_background_flags(world),
        records=gm.list_past_records(world) if is_over else [],
        are_secrets_revealed=world.game.expedition.are_secrets_revealed,
        tested_stats=[
            stat for stat in world.ruleset.characteristics if stat.id in DECLARATION_STATS
        ],
        closing_sheets=[
            sheets.build_card(world, warrior) for warrior in world.list_playing() if is_over
        ],
    )


def _find_latest_story(dashboard: DashboardContext) -> list[Line]:
    """Return the story lines of the last action that has any."""
    stories = (
        [line for line in action.lines if line.weight == "story"]
        for action in dashboard.snapshot.recent.done
    )
    return next(filter(None, stories), [])


def _build_notices(dashboard: DashboardContext) -> Notices:
    world, focus = dashboard.world, dashboard.world.game.expedition.focus
    is_reading_ahead = dashboard.place != focus and not world.list_warriors_at(dashboard.place)
    return Notices(
        hints_seen=dashboard.request.session.get(HINTS_SEEN, 0),
        rewound_from=dashboard.get_query_number("left"),
        requested_names=dashboard.requested_names,
        proposals=[
            proposal
            for proposal in dashboard.metadata.proposals
            if not proposal.sheet.get("declined")
        ],
        approvals=[
            PendingApproval(approval, wording.format_value(world, approval.warrior))
            for approval in world.game.approvals.pending
        ],
        whispers=gm.list_whispers(world),
        groups=gm.list_groups(world),
        distant_party=world.list_occupants(focus) if is_reading_ahead else None,
    )


def _build_story_line(world: World, line: Line) -> StoryLine:
    is_private = isinstance(line.audience, list)
    return StoryLine(line, wording.format_value(world, line.audience) if is_private else "")
