"""The worker process for simulations, so that they never block a request."""

import contextlib
import gc
import os
import signal
import sys
from multiprocessing.connection import Connection
from typing import Any

import psutil

from campaigns.forecasts.pacing import Pacing
from rules.content.library import MissingEntryError
from rules.engine.errors import CommandRejectedError
from rules.simulation.forecast import before_action


def serve_jobs(pipe: Connection, action_counter: Any) -> None:
    """Receive a library, then call each function sent with it, until `pipe` closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    if sys.platform == "linux":
        # With SCHED_IDLE, any other runnable process preempts this one. A sandbox may deny it.
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    before_action.set(Pacing(action_counter).pause_if_busy)
    with contextlib.suppress(EOFError, OSError):
        library = pipe.recv()
        gc.freeze()
        while True:
            function, *arguments = pipe.recv()
            try:
                pipe.send((function(library, *arguments), ""))
            except (CommandRejectedError, MissingEntryError, ValueError, RecursionError) as error:
                pipe.send((None, str(error)))
