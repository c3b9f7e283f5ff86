"""The damage formula shown to a GM with real dice matches the damage that the engine applies."""

import re
from functools import cache

import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.entries import Monster
from rules.dice import Dice
from rules.engine import task_runner
from rules.engine.combat import odds
from rules.engine.errors import CommandRejectedError
from rules.engine.operations import holdings
from rules.engine.state import MonsterState
from rules.engine.steps.volleys import Volley
from rules.engine.tasks import Frame, Task
from tests.support.arena import build_arena

ATTACKERS = [
    monster.id
    for monster in load_bundled_library().list_entries(Monster)
    if monster.profile.get("attacks")
]
DAMAGE_FORMULA = re.compile(r"(\d+)D(\d)(?: \+ (-?\d+))?, (?:less (\d+)|with no deductions)")
NO_DEDUCTION_FACE = re.compile(r"Deduct nothing if the die to hit shows (\d)\+")
EXTRA_WOUNDS = re.compile(
    r"Add (1D)?(\d) Wounds for each hit, after deductions(?:, unless 1D6 \+ (\d+) reaches 7)?"
)
WOUNDS = 500


class ConstantDice(Dice):
    """The first die shows `first_face`, and every other shows `face`."""

    def __init__(self, first_face, face):
        super().__init__([first_face], seed=0)
        self.face = face

    def _roll_face(self, sides):
        return min(self.fixed_faces.popleft() if self.fixed_faces else self.face, sides)


def make_duel(monster_id, *, is_webbed=False):
    """Return a table with `monster_id` inserted directly, so it rolls no kit or spells."""
    table = build_arena().set_flags(king_awake=True, king_risen=True)
    world, dwarf, entry = table.world, table.get_id("dwarf"), table.library.get(Monster, monster_id)
    monster = MonsterState(id="m1", entry=monster_id, place=table.place, wounds=10, opponent=dwarf)
    monster.things = [
        holdings.create_feature(world, holding.thing, holding.value) for holding in entry.has
    ]
    table.game.monsters[monster.id] = monster
    monster.profile["dormant"] = -table.get_stat(monster.id, "dormant")
    table.game.warriors[dwarf].profile |= {"wounds": WOUNDS, "toughness": 1, "armour": 1}
    table.game.get_record(dwarf).wounds = WOUNDS
    return table.give_features("dwarf", "webbed") if is_webbed else table


def measure_blow(table, hit_face, damage_face):
    dwarf, world = table.get_id("dwarf"), table.world
    blow = Volley(volley=("m1",), at=dwarf, free=True)
    table.game.agenda.tasks = [Task("a1", [Frame((blow,), "Test", {"place": table.place})])]
    task_runner.run_tasks(world, ConstantDice(hit_face, damage_face))
    return sum(record.wounds for record in table.game.expedition.hurts if record.target == dwarf)


def evaluate_description(text, hit_face, damage_face):
    """Follow the instructions in `text`, as a GM would."""
    if "no Wounds" in text:
        return 0
    count, sides, bonus, deduction = (
        int(number or 0) for number in DAMAGE_FORMULA.search(text).groups()
    )
    if "Add 1D6 if the die to hit shows 5 or 6" in text and hit_face >= 5:
        count += 1
    if (match := NO_DEDUCTION_FACE.search(text)) and hit_face >= int(match[1]):
        deduction = 0
    wounds = max(count * min(damage_face, sides) + bonus - deduction, 0)
    for is_die, number, test_bonus in EXTRA_WOUNDS.findall(text):
        if not test_bonus or damage_face + int(test_bonus) < 7:
            wounds += min(damage_face, int(number)) if is_die else int(number)
    return wounds * (2 if "twice for each hit" in text else 1)


@cache
def describe_blow(monster_id, is_webbed=False):
    table = make_duel(monster_id, is_webbed=is_webbed)
    return Volley(volley=("m1",), at=table.get_id("dwarf")).describe_rolls(table.world)


@pytest.mark.parametrize("monster_id", ATTACKERS)
def test_the_sum_shown_is_the_sum_applied(monster_id):
    text = describe_blow(monster_id)
    needed = int(re.search(r"(\d)\+, then", text)[1])
    assert "0D6" not in text
    assert measure_blow(make_duel(monster_id), needed - 1, 4) == 0
    for hit_face, damage_face in ((needed, 2), (max(needed, 5), 5)):
        expected = evaluate_description(text, hit_face, damage_face)
        assert measure_blow(make_duel(monster_id), hit_face, damage_face) == expected, text


def test_a_bite_on_a_webbed_warrior_is_shown_as_it_is_applied():
    text = describe_blow("base:giant-spider", is_webbed=True)
    assert text == "1 blow that cannot miss, each for 1D3, with no deductions."
    assert measure_blow(make_duel("base:giant-spider", is_webbed=True), 2, 2) == 2


def test_the_monsters_phase_shows_chill_without_deductions():
    table = (
        build_arena()
        .spawn_monsters("wraith", on="dwarf")
        .answer_all_prompts()
        .run_command("choose-dice", mode="real")
        .advance_phase()
    )
    assert table.prompt.gm_detail.endswith("then 2D6, with no deductions.")


def test_a_spiders_real_hit_webs_and_its_next_attack_bites():
    table = (
        build_arena()
        .spawn_monsters("giant-spider", on="dwarf")
        .run_command("choose-dice", mode="real")
        .advance_phase()
    )
    assert "Each hit does no Wounds, but webs the target" in table.prompt.gm_detail
    assert table.answer_prompt("1").list_features("dwarf") == ["webbed"]
    table.game.monsters[table.get_id("giant-spider")].attacks_made = 0
    table.game.expedition.phase = "warriors"
    assert table.advance_phase().answer_prompt("3").get_wounds_lost("dwarf") == 3


def make_barbarian_under_attack():
    table = (
        build_arena()
        .give_features("barbarian", "shield", "shield-wall")
        .spawn_monsters("dummy", 4, on="barbarian")
    )
    table.run_command("edit-warrior", warrior=table.get_id("barbarian"), wounds_left=10)
    return table.run_command("choose-dice", mode="real").advance_phase()


def test_shield_wall_stops_one_blow_of_a_total():
    table = make_barbarian_under_attack().answer_prompt("12")
    assert "Shield Wall" in table.prompt.gm_detail
    with pytest.raises(CommandRejectedError, match="add up to 12"):
        table.answer_prompt("4 4")
    assert (
        table.answer_prompt("4 3 5").answer_prompt("Block it").get_wounds("barbarian") == 10 - 4 - 3
    )


def test_a_total_is_not_split_when_no_rule_needs_that():
    table = make_barbarian_under_attack().answer_prompt("9")
    assert (table.prompt, table.get_wounds("barbarian")) == (None, 1)


def test_a_blow_entered_as_wounds_spends_an_attack():
    table = (
        build_arena()
        .spawn_monsters("dummy", on="barbarian")
        .wound_figure("dummy", 2, by="barbarian")
    )
    assert table.world.count_attacks_left(table.get_id("barbarian")) == 2
    assert table.wound_figure("dummy", 2).world.count_attacks_left(table.get_id("barbarian")) == 2


@pytest.mark.parametrize("command", ["wound", "kill"])
def test_a_kill_entered_by_hand_reminds_of_a_free_death_blow(command):
    table = build_arena(level=1).spawn_monsters("dummy", 2, on="barbarian")
    table.run_command(command, who=[table.get_id("dummy")], amount=10, by=table.get_id("barbarian"))
    assert "Death-blow?" in table.get_gm_text()
    assert table.world.count_attacks_left(table.get_id("barbarian")) == 1
    table.wound_figure("dummy", 1, by="barbarian")
    assert table.world.count_attacks_left(table.get_id("barbarian")) == 0


def test_spiders_are_asked_for_before_the_total_of_other_monsters():
    table = (
        build_arena()
        .spawn_monsters("giant-spider", on="dwarf")
        .spawn_monsters("minotaur", on="dwarf")
    )
    table.answer_all_prompts().run_command("choose-dice", mode="real").advance_phase()
    assert "webs the target" in table.prompt.gm_detail
    assert "Wounds lost in all" in table.answer_prompt("0").prompt.title


def test_a_rule_that_is_used_up_is_not_listed_as_a_reminder():
    table = make_barbarian_under_attack()
    volley = Volley(volley=(table.get_id("dummy"),), at=table.get_id("barbarian"))

    def list_rules():
        blow = (table.world, volley.volley[0], volley.at, odds.POST_HIT_STAGES)
        return odds.list_special_rules(*blow, missile=False)

    assert "Shield Wall" in list_rules()
    table.answer_prompt("12").answer_prompt("4 3 5").answer_prompt("Block it")
    assert "Shield Wall" not in list_rules()
