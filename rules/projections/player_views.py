"""The allow-list. A player's page is built from these small objects, and from nothing else."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.projections import board, diagrams
from rules.projections.activities import ActivityView
from rules.projections.portraits import Appearance, Portrait
from rules.projections.questions import Question
from rules.projections.sheets import HEADINGS, FeatureView, Sheet

# The table screen has room for this many health bars.
MAX_VILLAINS = 2


@dataclass(frozen=True, slots=True)
class LogLineView:
    text: str
    dice: tuple[int, ...]
    private: bool
    story: bool
    is_routine: bool


@dataclass(frozen=True, slots=True)
class WarriorSummary:
    token: str
    name: str
    kind: str
    portrait: Portrait
    # None while out of sight.
    wounds: int | None
    starting_wounds: int
    alive: bool
    status: str


@dataclass(frozen=True, slots=True)
class HandoutView:
    token: str
    title: str
    text: str
    picture: str
    private: bool
    # The token of this seat's Warrior who holds the handout.
    holder: str
    # The token and name of each Warrior to whom the handout can be passed.
    others: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class WhisperView:
    token: str
    recipient_name: str
    text: str


@dataclass(frozen=True, slots=True)
class EnemyGroup:
    token: str
    name: str
    health: str
    on: str
    portrait: Portrait
    # True if the group fights one of this seat's Warriors.
    is_adjacent: bool = False
    is_villain: bool = False

    @property
    def health_percent(self) -> int:
        return round(board.HEALTH_SHARES[self.health] * 100)


@dataclass(frozen=True, slots=True)
class CreditView:
    name: str
    portrait: Portrait
    alive: bool
    kills: int
    gold: int


@dataclass(frozen=True, slots=True)
class Power:
    """A spell, skill or item that can be used."""

    token: str
    feature_token: str
    label: str
    price: int
    obstacle: str
    targets: tuple[tuple[str, str], ...]
    # For a healing option, the `targets` who are down.
    downed_targets: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class OwnWarriorView:
    sheet: Sheet
    appearance: Appearance
    powers: tuple[Power, ...]
    attacks_left: int
    can_shoot: bool
    misses: int
    declared: str
    gold_won: int
    # The token and name of each other Warrior at the same place.
    near: tuple[tuple[str, str], ...]

    @property
    def by_heading(self) -> list[tuple[str, list[tuple[FeatureView, list[Power]]]]]:
        sections = ((title, self._filter_usable(group)) for group, title in HEADINGS.items())
        return [section for section in sections if section[1]]

    @property
    def castable(self) -> list[tuple[FeatureView, list[Power]]]:
        return [
            spell
            for spell in self._filter_usable("spell")
            if not all(use.obstacle for use in spell[1])
        ]

    def _filter_usable(self, group: str) -> list[tuple[FeatureView, list[Power]]]:
        instances = (instance for instance in self.sheet.features if instance.group == group)
        return [
            (instance, [use for use in self.powers if use.feature_token == instance.id])
            for instance in instances
        ]


class AttackerView(NamedTuple):
    token: str
    name: str
    can_shoot: bool


@dataclass(frozen=True, slots=True)
class PlayerView:
    party_name: str
    adventure: str
    outcome: str | None
    declaring: bool
    # The turn and phase of a game that is only refereed. Empty in any other.
    clock: str
    # Headings, as in “Turn 3” and “Power Phase”. Empty where turns are not counted.
    turn: str
    phase: str
    place: str
    split: bool
    read_out: str
    scenery: str
    party: tuple[WarriorSummary, ...]
    own_warriors: tuple[OwnWarriorView, ...]
    handouts: tuple[HandoutView, ...]
    # Newest first, for each Warrior.
    whispers: tuple[WhisperView, ...]
    # What this seat has asked the GM to approve.
    pending_requests: tuple[str, ...]
    showing: HandoutView | None
    activities: tuple[ActivityView, ...]
    questions: tuple[Question, ...]
    # A spell of this seat's needs an answer from the GM.
    waiting: bool
    fighting: bool
    enemies: tuple[EnemyGroup, ...]
    # The label of each see-through exit, and the names of the monsters visible through it.
    beyond: tuple[tuple[str, str], ...]
    picture: diagrams.Picture | None
    # Empty until the adventure is over.
    credits: tuple[CreditView, ...]
    screen_mode: str
    # The token of the GM's audio file for this place, if any.
    sound: str

    @property
    def attackers(self) -> tuple[AttackerView, ...]:
        ready_warriors = (
            own_warrior for own_warrior in self.own_warriors if own_warrior.attacks_left
        )
        return tuple(
            AttackerView(own_warrior.sheet.id, own_warrior.sheet.name, own_warrior.can_shoot)
            for own_warrior in ready_warriors
        )

    @property
    def villains(self) -> list[EnemyGroup]:
        return [group for group in self.enemies if group.is_villain and not self.outcome][
            :MAX_VILLAINS
        ]
