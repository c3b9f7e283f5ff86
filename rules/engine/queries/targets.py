"""Choosing the target of an attack's remaining blows."""

from rules.engine.queries.world import World


def find_replacement_target(world: World, target: str) -> str | None:
    """Return `target` if standing, else a monster with the same entry, place and opponent."""
    if world.is_standing(target):
        return target
    if slain_monster := world.game.monsters.get(target):
        for candidate in map(
            world.game.monsters.__getitem__, world.list_monsters(slain_monster.place)
        ):
            if (candidate.entry, candidate.opponent) == (
                slain_monster.entry,
                slain_monster.opponent,
            ):
                return candidate.id
    return None
