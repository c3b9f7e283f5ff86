"""A chart of what unlocks what, and the points of no return, found by reading the scripts."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import dropwhile

from rules.content.schema.adventure import Location
from rules.content.schema.entries import Entry, Item, Monster, Procedure, RuleOwner
from rules.content.schema.fields import Schema, compute_closure, get_pack_id
from rules.content.schema.script import Option, Rule, Step
from rules.dice import Node, parse_expression
from rules.dice.nodes import Constant, Name, Relation
from rules.engine.steps.features import Give
from rules.engine.steps.flow import Call, SetFlag, Then
from rules.engine.steps.monsters import Spawn
from rules.engine.steps.movement import OpenExit
from rules.engine.steps.story import Finish
from rules.guide.markup import mark_link
from rules.guide.pages import Guide, is_one_way
from rules.guide.phrases import split_condition

BOX_WIDTH, BOX_HEIGHT, COLUMN_GAP, ROW_GAP = 196, 74, 26, 34
TITLE_WIDTH, MAX_TITLE_LINES, CAPTION_WIDTH = 27, 3, 34
MAX_BOXES_IN_ROW = 4
VICTORY = "victory"


@dataclass
class Unlock:
    """A flag, a plot item, a way or victory."""

    title: str
    # "fact", "item" or "way".
    category: str
    # Where it is gained.
    owner: Entry
    requirements: dict[str, None] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Box:
    x: int
    y: int
    lines: list[str]
    caption: str
    category: str
    entry: str
    is_final: bool


@dataclass(frozen=True, slots=True)
class Chart:
    width: int
    height: int
    boxes: list[Box]
    # SVG paths.
    arrows: list[str]


@dataclass(frozen=True, slots=True)
class PointOfNoReturn:
    location: Location
    text: str


def list_points_of_no_return(guide: Guide) -> Iterator[PointOfNoReturn]:
    for location in guide.library.list_locations(guide.adventure):
        one_way_ids = {
            exit_.to: None for exit_ in location.exits if is_one_way(guide.library, location, exit_)
        }
        links = (mark_link(guide.library.by_id[destination]) for destination in one_way_ids)
        if text := location.no_return or " ".join(
            f"There is no way straight back from {link}." for link in links
        ):
            yield PointOfNoReturn(location, text)


def build_charts(guide: Guide) -> list[Chart]:
    """Return one chart for each group of linked unlocks that leads to a way, an item or victory."""
    unlocks = _UnlockFinder(guide).find_unlocks()
    requirements = {
        key: [other for other in unlock.requirements if other in unlocks and other != key]
        for key, unlock in unlocks.items()
    }
    goals = (
        key
        for key, unlock in unlocks.items()
        if unlock.category != "fact"
        or any(unlocks[other].category == "item" for other in requirements[key])
    )
    needed = compute_closure(goals, requirements.__getitem__)
    neighbours = defaultdict(list)
    for key in needed:
        for other in requirements[key]:
            neighbours[key].append(other)
            neighbours[other].append(key)
    charts, remaining = [], [key for key in unlocks if neighbours[key]]
    while remaining:
        group = compute_closure(remaining[:1], neighbours.__getitem__)
        charts.append(
            _lay_out_chart(unlocks, {key: requirements[key] for key in remaining if key in group})
        )
        remaining = [key for key in remaining if key not in group]
    return charts


class _UnlockFinder:
    def __init__(self, guide: Guide) -> None:
        self.guide, self.library = guide, guide.library
        self.phrases = guide.build_phrases(guide.adventure)
        self.unlocks: dict[str, Unlock] = {}

    def find_unlocks(self) -> dict[str, Unlock]:
        owners: list[RuleOwner] = [*self.guide.places, *self.guide.deeps, self.guide.adventure]
        for owner in owners:
            scripts: list[Option | Rule] = [*owner.options, *owner.rules]
            for script in scripts:
                self._read_part(script.do, owner, self._list_requirements(script.condition), ())
            for exit_ in getattr(owner, "exits", ()):
                self._read_part(exit_.do, owner, [], ())
                conditions = exit_.condition, exit_.found_if, exit_.open_if
                requirements = [
                    key for condition in conditions for key in self._list_requirements(condition)
                ]
                if requirements and self._is_onward(owner, exit_.to):
                    self._add_way(exit_.to, owner, requirements)
        ways = {key.partition(" ")[2]: key for key in reversed(self.unlocks) if " " in key}
        for unlock in self.unlocks.values():
            if unlock.owner.id in ways:
                unlock.requirements[ways[unlock.owner.id]] = None
        return self.unlocks

    def _is_onward(self, origin: Entry, destination: str) -> bool:
        ids = [place.id for place in self.guide.places]
        return destination in ids[ids.index(origin.id) :]

    def _is_met_later(self, monster: str, owner: Entry) -> bool:
        """Whether a place after `owner` mentions `monster`, so that it is likelier to die there."""
        referrers = self.library.index.find_mentioning("entry", monster)
        return any(
            place.id in referrers and place is not owner
            for place in dropwhile(lambda place: place is not owner, self.guide.places)
        )

    def _add_way(self, destination: str, owner: Entry, requirements: Iterable[str]) -> None:
        title = f"The way to {self.library.by_id[destination].title}"
        self._add_unlock(f"{owner.id} {destination}", Unlock(title, "way", owner), requirements)

    def _add_unlock(self, key: str, unlock: Unlock, requirements: Iterable[str]) -> None:
        """Merge the ways to gain `key`. An item keeps its simplest: others only take it back."""
        unlock.requirements = dict.fromkeys(requirements)
        known = self.unlocks.setdefault(key, unlock)
        if unlock.category != "item":
            known.requirements |= unlock.requirements
        elif len(unlock.requirements) < len(known.requirements):
            self.unlocks[key] = unlock

    def _list_requirements(self, condition: str | None) -> list[str]:
        return list(self._walk_condition(parse_expression(condition), False)) if condition else []

    def _walk_condition(self, condition: Node, is_negated: bool) -> Iterator[str]:
        word, terms = split_condition(condition, is_negated)
        for node, is_term_negated in terms:
            match node:
                case _ if word:
                    yield from self._walk_condition(node, is_term_negated)
                case Name(name) if not is_term_negated:
                    yield name
                case Relation(_, "has", Constant(str(item))) if not is_term_negated:
                    yield from (entry.id for entry in self.phrases.find_entries(item))

    def _read_part(
        self, part: object, owner: Entry, requirements: list[str], callers: tuple[str, ...]
    ) -> None:
        if isinstance(part, Then):
            self._read_part(part.alternative, owner, requirements, callers)
        if isinstance(part, Step):
            requirements = [*requirements, *self._list_requirements(part.condition)]
        match part:
            case SetFlag(to=value, add=None) if (
                value != "false" and (flag := self.library.flags[part.set]).default is False
            ):
                self._add_unlock(part.set, Unlock(flag.title, "fact", owner), requirements)
            case Give() if (
                isinstance(item := self.library.by_id[part.give], Item)
                and get_pack_id(item.id) == self.guide.pack
            ):
                category = "item" if "plot" in item.tags else "fact"
                self._add_unlock(item.id, Unlock(item.plain_title, category, owner), requirements)
            case OpenExit():
                self._add_way(part.open_exit, owner, requirements)
            case Finish(finish="won"):
                self._add_unlock(VICTORY, Unlock("Victory", "way", owner), requirements)
            case Call(call=callee) if (
                callee not in callers and get_pack_id(callee) == self.guide.pack
            ):
                self._read_part(
                    self.library.get(Procedure, callee).do, owner, requirements, (*callers, callee)
                )
            case Spawn(spawn=monster) if monster not in callers and not self._is_met_later(
                monster, owner
            ):
                self._read_part(
                    self.library.get(Monster, monster).rules,
                    owner,
                    requirements,
                    (*callers, monster),
                )
            case Then():
                self._read_part(part.then, owner, requirements, callers)
            case Schema():
                self._read_part(tuple(value for _, value in part), owner, requirements, callers)
            case tuple():
                for child in part:
                    self._read_part(child, owner, requirements, callers)


def _lay_out_chart(unlocks: dict[str, Unlock], requirements: dict[str, list[str]]) -> Chart:
    """Put each unlock below all that it requires. An arrow that closes a cycle is dropped."""
    rows: list[list[str]] = []
    positions: dict[str, tuple[int, int]] = {}
    pending = list(requirements)
    while pending:
        ready = [key for key in pending if positions.keys() >= set(requirements[key])] or pending[
            :1
        ]
        # Unlocks whose requirements are already drawn come first, under those.
        ready.sort(
            key=lambda key: min(
                (positions[other][0] for other in requirements[key] if other in positions),
                default=10**6,
            )
        )
        rows.append(ready[:MAX_BOXES_IN_ROW])
        for index, key in enumerate(rows[-1]):
            positions[key] = (
                index * (BOX_WIDTH + COLUMN_GAP),
                (len(rows) - 1) * (BOX_HEIGHT + ROW_GAP),
            )
            pending.remove(key)
    arrows = []
    for key, (x, y) in positions.items():
        for start_x, start_y in (positions[other] for other in requirements[key]):
            if start_y < y:
                x1, y1, x2 = start_x + BOX_WIDTH // 2, start_y + BOX_HEIGHT, x + BOX_WIDTH // 2
                # A long arrow runs down the gap between two columns.
                gap_x = start_x + BOX_WIDTH + COLUMN_GAP // 2
                detour = (
                    f"Q{gap_x} {y1 + 8} {gap_x} {y1 + ROW_GAP}V{y - ROW_GAP}"
                    if y - y1 > ROW_GAP
                    else ""
                )
                bend_x = gap_x if detour else x1
                arrows.append(f"M{x1} {y1}{detour}C{bend_x} {y - 12} {x2} {y - 24} {x2} {y}")
    boxes = [
        Box(
            *position,
            textwrap.wrap(
                unlocks[key].title, TITLE_WIDTH, max_lines=MAX_TITLE_LINES, placeholder="…"
            ),
            textwrap.shorten(unlocks[key].owner.title, CAPTION_WIDTH, placeholder="…"),
            unlocks[key].category,
            unlocks[key].owner.id,
            bool(getattr(unlocks[key].owner, "no_return", "")),
        )
        for key, position in positions.items()
    ]
    return Chart(
        max(map(len, rows)) * (BOX_WIDTH + COLUMN_GAP),
        len(rows) * (BOX_HEIGHT + ROW_GAP) - ROW_GAP,
        boxes,
        arrows,
    )
