import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Adventure
from rules.dice import Dice
from rules.engine.errors import CommandRejectedError
from rules.simulation import tailoring
from rules.simulation.autoplay import create_ready_made_world
from rules.simulation.forecast import simulate_fights, summarise_fights
from tests.support.arena import build_arena
from tests.support.table import GameTable

FOUR_DUMMIES = "[{spawn: dummy, count: 4}]"
DUMMY_GROUP_KEY = "test:hall, try/test:dummy"


def create_party_world(level, size):
    library = load_bundled_library()
    adventure = library.find(Adventure, "dark-necropolis")
    return create_ready_made_world(library, adventure, Dice(seed=0), level, size=size)


def find_fight_at(world, place):
    return next(
        fight
        for fight in tailoring.list_tailorable_fights(world)[1:]
        if fight.place.endswith(place)
    )


@pytest.mark.parametrize(("percent", "count"), [(100, 4), (50, 2), (150, 6), (5, 1)])
def test_more_or_fewer_monsters(percent, count):
    table = build_arena(FOUR_DUMMIES).run_command("set-crowd", percent=percent)
    assert table.use_option("try").count_monsters() == {"dummy": count}
    assert table.spawn_monsters("zombie", 4).count_monsters()["zombie"] == 4


def test_a_change_gives_its_own_monster_number_and_might_until_the_adventure_ends():
    change = {"key": DUMMY_GROUP_KEY, "monster": "catacombs:mummy", "count": "2", "might": 50}
    table = build_arena(FOUR_DUMMIES).run_command("tailor", changes={0: change}).use_option("try")
    assert (table.count_monsters(), table.get_wounds("mummy")) == ({"mummy": 2}, 20)
    assert table.slay_all().answer_all_prompts().get_gold("barbarian") == 450
    table.run_command("begin", adventure="arena", force=True).disable_events()
    assert table.use_option("try").count_monsters() == {"dummy": 4}


def test_a_weakened_monsters_magic_is_weak_too():
    script = "[{spawn: dummy}, {wound: 10, to: first(here), by: arrivals}]"
    change = {"key": DUMMY_GROUP_KEY, "monster": "test:dummy", "might": 30}
    assert (
        build_arena(script)
        .run_command("tailor", changes={0: change})
        .use_option("try")
        .get_wounds_lost("barbarian")
        == 3
    )


def test_a_line_left_as_written_is_no_tailoring():
    table = build_arena().run_command(
        "tailor", changes={0: {"key": DUMMY_GROUP_KEY, "monster": "test:dummy"}}
    )
    assert "as written" in table.get_gm_text()


@pytest.mark.parametrize(("level", "size"), [(1, 2), (4, 4), (10, 8)])
def test_a_fair_tomb_keeps_its_villain_and_can_be_won(level, size):
    world = create_party_world(level, size)
    assert len(world.list_party()) == size
    assert "base:wizard" in [warrior.entry for warrior in world.game.warriors.values()]
    tomb = find_fight_at(world, "tomb-of-bnakkar")
    proposal = tailoring.propose_tailoring(world.library, world.game, tomb, "fair")
    king = proposal.tailoring.changes[tomb.spawn_groups[-1].key]
    assert (king.monster, king.count) == ("dark-necropolis:bnakkar", "1")
    assert summarise_fights(proposal.validation_results).win.share >= 0.85


def test_harder_is_more_dangerous_and_as_written_is_too_much_for_novices(monkeypatch):
    world = create_party_world(3, 4)
    vault = find_fight_at(world, "treasure-chamber")
    monkeypatch.setattr(tailoring, "FIGHTS_PER_ROUND", 6)
    monkeypatch.setattr(tailoring, "FIGHTS_TO_CHECK", 10)
    easy, deadly = (
        tailoring.propose_tailoring(world.library, world.game, vault, difficulty)
        for difficulty in ("easy", "deadly")
    )
    baseline_results = simulate_fights(world.library, world.game, vault, range(10))
    assert (
        summarise_fights(easy.validation_results).danger
        < summarise_fights(deadly.validation_results).danger
        < summarise_fights(baseline_results).danger
    )
    assert "catacombs:wight-lord" not in [
        change.monster for change in easy.tailoring.changes.values()
    ]
    assert world.game.tailoring.changes == {}


def test_a_suspended_item_does_nothing_until_the_adventure_ends():
    table = GameTable().strip_kit().give_features("dwarf", "enchanted-shield", "potion-of-healing")
    armour, (shield, potion) = (
        table.get_stat("dwarf", "armour"),
        table.world.get_sheet(table.get_id("dwarf")).things,
    )
    table.wound_figure("dwarf", 5).run_command(
        "suspend", thing=shield.id, words="It is only a dustbin lid."
    )
    assert (table.get_player_text("dwarf"), table.get_player_text("elf")) == (
        "It is only a dustbin lid.",
        "",
    )
    assert table.get_stat("dwarf", "armour") == 0
    with pytest.raises(CommandRejectedError, match="does nothing"):
        table.run_command("equip", thing=shield.id, force=True)
    option_count = len(table.list_options())
    assert len(table.run_command("suspend", thing=potion.id).list_options()) == option_count - 1
    assert table.run_command("finish", outcome="won").get_stat("dwarf", "armour") == armour > 0
