"""The ASGI application: streams are served on the event loop, and everything else by threads.

Django's own ASGI handler would give each stream a thread, and each request a new database
connection. Here a stream costs a queue, and the threads keep their connections.
"""

import re
from threading import Thread
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from servestatic import ServeStaticASGI

from campaigns.realtime import sse
from necropolis.buffering import BufferingMiddleware

# Play has its own threads, so drawing, uploads, downloads and sign-ins cannot block it.
PLAY_PATH = re.compile(r"/(gm|play)/[^/]+/((history|desk|seat|seats|live)/)?|/healthz|/progress/")
PLAY_THREADS = 4
OTHER_THREADS = 4
SHUTDOWN_TIMEOUT_SECONDS = 10


class Application:
    def __init__(self, wsgi_application: Any) -> None:
        self.play_pool: Any = WSGIMiddleware(wsgi_application, workers=PLAY_THREADS)
        self.other_pool: Any = WSGIMiddleware(wsgi_application, workers=OTHER_THREADS)
        self._pages: Any = BufferingMiddleware(self._dispatch_to_pool)
        self._site = ServeStaticASGI(
            self._pages,
            root=settings.STATIC_ROOT,
            prefix=settings.STATIC_URL,
            immutable_file_test=".",
        )

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"].endswith(sse.PATH_SUFFIX):
            await sse.serve_stream(self._pages, scope, receive, send)
        else:
            await self._site(scope, receive, send)

    async def _dispatch_to_pool(self, scope: Any, receive: Any, send: Any) -> None:
        is_upload = dict(scope["headers"]).get(b"content-type", b"").startswith(b"multipart/")
        is_play = PLAY_PATH.fullmatch(scope["path"]) and not is_upload
        await (self.play_pool if is_play else self.other_pool)(scope, receive, send)

    def finish_requests(self) -> None:
        """Wait for the requests in progress."""
        for pool in (self.play_pool, self.other_pool):
            shutdown_thread = Thread(target=pool.executor.shutdown, daemon=True)
            shutdown_thread.start()
            # A download whose client has disconnected can block indefinitely.
            shutdown_thread.join(SHUTDOWN_TIMEOUT_SECONDS)
