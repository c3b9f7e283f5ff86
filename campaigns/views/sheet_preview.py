"""The form for copying a paper sheet, and its preview."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from campaigns.error_responses import render_notice
from campaigns.library.cache import get_library
from campaigns.models import Party
from campaigns.services import snapshots
from rules.content.schema.entries import WarriorKind
from rules.content.schema.fields import strip_pack_prefix
from rules.dice import Dice
from rules.engine.commands.paper_sheets import CopySheet
from rules.engine.commands.warriors import find_warrior_by_name
from rules.engine.dispatch import apply_command
from rules.engine.queries.wording import IdAndName
from rules.engine.queries.world import World
from rules.projections.sheets import describe_sheet


class ProfileField(NamedTuple):
    stat: str
    title: str
    value: str


@dataclass(frozen=True)
class SheetForm:
    # Keyed by field name.
    initial: dict[str, Any]
    kinds: list[IdAndName]
    numbers: list[ProfileField]


def build_sheet_form(world: World, entered: dict[str, Any]) -> SheetForm:
    profile = entered.get("profile", {})
    return SheetForm(
        {"level": world.get_party_level(), "totals": True, **entered},
        [
            IdAndName(strip_pack_prefix(kind.id), kind.title)
            for kind in world.list_available(WarriorKind)
        ],
        [
            ProfileField(stat.id, stat.title, profile.get(stat.id, ""))
            for stat in world.ruleset.characteristics
            if stat.listed
        ],
    )


def render_preview(
    request: HttpRequest,
    party: Party,
    command: CopySheet,
    fields: dict[str, Any],
    *,
    for_player: bool,
) -> HttpResponse:
    """Apply `command` to a copy of the game, and offer to post `fields` again to save it."""
    world = World(get_library(), snapshots.read_snapshot(party).copy_game())
    # A player's preview skips rule checks, since the GM reviews the sheet next.
    apply_command(world, command.model_copy(update={"force": command.force or for_player}), Dice())
    warrior = find_warrior_by_name(world.game, command.name)
    assert warrior
    label = "That is right: send it to the GM" if for_player else "That is right: add this Warrior"
    return render_notice(
        request,
        "This is what was understood. Correct the form, or confirm it.",
        buttons={label: fields | {"preview": False}},
        details=describe_sheet(world, warrior.id, public=for_player),
    )
