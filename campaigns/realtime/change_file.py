"""On SQLite, a command such as `restore` notifies the server's streams by touching a file."""

import threading
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from campaigns.realtime.hub import EVERYONE, hub

POLL_SECONDS = 1


def touch_file() -> None:
    with suppress(OSError):
        _get_path().touch()


def start_watching() -> None:
    threading.Thread(target=_watch_file, args=[_get_modified_time()], daemon=True).start()


def _watch_file(last_modified: int) -> None:
    while True:
        time.sleep(POLL_SECONDS)
        if (modified := _get_modified_time()) != last_modified:
            last_modified = modified
            hub.notify_channels([EVERYONE])


def _get_path() -> Path:
    return Path(settings.DATA_DIRECTORY, "last-change")


def _get_modified_time() -> int:
    try:
        return _get_path().stat().st_mtime_ns
    except OSError:
        return 0
