"""The names that saved games, logs, packs and URLs depend on."""

import dataclasses
import typing

from campaigns.views.gm.panels import PANELS, TOOLS
from rules.content.schema.entries import KINDS
from rules.content.schema.script import STEPS
from rules.content.schema.shapes import get_fields
from rules.engine import state
from rules.engine.commands import COMMANDS
from rules.engine.events import EVENTS


def list_stored_names():
    """Return each name as a path: `command go to` or `part warriors things entry`."""
    names = [f"panel {name}" for name in {*PANELS, *TOOLS}]
    for group, classes in (("command", COMMANDS), ("step", STEPS), ("entry", KINDS)):
        names += [f"{group} {key} {name}" for key in classes for name in get_fields(classes[key])]
    names += [f"event {kind} {name}" for kind in EVENTS for name in EVENTS[kind].model_fields]
    roots = typing.get_type_hints(state.Game)
    for key, root in (roots | {"log-line": state.Line}).items():
        names += _list_field_paths(f"part {key}", root)
    return sorted(names)


def _list_field_paths(path, annotation):
    if typing.get_origin(annotation) is typing.Annotated:
        annotation = typing.get_args(annotation)[0]
    if not dataclasses.is_dataclass(annotation):
        arguments = typing.get_args(annotation)
        return [name for argument in arguments for name in _list_field_paths(path, argument)]
    return [
        name
        for field in dataclasses.fields(annotation)
        for name in (f"{path} {field.name}", *_list_field_paths(f"{path} {field.name}", field.type))
    ]
