"""A player's page. Its templates get view objects, and never the game or a model."""

from dataclasses import dataclass
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from campaigns.regions import Page, Region, render_page
from campaigns.services import (
    action_log,
    party_metadata,
)
from campaigns.views.player import screen, story
from campaigns.views.player.context import RerollableRoll, SeatContext
from campaigns.views.player.join import RosterRow, build_roster
from campaigns.views.player.results import PlayerResults, build_results
from campaigns.views.sheet_preview import SheetForm, build_sheet_form
from rules.engine.commands.nights import EndNight
from rules.engine.queries.wording import IdAndName
from rules.projections import maps, sheets
from rules.projections.board import Board
from rules.projections.builder import BuilderForm, build_builder_form
from rules.projections.player import filter_visible_lines, make_public_token
from rules.projections.player_views import HandoutView, LogLineView, PlayerView, WhisperView

TABS = ("now", "journal", "handouts", "warrior", "map", "seat", "screen")


@dataclass(frozen=True, slots=True)
class NoteView:
    owner_token: str
    # Empty for a note that belongs to the seat.
    owner_name: str
    text: str


@dataclass(frozen=True)
class PlayerPage(Page):
    party_id: UUID
    view: PlayerView
    tab: str
    # The GM is looking at this seat's screen.
    is_preview: bool


@dataclass(frozen=True)
class PhoneHeaderRegion(Region):
    template = "player/header.html"


@dataclass(frozen=True)
class TabRegion(Region):
    template = "player/tab.html"

    log: list[LogLineView]
    previously: story.RecapView | None
    narration: str
    journal_view: story.JournalView | None
    night_under_way: bool
    seat_notice: str
    rerollable_rolls: list[RerollableRoll]
    sheet_changes: list[str]
    roster: list[RosterRow]
    requested_names: list[str]
    proposed_name: str
    sheet_form: SheetForm | None
    builder: BuilderForm | None
    modifiable: list[IdAndName]
    map: maps.Drawing | None
    board: Board | None
    results: PlayerResults | None


@dataclass(frozen=True)
class OverlayRegion(Region):
    template = "player/overlay.html"

    handout: HandoutView | None
    handout_is_new: bool
    notes: list[NoteView]
    has_notes: bool
    # One at a time, oldest first, so that none is marked as read without being seen.
    unread_whisper: WhisperView | None
    unread_count: int


def _get_notes(seat_context: SeatContext, handout: str) -> list[NoteView]:
    owners = seat_context.get_note_owners(handout)
    notes = seat_context.party.notes.filter(reader__in=owners, handout=handout)
    texts = dict(notes.values_list("reader", "text"))
    return [
        NoteView(make_public_token(seat_context.world.game, owner), name, texts.get(owner, ""))
        for owner, name in owners.items()
    ]


def _list_sheet_changes(seat_context: SeatContext) -> list[str]:
    latest_action = seat_context.get_last_visible_action(seat_context.warriors)
    lines = latest_action.lines if latest_action and latest_action.command == EndNight.do else []
    return [
        line.text for line in filter_visible_lines(lines, seat_context.warriors) if line.private
    ]


def render_phone(
    request: HttpRequest, seat_context: SeatContext, *, is_preview: bool = False, tab: str = ""
) -> HttpResponse:
    party, world = seat_context.party, seat_context.world
    tab = tab or (request.GET["tab"] if request.GET.get("tab") in TABS else TABS[0])
    # A screen that the whole table can see shows only what everyone knows.
    warriors = [] if tab == "screen" else seat_context.warriors
    page = PlayerPage(
        stream_url=reverse("gm-live" if is_preview else "seat-live", args=[party.pk]),
        kept_query={"tab": tab},
        view=seat_context.snapshot.get_projection(world.library, warriors).view,
        party_id=party.pk,
        tab=tab,
        is_preview=is_preview,
    )
    log = action_log.list_player_lines(party, seat_context.snapshot.recent, warriors)
    recap = story.build_recap(request, seat_context, warriors)
    if tab == "screen":
        screen_regions = screen.build_regions(seat_context, log, recap)
        return render_page(request, "player/screen.html", page, screen_regions)
    regions = {
        "top": PhoneHeaderRegion(),
        "main": _build_tab_region(
            seat_context,
            tab,
            log,
            recap,
            is_building="build" in request.GET and not world.ruleset.sides,
        ),
        "overlay": _build_overlay_region(request, seat_context, is_preview=is_preview),
    }
    return render_page(request, "player/phone.html", page, regions)


def _build_tab_region(
    seat_context: SeatContext,
    tab: str,
    log: list[LogLineView],
    recap: story.RecapView | None,
    *,
    is_building: bool,
) -> TabRegion:
    party, seat, world = seat_context.party, seat_context.seat, seat_context.world
    metadata, roster = (
        party_metadata.read_metadata(party),
        build_roster(party, seat_context.projection, seat),
    )
    sheet = next(
        (proposal.sheet for proposal in metadata.proposals if proposal.seat == seat.pk), {}
    )
    return TabRegion(
        log=log,
        previously=recap,
        narration=story.find_narration(seat_context, seat_context.warriors) if tab == "now" else "",
        journal_view=story.build_journal_view(seat_context) if tab == "journal" else None,
        night_under_way=world.game.night.under_way,
        seat_notice=metadata.notices.get(seat.pk, ""),
        rerollable_rolls=seat_context.list_rerollable_rolls() if tab == "now" else [],
        sheet_changes=_list_sheet_changes(seat_context),
        roster=roster,
        requested_names=[row.warrior.name for row in roster if row.owner == "asked"],
        proposed_name="" if sheet.get("declined") else sheet.get("name", ""),
        sheet_form=build_sheet_form(world, sheet) if tab == "seat" else None,
        builder=build_builder_form(world) if is_building else None,
        modifiable=sheets.list_modifiable_stats(world) if tab == "warrior" else [],
        map=seat_context.projection.get_map() if tab == "map" else None,
        board=seat_context.projection.get_board() if tab == "now" else None,
        results=build_results(seat_context, seat_context.warriors) if tab == "now" else None,
    )


def _build_overlay_region(
    request: HttpRequest, seat_context: SeatContext, *, is_preview: bool
) -> OverlayRegion:
    view, ids = seat_context.projection.view, seat_context.projection.ids
    readings = party_metadata.read_metadata(seat_context.party).opened
    opened = {handout for reader, handout in readings if reader in seat_context.readers}
    unopened = [handout for handout in view.handouts if ids[handout.token] not in opened]
    requested = next(
        (handout for handout in view.handouts if handout.token == request.GET.get("read")), None
    )
    new_handout = unopened[-1] if unopened and not (is_preview and request.GET) else None
    # A new handout waits until the requested one is closed.
    handout = requested or new_handout
    notes = _get_notes(seat_context, ids[handout.token]) if handout else []
    unread = [
        whisper
        for whisper in view.whispers
        if seat_context.get_reading_key(whisper) not in readings
    ]
    return OverlayRegion(
        handout=handout,
        handout_is_new=handout is not None and handout is new_handout,
        notes=notes,
        has_notes=any(note.text for note in notes),
        unread_whisper=unread[-1] if unread else None,
        unread_count=len(unread),
    )
