"""The front page: a GM's parties, and starting a new one."""

import secrets

from django.contrib.auth.models import User
from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns.forms import NewPartyForm, get_adventure_levels
from campaigns.library.cache import get_library
from campaigns.models import Expedition, Pack
from campaigns.services import actions
from campaigns.views.front_page import build_campaign_card, list_covers
from campaigns.views.player.join import enter_code
from rules.content.schema.adventure import Adventure
from rules.content.schema.fields import BATTLE_LEVELS
from rules.engine.commands.party import Begin
from rules.engine.errors import CommandRejectedError

# A detailed card loads its game, so only the most recently played have one.
DETAILED_CARD_COUNT = 4


@never_cache
def show_home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return enter_code(request)
    form = NewPartyForm(request.POST or None)
    if form.is_valid():
        cleaned_data = form.cleaned_data
        cleaned_data["level"] = (
            cleaned_data["level"] or get_adventure_levels()[cleaned_data["adventure"]]
        )
        level = None if cleaned_data["own_warriors"] else cleaned_data["level"]
        begin = Begin(adventure=cleaned_data["adventure"], ready_made=level)
        try:
            party = actions.create_party(
                request.user, cleaned_data["name"], begin, key=cleaned_data["key"]
            )
        except CommandRejectedError as error:
            form.add_error(None, str(error))
        else:
            query_string = "" if level else f"?panel=new-warrior&level={cleaned_data['level']}"
            return redirect(party.get_absolute_url() + query_string)
    latest_expeditions = Expedition.objects.filter(party=OuterRef("pk"), absent=False).order_by(
        "-key"
    )
    parties = (
        request.user.parties.filter(throwaway=False)
        .defer("state")
        .annotate(adventure=Subquery(latest_expeditions.values("adventure")[:1]))
    )
    library, active_parties = get_library(), [party for party in parties if not party.deleted]
    bundled_packs = set(Pack.objects.exclude(fingerprint="").values_list("slug", flat=True))
    context = {
        "form": form,
        "key": secrets.token_hex(16),
        "campaigns": [
            (party, build_campaign_card(party, library) if index < DETAILED_CARD_COUNT else None)
            for index, party in enumerate(active_parties)
        ],
        "deleted": [party for party in parties if party.deleted],
        "covers_by_heading": list_covers(library, bundled_packs),
        "titles": {
            adventure.id: library.get_label(adventure)
            for adventure in library.list_entries(Adventure)
        },
        "levels": BATTLE_LEVELS,
    }
    return render(request, "home.html", context)
