"""Rulesets: the characteristics and phases that an adventure uses."""

from pydantic import Field

from rules.content.schema.entries import RuleOwner
from rules.content.schema.fields import Formula, Prose, Schema, Title, Variable, WarriorKindId
from rules.content.schema.script import Script


class Characteristic(Schema):
    sentence_template = "{title}"

    id: Variable
    title: Title
    short: Title
    target_number: bool = False
    """It is written as “4+”."""
    listed: bool = True
    """It has a place on a Warrior's sheet."""


class Phase(Schema):
    sentence_template = "{title}"

    id: Variable
    """Its rules are those with `when: <id>_phase`."""
    title: Title
    stop_if: Formula = "false"
    """Play waits here for the GM when this holds."""
    button: str = "Next turn"
    """The label of the button that leads to a stop here."""
    onward: str = ""
    """The button while play waits here, in place of the next stop's `button`."""
    ends_at_a_blow: bool = False
    """A Warrior's attack moves play on from it, as the button would."""
    too_late: bool = False
    """By now the Warriors have had their go, and phones cannot attack."""


class Topic(Schema):
    """A paragraph or two of the rules reference."""

    sentence_template = "{title}"

    title: Title
    text: Prose


class Ruleset(RuleOwner):
    """The phases, characteristics and standing rules that an adventure is played by."""

    kind = "ruleset"

    characteristics: tuple[Characteristic, ...]
    phases: tuple[Phase, ...] = Field(min_length=1)
    sides: WarriorKindId | None = None
    """For another game, which is only refereed: each player is one of these, with no sheet."""
    training: tuple[int, ...] = ()
    """The gold that it takes to reach each Battle-level from the second on."""
    events: tuple[Variable, ...] = ()
    """Events of its own, which rules may listen for even if no pack announces them."""
    variables: tuple[Variable, ...] = ()
    """Names that scripts set around those events, for any rule to read."""
    before_forecast: Script = ()
    """Steps that run before each simulated fight, to keep other things from breaking in on it."""
    topics: tuple[Topic, ...] = ()
    to_hit: tuple[tuple[int, ...], ...] = ()
    """The score needed: a row for each attacker's Weapon Skill, a column for each defender's."""
