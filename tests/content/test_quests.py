import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Adventure
from rules.engine.combat import odds
from rules.simulation.autoplay import play_adventure
from tests.content.quest_table import THRONE, WARRIORS, Quest
from tests.support.table import GameTable

KING, GUNTHER, GUARDIAN = "dread-king-basic", "laranscheld-basic", "tomb-guardian-basic"
QUESTS = [f"catacombs-{number}" for number in range(1, 7)]
# The index of the Skull counter in a full cup. It is always the last remaining counter.
SKULL = 5


def compute_gains(after, before):
    return [new_value - old_value for new_value, old_value in zip(after, before, strict=True)]


def test_the_six_are_chosen_by_the_die_and_follow_one_another():
    library = load_bundled_library()
    quests = [library.find(Adventure, quest) for quest in QUESTS]
    assert all("by-the-die" in quest.tags for quest in quests)
    assert [quest.sequel for quest in quests] == [*(quest.id for quest in quests[1:]), None]


@pytest.mark.parametrize("adventure", QUESTS)
def test_the_deck_and_the_cards_that_are_left_out(adventure):
    table = Quest(adventure)
    is_third_quest = adventure == "catacombs-3"
    assert len(table.deck) == 13 + is_third_quest
    assert THRONE in table.deck[-7:]
    assert ("fountain-of-light" in table.deck[:7]) == is_third_quest
    for card in ("hall-of-death-card", "chasm-of-despair-card", "flames-of-khazla-card"):
        assert table.deck.count(card) == 1
    assert table.get_flag("king_card_out") != is_third_quest
    assert table.get_flag("laranscheld_card_out") == (adventure == "catacombs-4")
    assert "quest-go-home" not in table.list_options()


@pytest.mark.parametrize("adventure", [*QUESTS, "dungeon-bash"])
def test_the_bot_plays_it_to_an_end(adventure):
    library = load_bundled_library()
    playthrough = play_adventure(library, library.find(Adventure, adventure), seed=1, level=2)
    assert playthrough.ending in ("won", "lost"), playthrough.detail


# 1. Find the Orb of Chalcidar


def start_search():
    return Quest("catacombs-1", "dungeon-cell", "well-of-doom").disable_events().walk()


def search_for_orb(table, pick, *die):
    return table.use_option("quest-search-for-orb", picks=[pick], dice=die).answer_all_prompts()


def test_the_counters_add_up_from_room_to_room_until_the_search_makes_eight():
    table = start_search()
    turn, before = table.game.expedition.turn, table.count_treasures()
    search_for_orb(table, 2, 4)
    assert (table.get_flag("quest_search_total"), table.get_flag("quest_done")) == (3, False)
    assert table.game.expedition.turn == turn + 1
    search_for_orb(table.walk(), 0, 4)
    assert "orb-of-chalcidar" in table.list_features("wizard")
    assert compute_gains(table.count_treasures(), before) == [1, 1, 1, 2]
    assert table.go_home().game.expedition.outcome == "won"
    assert "orb-of-chalcidar" not in table.list_features("wizard")


def test_a_one_always_fails_the_search():
    table = search_for_orb(search_for_orb(start_search(), 4, 2), 3, 1)
    assert (table.get_flag("quest_search_total"), table.get_flag("quest_done")) == (9, False)


def test_the_skull_rules_out_the_room_refills_the_cup_and_brings_an_event():
    table = search_for_orb(search_for_orb(start_search(), 4, 2), SKULL - 1)
    assert (table.get_flag("quest_search_total"), table.get_flag("cards_turned")) == (0, 1)
    assert "quest-search-for-orb" not in table.list_options()
    assert search_for_orb(table.walk(), 4, 2).get_flag("quest_search_total") == 5


def test_laranscheld_holds_the_last_room_and_the_orb_is_there():
    table = Quest("catacombs-1", THRONE).disable_events().enter_objective_room(2, 7)
    assert table.count_monsters() == {GUARDIAN: 2, "skeleton-archer": 7, GUNTHER: 1, "luthor": 1}
    table.win_fight()
    assert sum(table.list_gold()) == 2 * 110 + 7 * 80 + 550 + 300 + 11 * 30
    assert table.use_option("quest-search-for-orb").answer_all_prompts().get_flag("quest_done")


# 2. The Orb and the Dread King


def start_at_empty_throne():
    table = Quest("catacombs-2", THRONE).enter_objective_room(6, 1, 1)
    assert table.count_monsters() == {GUARDIAN: 1, "skeleton-spearman": 1, "skeleton-archer": 1}
    return table


def test_the_orb_adds_two_against_the_undead_in_close_combat_for_one_turn_once():
    table = start_at_empty_throne().remove_monsters_except(GUARDIAN).disable_events()

    def get_damage_bonus(missile):
        return odds.compute_damage(
            table.world, table.get_id("elf"), table.get_id(GUARDIAN), missile=missile
        )[1]

    blow, shot = get_damage_bonus(False), get_damage_bonus(True)
    table.use_option("quest-release-orb", "wizard")
    assert (get_damage_bonus(False), get_damage_bonus(True)) == (blow + 2, shot)
    table.end_turn()
    assert get_damage_bonus(False) == blow
    assert "quest-release-orb" not in table.list_options()


def test_events_come_on_a_two_and_the_skull_wakes_the_king():
    table = start_at_empty_throne().win_fight()
    assert table.advance_phase(dice=[3]).get_flag("quest_counters_out") == 0
    assert table.advance_phase(dice=[2], picks=[0]).get_flag("quest_counters_out") == 1
    assert not table.count_monsters()
    assert table.advance_phase(dice=[2], picks=[SKULL - 1]).count_monsters() == {KING: 1}


def test_socketing_the_orb_is_an_attack_against_weapon_skill_two():
    table = start_at_empty_throne().win_fight()
    table.use_option("quest-socket-orb", dice=[3]).answer_all_prompts()
    assert not table.get_flag("quest_orb_socketed")
    assert table.world.count_attacks_left(table.get_id("wizard")) == 0
    assert "quest-loot-the-throne" not in table.list_options()
    table.advance_phase(dice=[6]).use_option("quest-socket-orb", dice=[4])
    assert (table.get_flag("quest_orb_socketed"), table.get_flag("event_on")) == (True, 1)
    assert table.advance_phase(dice=[1]).get_flag("quest_counters_out") == 0
    before = table.count_treasures()
    assert (
        compute_gains(
            table.use_option("quest-loot-the-throne").answer_all_prompts().count_treasures(), before
        )
        == [2] * 4
    )


@pytest.mark.parametrize(("die", "is_socketed"), [(3, False), (4, True)])
def test_a_pinned_wizard_can_socket_the_orb_and_stays_pinned(die, is_socketed):
    table = start_at_empty_throne()
    guardian, wizard = table.get_id(GUARDIAN), table.get_id("wizard")
    table.game.monsters[guardian].opponent = wizard
    table.world.get_figure_state(guardian).flags["height"] = table.get_flag("height", "wizard")
    assert table.get_stat("wizard", "pinned") > 0
    table.use_option("quest-socket-orb", "wizard", dice=[die])
    assert table.get_flag("quest_orb_socketed") is is_socketed
    assert table.get_stat("wizard", "pinned") > 0


# 3. Banish the Spirit


def test_the_water_must_be_fetched_from_the_fountain_and_the_priests_pay():
    table = (
        Quest("catacombs-3", THRONE, "fountain-of-light")
        .disable_events()
        .walk()
        .answer_all_prompts()
    )
    throne = table.win_fight().place
    assert "quest-sprinkle-water" not in table.list_options()
    assert table.walk().get_flag("cards_turned") == 3
    turn = table.game.expedition.turn
    assert table.use_option("quest-fill-skins").game.expedition.turn == turn + 1
    table.walk(throne).use_option("quest-sprinkle-water")
    gold, treasure = table.list_gold(), table.count_treasures()
    table.go_home()
    assert compute_gains(table.list_gold(), gold) == [200] * 4
    assert compute_gains(table.count_treasures(), treasure) == [1] * 4


# 4. Retrieve the Grimoire


def start_ritual():
    """Start the ritual with row 4, which has its own Laranscheld and takes three turns."""
    table = Quest("catacombs-4", THRONE).disable_events().strip_kit().enter_objective_room(4, 1, 3)
    assert table.count_monsters() == {GUARDIAN: 2, "skeleton-archer": 4, GUNTHER: 1}
    return table.remove_monsters_except(GUNTHER)


def test_the_king_comes_when_the_turns_after_the_first_have_run_out():
    table = start_ritual()
    for _ in range(4):
        assert KING not in table.count_monsters()
        table.end_turn()
    assert table.count_monsters() == {GUNTHER: 1, KING: 1}


def test_killing_laranscheld_stops_the_rite_and_the_wizards_pay():
    table = start_ritual().win_fight()
    assert not table.game.expedition.timers
    gold, treasure = table.list_gold(), table.count_treasures()
    table.use_option("quest-take-grimoire").go_home()
    assert compute_gains(table.list_gold(), gold) == [150] * 4
    assert compute_gains(table.count_treasures(), treasure) == [1] * 4


# 5. Escape from the Depths


def test_prisoners_make_no_journey_to_the_dungeon():
    option_ids = GameTable("catacombs-5", level=1).list_options()
    assert "go-in" in option_ids
    assert not {"set-out", "travel-a-week"} & set(option_ids)


def start_delayed(event_count):
    table = Quest("catacombs-5", THRONE)
    table.run_command("look-in", place=table.place, to=(door := table.door))
    for _ in range(event_count):
        table.advance_phase(dice=[1])
    return table, door


def test_with_no_skull_among_the_counters_the_room_holds_two_event_cards():
    table, door = start_delayed(2)
    assert (table.get_flag("quest_face_down"), table.get_flag("quest_counters_out")) == (2, 0)
    table.walk(door, picks=[0, 0])
    assert (table.get_flag("quest_counters_out"), table.get_flag("cards_turned")) == (2, 2)
    assert not table.count_monsters()
    before = table.count_treasures()
    assert (
        compute_gains(
            table.use_option("quest-snatch-and-run").answer_all_prompts().count_treasures(), before
        )
        == [1] * 4
    )


def test_with_the_skull_among_them_the_king_is_awake():
    table, door = start_delayed(2)
    table.walk(door, picks=[0, SKULL - 1])
    assert (table.count_monsters()[KING], table.get_flag("cards_turned")) == (1, 0)


def test_six_events_empty_the_cup():
    table, door = start_delayed(8)
    assert table.get_flag("quest_face_down") == 6
    assert KING in table.walk(door, picks=[0] * 5).count_monsters()


def test_a_face_down_counter_is_not_drawn_until_it_is_turned_so_no_phone_can_learn_it():
    table, _ = start_delayed(3)
    assert table.get_flag("quest_face_down") == 3
    assert "catacombs:catacombs-counters" not in table.game.expedition.drawn


# 6. The Final Conflict


def play_skirmish(table, card_count, *picks):
    table.spawn_monsters(GUARDIAN).set_flags(event_treasure_due=card_count)
    return table.slay_all(picks=picks).answer_all_prompts()


def count_swords(table):
    return [table.list_features(warrior).count("death-dealer") for warrior in WARRIORS]


def test_a_counter_is_drawn_for_each_card_of_monsters_and_there_are_four_swords():
    table = Quest("catacombs-6").disable_events()
    assert count_swords(play_skirmish(table, 2, 0, 0)) == [0] * 4
    assert count_swords(play_skirmish(table, 2, 0, SKULL - 1)) == [1, 0, 0, 0]
    for _ in range(3):
        play_skirmish(table, 1, SKULL)
    assert count_swords(table) == [1] * 4
    assert count_swords(play_skirmish(table, 6)) == [1] * 4


def start_last_fight():
    return (
        Quest("catacombs-6", THRONE)
        .disable_events()
        .strip_kit()
        .walk()
        .answer_all_prompts()
        .remove_monsters_except(KING)
    )


def test_only_a_death_dealer_wounds_the_king():
    table = start_last_fight().give_features("dwarf", "death-dealer")
    table.attack_with("barbarian", KING, dice=[6, 6]).wound_figure(KING, 10, by="wizard")
    assert table.get_wounds_lost(KING) == 0
    assert table.attack_with("dwarf", KING, dice=[6, 6]).get_wounds_lost(KING) == 6 + 3 - 4


def test_a_party_with_no_sword_is_warned_and_can_flee():
    table = Quest("catacombs-6", THRONE).disable_events()
    start, door = table.place, table.door
    assert (
        "nobody has a Death Dealer"
        in table.run_command("look-in", place=start, to=door).get_gm_text()
    )
    assert "Death Dealer" not in table.get_player_text()
    table.walk(door).answer_all_prompts().remove_monsters_except(KING).use_option("quest-fall-back")
    assert (table.place, table.world.is_fighting()) == (start, False)


def win_last_fight():
    table = start_last_fight().give_features("barbarian", "death-dealer").win_fight()
    assert table.get_flag("quest_done")
    return table


def test_the_plunder_is_a_hundred_gold_a_pip_and_the_reward_two_cards():
    table = (
        win_last_fight().use_option("quest-plunder-tomb", "elf").answer_prompt("3", dice=[2, 5, 6])
    )
    assert table.get_gold("elf") == 1300
    before = table.count_treasures()
    assert compute_gains(table.go_home().count_treasures(), before) == [2] * 4


def test_a_one_seals_the_plunderer_in():
    table = (
        win_last_fight().use_option("quest-plunder-tomb", "elf").answer_prompt("3", dice=[6, 1, 6])
    )
    assert (table.world.is_alive(table.get_id("elf")), table.get_gold("elf")) == (False, 0)


# Dungeon Bash


def test_a_bash_mixes_every_card_and_may_end_in_any_objective_room():
    table, seen_cards = Quest("dungeon-bash"), set()
    assert table.get_flag("all_cards_mixed")
    for seed in range(40):
        seen_cards |= set(Quest("dungeon-bash", seed=seed).deck)
    assert seen_cards >= {
        THRONE,
        "firechasm",
        "fighting-pit-card",
        "idol-chamber",
        "tomb-chamber-card",
    }
    assert seen_cards >= {"fountain-of-light", "hall-of-death-card", "dungeon-cell"}


def test_the_hoard_of_a_bash_is_guarded():
    table = (
        Quest("dungeon-bash", "idol-chamber").disable_events().walk(dice=[1]).answer_all_prompts()
    )
    assert sum(line.startswith("Undead Monsters") for line in table.history) >= 2
    assert table.count_monsters()
    before = table.win_fight().count_treasures()
    assert (
        compute_gains(
            table.use_option("quest-claim-the-hoard").answer_all_prompts().count_treasures(), before
        )
        == [1] * 4
    )
