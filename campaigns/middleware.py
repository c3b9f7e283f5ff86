"""Request limits, error responses and compression."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin

from campaigns.error_responses import build_error_response, render_error
from campaigns.limits import MAX_UPLOAD_BYTES
from campaigns.text import JSON_NUL


class RequestValidationMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > MAX_UPLOAD_BYTES:
            return render_error(
                request, f"An upload has at most {MAX_UPLOAD_BYTES // 10**6} MB.", 413
            )
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        """Reject a request that contains NUL, which PostgreSQL can neither store nor query."""
        try:
            fields = [*request.GET.lists(), *request.POST.lists()]
        except OSError as error:
            # Django writes a large upload to a temporary file while it reads the form.
            if response := build_error_response(request, error):
                return response
            raise
        field_values = [value for _, values in fields for value in values]
        json_values = [
            value for name, values in fields if name in ("command", "of") for value in values
        ]
        if "\0" in "".join([request.path, *field_values]) or JSON_NUL.search(
            " ".join(json_values).encode()
        ):
            return render_error(request, "That holds a character that cannot be stored.", 400)
        return None


class ErrorResponseMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return build_error_response(request, error)


class TextGZipMiddleware(GZipMiddleware):
    """Compresses text responses only. Pictures and downloads gain nothing."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        is_text = response.get("Content-Type", "").startswith("text/")
        return super().process_response(request, response) if is_text else response
