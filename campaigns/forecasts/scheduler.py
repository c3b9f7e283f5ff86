"""Schedule the jobs that pages request on a worker process, and cache their results."""

import multiprocessing
import threading
import time
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any
from uuid import UUID

from django.core.cache import cache
from django.core.signals import request_started
from django.db import DatabaseError, connection

from campaigns import realtime
from campaigns.forecasts.pacing import PAUSE_SECONDS
from rules.content.library import Library
lazy from campaigns.forecasts.worker import serve_jobs

RESULT_TTL_SECONDS = 6 * 60 * 60
# A job with no progress for this long is treated as abandoned by its server.
JOB_TIMEOUT_SECONDS = 30
IDLE_SECONDS = 15 * 60
MAX_WORKER_ATTEMPTS = 3
# A failed job is tried again when a page asks for it after this long.
FAILURE_TTL_SECONDS = 60


@dataclass(frozen=True)
class Progress:
    value: Any = None
    done: int = 0
    steps: int = 1
    problem: str = ""
    updated_at: float = field(default_factory=time.time)

    @property
    def finished(self) -> bool:
        return self.done >= self.steps or bool(self.problem)


@dataclass
class Job:
    key: str
    library: Library
    steps: int
    # From the results so far, the next call: a function of the library, and its other arguments.
    next_call: Callable[[list[Any]], tuple[Any, ...]]
    summarise: Callable[[list[Any]], Any]
    # The GM's page is notified after these steps, and after the last.
    notify_after_steps: Container[int] = ()
    results: list[Any] = field(default_factory=list)


class JobScheduler:
    def __init__(self) -> None:
        self._requested_jobs: dict[tuple[UUID, str], list[Job]] = {}
        self._lock = threading.Lock()
        self._has_work = threading.Event()
        self._resume_time = 0.0
        self._worker: tuple[Library, Connection] | None = None
        self._action_counter: Any = None

    def request_jobs(self, party: UUID, page: str, jobs: list[Job]) -> list[Progress]:
        """Replace the jobs that `page` has requested with `jobs`, and return the progress of
        each.
        """
        cached_progress = cache.get_many([job.key for job in jobs]) if jobs else {}
        with self._lock:
            previous_jobs = {job.key: job for job in self._requested_jobs.pop((party, page), ())}
            pending_jobs = [
                previous_jobs.pop(job.key, job)
                for job in jobs
                if job.key in previous_jobs or _is_pending(cached_progress.get(job.key))
            ]
            if pending_jobs:
                self._resume_time = time.monotonic() + PAUSE_SECONDS
                self._requested_jobs[party, page] = pending_jobs
                self._has_work.set()
        if cancelled_keys := [key for key, job in previous_jobs.items() if job.results]:
            cache.delete_many(cancelled_keys)
        return [cached_progress.get(job.key) or Progress(steps=job.steps) for job in jobs]

    def clear_jobs(self) -> None:
        with self._lock:
            self._requested_jobs.clear()

    def count_post_request(self, environ: dict[str, Any], **_: Any) -> None:
        if self._action_counter is not None and environ["REQUEST_METHOD"] == "POST":
            self._action_counter.value += 1

    def start(self) -> None:
        request_started.connect(self.count_post_request)
        threading.Thread(target=self._run_forever, name="background", daemon=True).start()

    def run_pending_jobs(self) -> None:
        """Run batches until no job is requested.

        Every job gets a first result before any is refined.
        """
        # A server that is stopping ends the worker, and must not start another.
        while threading.main_thread().is_alive():
            with self._lock:
                queued_jobs = [
                    (job, page_key)
                    for page_key, jobs in self._requested_jobs.items()
                    for job in jobs
                ]
            if not queued_jobs:
                return
            time.sleep(max(self._resume_time - time.monotonic(), 0))
            self._run_batch(*min(queued_jobs, key=lambda item: len(item[0].results)))

    def stop_worker(self) -> None:
        if self._worker:
            self._worker[1].close()
            self._worker = None
        multiprocessing.active_children()

    def _run_forever(self) -> None:
        while True:
            if not self._has_work.wait(IDLE_SECONDS):
                self.stop_worker()
                continue
            self._has_work.clear()
            try:
                self.run_pending_jobs()
            except DatabaseError:
                # On PostgreSQL the cache is a database table. The next request retries.
                connection.close()

    def _run_batch(self, job: Job, page_key: tuple[UUID, str]) -> None:
        result, problem = self._call_worker(job.library, job.next_call(job.results))
        if not problem:
            job.results.append(result)
        value = job.summarise(job.results) if job.results else None
        progress = Progress(value, len(job.results), job.steps, problem)
        with self._lock:
            is_requested = any(queued is job for queued in self._requested_jobs.get(page_key, ()))
            if is_requested and progress.finished:
                self._requested_jobs[page_key] = [
                    queued for queued in self._requested_jobs[page_key] if queued is not job
                ]
        if is_requested:
            cache.set(job.key, progress, FAILURE_TTL_SECONDS if problem else RESULT_TTL_SECONDS)
            if progress.finished or progress.done in job.notify_after_steps:
                realtime.notify_channels([realtime.get_gm_channel(page_key[0])])

    def _call_worker(self, library: Library, call: tuple[Any, ...]) -> tuple[Any, str]:
        """Return the result and any problem. A worker that has died is replaced."""
        for _ in range(MAX_WORKER_ATTEMPTS):
            try:
                pipe = self._get_pipe(library)
                pipe.send(call)
                result, problem = pipe.recv()
            except EOFError, OSError:
                self.stop_worker()
                if not threading.main_thread().is_alive():
                    break
            else:
                return result, problem
        return None, "The simulation stopped unexpectedly."

    def _get_pipe(self, library: Library) -> Connection:
        if self._worker is None or self._worker[0] is not library:
            self.stop_worker()
            context = multiprocessing.get_context("spawn")
            parent_pipe, child_pipe = context.Pipe()
            self._action_counter = context.RawValue("I")
            context.Process(
                target=serve_jobs, args=[child_pipe, self._action_counter], daemon=True
            ).start()
            child_pipe.close()
            self._worker = library, parent_pipe
            parent_pipe.send(library)
        return self._worker[1]


def _is_pending(cached_progress: Progress | None) -> bool:
    return cached_progress is None or (
        not cached_progress.finished
        and time.time() - cached_progress.updated_at > JOB_TIMEOUT_SECONDS
    )


job_scheduler = JobScheduler()
