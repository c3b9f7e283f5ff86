"""Each half of a split party is told only what happens where it is."""

import pytest

from rules.engine.errors import CommandRejectedError, RuleViolationError
from rules.projections.player import build_projection
from tests.support.arena import build_arena
from tests.support.table import GameTable

SCRAWL = "dark-necropolis:handout-scrawl"


def get_first_feature_id(table, who):
    return table.world.get_sheet(table.get_id(who)).things[0].id


ACTIONS_ON_THE_ELF = {
    "gold": lambda table, elf: table.run_command("give-gold", who=[elf], amount=50),
    "wound": lambda table, elf: table.wound_figure(elf, 1),
    "healing": lambda table, elf: table.run_command("heal", who=[elf], amount=1),
    "gift": lambda table, elf: table.run_command("give", who=[elf], name="Rope"),
    "Luck": lambda table, elf: table.run_command("spend-luck", warrior=elf, force=True),
    "test": lambda table, elf: table.run_command("call-test", who=[elf], characteristic="strength"),
    "purchase": lambda table, elf: table.run_command("buy", warrior=elf, name="Rope", price=0),
    "sale": lambda table, elf: table.run_command(
        "sell", thing=get_first_feature_id(table, elf), price=5
    ),
    "training": lambda table, elf: table.run_command("train", warrior=elf, force=True),
    "own item": lambda table, elf: table.run_command("invent-thing", warrior=elf, name="Pebble"),
    "a script elsewhere": lambda table, elf: table.use_option("try", "dwarf"),
}


@pytest.mark.parametrize("action", ACTIONS_ON_THE_ELF)
def test_what_happens_to_a_scout_is_told_to_him_alone(action):
    table = (
        build_arena("[{gold: 5, to: party where it is 'elf'}]")
        .give_features("elf", "sword")
        .wound_figure("elf", 2)
    )
    ACTIONS_ON_THE_ELF[action](table.move_to("cellar", "elf"), table.get_id("elf"))
    assert "Saelith" in table.get_player_text("elf")
    assert (table.get_player_text("dwarf"), table.get_player_text()) == ("", "")


def count_rooms(table, *viewers):
    return len(build_projection(table.world, [*map(table.get_id, viewers)]).get_map().shapes)


def test_a_room_is_on_the_maps_of_only_those_who_have_seen_it():
    table = GameTable().disable_events()
    warrior_ids, elf = list(table.game.warriors), [table.get_id("elf")]

    def move_warriors(who, location):
        table.run_command("move-anywhere", who=who, to=f"dark-necropolis:{location}")

    move_warriors(warrior_ids, "glyph-corridor")
    move_warriors(elf, "steps-down")
    assert (count_rooms(table, "elf"), count_rooms(table, "dwarf")) == (2, 1)
    move_warriors(elf, "glyph-corridor")
    assert (count_rooms(table, "elf"), count_rooms(table)) == (2, 1)
    move_warriors(warrior_ids, "steps-down")
    assert count_rooms(table) == 2


def test_an_item_or_gold_does_not_pass_between_the_halves_unremarked():
    table = build_arena().give_features("elf", "sword").move_to("cellar", "elf")
    elf, dwarf = table.get_id("elf"), table.get_id("dwarf")
    with pytest.raises(RuleViolationError, match="not in the same place"):
        table.run_command("hand-over", thing=get_first_feature_id(table, elf), to=dwarf)
    with pytest.raises(RuleViolationError, match="not in the same place"):
        table.run_command("pay", warrior=elf, to=dwarf, gold=0, player_of=[elf])


def test_a_handout_is_passed_on_only_to_those_who_are_there():
    table = GameTable().start_at("steps-down").start_at("glyph-corridor", "elf", "wizard")
    elf = table.get_id("elf")
    table.run_command("show-handout", handout=SCRAWL, who=[elf])
    with pytest.raises(CommandRejectedError, match="not in the same place"):
        table.run_command(
            "pass-on", warrior=elf, handout=SCRAWL, to=table.get_id("dwarf"), player_of=[elf]
        )
    table.run_command("pass-on", warrior=elf, handout=SCRAWL, player_of=[elf])
    assert (table.list_handouts("wizard"), table.list_handouts("dwarf")) == (["3"], [])
    assert table.run_command("show-handout", handout=SCRAWL).list_handouts("dwarf") == ["3"]


def test_a_handout_that_a_script_reveals_goes_to_those_who_are_there():
    note = "handouts: [{id: note, title: Note, public_title: a note, adventure: arena, text: Run}]"
    table = (
        build_arena("[{reveal: note}]", extra_yaml=note)
        .move_to("cellar", "elf")
        .use_option("try", "dwarf")
    )
    assert [len(table.list_handouts(warrior)) for warrior in ("dwarf", "elf")] == [1, 0]


def test_a_players_own_modifiers_wait_for_the_gm():
    table = build_arena()
    elf, strength = table.get_id("elf"), table.get_stat("elf", "strength")
    for name in ("Pebble", "Belt"):
        modifiers = {"strength": 50}
        table.run_command(
            "invent-thing", warrior=elf, name=name, modifiers=modifiers, player_of=[elf]
        )
    assert table.get_stat(elf, "strength") == strength
    first, second = table.game.approvals.pending
    assert first.summary == "Pebble (+50 Strength, for good)"
    with pytest.raises(CommandRejectedError, match="Only the GM"):
        table.run_command("answer-request", request=first.id, approve=True, player_of=[elf])
    assert "declined" in table.run_command(
        "answer-request", request=first.id, approve=False
    ).get_player_text(elf)
    table.run_command("answer-request", request=second.id, approve=True)
    assert table.get_stat(elf, "strength") == strength + 50


def test_a_scouts_death_and_its_amendment_are_not_told_to_the_others():
    table = build_arena().move_to("cellar", "elf").wound_figure("elf", 99).advance_phase(force=True)
    assert not table.world.is_alive(table.get_id("elf"))
    assert "Saelith" not in table.get_player_text("dwarf")
    table.run_command("amend", hurt=table.game.expedition.hurts[-1].id, wounds=1)
    assert ("not slain" in table.get_player_text("elf"), table.get_player_text("dwarf")) == (
        True,
        "",
    )


def test_a_secret_door_is_on_the_maps_of_only_those_who_have_found_it():
    table = GameTable().disable_events()

    def move_warriors(who, location):
        table.run_command(
            "move-anywhere", who=who, to=f"dark-necropolis:{location}"
        ).answer_all_prompts()

    def count_doors(*viewers):
        return len(build_projection(table.world, [*map(table.get_id, viewers)]).get_map().doors)

    warrior_ids = list(table.game.warriors)
    move_warriors(warrior_ids, "cell-corner")
    move_warriors(warrior_ids, "candlelit-corridor")
    table.start_at("cell-corner", "elf")
    before = count_doors("dwarf")
    table.run_command("set-flag", flag="alcove_found", value="true")
    assert (count_doors("elf"), count_doors("dwarf")) == (before + 1, before)
    table.start_at("cell-corner").run_command(
        "call-test", who=warrior_ids, characteristic="strength"
    )
    assert count_doors("dwarf") == count_doors() == before + 1
