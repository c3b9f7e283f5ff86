"""Relay notifications between server processes with PostgreSQL's LISTEN and NOTIFY."""

import contextlib
import json
import queue
import secrets
import threading
import time
from typing import Any

from django.db import DatabaseError, connection
lazy import psycopg

from campaigns.realtime.hub import EVERYONE, get_gm_channel_for_seat, hub

TOPIC = "necropolis"
# A notification holds 8,000 bytes.
CHANNELS_PER_MESSAGE = 80
# Each process republishes its seats periodically, so those of a dead process expire.
PRESENCE_INTERVAL_SECONDS = 10
PRESENCE_TIMEOUT_SECONDS = 35
RETRY_SECONDS = 0.5


class Relay:
    def __init__(self) -> None:
        self._name = secrets.token_hex(4)
        # By seat channel, then by remote process: when it last announced that seat.
        self._remote_presence: dict[str, dict[str, float]] = {}
        self._presence: queue.SimpleQueue[tuple[str, bool] | None] = queue.SimpleQueue()

    def start(self) -> None:
        if connection.vendor == "postgresql":
            hub.on_presence = lambda channel, present: self._presence.put((channel, present))
            for target in (self._listen_forever, self._announce_forever):
                threading.Thread(target=target, daemon=True).start()

    def publish_message(self, verb: str, channels: list[str], tab: str = "") -> None:
        """Publish a message with NOTIFY.

        Failure is ignored: listeners notify all streams on reconnecting.
        """
        if connection.vendor != "postgresql":
            return
        with contextlib.suppress(DatabaseError), connection.cursor() as cursor:
            for first in range(0, len(channels), CHANNELS_PER_MESSAGE):
                message = [self._name, verb, channels[first : first + CHANNELS_PER_MESSAGE], tab]
                cursor.execute("SELECT pg_notify(%s, %s)", [TOPIC, json.dumps(message)])

    def is_listening(self, channel: str) -> bool:
        timestamps = list(self._remote_presence.get(channel, {}).values())
        return any(
            time.monotonic() - timestamp < PRESENCE_TIMEOUT_SECONDS for timestamp in timestamps
        )

    def _listen_forever(self) -> None:
        # Without keepalives, a host that vanishes would leave this waiting for ever.
        connection_params: dict[str, Any] = {"keepalives_idle": 10, "keepalives_interval": 5}
        connection_params |= connection.get_connection_params()
        while True:
            with (
                contextlib.suppress(psycopg.Error),
                psycopg.connect(**connection_params, autocommit=True) as listen_connection,
            ):
                listen_connection.execute(f"LISTEN {TOPIC}")
                presence_query = json.dumps([self._name, "who", [], ""])
                listen_connection.execute("SELECT pg_notify(%s, %s)", [TOPIC, presence_query])
                hub.notify_channels([EVERYONE])
                for notification in listen_connection.notifies():
                    self._handle_notification(*json.loads(notification.payload))
            time.sleep(RETRY_SECONDS)

    def _handle_notification(self, sender: str, verb: str, channels: list[str], tab: str) -> None:
        if sender == self._name:
            return
        if verb == "wake":
            hub.notify_channels(channels, tab)
        elif verb == "end":
            hub.close_channels(channels)
        elif verb == "who":
            self._presence.put(None)
        for channel in channels if verb in ("here", "gone") else ():
            was_listening, timestamps_by_process = (
                self.is_listening(channel),
                self._remote_presence.setdefault(channel, {}),
            )
            timestamps_by_process[sender] = time.monotonic()
            if verb == "gone":
                del timestamps_by_process[sender]
            if not timestamps_by_process:
                del self._remote_presence[channel]
            if was_listening != self.is_listening(channel):
                hub.notify_channels([get_gm_channel_for_seat(channel)])

    def _announce_forever(self) -> None:
        next_announcement_time = 0.0
        while True:
            try:
                change = self._presence.get(
                    timeout=max(next_announcement_time - time.monotonic(), 0)
                )
            except queue.Empty:
                change = None
            connection.close_if_unusable_or_obsolete()
            if change:
                self.publish_message("here" if change[1] else "gone", [change[0]])
            else:
                self.publish_message("here", hub.list_seat_channels())
                next_announcement_time = time.monotonic() + PRESENCE_INTERVAL_SECONDS


relay = Relay()
