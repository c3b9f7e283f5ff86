from collections import Counter

import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Adventure, Deep, Location
from rules.dice import Dice
from rules.engine.steps import monsters
from rules.engine.steps.reinforcements import spawn_monsters
from rules.simulation import miniatures, needs
from rules.simulation.autoplay import create_ready_made_world
from rules.simulation.encounters import list_scripted_encounters
from rules.simulation.forecast import simulate_fights
from tests.support.arena import build_arena


def begin_adventure(adventure):
    library = load_bundled_library()
    return create_ready_made_world(library, library.find(Adventure, adventure), Dice(seed=0))


def count_miniatures_at(world, *places):
    needs = miniatures.count_placed_miniatures(
        world, [world.library.find(Location, place) for place in places]
    )
    return {need.monster.title: need for need in needs}


def get_counts(needs):
    return {title: need.at_once for title, need in needs.items()}


def test_they_are_the_most_that_the_dice_can_bring_and_the_room_can_hold():
    world = begin_adventure("dark-necropolis")
    assert get_counts(count_miniatures_at(world, "fighting-pit")) == {"Carrion": 6, "Zombie": 14}
    world.game.party.crowd = 50
    assert get_counts(count_miniatures_at(world, "fighting-pit")) == {"Carrion": 3, "Zombie": 9}


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("[{spawn: dummy, count: 1D6}, {spawn: dummy, count: 2}]", 8),
        ("[{if: D6 > 3, then: [{spawn: dummy, count: 5}], else: [{spawn: dummy, count: 3}]}]", 5),
        ("[{repeat: 1D3, do: [{spawn: dummy, count: 2}]}]", 6),
        ("[{each: party, do: [{spawn: dummy, count: 1D3}]}]", 12),
        ("[{let: {many: 2D6}}, {spawn: dummy, count: many + 1}]", 13),
        ("[{spawn: dummy}, {spawn: dummy, count: 9, if: party_level > 9}]", 1),
    ],
)
def test_steps_add_up_and_branches_do_not(script, expected):
    [need] = count_miniatures_at(build_arena(script).world, "hall").values()
    assert (need.at_once, need.total) == (expected, expected)


def test_reinforcements_that_never_stop_say_so():
    skeletons = count_miniatures_at(begin_adventure("dark-necropolis"), "hall-of-death")["Skeleton"]
    assert (skeletons.at_once, skeletons.endless) == (12, True)
    assert skeletons.sources == ["The Hall of Death"]


def test_summoning_piles_up_to_its_limit():
    mummies = count_miniatures_at(begin_adventure("dark-necropolis"), "outer-lair")["Mummy"]
    assert (mummies.total, mummies.endless) == (35, False)


def test_no_simulated_fight_puts_more_on_the_board(monkeypatch):
    world, original_spawn, peak = begin_adventure("dark-necropolis"), spawn_monsters, Counter()

    def count_miniatures(context, place, arrivals, **kwargs):
        original_spawn(context, place, arrivals, **kwargs)
        peak.__ior__(
            Counter(
                context.world.get_figure_kind(monster).title
                for monster in context.world.list_monsters()
            )
        )

    monkeypatch.setattr(monsters, "spawn_monsters", count_miniatures)
    for fight in list_scripted_encounters(world.library, world.adventure):
        peak.clear()
        simulate_fights(world.library, world.game, fight, range(3))
        deep = world.get_deep(fight.place)
        counts = {
            miniature.monster.title: miniature.total
            for miniature in miniatures.count_placed_miniatures(
                world, needs.list_places(world, deep)
            )
        }
        assert peak, fight.title
        assert not peak - Counter(counts), fight.title


def test_wandering_monsters_are_those_of_the_partys_level():
    titles = {
        miniature.monster.title
        for miniature in miniatures.count_wandering_miniatures(begin_adventure("dark-necropolis"))
    }
    assert "Tomb King" in titles
    assert titles.isdisjoint({"Zombie Dragon", "Snotling", "The Dread King"})


def test_a_random_dungeon_needs_every_card_that_could_be_dealt():
    world = begin_adventure("catacombs-1")
    deep_places = needs.list_places(world, world.library.find(Deep, "catacombs-1-dungeon"))
    sections = dict(needs.count_sections(world, deep_places))
    assert (sections["Passageway"], sections["Throne Room"]) == (7, 1)
    titles = {
        miniature.monster.title
        for miniature in miniatures.count_placed_miniatures(world, deep_places)
    }
    assert ("Gunther Laranscheld" in titles, "The Dread King" in titles) == (True, False)


def test_a_card_that_the_quest_takes_out_of_the_deck_needs_no_miniature():
    titles = {
        miniature.monster.title
        for miniature in miniatures.count_wandering_miniatures(begin_adventure("catacombs-1"))
    }
    assert ("Gunther Laranscheld" in titles, "The Dread King" in titles) == (True, False)
