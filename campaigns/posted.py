"""Parse the POST requests of live pages."""

import json
import secrets
from typing import Any, ClassVar

from django.http import HttpRequest
from pydantic import BaseModel, ValidationError

from campaigns.exceptions import InvalidRequestError

MALFORMED_MESSAGE = "That request made no sense. Reload the page."
NON_COMMAND_FIELDS = ("command", "key", "stay", "csrfmiddlewaretoken")


def parse_posted_fields(request: HttpRequest) -> dict[str, Any]:
    """Return the form's fields and the button's JSON.

    `who[]` is a list, and `profile.wounds` nests.
    """
    fields: dict[str, Any] = {}
    for name, values in request.POST.lists():
        if name.endswith("[]"):
            fields[name[:-2]] = values
        elif name not in NON_COMMAND_FIELDS and values[-1].strip():
            *parent_keys, leaf_key = name.split(".", 2)
            container = fields
            for part in parent_keys:
                if not isinstance(container.get(part), dict):
                    container[part] = {}
                container = container[part]
            container[leaf_key] = values[-1]
    try:
        return fields | dict(json.loads(request.POST.get("command", "")))
    except ValueError, TypeError, RecursionError:
        raise InvalidRequestError(MALFORMED_MESSAGE) from None


def get_request_key(request: HttpRequest) -> str:
    """Return the idempotency key that the client made, or a new one."""
    return request.POST.get("key", "")[:64] or secrets.token_hex(16)


def get_tab_id(request: HttpRequest) -> str:
    return request.headers.get("X-Tab", "")[:64]


def is_partial(request: HttpRequest) -> bool:
    return request.headers.get("HX-Request") == "true"


class RequestModel(BaseModel, defer_build=True):
    """A posted request that is not a game command. `do` is its name in the posted JSON."""

    do: ClassVar[str]


def parse_request[R: RequestModel](request: HttpRequest, base: type[R]) -> R:
    """Validate the posted fields as the direct subclass of `base` that their `do` names."""
    fields = parse_posted_fields(request)
    model = next((model for model in base.__subclasses__() if model.do == fields.get("do")), None)
    if model is None:
        raise InvalidRequestError(MALFORMED_MESSAGE)
    try:
        return model.model_validate(request.POST.dict() | fields)
    except ValidationError:
        raise InvalidRequestError(MALFORMED_MESSAGE) from None
