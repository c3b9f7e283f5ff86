"""For any input, each parser returns a result or raises its own exception type."""

import re
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from rules.content.archives import build_zip, read_zip
from rules.content.compiler import compile_library
from rules.content.importers.files import TableParseError
from rules.content.importers.monster_sheets import read_monsters
from rules.content.importers.tables import read_table
from rules.content.library import Manifest, PackError, RawEntry, RawPack
from rules.content.loader import describe_problem, load_bundled_library, parse_pack
from rules.content.schema.entries import KINDS
from rules.content.schema.script import STEPS
from rules.dice import Dice, DiceError, Scope, compute_odds, parse_expression


def build_text_strategy(*pieces, limit=14):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=limit).map("".join)


ATOMS = st.sampled_from(
    ["D6", "2d6", "D66", "0", "7", "999999999", "'a'", "it", "nobody", "list()"]
)
OPERATORS = st.sampled_from(["+", "-", "x", "/", "<", "==", "and", "or", "in", "where"])
FUNCTIONS = st.sampled_from(["max", "sum", "first", "random", "faces", "distinct"])
VALID_EXPRESSIONS = st.recursive(
    ATOMS,
    lambda inner: st.one_of(
        st.tuples(inner, OPERATORS, inner).map(lambda parts: f"({' '.join(parts)})"),
        st.tuples(FUNCTIONS, inner).map(lambda parts: "{}({})".format(*parts)),
        inner.map("({})D6".format),
    ),
    max_leaves=6,
)
FIELDS = sorted({*STEPS, *(name for kind in KINDS.values() for name in kind.model_fields), "if"})
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | ATOMS | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(FIELDS) | st.integers(0, 2), inner, max_size=3)
    ),
    max_leaves=8,
)
YAML = build_text_strategy(
    *("monsters:\n", "tables:", "  - ", "id: a", "title: ", "\n", "    ", "{", "}", "[", "]", ": "),
    *("&a ", "*a", "<<: ", "!!binary ", "!!set ", "? ", "---\n", "2020-13-45", "\t", "0x", ".inf"),
)
CELLS = build_text_strategy(
    *("1", "6", "11", "66", "-", "–", "+", ",", ";", "\t", "|", "\n", "\n", '"', "D6", "Roll", "²"),
    *("Title", "W", "Gold", "2 Ghouls", "=1", "1-Mar", "00", "99999999999", " ", "\0"),
    limit=30,
)
ENCODED = st.tuples(CELLS, st.sampled_from(["utf-8", "utf-16"])).map(
    lambda pair: pair[0].encode(pair[1])
)


@given(
    VALID_EXPRESSIONS
    | build_text_strategy("D", "6", "(", ")", "x", "+", "'", ".", ",", "if", "max", " ")
)
def test_expressions(text):
    with suppress(DiceError):
        parse_expression(text).evaluate(Scope(Dice(seed=0)))
    with suppress(DiceError):
        assert sum(compute_odds(parse_expression(text)).values()) == 1


@given(YAML.map(str.encode) | st.binary(max_size=40), st.booleans())
def test_a_packs_files(data, as_manifest):
    files = {"pack.yaml": data if as_manifest else b"{format: 1, id: a, title: A}", "a.yaml": data}
    try:
        compile_library([parse_pack(files)])
    except PackError as error:
        problems = error.problems
    else:
        problems = []
    assert all(map(describe_problem, problems))


@given(st.sampled_from(sorted(KINDS)), st.data())
def test_a_packs_entries(kind, data_source):
    fields = st.sampled_from(sorted(KINDS[kind].model_fields))
    data = {"title": "A"} | data_source.draw(st.dictionaries(fields, DATA, max_size=3))
    with suppress(PackError):
        pack = RawPack(Manifest(format=1, id="a", title="A"), [RawEntry(kind, "a", data)])
        assert list(compile_library([pack]).by_id) == ["a:a"]


@given(st.data())
def test_a_zip_with_one_changed_byte_is_refused_or_read_unchanged(data_source):
    manifest = b"format: 1"
    data = bytearray(build_zip({"pack.yaml": manifest}))
    data[data_source.draw(st.integers(0, len(data) - 1))] ^= data_source.draw(st.integers(1, 255))
    try:
        outcome = read_zip(bytes(data))
    except ValueError as error:
        outcome = str(error)
    assert outcome == {"pack.yaml": manifest} or re.search("zip|pack", outcome)


@given(ENCODED | st.binary(max_size=40))
def test_tables_and_monster_sheets(data):
    with suppress(TableParseError):
        assert read_table(data).rows
    with suppress(TableParseError):
        assert all(row.title for row in read_monsters(load_bundled_library(), data)[0])
