"""Queries about locations and their exits."""

from rules.content.schema.adventure import Deep, Exit, Location
from rules.dice import Value
from rules.engine.queries import tiles
from rules.engine.queries.entries import EntryQueries


class PlaceQueries(EntryQueries):
    def get_location(self, place: str) -> Location:
        if (state := self.game.places.get(place)) and state.tile:
            return tiles.build_location(self.library, place, state.tile)
        return self.game.inventions.locations.get(place) or self.library.get(Location, place)

    def is_tile(self, place: Value) -> bool:
        return place in self.game.places and self.game.places[place].tile is not None

    def is_undrawn(self, place: str) -> bool:
        tile = self.game.places[place].tile if place in self.game.places else None
        return tile is not None and not tile.room

    def list_locations(self) -> list[Location]:
        """List the adventure's locations, then custom ones, then drawn dungeon tiles."""
        drawn_locations = (
            self.get_location(key)
            for key, state in self.game.places.items()
            if state.tile and state.tile.room
        )
        custom_locations = self.game.inventions.locations.values()
        return [*self.library.list_locations(self.adventure), *custom_locations, *drawn_locations]

    def get_scene(self, place: str) -> Location:
        """Return the location of `place`, with the first of its `looks` that applies."""
        location = self.get_location(place)
        for look in location.looks:
            if self.check_condition(look.condition, place=place):
                changes = {name: value for name, value in look if value is not None}
                del changes["condition"]
                return location.model_copy(update=changes)
        return location

    def get_deep(self, place: str) -> Deep:
        location = self.get_location(place)
        return self.library.get(
            Deep, self.get_scene(place).deep if location.can_change_deep else location.deep
        )

    def is_visited(self, place: str) -> bool:
        return place in self.game.places and self.game.places[place].visited

    def list_exits(self, place: str) -> list[Exit]:
        added_exits = self.game.places[place].exits if place in self.game.places else ()
        exits = (*self.get_location(place).exits, *added_exits)
        return [exit_ for exit_ in exits if self.check_condition(exit_.condition, place=place)]

    def find_obstacle(self, place: str, exit_: Exit) -> str:
        """Return why the Warriors cannot take this exit, if they cannot."""
        if not self.is_exit_found(place, exit_):
            return "not found"
        unlocked = not exit_.locked or self._is_opened(place, exit_)
        return "" if unlocked and self.check_condition(exit_.open_if, place=place) else exit_.shut

    def is_exit_found(self, place: str, exit_: Exit) -> bool:
        return (not exit_.secret or self._is_opened(place, exit_)) and self.check_condition(
            exit_.found_if, place=place
        )

    def _is_opened(self, place: str, exit_: Exit) -> bool:
        return place in self.game.places and exit_.to in self.game.places[place].opened
