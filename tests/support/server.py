"""The real server, run as a subprocess on loopback."""

import atexit
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

MANAGE_COMMAND = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
# Unlike localhost, this host name is not a secure context, which matches a LAN address.
HOST = "table.test"


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@cache
def prepare_template_directory():
    """Return an initialised data directory to copy, since a server's first start is slow."""
    directory = Path(tempfile.mkdtemp(prefix="necropolis-template-"))
    atexit.register(shutil.rmtree, directory, ignore_errors=True)
    with Server(directory / "home", use_template=False):
        return directory / "home"


def copy_template(data_directory, uses_sqlite):
    """Copy the prepared data directory, without its secret key."""
    template = prepare_template_directory()
    data_directory.mkdir(mode=0o700)
    shutil.copytree(template / "static", data_directory / "static")
    (template / "drawn").mkdir(exist_ok=True)
    # All servers share one cache of rendered floor images.
    (data_directory / "drawn").symlink_to(template / "drawn", target_is_directory=True)
    if uses_sqlite:
        for name in ("necropolis.sqlite3", "compiled-library"):
            shutil.copy(template / name, data_directory)


class Server:
    def __init__(
        self,
        data_directory,
        command=MANAGE_COMMAND,
        port=0,
        seed=None,
        workers=1,
        use_template=True,
        **settings,
    ):
        if use_template and command is MANAGE_COMMAND and not Path(data_directory).exists():
            copy_template(Path(data_directory), uses_sqlite="DATABASE_URL" not in settings)
        if seed is not None:
            command = [
                sys.executable,
                str(Path(__file__).parent / "seeded_server.py"),
                str(seed),
            ]
        self.shutdown_output = ""
        self.environment = environment = os.environ | {
            "NECROPOLIS_HOME": str(data_directory),
            "NECROPOLIS_HOSTS": HOST,
            "DATABASE_URL": "",
            **settings,
        }
        arguments = ["serve", "--host", "127.0.0.1", "--port", str(port), "--no-browser"]
        arguments += ["--workers", str(workers)]
        self.process = subprocess.Popen(
            [*command, *arguments],
            cwd=Path(data_directory).parent,
            env=environment,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.startup_output = ""
        for line in self.process.stdout:
            self.startup_output += line
            if "Ctrl-C" in line:
                break
        self.link, printed_port = re.search(r"https?://[\w.]+:(\d+)\S*", self.startup_output).group(
            0, 1
        )
        self.port = port or int(printed_port)
        self.url = f"http://127.0.0.1:{self.port}"

    def run_command(self, *arguments, **kwargs):
        """Run a management command on this server's data directory."""
        command = [*MANAGE_COMMAND, *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, **kwargs
        )

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        """Send SIGINT (SIGTERM on Windows), and return the exit code."""
        if self.process.poll() is not None:
            return self.process.returncode
        self.process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
        try:
            self.shutdown_output = self.process.communicate(timeout=20)[0]
        finally:
            self.process.kill()
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
