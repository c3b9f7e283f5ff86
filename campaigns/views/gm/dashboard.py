"""The GM's page. The query parameters `at`, `tab` and `panel` select what it displays."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect, replace_url

from campaigns import posted
from campaigns.library.cache import get_library
from campaigns.models import Party
from campaigns.regions import Page, Region, render_page
from campaigns.services import actions, snapshots
from campaigns.services import seats as seat_services
from campaigns.services.action_log import LoggedAction
from campaigns.views import images
from campaigns.views.decorators import party_owner_required
from campaigns.views.gm import panels
from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.regions.aside import build_aside
from campaigns.views.gm.regions.header import HeaderRegion, build_header
from campaigns.views.gm.regions.party import build_party
from campaigns.views.gm.regions.scene import BrokenSceneRegion, build_scene
from campaigns.views.sheet_preview import render_preview
from rules.content.library import MissingEntryError
from rules.content.schema.entries import Entry
from rules.engine.commands import read_command
from rules.engine.commands.exploration import Go
from rules.engine.commands.improvisation import MoveAnywhere
from rules.engine.commands.paper_sheets import CopySheet
from rules.engine.commands.warriors import find_warrior_by_name
from rules.engine.queries.world import World

logger = logging.getLogger(__name__)

PERSISTENT_QUERY_KEYS = ("at", "tab")
REGION_BUILDERS: dict[str, Callable[[DashboardContext], Region | None]] = {
    "top": build_header,
    "party": build_party,
    "scene": build_scene,
    "aside": build_aside,
    "panel": panels.build_panel,
}


@dataclass(frozen=True)
class DashboardPage(Page):
    party: Party
    user: object
    undo: LoggedAction | None
    redo: LoggedAction | None
    memos: dict[str, str]
    outcome: str | None
    place: str
    # In a refereed game: the entry that the ruleset's `sides` names.
    side: Entry | None = None


@party_owner_required
def handle_dashboard(request: HttpRequest, party: Party) -> HttpResponse:
    if request.method != "POST":
        return render_dashboard(request, party, request.GET.dict())
    fields = posted.parse_posted_fields(request)
    issuer, command = (
        actions.CommandIssuer(tab=posted.get_tab_id(request)),
        read_command(fields | images.store_posted_file(request, fields.get("do"))),
    )
    if isinstance(command, CopySheet) and fields.get("preview"):
        return render_preview(request, party, command, fields, for_player=False)
    before = snapshots.get_world(party)
    party = actions.perform_command(party, issuer, command, posted.get_request_key(request))
    if isinstance(command, CopySheet) and (proposal_id := str(fields.get("proposal"))).isdecimal():
        added_warrior = find_warrior_by_name(snapshots.read_snapshot(party).game, command.name)
        seat_services.settle_proposal(
            party, int(proposal_id), added_warrior.id if added_warrior else None
        )
    if fields.get("then") == "tailor":
        return HttpResponseClientRedirect(
            f"{reverse('prep', args=[party.pk])}?tab=fights&difficulty=fair"
        )
    moved = isinstance(command, Go | MoveAnywhere) or has_moved(request, before, party)
    return render_after_command(request, party, moved)


def has_moved(request: HttpRequest, before: World, party: Party) -> bool:
    """Whether the focus has changed since `before`, or the place in `at` has been vacated."""
    after, place = snapshots.get_world(party), request.GET.get("at", "")
    is_emptied = (
        place in before.list_occupied_places() and place not in after.list_occupied_places()
    )
    return is_emptied or after.game.expedition.focus != before.game.expedition.focus


def render_after_command(
    request: HttpRequest, party: Party, moved: bool = False, **extra_query: str
) -> HttpResponse:
    """Render the dashboard. The panel closes unless `stay` is posted, and `moved` clears `at`."""
    query = request.GET.dict()
    if "stay" not in request.POST:
        query = {name: value for name, value in query.items() if name in PERSISTENT_QUERY_KEYS}
    if moved:
        query.pop("at", None)
    query |= extra_query
    url = f"{party.get_absolute_url()}?{urlencode(query)}".rstrip("?")
    return replace_url(render_dashboard(request, party, query), url)


def render_dashboard(request: HttpRequest, party: Party, query: dict[str, str]) -> HttpResponse:
    snapshot = snapshots.read_snapshot(party)
    world = snapshot.get_world(get_library())
    dashboard = DashboardContext(request, party, snapshot, world, query)
    page = DashboardPage(
        stream_url=reverse("gm-live", args=[party.pk]),
        kept_query={name: query.get(name, "") for name in PERSISTENT_QUERY_KEYS},
        party=party,
        user=request.user,
        undo=snapshot.recent.undo,
        redo=snapshot.recent.redo,
        memos=dashboard.metadata.memos,
        outcome=world.game.expedition.outcome,
        place=dashboard.place,
    )
    try:
        page = replace(page, side=world.library.by_id.get(world.ruleset.sides or ""))
        regions = {name: build(dashboard) for name, build in REGION_BUILDERS.items()}
    except (ValueError, MissingEntryError, RecursionError) as error:
        # A content edit can break a running game. Undo and the admin must remain accessible.
        logger.warning("The dashboard of party %s cannot be built", party.pk, exc_info=True)
        regions = dict.fromkeys(REGION_BUILDERS)
        regions |= {"top": HeaderRegion(), "scene": BrokenSceneRegion(str(error))}
    return render_page(request, "gm/dashboard.html", page, regions)
