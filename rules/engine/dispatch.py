"""Dispatch commands. Every change to a game goes through this module."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial

from rules.content.library import Library, MissingEntryError
from rules.dice import Dice
from rules.engine import task_runner
from rules.engine.commands import Command
from rules.engine.commands.approvals import request_approval
from rules.engine.commands.party import Begin
from rules.engine.errors import CommandRejectedError
from rules.engine.events import VillainWoke
from rules.engine.operations import edited_monsters, secret_exits
from rules.engine.queries.death_warning import (
    build_warning_prompt,
    find_death_warning,
    get_warning_task,
)
from rules.engine.queries.stations import compute_stations
from rules.engine.queries.world import World
from rules.engine.state import Game, Line, Party
from rules.engine.step_context import StepContext
from rules.engine.steps import read_alouds
from rules.engine.tasks import GM_FRAME_TITLE, Frame, Task


@dataclass(frozen=True, slots=True)
class CommandResult:
    label: str
    lines: list[Line]


def apply_command(
    world: World,
    command: Command,
    dice: Dice,
    player_of: Collection[str] | None = None,
) -> CommandResult:
    """Change the game in place. After an exception it may be half changed: discard it.

    `player_of` holds the Warriors of the player who gave the command, and is None for the GM.
    """
    game = world.game
    has_override = command.force or command.skip_failures or command.luck_of
    if player_of is not None and (
        has_override or not command.is_allowed_for_player(world, player_of)
    ):
        raise CommandRejectedError("Only the GM can do that.")
    task = Task(game.make_id("a"), [Frame((), GM_FRAME_TITLE)])
    game.agenda.tasks.append(task)
    context = StepContext(world, task, dice)
    held_places = set() if world.silent else read_alouds.find_held_places(world, dice)
    dormant_villains = [] if world.silent else _list_dormant_villains(world)
    try:
        edited_monsters.update_wounds(world)
        if command.luck_of:
            command.spend_luck(context, command.luck_of)
        summary = "" if player_of is None else command.describe_for_approval(world)
        label = request_approval(context, command, summary) if summary else command.execute(context)
    except MissingEntryError as error:
        raise CommandRejectedError(str(error)) from error
    lines = task_runner.finish_step(context)
    lines += task_runner.run_tasks(world, dice, skip_failures=command.skip_failures)
    if discard_outdated_warning(world):
        lines += task_runner.run_tasks(world, dice, skip_failures=command.skip_failures)
    if not world.silent:
        secret_exits.record_exit_finders(world)
        _store_stations(world)
        lines += _log_wakings(world, dice, dormant_villains)
        read_alouds.send_read_alouds(world, dice, lines, held_places)
    return CommandResult(label, lines)


def _list_dormant_villains(world: World) -> list[str]:
    # A monster's entry may have been deleted from the library.
    custom, bundled = world.game.inventions.monsters, world.library.entries["monster"]
    return [
        monster.id
        for monster in world.game.monsters.values()
        if monster.alive
        and getattr(custom.get(monster.entry) or bundled.get(monster.entry), "unique", False)
        and world.is_dormant(monster.id)
    ]


def _log_wakings(world: World, dice: Dice, dormant_villains: list[str]) -> list[Line]:
    """Log each of `dormant_villains` that has woken. Dormancy is a formula, so no step logs it."""
    context = StepContext(world, Task("", [Frame((), GM_FRAME_TITLE)]), dice)
    for monster in dormant_villains:
        state = world.game.monsters.get(monster)
        is_awake = state and state.alive and not world.is_dormant(monster)
        if state and is_awake and world.list_occupants(state.place):
            context.emit(partial(VillainWoke, figure=context.refer_to(monster)), weight="detail")
    return context.lines


def _store_stations(world: World) -> None:
    for place in world.list_occupied_places():
        for monster, station in compute_stations(world, place).items():
            world.game.monsters[monster].station = station


def create_game(
    library: Library, name: str, begin: Begin, dice: Dice
) -> tuple[Game, CommandResult]:
    game = Game(Party(name, secrets.token_hex(16)))
    world = World(library, game)
    result = apply_command(world, begin, dice)
    game.party.name = name or ("The players" if world.ruleset.sides else "The Warriors")
    return game, result


def discard_outdated_warning(world: World) -> bool:
    """Clear an outdated death warning, so that its step runs again. Return whether it did."""
    task = get_warning_task(world.game)
    if not (task and task.prompt):
        return False
    warning = find_death_warning(world)
    if warning and replace(task.prompt, id="", key="", gm_detail="") == build_warning_prompt(
        warning
    ):
        return False
    task.prompt = None
    return True
