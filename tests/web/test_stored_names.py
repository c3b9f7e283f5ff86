"""Saved games, logs, packs and bookmarks hold these names, so a rename in code must keep them."""

import json
from pathlib import Path

import pytest

from campaigns.views.gm.panels.registry import register_panel
from rules.content.schema.script import Step
from rules.engine.commands import Command
from tests.support.stored_names import list_stored_names

PINNED_NAMES_FILE = Path(__file__).parents[1] / "saved" / "stored-names.json"


def test_no_stored_name_has_changed():
    """Add a new name to the file. Remove or change one only with a tested upgrade."""
    pinned = json.loads(PINNED_NAMES_FILE.read_text())
    expected = sorted(
        f"{owner} {name}" for owner, names in pinned.items() for name in names.split()
    )
    assert list_stored_names() == expected


@pytest.mark.parametrize("class_attributes", [{}, {"do": "go"}])
def test_a_command_needs_a_name_of_its_own(class_attributes):
    with pytest.raises(TypeError, match="must declare a `do`"):
        type(
            "Duplicate",
            (Command,),
            {"__module__": __name__, "execute": lambda *_: "", **class_attributes},
        )


def test_a_step_cannot_take_another_steps_keyword():
    with pytest.raises(TypeError, match="no other step"):

        class Duplicate(Step):
            keyword = "say"
            say: str


def test_a_panel_cannot_take_another_panels_name():
    with pytest.raises(ValueError, match="already registered"):
        register_panel("settings")(dict)
