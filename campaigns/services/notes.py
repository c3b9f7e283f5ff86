"""Saving a GM's or a player's note, which another tab may have changed meanwhile."""

from typing import Any

from django.db import transaction
from django.db.models import Manager

from campaigns.exceptions import LimitExceededError
from campaigns.models import Party
from campaigns.services import seats
from campaigns.text import merge_edit

MAX_MEMO_LENGTH = 10_000
MAX_NOTE_LENGTH = 4000
SHARED_NOTES_KEY = {"reader": "everyone", "handout": "journal"}


def save_memo(party: Party, *, subject: str, text: str, base: str | None) -> None:
    """Save the GM's note on `subject`. `base` is what it said when editing began."""
    _save_text(party.memos, text, base, MAX_MEMO_LENGTH, subject=subject[:160])
    seats.notify_seats(party, [])


def save_handout_note(
    party: Party, *, reader: str, handout: str, text: str, base: str | None
) -> None:
    _save_text(party.notes, text, base, MAX_NOTE_LENGTH, reader=reader, handout=handout)


def read_shared_notes(party: Party) -> str:
    return party.notes.filter(**SHARED_NOTES_KEY).values_list("text", flat=True).first() or ""


def save_shared_notes(party: Party, *, text: str, base: str | None) -> None:
    """Save the notes that every seat of `party` can read and edit."""
    _save_text(party.notes, text, base, MAX_MEMO_LENGTH, **SHARED_NOTES_KEY)
    seats.notify_seats(party)


@transaction.atomic
def _save_text(
    notes: Manager[Any], text: str, base: str | None, max_length: int, **lookup: Any
) -> None:
    if len(text := _normalise_text(text)) > max_length:
        raise LimitExceededError(f"A note has at most {max_length:,} characters.", "text")
    note, _ = notes.get_or_create(**lookup)
    note.refresh_from_db(from_queryset=notes.select_for_update())
    stored = _normalise_text(note.text)
    note.text = merge_edit(stored, stored if base is None else _normalise_text(base), text)
    note.save(update_fields=["text"])


def _normalise_text(text: str) -> str:
    return text.replace("\r\n", "\n").strip()
