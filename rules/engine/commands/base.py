import re
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
)

from rules.content.compiler import describe_validation_error
from rules.dice import Dice, Handful, Scope, Throw, as_number, parse_expression
from rules.dice.nodes import GameRequiredError
from rules.dice.parser import strip_thousands_separators
from rules.engine.errors import CommandRejectedError, RuleViolationError
from rules.engine.queries import death_warning, wording
from rules.engine.queries.world import World
from rules.engine.state import Warrior
from rules.engine.step_context import StepContext

COMMANDS: dict[str, type[Command]] = {}


def _validate_amount(text: str) -> str:
    try:
        as_number(parse_expression(text).evaluate(Scope(Dice(seed=0))))
    except ValueError as error:
        cause = "" if isinstance(error, GameRequiredError) or not text else f" {error}"
        raise ValueError(f"Type a number, or dice such as 2D6+1.{cause}") from None
    return strip_thousands_separators(text)


class _HighestDice(Scope):
    def throw(self, handful: Handful, *, faces_needed: bool = False) -> Throw:
        return handful.build_throw([handful.sides] * handful.count)


def evaluate_highest(amount: str) -> int:
    """Evaluate a validated `Amount` with every die showing its highest face."""
    return as_number(parse_expression(amount).evaluate(_HighestDice(Dice(seed=0))))


def _parse_typed_integer(value: Any) -> Any:
    return strip_thousands_separators(value.replace("−", "-")) if isinstance(value, str) else value


def _strip_overrides(name: Any) -> Any:
    """Remove Unicode bidirectional overrides, which would reverse the rest of a line."""
    return re.sub("[\u202a-\u202e\u2066-\u2069]", "", name) if isinstance(name, str) else name


Amount = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_validate_amount)]
Gold = Annotated[int, Field(ge=0, le=10**9), BeforeValidator(_parse_typed_integer)]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=60),
    BeforeValidator(_strip_overrides),
]
Text = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=4000),
    AfterValidator(lambda text: text.replace("\r\n", "\n")),
]


class Command(BaseModel):
    """A request to change a game. `do` is its name in requests and in the stored log."""

    # A session uses few command types, so each model is built on first use.
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, defer_build=True)
    do: ClassVar[str]

    # The GM's "do it anyway", and "skip the step that failed".
    force: bool = False
    skip_failures: bool = False
    # The command is being given again, with one of this Warrior's rolls replaced.
    luck_of: str = ""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "execute" in vars(cls):
            if "do" not in vars(cls) or cls.do in COMMANDS:
                raise TypeError(f"{cls.__name__} must declare a `do` that no other command has.")
            COMMANDS[cls.do] = cls

    def to_payload(self) -> dict[str, Any]:
        return {"do": self.do, **self.model_dump(exclude_defaults=True)}

    def execute(self, context: StepContext) -> str:
        """Apply the command, and return a short label for the Undo button."""
        raise NotImplementedError

    def is_allowed_for_player(self, world: World, warriors: Collection[str]) -> bool:
        """Whether the player who controls `warriors` may issue this command."""
        return False

    def describe_for_approval(self, world: World) -> str:
        """Return what the GM must approve if a player gives this command, or "" if nothing."""
        return ""

    def raise_unless_forced(self, message: str, field: str = "") -> None:
        if message and not self.force:
            raise RuleViolationError(message, field)

    def warn_if_apart(self, context: StepContext, giver: str, receiver: str) -> None:
        """Raise RuleViolationError, unless forced, if both are playing in different places."""
        world = context.world
        are_both_playing = {giver, receiver} <= set(world.list_playing())
        if (
            are_both_playing
            and world.get_figure_state(giver).place != world.get_figure_state(receiver).place
        ):
            self.raise_unless_forced(
                f"{wording.format_value(world, [giver, receiver])} are not in the same place."
            )

    def spend_luck(self, context: StepContext, warrior: str) -> str:
        """Deduct one Luck from `warrior`, and return his name."""
        name, record = get_warrior(context, warrior).name, context.game.get_record(warrior)
        self.raise_unless_forced("" if record.luck else f"{name} has no Luck left.")
        record.luck = max(record.luck - 1, 0)
        context.log("{} spends a point of Luck.", warrior)
        return name

    def check_open_prompts(self, context: StepContext) -> None:
        if context.game.expedition.outcome:
            self.raise_unless_forced("The game is over.")
        if death_warning.get_warning_task(context.game):
            raise CommandRejectedError(
                "The turn is waiting to end. Answer the warning about a death first."
            )
        if prompt := next(
            (prompt for prompt in context.game.agenda.prompts if not prompt.parked), None
        ):
            self.raise_unless_forced(f"A question is still open: {prompt.title}")


class PlayerCommand(Command):
    """The player of its `warrior` may give it too."""

    warrior: str

    def is_allowed_for_player(self, world: World, warriors: Collection[str]) -> bool:
        return self.warrior in warriors


def read_command(data: Mapping[str, Any]) -> Command:
    command = COMMANDS.get(str(data.get("do")))
    if command is None:
        raise CommandRejectedError("That is not something the game can do. Reload the page.")
    try:
        return command.model_validate(data)
    except ValidationError as error:
        first_error = error.errors()[0]
        field = ".".join(part for part in first_error["loc"] if isinstance(part, str))
        messages_by_type = {
            "int_parsing": "Type a whole number.",
            "string_too_short": "Fill this in.",
            "missing": "Choose or fill this in.",
            "too_short": "Choose at least one.",
        }
        message = messages_by_type.get(first_error["type"]) or describe_validation_error(
            first_error
        ).replace("Input should", "This must")
        raise CommandRejectedError(message, field) from None


def require_figures(world: World, figures: Iterable[str]) -> str:
    """Return the names of `figures`. Raises CommandRejectedError if one has left the game."""
    figures = list(figures)
    if not all(map(world.is_figure, figures)):
        raise CommandRejectedError("That figure is no longer in the game.")
    return wording.format_value(world, figures)


def get_warrior(context: StepContext, warrior: str) -> Warrior:
    if warrior not in context.game.warriors:
        raise CommandRejectedError("That one is no longer in the game.")
    return context.game.warriors[warrior]


def make_custom_id(context: StepContext) -> str:
    """Return a new id for a custom entry."""
    return f"own:{context.game.make_id('x')}"
