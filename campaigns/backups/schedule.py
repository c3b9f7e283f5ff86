"""Scheduled automatic backups."""

import logging
import shutil
import sqlite3
import threading
from datetime import date, timedelta

from django.db import DatabaseError, connection

from campaigns.backups import database as database_backups

logger = logging.getLogger(__name__)

MAX_DAILY_BACKUPS = 14
MAX_MONTHLY_BACKUPS = 12
# How many pre-upgrade backups, and how many pre-restore backups, are retained.
MAX_BACKUPS_PER_REASON = 5

_last_day: date | None = None
_thread: threading.Thread | None = None


def back_up_before_migrating() -> None:
    if connection.vendor == "sqlite" and connection.introspection.table_names():
        database_backups.store_backup("before-upgrade")
        prune_backups()


def start_daily_backup(**_: object) -> None:
    global _last_day, _thread
    if _last_day != (today := date.today()):
        _last_day = today
        _thread = threading.Thread(target=_write_daily_backup, args=[today])
        _thread.start()


def wait_for_backup() -> None:
    if _thread:
        _thread.join()


def prune_backups() -> None:
    """Delete old backups, keeping the last of each month."""
    directory = database_backups.get_backup_directory()
    daily_paths = sorted(directory.glob(f"daily-*{database_backups.SUFFIX}"))
    monthly_paths = {
        daily_path.name[: len("daily-YYYY-MM")]: daily_path
        for daily_path in daily_paths[:-MAX_DAILY_BACKUPS]
    }
    expired_paths = set(daily_paths[:-MAX_DAILY_BACKUPS]) - set(
        list(monthly_paths.values())[-MAX_MONTHLY_BACKUPS:]
    )
    for reason in ("before-upgrade", "before-restore"):
        expired_paths |= set(
            sorted(directory.glob(f"{reason}-*{database_backups.SUFFIX}"))[:-MAX_BACKUPS_PER_REASON]
        )
    for expired_path in expired_paths:
        expired_path.unlink(missing_ok=True)
    for scratch_path in directory.glob(f"{database_backups.SCRATCH_PREFIX}*"):
        if date.fromtimestamp(scratch_path.stat().st_mtime) < date.today() - timedelta(days=1):
            shutil.rmtree(scratch_path, ignore_errors=True)


def _write_daily_backup(today: date) -> None:
    try:
        if not (
            path := database_backups.get_backup_directory()
            / f"daily-{today}{database_backups.SUFFIX}"
        ).exists():
            database_backups.write_backup(path)
            prune_backups()
    except (OSError, DatabaseError, sqlite3.Error) as error:
        logger.error("Today's backup could not be made: %s", error)
    finally:
        connection.close()
