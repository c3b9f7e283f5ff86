"""Builds a seat's `PlayerView` from only what its Warriors know."""

import hashlib
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import cache, partial

from rules.engine.combat import odds
from rules.engine.events import JournalNoted, TurningPointReached
from rules.engine.queries import options, wording
from rules.engine.queries.phases import get_phase_heading, is_past_attacks
from rules.engine.queries.targets import find_replacement_target
from rules.engine.queries.world import World
from rules.engine.state import Game, Line
from rules.engine.steps import turns
from rules.projections import board, diagrams, maps
from rules.projections.activities import collect_question_tokens, list_activities
from rules.projections.pictures import Artwork, get_artwork
from rules.projections.player_views import (
    CreditView,
    EnemyGroup,
    HandoutView,
    LogLineView,
    OwnWarriorView,
    PlayerView,
    Power,
    WarriorSummary,
    WhisperView,
)
from rules.projections.portraits import (
    DISGUISE_ICON,
    MONSTER_ICON,
    PictureResolver,
    Portrait,
    build_appearance,
    build_warrior_portraits,
)
from rules.projections.questions import build_question
from rules.projections.sheets import build_sheet


@dataclass(frozen=True, slots=True)
class PlayerProjection:
    """A view, and the ids that its tokens map to. Only the view goes to a template."""

    view: PlayerView
    ids: dict[str, str]
    # The functions below add to `artworks` each picture whose URL they return.
    artworks: dict[str, Artwork]
    portraits: dict[str, Portrait]
    resolve_picture: PictureResolver
    get_map: Callable[[], maps.Drawing | None]
    get_board: Callable[[], board.Board | None]
    # The place that the seat sees. Empty for a watcher while the party is split.
    place: str

    def differs_from(self, other: PlayerProjection) -> bool:
        return (
            self.view != other.view
            or self.get_board() != other.get_board()
            or self.get_map() != other.get_map()
        )


def make_public_token(game: Game, real_id: str) -> str:
    """Return a salted hash of `real_id`, which reveals neither a name nor a serial number."""
    return hashlib.blake2s(f"{game.party.salt}{real_id}".encode(), digest_size=9).hexdigest()


def get_whispers(game: Game, warrior: str) -> dict[str, str]:
    """Return the whispers, oldest first, by a key of their index and checksum."""
    whispers = game.inboxes[warrior].whispers if warrior in game.inboxes else []
    return {
        f"whisper-{index}-{zlib.crc32(text.encode()):x}": text
        for index, text in enumerate(whispers)
    }


def build_projection(world: World, warriors: Collection[str]) -> PlayerProjection:
    """Build the view of a seat that holds `warriors`. With none, build what everyone knows."""
    builder = _ProjectionBuilder(
        world, [warrior for warrior in world.game.warriors if warrior in warriors]
    )
    return PlayerProjection(
        view=builder.build_view(),
        ids=builder.ids,
        artworks=builder.artworks,
        portraits=builder.portraits,
        resolve_picture=builder.resolve_picture,
        get_map=cache(builder.draw_map),
        get_board=cache(builder.build_board),
        place=builder.place,
    )


def filter_lines_by_audience(lines: Iterable[Line], warriors: Collection[str]) -> list[Line]:
    return [
        line
        for line in lines
        if line.audience == "all"
        or (line.audience != "gm" and any(recipient in warriors for recipient in line.audience))
    ]


def filter_visible_lines(lines: Iterable[Line], warriors: Collection[str]) -> list[LogLineView]:
    return [
        LogLineView(
            line.text,
            tuple(line.dice),
            line.audience != "all",
            line.weight == "story",
            line.weight == "routine",
        )
        for line in filter_lines_by_audience(lines, warriors)
        if not isinstance(line.event, JournalNoted | TurningPointReached)
    ]


def _resolve_picture(world: World, artworks: dict[str, Artwork], entry: str) -> str:
    """Add the picture of `entry` to `artworks`, and return a URL that changes with its content."""
    if artwork := get_artwork(world, entry):
        artworks[token := make_public_token(world.game, repr(artwork))] = artwork
        return f"{token}.webp"
    return ""


def _find_bands(world: World, place: str) -> dict[tuple[str, str, str], list[str]]:
    """Group the visible monsters by opponent, kind and health."""
    bands = defaultdict(list)
    for monster in map(world.game.monsters.__getitem__, world.list_monsters(place)):
        if world.is_visible(monster.id):
            health = board.describe_health(world, monster.id)
            bands[monster.opponent or "", monster.entry, health].append(monster.id)
    return bands


class _ProjectionBuilder:
    def __init__(self, world: World, own_warrior_ids: list[str]) -> None:
        self.world, self.game, self.own_warrior_ids = world, world.game, own_warrior_ids
        self.ids: dict[str, str] = {}
        self.artworks: dict[str, Artwork] = {}
        # These must not refer to `self`: a cycle would keep each old game in memory.
        self._bands = cache(partial(_find_bands, world))
        self.resolve_picture = cache(partial(_resolve_picture, world, self.artworks))
        self.portraits = build_warrior_portraits(world, self.resolve_picture)
        self.place = self._get_viewpoint()

    def draw_map(self) -> maps.Drawing | None:
        if not self.place:
            return None
        return maps.draw_player_map(
            self.world, self.place, self.own_warrior_ids, self.resolve_picture
        )

    def build_board(self) -> board.Board | None:
        if not self.place:
            return None
        make_id = partial(make_public_token, self.game)
        return board.build_board(
            self.world, self.place, self.resolve_picture, self.own_warrior_ids, make_id
        )

    def build_view(self) -> PlayerView:
        world, expedition, place = self.world, self.game.expedition, self.place
        read_out = self.game.places[place].read_out if place in self.game.places else ""
        handouts = self._list_handouts()
        activities = list_activities(world, self.own_warrior_ids, self._make_token)
        is_fighting = bool(place) and not expedition.outcome and world.has_hostile_monsters(place)
        counts_turns = not expedition.outcome and (
            is_fighting or (bool(place) and world.get_deep(place).dungeon)
        )
        return PlayerView(
            party_name=self.game.party.name,
            adventure=world.adventure.title,
            outcome=expedition.outcome,
            declaring=bool(turns.build_advance_steps(world))
            and any(
                world.has_hostile_monsters(world.get_figure_state(warrior).place)
                for warrior in world.list_party()
                if warrior in self.own_warrior_ids
            ),
            clock=self._build_clock() if world.ruleset.sides else "",
            turn=f"Turn {expedition.turn}" if counts_turns else "",
            phase=get_phase_heading(world) if counts_turns else "",
            place=wording.capitalise_sentence(world.get_scene(place).public_title) if place else "",
            split=not place and len(world.list_occupied_places()) > 1,
            read_out=read_out,
            scenery=self._get_picture_token(place) if read_out else "",
            party=tuple(
                self._build_warrior_summary(warrior, place) for warrior in self.game.warriors
            ),
            own_warriors=tuple(map(self._build_own_warrior, self.own_warrior_ids)),
            handouts=tuple(handouts.values()),
            whispers=tuple(
                WhisperView(
                    self._make_token(f"{warrior}/{key}"), wording.format_value(world, warrior), text
                )
                for warrior in self.own_warrior_ids
                for key, text in reversed(get_whispers(self.game, warrior).items())
            ),
            pending_requests=tuple(
                request.summary
                for request in self.game.approvals.pending
                if request.warrior in self.own_warrior_ids
            ),
            showing=handouts.get(expedition.showing or ""),
            activities=activities,
            questions=tuple(
                build_question(prompt, token)
                for prompt in self.game.agenda.prompts
                if prompt.warrior in self.own_warrior_ids
                and (token := self._make_token(prompt.id))
                not in collect_question_tokens(activities)
            ),
            waiting=any(
                prompt.awaited_by in self.own_warrior_ids for prompt in self.game.agenda.prompts
            ),
            fighting=is_fighting,
            enemies=self._list_enemies(place) if place and not expedition.outcome else (),
            beyond=self._describe_monsters_beyond_exits(place) if place else (),
            picture=diagrams.build_diagram(world, place, public=True) if place else None,
            credits=tuple(map(self._build_credit, world.list_playing()))
            if expedition.outcome
            else (),
            screen_mode=expedition.screen_mode,
            sound=self._make_sound_token(),
        )

    def _build_clock(self) -> str:
        expedition = self.game.expedition
        phase_titles = [
            phase.title for phase in self.world.ruleset.phases if phase.id == expedition.phase
        ]
        return " · ".join(
            [f"Turn {expedition.turn}", *(["Over"] if expedition.outcome else phase_titles)]
        )

    def _make_token(self, real_id: str) -> str:
        self.ids[token := make_public_token(self.game, real_id)] = real_id
        return token

    def _list_tokens_and_names(self, figures: Iterable[str]) -> tuple[tuple[str, str], ...]:
        return tuple(
            (self._make_token(figure), wording.format_value(self.world, figure, public=True))
            for figure in figures
        )

    def _get_picture_token(self, entry: str) -> str:
        return self.resolve_picture(entry).removesuffix(".webp")

    def _make_sound_token(self) -> str:
        sounds, place = self.game.inventions.sounds, self.place
        name = place and (sounds.get(place) or sounds.get(self.world.get_scene(place).deep, ""))
        return name and self._make_token(name)

    def _build_credit(self, warrior: str) -> CreditView:
        name, record = self.game.warriors[warrior].name, self.game.get_record(warrior)
        return CreditView(
            name, self.portraits[warrior], record.alive, record.kills, record.gold_won
        )

    def _get_viewpoint(self) -> str:
        """Return the place of this seat's Warriors.

        A watcher has one only if the party is together.
        """
        if present := [
            warrior for warrior in self.world.list_party() if warrior in self.own_warrior_ids
        ]:
            return self.world.get_figure_state(present[0]).place
        places = self.world.list_occupied_places()
        return places[0] if len(places) == 1 else ""

    def _build_warrior_summary(self, warrior: str, viewpoint: str) -> WarriorSummary:
        world, warrior_state = self.world, self.game.warriors[warrior]
        in_sight = (
            warrior in self.own_warrior_ids or world.get_figure_state(warrior).place == viewpoint
        )
        wounds = world.get_figure_state(warrior).wounds if in_sight else None
        starting_wounds = world.get_stat(warrior, "wounds") if in_sight else 0
        calling, alive = world.get_calling(warrior), world.is_alive(warrior)
        return WarriorSummary(
            self._make_token(warrior),
            warrior_state.name,
            calling,
            self.portraits[warrior],
            wounds,
            starting_wounds,
            alive,
            warrior_state.status,
        )

    def _build_own_warrior(self, warrior: str) -> OwnWarriorView:
        world, record = self.world, self.game.get_record(warrior)
        sheet = build_sheet(world, warrior, self._make_token(warrior), public=True)
        instances = tuple(
            replace(instance, id=self._make_token(instance.id)) for instance in sheet.features
        )
        may_strike = world.can_act(warrior) and not (
            is_past_attacks(world) or self.game.expedition.outcome
        )
        return OwnWarriorView(
            sheet=replace(sheet, features=instances),
            appearance=build_appearance(
                self.game.warriors[warrior], sheet.id, self.portraits[warrior]
            ),
            powers=tuple(
                self._build_power(warrior, offer)
                for offer in options.list_own_offers(world, warrior)
            ),
            attacks_left=world.count_attacks_left(warrior) if may_strike else 0,
            can_shoot=odds.can_shoot(world, warrior) and world.get_stat(warrior, "pinned") <= 0,
            misses=sum(bool(find_replacement_target(world, target)) for target, _ in record.misses),
            declared=record.declared,
            gold_won=record.gold_won,
            near=self._list_tokens_and_names(
                warrior_id
                for warrior_id in world.list_warriors_at(record.place)
                if warrior_id != warrior
            ),
        )

    def _build_power(self, warrior: str, offer: options.Offer) -> Power:
        world, option, instance = self.world, offer.option, offer.source.instance
        targets = [] if offer.obstacle else list(options.list_targets(world, offer))
        visible_targets = [target for target in targets if world.is_warrior(target)]
        visible_targets += [
            band[0] for band in self._bands(offer.place).values() if band[0] in targets
        ]
        downed_targets = (
            target
            for target in visible_targets
            if world.is_warrior(target) and not world.is_standing(target)
        )
        return Power(
            downed_targets=self._list_tokens_and_names(downed_targets)
            if option.purpose == "heal"
            else (),
            token=self._make_token(offer.key),
            feature_token=self._make_token(instance.id) if instance else "",
            label=option.label,
            price=sum(options.compute_prices(world, option, warrior, None).values()),
            obstacle=offer.obstacle
            or ("There is nobody to use it on." if targets and not visible_targets else ""),
            targets=tuple(
                (self._make_token(target), self._format_target(target))
                for target in visible_targets
            ),
        )

    def _format_target(self, figure: str) -> str:
        name = wording.capitalise_sentence(wording.format_value(self.world, figure, public=True))
        if monster := self.game.monsters.get(figure):
            opponent_text = (
                f", on {wording.format_value(self.world, monster.opponent)}"
                if monster.opponent
                else ""
            )
            return f"{name}, {board.describe_health(self.world, figure)}{opponent_text}"
        return name

    def _list_handouts(self) -> dict[str, HandoutView]:
        """Return the handouts, newest first. A watcher has those that every Warrior has."""
        world, handouts = self.world, {}
        ids_by_warrior = {
            warrior: world.list_held_handouts(warrior) for warrior in self.game.warriors
        }
        for handout in reversed(
            [
                handout_id
                for warrior in self.own_warrior_ids or ids_by_warrior
                for handout_id in ids_by_warrior[warrior]
            ]
        ):
            # Do not reveal to this seat which other Warriors hold a private handout.
            is_private = any(handout not in handout_ids for handout_ids in ids_by_warrior.values())
            if (self.own_warrior_ids or not is_private) and world.find_entry(handout):
                entry = world.get_handout(handout)
                token, picture = self._make_token(handout), self._get_picture_token(handout)
                holders = [
                    warrior
                    for warrior in self.own_warrior_ids
                    if handout in ids_by_warrior[warrior]
                ]
                holder = next(map(self._make_token, holders), "")
                occupants = (
                    world.list_occupants(world.get_figure_state(holders[0]).place)
                    if holders and is_private
                    else ()
                )
                recipients = self._list_tokens_and_names(
                    warrior for warrior in occupants if warrior != holders[0]
                )
                handouts[handout] = HandoutView(
                    token, entry.public_title, entry.text, picture, is_private, holder, recipients
                )
        return handouts

    def _list_enemies(self, place: str) -> tuple[EnemyGroup, ...]:
        """List the groups in a stable order, with those on this seat's Warriors first."""
        bands = sorted(
            self._bands(place).items(),
            key=lambda item: (item[0][0] not in self.own_warrior_ids, item[0]),
        )
        return tuple(self._build_band(*band_key, members) for band_key, members in bands)

    def _build_band(self, opponent: str, entry: str, health: str, members: list[str]) -> EnemyGroup:
        world, token = self.world, self._make_token(members[0])
        if disguise := world.get_disguise(members[0]):
            return EnemyGroup(
                token, wording.capitalise_sentence(disguise), health, "", Portrait(DISGUISE_ICON)
            )
        name = wording.capitalise_sentence(
            wording.format_monster_count(world.get_monster_entry(entry), len(members), public=True)
        )
        opponent_name = wording.format_value(world, opponent) if opponent else ""
        portrait = Portrait(MONSTER_ICON, self.resolve_picture(entry))
        is_villain = world.get_monster_entry(entry).unique
        return EnemyGroup(
            token,
            name,
            health,
            opponent_name,
            portrait,
            opponent in self.own_warrior_ids,
            is_villain,
        )

    def _describe_monsters_beyond_exits(self, place: str) -> tuple[tuple[str, str], ...]:
        world = self.world
        exits = (
            exit_
            for exit_ in world.list_exits(place)
            if exit_.see_through and world.is_exit_found(place, exit_)
        )
        return tuple(
            (
                exit_.label,
                wording.capitalise_sentence(
                    wording.format_group(world, visible_monsters, public=True)
                ),
            )
            for exit_ in exits
            if (
                visible_monsters := [
                    monster
                    for monster in world.list_monsters(exit_.to)
                    if not world.is_dormant(monster)
                ]
            )
        )
