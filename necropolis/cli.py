"""The `necropolis` command: Django's, with `serve` as its default."""

import gc
import io
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from necropolis.data_directory import create_data_directory


def main() -> None:
    # Startup allocates many objects and little garbage. The server resets the threshold later.
    gc.set_threshold(50_000)
    os.environ["DJANGO_SETTINGS_MODULE"] = "necropolis.settings"
    for stream in (sys.stdout, sys.stderr):
        # A service's log is a pipe, and must show each line as it is written.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(line_buffering=True)
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    try:
        create_data_directory()
        # Django would defer this, and report a bad data directory as an unknown command.
        import necropolis.settings  # noqa: F401
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line(["necropolis", *arguments])
