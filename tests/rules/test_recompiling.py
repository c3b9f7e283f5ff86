"""Compiling with a previous library gives what compiling from nothing does."""

import pytest

from rules.content.compiler import compile_library
from rules.content.library import Manifest, PackError, RawEntry, RawPack

ROPE = RawEntry("item", "rope", {"title": "Rope", "tags": ["gear"]})
ALARM = RawEntry("flag", "alarm", {"title": "Alarm"})
STEP = {"give": "rope", "to": "party where it has 'gear'", "if": "alarm"}
GIFT = RawEntry("procedure", "gift", {"title": "Gift", "do": [STEP]})


def build_packs(shared, own):
    return [
        RawPack(Manifest(format=1, id="shared", title="Shared"), shared),
        RawPack(Manifest(format=1, id="own", title="Own", requires=("shared",)), own),
    ]


def summarise_library(library):
    return dict(library.by_id), {key: set(ids) for key, ids in library.index.mentions.items()}


@pytest.fixture
def previous():
    return compile_library(build_packs([ROPE, ALARM], [GIFT]))


def test_an_unchanged_entry_is_reused_with_its_mentions(previous):
    packs = build_packs([RawEntry("item", "rope", ROPE.data | {"worth": 5}), ALARM], [GIFT])
    library = compile_library(packs, previous)
    assert summarise_library(library) == summarise_library(compile_library(packs))
    assert library.by_id["own:gift"] is previous.by_id["own:gift"]


def test_a_reference_follows_a_new_entry_of_the_same_slug(previous):
    library = compile_library(build_packs([ROPE, ALARM], [GIFT, ROPE]), previous)
    assert library.by_id["own:gift"].do[0].give == "own:rope"


@pytest.mark.parametrize(
    "shared", [[ALARM], [ROPE], [RawEntry("item", "rope", {"title": "Rope"}), ALARM]]
)
def test_removing_what_an_unchanged_entry_names_is_an_error(previous, shared):
    with pytest.raises(PackError):
        compile_library(build_packs(shared, [GIFT]), previous)
