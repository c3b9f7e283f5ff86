"""The road to a Settlement, and its Travelling Hazards."""

import pytest

from rules.dice import Dice
from rules.engine.commands.interludes import StartInterlude
from rules.engine.dispatch import apply_command
from rules.simulation.bot import Bot
from tests.support.table import GameTable, build_library_with
from tests.support.visits import record_visits

PARTY = ("barbarian", "dwarf", "elf", "wizard")
UNEVENTFUL = [2, 2]
# One die for each Warrior. The Elf's is the lowest.
ELF_LOWEST = [5, 5, 2, 5]
PLOT_ITEM = "grimdrangs-axe"
TREASURE = "crown-of-night"


@pytest.fixture(autouse=True)
def visits(monkeypatch):
    return record_visits(monkeypatch)


def create_table(gold=1000, library=None, is_over=True, **features):
    """Return a party with no kit but `features`, which lists feature ids by Warrior kind."""
    table = GameTable(level=1, library=library).strip_kit().disable_events()
    if is_over:
        table.run_command("finish", outcome="won")
    for warrior in table.game.warriors.values():
        warrior.gold = gold
    for kind, feature_ids in features.items():
        table.give_features(kind, *feature_ids)
    return table


def start_journey(table, dice, goal="city", **kwargs):
    return table.run_command("start-interlude", procedure=f"road-to-a-{goal}", dice=dice, **kwargs)


def roll_hazard(roll, *dice, picks=(), **kwargs):
    """Start a journey to a city whose first hazard is `roll`, followed by `dice`."""
    return start_journey(create_table(**kwargs), [*divmod(roll, 10), *dice], picks=picks)


def get_activity(table):
    return next(task.activity for task in table.game.agenda.tasks if task.activity)


def skip_road(table, dice=()):
    return table.run_command("skip-interlude", activity=get_activity(table).id, dice=dice)


def count_weeks_left(table):
    return table.get_flag("journey_weeks") - table.get_flag("journey_week")


def list_gold(table):
    return [table.get_gold(kind) for kind in PARTY]


def list_choices(table):
    return [choice.label for choice in table.prompt.choices]


def list_stat_changes(table, stat):
    baseline = create_table()
    return [table.get_stat(kind, stat) - baseline.get_stat(kind, stat) for kind in PARTY]


def list_changed_journey_flags(table):
    return [
        name
        for name, flag in table.library.flags.items()
        if name.startswith("journey_")
        and any(table.get_flag(name, kind) != flag.default for kind in PARTY)
    ]


def begin_next_adventure(table):
    return table.run_command("begin", adventure="dark-necropolis").disable_events()


def receive_blow(table, kind, dice):
    """Have an Orc attack `kind` once, and return the Wounds lost."""
    wounds_before = table.get_wounds(kind)
    table.spawn_monsters("orc", on=kind).attack_with("orc", kind, dice=dice)
    wounds_lost = wounds_before - table.get_wounds(kind)
    table.slay_all()
    return wounds_lost


# Journeys


@pytest.mark.parametrize(("goal", "weeks"), [("village", 2), ("town", 4), ("city", 6)])
def test_a_journey_has_one_interlude_a_week_and_ends_in_a_visit(visits, goal, weeks):
    table = start_journey(create_table(), UNEVENTFUL, goal)
    for week in range(1, weeks + 1):
        activity = get_activity(table)
        assert (activity.title, activity.style) == (f"The road to a {goal}", "road")
        assert activity.caption == f"Week {week} of {weeks}"
        assert (activity.progress, activity.progress_total) == (week, weeks)
        assert list_choices(table) == ["Arrive" if week == weeks else "Travel on"]
        assert (table.prompt.warrior, visits) == (None, [])
        table.answer_prompt(dice=UNEVENTFUL if week < weeks else ())
    assert (visits, table.prompt, list_changed_journey_flags(table)) == ([(goal, "")], None, [])


def test_skipping_the_road_drops_open_questions_and_arrives(visits):
    table = roll_hazard(13)
    assert len(table.game.agenda.prompts) == 4
    skip_road(table)
    assert (visits, table.prompt, list_changed_journey_flags(table)) == ([("city", "")], None, [])


@pytest.mark.parametrize(
    ("animals", "goal", "weeks"),
    [
        ([["mule"]] * 4, "city", 5),
        ([["mule"], ["mule"], ["mule"], []], "city", 6),
        ([["horse"], ["mule"], ["warhorse"], ["horse"]], "city", 5),
        ([["mule"], ["cart"], [], []], "town", 3),
        ([["cart"], [], [], []], "town", 4),
        ([["mule"]] * 4, "village", 1),
    ],
)
def test_animals_save_a_week_if_nobody_walks(animals, goal, weeks):
    table = create_table(**dict(zip(PARTY, animals, strict=True)))
    assert get_activity(start_journey(table, UNEVENTFUL, goal)).progress_total == weeks


@pytest.mark.parametrize(("goal", "weeks"), [("city", 4), ("village", 1)])
def test_horses_save_two_weeks_but_leave_at_least_one(goal, weeks):
    table = create_table(barbarian=["warhorse"], elf=["horse"], wizard=["horse"])
    table.game.get_record(table.get_id("dwarf")).alive = False
    assert get_activity(start_journey(table, UNEVENTFUL, goal)).progress_total == weeks


def test_a_forest_walker_saves_a_week_and_brews_potions():
    table = start_journey(create_table(elf=["forest-walker"]), [3, *UNEVENTFUL])
    assert get_activity(table).progress_total == 5
    brew = table.world.get_sheet(table.get_id("elf")).things[-1]
    assert (brew.entry, brew.uses, brew.value) == ("base:forest-brew", 3, 1)


def test_an_imported_table_is_rolled_in_place_of_the_bundled_one():
    library = build_library_with("""
        tables:
          - id: weather
            title: Weather
            replaces: base:travelling-hazards
            rows: [{roll: 1-5, title: Frogs}, {roll: 6, title: Newts}]
    """)
    table = start_journey(create_table(library=library), [6])
    assert "Weather: Newts" in table.get_gm_text()
    assert list_choices(table) == ["Travel on"]


def test_a_hazard_rolled_outside_a_journey_pays_at_once_and_sets_no_flag():
    table = create_table().roll_table("travelling-hazards", dice=[1, 5, 1, 3])
    assert "3 weeks" in table.get_player_text()
    assert (list_gold(table), list_changed_journey_flags(table)) == ([1040] * 4, [])


@pytest.mark.parametrize("seed", range(30))
def test_the_bot_completes_a_journey(visits, seed):
    table, dice = GameTable(level=3).run_command("finish", outcome="won"), Dice(seed=seed)
    for warrior in table.game.warriors.values():
        warrior.gold = 25 * seed
    world = table.world
    bot = Bot(world, seed)
    goal = ("village", "town", "city")[seed % 3]
    lines = apply_command(world, StartInterlude(procedure=f"road-to-a-{goal}"), dice).lines
    for _ in range(500):
        if not table.prompt:
            break
        lines = apply_command(world, bot.choose_command(), dice).lines
    assert (table.game.agenda.tasks, list_changed_journey_flags(table)) == ([], [])
    assert len(visits) + any("no bath" in line.text for line in lines) == 1


# Hazards that change the route


@pytest.mark.parametrize("roll", [22, 24, 33, 44, 51, 56])
def test_an_uneventful_week_is_only_narrated(roll):
    table = roll_hazard(roll)
    assert "An uneventful week" in table.get_gm_text()
    assert table.get_player_text()
    assert (count_weeks_left(table), list_gold(table)) == (5, [1000] * 4)


@pytest.mark.parametrize(
    ("roll", "dice", "weeks_left"),
    [
        (15, [3, 4], 9),
        (15, [4], 5),
        (15, [6], 4),
        (21, [5, 5, 1, 5], 6),
        (43, [], 6),
        (45, [3], 5),
        (64, ELF_LOWEST, 7),
        (65, [], 6),
    ],
)
def test_a_hazard_changes_the_weeks_left(roll, dice, weeks_left):
    assert count_weeks_left(roll_hazard(roll, *dice)) == weeks_left


@pytest.mark.parametrize(
    ("roll", "dice", "answer"),
    [(34, [], ""), (45, [4], ""), (52, [], ""), (41, [], "Stop at the village")],
)
def test_a_hazard_ends_the_journey_at_a_village(visits, roll, dice, answer):
    table = roll_hazard(roll, *dice)
    if answer:
        table.answer_prompt(answer)
    table.answer_prompt("Arrive")
    assert visits == [("village", "")]


@pytest.mark.parametrize("roll", [14, 23, 42])
def test_a_hazard_sends_the_party_on_to_the_next_adventure(visits, roll):
    table = roll_hazard(roll)
    assert table.prompt.warrior == table.get_id("barbarian")
    table.answer_prompt("On to the next adventure").answer_prompt("Travel on")
    assert (visits, table.prompt, list_changed_journey_flags(table)) == ([], None, [])


@pytest.mark.parametrize(("dice", "answer"), [([5, 3], ""), ([1, 4], "Go back and start again")])
def test_a_hazard_restarts_the_journey(dice, answer):
    table = roll_hazard(43).answer_prompt("Travel on", dice=dice)
    if answer:
        table.answer_prompt(answer)
    table.answer_prompt("Travel on", dice=UNEVENTFUL)
    assert get_activity(table).caption == "Week 1 of 6"


def test_a_lost_party_can_make_for_a_town(visits):
    table = roll_hazard(41).answer_prompt("Six more weeks, to a town")
    assert count_weeks_left(table) == 6
    skip_road(table)
    assert visits == [("town", "")]


def test_crossing_the_chasm_costs_a_rope_and_every_animal():
    assert "Cross by rope, and leave it behind" not in list_choices(roll_hazard(14))
    table = roll_hazard(14, elf=["rope", "rope", "horse"], dwarf=["cart"])
    table.answer_prompt("Cross by rope, and leave it behind")
    assert (table.list_features("elf"), table.list_features("dwarf")) == (["rope"], [])
    assert list_choices(table) == ["Travel on"]


@pytest.mark.parametrize(
    ("dice", "answer"),
    [
        ([1, 4], "Go round, and lose a week"),
        ([2, 3], ""),
        ([3, 4], ""),
        ([4, 1], ""),
        ([4, 2], "Wait a week"),
        ([4, 5, 4], ""),
        ([5, 2], ""),
        ([5, 3], ""),
        ([6, 3, 1], ""),
    ],
)
def test_with_a_fixed_destination_a_diversion_costs_a_week(visits, dice, answer):
    table = create_table(is_over=False).move_to("sylvania")
    table.use_option("count-the-weeks", dice=[2, *dice])
    if answer:
        assert "On to the next adventure" not in list_choices(table)
        table.answer_prompt(answer)
    assert count_weeks_left(table) == 2
    skip_road(table)
    assert (visits, table.get_flag("weeks_travelled")) == ([], 3)
    assert list_changed_journey_flags(table) == []


# Hazards of gold


@pytest.mark.parametrize(
    ("roll", "dice", "expected_gold"),
    [
        (12, [1, 2, 5, 6, 3], [500, 1000, 1000, 1150]),
        (21, [5, 5, 1, 5], [1000, 1000, 900, 1000]),
        (21, [*ELF_LOWEST, 1, 2, 3, 4, 5], [1000, 1000, 850, 1000]),
        (26, [*ELF_LOWEST, 4], [1000, 1000, 920, 1000]),
        (46, [2, 3, 4, 4, 3, 5, 3, 6, 3], [300, 1030, 1150, 1300]),
        (54, [1, 2, 3, 6], [980, 960, 940, 880]),
        (64, ELF_LOWEST, [1000, 1000, 970, 1000]),
    ],
)
def test_a_hazard_changes_gold(roll, dice, expected_gold):
    assert list_gold(roll_hazard(roll, *dice)) == expected_gold


def test_a_tie_for_the_lowest_roll_is_settled_at_random():
    assert list_gold(roll_hazard(64, 1, 5, 5, 1, picks=[1])) == [1000, 1000, 1000, 970]


def test_the_stranger_pays_on_arrival_only():
    table = roll_hazard(15, 4)
    assert list_gold(table) == [1000] * 4
    assert list_gold(skip_road(table)) == [1040] * 4
    table = roll_hazard(15, 4).answer_prompt("Travel on", dice=[4, 2])
    table.answer_prompt("On to the next adventure").answer_prompt("Travel on")
    assert list_gold(table) == [1000] * 4


@pytest.mark.parametrize(
    ("answer", "dice", "weeks_left", "gold"),
    [
        ("Study the hedge", [], 5, 1000),
        ("Free him", [2, 3, 3, 3, 3], 5, 970),
        ("Free him", [3, 3, 3, 3, 3], 5, 1060),
        ("Free him", [5], 6, 1100),
    ],
)
def test_the_prisoner(answer, dice, weeks_left, gold):
    table = roll_hazard(25).answer_prompt(answer, dice=dice)
    assert count_weeks_left(table) == weeks_left
    assert list_gold(skip_road(table)) == [gold] * 4


@pytest.mark.parametrize(
    ("roll", "dice", "answer", "gold", "weeks_left"),
    [
        (42, [], "Pay up", 980, 5),
        (55, [3], "Ride", 970, 4),
        (55, [3], "Walk", 1000, 5),
        (61, [], "Pay up", 970, 5),
        (61, [], "A week in the lock-up", 1000, 6),
        (62, [4], "Pay up", 920, 5),
    ],
)
def test_the_party_answers_a_demand(roll, dice, answer, gold, weeks_left):
    table = roll_hazard(roll, *dice).answer_prompt(answer)
    assert (list_gold(table), count_weeks_left(table)) == ([gold] * 4, weeks_left)


def test_the_richest_warrior_covers_a_shortfall():
    assert list_choices(roll_hazard(61, gold=29)) == ["A week in the lock-up"]
    table = create_table(gold=10)
    table.game.warriors[table.get_id("elf")].gold = 100
    assert list_gold(start_journey(table, [6, 1]).answer_prompt("Pay up")) == [0, 0, 10, 0]


def test_the_wagons_are_not_offered_in_the_last_week():
    table = start_journey(create_table(), UNEVENTFUL, "village").answer_prompt(dice=[5, 5])
    assert list_choices(table) == ["Arrive"]


@pytest.mark.parametrize(
    ("animals", "dice", "gold"),
    [
        ([], [3, 3, 3, 3], 1000),
        ([], [3, 3, 3, 4, 2, 2, 2, 2], 900),
        (["warhorse"], [3, 3, 3, 4], 1000),
    ],
)
def test_brigands_win_only_with_the_higher_total(animals, dice, gold):
    table = roll_hazard(62, 4, elf=animals).answer_prompt("Fight", dice=[3, 3, 3, 3, *dice])
    assert list_gold(table) == [gold] * 4


@pytest.mark.parametrize(
    ("dice", "visit_count", "gold"), [([1], 0, 1000), ([3], 1, 1000), ([6, 2, 2, 2, 2], 1, 1020)]
)
def test_the_minstrel_sings_on_arrival(visits, dice, visit_count, gold):
    table = skip_road(roll_hazard(63), dice)
    assert (len(visits), list_gold(table)) == (visit_count, [gold] * 4)


# Hazards that take items


def test_the_tornado_takes_an_item_from_a_warrior_who_cannot_pay():
    table = roll_hazard(21, 5, 5, 1, 5, gold=60, elf=[PLOT_ITEM, "dodge", "rope", "sword"])
    assert (table.prompt.warrior, list_choices(table)) == (table.get_id("elf"), ["Rope", "Sword"])
    table.answer_prompt("Sword")
    assert (table.get_gold("elf"), table.list_features("elf")) == (0, [PLOT_ITEM, "dodge", "rope"])


@pytest.mark.parametrize(
    ("roll", "dice", "lost_item", "kept_item", "gold"),
    [
        (21, [3, 5, 5, 5], "sword", "rope", 1000),
        (32, [2, 3, 3, 3], TREASURE, "sword", 1000),
        (46, [1, 2, 3, 3, 3, 3], "sword", "rope", 500),
        (46, [3, 3, 3, 3], "rope", "dodge", 1000),
    ],
)
def test_a_hazard_takes_an_item_but_no_plot_item(roll, dice, lost_item, kept_item, gold):
    table = roll_hazard(roll, *dice, barbarian=[PLOT_ITEM, kept_item, lost_item])
    assert table.list_features("barbarian") == [PLOT_ITEM, kept_item]
    assert (table.get_gold("barbarian"), list_choices(table)) == (gold, ["Travel on"])


def test_a_warhorse_adds_one_in_an_ambush():
    assert roll_hazard(46, 3, 2, 3, 3, 3, barbarian=["warhorse"]).get_gold("barbarian") == 1020


def test_the_famine_gives_one_sword_at_most():
    table = roll_hazard(32, 3, 4, 2, 6, 2, 6, 3)
    assert list_gold(table) == [900, 980, 900, 970]
    assert table.list_features("elf") == ["sword-from-the-thatch"]
    assert list_stat_changes(table, "damage_bonus") == [0, 0, 2, 0]


def test_lightning_melts_two_pieces_of_armour():
    table = roll_hazard(36, *ELF_LOWEST, elf=["leather-armour", "shield", "leather-helm"])
    table.answer_prompt("Shield").answer_prompt("Leather Armour")
    assert (table.list_features("elf"), table.get_gold("elf")) == (["leather-helm"], 1000)


def test_lightning_burns_the_clothes_of_a_warrior_with_less_armour():
    table = roll_hazard(36, *ELF_LOWEST, elf=["shield"])
    assert (table.list_features("elf"), table.get_gold("elf")) == ([], 930)


def test_the_storm_takes_a_treasure_of_each_warriors_choice():
    table = roll_hazard(66, dwarf=[PLOT_ITEM], elf=[TREASURE, "heartseeker"], wizard=[TREASURE])
    assert table.prompt.warrior == table.get_id("elf")
    table.answer_prompt("Heartseeker")
    assert [table.list_features(kind) for kind in PARTY] == [[], [PLOT_ITEM], [TREASURE], []]


# Lasting effects


@pytest.mark.parametrize(
    ("die", "monster"),
    list(
        enumerate(
            ["goblin-spearman", "skaven", "orc", "dark-elf-warrior", "chaos-warrior", "beastman"], 1
        )
    ),
)
def test_the_massacre_gives_the_highest_roller_a_grudge(die, monster):
    table = begin_next_adventure(skip_road(roll_hazard(11, 6, 1, 2, 3, die)))
    barbarian, attacks = table.get_id("barbarian"), table.get_stat("barbarian", "attacks")
    table.spawn_monsters("giant-rat", on="barbarian")
    assert table.get_stat("barbarian", "attacks") == attacks
    table.spawn_monsters(monster, on="barbarian")
    assert table.get_stat("barbarian", "attacks") == attacks + 1
    foe = table.get_id(monster)
    assert table.world.get_stat(barbarian, "to_hit", foe) == -1
    assert table.world.get_stat(barbarian, "to_hit", table.get_id("giant-rat")) == 0
    bounty = table.world.get_figure_kind(foe).gold
    table.run_command("kill", who=[foe], by=barbarian)
    assert table.get_gold("barbarian") == 1000 + bounty + 5


def test_the_chapel_asks_every_warrior_at_once():
    table = roll_hazard(13)
    assert [prompt.warrior for prompt in table.game.agenda.prompts] == list(table.game.warriors)
    table.answer_prompt("Give 20 gold", dice=[4]).answer_prompt("Give 20 gold", dice=[3])
    table.answer_prompt("Admire the architecture").answer_prompt("Admire the architecture")
    assert list_gold(table) == [980, 980, 1000, 1000]
    assert list_stat_changes(table, "wounds") == [1, 0, 0, 0]


def test_the_plague_lasts_through_the_next_adventure(visits):
    table = roll_hazard(23).answer_prompt("Enter the town", dice=[1, 2, 3, 6])
    begin_next_adventure(table.answer_prompt("Arrive"))
    assert visits == [("town", "")]
    assert list_stat_changes(table, "strength") == [-1, 0, 0, 0]
    assert list_stat_changes(table, "toughness") == [0, -1, 0, 0]
    table.run_command("finish", outcome="won")
    assert [table.list_features(kind) for kind in PARTY] == [[]] * 4


def test_the_witchs_brew():
    table = roll_hazard(31, 1, 2, 2, 3, 3, 4, 4, 5)
    assert list_gold(table) == [990, 980, 970, 960]
    assert list_stat_changes(table, "toughness") == [-1, 0, 0, 1]
    assert list_stat_changes(table, "wounds") == [0, 1, 1, 0]


def test_the_pool_of_dreams_stops_one_blow():
    table = begin_next_adventure(skip_road(roll_hazard(35, 3, 3, 4, 3)))
    assert [table.list_features(kind) for kind in PARTY] == [[], [], ["journey-forewarned"], []]
    assert [receive_blow(table, "elf", [6, 2]) for _ in range(2)] == [0, 2]


# The pedlar


def test_the_pedlar_sells_one_of_each_ware_and_six_trinkets():
    table = roll_hazard(16)
    assert len(table.game.agenda.prompts) == 4
    for _ in range(10):
        table.answer_prompt(table.prompt.choices[0].value)
    assert all(choice.obstacle == "Sold out" for choice in table.prompt.choices)
    assert table.get_gold("barbarian") == 1000 - 50 - 50 - 30 - 20 - 6 * 20


@pytest.mark.parametrize(("die", "gold"), [(3, 970), (4, 1000)])
def test_a_trinket_can_settle_a_demand(die, gold):
    table = roll_hazard(61, elf=["pedlars-trinket"]).answer_prompt("Pay up")
    table.answer_prompt("Offer a trinket", dice=[die])
    assert (list_gold(table), table.list_features("elf")) == ([970, 970, gold, 970], [])


@pytest.mark.parametrize(("dice", "wounds_lost"), [([1], 5), ([2, 3], 2)])
def test_the_tonic_heals_unless_it_is_a_dud(dice, wounds_lost):
    table = create_table(is_over=False, elf=["pedlars-tonic"]).wound_figure("elf", 5)
    table.use_option("use", "elf", on="elf", dice=dice)
    assert (table.get_wounds_lost("elf"), table.list_features("elf")) == (wounds_lost, [])


@pytest.mark.parametrize(("die", "wounds_lost"), [(1, 2), (2, 1)])
def test_the_wristbands_stop_one_wound_unless_they_are_duds(die, wounds_lost):
    table = create_table(is_over=False, elf=["pedlars-wristbands"])
    assert (receive_blow(table, "elf", [6, 2, die]), table.list_features("elf")) == (
        wounds_lost,
        [],
    )


@pytest.mark.parametrize(("dice", "is_genuine"), [([1], False), ([2, 6, 6], True)])
def test_the_charm_rerolls_a_miss_unless_it_is_a_dud(dice, is_genuine):
    table = create_table(is_over=False, elf=["pedlars-charm"]).spawn_monsters("minotaur", on="elf")
    table.attack_with("elf", "minotaur", dice=[1, *dice])
    assert (table.get_wounds_lost("minotaur") > 0) == is_genuine
    assert table.list_features("elf") == ["pedlars-charm"] * is_genuine


@pytest.mark.parametrize(("die", "text"), [(1, "cheese"), (2, "daylight")])
def test_the_chalk_shows_the_way_out_unless_it_is_a_dud(die, text):
    table = create_table(is_over=False, elf=["pedlars-chalk"]).start_at("hall-of-death")
    assert text in table.use_option("use", "elf", dice=[die]).get_player_text()
    assert table.list_features("elf") == []
