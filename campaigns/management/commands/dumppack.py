from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from campaigns.library import files
from campaigns.management.base import PreparedCommand
from rules.content.archives import build_zip


class Command(PreparedCommand):
    help = "Write a pack to a new folder, or to a zip if the path ends in .zip."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("pack")
        parser.add_argument("path", type=Path)

    def run_command(self, pack: str, path: Path, **_: Any) -> None:
        if path.is_file() or (path.is_dir() and any(path.iterdir())):
            raise CommandError(f"{path} is there already. Name a new folder or zip.")
        dumped = files.dump_pack(pack)
        zipped = path.suffix.lower() == ".zip"
        targets = (
            {path: build_zip(dumped)}
            if zipped
            else {path / name: data for name, data in dumped.items()}
        )
        for target, data in targets.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(data)
        self.stdout.write(f"{pack}: written to {path}.")
