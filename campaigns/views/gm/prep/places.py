"""Prep's page for some places: those of tonight, or of one Deep."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.forecasts.scheduler import Progress
from campaigns.models import Party
from campaigns.regions import Region
from campaigns.services import party_metadata, story
from campaigns.services.snapshots import Snapshot
from campaigns.templatetags.guide import GuideLinks
from campaigns.views import images
from campaigns.views.gm.forecasts import request_forecasts
from campaigns.views.guide.articles import get_links
from rules.content.schema.adventure import Deep, Handout, Location
from rules.content.schema.dungeons import Room
from rules.engine.queries.world import World
from rules.guide.pages import get_guide
from rules.projections import clues, maps
from rules.projections.recap import list_recap_sentences
from rules.simulation import encounters, miniatures, needs
from rules.simulation.encounters import Encounter
from rules.simulation.miniatures import MiniatureCount

STORY_SENTENCES = 8


class PrepLocation(NamedTuple):
    location: Location | Room
    hidden_exits: list[str]
    memo: str


class PrepHandout(NamedTuple):
    handout: Handout
    picture_url: str


class PrepFight(NamedTuple):
    fight: Encounter
    location: Location | None
    progress: Progress


@dataclass(frozen=True)
class PlacesRegion(Region):
    template = "gm/prep/places.html"

    title: str
    deeps: list[Deep]
    maps: list[maps.Drawing]
    story_so_far: list[str]
    locations: list[PrepLocation]
    handouts: list[PrepHandout]
    fights: list[PrepFight]
    sections: list[tuple[str, int]]
    miniatures: list[MiniatureCount]
    wandering: list[MiniatureCount]
    # The locations at which the pack suggests that an evening should end.
    stopping_points: list[Location]
    links: GuideLinks


def build_places_region(
    party: Party, snapshot: Snapshot, world: World, title: str, places: list[Location | Room]
) -> PlacesRegion:
    library, guide = world.library, get_guide(world.library, world.adventure)
    place_ids, links = {place.id for place in places}, get_links(guide)
    deeps = [
        deep
        for deep in guide.deeps
        if any(place.id in place_ids for place in needs.list_places(world, deep))
    ]
    has_dungeon = any(deep.dungeon for deep in deeps)
    fights = [
        encounter
        for encounter in encounters.list_scripted_encounters(library, world.adventure)
        if encounter.place in place_ids
    ]
    if has_dungeon and (wandering := encounters.get_wandering_encounter(library, world.adventure)):
        fights.append(wandering)
    memos = party_metadata.read_metadata(party).memos
    lines = story.read_journal_lines(party, world.game, world.game.warriors)
    moments = [
        moment.sentence
        for night_lines in lines.values()
        for moment in list_recap_sentences(night_lines)
    ]
    return PlacesRegion(
        title=title,
        deeps=deeps,
        maps=[drawing for deep in deeps if (drawing := maps.draw_deep_map(world, deep.id))],
        story_so_far=moments[-STORY_SENTENCES:],
        locations=[
            PrepLocation(
                place,
                _list_hidden_exits(world, place) if isinstance(place, Location) else [],
                memos.get(place.id, ""),
            )
            for place in places
            if place.gm_notes or place.id in memos or isinstance(place, Location)
        ],
        handouts=[
            PrepHandout(handout, images.get_gm_image_url(party, world, handout.id))
            for handout in world.list_handouts()
            if place_ids & clues.find_source_owners(world, "entry", handout.id)
        ],
        fights=[
            PrepFight(
                fight, world.get_location(fight.place) if fight.spawn_groups else None, progress
            )
            for fight, progress in zip(
                fights, request_forecasts(party, snapshot, world, fights), strict=True
            )
        ],
        sections=needs.count_sections(world, places),
        miniatures=miniatures.count_placed_miniatures(world, [*deeps, *places]),
        wandering=miniatures.count_wandering_miniatures(world) if has_dungeon else [],
        stopping_points=[
            place for place in places if isinstance(place, Location) and place.stopping_point
        ],
        links=links,
    )


def _list_hidden_exits(world: World, location: Location) -> list[str]:
    destinations = (
        world.get_location(exit_.to) for exit_ in location.exits if exit_.secret or exit_.found_if
    )
    return [
        destination.heading
        + f" ({world.get_deep(destination.id).title})" * (destination.deep != location.deep)
        for destination in destinations
        # Omit a maze's exits, which are rolled at random and lead to identical locations.
        if destination.section != location.section or destination.read_aloud != location.read_aloud
    ]
