from unittest.mock import patch

import pytest

from campaigns.network import Address


def list_claimed_names(gm):
    claims = gm.party.claims.filter(granted=True)
    return {gm.game.warriors[claim.warrior].name: claim.seat_id for claim in claims}


def test_the_code_is_taken_however_it_is_typed(party, client):
    typed_code = f" {party.code[:3].lower()}-{party.code[3:]} "
    assert "Who are you tonight?" in client.get("/j/", {"code": typed_code}, follow=True).text


def test_a_wrong_or_changed_code_is_explained(gm, client):
    old = gm.party.code
    gm.run_command("new-code", url="seats/")
    assert "No table has that code" in client.get(f"/j/{old}/").text


def test_players_who_lost_their_cookies_ask_and_are_admitted_with_one_click(gm, phone, handout):
    old = phone("Hroth"), phone("Maelor")
    gm.run_command("show-handout", handout=handout(1).id, who=[gm.get_id("Maelor")])
    before = list_claimed_names(gm)
    new = phone("Hroth"), phone("Maelor")
    assert list_claimed_names(gm) == before
    assert handout(1).public_title not in new[1].get_text(tab="handouts")
    assert "asking for <strong>Hroth and Maelor" in gm.get_text()
    gm.run_command("admit", url="seats/")
    assert set(list_claimed_names(gm).values()).isdisjoint(before.values())
    assert handout(1).public_title in new[1].get_text(tab="handouts")
    assert old[1].get().headers["HX-Redirect"] == "/j/"


def test_a_freed_seat_sees_no_more_and_its_warrior_can_be_taken(gm, phone):
    first = phone("Hroth")
    gm.run_command("free", url="seats/", seat=str(list_claimed_names(gm)["Hroth"]))
    assert "HX-Redirect" in first.get().headers
    assert "<strong>Hroth" in phone("Hroth").get_text()


@pytest.mark.parametrize(
    ("available_ips", "expected"),
    [(["192.0.2.1", "192.0.2.2"], "192.0.2.2"), (["192.0.2.9"], "192.0.2.9")],
)
def test_the_join_panel_keeps_the_chosen_address_while_it_exists(gm, available_ips, expected):
    gm.run_command("address", url="seats/", address="192.0.2.2")
    with patch(
        "campaigns.network.list_addresses", lambda: [Address(ip, "wifi") for ip in available_ips]
    ):
        page = gm.client.get(gm.url, {"panel": "join"}, headers={"Host": "localhost:8000"})
    assert f'id="site">http://{expected}:8000<' in page.text


def test_a_player_fills_in_a_sheet_and_gets_the_warrior_once_the_gm_accepts(gm, phone):
    player = phone()
    form = {"name": "Ulf", "kind": "dwarf", "level": "5", "profile.wounds": "31", "kit": "Rope"}
    assert "Ulf is with the GM" in player.run_command("copy-sheet", url="seat/", form=form)
    assert len(gm.game.warriors) == 4
    proposal = gm.party.proposals.get().pk
    assert 'name="profile.wounds" value="31"' in gm.get_text(panel="copy-sheet", id=proposal)
    gm.run_command("copy-sheet", form=form | {"profile.wounds": "29", "proposal": proposal})
    assert "29 / 29" in player.get_text()
    assert "has filled in a sheet" not in gm.get_text()
