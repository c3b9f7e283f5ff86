"""Load test on loopback: many parties, each with a GM and four player clients.

Every action gives all four Warriors gold, and each phone must receive its log line.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import aiohttp
import psutil

from tests.support.remote import RemoteGm
from tests.support.server import Server
from tests.support.services import Postgres

PARTIAL_HEADERS = {"HX-Request": "true", "Accept-Encoding": "gzip"}
ACTION_INTERVAL_SECONDS = 5


class Results:
    def __init__(self):
        self.delays, self.errors, self.expected, self.connected = [], [], 0, 0


class Table:
    def __init__(self, gm, results):
        gm.create_party()
        self.site, self.results, self.warriors = gm.site, results, gm.warriors
        self.gm = gm.path, dict(gm.client.cookies)
        self.phones = []
        for index in range(4):
            phone = gm.join_phone(index)
            self.phones.append((phone.path, dict(phone.client.cookies)))
            phone.client.close()
        # When each action was sent. The action numbered n gives n gold, which its line names.
        self.sent = [0.0]

    def open_client(self, cookies):
        cookie = "; ".join(f"{name}={value}" for name, value in cookies.items())
        headers = {"Cookie": cookie, "X-CSRFToken": cookies["necropolis-csrf"], "X-Tab": "own"}
        return aiohttp.ClientSession(self.site, headers=headers, timeout=aiohttp.ClientTimeout())

    async def follow_stream(self, path, cookies, is_phone):
        """Fetch the partial on each "changed" event, as the page does."""
        last_seen, stream_url = 0, f"{path}live/?tab={'phone' if is_phone else 'own'}"
        async with self.open_client(cookies) as client, client.get(stream_url) as stream:
            self.results.connected += 1
            async for line in stream.content:
                if line == b"data: changed\n":
                    page = await self.read_response(client.get(path, headers=PARTIAL_HEADERS))
                    newest = max(map(int, re.findall(r"gains (\d+) gold", page)), default=0)
                    for number in range(last_seen + 1, newest + 1) if is_phone else ():
                        self.results.delays.append(time.perf_counter() - self.sent[number])
                    last_seen = max(last_seen, newest)
        self.results.errors.append("A stream ended.")

    async def send_actions(self, start, seconds):
        path, cookies = self.gm
        async with self.open_client(cookies) as client:
            for number in range(1, seconds // ACTION_INTERVAL_SECONDS + 1):
                await asyncio.sleep(
                    start + (number - 1) * ACTION_INTERVAL_SECONDS - time.perf_counter()
                )
                command = {"do": "give-gold", "who": self.warriors, "amount": number}
                data = {"command": json.dumps(command), "key": str(number)}
                self.sent.append(time.perf_counter())
                self.results.expected += len(self.phones)
                await self.read_response(client.post(path, data=data, headers=PARTIAL_HEADERS))

    async def read_response(self, request):
        try:
            async with request as response:
                response.raise_for_status()
                return await response.text()
        except aiohttp.ClientError as error:
            self.results.errors.append(repr(error))
            return ""


async def simulate_tables(tables, results, seconds):
    streams = []
    for table in tables:
        followers = [(*table.gm, False), *((*phone, True) for phone in table.phones)]
        streams += [asyncio.create_task(table.follow_stream(*follower)) for follower in followers]
        await asyncio.sleep(0.1)
    await asyncio.sleep(3)
    start, generator = time.perf_counter(), random.Random(0)
    await asyncio.gather(
        *(
            table.send_actions(start + generator.uniform(0, ACTION_INTERVAL_SECONDS), seconds)
            for table in tables
        )
    )
    await asyncio.sleep(3)
    results.errors += [repr(stream.exception()) for stream in streams if stream.done()]
    for stream in streams:
        stream.cancel()


def run_load_test(table_count, seconds, workers, database):
    with ExitStack() as stack:
        data_directory = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "home"
        server = stack.enter_context(Server(data_directory, workers=workers, DATABASE_URL=database))
        gm, results = RemoteGm.create_first_party(server), Results()
        asyncio.run(
            simulate_tables([Table(gm, results) for _ in range(table_count)], results, seconds)
        )
        main_process = psutil.Process(server.process.pid)
        memory = sum(
            process.memory_info().rss
            for process in (main_process, *main_process.children(recursive=True))
        )
    percentiles = statistics.quantiles(results.delays, n=100)
    return {
        "streams": results.connected,
        "actions": results.expected // 4,
        "errors": results.errors[:5],
        "missed": results.expected - len(results.delays),
        **{
            f"p{percentile}_ms": round(percentiles[percentile - 1] * 1000)
            for percentile in (50, 95, 99)
        },
        "server_mb": round(memory / 1e6),
    }


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--sqlite", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        database = "" if arguments.sqlite else stack.enter_context(Postgres()).create_database()
        report = run_load_test(
            arguments.tables,
            arguments.seconds,
            1 if arguments.sqlite else arguments.workers,
            database,
        )
    print(json.dumps(report))
    sys.exit(bool(report["errors"] or report["missed"]))


if __name__ == "__main__":
    main()
