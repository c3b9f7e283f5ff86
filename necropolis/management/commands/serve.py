import os
import shutil
import threading
import webbrowser
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.urls import reverse

from campaigns import network
from campaigns.management.base import PreparedCommand, check_option_ranges
from campaigns.network import ALL_INTERFACES
from campaigns.services.accounts import needs_first_account
from campaigns.views.accounts import get_setup_token
from necropolis.server import open_listener, serve_until_stopped


class Command(PreparedCommand):
    help = "Start Necropolis."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=ALL_INTERFACES, help="the address to listen on")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="processes, on PostgreSQL")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def run_command(self, host: str, port: int, workers: int, no_browser: bool, **_: Any) -> None:
        check_option_ranges({"workers": workers}, workers=(1, 64))
        if workers > 1 and connection.vendor != "postgresql":
            raise CommandError(
                "--workers above 1 needs PostgreSQL, named by DATABASE_URL. "
                "On SQLite, one process could not wake the phones that another serves."
            )
        os.environ[network.LISTEN_HOST_VARIABLE] = host
        listener = open_listener(host, port)
        port = listener.getsockname()[1]
        _collect_static_files()
        is_first_run = needs_first_account()
        url_host = {ALL_INTERFACES: "localhost", "::": "localhost"}.get(host, host)
        url = f"http://{f'[{url_host}]' if ':' in url_host else url_host}:{port}"
        url = settings.PUBLIC_URL or url
        url += reverse("setup", args=[get_setup_token()]) if is_first_run else "/"

        def print_startup_message() -> None:
            purpose = "Create the GM's account (this link works once)" if is_first_run else "The GM"
            self.stdout.write(f"Necropolis is running.\n\n  {purpose}:\n    {url}\n")
            if not settings.PUBLIC_URL:
                self.stdout.write(
                    f"  Phones on the same Wi-Fi:\n    {_describe_phone_addresses(host, port)}\n"
                )
            storage_location = (
                settings.DATA_DIRECTORY if connection.vendor == "sqlite" else "PostgreSQL"
            )
            self.stdout.write(f"\nGames are saved in {storage_location}. Ctrl-C stops the server.")
            if not (no_browser or settings.PUBLIC_URL):
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

        serve_until_stopped(listener, workers, print_startup_message)
        self.stdout.write("Stopped. Everything is saved.")


def _describe_phone_addresses(host: str, port: int) -> str:
    ips = [address.ip for address in network.list_reachable_addresses()]
    if ips:
        return "\n    ".join(f"http://{ip}:{port}/" for ip in ips)
    if host == ALL_INTERFACES:
        return (
            "This computer is on no network. Join one, and see “Invite players” on the dashboard."
        )
    return f"None can connect, since the server listens on {host} alone."


def _collect_static_files() -> None:
    root = settings.STATIC_ROOT
    if not (root / "complete").exists():
        shutil.rmtree(root.parent, ignore_errors=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        (root / "complete").touch()
