"""The journal notes and recap sentences of the Catacombs quests and the maze."""

import pytest

from rules.engine.events import JournalNoted, TurningPointReached
from tests.content import test_maze, test_quests
from tests.content.quest_table import THRONE, Quest
from tests.support.table import GameTable


def list_notes(events, section):
    return [
        event for event in events if isinstance(event, JournalNoted) and event.section == section
    ]


def get_aim_status(events):
    """Map each aim's id to `is_done`, asserting that an aim is written before it is done."""
    status = {}
    for note in list_notes(events, "aims"):
        assert not note.is_done or note.id in status
        status[note.id] = note.is_done
    return status


def list_recap_sentences(events):
    return [event.sentence for event in events if isinstance(event, TurningPointReached)]


def list_last_events(table):
    return [line.event for line in table.lines if line.event]


def win_first_quest():
    return test_quests.search_for_orb(test_quests.start_search(), 4, 6)


def win_second_quest():
    table = test_quests.start_at_empty_throne().win_fight()
    return table.use_option("quest-socket-orb", dice=[6]).use_option("quest-loot-the-throne")


def win_third_quest():
    table = Quest("catacombs-3", "fountain-of-light", THRONE).disable_events().walk()
    table.use_option("quest-fill-skins").walk().answer_all_prompts().win_fight()
    return table.use_option("quest-sprinkle-water")


def win_fourth_quest():
    return test_quests.start_ritual().win_fight().use_option("quest-take-grimoire")


def win_fifth_quest():
    table, door = test_quests.start_delayed(0)
    return table.walk(door).use_option("quest-snatch-and-run")


def win_sixth_quest():
    table = Quest("catacombs-6", THRONE).disable_events().strip_kit()
    test_quests.play_skirmish(table, 1, test_quests.SKULL)
    table.walk().answer_all_prompts().remove_monsters_except(test_quests.KING)
    return table.win_fight()


def win_dungeon_bash():
    table = Quest("dungeon-bash", THRONE).disable_events().walk().answer_all_prompts()
    return table.win_fight().use_option("quest-claim-the-hoard")


@pytest.mark.parametrize("adventure", [*test_quests.QUESTS, "dungeon-bash", "maze"])
def test_an_adventure_begins_with_open_aims(adventure):
    status = get_aim_status(list_last_events(GameTable(adventure, level=1)))
    assert set(status.values()) == {False}


@pytest.mark.parametrize(
    ("win_quest", "expected_recap_count"),
    [
        (win_first_quest, 3),
        (win_second_quest, 3),
        (win_third_quest, 4),
        (win_fourth_quest, 5),
        (win_fifth_quest, 3),
        (win_sixth_quest, 4),
        (win_dungeon_bash, 2),
    ],
)
def test_a_won_quest_has_every_aim_done_and_a_recap(win_quest, expected_recap_count):
    events = win_quest().answer_all_prompts().go_home().events
    assert set(get_aim_status(events).values()) == {True}
    assert len(set(list_recap_sentences(events))) == expected_recap_count


def test_a_villain_enters_the_journal_only_when_met():
    def list_people(table):
        return sorted(note.title for note in list_notes(table.events, "people"))

    table = Quest("catacombs-1", THRONE).disable_events()
    assert list_people(table) == ["The old wizard"]
    table.enter_objective_room(2, 7)
    assert list_people(table) == ["Gunther Laranscheld", "Luthor", "The old wizard"]


def test_the_maze_records_the_arrival_the_stairs_and_the_exit():
    events = list_last_events(test_maze.start_at_stair_foot())
    table = test_maze.start_outside_room_two().move_to("maze-room-2", dice=[test_maze.NO_DOOR, 6])
    (note,) = list_notes(list_last_events(table), "knowledge")
    assert note.text == "They are in a dripping room."
    assert list_recap_sentences(events) == [
        "You went down through a trapdoor, and a long stair brought you into a maze."
    ]
    (aim,) = list_notes(list_last_events(table.use_option("maze-take-stairs")), "aims")
    assert (aim.id, aim.is_done) == ("maze-way-out", True)
