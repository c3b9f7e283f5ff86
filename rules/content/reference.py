"""The pack reference, generated from the schema: `python -m rules.content.reference DIRECTORY`."""

import inspect
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from rules.content.schema import vocabulary
from rules.content.schema.annotations import TypeNode
from rules.content.schema.descriptions import get_field_descriptions
from rules.content.schema.entries import KINDS, Entry, RuleOwner
from rules.content.schema.fields import FieldMeaning
from rules.content.schema.script import STEPS, Step
from rules.content.schema.shapes import get_field_type
from rules.content.serializer import SCHEMA_FILE, build_json_schema

SCALAR_TYPE_LABELS = {str: "text", int: "number", bool: "true or false"}


def build_reference() -> str:
    steps = {word: step for word, step in sorted(STEPS.items()) if not step.internal}
    parts: dict[str, type[BaseModel]] = {}
    for model in (*KINDS.values(), *steps.values()):
        _collect_parts(model, parts)
    events = {
        name: text + "".join(f" It sets `{name}`." for name in names if f"`{name}`" not in text)
        for name, (names, text) in vocabulary.EVENTS.items()
    }
    blow_variables = ", ".join(f"`{name}`" for name in vocabulary.BLOW)
    sections = [
        "# Pack reference",
        "Made from the schema by `make reference`. [Writing packs](packs.md) explains the ideas.",
        "## Entries",
        "Every entry has these fields:",
        _describe_fields(Entry, BaseModel),
        "Those marked ◆ bring rules into play, and have these too:",
        _describe_fields(RuleOwner, Entry),
    ]
    for kind, entry in KINDS.items():
        is_owner = issubclass(entry, RuleOwner)
        sections += _describe_model(
            f"`{kind}s`{' ◆' if is_owner else ''}", entry, RuleOwner if is_owner else Entry
        )
    sections.append("## Parts of entries")
    for name, part in sorted(parts.items()):
        sections += _describe_model(name, part, BaseModel)
    sections += ["## Steps", "Any step can have an `if`, and is passed over unless that holds."]
    for word, step in steps.items():
        sections += _describe_model(f"`{word}`", step, Step)
    sections += [
        "## Names in expressions",
        _format_glossary(vocabulary.GAME | vocabulary.TEST),
        "### Of a Warrior or monster",
        "Besides its characteristics, and the flags that each figure has:",
        _format_glossary(vocabulary.FIGURE | vocabulary.STATS),
        "### Of an item or trait",
        _format_glossary(vocabulary.FEATURE_INSTANCE),
        "### Of a place",
        _format_glossary(vocabulary.PLACE),
        "## Events",
        "Besides `<phase>_phase` for each phase, and whatever a pack announces itself:",
        _format_glossary(events),
        "### Stages of an attack",
        f"Their rules can read and change {blow_variables}.",
        _format_glossary(vocabulary.STAGES),
    ]
    return "\n\n".join(sections) + "\n"


def _describe_model(title: str, model: type[BaseModel], base: type[BaseModel]) -> list[str]:
    docstring = inspect.cleandoc(vars(model).get("__doc__") or "")
    return [f"### {title}", *filter(None, [docstring]), _describe_fields(model, base)]


def _describe_fields(model: type[BaseModel], base: type[BaseModel]) -> str:
    rows = ["| Field | Takes | Default | |", "|---|---|---|---|"]
    for name, info in model.model_fields.items():
        if base is BaseModel or name not in base.model_fields:
            type_description = _describe_type(get_field_type(info))
            cells = (
                f"`{info.alias or name}`",
                type_description,
                _format_default(info),
                get_field_descriptions(model).get(info.alias or name, ""),
            )
            rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows)


def _format_default(info: FieldInfo) -> str:
    if info.is_required():
        return "required"
    default = info.get_default(call_default_factory=True)
    return f"`{str(default).lower()}`" if default or default == 0 else ""


def _describe_type(node: TypeNode) -> str:
    if node.meaning:
        return _describe_meaning(node.meaning)
    children = [_describe_type(child) for child in node.children]
    match node.kind:
        case "union":
            return " or ".join(children)
        case "literal":
            return ", ".join(f"`{choice}`" for choice in node.value)
        case "list":
            return f"list of {children[0]}"
        case "mapping":
            return f"{children[1]} for each {children[0]}"
    return SCALAR_TYPE_LABELS.get(node.value) or (
        "steps" if node.value is Step else node.value.__name__
    )


def _describe_meaning(meaning: FieldMeaning) -> str:
    return (
        f"id of {' or '.join(meaning.kinds)}".replace("_", " ")
        if meaning.kinds
        else meaning.category
    )


def _collect_parts(model: type[BaseModel], parts: dict[str, type[BaseModel]]) -> None:
    for info in model.model_fields.values():
        for child_model in _find_models(get_field_type(info)):
            if not issubclass(child_model, Step) and child_model.__name__ not in parts:
                parts[child_model.__name__] = child_model
                _collect_parts(child_model, parts)


def _find_models(node: TypeNode) -> Iterator[type[BaseModel]]:
    if node.kind == "model":
        yield node.value
    for child in node.children:
        yield from _find_models(child)


def _format_glossary(meanings: Mapping[str, str]) -> str:
    rows = (f"| `{name}` | {text.strip()} |" for name, text in meanings.items())
    return "\n".join(["| Name | Meaning |", "|---|---|", *rows])


if __name__ == "__main__":
    for name, text in (("reference.md", build_reference()), (SCHEMA_FILE, build_json_schema())):
        Path(sys.argv[1], name).write_text(text, newline="\n")
