import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection

from campaigns.backups import schedule, schema_version
from campaigns.backups.database import NEWER_VERSION_MESSAGE
from campaigns.exceptions import InvalidArchiveError, RequestRejectedError
from campaigns.library import files
from campaigns.library.upgrades import refresh_bundled_packs
from campaigns.models import Party
from rules.content import archives
from rules.content.importers.files import TableParseError
from rules.content.library import MissingEntryError, PackError, RawPack
from rules.content.loader import describe_problem
from rules.dice import DiceError
from rules.engine.errors import CommandRejectedError
from rules.engine.parts import FORMAT


def check_option_ranges(options: dict[str, Any], **ranges: tuple[int, int]) -> None:
    for name, (minimum, maximum) in ranges.items():
        if options[name] is not None and not minimum <= options[name] <= maximum:
            raise CommandError(f"--{name} must be between {minimum} and {maximum:,}.")


def prepare_database() -> None:
    """Migrate the database and upgrade its packs. Raise if a newer version has written it."""
    with _hold_advisory_lock():
        if schema_version.is_database_newer():
            raise InvalidArchiveError(
                f"The database {connection.settings_dict['NAME']} {NEWER_VERSION_MESSAGE}"
            )
        if schema_version.has_pending_migrations():
            schedule.back_up_before_migrating()
            call_command("migrate", interactive=False, verbosity=0)
        if connection.vendor != "sqlite":
            call_command("createcachetable", verbosity=0)
        if Party.objects.filter(format__gt=FORMAT).exists():
            raise InvalidArchiveError(
                f"A game in {connection.settings_dict['NAME']} {NEWER_VERSION_MESSAGE}"
            )
        refresh_bundled_packs()


@contextmanager
def _hold_advisory_lock() -> Iterator[None]:
    """Hold a PostgreSQL advisory lock, since several hosts may start at once."""
    is_postgresql = connection.vendor == "postgresql"
    if is_postgresql:
        connection.cursor().execute("SELECT pg_advisory_lock(hashtext('necropolis'))")
    try:
        yield
    finally:
        if is_postgresql:
            connection.cursor().execute("SELECT pg_advisory_unlock_all()")


class PreparedCommand(BaseCommand):
    """Sets up the data directory first, and reports bad input without a traceback."""

    requires_system_checks = []

    def prepare(self) -> None:
        prepare_database()

    def run_command(self, *args: Any, **options: Any) -> None:
        raise NotImplementedError

    def read_pack(self, path: Path) -> RawPack:
        try:
            pack_files = archives.read_files(path)
        except ValueError as error:
            raise CommandError(f"{path}: {error}") from None
        return files.read_pack_files(pack_files, f"{path}/")

    def handle(self, *_: Any, **options: Any) -> None:
        try:
            self.prepare()
            self.run_command(**options)
        except PackError as error:
            problems_text = "\n".join(map(describe_problem, error.problems))
            count = len(error.problems)
            raise CommandError(
                f"{count} problem{'' if count == 1 else 's'}:\n{problems_text}"
            ) from None
        except (
            DiceError,
            MissingEntryError,
            CommandRejectedError,
            RequestRejectedError,
            TableParseError,
            InvalidArchiveError,
        ) as error:
            raise CommandError(str(error)) from None
        except OSError as error:
            raise CommandError(f"{error.filename or 'Cannot write'}: {error.strerror}.") from None
        except (DatabaseError, sqlite3.Error) as error:
            name = connection.settings_dict["NAME"]
            raise CommandError(f"Cannot use the database {name}: {error}") from None
