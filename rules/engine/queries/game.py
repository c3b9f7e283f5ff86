"""All the queries that an expression can use."""

from rules.content.schema.entries import Entry
from rules.dice import Value
from rules.engine.queries.combatants import CombatantQueries
from rules.engine.queries.places import PlaceQueries


class GameQueries(PlaceQueries, CombatantQueries):
    def find_entry(self, value: Value) -> Entry | None:
        """Return the entry for `value`: the id of an entry, a place or a feature instance."""
        if not isinstance(value, str):
            return None
        if holding := self.find_feature_instance(value):
            return self.get_feature(holding[1].entry)
        if self.is_tile(value):
            return self.get_location(value)
        return self.game.inventions.find(value) or self.library.by_id.get(value)

    def get_flag(self, name: str, owner: str | None = None) -> Value:
        """Return a flag's value. `owner` is the id of its figure or place, if it has one."""
        flag = self.library.flags[name]
        if flag.per_place and owner not in self.game.places:
            return flag.default
        return self.get_flag_store(name, owner).get(name, flag.default)

    def get_flag_store(self, name: str, owner: str | None = None) -> dict[str, Value]:
        if owner:
            return (
                self.get_figure_state(owner)
                if self.is_figure(owner)
                else self.game.get_or_create_place(owner)
            ).flags
        setting = self.library.flags[name].setting
        return self.game.party.settings if setting else self.game.expedition.flags
