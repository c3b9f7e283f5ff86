"""Render and cache handouts. A subprocess renders them, since Pillow would retain 30 MB."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from dataclasses import asdict
from pathlib import Path

from django.conf import settings

from rules.projections.floors import FloorArtwork
from rules.projections.pictures import DrawnArtwork

# Increment when the rendering changes, to invalidate cached images.
CACHE_VERSION = 1

# All of a party's clients request a new handout concurrently.
_render_locks = {"handouts": threading.Lock(), "sections": threading.Lock()}


def get_handout_image(handout: DrawnArtwork) -> bytes:
    return _get_drawing("handouts", asdict(handout))


def get_floor_image(floor: FloorArtwork) -> bytes:
    return _get_drawing("sections", floor)


def _get_drawing(module: str, description: object) -> bytes:
    """Return what `module` draws for the JSON `description`, as WebP, from the disk if cached."""
    request = json.dumps(description).encode()
    name = hashlib.sha256(repr((CACHE_VERSION, module, request)).encode()).hexdigest()
    file: Path = settings.DATA_DIRECTORY / "drawn" / f"{name}.webp"
    if not file.exists():
        with _render_locks[module]:
            if not file.exists():
                data = _draw_in_subprocess(module, request)
                _cache_drawing(file, data)
                return data
    return file.read_bytes()


def _draw_in_subprocess(module: str, request: bytes) -> bytes:
    return subprocess.run(
        [sys.executable, "-m", f"campaigns.images.{module}"],
        input=request,
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        check=True,
    ).stdout


def _cache_drawing(file: Path, data: bytes) -> None:
    """Cache a drawing on disk. If the disk is full, do nothing."""
    partial_file = file.with_suffix(f".{os.getpid()}")
    try:
        file.parent.mkdir(exist_ok=True)
        partial_file.write_bytes(data)
        partial_file.replace(file)
    except OSError:
        partial_file.unlink(missing_ok=True)
