"""Changing a Warrior's gold."""

from rules.engine.step_context import StepContext


def change_gold(context: StepContext, warrior: str, gold: int) -> int:
    """Add `gold` to the total of `warrior`, clamped at 0, and return the actual change."""
    sheet = context.game.warriors[warrior]
    gold = max(gold, -sheet.gold)
    sheet.gold += gold
    context.game.get_record(warrior).gold_won += max(gold, 0)
    return gold
