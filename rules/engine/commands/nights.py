"""Commands that start and end a game night."""

from rules.engine.commands.base import Command, Gold, Text, get_warrior
from rules.engine.commands.paper_sheets import EditWarrior
from rules.engine.commands.warriors import SetStatus, StatValue
from rules.engine.errors import CommandRejectedError
from rules.engine.queries import wording
from rules.engine.queries.nights import describe_changes, take_warrior_snapshot
from rules.engine.state import Night
from rules.engine.step_context import StepContext

HERE, AWAY = "here", "away"


class StartNight(Command):
    """Start a game night. Each field maps Warrior ids to values, and omitted ones are unchanged."""

    do = "start-night"

    # "here", "away", or the Warrior whose player has him tonight.
    roll_call: dict[str, str] = {}
    wounds: dict[str, StatValue] = {}
    gold: dict[str, Gold] = {}
    luck: dict[str, StatValue] = {}
    # A form omits an empty field, so it also posts `has_recap`.
    recap: Text | None = None
    has_recap: bool = False

    def execute(self, context: StepContext) -> str:
        stand_ins = {
            warrior: stand_in
            for warrior, stand_in in self.roll_call.items()
            if stand_in not in (HERE, AWAY)
        }
        for warrior, stand_in in stand_ins.items():
            if self.roll_call.get(get_warrior(context, stand_in).id, HERE) != HERE:
                names = [
                    wording.format_value(context.world, figure) for figure in (stand_in, warrior)
                ]
                message = "The player of {} is not here either, so cannot take {}.".format(*names)
                raise CommandRejectedError(message, f"roll_call.{warrior}")
        number = context.game.night.number + 1
        context.log("Game night {} begins.", number, to="everyone", weight="routine")
        for warrior, answer in self.roll_call.items():
            if get_warrior(context, warrior).status != ("away" if answer == AWAY else "playing"):
                status = SetStatus(warrior=warrior, status="away" if answer == AWAY else "playing")
                status.execute(context)
        for warrior in {*self.wounds, *self.gold, *self.luck} & context.game.warriors.keys():
            self._correct_sheet(context, warrior)
        opening_snapshots = {
            warrior: take_warrior_snapshot(context.world, warrior)
            for warrior in context.game.warriors
        }
        recap = self.recap or ("" if self.has_recap else None)
        context.game.night = Night(number, True, stand_ins, opening_snapshots, recap=recap)
        return f"Start game night {number}"

    def _correct_sheet(self, context: StepContext, warrior: str) -> None:
        snapshot = take_warrior_snapshot(context.world, warrior)
        wounds, gold = (
            self.wounds.get(warrior, snapshot.wounds),
            self.gold.get(warrior, snapshot.gold),
        )
        luck = self.luck.get(warrior, snapshot.luck)
        if (wounds, gold, luck) != (snapshot.wounds, snapshot.gold, snapshot.luck):
            variables = {
                "wounds_left": None if wounds == snapshot.wounds else wounds,
                "luck_left": luck,
            }
            fields = {"warrior": warrior, "gold": gold, "force": self.force, **variables}
            EditWarrior.model_validate(fields).execute(context)


class EditRecap(Command):
    do = "edit-recap"

    recap: Text = ""

    def execute(self, context: StepContext) -> str:
        context.game.night.recap = self.recap
        return "Edit the recap"


class EndNight(Command):
    do = "end-night"

    def execute(self, context: StepContext) -> str:
        night = context.game.night
        if not night.under_way:
            raise CommandRejectedError("No game night is under way.")
        night.under_way, night.stand_ins = False, {}
        night.closing = {
            warrior: take_warrior_snapshot(context.world, warrior)
            for warrior in context.game.warriors
        }
        context.log("Game night {} is over.", night.number, to="everyone", weight="routine")
        for warrior, texts in describe_changes(context.world).items():
            context.log("Tonight, for {}: {}.", warrior, "; ".join(texts), to=[warrior])
        return f"End game night {night.number}"
