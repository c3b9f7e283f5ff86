"""Close a SQLite database and checkpoint its write-ahead log into the main file."""

import sqlite3
from contextlib import closing
from typing import Any
from weakref import WeakSet

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.backends.signals import connection_created
from django.dispatch import receiver

# Django keeps one for each thread, and can close only the current thread's.
_connections: WeakSet[Any] = WeakSet()


@receiver(connection_created)
def _track_connection(connection: Any, **_: Any) -> None:
    if connection.alias == DEFAULT_DB_ALIAS:
        _connections.add(connection)


def close_database() -> None:
    """Close every SQLite connection. Call only after all threads have stopped querying."""
    if connection.vendor != "sqlite":
        return
    for open_connection in list(_connections):
        if open_connection.connection is not None:
            open_connection.connection.close()
    # Closing is not enough while another program has the file open.
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as checkpoint_connection:
        checkpoint_connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
