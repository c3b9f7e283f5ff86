"""Finding the rules that a trigger fires."""

from collections.abc import Iterable, Mapping

from rules.content.schema.entries import RuleOwner
from rules.content.schema.script import Limited, Rule
from rules.dice import DiceError, Value
from rules.engine.queries.kits import Source
from rules.engine.queries.world import World


def build_limit_key(world: World, source: Source, script: Limited, actor: str | None) -> str:
    owner = source.instance.id if source.instance else source.figure
    if script.shared_by:
        owner = world.evaluate_formula(script.shared_by, **source.variables)
    return f"{source.entry.id}/{script.id}/{owner or ''}/{actor if script.for_each_warrior else ''}"


def describe_source(source: Source, script: Limited) -> str:
    """Return the entry's title and ids, for the log and for error messages."""
    return f"{source.entry.plain_title} ({source.entry.id}, {script.id})"


def find_stage_rules(
    world: World, stages: Iterable[str], blow: Mapping[str, Value]
) -> list[tuple[Rule, Source]]:
    """Return the rules that listen to `stages` of `blow`, regardless of their `faces`."""
    attacker, target, listeners = blow["attacker"], blow["target"], []
    sides = [("attacking", attacker, blow["missile"])] if world.is_figure(attacker) else []
    sides.append(("defending", target, False))
    for stage in stages:
        stage_listeners = [
            (rule, source)
            for side, figure, missile in sides
            for rule, source in world.get_kit(figure).listeners.get(stage, ())
            if rule.side in (None, side) and not source.is_unused_weapon(missile=missile)
        ]
        if stage in world.library.ambient_triggers:
            stage_listeners += _find_global_rules(
                world, [world.get_figure_state(target).place], stage
            )
        listeners += (
            sorted(stage_listeners, key=_get_rule_order)
            if len(stage_listeners) > 1
            else stage_listeners
        )
    return listeners


def might_apply(world: World, rule: Rule, source: Source, blow: Mapping[str, Value]) -> bool:
    """Whether the condition of `rule` holds for `blow`, or needs a roll to decide."""
    try:
        return world.check_condition(rule.condition, **{**blow, **source.variables})
    except DiceError:
        return True


def _get_rule_order(listener: tuple[Rule, *tuple[object, ...]]) -> int:
    return listener[0].order


def _find_global_rules(world: World, places: list[str], event: str) -> list[tuple[Rule, Source]]:
    owners: list[RuleOwner] = [*{deep.id: deep for deep in map(world.get_deep, places)}.values()]
    owners += map(world.get_location, places)
    sources = world.global_sources + [
        Source(owner) for owner in owners if event in owner.rules_by_trigger
    ]
    return [
        (rule, source)
        for source in sources
        for rule in source.entry.rules_by_trigger.get(event, ())
    ]


def find_listeners(world: World, places: list[str], event: str) -> list[tuple[Rule, Source, str]]:
    """Return the rules that listen to `event` in `places`, in order, each with its place."""
    focus = world.game.expedition.focus
    default_place = focus if focus in places or not places else places[0]
    listeners = [
        (rule, source, source.entry.id if source.entry.id in places else default_place)
        for rule, source in _find_global_rules(world, places, event)
    ]
    listeners += [
        (rule, source, place)
        for place in places
        for figure in world.list_occupants(place) + world.list_monsters(place)
        for rule, source in world.get_kit(figure).listeners.get(event, ())
        if not source.is_unused_weapon(missile=False)
    ]
    return sorted(listeners, key=_get_rule_order)
