"""Printable handouts, sheets, fights and game night summaries."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Party
from campaigns.services import snapshots
from campaigns.views.decorators import party_owner_required
from campaigns.views.images import get_image_bytes
from rules.engine.queries import nights, wording
from rules.projections import fight, sheets
from rules.projections.maps import resolve_no_picture
from rules.projections.pictures import get_artwork
lazy from campaigns.images.pdf import build_pdf


@party_owner_required
def print_handouts(request: HttpRequest, party: Party) -> HttpResponse:
    world = snapshots.get_world(party)
    pictures = (
        (f"Handout {handout.number}" if handout.number else "", get_image_bytes(artwork))
        for handout in world.list_handouts()
        if (artwork := get_artwork(world, handout.id))
    )
    return HttpResponse(build_pdf(pictures), content_type="application/pdf")


@party_owner_required
def print_sheets_and_fight(request: HttpRequest, party: Party) -> HttpResponse:
    """Render each Warrior's public sheet, and the current fights for the GM."""
    world = snapshots.get_world(party)
    context = {
        "party": party,
        "adventure": world.adventure,
        "sheets": [
            sheets.build_sheet(world, warrior, warrior, public=True)
            for warrior in world.list_playing()
        ],
        "fights": [
            (world.get_scene(place).heading, fight.list_columns(world, place), cards)
            for place in world.list_occupied_places()
            if (cards := fight.list_monster_cards(world, place, resolve_no_picture))
        ],
    }
    return render(request, "gm/print.html", context)


@party_owner_required
def print_night(request: HttpRequest, party: Party) -> HttpResponse:
    world = snapshots.get_world(party)
    changes = [
        (wording.format_value(world, warrior), texts)
        for warrior, texts in nights.describe_changes(world).items()
    ]
    context = {"party": party, "night": world.game.night, "changes": changes}
    return render(request, "gm/print_night.html", context)
