from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Location
from rules.content.schema.maps import Map, Section
from rules.projections import clues, maps
from rules.projections.player import build_projection
from tests.support.table import GameTable


def move_party_through(table, *places):
    for place in places:
        to = f"dark-necropolis:{place}"
        table.run_command("move-anywhere", who=list(table.game.warriors), to=to)
    return table


def project_player_view(table):
    return build_projection(table.world, [table.get_id("elf")]).view


def draw_player_map(table):
    return build_projection(table.world, [table.get_id("elf")]).get_map()


def get_room_centres(drawing):
    return {shape.title: (shape.x, shape.y) for shape in drawing.shapes}


def test_sections_have_the_squares_of_the_real_board():
    squares = {
        section.title: sum(mark != "~" for mark in section.turned[90].values())
        for section in load_bundled_library().list_entries(Section)
    }
    expected = {"Passageway": 12, "Corner": 12, "T-Junction": 16, "Dungeon room": 16}
    expected |= {"Objective room": 32, "Hall of Death": 14, "Throne Room": 36}
    assert squares.items() >= expected.items()


def test_every_place_of_the_campaign_or_of_a_mapped_deep_is_on_a_map():
    library = load_bundled_library()
    mapped_locations = {
        placement.location
        for deep_map in library.list_entries(Map)
        for placement in deep_map.places
    }
    mapped_deeps = {deep_map.deep for deep_map in library.list_entries(Map)}
    assert mapped_locations == {
        location.id
        for location in library.list_entries(Location)
        if location.deep in mapped_deeps or location.id.startswith("dark-necropolis:")
    }


def test_the_gm_sees_all_of_a_deep_and_the_players_what_they_have_found():
    table = move_party_through(GameTable(), "glyph-corridor")
    assert len(maps.draw_gm_map(table.world, table.place).shapes) == 14
    assert list(get_room_centres(draw_player_map(table))) == ["A painted passage"]
    table.run_command("look-in", place=table.place, to="dark-necropolis:tomb-of-bnakkar")
    assert len(draw_player_map(table).shapes) == 2
    assert {(shape.place, shape.number) for shape in draw_player_map(table).shapes} == {("", "")}


def test_a_players_map_says_nothing_of_how_large_the_deep_is_or_where_they_are_in_it():
    first, other = (
        draw_player_map(move_party_through(GameTable(), location))
        for location in ("glyph-corridor", "vault-stair")
    )
    assert (first.view_box, first.shapes[0].outline) == (other.view_box, other.shapes[0].outline)


def test_a_secret_door_is_drawn_for_players_once_found():
    table = move_party_through(GameTable(), "sloping-corridor")
    assert len(draw_player_map(table).doors) == 2
    assert len(draw_player_map(table.set_flags(chamber_door_found=True)).doors) == 3


def test_the_fountain_is_on_the_players_left_until_the_spell_is_broken():
    table = move_party_through(GameTable(), "mirrored-corridor", "fountain-of-immortality")

    def is_fountain_on_left(drawing):
        fountain = next(
            x for title, (x, _) in get_room_centres(drawing).items() if "ountain" in title
        )
        return fountain < next(
            shape.x for shape in drawing.shapes if shape.number == "2" or shape.state == "found"
        )

    assert is_fountain_on_left(draw_player_map(table))
    assert not is_fountain_on_left(maps.draw_gm_map(table.world, table.place))
    assert not is_fountain_on_left(draw_player_map(table.set_flags(inverted=False)))


def test_the_moving_room_is_only_on_the_deeps_where_it_has_been_seen():
    table = move_party_through(GameTable(), "ascension-chamber", "vault-stair")
    assert len(draw_player_map(table).shapes) == 1


def test_the_stone_circle_spells_its_answer():
    signs = project_player_view(
        move_party_through(GameTable(), "marshes-of-madness").use_option("count-stones")
    ).picture.signs
    fallen = [chr(ord("A") + index) for index, sign in enumerate(signs) if sign.icon == "rubble"]
    assert (len(signs), signs[0].icon, fallen) == (26, "great-stone", sorted("KHEMRI"))


def test_the_stair_shows_its_footprints_once_noticed_and_never_its_traps():
    table = move_party_through(GameTable(), "steps-down")
    assert project_player_view(table).picture is None
    icons = [
        sign.icon
        for sign in project_player_view(table.use_option("study-dust", "elf")).picture.signs
    ]
    assert (icons.count("footprints"), icons.count(""), len(icons)) == (7, 5, 12)


def test_the_sunken_floor_sign_follows_the_room():
    table = move_party_through(GameTable(), "ascension-chamber")
    assert not any(sign.lit for sign in project_player_view(table).picture.signs)
    table.set_flags(seen_chamber_floor=True)
    lit = [
        [
            sign.icon
            for sign in project_player_view(table.set_flags(lift_deep=number)).picture.signs
            if sign.lit
        ]
        for number in (2, 3, 4, 5)
    ]
    assert lit == [["flames"], ["star"], ["sun"], ["skull"]]


def test_hints_are_given_one_at_a_time():
    table = move_party_through(GameTable(), "marshes-of-madness")
    assert "twenty-six" in table.run_command("give-hint", place=table.place).get_player_text()
    assert "tall stone is A" in table.run_command("give-hint", place=table.place).get_player_text()


def test_the_clues_say_what_is_known_held_and_missed():
    table = move_party_through(GameTable().disable_events(), "marshes-of-madness").use_option(
        "count-stones"
    )
    assert "The fallen stones spell Khemri" in clues.build_clues(table.world).here
    view = clues.build_clues(
        move_party_through(table, "khemri").give_features("dwarf", "grimdrangs-axe").world
    )
    assert ("Six of the twenty-six stones are down", "The Marshes of Madness") in view.known
    assert ("The fallen stones spell Khemri", "The Marshes of Madness") in view.missed
    assert view.held == [("Grimdrang’s Axe", "Durgrim")]


def test_a_map_does_not_show_what_changes_in_a_room_that_the_viewer_has_left():
    table = move_party_through(GameTable(), "tomb-of-bnakkar")
    map_with_lid_closed = draw_player_map(table)
    assert draw_player_map(table.set_flags(lid_open=True)) != map_with_lid_closed
    expected = draw_player_map(move_party_through(table, "glyph-corridor"))
    assert draw_player_map(table.set_flags(key_taken=True)) == expected
