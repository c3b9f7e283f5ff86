"""Finding items, skills and spells by their names as people write them."""

import re
from dataclasses import dataclass

from rules.content.schema.entries import Feature
from rules.content.schema.fields import normalise_name
from rules.engine.queries.world import World

GROUP_HEADING = re.compile(r"(spell|skill|item|kit|equipment|treasure)s?(?: *:|$)", re.IGNORECASE)
# A comma, unless it is inside brackets or a number.
LIST_SEPARATOR = re.compile(r"(?:;|,(?!\d{3}\b))(?![^(]*\))")
CONJUNCTION = re.compile(r"\s+(?:and|&|\+)\s+", re.IGNORECASE)
GOLD_LINE = re.compile(
    r"(\d[\d, ]{0,11})(?:gold(?: pieces| coins| crowns)?|g[pc]?)|gold:? *(\d[\d, ]{0,11})",
    re.IGNORECASE,
)
# “2 x Bandages”, “Bandages x2” and “Bandages (2)”.
COUNTED_NAMES = (
    re.compile(r"(?P<count>\d{1,3})\s*[x×]?\s+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)(?:\s+[-–x×]|:)\s*(?P<count>\d{1,3})", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s+\((?P<count>\d{1,3})\)"),
)


@dataclass(frozen=True, slots=True)
class KitEntry:
    """One entry of a kit list. With no `feature` and no `gold`, `text` was not recognised."""

    text: str
    feature: Feature | None = None
    count: int = 1
    gold: int = 0

    @property
    def is_recognised(self) -> bool:
        return bool(self.feature or self.gold)


class FeatureIndex:
    """The features that a party could have, by title with and without a bracketed ending."""

    def __init__(self, world: World, figure: str) -> None:
        self._world, self._figure = world, figure
        self._by_title: dict[str, list[Feature]] = {}
        self._by_short_title: dict[str, list[Feature]] = {}
        self._by_disguise: dict[str, list[Feature]] = {}
        for feature in (feature for feature in world.list_features() if not feature.hidden):
            self._by_title.setdefault(normalise_name(feature.title), []).append(feature)
            if feature.disguise:
                self._by_disguise.setdefault(normalise_name(feature.disguise.title), []).append(
                    feature
                )
            if "(" in feature.title and "{value}" not in feature.title:
                short_title = normalise_name(feature.title.partition("(")[0])
                self._by_short_title.setdefault(short_title, []).append(feature)

    def find(self, text: str, group: str = "") -> Feature | None:
        """Find a feature by name. Prefer the group in brackets, then `group`, then a usable one."""
        text = re.sub(r"(?i)\barmor\b", "armour", text)
        name, _, qualifier = text.partition("(")
        matches = (
            self._by_title.get(normalise_name(text))
            or self._by_title.get(normalise_name(name))
            or self._by_short_title.get(normalise_name(name), [])
        )
        disguised = self._by_disguise.get(normalise_name(name), [])
        matches = matches or (disguised if len(disguised) == 1 else [])

        def rank_feature(feature: Feature) -> tuple[bool, ...]:
            own_group = getattr(feature, "group", "item")
            is_usable = self._world.can_use(self._figure, feature)
            return own_group in qualifier.casefold(), own_group == group, is_usable

        return max(matches, key=rank_feature, default=None)


def find_feature(world: World, name: str, figure: str) -> Feature | None:
    return FeatureIndex(world, figure).find(name)


def parse_kit_list(world: World, text: str, figure: str) -> list[KitEntry]:
    """Read one entry or a list from each line. A heading such as “Spells:” sets the group."""
    index, entries, group = FeatureIndex(world, figure), [], ""
    for line in map(_strip_bullet, text.splitlines()):
        if heading := GROUP_HEADING.match(line):
            group, line = heading[1].casefold(), _strip_bullet(line[heading.end() :])
        entries += _parse_line(index, line, group) if line else []
    return entries


def _strip_bullet(text: str) -> str:
    return re.sub(r"^\d{1,2}[.)]\s+", "", text.strip(" \t-–•*·,;"))


def _parse_line(index: FeatureIndex, line: str, group: str) -> list[KitEntry]:
    """Split `line` only where that makes part of it recognisable."""
    unsplit_entry = _parse_entry(index, line, group)
    if unsplit_entry.is_recognised and not ("(" in line and LIST_SEPARATOR.search(line)):
        return [unsplit_entry]
    parts = [part for part in map(_strip_bullet, LIST_SEPARATOR.split(line)) if part]
    if len(parts) > 1:
        entries = [entry for part in parts for entry in _parse_line(index, part, group)]
        return entries if any(entry.is_recognised for entry in entries) else [unsplit_entry]
    entries = [_parse_entry(index, part, group) for part in CONJUNCTION.split(line)]
    return entries if all(entry.is_recognised for entry in entries) else [unsplit_entry]


def _parse_entry(index: FeatureIndex, text: str, group: str) -> KitEntry:
    if match := GOLD_LINE.fullmatch(text):
        return KitEntry(text, gold=int(re.sub(r"\D", "", match[1] or match[2])))
    for match in filter(None, (pattern.fullmatch(text) for pattern in COUNTED_NAMES)):
        if feature := index.find(match["name"], group):
            return KitEntry(text, feature, int(match["count"]))
    return KitEntry(text, index.find(text, group))
