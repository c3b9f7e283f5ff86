"""Notify browsers. A stream sends only "changed", and the page then fetches its own view."""

import threading
from collections.abc import Callable, Iterable
from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.signals import request_finished, request_started
from django.dispatch import receiver

from campaigns.realtime import change_file
from campaigns.realtime.hub import EVERYONE, get_gm_channel, get_seat_channel, hub
from campaigns.realtime.postgres import relay

__all__ = ["get_gm_channel", "get_seat_channel", "hub", "relay"]

_request = threading.local()


def notify_channels(channels: Iterable[str], except_tab: str = "") -> None:
    """Notify `channels` in every process, except the streams of `except_tab`."""
    if channels := list(channels):
        hub.notify_channels(channels, except_tab)
        relay.publish_message("wake", channels, except_tab)


def notify_everyone() -> None:
    notify_channels([EVERYONE])
    if settings.ON_SQLITE and not hub.is_running:
        change_file.touch_file()


def close_seat_streams(party: UUID, seats: Iterable[UUID]) -> None:
    """Notify the streams of `seats`, then close them."""
    if channels := [get_seat_channel(party, seat) for seat in seats]:
        hub.close_channels(channels)
        relay.publish_message("end", channels)


def is_listening(channel: str) -> bool:
    return hub.is_listening(channel) or relay.is_listening(channel)


def defer_until_response(job: Callable[[], None]) -> None:
    """Run `job` after the current response is sent, or at once outside a request."""
    if (jobs := getattr(_request, "jobs", None)) is None:
        job()
    else:
        jobs.append(job)


@receiver(request_started)
def _reset_deferred_jobs(**_: Any) -> None:
    _request.jobs = []


@receiver(request_finished)
def _run_deferred_jobs(**_: Any) -> None:
    jobs, _request.jobs = getattr(_request, "jobs", None) or [], None
    for job in jobs:
        job()
