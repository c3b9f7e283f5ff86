"""Errors whose message is for the user. `campaigns.error_responses` maps them to HTTP."""


class RequestRejectedError(Exception):
    """A request was refused outside the engine. `field` names the form field at fault, if any."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class InvalidRequestError(RequestRejectedError):
    """A request's fields do not validate."""


class StaleRequestError(RequestRejectedError):
    """A request refers to something that has changed since its page was rendered."""


class LimitExceededError(RequestRejectedError):
    """A request would exceed a count or a length."""


class InvalidImageError(RequestRejectedError):
    """An upload is too large, or is not an image."""


class InvalidArchiveError(Exception):
    """A backup or a party's file cannot be read."""
