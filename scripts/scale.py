"""Compare a typical data directory with a tenfold one. As a module, fill the current one."""

import statistics
import subprocess
import sys
import time

from tests.browser.sessions import BrowserSession
from tests.support.server import Server

ACTIONS, PARTIES, ROUNDS = 2000, 20, 30


def fill_data_directory(scale_factor, log_only):
    """Lengthen the log of the GM's party by repeated autoplay."""
    import django

    django.setup()
    from django.db import transaction
    from django.db.models import Sum
    from django.db.models.functions import Length

    from campaigns.library import cache as library_cache
    from campaigns.library import persistence
    from campaigns.models import Party
    from campaigns.services import actions, snapshots
    from rules.content.library import Manifest, RawEntry, RawPack
    from rules.dice import Dice
    from rules.engine.commands.party import Begin
    from rules.simulation.bot import Bot

    party, bot = Party.objects.get(), None
    begin = Begin(adventure="dark-necropolis", force=True)
    with transaction.atomic():
        for number in range(0 if log_only else scale_factor * PARTIES - 1):
            actions.create_party(
                party.owner, f"Party {number}", begin.model_copy(update={"ready_made": 7})
            )
    for number in range(scale_factor * ACTIONS):
        world = snapshots.get_world(party)
        bot = bot or Bot(world, number)
        bot.world = world
        command = _build_revival(world) or (
            begin if world.game.expedition.outcome else bot.choose_command()
        )
        bot = None if command is begin else bot
        party = actions.perform_command(
            party, actions.CommandIssuer(), command, str(number), Dice(seed=number)
        )
    actions.perform_command(party, actions.CommandIssuer(), begin, "last", Dice(seed=0))
    monsters = list(library_cache.get_library().entries["monster"].values())[:40]
    copies = [
        monster.model_dump(mode="json", exclude={"id"}, exclude_defaults=True)
        for monster in monsters
    ]
    extra_count = (0 if log_only else scale_factor - 1) * len(library_cache.get_library().by_id)
    entries = [RawEntry("monster", f"m{index}", copies[index % 40]) for index in range(extra_count)]
    persistence.save_packs([RawPack(Manifest(format=1, id="many", title="Many"), entries)], "")
    columns = ("changes", "lines", "words", "dice", "command", "label")
    sizes = party.actions.aggregate(**{f"{column}_size": Sum(Length(column)) for column in columns})
    print(sum(sizes.values()) / party.actions.count())


def _build_revival(world):
    from rules.engine.commands.combat import Heal

    dead = [warrior for warrior in world.list_playing() if not world.is_alive(warrior)]
    needs_revival = dead and world.game.expedition.focus == world.adventure.start
    return needs_revival and Heal(who=dead, amount="99", force=True)


def compare_data_sizes(browser, temporary_path, measure_latency):
    """Time both servers alternately, so that they see the same load on the machine."""
    with (
        Server(temporary_path / "usual") as typical,
        Server(temporary_path / "large") as large,
        BrowserSession(browser, typical) as first,
        BrowserSession(browser, large) as second,
    ):
        for scale_factor, party_session in ((1, first), (10, second)):
            party_session.create_party()
            fill_process = subprocess.run(
                [sys.executable, "-m", __name__, str(scale_factor)],
                env=party_session.server.environment
                | {"DJANGO_SETTINGS_MODULE": "necropolis.settings"},
                stdout=subprocess.PIPE,
                check=True,
            )
            party_session.gm.page.reload(timeout=60_000)
            party_session.move_party_to("khemri")
        samples = [
            [_measure_round(session, measure_latency) for session in (first, second)]
            for _ in range(ROUNDS)
        ]
    for index, name in enumerate(("An action", "An undo", "A page load")):
        small, big = (
            statistics.median(sample[side][index] for sample in samples) for side in (0, 1)
        )
        yield (
            f"{name} at ten times the size",
            f"{big:.0f} ms, against {small:.0f} ms ({big / small:.2f}×)",
        )
    yield "The log's growth for each action", f"{float(fill_process.stdout) / 1000:.1f} kB"


def _measure_round(party_session, measure_latency):
    gm = party_session.gm
    [action] = measure_latency(
        [gm], [{"do": "wound", "who": party_session.warriors[:1], "amount": "1"}]
    )
    [undo] = measure_latency([gm], ["#undo"])
    gm.page.reload()
    load = gm.page.evaluate(
        "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"
    )
    time.sleep(0.2)
    return action, undo, load


if __name__ == "__main__":
    fill_data_directory(int(sys.argv[1]), "--log-only" in sys.argv)
