"""Scripts: steps, the rules that run them on a trigger, and the options that users choose."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, SerializeAsAny, ValidationInfo

from rules.content.schema.fields import (
    EventName,
    Expression,
    FlagName,
    Formula,
    Index,
    Lifetime,
    Prose,
    Schema,
    Slug,
    Template,
    Title,
    describe_unknown_name,
)

STEPS: dict[str, type[Step]] = {}


class Step(Schema):
    """One instruction. `keyword` names the field that identifies it in packs and saved games."""

    keyword: ClassVar[str]
    # The engine's own steps are saved with a game, but no pack may use them.
    internal: ClassVar[bool] = False

    condition: Expression | None = Field(None, alias="if")
    """The step is passed over unless this holds."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "keyword" in vars(cls):
            field_names = [info.alias or name for name, info in cls.model_fields.items()]
            if cls.keyword in STEPS or cls.keyword not in field_names:
                raise TypeError(f"{cls.__name__}.keyword must name a field, and no other step.")
            STEPS[cls.keyword] = cls

    def run(self, context: Any) -> None:
        """Prompt and roll before mutating the game: a step that waits is run again."""
        raise NotImplementedError

    def run_else_branch(self, context: Any) -> None:
        """Run when `condition` is false."""

    def skip(self, context: Any) -> None:
        """Run in place of `run` when the GM skips this step."""


def find_step_model(raw: Any) -> type[Step] | None:
    keys = raw if isinstance(raw, dict) else ()
    return next((STEPS[key] for key in keys if key in STEPS and not STEPS[key].internal), None)


def _read_step(value: Any, info: ValidationInfo) -> Any:
    if isinstance(value, Step):
        return value
    if not isinstance(value, dict) or not value:
        raise ValueError("A step is written as “keyword: value”, such as “say: The door opens.”")
    in_pack = isinstance(info.context, Index)
    matches = [key for key in value if key in STEPS and not (in_pack and STEPS[key].internal)]
    if len(matches) > 1:
        raise ValueError(
            f"“{matches[0]}” and “{matches[1]}” are two steps. Start each with a dash."
        )
    if not matches:
        raw = next((str(key) for key in value if key != "if"), "if")
        raise ValueError(
            describe_unknown_name(
                "step", raw, (keyword for keyword, model in STEPS.items() if not model.internal)
            )
        )
    return STEPS[matches[0]].model_validate(value, context=info.context)


Script = tuple[Annotated[SerializeAsAny[Step], BeforeValidator(_read_step)], ...]


class Limited(Schema):
    id: Slug
    """Never changes: a game remembers by it what has been used up."""
    once_per: Lifetime | None = None
    """It can happen only once in this span."""
    for_each_warrior: bool = False
    """Each Warrior has a `once_per` of their own."""
    shared_by: Formula | None = None
    """Holders for whom this is equal share one `once_per`: `self.entry` for monsters of a kind."""
    explanation: Prose = ""
    """For the guide: what happens, in plain words. The steps are then folded away beneath it."""
    do: Script


class Rule(Limited):
    """Something that happens by itself, for as long as its owner is in play."""

    sentence_template = "when {when}[, if {if}][, once per {once_per}]: {do}"

    when: EventName
    condition: Expression | None = Field(None, alias="if")
    """Dice here are rolled in secret."""
    side: Literal["attacking", "defending"] | None = None
    """In an attack or an `attempt`: only when `self` is the `attacker`, or the `target`."""
    faces: tuple[Annotated[int, Field(ge=1, le=6)], ...] = ()
    """In an attack: only when the die to hit shows one of these."""
    summary: Template = ""
    """How "Coming up" announces it, if not by the title of its item or trait.

    In an attack it tells a GM with real dice what the rule does. At `target` or `damage`, and
    without `faces`, it is shown in place of the usual sum.
    """
    threatens: Formula | None = None
    """At `turn_end`: the Warriors whom it could kill. The GM is warned while they can be healed."""
    order: int = 50
    """Rules for one event run from the lowest order to the highest."""


class Option(Limited):
    """Something that the Warriors might do."""

    sentence_template = "the button “{label}”[, if {if}][, once per {once_per}]: {do}"

    label: Title
    hint: Template = ""
    """What comes of it, for the GM alone."""
    condition: Formula | None = Field(None, alias="if")
    """It is offered only while this holds."""
    who: Formula | None = None
    """Who might do it. One of them is chosen as `actor`; without this it is the first Warrior."""
    target: Formula | None = None
    """Whom it might be aimed at. One of them is chosen as `target`."""
    in_fight: bool = False
    """It can be done with monsters about."""
    cost: dict[FlagName, Formula] = Field(default_factory=dict)
    """What the actor spends from flags of their own: `{power: 4}`."""
    costs_use: bool = False
    """It spends one of the item's `uses`."""
    purpose: Literal["heal", "harm", "boost", "folly"] | None = None
    """For autoplay, which uses the first three when they help and seldom commits a folly."""
