"""Pasting a Battle-level table in the admin."""

import re

import pytest

from rules.content.importers.files import TableParseError
from rules.content.importers.level_tables import read_level_table
from rules.content.loader import load_bundled_library
from rules.content.schema.rulesets import Ruleset

URL = "/admin/campaigns/warriorkind/import/"
CSV = """Battle-level,Title,Weapon Skill,BS,Strength,Toughness,Wounds,Attacks,Skills
1,Novice,4,6+,3,4,1D6+9,1,-
2,Champion,5,6+,4,4,2D6+9,2,1
3,Champion,6,5+,4,5,2D6+11,2,2
"""


def read_text(text):
    return read_level_table(load_bundled_library().get(Ruleset, "base:warhammer-quest"), text)


@pytest.mark.parametrize(
    "text",
    [
        CSV.replace(",", "\t"),
        CSV.replace(",", ";").replace("Strength", "STRENGTH").replace("D6+", "d6 + "),
        "The Trollslayer\n\n" + CSV.replace(",", " ").replace("D6+", "D6 + "),
        CSV.replace("\n", "\r\n\r\n").encode("utf-16"),
    ],
)
def test_a_table_as_people_paste_it_reads_like_a_clean_one(text):
    assert read_text(text) == read_text(CSV)
    assert read_text(text).skill_levels == [2, 3]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2D6+9", "lots", "Line 3: Wounds are “lots”"),
        ("\n2,", "\n4,", "Line 3: Battle-levels must run from 1"),
        ("\n2,", "\ntwo,", "Line 3: “two” is no Battle-level"),
        ("BS", "Beard", "“Beard” is unknown"),
        ("Wounds", "Health", "No row is a header"),
    ],
)
def test_a_bad_table_says_what_is_wrong(old, new, message):
    with pytest.raises(TableParseError, match=message):
        read_text(CSV.replace(old, new))


def import_kind(client, **fields):
    preview = client.post(URL, {"text": CSV, "resembles": "base:dwarf", **fields}).text
    signed = re.search(r'name="previewed" value="([^"]+)"', preview)[1]
    assert client.post(URL, {"previewed": signed}).status_code == 302


def add_warrior(gm, kind):
    gm.run_command("add-warrior", name="Ulf", kind=kind, level=3)
    sheet = gm.world.game.warriors[gm.get_id("Ulf")]
    return sheet.profile, {gm.world.get_feature(held.entry).title for held in sheet.things}


def test_a_pasted_kind_builds_like_the_basic_four(gm, admin_client):
    skills = "Killing Blow\nDeath Oath: He never retreats."
    import_kind(admin_client, title="Trollslayer", skills=skills, kit="Rope\nHair grease")
    profile, titles = add_warrior(gm, "trollslayer")
    assert (profile["weapon_skill"], profile["toughness"], profile["movement"]) == (6, 5, 4)
    assert 13 <= profile["wounds"] <= 23
    assert {"Killing Blow", "Death Oath", "Rope", "Hair grease"} <= titles


def test_a_pasted_table_replaces_the_levels_of_a_kind_and_keeps_its_skills(gm, admin_client):
    import_kind(admin_client, replaces="base:elf")
    profile, _ = add_warrior(gm, "elf")
    held = map(gm.world.get_feature, gm.world.get_kit(gm.get_id("Ulf")).entries)
    assert (profile["weapon_skill"], sum("elf-skill" in feature.tags for feature in held)) == (6, 2)
