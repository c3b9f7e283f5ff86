"""Queries about the phases of the current turn."""

from rules.content.schema.rulesets import Phase
from rules.engine.queries.world import World
from rules.engine.state import Expedition


def get_phase_key(expedition: Expedition) -> str:
    return f"{expedition.turn}/{expedition.phase}"


def list_later_phases(world: World) -> tuple[Phase, ...]:
    phases = world.ruleset.phases
    ids = [phase.id for phase in phases]
    current_phase = world.game.expedition.phase
    return phases[ids.index(current_phase) + 1 :] if current_phase in ids else phases


def find_next_stop(world: World) -> Phase | None:
    """Return the next phase of this turn whose `stop_if` holds, if any."""
    return next(
        (phase for phase in list_later_phases(world) if world.check_condition(phase.stop_if)), None
    )


def is_past_attacks(world: World) -> bool:
    return any(
        phase.too_late for phase in world.ruleset.phases if phase.id == world.game.expedition.phase
    )


def get_phase_heading(world: World) -> str:
    """Return the current phase's title as in “Power Phase” or “Warriors’ Phase”, or ""."""
    current_phase = world.game.expedition.phase
    titles = (phase.title for phase in world.ruleset.phases if phase.id == current_phase)
    return next((f"{title}{'’' * title.endswith('s')} Phase" for title in titles), "")
