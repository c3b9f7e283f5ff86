"""Game nights, the chronicle, the GM's notes and forecasts."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Max

from campaigns.services import chronicle, story
from campaigns.services.action_log import LoggedAction
from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.forecasts import build_detailed_forecast
from campaigns.views.gm.panels.registry import register_panel
from rules.engine.queries import nights, wording
from rules.engine.state import Night, Warrior, WarriorSnapshot

LOG_PAGE_SIZE = 60


class StandIn(NamedTuple):
    absent_name: str
    played_with_name: str


class PrivateMoment(NamedTuple):
    sentence: str
    witness_names: str


class RollCallRow(NamedTuple):
    warrior: Warrior
    snapshot: WarriorSnapshot


@dataclass(frozen=True)
class NightPanel:
    night: Night
    changes: list[str]
    # Of the night before the one that is under way, or else of the night that has ended.
    recap: str
    private_moments: list[PrivateMoment]
    stand_ins: list[StandIn]
    roll_call: list[RollCallRow]


@register_panel("night")
def build_night_panel(dashboard: DashboardContext) -> NightPanel:
    world, night = dashboard.world, dashboard.world.game.night
    changes = nights.describe_changes(world) if night.number else {}
    party, game = dashboard.party, world.game
    recap = (
        story.get_opening_recap(party, game)
        if night.under_way
        else story.write_recap(party, game, night.number)
    )
    private_moments = story.list_private_sentences(
        party, game, night.number - night.under_way, game.warriors
    )
    return NightPanel(
        night=night,
        changes=[
            f"{wording.format_value(world, warrior)}: {'; '.join(texts)}."
            for warrior, texts in changes.items()
        ],
        recap=recap,
        private_moments=[
            PrivateMoment(sentence, wording.format_value(world, witnesses))
            for sentence, witnesses in private_moments
        ],
        stand_ins=[
            StandIn(wording.format_value(world, absent), wording.format_value(world, present))
            for absent, present in night.stand_ins.items()
        ],
        roll_call=[
            RollCallRow(warrior, nights.take_warrior_snapshot(world, warrior.id))
            for warrior in world.game.warriors.values()
            if warrior.status != "retired" and not night.under_way
        ],
    )


@dataclass(frozen=True)
class ChroniclePanel:
    words: str
    page: list[LoggedAction]
    # The `before` query parameter of the next page.
    next_cursor: int | None
    last_undone: int | None
    checkpoints: list[chronicle.Checkpoint]


@register_panel("chronicle")
def build_chronicle_panel(dashboard: DashboardContext) -> ChroniclePanel:
    party, words = dashboard.party, dashboard.query.get("words", "")
    page = chronicle.read_page(party, LOG_PAGE_SIZE, dashboard.get_query_number("before"), words)
    return ChroniclePanel(
        words=words,
        page=page,
        next_cursor=page[-1].id if len(page) == LOG_PAGE_SIZE else None,
        last_undone=party.actions.filter_undone().aggregate(id=Max("id"))["id"],
        checkpoints=chronicle.list_checkpoints(party),
    )


@dataclass(frozen=True)
class MemoPanel:
    subject: str
    subject_name: str


@register_panel("memo")
def build_memo_panel(dashboard: DashboardContext) -> MemoPanel | None:
    world, subject = dashboard.world, dashboard.query.get("id", "")
    exists = world.is_warrior(subject) or world.find_entry(subject)
    return MemoPanel(subject, wording.format_value(world, subject)) if exists else None


register_panel("forecast")(build_detailed_forecast)
