from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import connection

from campaigns.backups import database as database_backups
from campaigns.management.base import PreparedCommand


class Command(PreparedCommand):
    help = "Write every game, account, adventure and picture to one file. Play can go on."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def run_command(self, file: Path, **_: Any) -> None:
        if file.is_dir() or not file.parent.is_dir():
            raise CommandError(f"{file}: name a file, in a folder that exists.")
        if file.resolve() == Path(connection.settings_dict["NAME"]).resolve():
            raise CommandError(f"{file} is the database itself.")
        if file.exists() and file.stat().st_size and not database_backups.is_sqlite_file(file):
            raise CommandError(f"{file} exists, and is no earlier backup. Choose another name.")
        database_backups.write_backup(file)
        self.stdout.write(f"Backed up to {file} ({file.stat().st_size / 1e6:.1f} MB).")
