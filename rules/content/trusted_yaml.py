"""Parse the bundled packs with libyaml, which is ten times as fast as the pack loader.

PyYAML follows YAML 1.1, in which `on` and `no` are booleans. These resolvers are those of 1.2.
A test checks that both parsers read every bundled file alike.
"""

import re
from typing import Any

import yaml

SCALAR_PATTERNS = {
    "null": r"~|null|",
    "bool": r"true|false",
    "int": r"-?(0|[1-9][0-9]*)",
    "float": r"-?[0-9]*\.[0-9]+",
    "merge": r"<<",
}


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    yaml_implicit_resolvers = {
        None: [
            (f"tag:yaml.org,2002:{name}", re.compile(f"(?:{pattern})$"))
            for name, pattern in SCALAR_PATTERNS.items()
        ]
    }


def read_trusted_yaml(source: bytes) -> Any:
    return yaml.load(source, _Loader)
