import pytest

from rules.engine.combat import odds
from tests.content.quest_table import THRONE, Quest

HALL, CHASM, FLAMES = "hall-of-death-card", "chasm-of-despair-card", "flames-of-khazla-card"
GUARDIAN, KING = "tomb-guardian-basic", "dread-king-basic"


def start_before(*cards, level=1):
    return Quest("catacombs-3", *cards, level=level).disable_events()


def start_in_hall():
    return start_before(HALL, *["passageway-card"] * 3).walk()


def test_the_hall_is_safe_to_enter_and_each_of_its_three_doors_hides_one_card():
    table = start_in_hall()
    hall, doors = table.place, table.doors
    assert (len(doors), table.get_flag("cards_turned")) == (3, 0)
    for turned_count, door in enumerate(doors, 1):
        table.walk(door).walk(hall).walk(door).walk(hall).end_turn()
        assert table.get_flag("cards_turned") == turned_count
        assert table.world.get_flag("card_turned_here", door)
    assert not table.world.get_flag("card_turned_here", hall)


def test_a_look_through_a_door_of_the_hall_turns_its_card_as_the_turn_ends():
    table = start_in_hall()
    door = table.door
    table.run_command("look-in", place=table.place, to=door).end_turn()
    assert table.get_flag("cards_turned") == 1
    assert table.walk(door).get_flag("cards_turned") == 1


def attack_once(table, face):
    return table.attack_with("elf", next(iter(table.world.list_monsters())), dice=[face])


def start_on_bridge(monster="tomb-guardian-basic"):
    return start_before(CHASM).strip_kit().walk().spawn_monsters(monster, on="elf")


def test_a_natural_one_on_the_bridge_kills_a_warrior_and_a_two_does_not():
    assert attack_once(start_on_bridge(), 2).prompt is None
    table = attack_once(start_on_bridge(), 1).answer_prompt()
    assert not table.world.is_alive(table.get_id("elf"))


def test_a_warrior_at_the_end_of_the_bridge_does_not_fall():
    table = attack_once(start_on_bridge(), 1)
    table.answer_prompt(table.prompt.choices[1].value)
    assert table.world.is_alive(table.get_id("elf"))


@pytest.mark.parametrize(("die", "is_kept"), [(2, False), (3, True)])
def test_the_rope_saves_him_and_may_break(die, is_kept):
    table = attack_once(start_on_bridge().give_features("dwarf", "rope"), 1).answer_prompt(
        dice=[die]
    )
    assert table.world.is_alive(table.get_id("elf"))
    assert ("rope" in table.list_features("dwarf")) == is_kept


def test_a_monster_that_falls_is_worth_nothing():
    table = start_on_bridge().advance_phase(dice=[1])
    assert not table.count_monsters()
    assert table.list_gold() == [0] * 4


def test_a_flyer_does_not_fall():
    table = start_on_bridge()
    table.give_features(GUARDIAN, "fly").advance_phase(dice=[1])
    assert table.count_monsters() == {GUARDIAN: 1}


def test_the_flames_heal_each_warrior_once_and_bring_no_event():
    table = start_before(FLAMES)
    start, shrine = table.place, table.door
    for warrior in ("barbarian", "elf"):
        table.world.get_figure_state(table.get_id(warrior)).wounds = 1
    table.walk(shrine, "barbarian", dice=[2, 3]).walk(start, "barbarian").walk(shrine, "barbarian")
    assert (table.get_wounds("barbarian"), table.get_wounds("elf")) == (6, 1)
    table.walk(shrine, "elf", dice=[1, 2])
    assert (table.get_wounds("elf"), table.get_flag("cards_turned")) == (4, 0)


def start_in_throne_room(row, level=1, **flags):
    """Enter the Throne Room, with every roll after the table's own totalling 2."""
    return start_before(THRONE, level=level).set_flags(**flags).enter_objective_room(row, 2, 2)


ROWS = {
    1: {GUARDIAN: 3, "skeleton": 2, "skeleton-spearman": 2},
    2: {GUARDIAN: 2, "skeleton": 2, "laranscheld-basic": 1, "luthor": 1},
    3: {GUARDIAN: 2, "skeleton-archer": 2},
    4: {GUARDIAN: 2, "skeleton-archer": 5, "laranscheld-basic": 1},
    5: {GUARDIAN: 1, "skeleton": 5, "skeleton-spearman": 5},
    6: {GUARDIAN: 1, "skeleton-spearman": 2, "skeleton-archer": 2},
}


@pytest.mark.parametrize("row", ROWS)
def test_the_objective_room_monsters(row):
    assert start_in_throne_room(row).count_monsters() == ROWS[row] | {KING: 1}


@pytest.mark.parametrize(("die", "row"), [(1, 1), (4, 3), (6, 5)])
def test_the_curse_takes_one_from_the_roll(die, row):
    assert start_in_throne_room(die, cursed_by_the_king=True).count_monsters() == ROWS[row] | {
        KING: 1
    }


def test_a_party_of_level_three_meets_more_than_the_table_gives():
    assert start_in_throne_room(6, level=3).count_monsters().total() > 6


def test_the_king_has_the_grimoire_and_rolls_a_failed_spell_again():
    table = start_in_throne_room(6)
    table.game.monsters = {table.get_id(KING): table.game.monsters[table.get_id(KING)]}
    table.advance_phase(dice=[1, 6, 2])
    assert table.count_monsters()["zombie"] == 2


def test_the_levels_of_the_throne_room():
    table = start_in_throne_room(6).strip_kit()
    start = table.get_tile(table.place).origin
    heights = [table.get_flag("height", name) for name in ("elf", "skeleton-archer", KING)]
    assert heights == [0, 1, 2]

    def get_needed_hit_roll(attacker, target):
        return odds.compute_hit_roll(
            table.world, table.get_id(attacker), table.get_id(target), missile=False
        ).needed

    uphill_roll, downhill_roll = (
        get_needed_hit_roll("elf", "skeleton-archer"),
        get_needed_hit_roll("skeleton-archer", "elf"),
    )
    table.remove_monsters_except("skeleton-archer").use_option("throne-room-up", "elf")
    assert get_needed_hit_roll("elf", "skeleton-archer") == uphill_roll - 1
    assert get_needed_hit_roll("skeleton-archer", "elf") == downhill_roll + 1
    assert table.walk(start, force=True).get_flag("height", "elf") == 0
