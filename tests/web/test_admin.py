import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from campaigns import models
from campaigns.admin.editor import nodes
from campaigns.admin.editor.forms import render_editor
from campaigns.library import cache as library_cache
from rules.content.schema.entries import KINDS
from rules.content.schema.script import Step
from rules.content.validation import list_library_faults
from tests.support.admin_pages import FormFieldParser, Page, get_admin_url
from tests.support.packs import upgrade_with_change


@pytest.fixture
def inn(db):
    return models.Location.objects.get(slug="drunken-halfling")


@pytest.fixture
def page(gm, inn):
    return Page(gm.client, inn.admin_url)


def reload_row(row):
    return type(row).objects.get(pk=row.pk)


def open_all_parts(node):
    for parts in node.show_as("form").parts.values():
        for part in parts:
            open_all_parts(part)
    return node


def test_every_kind_of_entry_has_a_model():
    assert models.ENTRY_MODELS.keys() == KINDS.keys()


@pytest.mark.parametrize("model", models.ENTRY_MODELS.values(), ids=lambda model: model.KIND)
def test_entries_are_found_and_saving_one_untouched_changes_nothing(gm, model):
    row = max(model.objects.all(), key=lambda row: len(str(row.data)))
    assert row.admin_url in gm.client.get(get_admin_url(model, "changelist"), {"q": row.slug}).text
    assert gm.client.get(get_admin_url(model, "add")).status_code == 200
    assert Page(gm.client, row.admin_url).save()
    assert (reload_row(row).data, reload_row(row).edited) == (row.data, False)


@pytest.mark.parametrize("model", models.ENTRY_MODELS.values(), ids=lambda model: model.KIND)
def test_an_entry_with_every_part_opened_comes_back_as_it_was(db, model):
    row = max(model.objects.all(), key=lambda row: min(len(str(row.data)), 2500))
    html = render_editor(
        model, row.pack_id, open_all_parts(nodes.Node(KINDS[row.KIND], reload_row(row).data))
    )
    assert (
        nodes.read_node(FormFieldParser(html).values, "data", KINDS[row.KIND]).to_value()
        == row.data
    )


def test_every_step_can_be_added(page):
    page.press_button("add data.rules")
    rule = f"data.rules.{int(page.fields['data.rules@count']) - 1}"
    options_html = page.html.partition(f'name="{rule}.do@new"')[2].partition("</select>")[0]
    steps = re.findall(r'value="(\w+)"', options_html)
    assert len(steps) > 30
    for step in steps:
        blank_node = nodes.Node(Step, {step: None}).show_as("form")
        assert (blank_node.mode, blank_node.model.keyword) == ("form", step)


def test_an_edit_shows_on_the_dashboard_and_says_whom_it_affects(gm, inn, page):
    link = reverse("edit-entry", args=[inn.full_id])
    assert link in gm.get_text()
    assert gm.client.get(link).url == inn.admin_url
    assert "A save shows at once for The Unlucky" in page.html
    assert (
        page.fill_field("title", "The Sober Ogre")
        .fill_field("data.read_aloud", "Not a drop.")
        .save()
    )
    assert "The Sober Ogre" in gm.get_text()
    assert "Not a drop." in gm.get_text()


def test_a_rule_typed_as_yaml_is_shown_back_as_a_sentence(page):
    page.press_button("add data.rules")
    rule = f"data.rules.{int(page.fields['data.rules@count']) - 1}"
    yaml_text = "id: rats\nwhen: search\ndo:\n  - {spawn: zombie, count: D3}"
    page.press_button(f"yaml {rule}").fill_field(f"{rule}@yaml", yaml_text).press_button(
        f"closed {rule}"
    )
    assert "When the Warriors search: add D3 × Zombie." in page.html
    assert page.save()


@pytest.mark.parametrize(
    ("yaml_text", "message"),
    [
        (
            "label: Road\nto: silvania",
            "Line 2, to: There is no location “silvania”. Did you mean “sylvania”?",
        ),
        (
            "to: sylvania\nlable: Road",
            "Line 2, lable: “lable” does not belong here. Did you mean “label”?",
        ),
        ("to: sylvania\n  label: [", "Line 2: this is not valid YAML"),
    ],
)
def test_bad_yaml_is_explained_at_its_line_and_kept(inn, page, yaml_text, message):
    page.press_button("yaml data.exits.0").fill_field("data.exits.0@yaml", yaml_text).fill_field(
        "title", "Renamed"
    )
    assert not page.save()
    assert message in page.html
    assert page.fields["data.exits.0@yaml"].replace("\r", "") == yaml_text
    assert (page.fields["title"], reload_row(inn).edited) == ("Renamed", False)


def test_a_fault_inside_a_closed_part_opens_it(page):
    page.press_button("form data.exits.0").fill_field("data.exits.0.if", "alarum").press_button(
        "closed data.exits.0"
    )
    assert not page.save()
    assert page.fields["data.exits.0.if"] == "alarum"
    assert "There is no name “alarum”. Did you mean “alarm”?" in page.html


def test_parts_are_moved_and_removed(gm):
    room = models.Location.objects.get(slug="treasure-chamber")
    page = Page(gm.client, room.admin_url)
    ids = [option["id"] for option in room.data["options"]]
    assert (
        page.press_button("up data.options.1")
        .press_button(f"remove data.options.{len(ids) - 1}")
        .save()
    )
    assert [option["id"] for option in reload_row(room).data["options"]] == [
        ids[1],
        ids[0],
        *ids[2:-1],
    ]


def test_a_table_shows_its_odds_and_any_gap(gm):
    table = models.RollTable.objects.get(slug="dungeon-room-finds")
    page = Page(gm.client, table.admin_url)
    assert "<td>5%</td>" in page.html
    assert "No row covers 1." in page.press_button("remove data.rows.0").html
    assert not page.save()


def test_a_new_handout_gets_an_id_and_a_picture_and_is_offered(gm):
    page = Page(gm.client, get_admin_url(models.Handout, "add") + "?pack=dark-necropolis")
    page.fill_field("title", "A Ransom Note").fill_field("data.public_title", "A note").fill_field(
        "data.text", "Pay"
    )
    assert page.save()
    assert "A Ransom Note" in gm.get_text(tab="handouts")
    row = models.Handout.objects.get(pack="dark-necropolis", slug="a-ransom-note")
    assert gm.client.get(reverse("admin:handout-picture", args=[row.pk])).content[8:12] == b"WEBP"


def test_the_history_names_a_change_as_the_editor_does(gm, inn, page):
    page.press_button("form data.options.0").fill_field("data.options.0.hint", "Gossip.")
    assert page.press_button("remove data.exits.0").save()
    history = gm.client.get(get_admin_url(models.Location, "history", inn.pk)).text
    label = inn.data["options"][0]["label"]
    assert re.findall("<dt>(.*)</dt>", history) == [f"Buttons › {label} › Hint", "Exits"]
    assert re.search("Removed</small> <del>[^<]*[Tt]o Sylvania", history)


def test_an_earlier_version_is_restored(gm, inn, page):
    assert page.fill_field("data.read_aloud", "First.").save()
    assert Page(gm.client, inn.admin_url).fill_field("data.read_aloud", "Second.").save()
    history = gm.client.get(get_admin_url(models.Location, "history", inn.pk)).text
    assert re.search(r"Read aloud</dt>.*<del>First\.</del>.*<ins>Second\.</ins>", history, re.S)
    assert Page(gm.client, re.search(r'href="([^"]*\?version=\d+)"', history)[1]).save()
    assert reload_row(inn).data["read_aloud"] == "First."


def test_an_edited_entry_is_reset_to_the_bundled_version(gm, inn, page):
    assert "Reset to the bundled version" not in page.html
    assert page.fill_field("title", "The Sober Ogre").press_button("remove data.options.0").save()
    assert "Reset to the bundled version" in gm.client.get(inn.admin_url).text
    assert Page(gm.client, f"{inn.admin_url}?version=bundled").save()
    assert (reload_row(inn).to_pack_data(), reload_row(inn).edited) == (inn.to_pack_data(), False)


def test_an_entry_in_use_cannot_be_deleted(gm):
    row = models.Location.objects.get(slug="sylvania")
    response = gm.client.post(get_admin_url(models.Location, "delete", row.pk), {"post": "yes"})
    assert "The location “The Drunken Halfling”" in response.text
    assert reload_row(row)


def test_a_monster_is_deleted_once_no_game_has_it_and_can_be_brought_back(gm):
    page = Page(gm.client, get_admin_url(models.Monster, "add"))
    assert page.fill_field("title", "Bog Hag").fill_field("data.profile.wounds", "9").save()
    url = get_admin_url(models.Monster, "delete", models.Monster.objects.get(slug="bog-hag").pk)
    gm.run_command(
        "add-monsters", place=gm.game.expedition.focus, monster="my-own:bog-hag", count=1
    )
    assert "The party “The Unlucky”" in gm.client.post(url, {"post": "yes"}).text
    gm.party.delete()
    assert gm.client.post(url, {"post": "yes"}).status_code == 302
    number = re.search(r"version=(\d+)", gm.client.get(reverse("admin:monster-deleted")).text)[1]
    assert Page(gm.client, f"{get_admin_url(models.Monster, 'add')}?version={number}").save()
    assert library_cache.get_library().by_id["my-own:bog-hag"].profile == {"wounds": 9}


def test_an_upgrade_refreshes_entries_except_those_the_gm_has_edited(inn, page, tmp_path):
    assert page.fill_field("title", "The Sober Ogre").save()
    upgrade_with_change(
        tmp_path, lambda text: re.sub("title: (Sylvania|The Drunken)", r"title: New \1", text)
    )
    assert models.Location.objects.get(slug="sylvania").title == "New Sylvania"
    assert (reload_row(inn).title, reload_row(inn).bundled["title"]) == (
        "The Sober Ogre",
        f"New {inn}",
    )


def test_an_upgrade_keeps_a_dropped_entry_that_an_edit_still_uses(page, tmp_path):
    assert page.fill_field("title", "The Sober Ogre").save()
    upgrade_with_change(tmp_path, lambda text: re.sub(r"\bsylvania\b", "the-east", text))
    assert {"sylvania", "the-east"} <= set(models.Location.objects.values_list("slug", flat=True))


def test_a_duplicate_is_whole_and_shares_no_place_with_its_original(gm, inn):
    original = inn.deep.adventure
    gm.client.post(reverse("admin:adventure-duplicate", args=[original.pk]), {"title": "Our Way"})
    library = library_cache.get_library()
    copy = library.by_id["our-way:dark-necropolis"]
    assert (copy.title, len(library.list_locations(copy)), list_library_faults(library)) == (
        "Our Way",
        47,
        [],
    )
    for (_, name), referrers in library.index.mentions.items():
        if name in library.entries["location"]:
            assert {referrer.partition(":")[0] for referrer in referrers} == {
                name.partition(":")[0]
            }


def test_try_it_from_here_opens_a_party_that_is_thrown_away(gm):
    row = models.Location.objects.get(slug="sylvania")
    for _ in range(2):
        page = gm.client.post(reverse("admin:location-trial", args=[row.pk]), follow=True)
    assert re.search("<h1[^>]*>.*Sylvania</h1>", page.text)
    assert models.Party.objects.filter(throwaway=True).count() == 1
    assert "A trial" not in gm.client.get("/").text


def test_a_game_cannot_be_changed_in_the_admin(gm):
    url = get_admin_url(models.Party, "change", gm.party.pk)
    assert gm.client.post(url, {"name": "x"}).status_code == 403


@pytest.mark.parametrize("name", ["pack-load", "monster-export", "rolltable-import_entries"])
def test_the_admins_own_pages_are_closed_to_players(phone, name):
    assert phone().client.get(reverse(f"admin:{name}")).url.startswith("/admin/login/")


def test_a_stale_page_asks_before_it_replaces_a_newer_save(gm, inn, page):
    assert Page(gm.client, inn.admin_url).fill_field("data.read_aloud", "Newer.").save()
    assert not page.fill_field("title", "Older").save()
    assert "changed since you opened" in page.html
    assert reload_row(inn).data["read_aloud"] == "Newer."
    assert page.save()


def test_a_condition_that_would_break_the_dashboard_is_refused(page):
    page.press_button("form data.exits.0").fill_field("data.exits.0.if", "party.wounds_left < 3")
    assert not page.save()
    assert "cannot be worked out in play" in page.html


def test_text_after_a_hash_is_not_dropped(page):
    assert (
        not page.press_button("yaml data")
        .fill_field("data@yaml", "read_aloud: Room #3 is dark")
        .save()
    )
    assert "Put quotes round that text" in page.html


def test_a_picture_outlasts_a_refused_save(inn, page):
    Image.new("RGB", (9, 9)).save(photo := io.BytesIO(), "PNG")
    assert not page.press_button("add data.exits").save(
        picture=SimpleUploadedFile("a", photo.getvalue())
    )
    assert page.press_button(f"remove data.exits.{len(inn.data['exits'])}").save()
    assert models.Picture.objects.filter(name=reload_row(inn).data["picture"])


def test_a_flag_that_is_no_by_default_is_false(gm):
    page = Page(gm.client, get_admin_url(models.ENTRY_MODELS["flag"], "add"))
    assert page.fill_field("title", "Lever pulled").fill_field("data.default", "No").save()
    assert library_cache.get_library().flags["lever_pulled"].default is False


def test_an_adventure_of_ones_own_is_deleted_with_its_parts(gm):
    gm.client.post(get_admin_url(models.Adventure, "add"), {"title": "Bog"})
    url = gm.client.get(
        get_admin_url(models.Adventure, "delete", models.Adventure.objects.get(slug="bog").pk)
    ).url
    gm.client.post(url, {"post": "yes"})
    assert not [
        entry_id for entry_id in library_cache.get_library().by_id if entry_id.startswith("bog:")
    ]
