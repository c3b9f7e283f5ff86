from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaigns.library import files
from campaigns.management.base import PreparedCommand
from rules.content.loader import describe_problem


class Command(PreparedCommand):
    help = "Load a pack's folder or zip, in place of any earlier version of it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path)

    def run_command(self, path: Path, **_: Any) -> None:
        pack = files.resolve_pack_id(self.read_pack(path), replace_existing=None)
        removed, _changed = files.list_affected_titles(pack)
        for error in files.load_pack(pack):
            self.stderr.write(f"Warning: {describe_problem(error)}")
        self.stdout.write(f"{pack.manifest.id}: {len(pack.entries)} entries loaded.")
        for title in removed:
            self.stdout.write(f"Removed, since the pack no longer has it: {title}")
