"""Players' commands that wait for the GM's approval."""

from rules.engine.commands.base import Command, get_warrior, read_command
from rules.engine.errors import CommandRejectedError
from rules.engine.state import ApprovalRequest
from rules.engine.step_context import StepContext

MAX_PENDING_PER_WARRIOR = 10


def request_approval(context: StepContext, command: Command, summary: str) -> str:
    """Queue `command`, which has a `warrior` field, and return the action's label."""
    payload, pending = command.to_payload(), context.game.approvals.pending
    sheet = get_warrior(context, payload["warrior"])
    if sum(request.warrior == sheet.id for request in pending) >= MAX_PENDING_PER_WARRIOR:
        raise CommandRejectedError(
            f"The GM has {MAX_PENDING_PER_WARRIOR} of your requests to answer first."
        )
    pending.append(ApprovalRequest(context.game.make_id("r"), sheet.id, summary, payload))
    context.log("{} asks the GM for: {}.", sheet.id, summary, to=[sheet.id], weight="routine")
    return f"{sheet.name} asks for approval"


class AnswerRequest(Command):
    do = "answer-request"

    request: str
    approve: bool

    def execute(self, context: StepContext) -> str:
        pending = context.game.approvals.pending
        request = next((request for request in pending if request.id == self.request), None)
        if request is None:
            raise CommandRejectedError("That request has already been answered.")
        pending.remove(request)
        if self.approve:
            return read_command(request.command | {"force": self.force}).execute(context)
        context.log("The GM has declined: {}.", request.summary, to=[request.warrior])
        context.deliver_whisper([request.warrior])
        return "Decline a request"
