import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from rules.content.loader import list_bundled_directories

pytestmark = pytest.mark.django_db


def run_command(*arguments):
    output = StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue().splitlines()


def test_roll_prints_the_total():
    assert run_command("roll", "2D6+3", "--dice", "3,4") == ["10"]
    assert run_command("roll", "d66", "--dice", "3,4") == ["34"]


def test_roll_prints_a_tables_row_and_its_monsters():
    total, _title, *monsters = run_command("roll", "undead-monsters-6-7", "--dice", "2,1,4")
    assert (total, monsters) == ("21", ["1 Wight Lord", "4 Wights", "3 Carrion"])


def test_forecast_prints_its_figures_and_the_same_for_a_seed():
    arguments = ("forecast", "dark-necropolis", "tomb-of-bnakkar", "--fights", "8", "--level", "2")
    [output_line] = run_command(*arguments)
    report = json.loads(output_line)
    assert list(report) == ["fights", "win", "anyone_down", "wipe", "turns"]
    assert (report["fights"], report["anyone_down"], report["win"] + report["wipe"]) == (8, 1, 1)
    assert run_command(*arguments) == [output_line] != run_command(*arguments, "--seed", "50")


def test_roll_prints_exact_odds():
    assert run_command("roll", "2D2", "--odds") == ["2\t1/4", "3\t1/2", "4\t1/4"]
    assert len(run_command("roll", "undead-monsters-8", "--odds")) == 36


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll", "2D6+"], "stops short"),
        (["roll", "D6", "--dice", "7"], "A D6 cannot show 7"),
        (["roll", "D6", "--dice", "three"], "as numbers"),
        (["roll", "undead-monster-8"], "Did you mean “undead-monsters-8”"),
        (["forecast", "dark-necropolis", "alcove"], "It has one at: sylvania, hall-of-death"),
        (["forecast", "dark-necropolis", "alcove", "--fights", "0"], "--fights must be between"),
        (["autoplay", "dark-necropolis", "--warriors", "9"], "--warriors must be between 2 and 8"),
        (["checkpack", "no/such/folder"], "pack.yaml: No such file"),
        (["autoplay", "dark-necropolys"], "Did you mean “dark-necropolis”"),
        (["autoplay", "dark-necropolis", "--level", "11"], "between 1 and 10"),
    ],
)
def test_bad_input_gets_one_clear_message(arguments, cause):
    with pytest.raises(CommandError) as error:
        run_command(*arguments)
    assert cause in str(error.value)


def test_the_bundled_packs_have_no_problems():
    report = run_command("checkpack")
    assert [line.partition(":")[0] for line in report] == [
        directory.name for directory in list_bundled_directories()
    ]


def test_autoplay_reaches_the_end_of_every_game():
    (report,) = map(json.loads, run_command("autoplay", "dark-necropolis", "--games", "3"))
    assert (report["won"] + report["lost"], report["stuck"], report["errors"]) == (3, 0, 0)
