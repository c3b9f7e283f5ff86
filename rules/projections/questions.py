"""A prompt as buttons or a field, the same on a phone and on the dashboard."""

from dataclasses import dataclass
from itertools import groupby

from rules.engine.tasks import Choice, Prompt


@dataclass(frozen=True, slots=True)
class Question:
    token: str
    kind: str
    title: str
    detail: str
    # Each button's value and label. Without any, the answer is typed.
    buttons: tuple[tuple[str, str], ...]
    hint: str
    rollable: bool
    other_ways: tuple[tuple[str, str], ...]
    # Each heading, with its checkboxes.
    ticks: tuple[tuple[str, tuple[Choice, ...]], ...]
    # Each heading, with its rows.
    menu: tuple[tuple[str, tuple[Choice, ...]], ...] = ()

    @property
    def is_way_out_expected(self) -> bool:
        """Whether a menu has nothing to choose, or a selection to confirm."""
        return not self.menu or any(row.ticked for _, rows in self.menu for row in rows)


def build_question(prompt: Prompt, token: str) -> Question:
    """Build the form for `prompt`. A short range of answers becomes buttons."""
    other_ways = [(way.value, way.label) for way in prompt.other_ways]
    if prompt.kind == "menu":
        groups = groupby(prompt.choices, key=lambda choice: choice.group)
        menu = tuple((heading, tuple(rows)) for heading, rows in groups)
        return Question(
            token, "menu", prompt.title, prompt.detail, (), "", False, tuple(other_ways), (), menu
        )
    buttons, hint = [(choice.value, choice.label) for choice in prompt.choices], ""
    numbers = range(prompt.lowest, prompt.highest + 1) if prompt.kind == "number" else range(0)
    if numbers:
        hint = f"From {prompt.lowest} to {prompt.highest:,}" if len(numbers) < 1000 else "The total"
    if handful := prompt.handful:
        is_single_die = handful.count == 1 and (prompt.kind == "dice" or prompt.highest == 1)
        numbers = range(1, handful.sides + 1) if is_single_die else range(0)
        hint = f"{handful}: {'each face' if prompt.faces_needed else 'the total, or each face'}"
    if prompt.kind == "totals":
        prefix = "The total of" if prompt.highest == 1 else f"{prompt.highest} totals, each of"
        hint = f"{prefix} {prompt.handful}, before Strength and Toughness"
    if prompt.kind == "addends":
        hint = f"With spaces between. They add up to {prompt.lowest}"
    ticks: dict[str, tuple[Choice, ...]] = {}
    if prompt.kind == "ticks":
        has_limit = prompt.lowest < prompt.highest < len(prompt.choices)
        buttons, hint = [], f"Up to {prompt.highest}" if has_limit else ""
        ticked_groups = {choice.group for choice in prompt.choices if choice.ticked}
        for choice in sorted(
            prompt.choices, key=lambda choice: (choice.group not in ticked_groups, choice.group)
        ):
            ticks[choice.group] = (*ticks.get(choice.group, ()), choice)
    if 0 < len(numbers) <= 13:
        buttons = [(str(number), str(number)) for number in numbers]
    if prompt.kind == "number" and prompt.rollable and not (buttons or prompt.lowest):
        other_ways.insert(0, ("0", "None"))
    return Question(
        token,
        prompt.kind,
        prompt.title,
        prompt.detail,
        tuple(buttons),
        hint,
        prompt.rollable,
        tuple(other_ways),
        tuple(ticks.items()),
    )
