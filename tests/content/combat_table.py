"""An empty room, a party of Battle-level 7 with no kit, and monsters with simple profiles.

Every Warrior has Strength 4, two damage dice and three Attacks. The Dwarf has Toughness 5 and hits
a dummy on 2+. The others have Toughness 4, and hit it on 3+. So a plain hit deals its dice less 1,
and a dummy's deals its die plus 6, or plus 5 to the Dwarf.
"""

from functools import cache

from rules.engine.queries import options
from tests.support.table import GameTable, build_library_with

PACK_YAML = """
adventures: [{id: sparring, title: Sparring, ruleset: warhammer-quest, start: yard}]
deeps: [{id: grounds, title: Grounds, adventure: sparring}]
locations:
  - id: yard
    title: Yard
    deep: grounds
    options:
      - {id: card, label: Card, do: [{call: treasure-card}]}
      - {id: event, label: Event, do: [{call: event-treasure}]}
      - {id: objective, label: Objective, do: [{call: objective-room-treasure}]}
      - {id: own-card, label: Card, do: [{let: {mark: 9}}, {call: treasure-card-for-actor}]}
      - {id: own-find, label: Find, do: [{let: {mark: 9}}, {call: dungeon-room-treasure-for-actor}]}
monsters:
  - id: dummy
    title: Dummy
    gold: 100
    profile: &dummy
      wounds: 100
      weapon_skill: 3
      strength: 10
      toughness: 3
      armour: 2
      attacks: 1
      damage_dice: 1
  - {id: bones, title: Bones, tags: [undead], profile: *dummy}
  - {id: straw, title: Straw, gold: 10, profile: {wounds: 1, weapon_skill: 3}}
  - id: hexer
    title: Hexer
    profile: {wounds: 100}
    has: [necromantic-magic 0]
    options:
      - id: hex
        label: Hex
        target: here
        in_fight: true
        do:
          - let: {school: "'necromantic'"}
          - attempt: casting
            do: [{attempt: spell_effect, on: target, do: [{wound: 5, to: target, by: self}]}]
"""


@cache
def _build_library():
    return build_library_with(PACK_YAML)


class CombatTable(GameTable):
    def __init__(self, level=7):
        super().__init__("sparring", level, _build_library())
        self.disable_events()

    def get_state(self, who):
        return self.world.get_figure_state(self.get_id(who))

    def set_wounds(self, who, wounds):
        self.get_state(who).wounds = wounds
        return self

    def set_power(self, power, tokens=0):
        self.get_state("wizard").flags |= {"power": power, "power_tokens": tokens}
        return self

    def strike_once(self, who, target="dummy", **kwargs):
        """Strike one blow, regardless of the Attacks left."""
        self.get_state(who).attacks_made = self.get_stat(who, "attacks") - 1
        return self.attack_with(who, target, **kwargs)

    def receive_blow(self, who, by="dummy", **kwargs):
        return self.strike_once(by, who, **kwargs)

    def cast_spell(self, spell, on=None, **kwargs):
        """Give the Wizard the spell and 20 Power, and cast it."""
        self.give_features("wizard", spell).set_power(20)
        key = f"{self.world.get_sheet(self.get_id('wizard')).things[-1].id}/cast"
        return self.run_command(
            "use-option", place=self.place, option=key, target=on and self.get_id(on), **kwargs
        )

    def end_turn(self, **kwargs):
        """End the turn without a Monsters' Phase."""
        self.game.expedition.phase = "exploration"
        return self.advance_phase(**kwargs)

    def list_losses(self):
        return [self.get_wounds_lost(monster) for monster in self.world.list_monsters()]

    def get_obstacle(self, option):
        offers = options.list_offers(self.world, self.place)
        return next(offer.obstacle for offer in offers if offer.option.id == option)


def start_fight(who="wizard", *feature_specs, monster="dummy", count=1):
    """Start a fight between one Warrior with `feature_specs` and the given monsters."""
    return (
        CombatTable()
        .strip_kit()
        .spawn_monsters(monster, count, on=who)
        .give_features(who, *feature_specs)
    )
