"""Opening, equipping and removing a Warrior's sheet."""

from rules.content.schema.entries import Holdings, Item
from rules.engine.operations import holdings
from rules.engine.state import Record, Warrior
from rules.engine.step_context import StepContext


def open_record(context: StepContext, warrior: str) -> None:
    expedition = context.game.expedition
    record = Record(warrior=warrior, expedition=expedition.id, place=expedition.focus, wounds=0)
    context.game.records[f"{expedition.id}.{warrior}"] = record
    restore_wounds_and_luck(context, warrior)


def restore_wounds_and_luck(context: StepContext, warrior: str) -> None:
    record = context.game.get_record(warrior)
    record.wounds, record.luck = (
        context.world.get_stat(warrior, "wounds"),
        context.world.get_stat(warrior, "luck"),
    )


def equip_warrior(context: StepContext, warrior: Warrior, kit: Holdings) -> None:
    for holding in kit:
        feature = context.world.get_feature(holding.thing)
        for replaced in holdings.list_conflicting_items(context.world, warrior.id, feature):
            holdings.remove_feature(context.world, warrior.id, replaced)
        instance = holdings.create_feature(context.world, feature.id, holding.value)
        instance.identified = isinstance(feature, Item)
        holdings.add_feature(context.world, warrior.id, instance)
    restore_wounds_and_luck(context, warrior.id)


def remove_warrior(context: StepContext, warrior: str) -> None:
    """Delete a Warrior who has never played."""
    game = context.game
    del game.warriors[warrior]
    game.records = {
        key: record for key, record in game.records.items() if record.warrior != warrior
    }
    for by_warrior in (game.inboxes, game.night.opening, game.night.closing, game.night.stand_ins):
        by_warrior.pop(warrior, None)
    context.world.invalidate_cache()
