"""Starting and stopping one server process. Importing this module does neither."""

import ctypes
import gc
import platform
from functools import cache

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from campaigns import realtime
from campaigns.backups import shutdown
from campaigns.realtime import change_file
from necropolis.asgi import Application

# A worker process imports this module before Django is set up.
lazy from campaigns.backups import schedule
lazy from campaigns.forecasts.scheduler import job_scheduler
lazy from campaigns.library.cache import get_library
lazy from campaigns.signals import action_committed

M_ARENA_MAX = -8


@cache
def start_application() -> Application:
    """Set up Django, compile the library and start the background threads, once per process."""
    if platform.libc_ver()[0] == "glibc":
        # The GIL serialises threads, so per-thread malloc arenas would only use more memory.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
    application = Application(get_wsgi_application())
    application.play_pool.executor.submit(get_library).result()
    _tune_garbage_collector()
    action_committed.connect(schedule.start_daily_backup)
    job_scheduler.start()
    realtime.relay.start()
    if settings.ON_SQLITE:
        change_file.start_watching()
    return application


def stop_application() -> None:
    """Wait for requests and for any backup, then close the database."""
    start_application().finish_requests()
    schedule.wait_for_backup()
    shutdown.close_database()


def _tune_garbage_collector() -> None:
    # A full collection would traverse the whole library, and block every request meanwhile.
    gc.freeze()
    # A club caches hundreds of games, and has the memory to collect less often.
    gc.set_threshold(*((5000, 10, 10) if settings.ON_SQLITE else (20_000, 20, 100)))
