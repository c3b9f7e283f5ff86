"""PostgreSQL and nginx test instances, on loopback, in a temporary directory."""

import os
import re
import shutil
import subprocess
import tempfile
import uuid
from functools import cached_property
from pathlib import Path

from tests.support.server import MANAGE_COMMAND, find_free_port

HOSTING_MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def find_program(program):
    debian_directories = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return shutil.which(
        program,
        path=os.pathsep.join([*map(str, debian_directories), *os.get_exec_path(), "/usr/sbin"]),
    )


class Postgres:
    def __init__(self):
        self.directory, self.port = (
            Path(tempfile.mkdtemp(prefix="necropolis-pg-")),
            find_free_port(),
        )
        if IS_ROOT:
            shutil.chown(self.directory, "postgres")
        self._run_program(
            "initdb", "--auth=trust", "--username=quest", "--encoding=UTF8", "--no-sync"
        )
        self.start()

    def start(self):
        options = f"-p {self.port} -k {self.directory} -c listen_addresses=127.0.0.1"
        self._run_program("pg_ctl", "start", "--wait", "-o", options, "-l", self.directory / "log")

    def stop(self, mode="fast"):
        self._run_program("pg_ctl", "stop", "--wait", "-m", mode)

    @cached_property
    def prepared_database(self):
        """The name of a database that is migrated, and has the bundled packs."""
        url = self.create_database()
        environment = {"DATABASE_URL": url, "NECROPOLIS_HOME": str(self.directory / "home")}
        command = [*MANAGE_COMMAND, "roll", "1"]
        subprocess.run(command, env=os.environ | environment, check=True, capture_output=True)
        return url.rpartition("/")[2]

    def create_database(self, template="template1"):
        """Create a database from `template`, and return its URL."""
        import psycopg

        name, server = f"n{uuid.uuid4().hex}", f"postgres://quest@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"{server}/{name}"

    def _run_program(self, program, *arguments):
        command = [find_program(program), "-D", self.directory / "data", *arguments]
        user = "postgres" if IS_ROOT else None
        subprocess.run(
            command, check=True, user=user, cwd=self.directory, stdout=subprocess.DEVNULL
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop("immediate")
        shutil.rmtree(self.directory)


class Nginx:
    """An nginx process with the configuration in the manual and a certificate for localhost."""

    def __init__(self, directory, port, upstream):
        self.certificate, key = directory / "certificate.pem", directory / "key.pem"
        openssl_arguments = (
            "req -x509 -newkey rsa:2048 -nodes -subj /CN=a -addext subjectAltName=DNS:localhost"
        )
        files = ["-keyout", key, "-out", self.certificate]
        subprocess.run(
            ["openssl", *openssl_arguments.split(), *files], check=True, capture_output=True
        )
        server_block = re.search(r"```nginx\n(.*?)```", HOSTING_MANUAL.read_text(), re.S)[1]
        for example_value, test_value in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "quest.example.org": "localhost",
            "127.0.0.1:8000": f"127.0.0.1:{upstream}",
            "/etc/ssl/quest.pem": self.certificate,
            "/etc/ssl/quest.key": key,
        }.items():
            assert example_value in server_block
            server_block = server_block.replace(example_value, str(test_value))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temp_path_directives = "".join(f"{kind}_temp_path {directory}/{kind};" for kind in kinds)
        (directory / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {directory}/pid; events {{}}"
            f"http {{ access_log off; {temp_path_directives} {server_block} }}"
        )
        self.process = subprocess.Popen(
            [find_program("nginx"), "-e", "stderr", "-c", directory / "nginx.conf"]
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
