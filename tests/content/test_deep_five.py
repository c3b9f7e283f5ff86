import pytest

from tests.support.table import GameTable


def start_party_at(location, **flags):
    table = GameTable().strip_kit().disable_events().set_flags(**flags).start_at(location)
    table.world.get_sheet(table.get_id("dwarf")).profile["wounds"] = 26
    return table


def slay_monsters(table, kind, count=None):
    monsters = [
        monster
        for monster in table.world.list_monsters()
        if table.world.get_sheet(monster).entry.endswith(f":{kind}")
    ]
    for monster in monsters[:count]:
        while table.world.is_alive(monster):
            table.wound_figure(monster, 200)
    return table


def list_door_labels(table):
    return [exit_.label for exit_ in table.world.list_exits(table.place)]


def test_the_tomb_key_opens_the_vault_door_from_below():
    table = start_party_at("vault-stair")
    assert table.get_exits()["treasure-chamber"]
    assert (
        table.give_features("elf", "tomb-key").use_option("unlock").get_exits()["treasure-chamber"]
        == ""
    )


def test_under_the_inversion_a_search_finds_a_door_on_the_left_and_no_temple():
    table = start_party_at("mirrored-corridor").use_option("search").use_option("sound-the-walls")
    assert "Secret door on the left" in list_door_labels(table)
    assert table.get_exits()["fountain-of-immortality"] == ""
    assert table.get_exits()["temple-of-the-dead"] == "not found"


def test_twelve_spiders_ambush_and_the_big_ones_follow_as_room_is_made():
    table = start_party_at("webbed-junction").move_to("spiders-lair").answer_prompt()
    assert table.count_monsters() == {"giant-spider": 12}
    assert sum(line.text.startswith("A Giant Spider") for line in table.lines) == 12
    slay_monsters(table.answer_all_prompts(), "giant-spider", 7)
    assert table.count_monsters() == {"giant-spider": 5, "gigantic-spider": 3}
    slay_monsters(slay_monsters(table, "giant-spider"), "gigantic-spider", 1)
    assert table.count_monsters() == {"gigantic-spider": 2, "spider-mother": 1}
    assert table.get_wounds("spider-mother") == 30


def test_the_spiders_swarm_out_at_anyone_who_looks_in():
    table = start_party_at("webbed-junction")
    table.run_command(
        "look-in", place=table.place, to="dark-necropolis:spiders-lair"
    ).answer_prompt()
    assert table.get_location("giant-spider") == "webbed-junction"


def test_the_lair_holds_the_scroll_and_three_bottles_that_tell_nothing():
    table = start_party_at("spiders-lair").use_option("search")
    assert "Dispel" not in table.get_player_text()
    table.answer_prompt("elf")
    assert table.list_features("wizard") == ["mirror-scroll"]
    assert table.list_features("elf") == ["green-bottle", "black-bottle", "brown-bottle"]
    assert "Potion" not in table.get_player_text()


@pytest.mark.parametrize(
    ("colour", "potion"), [("green", "healing"), ("black", "invisibility"), ("brown", "strength")]
)
def test_a_bottle_can_be_identified(colour, potion):
    table = (
        start_party_at("spiders-lair")
        .give_features("elf", f"{colour}-bottle")
        .use_option("sniff", "elf", dice=[2])
    )
    assert table.list_features("elf") == [f"potion-of-{potion}"]


def test_a_bottle_can_be_drunk_on_trust():
    table = start_party_at("spiders-lair").wound_figure("elf", 9)
    assert (
        table.give_features("elf", "green-bottle")
        .use_option("drink", "elf", dice=[5])
        .get_wounds_lost("elf")
        == 4
    )
    table.give_features("elf", "brown-bottle").use_option("drink", "elf", dice=[3])
    assert table.get_stat("elf", "strength") == 7
    table.give_features("dwarf", "black-bottle").use_option("drink", "dwarf")
    assert table.list_features("dwarf") == ["faded-from-sight"]


def test_the_scroll_takes_three_passes_and_then_turns_the_corridor_round():
    table = start_party_at("mirrored-corridor").give_features("wizard", "mirror-scroll")
    for die in (3, 2, 6, 4):
        assert "read-scroll" not in table.list_options()
        table.use_option("study-scroll", dice=[die]).advance_phase()
    table.use_option("read-scroll")
    assert "Secret door on the right" in list_door_labels(table)
    assert (
        table.get_exits()["fountain-of-immortality"]
        == table.get_exits()["temple-of-the-dead"]
        == ""
    )
    assert table.list_features("wizard") == []


def test_the_chamber_can_come_down_on_those_in_its_shaft():
    table = (
        start_party_at("webbed-junction")
        .move_to("empty-shaft", "dwarf")
        .use_option("linger", "dwarf")
    )
    table.answer_prompt("An Initiative test, or 2D6 Wounds", dice=[3, 4, 5])
    assert (table.get_wounds_lost("dwarf"), table.get_location("dwarf")) == (9, "webbed-junction")
    assert table.get_flag("lift_deep") == 5


def test_the_reflected_fountain_does_nothing_and_its_door_leads_nowhere():
    table = start_party_at("fountain-of-immortality").use_option(
        "taste-reflection", "dwarf", dice=[4]
    )
    assert "hands are dry" in table.get_player_text("dwarf")
    assert (table.get_stat("dwarf", "wounds"), table.prompt) == (26, None)
    assert "drink" not in table.list_options()
    assert "reflection" in table.use_option("search").get_exits()["last-corridor"]
    assert table.set_flags(inverted=False).get_exits()["last-corridor"] == ""


def test_each_warrior_sees_his_own_thing_behind_the_false_door():
    table = start_party_at("fountain-of-immortality").use_option("search")
    table.use_option("prise-false-door", dice=[1, 2, 3, 1])
    assert "blank wall" in table.get_player_text("barbarian")
    assert "cloud" in table.get_player_text("dwarf")
    assert "corridor" in table.get_player_text("elf")
    assert "cloud" not in table.get_player_text("elf")


def test_one_who_vanishes_through_it_turns_up_in_the_temple():
    table = start_party_at("fountain-of-immortality", false_door_open=True).give_features(
        "elf", "mirror-scroll"
    )
    table.use_option("step-through", "elf").answer_prompt(table.prompt.choices[2].value)
    assert (table.list_features("elf"), table.list_features("barbarian")) == (
        ["adrift"],
        ["mirror-scroll"],
    )
    table.set_flags(inverted=False).move_to("mirrored-corridor").move_to("temple-of-the-dead")
    assert (table.get_location("elf"), table.list_features("elf")) == ("temple-of-the-dead", [])


def test_the_inscription_takes_an_initiative_test():
    table = start_party_at("fountain-of-immortality").use_option(
        "read-inscription", "wizard", dice=[2]
    )
    assert "Drink" not in table.get_player_text()
    assert (
        "Drink"
        in table.advance_phase()
        .use_option("read-inscription", "wizard", dice=[3])
        .get_player_text()
    )


@pytest.mark.parametrize(
    ("dice", "wounds"), [([6, 6, 1, 3, 4], 28), ([1, 1, 1, 6, 4], 23), ([1, 6, 2, 3, 4], 26)]
)
def test_the_real_water_changes_starting_wounds_by_the_commoner_face(dice, wounds):
    table = start_party_at("fountain-of-immortality", inverted=False).use_option(
        "drink", "dwarf", dice=dice
    )
    assert table.get_stat("dwarf", "wounds") == wounds


def drink_from_fountain():
    return start_party_at("fountain-of-immortality", inverted=False).use_option(
        "drink", "dwarf", dice=[3] * 5
    )


def test_on_four_to_six_the_guardians_have_no_wizard():
    assert drink_from_fountain().answer_prompt(dice=[4, 3]).count_monsters() == {
        "fountain-guardian": 3
    }


def test_on_one_to_three_a_wizard_leads_them():
    assert set(drink_from_fountain().answer_prompt(dice=[3]).count_monsters()) == {
        "fountain-wizard",
        "fountain-guardian",
    }


@pytest.mark.parametrize(
    "provoke",
    [
        lambda table: table.use_option("refuse"),
        lambda table: table.attack_with("elf", "fountain-guardian"),
        lambda table: table.advance_phase().advance_phase().answer_prompt(),
    ],
)
def test_the_guardians_talk_until_refused_attacked_or_kept_waiting(provoke):
    table = drink_from_fountain().answer_prompt(dice=[4, 2]).answer_all_prompts()
    assert not table.world.is_fighting()
    assert provoke(table).world.is_fighting()


def test_each_further_drink_needs_more_willpower_and_failure_makes_a_guardian():
    table = drink_from_fountain().answer_prompt(dice=[4, 1]).answer_all_prompts()
    table.use_option("drink", "dwarf", dice=[3] * 5 + [2])
    assert table.world.is_alive(table.get_id("dwarf"))
    table.use_option("drink", "dwarf", dice=[3] * 5 + [2])
    assert table.count_monsters() == {"fountain-guardian": 2}
    table.world.get_figure_state(table.get_id("wizard")).flags["power"] = 6
    table.give_features("wizard", "resurrection").use_option("cast", "wizard", on="dwarf")
    assert not table.world.is_alive(table.get_id("dwarf"))


def start_among_spirits(*feature_specs, elf_rolls=6):
    """Start among the spirits, where only the Elf can hear the whisper after the Power roll."""
    table = start_party_at("mirrored-corridor", inverted=False).give_features(
        "dwarf", *feature_specs
    )
    table.move_to("temple-of-the-dead").advance_phase().answer_all_prompts().advance_phase()
    return table.answer_prompt(dice=[3, 1, 1, elf_rolls, 1])


def test_the_wailing_builds_through_missiles_to_six_spirits():
    table = start_party_at("mirrored-corridor", inverted=False).move_to("temple-of-the-dead")
    table.advance_phase().answer_prompt()
    table.answer_prompt(table.prompt.choices[1].value, dice=[5, 5], picks=[1])
    assert (table.get_wounds_lost("dwarf"), table.count_monsters()) == (5, {})
    table.advance_phase().answer_prompt()
    assert table.count_monsters() == {"evil-spirit": 6}
    assert (table.get_wounds("evil-spirit"), table.get_stat("evil-spirit", "attacks")) == (20, 2)
    table.answer_all_prompts().move_to("mirrored-corridor", force=True)
    assert table.get_location("evil-spirit") == "temple-of-the-dead"


@pytest.mark.parametrize(
    ("feature_specs", "whisper"),
    [
        (("grimdrangs-axe", "black-jewel"), "Gem to axe"),
        (("grimdrangs-axe",), "Where are they?"),
        (("black-jewel",), "Where are they?"),
    ],
)
def test_the_whisper_depends_on_what_they_carry(feature_specs, whisper):
    table = start_among_spirits(*feature_specs)
    assert whisper in table.get_player_text("elf")
    assert whisper not in table.get_player_text()


def test_two_strength_passes_in_one_turn_topple_the_idol():
    table = start_among_spirits().answer_all_prompts()
    assert "examine-idol" not in table.list_options()
    slay_monsters(table, "evil-spirit").use_option("examine-idol").use_option(
        "topple-idol", dice=[3, 2, 2, 2]
    )
    assert not table.get_flag("idol_toppled")
    table.advance_phase().use_option("topple-idol", dice=[3, 3, 2, 2]).answer_prompt(
        "elf"
    ).answer_prompt("elf")
    assert table.list_features("elf") == ["kingshield-of-tilea", "protection-ring"]


def start_facing_gharrak():
    return start_party_at("last-corridor").move_to("bridge-of-death").answer_all_prompts()


def test_gharrak_bars_the_bridge_until_he_is_destroyed():
    table = start_facing_gharrak()
    assert (table.get_wounds("gharrak"), table.get_stat("gharrak", "attacks")) == (45, 3)
    assert table.get_exits()["dread-kings-tomb"] == "G’Harrak bars the bridge"
    assert slay_monsters(table, "gharrak").get_exits()["dread-kings-tomb"] == ""


@pytest.mark.parametrize(("ring", "casts"), [(4, False), (5, True)])
def test_his_ring_casts_a_spell_at_the_start_of_a_turn_on_a_five(ring, casts):
    table = (
        start_facing_gharrak().advance_phase().answer_all_prompts().advance_phase(dice=[ring, 1])
    )
    assert ("A wind out of nowhere" in table.get_player_text()) is casts


@pytest.mark.parametrize("room", ["first-guard-room", "second-guard-room"])
def test_the_guards_stay_in_their_room_and_are_all_back_next_time(room):
    table = start_party_at("ascension-chamber", lift_deep=5).move_to(room).answer_prompt()
    while not table.prompt.title.startswith("What magic"):
        table.answer_prompt()
    table.answer_prompt("Armour", dice=[2, 3]).answer_all_prompts()
    assert table.count_monsters() == {"wight-lord": 1, "sentry-with-armour": 5}
    features = table.world.get_sheet(table.get_id("sentry-with-armour")).things
    assert any("undead-armour" in table.world.get_feature(item.entry).words for item in features)
    slay_monsters(table, "wight-lord").move_to("ascension-chamber", force=True).answer_all_prompts()
    assert table.count_monsters() == {}
    table.move_to(room, force=True).answer_all_prompts()
    assert set(table.count_monsters()) == {"wight-lord", "sentry-with-weapon"}


def test_the_guards_do_not_return_while_anyone_stays_in_the_room():
    table = (
        start_party_at("first-guard-room", lift_deep=5)
        .move_to("ascension-chamber", "elf")
        .answer_all_prompts()
    )
    table.move_to("first-guard-room", "elf", force=True)
    assert (table.prompt, table.count_monsters()) == (None, {})


def test_event_treasure_waits_for_a_fight_that_ends_with_warriors_there():
    table = start_party_at("first-guard-room", lift_deep=5, event_treasure_due=1)
    table.spawn_monsters("sentry-with-item").answer_all_prompts().move_to(
        "ascension-chamber", force=True
    )
    assert table.get_flag("event_treasure_due") == 1
    assert (
        table.spawn_monsters("ghoul").answer_all_prompts().slay_all().get_flag("event_treasure_due")
        == 0
    )


def test_what_the_spirits_throw_does_no_harm_unless_the_gm_says_so():
    table = (
        start_party_at("mirrored-corridor", inverted=False)
        .move_to("temple-of-the-dead")
        .advance_phase()
        .answer_prompt()
    )
    assert "fly at you" in table.get_player_text()
    table.answer_prompt()
    assert not any(map(table.get_wounds_lost, table.game.warriors))


def test_a_generous_gm_lets_everyone_hear_the_whisper():
    table = start_among_spirits("grimdrangs-axe", "black-jewel", elf_rolls=1)
    assert not table.get_flag("heard_whisper")
    assert "Gem to axe" in table.use_option("hear-whisper").get_player_text("barbarian")


def test_those_who_heard_only_the_fretting_can_still_hear_the_true_whisper():
    table = start_among_spirits("grimdrangs-axe")
    assert not table.get_flag("heard_whisper")
    table.give_features("elf", "black-jewel").run_command(
        "dismiss", who=table.world.list_monsters()[1:]
    )
    table.advance_phase().answer_all_prompts().advance_phase(dice=[3, 6, 1, 1, 1])
    assert "Gem to axe" in table.get_player_text("barbarian")


def test_the_idols_dais_is_a_level_up_until_he_leaves_the_temple():
    table = start_party_at("temple-of-the-dead", inverted=False).use_option("mount-dais", "elf")
    assert table.get_flag("height", "elf") == 1
    assert table.move_to("mirrored-corridor").get_flag("height", "elf") == 0


def test_the_scroll_also_works_in_the_fountain_chamber_and_only_deep_five_hears_it():
    table = start_party_at("sooty-corridor", scroll_understood=True).start_at("vault-stair", "elf")
    table.start_at("fountain-of-immortality", "wizard").give_features("wizard", "mirror-scroll")
    assert not table.use_option("read-scroll").get_flag("inverted")
    assert "Left is right" in table.get_player_text("elf")
    assert "Left is right" not in table.get_player_text("dwarf")


def test_an_experiment_shows_that_the_reflected_water_wets_nobody():
    table = GameTable().disable_events().start_at("fountain-of-immortality")
    assert "soak-someone" not in table.set_flags(inverted=False).list_options()
    table.set_flags(inverted=True).use_option("soak-someone", "elf")
    assert "dry as a biscuit" in table.get_player_text("dwarf")
    assert table.get_flag("water_doubted")
