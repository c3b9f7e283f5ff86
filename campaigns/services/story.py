"""Read from the log the lines that the recap, the journal and the saga are made of."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db.models import Count, Max, Min
from django.utils import timezone

from campaigns.models import Action, Party
from campaigns.services import action_log
from rules.engine.commands.party import Begin
from rules.engine.state import Game, Line
from rules.projections import recap, saga
from rules.projections.player import filter_lines_by_audience

MAX_JOURNAL_ACTIONS = 1000


def _parse_lines(
    stored: Iterable[dict[str, Any]], retracted: Collection[str], warriors: Collection[str]
) -> list[Line]:
    """Parse the events and notable lines that `warriors` were told, except the `retracted`."""
    relevant = [
        line
        for line in stored
        if line.get("audience", "gm") != "gm" and (line.get("event") or line.get("notable"))
    ]
    lines = filter_lines_by_audience(action_log.LINES.validate_python(relevant), warriors)
    return [line for line in lines if line.event_id not in retracted]


def _read_night(
    party: UUID, night: int, retracted: Collection[str], warriors: Collection[str]
) -> list[Line]:
    actions = Action.objects.filter(party=party, night=night).filter_visible_to(warriors)
    stored = actions.order_by("id").values_list("lines", flat=True)
    return _parse_lines(
        (line for lines in stored.iterator() for line in lines), retracted, warriors
    )


def write_recap(party: Party, game: Game, night: int) -> str:
    """Return the recap of `night`, from what every Warrior knows."""
    versions = (
        party.actions.filter(night=night).filter_visible_to(()).aggregate(Max("id"), Count("id"))
    )
    return _write_recap(party.pk, night, tuple(game.party.retracted_events), *versions.values())


@lru_cache(maxsize=64)
def _write_recap(party: UUID, night: int, retracted: tuple[str, ...], *_version: int) -> str:
    return " ".join(recap.write_recap(_read_night(party, night, retracted, ())))


def get_opening_recap(party: Party, game: Game) -> str:
    """Return the recap that opens the night under way."""
    night = game.night
    return write_recap(party, game, night.number - 1) if night.recap is None else night.recap


def list_private_sentences(
    party: Party, game: Game, night: int, warriors: Collection[str]
) -> list[tuple[str, list[str]]]:
    """List each turning point of `night` that only some of the party know, with those Warriors."""
    stored = (
        party.actions.filter(night=night).filter_visible_to(warriors, "recalled_by").order_by("id")
    )
    notable = (
        line
        for lines in stored.values_list("lines", flat=True)
        for line in lines
        if line.get("notable")
    )
    return [
        (moment.sentence, line.audience)
        for line in _parse_lines(notable, game.party.retracted_events, warriors)
        if isinstance(line.audience, list)
        for moment in recap.list_recap_sentences([line])
    ]


def read_journal_lines(
    party: Party, game: Game, warriors: Collection[str]
) -> dict[int, list[Line]]:
    """Return by night the notable lines that `warriors` were told since the adventure began."""
    actions = party.actions.filter_visible_to(warriors, "recalled_by").order_by("-id")
    stored_by_night: dict[int, list[dict[str, Any]]] = {}
    for night, command, lines in actions.values_list("night", "command", "lines")[
        :MAX_JOURNAL_ACTIONS
    ].iterator(50):
        stored_by_night.setdefault(night, [])[:0] = [line for line in lines if line.get("notable")]
        if command["do"] == Begin.do:
            break
    return {
        night: _parse_lines(stored_by_night[night], game.party.retracted_events, warriors)
        for night in sorted(stored_by_night)
    }


def summarise_nights(
    party: Party, game: Game, warriors: Collection[str]
) -> list[saga.NightSummary]:
    nights = party.actions.filter_visible_to(warriors).values_list("night").order_by("night")
    return [
        _summarise_night(party.pk, tuple(warriors), tuple(game.party.retracted_events), *row)
        for row in nights.annotate(Min("created"), Max("id"), Count("id"))
    ]


@lru_cache(maxsize=512)
def _summarise_night(
    party: UUID,
    warriors: tuple[str, ...],
    retracted: tuple[str, ...],
    night: int,
    started: Any,
    *_version: int,
) -> saga.NightSummary:
    return saga.summarise_night(
        night, timezone.localdate(started), _read_night(party, night, retracted, warriors)
    )
