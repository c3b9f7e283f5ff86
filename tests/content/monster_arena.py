"""An empty room and four identical Warriors, for testing a monster's rules in isolation.

Each Warrior has 50 Wounds, one Attack, one damage die, and 4 in everything else. A dummy has
30 Wounds, Strength 3 and Toughness 3. It hits and is hit on a 4, and has 0 Attacks by default.
"""

from functools import cache

from rules.content.schema.script import Option
from rules.engine.combat import odds
from rules.engine.queries import options
from tests.support.table import GameTable, build_library_with

PACK = """
adventures:
  - id: arena
    title: Arena
    ruleset: warhammer-quest
    start: pit
    rules:
      - {id: treasure, when: cleared, do: [{call: pay-event-treasure}]}
    options:
      - id: zap
        label: A spell for 5 Wounds
        in_fight: true
        target: monsters
        do:
          - let: {school: "'wizard'"}
          - attempt: casting
            do: [{attempt: spell_effect, on: target, do: [{wound: 5, to: target}]}]
      - {id: event, label: Event, in_fight: true, do: [{call: undead-event}]}
      - {id: monsters, label: Monsters, do: [{call: undead-monsters}]}
      - id: salvo
        label: Two spells at one Warrior
        in_fight: true
        target: here
        do: [{each: first(monsters), as: self, do: [{call: soul-drain}, {call: deathchill}]}]
deeps:
  - {id: cellar, title: Cellar, adventure: arena}
locations:
  - {id: pit, title: Pit, deep: cellar, exits: [{to: gate}]}
  - {id: gate, title: Gate, deep: cellar, exits: [{to: pit}]}
monsters:
  - id: dummy
    title: Dummy
    gold: 100
    profile: {wounds: 30, weapon_skill: 4, strength: 3, toughness: 3, damage_dice: 1}
  - {id: cultist, title: Cultist, profile: {wounds: 30}, has: [magic-item 2]}
  - {id: lurker, title: Lurker, profile: {wounds: 5, attacks: 1, damage_dice: 1}, has: [ambush 5]}
items:
  - {id: test-blade, title: Blade, slot: weapon, tags: [magic]}
  - {id: test-bow, title: Bow, slot: missile, modifiers: {missile_strength: 4}}
  - {id: test-mail, title: Mail, slot: body, tags: [armour], modifiers: {armour: 3}}
traits:
  - {id: test-courage, title: Courage, modifiers: {nerve: 2}}
  - id: test-gem
    title: Dispels necromancy
    rules:
      - id: foil
        when: casting
        if: school == 'necromantic'
        do: [{let: {cancelled: true}}]
  - id: test-charm
    title: Resists Chaos
    rules:
      - id: foil
        when: spell_effect
        side: defending
        if: school == 'chaos'
        do: [{let: {cancelled: true}}]
"""
STATS_SET_TO_FOUR = (
    "weapon_skill",
    "ballistic_skill",
    "strength",
    "toughness",
    "initiative",
    "willpower",
)
WARRIORS = ("barbarian", "dwarf", "elf", "wizard")


@cache
def build_arena_library():
    return build_library_with(PACK)


class Arena(GameTable):
    def __init__(self, level=7):
        super().__init__("arena", level, build_arena_library())
        self.answer_all_prompts().strip_kit().disable_events()
        for warrior in self.game.warriors.values():
            warrior.profile = dict.fromkeys(STATS_SET_TO_FOUR, 4) | {
                "wounds": 50,
                "attacks": 1,
                "damage_dice": 1,
            }
            self.world.get_figure_state(warrior.id).wounds = 50

    def spawn_dummy(self, *feature_specs, attacks=0, on="barbarian"):
        return (
            self.spawn_monsters("dummy", on=on)
            .give_features("dummy", *feature_specs)
            .set_monster_attacks(attacks)
        )

    def set_monster_attacks(self, attacks):
        """Set the base Attacks of every monster on the board."""
        for monster in self.game.monsters.values():
            base_attacks = self.world.get_monster_entry(monster.entry).profile.get("attacks", 0)
            monster.profile["attacks"] = attacks - base_attacks
        return self

    def set_wounds(self, who, wounds):
        self.world.get_figure_state(self.get_id(who)).wounds = wounds
        return self

    def run_monsters_phase(self, **kwargs):
        assert self.game.expedition.phase == "warriors"
        return self.advance_phase(**kwargs)

    def end_turn(self, **kwargs):
        """End the turn, first playing any Monsters' Phase with seeded dice."""
        if self.game.expedition.phase == "warriors" and self.world.is_fighting():
            self.advance_phase()
        return self.advance_phase(**kwargs)

    def list_losses(self):
        return [self.get_wounds_lost(warrior) for warrior in WARRIORS]

    def is_alive(self, who):
        return self.world.is_alive(self.get_id(who))

    def get_needed_roll(self, who, target):
        return odds.compute_hit_roll(
            self.world, self.get_id(who), self.get_id(target), missile=False
        ).needed

    def get_price(self, target):
        """Return what the Wizard pays for a spell whose casting number is 3."""
        spell = Option(id="spell", label="Spell", cost={"power": "3"}, do=())
        return options.compute_prices(
            self.world, spell, self.get_id("wizard"), self.get_id(target)
        )["power"]
