import re
from pathlib import Path

import pytest

from rules.content.compiler import compile_library
from rules.content.library import PackError
from rules.content.loader import (
    list_bundled_directories,
    load_bundled_library,
    read_bundled_pack,
    read_pack,
)
from rules.content.schema.adventure import Location
from rules.content.schema.entries import Item, Monster
from rules.content.validation import find_faults

VALID_PACK = """
adventures: [{id: quest, title: Quest, ruleset: warhammer-quest, start: porch}]
deeps: [{id: ground, title: Ground, adventure: quest}]
flags: [{id: unbarred, title: Unbarred}]
handouts: [{id: letter, title: Letter, public_title: A letter, adventure: quest, text: Hello}]
locations:
  - id: porch
    title: Porch
    deep: ground
    exits: [{to: parlour, open_if: unbarred}]
    options: [{id: knock, label: Knock, do: [{set: unbarred}, {reveal: letter}]}]
  - {id: parlour, title: Parlour, deep: ground}
maps:
  - id: plan
    title: Plan
    deep: ground
    places:
      - {location: porch, section: passageway, x: 1, y: 4}
      - {location: parlour, section: dungeon-room, x: 0, y: 0}
"""


@pytest.fixture(scope="module")
def bundled_packs():
    return [read_bundled_pack(directory) for directory in list_bundled_directories()]


@pytest.fixture
def faults(tmp_path, bundled_packs):
    def list_faults(content):
        (tmp_path / "pack.yaml").write_text("{format: 1, id: mine, title: Mine, requires: [base]}")
        (tmp_path / "quest.yaml").write_text(content)
        pack = read_pack(tmp_path)
        try:
            problems = find_faults(
                compile_library([*bundled_packs, pack], load_bundled_library()), [pack]
            )
        except PackError as error:
            problems = error.problems
        return [f"{problem.entry.slug}: {problem.message}" for problem in problems]

    return list_faults


def test_a_sound_pack_has_no_faults(faults):
    assert faults(VALID_PACK) == []


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("{to: parlour, open_if: unbarred}", "", "parlour: Nothing leads here from “Porch”."),
        ("to: parlour", "to: nowhere", "porch: There is no location “nowhere”."),
        ("x: 1, y: 4", "x: 1, y: 3", "plan: The sections of “Porch” and “Parlour” overlap."),
        ("x: 1, y: 4", "x: 2, y: 4", "their doorways do not meet."),
        ("x: 1, y: 4", "x: 1, y: 5", "their doorways do not meet."),
        ("{set: unbarred}, ", "", "unbarred: “Porch” reads this flag, but nothing sets it."),
        (", {reveal: letter}", "", "letter: Nothing reveals this handout."),
    ],
)
def test_each_fault_is_found(faults, old, new, error):
    (problem,) = faults(VALID_PACK.replace(old, new))
    assert error in problem


def test_the_bundled_packs_have_none(bundled_packs):
    assert find_faults(load_bundled_library(), bundled_packs) == []


def test_no_source_file_names_a_monster_place_or_item_of_the_campaign():
    library, root = load_bundled_library(), Path(__file__).parents[2]
    entries = [
        *library.list_entries(Monster),
        *library.list_entries(Location),
        *library.list_entries(Item),
    ]
    campaign_entries = [
        entry
        for entry in entries
        if entry.id.startswith("dark-necropolis:") or isinstance(entry, Monster)
    ]
    titles = {entry.title.removeprefix("The ") for entry in campaign_entries}
    # The location title "Corner" is excluded because it is also a common word.
    title_pattern = re.compile(
        "|".join(rf"\b{re.escape(title)}\b" for title in titles - {"Corner"}), re.IGNORECASE
    )
    sources = [
        file
        for package in ("rules", "campaigns", "necropolis")
        for file in (root / package).rglob("*.py")
    ]
    assert len(sources) > 50
    matches_by_file = {file.name: title_pattern.findall(file.read_text()) for file in sources}
    assert {name: matches for name, matches in matches_by_file.items() if matches} == {}
