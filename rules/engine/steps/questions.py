"""Steps that prompt the GM or a player for input."""

import re
from typing import Self

from pydantic import Field, model_validator

from rules.content.schema.fields import Expression, Formula, Label, Schema, Slug, Template, Variable
from rules.content.schema.scenery import IconName
from rules.content.schema.script import Script, Step
from rules.dice import Value, as_list
from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.engine.step_context import StepContext
from rules.engine.tasks import Choice, Prompt


def split_into_words(entered_text: str) -> list[str]:
    return re.findall(r"\w+", entered_text.casefold())


class Answer(Schema):
    sentence_template = "“{label}”[ → {do}]"

    label: Label
    condition: Formula | None = Field(None, alias="if")
    detail: Template = ""
    """A second line, which players see too. With one, or an icon, the choices become a menu."""
    icon: IconName = ""
    ends_menu: bool = False
    """It is a plain button below the menu, such as “End my day”."""
    do: Script = ()


class Ask(Step):
    """Put a question: with `choices`, for a number up to `most`, or else for a word."""

    keyword = "ask"
    sentence_template = "ask {ask}[: {choices}][, then {do}]"

    ask: Template
    id: Slug | None = None
    """The adventure's `answers` can give autoplay the right one."""
    who: Formula | None = None
    """This Warrior's phone is asked too. The GM can always answer."""
    choices: tuple[Answer, ...] = ()
    """The first is the default."""
    least: Formula = "0"
    most: Formula | None = None
    name: Variable | None = Field(None, alias="as")
    """Names the answer for `do`. A word comes in small letters, without punctuation."""
    do: Script = ()

    @model_validator(mode="after")
    def _validate_answer_usage(self) -> Self:
        if not self.choices and not self.name:
            raise ValueError("An “ask” needs “choices”, or “as” to name its answer.")
        return self

    def run(self, context: StepContext) -> None:
        warrior = next(iter(context.evaluate_figures("who", self.who)), None) if self.who else None
        title = context.format_text(self.ask, public=warrior is not None)
        prompt = Prompt(
            "word", wording.capitalise_sentence(title), warrior=warrior, topic=self.id or ""
        )
        if self.choices:
            offered = {
                choice.label: choice
                for choice in self.choices
                if choice.condition is None or context.roll("offer", choice.condition)
            }
            if not offered:
                return
            self._add_choices(context, prompt, list(offered.values()))
        elif self.most:
            prompt.kind = "number"
            prompt.lowest = context.evaluate_number("least", self.least)
            prompt.highest = max(prompt.lowest, context.evaluate_number("most", self.most))
        has_single_answer = prompt.kind == "number" and prompt.lowest == prompt.highest
        if self.choices and context.is_automatic:
            answer: Value = next(iter(offered))
        else:
            answer = prompt.lowest if has_single_answer else context.ask("answer", prompt)
        context.log("{} {}", title, answer, to="gm", weight="routine")
        if self.choices:
            context.queue_block(offered[answer].do)
        elif not self.most:
            answer = " ".join(split_into_words(answer))
        context.queue_block(self.do, **{self.name or "_answer": answer})

    @staticmethod
    def _add_choices(context: StepContext, prompt: Prompt, answers: list[Answer]) -> None:
        is_menu = any(answer.detail or answer.icon or answer.ends_menu for answer in answers)
        prompt.kind = "menu" if is_menu else "choice"
        for answer in answers:
            detail = context.format_text(answer.detail, public=True)
            (prompt.other_ways if answer.ends_menu else prompt.choices).append(
                Choice(answer.label, answer.label, detail=detail, icon=answer.icon)
            )


class Choose(Step):
    """Have the GM pick one from a list. Nobody is asked when there is no choice to make."""

    keyword = "choose"
    sentence_template = "choose among {choose}, then {do}"

    choose: Expression
    title: Template = "Who?"
    who: Formula | None = None
    """This Warrior's phone is asked too, and sees public names."""
    name: Variable = Field("actor", alias="as")
    do: Script

    @classmethod
    def from_candidates(cls, candidates: str, name: str, title: str, do: Script) -> Choose:
        return cls.model_construct(choose=candidates, name=name, title=title, do=do)

    def run(self, context: StepContext) -> None:
        candidates = as_list(context.roll("among", self.choose, secret=True))
        warrior = next(iter(context.evaluate_figures("who", self.who)), None) if self.who else None
        # Monsters that cannot be told apart share a button.
        distinct: dict[tuple[str, Value], Value] = {}
        for candidate in candidates:
            if warrior:
                label = wording.format_value(context.world, candidate, public=True)
            else:
                label = wording.format_figure(context.world, candidate)
            is_grouped = warrior or candidate in context.game.monsters
            distinct.setdefault((label, None if is_grouped else candidate), candidate)
        selected_candidate = next(iter(candidates), None)
        if len(distinct) > 1:
            # A phone is sent no ids.
            labelled = {
                label if warrior else str(candidate): (label, candidate)
                for (label, _), candidate in distinct.items()
            }
            choices = [Choice(value, label) for value, (label, _) in labelled.items()]
            title = context.format_text(self.title, public=warrior is not None)
            prompt = Prompt("choice", title, choices=choices, warrior=warrior)
            selected_candidate = labelled[context.ask("pick", prompt)][1]
        if candidates:
            context.queue_block(self.do, **{self.name: selected_candidate})


class Tick(Step):
    """Have the GM tick any number of figures, as when a blast covers part of the board."""

    keyword = "tick"
    sentence_template = "tick some of {tick}[, at most {most}], then {do}"

    tick: Expression
    title: Template = "Who?"
    least: Formula = "0"
    most: Formula | None = None
    likely: Formula = "nobody"
    """These start ticked, within `least` and `most`."""
    name: Variable = Field(alias="as")
    """Names the list."""
    do: Script

    def run(self, context: StepContext) -> None:
        figures = context.evaluate_figures("among", self.tick)
        maximum = min(
            len(figures), context.evaluate_number("most", self.most) if self.most else len(figures)
        )
        minimum, likely = (
            context.evaluate_number("least", self.least),
            context.evaluate_figures("likely", self.likely),
        )
        ranked = sorted(figures, key=lambda figure: figure not in likely)
        likely = ranked[: min(max(sum(figure in likely for figure in figures), minimum), maximum)]
        ticked = figures[:minimum]
        if maximum > 0 and minimum < len(figures):
            choices = [
                self._build_choice(context.world, figure, figure in likely) for figure in figures
            ]
            prompt = Prompt(
                "ticks",
                wording.capitalise_sentence(context.format_text(self.title)),
                choices=choices,
            )
            prompt.lowest, prompt.highest = minimum, maximum
            ticked = context.ask("ticked", prompt)
        context.queue_block(self.do, **{self.name: ticked})

    @staticmethod
    def _build_choice(world: World, figure: str, ticked: bool) -> Choice:
        """Build a checkbox for `figure`.

        A monster's label is its Wounds, and its group is its kind and opponent.
        """
        if monster := world.game.monsters.get(figure):
            contact_text = (
                f"on {wording.format_value(world, monster.opponent)}"
                if monster.opponent
                else "not in contact"
            )
            group = f"{world.get_monster_entry(monster.entry).title}, {contact_text}"
            return Choice(figure, str(monster.wounds), group, ticked)
        return Choice(figure, wording.format_value(world, figure), "", ticked)


class Surprise(Step):
    """Hold steps until the GM lets them go: now, later or not at all. Phones see nothing yet."""

    keyword = "surprise"
    sentence_template = "once the GM lets {surprise} go, {do}"

    surprise: Template
    do: Script

    def run(self, context: StepContext) -> None:
        title = context.format_text(self.surprise)
        is_postponed = bool(context.variables.get("_put_off"))
        choices = [Choice("now", "Now"), *([] if is_postponed else [Choice("later", "Later")])]
        answer = context.ask("when", Prompt("choice", title, choices=choices, parked=is_postponed))
        context.log("{}{}", title, "" if answer == "now" else " (put off)", to="gm")
        if answer == "later":
            context.fork((self.model_copy(update={"condition": None}),), False, _put_off=True)
        elif is_postponed:
            # If no Warrior is still at `context.place`, run at the place in focus.
            place = (
                context.place
                if context.world.list_warriors_at(context.place)
                else context.game.expedition.focus
            )
            context.queue_block(self.do, place=place, _put_off=False)
        else:
            context.queue_block(self.do)
