class CommandRejectedError(Exception):
    """A command cannot be executed. The message is shown to its issuer."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class RuleViolationError(CommandRejectedError):
    """The GM may give the command again, with `force`."""


class ScriptError(CommandRejectedError):
    """A step failed. The GM may give the command again, skipping that step."""
