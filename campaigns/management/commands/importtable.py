from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaigns.library import persistence, table_import
from campaigns.library.cache import get_library
from campaigns.management.base import PreparedCommand
from rules.content.importers.files import MAX_FILE_BYTES
from rules.content.importers.tables import read_table
from rules.content.schema.fields import slugify_title
from rules.content.schema.tables import Table


class Command(PreparedCommand):
    help = "Import a table from text, CSV, TSV, xlsx, Markdown or Foundry VTT JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="print it, and save nothing")
        parser.add_argument("--title", help="if not the table's own, or the file's name")
        parser.add_argument("--replaces", metavar="TABLE", help="roll it in place of this one")

    def run_command(self, file: Path, dry_run: bool, title: str | None, **options: Any) -> None:
        with file.open("rb") as stream:
            table = read_table(stream.read(MAX_FILE_BYTES + 1))
        replaces = options["replaces"] and get_library().find(Table, options["replaces"]).id
        for row in table.rows:
            self.stdout.write(f"{row.low}-{row.high}\t{row.text}")
        if not dry_run:
            title = title or table.title or file.stem
            incoming = table_import.build_table_entries(
                table, title, replaces, slugify_title(file.stem)
            )
            persistence.save_packs(persistence.build_packs_with_entries(incoming), "An import")
            pack, entry = incoming[0]
            self.stderr.write(f"Saved as {pack}:{entry.slug}, on {table.dice}.", str)
