"""Whole games, played to their end."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from rules.content.library import Library
from rules.content.schema.adventure import Adventure
from rules.dice import Dice
from rules.engine.commands.party import Begin, SwitchMod
from rules.engine.commands.warriors import AddReadyMade
from rules.engine.dispatch import apply_command, create_game
from rules.engine.errors import CommandRejectedError
from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.engine.state import Game, Tailoring
from rules.simulation.bot import Bot

# A game is stuck after this many actions with no new place, flag or kind of thing held.
MAX_ACTIONS_WITHOUT_PROGRESS = 3000


@dataclass
class Playthrough:
    seed: int
    game: Game
    ending: Literal["won", "lost", "stuck", "errors"] = "stuck"
    detail: str = ""
    actions: int = 0
    last_lines: deque[str] = field(default_factory=lambda: deque(maxlen=60))


def create_ready_made_world(
    library: Library,
    adventure: Adventure,
    dice: Dice,
    level: int | None = None,
    mods: Iterable[str] = (),
    size: int | None = None,
) -> World:
    """Create a new game. A mod's own Warrior joins too, unless `size` is given."""
    level = level or adventure.level
    begin = Begin(adventure=adventure.id, ready_made=level, size=size)
    world = World(library, create_game(library, "Autoplay", begin, dice)[0])
    for mod in mods:
        apply_command(world, SwitchMod(mod=mod, on=True), dice)
    if not size:
        apply_command(world, AddReadyMade(level=level), dice)
    return world


def play_adventure(
    library: Library,
    adventure: Adventure,
    seed: int,
    level: int | None = None,
    mods: Iterable[str] = (),
    size: int | None = None,
    tailoring: Tailoring | None = None,
) -> Playthrough:
    dice = Dice(seed=seed)
    world = create_ready_made_world(library, adventure, dice, level, mods, size)
    game, playthrough = world.game, Playthrough(seed, world.game)
    game.tailoring = tailoring or game.tailoring
    bot, milestones, last_progress = Bot(world, seed), _get_milestones(game), 0
    while (
        not game.expedition.outcome
        and playthrough.actions - last_progress < MAX_ACTIONS_WITHOUT_PROGRESS
    ):
        try:
            result = apply_command(world, bot.choose_command(), dice)
        except CommandRejectedError as error:
            playthrough.ending, playthrough.detail = "errors", str(error)
            return playthrough
        playthrough.actions += 1
        playthrough.last_lines += [line.gm_text or line.text for line in result.lines]
        if new_milestones := _get_milestones(game) - milestones:
            milestones, last_progress = milestones | new_milestones, playthrough.actions
    playthrough.ending = game.expedition.outcome or "stuck"
    playthrough.detail = (
        f"at {wording.format_value(world, game.expedition.focus)}, turn {game.expedition.turn}"
    )
    if goal := bot.get_current_goal():
        playthrough.detail += f", short of the goal “{goal.until}”"
    return playthrough


def summarise_playthroughs(
    library: Library, adventure: Adventure, games: list[Playthrough]
) -> dict[str, int]:
    locations = {location.id for location in library.list_locations(adventure)}
    visited_places = {
        key for game in games for key, place in game.game.places.items() if place.visited
    }
    endings: list[str] = [game.ending for game in games]
    return {
        "games": len(games),
        **{ending: endings.count(ending) for ending in ("won", "lost", "stuck", "errors")},
        "actions": sum(game.actions for game in games),
        "locations_seen": len(visited_places & locations),
        "locations_total": len(locations),
    }


def _get_milestones(game: Game) -> set[str]:
    visited = {key for key, place in game.places.items() if place.visited}
    set_flags = {name for name, value in game.expedition.flags.items() if value}
    return (
        visited
        | set_flags
        | {instance.entry for sheet in game.warriors.values() for instance in sheet.things}
    )
