"""`GameTable`, a chainable test driver for the rules engine.

Every command method takes `dice`, the faces to be rolled next, and `picks`, the indices of the next
random picks. All of `dice` must be used. Further rolls come from a fixed seed.
"""

from collections import Counter

from rules.content.compiler import compile_library
from rules.content.library import Manifest, RawEntry, RawPack
from rules.content.loader import (
    HEADINGS,
    list_bundled_directories,
    load_bundled_library,
    read_bundled_pack,
    read_yaml,
)
from rules.content.schema.adventure import Handout, Location
from rules.content.schema.entries import Monster
from rules.content.schema.fields import strip_pack_prefix
from rules.content.schema.tables import Table
from rules.dice import Dice
from rules.engine.commands import read_command
from rules.engine.commands.party import Begin
from rules.engine.dispatch import apply_command, create_game
from rules.engine.operations import holdings
from rules.engine.parts import from_parts, to_parts
from rules.engine.queries import options
from rules.engine.queries.world import World

_bundled_packs = []


def build_library_with(yaml):
    """Compile the bundled packs with a pack named `test` whose entries are `yaml`."""
    _bundled_packs[:] = _bundled_packs or map(read_bundled_pack, list_bundled_directories())
    entries = [
        RawEntry(HEADINGS[heading], data.pop("id"), data)
        for heading, members in read_yaml(yaml).items()
        for data in members
    ]
    manifest = Manifest(format=1, id="test", title="Test", requires=("catacombs", "base"))
    return compile_library([*_bundled_packs, RawPack(manifest, entries)], load_bundled_library())


class GameTable:
    """A game of the ready-made party, with no gold and the Declaration Phase disabled."""

    def __init__(self, adventure="dark-necropolis", level=7, library=None):
        self.library = library or load_bundled_library()
        self.dice = Dice(seed=1)
        begin = Begin(adventure=adventure, ready_made=level)
        self.game, result = create_game(self.library, "Test party", begin, self.dice)
        self.game.party.settings["declarations"] = False
        for warrior in self.game.warriors.values():
            warrior.gold = 0
        self.lines = result.lines

    @property
    def world(self):
        return World(self.library, self.game)

    @property
    def place(self):
        return self.game.expedition.focus

    def run_command(self, command, dice=(), picks=(), player_of=None, **fields):
        """Apply the named `command`. The game is serialised and reloaded first, as in the app."""
        game = from_parts(to_parts(self.game))
        self.dice.fixed_faces.clear()
        self.dice.fixed_picks.clear()
        self.dice.fixed_faces += dice
        self.dice.fixed_picks += picks
        command = read_command({"do": command, **fields})
        self.lines = apply_command(World(self.library, game), command, self.dice, player_of).lines
        self.game = game
        assert not self.dice.fixed_faces, f"Unused dice: {list(self.dice.fixed_faces)}"
        return self

    # State setup, which triggers no rules

    def start_at(self, location, *who):
        place = self._resolve_id(Location, location)
        for figure in map(self.get_id, who) if who else self.game.warriors:
            self.world.get_figure_state(figure).place = place
        self.game.get_or_create_place(place).visited = True
        self.game.expedition.focus = place
        return self

    def give_features(self, who, *feature_specs):
        for spec in feature_specs:
            name, _, value = spec.partition(" ")
            entry = self.library.index.resolve(("item", "trait"), name)
            instance = holdings.create_feature(self.world, entry, int(value or 0))
            holdings.add_feature(self.world, self.get_id(who), instance)
            holdings.equip_item(self.world, self.get_id(who), instance)
        return self

    def strip_kit(self):
        """Remove every Warrior's items, skills, spells and Luck."""
        for warrior in self.game.warriors.values():
            for instance in list(warrior.things):
                holdings.remove_feature(self.world, warrior.id, instance)
            self.game.get_record(warrior.id).luck = 0
        return self

    def set_flags(self, **flags):
        assert set(flags) <= set(self.library.flags)
        self.game.expedition.flags |= flags
        return self

    def disable_events(self):
        """Disable Unexpected Events for every Power roll."""
        return self.set_flags(event_on=0)

    # Commands

    def move_to(self, location, *who, end_turn=False, **kwargs):
        to, who = self._resolve_id(Location, location), [*map(self.get_id, who)]
        place = self.world.get_figure_state(who[0]).place if who else self.place
        return self.run_command("go", place=place, to=to, who=who, end_turn=end_turn, **kwargs)

    def use_option(self, option, who=None, on=None, dice=(), **kwargs):
        """Use the option with id `option`. `who` holds the item, or answers the actor prompt."""
        actor = who and self.get_id(who)
        place = self.world.get_figure_state(actor).place if actor else self.place
        offer = next(
            offer
            for offer in options.list_offers(self.world, place)
            if offer.option.id == option and (not actor or actor in offer.actors)
        )
        prompts_for_actor = actor and offer.option.who and len(offer.actors) > 1
        fields = {"place": place, "option": offer.key, "target": on and self.get_id(on)}
        self.run_command("use-option", dice=() if prompts_for_actor else dice, **fields, **kwargs)
        return self.answer_prompt(who, dice=dice) if prompts_for_actor else self

    def answer_prompt(self, value=None, **kwargs):
        """Answer the first prompt with `value`, which may be a Warrior's kind, or its default."""
        prompt = self.prompt
        choice_values = [choice.value for choice in prompt.choices if not choice.obstacle]
        if prompt.kind == "menu":
            choice_values[:0] = [choice.value for choice in prompt.other_ways]
        if prompt.kind == "ticks":
            default = [choice.value for choice in prompt.choices if choice.ticked]
            fields = {"ticked": default if value is None else [*map(self.get_id, value)]}
        elif value is None:
            fields = {"roll_for_me": True} if prompt.rollable else {"value": choice_values[0]}
        else:
            fields = {
                "value": self.get_id(value)
                if choice_values and value not in choice_values
                else value
            }
        return self.run_command("answer", prompt=prompt.id, **fields, **kwargs)

    def answer_all_prompts(self):
        """Answer every open prompt with its default."""
        while self.game.agenda.prompts:
            self.answer_prompt()
        return self

    def advance_phase(self, **kwargs):
        return self.run_command("next", **kwargs)

    def spawn_monsters(self, monster, count=1, on=None, **kwargs):
        entry = self._resolve_id(Monster, monster)
        before = set(self.game.monsters)
        self.run_command("add-monsters", place=self.place, monster=entry, count=count, **kwargs)
        for monster_id in set(self.game.monsters) - before if on else ():
            self.game.monsters[monster_id].opponent = self.get_id(on)
        return self

    def attack_with(self, who, target, **kwargs):
        return self.run_command(
            "attack", attacker=self.get_id(who), target=self.get_id(target), **kwargs
        )

    def wound_figure(self, target, amount, by=None, **kwargs):
        return self.run_command(
            "wound", who=[self.get_id(target)], amount=amount, by=by and self.get_id(by), **kwargs
        )

    def slay_all(self, **kwargs):
        """Kill every non-dormant monster at `self.place`, crediting the first Warrior there."""
        monsters = [
            monster
            for monster in self.world.list_monsters(self.place)
            if not self.world.get_stat(monster, "dormant")
        ]
        return self.run_command(
            "kill", who=monsters, by=self.world.list_warriors_at(self.place)[0], **kwargs
        )

    def roll_table(self, table, **kwargs):
        return self.run_command(
            "roll-table", place=self.place, table=self._resolve_id(Table, table), **kwargs
        )

    # Queries

    def get_id(self, name):
        """Return the id of the first Warrior or living monster of kind `name`, or an id as is."""
        if self.world.is_figure(name):
            return name
        figures = [*self.game.warriors, *self.world.list_monsters()]
        return next(
            figure
            for figure in figures
            if strip_pack_prefix(self.world.get_sheet(figure).entry) == name
        )

    @property
    def prompt(self):
        return next(iter(self.game.agenda.prompts), None)

    def count_monsters(self):
        return Counter(
            strip_pack_prefix(self.game.monsters[monster].entry)
            for monster in self.world.list_monsters()
        )

    def get_location(self, who):
        return strip_pack_prefix(self.world.get_figure_state(self.get_id(who)).place)

    def get_wounds(self, who):
        return self.world.get_figure_state(self.get_id(who)).wounds

    def get_wounds_lost(self, who):
        """Return the Starting Wounds of `who` minus the current Wounds."""
        return self.get_stat(who, "wounds") - self.get_wounds(who)

    def get_stat(self, who, name):
        return self.world.get_stat(self.get_id(who), name)

    def get_gold(self, who):
        return self.game.warriors[self.get_id(who)].gold

    def list_features(self, who):
        return [
            strip_pack_prefix(instance.entry)
            for instance in self.world.get_sheet(self.get_id(who)).things
        ]

    def list_handouts(self, who):
        handout_ids = self.game.get_record(self.get_id(who)).handouts
        return [self.library.get(Handout, handout).number for handout in handout_ids]

    def get_flag(self, name, who=None):
        return self.world.get_flag(name, who and self.get_id(who))

    def list_options(self):
        return [offer.option.id for offer in options.list_offers(self.world, self.place)]

    def get_exits(self):
        """Map each exit of `self.place` to the reason that it is blocked, or to ''."""
        exits = self.world.list_exits(self.place)
        return {
            strip_pack_prefix(exit_.to): self.world.find_obstacle(self.place, exit_)
            for exit_ in exits
        }

    def get_player_text(self, who=None):
        """Return the last command's log text that is visible to all players, or to `who`."""
        visible_lines = [line for line in self.lines if line.audience != "gm"]
        visible_lines = [
            line
            for line in visible_lines
            if line.audience == "all" or (who and self.get_id(who) in line.audience)
        ]
        return " ".join(line.text for line in visible_lines)

    def get_gm_text(self):
        """Return the last command's log text as the GM sees it."""
        return " ".join(line.gm_text or line.text for line in self.lines)

    def _resolve_id(self, kind, name):
        return self.library.find(kind, name).id
