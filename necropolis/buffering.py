"""ASGI middleware that keeps a slow client from holding one of Django's threads."""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from campaigns.limits import DISK_FULL_MESSAGE, MAX_UPLOAD_BYTES

type Message = MutableMapping[str, Any]
type Receive = Callable[[], Awaitable[Message]]
type Send = Callable[[Message], Awaitable[None]]

# A body is kept in memory up to this size, and in a temporary file beyond it.
MAX_MEMORY_BYTES = 1_000_000
CHUNK_BYTES = 256 * 1024
# The longest wait for the next part of a request's body.
IDLE_TIMEOUT_SECONDS = 60


class BufferingMiddleware:
    """Buffer the request body before calling `app`, and spool its response for the client."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self.app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        with (
            SpooledTemporaryFile(MAX_MEMORY_BYTES) as request_body,
            SpooledTemporaryFile(MAX_MEMORY_BYTES) as response_body,
        ):
            try:
                # Django rejects a longer body by its Content-Length, without reading it.
                if _get_content_length(scope) <= MAX_UPLOAD_BYTES:
                    await _receive_body(receive, request_body)
            except ConnectionError:
                return
            except TimeoutError:
                await _send_text(send, 408, "The request did not arrive in time.")
                return
            except OSError:
                await _send_text(send, 507, DISK_FULL_MESSAGE)
                return

            async def replay_request_body() -> Message:
                chunk = request_body.read(CHUNK_BYTES)
                return {"type": "http.request", "body": chunk, "more_body": bool(chunk)}

            request_body.seek(0)
            response = ResponseBuffer(send, response_body)
            await self.app(scope, replay_request_body, response.send_message)
            await response.flush()


class ResponseBuffer:
    """Sends the first chunk of a response at once, and spools any others until `flush`.

    A page is one chunk. Only a download has more, and Django writes those without waiting for
    the client.
    """

    def __init__(self, send: Send, spool: IO[bytes]) -> None:
        self._send, self._spool = send, spool
        self._has_sent_chunk = self._is_spooling = self._has_failed = False

    async def send_message(self, message: Message) -> None:
        chunk = message.get("body", b"")
        self._is_spooling |= self._has_sent_chunk and bool(chunk)
        self._has_sent_chunk |= bool(chunk)
        if not self._is_spooling:
            await self._send(message)
        elif not self._has_failed:
            try:
                self._spool.write(chunk)
            except OSError:
                # Raising here would leave Django's thread blocked on its next chunk.
                self._has_failed = True

    async def flush(self) -> None:
        """After a failed write, the response is left unfinished so that the client rejects it."""
        if self._is_spooling and not self._has_failed:
            self._spool.seek(0)
            while chunk := self._spool.read(CHUNK_BYTES):
                await self._send({"type": "http.response.body", "body": chunk, "more_body": True})
            await self._send({"type": "http.response.body"})


def _get_content_length(scope: Message) -> int:
    return int(dict(scope["headers"]).get(b"content-length", 0))


async def _receive_body(receive: Receive, spool: IO[bytes]) -> None:
    has_more = True
    while has_more and spool.tell() <= MAX_UPLOAD_BYTES:
        async with asyncio.timeout(IDLE_TIMEOUT_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionResetError
        spool.write(message.get("body", b""))
        has_more = message.get("more_body", False)


async def _send_text(send: Send, status: int, text: str) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": text.encode()})
