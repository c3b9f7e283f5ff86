"""Progress reporting for a GM's long-running job."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.cache import cache

# Takes the name of the current stage, and the completed share of the job, from 0 to 1.
type Reporter = Callable[[str, float], None]

TIMEOUT_SECONDS = 600


def ignore_progress(stage: str, share: float) -> None:
    """Discard progress. It is the default `Reporter`."""


@contextmanager
def track_progress(user_id: Any) -> Iterator[Reporter]:
    def report(stage: str, share: float) -> None:
        cache.set(f"progress-{user_id}", {"stage": stage, "share": share}, TIMEOUT_SECONDS)

    try:
        yield report
    finally:
        cache.delete(f"progress-{user_id}")


def get_progress(user_id: Any) -> dict[str, Any]:
    progress: dict[str, Any] = cache.get(f"progress-{user_id}", {})
    return progress
