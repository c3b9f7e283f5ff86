"""The front page's cards: campaigns to continue, and adventures to start."""

import logging
from dataclasses import dataclass

from campaigns.models import Party
from campaigns.services import snapshots
from campaigns.views import images
from rules.content.library import Library, MissingEntryError
from rules.content.schema.adventure import Adventure
from rules.content.schema.fields import get_pack_id
from rules.engine.commands.party import BY_THE_DIE, AdventureChoice, list_adventure_choices
from rules.projections.portraits import Portrait, build_warrior_portraits

logger = logging.getLogger(__name__)

CUSTOM_HEADING = "Your own"


@dataclass(frozen=True)
class CampaignCard:
    portraits: tuple[Portrait, ...] = ()
    night: int = 0
    # Where the party is, or how the adventure ended.
    status: str = ""
    deep_title: str = ""
    deep_number: int = 0
    deep_count: int = 0


@dataclass(frozen=True)
class Cover:
    choice: AdventureChoice
    pitch: str
    icon: str
    colour: str
    deadliness: str | None
    is_flagship: bool
    is_refereed: bool


def build_campaign_card(party: Party, library: Library) -> CampaignCard:
    """Return an empty card if a content edit has broken the game."""
    try:
        world = snapshots.read_snapshot(party).get_world(library)
        expedition, deeps = world.game.expedition, library.list_deeps(world.adventure)
        portraits = build_warrior_portraits(
            world, lambda entry: images.get_gm_image_url(party, world, entry)
        )
        deep = world.get_deep(expedition.focus)
        return CampaignCard(
            portraits=tuple(portraits[warrior] for warrior in world.list_playing()),
            night=world.game.night.number,
            status=expedition.outcome or world.get_scene(expedition.focus).title,
            deep_title=deep.title,
            deep_number=next((index for index, other in enumerate(deeps, 1) if other is deep), 0),
            deep_count=len(deeps),
        )
    except ValueError, MissingEntryError, RecursionError:
        logger.warning("The card of party %s cannot be built", party.pk, exc_info=True)
        return CampaignCard()


def list_covers(library: Library, bundled_packs: set[str]) -> dict[str, list[Cover]]:
    """Return the covers under each heading: a ruleset's title, or `CUSTOM_HEADING`."""
    covers_by_heading: dict[str, list[Cover]] = {}
    for choice in list_adventure_choices(library):
        pack, is_rolled = get_pack_id(choice.id), choice.id.endswith(BY_THE_DIE)
        adventure = next(
            adventure
            for adventure in library.list_entries(Adventure)
            if adventure.id == choice.id or (is_rolled and get_pack_id(adventure.id) == pack)
        )
        ruleset = library.get_ruleset(adventure.id)
        cover = Cover(
            choice=choice,
            pitch="A die picks one for you." if is_rolled else adventure.pitch,
            icon="rolling-dices" if is_rolled else adventure.icon,
            colour="grey" if is_rolled else adventure.colour,
            deadliness=None if is_rolled else adventure.deadliness,
            is_flagship="flagship" in adventure.tags and pack in bundled_packs and not is_rolled,
            is_refereed=bool(ruleset.sides),
        )
        covers_by_heading.setdefault(
            ruleset.title if pack in bundled_packs else CUSTOM_HEADING, []
        ).append(cover)
    return covers_by_heading
