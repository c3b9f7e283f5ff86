"""Add, remove, equip and suspend a figure's items and traits."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.content.schema.entries import Feature, Item, Trait
from rules.dice import Value
from rules.engine.queries.world import World
from rules.engine.state import FeatureInstance


def create_feature(world: World, entry: str, value: Value = 0) -> FeatureInstance:
    return FeatureInstance(world.game.make_id("t"), entry, value, world.get_feature(entry).uses)


def add_feature(world: World, figure: str, instance: FeatureInstance) -> None:
    """Add `instance` to `figure`, equipped if it is usable and its slot is free."""
    feature, instances = world.get_feature(instance.entry), world.get_sheet(figure).things
    previous_maximum = world.get_stat(figure, "wounds")
    if (
        type(feature) is Trait
        and not feature.stacks
        and instance.entry in world.get_kit(figure).entries
    ):
        instances[:] = [
            other
            for other in instances
            if other.entry != instance.entry or other.value != instance.value
        ]
        world.invalidate_cache(figure)
    usable = world.can_use(figure, feature) and not instance.suspended
    instance.equipped = usable and not list_conflicting_items(world, figure, feature)
    world.append_feature(figure, instance)
    _adjust_wounds(world, figure, previous_maximum)


def remove_feature(world: World, figure: str, instance: FeatureInstance) -> None:
    with track_max_wounds(world, figure):
        world.get_sheet(figure).things.remove(instance)


def equip_item(world: World, figure: str, instance: FeatureInstance, *, on: bool = True) -> None:
    with track_max_wounds(world, figure):
        for conflicting_item in (
            list_conflicting_items(world, figure, world.get_feature(instance.entry)) if on else ()
        ):
            conflicting_item.equipped = False
        instance.equipped = on


def suspend_feature(world: World, figure: str, instance: FeatureInstance, *, on: bool) -> None:
    """Suspend or restore `instance`. While suspended it is unequipped, and frees its slot."""
    feature = world.get_feature(instance.entry)
    with track_max_wounds(world, figure):
        instance.suspended, instance.equipped = on, False
        instance.equipped = not (
            on or list_conflicting_items(world, figure, feature)
        ) and world.can_use(figure, feature)


def list_conflicting_items(world: World, figure: str, feature: Feature) -> list[FeatureInstance]:
    """List the equipped items whose slot conflicts with `feature`."""
    instances = world.get_sheet(figure).things if getattr(feature, "slot", None) else ()
    return [
        other
        for other in instances
        if other.equipped and has_slot_conflict(feature, world.get_feature(other.entry))
    ]


@contextmanager
def track_max_wounds(world: World, figure: str) -> Iterator[None]:
    """Wrap a change to a kit or profile, to refresh the cache and adjust current Wounds."""
    previous_maximum = world.get_stat(figure, "wounds")
    yield
    world.invalidate_cache(figure)
    _adjust_wounds(world, figure, previous_maximum)


def _adjust_wounds(world: World, figure: str, previous_maximum: int) -> None:
    """Add any rise in Starting Wounds to a standing figure's Wounds, or cap them after a fall."""
    if (maximum := world.get_stat(figure, "wounds")) != previous_maximum and world.is_standing(
        figure
    ):
        figure_state = world.get_figure_state(figure)
        figure_state.wounds = (
            figure_state.wounds + maximum - previous_maximum
            if maximum > previous_maximum
            else min(figure_state.wounds, maximum)
        )
        figure_state.wounds = max(figure_state.wounds, 0)


def has_slot_conflict(first: Feature, other: Feature) -> bool:
    if not (isinstance(first, Item) and isinstance(other, Item) and first.slot):
        return False
    needs_shield_hand = (first.two_handed or other.two_handed) and "shield" in (
        first.slot,
        other.slot,
    )
    return first.slot == other.slot or needs_shield_hand
