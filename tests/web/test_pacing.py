from types import SimpleNamespace

from campaigns.forecasts import pacing


def test_a_forecast_pauses_for_each_action_but_for_half_of_the_time_at_most(monkeypatch):
    clock = SimpleNamespace(now=1.0, paused=0.0)

    def sleep(seconds):
        clock.now, clock.paused = clock.now + seconds, clock.paused + seconds

    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    actions = SimpleNamespace(value=0)
    pacer = pacing.Pacing(actions)
    pacer.pause_if_busy()
    assert clock.paused == 0
    actions.value += 1
    pacer.pause_if_busy()
    assert clock.paused == pacing.PAUSE_SECONDS
    for _ in range(10_000):
        actions.value, clock.now = actions.value + 1, clock.now + 0.001
        pacer.pause_if_busy()
    assert 0.45 < clock.paused / clock.now <= 0.5
