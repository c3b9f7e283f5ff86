"""Rename the ids and flags in raw entries, field by field."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from rules.content.library import Manifest, RawEntry
from rules.content.schema.annotations import TypeNode, parse_annotation
from rules.content.schema.entries import KINDS, Holding, parse_holding
from rules.content.schema.fields import (
    PLACEHOLDER,
    SLUG,
    FieldMeaning,
    Index,
    UnknownReferenceError,
    get_pack_id,
    split_id,
    strip_pack_prefix,
)
from rules.content.schema.script import Step, find_step_model
from rules.content.schema.shapes import get_field_type, get_fields

type Converter = Callable[[FieldMeaning, str], str]

FULL_ID = re.compile(rf"{SLUG}:{SLUG}")
EXPRESSION_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|[a-z_][a-z0-9_]*""")


def map_fields(annotation: Any, data: Any, convert: Converter) -> Any:
    """Copy the pack `data`, applying `convert` to each string that has a `FieldMeaning`."""
    return _map_value(parse_annotation(annotation), data, convert)


def _map_value(node: TypeNode, data: Any, convert: Converter) -> Any:
    match node.kind, data:
        case _, str() if node.meaning:
            return convert(node.meaning, data)
        case "model", str() if node.value is Holding:
            holding = parse_holding(data)
            mapped = _map_value(node, holding, convert)
            return (
                data if mapped == holding else f"{mapped['thing']} {mapped['value'] or ''}".strip()
            )
        case "union", _:
            candidates = (_map_value(child, data, convert) for child in node.children)
            return next((candidate for candidate in candidates if candidate != data), data)
        case "list", list():
            return [_map_value(node.children[0], member, convert) for member in data]
        case "mapping", dict():
            key_type, value_type = node.children
            return {
                _map_value(key_type, key, convert): _map_value(value_type, value, convert)
                for key, value in data.items()
            }
        case "model", dict() if model := (
            find_step_model(data) if node.value is Step else node.value
        ):
            fields = get_fields(model)
            return {
                key: _map_value(get_field_type(fields[key]), value, convert)
                if key in fields
                else value
                for key, value in data.items()
            }
    return data


@dataclass(frozen=True)
class Renaming:
    """Mappings from old to new full ids, and from old to new flag names."""

    ids: Mapping[str, str] = field(default_factory=dict)
    flags: Mapping[str, str] = field(default_factory=dict)

    def rename_ids(self, text: str) -> str:
        """Replace each full id in any text."""
        return FULL_ID.sub(lambda match: self.ids.get(match[0], match[0]), text)

    def rename_flags(self, meaning: FieldMeaning, text: str) -> str:
        """Rename the flags and quoted full ids in `text`. It is a `Converter`."""
        if meaning.category == "flag":
            return self.flags.get(text, text)
        if meaning.category.startswith("expression"):
            return self._rewrite_expression(text)
        if meaning.category == "text with expressions":
            return PLACEHOLDER.sub(lambda match: self._rewrite_expression(match[0]), text)
        return text

    def _rewrite_expression(self, text: str) -> str:
        return EXPRESSION_TOKEN.sub(
            lambda match: self.flags.get(match[0]) or self.rename_ids(match[0]), text
        )

    def rewrite_entry(self, raw: RawEntry, manifest: Manifest, index: Index) -> RawEntry:
        """Rewrite `raw`, an entry of `manifest`'s pack, resolving its references with `index`."""
        old_id = f"{manifest.id}:{raw.slug}"
        pack, slug = split_id(self.ids.get(old_id, old_id))
        scoped_index = index.with_scope((manifest.id, *manifest.requires))

        def convert_field(meaning: FieldMeaning, text: str) -> str:
            if not meaning.kinds:
                return self.rename_flags(meaning, text)
            try:
                target = scoped_index.resolve(meaning.kinds, text)
            except UnknownReferenceError:
                return text
            new_target = self.ids.get(target, target)
            if new_target.startswith(f"{pack}:"):
                return text if new_target == target else strip_pack_prefix(new_target)
            is_required = get_pack_id(target) in manifest.requires
            return text if is_required and new_target == target else new_target

        data = map_fields(KINDS[raw.kind], raw.data, convert_field)
        if slug != raw.slug and raw.kind != "flag":
            # An expression such as `foe is 'some-id'` matches a tag as well as an id.
            data["tags"] = [*(data.get("tags") or ()), raw.slug]
        return replace(raw, slug=slug, data=data)
