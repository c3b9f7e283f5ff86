import datetime
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

from rules.content.archives import build_zip
from rules.content.importers.files import TableParseError
from rules.content.importers.tables import build_table_entry, read_table
from rules.content.loader import load_bundled_library
from rules.dice import parse_expression

ROWS = [(1, 2, "A café’s sign, rotted"), (3, 5, "Mud"), (6, 6, "2 turns lost")]
CSV = 'Roll,Result\n1-2,"A café’s sign, rotted"\n3-5,Mud\n6,2 turns lost\n'
TEXT = "1-2 A café’s sign, rotted\n3-5 Mud\n6 2 turns lost\n"


def build_workbook(*rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def build_foundry_table(key, **kwargs):
    results = [{"range": [low, high], key: f"<p>{text}</p>", **kwargs} for low, high, text in ROWS]
    return json.dumps({"name": "Bog", "formula": "1d6", "results": results[::-1]})


def parse_rows(raw):
    table = read_table(raw if isinstance(raw, bytes) else raw.encode())
    return table.dice, [(row.low, row.high, row.text) for row in table.rows]


SOURCES_BY_FORMAT = {
    "csv": CSV,
    "semicolons": "Roll;Result\n1-2;A café’s sign, rotted\n3-5;Mud\n6;2 turns lost\n",
    "tabs": "1-2\tA café’s sign, rotted\n3-5\tMud\n6\t2 turns lost\n",
    "windows": CSV.replace("\n", "\r\n").encode("cp1252"),
    "utf-16": CSV.encode("utf-16"),
    "bom": CSV.encode("utf-8-sig"),
    "en dashes": CSV.replace("-", " – "),
    "capitals": CSV.replace("Roll,Result", "ROLL,RESULT"),
    "empty rows": CSV.replace("\n", "\n,\n\n"),
    "a title": "In the bog,\n" + CSV,
    "two columns": 'From,To,Result\n1,2,"A café’s sign, rotted"\n3,5,Mud\n6,6,2 turns lost\n',
    "pasted": TEXT,
    "fenced": f"```csv\n{CSV}```",
    "from a pdf": "IN THE BOG\nD6 Result\n" + TEXT.replace("sign, ", "sign,\n"),
    "open-ended": TEXT.replace("6 2", "6+ 2"),
    "markdown": "# Bog\n\n| d6 | Result |\n|--|--|\n| 1–2 | A café’s sign, rotted |\n"
    "| 3–5 | **Mud** |\n| 6 | 2 turns lost |",
    "xlsx": build_workbook(
        ["Bog"], [], ["D6", "Result"], ["1-2", ROWS[0][2]], ["3-5", "Mud"], [6, ROWS[2][2]]
    ),
    "old foundry": build_foundry_table("text"),
    "foundry 13": build_foundry_table("description", name=""),
}


@pytest.mark.parametrize("file_format", SOURCES_BY_FORMAT)
def test_a_table_reads_the_same_however_it_was_saved(file_format):
    assert parse_rows(SOURCES_BY_FORMAT[file_format]) == ("D6", ROWS)


@pytest.mark.parametrize(
    ("rolls", "dice"),
    [
        ("1-3 4-6", "D6"),
        ("2-7 8-12", "2D6"),
        ("11-36 41-66", "D66"),
        ("1-9 10-20", "D20"),
        ("01-50 51-00", "D100"),
    ],
)
def test_the_die_is_worked_out(rolls, dice):
    assert parse_rows("\n".join(f"{roll} Mud" for roll in rolls.split()))[0] == dice


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        ("1-2 Mud\n4-6 Silt", "No row covers 3"),
        ("1-4 Mud\n4-6 Silt", "Two rows cover 4"),
        ("1-3 Mud\n4-7 Silt", "fits no usual dice"),
        ("Roll,Result\n1-3,Mud\n,Silt\n4-6,Peat", "Line 3 has no roll"),
        (
            build_workbook([datetime.date(2020, 2, 1), "Mud"], [datetime.date(2020, 6, 3), "Silt"]),
            "into dates",
        ),
        ("1000000D6\n1 Mud\n2-5 Silt", "fits no usual dice"),
        ("2 Skeletons\n3 Zombies\n4 Ghouls", "fits no usual dice"),
        ("1-3\n4-6", "Line 1 has a roll, but no result"),
        ('{"results": [{"range": [1, 6]}]}', "1-6 has no text"),
        ('{"name": "Bog",}', "not valid JSON"),
        ('{"name": "Bog"}', "no Foundry VTT table"),
        (b"%PDF-1.7", "Paste the table"),
        ("", "no table here"),
        (b"1 Mud\n" * 200_000, "larger than"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_ambiguous_or_broken_gets_its_cause(raw, cause):
    with pytest.raises(TableParseError, match=cause):
        parse_rows(raw)


def test_a_row_is_an_encounter_only_if_it_is_nothing_but_known_monsters():
    table = read_table(b"1-3 1D6+3 skeletons & 1 Wight\n4-5 2 Mummies and a cat\n6 Mud")
    encounter_row, *others = build_table_entry(load_bundled_library(), table)["rows"]
    assert [(monster["count"], monster["monster"]) for monster in encounter_row["monsters"]] == [
        ("1D6+3", "catacombs:skeleton"),
        ("1", "catacombs:wight"),
    ]
    assert not any("monsters" in row for row in others)


def format_rows(source):
    table = read_table(source)
    return f"{table.dice}: " + " / ".join(f"{row.low}-{row.high} {row.text}" for row in table.rows)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Finds (D4+1)\n2 or less Ash\n3 Tin\n4+ Jade", "D4+1: 2-2 Ash / 3-3 Tin / 4-5 Jade"),
        ("D4+D6\n2-5 Ash\n6-10 Tin", "D4+D6: 2-5 Ash / 6-10 Tin"),
        ("1d4 + 1d6,Find\n2-5,Ash\n6-10,Tin", "D4+D6: 2-5 Ash / 6-10 Tin"),
        ("D6-3\n-2 to -1 Ash\n0-3 Tin", "D6-3: -2--1 Ash / 0-3 Tin"),
        ("D10\n0-4 Ash\n5-9 Tin", "D10 - 1: 0-4 Ash / 5-9 Tin"),
        ("D10\n1-8 Ash\n9 Tin\n0 Jade", "D10: 1-8 Ash / 9-9 Tin / 10-10 Jade"),
        ("1-8 Ash\n9-0 Tin", "D10: 1-8 Ash / 9-10 Tin"),
        ("d%\n00 Ash\n01-99 Tin", "D100 - 1: 0-0 Ash / 1-99 Tin"),
        ("01-99 Ash\n00 Tin", "D100: 1-99 Ash / 100-100 Tin"),
        ("D1000\n1-10 Ash\n11-1000 Tin", "D1000: 1-10 Ash / 11-1000 Tin"),
        ("Gems\nEach sells for 2D6 gold\n1-2 Ash\n3-4 Tin", "D4: 1-2 Ash / 3-4 Tin"),
        ("D4\n1-2 He pays\n3 gold\n3-4 Tin", "D4: 1-2 He pays 3 gold / 3-4 Tin"),
        ("1-2 It is worth\n1,000 Gold\n3-4 Tin", "D4: 1-2 It is worth 1,000 Gold / 3-4 Tin"),
        ("1-2 Ash.\n3-4 He is at\n-1 To Hit.", "D4: 1-2 Ash. / 3-4 He is at -1 To Hit."),
        ("20 Finds\n\n1-2 Ash\n3-4 Tin", "D4: 1-2 Ash / 3-4 Tin"),
        (
            "1 Ash\n2 An urn. Roll a D6:\n1-2 Dust\n3-6 Oil\n3-4 Tin",
            "D4: 1-1 Ash / 2-2 An urn. Roll a D6: 1-2 Dust 3-6 Oil / 3-4 Tin",
        ),
        ("1 Ash    3 Oil\n2 Tin    4 Jade", "D4: 1-1 Ash / 2-2 Tin / 3-3 Oil / 4-4 Jade"),
        ("D4\n1 Ash 3 Oil\n2 Tin 4 Jade", "D4: 1-1 Ash / 2-2 Tin / 3-3 Oil / 4-4 Jade"),
        ("D2\n1 Pay 3 gold\n2 Pay 4 gold", "D2: 1-1 Pay 3 gold / 2-2 Pay 4 gold"),
        ("1\tAsh\t3\tOil\n2\tTin\t4\tJade", "D4: 1-1 Ash / 2-2 Tin / 3-3 Oil / 4-4 Jade"),
        ("D3;Find;D3;Find\n1;Ash;3;Oil\n2;Tin;;", "D3: 1-1 Ash / 2-2 Tin / 3-3 Oil"),
        ("D2,Result,Gold\n1,Ash,3\n2,Tin,4", "D2: 1-1 Ash — Gold: 3 / 2-2 Tin — Gold: 4"),
        ("Gold,Result,D2\n,-,\n30,Ash,1\n4,Tin,2", "D2: 1-1 Gold: 30 — Ash / 2-2 Gold: 4 — Tin"),
        ("2 - 2 Orcs\n1 -1 Move", "D2: 1-1 -1 Move / 2-2 2 Orcs"),
        ("D6\n1-2\nAsh, still\nwarm\n3-6\n2 Rats", "D6: 1-2 Ash, still warm / 3-6 2 Rats"),
        ("D2,Name,Notes\n1,Ash,Warm\n2,Tin,", "D2: 1-1 Ash — Warm / 2-2 Tin"),
        ("Find,D4\nAsh,1-3\nTin,4", "D4: 1-3 Ash / 4-4 Tin"),
        ('1\t"Who," she asks\n2\tA 6" nail', 'D2: 1-1 "Who," she asks / 2-2 A 6" nail'),
        ('1,"Ash\n2,"Tin, bent" ', 'D2: 1-1 "Ash / 2-2 Tin, bent'),
        ("1 <b>Ash</b> &amp; oil\n2 <name> waits", "D2: 1-1 Ash & oil / 2-2 <name> waits"),
        (
            "1 [[/gmr 1d4 # few]] Rats\n2 [[2d6]]{Some} Bats",
            "D2: 1-1 1d4 Rats / 2-2 Some (2d6) Bats",
        ),
        (
            "<h1>Urn</h1><table><tr><th>D3<th>Result<tr><td>1<td rowspan=2><p>Ash</p>warm"
            "</td></tr><tr><td>2</td></tr><tr><td>3</td><td>Tin</td></tr></table>",
            "D3: 1-1 Ash warm / 2-2 Ash warm / 3-3 Tin",
        ),
        ("- 5 Rats\n- 12 Bats", "D2: 1-1 5 Rats / 2-2 12 Bats"),
        ("1 Ã©\n2 âˆ’1", "D2: 1-1 Ã© / 2-2 âˆ’1"),
        ("1 −1 Move\n2 Å".encode(), "D2: 1-1 −1 Move / 2-2 Å"),
        ('{"results": [{"range": [1, 2], "text": "A\\u0000sh\\ud800"}]}', "D2: 1-2 Ash"),
    ],
)
def test_a_table_is_read_as_it_was_meant(text, expected):
    assert format_rows(text) == expected


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("D4\n1-4 Ash\n5 Tin", "Line 3: 5 cannot be rolled on D4"),
        ("D4\n1-2 Ash\n3-6 Tin", "3-6 cannot all be rolled on D4"),
        ("D66\n11-16 Ash\n17-20 Oil\n21-66 Tin", "17-20 cannot be rolled"),
        ("1-3 Ash\n4-6 Some old tin\n7 Jade", "fits no usual dice"),
        ("1 Ash\n2 Oil\n2 Tin\n3-4 Jade", "Two rows cover 2"),
        ("1 Pay 3 gold\n2 Pay 4 gold", "may hold two rows side by side"),
        ("Day,Night,Result\n1-2,1,Ash\n3-4,2-4,Tin", "Day and Night are both columns of rolls"),
        ("1/1-3 Ash\n1/4-6 Oil\n2/1-6 Tin", "Line 1 has two ranges, one for each die"),
        ("D4;Find\n1-2;\n3-4;", "The results are empty"),
        ("Ash 1-2\nTin 3-4", "ends with a range"),
        ("Find,Worth\nAsh,little\nTin,some\nOil,much", "several cells"),
        ("Find\tWorth\nAsh\tlittle", "No column holds the rolls"),
        ("5 Rats\n12 Bats", "fits no usual dice"),
        ("1-3 Ash\nTin", "Only line 1 has a roll"),
        ('[{"roll": 1},\n{"roll": 2}]', "no Foundry VTT table"),
        ("1 Упырь\n2 Вурдалак".encode("cp1251"), "Save it as UTF-8"),
        (build_workbook([1, "=A1*2"], [2, "Tin"]), "B1 has a formula whose result was never saved"),
        (build_workbook([1, "#REF!"], [2, "Tin"]), "B1 holds the error #REF!"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_table_is_refused_rather_than_misread(source, cause):
    with pytest.raises(TableParseError, match=cause):
        read_table(source)


def test_a_workbooks_merged_cells_and_escapes_are_read():
    workbook = openpyxl.Workbook()
    for row in (["Urn"], ["1-2", "Ash,_x000D_\nwarm"], [None, "and deep"], [3, "Tin"], [4]):
        workbook.active.append(row)
    for cell_range in ("A1:B1", "A2:A3", "B4:B5"):
        workbook.active.merge_cells(cell_range)
    workbook.save(file := io.BytesIO())
    assert format_rows(file.getvalue()) == "D4: 1-2 Ash, warm and deep / 3-3 Tin / 4-4 Tin"


def test_a_workbook_that_libreoffice_saved_has_its_formulas_and_merged_cells_read():
    data = (Path(__file__).parent.parent / "saved" / "libreoffice-table.xlsx").read_bytes()
    assert format_rows(data) == "D4: 1-2 Ash, warm and deep / 3-3 20 gold / 4-4 20 gold"


@pytest.mark.parametrize("member", ["xl/workbook.xml", "xl/worksheets/sheet1.xml", "xl/styles.xml"])
@pytest.mark.parametrize(("old", "new"), [(b"<", b"<<"), (b'="', b'="x'), (b">1<", b">1e<")])
def test_a_damaged_workbook_is_refused_or_read_whole(member, old, new):
    data = build_workbook([1, "Ash"], [2, "Tin"])
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        members = {name: source.read(name) for name in source.namelist()}
    members[member] = members[member].replace(old, new)
    try:
        outcome = format_rows(build_zip(members))
    except TableParseError as error:
        outcome = str(error)
    assert outcome == "D2: 1-1 Ash / 2-2 Tin" or outcome.startswith(
        ("This is damaged", "There is no table")
    )


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("1D6+1D3 Skeletons", ["1D6+1D3"]),
        ("d3 x 2 Zombies + two Ghouls", ["D3 X 2", "2"]),
        ("2D6 - 1 Skeletons, a Wight", ["2D6 - 1", "1"]),
    ],
)
def test_a_count_of_monsters_may_be_any_sum_of_dice(text, counts):
    [row, _] = build_table_entry(load_bundled_library(), read_table(f"1: {text}\n2: Mud"))["rows"]
    assert [band["count"] for band in row["monsters"]] == counts
    assert all(parse_expression(count) for count in counts)


@pytest.mark.parametrize("separator", ["\nLoot D6", "Loot (D6)", "\nLoot"])
def test_two_tables_pasted_together_are_refused(separator):
    with pytest.raises(TableParseError, match="more than one table"):
        read_table(f"Traps D6\n1-2 Pit\n3-6 Gas\n{separator}\n1-3 Rags\n4-6 Gem")
