import re
from unittest.mock import patch

import pytest
from django.utils.html import escape

from campaigns import realtime

TABS = ("now", "handouts", "warrior", "map", "seat")


def fetch_all_responses(phone):
    return [
        (dict(page.headers) | {"Expires": ""}, page.text)
        for page in (phone.get(tab=tab) for tab in TABS)
    ]


def get_first_line(handout):
    return escape(handout.text.splitlines()[0])


@pytest.fixture
def list_notified_channels():
    """Yield a function that lists the notified seat channels."""
    channels = []
    with (
        patch.object(realtime.hub, "is_listening", return_value=True),
        patch.object(
            realtime.hub, "notify_channels", lambda notified, tab="": channels.extend(notified)
        ),
    ):
        yield lambda: [channel for channel in channels if not channel.endswith(".gm")]


def test_a_purely_secret_action_leaves_every_phone_as_it_was(gm, phone, list_notified_channels):
    phones = [phone("Hroth"), phone()]
    gm.move_party_to("glyph-corridor")
    place, remote_place = gm.game.expedition.focus, "dark-necropolis:tomb-of-bnakkar"
    before, notification_count = (
        [fetch_all_responses(phone) for phone in phones],
        len(list_notified_channels()),
    )
    for _ in range(35):
        gm.run_command("roll-dice", dice="3D6", secret=True)
    gm.run_command("set-flag", flag="late", value="true")
    gm.run_command("call-test", who=[gm.get_id("Hroth")], characteristic="initiative", secret=True)
    gm.run_command("invent-place", place=place, name="A hidden crawlway")
    gm.run_command("add-monsters", place=remote_place, monster="catacombs:zombie", count="3")
    gm.step_history("undo")
    assert [fetch_all_responses(phone) for phone in phones] == before
    assert len(list_notified_channels()) == notification_count


def test_a_private_handout_reaches_one_phone_and_undo_takes_it_back(
    gm, phone, handout, list_notified_channels
):
    wizard, dwarf, watcher = phone("Maelor"), phone("Durgrim"), phone()
    other_responses = [fetch_all_responses(dwarf), fetch_all_responses(watcher)]
    gm.run_command("show-handout", handout=handout(1).id, who=[gm.get_id("Maelor")])
    assert get_first_line(handout(1)) in wizard.get_text()
    assert [fetch_all_responses(dwarf), fetch_all_responses(watcher)] == other_responses
    assert len(list_notified_channels()) == 1
    gm.step_history("undo")
    assert all(handout(1).public_title not in text for _, text in fetch_all_responses(wizard))


def test_a_handout_is_new_until_opened_and_then_stays_in_the_list(gm, phone, handout):
    dwarf, shown_handout = phone("Durgrim"), handout(3)
    gm.run_command("show-handout", handout=shown_handout.id)
    assert "New handout" in dwarf.get_text()
    assert "New handout" not in dwarf.run_command(
        "opened", url="seat/", token=dwarf.get_token(shown_handout.id)
    )
    assert "Opened by Durgrim." in gm.get_text(tab="handouts")
    assert get_first_line(shown_handout) in dwarf.get_text(
        tab="handouts", read=dwarf.get_token(shown_handout.id)
    )
    gm.step_history("undo")
    gm.step_history("redo")
    assert "New handout" in dwarf.get_text()


def test_an_unrevealed_handout_cannot_be_asked_for(phone, handout):
    dwarf = phone("Durgrim")
    for name in (handout(4).id, dwarf.get_token(handout(4).id)):
        assert get_first_line(handout(4)) not in dwarf.get_text(tab="handouts", read=name)


def test_a_phone_gets_no_true_name_note_or_id_and_the_scene_only_when_sent(gm, phone):
    gm.run_command("choose-narration", is_manual=True)
    dwarf = phone("Durgrim")
    gm.move_party_to("tomb-of-bnakkar")
    gm.run_command("choose-dice", mode="players")
    gm.run_command("call-test", who=[gm.get_id("Durgrim")], characteristic="strength")
    tomb = gm.world.get_scene(gm.game.expedition.focus)
    page_text = " ".join(text for _, text in fetch_all_responses(dwarf))
    assert "Strength test" in page_text
    assert not re.search(r"(?i)nakkar|dark-necropolis:|\b[wpt]\d{7}\b", page_text)
    assert escape(tomb.read_aloud[:30]) not in page_text
    gm.run_command("read-out", place=tomb.id)
    assert escape(tomb.read_aloud[:30]) in dwarf.get_text()


def test_a_player_answers_their_own_prompt_and_nobody_elses(gm, phone):
    dwarf, elf = phone("Durgrim"), phone("Saelith")
    gm.run_command("choose-dice", mode="players")
    gm.run_command("call-test", who=[gm.get_id("Durgrim")], characteristic="strength")
    token = gm.get_token(gm.game.agenda.prompts[0].id)
    assert elf.post("answer", prompt=token, value="6").status_code == 422
    for _ in range(2):
        assert "Strength test, passed" in dwarf.run_command(
            "answer", prompt=token, value="6", key="tap"
        )


def test_what_people_type_stays_text(gm, phone):
    name = "<img src=x>{0}'\""
    gm.run_command("edit-warrior", warrior=gm.get_id("Hroth"), name=name)
    gm.run_command(
        "invent-place", place=gm.game.expedition.focus, name=name, read_aloud="<img src=x> ![a](b)"
    )
    gm.run_command(
        "go", place=gm.game.expedition.focus, to=next(iter(gm.game.inventions.locations))
    )
    gm.run_command("read-out", place=gm.game.expedition.focus)
    gm.run_command("wound", who=[gm.get_id(name)], amount="1")
    for page in (gm.get_text(), phone(name).get_text()):
        assert f"{escape(name)} suffers 1 Wound" in page
        assert "<img" not in page


def test_the_table_screen_shows_only_what_everyone_knows_even_on_a_players_seat(gm, phone, handout):
    wizard = phone("Maelor")
    before = wizard.get_text(tab="screen")
    gm.run_command("show-handout", handout=handout(1).id, who=[gm.get_id("Maelor")])
    gm.run_command("whisper", who=[gm.get_id("Maelor")], words="The Dwarf is lying.")
    assert wizard.get_text(tab="screen") == before
    gm.run_command("show-handout", handout=handout(7).id)
    assert handout(7).public_title in wizard.get_text(tab="screen")


def test_a_player_can_act_only_with_what_is_their_own(gm, phone):
    dwarf = phone("Durgrim")
    gm.run_command("wound", who=[gm.get_id("Hroth")], amount="9")
    hroth, sword = gm.get_id("Hroth"), gm.game.warriors[gm.get_id("Hroth")].things[0].id
    before = gm.party.actions.count()
    for command_name, fields in [
        ("hand-over", {"thing": gm.get_token(sword), "to": gm.get_token(gm.get_id("Durgrim"))}),
        ("hand-over", {"thing": sword, "to": gm.get_id("Durgrim")}),
        (
            "pay",
            {"warrior": gm.get_token(hroth), "to": gm.get_token(gm.get_id("Durgrim")), "gold": 5},
        ),
        ("speak", {"warrior": gm.get_token(hroth), "words": "I am a fool"}),
        ("use-option", {"option": gm.get_token("dark-necropolis:drunken-halfling/listen")}),
    ]:
        assert dwarf.post(command_name, **fields).status_code == 422
    assert gm.party.actions.count() == before


def test_a_phone_cannot_follow_the_wounds_of_a_warrior_who_is_elsewhere(gm, phone):
    first, second = list(gm.game.warriors.values())[:2]
    remaining_phone = phone(first.name)
    gm.run_command("move-anywhere", who=[second.id], to="dark-necropolis:sylvania")
    before = fetch_all_responses(remaining_phone)
    gm.run_command("wound", who=[second.id], amount="3")
    assert fetch_all_responses(remaining_phone) == before


def test_the_map_on_a_phone_does_not_name_the_deep(gm, phone):
    gm.move_party_to("ascension-chamber")
    assert "Deep" not in phone().get_text(tab="map")
