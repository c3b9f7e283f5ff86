"""Classify each schema field by the kind of value it holds, for display and editing."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from rules.content.schema.annotations import TypeNode, parse_annotation
from rules.content.schema.fields import FieldMeaning
from rules.content.schema.script import Step, find_step_model

Kind = Literal[
    "text", "prose", "number", "bool", "choice", "lines", "numbers", "part", "parts", "other"
]
SCALARS: dict[type, Kind] = {str: "text", int: "number", bool: "bool"}
PROSE = ("prose", "text with expressions")


@dataclass(frozen=True)
class Shape:
    kind: Kind
    meaning: FieldMeaning | None = None
    # For "part" and "parts".
    model: type[BaseModel] | None = None
    choices: tuple[Any, ...] = ()


@cache
def get_fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    """Return the model's fields by their names in packs."""
    return {info.alias or name: info for name, info in model.model_fields.items()}


def list_fields_at_path(model: type[BaseModel], raw: Any, path: tuple[str | int, ...]) -> list[str]:
    """List the field names of the part at `path`."""
    fields = get_fields((model is Step and find_step_model(raw)) or model)
    if not path:
        return list(fields)
    try:
        child_model = model if isinstance(path[0], int) else get_field_shape(fields[path[0]]).model
        return list_fields_at_path(child_model, raw[path[0]], path[1:]) if child_model else []
    except LookupError, TypeError:
        return []


@cache
def get_field_type(info: FieldInfo) -> TypeNode:
    return parse_annotation(info.rebuild_annotation())


@cache
def get_field_shape(info: FieldInfo) -> Shape:
    return _compute_shape(get_field_type(info))


def _compute_shape(node: TypeNode) -> Shape:
    if node.meaning:
        return Shape("prose" if node.meaning.category in PROSE else "text", node.meaning)
    match node.kind:
        case "literal":
            return Shape("choice", choices=node.value)
        case "list":
            member = _compute_shape(node.children[0])
            if member.kind == "part":
                return Shape("parts", model=member.model)
            return Shape("lines" if member.kind in ("text", "prose", "number") else "other")
        case "mapping":
            key = node.children[0].meaning
            return Shape("numbers" if key and key.category == "characteristic" else "other")
        case "model":
            return Shape("part", model=node.value)
    return Shape(SCALARS.get(node.value, "other"))
