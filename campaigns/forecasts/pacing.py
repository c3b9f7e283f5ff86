"""Pausing simulations during actions: even at the lowest priority, a busy core slows the others."""

import time
from dataclasses import dataclass
from typing import Any

# Long enough for an action to reach every screen.
PAUSE_SECONDS = 0.06


@dataclass
class Pacing:
    # The server counts actions here, in memory that it shares with this process.
    action_counter: Any
    _last_action_count: int = 0
    _next_pause_time: float = 0

    def pause_if_busy(self) -> None:
        """Sleep if an action has started, for at most half of the total time."""
        has_new_actions = self.action_counter.value != self._last_action_count
        if has_new_actions and time.monotonic() > self._next_pause_time:
            time.sleep(PAUSE_SECONDS)
            self._last_action_count, self._next_pause_time = (
                self.action_counter.value,
                time.monotonic() + PAUSE_SECONDS,
            )
