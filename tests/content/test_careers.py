"""Whole careers, and how a party that the app has made compares with the ready-made one."""

from statistics import fmean

import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Adventure
from rules.dice import Dice
from rules.engine.commands import read_command
from rules.engine.commands.party import Begin
from rules.engine.dispatch import apply_command, create_game
from rules.engine.queries.world import World
from rules.simulation.autoplay import create_ready_made_world
from rules.simulation.bot import Bot
from rules.simulation.encounters import list_scripted_encounters
from rules.simulation.forecast import simulate_fights, summarise_fights
from rules.simulation.tailoring import list_tailorable_fights

LIBRARY = load_bundled_library()
KINDS = ("barbarian", "dwarf", "elf", "wizard")
# Each quest, with the way home from it.
CAREER = (
    ("catacombs-1", "road-to-a-town"),
    ("catacombs-5", "road-to-a-city"),
    ("catacombs-1", "road-to-a-village"),
    ("dungeon-bash", "road-to-a-town"),
)
MAX_ACTIONS = 20_000
FIGHT_PLACES = ("tomb-of-bnakkar", "spiders-lair", "dread-kings-tomb")


def run_command(world, dice, do, **fields):
    apply_command(world, read_command({"do": do, **fields}), dice)


def play_until(world, bot, dice, is_finished):
    for _ in range(MAX_ACTIONS):
        if is_finished():
            return
        apply_command(world, bot.choose_command(), dice)
    pytest.fail(f"Stuck at {world.game.expedition.focus}, with {world.game.agenda.prompts}")


def fill_party(world, dice, level):
    living_kinds = {world.game.warriors[warrior].entry for warrior in world.list_party()}
    for kind in KINDS:
        if f"base:{kind}" not in living_kinds:
            name = f"Recruit {len(world.game.warriors)}"
            run_command(world, dice, "add-warrior", name=name, kind=kind, level=level)


def play_career(seed):
    dice = Dice(seed=seed)
    world = World(LIBRARY, create_game(LIBRARY, "", Begin(adventure=CAREER[0][0]), dice)[0])
    game, journey_count = world.game, 0
    for index, (quest, road) in enumerate(CAREER):
        if index:
            run_command(world, dice, "begin", adventure=quest)
        fill_party(world, dice, 1)
        bot = Bot(world, seed)
        play_until(world, bot, dice, lambda: game.expedition.outcome and not game.agenda.tasks)
        if world.list_party():
            run_command(world, dice, "start-interlude", procedure=road)
            play_until(world, bot, dice, lambda: not game.agenda.tasks)
            journey_count += 1
    return game, journey_count


@pytest.mark.parametrize("career_count", [1, pytest.param(20, marks=pytest.mark.soak)])
def test_the_bot_plays_careers_from_the_first_level(career_count):
    careers = [play_career(seed) for seed in range(career_count)]
    levels = [max(warrior.level for warrior in game.warriors.values()) for game, _ in careers]
    print(f"Highest levels: {levels}. Journeys: {sum(count for _, count in careers)}.")
    for game, _ in careers:
        assert [bool(expedition.outcome) for expedition in game.expeditions.values()] == [True] * 4
        assert min(warrior.gold for warrior in game.warriors.values()) >= 0
    assert career_count == 1 or max(levels) > 1


def forecast_shares(game, encounter, seeds):
    """Return the chances of a win and of a Warrior down, and the Wounds left to the worst-off."""
    forecast = summarise_fights(simulate_fights(LIBRARY, game, encounter, seeds))
    return forecast.win.share, forecast.anyone_down.share, forecast.closest


@pytest.mark.soak
@pytest.mark.parametrize("place", FIGHT_PLACES)
def test_a_party_that_the_app_made_fights_like_the_ready_made_one(place):
    adventure = LIBRARY.find(Adventure, "dark-necropolis")
    encounters = list_scripted_encounters(LIBRARY, adventure)
    encounter = next(fight for fight in encounters if fight.place.endswith(place))
    ready_made = create_ready_made_world(LIBRARY, adventure, Dice(seed=0), size=4).game
    shares = []
    for seed in range(20):
        dice = Dice(seed=seed)
        world = World(LIBRARY, create_game(LIBRARY, "", Begin(adventure=adventure.id), dice)[0])
        fill_party(world, dice, 7)
        shares.append(forecast_shares(world.game, encounter, range(seed * 8, seed * 8 + 8)))
    expected = forecast_shares(ready_made, encounter, range(160))
    means = tuple(map(fmean, zip(*shares, strict=True)))
    print(f"{place}: made {means}, ready-made {expected}")
    # Rolled skills are worse than chosen ones, which shows in the other two figures.
    assert means[0] == pytest.approx(expected[0], abs=0.15)


@pytest.mark.parametrize(
    "quest", [*(f"catacombs-{number}" for number in range(1, 7)), "dungeon-bash"]
)
def test_a_random_dungeon_has_fights_to_forecast_and_tailor(quest):
    world = create_ready_made_world(LIBRARY, LIBRARY.find(Adventure, quest), Dice(seed=0))
    wandering, throne_room = list_tailorable_fights(world)
    assert throne_room.spawn_groups
    for encounter in (wandering, throne_room):
        assert any(simulate_fights(LIBRARY, world.game, encounter, range(4)))
