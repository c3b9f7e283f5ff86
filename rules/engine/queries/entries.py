"""Looking up content entries, in the library or among a party's custom entries."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property

from rules.content.library import Library
from rules.content.schema.adventure import Adventure, Handout, Mod
from rules.content.schema.entries import Entry, Feature, Hero, Item, Monster, Trait
from rules.content.schema.rulesets import Ruleset
from rules.content.schema.tables import Table
from rules.dice import Scope, Value, parse_expression
from rules.engine.queries.kits import Source
from rules.engine.state import Game


class EntryQueries(ABC):
    def __init__(self, library: Library, game: Game) -> None:
        self.library = library
        self.game = game

    @abstractmethod
    def build_scope(self, variables: Mapping[str, Value]) -> Scope:
        """Return the scope in which a pack's expressions are evaluated for this game."""

    def evaluate_formula(self, formula: str, /, **variables: Value) -> Value:
        return parse_expression(formula).evaluate(self.build_scope(variables))

    def check_condition(self, formula: str | None, /, **variables: Value) -> bool:
        """Evaluate `formula` as a boolean. None is true."""
        if formula is None:
            return True
        return bool(parse_expression(formula).evaluate(self.build_scope(variables)))

    @cached_property
    def adventure(self) -> Adventure:
        return self.library.get(Adventure, self.game.expedition.adventure)

    @cached_property
    def ruleset(self) -> Ruleset:
        return self.library.get(Ruleset, self.adventure.ruleset)

    @cached_property
    def global_sources(self) -> list[Source]:
        """Return the ruleset, mods and adventure, whose rules apply everywhere."""
        return [Source(entry) for entry in (self.ruleset, *self.list_mods(), self.adventure)]

    def list_mods(self) -> list[Mod]:
        """List the mods in play, with the party's own first."""
        ids = dict.fromkeys((*self.game.party.mods, *self.adventure.includes))
        # Undo can switch a deleted mod on again.
        return [
            self.library.get(Mod, mod_id) for mod_id in ids if mod_id in self.library.entries["mod"]
        ]

    def get_table(self, table: str) -> Table:
        """Return the table, or the one that this party rolls in its place."""
        return self.library.get_effective_table(
            table, (*self.game.party.mods, *self.adventure.includes)
        )

    def list_available[E: Entry](self, kind: type[E]) -> list[E]:
        """List the entries of `kind`, except those of mods that are not in play."""
        active_mods = {None, *self.game.party.mods, *self.adventure.includes}
        return [entry for entry in self.library.list_entries(kind) if entry.mod in active_mods]

    def list_heroes(self) -> list[Hero]:
        sides = self.ruleset.sides
        return [hero for hero in self.list_available(Hero) if sides in (None, hero.warrior_kind)]

    def get_handout(self, handout: str) -> Handout:
        return self.game.inventions.handouts.get(handout) or self.library.get(Handout, handout)

    def list_handouts(self) -> list[Handout]:
        bundled = sorted(
            self.library.list_handouts(self.adventure), key=lambda handout: handout.number
        )
        return [*bundled, *self.game.inventions.handouts.values()]

    def list_held_handouts(self, warrior: str) -> list[str]:
        """List the handouts that `warrior` has from all expeditions."""
        records = [record for record in self.game.records.values() if record.warrior == warrior]
        return list({handout: None for record in records for handout in record.handouts})

    def get_monster_entry(self, entry: str) -> Monster:
        monster = self.game.inventions.monsters.get(entry) or self.library.get(Monster, entry)
        if monster.named_if and self.check_condition(monster.named_if):
            return monster.named
        return monster

    def list_monster_entries(self) -> list[Monster]:
        return [*self.list_available(Monster), *self.game.inventions.monsters.values()]

    def get_feature(self, entry: str) -> Feature:
        custom_entries = self.game.inventions
        feature = (
            self.library.features.get(entry)
            or custom_entries.items.get(entry)
            or custom_entries.traits.get(entry)
        )
        return feature or self.library.get(Item, entry)

    def list_features(self) -> list[Feature]:
        """Return every item and trait that this party could obtain."""
        custom_entries = self.game.inventions
        bundled = [*self.list_available(Item), *self.list_available(Trait)]
        return [*custom_entries.items.values(), *custom_entries.traits.values(), *bundled]
