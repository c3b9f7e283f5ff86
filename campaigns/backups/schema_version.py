"""Compare a database's schema version by migration names, since loading migrations is slow."""

import pkgutil
from pathlib import Path

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.migrations.recorder import MigrationRecorder


def get_applied_migrations(alias: str = DEFAULT_DB_ALIAS) -> set[tuple[str, str]]:
    return set(MigrationRecorder(connections[alias]).applied_migrations())


def has_pending_migrations() -> bool:
    return bool(_get_installed_migrations() - get_applied_migrations())


def is_database_newer(alias: str = DEFAULT_DB_ALIAS) -> bool:
    return any(
        app == "campaigns" for app, _ in get_applied_migrations(alias) - _get_installed_migrations()
    )


def _get_installed_migrations() -> set[tuple[str, str]]:
    return {
        (app.label, module.name)
        for app in apps.get_app_configs()
        for module in pkgutil.iter_modules([str(Path(app.path, "migrations"))])
    }
