"""Which Warriors know of each secret exit that has been found."""

from collections.abc import Collection

from rules.engine.queries.world import World


def record_exit_finders(world: World) -> None:
    """Add the occupants of each place to the finders of its secret exits that are found."""
    finders = world.game.expedition.exit_finders
    for place in world.list_occupied_places():
        for exit_ in world.list_exits(place):
            key = _build_key(place, exit_.to)
            is_secret = exit_.secret or exit_.found_if
            if is_secret and finders.get(key) != [] and world.is_exit_found(place, exit_):
                finder_ids = {*finders.get(key, ()), *world.list_occupants(place)}
                finders[key] = (
                    [] if finder_ids.issuperset(world.list_party()) else sorted(finder_ids)
                )


def is_exit_known(world: World, place: str, destination: str, viewers: Collection[str]) -> bool:
    """False if only Warriors other than `viewers` have found the exit."""
    finders = world.game.expedition.exit_finders.get(_build_key(place, destination))
    return not finders or not set(finders).isdisjoint(viewers)


def _build_key(place: str, destination: str) -> str:
    return " ".join(sorted((place, destination)))
