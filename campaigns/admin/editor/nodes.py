"""An entry while it is being edited: a tree whose parts are closed, forms or YAML.

The form posts the whole tree, so nothing is stored before saving and no input is lost.
"""

import json
import secrets
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from campaigns.admin.editor import values
from rules.content.loader import find_line_number
from rules.content.schema.maps import Placement
from rules.content.schema.script import Option, Rule, Step, find_step_model
from rules.content.schema.shapes import get_field_shape, get_fields
from rules.content.schema.tables import Card, Row
from rules.content.serializer import dump_yaml

type Mode = Literal["closed", "form", "yaml"]
type Path = tuple[str | int, ...]
# The key in `errors` and `entered_text` for the whole part, instead of a field name.
NON_FIELD_KEY = ""


@dataclass
class Node:
    declared: type[BaseModel]
    raw_data: Any
    mode: Mode = "closed"
    parts: dict[str, list[Node]] = field(default_factory=dict)
    # YAML as entered, which may not parse.
    entered_text: dict[str, str] = field(default_factory=dict)
    unreadable: bool = False
    errors: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    focused: bool = False

    @property
    def model(self) -> type[BaseModel] | None:
        """Return the part's model, or None if its data cannot be shown as a form."""
        if self.declared is Step:
            return find_step_model(self.raw_data)
        return self.declared if isinstance(self.raw_data, dict) else None

    @property
    def readable(self) -> bool:
        all_parts = (part for group in self.parts.values() for part in group)
        return not self.unreadable and all(part.readable for part in all_parts)

    def to_value(self) -> Any:
        if self.mode != "form" or self.model is None:
            return self.raw_data
        value = dict(self.raw_data)
        for name, parts in self.parts.items():
            info, members = get_fields(self.model)[name], [part.to_value() for part in parts]
            is_single_part = get_field_shape(info).kind == "part"
            if members or (not is_single_part and (info.is_required() or value.get(name) == [])):
                value[name] = members[0] if is_single_part else members
            else:
                value.pop(name, None)
        return value

    def show_as(self, mode: Mode) -> Node:
        """Switch between form and YAML. Unparsable YAML stays visible."""
        if self.mode != mode and self.readable:
            self.raw_data, self.parts, self.entered_text = self.to_value(), {}, {}
            fields = get_fields(self.model) if self.model else {}
            requires_yaml = not fields or any(name not in fields for name in self.raw_data)
            self.mode = "yaml" if mode == "form" and requires_yaml else mode
            for name, info in fields.items() if self.mode == "form" else ():
                kind, model = (
                    values.get_control_kind(info, field_value := self.raw_data.get(name)),
                    get_field_shape(info).model,
                )
                if model and kind in ("part", "parts"):
                    members = (
                        []
                        if field_value is None
                        else [field_value]
                        if kind == "part"
                        else field_value
                    )
                    self.parts[name] = [_read_part(model, member) for member in members]
        return self

    def format_yaml(self) -> str:
        return self.entered_text.get(NON_FIELD_KEY) or dump_yaml(self.raw_data)

    def add_error(self, path: Path, message: str) -> None:
        """Expand the nodes along `path`, and attach `message` to the field there."""
        if self.mode == "closed":
            self.show_as("form")
        name = str(path[0]) if path else NON_FIELD_KEY
        if self.mode == "yaml":
            self.errors[NON_FIELD_KEY].append(_add_line_number(self.format_yaml(), path, message))
        elif self.model is None or name not in (fields := get_fields(self.model)):
            self.errors[NON_FIELD_KEY].append(message)
        elif (parts := self.parts.get(name)) and get_field_shape(fields[name]).kind == "part":
            parts[0].add_error(path[1:], message)
        elif parts and len(path) > 1 and isinstance(path[1], int):
            parts[path[1]].add_error(path[2:], message)
        else:
            path_labels = [
                f"Line {segment + 1}" if isinstance(segment, int) else segment
                for segment in path[1:2]
            ]
            self.errors[name].append(": ".join([*path_labels, message]))

    def apply_change(self, path: list[str], verb: str, keyword: str) -> None:
        """Apply an editor button to the part, or list of parts, at `path`."""
        match path, verb:
            case [], "closed" | "form" | "yaml":
                self.show_as(verb).focused = True
            case [], _:
                pass
            case [name], "add" if self.model and name in self.parts:
                model = get_field_shape(get_fields(self.model)[name]).model or Step
                new_node = Node(
                    model, _build_blank_part(model, keyword, self.parts[name]), focused=True
                )
                self.parts[name].append(new_node.show_as("form"))
            case [name, position], "remove":
                del self.parts[name][int(position)]
            case [name, position], "up":
                self.parts[name].insert(int(position) - 1, self.parts[name].pop(int(position)))
            case [name, position, *subpath], _:
                self.parts[name][int(position)].apply_change(subpath, verb, keyword)


def read_node(posted: Mapping[str, Any], prefix: str, declared: type[BaseModel]) -> Node:
    node = Node(declared, json.loads(posted[f"{prefix}@written"]))
    if posted.get(f"{prefix}@mode") == "yaml":
        node.mode, node.entered_text[NON_FIELD_KEY] = "yaml", posted[f"{prefix}@yaml"]
        try:
            node.raw_data = values.parse_yaml(node.entered_text[NON_FIELD_KEY])
        except ValueError as error:
            node.unreadable, node.errors[NON_FIELD_KEY] = True, [str(error)]
    elif posted.get(f"{prefix}@mode") == "form" and node.model:
        node.mode = "form"
        _read_form(node, node.model, posted, prefix)
    return node


def _read_form(node: Node, model: type[BaseModel], posted: Mapping[str, Any], prefix: str) -> None:
    for name, info in get_fields(model).items():
        key, old_value = f"{prefix}.{name}", node.raw_data.get(name)
        if f"{key}@count" in posted:
            keys = (f"{key}.{index}" for index in range(int(posted[f"{key}@count"])))
            node.parts[name] = [
                read_node(posted, key, get_field_shape(info).model or Step) for key in keys
            ]
        elif values.get_control_kind(info, old_value) == "numbers":
            _set_field(node, name, _read_numbers(posted, key, old_value or {}))
        elif key in posted:
            try:
                _set_field(node, name, values.parse_value(info, old_value, posted[key]))
            except ValueError as error:
                node.entered_text[name], node.unreadable, node.errors[name] = (
                    posted[key],
                    True,
                    [str(error)],
                )


def _set_field(node: Node, name: str, value: Any) -> None:
    if value is not None:
        node.raw_data[name] = value
    elif name == getattr(node.model, "keyword", None):
        # The keyword identifies the type of step, so its key is never removed.
        node.raw_data[name] = None
    else:
        node.raw_data.pop(name, None)


def _read_numbers(
    posted: Mapping[str, Any], key: str, old_value: dict[str, Any]
) -> dict[str, Any] | None:
    posted_texts = {
        name.removeprefix(f"{key}."): posted[name] for name in posted if name.startswith(f"{key}.")
    }
    unchanged = {
        name: value
        for name, value in old_value.items()
        if values.format_scalar(value) == posted_texts.get(name)
    }
    parsed = {
        name: values.parse_number_or_text(text)
        for name, text in posted_texts.items()
        if text.strip()
    }
    return {name: None for name in old_value if name in parsed} | parsed | unchanged or None


def _read_part(model: type[BaseModel], raw: Any) -> Node:
    """Read a part from the posted data.

    A map placement is always a form, which dragging fills in.
    """
    return Node(model, raw).show_as("form" if model is Placement else "closed")


def _build_blank_part(model: type[BaseModel], keyword: str, siblings: list[Node]) -> dict[str, Any]:
    # Saved games record spent limits by id, so ids must never be reused.
    id_suffix, number = secrets.token_hex(3), len(siblings) + 1
    blanks: dict[type[BaseModel], dict[str, Any]] = {
        Step: {keyword: _get_first_choice(keyword)},
        Rule: {"id": f"rule-{id_suffix}", "when": "enter", "once_per": "adventure"},
        Option: {"id": f"button-{id_suffix}"},
        Card: {"id": f"card-{id_suffix}"},
        Row: {"roll": number},
        Placement: {"x": 6 * len(siblings), "y": 0, "section": "base:dungeon-room"},
    }
    return blanks.get(model, {})


def _get_first_choice(keyword: str) -> Any:
    step = find_step_model({keyword: None})
    return next(iter(get_field_shape(get_fields(step)[keyword]).choices), None) if step else None


def _add_line_number(yaml: str, path: Path, message: str) -> str:
    suffix = next((f", {segment}" for segment in reversed(path) if isinstance(segment, str)), "")
    return f"Line {find_line_number(yaml, path)}{suffix}: {message}"
