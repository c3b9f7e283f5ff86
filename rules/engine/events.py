"""Typed records of what has happened. Each is stored on the log line that describes it.

An event holds the names that its audience knew when it was emitted, so that a later edit or
discovery does not change what a player was told.
"""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, PlainSerializer, PlainValidator

EVENTS: dict[str, type[GameEvent]] = {}


@dataclass(frozen=True, slots=True)
class FigureRef:
    id: str
    # As in a sentence: “Ann”, “an Imp”.
    name: str
    public_name: str
    # A monster's entry. Empty for a Warrior.
    entry: str = ""

    def get_name(self, *, public: bool) -> str:
        return self.public_name if public else self.name


class GameEvent(BaseModel, frozen=True, defer_build=True):
    """`kind` is its name in the stored log."""

    kind: ClassVar[str]

    place: str = ""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "kind" in vars(cls) and EVENTS.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"{cls.__name__} must declare a `kind` that no other event has.")

    def describe(self, *, public: bool) -> str:
        """Return the event's log line, for players if `public` and otherwise for the GM."""
        raise NotImplementedError

    def list_figures(self) -> list[str]:
        """Return the ids of the figures whose companions witness it."""
        return [value.id for _, value in self if isinstance(value, FigureRef)]


def _read_event(data: Any) -> GameEvent:
    if isinstance(data, GameEvent):
        return data
    if not isinstance(data, dict) or str(data.get("kind")) not in EVENTS:
        raise ValueError("An event must have a known `kind`.")
    return EVENTS[data["kind"]].model_validate(data)


def _dump_event(event: GameEvent) -> dict[str, Any]:
    return {"kind": event.kind, **event.model_dump(mode="json", exclude_defaults=True)}


StoredEvent = Annotated[GameEvent, PlainValidator(_read_event), PlainSerializer(_dump_event)]


def _format_wounds(count: int) -> str:
    return f"{count:,} Wound{'' if count == 1 else 's'}"


class Blow(GameEvent):
    target: FigureRef
    attacker: FigureRef | None = None
    damage_dice: tuple[int, ...] = ()
    # Before and after Toughness and armour. Only the GM may see `damage` and `deducted`.
    damage: int = 0
    deducted: int = 0
    dealt: int = 0
    # The target's Wounds. Players may see them only for a Warrior.
    before: int = 0
    after: int = 0
    # Its Wounds are also in the `PhaseSummarised` that follows.
    is_summarised: bool = False

    def describe_deduction(self, *, public: bool) -> str:
        is_shown = self.damage and self.deducted and not public
        return f" ({self.damage}\xa0−\xa0{self.deducted})" if is_shown else ""


class AttackResolved(Blow):
    kind = "attack-resolved"

    attacker: FigureRef
    outcome: Literal["miss", "negated", "hit"] = "hit"
    missile: bool = False
    # The face needed to hit, and the face rolled. 0 is unknown.
    needed: int = 0
    face: int = 0
    # Several misses with real dice are one event.
    count: int = 1

    def describe(self, *, public: bool) -> str:
        attacker, target = (
            self.attacker.get_name(public=public),
            self.target.get_name(public=public),
        )
        if self.outcome == "miss":
            times = {1: "", 2: " twice"}.get(self.count, f" {self.count} times")
            return f"{attacker} misses {target}{times}."
        if self.outcome == "negated":
            return f"{attacker} hits {target}, to no effect."
        wounds = _format_wounds(self.dealt)
        return f"{attacker} hits {target} for {wounds}.{self.describe_deduction(public=public)}"


class DamageTaken(Blow):
    """Damage with no attacker, or the GM's total for a phase of real dice."""

    kind = "damage-taken"

    # The title of the rule or trap, for the GM alone.
    cause: str = ""

    def describe(self, *, public: bool) -> str:
        target, wounds = self.target.get_name(public=public), _format_wounds(self.dealt)
        return f"{target} suffers {wounds}.{self.describe_deduction(public=public)}"


class FigureEvent(GameEvent):
    figure: FigureRef


class PhaseSummarised(FigureEvent):
    """All that the monsters did to one Warrior in a phase."""

    kind = "phase-summarised"

    hits: int = 0
    wounds: int = 0
    wounds_left: int = 0

    def describe(self, *, public: bool) -> str:
        name, wounds = self.figure.name, _format_wounds(self.wounds)
        if self.hits:
            return f"{name} takes {self.hits} hit{'' if self.hits == 1 else 's'}, for {wounds}."
        if self.wounds:
            return f"{name} is not hit, but suffers {wounds}."
        return f"{name} is attacked, and comes to no harm."


class FigureDowned(FigureEvent):
    kind = "figure-downed"

    def describe(self, *, public: bool) -> str:
        return f"{self.figure.name} is down."


class VillainWoke(FigureEvent):
    kind = "villain-woke"

    def describe(self, *, public: bool) -> str:
        return f"{self.figure.get_name(public=public)} wakes."


class FigureDied(FigureEvent):
    kind = "figure-died"

    killer: FigureRef | None = None
    gold: int = 0
    is_villain: bool = False

    def describe(self, *, public: bool) -> str:
        name = self.figure.get_name(public=public)
        if self.killer:
            return f"{self.killer.name} slays {name}." + f" +{self.gold:,} gold" * bool(self.gold)
        return f"{name} is {'destroyed' if self.figure.entry else 'dead'}."


class FigureHealed(FigureEvent):
    kind = "figure-healed"

    wounds: int = 0
    was_dead: bool = False

    def describe(self, *, public: bool) -> str:
        name, wounds = self.figure.get_name(public=public), _format_wounds(self.wounds)
        return (
            f"{name} lives again, with {wounds}." if self.was_dead else f"{name} regains {wounds}."
        )


class GoldChanged(FigureEvent):
    kind = "gold-changed"

    amount: int = 0

    def describe(self, *, public: bool) -> str:
        verb = "pays" if self.amount < 0 else "gains"
        return f"{self.figure.name} {verb} {abs(self.amount):,} gold."


class ItemGained(FigureEvent):
    kind = "item-gained"

    title: str
    public_title: str
    public_text: str = ""
    is_treasure: bool = False

    def describe(self, *, public: bool) -> str:
        title = self.public_title if public else self.title
        return f"{self.figure.get_name(public=public)} takes: {title}."


class TestRolled(FigureEvent):
    kind = "test-rolled"

    title: str
    face: int
    added: int
    needed: int
    passed: bool

    def describe(self, *, public: bool) -> str:
        sign = "−" if self.added < 0 else "+"
        total = f" ({self.face} {sign} {abs(self.added)} against {self.needed})"
        return f"{self.title}, {'passed' if self.passed else 'failed'}.{'' if public else total}"


class MonstersAppeared(GameEvent):
    kind = "monsters-appeared"

    entry: str
    count: int
    # With the count: “3 Imps”.
    names: str
    public_names: str
    ambush: bool = False
    is_villain: bool = False

    def describe(self, *, public: bool) -> str:
        suffix = "s" if self.count == 1 else ""
        action = f"attack{suffix} from ambush" if self.ambush else f"appear{suffix}"
        return f"{self.public_names if public else self.names} {action}."


class LocationEntered(GameEvent):
    kind = "location-entered"

    title: str
    public_title: str
    # Empty if it is the whole party.
    movers: tuple[str, ...] = ()
    mover_names: str = ""
    is_first_visit: bool = False

    def describe(self, *, public: bool) -> str:
        verb = "reach" if len(self.movers) > 1 else "reaches"
        title = self.public_title if public else self.title
        return f"{self.mover_names or 'The party'} {verb} {title}."


class HandoutRevealed(GameEvent):
    kind = "handout-revealed"

    handout: str
    title: str
    public_title: str
    # Empty if it is for everyone.
    reader_names: str = ""

    def describe(self, *, public: bool) -> str:
        readers = f"{self.reader_names} alone" if self.reader_names else "everyone"
        return f"A handout for {readers}: {self.public_title if public else self.title}."


class ClueLearned(GameEvent):
    kind = "clue-learned"

    flag: str
    title: str

    def describe(self, *, public: bool) -> str:
        return f"Clue: {self.title}."


JournalSection = Literal["aims", "knowledge", "people"]


class JournalNoted(GameEvent):
    """A later note with the same `id` replaces this one in its readers' journals."""

    kind = "journal-noted"

    id: str
    section: JournalSection
    title: str
    text: str = ""
    is_done: bool = False
    # The entry whose portrait it shows.
    monster: str = ""
    icon: str = ""

    def describe(self, *, public: bool) -> str:
        return f"{'Done' if self.is_done else 'In the journal'}: {self.title}."


class TurningPointReached(GameEvent):
    kind = "turning-point-reached"

    sentence: str
    importance: int = 2

    def describe(self, *, public: bool) -> str:
        return self.sentence


class MissedSecret(BaseModel, frozen=True, defer_build=True):
    # Such as “A place”.
    category: str
    title: str
    text: str = ""


class SecretsRevealed(GameEvent):
    kind = "secrets-revealed"

    secrets: tuple[MissedSecret, ...] = ()

    def describe(self, *, public: bool) -> str:
        return "What the party missed is now told, in the saga."


class Spoils(BaseModel, frozen=True, defer_build=True):
    warrior: str
    kills: int
    gold: int


class FightEnded(GameEvent):
    kind = "fight-ended"

    spoils: tuple[Spoils, ...] = ()

    def describe(self, *, public: bool) -> str:
        return "The fight is over."


class AdventureEnded(GameEvent):
    kind = "adventure-ended"

    # "over" in a game that is only refereed.
    outcome: Literal["won", "lost", "over"]

    def describe(self, *, public: bool) -> str:
        return f"The {'game' if self.outcome == 'over' else 'adventure'} is {self.outcome}."
