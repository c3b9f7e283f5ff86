"""A monster's special rules and kit, as a spreadsheet's cell lists them."""

import re
from collections.abc import Collection

from rules.content.library import Library
from rules.content.schema.entries import Holding
from rules.content.schema.fields import slugify_title, strip_pack_prefix

# A comma in brackets is part of its rule, and so is that of “Ambush, Magic”.
LISTED_RULE = re.compile(
    r"(?:ambush\s*,\s*magic\b(?!\s+[a-z]{2})|\([^()]*\)|[^,;])+", re.IGNORECASE
)
WITH_VALUE = re.compile(r"(.+?)\s*(?:\s|\()(?:1?d)?(-?\d{1,9}|a)\+?\)?", re.IGNORECASE)
PRINTED_NAMES = {"ambushmagic": "magicambush"}


def _normalise_name(name: str) -> str:
    """Normalise a rule's name, keeping any sign: “Sword +1” is not “Sword 1”."""
    key = re.sub(r"[^\w+]|_", "", name.casefold())
    return PRINTED_NAMES.get(key, key)


class RuleNames:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._ids_by_name: dict[str, list[str]] = {}
        for feature in library.features.values():
            for name in (feature.plain_title, strip_pack_prefix(feature.id)):
                self._ids_by_name.setdefault(_normalise_name(name), []).append(feature.id)

    def format_holding(self, holding: Holding) -> str:
        name = (
            strip_pack_prefix(holding.thing)
            if self._resolve_id(strip_pack_prefix(holding.thing))
            else holding.thing
        )
        return f"{name} {holding.value or ''}".strip()

    def parse_cell(self, text: str, held: Collection[str] = ()) -> list[Holding | str]:
        """Parse a cell of rules. Unknown ones stay text, and `held` decides between equal names."""
        rules = (match.strip(" .") for match in LISTED_RULE.findall(text))
        return [self.parse_rule(rule, held) for rule in rules if rule.strip("-–—")]

    def parse_rule(self, text: str, held: Collection[str] = ()) -> Holding | str:
        match = WITH_VALUE.fullmatch(text)
        if match and (feature_id := self._find_feature_id(match[1], held)):
            has_value = "{value}" in self.library.features[feature_id].title
            # “A” is automatic: any roll succeeds.
            value = int(has_value) if match[2].casefold() == "a" else int(match[2])
            if has_value or self._resolve_id(match[1]) or not self._find_feature_id(text, held):
                return Holding(thing=feature_id, value=value)
        return (
            Holding(thing=feature_id) if (feature_id := self._find_feature_id(text, held)) else text
        )

    def _find_feature_id(self, name: str, held: Collection[str]) -> str:
        candidates = self._ids_by_name.get(_normalise_name(name), [])
        preferred = sorted(
            candidates,
            key=lambda candidate: (
                candidate not in held,
                strip_pack_prefix(candidate) != slugify_title(name),
            ),
        )
        return self._resolve_id(name) or next(iter(preferred), "")

    def _resolve_id(self, name: str) -> str:
        ids = self.library.index.ids
        matches = [
            entry_id
            for kind in ("item", "trait")
            for entry_id in ids[kind].get(strip_pack_prefix(name), ())
        ]
        return (
            name if name in matches else matches[0] if len(matches) == 1 and ":" not in name else ""
        )
