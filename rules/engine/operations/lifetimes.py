"""Expiring effects and `once_per` limits."""

from rules.content.schema.fields import Lifetime
from rules.engine.operations import holdings
from rules.engine.state import FightEffects
from rules.engine.step_context import StepContext

LIFETIMES: tuple[Lifetime, ...] = ("turn", "fight", "dungeon", "adventure")


def expire_effects(context: StepContext, *lifetimes: Lifetime) -> None:
    used_limits, expedition = context.game.party.used, context.game.expedition
    context.game.party.used = {
        key: span for key, span in used_limits.items() if span not in lifetimes
    }
    removed = []
    for figure in (*context.game.warriors, *context.game.monsters):
        for instance in list(context.world.get_sheet(figure).things):
            is_due = instance.last_turn is not None and instance.last_turn <= expedition.turn
            if instance.until in lifetimes or ("turn" in lifetimes and is_due):
                holdings.remove_feature(context.world, figure, instance)
                removed.append((figure, instance))
            elif instance.suspended and "adventure" in lifetimes:
                holdings.suspend_feature(context.world, figure, instance, on=False)
    if lifetimes == ("fight",) and expedition.hurts and not expedition.hurts[-1].expired_after:
        limit_keys = [key for key, span in used_limits.items() if span == "fight"]
        if removed or limit_keys:
            expedition.hurts[-1].expired_after = FightEffects(removed, limit_keys)
