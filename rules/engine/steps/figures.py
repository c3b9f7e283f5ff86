"""Steps that change a figure's Wounds, characteristics and gold."""

from rules.content.schema.fields import Expression, Stat
from rules.content.schema.script import Step
from rules.dice import as_number
from rules.engine import events
from rules.engine.operations import holdings
from rules.engine.operations.gold import change_gold
from rules.engine.queries import wording
from rules.engine.state import MINOR
from rules.engine.step_context import StepContext
from rules.engine.steps.targeted import ForFigures
from rules.engine.steps.triggers import fire_trigger


class Heal(ForFigures):
    """Give back Wounds, up to the Starting Wounds. `heal: wounds` heals fully."""

    keyword = "heal"
    sentence_template = "heal {to} by {heal}"

    heal: Expression
    to: Expression = "actor"
    revive: bool = False
    """It works on the dead too."""
    past_full: bool = False

    def run(self, context: StepContext) -> None:
        self.apply_to_each(context, "to", self.to)

    def apply_to(self, context: StepContext, figure: str) -> None:
        world, figure_state = context.world, context.world.get_figure_state(figure)
        missing_wounds = world.get_stat(figure, "wounds") - figure_state.wounds
        if not (figure_state.alive or self.revive) or (missing_wounds <= 0 and not self.past_full):
            return
        is_warrior, title = (
            world.is_warrior(figure),
            f"Healing for {wording.format_value(world, figure)}",
        )
        healer = next(filter(world.is_warrior, [context.variables.get("self")]), figure)
        amount = as_number(
            context.roll("heal", self.heal, by=healer, secret=not is_warrior, title=title)
        )
        healed = max(0, amount if self.past_full else min(amount, missing_wounds))
        figure_state.wounds += healed
        blows = (
            record for record in reversed(context.game.expedition.hurts) if record.target == figure
        )
        if last_blow := next(blows, None):
            last_blow.healing_after += max(amount, 0)
        if was_dead := bool(healed) and not figure_state.alive:
            figure_state.alive, figure_state.place = True, context.place
        context.emit(
            lambda: events.FigureHealed(
                figure=context.refer_to(figure), wounds=healed, was_dead=was_dead
            ),
            to="all" if is_warrior or was_dead else "gm",
            weight="plain" if is_warrior or was_dead else "detail",
            notable=MINOR * was_dead,
        )


class Adjust(ForFigures):
    """Change a characteristic for good. For a passing change, give a trait."""

    keyword = "adjust"
    sentence_template = "change the {adjust} of {of} by {by}"

    adjust: Stat
    by: Expression
    of: Expression = "actor"

    def run(self, context: StepContext) -> None:
        self.apply_to_each(context, "of", self.of)

    def apply_to(self, context: StepContext, figure: str) -> None:
        world, profile = context.world, context.world.get_sheet(figure).profile
        minimum = 1 if self.adjust == "wounds" else 0
        titles = {
            characteristic.id: characteristic.title
            for characteristic in world.ruleset.characteristics
        }
        title = titles.get(self.adjust, self.adjust)
        rolled = context.evaluate_number("by", self.by, by=figure, title=f"The change in {title}")
        change = max(rolled, minimum - world.get_base_stat(figure, self.adjust))
        with holdings.track_max_wounds(world, figure):
            profile[self.adjust] = profile.get(self.adjust, 0) + change
        if self.adjust == "luck" and world.is_warrior(figure):
            record = context.game.get_record(figure)
            record.luck = max(0, record.luck + change)
        change_text = f"{wording.format_signed(change)} {title}"
        if change:
            context.log(
                "{}: {}, for good.",
                figure,
                change_text,
                to="all" if world.is_warrior(figure) else "gm",
            )


class Gold(ForFigures):
    """Give gold, or with a minus take as much of it as they have."""

    keyword = "gold"
    sentence_template = "give {to} {gold} gold"

    gold: Expression
    to: Expression = "actor"

    def run(self, context: StepContext) -> None:
        self.apply_to_each(context, "to", self.to)

    def apply_to(self, context: StepContext, figure: str) -> None:
        if context.world.is_warrior(figure):
            title = f"Gold for {wording.format_value(context.world, figure)}"
            gold = change_gold(
                context, figure, context.evaluate_number("gold", self.gold, by=figure, title=title)
            )
            context.emit(lambda: events.GoldChanged(figure=context.refer_to(figure), amount=gold))


class Depart(Step):
    keyword = "depart"
    internal = True

    depart: str

    def run(self, context: StepContext) -> None:
        world, expedition = context.world, context.game.expedition
        if not world.list_occupants(expedition.focus) and (
            occupied := world.list_occupied_places()
        ):
            expedition.focus, expedition.looking_at = occupied[0], None
        fire_trigger(
            context, "departs", world.get_figure_state(self.depart).place, actor=self.depart
        )
