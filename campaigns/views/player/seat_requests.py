"""A player's requests that are not game commands."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST
from django_htmx.http import replace_url

from campaigns import posted
from campaigns.exceptions import StaleRequestError
from campaigns.models import Seat
from campaigns.posted import RequestModel
from campaigns.services import actions, notes, seats
from campaigns.views.decorators import seat_required
from campaigns.views.player.context import SeatContext
from campaigns.views.player.regions import render_phone
from campaigns.views.sheet_preview import render_preview
from rules.content.schema.adventure import Handout
from rules.engine.commands import read_command
from rules.engine.commands.paper_sheets import CopySheet
from rules.engine.commands.warriors import AddWarrior
from rules.projections.player import make_public_token

STALE_TOKEN_MESSAGE = "That is no longer there."


class SeatRequest(RequestModel):
    # The public token of the request's subject, if it has one.
    token: str = ""

    def execute(self, request: HttpRequest, context: SeatContext) -> HttpResponse | None:
        """Return a response, or None for the seat's page."""
        raise NotImplementedError

    def find_handout(self, context: SeatContext) -> Handout | None:
        entry = context.world.find_entry(context.projection.ids.get(self.token))
        return entry if isinstance(entry, Handout) else None

    def require_warrior(self, context: SeatContext) -> str:
        if not context.world.is_warrior(warrior := context.projection.ids.get(self.token, "")):
            raise StaleRequestError(STALE_TOKEN_MESSAGE)
        return warrior


class OpenHandout(SeatRequest):
    do = "opened"

    def execute(self, request: HttpRequest, context: SeatContext) -> None:
        if handout := self.find_handout(context):
            holders = [
                warrior
                for warrior in context.warriors
                if handout.id in context.world.list_held_handouts(warrior)
            ]
            readings = [(reader, handout.id) for reader in holders or context.readers]
            seats.mark_as_read(context.party, readings, [])


class SaveNote(SeatRequest):
    do = "note"

    owner: str | None = None
    text: str = ""
    base: str | None = None

    def execute(self, request: HttpRequest, context: SeatContext) -> None:
        if not (handout := self.find_handout(context)):
            raise StaleRequestError(STALE_TOKEN_MESSAGE)
        owners = {
            make_public_token(context.world.game, owner): owner
            for owner in context.get_note_owners(handout.id)
        }
        if not (owner := owners.get(self.owner or next(iter(owners)))):
            raise StaleRequestError("That Warrior is no longer on this phone.")
        notes.save_handout_note(
            context.party, reader=owner, handout=handout.id, text=self.text, base=self.base
        )


class SaveSharedNotes(SeatRequest):
    do = "shared-notes"

    text: str = ""
    base: str | None = None

    def execute(self, request: HttpRequest, context: SeatContext) -> None:
        notes.save_shared_notes(context.party, text=self.text, base=self.base)


class ReadWhispers(SeatRequest):
    do = "read-whispers"

    tokens: list[str]

    def execute(self, request: HttpRequest, context: SeatContext) -> None:
        whispers = (
            whisper for whisper in context.projection.view.whispers if whisper.token in self.tokens
        )
        seats.mark_as_read(context.party, map(context.get_reading_key, whispers), [context.seat.pk])


class DismissNotice(SeatRequest):
    do = "dismiss-notice"

    def execute(self, request: HttpRequest, context: SeatContext) -> None:
        seats.dismiss_notice(context.seat)


class ClaimWarrior(SeatRequest):
    do = "claim"

    def execute(self, request: HttpRequest, context: SeatContext) -> None:
        seats.claim_warrior(context.seat, self.require_warrior(context))


class ReleaseWarrior(SeatRequest):
    do = "release"

    def execute(self, request: HttpRequest, context: SeatContext) -> None:
        seats.release_warrior(context.seat, self.require_warrior(context))


class Reroll(SeatRequest):
    do = "roll-again"

    def execute(self, request: HttpRequest, context: SeatContext) -> None:
        roll = next(
            (roll for roll in context.list_rerollable_rolls() if roll.token == self.token), None
        )
        if roll is None:
            raise StaleRequestError("Something else has happened since, so that roll stands.")
        issuer, key = context.build_issuer(request), posted.get_request_key(request)
        actions.reroll_with_luck(context.party, issuer, roll.action_id, roll.roll_index, key)


class ProposeSheet(SeatRequest):
    do = CopySheet.do

    preview: bool = False

    def execute(self, request: HttpRequest, context: SeatContext) -> HttpResponse | None:
        fields = posted.parse_posted_fields(request)
        sheet = read_command(fields)
        assert isinstance(sheet, CopySheet)
        if self.preview:
            return render_preview(request, context.party, sheet, fields, for_player=True)
        seats.propose_sheet(context.seat, sheet)
        return None


class BuildWarrior(SeatRequest):
    """Start a guided Warrior for this seat. He joins the game only when the GM accepts him."""

    do = "build-warrior"

    def execute(self, request: HttpRequest, context: SeatContext) -> HttpResponse:
        fields = posted.parse_posted_fields(request)
        chosen = {name: fields.get(name, "") for name in ("name", "kind", "level")}
        command = read_command({"do": AddWarrior.do, "guided": True, **chosen})
        assert isinstance(command, AddWarrior)
        issuer = actions.CommandIssuer(command.name, tab=posted.get_tab_id(request))
        party = actions.start_warrior(
            context.seat, issuer, command, posted.get_request_key(request)
        )
        return replace_url(
            render_phone(request, SeatContext(context.seat, party), tab="now"), "?tab=now"
        )


@require_POST
@seat_required
def handle_seat_request(request: HttpRequest, seat: Seat) -> HttpResponse:
    seat_request = posted.parse_request(request, SeatRequest)
    if response := seat_request.execute(request, SeatContext(seat, seat.party)):
        return response
    seat.party.refresh_from_db()
    return render_phone(request, SeatContext(seat, seat.party))
