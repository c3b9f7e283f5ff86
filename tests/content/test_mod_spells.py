"""The eleven spells that are paid for in Wounds."""

import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.entries import Trait
from rules.content.schema.fields import strip_pack_prefix
from rules.engine.errors import CommandRejectedError
from rules.engine.queries import options
from tests.content.combat_table import CombatTable, start_fight
from tests.content.settlement_table import DAY_MENU
from tests.support.table import GameTable

# Maps each spell id to (cost in Wounds, target).
COMBAT_SPELLS = {
    "wave-of-force": (3, None),
    "slow-spell": (2, "hexer"),
    "rally-spell": (2, None),
    "silence-spell": (2, "hexer"),
    "frenzy-spell": (3, "elf"),
    "mirror-image": (2, "elf"),
    "cleanse-spell": (2, "elf"),
}
NON_COMBAT_SPELLS = {"town-portal": 3, "mass-healing": 3, "identify-spell": 1, "lay-on-hands": 2}
COSTS = {spell: cost for spell, (cost, _) in COMBAT_SPELLS.items()} | NON_COMBAT_SPELLS


def start_without_events(*features):
    return CombatTable().strip_kit().give_features("wizard", *features)


def start_with_spell(spell):
    return (
        start_fight("wizard", spell, monster="hexer")
        if spell in COMBAT_SPELLS
        else start_without_events(spell)
    )


def cast_spell(table, on=None, **kwargs):
    return table.use_option("cast", "wizard", on=on, **kwargs)


def leave_town(table):
    activity = next(task.activity for task in table.game.agenda.tasks if task.activity)
    return table.run_command("skip-interlude", activity=activity.id)


def answer_by_label(table, label, **kwargs):
    return table.answer_prompt(
        next(choice.value for choice in table.prompt.choices if label in choice.label), **kwargs
    )


def can_cast(table):
    offers = options.list_offers(table.world, table.place)
    return any(offer.option.id == "cast" and not offer.obstacle for offer in offers)


@pytest.mark.parametrize(("spell", "cost"), COSTS.items())
def test_each_is_paid_for_in_wounds_first_and_never_with_the_last(spell, cost):
    assert not can_cast(start_with_spell(spell).set_wounds("wizard", cost))
    table = (
        start_with_spell(spell)
        .set_wounds("wizard", cost + 1)
        .give_features("wizard", "under-silence")
        .set_power(5)
    )
    cast_spell(table, COMBAT_SPELLS.get(spell, (0, None))[1])
    assert (table.get_wounds("wizard"), table.get_flag("power", "wizard")) == (1, 5)


def test_wards_neither_stop_the_price_nor_are_spent_on_it():
    table = start_fight("wizard", "rally-spell", "under-invulnerability", "under-glittering-robe 5")
    features = table.list_features("wizard")
    cast_spell(table)
    assert (table.get_wounds_lost("wizard"), table.list_features("wizard")) == (
        2,
        [*features, "under-rally"],
    )


@pytest.mark.parametrize("spell", COSTS)
def test_only_cleanse_is_cast_both_in_a_fight_and_out_of_one(spell):
    fight_table, idle_table = (
        start_fight("wizard", spell, monster="hexer"),
        start_without_events(spell),
    )
    assert can_cast(fight_table.set_wounds("wizard", 9)) == (spell in COMBAT_SPELLS)
    assert can_cast(idle_table.set_wounds("wizard", 9)) == (
        spell in (*NON_COMBAT_SPELLS, "cleanse-spell")
    )


def test_the_gm_teaches_all_eleven_and_they_outlast_the_mod():
    table = start_without_events()
    assert "teach-extra-spell" not in table.list_options()
    assert not [feature for feature in table.world.list_features() if "extra-spell" in feature.tags]
    table.run_command("switch-mod", mod="extra-spells", on=True)
    for _ in COSTS:
        table.use_option("teach-extra-spell").answer_prompt()
    assert "teach-extra-spell" not in table.list_options()
    table.run_command("switch-mod", mod="extra-spells", on=False)
    assert sorted(table.list_features("wizard")) == sorted(COSTS)
    assert can_cast(table)


def test_a_wave_strikes_the_front_rank_and_each_resists_for_itself():
    table = start_fight("wizard", "wave-of-force", count=3)
    first, second, unengaged_monster = table.world.list_monsters()
    table.get_state(unengaged_monster).opponent = None
    table.give_features(first, "magic-resistance 4").give_features(second, "magic-resistance 4")
    assert cast_spell(table, dice=[4, 3]).list_losses() == [0, 2, 0]


def test_a_magic_shield_blocks_the_whole_wave():
    table = start_fight("wizard", "wave-of-force", count=2).give_features(
        "dummy", "shielded-by-magic"
    )
    assert (cast_spell(table).list_losses(), table.get_wounds_lost("wizard")) == ([0, 0], 3)


@pytest.mark.parametrize(("die", "skill"), [(3, 1), (4, 3)])
def test_slow_takes_two_weapon_skill_unless_it_is_resisted(die, skill):
    table = start_fight("wizard", "slow-spell").give_features("dummy", "magic-resistance 4")
    assert (
        cast_spell(table, "dummy", dice=[die]).end_turn().get_stat("dummy", "weapon_skill") == skill
    )


def test_mass_healing_rolls_for_each_with_the_caster():
    table = start_without_events("mass-healing")
    party = ("barbarian", "dwarf", "elf", "wizard")
    for warrior in party:
        table.wound_figure(warrior, "5")
    cast_spell(table, dice=[1, 2, 3, 3])
    assert [table.get_wounds_lost(warrior) for warrior in party] == [4, 3, 2, 5]


def test_rally_adds_one_weapon_skill_to_all_for_the_fight():
    table = start_fight("wizard", "rally-spell")

    def list_weapon_skills():
        return [table.get_stat(warrior, "weapon_skill") for warrior in table.game.warriors]

    before = list_weapon_skills()
    cast_spell(table).end_turn()
    assert (list_weapon_skills(), can_cast(table)) == ([skill + 1 for skill in before], False)
    table.slay_all()
    assert list_weapon_skills() == before


def test_identify_shows_what_one_thing_is():
    table = start_without_events("identify-spell").give_features(
        "elf", "green-bottle", "black-bottle"
    )
    answer_by_label(answer_by_label(cast_spell(table), "A Warrior").answer_prompt("elf"), "Black")
    assert [
        instance.identified for instance in table.world.get_sheet(table.get_id("elf")).things
    ] == [
        False,
        True,
    ]


def test_identify_works_on_what_nobody_has_picked_up():
    assert (
        "Tell the players"
        in answer_by_label(
            cast_spell(start_without_events("identify-spell")), "Nobody"
        ).get_gm_text()
    )


@pytest.mark.parametrize(("die", "wounds_lost"), [(3, 0), (4, 5)])
def test_silence_stops_a_caster_unless_it_resists(die, wounds_lost):
    table = start_fight("wizard", "silence-spell", monster="hexer").give_features(
        "hexer", "magic-resistance 4"
    )
    assert (
        cast_spell(table, "hexer", dice=[die]).use_option("hex", on="elf").get_wounds_lost("elf")
        == wounds_lost
    )


def test_silence_is_only_for_monsters_that_cast():
    assert not can_cast(start_fight("wizard", "silence-spell"))


@pytest.mark.parametrize("casts", [1, 6])
def test_lay_on_hands_heals_a_d3_and_one_a_d6_times(casts):
    table = start_without_events("lay-on-hands").set_wounds("wizard", 3)
    cast_spell(table, dice=[casts, 3])
    for _ in range(casts - 1):
        cast_spell(table, dice=[3])
    assert (table.get_wounds("wizard"), can_cast(table)) == (3 + casts * (4 - 2), False)


def test_a_new_adventure_brings_new_casts_and_a_new_portal():
    table = start_without_events("town-portal")
    leave_town(cast_spell(table)).give_features("wizard", "lay-on-hands")
    table.run_command("begin", adventure="sparring", force=True)
    assert 1 <= table.get_flag("xs_hands_left", "wizard") <= 6
    assert cast_spell(table).prompt.title == DAY_MENU


def test_frenzy_doubles_what_gets_through():
    table = cast_spell(start_fight("wizard", "frenzy-spell"), "elf")
    assert table.strike_once("elf", dice=[6, 3, 3]).list_losses() == [2 * 5]
    assert "under-frenzy" not in table.slay_all().list_features("elf")


def test_a_mirror_image_takes_the_next_hit_but_no_miss_and_no_spell():
    table = cast_spell(start_fight("wizard", "mirror-image").spawn_monsters("hexer"), "elf")
    table.receive_blow("elf", dice=[1]).use_option("hex", on="elf")
    assert table.receive_blow("elf", dice=[6]).get_wounds_lost("elf") == 5
    assert table.receive_blow("elf", dice=[6, 1]).get_wounds_lost("elf") == 5 + 7


def test_cleanse_lifts_penalties_but_neither_wounds_nor_lasting_loss():
    table = (
        start_without_events("cleanse-spell")
        .give_features("elf", "under-slow", "under-rally")
        .wound_figure("elf", "4")
    )
    table.run_command("edit-warrior", warrior=table.get_id("elf"), profile={"weapon_skill": 2})
    cast_spell(table, "elf")
    assert (table.list_features("elf"), table.get_wounds_lost("elf")) == (["under-rally"], 4)
    assert table.get_stat("elf", "weapon_skill") == 3


def test_every_state_that_lowers_weapon_skill_can_be_cleansed():
    states = [
        trait for trait in load_bundled_library().list_entries(Trait) if trait.group == "state"
    ]
    penalty_states = [
        state for state in states if state.modifiers.get("weapon_skill", "").startswith("-")
    ]
    assert penalty_states
    assert [
        strip_pack_prefix(state.id) for state in penalty_states if "skill-penalty" not in state.tags
    ] == []


@pytest.mark.parametrize("adventure", ["dark-necropolis", "catacombs-1"])
def test_a_portal_leads_to_town_and_back_to_the_same_place_and_turn(adventure):
    table = GameTable(adventure).answer_all_prompts().disable_events().strip_kit()
    if adventure == "dark-necropolis":
        table.start_at("hall-of-death")
    table.give_features("wizard", "town-portal").give_features("elf", "under-slow").wound_figure(
        "dwarf", "9"
    )
    table.game.warriors[table.get_id("dwarf")].gold = 50_000
    before = (table.place, table.game.expedition.id, table.game.expedition.turn)
    cast_spell(table)
    assert (table.get_wounds_lost("dwarf"), table.get_wounds_lost("wizard")) == (0, 0)
    with pytest.raises(CommandRejectedError, match="spend the day"):
        table.advance_phase()
    table.run_command("train", warrior=table.get_id("dwarf"))
    review = next(prompt for prompt in table.game.agenda.prompts if prompt.title == "What improved")
    table.run_command("answer", prompt=review.id, value="next")
    table.run_command("buy", warrior=table.get_id("dwarf"), name="Rope")
    table.run_command("add-warrior", name="Odo", kind="adventurer", level=1)
    assert "portal closes" in leave_town(table).get_player_text()
    assert (table.place, table.game.expedition.id, table.game.expedition.turn) == before
    assert len(table.world.list_warriors_at(table.place)) == 5
    assert (table.list_features("dwarf"), table.game.warriors[table.get_id("dwarf")].level) == (
        ["rope"],
        8,
    )
    assert (table.prompt, table.list_features("elf"), can_cast(table)) == (
        None,
        ["under-slow"],
        False,
    )


def test_the_temple_raises_the_fallen():
    table = start_without_events("town-portal")
    table.run_command("kill", who=[table.get_id("elf")])
    answer_by_label(cast_spell(table), "Raise")
    assert (table.world.is_alive(table.get_id("elf")), table.get_wounds_lost("elf")) == (True, 0)
    assert [prompt.title for prompt in table.game.agenda.prompts] == [DAY_MENU] * 4


def test_the_fallen_can_be_left_dead():
    table = start_without_events("town-portal")
    table.run_command("kill", who=[table.get_id("elf")])
    answer_by_label(cast_spell(table), "Leave them")
    assert [prompt.title for prompt in table.game.agenda.prompts] == [DAY_MENU] * 3


def test_a_portal_leaves_behind_a_warrior_who_is_elsewhere():
    table = GameTable().answer_all_prompts().disable_events().strip_kit()
    table.start_at("steps-down", "elf").wound_figure("elf", "4")
    table.start_at("hall-of-death", "barbarian", "dwarf", "wizard")
    cast_spell(table.give_features("wizard", "town-portal"))
    assert (len(table.game.agenda.prompts), table.get_wounds_lost("elf")) == (3, 4)
    assert not leave_town(table).get_flag("misses_settlement", "elf")


def test_a_second_caster_has_no_second_portal():
    table = leave_town(cast_spell(start_without_events("town-portal")))
    table.give_features("elf", "town-portal")
    assert not can_cast(table)
