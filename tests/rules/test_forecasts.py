from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Adventure
from rules.dice import Dice
from rules.engine.commands.improvisation import AddMonsters
from rules.engine.parts import to_parts
from rules.simulation import encounters
from rules.simulation.autoplay import create_ready_made_world
from rules.simulation.forecast import (
    Chance,
    list_unsimulated_rules,
    simulate_fights,
    summarise_fights,
)
from rules.simulation.openings import list_openings
from tests.support.arena import build_arena
from tests.support.table import GameTable


@dataclass
class Duel:
    """One Warrior against identical monsters. All hit on 4+, and a hit causes 1D6 Wounds."""

    wounds: int
    attacks: int
    monster_count: int
    monster_wounds: int
    ambush: bool = False

    def compute_exact_odds(self):
        """Return the win probability, mean turns and mean Wounds lost, without the engine."""
        states = {(self.wounds, self.monster_count, self.monster_wounds): 1.0}
        states = self._apply_monster_attacks(states) if self.ambush else states
        win = turns = lost = 0.0
        for turn in range(1, 100):
            for _ in range(self.attacks):
                states = _apply_transition(states, self._list_attack_outcomes)
            states = self._apply_monster_attacks(states)
            for state in [state for state in states if not (state[0] and state[1])]:
                chance = states.pop(state)
                win += chance * bool(state[0])
                turns += chance * turn
                lost += chance * (self.wounds - state[0])
        return win, turns, lost

    def _list_attack_outcomes(self, warrior_wounds, monsters, target_wounds):
        if not (warrior_wounds and monsters):
            return [((warrior_wounds, monsters, target_wounds), 1)]
        results = [((warrior_wounds, monsters, target_wounds), 1 / 2)]
        for damage in range(1, 7):
            state_after_kill = (warrior_wounds, monsters - 1, self.monster_wounds)
            if damage < target_wounds:
                results.append(((warrior_wounds, monsters, target_wounds - damage), 1 / 12))
            elif target_wounds == self.monster_wounds:
                results += [
                    (state, chance / 12)
                    for state, chance in self._list_attack_outcomes(*state_after_kill)
                ]
            else:
                results.append((state_after_kill, 1 / 12))
        return results

    def _apply_monster_attacks(self, states):
        for number in range(self.monster_count):

            def list_blow_outcomes(warrior_wounds, monsters, target_wounds, number=number):
                damages = [0] * 6 + [1, 2, 3, 4, 5, 6] if number < monsters else [0]
                return [
                    ((max(warrior_wounds - damage, 0), monsters, target_wounds), 1 / len(damages))
                    for damage in damages
                ]

            states = _apply_transition(states, list_blow_outcomes)
        return states

    def run_forecast(self, fight_count):
        monster = f"""  - id: thug
    title: Thug
    profile: {{wounds: {self.monster_wounds}, weapon_skill: 3, strength: 3, toughness: 3,
              attacks: 1, damage_dice: 1}}"""
        table = build_arena(extra_yaml=monster)
        warrior, *others = table.game.warriors.values()
        for other in others:
            other.status = "retired"
        warrior.entry = table.game.warriors[table.get_id("elf")].entry
        warrior.profile = {"weapon_skill": 3, "strength": 3, "toughness": 3, "damage_dice": 1}
        warrior.profile |= {"wounds": self.wounds, "attacks": self.attacks}
        table.game.get_record(warrior.id).wounds = self.wounds
        opening = AddMonsters(
            place=table.place,
            monster="test:thug",
            count=str(self.monster_count),
            ambush=self.ambush,
        )
        return summarise_fights(
            simulate_fights(table.library, table.game, opening, range(fight_count))
        ), warrior.id


def _apply_transition(states, transition):
    next_states = defaultdict(float)
    for state, chance in states.items():
        for result, probability in transition(*state):
            next_states[result] += chance * probability
    return next_states


@pytest.mark.parametrize(
    "duel", [Duel(6, 1, 1, 6), Duel(8, 2, 1, 14, ambush=True), Duel(10, 1, 3, 2)], ids=repr
)
def test_a_forecast_agrees_with_the_exact_odds_within_its_stated_error(duel):
    win, turns, lost = duel.compute_exact_odds()
    forecast, warrior = duel.run_forecast(600)
    assert 0.2 < win < 0.8
    assert forecast.win.low <= win <= forecast.win.high
    assert forecast.wipe.low <= 1 - win <= forecast.wipe.high
    assert forecast.anyone_down == forecast.wipe
    assert forecast.turns.mean == pytest.approx(turns, rel=0.07)
    assert forecast.wounds_lost[warrior].mean == pytest.approx(lost, rel=0.07)


def test_the_interval_is_wilsons():
    assert Chance.from_results([True] * 10).low == pytest.approx(0.7225, abs=1e-4)
    half = Chance.from_results([True, False] * 50)
    assert (half.low, half.high) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize("place", ["treasure-chamber", "spiders-lair"])
def test_a_higher_level_never_forecasts_clearly_worse(place):
    library = load_bundled_library()
    adventure = library.find(Adventure, "dark-necropolis")
    fight = next(
        encounter
        for encounter in encounters.list_scripted_encounters(library, adventure)
        if encounter.place.endswith(place)
    )
    games = (
        create_ready_made_world(library, adventure, Dice(seed=0), level).game
        for level in range(1, 11)
    )
    results = [summarise_fights(simulate_fights(library, game, fight, range(10))) for game in games]
    for lower, higher in pairwise(results):
        assert higher.win.high >= lower.win.low
        assert higher.anyone_down.low <= lower.anyone_down.high
    assert results[0].win.high < results[-1].win.low


def test_every_scripted_fight_of_the_campaign_comes_to_a_fight():
    table = GameTable()
    fights = encounters.list_scripted_encounters(table.library, table.world.adventure)
    assert len(fights) >= 18
    for fight in fights:
        assert any(simulate_fights(table.library, table.game, fight, range(2))), fight.title


def test_a_forecast_leaves_the_game_alone_and_starts_from_the_party_as_it_stands():
    table = (
        GameTable(level=5)
        .start_at("tomb-of-bnakkar")
        .use_option("lift-lid")
        .run_command("choose-dice", mode="real")
    )
    [opening] = list_openings(table.world, table.place).values()
    before = to_parts(table.game)
    baseline = summarise_fights(simulate_fights(table.library, table.game, opening, range(20)))
    assert to_parts(table.game) == before
    for record in table.game.records.values():
        record.wounds = 1
    table.strip_kit()
    assert (
        summarise_fights(simulate_fights(table.library, table.game, opening, range(20))).win.high
        < baseline.win.low
    )


def test_only_what_could_bring_monsters_is_an_opening():
    table = GameTable().start_at("torchlit-stairs").disable_events()
    assert list(list_openings(table.world, table.place)) == ["dark-necropolis:fighting-pit"]
    table.move_to("fighting-pit")
    assert table.prompt.id in list_openings(table.world, table.place)
    assert list_openings(GameTable().start_at("candlelit-corridor").world, table.place) == {}


def test_it_says_what_the_bot_does_not_use():
    unused = list_unsimulated_rules(GameTable().world)
    assert {"Luck on a miss", "missiles", "Invulnerability"} <= set(unused)
    assert "Healing Hands" not in unused


def test_a_fight_goes_on_to_the_monsters_just_beyond_an_open_way():
    table = build_arena("[{spawn: dummy}, {spawn: dummy, count: 12, at: cellar}]").use_option("try")

    def get_mean_turns():
        return summarise_fights(
            simulate_fights(table.library, table.game, None, range(10))
        ).turns.mean

    mean_turns_with_cellar = get_mean_turns()
    table.set_flags(bolted=True)
    assert mean_turns_with_cellar > get_mean_turns() + 1


def test_a_lone_warrior_who_dies_has_not_won_because_the_others_live():
    table = build_arena().start_at("cellar", "dwarf", "elf", "wizard")
    table.game.expedition.focus = "test:hall"
    table.spawn_monsters("dummy", 40, on="barbarian")
    table.game.get_record(table.get_id("barbarian")).wounds = 1
    forecast = summarise_fights(simulate_fights(table.library, table.game, None, range(10)))
    assert (forecast.win.share, forecast.wipe.share) == (0, 1)
