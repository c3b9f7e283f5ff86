"""Diff two versions of an entry, using the editor's field labels and sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from pydantic import BaseModel

from campaigns.admin.editor import values
from campaigns.admin.editor.controls import get_field_label
from campaigns.admin.editor.nodes import Node
from campaigns.admin.editor.sentences import SentenceFormatter
from rules.content.schema.entries import parse_holding
from rules.content.schema.fields import UnknownReferenceError
from rules.content.schema.rulesets import Ruleset
from rules.content.schema.shapes import get_field_shape, get_fields


@dataclass(frozen=True, slots=True)
class Change:
    # The field labels on the path to the changed value.
    path: tuple[str, ...]
    old_value: str
    new_value: str


def list_changes(
    formatter: SentenceFormatter,
    declared: type[BaseModel],
    old: Any,
    new: Any,
    parent_path: tuple[str, ...] = (),
) -> Iterator[Change]:
    """Describe the differences between two versions of a part. None is an absent part."""
    model = Node(declared, new).model
    if model is None or model is not Node(declared, old).model or old.get("id") != new.get("id"):
        old_value, new_value = (
            formatter.format_sentence(declared, version) if version else ""
            for version in (old, new)
        )
        yield Change(parent_path, old_value, new_value)
        return
    for name, info in get_fields(model).items():
        before, after, shape = old.get(name), new.get(name), get_field_shape(info)
        field_path = (*parent_path, get_field_label(model, name))
        if before == after:
            continue
        if (
            shape.model
            and values.get_control_kind(info, before)
            == values.get_control_kind(info, after)
            == "parts"
        ):
            for old_value, new_value in _pair_differing_parts(before or [], after or []):
                labels = (
                    [new_value["label"]]
                    if old_value and isinstance(new_value, dict) and "label" in new_value
                    else []
                )
                yield from list_changes(
                    formatter, shape.model, old_value, new_value, (*field_path, *map(str, labels))
                )
        elif shape.model and shape.kind == "part":
            yield from list_changes(formatter, shape.model, before, after, field_path)
        elif (
            shape.kind == "numbers"
            and isinstance(before or {}, dict)
            and isinstance(after or {}, dict)
        ):
            for key in (before or {}) | (after or {}):
                old_value, new_value = (
                    str((version or {}).get(key, "")) for version in (before, after)
                )
                if old_value != new_value:
                    yield Change(
                        (*field_path, _get_stat_title(formatter, key)), old_value, new_value
                    )
        elif name == "has":
            old_value, new_value = (
                _describe_holdings(formatter, version) for version in (before, after)
            )
            if old_value != new_value:
                yield Change(field_path, old_value, new_value)
        else:
            yield Change(
                field_path, values.format_value(info, before), values.format_value(info, after)
            )


def _get_stat_title(formatter: SentenceFormatter, name: str) -> str:
    titles = {
        characteristic.id: characteristic.title
        for rules in formatter.library.list_entries(Ruleset)
        for characteristic in rules.characteristics
    }
    return titles.get(name, name.replace("_", " ").capitalize())


def _describe_holdings(formatter: SentenceFormatter, raw: Any) -> str:
    titles = []
    for holding in map(parse_holding, raw or ()):
        try:
            entry = formatter.library.by_id[
                formatter.index.resolve(("item", "trait"), holding["thing"])
            ]
        except UnknownReferenceError:
            titles.append(str(holding["thing"]))
        else:
            value = str(holding.get("value") or "")
            has_placeholder = "{value}" in entry.title
            titles.append(
                entry.title.replace("{value}", value)
                if has_placeholder
                else f"{entry.title} {value}".strip()
            )
    return ", ".join(titles)


def _pair_differing_parts(old: list[Any], new: list[Any]) -> Iterator[tuple[Any, Any]]:
    """Yield an (old, new) pair for each part that differs."""
    matcher = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False)
    for opcode, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if opcode != "equal":
            yield from zip_longest(old[old_start:old_end], new[new_start:new_end])
