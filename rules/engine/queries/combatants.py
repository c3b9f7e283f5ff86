"""Queries about which figures are where, and which can fight."""

from rules.dice import Value
from rules.engine.queries.figures import FigureQueries


class CombatantQueries(FigureQueries):
    def is_dormant(self, figure: str) -> bool:
        return self.get_stat(figure, "dormant") > 0

    def list_party(self) -> list[str]:
        return [record.warrior for record in self.game.list_playing_records() if record.alive]

    def list_playing(self) -> list[str]:
        """List the Warriors, alive or dead, who are neither sitting out nor retired."""
        return [
            warrior.id for warrior in self.game.warriors.values() if warrior.status == "playing"
        ]

    def list_occupied_places(self) -> list[str]:
        return list(
            {record.place: None for record in self.game.list_playing_records() if record.alive}
        )

    def list_occupants(self, place: str) -> list[str]:
        return [
            record.warrior
            for record in self.game.list_playing_records()
            if record.alive and record.place == place
        ]

    def list_warriors_at(self, place: str) -> list[str]:
        return [
            warrior
            for warrior in self.list_occupants(place)
            if self.get_stat(warrior, "absent") <= 0
        ]

    def list_monsters(self, place: str | None = None) -> list[str]:
        states = self.game.monsters.values()
        return [
            monster.id
            for monster in states
            if monster.alive and not monster.waits_for and place in (None, monster.place)
        ]

    def list_waiting_monsters(self, place: str) -> list[str]:
        states = self.game.monsters.values()
        return [
            monster.id
            for monster in states
            if monster.alive and monster.waits_for and monster.place == place
        ]

    def has_hostile_monsters(self, place: str) -> bool:
        for monster in self.game.monsters.values():
            on_board = monster.alive and monster.place == place and not monster.waits_for
            if on_board and not self.is_dormant(monster.id):
                return True
        return False

    def is_visible(self, monster: str) -> bool:
        """Whether players can see `monster`: it is awake, or dormant with a disguise."""
        return not self.is_dormant(monster) or bool(self.get_disguise(monster))

    def get_disguise(self, monster: str) -> str:
        """Return the `at_rest` name of a dormant monster, or ""."""
        name = self.get_monster_entry(self.game.monsters[monster].entry).at_rest
        return name if name and self.is_dormant(monster) else ""

    def is_fighting(self) -> bool:
        return any(
            self.has_hostile_monsters(place) and self.list_warriors_at(place)
            for place in self.list_occupied_places()
        )

    def is_alive(self, figure: Value) -> bool:
        return self.is_figure(figure) and self.get_figure_state(figure).alive

    def is_standing(self, figure: Value) -> bool:
        return (
            self.is_figure(figure)
            and (figure_state := self.get_figure_state(figure)).alive
            and figure_state.wounds > 0
        )

    def can_act(self, figure: Value) -> bool:
        return (
            self.is_standing(figure)
            and self.get_stat(figure, "helpless") <= 0
            and self.get_stat(figure, "absent") <= 0
            and not self.is_dormant(figure)
        )

    def list_engaged(self, figure: str) -> list[str]:
        if monster := self.game.monsters.get(figure):
            return [monster.opponent] if monster.opponent else []
        states = self.game.monsters.values()
        return [monster.id for monster in states if monster.alive and monster.opponent == figure]

    def count_attacks_left(self, figure: str) -> int:
        return max(0, self.get_stat(figure, "attacks") - self.get_figure_state(figure).attacks_made)

    def get_party_level(self) -> int:
        levels = [self.game.warriors[warrior].level for warrior in self.list_party()]
        return int(sum(levels) / len(levels) + 0.5) if levels else self.adventure.level
