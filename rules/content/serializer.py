"""Serialise packs to YAML files, and build the JSON Schema that validates them."""

import io
import json
import sys
from typing import Any

from pydantic.json_schema import models_json_schema
lazy from ruamel.yaml import YAML
lazy from ruamel.yaml.scalarstring import LiteralScalarString

from rules.content.archives import MANIFEST, Files
from rules.content.library import RawPack
from rules.content.loader import HEADINGS
from rules.content.schema.entries import KINDS
from rules.content.schema.script import STEPS

SCHEMA_FILE = "pack.schema.json"


def dump_yaml(data: Any) -> str:
    yaml, stream = YAML(), io.StringIO()
    # ruamel.yaml changes some strings when it folds them.
    yaml.width = sys.maxsize
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(_prepare_for_dump(data), stream)
    return stream.getvalue()


def _prepare_for_dump(data: Any) -> Any:
    """Copy the data, so that no alias is written, with multi-line text as a block scalar."""
    if isinstance(data, dict):
        return {key: _prepare_for_dump(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_prepare_for_dump(member) for member in data]
    if isinstance(data, str) and "\n" in data and data.replace("\n", "").isprintable():
        return LiteralScalarString(data)
    return data


def build_pack_files(pack: RawPack) -> Files:
    files = {MANIFEST: dump_yaml(pack.manifest.model_dump(mode="json", exclude_defaults=True))}
    for heading, kind in HEADINGS.items():
        if entries := [
            {"id": entry.slug, **entry.data} for entry in pack.entries if entry.kind == kind
        ]:
            schema_comment = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
            files[f"{heading}.yaml"] = schema_comment + dump_yaml({heading: entries})
    files[SCHEMA_FILE] = build_json_schema()
    return {name: text.encode() for name, text in files.items()} | pack.pictures


def build_json_schema() -> str:
    """Build the JSON Schema of a pack's files, other than its manifest."""
    steps = [step for _, step in sorted(STEPS.items()) if not step.internal]
    _, schema = models_json_schema([(model, "validation") for model in (*KINDS.values(), *steps)])
    schema["$defs"]["Step"] = {"anyOf": [{"$ref": f"#/$defs/{step.__name__}"} for step in steps]}
    properties = {
        heading: {"type": "array", "items": {"$ref": f"#/$defs/{KINDS[kind].__name__}"}}
        for heading, kind in sorted(HEADINGS.items())
    }
    header = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Necropolis pack file",
    }
    document = (
        header
        | {"type": "object", "properties": properties, "additionalProperties": False}
        | schema
    )
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"
