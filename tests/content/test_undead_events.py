import pytest

from tests.content.event_crypt import Crypt
from tests.content.monster_arena import Arena

VILLAINS = {"luthor", "laranscheld", "dread-king", "curse-of-the-dread-king"}
UNHARMED = [6, 6, 6, 6]


@pytest.mark.parametrize("level", [1, 2])
def test_the_decks_hold_seventeen_and_nineteen_cards(level):
    table = Crypt(level)
    assert (len(table.list_pile()), len(table.list_pile("base-events"))) == (17, 19)
    assert set(table.list_pile()) >= VILLAINS


def test_a_scripted_campaign_has_no_villains_and_rolls_for_its_monsters():
    table = Arena(level=1)
    assert not any(card.startswith(tuple(VILLAINS)) for card in Crypt.list_pile(table))
    assert table.use_option("event", dice=[5, 4], picks=[0]).count_monsters() == {"mummy": 1}


@pytest.mark.parametrize(
    ("flag", "card"),
    [
        ("king_card_out", "dread-king"),
        ("laranscheld_card_out", "laranscheld"),
        ("luthor_lurking", "luthor"),
    ],
)
def test_a_villains_card_can_be_out_of_the_deck(flag, card):
    assert set(Crypt().list_pile()) - set(Crypt().set_flags(**{flag: True}).list_pile()) == {card}


@pytest.mark.parametrize(
    ("card", "dice", "monsters"),
    [
        ("skeletons", [5], {"skeleton": 5}),
        ("skeleton-spearmen", [2], {"skeleton-spearman": 2}),
        ("skeleton-archers", [2], {"skeleton-archer": 3}),
        ("zombies", [6], {"zombie": 7}),
        ("ghouls", [1], {"ghoul": 2}),
        ("carrion", [], {"carrion": 1}),
        ("tomb-guardians", [2], {"tomb-guardian-basic": 2}),
        ("dread-king", [4, 3], {"dread-king-basic": 1, "zombie": 3}),
        ("laranscheld", [1], {"laranscheld-basic": 1, "tomb-guardian-basic": 1}),
        ("luthor", [1, 1], {"luthor": 1}),
    ],
)
def test_a_monster_card_at_the_first_level(card, dice, monsters):
    table = Crypt().draw_card(card, dice=dice)
    assert (table.count_monsters(), table.get_flag("event_treasure_due")) == (monsters, 1)


@pytest.mark.parametrize("card", ["monsters", "dread-king", "laranscheld", "luthor"])
def test_a_monster_card_rolls_on_the_table_above_the_first_level(card):
    assert Crypt(level=2).draw_card(card, dice=[5, 4]).count_monsters() == {"mummy": 1}


def test_laranscheld_brings_minions_to_a_fight_that_has_begun():
    table = Crypt().spawn_monsters("orc").draw_card("laranscheld", dice=[4, 2])
    assert table.count_monsters() == {"orc": 1, "laranscheld-basic": 1, "zombie": 2}


def test_an_unexpected_king_is_shuffled_back():
    table = Crypt().set_flags(event_is_unexpected=True)
    picks = table.build_picks("dread-king-unexpected", "zombies")
    table.set_flags(event_is_unexpected=False).use_option("unexpected", dice=[1], picks=picks)
    assert table.count_monsters() == {"zombie": 2}
    assert "dread-king" in table.list_pile()


def test_the_curse_is_remembered_and_another_card_follows():
    table = Crypt().draw_card("curse-of-the-dread-king", "zombies", dice=[1])
    assert (table.get_flag("cursed_by_the_king"), table.count_monsters()) == (True, {"zombie": 2})


def test_luthor_raids_for_no_treasure_and_returns_only_with_an_unexpected_event():
    table = Crypt().draw_card("luthor", dice=[4, 3, 2], picks=[0])
    assert (table.list_losses(), table.get_flag("event_treasure_due")) == ([4, 0, 0, 0], 0)
    assert not table.draw_card("grave-dust", dice=UNHARMED).count_monsters()
    table.use_option("unexpected", dice=[6, 4, 1, 1], picks=table.build_picks("scorpions"))
    assert table.count_monsters() == {"luthor": 1}


def test_only_a_first_visit_to_a_room_draws_a_card():
    table = Crypt().move_to("passage").move_to("porch")
    assert len(table.list_pile()) == 17
    table.move_to("vault", dice=UNHARMED, picks=table.build_picks("grave-dust")).move_to(
        "porch"
    ).move_to("vault")
    assert len(table.list_pile()) == 16


def test_an_unexpected_event_waits_for_the_gm():
    table = Crypt().set_flags(event_on=1).advance_phase(dice=[1])
    assert "Unexpected Event" in table.prompt.title
    assert len(table.list_pile()) == 17
    assert table.answer_prompt(dice=[3], picks=[0]).count_monsters() == {"skeleton": 3}


@pytest.mark.parametrize(
    ("level", "card", "dice", "source"),
    [
        (1, "skeletons", [1], "Treasure cards: "),
        (2, "monsters", [5, 4], "Treasure after an Event: "),
    ],
)
def test_treasure_is_paid_once_for_each_monster_card(level, card, dice, source):
    table = Crypt(level).draw_card(card, dice=dice).draw_card(card, dice=dice)
    assert table.get_flag("event_treasure_due") == 2
    assert table.slay_all().collect_log().count(source) == 2
    assert table.get_flag("event_treasure_due") == 0


@pytest.mark.parametrize(
    ("dice", "source", "losses"),
    [
        ([2, 1, 2, 6, 6, 6], "Grave Dust", [2, 0, 0, 0]),
        ([3, 6], "Dungeon Events: A clean spring", [0] * 4),
        ([4, 6], "Dungeon Events: A clean spring", [0] * 4),
        ([5, 6, 1], "Catacombs of Terror Events: Laughter", [0] * 4),
    ],
)
def test_an_e_card_is_itself_or_one_of_two_tables(dice, source, losses):
    table = Crypt(event_tables=True).draw_card("grave-dust", dice=dice)
    assert source in table.get_gm_text()
    assert ("burial urns" in table.get_player_text()) == (dice[0] <= 2)
    assert table.list_losses() == losses


@pytest.mark.parametrize(
    ("card", "dice", "picks", "losses", "gold"),
    [
        ("old-bones", [1, 5], [2], [0, 0, 5, 0], [0, 0, 0, 0]),
        ("old-bones", [6] + [1] * 8, [], [0, 0, 0, 0], [20, 20, 20, 20]),
        ("scorpions", [3, 4], [3], [0, 0, 0, 5], [0, 0, 0, 35]),
        ("trap", [1, 1, 2, 3, 4, 4], [0], [1, 2, 3, 4], [0, 0, 0, 0]),
        ("trap", [5, 3, 3, 4], [0], [6, 0, 0, 0], [0, 0, 0, 0]),
        ("dead-whisper", [3, 2], [0], [0, 0, 0, 0], [20, 0, 0, 0]),
    ],
)
def test_what_an_event_costs_and_pays(card, dice, picks, losses, gold):
    table = Crypt().draw_card(card, dice=dice, picks=picks)
    assert (table.list_losses(), table.list_gold(), table.count_monsters()) == (losses, gold, {})


def test_old_bones_can_lead_to_exactly_one_more_card():
    table = Crypt().draw_card("old-bones", "zombies", dice=[4, 1, 2, 3, 4, 1])
    assert (table.list_gold(), table.count_monsters()) == ([10, 20, 30, 40], {"zombie": 2})
    assert len(table.list_pile()) == 15


def test_the_whispers_shake_a_warrior_for_a_while():
    table = Crypt().draw_card("dead-whisper", dice=[2], picks=[2])
    assert table.get_stat("elf", "to_hit") == -1
    for _ in range(4):
        table.end_turn()
    assert table.list_features("elf") == []


def test_a_trap_can_hide_treasure():
    table = Crypt().draw_card("trap", dice=[6, 6], picks=[0])
    assert table.collect_log().count("Treasure cards: ") == 1


def draw_base_card(table, card, dice=(), later_picks=()):
    """Draw a base card from a mixed deck."""
    picks = [20, *table.build_picks(card, deck="base-events"), *later_picks]
    return table.use_option("card", dice=dice, picks=picks)


@pytest.mark.parametrize(
    ("card", "dice", "monsters"),
    [
        ("giant-bats", [1, 2], {"giant-bat": 3}),
        ("giant-rats", [1, 2], {"giant-rat": 3}),
        ("giant-spiders", [1, 2], {"giant-spider": 3}),
        ("snotlings", [1, 2], {"snotling": 3}),
        ("skaven", [1, 2], {"skaven": 3}),
        ("goblin-spearmen", [], {"goblin-spearman": 6}),
        ("goblins", [1, 2], {"goblin-spearman": 1, "goblin-archer": 2}),
        ("orcs", [], {"orc": 6}),
        ("orc-band", [1, 2], {"orc": 1, "orc-archer": 2}),
        ("minotaurs", [2], {"minotaur": 2}),
    ],
)
def test_a_base_monster_card(card, dice, monsters):
    table = draw_base_card(Crypt(mix_event_cards=True), card, dice)
    assert (table.count_monsters(), table.get_flag("event_treasure_due")) == (monsters, 1)


@pytest.mark.parametrize(
    ("card", "dice", "later_picks", "monsters"),
    [
        ("goblin-archers", [2], [0, 0], {"goblin-archer": 6}),
        ("minotaur", [2], [0, 0, 0], {"minotaur": 1}),
        ("dying-dwarf", [2], [0, 0, 0], {}),
        ("portcullis", [2], [0, 0], {}),
        ("dead-body", [4, 3, 2], [0, 0, 0], {}),
    ],
)
def test_base_cards_that_bring_another(card, dice, later_picks, monsters):
    table = draw_base_card(Crypt().set_flags(all_cards_mixed=True), card, dice, later_picks)
    assert table.count_monsters() == monsters | {"skeleton": 2}


def test_base_cards_give_way_to_the_tables_too():
    table = Crypt(level=2, mix_event_cards=True, event_tables=True)
    assert draw_base_card(table, "monsters", [5, 4]).count_monsters() == {"mummy": 1}
    assert draw_base_card(table, "cave-in", [6, 6, 1]).list_kits() == [["event-laughter"]] * 4
    assert not table.game.expedition.timers


def test_a_cave_in_kills_whoever_stays():
    table = draw_base_card(Crypt(mix_event_cards=True), "cave-in").move_to(
        "passage", "elf", "wizard"
    )
    table.end_turn().end_turn().answer_all_prompts()
    assert [table.is_alive(warrior) for warrior in ("dwarf", "elf")] == [False, True]


def test_snotlings_strike_one_blow_between_them():
    table = Crypt().spawn_monsters("snotling", 3, on="elf")
    first, *others = table.world.list_engaged(table.get_id("elf"))
    assert [table.get_stat(first, stat) for stat in ("attacks", "strength", "to_hit")] == [1, 3, 2]
    assert [table.get_stat(other, "attacks") for other in others] == [0, 0]


@pytest.mark.parametrize(
    ("settings", "dice", "picks", "uses_base_deck"),
    [
        ({}, [], [19], False),
        ({"mix_treasure_cards": True}, [], [19], False),
        ({"mix_treasure_cards": True}, [], [20], True),
        ({"roll_for_treasure_deck": True}, [3], [], True),
        ({"roll_for_treasure_deck": True}, [4], [], False),
    ],
)
def test_which_treasure_deck_is_used(settings, dice, picks, uses_base_deck):
    table = Crypt(**settings).use_option("treasure", dice=dice, picks=picks)
    assert ("Warhammer Quest Treasure cards: " in table.get_gm_text()) == uses_base_deck
    assert table.prompt.topic == "treasure"


def test_a_dungeon_bash_mixes_the_treasure():
    table = Crypt().set_flags(all_cards_mixed=True).use_option("treasure", picks=[39])
    assert "Warhammer Quest Treasure cards: " in table.get_gm_text()


def test_a_warrior_counter():
    assert "Saelith" in Crypt().use_option("warrior-counter", picks=[2]).get_player_text()
