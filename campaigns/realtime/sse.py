"""A Django view checks the viewer and names a channel. The stream then needs no thread."""

import asyncio
from typing import Any
from urllib.parse import parse_qs

from campaigns.realtime.hub import Listener, hub

PATH_SUFFIX = "/live/"
CHANNEL_HEADER = "x-channel"
# Lets a client detect a connection that was dropped without being closed.
HEARTBEAT_SECONDS = 10
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


async def serve_stream(django: Any, scope: Any, receive: Any, send: Any) -> None:
    response_messages: list[Any] = []

    async def buffer_message(message: Any) -> None:
        response_messages.append(message)

    await django(scope, receive, buffer_message)
    if channel := dict(response_messages[0]["headers"]).get(CHANNEL_HEADER.encode()):
        tab = parse_qs(scope["query_string"].decode("latin-1")).get("tab", [""])[0]
        await _send_events(channel.decode(), Listener(tab), receive, send)
    else:
        for message in response_messages:
            await send(message)


async def _send_events(channel: str, listener: Listener, receive: Any, send: Any) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
    # A client may have missed a change before connecting.
    listener.changed.set()
    hub.add(channel, listener)
    disconnect_task = asyncio.create_task(_wait_for_disconnect(receive, listener))
    try:
        while not listener.is_closed:
            message = await _wait_for_message(listener)
            await send({"type": "http.response.body", "body": message, "more_body": True})
        await send({"type": "http.response.body", "body": b""})
    finally:
        disconnect_task.cancel()
        hub.remove(channel, listener)


async def _wait_for_message(listener: Listener) -> bytes:
    try:
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            await listener.changed.wait()
    except TimeoutError:
        return b"data: beat\n\n"
    listener.changed.clear()
    return b"data: changed\n\n"


async def _wait_for_disconnect(receive: Any, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.close()
