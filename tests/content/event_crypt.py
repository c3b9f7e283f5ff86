"""A porch, a room and a passage under the Undead Event deck, for the monster arena's Warriors."""

from collections import Counter
from functools import cache

from rules.content.schema.tables import Deck
from tests.content.monster_arena import STATS_SET_TO_FOUR, WARRIORS, Arena
from tests.support.table import GameTable, build_library_with

PACK = """
adventures:
  - id: crypt
    title: Crypt
    ruleset: warhammer-quest
    start: porch
    includes: [undead-dungeon]
    options:
      - {id: card, label: Card, in_fight: true, do: [{emit: event_card}]}
      - {id: unexpected, label: Unexpected, in_fight: true, do: [{call: undead-event}]}
      - {id: treasure, label: Treasure, do: [{call: treasure-card}]}
deeps: [{id: vaults, title: Vaults, adventure: crypt}]
locations:
  - {id: porch, title: Porch, deep: vaults, exits: [{to: vault}, {to: passage}]}
  - {id: vault, title: Vault, tags: [room], deep: vaults, exits: [{to: porch}]}
  - {id: passage, title: Passage, deep: vaults, exits: [{to: porch}]}
"""


@cache
def build_crypt_library():
    return build_library_with(PACK)


class Crypt(Arena):
    def __init__(self, level=1, **settings):
        GameTable.__init__(self, "crypt", level, build_crypt_library())
        self.answer_all_prompts().strip_kit().disable_events()
        self.game.party.settings |= {"event_tables": False, **settings}
        for warrior in self.game.warriors.values():
            other_stats = {"wounds": 50, "attacks": 1, "damage_dice": 1, "movement": 4}
            warrior.profile = dict.fromkeys(STATS_SET_TO_FOUR, 4) | other_stats
            self.world.get_figure_state(warrior.id).wounds = 50

    def list_pile(self, deck="undead-events"):
        """Return the cards that can be drawn next, in the order that `picks` indexes them."""
        entry = self.library.find(Deck, deck)
        all_cards = Counter(
            {
                card.id: card.copies
                for card in entry.cards
                if self.world.check_condition(card.condition)
            }
        )
        return list((all_cards - Counter(self.game.expedition.drawn.get(entry.id, []))).elements())

    def build_picks(self, *cards, deck="undead-events"):
        """Return the picks that draw these cards one after another."""
        pile, picks = self.list_pile(deck), []
        for card in cards:
            picks.append(pile.index(card))
            pile.remove(card)
        return picks

    def draw_card(self, *cards, dice=(), picks=()):
        return self.use_option("card", dice=dice, picks=[*self.build_picks(*cards), *picks])

    def roll_row(self, roll, dice=(), picks=()):
        return self.roll_table("catacombs-events", dice=[*divmod(roll, 10), *dice], picks=picks)

    def list_stats(self, name):
        return [self.get_stat(warrior, name) for warrior in WARRIORS]

    def list_gold(self):
        return [self.get_gold(warrior) for warrior in WARRIORS]

    def list_kits(self):
        return [
            [instance for instance in self.list_features(warrior) if instance != "afraid"]
            for warrior in WARRIORS
        ]

    def collect_log(self):
        log = self.get_gm_text()
        while self.prompt:
            log += self.answer_prompt("1" if self.prompt.kind == "number" else None).get_gm_text()
        return log
