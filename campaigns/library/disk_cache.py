"""Keep the compiled library between starts. Loading it is far faster than compiling it."""

import contextlib
import hashlib
import logging
import os
import pickle
import sys
from pathlib import Path
from typing import Any

import pydantic
from django.conf import settings

logger = logging.getLogger(__name__)

FILE_NAME = "compiled-library"


def _build_key(revision: str) -> bytes:
    versions = revision, settings.RULES_VERSION, pydantic.VERSION, sys.version
    return hashlib.sha256(repr(versions).encode()).digest()


def load_compiled(revision: str) -> Any:
    """Return what this code last saved for `revision`, or None."""
    key = _build_key(revision)
    try:
        with Path(settings.DATA_DIRECTORY, FILE_NAME).open("rb") as file:
            return pickle.load(file) if file.read(len(key)) == key else None
    except FileNotFoundError:
        return None
    except OSError, EOFError, pickle.UnpicklingError:
        logger.warning("%s cannot be read", FILE_NAME, exc_info=True)
        return None


def save_compiled(revision: str, compiled: Any) -> None:
    """Replace the cached file. If the disk is full, do nothing."""
    file = Path(settings.DATA_DIRECTORY, FILE_NAME)
    partial_file = file.with_suffix(f".{os.getpid()}")
    with contextlib.suppress(OSError):
        partial_file.write_bytes(_build_key(revision) + pickle.dumps(compiled))
        partial_file.replace(file)
    partial_file.unlink(missing_ok=True)
