import pytest

from rules.engine.errors import CommandRejectedError, RuleViolationError
from rules.projections import gm, sheets, upcoming
from tests.support.arena import build_arena
from tests.support.table import GameTable

PAPER_SHEET_FIELDS = {
    "name": "Ulf",
    "kind": "dwarf",
    "level": 5,
    "gold": "1,250",
    "profile": {"wounds": "31", "toughness": "5+3", "attacks": "4", "ballistic_skill": "4+"},
    "kit": "light armour\n - PROTECTION RING\n\nBlade of Leaping Copper\n2 x Bandage\nLucky pebble",
}


def copy_sheet(**changes):
    table = build_arena().run_command("copy-sheet", **PAPER_SHEET_FIELDS | changes)
    return table, list(table.game.warriors)[-1]


def find_instance_id(table, who, entry):
    return next(
        instance.id
        for instance in table.world.get_sheet(table.get_id(who)).things
        if instance.entry.endswith(entry)
    )


def test_a_sheet_from_paper_comes_in_as_written():
    table, ulf = copy_sheet()
    assert table.get_stat(ulf, "toughness") + table.get_stat(ulf, "armour") == 8
    assert [table.get_stat(ulf, stat) for stat in ("attacks", "ballistic_skill")] == [4, 4]
    assert (table.get_wounds(ulf), table.get_gold(ulf), table.get_stat(ulf, "weapon_skill")) == (
        31,
        1250,
        6,
    )
    assert table.list_features(ulf)[:3] == [
        "light-armour",
        "protection-ring",
        "blade-of-leaping-copper",
    ]
    assert table.list_features(ulf).count("bandages") == 2
    assert "reminders only: Lucky pebble" in table.get_gm_text()


def test_a_bonus_that_was_in_the_total_goes_when_its_item_does():
    table, ulf = copy_sheet()
    assert (
        table.run_command("hand-over", thing=find_instance_id(table, ulf, "copper")).get_stat(
            ulf, "attacks"
        )
        == 3
    )


def test_numbers_without_their_bonuses_get_them_added():
    table, ulf = copy_sheet(totals=False)
    assert table.get_stat(ulf, "attacks") == 5


def test_any_other_warrior_has_his_own_calling_and_can_use_anything():
    table, ulf = copy_sheet(
        kind="adventurer", calling="Witch Hunter", kit="Plate Armour\nShield (spell)"
    )
    assert (table.world.get_calling(ulf), table.get_stat(ulf, "armour")) == ("Witch Hunter", 4)
    assert table.list_features(ulf) == ["plate-armour", "shield-spell"]


def test_the_sheet_says_why_a_number_is_what_it_is_but_keeps_a_curse_from_its_player():
    table = GameTable().strip_kit().give_features("dwarf", "light-armour", "priest-kings-sword")
    dwarf = table.get_id("dwarf")
    player_sheet, gm_sheet = (
        sheets.build_sheet(table.world, dwarf, "", public=public) for public in (True, False)
    )
    toughness = next(number for number in player_sheet.numbers if number.id == "toughness")
    assert (toughness.shown, toughness.why) == ("5+2", "5, +2 Light Armour")
    assert "Cursed" in repr(gm_sheet)
    assert "ursed" not in repr(player_sheet)


def test_a_card_has_four_numbers_and_only_the_things_to_keep_an_eye_on():
    table = GameTable().strip_kit().give_features("dwarf", "light-armour", "priest-kings-sword")
    card = sheets.build_card(table.world, table.get_id("dwarf"))
    assert [number.short for number in card.numbers] == ["WS", "S", "T", "A"]
    assert "T 5+2" in card.formatted_stats
    assert [(feature.secret, count) for feature, count in card.counted_features] == [(True, 1)]


def test_one_weapon_is_in_hand_and_two_hands_leave_none_for_a_shield():
    table = build_arena().give_features("dwarf", "great-axe", "shield", "blade-of-leaping-copper")
    assert (table.get_stat("dwarf", "armour"), table.get_stat("dwarf", "attacks")) == (1, 4)
    table.run_command("equip", thing=find_instance_id(table, "dwarf", "great-axe"))
    assert (table.get_stat("dwarf", "armour"), table.get_stat("dwarf", "attacks")) == (0, 3)


def test_buying_selling_and_paying():
    table = build_arena()
    dwarf, elf = table.get_id("dwarf"), table.get_id("elf")
    table.run_command("give-gold", who=[dwarf], amount="600").run_command(
        "buy", warrior=dwarf, name="chainmail"
    )
    with pytest.raises(RuleViolationError, match="only 100 gold"):
        table.run_command("buy", warrior=dwarf, name="Sword")
    table.run_command("sell", thing=find_instance_id(table, dwarf, "chainmail")).run_command(
        "pay", warrior=dwarf, to=elf, gold=50
    )
    assert (table.get_gold(dwarf), table.get_gold(elf), table.list_features(dwarf)) == (200, 50, [])


def test_training_costs_gold_and_brings_the_next_levels_profile_wounds_and_skill():
    table = build_arena(level=1)
    dwarf, wounds = table.get_id("dwarf"), table.get_wounds("dwarf")
    with pytest.raises(RuleViolationError, match="costs 2,000"):
        table.run_command("train", warrior=dwarf)
    table.run_command("give-gold", who=[dwarf], amount="2100").run_command(
        "train", warrior=dwarf, dice=[4, 1, 2]
    )
    assert [table.get_stat(dwarf, stat) for stat in ("weapon_skill", "attacks")] == [5, 2]
    assert (table.get_gold(dwarf), table.get_wounds(dwarf)) == (100, wounds + 4)
    assert (table.list_features(dwarf), table.list_features("barbarian")) == (["killing-blow"], [])


def test_a_thing_of_ones_own_has_modifiers_with_a_source_and_a_lifetime():
    table = build_arena()
    elf = table.get_id("elf")
    common_fields = {"warrior": elf, "modifiers": {"strength": "+2"}}
    table.run_command("invent-thing", name="Ogre belt", **common_fields)
    table.run_command(
        "invent-thing", name="Dram", uses=1, until="turn", **common_fields
    ).use_option("use", on=elf)
    numbers = sheets.build_sheet(table.world, elf, "", public=True).numbers
    assert "4, +2 Ogre belt, +2 Dram (this turn)" in [number.why for number in numbers]
    assert (table.advance_phase().get_stat(elf, "strength"), len(table.list_features(elf))) == (
        6,
        1,
    )


def test_a_spell_of_ones_own_costs_power():
    table = build_arena().advance_phase(dice=[2])
    wizard = table.get_id("wizard")
    spell = {"name": "Bark", "group": "spell", "cost": 5, "modifiers": {"armour": 3}}
    table.run_command("invent-thing", warrior=wizard, until="fight", **spell).use_option(
        "use", on="elf"
    )
    assert (table.get_flag("power", wizard), table.get_stat("elf", "armour")) == (4, 3)


def test_one_who_sits_out_draws_no_attacks_tests_or_shares_and_returns_to_the_party():
    table = build_arena(
        "[{gold: 10, to: party}, {test: strength, who: here, needs: 99, fail: [{wound: 1}]}]"
    )
    elf = table.get_id("elf")
    table.run_command("set-status", warrior=elf, status="away").use_option("try").spawn_monsters(
        "dummy", 12
    )
    assert (table.get_gold(elf), table.get_wounds_lost(elf), table.world.list_engaged(elf)) == (
        0,
        0,
        [],
    )
    assert (table.get_gold("dwarf"), table.get_wounds_lost("dwarf")) == (10, 1)
    table.slay_all().move_to("cellar").run_command("set-status", warrior=elf, status="playing")
    assert table.get_location(elf) == "cellar"


@pytest.mark.parametrize("status", ["away", "retired", "dead"])
def test_the_app_asks_who_now_has_the_lantern_and_the_plot_items(status):
    table = build_arena().give_features("barbarian", "lantern", "tomb-key", "sword")
    hroth = table.get_id("barbarian")
    if status == "dead":
        table.run_command("kill", who=[hroth])
    else:
        table.run_command("set-status", warrior=hroth, status=status)
    table.answer_prompt("elf").answer_prompt("dwarf")
    features_by_warrior = [table.list_features(name) for name in ("elf", "dwarf", hroth)]
    assert features_by_warrior == [["lantern"], ["tomb-key"], ["sword"]]


def test_a_newcomer_joins_where_the_party_is_with_the_handouts_that_all_have():
    table = GameTable().start_at("glyph-corridor")
    table.run_command("show-handout", handout="dark-necropolis:handout-scrawl")
    table.run_command(
        "show-handout", handout="dark-necropolis:handout-diary", who=[table.get_id("wizard")]
    )
    table.run_command("add-warrior", name="Ulf", kind="dwarf", level=1, dice=[5])
    ulf = list(table.game.warriors)[-1]
    assert (table.get_location(ulf), table.list_handouts(ulf), table.get_wounds(ulf)) == (
        "glyph-corridor",
        ["3"],
        13,
    )
    with pytest.raises(CommandRejectedError, match="already one called"):
        table.run_command("add-warrior", name="ULF", kind="elf", level=1)


def test_finishing_closes_each_record_and_expires_what_should_expire():
    table = (
        build_arena()
        .give_features("elf", "provisions", "bandages", "rope")
        .spawn_monsters("dummy")
        .slay_all()
    )
    table.run_command("kill", who=[table.get_id("wizard")]).run_command(
        "finish", outcome="won", dice=[3]
    )
    past_records = [
        (record.title, record.fate, record.kills, record.gold)
        for record in gm.list_past_records(table.world)
    ]
    assert (past_records[0], past_records[3]) == (
        ("Hroth", "Triumphed", 1, 50),
        ("Maelor", "Died", 0, 0),
    )
    assert table.list_features("elf") == ["rope"]


def test_coming_up_says_what_will_fire_next():
    table = (
        build_arena()
        .spawn_monsters("dummy", 2, on="elf")
        .give_features("dummy", "regenerate 1")
        .wound_figure("dummy", 1)
    )
    assert upcoming.list_upcoming(table.wound_figure("dwarf", 99).world, table.place) == [
        ("Monsters attack", "Blows to come, 2 in all."),
        ("End of turn", "Regenerate 1, for a Dummy. Whoever is still at 0 Wounds dies."),
    ]


def test_armour_that_the_rules_forbid_is_queried_and_never_counted_twice():
    sheet_fields = {"kind": "barbarian", "kit": "Heavy Armour", "profile": {"toughness": "5+3"}}
    with pytest.raises(CommandRejectedError, match="do not let a Barbarian wear Heavy Armour"):
        copy_sheet(**sheet_fields)
    table, brom = copy_sheet(**sheet_fields, force=True)
    assert (table.get_stat(brom, "toughness"), table.get_stat(brom, "armour")) == (5, 3)
