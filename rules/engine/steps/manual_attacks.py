"""The steps behind the attack and wound commands."""

from rules.content.schema.fields import Deduction
from rules.content.schema.script import Step
from rules.engine.combat import odds
from rules.engine.step_context import StepContext
from rules.engine.steps.attacks import begin_manual_attack
from rules.engine.steps.volleys import Volley


class Strike(Step):
    """Count the blows and start a volley. A phase that has just begun may have added Attacks."""

    keyword = "strike"
    internal = True

    strike: str
    at: str
    missile: bool = False
    hits: int | None = None

    def run(self, context: StepContext) -> None:
        blows_left = odds.count_blows_left(context.world, self.strike, missile=self.missile)
        count = max(blows_left, min(self.hits or 0, 100), 1 if context.variables["_forced"] else 0)
        is_free = self.missile or count > blows_left
        if is_free:
            context.world.get_figure_state(
                self.strike
            ).attacks_made += context.world.count_attacks_left(self.strike)
        blows = (self.strike,) * count
        context.queue_steps(
            Volley(volley=blows, at=self.at, missile=self.missile, free=is_free, hits=self.hits)
        )


class ManualBlow(Step):
    """A blow that was resolved with real dice. It uses one of the Attacks of `culprit`."""

    keyword = "by_hand"
    internal = True

    by_hand: str
    at: str
    deduct: Deduction = "none"

    def run(self, context: StepContext) -> None:
        attacker = context.variables["culprit"]
        damage = context.evaluate_number("damage", self.by_hand, by=attacker)
        context.world.get_figure_state(attacker).attacks_made += bool(
            context.world.count_attacks_left(attacker)
        )
        begin_manual_attack(context, self.at, attacker, damage, self.deduct)
