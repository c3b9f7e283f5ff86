"""A field's description is the docstring under it.

pydantic's `use_attribute_docstrings` would parse every source file at each start.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import BaseModel


@cache
def get_field_descriptions(model: type[BaseModel]) -> dict[str, str]:
    """Return the descriptions of the fields of `model`, by their names in packs."""
    descriptions: dict[str, str] = {}
    for base in reversed(model.__mro__):
        if base.__module__.startswith("rules."):
            descriptions |= _parse_module(base.__module__).get(base.__name__, {})
    return {
        info.alias or name: descriptions[name]
        for name, info in model.model_fields.items()
        if descriptions.get(name)
    }


def add_field_descriptions(json_schema: dict[str, Any], model: type[BaseModel]) -> None:
    for name, description in get_field_descriptions(model).items():
        json_schema["properties"][name]["description"] = description


@cache
def _parse_module(module: str) -> dict[str, dict[str, str]]:
    """Return the docstring of each annotated attribute, by class name and attribute name."""
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: _read_docstrings(node) for node in tree.body if type(node) is ast.ClassDef}


def _read_docstrings(definition: ast.ClassDef) -> dict[str, str]:
    docstrings = {}
    for statements in pairwise([*definition.body, None]):
        match statements:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                docstrings[name] = inspect.cleandoc(text)
            case ast.AnnAssign(target=ast.Name(name)), _:
                docstrings[name] = ""
    return docstrings
