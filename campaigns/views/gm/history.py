"""Undo, redo, rewinding and re-rolling with Luck."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns import posted
from campaigns.models import Party
from campaigns.posted import RequestModel
from campaigns.services import actions, snapshots
from campaigns.services.actions import CommandIssuer
from campaigns.views.decorators import party_owner_required
from campaigns.views.gm.dashboard import has_moved, render_after_command


class HistoryRequest(RequestModel):
    action: int

    def execute(self, party: Party, issuer: CommandIssuer, key: str) -> Party:
        raise NotImplementedError


class Undo(HistoryRequest):
    do = "undo"

    def execute(self, party: Party, issuer: CommandIssuer, key: str) -> Party:
        return actions.undo_action(party, issuer, self.action)


class Redo(HistoryRequest):
    do = "redo"

    def execute(self, party: Party, issuer: CommandIssuer, key: str) -> Party:
        return actions.redo_action(party, issuer, self.action)


class GoToAction(HistoryRequest):
    do = "go-to"

    def execute(self, party: Party, issuer: CommandIssuer, key: str) -> Party:
        return actions.go_to_action(party, issuer, self.action)


class Reroll(HistoryRequest):
    do = "roll-again"

    roll: int

    def execute(self, party: Party, issuer: CommandIssuer, key: str) -> Party:
        return actions.reroll_with_luck(party, issuer, self.action, self.roll, key)


@require_POST
@party_owner_required
def handle_history(request: HttpRequest, party: Party) -> HttpResponse:
    history_request = posted.parse_request(request, HistoryRequest)
    before, query = snapshots.get_world(party), {}
    if isinstance(history_request, GoToAction):
        query["left"] = str(snapshots.read_snapshot(party).recent.done[0].id)
    issuer = CommandIssuer(tab=posted.get_tab_id(request))
    party = history_request.execute(party, issuer, posted.get_request_key(request))
    return render_after_command(request, party, has_moved(request, before, party), **query)
