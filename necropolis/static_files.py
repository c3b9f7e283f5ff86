"""Join static files into bundles. Over HTTP/1.1, a browser fetches only six files at a time."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from servestatic.storage import CompressedStaticFilesStorage

# It maps each bundle's name to the names of its files, in order.
MANIFEST = "bundles.json"
# The modules of a bundle share one scope, so their top-level names must differ.
MODULE_SYNTAX = re.compile(r"^import .* from .*;\n|^export ", re.MULTILINE)
COMMENT_LINE = re.compile(r"^ *(//.*|/\*.*\*/)\n", re.MULTILINE)


class BundlingStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        bundles = json.loads(self._read_text(MANIFEST))
        for name, sources in bundles.items():
            text = "\n".join(map(self._read_text, sources))
            text = COMMENT_LINE.sub("", MODULE_SYNTAX.sub("", text))
            Path(self.path(name)).write_text(text, encoding="utf-8")
        yield from super().post_process(paths | dict.fromkeys(bundles), **options)

    def _read_text(self, name: str) -> str:
        return Path(self.path(name)).read_text(encoding="utf-8")
