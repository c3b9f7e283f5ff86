from pathlib import Path
from textwrap import dedent

import pytest

from rules.content.compiler import compile_library
from rules.content.library import PackError
from rules.content.loader import (
    describe_problem,
    list_bundled_directories,
    read_bundled_pack,
    read_pack,
)
from rules.content.reference import build_reference
from rules.content.schema.script import STEPS
from rules.content.schema.tables import Table

MANIFEST = "format: 1\nid: mine\ntitle: Mine\n"
TABLE = "tables:\n  - {id: luck, title: Lück, rows: [{roll: 1-5, title: Low}, {roll: 6}]}\n"


def compile_directory(directory, content, manifest=MANIFEST):
    (directory / "pack.yaml").write_text(manifest)
    raw = content if isinstance(content, bytes) else dedent(content).lstrip().encode()
    (directory / "things.yaml").write_bytes(raw)
    return compile_library([read_pack(directory)])


def list_problems(directory, content, **kwargs):
    with pytest.raises(PackError) as error:
        compile_directory(directory, content, **kwargs)
    return [
        describe_problem(problem).removeprefix(str(directory))[1:]
        for problem in error.value.problems
    ]


def test_every_problem_is_reported_with_its_file_line_and_nearest_name(tmp_path):
    messages = list_problems(
        tmp_path,
        """
        flags:
          - {id: alarm, title: Alarm}
        procedures:
          - id: ring
            title: Ring
            do:
              - set: alram
              - {say: Hello, if: not alrm}
              - sya: Hello
              - call: rign
              - {say: Hello, colour: red}
        """,
    )
    assert messages == [
        "things.yaml:7: procedure “ring”, do.1.set: There is no flag “alram”. "
        "Did you mean “alarm”?",
        "things.yaml:8: procedure “ring”, do.2.if: There is no name “alrm”. Did you mean “alarm”?",
        "things.yaml:9: procedure “ring”, do.3: There is no step “sya”. Did you mean “say”?",
        "things.yaml:10: procedure “ring”, do.4.call: There is no procedure “rign”. "
        "Did you mean “ring”?",
        "things.yaml:11: procedure “ring”, do.5.colour: “colour” does not belong here.",
    ]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("[{roll: 1-4}, {roll: 6}]", "No row covers a roll of 5 on D6"),
        ("[{roll: 1-5}, {roll: 5-6}]", "Rows 1-5 and 5-6 both cover a roll of 5"),
        ("[{roll: 1-6}, {roll: 9-7}]", "Row 9-7 runs backwards"),
    ],
)
def test_a_table_must_cover_its_dice_exactly_once(tmp_path, rows, cause):
    (problem,) = list_problems(tmp_path, f"tables: [{{id: t, title: T, rows: {rows}}}]")
    assert cause in problem


def test_a_modified_roll_that_falls_off_a_table_takes_the_nearest_row(tmp_path):
    table = compile_directory(tmp_path, TABLE).find(Table, "luck")
    assert [table.get_row(score).roll for score in (-3, 0, 5, 6, 9)] == [
        "1-5",
        "1-5",
        "1-5",
        "6",
        "6",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("flags: [{id: a, title: A, title: B}]", "duplicate key"),
        ("flags:\n\t- id: a", "Line 2: this is not valid YAML"),
        ("- just\n- a list", "Expected headings"),
        ("monstres: []", "Did you mean “monsters”?"),
        ("flags: [{title: A}]", "needs an “id”"),
        ("flags: [{id: a, title: A}, {id: a, title: B}]", "is taken"),
        ("items: [{id: a, title: A}]\ntraits: [{id: a, title: B}]", "already has the item “a”"),
        ("items: [{id: a, title: A, modifiers: {armour: D6}}]", "cannot roll dice"),
        ("procedures: [{id: a, title: A, do: [{say: x, note: y}]}]", "are two steps"),
        ("procedures: [{id: a, title: A, do: [{blow_stage: death}]}]", "no step “blow_stage”"),
        ("procedures: [{id: a, title: A, do: [{wound: 1000000D6}]}]", "1000 dice"),
        ("flags: !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("flags: &again [*again]", "nested too deeply"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(
                f"a{index + 1}: &a{index + 1} [*a{index}, *a{index}]\n" for index in range(30)
            ),
            "more than 200,000 values",
        ),
        ("flags: " + "[" * 5000, "nested too deeply"),
        (TABLE.encode("cp1252"), "not UTF-8"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(tmp_path, content, cause):
    assert cause in list_problems(tmp_path, content)[0]


def test_a_pack_of_a_newer_format_is_refused(tmp_path):
    assert "pack.yaml:1" in list_problems(tmp_path, "", manifest=MANIFEST.replace("1", "2"))[0]


@pytest.mark.parametrize(
    "saved",
    [
        TABLE.encode("utf-8-sig"),
        TABLE.encode("utf-16"),
        TABLE.replace("\n", "\r\n").encode(),
        TABLE.replace("1-5", "1–5").encode(),
        TABLE.replace("1-5", "1 - 5").encode(),
    ],
    ids=["bom", "utf-16", "crlf", "en-dash", "spaced-dash"],
)
def test_a_file_reads_the_same_however_an_editor_saved_it(tmp_path, saved):
    expected = compile_directory(tmp_path, TABLE).entries
    assert compile_directory(tmp_path, saved).entries == expected


def test_no_step_has_a_field_named_like_another_steps_keyword():
    for keyword, step in STEPS.items():
        fields = {info.alias or name for name, info in step.model_fields.items()}
        assert fields & set(STEPS) == {keyword}


def test_the_reference_is_up_to_date():
    page = Path(__file__).parents[2] / "docs" / "reference.md"
    assert page.read_text() == build_reference(), "Run: make reference"


@pytest.mark.parametrize("directory", list_bundled_directories(), ids=lambda path: path.name)
def test_both_parsers_read_a_bundled_pack_alike(directory):
    assert read_bundled_pack(directory) == read_pack(directory)
