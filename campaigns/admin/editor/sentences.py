"""Format rules and steps as sentences. It reads raw data, so invalid ones can be shown too."""

import re
from typing import Any

from pydantic import BaseModel

from rules.content.library import Library
from rules.content.schema.fields import Index, UnknownReferenceError, strip_pack_prefix
from rules.content.schema.script import Step, find_step_model
from rules.content.schema.shapes import get_field_shape, get_fields
from rules.guide.glossary import describe_trigger

NAMES = {
    "actor": "the Warrior",
    "here": "everyone here",
    "party": "the whole party",
    "self": "its holder",
}
MAX_QUOTE_LENGTH = 70


class SentenceFormatter:
    def __init__(self, library: Library, index: Index) -> None:
        self.library, self.index = library, index

    def format_sentence(self, model: type[BaseModel], raw: Any) -> str:
        text = self._format_clause(model, raw).removesuffix(":")
        return text[:1].upper() + text[1:] + ("" if text.endswith((".", "”", "?")) else ".")

    def _format_clause(self, model: type[BaseModel], raw: Any) -> str:
        model = (find_step_model(raw) if model is Step else model) or Step
        if model is Step or not isinstance(raw, dict):
            return "something that is not understood"
        fields = get_fields(model)

        def format_placeholder(name: str) -> str:
            value = raw.get(name, fields[name].get_default(call_default_factory=True))
            return (
                "?"
                if name not in raw and fields[name].is_required()
                else self._format_field(fields[name], value)
            )

        def format_optional_part(match: re.Match[str]) -> str:
            return (
                match[1]
                if all(raw.get(name) for name in re.findall(r"\{(\w+)\}", match[1]))
                else ""
            )

        template = getattr(model, "sentence_template", "") or model.__name__.lower()
        if issubclass(model, Step):
            template = f"[if {{if}}, ]{template}"
        return re.sub(
            r"\{(\w+)\}",
            lambda match: format_placeholder(match[1]),
            re.sub(r"\[(.*?)\]", format_optional_part, template),
        )

    def _format_field(self, info: Any, value: Any) -> str:
        shape = get_field_shape(info)
        if value is None:
            return "…"
        if shape.model and isinstance(value, list | tuple):
            clauses = [self._format_clause(shape.model, member) for member in value]
            return f"({'; '.join(clauses)})" if len(clauses) > 1 else "".join(clauses) or "nothing"
        if isinstance(value, dict):
            return ", ".join(f"{name} = {member}" for name, member in value.items())
        if isinstance(value, bool) and shape.kind == "bool":
            return ""
        text, meaning = str(value).lower() if isinstance(value, bool) else str(value), shape.meaning
        if meaning and meaning.kinds:
            return self._get_title(meaning.kinds, text)
        if meaning and meaning.category == "event":
            return describe_trigger(text)
        if meaning and (meaning.category == "flag" or meaning.category.startswith("expression")):
            return NAMES.get(text) or re.sub(r"'[^']*'|[a-z_]+", self._format_name, text)
        if shape.kind == "prose":
            is_short = len(text) <= MAX_QUOTE_LENGTH
            return f"“{text if is_short else text[:MAX_QUOTE_LENGTH].rstrip() + '…'}”"
        return text

    def _get_title(self, kinds: tuple[str, ...], reference: str) -> str:
        try:
            return self.library.by_id[self.index.resolve(kinds, reference)].title
        except UnknownReferenceError, KeyError:
            return strip_pack_prefix(reference) or "?"

    def _format_name(self, match: re.Match[str]) -> str:
        flag = self.library.flags.get(match[0])
        return f"‹{flag.title}›" if flag else match[0].replace("_", " ")
