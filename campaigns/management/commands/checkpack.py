from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaigns.library.cache import compile_with_packs, load_packs
from campaigns.management.base import PreparedCommand
from rules.content.library import PackError
from rules.content.validation import find_faults


class Command(PreparedCommand):
    help = "Check a pack's folder or zip, or the whole library."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", nargs="?", type=Path)

    def run_command(self, path: Path | None, **_: Any) -> None:
        packs = [self.read_pack(path)] if path else load_packs()
        if errors := find_faults(compile_with_packs(packs), packs):
            raise PackError(errors)
        for pack in packs:
            self.stdout.write(f"{pack.manifest.id}: {len(pack.entries)} entries, no problems.")
