"""The web server."""

import asyncio
import contextlib
import errno
import signal
import socket
from collections.abc import Callable

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from uvicorn.supervisors import Multiprocess

from campaigns import realtime
from necropolis.startup import stop_application


def open_listener(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is taken, perhaps by Necropolis in another window. "
                f"Close that, or run: necropolis serve --port {port + 1}"
            ) from None
        cause = getattr(error, "strerror", None) or error
        raise CommandError(f"Cannot listen on {host}, port {port}: {cause}") from None
    # Otherwise each small response waits about 40 ms for the previous one's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def build_config(workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        "necropolis.startup:start_application",
        factory=True,
        workers=workers,
        # Windows defaults to the proactor loop, which closes the listener when a client drops
        # during accept (CPython's bug 93821). With several workers, uvicorn avoids it by itself.
        loop="asyncio:SelectorEventLoop" if workers == 1 else "auto",
        lifespan="off",
        ws="none",
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.PUBLIC_URL),
        forwarded_allow_ips=settings.PROXIES,
        timeout_keep_alive=120,
        timeout_graceful_shutdown=2,
    )


def serve_until_stopped(
    listener: socket.socket, workers: int, on_ready: Callable[[], None]
) -> None:
    config = build_config(workers)
    connection.close()
    with contextlib.suppress(KeyboardInterrupt):
        if workers == 1:
            Server(config, on_ready).run([listener])
        else:
            # Connections wait in the socket's backlog until a worker has started.
            on_ready()
            Multiprocess(config, [listener]).run()


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self.on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            # Closing the terminal's window stops the server as Ctrl-C does.
            signal.signal(signal.SIGHUP, self.handle_exit)
        self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn's shutdown waits for every open response, and a stream never ends by itself.
        realtime.hub.close()
        await super().shutdown(sockets)
        await asyncio.to_thread(stop_application)
