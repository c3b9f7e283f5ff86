"""Typed events, and the cards and cues that are projected from them."""

from pydantic import TypeAdapter

from rules.engine import events
from rules.engine.state import Line
from rules.projections import results
from rules.projections.cues import build_cues
from rules.projections.maps import resolve_no_picture
from rules.projections.portraits import build_warrior_portraits
from tests.support.table import GameTable

LINES = TypeAdapter(list[Line])


def start_fight(monster, count=1, on="barbarian"):
    table = GameTable(level=1).strip_kit().disable_events().start_at("glyph-corridor")
    return table.spawn_monsters(monster, count, on=on)


def get_portraits(table):
    return build_warrior_portraits(table.world, resolve_no_picture)


def list_cues(table):
    cues = build_cues(table.lines, get_portraits(table), resolve_no_picture)
    return [(cue.kind, cue.title) for cue in cues]


def test_events_survive_storage_and_a_line_without_one_still_loads():
    lines = start_fight("zombie").attack_with("barbarian", "zombie", dice=[6, 1]).lines
    stored = LINES.dump_json(lines, exclude_defaults=True)
    assert LINES.validate_json(stored) == lines
    assert isinstance(lines[0].event, events.AttackResolved)
    assert LINES.validate_python([{"text": "Old words."}]) == [Line("Old words.")]


def test_an_attack_card_has_its_dice_and_only_the_gms_has_the_deduction():
    table = start_fight("zombie").attack_with("barbarian", "zombie", dice=[6, 2])
    [gm_card], [player_card] = (
        results.build_attack_cards(table.lines, get_portraits(table), public=public).values()
        for public in (False, True)
    )
    assert (gm_card.title, gm_card.hit_dice) == (
        "Hroth strikes a Zombie",
        (results.HitDie(6, True),),
    )
    assert gm_card.damage_rolls == (results.DamageRoll((2,), "+ 4 − 3", 3),)
    assert player_card.damage_rolls == (results.DamageRoll((2,), "", 3),)


def test_the_monsters_phase_gives_one_card_for_each_warrior_with_the_worst_first():
    table = start_fight("zombie", 2).spawn_monsters("zombie", on="elf")
    before = table.get_wounds("elf")
    table.advance_phase(dice=[1, 1, 6, 5])
    lost = table.get_wounds_lost("elf")
    cards = results.build_harm_cards(table.world, table.lines, get_portraits(table))
    assert [(card.name, card.causes, len(card.blows)) for card in cards] == [
        ("Saelith", (f"Zombie: 1 hit, {lost} Wounds",), 1),
        ("Hroth", ("2 misses",), 2),
    ]
    assert (cards[0].wounds_before, cards[0].wounds_left) == (before, before - lost)
    cards = results.build_public_harm_cards(table.world, table.lines, get_portraits(table), ())
    assert [(card.name, card.wounds_lost, card.blows) for card in cards] == [
        ("Saelith", lost, ()),
        ("Hroth", 0, ()),
    ]


def test_the_spoils_count_only_the_fight_that_has_ended():
    table = start_fight("zombie", 3).slay_all().answer_all_prompts().advance_phase()
    table.spawn_monsters("zombie", 2).run_command(
        "kill", who=[table.get_id("zombie")], by=table.get_id("elf")
    )
    spoils = results.build_spoils(table.slay_all().world, table.lines, get_portraits(table))
    assert {card.name: (card.kills, card.gold) for card in spoils if card.kills} == {
        "Hroth": (1, 40),
        "Saelith": (1, 40),
    }


def test_what_happens_to_a_scout_has_no_cue():
    table = start_fight("zombie")
    assert list_cues(table.wound_figure("dwarf", 99)) == [("down", "Durgrim is down")]
    assert list_cues(table.start_at("steps-down", "elf").wound_figure("elf", 99)) == []


def test_warriors_of_one_kind_get_different_colours_and_their_own_pronouns():
    table = GameTable().run_command("add-warrior", name="Wren", kind="elf", level=1)
    assert len({portrait.colour for portrait in get_portraits(table).values()}) == 5
    table.run_command("set-appearance", warrior=table.get_id("dwarf"), pronouns="they")
    possessives = [
        table.world.evaluate_formula("actor.his", actor=key) for key in table.game.warriors
    ]
    assert possessives == ["his", "their", "her", "his", "his"]


def test_a_death_blow_names_both_targets():
    table = start_fight("zombie").spawn_monsters("mummy", on="barbarian")
    table.attack_with("barbarian", "zombie", dice=[6, 6, 6, 6])
    [card] = results.build_attack_cards(table.lines, get_portraits(table), public=True).values()
    assert card.title == "Hroth slays a Zombie, and strikes a Mummy"


def test_the_public_card_counts_harm_that_is_no_blow():
    table = start_fight("mummy", on="dwarf")
    table.game.warriors[dwarf := table.get_id("dwarf")].profile["wounds"] = table.game.get_record(
        dwarf
    ).wounds = 90
    table.give_features("mummy", "staff-of-flaming-death").advance_phase(dice=[6] * 4)
    cards = results.build_public_harm_cards(table.world, table.lines, get_portraits(table), ())
    assert {type(line.event) for line in table.lines} >= {events.AttackResolved, events.DamageTaken}
    assert sum(card.wounds_lost for card in cards) == sum(
        map(table.get_wounds_lost, table.game.warriors)
    )
