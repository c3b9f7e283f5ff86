"""The maximum monster counts that scripts can spawn, by static analysis with maximum rolls."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from rules.content.schema.adventure import Playable
from rules.content.schema.entries import Monster, RuleOwner
from rules.content.schema.fields import Schema
from rules.content.schema.script import Rule, Step
from rules.content.schema.tables import Band
from rules.dice import DiceError, Handful, Throw, Value, as_list, as_number, nodes, parse_expression
from rules.engine.queries import scaling
from rules.engine.queries.expressions import ExpressionContext
from rules.engine.queries.world import World
from rules.engine.steps.chance import Draw, RollOnTable
from rules.engine.steps.features import Give
from rules.engine.steps.flow import Each, Emit, Let, Repeat, SetFlag
from rules.engine.steps.monsters import MAX_MONSTERS, Spawn
from rules.simulation.encounters import get_referenced_entry, list_reachable_entries, walk_steps

type Values = dict[str, Value]
# The key in `Values` of the fallback for a name that is defined only at run time.
UNKNOWN = "?"
HUGE_NUMBER = 10**8


@dataclass(slots=True)
class MiniatureCount:
    monster: Monster
    at_once: int = 0
    # The maximum count if none is slain, by the title of each place or monster that spawns them
    # repeatedly.
    accumulated: dict[str, int] = field(default_factory=dict)

    @property
    def total(self) -> int:
        return max([self.at_once, *self.accumulated.values()])

    @property
    def endless(self) -> bool:
        return self.total >= MAX_MONSTERS

    @property
    def sources(self) -> list[str]:
        return [name for name, count in self.accumulated.items() if count == self.total]


def count_wandering_miniatures(world: World) -> list[MiniatureCount]:
    """Count the miniatures for wandering monsters, from the tables for the party's level."""
    counter = _SpawnCounter(world)
    counter.skip_referenced_entries(
        step for step in _list_wandering_steps(world) if not counter.is_possible(step)
    )
    return _list_miniature_counts(counter, (source.entry for source in world.global_sources))


def count_placed_miniatures(world: World, places: Iterable[RuleOwner]) -> list[MiniatureCount]:
    """Count the most miniatures that any one of `places` needs, excluding wandering monsters."""
    counter = _SpawnCounter(world)
    counter.skip_referenced_entries(_list_wandering_steps(world))
    return _list_miniature_counts(counter, places)


def _list_wandering_steps(world: World) -> list[Schema]:
    steps = list_reachable_entries(world.library, (source.entry for source in world.global_sources))
    return [step for step in steps if isinstance(step, RollOnTable | Draw)]


def _list_miniature_counts(
    counter: _SpawnCounter, owners: Iterable[RuleOwner]
) -> list[MiniatureCount]:
    """Count the miniatures for `owners`, including what their monsters and features can summon."""
    world, counts, visited_ids = counter.world, dict[str, MiniatureCount](), set[str]()
    queue = [(owner, "") for owner in owners]
    while queue:
        owner, summoner = queue.pop(0)
        if owner.id in visited_ids:
            continue
        visited_ids.add(owner.id)
        for monster, count in counter.count_at_once(owner).items():
            entry = world.get_monster_entry(monster)
            miniature_count = counts.setdefault(entry.title, MiniatureCount(entry))
            miniature_count.at_once = 1 if entry.unique else max(miniature_count.at_once, count)
            features = (world.get_feature(holding.thing) for holding in entry.has)
            queue += [(part_owner, entry.title) for part_owner in (entry, *features)]
        recurring = tuple(rule for rule in owner.rules if summoner or _is_every_turn(rule))
        for part, origin in walk_steps(world.library, recurring, owner.id):
            if isinstance(part, Give) and summoner:
                queue.append((world.get_feature(part.give), summoner))
            elif isinstance(part, Spawn | Band):
                entry, ceiling = counter.compute_ceiling(part, origin)
                if entry.title in counts and not entry.unique:
                    accumulated, source = counts[entry.title].accumulated, summoner or owner.title
                    accumulated[source] = max(accumulated.get(source, 0), ceiling)
    return [counts[title] for title in sorted(counts)]


def _find_constant_flags(world: World) -> set[str]:
    """Return the flags that only adventures and mods set, and this adventure only at `begin`."""
    library = world.library
    owners = [source.entry for source in world.global_sources]
    later_scripts = tuple(
        script
        for owner in owners
        for script in (*owner.rules, *owner.options)
        if getattr(script, "when", "") != "begin"
    )
    changed_flags = {
        step.set
        for step, _ in walk_steps(library, later_scripts, "", ":")
        if isinstance(step, SetFlag)
    }
    return {
        name
        for (kind, name), setters in library.index.mentions.items()
        if kind == "flag"
        and all(isinstance(library.by_id[entry_id], Playable) for entry_id in setters)
    } - changed_flags


def _is_every_turn(rule: Rule) -> bool:
    is_periodic = rule.when.startswith("turn_") or rule.when.endswith("_phase")
    return is_periodic and rule.once_per in (None, "turn")


class _MaximumRollContext(ExpressionContext):
    def throw(self, handful: Handful, *, faces_needed: bool = False) -> Throw:
        return handful.build_throw([handful.sides] * handful.count)

    def look_up_name(self, name: str) -> Value:
        try:
            return super().look_up_name(name)
        except DiceError:
            return self.variables.get(UNKNOWN, 1)

    def pick(self, candidates: list[Value]) -> Value:
        return candidates[0]


class _SpawnCounter:
    """Counts spawned monsters statically: the sum of a sequence, the maximum of alternatives."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._fixed = {"party_level", *_find_constant_flags(world)}
        self._entries: dict[str, Counter[str]] = {}

    def skip_referenced_entries(self, rolls: Iterable[Schema]) -> None:
        entries = (get_referenced_entry(self.world.library, roll) for roll in rolls)
        self._entries |= {entry.id: Counter() for entry in entries if entry}

    def count_at_once(self, owner: RuleOwner) -> Counter[str]:
        results = [self._count_for_rules(owner, event) for event in owner.rules_by_trigger]
        results += [
            self._count_maximum(option.do, f"{owner.id}, {option.id}", {})
            for option in owner.options
        ]
        for name in ("fights", "exits", "wandering"):
            results.append(self._count_maximum(getattr(owner, name, ()), owner.id, {}))
        return _take_maximum(results)

    def compute_ceiling(self, call: Spawn | Band, origin: str) -> tuple[Monster, int]:
        """Return the monster of `call`, and its maximum count if it repeats and none is slain."""

        def count_beside(other_count: int) -> tuple[Monster, int]:
            return self._count_spawned(
                call, origin, {"monsters": [None] * other_count, UNKNOWN: MAX_MONSTERS}
            )

        entry, endless = count_beside(MAX_MONSTERS)
        maximum, other_count = 0, 1
        while not endless and (count := count_beside(other_count)[1]) > 0:
            # One of the others is the summoner.
            maximum, other_count = max(maximum, other_count - 1 + count), other_count + 1
        return entry, (getattr(call, "room_for", None) or MAX_MONSTERS) if endless else maximum

    def _count_for_rules(self, owner: RuleOwner, event: str) -> Counter[str]:
        rules = (rule for rule in owner.rules_by_trigger.get(event, ()) if self.is_possible(rule))
        return sum(
            (self._count_maximum(rule.do, f"{owner.id}, {rule.id}", {}) for rule in rules),
            Counter(),
        )

    def _count_maximum(self, part: object, origin: str, values: Values) -> Counter[str]:
        if isinstance(part, tuple):
            results = [self._count_maximum(child, origin, values) for child in part]
            is_sequence = all(isinstance(child, Step | Band) for child in part)
            return sum(results, Counter()) if is_sequence else _take_maximum(results)
        if not (isinstance(part, Schema) and self.is_possible(part)):
            return Counter()
        match part:
            case Spawn() | Band():
                entry, count = self._count_spawned(part, origin, values)
                return Counter({entry.id: min(count, getattr(part, "room_for", None) or count)})
            case Let():
                values |= {
                    name: self._evaluate_maximum(expression, values)
                    for name, expression in part.let.items()
                }
            case Repeat():
                times = as_number(self._evaluate_maximum(part.repeat, values))
                return _multiply_counts(self._count_maximum(part.do, origin, values), times)
            case Each():
                members = len(as_list(self._evaluate_maximum(part.each, values)))
                return _multiply_counts(
                    self._count_maximum(part.do, origin, values), max(members, 1)
                )
            case Emit():
                counts = (
                    self._count_for_rules(source.entry, part.emit)
                    for source in self.world.global_sources
                )
                return self._count_once(part.emit, lambda: sum(counts, Counter()))
        if referenced_entry := get_referenced_entry(self.world.library, part):
            return self._count_once(
                referenced_entry.id,
                lambda: self._count_maximum(referenced_entry, referenced_entry.id, {}),
            )
        counts_by_field = {
            name: self._count_maximum(child, origin, values) for name, child in part if child
        }
        return counts_by_field.pop("monsters", Counter()) + _take_maximum(counts_by_field.values())

    def _count_once(self, name: str, compute_counts: Callable[[], Counter[str]]) -> Counter[str]:
        """Memoise `compute_counts` by `name`. A recursive call returns an empty counter."""
        if name not in self._entries:
            self._entries[name] = Counter()
            self._entries[name] = compute_counts()
        return self._entries[name]

    def _count_spawned(
        self, call: Spawn | Band, origin: str, values: Values
    ) -> tuple[Monster, int]:
        monster_id = call.spawn if isinstance(call, Spawn) else call.monster
        change, crowd, _ = scaling.get_change(self.world.game, origin, monster_id)
        entry = self.world.get_monster_entry(change.monster if change else monster_id)
        expression, values = (change and change.count) or call.count, {"monsters": [], **values}
        count = as_number(self._evaluate_maximum(expression, values))
        # A count that depends on a value known only in play reaches its own cap, if it has one.
        ceiling = as_number(self._evaluate_maximum(expression, {UNKNOWN: HUGE_NUMBER, **values}))
        count = max(count, ceiling) if ceiling < MAX_MONSTERS else count
        return entry, max(scaling.apply_crowd(entry, count, crowd), 0)

    def _evaluate_maximum(self, expression: str, values: Values) -> Value:
        try:
            return parse_expression(expression).evaluate(_MaximumRollContext(self.world, values))
        except DiceError:
            return 1

    def is_possible(self, part: Schema) -> bool:
        condition = getattr(part, "condition", None)
        return condition is None or True in self._list_truth_values(parse_expression(condition))

    def _list_truth_values(self, node: nodes.Node) -> set[bool]:
        """Return the possible values of `node`, given only the party's level and constant flags."""
        if isinstance(node, nodes.Branch):
            branches = (
                node.yes if truth else node.no for truth in self._list_truth_values(node.condition)
            )
            return {truth for branch in branches for truth in self._list_truth_values(branch)}
        plain_nodes = nodes.Name | nodes.Constant | nodes.Operation | nodes.Call
        if node.get_names() - self._fixed or not all(
            isinstance(node, plain_nodes) for node in node.walk()
        ):
            return {True, False}
        return {bool(node.evaluate(_MaximumRollContext(self.world, {})))}


def _take_maximum(alternatives: Iterable[Counter[str]]) -> Counter[str]:
    return reduce(or_, alternatives, Counter())


def _multiply_counts(numbers: Counter[str], times: int) -> Counter[str]:
    return Counter({monster: count * times for monster, count in numbers.items()})
