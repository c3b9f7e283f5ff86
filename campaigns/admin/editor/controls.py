"""Build the editor template's controls from a tree of nodes."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from django.urls import reverse
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from campaigns.admin.editor import values
from campaigns.admin.editor.nodes import NON_FIELD_KEY, Node
from campaigns.admin.editor.pickers import COMMON_STEPS, Groups, Pickers, list_step_choices
from campaigns.admin.editor.sentences import SentenceFormatter
from campaigns.models import ENTRY_MODELS
from rules.content.schema.descriptions import get_field_descriptions
from rules.content.schema.script import Step
from rules.content.schema.shapes import get_field_shape, get_fields

LABELS = {
    "gm_notes": "GM notes",
    "public_title": "Players know it as",
    "if": "Only if",
    "do": "Then",
    "pass": "On a pass",
    "fail": "On a failure",
    "options": "Buttons",
    "once_per": "Only once per",
    "x": "Across",
    "y": "Down",
}
PART_NAMES = {"option": "button", "band": "monster", "placement": "place"}
# The fields shown on an entry's page, in order. Other fields are under "More" while empty.
PRIMARY_FIELDS = (
    *("number", "public_title", "plural", "section", "style", "summary", "level", "start"),
    *("dice", "board", "ways_on", "read_aloud", "text", "gm_notes", "profile", "gold", "has"),
    *("slot", "worth", "default", "exits", "rules", "options"),
)
# Fields that are also shown, although the part's sentence omits them.
EXTRA_PRIMARY_FIELDS = {
    "test": ("needs",),
    "placement": ("section", "x", "y", "turn"),
    "option": ("hint",),
}
CONDITION_HELP = " Pick a flag from the list, or type something like “keys == 2 and not alarm”."
RARE_FIELDS = {"id", "origin", "found_if", "open_if"}


@dataclass
class Control:
    name: str
    label: str
    kind: str
    help: str
    errors: list[str]
    text: str = ""
    placeholder: str = ""
    choices: Groups | None = None
    suggests_expressions: bool = False
    # The URL for creating an entry of the kind that this control selects.
    new_url: str = ""
    numbers: list[tuple[str, str, str]] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    new_part_name: str = ""


@dataclass
class Part:
    name: str
    kind: str
    node: Node
    raw_data: str
    sentence: str
    errors: list[str]
    primary_controls: list[Control] = field(default_factory=list)
    secondary_controls: list[Control] = field(default_factory=list)


class ControlBuilder:
    def __init__(self, pickers: Pickers) -> None:
        self.pickers, self.formatter = pickers, SentenceFormatter(pickers.library, pickers.index)

    def build_part(self, node: Node, name: str, excluded_fields: tuple[str, ...] = ()) -> Part:
        """Build the controls of a part.

        `excluded_fields` names fields that the page renders separately.
        """
        model = node.model or node.declared
        kind = getattr(model, "keyword", model.__name__.lower())
        sentence = (
            ""
            if excluded_fields
            else self.formatter.format_sentence(node.declared, node.to_value())
        )
        part = Part(
            name, kind, node, json.dumps(node.raw_data), sentence, node.errors[NON_FIELD_KEY]
        )
        if node.mode == "form":
            fields = {
                name: info
                for name, info in get_fields(model).items()
                if name not in excluded_fields
            }
            primary_fields = (
                PRIMARY_FIELDS
                if excluded_fields
                else (*_list_sentence_fields(model), *EXTRA_PRIMARY_FIELDS.get(kind, ()))
            )
            for key in sorted(
                fields, key=lambda field_name: _get_sort_key(primary_fields, field_name)
            ):
                has_value = node.raw_data.get(key) is not None or node.parts.get(key)
                is_relevant = key in primary_fields or has_value or fields[key].is_required()
                is_shown = node.errors[key] or (is_relevant and key not in RARE_FIELDS)
                control = self._build_control(node, key, fields[key], f"{name}.{key}")
                (part.primary_controls if is_shown else part.secondary_controls).append(control)
        return part

    def _build_control(self, node: Node, key: str, info: FieldInfo, name: str) -> Control:
        shape, value = get_field_shape(info), node.raw_data.get(key)
        keyword = node.declared is Step and key == getattr(node.model, "keyword", None)
        description = get_field_descriptions(node.model).get(key)
        help_text = description or (keyword and node.model.__doc__) or ""
        help_text += CONDITION_HELP if key == "if" else ""
        control = Control(
            name=name,
            label=get_field_label(node.model or node.declared, key),
            kind="parts" if key in node.parts else values.get_control_kind(info, value),
            help=re.sub(r"`(.*?)`", _format_code_span, help_text.split("\n\n")[0]),
            errors=[
                message.replace(f"“{key}” is missing", "This is needed")
                for message in node.errors[key]
            ],
        )
        if key in node.parts and shape.model:
            parts = node.parts[key]
            control.parts = [
                self.build_part(child, f"{name}.{index}") for index, child in enumerate(parts)
            ]
            control.choices = list_step_choices() if shape.model is Step else None
            if shape.kind == "parts" or not parts:
                control.new_part_name = PART_NAMES.get(noun := shape.model.__name__.lower(), noun)
        elif control.kind == "numbers":
            control.numbers = self._list_number_fields(value or {})
        else:
            control.text = node.entered_text.get(key) or values.format_value(info, value)
            if isinstance(info.default, str | int) and not isinstance(info.default, bool):
                control.placeholder = str(info.default)
            if control.kind in ("text", "choice"):
                control.choices = self.pickers.get_choices(shape, value)
            if meaning := shape.meaning:
                control.suggests_expressions = meaning.category.startswith("expression")
                control.new_url = self._build_add_url(next(iter(meaning.kinds), meaning.category))
        return control

    def _build_add_url(self, kind: str) -> str:
        if kind not in ("flag", "location", "handout", "table", "monster", "item"):
            return ""
        page = reverse(f"admin:campaigns_{ENTRY_MODELS[kind]._meta.model_name}_add")
        return f"{page}?pack={self.pickers.pack}"

    def _list_number_fields(self, numbers: dict[str, Any]) -> list[tuple[str, str, str]]:
        characteristics = self.pickers.characteristics
        labels = characteristics | {
            key: key.replace("_", " ").capitalize() for key in numbers if key not in characteristics
        }
        return [
            (key, label, values.format_scalar(numbers.get(key, "")))
            for key, label in labels.items()
        ]


def get_field_label(model: type[BaseModel], key: str) -> str:
    step_label = key == getattr(model, "keyword", None) and COMMON_STEPS.get(key)
    return step_label or LABELS.get(key) or key.replace("_", " ").capitalize()


def _format_code_span(quoted: re.Match[str]) -> str:
    return f"“{COMMON_STEPS[quoted[1]]}”" if quoted[1] in COMMON_STEPS else quoted[1]


def _list_sentence_fields(model: type[BaseModel]) -> list[str]:
    placeholders = re.findall(r"\{(\w+)\}", getattr(model, "sentence_template", ""))
    return [*placeholders, "if"] if issubclass(model, Step) else placeholders


def _get_sort_key(primary_fields: tuple[str, ...], name: str) -> int:
    return primary_fields.index(name) if name in primary_fields else len(primary_fields)
