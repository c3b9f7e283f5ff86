import pytest

from rules.content.schema.adventure import Handout, Location
from rules.engine.combat import odds
from rules.engine.errors import CommandRejectedError
from rules.engine.queries import options
from rules.projections.cues import build_cues
from tests.support.table import GameTable

AXE, JEWEL = "grimdrangs-axe", "black-jewel"
NOBODY_CATCHES = [1, 1, 4, 1]


def start_on_bridge(*items, **flags):
    table = (
        GameTable()
        .strip_kit()
        .disable_events()
        .set_flags(inverted=False, **flags)
        .start_at("bridge-of-death")
    )
    for warrior in table.game.warriors.values():
        warrior.profile["wounds"] = table.game.get_record(warrior.id).wounds = 500
    return table.give_features("dwarf", *items)


def enter_tomb(table):
    """Enter the tomb, and remove the King's rolled magic items and weapon."""
    table.move_to("dread-kings-tomb", force=True)
    king = table.world.get_sheet(table.get_id("dread-king"))
    king.things = [
        instance
        for instance in king.things
        if table.world.get_feature(instance.entry).kind == "trait"
    ]
    return table


def start_in_tomb(*items, **flags):
    return enter_tomb(start_on_bridge(*items, **flags))


def start_with_joined_items():
    return enter_tomb(start_on_bridge(AXE, JEWEL).use_option("join"))


def dismiss_servants(table):
    servants = [
        monster for monster in table.world.list_monsters() if monster != table.get_id("dread-king")
    ]
    return table.answer_all_prompts().run_command("dismiss", who=servants)


def get_spell_price(table):
    resurrection = table.world.get_feature("base:resurrection").options[0]
    return options.compute_prices(table.world, resurrection, table.get_id("wizard"), None)["power"]


def test_entering_tells_the_players_nothing_of_the_king_and_starts_no_fight():
    table = start_in_tomb()
    assert "King" not in table.get_player_text()
    assert table.get_wounds("dread-king") == 34
    assert not table.world.is_fighting()


@pytest.mark.parametrize("items", [(), (AXE,)])
def test_without_the_jewel_every_blow_hits_and_none_harms_him(items):
    table = start_in_tomb(*items).attack_with("dwarf", "dread-king", dice=[1, 1, 6])
    assert table.get_player_text().count("to no effect") == 3
    assert table.wound_figure("dread-king", 50).get_wounds_lost("dread-king") == 0
    assert not table.get_flag("king_awake")


@pytest.mark.parametrize("items", [(), (AXE,)])
@pytest.mark.parametrize(("die", "kind"), [(2, "skeleton"), (3, "tomb-guardian"), (5, "mummy")])
def test_without_the_jewel_he_summons_each_turn_and_gives_no_sign(items, die, kind):
    table = start_in_tomb(*items).advance_phase()
    assert not table.get_player_text()
    table.answer_prompt(dice=[die, 4])
    assert table.count_monsters() == {"dread-king": 1, kind: 4}
    assert "King" not in table.get_player_text()


def test_the_gm_is_warned_before_the_loose_jewel_goes_in():
    with pytest.raises(CommandRejectedError, match="jewel loose"):
        start_on_bridge(JEWEL).move_to("dread-kings-tomb")
    assert start_on_bridge(AXE, JEWEL).use_option("join").move_to("dread-kings-tomb").prompt is None


def test_the_jewel_in_the_room_neither_wakes_him_nor_lets_him_summon():
    table = start_on_bridge(JEWEL).use_option("press-on").advance_phase()
    assert (table.prompt, table.get_flag("king_awake")) == (None, False)
    assert table.count_monsters() == {"dread-king": 1}


def test_he_wakes_with_two_spells_on_one_warrior_and_a_host():
    table = start_in_tomb(JEWEL)
    table.use_option("jewel-comes-near", dice=[*NOBODY_CATCHES, 3, 4, 2, 3], picks=[2])
    assert (table.get_wounds_lost("elf"), table.get_stat("elf", "toughness")) == (7, 2)
    host = table.answer_all_prompts().count_monsters()
    assert (host["skeleton-archer"], host["ghoul"]) == (5, 6)
    assert 1 <= host["mummy"] <= 6
    assert JEWEL not in table.list_features("dwarf")


@pytest.mark.parametrize("items", [(JEWEL,), (JEWEL, AXE)])
def test_the_loose_jewel_gives_him_his_full_power_axe_or_no_axe(items):
    table = start_in_tomb(*items)
    assert get_spell_price(table) == 6
    dismiss_servants(table.use_option("thrust-jewel"))
    assert table.get_stat("dread-king", "to_be_hit") == -2
    assert get_spell_price(table) == 12
    assert "join" not in table.list_options()
    table.wound_figure("dread-king", 20).advance_phase().answer_all_prompts().advance_phase(
        dice=[1, 2, 4]
    )
    assert table.get_wounds_lost("dread-king") == 20 - (1 + 2) - 4


def test_the_waking_salvo_is_his_magic_for_that_turn_and_next_turn_he_casts_three():
    table = dismiss_servants(start_in_tomb(JEWEL).use_option("thrust-jewel"))
    assert "Necromantic Spells" not in table.advance_phase().get_gm_text()
    table.advance_phase().answer_all_prompts().advance_phase(dice=[1, 1, 1])
    assert table.get_player_text().count("A wind out of nowhere") == 3


def test_a_blow_by_the_bearer_brings_the_jewel_too_near():
    table = (
        start_in_tomb(JEWEL).attack_with("dwarf", "dread-king").answer_prompt(dice=NOBODY_CATCHES)
    )
    assert (table.get_flag("king_awake"), table.get_flag("king_weakened")) == (True, False)


def test_a_caught_jewel_can_still_be_set_in_the_axe_in_mid_fight():
    table = start_in_tomb(JEWEL, AXE).spawn_monsters("skeleton").answer_all_prompts()
    table.use_option("jewel-comes-near", dice=[6, 6, 5, 6])
    assert (table.list_features("elf"), table.get_flag("king_awake")) == ([JEWEL], False)
    table.use_option("join").use_option("strike")
    assert table.get_flag("king_weakened")


def test_no_item_offers_to_join_the_two():
    table = start_on_bridge(AXE, JEWEL)
    offers = options.list_offers(table.world, table.place)
    assert "join" in table.list_options()
    assert not [offer for offer in offers if offer.source.instance]


def test_the_set_jewel_stays_put_while_others_strike_him():
    table = start_with_joined_items().attack_with("barbarian", "dread-king").advance_phase()
    assert (table.prompt, table.get_flag("king_awake"), table.get_wounds_lost("dread-king")) == (
        None,
        False,
        0,
    )
    assert "jewel-comes-near" not in table.list_options()


@pytest.mark.parametrize(
    "strike",
    [
        lambda table, dice: table.use_option("strike", dice=dice),
        lambda table, dice: table.attack_with("dwarf", "dread-king", dice=dice),
    ],
)
def test_the_jewelled_axe_wakes_him_wounded_and_stuns_its_wielder(strike):
    table = strike(start_with_joined_items(), [1, 4, 4, 4]).answer_all_prompts()
    assert table.get_wounds_lost("dread-king") == 12 + 4 + 2 - 7
    assert table.world.count_attacks_left(table.get_id("dwarf")) == 0
    assert table.count_monsters()["ghoul"] == 6


def test_woken_by_the_axe_he_has_none_of_the_jewels_gifts():
    table = dismiss_servants(start_with_joined_items().use_option("strike", dice=[1, 4, 4, 4]))
    assert (table.get_stat("dread-king", "to_be_hit"), get_spell_price(table)) == (0, 6)
    table.advance_phase().answer_all_prompts().advance_phase(dice=[1, 2])
    assert table.get_wounds_lost("dread-king") == 11 - (1 + 2)
    assert table.world.count_attacks_left(table.get_id("dwarf")) == 3


def test_even_a_wizard_can_bring_the_jewelled_axe_down():
    table = start_in_tomb(jewel_in_axe=True)
    table.run_command("give", who=[table.get_id("wizard")], name="Grimdrang’s Axe").use_option(
        "strike", dice=[4, 4]
    )
    assert (table.get_flag("king_weakened"), table.get_wounds_lost("dread-king")) == (
        True,
        8 + 4 - 7,
    )


def test_laranscheld_is_at_the_throne_only_if_he_escaped():
    assert "laranscheld" not in start_in_tomb().answer_all_prompts().count_monsters()
    table = start_in_tomb(laranscheld_escaped=True).answer_prompt()
    assert "You came without it?" in table.get_player_text()
    assert table.get_wounds("laranscheld") == 29


def test_he_lets_a_loose_jewel_come_and_fights_once_the_king_wakes():
    table = start_in_tomb(JEWEL, laranscheld_escaped=True).answer_all_prompts()
    assert not table.world.is_fighting()
    assert (
        table.use_option("thrust-jewel").answer_all_prompts().get_stat("laranscheld", "dormant")
        == 0
    )


def win_finale(**flags):
    table = dismiss_servants(start_in_tomb(JEWEL, **flags).use_option("thrust-jewel"))
    return table.wound_figure("dread-king", 34, by="elf")


def test_his_death_pays_his_gold_opens_the_entrance_and_frees_the_treasure():
    table = win_finale(entrance_sealed=True)
    assert "namesss" in table.get_player_text()
    assert (table.get_gold("elf"), table.get_flag("entrance_sealed")) == (2780, False)
    assert get_spell_price(table) == 6
    table.use_option("plunder")
    while table.prompt:
        table.answer_prompt("barbarian")
    assert table.list_features("barbarian")[-4:] == [
        "ring-of-cheshnakk",
        "brooch-of-power",
        "blade-of-leaping-gold",
        "shield-of-ptolos",
    ]


def test_the_epilogue_tells_the_threads_that_were_left_open():
    assert "go-home" not in start_in_tomb().list_options()
    table = win_finale().give_features("elf", "grudge-pages").use_option("go-home")
    assert table.game.expedition.outcome == "won"
    for thread in ("Laranscheld lives", "Luthor", "dead dragon", "Ekrund"):
        assert thread in table.get_player_text()


def test_the_epilogue_passes_over_what_was_settled():
    table = win_finale(laranscheld_dead=True, luthor_dead=True, dragon_dead=True).use_option(
        "go-home"
    )
    for thread in ("Laranscheld lives", "Luthor", "dead dragon", "Ekrund", "Grimdrang"):
        assert thread not in table.get_player_text()


def test_the_shortest_way_from_deep_two_to_the_kings_death():
    table = GameTable().disable_events().start_at("sooty-corridor").give_features("dwarf", AXE)
    for warrior in table.game.warriors.values():
        warrior.profile["wounds"] = table.game.get_record(warrior.id).wounds = 500
    route = """
        >flames-of-khazla >sloping-corridor search >ascension-chamber star open-far-door
        >luthors-guard-room >outer-lair >inner-lair ransack >outer-lair >luthors-guard-room
        >ascension-chamber socket-rod sun >bridge-of-doom burn-scroll >temple-of-the-sun take-jewel
        join >bridge-of-doom >ascension-chamber skull >webbed-junction >spiders-lair search
        study-scroll >webbed-junction study-scroll >second-webbed-turn study-scroll
        >first-webbed-turn >mirrored-corridor read-scroll >fountain-of-immortality search
        >last-corridor >bridge-of-death >dread-kings-tomb strike go-home
    """
    for step in route.split():
        if step == "study-scroll":
            table.advance_phase().answer_all_prompts().use_option(step, dice=[6])
        elif step.startswith(">"):
            table.move_to(step[1:])
        else:
            table.use_option(step)
        while table.answer_all_prompts().world.has_hostile_monsters(table.place):
            table.slay_all()
        while table.world.evaluate_formula("party has 'webbed'"):
            table.advance_phase().answer_all_prompts()
    assert table.get_flag("king_weakened")
    assert table.game.expedition.outcome == "won"


def list_heights(table, *figures):
    return [table.get_flag("height", figure) for figure in figures]


def get_height_bonus(table, attacker, target):
    modifiers = table.world.list_modifiers(table.get_id(attacker), "to_hit", table.get_id(target))
    return sum(amount for _, amount in modifiers)


def test_the_king_and_his_archers_start_high_and_the_rest_meet_the_warriors_on_the_ramp():
    table = (
        start_in_tomb(JEWEL)
        .use_option("jewel-comes-near", dice=NOBODY_CATCHES)
        .answer_all_prompts()
    )
    assert list_heights(table, "dread-king", "skeleton-archer", "ghoul", "elf") == [2, 1, 0, 0]
    assert (
        "+1"
        in odds.compute_hit_roll(
            table.world, table.get_id("skeleton-archer"), table.get_id("elf"), missile=True
        ).explanation
    )
    assert get_height_bonus(table, "elf", "skeleton-archer") == -1


def test_a_warrior_strikes_upward_at_the_king_until_he_has_climbed_the_dais():
    table = start_in_tomb().use_option("climb", "elf")
    assert get_height_bonus(table, "elf", "dread-king") == -1
    assert get_height_bonus(table.use_option("climb", "elf"), "elf", "dread-king") == 0
    assert list_heights(table.use_option("descend", "elf"), "elf", "dwarf") == [1, 0]


def test_whoever_strikes_with_the_axe_is_on_the_dais_and_nobody_leaves_high():
    table = dismiss_servants(start_with_joined_items().use_option("strike", dice=[1, 4, 4, 4]))
    assert list_heights(table, "dwarf", "elf") == [2, 0]
    table.move_to("bridge-of-death", force=True)
    assert list_heights(table, "dwarf", "dread-king") == [0, 2]


def test_a_warrior_who_dies_on_the_dais_does_not_keep_its_height():
    table = start_in_tomb().use_option("climb", "elf")
    assert list_heights(table.run_command("kill", who=[table.get_id("elf")]), "elf") == [0]


def test_a_sword_blow_at_a_balcony_takes_the_warrior_off_the_ramp_but_a_shot_does_not():
    table = (
        start_in_tomb()
        .spawn_monsters("skeleton-archer", 9)
        .answer_all_prompts()
        .give_features("elf", "eltharions-bow")
    )
    table.attack_with("elf", "skeleton-archer", missile=True).attack_with(
        "dwarf", "skeleton-archer"
    )
    assert list_heights(table, "elf", "dwarf") == [0, 1]


def test_going_back_down_the_ramp_takes_a_warrior_out_of_an_archers_reach():
    table = (
        start_in_tomb()
        .use_option("climb", "elf")
        .spawn_monsters("skeleton-archer", on="elf")
        .answer_all_prompts()
    )
    table.give_features("elf", "broken-free").use_option("descend", "elf")
    assert not table.world.list_engaged(table.get_id("elf"))


def test_a_monster_follows_its_warrior_up_in_its_own_phase():
    table = (
        start_in_tomb(JEWEL)
        .use_option("climb", "elf")
        .spawn_monsters("zombie")
        .answer_all_prompts()
    )
    zombie = table.world.get_figure_state(table.get_id("zombie"))
    zombie.opponent, zombie.flags["height"] = table.get_id("elf"), 0
    assert table.get_stat("elf", "pinned") == 0
    assert table.advance_phase().get_stat("elf", "pinned") == 1


def test_by_default_the_kings_mind_drives_nobody_mad():
    table = start_in_tomb(JEWEL).use_option("thrust-jewel")
    assert "mad" in table.prompt.title
    assert not table.answer_prompt().world.evaluate_formula("party has 'raving'")


def test_the_gm_may_have_it_madden_the_weak_willed_until_the_end_of_next_turn():
    table = start_in_tomb(JEWEL).use_option("thrust-jewel")
    table.answer_prompt(table.prompt.choices[1].value, dice=[1, 6, 6, 6])
    assert (table.get_stat("barbarian", "helpless"), table.get_stat("dwarf", "helpless")) == (1, 0)
    dismiss_servants(
        table
    ).advance_phase().answer_all_prompts().advance_phase().answer_all_prompts()
    assert "raving" in table.list_features("barbarian")
    table.advance_phase(dice=[1, 1, 1]).answer_all_prompts().advance_phase().answer_all_prompts()
    assert "raving" not in table.list_features("barbarian")


def play_turn_after_catch():
    return (
        start_in_tomb(JEWEL)
        .use_option("jewel-comes-near", dice=[6, 6, 5, 6])
        .advance_phase()
        .advance_phase()
    )


def test_a_caught_jewel_flies_again_unless_its_bearer_backs_away():
    assert play_turn_after_catch().answer_prompt(dice=NOBODY_CATCHES).get_flag("king_awake")
    table = (
        play_turn_after_catch()
        .answer_prompt("No, that Warrior has backed away")
        .advance_phase()
        .advance_phase()
    )
    assert (table.prompt, table.get_flag("king_awake")) == (None, False)


def test_the_sleeping_king_does_not_pin_the_bearer_who_swung_at_him():
    table = (
        start_in_tomb(JEWEL)
        .attack_with("dwarf", "dread-king")
        .answer_prompt(dice=[6, 6, 5, 6])
        .answer_all_prompts()
    )
    assert not table.world.list_engaged(table.get_id("dwarf"))


def test_laranscheld_is_aghast_at_the_jewelled_axe():
    table = start_in_tomb(AXE, jewel_in_axe=True, laranscheld_escaped=True).answer_prompt()
    assert "not what it said to do" in table.get_player_text()
    assert table.world.is_fighting()


def test_no_hint_or_handout_suggests_joining_the_two():
    library = GameTable().library
    hints = [hint for place in library.list_entries(Location) for hint in place.hints]
    texts = [*hints, library.find(Handout, "torn-pages").text]
    assert not [text for text in texts if "claw" in text]
    assert not [hint for hint in hints if "axe" in hint and ("jewel" in hint or "gem" in hint)]


def test_the_kings_cue_plays_when_he_wakes_and_not_before():
    def list_villain_cues(table):
        cues = build_cues(table.lines, {}, lambda entry: "")
        return [cue.title for cue in cues if cue.kind == "villain"]

    table = enter_tomb(start_on_bridge(JEWEL))
    assert list_villain_cues(table) == []
    table.use_option("jewel-comes-near", dice=[*NOBODY_CATCHES, 3, 4, 2, 3], picks=[2])
    assert [title.endswith("Dread King") for title in list_villain_cues(table)] == [True]
