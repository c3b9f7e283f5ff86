"""One GM's long jobs and oversized inputs, timed while another table plays."""

import io
import itertools
import os
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from rules.content.archives import build_zip
from tests.support.remote import RemoteGm
from tests.support.server import MANAGE_COMMAND, Server

MANIFEST = "{format: 1, id: large, title: Large, requires: [base]}"
MONSTER = (
    "  - {{id: n{0}, title: N{0}, gold: 5, has: [fly], profile: {{wounds: 3, strength: 3}}}}\n"
)


def build_pack(text):
    return build_zip({"pack.yaml": MANIFEST, "entries.yaml": text})


def build_monster_pack(count):
    return build_pack("monsters:\n" + "".join(map(MONSTER.format, range(count))))


@contextmanager
def measure_during_play(table, rows, name):
    """Time the block, and the slowest action that `table` makes meanwhile."""
    durations, stop = [], threading.Event()

    def send_actions():
        for verb in itertools.cycle(("wound", "heal")):
            start = time.perf_counter()
            table.run_command(verb, who=table.warriors[:1], amount="1")
            durations.append(time.perf_counter() - start)
            if stop.wait(0.25):
                return

    with ThreadPoolExecutor(1) as executor:
        future, start = executor.submit(send_actions), time.perf_counter()
        try:
            yield
        finally:
            stop.set()
        seconds = time.perf_counter() - start
        future.result()
    rows.append((name, f"{seconds:.1f} s; another table's slowest action {max(durations):.2f} s"))


def measure_jobs(server, gm):
    """Measure the long jobs. `gm` must own the large party."""
    rows, table = [], gm.connect_through(server.url).create_party()
    gm.client.timeout = 300
    with measure_during_play(table, rows, "Exporting a party of 20,000 actions"):
        party = gm.client.get(f"{gm.path}export/").content
    with measure_during_play(table, rows, "Importing it"):
        assert gm.submit("/import/", {}, files={"file": party}).is_redirect
    pack = build_monster_pack(5000)
    with measure_during_play(table, rows, "Loading a pack of 5,000 monsters"):
        assert gm.submit("/admin/campaigns/pack/load/", {}, files={"file": pack}).is_redirect
    with measure_during_play(table, rows, "Making and downloading a backup of all that"):
        assert gm.client.get("/backup/").content.startswith(b"SQLite")
    return rows


def build_oversized_inputs():
    """Return each limit's name, with the command and the file that exceed it."""
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("pack.yaml", MANIFEST)
        with archive.open("huge.png", "w") as member:
            for _ in range(201):
                member.write(bytes(10**6))
    return {
        "a pack's values": ("checkpack", build_pack("monsters: [" + "1," * 1_400_000 + "]")),
        "a pack's entries": ("checkpack", build_monster_pack(30_000)),
        "a pack's YAML": ("checkpack", build_pack("#" * 3_000_001)),
        "a pack's depth": ("checkpack", build_pack("monsters: " + "[" * 5000)),
        "a pack's bytes": ("checkpack", bomb.getvalue()),
        "a pack's files": ("checkpack", build_zip({f"{index}.yaml": "" for index in range(1001)})),
        "a table's bytes": ("importtable", b"1 Ash\n" * 200_000),
        "a table's rows": (
            "importtable",
            "".join(f"{index} Ash\n" for index in range(1, 7000)).encode(),
        ),
        "outcomes": ("roll", "+".join(["D100"] * 80)),
    }


def measure_limits(environment, directory):
    results = {}
    for name, (command, data) in build_oversized_inputs().items():
        arguments = [data, "--odds"] if command == "roll" else [directory / "input"]
        if command != "roll":
            arguments[0].write_bytes(data)
        start = time.perf_counter()
        process = subprocess.Popen(
            [*MANAGE_COMMAND, command, *arguments],
            env=environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, process.returncode, usage = os.wait4(process.pid, 0)
        assert process.returncode, name
        results[name] = time.perf_counter() - start, usage.ru_maxrss / 1024
    slowest = max(results, key=results.get)
    peak = max(memory for _, memory in results.values())
    name = f"Refusing input past each of {len(results)} limits, with the command's start"
    return [(name, f"at most {results[slowest][0]:.1f} s ({slowest}) and {peak:.0f} MB")]


def measure_jobs_and_limits(directory):
    with Server(directory / "jobs") as server:
        gm = RemoteGm.create_first_party(server)
        rows = measure_limits(server.environment, directory)
        subprocess.run(
            [sys.executable, "-m", "scripts.scale", "10", "--log-only"],
            env=server.environment | {"DJANGO_SETTINGS_MODULE": "necropolis.settings"},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return measure_jobs(server, gm) + rows


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_path:
        print(
            *(
                f"| {name} | {result} |"
                for name, result in measure_jobs_and_limits(Path(temporary_path))
            ),
            sep="\n",
        )
