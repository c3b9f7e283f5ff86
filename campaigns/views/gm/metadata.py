"""The GM's requests that undo does not affect: notes, checkpoints and preferences."""

from django.http import FileResponse, HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_POST

from campaigns import posted
from campaigns.exceptions import InvalidRequestError
from campaigns.models import Party
from campaigns.posted import RequestModel
from campaigns.services import chronicle, notes
from campaigns.views.decorators import party_owner_required
from campaigns.views.downloads import build_attachment
from campaigns.views.gm.dashboard import render_after_command
from campaigns.views.gm.regions.fight import COMPACT_FIGHTS_SESSION_KEY
from campaigns.views.gm.regions.scene import HINTS_SEEN

MAX_CHECKPOINT_NAME_LENGTH = 60


class MetadataRequest(RequestModel):
    def execute(self, request: HttpRequest, party: Party) -> None:
        raise NotImplementedError


class SaveMemo(MetadataRequest):
    do = "memo"

    subject: str
    text: str = ""
    base: str | None = None

    def execute(self, request: HttpRequest, party: Party) -> None:
        notes.save_memo(party, subject=self.subject, text=self.text, base=self.base)


class AddCheckpoint(MetadataRequest):
    do = "checkpoint"

    name: str = ""

    def execute(self, request: HttpRequest, party: Party) -> None:
        if not 0 < len(name := " ".join(self.name.split())) <= MAX_CHECKPOINT_NAME_LENGTH:
            message = f"Give it a name, of up to {MAX_CHECKPOINT_NAME_LENGTH} characters."
            raise InvalidRequestError(message, "name")
        chronicle.add_checkpoint(party, name)


class RemoveCheckpoint(MetadataRequest):
    do = "forget-checkpoint"

    action: int
    name: str

    def execute(self, request: HttpRequest, party: Party) -> None:
        chronicle.remove_checkpoint(party, self.action, self.name)


class DismissHints(MetadataRequest):
    do = "hints-seen"

    count: int

    def execute(self, request: HttpRequest, party: Party) -> None:
        request.session[HINTS_SEEN] = self.count


class ChooseFightView(MetadataRequest):
    do = "fight-view"

    is_compact: bool

    def execute(self, request: HttpRequest, party: Party) -> None:
        request.session[COMPACT_FIGHTS_SESSION_KEY] = self.is_compact


@require_POST
@party_owner_required
def update_metadata(request: HttpRequest, party: Party) -> HttpResponse:
    posted.parse_request(request, MetadataRequest).execute(request, party)
    return render_after_command(request, party)


@require_GET
@party_owner_required
def export_chronicle(request: HttpRequest, party: Party) -> FileResponse:
    for_players = "players" in request.GET
    text = "".join(chronicle.export_markdown(party, for_players=for_players))
    name = f"{party} chronicle{' for players' if for_players else ''}"
    return build_attachment(text.encode(), name, "md", "text/markdown; charset=utf-8")
