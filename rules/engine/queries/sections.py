"""Which board section a place has, and how it is decorated."""

from typing import cast

from rules.content.schema.dungeons import Room
from rules.content.schema.maps import Map, Placement, QuarterTurn, Section
from rules.content.schema.scenery import Zone
from rules.engine.queries import tiles
from rules.engine.queries.world import World

# For a place that no map gives a section: in a dungeon, and out of doors.
DEFAULT_ROOM = Section(id="default-room", title="Room", squares=("#####",) * 6)
DEFAULT_GROUND = Section(id="default-ground", title="Ground", squares=("#####",) * 9, floor="earth")


def get_map(world: World, deep: str) -> Map | None:
    """Return the map of `deep`. A random dungeon's is built from its tiles."""
    if laid_tiles := tiles.list_tiles(world.game, deep):
        places = tuple(
            Placement.model_construct(
                location=place,
                section=world.library.get(Room, tile.room).board if tile.room else None,
                x=tile.x,
                y=tile.y,
                turn=cast("QuarterTurn", tile.turn),
            )
            for place, tile in laid_tiles.items()
        )
        return Map.model_construct(id=deep, title="", deep=deep, places=places)
    return world.library.maps_by_deep.get(deep)


def get_section(world: World, place: str) -> Section:
    """Return the section that a map gives `place`, or that its `section` names, or a default."""
    scene, library = world.get_scene(place), world.library
    if (state := world.game.places.get(place)) and state.tile and state.tile.room:
        return library.get(Section, library.get(Room, state.tile.room).board)
    if deep_map := library.maps_by_deep.get(scene.deep):
        for placement in deep_map.places:
            if placement.location == place and placement.section:
                return library.get(Section, placement.section)
    default = DEFAULT_ROOM if world.get_deep(place).dungeon else DEFAULT_GROUND
    return next(
        (section for section in library.list_entries(Section) if section.title == scene.section),
        default,
    )


def list_zones(world: World, place: str) -> tuple[Zone, ...]:
    return (*world.get_location(place).zones, *get_section(world, place).zones)
