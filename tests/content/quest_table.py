"""A quest with a stacked Dungeon deck, in which Event cards are counted and not resolved."""

from dataclasses import replace
from functools import cache

from rules.content.compiler import compile_library
from rules.content.library import RawEntry
from rules.content.loader import (
    HEADINGS,
    list_bundled_directories,
    load_bundled_library,
    read_bundled_pack,
    read_yaml,
)
from rules.dice import Dice
from rules.engine.queries import tiles, wording
from tests.support.table import GameTable

COUNTING_MOD_YAML = """
title: Event cards are only counted
events: [event_card]
rules:
  - {id: count, when: event_card, do: [{set: cards_turned, add: 1}, {set: card_turned_here}]}
  - {id: pay, when: cleared, order: 60, do: [{set: event_treasure_due, to: 0}]}
"""
FLAGS = {
    "cards_turned": {"title": "Event cards turned", "default": 0},
    "card_turned_here": {"title": "An Event card was turned here", "per_place": True},
}
THRONE = "throne-room-card"
WARRIORS = ("barbarian", "dwarf", "elf", "wizard")


@cache
def build_counting_library():
    """Build a library whose quests count Event cards in place of `undead-dungeon`."""
    packs = [read_bundled_pack(directory) for directory in list_bundled_directories()]
    (pack,) = (pack for pack in packs if pack.manifest.id == "catacombs")
    for entry in pack.entries:
        if "catacombs-quest" in (mods := entry.data.get("includes", ())):
            mods[mods.index("undead-dungeon")] = "counting"
    extra_entries = [RawEntry(HEADINGS["flags"], name, data) for name, data in FLAGS.items()]
    extra_entries.append(RawEntry(HEADINGS["mods"], "counting", read_yaml(COUNTING_MOD_YAML)))
    packs[packs.index(pack)] = replace(pack, entries=[*pack.entries, *extra_entries])
    return compile_library(packs, load_bundled_library())


class Quest(GameTable):
    def __init__(self, adventure, *cards, level=1, seed=1):
        self.history = []
        super().__init__(adventure, level, build_counting_library())
        self.events = [line.event for line in self.lines if line.event]
        self.dice = Dice(seed=seed)
        self.answer_all_prompts().use_option("go-in").answer_all_prompts()
        if cards:
            resolve = self.library.index.resolve
            self.get_tile(self.door).pile = [resolve(("room",), card) for card in cards]

    def run_command(self, *args, **kwargs):
        super().run_command(*args, **kwargs)
        self.history += [line.gm_text or line.text for line in self.lines]
        self.events += [line.event for line in self.lines if line.event]
        return self

    def get_tile(self, place):
        return self.game.places[place].tile

    @property
    def doors(self):
        """Return the destinations of the unexplored exits from `self.place`."""
        return [
            exit_.to
            for exit_ in self.world.list_exits(self.place)
            if self.world.is_undrawn(exit_.to)
        ]

    @property
    def door(self):
        return self.doors[0]

    @property
    def deck(self):
        deep_tiles = tiles.list_tiles(self.game, self.get_tile(self.place).deep).values()
        return [card.partition(":")[2] for tile in deep_tiles for card in tile.pile]

    def walk(self, to=None, *who, **kwargs):
        who = [*map(self.get_id, who)]
        place = self.world.get_figure_state(who[0]).place if who else self.place
        return self.run_command(
            "go", place=place, to=to or self.door, who=who, end_turn=False, **kwargs
        )

    def enter_objective_room(self, *totals):
        """Go through the door, giving the totals for the table, its monsters and any timer."""
        door, totals = self.door, list(totals)
        self.run_command("look-in", place=self.place, to=door).run_command(
            "choose-dice", mode="real"
        ).walk(door)
        while self.prompt:
            takes_total = self.prompt.title.startswith(
                ("Catacombs Obj", "How many", "Laranscheld fin")
            )
            self.answer_prompt(str(totals.pop(0)) if takes_total and totals else None)
        return self.run_command("choose-dice", mode="app")

    def end_turn(self):
        turn = self.game.expedition.turn
        while self.game.expedition.turn == turn:
            self.advance_phase(force=True).answer_all_prompts()
        return self

    def remove_monsters_except(self, *excluded):
        """Remove all monsters except `excluded`, and make those helpless."""
        excluded_ids = [*map(self.get_id, excluded)]
        self.game.monsters = {key: self.game.monsters[key] for key in excluded_ids}
        for monster in excluded_ids:
            self.give_features(monster, "held-fast")
        return self

    def win_fight(self):
        while self.world.has_hostile_monsters(self.place):
            self.slay_all().answer_all_prompts()
        return self

    def go_home(self):
        self.use_option("quest-go-home").answer_all_prompts()
        if not self.game.expedition.outcome:
            self.use_option("skip-the-road-home").answer_all_prompts()
        return self

    def count_treasures(self):
        """Return how many items each Warrior has been given so far."""
        names = [wording.format_value(self.world, self.get_id(warrior)) for warrior in WARRIORS]
        return [sum(line.startswith(f"{name} takes:") for line in self.history) for name in names]

    def list_gold(self):
        return [self.get_gold(warrior) for warrior in WARRIORS]
