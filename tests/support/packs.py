"""Small test packs, and helpers that load them."""

import io
import shutil

from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse
from PIL import Image

from campaigns.library import upgrades
from rules.content import archives, loader

MANIFEST = "format: 1\nid: bog\ntitle: The Bog\nrequires: [base]\n"


HAG = "monsters:\n  - {id: hag, title: Hag, profile: {wounds: 9}, picture: hag.png}\n"


def run_command(*arguments):
    call_command(*map(str, arguments), stdout=(output := io.StringIO()), stderr=io.StringIO())
    return output.getvalue()


def build_png():
    Image.new("RGB", (40, 30), "green").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def write_pack_zip(tmp_path, **kwargs):
    members = {"pack.yaml": MANIFEST, "hag.yaml": HAG, "hag.png": build_png()} | kwargs
    (path := tmp_path / "bog.zip").write_bytes(archives.build_zip(members))
    return path


def upload_file(gm, view_name, data, **fields):
    return gm.client.post(
        reverse(f"admin:{view_name}"), {"file": SimpleUploadedFile("f", data)} | fields
    )


def upgrade_with_change(tmp_path, transform):
    directory = shutil.copytree(loader.BUNDLED_DIRECTORY / "dark-necropolis", tmp_path / "pack")
    for file in directory.rglob("*.yaml"):
        file.write_text(transform(file.read_text()))
    upgrades.upgrade_packs([directory])
