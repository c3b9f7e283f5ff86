"""The one mapping from exceptions to HTTP responses."""

import errno
import json
import logging
import sqlite3
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from campaigns.exceptions import RequestRejectedError
from campaigns.limits import DISK_FULL_MESSAGE
from campaigns.posted import is_partial, parse_posted_fields
from rules.content.library import MissingEntryError
from rules.dice import DiceError
from rules.engine.errors import CommandRejectedError, RuleViolationError, ScriptError

logger = logging.getLogger(__name__)

RETRY_SECONDS = 5
DISK_FULL_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
LOCKED_MESSAGE = "Another program has the database locked. Close it, and try again."
# By SQLite's primary result code, or by PostgreSQL's SQLSTATE.
DATABASE_FAILURE_MESSAGES: dict[int | str | None, str] = {
    sqlite3.SQLITE_FULL: DISK_FULL_MESSAGE,
    sqlite3.SQLITE_BUSY: LOCKED_MESSAGE,
    sqlite3.SQLITE_LOCKED: LOCKED_MESSAGE,
    sqlite3.SQLITE_READONLY: "The server may not write to its data folder.",
    sqlite3.SQLITE_IOERR: "The server's disk is full or failing.",
    "53100": DISK_FULL_MESSAGE,
}


def build_error_response(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """Return the response that explains `error`, or None if it is a bug."""
    if isinstance(error, CommandRejectedError | RequestRejectedError):
        if "command" in request.POST:
            return _render_rejection(request, error)
        return render_error(request, str(error), 409)
    if isinstance(error, MissingEntryError | DiceError):
        return _explain_changed_content(request, error)
    if isinstance(error, OSError) and error.errno in DISK_FULL_ERRNOS:
        cause = DISK_FULL_MESSAGE
    elif isinstance(error, OperationalError | InterfaceError | sqlite3.OperationalError):
        cause = _describe_database_failure(error)
    else:
        return None
    logger.error("Storage failed: %s", error)
    prefix = "That was not saved, and the game is as it was. " * (request.method == "POST")
    return render_error(request, prefix + cause, 503)


def explain_bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django's `handler400`."""
    if isinstance(exception, DisallowedHost):
        return HttpResponse(render_to_string("400.html"), status=400)
    if isinstance(exception, RequestDataTooBig):
        limit = f"{settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20:g} MB"
        return render_error(request, f"That is too much text. A form sends at most {limit}.", 413)
    return render_error(request, "That request could not be read. Reload the page.", 400)


def render_error(request: HttpRequest, message: str, status: int) -> HttpResponse:
    template = "notice.html" if is_partial(request) else "error.html"
    return HttpResponse(render_to_string(template, {"message": message}), status=status)


def render_notice(
    request: HttpRequest,
    message: str,
    *,
    buttons: dict[str, dict[str, Any]],
    field: str = "",
    details: Sequence[str] = (),
) -> HttpResponse:
    """Answer a command that was not performed. `buttons` holds commands by their labels."""
    context = {
        "path": request.path,
        "message": message,
        "field": field,
        "details": details,
        "buttons": [(label, json.dumps(command)) for label, command in buttons.items()],
    }
    return HttpResponse(render_to_string("notice.html", context), status=422)


def _render_rejection(
    request: HttpRequest, error: CommandRejectedError | RequestRejectedError
) -> HttpResponse:
    buttons: dict[str, dict[str, Any]] = {}
    if isinstance(error, RuleViolationError):
        buttons = {"Do it anyway": parse_posted_fields(request) | {"force": True}}
    elif isinstance(error, ScriptError):
        buttons = {"Skip that step": parse_posted_fields(request) | {"skip_failures": True}}
    return render_notice(request, str(error), field=error.field, buttons=buttons)


def _describe_database_failure(error: Exception) -> str:
    driver_error = error if isinstance(error, sqlite3.Error) else error.__cause__
    if isinstance(driver_error, sqlite3.Error):
        code: int | str | None = getattr(driver_error, "sqlite_errorcode", 0) & 0xFF
    else:
        code = getattr(driver_error, "sqlstate", None)
    unreachable = "The database cannot be reached just now. Try again in a moment."
    return DATABASE_FAILURE_MESSAGES.get(code, unreachable)


def _explain_changed_content(request: HttpRequest, error: Exception) -> HttpResponse:
    """Report a library edit that broke a game. Only a GM sees `error`, which may be secret."""
    if request.path.startswith(("/gm/", "/admin/")):
        message = f"{error} Correct it or bring it back, under “Edit adventures”."
        return render_error(request, message, 409)
    message = (
        "The GM has something to correct in the adventure. This page will come back by itself."
    )
    response = render_error(request, message, 409)
    response["Refresh"] = str(RETRY_SECONDS)
    return response
