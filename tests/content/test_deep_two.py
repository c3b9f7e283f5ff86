import pytest

from rules.content.schema.adventure import Deep, Location
from rules.content.schema.entries import Item
from tests.support.table import GameTable

WARRIORS = ("barbarian", "dwarf", "elf", "wizard")


def start_party_at(location, **flags):
    return GameTable().strip_kit().disable_events().set_flags(**flags).start_at(location)


def test_the_party_knows_the_way_it_came_and_must_search_for_the_other():
    table = start_party_at("fighting-pit").move_to("sooty-corridor", force=True)
    assert table.get_exits()["fighting-pit"] == ""
    assert table.get_exits()["tomb-of-bnakkar"] == "not found"
    assert table.use_option("search").get_exits()["tomb-of-bnakkar"] == ""


def test_the_walls_bear_fresh_soot():
    table = start_party_at("sooty-corridor").use_option("check-walls")
    assert "soot" in table.get_player_text()
    assert table.get_flag("seen_fresh_soot")


def test_the_flames_heal_2d6_once_for_each_warrior():
    table = start_party_at("sooty-corridor").wound_figure("dwarf", 20).wound_figure("elf", 4)
    table.move_to("flames-of-khazla", "dwarf", dice=[3, 4])
    assert table.get_wounds_lost("dwarf") == 13
    table.move_to("sooty-corridor", "dwarf").move_to("flames-of-khazla", dice=[6, 6])
    assert (table.get_wounds_lost("dwarf"), table.get_wounds_lost("elf")) == (13, 0)


def test_a_search_of_the_ramp_finds_the_chamber():
    table = start_party_at("sloping-corridor")
    assert table.get_exits()["ascension-chamber"] == "not found"
    assert table.use_option("search").get_exits()["ascension-chamber"] == ""


def test_the_carvings_warn_of_the_dragon():
    assert (
        "dragon"
        in start_party_at("upper-dragon-stair").use_option("study-carvings").get_player_text()
    )


def test_blazefang_wakes_too_slowly_to_ambush_but_breathes_in_his_own_phase():
    table = start_party_at("upper-dragon-stair").move_to("temple-of-the-dragon")
    assert not table.count_monsters()
    table.answer_all_prompts()
    assert table.get_wounds("blazefang") == 75
    assert [table.get_wounds_lost(warrior) for warrior in WARRIORS] == [0, 0, 0, 0]
    assert "brown fog" in table.advance_phase().get_player_text()


def test_the_hoard_is_1d6_hundreds_each_and_a_talisman_once_the_dragon_is_dead():
    table = (
        start_party_at("upper-dragon-stair").move_to("temple-of-the-dragon").answer_all_prompts()
    )
    assert "take-hoard" not in table.list_options()
    table.wound_figure("blazefang", 200).use_option("take-hoard", dice=[1, 2, 3, 6]).answer_prompt(
        "elf"
    )
    assert [table.get_gold(warrior) for warrior in WARRIORS] == [100, 200, 300, 600]
    assert "talisman-of-alcadizzar" in table.list_features("elf")
    assert "take-hoard" not in table.list_options()


def test_only_the_dwarf_and_the_wizard_sense_a_trap():
    table = (
        start_party_at("sloping-corridor")
        .use_option("search")
        .move_to("ascension-chamber")
        .answer_prompt()
    )
    assert "built to kill" in table.get_player_text("dwarf")
    assert "no survivors" in table.get_player_text("wizard")
    assert table.get_player_text("elf") == (
        "Behind you, in no hurry at all, the door closes. You walked into a bare room with four "
        "signs cut in its floor, and the door closed behind you."
    )


@pytest.mark.parametrize(("deep", "sign"), [(2, "flames"), (3, "star"), (4, "sun"), (5, "skull")])
def test_the_sunken_sign_is_that_of_the_present_deep(deep, sign):
    table = start_party_at("ascension-chamber", lift_deep=deep).use_option("study-floor")
    assert f"with the {sign} sits" in table.get_player_text()
    assert sign not in table.list_options()


@pytest.mark.parametrize(
    ("sign", "deep", "number", "door"),
    [
        ("star", "Deep Three", "1", "luthors-guard-room"),
        ("sun", "Deep Four", "1", "bridge-of-doom"),
        ("skull", "Deep Five", "7", "first-guard-room"),
    ],
)
def test_each_sign_takes_the_chamber_to_its_deep_in_one_turn(sign, deep, number, door):
    table = start_party_at("ascension-chamber").use_option(sign)
    assert table.world.get_deep(table.place).title == deep
    assert table.world.get_scene(table.place).number == number
    assert door in table.get_exits()
    assert "sloping-corridor" not in table.get_exits()
    assert table.game.expedition.turn == 2


def test_the_chamber_stays_put_under_several_signs_and_its_other_door_faces_rock():
    table = start_party_at("ascension-chamber").use_option("several-signs")
    assert table.get_flag("lift_deep") == 2
    assert "rock" in table.use_option("force-dead-door").get_player_text()


def get_open_exits(table):
    return {destination for destination, obstacle in table.get_exits().items() if not obstacle}


def test_without_the_rod_the_bottom_doors_open_only_on_the_guard_rooms():
    table = start_party_at("ascension-chamber").use_option("skull").advance_phase()
    assert get_open_exits(table) == {"first-guard-room", "second-guard-room"}


def test_the_rod_turns_the_chamber_at_once_and_again_each_turn_until_it_is_drawn():
    table = start_party_at("ascension-chamber", lift_deep=5).give_features("elf", "golden-rod")
    assert get_open_exits(table.use_option("socket-rod")) == {"webbed-junction"}
    assert get_open_exits(table.advance_phase()) == {"first-guard-room", "second-guard-room"}
    assert get_open_exits(table.advance_phase()) == {"webbed-junction"}
    assert get_open_exits(table.use_option("draw-rod").advance_phase()) == {"webbed-junction"}


def test_a_rod_fitted_beforehand_brings_the_chamber_down_facing_the_junction():
    table = (
        start_party_at("ascension-chamber")
        .give_features("elf", "golden-rod")
        .use_option("socket-rod")
    )
    assert get_open_exits(table.use_option("skull")) == {"webbed-junction"}


@pytest.mark.parametrize(
    ("landing", "deep", "is_turned"),
    [
        ("sloping-corridor", 4, False),
        ("luthors-guard-room", 2, False),
        ("bridge-of-doom", 5, True),
        ("webbed-junction", 2, False),
        ("webbed-junction", 5, False),
        ("first-guard-room", 5, True),
    ],
)
def test_no_landing_strands_the_party(landing, deep, is_turned):
    table = start_party_at(
        landing, lift_deep=deep, chamber_turned=is_turned, chamber_door_found=True
    )
    assert "ascension-chamber" not in get_open_exits(table)
    assert "ascension-chamber" in get_open_exits(table.use_option("hammer"))


def test_the_chamber_is_never_called_a_lift_in_public():
    table = start_party_at("ascension-chamber")
    chamber = table.library.find(Location, "ascension-chamber")
    public_texts = [chamber.public_title, chamber.read_aloud, chamber.glimpse]
    public_texts += [look.read_aloud for look in chamber.looks]
    public_texts += [
        table.use_option(sign).get_player_text("elf") for sign in ("star", "sun", "skull", "flames")
    ]
    assert not [
        text for text in public_texts if "lift" in text.lower() or "ascension" in text.lower()
    ]


def test_every_place_below_deep_one_can_be_laid_and_read_out():
    table = GameTable()
    deeps = {table.library.find(Deep, f"deep-{number}").id for number in (2, 3, 4, 5)}
    places = [
        location for location in table.library.list_entries(Location) if location.deep in deeps
    ]
    assert len(places) == 26
    for place in places:
        assert all((place.public_title, place.section, place.read_aloud, place.gm_notes)), place.id


def test_a_secret_door_is_news_only_to_those_who_find_it():
    table = (
        start_party_at("sooty-corridor").start_at("sloping-corridor", "elf").use_option("search")
    )
    assert "It is a door" in table.get_player_text("elf")
    assert not table.get_player_text("dwarf")


def test_a_dead_warriors_player_still_follows_the_story():
    table = start_party_at("sloping-corridor")
    assert "It is a door" in table.run_command("kill", who=[table.get_id("elf")]).use_option(
        "search"
    ).get_player_text("elf")


def test_the_rod_does_not_name_the_chamber_even_when_it_is_identified():
    rod = GameTable().library.find(Item, "golden-rod")
    assert "ascension" not in f"{rod.title} {rod.text}".lower()
