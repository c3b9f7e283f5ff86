"""What the names in an expression mean in a game. `schema/vocabulary.py` lists them."""

from collections.abc import Callable, Mapping

from rules.content.schema import vocabulary
from rules.content.schema.adventure import Location
from rules.content.schema.entries import Monster
from rules.content.schema.fields import get_pack_id
from rules.dice import DiceError, Scope, Value
from rules.engine.queries import careers, tiles
from rules.engine.queries.game import GameQueries

ROLES = ("actor", "self", "this", "target", "foe")

GAME: dict[str, Callable[[GameQueries, str], Value]] = {
    "party": lambda world, _: world.list_party(),
    "dead": lambda world, _: [
        warrior for warrior in world.list_playing() if not world.is_alive(warrior)
    ],
    "here": lambda world, place: world.list_warriors_at(place),
    "monsters": lambda world, place: world.list_monsters(place),
    "reinforcements": lambda world, place: world.list_waiting_monsters(place),
    "all_monsters": lambda world, _: world.list_monsters(),
    "fighting": lambda world, _: world.is_fighting(),
    "party_level": lambda world, _: world.get_party_level(),
    "turn": lambda world, _: world.game.expedition.turn,
    "phase": lambda world, _: world.game.expedition.phase,
    "dungeon": lambda world, place: world.get_deep(place).dungeon,
    "place": lambda _, place: place,
    "home": lambda world, _: world.adventure.start,
    "places": lambda world, place: _list_places_in_deep(world, place),
}


def _list_places_in_deep(world: GameQueries, place: str) -> list[str]:
    deep = world.get_scene(place).deep
    locations = world.library.list_children(Location, "deep", deep)
    return [*(location.id for location in locations), *tiles.list_tiles(world.game, deep)]


def _get_gold(world: GameQueries, figure: str) -> int:
    kind = world.get_figure_kind(figure)
    return kind.gold if isinstance(kind, Monster) else world.game.warriors[figure].gold


FIGURE: dict[str, Callable[[GameQueries, str], Value]] = {
    "warrior": lambda world, figure: world.is_warrior(figure),
    "level": lambda world, figure: getattr(world.get_sheet(figure), "level", 0),
    "wounds_left": lambda world, figure: world.get_figure_state(figure).wounds,
    "luck_left": lambda world, figure: getattr(world.get_figure_state(figure), "luck", 0),
    "attacks_left": lambda world, figure: world.count_attacks_left(figure),
    "gold": _get_gold,
    "training_fee": careers.get_training_fee,
    "alive": lambda world, figure: world.is_alive(figure),
    "standing": lambda world, figure: world.is_standing(figure),
    "location": lambda world, figure: world.get_figure_state(figure).place,
    "opponent": lambda world, figure: getattr(world.get_figure_state(figure), "opponent", None),
    "engaged": lambda world, figure: world.list_engaged(figure),
    "entry": lambda world, figure: world.get_sheet(figure).entry,
    "he": lambda world, figure: world.get_pronouns(figure).subject,
    "him": lambda world, figure: world.get_pronouns(figure).object,
    "his": lambda world, figure: world.get_pronouns(figure).possessive,
    "things": lambda world, figure: [instance.id for instance in world.get_sheet(figure).things],
    "weapon": lambda world, figure: world.get_kit(figure).slots.get("weapon"),
    "bow": lambda world, figure: world.get_kit(figure).slots.get("missile"),
}

PLACE: dict[str, Callable[[GameQueries, str], Value]] = {
    "visited": lambda world, place: world.is_visited(place),
    "occupants": lambda world, place: world.list_occupants(place),
    "searchable": lambda world, place: "search" in world.get_location(place).rules_by_trigger,
    "deep": lambda world, place: world.get_scene(place).deep,
    "neighbours": lambda world, place: [exit_.to for exit_ in world.list_exits(place)],
    "ways": lambda world, place: [
        exit_.to for exit_ in world.list_exits(place) if not world.find_obstacle(place, exit_)
    ],
}


class ExpressionContext(Scope):
    """Resolves names: variables, built-ins, flags, then attributes of `it`, `self` or `actor`."""

    def __init__(self, world: GameQueries, variables: Mapping[str, Value]) -> None:
        self.world = world
        self.variables = variables
        self.dice = None
        self.it = variables.get("it")

    @property
    def place(self) -> str:
        return str(self.variables.get("place") or self.world.game.expedition.focus)

    def look_up_name(self, name: str) -> Value:
        if name == "it":
            return self.it
        if name in self.variables:
            return self.variables[name]
        if self.it and (name in FIGURE or name in self.world.library.characteristics):
            return self.get_attribute(self.it, name)
        if name in GAME:
            return GAME[name](self.world, self.place)
        if name in ROLES:
            return None
        flag = self.world.library.flags.get(name)
        if flag and flag.per_place:
            is_place_subject = self.it and not self.world.is_figure(self.it)
            return self.get_attribute(self.it if is_place_subject else self.place, name)
        if flag and not flag.per_figure:
            return self.world.get_flag(name)
        if name in self.world.ruleset.variables or (
            name in vocabulary.FEATURE_INSTANCE and not self.it
        ):
            return None
        if subject := self.it or self.variables.get("self") or self.variables.get("actor"):
            return self.get_attribute(subject, name)
        raise DiceError(f"“{name}” has no value here.")

    def get_attribute(self, subject: Value, name: str) -> Value:
        """Return the attribute `name` of `subject`, or None if that has left the game."""
        world = self.world
        if name in world.library.characteristics:
            if not world.is_figure(subject):
                return None
            opponent = self.variables.get("foe")
            return world.get_stat(subject, name, None if opponent == subject else opponent)
        if name in FIGURE and world.is_figure(subject):
            return FIGURE[name](world, subject)
        if name in vocabulary.FEATURE_INSTANCE or name == "entry":
            if holding := world.find_feature_instance(subject):
                if name == "slot":
                    return getattr(world.get_feature(holding[1].entry), name, None)
                if name == "resale":
                    return getattr(world.get_feature(holding[1].entry), name, None) or 0
                return holding[0] if name == "holder" else getattr(holding[1], name)
            return None
        if name in PLACE:
            return PLACE[name](world, self._resolve_location(subject)) if subject else None
        if name in world.library.flags and world.library.flags[name].per_place:
            return world.get_flag(name, self._resolve_location(subject)) if subject else None
        if not world.is_figure(subject):
            return None
        if name in world.library.flags:
            return world.get_flag(name, subject)
        raise DiceError(f"“{name}” has no value here.")

    def check_relation(self, subject: Value, relation: str, word: Value) -> bool:
        world = self.world
        if not world.is_figure(subject):
            entry = world.find_entry(subject)
            return relation == "is" and entry is not None and word in entry.words
        if relation == "is":
            return word in world.get_figure_kind(subject).words
        return not world.get_kit(subject).entries.isdisjoint(
            world.library.ids_by_word.get(word, ())
        )

    def _resolve_location(self, subject: Value) -> str:
        """Return the full id of a place, which a script may quote: `'hall-of-death'.visited`."""
        if subject in self.world.game.places or subject in self.world.game.inventions.locations:
            return str(subject)
        packs = (get_pack_id(self.world.adventure.id),)
        return self.world.library.index.with_scope(packs).resolve(("location",), str(subject))
