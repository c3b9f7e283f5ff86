"""Variables, flags, branches, loops and timers."""

from pydantic import Field

from rules.content.schema.entries import Procedure
from rules.content.schema.fields import (
    EventName,
    Expression,
    FlagName,
    Formula,
    ProcedureId,
    Slug,
    Template,
    Variable,
)
from rules.content.schema.script import Script, Step
from rules.dice import as_list, as_number, nodes, parse_expression
from rules.engine import events
from rules.engine.state import MINOR, Timer
from rules.engine.step_context import StepContext
from rules.engine.steps.targeted import ForFigures
from rules.engine.steps.triggers import fire_attempt_trigger, fire_trigger
from rules.engine.steps.turns import QuietTurns

MAX_REPEATS = 1000


class Let(Step):
    """Give values names. A name that an enclosing script already has is changed there."""

    keyword = "let"
    sentence_template = "let {let}"

    let: dict[Variable, Expression]
    """Each is worked out before any is named."""
    label: Template = ""
    """With a label, the Warriors at `place` see the dice."""
    everywhere: bool = False
    """Those elsewhere see them too."""
    by: Formula | None = None
    """The Warrior whose player rolls."""
    secret: bool = False
    """The app rolls, even for a party that uses real dice."""

    def run(self, context: StepContext) -> None:
        roller = next(iter(context.evaluate_figures("by", self.by)), None) if self.by else None
        title = context.format_text(self.label, public=True)

        def build_roll_title(name: str) -> str:
            """Return a title for the GM only, since a variable's name could be a spoiler."""
            return "" if roller else f"Roll for {name.replace('_', ' ')}"

        values = {
            name: context.roll(
                name,
                expression,
                by=roller,
                secret=self.secret,
                title=title or build_roll_title(name),
            )
            for name, expression in self.let.items()
        }
        for name, value in values.items():
            context.assign(name, value)
        if self.label and not self.secret:
            context.narrate(self.label, "everyone" if self.everywhere else "all", "routine")

    def skip(self, context: StepContext) -> None:
        for name in self.let:
            context.assign(name, context.variables.get(name))


class SetFlag(ForFigures):
    """Change a flag."""

    keyword = "set"
    sentence_template = "set {set}[ to {to}][, adding {add}]"

    set: FlagName
    to: Expression = "true"
    add: Expression | None = None
    """Add this to it, in place of `to`."""
    of: Expression = "actor"
    """Whose, if each figure has its own. If each place has, it is `place` unless this is given."""

    def run(self, context: StepContext) -> None:
        flag = context.world.library.flags.get(self.set)
        if flag is None:
            raise ValueError(f"The flag “{self.set}” no longer exists.")
        if flag.per_figure and not self.add and type(parse_expression(self.to)) is nodes.Constant:
            # With nothing to roll, no figure's update can block on a prompt.
            for figure in context.evaluate_figures("of", self.of):
                self.apply_to(context, figure)
        elif flag.per_figure:
            self.apply_to_each(context, "of", self.of)
        elif flag.per_place:
            for place in context.evaluate_places("of", "place" if self.of == "actor" else self.of):
                self.apply_to(context, place)
        else:
            self.apply_to(context, "")

    def apply_to(self, context: StepContext, figure: str) -> None:
        flag, learnt_at = context.world.library.flags[self.set], context.game.expedition.learnt_at
        value = context.roll("to", self.add or self.to, title=flag.title)
        if self.add:
            value = as_number(context.world.get_flag(self.set, figure)) + as_number(value)
        context.world.get_flag_store(self.set, figure)[self.set] = value
        if value and flag.clue and self.set not in learnt_at:
            learnt_at[self.set] = context.place
            context.emit(
                lambda: events.ClueLearned(flag=self.set, title=flag.title),
                to="gm",
                weight="detail",
                notable=MINOR,
            )


class Then(Step):
    """Run one list of steps or another, by the step's `if`."""

    keyword = "then"
    sentence_template = "{then}[, or else {else}]"

    then: Script
    alternative: Script = Field((), alias="else")

    def run(self, context: StepContext) -> None:
        context.queue_block(self.then)

    def run_else_branch(self, context: StepContext) -> None:
        context.queue_block(self.alternative)


class Each(Step):
    """Run steps for each member of a list."""

    keyword = "each"
    sentence_template = "for each of {each}, {do}"

    each: Expression
    name: Variable = Field("actor", alias="as")
    at_once: bool = False
    """Their questions can be answered in any order. Each gets a copy of the variables."""
    do: Script

    def run(self, context: StepContext) -> None:
        for member in as_list(context.roll("each", self.each, secret=True)):
            (context.fork if self.at_once else context.queue_block)(self.do, **{self.name: member})


class Repeat(Step):
    """Run steps several times."""

    keyword = "repeat"
    sentence_template = "{repeat} times, {do}"

    repeat: Expression
    until: Formula | None = None
    """Stop early, before any round at which this holds."""
    do: Script

    def run(self, context: StepContext) -> None:
        repeat_count = context.evaluate_number("repeat", self.repeat, title="How many times?")
        if repeat_count > MAX_REPEATS:
            raise ValueError(f"It repeats more than {MAX_REPEATS} times.")
        if repeat_count > 0 and not (self.until and context.roll("until", self.until)):
            context.queue_block(self.do)
            context.queue_steps(
                self.model_copy(update={"repeat": str(repeat_count - 1), "condition": None})
            )


class Call(Step):
    """Run a procedure. It sees the caller's variables."""

    keyword = "call"
    sentence_template = "carry out {call}"

    call: ProcedureId

    def run(self, context: StepContext) -> None:
        procedure = context.world.library.get(Procedure, self.call)
        context.queue_block(procedure.do, f"{procedure.title} ({procedure.id})")


class Emit(Step):
    """Announce an event of the pack's own, which rules can listen for with `when`."""

    keyword = "emit"
    sentence_template = "announce {emit}"

    emit: EventName
    everywhere: bool = False
    """Not only at `place`, but wherever there are Warriors."""

    def run(self, context: StepContext) -> None:
        roles = {name: context.variables.get(name) for name in ("actor", "target")}
        fire_trigger(context, self.emit, None if self.everywhere else context.place, **roles)


class Attempt(Step):
    """Something that rules can foil, such as a spell.

    The rules that listen for the event run first. They may `let` `cancelled` be true, or `target`
    be someone else. Then `do` runs, unless it was cancelled.
    """

    keyword = "attempt"
    sentence_template = "attempt {attempt}[ on {on}]: {do}"

    attempt: EventName
    by: Formula = "if(self, self, actor)"
    """Who is the `attacker`."""
    on: Expression | None = None
    """It is attempted on each of these in turn, as `target`."""
    do: Script

    def run(self, context: StepContext) -> None:
        attacker = next(iter(context.evaluate_figures("by", self.by)), None)
        targets = (
            context.evaluate_figures("on", self.on) if self.on else [context.look_up_name("target")]
        )
        outcome = Then.model_validate({"then": self.do, "if": "not cancelled"})
        for target in targets:
            steps = (Announce(announce=self.attempt), outcome)
            context.queue_block(steps, attacker=attacker, target=target, cancelled=False)


class Announce(Step):
    keyword = "announce"
    internal = True

    announce: str

    def run(self, context: StepContext) -> None:
        fire_attempt_trigger(context, self.announce)


class After(Step):
    """Start a timer. `after: 0` runs at the end of this turn, and `after: 1` of the next."""

    keyword = "after"
    sentence_template = "after {after} turns, {do}"

    after: Expression
    id: Slug
    label: Template
    """How the dashboard lists it meanwhile."""
    do: Script

    def run(self, context: StepContext) -> None:
        expedition = context.game.expedition
        last_turn = expedition.turn + context.evaluate_number(
            "after", self.after, title=context.format_text(self.label)
        )
        expedition.timers.append(
            Timer(
                self.id,
                context.format_text(self.label),
                last_turn,
                context.build_detached_frame(self.do),
            )
        )


class Cancel(Step):
    """Stop every timer with this id."""

    keyword = "cancel"
    sentence_template = "stop the timer {cancel}"

    cancel: Slug

    def run(self, context: StepContext) -> None:
        timers = context.game.expedition.timers
        timers[:] = [timer for timer in timers if timer.id != self.cancel]


class PassTurns(Step):
    """End the turn, and go on passing turns until this many have gone or something happens."""

    keyword = "pass_turns"
    sentence_template = "pass {pass_turns} turns"

    pass_turns: Expression

    def run(self, context: StepContext) -> None:
        if (turns := context.evaluate_number("turns", self.pass_turns)) > 0:
            context.queue_steps(QuietTurns(quiet_turns=turns))
