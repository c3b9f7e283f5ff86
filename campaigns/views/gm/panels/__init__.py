"""The dashboard's dialogs."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.regions import Region
from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.panels import (  # noqa: F401
    campaign,
    combat,
    invitation,
    lookup,
    presentation,
    story,
    table,
    tools,
    warriors,
)
from campaigns.views.gm.panels.registry import PANELS

__all__ = ["PANELS", "TOOLS", "build_panel"]

# The "try something else" panels, with their titles.
TOOLS = {
    "test": "Test",
    "opposed-test": "Opposed test",
    "monsters": "Monsters",
    "wound": "Wound",
    "heal": "Heal",
    "give": "Give",
    "effect": "Lasting effect",
    "passers-by": "Passers-by",
    "move": "Move",
    "flags": "Flags",
    "new-monster": "Make up a monster",
    "new-place": "Make up a place",
    "speak": "Say aloud",
    "turns": "Pass turns",
}


# Panels with no template variables of their own.
STATIC_PANELS = ("new-handout", "new-monster", "new-place", "wound", "heal", "turns")


class WarriorChoice(NamedTuple):
    id: str
    name: str
    is_chosen: bool


@dataclass(frozen=True)
class PanelRegion(Region):
    template = "gm/panel.html"

    panel_name: str
    # Changes with the panel's subject, which resets its form fields.
    panel_key: str
    panel_template: str
    tool_template: str
    tools: dict[str, str]
    # The Warrior that the query names.
    selected_warrior_id: str
    warrior_choices: list[WarriorChoice]
    content: object


@dataclass(frozen=True)
class StaticPanel:
    pass


for _name in STATIC_PANELS:
    PANELS[_name] = lambda _: StaticPanel()


def build_panel(dashboard: DashboardContext) -> PanelRegion | None:
    """Build the panel that the query names, if it exists and its subject still exists."""
    world, query, name = dashboard.world, dashboard.query, dashboard.query.get("panel", "")
    if name not in PANELS or (content := PANELS[name](dashboard)) is None:
        return None
    selected_warriors = (
        [query["who"]] if "who" in query else world.list_warriors_at(dashboard.place)
    )
    return PanelRegion(
        panel_name=name,
        panel_key="-".join(query.get(field, "") for field in ("panel", "who", "monster", "id")),
        panel_template=f"gm/panels/{'tools' if name in TOOLS else name}.html",
        tool_template=f"gm/panels/tool_forms.html#{name}",
        tools=TOOLS,
        selected_warrior_id=query.get("who", ""),
        warrior_choices=[
            WarriorChoice(warrior.id, warrior.name, warrior.id in selected_warriors)
            for warrior in world.game.warriors.values()
            if warrior.status != "retired"
        ],
        content=content,
    )
