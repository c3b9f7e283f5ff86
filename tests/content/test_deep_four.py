import pytest

from rules.content.schema.entries import Item
from tests.support.table import GameTable

TREASURES = ["black-diamond", "eltharions-bow", "crown-of-night"]


def start_party_at(location, **flags):
    return (
        GameTable().strip_kit().disable_events().set_flags(lift_deep=4, **flags).start_at(location)
    )


def start_on_bridge():
    """Start the Dwarf against a Wight Lord with no rolled armour or weapon."""
    table = (
        start_party_at("ascension-chamber")
        .move_to("bridge-of-doom")
        .answer_prompt()
        .answer_all_prompts()
    )
    wight = table.world.get_sheet(table.get_id("bridge-wight"))
    wight.things = [
        instance for instance in wight.things if instance.entry.endswith("magic-resistance")
    ]
    return table.use_option("change-champion", "dwarf")


def say_aloud(table, who, words):
    return table.run_command("speak", warrior=table.get_id(who), words=words).answer_all_prompts()


def test_only_one_warrior_can_reach_the_wight_lord():
    table = start_on_bridge().attack_with("barbarian", "bridge-wight")
    assert "Only Durgrim can reach him" in table.get_gm_text()
    assert table.get_wounds_lost("bridge-wight") == 0
    table.attack_with("dwarf", "bridge-wight", dice=[5, 4, 4, 2, 2])
    assert table.get_wounds_lost("bridge-wight") == 4 + 4 + 4 - 6


def test_he_never_leaves_the_bridge_and_resists_magic_on_a_four():
    table = start_on_bridge().move_to("ascension-chamber", force=True)
    assert table.get_location("bridge-wight") == "bridge-of-doom"
    assert [
        instance.value for instance in table.world.get_sheet(table.get_id("bridge-wight")).things
    ] == [4]


@pytest.mark.parametrize(("ring_roll", "is_deflected"), [(2, False), (3, True)])
def test_his_ring_turns_missiles_on_a_three(ring_roll, is_deflected):
    table = start_on_bridge().give_features("elf", "eltharions-bow")
    table.attack_with("elf", "bridge-wight", missile=True, dice=[5, ring_roll])
    assert table.get_player_text().startswith("A ring glints") is is_deflected


def test_the_gm_is_asked_once_about_falls_and_by_default_there_are_none():
    table = (
        start_on_bridge().attack_with("dwarf", "bridge-wight", dice=[1]).answer_prompt(dice=[1, 1])
    )
    assert table.prompt is None
    assert table.world.is_alive(table.get_id("dwarf"))


def test_under_the_chasm_rule_a_natural_one_is_a_fall():
    table = (
        start_on_bridge()
        .set_flags(chasm_rule="deadly")
        .attack_with("dwarf", "bridge-wight", dice=[1])
    )
    assert not table.world.is_alive(table.get_id("dwarf"))


def test_a_rope_saves_the_faller_and_may_break():
    table = start_on_bridge().set_flags(chasm_rule="deadly").give_features("elf", "rope")
    table.attack_with("dwarf", "bridge-wight", dice=[1, 2, 2, 2])
    assert table.world.is_alive(table.get_id("dwarf"))
    assert "rope" not in table.list_features("elf")


def test_the_door_bears_handout_seven_and_cannot_be_forced():
    table = start_party_at("bridge-of-doom").use_option("examine-door").use_option("force-door")
    assert table.list_handouts("elf") == ["7"]
    assert table.get_exits()["temple-of-the-sun"] == "sealed by the priests"
    assert "paint still smells" in table.use_option("examine-plaque").get_player_text()


def test_a_magic_user_opens_the_door_by_burning_the_scroll():
    table = start_party_at("bridge-of-doom")
    assert "burn-scroll" not in table.list_options()
    table.give_features("dwarf", "sun-scroll").use_option("burn-scroll")
    assert table.get_exits()["temple-of-the-sun"] == ""
    assert table.get_player_text().startswith("Maelor holds the scroll")
    assert table.list_features("dwarf") == []


def test_with_the_only_magic_user_shrunk_the_gm_may_relent_or_end_it():
    table = start_party_at("bridge-of-doom").give_features("dwarf", "sun-scroll")
    assert not {"abandon", "allow-laymen"} & set(table.list_options())
    table.give_features("wizard", "miniature")
    assert "burn-scroll" not in table.list_options()
    assert "abandon" in table.list_options()
    table.use_option("allow-laymen").use_option("burn-scroll", "dwarf")
    assert table.get_flag("sun_door_open")
    assert "abandon" not in table.list_options()


def test_abandoning_the_quest_loses_it():
    table = start_party_at("bridge-of-doom")
    table.run_command("kill", who=[table.get_id("wizard")]).use_option("abandon").answer_prompt()
    assert table.game.expedition.outcome is None
    assert (
        table.use_option("abandon").answer_prompt("Yes, it is over").game.expedition.outcome
        == "lost"
    )


@pytest.mark.parametrize(
    ("flags", "required_item"),
    [
        ({"lair_looted": True}, "sun-scroll"),
        ({"spiders_looted": True}, "mirror-scroll"),
        ({"jewel_taken": True}, "black-jewel"),
        ({"jewel_taken": True, "jewel_in_axe": True}, "grimdrangs-axe"),
    ],
)
def test_a_party_that_has_lost_what_it_needs_may_give_up(flags, required_item):
    table = start_party_at("bridge-of-doom", **flags)
    assert "abandon-empty-handed" in table.list_options()
    assert "abandon-empty-handed" not in table.give_features("dwarf", required_item).list_options()


def test_the_others_take_up_what_the_quest_needs_from_the_dead():
    table = start_party_at("bridge-of-doom").give_features("elf", "sun-scroll", "rope")
    table.run_command("kill", who=[table.get_id("elf")]).answer_prompt("barbarian")
    assert (table.list_features("barbarian"), table.list_features("elf")) == (
        ["sun-scroll"],
        ["rope"],
    )


def test_the_jewel_is_there_for_the_taking_and_keeps_its_secret():
    table = start_party_at("temple-of-the-sun", sun_door_open=True).use_option("take-jewel", "elf")
    assert table.list_features("elf") == ["black-jewel"]
    assert "soul" not in table.get_player_text("elf")
    assert "take-jewel" not in table.list_options()


def test_the_word_said_aloud_restores_the_shrunken_and_the_three_treasures():
    table = start_party_at("temple-of-the-sun", sun_door_open=True).give_features(
        "elf", "miniature"
    )
    assert "miniature" in say_aloud(table, "dwarf", "Khemri!").list_features("elf")
    say_aloud(table, "dwarf", "Is it… CHANGELING?")
    features = [
        feature for warrior in table.game.warriors for feature in table.list_features(warrior)
    ]
    assert sorted(features) == sorted(TREASURES)


def test_the_word_yields_its_treasure_once():
    table = (
        start_party_at("temple-of-the-sun", sun_door_open=True)
        .use_option("say-the-word")
        .answer_all_prompts()
    )
    say_aloud(table, "elf", "changeling")
    assert sum(len(table.list_features(warrior)) for warrior in table.game.warriors) == 3


def test_the_word_does_nothing_outside_or_before_the_scroll_is_burnt():
    table = (
        start_party_at("bridge-of-doom")
        .start_at("temple-of-the-sun", "elf")
        .give_features("elf", "miniature")
    )
    say_aloud(table, "elf", "changeling")
    say_aloud(table.set_flags(sun_door_open=True), "dwarf", "changeling")
    assert table.list_features("elf") == ["miniature"]


def test_the_shrunken_see_a_city_and_their_friends_see_them():
    table = (
        start_party_at("bridge-of-doom")
        .start_at("temple-of-the-sun", "elf")
        .give_features("elf", "miniature")
    )
    assert "thumbprint" in table.world.get_scene(table.place).read_aloud
    table.set_flags(sun_door_open=True).move_to("temple-of-the-sun", "dwarf")
    assert "you see Saelith" in table.get_player_text("dwarf")
    assert "you see Saelith" not in table.get_player_text("wizard")


def test_the_gm_is_told_that_the_black_diamond_is_his_to_fill_in():
    table = start_party_at("temple-of-the-sun", sun_door_open=True).use_option("say-the-word")
    assert "for you to fill in" in table.get_gm_text()
    assert "fill in" not in table.get_player_text("elf")
    assert "gamesmaster will tell you" in table.library.find(Item, "black-diamond").text


def test_the_model_shows_three_specks_until_the_word_is_said():
    table = start_party_at("temple-of-the-sun", sun_door_open=True)
    assert "three specks" in table.use_option("study-model").get_player_text()
    table = (
        start_party_at("temple-of-the-sun", sun_door_open=True)
        .use_option("say-the-word")
        .answer_all_prompts()
    )
    assert "study-model" not in table.list_options()
