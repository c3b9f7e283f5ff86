"""The prep page, with tabs for tonight, each Deep, fight tailoring and the Warriors' kit."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django_htmx.http import replace_url

from campaigns import posted
from campaigns.library.cache import get_library
from campaigns.models import Party
from campaigns.regions import Page, Region, render_page
from campaigns.services import actions, snapshots
from campaigns.views.decorators import party_owner_required
from campaigns.views.gm.prep.kit import build_kit_region
from campaigns.views.gm.prep.places import (
    build_places_region,
)
from campaigns.views.gm.prep.tailoring import (
    build_tailoring_region,
)
from rules.content.schema.adventure import Adventure, Deep
from rules.engine.commands import read_command
from rules.simulation import needs


@dataclass(frozen=True)
class PrepPage(Page):
    party: Party
    user: object
    adventure: Adventure
    level: int
    size: int
    tab: str


@dataclass(frozen=True)
class PrepHeaderRegion(Region):
    template = "gm/prep/header.html"

    deeps: list[Deep]


@dataclass(frozen=True)
class EmptyPartyRegion(Region):
    template = "gm/prep/empty.html"


@party_owner_required
def handle_prep(request: HttpRequest, party: Party) -> HttpResponse:
    query = request.GET.dict()
    if request.method == "POST":
        command = read_command(posted.parse_posted_fields(request))
        issuer = actions.CommandIssuer(tab=posted.get_tab_id(request))
        party = actions.perform_command(party, issuer, command, posted.get_request_key(request))
        query.pop("difficulty", None)
    snapshot = snapshots.read_snapshot(party)
    world = snapshot.get_world(get_library())
    deeps = {deep.id: deep for deep in world.library.list_deeps(world.adventure)}
    tab = query.get("tab", "")
    if not world.list_party():
        main: Region = EmptyPartyRegion()
    elif tab == "fights":
        main = build_tailoring_region(party, snapshot, world, query.get("difficulty", ""))
    elif tab == "kit":
        main = build_kit_region(world)
    elif deep := deeps.get(tab):
        main = build_places_region(
            party, snapshot, world, deep.title, needs.list_places(world, deep)
        )
    else:
        tab, main = (
            "tonight",
            build_places_region(party, snapshot, world, "Tonight", needs.list_next_places(world)),
        )
    page = PrepPage(
        stream_url=reverse("gm-live", args=[party.pk]),
        kept_query={"tab": tab},
        party=party,
        user=request.user,
        adventure=world.adventure,
        level=world.get_party_level(),
        size=len(world.list_party()),
        tab=tab,
    )
    regions = {"top": PrepHeaderRegion(list(deeps.values())), "main": main}
    response = render_page(request, "gm/prep.html", page, regions)
    return replace_url(response, f"?tab={tab}") if request.method == "POST" else response
