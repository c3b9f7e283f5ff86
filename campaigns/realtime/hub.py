"""The streams that this process holds."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from uuid import UUID

EVERYONE = "*"


def get_gm_channel(party: UUID | str) -> str:
    return f"{party}.gm"


def get_seat_channel(party: UUID, seat: UUID) -> str:
    return f"{party}.{seat}"


def get_gm_channel_for_seat(channel: str) -> str:
    return get_gm_channel(channel.partition(".")[0])


@dataclass(eq=False)
class Listener:
    tab: str
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    is_closed: bool = False

    def close(self) -> None:
        self.is_closed = True
        self.changed.set()


class Hub:
    """Only `notify_channels` and `close_channels` may be called outside the event loop."""

    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        # Called when a seat's first stream in this process opens, or its last closes.
        self.on_presence: Callable[[str, bool], None] = lambda channel, present: None

    @property
    def is_running(self) -> bool:
        return self._loop is not None

    def is_listening(self, channel: str) -> bool:
        return channel in self._listeners

    def list_seat_channels(self) -> list[str]:
        return [
            channel
            for channel in list(self._listeners)
            if channel != get_gm_channel_for_seat(channel)
        ]

    def notify_channels(self, channels: Iterable[str], except_tab: str = "") -> None:
        if self._loop:
            self._loop.call_soon_threadsafe(self._notify_listeners, list(channels), except_tab)

    def close_channels(self, channels: Iterable[str]) -> None:
        if self._loop:
            self._loop.call_soon_threadsafe(self._close_listeners, list(channels))

    def close(self) -> None:
        self._close_listeners(list(self._listeners))
        self._loop = None

    def add(self, channel: str, listener: Listener) -> None:
        self._loop = asyncio.get_running_loop()
        self._listeners.setdefault(channel, set()).add(listener)
        if len(self._listeners[channel]) == 1:
            self._report_presence(channel, True)

    def remove(self, channel: str, listener: Listener) -> None:
        self._listeners[channel].discard(listener)
        if not self._listeners[channel]:
            del self._listeners[channel]
            self._report_presence(channel, False)

    def _report_presence(self, channel: str, present: bool) -> None:
        """Notify the GM that a seat has connected or disconnected."""
        if channel != get_gm_channel_for_seat(channel):
            self._notify_listeners([get_gm_channel_for_seat(channel)], "")
            self.on_presence(channel, present)

    def _notify_listeners(self, channels: list[str], except_tab: str) -> None:
        for channel in self._listeners if EVERYONE in channels else channels:
            for listener in self._listeners.get(channel, ()):
                if not except_tab or listener.tab != except_tab:
                    listener.changed.set()

    def _close_listeners(self, channels: list[str]) -> None:
        for channel in channels:
            for listener in self._listeners.get(channel, ()):
                listener.close()


hub = Hub()
