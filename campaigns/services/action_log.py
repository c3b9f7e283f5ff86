"""Reading the log. Its lines are stored with the action that wrote them."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.db.models import QuerySet
from pydantic import TypeAdapter

from campaigns.models import Action, Party
from rules.content.search_text import fold_for_search
from rules.dice import RollRecord
from rules.engine.commands.combat import SpendLuck
from rules.engine.commands.party import Begin
from rules.engine.state import Line
from rules.projections.player import filter_visible_lines
from rules.projections.player_views import LogLineView

LINES_SHOWN = 10
CACHED_ACTION_COUNT = 40
COLUMNS = ("id", "label", "command", "lines", "audience", "dice", "checkpoint", "who")
GM_NAME = "GM"

# The previous command's results stay visible after these commands.
FOLLOW_UP_COMMANDS = frozenset(
    ("answer", "skip", "read-out", "declare", "engage", "set-appearance", "set-screen", "set-sound")
)
# The story lines of these commands are added to the narration, and do not replace it.
ASIDE_COMMANDS = FOLLOW_UP_COMMANDS | {"whisper", "speak", "give-hint", "invent-passer-by"}
# Of what players have said and cast since the GM moved on, this many lines are shown.
PLAYER_STORY_LINES = 3
ADVANCING_COMMANDS = frozenset(("next", "go", "move-anywhere", "pass-turns", "begin"))

LINES = TypeAdapter(list[Line])


@dataclass(frozen=True, eq=False)
class LoggedAction:
    id: int
    label: str
    command: str
    lines: list[Line]
    audience: frozenset[str]
    # The app's rolls for Warriors, by index. Empty after a reroll, and for `Begin`.
    rerollable_rolls: dict[int, RollRecord]
    checkpoints: list[str]
    is_by_gm: bool

    @classmethod
    def from_columns(
        cls,
        pk: int,
        label: str,
        command: Any,
        lines: Any,
        audience: str,
        dice: Any,
        checkpoint: str,
        who: str,
    ) -> LoggedAction:
        is_final = command.get("luck_of") or command["do"] in (SpendLuck.do, Begin.do)
        rerollable_rolls = (
            {}
            if is_final
            else {index: roll for index, roll in enumerate(parse_rolls(dice)) if roll.by}
        )
        recipients = frozenset(audience.split())
        return cls(
            pk,
            label,
            command["do"],
            LINES.validate_python(lines),
            recipients,
            rerollable_rolls,
            checkpoint.splitlines(),
            who == GM_NAME,
        )

    @property
    def main(self) -> list[Line]:
        return [line for line in self.lines if line.weight != "detail"]

    @property
    def latest(self) -> list[Line]:
        return self.main[-LINES_SHOWN:]

    @property
    def more(self) -> int:
        return len(self.lines) - len(self.latest)


@dataclass(frozen=True, slots=True)
class RecentActions:
    """The end of the log, which is cached with the game."""

    # Newest first. If the tuple is not full, the last action is the party's creation.
    done: tuple[LoggedAction, ...] = ()
    redo: LoggedAction | None = None

    @classmethod
    def load(cls, party: Party) -> RecentActions:
        done = read_actions(party.actions.filter_done(), CACHED_ACTION_COUNT)
        undone = party.actions.filter_undone().order_by("id")
        redo = undone.values_list(*COLUMNS).first()
        return cls(tuple(done), LoggedAction.from_columns(*redo) if redo else None)

    def build_successor(self, action: Action, lines: list[Line]) -> RecentActions:
        """`lines` are those that `action` has stored, so that they need not be parsed again."""
        columns: dict[str, Any] = {name: getattr(action, name) for name in COLUMNS}
        columns["lines"] = lines
        logged = LoggedAction.from_columns(*columns.values())
        return RecentActions((logged, *self.done[: CACHED_ACTION_COUNT - 1]))

    @property
    def undo(self) -> LoggedAction | None:
        """Return the action that undo would reverse. The party's first action cannot be undone."""
        return self.done[0] if len(self.done) > 1 else None

    def filter_visible_to(
        self, party: Party, warriors: Collection[str], limit: int
    ) -> Iterator[LoggedAction]:
        """Yield the actions that `warriors` can see, newest first.

        Secret ones do not count towards `limit`.
        """
        listeners = ("all", *warriors)
        yield from (action for action in self.done if not action.audience.isdisjoint(listeners))
        if len(self.done) == CACHED_ACTION_COUNT:
            yield from read_actions(
                party.actions.filter_visible_to(warriors).filter(id__lt=self.done[-1].id), limit
            )


def build_columns(label: str, lines: list[Line]) -> dict[str, Any]:
    """Return the label, lines and derived search columns of an `Action`."""
    texts = (line.gm_text or line.text for line in lines if line.weight != "detail" or line.notable)
    return {
        "label": label,
        "lines": LINES.dump_python(lines, exclude_defaults=True),
        "audience": _format_audience(lines),
        "recalled_by": _format_audience([line for line in lines if line.notable]),
        "words": fold_for_search(" ".join([label, *texts])),
    }


def _format_audience(lines: list[Line]) -> str:
    audiences = (
        [line.audience] if isinstance(line.audience, str) else line.audience for line in lines
    )
    return " ".join(sorted({name for audience in audiences for name in audience}))


def parse_rolls(stored: Any) -> list[RollRecord]:
    return [
        RollRecord(dice, tuple(faces), by, title) for dice, faces, by, title in stored["rolled"]
    ]


def read_actions(actions: QuerySet[Action], limit: int) -> list[LoggedAction]:
    """Return the latest `limit` of `actions`, newest first."""
    return [
        LoggedAction.from_columns(*row)
        for row in actions.order_by("-id").values_list(*COLUMNS)[:limit]
    ]


def group_lines(newest_first: Iterable[LoggedAction]) -> Iterator[list[Line]]:
    """Yield each command's lines, newest command first, with those of its follow-ups."""
    lines: list[Line] = []
    for logged in newest_first:
        lines = logged.lines + lines
        if logged.command not in FOLLOW_UP_COMMANDS:
            yield lines
            lines = []
    if lines:
        yield lines


def get_latest_lines(newest_first: Iterable[LoggedAction]) -> list[Line]:
    """Return the lines of the latest command, and of the answers given since."""
    return next(group_lines(newest_first), [])


def extend_with_gm_actions(
    recent: Iterable[LoggedAction], candidates: Callable[[], QuerySet[Action]]
) -> Iterator[LoggedAction]:
    """Yield `recent`, and then the GM's earlier `candidates` if players made most of `recent`."""
    gm_count = 0
    for count, action in enumerate(islice(recent, CACHED_ACTION_COUNT), 1):
        gm_count += action.is_by_gm
        yield action
        if count == CACHED_ACTION_COUNT > 2 * gm_count:
            yield from read_actions(
                candidates().filter(who=GM_NAME, id__lt=action.id), CACHED_ACTION_COUNT
            )


def list_held_story(
    newest_first: Iterable[LoggedAction], player_line_count: int = PLAYER_STORY_LINES
) -> list[Line]:
    """Return the story lines since the GM moved on, or last brought on a story line."""
    lines: list[Line] = []
    has_narration = False
    for logged in newest_first:
        story = [line for line in logged.lines if line.weight == "story"]
        if not logged.is_by_gm and logged.command != "answer":
            story = story[max(len(story) - player_line_count, 0) :]
            player_line_count -= len(story)
        elif logged.command in FOLLOW_UP_COMMANDS or logged.command not in ASIDE_COMMANDS:
            has_narration |= bool(story)
        lines[:0] = story
        is_main_command = logged.is_by_gm and logged.command not in ASIDE_COMMANDS
        if is_main_command and (has_narration or logged.command in ADVANCING_COMMANDS):
            break
    return lines


def list_phase_actions(newest_first: Iterable[LoggedAction]) -> list[LoggedAction]:
    """Return the actions back to the latest in `ADVANCING_COMMANDS`, inclusive."""
    actions = []
    for logged in newest_first:
        actions.append(logged)
        if logged.command in ADVANCING_COMMANDS:
            break
    return actions


def list_player_lines(
    party: Party, recent: RecentActions, warriors: Collection[str], limit: int = 30
) -> list[LogLineView]:
    """Return the lines that `warriors` can see: newest first, but story lines in reading order."""

    def sort_story_first(lines: list[LogLineView]) -> list[LogLineView]:
        return [line for line in lines if line.story] + [
            line for line in reversed(lines) if not line.story
        ]

    actions = recent.filter_visible_to(party, warriors, limit)
    return list(
        islice(
            (
                line
                for action in actions
                for line in sort_story_first(filter_visible_lines(action.lines, warriors))
            ),
            limit,
        )
    )
