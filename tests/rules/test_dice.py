from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import Dice, DiceError, Handful, Scope, compute_odds, parse_expression


def roll_expression(text, *faces):
    return parse_expression(text).evaluate(Scope(Dice(faces)))


@pytest.mark.parametrize(
    ("text", "faces", "result"),
    [
        ("2D6+3", (3, 4), 10),
        ("d20", (17,), 17),
        ("D66", (3, 4), 34),
        ("1D6 x 7 x 10", (2,), 140),
        ("1d6x100", (2,), 200),
        ("2xD6", (5,), 10),
        ("1D6 × 50 − 1", (2,), 99),
        ("(1D3)D6", (2, 6, 5), 11),
        ("(0)D6", (), 0),
        ("7 / 2", (), 3),
        ("-D6 + 2 * 3", (1,), 5),
        ("D6 + 4 >= 7", (3,), True),
        ("D6 == 1 or D6 == 6", (2, 6), True),
        ("not (1 and 0)", (), True),
        ("if(D6 > 3, 2D6, 0)", (3,), 0),
        ("max(faces(3D6))", (2, 5, 1), 5),
        ("count(distinct(faces(3D6))) < 3", (2, 5, 2), True),
        ("count(faces(4D6) where it == 1)", (1, 2, 1, 6), 2),
        ("3 in list(1, 2, 3)", (), True),
    ],
)
def test_an_expression_comes_to_its_result(text, faces, result):
    assert roll_expression(text, *faces) == result


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2D6+", "stops short"),
        ("", "stops short"),
        ("2D6 $ 3", "“$ 3” does not fit"),
        ("1000000D6", "between 0 and 1000 dice"),
        ("D0", "between 1 and 1000 sides"),
        ("2D66", "rolled once"),
        ("1/0", "divide by zero"),
        ("open(1)", "no function “open”"),
        ("count(1, 2)", "wrong arguments"),
        ("level", "no value outside a game"),
        ("'a' + 1", "Expected a number"),
        ("999999999 x 999999999", "larger than"),
        ("1+" * 300 + "1", "at most 400 characters"),
    ],
)
def test_invalid_input_is_refused_with_its_cause(text, cause):
    with pytest.raises(DiceError) as error:
        roll_expression(text)
    assert cause in str(error.value)


def test_a_d66_is_tens_and_units():
    expected = {tens * 10 + units: Fraction(1, 36) for tens in range(1, 7) for units in range(1, 7)}
    assert compute_odds(parse_expression("D66")) == expected


def test_a_double_on_three_dice_comes_four_times_in_nine():
    assert compute_odds(parse_expression("count(distinct(faces(3D6))) < 3"))[1] == Fraction(4, 9)


def test_odds_of_counted_faces_and_of_a_rolled_number_of_dice():
    assert compute_odds(parse_expression("count(faces(3D6) where it == 1) > 0"))[1] == Fraction(
        91, 216
    )
    assert compute_odds(parse_expression("(1D2)D6"))[1] == Fraction(1, 12)


def test_odds_too_vast_to_list_are_refused():
    with pytest.raises(DiceError, match="too many outcomes"):
        compute_odds(parse_expression("1000D1000"))


TERMS = st.one_of(
    st.integers(0, 9).map(lambda number: (str(number), icepool.Die([number]))),
    st.tuples(st.integers(1, 3), st.integers(1, 8)).map(
        lambda dice: (f"{dice[0]}D{dice[1]}", dice[0] @ icepool.d(dice[1]))
    ),
)
COMBINATIONS = {
    "({} + {})": lambda left, right: left + right,
    "({} - {})": lambda left, right: left - right,
    "({} x {})": lambda left, right: left * right,
    "({} >= {})": lambda left, right: (left >= right).if_else(1, 0),
    "max({}, {})": icepool.highest,
}


def combine_strategies(parts):
    return st.tuples(st.sampled_from(list(COMBINATIONS)), parts, parts).map(
        lambda case: (
            case[0].format(case[1][0], case[2][0]),
            COMBINATIONS[case[0]](case[1][1], case[2][1]),
        )
    )


@given(st.recursive(TERMS, combine_strategies, max_leaves=4))
def test_odds_agree_with_an_independent_library(case):
    text, die = case
    assert compute_odds(parse_expression(text)) == {
        total: Fraction(outcome_count, die.denominator()) for total, outcome_count in die.items()
    }


@given(st.text("0123456789dDx+-/*()<>=,' .itwherandcou", max_size=16))
def test_any_text_gives_a_value_or_a_message(text):
    try:
        result = parse_expression(text).evaluate(Scope(Dice(seed=0)))
    except DiceError as error:
        result = str(error)
    assert result is None or isinstance(result, int | str | list)


@pytest.mark.parametrize(
    ("handful", "typed", "total", "faces"),
    [
        (Handful(2, 6), "3 4", 7, (3, 4)),
        (Handful(2, 6), "3,4", 7, (3, 4)),
        (Handful(2, 6), " 3+4 ", 7, (3, 4)),
        (Handful(2, 6), "7", 7, ()),
        (Handful(2, 6, digits=True), "34", 34, (3, 4)),
        (Handful(2, 6, digits=True), "3 4", 34, (3, 4)),
    ],
)
def test_real_dice_are_typed_as_faces_or_a_total(handful, typed, total, faces):
    throw = handful.read(typed)
    assert (throw.total, throw.faces) == (total, faces)


@pytest.mark.parametrize(
    ("handful", "typed", "cause"),
    [
        (Handful(1, 6), "7", "A D6 cannot show 7"),
        (Handful(2, 6), "13", "between 2 and 12"),
        (Handful(2, 6), "1 2 3", "all 2 faces"),
        (Handful(2, 6), "six", "as numbers"),
        (Handful(2, 6, digits=True), "17", "cannot show 7"),
    ],
)
def test_impossible_real_dice_are_refused(handful, typed, cause):
    with pytest.raises(DiceError, match=cause):
        handful.read(typed)
