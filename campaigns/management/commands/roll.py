import re
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from campaigns.library.cache import get_library
from campaigns.management.base import PreparedCommand
from rules.content.library import Library, MissingEntryError
from rules.content.schema.entries import Monster
from rules.content.schema.tables import Table
from rules.dice import Dice, DiceError, Scope, as_number, compute_odds, parse_expression


class Command(PreparedCommand):
    help = "Roll an expression such as 2D6+3, or a table."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("what", nargs="+", help="an expression, or the id of a table")
        parser.add_argument("--dice", default="", help="the first faces, as in 3,4")
        parser.add_argument("--odds", action="store_true", help="list each outcome's exact chance")

    def run_command(self, what: list[str], dice: str, **options: Any) -> None:
        library, raw = get_library(), " ".join(what)
        table = _find_table(library, raw)
        expression = parse_expression(table.dice if table else raw)
        if options["odds"]:
            self.stdout.write(
                "\n".join(
                    f"{value}\t{probability}"
                    for value, probability in compute_odds(expression).items()
                )
            )
            return
        faces = re.findall(r"[^\s,]+", dice)
        if not all(face.isdecimal() and len(face) < 8 for face in faces):
            raise CommandError(f"--dice takes the faces as numbers, as in 3,4, not “{dice}”.")
        scope = Scope(source := Dice(map(int, faces)))
        total = as_number(expression.evaluate(scope))
        lines = [str(total)]
        if table:
            row = table.get_row(total)
            lines.append(row.title or row.text)
            for band in row.monsters:
                count = as_number(parse_expression(band.count).evaluate(scope))
                lines.append(f"{count} {library.get(Monster, band.monster).get_name(count)}")
        if unused_count := len(source.fixed_faces):
            raise CommandError(
                f"--dice gives {len(faces)} faces, which is {unused_count} too many."
            )
        self.stdout.write("\n".join(filter(None, lines)))


def _find_table(library: Library, raw: str) -> Table | None:
    try:
        return library.get_effective_table(library.find(Table, raw.strip().lower()).id)
    except MissingEntryError:
        if re.fullmatch(r"[a-z][\w:-]*", raw.lower()) and not _is_plain_dice(raw):
            raise
        return None


def _is_plain_dice(raw: str) -> bool:
    try:
        return not parse_expression(raw).get_names()
    except DiceError:
        return bool(re.match(r"d\d", raw, re.IGNORECASE))
