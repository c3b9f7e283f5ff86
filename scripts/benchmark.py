"""Benchmark the real server with Chromium. It prints a table, and has no thresholds."""

import gc
import json
import random
import re
import statistics
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import psutil

from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Adventure
from rules.content.schema.fields import strip_pack_prefix
from rules.dice import Dice
from rules.simulation.autoplay import create_ready_made_world
from rules.simulation.encounters import list_scripted_encounters
from rules.simulation.forecast import simulate_fights
from scripts import big_jobs, scale
from tests.browser.sessions import PHONE, BrowserSession, launch_chromium
from tests.support.server import Server

ROUNDS = 25
NO_PROXY = urllib.request.ProxyHandler({})
# Random pauses, so that the measured actions do not synchronise with a forecast's.
PAUSE_RANDOM = random.Random(0)
FONT_OR_PICTURE = re.compile(r"\.(woff2|webp|svg)|/pictures/")
SLOW_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}

NOW = "performance.timeOrigin + performance.now()"
WATCH_RENDER_SCRIPT = f"""() => {{
    window.changed = new Promise(resolve => document.addEventListener(
        "shown", () => resolve({NOW}), {{once: true}}));
}}"""
CLICK_SCRIPT = f"""value => {{
    const temporary = Object.assign(document.createElement("button"), {{name: "command", value}});
    const button = value[0] === '"' ? document.querySelector(JSON.parse(value)) : temporary;
    temporary.setAttribute("hx-post", "./");
    document.body.append(temporary);
    const start = {NOW};
    button.click();
    temporary.remove();
    return start;
}}"""
WAIT_FOR_FORECAST_SCRIPT = """async () => {
    const isShown = () => document.querySelector(".offer .danger-rating");
    while (!isShown()) await new Promise(resolve => setTimeout(resolve, 10));
}"""
WAIT_FOR_ALL_FORECASTS_SCRIPT = """async () => {
    const running = () => /Forecasting|rough/.test(document.getElementById("scene").textContent);
    while (running()) await new Promise(resolve => setTimeout(resolve, 50));
}"""
# From an element of its own, since htmx drops a request whose element is busy with another.
EMPTY_ROUND_TRIP_SCRIPT = """async () => {
    const source = document.body.appendChild(document.createElement("div"));
    let answered = false;
    source.addEventListener("htmx:config:request", event => event.stopPropagation());
    source.addEventListener("htmx:after:request", event => {
        event.stopPropagation();
        answered = true;
    });
    const start = performance.now();
    await htmx.ajax("GET", "/healthz", {source, swap: "none"});
    const elapsed = performance.now() - start;
    source.remove();
    if (!answered) throw new Error("The empty request received no response.");
    return elapsed;
}"""


def measure_latency(screens, commands):
    """Return median milliseconds from the GM's click to each screen's DOM.

    A command may be a selector.
    """
    times = [[] for _ in screens]
    for command in commands:
        for screen in screens:
            screen.page.evaluate(WATCH_RENDER_SCRIPT)
        start = screens[0].page.evaluate(CLICK_SCRIPT, json.dumps(command))
        time.sleep(PAUSE_RANDOM.uniform(0.12, 0.3))
        for screen_times, screen in zip(times, screens, strict=True):
            screen_times.append(screen.page.evaluate("changed") - start)
    return [statistics.median(screen_times) for screen_times in times]


def measure_cold_load(party_session, screen, device):
    """Return seconds to DOMContentLoaded on a slow link and CPU, and kB without and with media."""
    page = party_session.open_screen(device, storage_state=screen.page.context.storage_state()).page
    session = page.context.new_cdp_session(page)
    session.send("Network.emulateNetworkConditions", SLOW_LINK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(screen.page.url)
    page.evaluate("document.fonts.ready")
    entries = page.evaluate("performance.getEntries().map(entry => entry.toJSON())")
    usable_ms = next(
        entry["domContentLoadedEventEnd"] for entry in entries if entry["entryType"] == "navigation"
    )
    sizes = [
        (entry["name"], entry.get("transferSize", 0))
        for entry in entries
        if entry.get("initiatorType") != "fetch"
    ]
    page.close()
    return (
        usable_ms / 1000,
        sum(size for name, size in sizes if not FONT_OR_PICTURE.search(name)) / 1000,
        sum(size for _, size in sizes) / 1000,
    )


def measure_resync(gm, phone, commands):
    """Return milliseconds from `phone` reconnecting to its first render, after `commands`."""
    phone.page.context.set_offline(True)
    for command in commands:
        gm.send_command(**command)
    phone.page.evaluate(WATCH_RENDER_SCRIPT)
    start = phone.page.evaluate(NOW)
    phone.page.context.set_offline(False)
    return phone.page.evaluate("changed") - start


def measure_slowest_fetch(page, urls):
    """Return milliseconds for the slowest of `urls`, fetched once each."""
    times = []
    for url in urls:
        start = time.perf_counter()
        assert page.evaluate("url => fetch(url).then(response => response.ok)", url)
        times.append(1000 * (time.perf_counter() - start))
    return max(times)


def measure_cold_and_warm_fetch(page, urls):
    return f"{measure_slowest_fetch(page, urls):.0f} ms, {measure_slowest_fetch(page, urls):.0f} ms"


def measure_start(data_directory):
    """Return seconds from the command to its first page."""
    start = time.perf_counter()
    # Enable bytecode caching, as on a GM's laptop, regardless of this environment.
    server = Server(data_directory, use_template=False, PYTHONDONTWRITEBYTECODE="")
    with server, urllib.request.build_opener(NO_PROXY).open(server.url):
        return time.perf_counter() - start


def measure_memory(party_session):
    return f"{psutil.Process(party_session.server.process.pid).memory_info().rss / 1e6:.0f} MB"


def measure_first_estimate(party_session, level):
    """Return seconds from the key press that makes a fight available to its rendered forecast."""
    gm = party_session.create_party(level).move_party_to("tomb-of-bnakkar").gm
    start = time.perf_counter()
    gm.page.keyboard.press("1")
    gm.page.evaluate(WAIT_FOR_FORECAST_SCRIPT)
    return f"{time.perf_counter() - start:.2f} s"


def measure_during_forecast(gm, wounds):
    """Measure latency while a forecast runs. It must not revisit a state that is already cached."""
    yield "while its forecast runs", measure_latency([gm], wounds)[0]
    for command in wounds[:2]:
        gm.send_command(**command)
        gm.page.evaluate(WAIT_FOR_ALL_FORECASTS_SCRIPT)
    yield "with its forecast done", measure_latency([gm], wounds)[0]


def measure_forecasts():
    library = load_bundled_library()
    adventure = library.find(Adventure, "dark-necropolis")
    fights = {
        strip_pack_prefix(encounter.place): encounter
        for encounter in reversed(list_scripted_encounters(library, adventure))
    }
    game = create_ready_made_world(library, adventure, Dice(seed=0)).game
    gc.freeze()
    for place in ("tomb-of-bnakkar", "spiders-lair"):
        start = time.process_time()
        simulate_fights(library, game, fights[place], range(200))
        yield f"200 fights of `{place}`, on one core", f"{time.process_time() - start:.1f} s"


def measure_session(party_session):
    gm, phone = party_session.move_party_to("glyph-corridor").gm, party_session.join_phone("Hroth")
    for name in ("Durgrim", "Saelith", "Maelor"):
        party_session.join_phone(name).page.close()
    gm.wait_until_idle()
    baseline_ms = statistics.median(
        gm.page.evaluate(EMPTY_ROUND_TRIP_SCRIPT) for _ in range(ROUNDS)
    )
    yield "An empty htmx round trip", f"{baseline_ms:.1f} ms"

    def format_duration(duration_ms):
        return f"{duration_ms:.0f} ms ({duration_ms / baseline_ms:.1f}×)"

    for name, screen, device in (("Player page", phone, PHONE), ("Dashboard", gm, {})):
        seconds, size_without_fonts, total_size = measure_cold_load(party_session, screen, device)
        yield (
            f"{name}, cold",
            f"{size_without_fonts:.0f} kB, {total_size:.0f} kB with fonts and pictures",
        )
        yield f"{name} usable, slow phone", f"{seconds:.2f} s"
    hroth = party_session.warriors[:1]
    blows = [
        {"do": ("wound", "heal")[index % 2], "who": hroth, "amount": "3"}
        for index in range(ROUNDS * 2)
    ]
    yield (
        "A phone back online after ten actions",
        f"{measure_resync(gm, phone, blows[:10]):.0f} ms",
    )
    for scene, kinds in (
        ("no monsters", ()),
        ("40 monsters", ("skeleton", "zombie", "ghoul", "skeleton-archer")),
    ):
        for kind in kinds:
            party_session.spawn_monsters(kind, 10)
        gm_latency, phone_latency = measure_latency([gm, phone], blows)
        yield f"A wound to the GM's DOM, {scene}", format_duration(gm_latency)
        yield f"A wound to a phone's DOM, {scene}", format_duration(phone_latency)
    phases = []
    for _ in range(7):
        phases += measure_latency([gm], [{"do": "next"}])
        gm.press("z")
    yield "A Monsters' Phase of 40, to the GM's DOM", format_duration(statistics.median(phases))
    yield "A first estimate of the tomb, at level 4", measure_first_estimate(party_session, 4)
    wounds = [command | {"who": party_session.warriors[:1]} for command in blows]
    for state, duration_ms in measure_during_forecast(gm, wounds):
        yield f"A wound to the GM's DOM at the tomb, {state}", format_duration(duration_ms)
    handout_urls = [f"/admin/campaigns/handout/{number}/picture.webp" for number in range(1, 10)]
    yield (
        "The slowest first drawing of a handout",
        f"{measure_slowest_fetch(gm.page, handout_urls):.0f} ms",
    )
    yield "Server memory after all that play", measure_memory(party_session)
    kinds = ("adventure", "location", "map", "rolltable", "monster")
    pages = [f"/admin/campaigns/{kind}/{page}" for kind in kinds for page in ("", "2/change/")]
    yield (
        "The slowest of ten admin pages, first and again",
        measure_cold_and_warm_fetch(gm.page, pages),
    )
    panels = ("find&words=a", "chronicle", "night", "settings", "join", "give", "monsters")
    gm_pages = [*(f"?panel={panel}" for panel in panels), "?tab=tables", "?tab=clues", "print/"]
    gm_pages += ["/", "prep/?tab=kit", "prep/?tab=fights", "prep/"]
    yield (
        "The slowest of the GM's 14 other pages, first and again",
        measure_cold_and_warm_fetch(gm.page, gm_pages),
    )
    yield "Server memory after the admin and those pages", measure_memory(party_session)


def main():
    with tempfile.TemporaryDirectory() as temporary_path, launch_chromium() as browser:
        first, *later = (measure_start(Path(temporary_path) / "home") for _ in range(6))
        rows = [
            ("The first run's start", f"{first:.1f} s"),
            ("A later start", f"{statistics.median(later):.2f} s"),
        ]
        with (
            Server(Path(temporary_path) / "cold") as server,
            BrowserSession(browser, server) as party_session,
        ):
            rows.append(
                (
                    "A first estimate, starting the forecast process",
                    measure_first_estimate(party_session, 7),
                )
            )
        with (
            Server(Path(temporary_path) / "home", seed=5) as server,
            BrowserSession(browser, server) as party_session,
        ):
            rows = [*measure_session(party_session.create_party()), *rows]
            start = time.perf_counter()
            server.stop()
            rows.append(("Ctrl-C, with phones connected", f"{time.perf_counter() - start:.1f} s"))
        rows += [
            *(
                ()
                if "--quick" in sys.argv
                else scale.compare_data_sizes(browser, Path(temporary_path), measure_latency)
            ),
            *(
                ()
                if "--quick" in sys.argv
                else big_jobs.measure_jobs_and_limits(Path(temporary_path))
            ),
            *measure_forecasts(),
        ]
    print(
        "| Measure | Result |\n|---|---|",
        *(f"| {name} | {result} |" for name, result in rows),
        sep="\n",
    )


if __name__ == "__main__":
    main()
