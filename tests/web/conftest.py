"""Shared fixtures: a GM with a party at the inn, another GM, and players with phones."""

import json
import secrets

import pytest
from django.core.cache import cache
from django.test import Client
from django.urls import reverse

from campaigns.forecasts.scheduler import job_scheduler
from campaigns.library.cache import get_library
from campaigns.library.upgrades import refresh_bundled_packs
from campaigns.models import Party
from campaigns.services import snapshots
from rules.engine.queries.world import World
from rules.projections.player import make_public_token
from tests.factories import PartyFactory, UserFactory

HTMX = {"HX-Request": "true"}


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        refresh_bundled_packs()


@pytest.fixture(autouse=True)
def _clear_caches(db):
    cache.clear()
    job_scheduler.clear_jobs()


class Browser:
    def __init__(self, party, url, run_on_commit):
        self.client, self.party, self.url, self._run_on_commit = Client(), party, url, run_on_commit

    def get(self, **query):
        return self.client.get(self.url, query, headers=HTMX)

    def get_text(self, **query):
        response = self.get(**query)
        assert response.status_code == 200
        return response.text

    def get_document(self, path):
        """Return a whole page or a download, by its path relative to `url`."""
        response = self.client.get(self.url + path)
        assert response.status_code == 200
        return response.getvalue().decode()

    def post(self, do, url="", form=None, key=None, **fields):
        data = {"command": json.dumps({"do": do, **fields}), "key": key or secrets.token_hex(8)}
        with self._run_on_commit(execute=True):
            return self.client.post(self.url + url, data | (form or {}), headers=HTMX)

    def run_command(self, do, **fields):
        response = self.post(do, **fields)
        assert response.status_code == 200, response.text
        return response.text

    @property
    def game(self):
        return snapshots.read_snapshot(Party.objects.get(pk=self.party.pk)).game

    @property
    def world(self):
        return World(get_library(), self.game)

    def get_id(self, name):
        return next(warrior.id for warrior in self.game.warriors.values() if warrior.name == name)

    def get_wounds(self, name):
        return self.game.get_record(self.get_id(name)).wounds

    def get_token(self, real_id):
        return make_public_token(self.game, real_id)


class Gamesmaster(Browser):
    def step_history(self, direction):
        status, order = (0, "-id") if direction == "undo" else (1, "id")
        action = self.party.actions.filter(status=status).order_by(order).first()
        return self.run_command(direction, url="history/", action=action.pk)

    def move_party_to(self, place):
        who = list(self.game.warriors)
        return self.run_command("move-anywhere", who=who, to=f"dark-necropolis:{place}")


@pytest.fixture
def party(db):
    owner = UserFactory(username="owner", is_owner=True)
    return PartyFactory(owner=owner, name="The Unlucky")


@pytest.fixture
def gm(party, django_capture_on_commit_callbacks):
    browser = Gamesmaster(party, party.get_absolute_url(), django_capture_on_commit_callbacks)
    browser.client.force_login(party.owner)
    return browser


@pytest.fixture
def phone(party, django_capture_on_commit_callbacks):
    """Return a function that joins as the Warrior called `name`, or as a watcher."""

    def join_party(name=None):
        url = reverse("phone", args=[party.pk])
        browser = Browser(party, url, django_capture_on_commit_callbacks)
        form_data = {"warrior": browser.get_token(browser.get_id(name))} if name else {}
        code = Party.objects.get(pk=party.pk).code
        assert browser.client.post(reverse("join", args=[code]), form_data).url == url
        return browser

    return join_party


@pytest.fixture
def handout():
    def get_by_number(number):
        handouts = get_library().entries["handout"].values()
        return next(handout for handout in handouts if handout.number == str(number))

    return get_by_number
