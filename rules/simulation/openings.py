"""Find which of the GM's available commands could start a fight."""

from rules.engine.commands import Command
from rules.engine.commands.answers import Answer
from rules.engine.commands.exploration import Go, UseOption
from rules.engine.queries import options
from rules.engine.queries.world import World
from rules.engine.steps.questions import Surprise
from rules.simulation.encounters import can_spawn_monsters


def list_openings(world: World, place: str) -> dict[str, Command]:
    """Return the commands that could start a fight, by prompt id, option key or destination."""
    library, openings = world.library, dict[str, Command]()
    for task in world.game.agenda.tasks:
        step = task.frames[-1].steps[0] if task.prompt else None
        if task.prompt and isinstance(step, Surprise) and can_spawn_monsters(library, step.do):
            openings[task.prompt.id] = Answer(prompt=task.prompt.id, value="now")
    if world.has_hostile_monsters(place) or not world.list_warriors_at(place):
        return openings
    for offer in options.list_offers(
        world, place, lambda _, option: can_spawn_monsters(library, option.do)
    ):
        if not offer.obstacle:
            openings[offer.key] = UseOption(place=place, option=offer.key)
    for exit_ in world.list_exits(place):
        if not (world.find_obstacle(place, exit_) or world.is_undrawn(exit_.to)):
            rules = world.get_location(exit_.to).rules_by_trigger.get("enter", ())
            entry_scripts = () if world.is_visited(exit_.to) else (rule.do for rule in rules)
            if world.has_hostile_monsters(exit_.to) or any(
                can_spawn_monsters(library, script) for script in (exit_.do, *entry_scripts)
            ):
                openings[exit_.to] = Go(place=place, to=exit_.to, end_turn=False)
    return openings
