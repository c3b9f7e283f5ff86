"""Dispatch events to rules, and limit how often a rule or option may run."""

from collections.abc import Mapping
from functools import lru_cache

from rules.content.schema.fields import Lifetime
from rules.content.schema.script import Rule, Step
from rules.dice import Value
from rules.engine.queries.kits import Source
from rules.engine.queries.listeners import (
    build_limit_key,
    describe_source,
    find_listeners,
    find_stage_rules,
)
from rules.engine.queries.world import World
from rules.engine.step_context import StepContext


class SpendLimit(Step):
    """Stops its frame if the limit has been reached, or its condition does not hold."""

    keyword = "spend_limit"
    internal = True

    spend_limit: str
    span: Lifetime | None = None

    def run(self, context: StepContext) -> None:
        if self.span:
            if self.spend_limit in context.game.party.used:
                context.stop()
            context.game.party.used[self.spend_limit] = self.span

    def run_else_branch(self, context: StepContext) -> None:
        context.stop()


@lru_cache(maxsize=4096)
def _build_spend_step(key: str, span: Lifetime | None, condition: str | None) -> SpendLimit:
    return SpendLimit.model_validate({"spend_limit": key, "span": span, "if": condition})


def fire_trigger(
    context: StepContext, event: str, place: str | None = None, /, **variables: Value
) -> None:
    """Queue the rules for a trigger at `place`, or at every occupied place."""
    world = context.world
    places = [place] if place else world.list_occupied_places()
    for rule, source, listener_place in find_listeners(world, places, event):
        arguments = {**variables, **source.variables, "place": listener_place}
        if rule.for_each_warrior:
            actors = variables.get("movers") or world.list_warriors_at(listener_place)
        elif world.is_warrior(source.figure):
            actors = [source.figure]
        else:
            actors = [
                variables.get("actor") or next(iter(world.list_warriors_at(listener_place)), None)
            ]
        for actor in actors:
            if steps := _build_guarded_steps(world, source, rule, actor):
                context.queue_script(
                    steps, describe_source(source, rule), **arguments | {"actor": actor}
                )


def fire_own_trigger(context: StepContext, event: str, warrior: str) -> None:
    """Queue only the rules of the kind and kit of `warrior`, who need not be at any place."""
    listeners = context.world.get_kit(warrior).listeners.get(event, [])
    for rule, source in sorted(listeners, key=lambda listener: listener[0].order):
        if steps := _build_guarded_steps(context.world, source, rule, warrior):
            context.queue_script(
                steps,
                describe_source(source, rule),
                actor=warrior,
                target=warrior,
                **source.variables,
            )


def fire_stage_trigger(context: StepContext, stage: str, blow: Mapping[str, Value]) -> None:
    if listeners := find_stage_rules(context.world, (stage,), blow):
        run_stage_rules(
            context,
            [
                (rule, source)
                for rule, source in listeners
                if not rule.faces or blow["face"] in rule.faces
            ],
            blow,
        )


def run_stage_rules(
    context: StepContext, listeners: list[tuple[Rule, Source]], blow: Mapping[str, Value]
) -> None:
    """Queue `listeners` inside a blow's frame, where they can change its variables."""
    world = context.world
    actor = next(filter(world.is_warrior, (blow["attacker"], blow["target"])), None)
    for rule, source in listeners:
        if steps := _build_guarded_steps(world, source, rule, actor):
            context.queue_block(
                steps, describe_source(source, rule), actor=actor, **source.variables
            )


def fire_attempt_trigger(context: StepContext, event: str) -> None:
    """Queue the rules for a trigger inside the current frame, where they can change its outcome."""
    world = context.world
    sides = {
        "attacking": context.variables.get("attacker"),
        "defending": context.variables.get("target"),
    }
    for rule, source, _ in find_listeners(world, [context.place], event):
        if rule.side and source.figure not in (None, sides[rule.side]):
            continue
        actor = source.figure if world.is_warrior(source.figure) else context.variables.get("actor")
        if steps := _build_guarded_steps(world, source, rule, actor):
            context.queue_block(
                steps, describe_source(source, rule), actor=actor, it=None, **source.variables
            )


def _build_guarded_steps(
    world: World, source: Source, rule: Rule, actor: str | None
) -> tuple[Step, ...]:
    """Return the steps of `rule`, behind a guard that tests its condition and limit when run."""
    key = build_limit_key(world, source, rule, actor) if rule.once_per else ""
    if key in world.game.party.used:
        return ()
    if not (key or rule.condition):
        return rule.do
    return (_build_spend_step(key, rule.once_per, rule.condition), *rule.do)
