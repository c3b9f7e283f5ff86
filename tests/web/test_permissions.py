"""Request every URL as every role. A new URL fails here until it is listed."""

import re
from pathlib import Path

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from campaigns import models
from campaigns.images.floor_urls import build_floor_url
from campaigns.views.accounts import get_setup_token
from rules.projections.floors import FloorArtwork
from tests.factories import PartyFactory, UserFactory
from tests.support.uploads import build_wave_file

SEAT_ROLES = {"watcher", "player"}
STAFF_ROLES = {"librarian", "owner"}
GM_ROLES = {"gm", "another gm", *STAFF_ROLES}
ALL_ROLES = {"outsider", "another party's player", *SEAT_ROLES, *GM_ROLES}
PARTY = "gm/<uuid:party_id>/"
SEAT = PARTY + "seats/<uuid:seat_id>/"

# The roles allowed at each URL. `gm` is the party's own, and `owner` made the first account.
ALLOWED_ROLES = {
    "": ALL_ROLES,
    "healthz": ALL_ROLES,
    # Once an account exists, this only redirects a GM to the home page.
    "setup/<str:token>/": GM_ROLES,
    "invited/<str:token>/": ALL_ROLES,
    "sign-in/": ALL_ROLES,
    "sign-out/": ALL_ROLES,
    "j/": ALL_ROLES,
    "j/<str:code>/": ALL_ROLES,
    "import/": GM_ROLES,
    "password/": GM_ROLES,
    "account/": GM_ROLES,
    "guide/": GM_ROLES,
    "guide/<str:adventure_id>/": GM_ROLES,
    "guide/<str:adventure_id>/<str:name>": GM_ROLES,
    "guide/<str:adventure_id>/pictures/<str:entry>": GM_ROLES,
    PARTY + "saga/": {"gm"},
    "play/<uuid:party_id>/saga/": SEAT_ROLES,
    "play/<uuid:party_id>/journal.html": SEAT_ROLES,
    "help/": GM_ROLES,
    "help/<slug:name>": GM_ROLES,
    "help/images/<slug:name>.webp": GM_ROLES,
    # Only a page that may show a floor has its signed URL.
    "floors/<str:signed>.webp": ALL_ROLES,
    "gamesmasters/": {"owner"},
    "backup/": {"owner"},
    "backups/": {"owner"},
    "progress/": GM_ROLES,
    PARTY: {"gm"},
    PARTY + "history/": {"gm"},
    PARTY + "desk/": {"gm"},
    PARTY + "live/": {"gm"},
    PARTY + "prep/": {"gm"},
    PARTY + "seats/": {"gm"},
    PARTY + "pictures/<str:entry>": {"gm"},
    PARTY + "handouts.pdf": {"gm"},
    PARTY + "print/": {"gm"},
    PARTY + "print/night/": {"gm"},
    PARTY + "chronicle.md": {"gm"},
    PARTY + "export/": {"gm"},
    PARTY + "delete/": {"gm"},
    PARTY + "bring-back/": {"gm"},
    SEAT: {"gm"},
    SEAT + "<str:token>.webp": {"gm"},
    "play/<uuid:party_id>/": SEAT_ROLES,
    "play/<uuid:party_id>/live/": SEAT_ROLES,
    "play/<uuid:party_id>/seat/": SEAT_ROLES,
    "play/<uuid:party_id>/sounds/<str:token>": SEAT_ROLES,
    "play/<uuid:party_id>/<str:token>.webp": SEAT_ROLES,
}
# The admin generates its URLs. Under each prefix, only the listed roles may have access.
ADMIN_ALLOWED_ROLES = {
    "admin/login/": set(),
    "admin/auth/": {"owner"},
    "admin/campaigns/party/<": set(),
    "admin/": STAFF_ROLES,
}


def walk_routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        yield from (
            walk_routes(pattern.url_patterns, route)
            if isinstance(pattern, URLResolver)
            else [route]
        )


@pytest.fixture
def clients_by_role(gm, phone, handout, monkeypatch):
    monkeypatch.setattr("campaigns.backups.database.write_backup", lambda path: path.touch())
    gm.party.owner.is_staff = gm.party.owner.is_superuser = False
    gm.party.owner.save()
    gm.run_command("show-handout", handout=handout(7).id)
    users = {
        "gm": gm.party.owner,
        "another gm": UserFactory(username="rival"),
        "librarian": UserFactory(username="librarian", is_staff=True),
        "owner": UserFactory(username="first", is_owner=True),
    }
    clients = {"outsider": Client(), "watcher": phone().client, "player": phone("Hroth").client}
    for role, user in users.items():
        clients[role] = Client()
        clients[role].force_login(user)
    other = PartyFactory(owner=users["another gm"], adventure="catacombs-1", level=None)
    other_client = clients["another party's player"] = Client()
    other_client.post(f"/j/{other.code}/")
    # Also send the other party's seat token under this party's cookie name.
    other_client.cookies[f"seat-{gm.party.pk.hex}"] = other.seats.get().token
    return clients


def has_access(client, url):
    """Return whether `client` may GET or POST `url`. Database changes are rolled back."""
    cookies, access_results = client.cookies.output(), []
    for method in (client.get, client.post):
        with transaction.atomic():
            response = method(url)
            transaction.set_rollback(True)
        client.cookies.load(cookies.replace("Set-Cookie: ", ""))
        login_redirect = re.match(r"/(sign-in|j|admin/login)/(\?|$)", response.get("Location", ""))
        assert response.status_code < 500
        access_results.append(response.status_code not in (403, 404, 405) and not login_redirect)
    return any(access_results)


def test_every_url_lets_in_just_whom_it_should(clients_by_role, gm):
    picture = re.search(
        r'src="(\w+)\.webp"', clients_by_role["player"].get(f"/play/{gm.party.pk}/").text
    )[1]
    values = {
        "party_id": gm.party.pk,
        "seat_id": gm.party.seats.first().pk,
        "entry": "catacombs:ghoul",
        "code": gm.party.code,
        "name": "phones",
        "adventure_id": "dark-necropolis:dark-necropolis",
        "signed": Path(build_floor_url(FloorArtwork("moss", "00"))).stem,
    }
    tokens = {"setup": get_setup_token(), "invited": models.Invitation.objects.create().token}
    deep = gm.world.get_deep(gm.game.expedition.focus).id
    gm.run_command("set-sound", form={"file": build_wave_file()}, entry=deep)
    sound = gm.get_token(models.Sound.objects.get().name)
    results = {}
    for route in walk_routes(get_resolver().url_patterns):
        if not route.startswith("admin/"):
            token = sound if "sounds" in route else tokens.get(route.partition("/")[0], picture)
            variables = values | {"token": token} | ({"name": "cast"} if "guide" in route else {})
            url = "/" + re.sub(
                r"<\w+:(\w+)>",
                lambda match, route_values=variables: str(route_values[match[1]]),
                route,
            )
            route_clients = {
                role: Client() if route == "sign-out/" else client
                for role, client in clients_by_role.items()
            }
            results[route] = {
                role for role, client in route_clients.items() if has_access(client, url)
            }
    assert results == ALLOWED_ROLES


def test_every_url_of_the_admin_is_for_those_who_edit_the_library(clients_by_role, gm):
    checked_routes = set()
    for route in walk_routes(get_resolver().url_patterns):
        if route.startswith("admin/") and "logout" not in route:
            allowed = next(
                roles
                for route_prefix, roles in ADMIN_ALLOWED_ROLES.items()
                if route.startswith(route_prefix)
            )
            object_id = str(gm.party.pk) if "/party/" in route else "1"
            url = "/" + re.sub(r"\(\?P<[^)]*\)|<[^>]*>", object_id, re.sub(r"\^|\$", "", route))
            for role in clients_by_role.keys() - allowed:
                response = clients_by_role[role].get(url, follow=True)
                is_shown = (
                    response.status_code == 200 and "/admin/" in response.request["PATH_INFO"]
                )
                assert gm.party.name not in response.text
                assert not is_shown or response.request["PATH_INFO"] == "/admin/", (route, role)
                assert not is_shown or role in STAFF_ROLES, (route, role)
                assert clients_by_role[role].post(url).status_code in (302, 403, 404), (route, role)
            checked_routes.add(route)
    assert len(checked_routes) > 100
    for role in STAFF_ROLES:
        assert clients_by_role[role].get("/admin/campaigns/monster/").status_code == 200
