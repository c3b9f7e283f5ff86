"""Panels for viewing, editing and creating Warriors."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from campaigns.models import Proposal
from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.panels.registry import register_panel
from campaigns.views.sheet_preview import SheetForm, build_sheet_form
from rules.content.schema.entries import Hero
from rules.content.schema.rulesets import Characteristic
from rules.engine.commands.warriors import find_warrior_by_name
from rules.engine.queries import options
from rules.engine.queries.careers import get_training_fee
from rules.engine.queries.wording import IdAndName
from rules.engine.queries.world import World
from rules.projections import gm, sheets
from rules.projections.builder import BuilderForm, build_builder_form


class BaseStat(NamedTuple):
    stat: Characteristic
    value: int


@dataclass(frozen=True)
class WarriorPanel:
    sheet: sheets.Sheet
    profile: list[BaseStat]
    base_armour: int
    flags: list[gm.FlagView]
    training_fee: int
    feature_titles: list[str]
    records: list[gm.PastRecord]
    modifiable: list[IdAndName]


@register_panel("warrior")
def build_warrior_panel(dashboard: DashboardContext) -> WarriorPanel | None:
    world, warrior = dashboard.world, dashboard.query.get("who", "")
    if not world.is_warrior(warrior):
        return None
    return WarriorPanel(
        sheet=sheets.build_sheet(world, warrior, warrior, public=False),
        profile=[
            BaseStat(stat, world.get_base_stat(warrior, stat.id))
            for stat in world.ruleset.characteristics
            if stat.listed
        ],
        base_armour=world.get_base_stat(warrior, "armour"),
        flags=list_figure_flags(world, warrior),
        training_fee=get_training_fee(world, warrior),
        feature_titles=list_feature_titles(world),
        records=gm.list_past_records(world, warrior),
        modifiable=sheets.list_modifiable_stats(world),
    )


def list_figure_flags(world: World, figure: str) -> list[gm.FlagView]:
    """Return the flags that `figure` has set, and the `shown` ones that apply to its kind."""
    is_warrior, values = world.is_warrior(figure), world.get_figure_state(figure).flags
    return [
        gm.build_flag_view(world, name, figure)
        for name, flag in world.library.flags.items()
        if flag.per_figure and (name in values or (flag.shown and (is_warrior or not flag.public)))
    ]


class PowerRow(NamedTuple):
    option: gm.OptionView
    feature: sheets.FeatureView | None
    price: int


@dataclass(frozen=True)
class PowersPanel:
    sheet: sheets.Sheet
    warrior_place: str
    powers: list[PowerRow]


@register_panel("powers")
def build_powers_panel(dashboard: DashboardContext) -> PowersPanel | None:
    world, warrior = dashboard.world, dashboard.query.get("who", "")
    if not world.is_warrior(warrior):
        return None
    place = world.get_figure_state(warrior).place
    offers = options.list_offers(world, place, lambda source, _: source.figure == warrior)
    offers.sort(key=lambda offer: (bool(offer.obstacle), not offer.option.cost))
    powers = [
        PowerRow(
            gm.build_option_view(world, offer),
            sheets.build_feature_view(world, offer.source.instance)
            if offer.source.instance
            else None,
            sum(options.compute_prices(world, offer.option, warrior, None).values()),
        )
        for offer in offers
    ]
    return PowersPanel(sheets.build_sheet(world, warrior, warrior, public=False), place, powers)


def list_feature_titles(world: World) -> list[str]:
    """List the titles of the features that can be given, adding the group to ambiguous ones."""
    groups = [
        (feature.title, getattr(feature, "group", "item"))
        for feature in world.list_features()
        if not feature.hidden
    ]
    item_titles = {title for title, group in groups if group == "item"}
    skills_and_spells = [(title, group) for title, group in groups if group in ("skill", "spell")]
    return sorted(
        item_titles
        | {
            f"{title} ({group})" if title in item_titles else title
            for title, group in skills_and_spells
        }
    )


@dataclass(frozen=True)
class CopySheetPanel:
    sheet_form: SheetForm
    proposal: Proposal | None


@register_panel("copy-sheet")
def build_copy_sheet_panel(dashboard: DashboardContext) -> CopySheetPanel:
    proposal = dashboard.party.proposals.filter(pk=dashboard.get_query_number("id") or 0).first()
    return CopySheetPanel(
        build_sheet_form(dashboard.world, proposal.sheet if proposal else {}), proposal
    )


@dataclass(frozen=True)
class NewWarriorPanel:
    builder: BuilderForm
    heroes: list[Hero]


@register_panel("new-warrior")
def build_new_warrior_panel(dashboard: DashboardContext) -> NewWarriorPanel:
    world = dashboard.world
    builder = build_builder_form(world)
    return NewWarriorPanel(
        builder=replace(
            builder, default_level=dashboard.get_query_number("level") or builder.default_level
        ),
        heroes=[
            hero for hero in world.list_heroes() if not find_warrior_by_name(world.game, hero.title)
        ],
    )
