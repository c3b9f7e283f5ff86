"""A test double for the `visit-a-*` procedures."""

from rules.engine.steps.flow import Call

VISIT_PREFIX = "base:visit-a-"


def record_visits(monkeypatch):
    """Return a list that receives `(size, settlement_name)` in place of each Settlement visit."""
    visits, run_call = [], Call.run

    def record_or_run_call(step, context):
        if step.call.startswith(VISIT_PREFIX):
            size = step.call.removeprefix(VISIT_PREFIX)
            visits.append((size, context.world.get_flag("settlement_name")))
        else:
            run_call(step, context)

    monkeypatch.setattr(Call, "run", record_or_run_call)
    return visits
