"""The dashboard's top bar."""

from dataclasses import dataclass

from campaigns.regions import Region
from campaigns.services import search
from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.regions.fight import describe_idle_warriors
from rules.projections import gm


@dataclass(frozen=True)
class HeaderRegion(Region):
    template = "gm/header.html"

    adventure_title: str = ""
    deep_title: str = ""
    turn: gm.Turn | None = None
    has_open_prompt: bool = False
    idle_warriors: str = ""
    shortcuts: tuple[search.Shortcut, ...] = ()


def build_header(dashboard: DashboardContext) -> HeaderRegion:
    world = dashboard.world
    return HeaderRegion(
        adventure_title=world.adventure.title,
        deep_title=world.get_deep(dashboard.place).title,
        turn=gm.build_turn(world),
        has_open_prompt=any(not prompt.parked for prompt in world.game.agenda.prompts),
        idle_warriors=describe_idle_warriors(dashboard),
        shortcuts=tuple(shortcut for shortcut in search.list_shortcuts(world) if shortcut.key),
    )
