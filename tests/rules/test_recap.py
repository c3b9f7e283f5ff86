"""The recap and the saga's figures, from lines with typed events."""

from datetime import date

from rules.engine import events
from rules.engine.state import MAJOR, Line
from rules.projections.player import filter_lines_by_audience
from rules.projections.recap import write_recap
from rules.projections.saga import summarise_night
from tests.support.table import GameTable

ANN, BO = (events.FigureRef(name, name, name) for name in ("Ann", "Bo"))
IMP = events.FigureRef("m1", "Snikt", "an Imp", "pack:imp")


def to_lines(*night_events):
    return [Line("", "all", event=event) for event in night_events]


def strike_down(warrior):
    blow = events.AttackResolved(attacker=IMP, target=warrior, dealt=5, before=5)
    return blow, events.FigureDowned(figure=warrior)


def test_deaths_and_near_deaths_are_told_under_public_names():
    lines = to_lines(
        *strike_down(ANN),
        events.FigureHealed(figure=ANN, wounds=2),
        *strike_down(BO),
        events.FigureDied(figure=BO),
    )
    assert write_recap(lines) == [
        "Ann was struck down by an Imp, and only just pulled through.",
        "Bo was killed by an Imp.",
    ]


def test_a_warrior_who_dies_later_did_not_pull_through():
    lines = to_lines(
        *strike_down(ANN), events.FigureHealed(figure=ANN, wounds=2), events.FigureDied(figure=ANN)
    )
    assert write_recap(lines) == ["Ann died."]


def test_a_warrior_who_is_raised_is_not_left_for_dead():
    lines = to_lines(events.FigureDied(figure=ANN), events.FigureHealed(figure=ANN, was_dead=True))
    assert write_recap(lines) == ["Ann died, and had to be brought back to life."]


def test_a_long_night_keeps_its_most_important_moments_in_order():
    points = (
        events.TurningPointReached(
            sentence=f"Point {number}.", importance=3 if number % 3 == 0 else 1
        )
        for number in range(21)
    )
    lines = to_lines(*points, events.LocationEntered(title="Crypt", public_title="a cold room"))
    expected = [f"Point {number}." for number in range(0, 21, 3)]
    assert write_recap(lines) == [*expected, "When we left off, you had reached a cold room."]


def test_a_quiet_night_is_filled_out_to_five_sentences():
    blow = events.AttackResolved(attacker=ANN, target=IMP, dealt=1)
    kill = events.FigureDied(figure=IMP, killer=ANN, gold=1200)
    arrivals = (
        events.LocationEntered(title="", public_title=title, is_first_visit=True)
        for title in ("a stair", "a hall")
    )
    assert write_recap(to_lines(blow, kill, *arrivals)) == [
        "Between you, you slew one monster.",
        "The hardest blow was Ann’s, which took one Wound from an Imp.",
        "The slain were worth 1,200 gold to you.",
        "On the way you saw a stair.",
        "When we left off, you had reached a hall.",
    ]


def test_a_memorable_line_is_kept():
    assert write_recap([Line("The bell tolls.", "all", weight="story", notable=MAJOR)]) == [
        "The bell tolls."
    ]


def test_the_sagas_figures_add_up():
    lines = to_lines(
        events.AttackResolved(attacker=ANN, target=IMP, outcome="miss", count=2),
        events.AttackResolved(attacker=ANN, target=IMP, dealt=7),
        events.FigureDied(figure=IMP, killer=ANN, gold=30),
        *strike_down(BO),
        events.FigureDied(figure=BO),
    )
    summary = summarise_night(1, date(2027, 1, 1), lines)
    expected = {"misses": {"Ann": 2}, "dealt": {"Ann": 7}, "kills": {"Ann": 1}, "gold": {"Ann": 30}}
    assert summary.figures == expected | {"taken": {"Bo": 5}, "falls": {"Bo": 1}}
    assert (summary.great_blows, summary.fallen) == (
        [("Ann", "Ann struck an Imp for 7 Wounds.")],
        [("Bo", "Bo died this night.")],
    )


def test_the_saga_counts_a_monsters_phase_once_from_what_the_players_were_told():
    table = GameTable().strip_kit().spawn_monsters("wight-lord", 3, on="wizard")
    lines = filter_lines_by_audience(table.advance_phase(dice=[5] * 3).lines, ())
    wizard = table.get_id("wizard")
    blows = [line.event for line in table.lines if isinstance(line.event, events.Blow)]
    expected = sum(blow.dealt for blow in blows if blow.target.id == wizard)
    assert summarise_night(1, date(2027, 1, 1), lines).figures["taken"][wizard] == expected > 0
