"""Sending each place's read-aloud to the phones, unless the party's narration is manual."""

from collections.abc import Collection, Iterable

from rules.dice import Dice
from rules.engine.queries.world import World
from rules.engine.state import Line
from rules.engine.step_context import StepContext
from rules.engine.steps.questions import Surprise


def find_held_places(world: World, dice: Dice) -> set[str]:
    """Return the places where a surprise waits for the GM to let it go or put it off."""
    return {
        StepContext(world, task, dice).place
        for task in world.game.agenda.tasks
        if task.prompt and not task.prompt.parked and isinstance(task.frames[-1].steps[0], Surprise)
    }


def send_read_alouds(
    world: World, dice: Dice, lines: Iterable[Line], previously_held: Collection[str]
) -> None:
    """Send to the places that `lines` were told to, so that a secret action changes no phone."""
    if world.game.party.is_narration_manual:
        return
    audiences = [line.audience for line in lines if line.audience != "gm"]
    occupied, held_places = world.list_occupied_places(), find_held_places(world, dice)
    for place, state in world.game.places.items():
        # Warriors are at a place before they arrive, while a rule of the last one has a prompt.
        if place not in occupied or not state.visited:
            state.read_out = ""
        elif place not in held_places and (
            place in previously_held
            or any(
                audience == "all" or not set(audience).isdisjoint(world.list_occupants(place))
                for audience in audiences
            )
        ):
            state.read_out = world.get_scene(place).read_aloud
