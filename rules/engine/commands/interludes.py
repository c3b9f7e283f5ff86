"""Commands that start and skip play between adventures."""

from rules.content.schema.entries import Procedure
from rules.content.schema.fields import compute_closure
from rules.engine.commands.base import Command
from rules.engine.errors import CommandRejectedError
from rules.engine.step_context import StepContext
from rules.engine.steps.flow import Call
from rules.engine.steps.interludes import SKIPPED


class StartInterlude(Command):
    """Run a procedure for the whole party, such as the road to a town."""

    do = "start-interlude"

    procedure: str

    def execute(self, context: StepContext) -> str:
        procedure = context.world.library.find(Procedure, self.procedure)
        for task in context.game.agenda.tasks:
            if task.activity and not task.activity.is_advancement:
                raise CommandRejectedError(f"Finish or skip “{task.activity.title}” first.")
        if not (party := context.world.list_party()):
            raise CommandRejectedError("No living Warrior is left to go.")
        if context.game.expedition.outcome:
            # A party that ended its adventure apart sets out together.
            for warrior in party:
                context.game.get_record(warrior).place = context.game.expedition.focus
            context.world.invalidate_cache()
        context.queue_block((Call(call=procedure.id),), actor=party[0])
        return procedure.title


class SkipInterlude(Command):
    """Drop what is left of an interlude. Training that it has started carries on."""

    do = "skip-interlude"

    activity: str

    def execute(self, context: StepContext) -> str:
        agenda = context.game.agenda
        members = {
            task.id: task
            for task in agenda.tasks
            if task.activity and task.activity.id == self.activity
        }
        if not members:
            raise CommandRejectedError("That is already over.")
        first_task = next(iter(members.values()))
        assert first_task.activity
        dropped_ids = compute_closure(
            members,
            lambda parent: (
                task.id
                for task in agenda.tasks
                if task.parent == parent and not (task.activity and task.activity.is_advancement)
            ),
        )
        agenda.tasks[:] = [task for task in agenda.tasks if task.id not in dropped_ids]
        for task in agenda.tasks:
            if task.id == first_task.parent:
                task.answers[SKIPPED] = True
        return first_task.activity.skip_label
