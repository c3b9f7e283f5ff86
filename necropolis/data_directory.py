"""The data directory, which holds the database and the secret key."""

import hashlib
import os
import secrets
from pathlib import Path

import django
import platformdirs
from django.core.exceptions import ImproperlyConfigured

KEY_FILE = "secret-key"


def get_data_directory() -> Path:
    configured = os.environ.get("NECROPOLIS_HOME")
    return (
        Path(configured or platformdirs.user_data_dir("Necropolis", False)).expanduser().resolve()
    )


def read_secret_key(data_directory: Path) -> str:
    """Return "" until `create_data_directory` has run. Django refuses to sign with that."""
    key_file = data_directory / KEY_FILE
    return key_file.read_text(encoding="ascii") if key_file.exists() else ""


def create_data_directory() -> None:
    """Create the directory and the key if they are missing. Call before loading the settings."""
    data_directory = get_data_directory()
    try:
        data_directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not read_secret_key(data_directory):
            (data_directory / KEY_FILE).touch(mode=0o600)
            (data_directory / KEY_FILE).write_text(secrets.token_urlsafe(50), encoding="ascii")
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the data folder {data_directory}: {error.strerror}. "
            "Set NECROPOLIS_HOME to a folder that you can write to."
        ) from None


def compute_version(pattern: str, *directories: Path) -> str:
    """Hash the names, sizes and times of the files in `directories` that match `pattern`."""
    files = [
        (file.name, file.stat()) for root in directories for file in sorted(root.rglob(pattern))
    ]
    file_stats = [(name, stat.st_size, stat.st_mtime_ns) for name, stat in files]
    return hashlib.sha256(repr([django.__version__, file_stats]).encode()).hexdigest()[:10]
