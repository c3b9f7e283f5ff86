"""Rolling dice and asking questions."""

from typing import NamedTuple

from rules.dice import DiceError, Handful, Throw, Value, as_list, as_number, parse_expression
from rules.dice.nodes import Operation, Roll
from rules.engine.queries import wording
from rules.engine.step_context.log import LogContext
from rules.engine.tasks import Prompt

COMPARISONS = ("<", "<=", "==", "!=", ">=", ">")
ROLL_FOR_ME = "roll"
# The side counts of physical dice. The app rolls any other die, such as a D16.
REAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100)


def _describe_expression(expression: str) -> str:
    root = parse_expression(expression)
    is_comparison = isinstance(root, Operation) and root.operator in COMPARISONS
    text = expression.replace("<=", "≤").replace(">=", "≥").replace("==", "=")
    return f"{'Yes, if' if is_comparison else 'The result is'} {text.replace(' x ', ' × ')}."


class WaitingForAnswer(Exception):
    """The step needs an answer to `prompt`, and is rerun once it has one."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class _RollRequest(NamedTuple):
    """The arguments of the `roll` call that is being evaluated."""

    key: str = ""
    by: str | None = None
    secret: bool = True
    title: str = ""
    expression: str = ""
    gm_suffix: str = ""


class RollContext(LogContext):
    _request = _RollRequest()
    _throw_count = 0

    def roll(
        self,
        key: str,
        expression: str,
        *,
        by: str | None = None,
        secret: bool = False,
        title: str = "",
        gm_suffix: str = "",
    ) -> Value:
        """Evaluate `expression`, asking for its dice if `by` or the GM rolls real ones.

        The prompt shows the GM `gm_suffix`, or else the expression.
        """
        self._request, self._throw_count = (
            _RollRequest(key, by, secret, title, expression, gm_suffix),
            0,
        )
        face_count = len(self._faces)
        value = parse_expression(expression).evaluate(self)
        if secret and len(self._faces) > face_count:
            pending_faces, self._faces = self._faces[:face_count], self._faces[face_count:]
            self.log("{}", title or self.frame.title or expression, to="gm", weight="detail")
            self._faces = pending_faces
        return value

    def evaluate_number(
        self, key: str, expression: str, *, by: str | None = None, title: str = ""
    ) -> int:
        return as_number(self.roll(key, expression, by=by, title=title))

    def evaluate_places(self, key: str, expression: str) -> list[str]:
        values = as_list(self.roll(key, expression, secret=True))
        return [self.world.get_location(str(value)).id for value in values]

    def evaluate_figures(self, key: str, expression: str) -> list[str]:
        """Return the figures that an expression names, less any that have left the game."""
        values = as_list(self.roll(key, expression, secret=True))
        figures = list(filter(self.world.is_figure, values))
        for value in values if len(figures) < len(values) else ():
            if not isinstance(value, str):
                raise DiceError(f"Expected Warriors or monsters, but “{expression}” is {value}.")
        return figures

    def rolls_real_dice(self, figure: str | None) -> bool:
        if (
            self.variables.get("_app_rolls")
            or self.task.answers.get(ROLL_FOR_ME)
            or self.is_automatic
        ):
            return False
        mode = self.game.party.dice
        return mode == "real" or (mode == "players" and self.world.is_warrior(figure))

    def throw(self, handful: Handful, *, faces_needed: bool = False) -> Throw:
        name, by, secret, title, expression, gm_suffix = self._request
        key = self._build_key(f"{name}:{handful}")
        if key not in self.task.answers:
            warrior = by if not secret and self.world.is_warrior(by) else None
            if not secret and handful.sides in REAL_DICE and self.rolls_real_dice(by):
                prompt = Prompt("dice", title or f"Roll {handful}", rollable=True, warrior=warrior)
                prompt.handful, prompt.faces_needed = handful, faces_needed
                if not (
                    gm_suffix
                    or parse_expression(expression).get_names()
                    or isinstance(parse_expression(expression), Roll)
                ):
                    gm_suffix = _describe_expression(expression)
                prompt.gm_detail = " · ".join(
                    filter(None, [gm_suffix and self.frame.title, gm_suffix])
                )
                self.ask(key, prompt)
            new_throw = self.dice.throw(handful, warrior, title or self.frame.title)
            self.task.answers[key] = [new_throw.total, *new_throw.faces]
        total, *faces = self.task.answers[key]
        self._faces += faces or [total]
        return Throw(total, tuple(faces))

    def pick(self, candidates: list[Value]) -> Value:
        key = self._build_key(f"{self._request.key}:pick")
        if self.task.answers.get(key) not in candidates:
            self.task.answers[key] = self.dice.pick(candidates)
        return self.task.answers[key]

    def ask(self, key: str, prompt: Prompt) -> Value:
        """Return the answer, or None after "roll for me".

        Ask again if the stored answer is no longer in `prompt.choices`.
        """
        answer = self.task.answers.get(key)
        if prompt.rollable and answer is None and self.task.answers.get(ROLL_FOR_ME):
            return None
        offered = {choice.value for choice in prompt.choices if not choice.obstacle}
        if prompt.kind == "menu":
            offered |= {choice.value for choice in prompt.other_ways}
        if answer is None or (offered and not offered.issuperset(as_list(answer))):
            prompt.key = key
            if (activity := self.task.activity) and activity.is_advancement:
                # The rest of the party can play on meanwhile.
                prompt.parked = True
            self._relate_to_spell(prompt)
            raise WaitingForAnswer(prompt)
        return answer

    def _relate_to_spell(self, prompt: Prompt) -> None:
        """Add the spell's text and its caster to `prompt`, if a cast spell is asking."""
        holding = self.world.find_feature_instance(self.variables.get("this"))
        if not holding or "_actors" not in self.variables:
            return
        caster, spell = holding[0], self.world.get_feature(holding[1].entry)
        if getattr(spell, "group", "") == "spell" and prompt.warrior in (None, caster):
            if not prompt.detail and wording.is_known(self.world, holding[1]):
                prompt.detail = f"{spell.title}: {spell.text}"
            prompt.awaited_by = None if prompt.warrior or prompt.rollable else caster

    def _build_key(self, name: str) -> str:
        self._throw_count += 1
        return f"{name}:{self._throw_count}"
