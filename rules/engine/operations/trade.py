"""Exchanging gold for items."""

from rules.engine.operations import holdings
from rules.engine.operations.gold import change_gold
from rules.engine.state import FeatureInstance
from rules.engine.step_context import StepContext


def buy_feature(context: StepContext, warrior: str, entry: str, price: int) -> FeatureInstance:
    instance = holdings.create_feature(context.world, entry)
    holdings.add_feature(context.world, warrior, instance)
    paid = -change_gold(context, warrior, -price)
    context.log("{} buys, for {} gold: {}.", warrior, paid, instance.id)
    return instance


def sell_feature(context: StepContext, warrior: str, instance: FeatureInstance, price: int) -> None:
    context.log("{} sells, for {} gold: {}.", warrior, price, instance.id)
    holdings.remove_feature(context.world, warrior, instance)
    context.game.warriors[warrior].gold += price
