"""The rules and timers that will fire automatically before the next turn starts."""

from typing import NamedTuple

from rules.content.schema.script import Rule
from rules.dice import DiceError
from rules.engine.queries import wording
from rules.engine.queries.expressions import ExpressionContext
from rules.engine.queries.kits import Source
from rules.engine.queries.listeners import build_limit_key, find_listeners
from rules.engine.queries.phases import list_later_phases
from rules.engine.queries.world import World


class UpcomingMoment(NamedTuple):
    title: str
    description: str


def list_upcoming(world: World, place: str) -> list[UpcomingMoment]:
    """Return each moment still to come in this turn, with what happens then."""
    moments = {
        f"{phase.id}_phase": phase.button or phase.title for phase in list_later_phases(world)
    }
    moments |= {"turn_end": "End of turn"}
    results = []
    for event, title in moments.items():
        owners: dict[str, list[str]] = {}
        for rule, source, _ in find_listeners(world, [place], event):
            if _may_fire(world, place, rule, source) and (
                name := _describe_rule(world, place, rule, source)
            ):
                owners.setdefault(name, []).extend(filter(None, [source.figure]))
        by_owner: dict[str, list[str]] = {}
        for name, figures in owners.items():
            by_owner.setdefault(wording.format_group(world, figures), []).append(name)
        unowned = by_owner.pop("", [])
        parts = [
            f"{wording.format_list(names)}, for {owner_names}"
            for owner_names, names in by_owner.items()
        ] + unowned
        if event == "turn_end":
            expedition = world.game.expedition
            parts += [
                timer.label for timer in expedition.timers if timer.last_turn <= expedition.turn
            ]
        if parts:
            results.append(UpcomingMoment(title, f"{'. '.join(parts)}."))
    return results


def _may_fire(world: World, place: str, rule: Rule, source: Source) -> bool:
    actor = source.figure if world.is_warrior(source.figure) else None
    if source.instance and source.figure and world.is_dormant(source.figure):
        return False
    if rule.once_per and build_limit_key(world, source, rule, actor) in world.game.party.used:
        return False
    try:
        return world.check_condition(rule.condition, place=place, actor=actor, **source.variables)
    except DiceError:
        # The condition needs a roll, so it may be true.
        return True


def _describe_rule(world: World, place: str, rule: Rule, source: Source) -> str:
    """Return the rule's summary, or else the title of its item or trait, or ""."""
    if rule.summary:
        return wording.fill_template(
            ExpressionContext(world, source.variables | {"place": place}), rule.summary
        )
    return wording.format_feature_title(world, source.instance) if source.instance else ""
