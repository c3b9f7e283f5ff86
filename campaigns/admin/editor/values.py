"""Convert a field's value to and from a control's text. Only the schema validates it."""

import json
import re
from typing import Any

from pydantic.fields import FieldInfo

from rules.content.loader import read_yaml
from rules.content.schema.shapes import Kind, get_field_shape
from rules.content.serializer import dump_yaml

CHECKED = "on"


def get_control_kind(info: FieldInfo, value: Any) -> Kind:
    """Return the kind of control for a value. A value that does not fit its field gets YAML."""
    kind = get_field_shape(info).kind
    if value is None:
        return kind
    is_list = isinstance(value, list)
    fits_control = {
        "lines": is_list
        and all(_is_scalar(member) and "\n" not in str(member) for member in value),
        "numbers": isinstance(value, dict) and all(map(_is_scalar, value.values())),
        "parts": is_list,
        "part": True,
    }.get(kind, _is_scalar(value))
    if kind == "text" and fits_control and "\n" in str(value):
        return "prose"
    return kind if fits_control else "other"


def format_value(info: FieldInfo, value: Any) -> str:
    kind = get_control_kind(info, value)
    if kind == "bool":
        return CHECKED if (info.default if value is None else value) else ""
    if value is None:
        return ""
    if kind == "other":
        return dump_yaml(value).removesuffix("...\n").strip()
    return "\n".join(map(format_scalar, value)) if kind == "lines" else format_scalar(value)


def parse_value(info: FieldInfo, old_value: Any, text: str) -> Any:
    """Parse a posted value. None omits the field, and an unedited value keeps its raw form."""
    text = text.replace("\r\n", "\n")
    if text.strip() == format_value(info, old_value).strip():
        return old_value
    match get_control_kind(info, old_value):
        case "bool":
            return None if bool(text) == info.default else bool(text)
        case _ if not text.strip():
            return None
        case "other":
            return parse_yaml(text)
        case "lines":
            return [line for line in text.splitlines() if line.strip()]
        case "choice":
            return next(
                (choice for choice in get_field_shape(info).choices if str(choice) == text), text
            )
        case "number":
            return parse_number_or_text(text)
    return text.strip()


def parse_yaml(text: str) -> Any:
    """Parse YAML into JSON-compatible data. Raises ValueError."""
    as_json = json.dumps(read_yaml(text), default=str, skipkeys=True)
    if text.count("#") > as_json.count("#"):
        raise ValueError("Whatever follows a # would be lost. Put quotes round that text.")
    return json.loads(as_json)


def format_scalar(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def parse_number_or_text(text: str) -> int | str:
    """Parse `4` or `4+` as the integer 4, and return other text unchanged."""
    match = re.fullmatch(r"\s*(-?\d{1,9})\+?\s*", text)
    return int(match[1]) if match else text.strip()


def _is_scalar(value: Any) -> bool:
    return isinstance(value, str | int | float)
