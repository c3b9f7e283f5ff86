from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.db import DatabaseError, connection

from campaigns.backups import database as database_backups
from campaigns.backups import schedule
from campaigns.library.upgrades import refresh_bundled_packs
from campaigns.management.base import PreparedCommand, prepare_database


class Command(PreparedCommand):
    help = "Put a backup in the place of everything that is stored, which is backed up first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def prepare(self) -> None:
        """Do nothing: the database may be damaged, so it is prepared after the file is
        validated.
        """

    def run_command(self, file: Path, **_: Any) -> None:
        with database_backups.open_checked_backup(file) as alias:
            try:
                prepare_database()
                backup_path = database_backups.store_backup("before-restore")
                database_backups.restore_backup(alias)
            except DatabaseError as error:
                # A locked or full database is an OperationalError, and is not damaged.
                if connection.vendor != "sqlite" or type(error) is not DatabaseError:
                    raise
                backup_path = _move_damaged_database()
                prepare_database()
                database_backups.restore_backup(alias)
        refresh_bundled_packs()
        schedule.prune_backups()
        self.stdout.write(f"Restored from {file}.\nWhat it replaced is kept in {backup_path}.")


def _move_damaged_database() -> Path:
    connection.close()
    database, directory = (
        Path(connection.settings_dict["NAME"]),
        database_backups.build_backup_path("damaged"),
    )
    directory.mkdir()
    for path in database.parent.glob(f"{database.name}*"):
        path.rename(directory / path.name)
    return directory
