import pytest

from rules.engine.combat.odds import compute_hit_roll
from rules.engine.errors import RuleViolationError
from tests.support.arena import build_arena

# A Battle-level 1 Barbarian has WS 3, S 4, T 3 and one Attack. A Dummy has WS 3, T 3 and armour 1.

CHART = """
4 4 5 6 6 6 6 6 6 6
3 4 4 4 5 5 6 6 6 6
2 3 4 4 4 4 5 5 5 6
2 3 3 4 4 4 4 4 5 5
2 2 3 3 4 4 4 4 4 4
2 2 3 3 3 4 4 4 4 4
2 2 2 3 3 3 4 4 4 4
2 2 2 3 3 3 3 4 4 4
2 2 2 2 3 3 3 3 4 4
2 2 2 2 3 3 3 3 3 4
"""


def start_duel(count=1, **arena_options):
    return build_arena(level=1, **arena_options).spawn_monsters("dummy", count, on="barbarian")


def test_all_hundred_cells_of_the_to_hit_chart():
    table = start_duel()
    attacker, target = table.get_id("barbarian"), table.get_id("dummy")
    for attacker_skill, row in enumerate(CHART.strip().splitlines(), start=1):
        for target_skill, needed in enumerate(row.split(), start=1):
            table.game.warriors[attacker].profile["weapon_skill"] = attacker_skill
            table.game.monsters[target].profile["weapon_skill"] = target_skill - 3
            assert compute_hit_roll(table.world, attacker, target, missile=False).needed == int(
                needed
            )


def test_a_hit_does_its_dice_and_strength_less_toughness_and_armour():
    assert (
        start_duel().attack_with("barbarian", "dummy", dice=[4, 5]).get_wounds_lost("dummy")
        == 5 + 4 - 3 - 1
    )
    assert start_duel().attack_with("barbarian", "dummy", dice=[3]).get_wounds_lost("dummy") == 0


@pytest.mark.parametrize(("deduct", "lost"), [("normal", 2), ("no_armour", 3), ("none", 6)])
def test_three_kinds_of_deduction(deduct, lost):
    assert start_duel().wound_figure("dummy", 6, deduct=deduct).get_wounds_lost("dummy") == lost


def test_the_killer_gets_the_gold():
    table = start_duel()
    before = table.get_gold("elf"), table.get_gold("barbarian")
    table.wound_figure("dummy", 4, by="barbarian").wound_figure("dummy", 6, by="elf")
    assert (table.get_gold("elf") - before[0], table.get_gold("barbarian") - before[1]) == (50, 0)
    assert table.count_monsters() == {}


def test_attacks_run_out_until_the_next_turn():
    table = start_duel().attack_with("barbarian", "dummy", dice=[1])
    with pytest.raises(RuleViolationError, match="no Attacks left"):
        table.attack_with("barbarian", "dummy")
    table.advance_phase(dice=[1]).advance_phase().attack_with("barbarian", "dummy", dice=[6, 6])
    assert table.get_wounds_lost("dummy") == 6


def test_monsters_are_shared_out_evenly():
    table = build_arena().spawn_monsters("dummy", 9)
    assert sorted(len(table.world.list_engaged(warrior)) for warrior in table.game.warriors) == [
        2,
        2,
        2,
        3,
    ]


def test_the_monsters_phase_is_summed_up_for_each_warrior():
    table = start_duel(3).advance_phase(dice=[6, 4, 1, 4, 2])
    assert table.get_player_text() == "Hroth takes 2 hits, for 6 Wounds."


def test_a_warrior_at_no_wounds_dies_at_the_turns_end_unless_healed():
    table = build_arena().wound_figure("elf", 99).wound_figure("dwarf", 99)
    table.run_command("heal", who=[table.get_id("dwarf")], amount=1).advance_phase()
    assert [table.world.is_alive(table.get_id(kind)) for kind in ("elf", "dwarf")] == [False, True]


def test_the_adventure_is_lost_when_nobody_is_left():
    table = build_arena()
    table.run_command("wound", who=list(table.game.warriors), amount=99).advance_phase()
    assert table.game.expedition.outcome == "lost"


def test_rules_hook_the_stages_in_order():
    stages = ["target", "hit", "negate", "damage", "deductions", "apply"]
    stages += ["at_zero", "death", "reward", "slain"]
    rules = [f"{{id: {stage}, when: {stage}, do: [{{note: '[{stage}]'}}]}}" for stage in stages]
    table = start_duel(rules=f"[{', '.join(reversed(rules))}]").wound_figure("dummy", 9)
    lines = table.attack_with("barbarian", "dummy", dice=[6, 6]).lines
    assert [line.text[1:-1] for line in lines if line.text.startswith("[")] == stages


def test_a_blow_can_wait_at_a_stage_and_finds_its_target_gone():
    table = start_duel(
        rules="[{id: wait, when: damage, do: [{ask: Now?, choices: [{label: Go}]}]}]"
    )
    table.attack_with("barbarian", "dummy", dice=[6, 6]).run_command(
        "dismiss", who=[table.get_id("dummy")]
    )
    assert table.answer_prompt().get_player_text() == ""
    assert table.game.agenda.tasks == []


def test_a_fight_is_cleared_once_however_its_last_monsters_go():
    table = start_duel(3, rules="[{id: over, when: cleared, do: [{set: tally, add: 1}]}]")
    assert table.slay_all().get_flag("tally") == 1


def test_reinforcements_wait_for_room():
    table = build_arena("[{spawn: dummy, count: 5, room_for: 3}]").use_option("try")
    monster_counts = [table.count_monsters()["dummy"]]
    monster_counts += [table.wound_figure("dummy", 10).count_monsters()["dummy"] for _ in range(3)]
    assert monster_counts == [3, 3, 3, 2]
