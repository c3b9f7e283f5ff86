import pytest

from tests.content.combat_table import CombatTable, start_fight


@pytest.mark.parametrize(
    ("who", "item", "changes"),
    [
        ("barbarian", "furs", {"armour": 1}),
        ("elf", "chainmail", {"armour": 2, "movement": -1}),
        ("elf", "light-armour", {"armour": 2}),
        ("elf", "heavy-armour", {"armour": 3, "movement": -1}),
        ("dwarf", "heavy-armour", {"armour": 3, "movement": 0}),
        ("dwarf", "plate-armour", {"armour": 4, "movement": -1}),
        ("dwarf", "shield", {"armour": 1}),
        ("dwarf", "great-shield", {"armour": 2, "movement": -1, "to_hit": -1}),
        ("dwarf", "open-helmet", {"armour": 1}),
        ("dwarf", "warhelm", {"armour": 2}),
        ("elf", "longsword", {"damage_bonus": 1, "to_hit": -1}),
        ("barbarian", "broadsword", {"damage_bonus": 3, "to_hit": -1}),
        ("elf", "great-sword", {"damage_bonus": 4, "initiative": -1, "attacks": -1}),
        ("dwarf", "battle-axe", {"damage_bonus": 2}),
        ("dwarf", "throwing-axe", {"damage_bonus": 1}),
        ("dwarf", "flail", {"damage_bonus": 2, "to_hit": -2}),
        ("elf", "halberd", {"damage_bonus": 1, "initiative": -2}),
        ("elf", "longbow", {"missile_strength": 4}),
        ("dwarf", "crossbow", {"missile_strength": 5}),
        ("wizard", "sword-of-stone", {"toughness": 2}),
        ("elf", "blade-of-leaping-copper", {"attacks": 1}),
        ("elf", "blade-of-leaping-bronze", {"attacks": 2}),
        ("elf", "blade-of-leaping-gold", {"attacks": 3}),
        ("elf", "helmet-of-farseeing", {"armour": 1}),
        ("elf", "boots-of-swiftness", {"movement": 1}),
        ("elf", "protection-ring", {"toughness": 1}),
        ("elf", "bracelet-of-ashain", {"wounds": 3}),
        ("elf", "enchanted-shield", {"armour": 3}),
        ("dwarf", "shield-of-ptolos", {"armour": 2}),
        ("dwarf", "armour-of-dargan", {"armour": 4, "to_be_hit": -1}),
        ("wizard", "brooch-of-power", {"toughness": 1}),
        ("wizard", "wand-of-diabolum", {"casting": -1}),
    ],
)
def test_items_that_change_numbers(who, item, changes):
    baseline, table = start_fight(who), start_fight(who, item)
    assert {
        name: table.get_stat(who, name) - baseline.get_stat(who, name) for name in changes
    } == changes


@pytest.mark.parametrize(
    ("weapon", "monster", "dice", "wounds_lost"),
    [
        ("sword", "dummy", [3, 3, 3], 5),
        ("dagger", "dummy", [3, 3, 3], 2),
        ("great-axe", "dummy", [3, 1, 5, 6], 10),
        ("mace", "dummy", [6, 3, 3, 4], 9),
        ("warhammer", "dummy", [6, 3, 3, 4], 9),
        ("warhammer", "dummy", [5, 3, 3], 5),
        ("heartseeker", "dummy", [1, 2, 3, 3], 5),
        ("heartseeker", "dummy", [1, 1], 0),
        ("blade-of-slicing", "dummy", [3, 3, 3], 7),
        ("ogre-slayer", "dummy", [3, 3, 3], 8),
        ("undead-bane", "dummy", [3, 3, 3], 5),
        ("undead-bane", "bones", [3, 3, 3, 4], 9),
        ("sceptre-of-zandri", "bones", [3, 3, 3, 4], 9),
        ("axe-of-khemri", "bones", [3, 1, 5, 6], 10),
        ("hammer-of-sigmar", "dummy", [5, 3, 3], 7),
        ("hammer-of-sigmar", "dummy", [6, 3, 3], 37),
        ("rending-sword", "dummy", [4, 3, 3, 3, 3], 11),
        ("rending-sword", "dummy", [5, 3, 3, 3, 3], 13),
        ("gromril-blade", "dummy", [3, 3, 3], 17),
        ("sword-of-vengeance", "dummy", [1, 3, 3, 3], 10),
    ],
)
def test_a_blow_from_each_weapon(weapon, monster, dice, wounds_lost):
    assert (
        start_fight("dwarf", weapon, monster=monster)
        .strike_once("dwarf", monster, dice=dice)
        .get_wounds_lost(monster)
        == wounds_lost
    )


@pytest.mark.parametrize(
    ("weapon", "toughness_deduction"), [("sword-of-vengeance", 0), ("hammer-of-sigmar", 3)]
)
def test_magic_armour_is_not_ignored(weapon, toughness_deduction):
    table = start_fight("barbarian", weapon).give_features("dummy", "armour-of-warding")
    table.strike_once("barbarian", dice=[5, 6, 6])
    assert table.get_wounds_lost("dummy") == 16 - toughness_deduction - table.get_stat(
        "dummy", "armour"
    )


def test_only_one_miss_a_turn_is_rolled_again():
    table = start_fight("dwarf", "heartseeker").attack_with(
        "dwarf", "dummy", dice=[1, 1, 1, 2, 3, 3]
    )
    assert table.get_wounds_lost("dummy") == 5


def test_a_double_one_trips_the_dwarf():
    table = start_fight("dwarf", "great-axe").strike_once("dwarf", dice=[3, 1, 1, 4])
    assert table.get_stat("dwarf", "to_be_hit") == 2


@pytest.mark.parametrize(
    ("bow", "dice", "wounds_lost"),
    [
        ("eltharions-bow", [2, 3, 3], 4),
        ("surefire-bow", [2, 3, 3], 5),
        ("short-bow", [3, 3, 3] * 3, 6),
    ],
)
def test_bows(bow, dice, wounds_lost):
    table = (
        start_fight()
        .give_features("barbarian", bow)
        .attack_with("barbarian", "dummy", missile=True, dice=dice)
    )
    assert table.get_wounds_lost("dummy") == wounds_lost


@pytest.mark.parametrize(("dice", "gold"), [([3, 1, 1], 100), ([2], 0)])
def test_the_frostblade_has_one_blow_that_kills(dice, gold):
    table = (
        start_fight("elf", "frostblade").use_option("wake").attack_with("elf", "dummy", dice=dice)
    )
    assert table.get_gold("elf") == gold
    assert "wake" not in table.spawn_monsters("dummy").end_turn().list_options()


@pytest.mark.parametrize("item", ["leather-armour", "leather-helm"])
def test_leather_is_ruined_by_a_six(item):
    table = start_fight("elf", item)
    assert table.receive_blow("elf", dice=[6, 5]).list_features("elf") == [item]
    assert table.receive_blow("elf", dice=[6, 6]).list_features("elf") == []


@pytest.mark.parametrize(
    ("item", "change"), [("helm-of-alcadizzar", -1), ("sceptre-of-zandri", -2)]
)
def test_the_undead_alone_find_their_bearer_hard_to_hit(item, change):
    table = start_fight("elf", item).spawn_monsters("bones")
    modifiers = [
        table.world.get_stat(table.get_id("elf"), "to_be_hit", monster)
        for monster in table.world.list_monsters()
    ]
    assert modifiers == [0, change]


def test_the_shield_of_ptolos_sends_a_missile_elsewhere():
    table = start_fight("dwarf", "shield-of-ptolos").give_features("dummy", "crossbow")
    table.attack_with("dummy", "dwarf", missile=True, force=True, dice=[6, 3], picks=[2])
    assert (table.get_wounds_lost("dwarf"), table.get_wounds_lost("elf")) == (0, 4)


@pytest.mark.parametrize(
    ("item", "dice", "healed"),
    [
        ("bandages", [], 3),
        ("provisions", [], 2),
        ("healing-potion", [], 21),
        ("potion-of-healing", [4], 4),
        ("dawnstone", [], 21),
    ],
)
def test_a_friend_can_use_a_fallen_warriors_remedy_on_him(item, dice, healed):
    table = (
        start_fight("elf", item).wound_figure("elf", "99").use_option("use", on="elf", dice=dice)
    )
    assert (table.get_wounds("elf"), table.list_features("elf")) == (healed, [])


def test_the_dawnstone_raises_the_dead():
    table = start_fight("dwarf", "dawnstone").wound_figure("elf", "99")
    warning = table.advance_phase().advance_phase().prompt
    assert "will die as the turn ends" in warning.title
    assert warning.choices[0].label == "Durgrim: Use the Dawnstone → Saelith"
    assert not table.answer_prompt("no-cure").get_state("elf").alive
    table.use_option("use", on="elf")
    assert (table.get_state("elf").alive, table.get_wounds_lost("elf")) == (True, 0)


def test_the_stone_icon_heals_once_an_adventure():
    table = start_fight("elf", "stone-icon-of-ghamaluk").set_wounds("elf", 1).use_option("pray")
    assert table.get_wounds_lost("elf") == 0
    assert "pray" not in table.set_wounds("elf", 1).list_options()


@pytest.mark.parametrize(
    ("potion", "dice", "stat", "total"),
    [("potion-of-strength", [5], "strength", 9), ("potion-of-toughness", [], "toughness", 7)],
)
def test_potions_last_a_turn(potion, dice, stat, total):
    table = start_fight("elf", potion).use_option("drink", dice=dice)
    assert table.get_stat("elf", stat) == total
    assert table.end_turn().list_features("elf") == []


def test_an_invisible_drinker_fights_unopposed_but_cannot_cast():
    table = start_fight("wizard", "potion-of-invisibility").use_option("drink")
    assert not table.receive_blow("wizard").lines
    assert (
        table.strike_once("wizard", dice=[3, 3, 3])
        .cast_spell("windblast", on="dummy")
        .get_wounds_lost("dummy")
        == 5
    )


@pytest.mark.parametrize(("die", "expected_features"), [(2, []), (3, ["rope"])])
def test_a_rope_can_wear_through(die, expected_features):
    assert (
        start_fight("dwarf", "rope").use_option("check-rope", dice=[die]).list_features("dwarf")
        == expected_features
    )


def test_the_energy_jewel_gives_tokens():
    table = start_fight("wizard", "energy-jewel").set_power(0, tokens=1).use_option("tap", dice=[4])
    assert (table.get_flag("power_tokens", "wizard"), table.list_features("wizard")) == (5, [])


@pytest.mark.parametrize(("unspent_power", "tokens"), [(4, 6), (20, 13)])
def test_the_brooch_stores_spare_power(unspent_power, tokens):
    table = start_fight("wizard", "brooch-of-power").set_power(unspent_power, tokens=2).end_turn()
    assert table.get_flag("power_tokens", "wizard") == tokens


@pytest.mark.parametrize(
    ("item", "required_roll"),
    [("crown-of-night", 6), ("talisman-of-alcadizzar", 5), ("blessed-gem", 4)],
)
def test_wards_against_necromancy(item, required_roll):
    table = start_fight("wizard", item, monster="hexer")
    assert table.use_option("hex", on="wizard", dice=[required_roll]).get_wounds_lost("wizard") == 0
    assert (
        table.end_turn()
        .use_option("hex", on="wizard", dice=[required_roll - 1])
        .get_wounds_lost("wizard")
        == 5
    )


def test_the_scroll_stops_one_spell():
    table = (
        start_fight("wizard", "dispel-magic-scroll", monster="hexer")
        .use_option("hex", on="elf")
        .answer_prompt()
    )
    assert (table.get_wounds_lost("elf"), table.list_features("wizard")) == (0, [])


def test_the_orb_stills_necromancy_for_its_roll_in_turns():
    table = start_fight("dwarf", "orb-of-sigmar", monster="hexer").use_option("raise", dice=[2])
    assert table.end_turn().use_option("hex", on="elf").get_wounds_lost("elf") == 0
    assert table.cast_spell("freeze", on="hexer", dice=[2]).get_wounds_lost("hexer") == 2
    assert table.end_turn().use_option("hex", on="elf").get_wounds_lost("elf") == 5


def test_the_amulet_halves_regeneration_only_in_contact():
    table = start_fight("elf", "amulet-of-charadris", monster="bones").give_features(
        "bones", "regenerate 2"
    )
    assert table.set_wounds("bones", 10).end_turn(dice=[3, 4]).get_wounds("bones") == 13
    table.get_state("bones").opponent = table.get_id("dwarf")
    assert table.end_turn(dice=[3, 4]).get_wounds("bones") == 20


def test_the_chalice_strengthens_everyone():
    table = start_fight("elf", "chalice-of-vigour").use_option("share")
    assert table.strike_once("dwarf", dice=[6, 3, 3, 2]).get_wounds_lost("dummy") == 7


def test_the_silver_stone_improves_one_weapon():
    table = start_fight("elf", "sword", "silver-stone").use_option("sharpen", on="elf")
    assert table.strike_once("elf", dice=[6, 3, 3, 4]).get_wounds_lost("dummy") == 9
    assert (
        table.give_features("dummy", "ethereal 1")
        .strike_once("elf", dice=[3, 3, 3])
        .get_wounds_lost("dummy")
        == 14
    )
    assert (
        table.give_features("elf", "sword").strike_once("elf", dice=[3]).get_wounds_lost("dummy")
        == 14
    )


def test_the_ring_of_cheshnakk_takes_its_wearer_out_of_play():
    table = start_fight("elf", "ring-of-cheshnakk").use_option("flee").end_turn()
    assert table.get_id("elf") not in table.world.list_warriors_at(table.place)
    assert table.get_state("dummy").opponent is None


def test_the_gm_is_asked_who_takes_a_card():
    table = CombatTable().strip_kit().use_option("card", picks=[0]).answer_prompt("elf")
    assert table.list_features("elf") == ["orb-of-sigmar"]


def test_treasure_is_suggested_for_someone_who_can_use_it():
    table = CombatTable().strip_kit().use_option("objective", dice=[1]).answer_prompt()
    assert table.list_features("wizard") == ["brooch-of-power"]


@pytest.mark.parametrize("option", ["own-card", "own-find"])
def test_treasure_for_one_warrior_has_the_callers_value(option):
    table = CombatTable().strip_kit().use_option(option)
    assert [
        instance.value for instance in table.world.get_sheet(table.get_id("barbarian")).things
    ] == [9]
    assert table.prompt is None


def test_gold_after_an_event_is_lost_on_any_one():
    table = (
        CombatTable()
        .use_option("event", dice=[1])
        .answer_prompt("3", dice=[2, 3, 6])
        .answer_prompt("2", dice=[6, 1])
    )
    assert (table.get_gold("barbarian"), table.get_gold("dwarf")) == (110, 0)


@pytest.mark.parametrize(("die", "source"), [(4, "Treasure cards"), (5, "Dungeon room treasure")])
def test_other_treasure_after_an_event(die, source):
    table = CombatTable().use_option("event", dice=[die])
    assert f"{source}: " in table.get_gm_text()
    assert table.prompt.topic == "treasure"
