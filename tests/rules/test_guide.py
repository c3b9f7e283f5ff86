"""Packs as plain sentences and charts."""

import re

import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Adventure, Location
from rules.content.schema.script import STEPS
from rules.content.validation import find_steps
from rules.engine.steps.movement import OpenExit
from rules.guide import cross_section, reference, unlocks
from rules.guide.markup import strip_markup
from rules.guide.outlines import OutlineBuilder
from rules.guide.pages import get_guide

EXPRESSION_SYNTAX = re.compile(r"[{}_<>=]|\w\(|'[\w-]+'|[a-z]\.[a-z]|[a-z]:[a-z]")
LIBRARY = load_bundled_library()


@pytest.fixture
def guide():
    return get_guide(LIBRARY, LIBRARY.find(Adventure, "dark-necropolis"))


def build_page(guide, slug):
    return guide.build_page(LIBRARY.find(Location, f"dark-necropolis:{slug}"))


@pytest.mark.parametrize("adventure", LIBRARY.list_entries(Adventure), ids=lambda entry: entry.id)
def test_every_option_and_rule_of_every_place_is_told_in_words(adventure):
    guide = get_guide(LIBRARY, adventure)
    for entry in (adventure, *guide.deeps, *guide.places):
        page = guide.build_page(entry)
        assert [view.heading for view in page.options] == [option.label for option in entry.options]
        assert len(page.rules) == len(entry.rules)
        assert all(view.outline for view in (*page.options, *page.rules))
        texts = [view.plain_text for view in page.scripts] + [
            strip_markup(look.condition) for look in page.looks
        ]
        assert [text for text in texts if EXPRESSION_SYNTAX.search(text)] == []


def test_every_other_entry_is_told_in_words(guide):
    pages = map(guide.build_page, LIBRARY.by_id.values())
    texts = [
        text
        for page in pages
        for text in (
            *map(strip_markup, page.modifiers),
            *(view.plain_text for view in page.scripts),
        )
    ]
    assert [match[0] for text in texts if (match := EXPRESSION_SYNTAX.search(text))] == []


def test_every_kind_of_step_has_a_wording(guide):
    opening = OpenExit(open_exit="dark-necropolis:alcove")
    examples, outlines = (
        (opening, *LIBRARY.by_id.values()),
        OutlineBuilder(guide.build_phrases(guide.adventure)),
    )
    for keyword in {name for name, step in STEPS.items() if not step.internal} - {
        "journal",
        "recap",
    }:
        assert any(outlines.build_outline([step]) for step in find_steps(examples, keyword)), (
            keyword
        )


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("not king_dead", "unless the Dread King is destroyed"),
        (
            "alarm and not hall_left",
            "if the alarm has sounded, unless the bones in the Hall of Death lie still",
        ),
        (
            "not (alarm or any(monsters))",
            "if there are no monsters here, unless the alarm has sounded",
        ),
        ("D6 <= 3", "if a roll of 1D6 is 3 or less"),
        ("not D6 <= 3", "if a roll of 1D6 is more than 3"),
        ("not here has 'rope'", "if nobody here has Rope"),
        (
            "any(here where pinned < 1 and it is 'dwarf')",
            "if someone here is not pinned and is a Dwarf",
        ),
        ("not any('pit-cells'.occupants)", "if nobody is in The Cells Under the Steps"),
        ("'changeling' in said", "if the word “changeling” is said"),
    ],
)
def test_a_condition_reads_as_a_clause(guide, expression, expected):
    assert (
        strip_markup(guide.build_phrases(guide.adventure).describe_condition(expression))
        == expected
    )


def test_a_test_is_told_with_its_score_and_outcomes(guide):
    [option] = [
        view for view in build_page(guide, "hall-of-death").options if "Push" in view.heading
    ]
    assert "1D6 + Strength must reach 7" in option.plain_text
    assert re.search(
        "who passed is 2:.*stone door is open.*Otherwise:.*does not give", option.plain_text
    )


def test_the_finale_has_its_options_and_monsters(guide):
    page = build_page(guide, "dread-kings-tomb")
    assert len(page.options) > 3
    assert "dark-necropolis:dread-king" in [view.entry.id for view in page.monsters]


def test_the_chart_leads_from_the_scroll_to_the_jewel_in_the_axe(guide):
    rows = {
        " ".join(box.lines): box.y for chart in unlocks.build_charts(guide) for box in chart.boxes
    }
    chain = (
        "The scroll of the sun’s door",
        "The way to The Temple of the Sun",
        "The Dread King’s soul jewel",
        "The jewel is set in the axe",
    )
    assert [rows[title] for title in chain] == sorted({rows[title] for title in chain})
    assert "The Treasure Chamber" in [
        point.location.title for point in unlocks.list_points_of_no_return(guide)
    ]


def test_the_cross_section_has_the_lift_and_the_stairs(guide):
    section = cross_section.build_cross_section(guide)
    from_the_top = sorted(section.storeys, key=lambda storey: storey.y)
    assert [storey.deep.title[5:] for storey in from_the_top] == [
        "Four",
        "Three",
        "Two",
        "One",
        "Five",
    ]
    assert [(lift.location.title, len(lift.stops)) for lift in section.lifts] == [
        ("The Ascension Chamber", 4)
    ]
    stairs = [(stair.start.location.title, stair.end.location.title) for stair in section.stairs]
    assert ("The Tomb of B’Nakkar", "The Sooty Corridor") in stairs


@pytest.mark.parametrize(
    ("query", "expected"), [("BNAKKAR", "B’Nakkar"), ("what is pinning?", "Pinning")]
)
def test_search_ignores_case_apostrophes_and_question_words(guide, query, expected):
    assert expected in reference.search_guide(guide, query)[0].title
