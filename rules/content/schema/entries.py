"""Entries that any adventure can use: figures, features, procedures and flags."""

import re
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rules.content.schema.fields import (
    Expression,
    FieldMeaning,
    FlagName,
    Formula,
    ModId,
    PictureName,
    Pronouns,
    Prose,
    Schema,
    Slug,
    Stat,
    ThingId,
    Title,
    Variable,
    WarriorKindId,
    slugify_title,
    strip_pack_prefix,
)
from rules.content.schema.scenery import Colour, IconName
from rules.content.schema.script import Option, Rule, Script

KINDS: dict[str, type[Entry]] = {}


class Entry(Schema):
    # Its name in messages, and with an "s" the heading of its list in a pack file.
    kind: ClassVar[str]

    id: str
    title: Title
    origin: Literal["book", "community", "house"] = "house"
    """Where its figures come from."""
    tags: tuple[Slug, ...] = ()
    """Words that `is` and `has` match, besides the id."""
    mod: ModId | None = None
    """It is listed and dealt only while this mod is in play."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset({self.id, strip_pack_prefix(self.id), *self.tags})


class RuleOwner(Entry):
    """An entry that brings rules with it while it is in play."""

    gm_notes: Prose = ""
    """For the GM alone."""
    rules: tuple[Rule, ...] = ()
    options: tuple[Option, ...] = ()
    modifiers: dict[Stat, Formula] = Field(default_factory=dict)
    """Added to its holder's numbers. A place's or adventure's reach Warriors, a ruleset's all."""

    @model_validator(mode="after")
    def _validate_unique_ids(self) -> Self:
        ids = [script.id for script in (*self.rules, *self.options)]
        if duplicate_id := next((script_id for script_id in ids if ids.count(script_id) > 1), None):
            raise ValueError(f"Two rules or options have the id “{duplicate_id}”.")
        return self

    @cached_property
    def plain_title(self) -> str:
        return re.sub(r" ?(\([^()]*\{value\}[^()]*\)|\S*\{value\}\S*)", "", self.title)

    @cached_property
    def rules_by_trigger(self) -> dict[str, list[Rule]]:
        events = {rule.when for rule in self.rules}
        return {event: [rule for rule in self.rules if rule.when == event] for event in events}


class Disguise(Schema):
    sentence_template = "{title}"

    title: Title
    text: Prose = ""


class Feature(RuleOwner):
    """What a figure can have: an item or a trait."""

    text: Prose = ""
    """What its holder knows of it. `{value}` here or in the title stands for its number."""
    disguise: Disguise | None = None
    """What players are told until it is identified."""
    hidden: bool = False
    """Players are told nothing of it at all."""
    uses: int | None = None
    """It is gone after this many."""


class Item(Feature):
    """Equipment or treasure."""

    kind = "item"

    slot: Literal["weapon", "missile", "body", "shield", "head"] | None = None
    """One item in each slot is in use at a time. An item with no slot always works."""
    two_handed: bool = False
    """No shield can be used with it."""
    users: tuple[Slug, ...] = ()
    """The kinds or tags of Warrior who can use it. Empty, or a kind tagged `any-kit`, is all."""
    worth: int | None = None
    """In gold."""
    sells_for: int | None = None
    """Its `worth` if left out."""

    @property
    def resale(self) -> int | None:
        return self.worth if self.sells_for is None else self.sells_for


class Trait(Feature):
    """A special rule, skill, spell or passing state. Tagged `minor`, it gets no chip on a card."""

    kind = "trait"

    group: Literal["rule", "skill", "spell", "state"] = "rule"
    stacks: bool = False
    """It can be had twice. Otherwise a second one with the same value replaces the first."""
    by_hand: bool = False
    """The app does not apply all of it, so it is shown as a reminder."""


class Holding(Schema):
    """An item or trait in a profile: `fly`, or `fear 5` with its number."""

    thing: ThingId
    value: int = 0


def parse_holding(raw: Any) -> Any:
    if isinstance(raw, str) and (match := re.fullmatch(r"(.+?)(?: +(-?\d+)\+?)?", raw)):
        is_title = not re.fullmatch(r"[a-z0-9:_-]+", match[1])
        return {"thing": slugify_title(match[1]) if is_title else match[1], "value": match[2] or 0}
    return raw


Holdings = tuple[
    Annotated[
        Holding,
        BeforeValidator(parse_holding, json_schema_input_type=str | Holding),
        FieldMeaning("item or trait, with its number"),
    ],
    ...,
]


class Monster(RuleOwner):
    kind = "monster"

    plural: str = ""
    """The title with an “s” if left out."""
    public_title: str = ""
    """What players call it, if not its title."""
    named_if: Formula | None = None
    """Once this holds, players call it by its title."""
    at_rest: str = ""
    """What players call it while it is `dormant`. Without this, the phones do not list it then."""
    picture: PictureName = ""
    unique: bool = False
    """A named character, of whom there is never more than one on the board."""
    profile: dict[Stat, int]
    """A characteristic that it lacks is left out."""
    gold: int = Field(0, ge=0)
    has: Holdings = ()
    """Its special rules and kit."""

    @model_validator(mode="after")
    def _validate_wounds(self) -> Self:
        if self.profile.get("wounds", 0) < 1:
            raise ValueError("A monster's profile needs at least 1 in “wounds”.")
        return self

    @cached_property
    def named(self) -> Self:
        """Return a copy that players know by its title."""
        return self.model_copy(update={"public_title": "", "named_if": None})

    def get_name(self, count: int = 1, *, public: bool = False) -> str:
        if public and self.public_title:
            return self.public_title if count == 1 else f"{self.public_title}s"
        return self.title if count == 1 else self.plural or f"{self.title}s"


class Level(Schema):
    sentence_template = "[{rank}, ]{wounds} Wounds"

    rank: str = ""
    profile: dict[Stat, int]
    wounds: Expression
    """Starting Wounds."""


class WarriorKind(RuleOwner):
    kind = "warrior_kind"

    icon: IconName = "visored-helm"
    colour: Colour | None = None
    """The portrait and the colour that such a Warrior has until others are chosen."""
    levels: tuple[Level, ...] = Field(min_length=1)
    """From Battle-level 1 upwards."""
    has: Holdings = ()
    """Starting kit, skills and spells."""
    summary: Prose = ""
    """One sentence for a player who is choosing a kind."""
    resembles: WarriorKindId | None = None
    """It can use what that kind can, and starts with the treasure of that ready-made Warrior."""


class Hero(Entry):
    """A member of the ready-made party. A small party takes those tagged `essential` first."""

    kind = "ready_warrior"

    warrior_kind: WarriorKindId
    pronouns: Pronouns = "he"
    colour: Colour | None = None
    """If left out, that of the kind."""
    purse: int = Field(300, ge=0)
    """Gold for each Battle-level."""
    gains: dict[int, Holdings] = Field(default_factory=dict)
    """What was won at each Battle-level. A later item replaces an earlier one in its slot."""


class Procedure(Entry):
    """Steps that several scripts share, run by `call`.

    Tagged `between-adventures`, it is offered under “What next?”, with its summary and icon.
    """

    kind = "procedure"

    summary: Prose = ""
    icon: IconName = ""
    takes: tuple[Variable, ...] = ()
    """The caller's variables that it reads."""
    do: Script


def _parse_boolean_word(raw: Any) -> Any:
    words = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
    return words.get(raw.lower(), raw) if isinstance(raw, str) else raw


class Flag(Entry):
    """Something that an expedition remembers. Its id is its name in expressions."""

    kind = "flag"

    default: Annotated[bool | int | str, BeforeValidator(_parse_boolean_word)] = False
    per_figure: bool = False
    """Each Warrior and monster has its own: `actor.draughts`."""
    per_place: bool = False
    """Each place has its own: `place.searched`."""
    shown: bool = False
    """It is listed on the dashboard whenever it differs from its default."""
    public: bool = False
    """A Warrior's player sees his own."""
    by_hand: bool = False
    """No script sets it: the GM does."""
    setting: bool = False
    """It is the party's own choice, listed under Settings, and outlasts the adventure."""
    clue: bool = False
    """It is something that the party can learn or win, and so can miss."""
    price: Formula = "cost"
    """What an option's `cost` in it really comes to, for this `actor` and `target`."""
    reserve: FlagName | None = None
    """Another flag, drawn on when this one cannot meet a cost."""
