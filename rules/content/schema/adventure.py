"""Entries that make up one adventure: its Deeps, locations and handouts."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from rules.content.schema.entries import Entry, RuleOwner
from rules.content.schema.fields import (
    AdventureId,
    BattleLevel,
    DeepId,
    Formula,
    Label,
    LocationId,
    ModId,
    PictureName,
    Prose,
    RoomId,
    RulesetId,
    Schema,
    Slug,
    Template,
    Title,
    Variable,
)
from rules.content.schema.scenery import Colour, FloorStyle, IconName, Scenery
from rules.content.schema.script import Script

HandoutStyle = Literal[
    "notes", "diary", "scrawl", "scroll", "pages", "fresh", "plaque", "coin", "sketch"
]


class Goal(Schema):
    """One step of the way to win, for autoplay. It pursues the first that is not met."""

    sentence_template = "until {until}[, go to {at}][, go where {where}][, use {option}]"

    until: Formula
    """The goal is met while this holds."""
    at: LocationId | None = None
    where: Formula | None = None
    """In place of `at`: any `place` of which this holds. With neither, it explores."""
    option: Slug | None = None
    """What to do there: an option of the place, or of an item carried."""
    detour: bool = False
    """Only one game in five pursues it."""


class Whisper(Schema):
    """A note that the GM can pass with one click."""

    sentence_template = "to {to}: {text}"

    to: Formula = "here"
    text: Prose


class Playable(RuleOwner):
    summary: Prose = ""
    goals: tuple[Goal, ...] = ()
    answers: dict[Slug, Label] = Field(default_factory=dict)
    """For autoplay: the right answer to each `ask` step with that `id`."""


class Mod(Playable):
    """Rules that are in play everywhere, in each adventure that includes them."""

    kind = "mod"

    events: tuple[Variable, ...] = ()
    """Events that its rules listen for, which an adventure may announce."""
    optional: bool = False
    """Any party can switch it on, under Settings."""
    cards: tuple[RoomId, ...] = ()
    """These are in every Dungeon deck."""
    upper_deck: Slug | None = None
    """The rooms with this tag replace the upper half of a Dungeon deck, up to their `stairs`."""


class Adventure(Playable):
    kind = "adventure"

    ruleset: RulesetId
    level: BattleLevel = 1
    """The Battle-level that it was written for."""
    pitch: Annotated[str, Field(max_length=200)] = ""
    """One sentence for its cover, with no spoiler."""
    deadliness: Literal["gentle", "fair", "hard", "deadly"] | None = None
    icon: IconName = "dungeon-gate"
    colour: Colour = "orange"
    """Of its cover."""
    silhouette: Literal["tower", "pyramid"] = "tower"
    """The outline of whatever is above ground in the guide's cross-section."""
    start: LocationId
    includes: tuple[ModId, ...] = ()
    sequel: AdventureId | None = None
    """It is suggested once this one is over."""
    wandering: Script = ()
    """For forecasts and tailoring: steps that bring on its usual wandering monsters."""
    whispers: tuple[Whisper, ...] = ()


class Deep(RuleOwner):
    """One level of a dungeon, or one stretch of a journey."""

    kind = "deep"

    adventure: AdventureId
    dungeon: bool = True
    """Moving here takes turns."""
    floor: FloorStyle = "flagstone"
    elevation: Annotated[int, Field(ge=-50, le=50)] | None = None
    """Its storey in the guide's cross-section. 0 is ground level."""


class Exit(Schema):
    """A way out. The way back, if there is one, is an exit of the other location."""

    sentence_template = (
        "[{label}: ]to {to}[, secret{secret}][, locked{locked}]"
        "[, if {if}][, found if {found_if}][, open if {open_if}]"
    )

    to: LocationId
    label: str = ""
    """What it looks like: “Stone door”."""
    condition: Formula | None = Field(None, alias="if")
    """It exists only while this holds."""
    secret: bool = False
    """It is hidden until an `open_exit` step finds it."""
    locked: bool = False
    """It is shut until an `open_exit` step opens it."""
    found_if: Formula | None = None
    """It is secret until this holds."""
    open_if: Formula | None = None
    """It is shut unless this holds."""
    shut: str = "locked"
    """Why it is shut, in a few words."""
    see_through: bool = False
    """The phones list the monsters on its far side."""
    warning: Template = ""
    warn_if: Formula | None = None
    """While this holds, the GM must confirm the `warning` before anyone goes."""
    folly: bool = False
    """For autoplay, which seldom takes it."""
    explanation: Prose = ""
    """For the guide: what happens, in plain words. The steps are then folded away beneath it."""
    do: Script = ()
    """Runs as the `movers` pass, before they arrive."""


class Look(Schema):
    """How a location differs while a condition holds. Whatever is left out stays as it was."""

    sentence_template = "another look, if {if}"

    condition: Formula = Field(alias="if")
    deep: DeepId | None = None
    number: Label | None = None
    title: Title | None = None
    public_title: str | None = None
    section: str | None = None
    read_aloud: Prose | None = None
    gm_notes: Prose | None = None


class Mark(Schema):
    icon: Literal[
        "footprints",
        "trap",
        "sun",
        "star",
        "flames",
        "skull",
        "socket",
        "stone",
        "great-stone",
        "rubble",
    ]
    label: Title
    """For those who cannot see it."""
    secret: bool = False
    """Only the GM sees it."""
    found_if: Formula | None = None
    """It is secret until this holds."""
    lit_if: Formula | None = None


class Diagram(Schema):
    """A picture to puzzle over."""

    sentence_template = "{title}"

    title: Title
    layout: Literal["grid", "ring"] = "grid"
    """A ring runs clockwise from the top."""
    rows: tuple[Annotated[str, Field(min_length=1, max_length=60)], ...] = Field(
        min_length=1, max_length=30
    )
    key: dict[str, Mark]
    """What each letter of the rows stands for. Any other is a bare square."""
    condition: Formula | None = Field(None, alias="if")
    """Phones show it while this holds."""


class Fight(Schema):
    """For forecasts and tailoring. It never runs in play."""

    sentence_template = "{title}: {do}"

    title: Title
    do: Script
    """Steps that start it, with the Warriors here and no flag set. `call` what play calls."""


class Location(Scenery, RuleOwner):
    kind = "location"

    deep: DeepId
    number: Label = ""
    public_title: str = ""
    """What players call it. Without one they are told no name."""
    section: str = ""
    """The board section to lay."""
    read_aloud: Prose = ""
    icon: IconName = ""
    """It marks the location on a map of points."""
    glimpse: Prose = ""
    """What is seen from the door, if not the whole read-aloud."""
    picture: PictureName = ""
    """Phones get it with the read-aloud."""
    whispers: tuple[Whisper, ...] = ()
    diagram: Diagram | None = None
    hints: tuple[Prose, ...] = ()
    """For players stuck on its puzzle, from the faintest to the plainest."""
    solved_if: Formula | None = None
    """No more hints are offered once this holds."""
    stopping_point: Prose = ""
    """Why an evening would end well here, for the guide."""
    no_return: Prose = ""
    """What is lost for good here, for the guide's points of no return."""
    looks: tuple[Look, ...] = ()
    """The first whose condition holds is used."""
    exits: tuple[Exit, ...] = ()
    fights: tuple[Fight, ...] = ()
    """Without these, each of its scripts that brings monsters counts as a fight by itself."""

    @cached_property
    def can_change_deep(self) -> bool:
        return any(look.deep for look in self.looks)

    @property
    def heading(self) -> str:
        return f"{self.number} · {self.title}" if self.number else self.title


class Handout(Entry):
    kind = "handout"

    adventure: AdventureId
    number: Label = ""
    public_title: Title
    """What players see it listed as."""
    style: HandoutStyle = "notes"
    """`fresh` is the hand and ink of `notes`, on new paper."""
    text: Prose
    """Line breaks are kept. A line that starts with `>` is a note in the hand of `notes`."""
    sketch_of: LocationId | None = None
    """That location's diagram is sketched above the text."""
    picture: PictureName = ""
    """In place of the drawn one."""
    gm_notes: Prose = ""
