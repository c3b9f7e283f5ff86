"""The one portrait and colour that each figure has on every screen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from rules.content.schema.entries import WarriorKind
from rules.content.schema.fields import Pronouns
from rules.engine.queries.world import World
from rules.engine.state import Warrior

WARRIOR_COLOURS = (
    "orange",
    "yellow",
    "green",
    "blue",
    "rose",
    "teal",
    "violet",
    "bone",
    "red",
    "grey",
)
WARRIOR_ICONS = (
    "barbarian",
    "dwarf-face",
    "woman-elf-face",
    "wizard-face",
    "viking-head",
    "swordwoman",
    "visored-helm",
    "barbute",
    "elf-helmet",
    "dwarf-helmet",
    "hood",
    "cowled",
    "witch-face",
    "monk-face",
    "bandit",
    "pirate-captain",
)
MONSTER_ICON, DISGUISE_ICON = "fangs", "stone-bust"

# Returns the URL of the picture of an entry or a Warrior, or "" if there is none.
type PictureResolver = Callable[[str], str]


@dataclass(frozen=True, slots=True)
class Portrait:
    icon: str
    # A picture to show in place of `icon`.
    url: str = ""
    # Empty for a monster.
    colour: str = ""


def build_warrior_portraits(world: World, resolve_picture: PictureResolver) -> dict[str, Portrait]:
    """Return each Warrior's portrait. One with no chosen colour gets the kind's, or a free one."""
    warriors, portraits = world.game.warriors, {}
    used_colours = {warrior.colour for warrior in warriors.values()}
    for index, warrior in enumerate(warriors.values()):
        kind = world.library.get(WarriorKind, warrior.entry)
        unused_colours = (
            colour
            for colour in (kind.colour, *WARRIOR_COLOURS)
            if colour and colour not in used_colours
        )
        colour = warrior.colour or next(
            unused_colours, WARRIOR_COLOURS[index % len(WARRIOR_COLOURS)]
        )
        used_colours.add(colour)
        url = resolve_picture(warrior.id) if warrior.picture else ""
        portraits[warrior.id] = Portrait(warrior.icon or kind.icon, url, colour)
    return portraits


@dataclass(frozen=True, slots=True)
class Appearance:
    """The values and choices of the form that changes how a Warrior looks."""

    warrior: str
    name: str
    pronouns: str
    portrait: Portrait
    colours: tuple[str, ...] = WARRIOR_COLOURS
    icons: tuple[str, ...] = WARRIOR_ICONS
    pronoun_choices: tuple[str, ...] = get_args(Pronouns)


def build_appearance(warrior: Warrior, shown_id: str, portrait: Portrait) -> Appearance:
    return Appearance(shown_id, warrior.name, warrior.pronouns, portrait)
