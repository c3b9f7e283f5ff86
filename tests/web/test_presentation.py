"""Fight cards, uploads for the table screen, the front page and Help."""

import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.backups.party_export import export_party
from campaigns.backups.party_import import import_party
from campaigns.models import Picture, Sound
from campaigns.views.manual import PAGES
from tests.support.uploads import build_photo_file, build_wave_file

CORRIDOR = "dark-necropolis:glyph-corridor"


@pytest.fixture
def mummy(gm):
    gm.move_party_to("glyph-corridor")
    gm.run_command("set-flag", flag="declarations", value="false")
    gm.run_command("add-monsters", place=CORRIDOR, monster="catacombs:mummy", count=3)
    return gm.world.list_monsters()[0]


def test_next_names_idle_warriors_only_for_a_gm_who_makes_attacks_in_the_app(gm, mummy):
    assert "not attacked" not in gm.get_text()
    page = gm.run_command("attack", attacker=gm.get_id("Hroth"), target=mummy)
    assert "Durgrim, Saelith and Maelor have not attacked" in page
    assert "not attacked" not in gm.run_command("wound", who=gm.world.list_monsters(), amount="1")


def test_a_cure_is_offered_as_soon_as_a_warrior_falls(gm, phone, mummy):
    assert 'id="cures"' not in gm.get_text()
    page = gm.run_command("wound", who=[gm.get_id("Saelith")], amount="99")
    assert "→ Saelith</button>" in page.partition('id="cures"')[2]
    assert "Saelith is down: " in phone("Hroth").get_text()


def test_the_screen_drops_the_words_of_a_place_that_the_party_has_left(gm, phone):
    gm.run_command("choose-narration", is_manual=True)
    gm.move_party_to("glyph-corridor")
    gm.run_command("read-out", place=CORRIDOR)
    screen = phone()
    assert 'class="read-aloud' in screen.get_text(tab="screen")
    gm.move_party_to("sloping-corridor")
    assert 'class="read-aloud' not in screen.get_text(tab="screen")


def test_an_item_is_given_by_the_name_that_players_know(gm):
    gm.run_command("give", who=[gm.get_id("Hroth")], name="black jewel")
    assert gm.game.warriors[gm.get_id("Hroth")].things[-1].entry == "dark-necropolis:black-jewel"


def test_no_floor_is_drawn_until_its_own_url_is_requested(gm, phone, settings, tmp_path):
    settings.DATA_DIRECTORY = tmp_path
    page = gm.move_party_to("glyph-corridor") + phone("Hroth").get_text()
    assert not (tmp_path / "drawn").exists()
    url = re.search(r'href="(/floors/[^"]+)"', page)[1]
    assert gm.client.get(url).content[8:12] == b"WEBP"
    assert gm.client.get(url.replace("/floors/", "/floors/x")).status_code == 404


def test_a_player_changes_only_their_own_warrior_and_cannot_name_a_stored_picture(gm, phone):
    player, picture_count = phone("Hroth"), Picture.objects.count()
    own_token, other_token = (player.get_token(gm.get_id(name)) for name in ("Hroth", "Saelith"))
    response = player.post("set-appearance", form={"file": build_photo_file()}, warrior=other_token)
    assert (response.status_code >= 400, Picture.objects.count()) == (True, picture_count)
    player.run_command("set-appearance", warrior=own_token, picture=Picture.objects.first().name)
    assert not any(warrior.picture for warrior in gm.game.warriors.values())


def test_the_screen_cannot_be_pointed_at_a_private_handout(gm, handout):
    gm.run_command("show-handout", handout=handout(7).id, who=[gm.get_id("Hroth")])
    assert (
        "Show it to everyone" in gm.post("set-screen", mode="handout", handout=handout(7).id).text
    )


@pytest.mark.parametrize("data", [b"", b"<html>" * 99, b"RIFF\0\0\0\0WAVEfmt ", b"ID3" + bytes(99)])
def test_a_file_that_is_not_audio_is_refused(gm, data):
    form = {"file": SimpleUploadedFile("song.mp3", data)}
    assert "is no sound" in gm.post("set-sound", form=form, entry=CORRIDOR).text
    assert not Sound.objects.exists()


def test_a_partys_file_carries_its_sounds_and_photos(gm):
    gm.run_command("set-sound", form={"file": build_wave_file()}, entry=CORRIDOR)
    gm.run_command("set-appearance", form={"file": build_photo_file()}, warrior=gm.get_id("Hroth"))
    photo = Picture.objects.filter(name=gm.game.warriors[gm.get_id("Hroth")].picture)
    export_party(gm.party, file := io.BytesIO())
    photo.delete()
    Sound.objects.all().delete()
    import_party(gm.party.owner, io.BytesIO(file.getvalue()))
    assert (Sound.objects.get().name, photo.count()) == (gm.game.inventions.sounds[CORRIDOR], 1)


def test_the_front_page_has_a_pitch_for_every_cover_and_frostgrave_apart(gm):
    page = gm.client.get("/").text
    assert page.count('class="card cover') == len(re.findall(r'class="pitch">\w', page)) > 12
    fieldsets = page.split("<fieldset>")[1:]
    assert [("data-refereed" in fieldset, "Frostgrave" in fieldset) for fieldset in fieldsets] == [
        (False, False),
        (True, True),
    ]


@pytest.mark.parametrize("name", PAGES)
def test_every_link_and_picture_of_help_resolves(gm, name):
    article = gm.client.get(f"/help/{name}").text.partition("<article>")[2]
    assert "<h1" in article
    for path, anchor in set(re.findall(r'(?:href|src)="(?!http)([^"#]*)#?([^"]*)"', article)):
        response = gm.client.get(f"/help/{path or name}")
        assert response.status_code == 200, path
        assert not anchor or f'id="{anchor}"' in response.text, anchor
