from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from campaigns.management.base import PreparedCommand


class Command(PreparedCommand):
    help = "Give a GM a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="?", help="it can be left out if there is only one GM")

    def run_command(self, name: str | None, **_: Any) -> None:
        names = list(User.objects.order_by("username").values_list("username", flat=True))
        matches = (
            [name]
            if name in names
            else [username for username in names if (name or username).lower() == username.lower()]
        )
        if len(matches) != 1:
            message = f"Name one of: {', '.join(names)}." if names else "No GM has an account yet."
            raise CommandError(message)
        try:
            call_command(changepassword.Command(), matches[0], stdout=self.stdout)
        except EOFError, KeyboardInterrupt:
            raise CommandError("The password is as it was.") from None
