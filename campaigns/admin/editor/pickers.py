"""Build the labelled choices for a field."""

import re
from functools import cached_property
from textwrap import shorten
from typing import Any

from campaigns.admin.editor.sentences import NAMES
from rules.content.library import Library
from rules.content.schema.fields import UnknownReferenceError, get_pack_id, strip_pack_prefix
from rules.content.schema.rulesets import Ruleset
from rules.content.schema.script import STEPS
from rules.content.schema.shapes import Shape
from rules.content.schema.vocabulary import EVENTS as BUILT_IN_EVENTS
from rules.content.schema.vocabulary import STAGES
from rules.guide.glossary import COMMON_TRIGGERS, describe_trigger

# Each group's heading, with its values and their labels.
type Groups = list[tuple[str, list[tuple[str, str]]]]

COMMON_STEPS = {
    "say": "Show text to the players",
    "note": "Tell the GM",
    "reveal": "Reveal a handout",
    "spawn": "Add monsters",
    "table": "Roll on a table",
    "test": "Call a test",
    "wound": "Wound",
    "heal": "Heal",
    "give": "Give treasure",
    "gold": "Give gold",
    "open_exit": "Open an exit",
    "set": "Set a flag",
    "finish": "End the adventure",
}


def list_step_choices() -> Groups:
    others = [
        (key, f"{key.replace('_', ' ').capitalize()}: {_summarise_docstring(step.__doc__ or '')}")
        for key, step in sorted(STEPS.items())
        if not (step.internal or key in COMMON_STEPS)
    ]
    return [("", list(COMMON_STEPS.items())), ("Others", others)]


def _summarise_docstring(docstring: str) -> str:
    first_clause = re.split(r"[.:]", docstring.replace("`", ""))[0]
    return shorten(first_clause[:1].lower() + first_clause[1:], 60, placeholder="…")


class Pickers:
    """The choices of each field, with the entries of `pack` first."""

    def __init__(self, library: Library, pack: str, requires: list[str]) -> None:
        self.library, self.pack = library, pack
        self.index = library.index.with_scope((pack, *requires))

    def get_choices(self, shape: Shape, value: Any) -> Groups | None:
        """Return the field's choices, including its current value, or None for a free-text
        field.
        """
        category = shape.meaning.category if shape.meaning else ""
        if shape.kind == "choice":
            groups = [
                ("", [(str(choice), str(choice).replace("_", " ")) for choice in shape.choices])
            ]
        elif shape.meaning and shape.meaning.kinds:
            groups = self._list_entries(shape.meaning.kinds, str(value))
        elif category == "flag":
            flags = self._list_entries(("flag",), "")
            groups = [
                (pack, [(strip_pack_prefix(key), title) for key, title in options])
                for pack, options in flags
            ]
        elif category == "event":
            groups = self._list_events()
        elif category == "characteristic":
            groups = [
                (
                    "",
                    [(name, name.replace("_", " ")) for name in sorted(self.index.names[category])],
                )
            ]
        else:
            return None
        is_listed = value is None or any(
            key == str(value) for _, options in groups for key, _ in options
        )
        return groups if is_listed else [("", [(str(value), str(value))]), *groups]

    @cached_property
    def expressions(self) -> list[tuple[str, str]]:
        """Return suggested expressions for a step's targets, tests and conditions."""
        flags = self.library.get_pack_flags(self.pack).items()
        boolean_flags = [
            (name, flag.title) for name, flag in flags if isinstance(flag.default, bool)
        ]
        negated = [(f"not {name}", f"Not: {title}") for name, title in boolean_flags]
        return [*NAMES.items(), *self.characteristics.items(), *boolean_flags, *negated]

    @cached_property
    def characteristics(self) -> dict[str, str]:
        characteristics = (
            characteristic
            for rules in self.library.list_entries(Ruleset)
            for characteristic in rules.characteristics
        )
        return {
            characteristic.id: characteristic.title
            for characteristic in characteristics
            if characteristic.listed
        } | {"armour": "Armour"}

    def _list_events(self) -> Groups:
        """List trigger names, omitting those that only other packs use."""
        event_names = self.index.names["event"] - COMMON_TRIGGERS.keys() - STAGES.keys()
        pack_prefixes = tuple(f"{pack}:" for pack in self.index.packs)
        others = [
            (name, describe_trigger(name))
            for name in sorted(event_names)
            if name in BUILT_IN_EVENTS
            or any(
                referrer.startswith(pack_prefixes)
                for referrer in self.index.find_mentioning("event", name)
            )
        ]
        stages = [
            (stage, describe_trigger(stage)) for stage in STAGES if stage not in COMMON_TRIGGERS
        ]
        return [
            ("", list(COMMON_TRIGGERS.items())),
            ("Others", others),
            ("Stages of an attack", stages),
        ]

    def _list_entries(self, kinds: tuple[str, ...], value: str) -> Groups:
        try:
            selected_id = self.index.resolve(kinds, value)
        except UnknownReferenceError:
            selected_id = ""
        packs: dict[str, list[tuple[str, str]]] = {self.pack: []}
        entries = (entry for kind in kinds for entry in self.library.entries[kind].values())
        for entry in sorted(entries, key=lambda entry: entry.title):
            raw = value if entry.id == selected_id else entry.id.removeprefix(f"{self.pack}:")
            packs.setdefault(get_pack_id(entry.id), []).append((raw, self.library.get_label(entry)))
        return [
            (name.replace("-", " ").title(), options) for name, options in packs.items() if options
        ]
