"""The bot plays whole games while every response available to a seat is checked for secrets."""

import html
import os
import re
from collections import defaultdict
from functools import cache
from itertools import count

import pytest

from campaigns.library.cache import get_library
from campaigns.models import Party
from campaigns.services import action_log, actions, snapshots
from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Adventure, Handout, Location
from rules.content.schema.entries import Feature, Monster
from rules.content.schema.guide import Chapter, Character
from rules.content.validation import find_steps
from rules.dice import Dice
from rules.engine.commands.messages import Whisper
from rules.engine.commands.nights import StartNight
from rules.engine.commands.party import Begin
from rules.projections import results
from rules.projections.cues import build_cues
from rules.projections.maps import resolve_no_picture
from rules.projections.pictures import get_artwork
from rules.projections.player import filter_lines_by_audience, make_public_token
from rules.projections.portraits import build_warrior_portraits
from rules.simulation.bot import Bot

SOAK = bool(os.environ.get("SOAK"))
SEEDS = (12, 13, 14) if SOAK else (12,)
# These share their rooms and Events with the quests that are always scanned.
SOAK_ONLY_ADVENTURES = {f"catacombs:catacombs-{number}" for number in (2, 3, 4, 6)}
NIGHT_LENGTH = 100
FULL_CHECK_INTERVAL = 1 if SOAK else 25
TABS = ("now", "journal", "handouts", "warrior", "map", "seat", "screen")
GM_FIELDS = {
    "gm_notes",
    "hint",
    "hints",
    "note",
    "surprise",
    "summary",
    "warning",
    "explanation",
    "stopping_point",
    "no_return",
}
GUIDE_FIELDS = {"text", "past", "motive", "voice", "says"}
STORY_PATHS = ("saga/", "saga/?download", "journal.html")
PLAYER_FIELDS = {
    "read_aloud",
    "say",
    "text",
    "public_title",
    "label",
    "ask",
    "hints",
    "glimpse",
    "journal",
    "recap",
}
RAW_ID = re.compile(
    r"\b(base|catacombs|dark-necropolis|maze|own|cave-mods|bestiary):[a-z]|\b[wmptea]\d{7}\b"
)
# A party's UUID can match `RAW_ID` by chance: e1234567-….
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def normalise_words(text):
    return " ".join(re.findall(r"[^\W_]+", html.unescape(text).casefold()))


def list_phrases(text):
    """Return each run of six words within a sentence."""
    sentences = (normalise_words(part).split() for part in re.split(r"[.!?][*”]*\s", text))
    return {
        " ".join(tokens[index : index + 6])
        for tokens in sentences
        for index in range(len(tokens) - 5)
    }


def walk_texts(data, fields, is_selected=False):
    if isinstance(data, dict):
        for name, value in data.items():
            yield from walk_texts(value, fields, name in fields)
    elif isinstance(data, list | tuple):
        for member in data:
            yield from walk_texts(member, fields, is_selected)
    elif is_selected and isinstance(data, str):
        yield from re.split(r"\{[^}]*\}", data)


@cache
def collect_secret_texts():
    """Return the GM-only phrases and the true names that occur in no player-facing text."""
    library = load_bundled_library()
    guide_entries = [
        entry for entry in library.by_id.values() if isinstance(entry, Chapter | Character)
    ]
    game_entries = [
        entry for entry in library.by_id.values() if not isinstance(entry, Chapter | Character)
    ]
    entries = [entry.model_dump(exclude={"topics"}) for entry in game_entries]
    public = list(walk_texts(entries, PLAYER_FIELDS))
    masked_entries = [
        entry
        for entry in library.by_id.values()
        if (isinstance(entry, Feature) and (entry.hidden or entry.disguise))
        or (isinstance(entry, Monster | Location | Handout) and entry.public_title)
    ]
    public_titles = [entry.title for entry in game_entries if entry not in masked_entries]
    public_text = f" {normalise_words(' '.join(public + public_titles))} "
    names = {
        entry.id: normalise_words(entry.title)
        for entry in masked_entries
        if f" {normalise_words(entry.title)} " not in public_text
    }
    guide_texts = walk_texts([entry.model_dump() for entry in guide_entries], GUIDE_FIELDS)
    notes = set().union(*map(list_phrases, (*walk_texts(entries, GM_FIELDS), *guide_texts)))
    return notes - set().union(*map(list_phrases, public)), names


@cache
def collect_story_phrases():
    """Return the phrases of every journal note and recap sentence that no other text has."""
    entries = [
        entry for entry in load_bundled_library().by_id.values() if not isinstance(entry, Chapter)
    ]
    notes = [step.text for entry in entries for step in find_steps(entry, "journal")]
    dumped = [entry.model_dump() for entry in entries]
    story = {*walk_texts(notes, (), is_selected=True), *walk_texts(dumped, {"recap"})}
    other_texts = set(walk_texts(dumped, PLAYER_FIELDS | {"pitch"})) - story
    return set().union(*map(list_phrases, story)) - set().union(
        *map(
            list_phrases,
            (*other_texts, *(f"at {text}" for text in walk_texts(dumped, {"public_title"}))),
        )
    )


class LeakDetector:
    def __init__(self, browser, warrior):
        self.browser, self.warrior = browser, warrior
        self.received_lines, self.received_phrases, self.identified = set(), set(), set()

    def record_lines(self, world, lines):
        for line in lines:
            if line.audience == "all" or (line.audience != "gm" and self.warrior in line.audience):
                self.received_lines.add(
                    normalise_words(" ".join([line.text, *map(str, line.dice)]))
                )
                self.received_phrases |= list_phrases(line.text) | list_phrases(
                    getattr(line.event, "text", "")
                )
                # An item can be identified and dropped in one action.
                if line.text.startswith("Now it is plain"):
                    names = collect_secret_texts()[1].items()
                    self.identified |= {
                        key for key, name in names if name in normalise_words(line.text)
                    }
        sheets = (*world.game.warriors.values(), *world.game.monsters.values())
        self.identified |= {
            instance.entry for sheet in sheets for instance in sheet.things if instance.identified
        }

    def holds_handout(self, world, handout):
        holders = [self.warrior] if self.warrior else world.game.warriors
        return all(handout in world.list_held_handouts(holder) for holder in holders)

    def assert_no_leaks(self, world, page):
        notes, names = collect_secret_texts()
        text = re.sub(r"(?s)<style>.*?</style>|<(?!title)[^>]*>", " ", page)
        page_phrases, page_words = list_phrases(text), f" {normalise_words(text)} "
        assert page_phrases & notes == set()
        assert page_phrases & collect_story_phrases() <= self.received_phrases
        assert not RAW_ID.search(UUID.sub("", re.sub(r"data:[^\")]*", "", page)))
        assert not [
            name
            for key, name in names.items()
            if f" {name} " in page_words and key not in self.identified
        ]
        for line in re.findall(
            r"<li[^>]*>(.*?)</li>", page.partition('id="player-log"')[2].partition("</ul>")[0], re.S
        ):
            assert normalise_words(re.sub("<[^>]*>", " ", line)) in self.received_lines
        phrases_by_secrecy = defaultdict(set)
        for handout in world.list_handouts():
            phrases_by_secrecy[not self.holds_handout(world, handout.id)] |= _list_phrases_cached(
                handout.text
            )
        for place in world.list_locations():
            state = world.game.places.get(place.id)
            phrases_by_secrecy[not (state and state.seen_on)] |= _list_phrases_cached(
                place.read_aloud
            )
        assert (
            not (page_phrases & phrases_by_secrecy[True])
            - phrases_by_secrecy[False]
            - self.received_phrases
        )
        seen_room_count = sum(bool(place.seen_on) for place in world.game.places.values())
        drawn_map = page.partition('<svg class="map"')[2].partition("</svg>")[0]
        assert drawn_map.count('class="floor"') <= seen_room_count
        drawn_board = page.partition('<svg class="board"')[2].partition("</svg>")[0]
        assert not re.search(
            'class="(zone|wounds-left|door secret)|dormant', drawn_map + drawn_board
        )
        visible_monsters = list(filter(world.is_visible, world.list_monsters()))
        assert drawn_board.count('class="piece square') <= len(visible_monsters)

    def check_events(self, world, lines):
        """Check the cues and cards built from `lines`, which a page shows only temporarily."""
        visible_lines = filter_lines_by_audience(lines, [self.warrior])
        portraits = build_warrior_portraits(world, resolve_no_picture)
        cues = build_cues(lines, portraits, resolve_no_picture)
        attacks = results.build_attack_cards(visible_lines, portraits, public=True).values()
        spoils = results.build_spoils(world, visible_lines, portraits)
        texts = [f"{cue.title} {cue.text}" for cue in cues] + [card.title for card in attacks]
        self.assert_no_leaks(world, " ".join(texts + [card.treasure for card in spoils]))

    def check_all_pages(self, world):
        # A saved file embeds its pictures, which are slow to draw.
        story_paths = STORY_PATHS if world.game.expedition.outcome else STORY_PATHS[:1]
        for path in ("", "?tab=screen", "live/", *story_paths):
            response = self.browser.client.get(self.browser.url + path, follow=True)
            assert response.status_code == 200
            self.assert_no_leaks(world, response.getvalue().decode())
        for tab in TABS:
            page = self.browser.get_text(tab=tab, previously="1")
            self.assert_no_leaks(world, page)
            for picture in set(re.findall(r'(?:src|href)="(\w+\.webp)"', page)):
                assert self.browser.client.get(self.browser.url + picture).status_code == 200
        for handout in (
            handout
            for handout in world.list_handouts()
            if not self.holds_handout(world, handout.id)
        ):
            guessed_token = make_public_token(world.game, repr(get_artwork(world, handout.id)))
            assert (
                self.browser.client.get(f"{self.browser.url}{guessed_token}.webp").status_code
                == 404
            )


_list_phrases_cached = cache(list_phrases)


@pytest.fixture
def party(party, adventure):
    level = get_library().get(Adventure, adventure).level
    begin = Begin(adventure=adventure, ready_made=level)
    return actions.create_party(party.owner, "The Snoops", begin, Dice(seed=1))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "adventure",
    [
        adventure.id
        for adventure in load_bundled_library().list_entries(Adventure)
        if SOAK or adventure.id not in SOAK_ONLY_ADVENTURES
    ],
)
def test_nothing_secret_reaches_a_seat(party, gm, phone, seed, django_capture_on_commit_callbacks):
    first = next(iter(gm.game.warriors.values()))
    detectors = [LeakDetector(phone(first.name), first.id), LeakDetector(phone(), None)]
    bot, lines = Bot(gm.world, seed), action_log.LINES.validate_python(party.actions.get().lines)
    for number in count():
        bot.world = world = snapshots.get_world(party)
        for detector in detectors:
            detector.record_lines(world, lines)
            detector.check_events(world, lines)
        if number % FULL_CHECK_INTERVAL == 0 or world.game.expedition.outcome:
            for detector in detectors:
                detector.check_all_pages(world)
        detectors[number % 2].assert_no_leaks(world, detectors[number % 2].browser.get_text())
        if world.game.expedition.outcome or number > 3000:
            break
        command = bot.choose_command() if number % NIGHT_LENGTH else StartNight()
        with django_capture_on_commit_callbacks(execute=True):
            dice = Dice(seed=seed * 10_000 + number)
            party = actions.perform_command(
                party, actions.CommandIssuer(), command, str(number), dice
            )
        lines = snapshots.read_snapshot(party).recent.done[0].lines
    assert world.game.expedition.outcome
    detectors[1].assert_no_leaks(
        world, gm.client.get(f"{gm.url}chronicle.md?players").getvalue().decode()
    )


@pytest.mark.parametrize("adventure", ["dark-necropolis:dark-necropolis"])
@pytest.mark.parametrize("secret", ["note", "name", "handout", "room", "journal", "guide"])
def test_the_search_would_notice(party, gm, phone, handout, secret):
    tomb = gm.world.get_location("dark-necropolis:tomb-of-bnakkar")
    leaks = {"note": tomb.gm_notes, "name": tomb.title, "room": tomb.read_aloud}
    leaks["journal"] = " ".join(step.text for step in find_steps(tomb, "journal"))
    leaks["guide"] = gm.world.library.list_entries(Character)[0].motive
    whisper = Whisper(who=[gm.get_id("Hroth")], words=leaks.get(secret, handout(3).text))
    detector = LeakDetector(phone("Hroth"), gm.get_id("Hroth"))
    detector.assert_no_leaks(gm.world, detector.browser.get_text(tab="map"))
    actions.perform_command(
        Party.objects.get(pk=party.pk), actions.CommandIssuer(), whisper, "leak"
    )
    with pytest.raises(AssertionError):
        detector.assert_no_leaks(gm.world, detector.browser.get_text(tab="map"))


@pytest.mark.parametrize("adventure", ["dark-necropolis:dark-necropolis"])
def test_nothing_that_a_scout_does_reaches_the_others_or_the_table_screen(party, gm, phone):
    scout = gm.get_id("Saelith")
    gm.run_command("set-flag", flag="event_on", value="0")
    gm.move_party_to("glyph-corridor")
    gm.run_command("move-anywhere", who=[scout], to="dark-necropolis:steps-down")
    browsers = [phone("Hroth"), phone()]

    def fetch_all_pages():
        tabs = [browser.get_text(tab=tab, previously="1") for browser in browsers for tab in TABS]
        return tabs + [browser.get_document(path) for browser in browsers for path in STORY_PATHS]

    expected = fetch_all_pages()
    tomb = "dark-necropolis:tomb-of-bnakkar"
    for command, fields in (
        ("move-anywhere", {"who": [scout], "to": tomb}),
        ("read-out", {"place": tomb}),
        ("give-gold", {"who": [scout], "amount": "1D6"}),
        ("give", {"who": [scout], "name": "Rope"}),
        ("wound", {"who": [scout], "amount": "3"}),
        ("heal", {"who": [scout], "amount": "1"}),
        ("spend-luck", {"warrior": scout}),
        ("call-test", {"who": [scout], "characteristic": "luck", "needs": 30}),
        ("add-monsters", {"place": tomb, "monster": "catacombs:zombie"}),
    ):
        gm.run_command(command, **fields)
        assert fetch_all_pages() == expected, command
    gm.run_command("attack", attacker=scout, target=gm.world.list_monsters()[0])
    gm.run_command("use-option", place=tomb, option=f"{tomb}/lift-lid", force=True)
    gm.run_command("use-option", place=tomb, option=f"{tomb}/take-key", force=True)
    assert fetch_all_pages() == expected
    gm.run_command("start-night")
    scout_phone = phone("Saelith")
    scout_pages = [scout_phone.get_document(path) for path in ("", *STORY_PATHS)]
    assert all("golden key" in page for page in scout_pages)
    assert not any("golden key" in page for page in (*fetch_all_pages(), gm.get_document("saga/")))
