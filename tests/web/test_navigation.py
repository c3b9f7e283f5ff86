"""The navigation and status text of each page."""

import html
import json
import re


def spawn_monsters(gm, monster, count=1):
    gm.run_command(
        "add-monsters", place=gm.game.expedition.focus, monster=f"catacombs:{monster}", count=count
    )
    return list(gm.game.monsters)


def test_the_casters_phone_alone_says_that_a_spell_waits_for_the_gm(gm, phone):
    gm.move_party_to("glyph-corridor")
    wizard, dwarf, maelor = phone("Maelor"), phone("Durgrim"), gm.get_id("Maelor")
    gm.run_command("give", who=[maelor], name="Fireball")
    gm.run_command("set-flag", flag="power", of=maelor, value="12")
    target = spawn_monsters(gm, "zombie", 3)[0]
    spell = next(
        instance
        for instance in gm.game.warriors[maelor].things
        if instance.entry == "base:fireball"
    )
    gm.run_command("use-option", warrior=maelor, option=f"{spell.id}/cast", target=target)
    assert re.match(
        "Maelor’s Fireball is aimed at a Zombie, who fights ", gm.game.agenda.prompts[0].title
    )
    assert gm.game.agenda.prompts[0].detail.startswith("Fireball: Up to four monsters")
    assert ('id="waiting"' in wizard.get_text(), 'id="waiting"' in dwarf.get_text()) == (
        True,
        False,
    )
    gm.run_command("answer", prompt=gm.game.agenda.prompts[0].id, value="0")
    assert 'id="waiting"' not in wizard.get_text()


def test_a_blow_names_what_its_damage_is_made_of(gm):
    gm.move_party_to("glyph-corridor")
    page = gm.get_text(
        panel="strike", monster=spawn_monsters(gm, "wight")[0], by=gm.get_id("Hroth")
    )
    assert re.search(r"does \dD6 \+ \d+ \(Strength \d.*\), less 6 \(Toughness 4, armour 2\)", page)


def test_a_fight_points_to_the_monsters_next_door(gm):
    gm.move_party_to("outer-lair")
    while prompts := gm.game.agenda.prompts:
        choices = prompts[0].choices
        answer = {"value": choices[0].value} if choices else {"roll_for_me": True}
        gm.run_command("answer", prompt=prompts[0].id, **answer)
    assert re.search(
        "Inner Lair: <strong>Gunther Laranscheld and 8 Skeleton Archers", gm.get_text()
    )


def test_a_rewind_says_where_the_game_stands_and_offers_the_way_back(gm):
    for amount in "123":
        gm.run_command("wound", who=[gm.get_id("Hroth")], amount=amount)
    last, _, first = gm.party.actions.order_by("-id")[:3]
    banner = gm.run_command("go-to", url="history/", action=first.pk).partition('id="travelled"')[2]
    assert f"just after <strong>{first.label}" in banner
    assert f"&quot;action&quot;: {last.pk}}}" in banner.partition("Back to where it was")[0]
    assert 'id="travelled"' not in gm.run_command("heal", who=[gm.get_id("Hroth")], amount="1")


def test_tables_that_only_others_lead_to_are_folded_away(gm):
    main_tables, _, others = gm.get_text(tab="tables").partition('id="other-tables"')
    assert ("Undead Hazards" in main_tables, "In the sarcophagus" in main_tables) == (True, False)
    assert "In the sarcophagus" in others


def test_the_front_page_names_each_partys_adventure(gm):
    assert "Dark Necropolis · just now · The Drunken Halfling" in gm.client.get("/").text


def test_a_wizards_spells_are_at_hand_in_a_fight(gm, phone):
    gm.move_party_to("glyph-corridor")
    gm.run_command("set-flag", flag="power", of=gm.get_id("Maelor"), value="12")
    assert "can cast" not in (wizard := phone("Maelor")).get_text()
    spawn_monsters(gm, "zombie")
    assert re.search("(?s)Maelor can cast · Power 12.*Lightning Bolt", wizard.get_text())


def test_the_scene_says_what_came_of_a_blow_and_who_is_down(gm, phone):
    gm.move_party_to("glyph-corridor")
    spawn_monsters(gm, "zombie")
    page = gm.run_command("wound", who=[gm.get_id("Saelith")], amount="99")
    assert "Saelith is down" in page.partition('id="results-card"')[2].partition("</section>")[0]
    assert "dies unless healed" in phone("Saelith").get_text()
    assert "The fight is over" in gm.run_command("kill", who=list(gm.game.monsters))


def test_there_is_no_looking_from_one_deep_into_another(gm):
    page = gm.move_party_to("treasure-chamber")
    assert ("The hole in the wall" in page, "Look in at Deep Four" in page) == (True, False)


def test_hints_end_once_the_puzzle_is_solved(gm):
    assert "Give hint 1" in gm.move_party_to("bridge-of-doom")
    assert "Give hint" not in gm.run_command("set-flag", flag="sun_door_open", value="true")


def test_the_page_follows_those_who_rejoin_the_others(gm):
    gm.move_party_to("glyph-corridor")
    origin, destination = gm.game.expedition.focus, "dark-necropolis:tomb-of-bnakkar"
    gm.run_command("go", place=origin, to=destination, who=[gm.get_id("Hroth")], end_turn=False)
    page = gm.run_command("go", url=f"?at={origin}", place=origin, to=destination, end_turn=False)
    assert "reading ahead" not in page


def test_the_table_screen_says_that_the_party_is_split(gm, phone):
    gm.move_party_to("glyph-corridor")
    gm.run_command("move-anywhere", who=[gm.get_id("Hroth")], to="dark-necropolis:tomb-of-bnakkar")
    assert "The party is split" in phone().get_text(tab="screen")


def test_no_luck_is_offered_on_the_roll_that_starts_a_game(gm, phone):
    wizard = phone("Maelor")
    assert "Turn 1. Power" in wizard.get_text()
    assert 'id="luck"' not in wizard.get_text()


def test_a_phone_can_strike_the_sleeping_king_without_learning_who_he_is(gm, phone):
    gm.move_party_to("dread-kings-tomb")
    dwarf, (king,) = phone("Durgrim"), gm.game.monsters
    assert "The figure on the throne" in dwarf.get_text()
    dwarf.run_command(
        "attack", attacker=dwarf.get_token(gm.get_id("Durgrim")), target=dwarf.get_token(king)
    )
    assert "the figure on the throne" in dwarf.get_text()
    assert "King" not in dwarf.get_text()
    gm.run_command("set-flag", flag="king_awake", value="true")
    assert "The Dread King" in dwarf.get_text()


def test_a_phone_lists_the_monsters_beyond_an_arch_but_not_those_behind_a_door(gm, phone):
    gm.move_party_to("glyph-corridor")
    gm.run_command(
        "add-monsters", place="dark-necropolis:hall-of-death", monster="catacombs:ghoul", count=2
    )
    dwarf = phone("Durgrim")
    assert "Ghoul" not in dwarf.get_text()
    gm.move_party_to("outer-lair")
    gm.run_command(
        "add-monsters", place="dark-necropolis:inner-lair", monster="catacombs:wight", count=3
    )
    assert re.search("3 Wights.*on the far side: the double arch", dwarf.get_text())


def test_the_warning_of_a_death_has_a_button_for_each_cure(gm):
    gm.move_party_to("glyph-corridor")
    gm.run_command("wound", who=[gm.get_id("Saelith")], amount="99")
    notice = html.unescape(gm.run_command("next"))
    cures = re.findall(r'value="({[^{]*})"[^<]*?>(\w+): [^<]* → Saelith', notice)
    assert [healer for _, healer in cures] == ["Maelor"] * 3
    gm.run_command(**json.loads(cures[0][0]))
    assert gm.get_wounds("Saelith") > 0
