"""Search the action log, name its checkpoints, and export it as Markdown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from campaigns.models import Action, Party
from campaigns.services import action_log, snapshots
from rules.content.search_text import fold_for_search
from rules.projections.player import filter_visible_lines


class Checkpoint(NamedTuple):
    action: Action
    name: str


def read_page(
    party: Party, limit: int, before: int | None, words: str
) -> list[action_log.LoggedAction]:
    """Return the actions that contain all of `words`, newest first."""
    actions = (
        party.actions.filter_done().filter(id__lt=before) if before else party.actions.filter_done()
    )
    for word in fold_for_search(words).split()[:10]:
        actions = actions.filter(words__contains=word)
    return action_log.read_actions(actions, limit)


def list_checkpoints(party: Party) -> list[Checkpoint]:
    """List the checkpoints, newest first."""
    checkpointed = party.actions.filter(checkpoint__gt="").exclude(status=Action.Status.ABANDONED)
    actions = checkpointed.order_by("-id").only("party", "checkpoint", "status", "created")
    return [
        Checkpoint(action, name)
        for action in actions
        for name in action.checkpoint.splitlines()[::-1]
    ]


@transaction.atomic
def add_checkpoint(party: Party, name: str) -> None:
    """Add `name` to the checkpoints of the latest action."""
    latest = (
        snapshots.lock_party(party).actions.filter_done().only("party", "checkpoint").latest("id")
    )
    latest.checkpoint = "\n".join(dict.fromkeys([*latest.checkpoint.splitlines(), name]))
    latest.save(update_fields=["checkpoint"])


@transaction.atomic
def remove_checkpoint(party: Party, action_id: int, name: str) -> None:
    for action in (
        snapshots.lock_party(party).actions.filter(pk=action_id).only("party", "checkpoint")
    ):
        action.checkpoint = "\n".join(
            other_name for other_name in action.checkpoint.splitlines() if other_name != name
        )
        action.save(update_fields=["checkpoint"])


def export_markdown(party: Party, *, for_players: bool) -> Iterator[str]:
    """Yield the log as Markdown. With `for_players`, only lines that every Warrior saw."""
    yield f"# {_escape_markdown(str(party))}\n"
    night = None
    columns = ("night", "created", "checkpoint", "lines")
    for number, created, checkpoint, stored in (
        party.actions.filter_done().order_by("id").values_list(*columns)
    ):
        lines = [
            line for line in action_log.LINES.validate_python(stored) if line.weight != "detail"
        ]
        if for_players:
            texts = [_escape_markdown(line.text) for line in filter_visible_lines(lines, ())]
        else:
            texts = [
                ("" if line.audience == "all" else "◆ ")
                + _escape_markdown(line.gm_text or line.text)
                for line in lines
            ]
            texts += [
                f"**Checkpoint: {_escape_markdown(name)}**" for name in checkpoint.splitlines()
            ]
        if texts and number != night:
            night, title = number, f"Game night {number}" if number else "The beginning"
            date = timezone.localdate(created)
            yield f"\n## {title}, {date.day} {date:%B %Y}\n\n"
        yield from (f"- {text}\n" for text in texts)


def _escape_markdown(text: str) -> str:
    """Escape `text` as one line of literal Markdown."""
    line = re.sub(r"[\\`*_\[\]<>#|~&]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", line)
