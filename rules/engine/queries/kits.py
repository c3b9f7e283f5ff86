"""An index of a figure's features, for the lookups that every blow repeats."""

from dataclasses import dataclass

from rules.content.schema.entries import Feature, Item, Monster, RuleOwner, WarriorKind
from rules.content.schema.script import Rule
from rules.dice import Value
from rules.engine.state import FeatureInstance, MonsterState, Warrior


@dataclass(slots=True)
class Source:
    """An entry in play, with the figure and feature instance that it belongs to, if any."""

    entry: RuleOwner
    figure: str | None = None
    instance: FeatureInstance | None = None

    @property
    def variables(self) -> dict[str, Value]:
        return {"self": self.figure, "this": self.instance and self.instance.id}

    def is_unused_weapon(self, *, missile: bool) -> bool:
        """Whether this is a melee weapon in a `missile` attack, or a missile weapon in melee."""
        entry = self.entry
        return type(entry) is Item and entry.slot == ("weapon" if missile else "missile")


class Kit:
    """An index of one figure's features. `World.invalidate_cache` drops it when they change."""

    def __init__(self, sheet: Warrior | MonsterState, kind: Monster | WarriorKind) -> None:
        self.sheet = sheet
        self.kind = kind
        # A monster's sheet holds only what has been added to this.
        self.base_profile = kind.profile if isinstance(kind, Monster) else {}
        self.instance_ids: list[str] = []
        self.entries: set[str] = set()
        self.slots: dict[str, str] = {}
        self.modifier_sources: dict[str, list[Source]] = {}
        self.listeners: dict[str, list[tuple[Rule, Source]]] = {}
        self.option_sources = [source := Source(kind, sheet.id)]
        self._activate_feature(source)

    def add(self, instance: FeatureInstance, feature: Feature) -> None:
        source = Source(feature, self.sheet.id, instance)
        self.instance_ids.append(instance.id)
        if instance.suspended:
            return
        self.entries.add(instance.entry)
        if feature.options:
            self.option_sources.append(source)
        if instance.equipped:
            self._activate_feature(source)
            if type(feature) is Item and feature.slot:
                self.slots.setdefault(feature.slot, instance.id)

    def _activate_feature(self, source: Source) -> None:
        for name in source.entry.modifiers:
            self.modifier_sources.setdefault(name, []).append(source)
        for rule in source.entry.rules:
            self.listeners.setdefault(rule.when, []).append((rule, source))
