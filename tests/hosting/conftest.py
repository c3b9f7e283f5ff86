import os

import pytest

from tests.support.remote import RemoteGm
from tests.support.server import Server
from tests.support.services import Postgres, find_program


def require_program(program):
    if not find_program(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed.")


@pytest.fixture(scope="session")
def postgres():
    require_program("initdb")
    with Postgres() as database_server:
        yield database_server


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def settings_for_server(request):
    if request.param == "sqlite":
        return {}
    postgres = request.getfixturevalue("postgres")
    return {"DATABASE_URL": postgres.create_database(postgres.prepared_database), "workers": 2}


@pytest.fixture(scope="module")
def server(settings_for_server, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "home", **settings_for_server) as app_server:
        app_server.gm = RemoteGm.create_first_party(app_server)
        yield app_server


@pytest.fixture
def gm(server):
    return server.gm.create_party()
