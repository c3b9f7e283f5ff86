"""Assigning monsters to Warriors, and removing them from the board."""

from rules.engine.queries.world import World
from rules.engine.step_context import StepContext


def pick_least_engaged_warrior(context: StepContext, place: str) -> str | None:
    """Pick at random among the standing Warriors with the fewest monsters (One-on-One)."""
    world = context.world
    counts = {
        warrior: len(world.list_engaged(warrior))
        for warrior in world.list_warriors_at(place)
        if world.is_standing(warrior)
    }
    candidates = [warrior for warrior, count in counts.items() if count == min(counts.values())]
    return context.pick(candidates) if len(candidates) > 1 else next(iter(candidates), None)


def is_kept_at_distance(world: World, monster: str) -> bool:
    return world.get_stat(monster, "stands_off") > 0 or world.is_dormant(monster)


def take_off_board(context: StepContext, monster: str) -> None:
    monster_state = context.game.monsters[monster]
    monster_state.alive = False
    if not context.world.is_dormant(monster):
        context.game.get_or_create_place(monster_state.place).contested = True
