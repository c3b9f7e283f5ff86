"""A Warrior's sheet: all of it for the GM, and what the Warrior knows of it for the player."""

from collections import Counter
from dataclasses import dataclass

from rules.content.schema.entries import Item, Trait, WarriorKind
from rules.content.schema.rulesets import Characteristic
from rules.engine.commands.kit import BONUS_TITLES
from rules.engine.queries import wording
from rules.engine.queries.figures import PronounForms
from rules.engine.queries.kits import Source
from rules.engine.queries.wording import IdAndName
from rules.engine.queries.world import World
from rules.engine.state import FeatureInstance

SLOT_LABELS = {
    "weapon": "In hand",
    "missile": "Ready",
    "body": "Worn",
    "shield": "On arm",
    "head": "Worn",
}
# The tags of the items that are essential to the party.
VITAL_TAGS = ("plot", "lantern")
CARD_STATS = ("weapon_skill", "strength", "toughness", "attacks")
LOWER_IS_BETTER = ("ballistic_skill", "pinning")
HEADINGS = {
    "state": "At the moment",
    "spell": "Spells",
    "item": "Carried",
    "skill": "Skills",
    "rule": "Gifts and curses",
}
LIFETIME_LABELS = {
    "turn": "this turn",
    "fight": "this fight",
    "dungeon": "this dungeon",
    "adventure": "this adventure",
}


@dataclass(frozen=True, slots=True)
class Number:
    id: str
    short: str
    title: str
    shown: str
    why: str


@dataclass(frozen=True, slots=True)
class FeatureView:
    id: str
    title: str
    text: str
    # "item", or a trait's group.
    group: str
    status: str
    equipped: bool
    wearable: bool
    resale: int | None
    secret: bool
    plot: bool

    @property
    def heading(self) -> str:
        return HEADINGS[self.group]


@dataclass(frozen=True, slots=True)
class Sheet:
    id: str
    name: str
    kind: str
    pronouns: PronounForms
    status: str
    rank: str
    level: int
    alive: bool
    wounds: int
    starting_wounds: int
    luck: int
    gold: int
    kills: int
    numbers: tuple[Number, ...]
    features: tuple[FeatureView, ...]
    counters: tuple[tuple[str, int], ...]

    @property
    def formatted_stats(self) -> str:
        return " · ".join(f"{number.short} {number.shown}" for number in self.numbers)

    @property
    def counted_features(self) -> list[tuple[FeatureView, int]]:
        counts = Counter(instance.title for instance in self.features)
        return [
            (feature, counts[feature.title])
            for feature in {instance.title: instance for instance in self.features}.values()
        ]


def build_sheet(world: World, warrior: str, shown_id: str, *, public: bool) -> Sheet:
    characteristics = [
        characteristic
        for characteristic in world.ruleset.characteristics
        if characteristic.listed and characteristic.id != "wounds"
    ]
    instances = [
        instance
        for instance in world.game.warriors[warrior].things
        if not public or instance.identified or not world.get_feature(instance.entry).hidden
    ]
    return _assemble_sheet(world, warrior, shown_id, characteristics, instances, public=public)


def build_card(world: World, warrior: str) -> Sheet:
    """Build only the part of a sheet that the dashboard shows."""
    characteristics = [
        characteristic
        for characteristic in world.ruleset.characteristics
        if characteristic.listed and characteristic.id in CARD_STATS
    ]
    instances = [
        instance for instance in world.game.warriors[warrior].things if _is_notable(world, instance)
    ]
    return _assemble_sheet(world, warrior, warrior, characteristics, instances, public=False)


def _is_notable(world: World, instance: FeatureInstance) -> bool:
    """Whether `instance` is listed on the dashboard card: a state, a secret or a vital item."""
    feature = world.get_feature(instance.entry)
    return "minor" not in feature.tags and (
        (type(feature) is Trait and feature.group == "state")
        or not wording.is_known(world, instance)
        or not feature.words.isdisjoint(VITAL_TAGS)
    )


def _assemble_sheet(
    world: World,
    warrior: str,
    shown_id: str,
    characteristics: list[Characteristic],
    instances: list[FeatureInstance],
    *,
    public: bool,
) -> Sheet:
    warrior_state, record, kind = (
        world.game.warriors[warrior],
        world.game.get_record(warrior),
        world.get_figure_kind(warrior),
    )
    levels = kind.levels[: warrior_state.level] if isinstance(kind, WarriorKind) else ()
    return Sheet(
        id=shown_id,
        name=warrior_state.name,
        kind=world.get_calling(warrior),
        pronouns=world.get_pronouns(warrior),
        status=warrior_state.status,
        rank=levels[-1].rank if levels else "",
        level=warrior_state.level,
        alive=record.alive,
        wounds=record.wounds,
        starting_wounds=world.get_stat(warrior, "wounds"),
        luck=record.luck,
        gold=warrior_state.gold,
        kills=record.kills,
        numbers=tuple(
            build_number(world, warrior, characteristic, public=public)
            for characteristic in characteristics
        ),
        features=tuple(
            build_feature_view(world, instance, public=public) for instance in instances
        ),
        counters=list_counters(world, warrior, public=public),
    )


def build_number(
    world: World, figure: str, characteristic: Characteristic, *, public: bool = False
) -> Number:
    """Build one characteristic's display. Toughness includes armour, as in 4+2."""

    def list_known_modifiers(name: str) -> list[tuple[Source, int]]:
        modifiers = world.list_modifiers(figure, name)
        return [modifier for modifier in modifiers if not public or _is_known(world, modifier[0])]

    base, changes = (
        world.get_base_stat(figure, characteristic.id),
        list_known_modifiers(characteristic.id),
    )
    total = base + sum(amount for _, amount in changes)
    text = f"{total}+" if characteristic.target_number and total else str(total)
    if characteristic.id == "toughness":
        armour = list_known_modifiers("armour")
        changes += armour
        if points := world.get_base_stat(figure, "armour") + sum(amount for _, amount in armour):
            text += f"{points:+}"
    explanations = [
        f"{wording.format_signed(amount)} {_get_source_title(world, source, public)}"
        for source, amount in changes
    ]
    return Number(
        characteristic.id,
        characteristic.short,
        characteristic.title,
        text,
        ", ".join([str(base), *explanations]) if explanations else "",
    )


def build_feature_view(
    world: World, instance: FeatureInstance, *, public: bool = False
) -> FeatureView:
    feature = world.get_feature(instance.entry)
    slot = feature.slot if isinstance(feature, Item) else None
    notes = [
        SLOT_LABELS[slot] if slot and instance.equipped else "",
        _describe_lifetime(world, instance),
    ]
    if instance.suspended:
        notes.append("does nothing in this adventure")
    if instance.uses is not None and (not public or wording.is_known(world, instance)):
        notes.append(f"{wording.format_count(instance.uses, 'use')} left")
    return FeatureView(
        id=instance.id,
        title=wording.capitalise_sentence(
            wording.format_feature_title(world, instance, public=public)
        ),
        text=wording.format_feature_text(world, instance, public=public),
        group=feature.group if isinstance(feature, Trait) else "item",
        status=" · ".join(filter(None, notes)),
        equipped=instance.equipped,
        wearable=not instance.suspended and (slot is not None or not instance.equipped),
        resale=None if public or not isinstance(feature, Item) else feature.resale,
        secret=not public and not wording.is_known(world, instance),
        plot=not public and not feature.words.isdisjoint(VITAL_TAGS),
    )


def list_counters(
    world: World, figure: str, *, public: bool = False
) -> tuple[tuple[str, int], ...]:
    """List the flags of `figure` that are shown and not at their default."""
    flags, values = world.library.flags, world.get_figure_state(figure).flags
    return tuple(
        (flag.title, value)
        for name, value in sorted(values.items())
        if (flag := flags.get(name))
        and value != flag.default
        and (flag.public if public else flag.shown)
    )


def _describe_lifetime(world: World, instance: FeatureInstance) -> str:
    if instance.last_turn is None:
        return LIFETIME_LABELS.get(instance.until, "")
    turns_left = instance.last_turn - world.game.expedition.turn
    return wording.format_count(turns_left, "more turn") if turns_left else LIFETIME_LABELS["turn"]


def _is_known(world: World, source: Source) -> bool:
    return source.instance is None or wording.is_known(world, source.instance)


def _get_source_title(world: World, source: Source, public: bool) -> str:
    if source.instance:
        title = wording.format_feature_title(world, source.instance, public=public)
        return (
            f"{title} ({lifetime})"
            if (lifetime := _describe_lifetime(world, source.instance))
            else title
        )
    return "this place" if public and source.entry.kind == "location" else source.entry.title


def describe_sheet(world: World, warrior: str, *, public: bool) -> list[str]:
    """Return the sheet in a few lines, to be checked against the paper that it was copied from."""
    view = build_sheet(world, warrior, "", public=public)
    reminders = {
        instance.id
        for instance in world.game.warriors[warrior].things
        if instance.entry in world.game.inventions.items
        and not world.get_feature(instance.entry).modifiers
    }
    titles: dict[str, Counter[str]] = {}
    for instance in view.features:
        heading = (
            "Not recognised, so only a reminder" if instance.id in reminders else instance.heading
        )
        titles.setdefault(heading, Counter())[instance.title] += 1
    return [
        f"{view.name}, {view.kind}, Battle-level {view.level}",
        f"{view.starting_wounds} Wounds · {view.gold:,} gold",
        view.formatted_stats,
        *(
            f"{heading}: {', '.join(wording.format_multiples(counts))}"
            for heading, counts in titles.items()
        ),
    ]


def list_modifiable_stats(world: World) -> list[IdAndName]:
    """Return the stats that a custom item, skill or spell can add to."""
    stats = (stat for stat in world.ruleset.characteristics if stat.listed)
    titles = BONUS_TITLES | {
        stat.id: stat.title for stat in stats if stat.id not in LOWER_IS_BETTER
    }
    return [IdAndName(*item) for item in titles.items()]
