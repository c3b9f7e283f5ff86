"""Database backups. They are SQLite on every backend, so migrations can upgrade old ones."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from itertools import batched
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.models import F, Max, Model
from django.db.utils import load_backend
from django.utils import timezone

from campaigns.backups import schema_version
from campaigns.exceptions import InvalidArchiveError
from campaigns.library import cache as library_cache
from campaigns.models import Party
from campaigns.services import snapshots
from rules.content.schema.fields import map_strings
from rules.engine.parts import FORMAT, from_parts

SUFFIX = ".necropolis"
SQLITE_HEADER = b"SQLite format 3\0"
SCRATCH_PREFIX = ".unfinished-"
BATCH_SIZE = 200
NEWER_VERSION_MESSAGE = (
    "was made by a newer Necropolis. Upgrade this one first. Nothing has been changed."
)


def get_backup_directory() -> Path:
    backups: Path = settings.DATA_DIRECTORY / "backups"
    backups.mkdir(mode=0o700, exist_ok=True)
    return backups


def write_backup(path: Path) -> None:
    """Write a consistent snapshot of the database atomically, without blocking games."""
    with make_scratch_path(path.parent) as temporary_path:
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with contextlib.closing(sqlite3.connect(temporary_path)) as copy:
                connection.connection.backup(copy)
                _strip_sessions(copy)
        else:
            with _open_as_database(temporary_path) as alias, transaction.atomic():
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                _run_migrations(alias)
                _replace_rows(DEFAULT_DB_ALIAS, alias)
        temporary_path.chmod(0o600)
        with temporary_path.open("rb+") as raw:
            os.fsync(raw.fileno())
        temporary_path.replace(path)


@contextlib.contextmanager
def open_checked_backup(path: Path, name: str = "") -> Iterator[str]:
    """Yield a database alias for a validated, migrated copy of the backup."""
    with make_scratch_path(get_backup_directory()) as temporary_path:
        shutil.copyfile(path, temporary_path)
        with _open_as_database(temporary_path) as alias:
            _validate_backup(alias, name or path.name)
            yield alias


@transaction.atomic
def restore_backup(alias: str) -> None:
    """Replace the database's contents with the backup's. A running server need not restart."""
    max_revision = Party.objects.aggregate(highest=Max("revision"))["highest"] or 0
    _replace_rows(alias, DEFAULT_DB_ALIAS)
    # Servers cache games by revision.
    Party.objects.update(revision=F("revision") + max_revision + 1)
    library_cache.mark_changed()


def build_backup_path(reason: str) -> Path:
    return get_backup_directory() / f"{reason}-{timezone.localtime():%Y-%m-%d-%H%M%S-%f}"


def store_backup(reason: str) -> Path:
    write_backup(path := build_backup_path(reason).with_suffix(SUFFIX))
    return path


def is_sqlite_file(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def _validate_backup(alias: str, name: str) -> None:
    """Check the backup's integrity, and that its library and every game load."""
    try:
        with connections[alias].cursor() as cursor:
            is_intact = cursor.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        if not any(app == "campaigns" for app, _ in schema_version.get_applied_migrations(alias)):
            raise InvalidArchiveError(f"{name} is no Necropolis backup.")
        if schema_version.is_database_newer(alias):
            raise InvalidArchiveError(f"{name} {NEWER_VERSION_MESSAGE}")
        if not is_intact:
            raise InvalidArchiveError(f"{name} is damaged. Nothing has been changed.")
        _run_migrations(alias)
        library_cache.load_packs(using=alias)
        for party in Party.objects.using(alias):
            if party.format > FORMAT:
                raise InvalidArchiveError(f"{name} {NEWER_VERSION_MESSAGE}")
            from_parts(snapshots.load_parts(party))
    except (DatabaseError, ValueError, KeyError) as error:
        cause = str(error).partition("\n")[0]
        raise InvalidArchiveError(
            f"{name} is damaged, or is no Necropolis backup: {cause}."
        ) from None


def _run_migrations(alias: str) -> None:
    call_command("migrate", database=alias, interactive=False, verbosity=0, skip_checks=True)


def _strip_sessions(copy: sqlite3.Connection) -> None:
    """Delete all sessions from the backup, and merge its journal into the file."""
    copy.execute("PRAGMA secure_delete=ON")
    if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_session'").fetchone():
        copy.execute("DELETE FROM django_session")
        copy.commit()
    copy.execute("PRAGMA journal_mode=DELETE")


def _replace_rows(source: str, target: str) -> None:
    app_models = apps.get_models(include_auto_created=True)
    models: list[type[Model]] = [
        model for model in app_models if model._meta.app_label != "sessions"
    ]
    database = connections[target]
    with transaction.atomic(using=target), database.cursor() as cursor:
        tables = [model._meta.db_table for model in models]
        for statement in database.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in models:
            rows = model._base_manager.using(source).order_by().iterator(BATCH_SIZE)
            for batch in batched(rows, BATCH_SIZE, strict=False):
                if database.vendor == "postgresql":
                    _replace_nul_characters(batch)
                model._base_manager.using(target).bulk_create(batch)
        for statement in database.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _replace_nul_characters(rows: Iterable[Model]) -> None:
    """Replace NUL characters, which format 1 could store in SQLite and PostgreSQL rejects."""
    for row in rows:
        for name, value in list(vars(row).items()):
            if isinstance(value, str | dict | list):
                setattr(row, name, map_strings(value, lambda text: text.replace("\0", "\ufffd")))


@contextlib.contextmanager
def make_scratch_path(parent_directory: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=parent_directory, prefix=SCRATCH_PREFIX) as temporary_path:
        yield Path(temporary_path) / "backup"


@contextlib.contextmanager
def _open_as_database(path: Path) -> Iterator[str]:
    """Register the file as a database for this thread, and yield its alias."""
    database_options: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    database_settings = connections.configure_settings({DEFAULT_DB_ALIAS: database_options})[
        DEFAULT_DB_ALIAS
    ]
    alias = f"backup-{uuid.uuid4().hex}"
    connections[alias] = load_backend(database_options["ENGINE"]).DatabaseWrapper(
        database_settings, alias
    )
    try:
        yield alias
    finally:
        connections[alias].close()
        del connections[alias]
