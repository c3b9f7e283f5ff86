"""Striking a monster, spending Luck and amending blows."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.panels.registry import register_panel
from campaigns.views.gm.panels.warriors import list_figure_flags
from rules.dice import RollRecord
from rules.engine.queries import wording
from rules.engine.queries.wording import IdAndName
from rules.engine.state import DamageRecord, MonsterState
from rules.projections import fight, gm, results, sheets


@dataclass(frozen=True)
class StrikePanel:
    monster: MonsterState
    monster_name: str
    starting_wounds: int
    attacker: str | None
    attacker_name: str
    candidates: list[IdAndName]
    attack_options: list[fight.AttackOption]
    flags: list[gm.FlagView]
    features: list[sheets.FeatureView]


@register_panel("strike")
def build_strike_panel(dashboard: DashboardContext) -> StrikePanel | None:
    world, target = dashboard.world, dashboard.query.get("monster", "")
    if target not in world.list_monsters():
        return None
    monster = world.game.monsters[target]
    standing = list(filter(world.is_standing, world.list_warriors_at(monster.place)))
    preferred = (
        dashboard.query.get("by"),
        monster.opponent,
        *filter(world.count_attacks_left, standing),
        *standing,
    )
    attacker = next((warrior for warrior in preferred if warrior in standing), None)
    return StrikePanel(
        monster=monster,
        monster_name=world.get_monster_entry(monster.entry).title,
        starting_wounds=world.get_stat(target, "wounds"),
        attacker=attacker,
        attacker_name=wording.format_value(world, attacker),
        candidates=wording.list_names(world, standing),
        attack_options=fight.list_attack_options(world, attacker, target) if attacker else [],
        flags=list_figure_flags(world, target),
        features=[sheets.build_feature_view(world, instance) for instance in monster.things],
    )


@dataclass(frozen=True)
class LuckPanel:
    sheet: sheets.Sheet
    miss_count: int
    # Keyed by index in the last action's rolls.
    rolls: dict[int, RollRecord]


@register_panel("luck")
def build_luck_panel(dashboard: DashboardContext) -> LuckPanel | None:
    world, warrior = dashboard.world, dashboard.query.get("who", "")
    if not world.is_warrior(warrior):
        return None
    latest_action = dashboard.snapshot.recent.undo
    rolls = latest_action.rerollable_rolls if latest_action else {}
    return LuckPanel(
        sheets.build_sheet(world, warrior, warrior, public=False),
        len(world.game.get_record(warrior).misses),
        {index: roll for index, roll in rolls.items() if roll.by == warrior},
    )


class AmendableBlow(NamedTuple):
    record: DamageRecord
    attacker_name: str
    target_name: str


@dataclass(frozen=True)
class AmendPanel:
    blows: list[AmendableBlow]


@register_panel("amend")
def build_amend_panel(dashboard: DashboardContext) -> AmendPanel:
    world, blows = dashboard.world, []
    for record in reversed(world.game.expedition.hurts):
        if world.is_figure(record.target):
            attacker_name = wording.format_value(world, record.attacker) * world.is_figure(
                record.attacker
            )
            blows.append(
                AmendableBlow(record, attacker_name, wording.format_figure(world, record.target))
            )
    return AmendPanel(blows)


@dataclass(frozen=True)
class BlowsPanel:
    # None once another action has followed the blows.
    card: results.HarmCard | None


@register_panel("blows")
def build_blows_panel(dashboard: DashboardContext) -> BlowsPanel:
    cards = results.build_harm_cards(dashboard.world, dashboard.latest_lines, dashboard.portraits)
    warrior = dashboard.query.get("who")
    return BlowsPanel(next((card for card in cards if card.warrior == warrior), None))
