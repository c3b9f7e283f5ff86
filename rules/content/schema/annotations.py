"""The schema's type annotations as a small tree, for code that traverses them."""

from dataclasses import dataclass, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from rules.content.schema.fields import FieldMeaning, get_field_meaning


@dataclass(frozen=True, slots=True)
class TypeNode:
    kind: Literal["scalar", "model", "literal", "union", "list", "mapping"]
    # The class of a scalar or a model, or a literal's values.
    value: Any = None
    # A union's alternatives without None, a list's member, or a mapping's key and value.
    children: tuple[TypeNode, ...] = ()
    meaning: FieldMeaning | None = None


def parse_annotation(annotation: Any) -> TypeNode:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        node = parse_annotation(arguments[0])
        return replace(node, meaning=get_field_meaning(arguments[1:]) or node.meaning)
    if origin is Literal:
        return TypeNode("literal", arguments)
    if origin in (Union, UnionType):
        children = tuple(
            parse_annotation(argument) for argument in arguments if argument is not NoneType
        )
        return children[0] if len(children) == 1 else TypeNode("union", children=children)
    if origin is tuple:
        return TypeNode("list", children=(parse_annotation(arguments[0]),))
    if origin is dict:
        return TypeNode("mapping", children=tuple(map(parse_annotation, arguments)))
    is_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
    return TypeNode("model" if is_model else "scalar", annotation)
