"""Which picture goes with an entry. The web layer draws or fetches it."""

from dataclasses import dataclass

from rules.content.library import Library
from rules.content.schema.adventure import Handout
from rules.dice import Dice
from rules.engine.commands.party import Begin
from rules.engine.dispatch import create_game
from rules.engine.queries.world import World
from rules.projections import diagrams


@dataclass(frozen=True, slots=True)
class DrawnArtwork:
    style: str
    text: str
    diagram: diagrams.Picture | None = None


@dataclass(frozen=True, slots=True)
class UploadedArtwork:
    name: str


Artwork = DrawnArtwork | UploadedArtwork


def get_artwork(world: World, entry_id: str) -> Artwork | None:
    """Return the party's picture for an entry, else the library's, else a drawn handout."""
    if warrior := world.game.warriors.get(entry_id):
        return UploadedArtwork(warrior.picture) if warrior.picture else None
    entry = world.find_entry(entry_id)
    if name := world.game.inventions.pictures.get(entry_id) or getattr(entry, "picture", ""):
        return UploadedArtwork(name)
    if isinstance(entry, Handout):
        diagram = (
            diagrams.build_diagram(world, entry.sketch_of, public=True, ignore_condition=True)
            if entry.sketch_of
            else None
        )
        return DrawnArtwork(entry.style, entry.text, diagram)
    return None


def get_library_artwork(library: Library, entry_id: str) -> Artwork | None:
    """Return an entry's artwork as it would be in a new game."""
    entry = library.by_id[entry_id]
    if isinstance(entry, Handout):
        game, _ = create_game(library, "", Begin(adventure=entry.adventure), Dice())
        return get_artwork(World(library, game), entry_id)
    return UploadedArtwork(name) if (name := getattr(entry, "picture", "")) else None
