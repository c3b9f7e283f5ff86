"""The dashboard's right-hand column: the map or the monsters, and one tab."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.regions import Region
from campaigns.services.action_log import LoggedAction
from campaigns.views.gm.context import DashboardContext
from rules.content.library import Library
from rules.content.schema.adventure import Deep, Handout, Location
from rules.content.schema.maps import Map
from rules.content.schema.tables import Deck, Table
from rules.engine.queries import wording
from rules.projections import clues, fight, gm, maps
from rules.projections.clues import Clues


class DeepLink(NamedTuple):
    deep: Deep
    first_location: str | None
    is_current: bool


class HandoutRow(NamedTuple):
    handout: Handout
    # Empty until the handout has been shown.
    status: str


@dataclass(frozen=True)
class LogTab:
    log: Sequence[LoggedAction]


@dataclass(frozen=True)
class HandoutsTab:
    handouts: list[HandoutRow]


@dataclass(frozen=True)
class CluesTab:
    clues: Clues
    background_flags: list[str]


@dataclass(frozen=True)
class TablesTab:
    latest_roll: LoggedAction | None
    tables: list[Table | Deck]
    minor_tables: list[Table | Deck]
    library: Library


type Tab = LogTab | HandoutsTab | CluesTab | TablesTab


@dataclass(frozen=True)
class AsideRegion(Region):
    template = "gm/aside.html"

    has_monsters: bool
    # In a fight these replace the map, unless the query's `tab` is "map".
    monster_cards: list[fight.MonsterCard]
    map: maps.Drawing | None
    deeps: list[DeepLink]
    # The Deep's locations that are not on its map.
    unmapped: list[Location]
    handout_count: str
    tab_name: str
    tab: Tab


def build_aside(dashboard: DashboardContext) -> AsideRegion:
    world, current_deep = dashboard.world, dashboard.world.get_deep(dashboard.place)
    tab_name = dashboard.query["tab"] if dashboard.query.get("tab") in TAB_BUILDERS else "log"
    handouts, locations = world.list_handouts(), world.list_locations()
    revealed_ids = {
        handout for warrior in world.game.warriors for handout in world.list_held_handouts(warrior)
    }
    mapped_ids = {
        place.location for deep_map in world.library.list_entries(Map) for place in deep_map.places
    }
    first_locations = {location.deep: location.id for location in reversed(locations)}
    deeps = {deep.id: deep for deep in (*world.library.list_deeps(world.adventure), current_deep)}
    place, shows_cards = dashboard.place, dashboard.fight and dashboard.query.get("tab") != "map"
    cards = fight.list_monster_cards(world, place, dashboard.resolve_picture) if shows_cards else []
    return AsideRegion(
        has_monsters=bool(dashboard.fight),
        monster_cards=cards,
        map=None if cards else maps.draw_gm_map(world, place, dashboard.resolve_picture),
        deeps=[
            DeepLink(deep, first_locations.get(deep.id), deep.id == current_deep.id)
            for deep in deeps.values()
        ],
        unmapped=[
            location
            for location in locations
            if location.deep == current_deep.id
            and not (location.id in mapped_ids or world.is_tile(location.id))
        ],
        handout_count=f"{sum(handout.id in revealed_ids for handout in handouts)}/{len(handouts)}",
        tab_name=tab_name,
        tab=TAB_BUILDERS[tab_name](dashboard),
    )


def _build_clues_tab(dashboard: DashboardContext) -> CluesTab:
    world = dashboard.world
    return CluesTab(clues.build_clues(world), gm.list_background_flags(world))


def _build_handouts_tab(dashboard: DashboardContext) -> HandoutsTab:
    world, rows = dashboard.world, []
    for handout in world.list_handouts():
        holders = [
            warrior
            for warrior in world.game.warriors
            if handout.id in world.list_held_handouts(warrior)
        ]
        readers = [
            holder for holder in holders if (holder, handout.id) in dashboard.metadata.opened
        ]
        is_for_everyone = len(holders) == len(world.game.warriors)
        recipients = "everyone" if is_for_everyone else wording.format_value(world, holders)
        status = f"Shown to {recipients}. Opened by {wording.format_value(world, readers)}."
        rows.append(HandoutRow(handout, status if holders else ""))
    return HandoutsTab(rows)


def _build_tables_tab(dashboard: DashboardContext) -> TablesTab:
    world, roll_commands = dashboard.world, ("roll-dice", "roll-table", "draw-card")
    entries: list[Table | Deck] = [
        *(table for table in world.list_available(Table) if world.get_table(table.id) is table),
        *world.list_available(Deck),
    ]
    entries.sort(key=lambda entry: entry.title)
    return TablesTab(
        latest_roll=next(
            (action for action in dashboard.log[:1] if action.command in roll_commands), None
        ),
        tables=[entry for entry in entries if "minor" not in entry.tags],
        minor_tables=[entry for entry in entries if "minor" in entry.tags],
        library=world.library,
    )


TAB_BUILDERS: dict[str, Callable[[DashboardContext], Tab]] = {
    "log": lambda dashboard: LogTab(dashboard.log),
    "handouts": _build_handouts_tab,
    "clues": _build_clues_tab,
    "tables": _build_tables_tab,
}
