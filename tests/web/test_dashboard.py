import pytest
from django.utils.html import escape

from campaigns.library.cache import get_library
from campaigns.models import Party
from campaigns.views.gm.panels import PANELS, TOOLS
from campaigns.views.gm.regions.aside import TAB_BUILDERS
from rules.content.schema.adventure import Location


@pytest.mark.parametrize("level", [1, 7, 10])
def test_one_click_starts_a_ready_made_party_at_the_inn(gm, level):
    page = gm.client.post(
        "/", {"adventure": "dark-necropolis:dark-necropolis", "level": level}, follow=True
    ).text
    assert f"Battle-level {level}" in page
    assert "Read aloud" in page
    assert Party.objects.get(name="The Warriors").warriors.count() == 4


def test_a_party_of_ones_own_starts_empty_and_asks_for_warriors(gm):
    form = {
        "adventure": "dark-necropolis:dark-necropolis",
        "level": 5,
        "own_warriors": "yes",
        "name": "Ours",
    }
    assert "<option selected>5" in gm.client.post("/", form, follow=True).text
    assert not Party.objects.get(name="Ours").warriors.exists()


def test_every_place_can_be_read_ahead_and_reading_changes_nothing(gm):
    revision = Party.objects.get().revision
    for location in get_library().list_entries(Location):
        assert escape(gm.world.get_scene(location.id).heading) in gm.get_text(at=location.id)
    assert Party.objects.get().revision == revision


def test_every_panel_and_tab_opens_in_a_fight(gm, handout):
    gm.run_command("add-monsters", place=gm.game.expedition.focus, monster="catacombs:wight-lord")
    gm.run_command("declare", warrior=gm.get_id("Maelor"), words="I run")
    subjects = {"who": gm.get_id("Maelor"), "monster": next(iter(gm.game.monsters))}
    ids = {
        "handout": handout(1).id,
        "memo": gm.get_id("Maelor"),
        "entry": "base:fear",
        "picture": "catacombs:wight",
        "table": "catacombs:undead-monsters-8",
    }
    for panel in PANELS.keys() | TOOLS.keys():
        assert f"{panel}-panel" in gm.get_text(panel=panel, id=ids.get(panel, ""), **subjects)
    for tab in TAB_BUILDERS:
        assert f'id="tab-{tab}"' in gm.get_text(tab=tab)


def test_a_panel_whose_subject_has_gone_is_closed(gm):
    assert "<dialog" not in gm.get_text(panel="strike", monster="m0000001")


def test_the_page_follows_whoever_moves_and_otherwise_stays(gm):
    read_ahead_query = "?at=dark-necropolis%3Akhemri"
    wound = gm.post(
        "wound", url=f"{read_ahead_query}&panel=wound", who=[gm.get_id("Hroth")], amount="1"
    )
    assert wound.headers["HX-Replace-Url"] == gm.url + read_ahead_query
    move = gm.post(
        "move-anywhere",
        url=read_ahead_query,
        who=[gm.get_id("Hroth")],
        to="dark-necropolis:sylvania",
    )
    assert move.headers["HX-Replace-Url"] == gm.url


def test_a_roll_shows_beside_the_tables(gm):
    gm.run_command("roll-dice", dice="2D6")
    assert "2D6 comes to" in gm.get_text(tab="tables")


def test_a_phone_cannot_attack_once_the_monsters_have_had_their_go(gm, phone):
    warrior = next(iter(gm.game.warriors.values()))
    player = phone(warrior.name)
    gm.run_command(
        "add-monsters", place=gm.game.expedition.focus, monster="catacombs:zombie", count=1
    )
    blow = {
        "attacker": gm.get_token(warrior.id),
        "target": gm.get_token(next(iter(gm.game.monsters))),
    }
    assert ">Attack<" in player.get_text()
    gm.run_command("next")
    assert ">Attack<" not in player.get_text()
    assert player.post("attack", **blow).status_code == 422


@pytest.mark.parametrize("pack", ["catacombs", "breeding-pits"])
def test_a_die_can_choose_the_adventure(gm, pack):
    assert f'value="{pack}:by-the-die"' in gm.client.get("/").text
    gm.client.post("/", {"adventure": f"{pack}:by-the-die", "name": "Rolled"})
    assert gm.party.owner.parties.get(name="Rolled").expeditions.get().adventure.startswith(pack)


def test_a_mod_is_switched_under_settings_and_shows_only_while_it_is_on(gm):
    assert "cave-mods:halfling" in gm.get_text(panel="settings")
    for is_enabled in (False, True, False):
        gm.run_command("switch-mod", mod="cave-mods:halfling", on=str(is_enabled).lower())
        assert ("Pim Ziarnko" in gm.get_text(panel="new-warrior")) is is_enabled
