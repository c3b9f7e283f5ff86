"""Handouts, pictures, whispers, tables and settings."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.views import images
from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.panels.registry import register_panel
from rules.content.schema.adventure import Adventure, Handout, Location, Mod
from rules.content.schema.entries import Entry
from rules.content.schema.tables import Row, Table
from rules.dice import as_list
from rules.engine.commands.party import AdventureChoice, list_adventure_choices
from rules.engine.queries import sections, wording
from rules.engine.queries.wording import IdAndName
from rules.engine.state import Warrior
from rules.projections import gm, maps
from rules.simulation.encounters import can_spawn_monsters


@dataclass(frozen=True)
class PicturePanel:
    entry: Entry
    picture_url: str
    has_own_picture: bool
    # If `entry` is a location: the id of its board section, whose floor can have a picture too.
    section: str


@register_panel("picture")
def build_picture_panel(dashboard: DashboardContext) -> PicturePanel | None:
    world = dashboard.world
    if not (entry := world.find_entry(dashboard.query.get("id", ""))):
        return None
    url = images.get_gm_image_url(dashboard.party, world, entry.id)
    section = sections.get_section(world, entry.id).id if isinstance(entry, Location) else ""
    has_own_picture = bool(world.game.inventions.pictures.get(entry.id))
    return PicturePanel(entry, url, has_own_picture, section if world.find_entry(section) else "")


@register_panel("handout")
def build_handout_panel(dashboard: DashboardContext) -> PicturePanel | None:
    panel = build_picture_panel(dashboard)
    return panel if panel and isinstance(panel.entry, Handout) else None


class PreparedWhisper(NamedTuple):
    text: str
    recipients: list[IdAndName]


@dataclass(frozen=True)
class WhisperPanel:
    prepared: list[PreparedWhisper]


@register_panel("whisper")
def build_whisper_panel(dashboard: DashboardContext) -> WhisperPanel:
    world, place = dashboard.world, dashboard.place
    return WhisperPanel(
        [
            PreparedWhisper(whisper.text, wording.list_names(world, recipients))
            for whisper in (*world.get_location(place).whispers, *world.adventure.whispers)
            if (recipients := as_list(world.evaluate_formula(whisper.to, place=place)))
        ]
    )


@dataclass(frozen=True)
class ReplyPanel:
    declaration: gm.Declaration


@register_panel("reply")
def build_reply_panel(dashboard: DashboardContext) -> ReplyPanel | None:
    return next(
        (
            ReplyPanel(declaration)
            for declaration in gm.list_declarations(dashboard.world)
            if declaration.warrior == dashboard.query.get("who") and declaration.words
        ),
        None,
    )


class TableRow(NamedTuple):
    row: Row
    # The command to forecast, as JSON. Empty if the row has no monsters.
    forecast_command: str


@dataclass(frozen=True)
class TablePanel:
    table: Table
    rows: list[TableRow]
    forecast_command: str


@register_panel("table")
def build_table_panel(dashboard: DashboardContext) -> TablePanel | None:
    library = dashboard.world.library
    table = library.entries["table"].get(dashboard.query.get("id", ""))
    if not isinstance(table, Table):
        return None
    command, rows = {"do": "roll-table", "place": dashboard.place, "table": table.id}, []
    for row in table.rows:
        has_monsters = bool(row.monsters) or can_spawn_monsters(library, row.do)
        rows.append(
            TableRow(row, json.dumps(command | {"score": row.span[0]}) if has_monsters else "")
        )
    has_monsters = any(row.forecast_command for row in rows)
    return TablePanel(table, rows, json.dumps(command) if has_monsters else "")


class ModSwitch(NamedTuple):
    mod: Mod
    is_on: bool


@dataclass(frozen=True)
class SettingsPanel:
    dice_mode: str
    is_narration_manual: bool
    adventure: Adventure
    adventures: list[AdventureChoice]
    mods: list[ModSwitch]
    flags: list[gm.FlagView]
    retired: list[Warrior]
    has_handouts: bool


@register_panel("settings")
def build_settings_panel(dashboard: DashboardContext) -> SettingsPanel:
    world, party = dashboard.world, dashboard.world.game.party
    active_mod_ids = [mod.id for mod in world.list_mods()] + ([] if world.ruleset.sides else [None])
    return SettingsPanel(
        dice_mode=party.dice,
        is_narration_manual=party.is_narration_manual,
        adventure=world.adventure,
        adventures=list_adventure_choices(world.library, world.ruleset.id),
        mods=[
            ModSwitch(mod, mod.id in party.mods)
            for mod in world.library.list_entries(Mod)
            if mod.optional
        ],
        flags=[
            gm.build_flag_view(world, name)
            for name, flag in world.library.flags.items()
            if flag.setting and flag.mod in active_mod_ids
        ],
        retired=[
            warrior for warrior in world.game.warriors.values() if warrior.status == "retired"
        ],
        has_handouts=bool(world.list_handouts()),
    )


@dataclass(frozen=True)
class PlayerMapPanel:
    map: maps.Drawing | None


@register_panel("their-map")
def build_player_map_panel(dashboard: DashboardContext) -> PlayerMapPanel:
    world = dashboard.world
    place = (
        dashboard.place if world.list_occupants(dashboard.place) else world.game.expedition.focus
    )
    return PlayerMapPanel(
        maps.draw_player_map(world, place, world.list_occupants(place), dashboard.resolve_picture)
    )
