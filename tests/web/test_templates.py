"""Django renders an undefined variable as nothing, which hides a renamed field."""

import pytest
from django.template import Engine

from campaigns.templatetags import pages
from campaigns.views.gm.panels import PANELS, TOOLS
from campaigns.views.player.regions import TABS

# Optional arguments of partials, and the fields of values that may be None.
OPTIONAL_VARIABLES = {
    "suffix",
    "field",
    "for_gm",
    "frame_id",
    "of",
    "proposal.pk",
    "undo.id",
    "undo.label",
}


class UndefinedVariables(str):
    """A `string_if_invalid` that records the name of each undefined variable."""

    def __mod__(self, name):
        self.names.add(str(name))
        return ""


@pytest.fixture
def undefined_names(monkeypatch):
    recorder = UndefinedVariables("%s")
    recorder.names = set()
    monkeypatch.setattr(Engine.get_default(), "string_if_invalid", recorder)
    pages.clear_cached_fragments()
    yield recorder.names
    pages.clear_cached_fragments()


def test_no_live_page_uses_an_undefined_variable(gm, phone, handout, undefined_names):
    player, wizard = phone("Maelor"), gm.get_id("Maelor")
    ids = {"handout": handout(7).id, "table": "catacombs:undead-monsters-8", "memo": wizard}

    def render_all_pages():
        monster = next(iter(gm.world.list_monsters()), "")
        for name in {*PANELS, *TOOLS}:
            gm.get_text(
                panel=name, who=wizard, monster=monster, id=ids.get(name, "catacombs:wight")
            )
        for tab in ("map", "handouts", "clues", "tables"):
            gm.get_text(tab=tab)
        for tab in TABS:
            player.get_text(tab=tab)
        for path in ("prep/", "prep/?tab=fights", "prep/?tab=kit", "print/"):
            assert gm.client.get(gm.url + path).status_code == 200

    render_all_pages()
    gm.move_party_to("tomb-of-bnakkar")
    gm.run_command("set-flag", flag="declarations", value="false")
    gm.run_command("show-handout", handout=handout(7).id)
    gm.run_command(
        "add-monsters", place=gm.game.expedition.focus, monster="catacombs:mummy", count=5
    )
    gm.run_command("attack", attacker=wizard, target=gm.world.list_monsters()[0], roll_for_me=True)
    render_all_pages()
    gm.run_command("next", force=True)
    render_all_pages()
    assert {
        name for name in undefined_names if not name.startswith("sheet_form.initial")
    } <= OPTIONAL_VARIABLES
