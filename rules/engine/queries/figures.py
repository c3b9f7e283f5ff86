"""Queries about one figure: its sheet, its kit and its characteristics."""

from typing import NamedTuple, cast

from rules.content.library import Library
from rules.content.schema.entries import Item, Monster, RuleOwner, WarriorKind
from rules.content.schema.fields import strip_pack_prefix
from rules.dice import Value, as_number, nodes, parse_expression
from rules.engine.queries.entries import EntryQueries
from rules.engine.queries.kits import Kit, Source
from rules.engine.state import FeatureInstance, FigureState, Game, MonsterState, Warrior


class PronounForms(NamedTuple):
    subject: str
    object: str
    possessive: str


PRONOUN_FORMS = {
    "he": PronounForms("he", "him", "his"),
    "she": PronounForms("she", "her", "her"),
    "they": PronounForms("they", "them", "their"),
    "it": PronounForms("it", "it", "its"),
}


class FigureQueries(EntryQueries):
    """Caches each figure's `Kit`. Call `invalidate_cache` after changing a kit or the setting."""

    def __init__(self, library: Library, game: Game) -> None:
        super().__init__(library, game)
        self._ambient = library.ambient_stats
        self._kits: dict[str, Kit] = {}
        self._states: dict[str, FigureState] = {}
        self._instances: dict[str, tuple[str, FeatureInstance]] = {}

    def invalidate_cache(self, figure: str | None = None) -> None:
        """Drop the cached kit of `figure`, or all cached data if that is None."""
        if figure is None:
            self._kits, self._states, self._instances = {}, {}, {}
            for name in ("adventure", "ruleset", "global_sources"):
                vars(self).pop(name, None)
        elif kit := self._kits.pop(figure, None):
            for instance in kit.instance_ids:
                del self._instances[instance]

    def is_figure(self, value: Value) -> bool:
        return type(value) is str and (value in self.game.warriors or value in self.game.monsters)

    def is_warrior(self, figure: Value) -> bool:
        return figure in self.game.warriors

    def get_sheet(self, figure: str) -> Warrior | MonsterState:
        return self.game.monsters.get(figure) or self.game.warriors[figure]

    def get_figure_state(self, figure: str) -> FigureState:
        if not (figure_state := self._states.get(figure)):
            figure_state = self._states[figure] = self.game.monsters.get(
                figure
            ) or self.game.get_record(figure)
        return figure_state

    def get_figure_kind(self, figure: str) -> Monster | WarriorKind:
        return self.get_kit(figure).kind

    def get_pronouns(self, figure: str) -> PronounForms:
        warrior = self.game.warriors.get(figure)
        return PRONOUN_FORMS[warrior.pronouns if warrior else "it"]

    def get_calling(self, warrior: str) -> str:
        return self.game.warriors[warrior].calling or self.get_figure_kind(warrior).title

    def get_kit(self, figure: str) -> Kit:
        return self._kits.get(figure) or self._index_features(figure)

    def append_feature(self, figure: str, instance: FeatureInstance) -> None:
        """Append `instance` to the sheet and the cache.

        Only `holdings.add_feature` should call it.
        """
        kit = self.get_kit(figure)
        kit.sheet.things.append(instance)
        kit.add(instance, self.get_feature(instance.entry))
        self._instances[instance.id] = figure, instance

    def _index_features(self, figure: str) -> Kit:
        sheet = self.get_sheet(figure)
        if isinstance(sheet, MonsterState):
            kit = Kit(sheet, self.get_monster_entry(sheet.entry))
        else:
            kit = Kit(sheet, self.library.get(WarriorKind, sheet.entry))
        for instance in sheet.things:
            kit.add(instance, self.get_feature(instance.entry))
            self._instances[instance.id] = figure, instance
        self._kits[figure] = kit
        return kit

    def find_feature_instance(self, instance_id: Value) -> tuple[str, FeatureInstance] | None:
        """Return the holder's id and the instance for `instance_id`, or None."""
        if not isinstance(instance_id, str):
            return None
        game = self.game
        if len(self._kits) < len(game.warriors) + len(game.monsters):
            for figure in (game.warriors.keys() | game.monsters.keys()) - self._kits.keys():
                self._index_features(figure)
        return self._instances.get(instance_id)

    def can_use(self, figure: str, feature: RuleOwner) -> bool:
        if isinstance(feature, Item) and feature.users and self.is_warrior(figure):
            kind = self.get_figure_kind(figure)
            model_kind = strip_pack_prefix(getattr(kind, "resembles", None) or kind.id)
            return (
                not kind.words.isdisjoint(("any-kit", *feature.users))
                or model_kind in feature.users
            )
        return True

    def get_base_stat(self, figure: str, name: str) -> int:
        kit = self.get_kit(figure)
        return kit.sheet.profile.get(name, 0) + kit.base_profile.get(name, 0)

    def list_modifiers(
        self, figure: str, name: str, opponent: str | None = None, *, missile: bool = False
    ) -> list[tuple[Source, int]]:
        """List each source that modifies the stat `name` of `figure`, with its amount."""
        is_shooting = name == "missile_strength" or (missile and name != "to_be_hit")
        kit_sources = self.get_kit(figure).modifier_sources.get(name, ())
        sources = (
            [source for source in kit_sources if not source.is_unused_weapon(missile=is_shooting)]
            if kit_sources
            else []
        )
        if name in self._ambient:
            sources += self._list_ambient_sources(figure, name)
        results = []
        for source in sources:
            node = parse_expression(source.entry.modifiers[name])
            if type(node) is nodes.Constant:
                amount = node.value
            else:
                variables = {
                    "foe": opponent,
                    "place": self.get_figure_state(figure).place,
                    "missile": missile,
                }
                amount = node.evaluate(self.build_scope(variables | source.variables))
            if amount:
                results.append((source, as_number(amount)))
        return results

    def _list_ambient_sources(self, figure: str, name: str) -> list[Source]:
        """List ambient sources of `name`: the ruleset, plus place and setting for a Warrior."""
        owners: list[RuleOwner] = [self.ruleset]
        if figure in self.game.warriors:
            place = self.game.get_record(figure).place
            tile = self.game.places[place].tile if place in self.game.places else None
            if location := self.library.by_id.get(tile.room if tile else place):
                owners.append(cast(RuleOwner, location))
            owners += [source.entry for source in self.global_sources[:0:-1]]
        return [Source(owner, figure) for owner in owners if name in owner.modifiers]

    def get_stat(
        self, figure: str, name: str, opponent: str | None = None, *, missile: bool = False
    ) -> int:
        kit = self._kits.get(figure) or self._index_features(figure)
        total = kit.sheet.profile.get(name, 0) + kit.base_profile.get(name, 0)
        if name in kit.modifier_sources or name in self._ambient:
            for _, amount in self.list_modifiers(figure, name, opponent, missile=missile):
                total += amount
        return total
