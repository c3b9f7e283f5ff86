"""A game as plain data. It is stored part by part: see `parts.py`."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, Literal

from rules.content.schema.adventure import Exit, Handout, Location
from rules.content.schema.entries import Entry, Item, Monster, Trait
from rules.content.schema.fields import Lifetime, Pronouns
from rules.dice import Value
from rules.engine.events import StoredEvent
from rules.engine.tasks import Frame, TaskQueue

# How notable a line of the log can be. The journal reads only notable lines.
MINOR, MAJOR = 1, 3

DiceMode = Literal["app", "players", "real"]
ScreenMode = Literal["auto", "map", "handout", "blank"]
Status = Literal["playing", "away", "retired"]


@dataclass(slots=True)
class Party:
    name: str = ""
    # Salts the ids sent to players, so that they cannot be enumerated.
    salt: str = ""
    dice: DiceMode = "app"
    expedition: str = ""
    serial: int = 0
    used: dict[str, Lifetime] = field(default_factory=dict)
    settings: dict[str, Value] = field(default_factory=dict)
    mods: list[str] = field(default_factory=list)
    # The percentage of the monsters that scripts and tables call for.
    crowd: int = 100
    # If set, a read-aloud reaches the phones only when the GM sends it.
    is_narration_manual: bool = False
    # The `Line.event_id` of each death that an amendment has cancelled.
    retracted_events: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Change:
    """A replacement for one script's monsters of one kind. `might` is a percentage."""

    monster: str
    # If empty, the script's own count.
    count: str
    might: int = 100


@dataclass(slots=True)
class Tailoring:
    """For this expedition. The percentages are for monsters with no change of their own."""

    changes: dict[str, Change] = field(default_factory=dict)
    others_crowd: int = 100
    others_might: int = 100


@dataclass(slots=True, kw_only=True)
class WarriorSnapshot:
    """A Warrior at one moment, as his player knows him."""

    alive: bool
    level: int
    wounds: int
    gold: int
    luck: int
    kills: int
    profile: dict[str, int]
    things: list[str]


@dataclass(slots=True)
class Night:
    """The current game night, or else the last one."""

    number: int = 0
    under_way: bool = False
    # For each Warrior whose player is missing, the Warrior whose player has him.
    stand_ins: dict[str, str] = field(default_factory=dict)
    opening: dict[str, WarriorSnapshot] = field(default_factory=dict)
    closing: dict[str, WarriorSnapshot] = field(default_factory=dict)
    # The recap of the night before, as the GM has approved it. None leaves it to the app.
    recap: str | None = None

    def list_controlled_warriors(self, warriors: Collection[str]) -> list[str]:
        """Return `warriors`, and the absent Warriors whom their player stands in for."""
        absent_warriors = [
            absent for absent, stand_in in self.stand_ins.items() if stand_in in warriors
        ]
        return list(dict.fromkeys([*warriors, *absent_warriors]))


@dataclass(slots=True)
class CustomEntries:
    """Entries created during play, stored with the game and not in the library."""

    locations: dict[str, Location] = field(default_factory=dict)
    monsters: dict[str, Monster] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    traits: dict[str, Trait] = field(default_factory=dict)
    handouts: dict[str, Handout] = field(default_factory=dict)
    # For any entry, the name of the picture that the GM has uploaded for it.
    pictures: dict[str, str] = field(default_factory=dict)
    # For a Deep or a location, the name of the audio file that the GM has uploaded for it.
    sounds: dict[str, str] = field(default_factory=dict)

    def find(self, entry: str) -> Entry | None:
        match = self.items.get(entry) or self.traits.get(entry) or self.handouts.get(entry)
        return match or self.locations.get(entry) or self.monsters.get(entry)


@dataclass(slots=True)
class FeatureInstance:
    """An item or trait that a figure has."""

    id: str
    entry: str
    value: Value = 0
    uses: int | None = None
    equipped: bool = True
    identified: bool = False
    until: Lifetime = "ever"
    last_turn: int | None = None
    # The GM has ruled it out of this adventure.
    suspended: bool = False


@dataclass(slots=True)
class Warrior:
    id: str
    name: str
    entry: str
    level: int
    profile: dict[str, int]
    gold: int = 0
    # What he calls himself, if not by the title of his kind.
    calling: str = ""
    status: Status = "playing"
    # Empty for the defaults of his kind. `picture` names a photo, which replaces the icon.
    colour: str = ""
    icon: str = ""
    picture: str = ""
    pronouns: Pronouns = "he"
    things: list[FeatureInstance] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class FigureState:
    """A figure on the board."""

    place: str
    wounds: int
    alive: bool = True
    # The Wounds that it has taken beyond 0, in case a blow is amended.
    overkill: int = 0
    # The `Line.event_id` that announced its death.
    death_event: str = ""
    attacks_made: int = 0
    flags: dict[str, Value] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class Record(FigureState):
    """One Warrior's sheet for one expedition."""

    warrior: str
    expedition: str
    luck: int = 0
    kills: int = 0
    gold_won: int = 0
    treasure: list[str] = field(default_factory=list)
    handouts: list[str] = field(default_factory=list)
    # This phase's misses, which Luck can still re-roll, as (target, is_missile).
    misses: list[tuple[str, bool]] = field(default_factory=list)
    declared: str = ""
    # What his player has whispered, until the GM has dealt with it.
    whispered: list[str] = field(default_factory=list)
    # Written when the expedition ends.
    fate: str = ""


@dataclass(slots=True, kw_only=True)
class MonsterState(FigureState):
    """One monster. Its `profile` holds only what has been added to its entry's."""

    id: str
    entry: str
    opponent: str | None = None
    # It is off the board until fewer than this many monsters are at its place.
    waits_for: int = 0
    ambushed: bool = False
    # It left the board in an earlier fight, and is kept only while a blow on it can be amended.
    archived: bool = False
    slain_by: str | None = None
    bounty: int = 0
    # Its entry's Wounds when last read, so that an edit to them is detected. 0 is unknown.
    entry_wounds: int = 0
    might: int = 100
    # Where its token is drawn: see `queries/stations.py`.
    station: tuple[str, int] | None = None
    profile: dict[str, int] = field(default_factory=dict)
    things: list[FeatureInstance] = field(default_factory=list)


@dataclass(slots=True)
class Tile:
    """A section of a random dungeon. Until its card is drawn, it is only a door and a pile."""

    deep: str
    door: tuple[int, int]
    facing: tuple[int, int]
    # Its own card, and then all that lie beyond it.
    pile: list[str] = field(default_factory=list)
    origin: str = ""
    room: str = ""
    number: int = 0
    x: int = 0
    y: int = 0
    turn: int = 0


@dataclass(slots=True)
class Place:
    tile: Tile | None = None
    flags: dict[str, Value] = field(default_factory=dict)
    visited: bool = False
    # The Deeps on which it has been entered or looked into: one room can move between them.
    seen_on: list[str] = field(default_factory=list)
    # For a Deep in `seen_on`: the Warriors who have seen it there, if that is not all of them.
    seen_only_by: dict[str, list[str]] = field(default_factory=dict)
    hints_given: int = 0
    # Where its secret or locked exits lead, once a step has opened them.
    opened: list[str] = field(default_factory=list)
    # A monster has gone since the place was last cleared.
    contested: bool = False
    # A fight has ended here.
    was_cleared: bool = False
    # The read-aloud as it was when sent to the phones.
    read_out: str = ""
    done: dict[str, str] = field(default_factory=dict)
    exits: list[Exit] = field(default_factory=list)


@dataclass(slots=True)
class Timer:
    id: str
    label: str
    last_turn: int
    frame: Frame


@dataclass(slots=True)
class FightEffects:
    """What expired at the end of a fight: things with their holders, and `once_per` keys."""

    things: list[tuple[str, FeatureInstance]]
    limit_keys: list[str]


@dataclass(slots=True)
class DamageRecord:
    """A recent blow, kept so that the GM can amend it."""

    id: str
    target: str
    wounds: int
    turn: int
    attacker: str | None = None
    # The target's Wounds just before it, less any overkill. Format 1 did not record this.
    wounds_before: int | None = None
    # The healing rolled for the target between this blow and its next, before any cap.
    healing_after: int = 0
    # Set on the last blow of a fight.
    expired_after: FightEffects | None = None


@dataclass(slots=True)
class Expedition:
    id: str
    adventure: str
    focus: str
    turn: int = 1
    phase: str = ""
    looking_at: str | None = None
    # The handout on the table screen, until the party moves.
    showing: str | None = None
    screen_mode: ScreenMode = "auto"
    outcome: Literal["won", "lost"] | None = None
    are_secrets_revealed: bool = False
    # Counts notable events, so that passing several turns can stop when one occurs.
    happenings: int = 0
    flags: dict[str, Value] = field(default_factory=dict)
    timers: list[Timer] = field(default_factory=list)
    # Dungeon cards that wait behind the stairs of an upper deck.
    below: list[str] = field(default_factory=list)
    drawn: dict[str, list[str]] = field(default_factory=dict)
    # For each clue, the place where it was learnt.
    learnt_at: dict[str, str] = field(default_factory=dict)
    hurts: list[DamageRecord] = field(default_factory=list)
    # For each secret exit, the Warriors who have seen it found. An empty list is all of them.
    exit_finders: dict[str, list[str]] = field(default_factory=dict)


@dataclass(slots=True)
class Inbox:
    """What has been whispered to one Warrior, oldest first, in every expedition."""

    whispers: list[str] = field(default_factory=list)


@dataclass(slots=True)
class ApprovalRequest:
    """A player's command that waits for the GM."""

    id: str
    warrior: str
    summary: str
    command: dict[str, Any]


@dataclass(slots=True)
class Approvals:
    pending: list[ApprovalRequest] = field(default_factory=list)


@dataclass(slots=True)
class Game:
    party: Party = field(default_factory=Party)
    inventions: CustomEntries = field(default_factory=CustomEntries)
    agenda: TaskQueue = field(default_factory=TaskQueue)
    tailoring: Tailoring = field(default_factory=Tailoring)
    night: Night = field(default_factory=Night)
    approvals: Approvals = field(default_factory=Approvals)
    warriors: dict[str, Warrior] = field(default_factory=dict)
    expeditions: dict[str, Expedition] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    monsters: dict[str, MonsterState] = field(default_factory=dict)
    inboxes: dict[str, Inbox] = field(default_factory=dict)

    @property
    def expedition(self) -> Expedition:
        return self.expeditions[self.party.expedition]

    def get_record(self, warrior: str) -> Record:
        return self.records[f"{self.party.expedition}.{warrior}"]

    def list_playing_records(self) -> list[Record]:
        records, expedition = self.records, self.party.expedition
        warriors = self.warriors.values()
        return [
            records[f"{expedition}.{warrior.id}"]
            for warrior in warriors
            if warrior.status == "playing"
        ]

    def get_or_create_place(self, location: str) -> Place:
        """Return the state of `location`, creating it if necessary."""
        return self.places.setdefault(location, Place())

    def make_id(self, prefix: str) -> str:
        """Return a new id. Ids sort in the order of their creation."""
        self.party.serial += 1
        return f"{prefix}{self.party.serial:07}"


@dataclass(slots=True)
class Line:
    """A line of the log. Players get `text` and `dice`, and only if they are its audience."""

    text: str
    audience: Literal["all", "gm"] | list[str] = "gm"
    # `text` with true names and calculations, or "" if identical.
    gm_text: str = ""
    dice: list[int] = field(default_factory=list)
    # From most to least prominent. Only the first two interrupt turns passed in a row.
    weight: Literal["story", "plain", "routine", "detail"] = "plain"
    # 0, or from `MINOR` to `MAJOR`.
    notable: int = 0
    # For narration: the public title of the place where it was logged.
    where: str = ""
    # Set on a line that a later amendment can retract.
    event_id: str = ""
    # None for narration, and for every line of an older log.
    event: StoredEvent | None = None
