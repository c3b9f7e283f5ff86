"""A fight played many times over by the bot, on copies of the game and with dice of its own."""

import math
import pickle
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from statistics import fmean

from rules.content.library import Library
from rules.dice import Dice
from rules.engine import task_runner
from rules.engine.commands import Command
from rules.engine.commands.exploration import Go
from rules.engine.dispatch import apply_command
from rules.engine.queries import options, wording
from rules.engine.queries.phases import get_phase_key
from rules.engine.queries.world import World
from rules.engine.state import Game
from rules.engine.steps import turns
from rules.engine.tasks import Frame, Task
from rules.simulation.bot import Bot
from rules.simulation.encounters import Encounter

# A fight that lasts this long is counted as not won.
MAX_TURNS = 30
MAX_ACTIONS = 3000
# For 95% intervals.
Z = 1.96

# The `Forecast.danger` below which a fight gets each rating.
RATING_LIMITS = {"easy": 0.2, "fair": 0.5, "hard": 0.9, "deadly": math.inf}

# Called before each simulated action, so that a host process can pause the simulation.
before_action: ContextVar[Callable[[], None]] = ContextVar("before_action", default=lambda: None)

# None means the fight in progress.
type Opening = Command | Encounter | None


@dataclass(frozen=True, slots=True)
class FightResult:
    """The outcome of one simulated fight."""

    won: bool
    wipe: bool
    anyone_down: bool
    anyone_dead: bool
    turns: int
    # The smallest share of his Starting Wounds that any Warrior was left with at any point.
    closest: float
    # Before any healing.
    wounds_lost: dict[str, int]


@dataclass(frozen=True, slots=True)
class Chance:
    """A proportion, with its 95% Wilson interval."""

    share: float
    low: float
    high: float

    @classmethod
    def from_results(cls, results: list[bool]) -> Chance:
        count, share = len(results), fmean(results)
        middle, weight = share + Z**2 / (2 * count), 1 + Z**2 / count
        spread = Z * math.sqrt(share * (1 - share) / count + (Z / (2 * count)) ** 2)
        low, high = (round((middle + sign * spread) / weight, 9) for sign in (-1, 1))
        return cls(share, low, high)


@dataclass(frozen=True, slots=True)
class Spread:
    """A mean, with the 10th and 90th percentiles."""

    mean: float
    low: int
    high: int

    @classmethod
    def from_results(cls, results: list[int]) -> Spread:
        results, tenth = sorted(results), len(results) // 10
        return cls(fmean(results), results[tenth], results[-1 - tenth])


@dataclass(frozen=True, slots=True)
class Forecast:
    tries: int
    # The number of `tries` that led to a fight. The fields below cover only those.
    fights: int
    win: Chance
    anyone_down: Chance
    wipe: Chance
    turns: Spread
    wounds_lost: dict[str, Spread]
    # The mean of `FightResult.closest`.
    closest: float
    # 0 means no Wounds lost, 1 a Warrior down, and 3 the whole party dead.
    danger: float

    @property
    def fought(self) -> float:
        return self.fights / self.tries


def summarise_fights(trial_results: list[FightResult | None]) -> Forecast | None:
    if not (results := [result for result in trial_results if result]):
        return None
    warriors = dict.fromkeys(warrior for result in results for warrior in result.wounds_lost)
    return Forecast(
        tries=len(trial_results),
        fights=len(results),
        win=Chance.from_results([result.won for result in results]),
        anyone_down=Chance.from_results([result.anyone_down for result in results]),
        wipe=Chance.from_results([result.wipe for result in results]),
        turns=Spread.from_results([result.turns for result in results]),
        wounds_lost={
            warrior: Spread.from_results([result.wounds_lost.get(warrior, 0) for result in results])
            for warrior in warriors
        },
        closest=fmean(result.closest for result in results),
        danger=fmean(
            1 - result.closest + result.anyone_dead + (not result.won) for result in results
        ),
    )


def simulate_fights(
    library: Library, game: Game, opening: Opening, seeds: Iterable[int]
) -> list[FightResult | None]:
    """Simulate one fight for each seed, on copies of `game`. None is a try with no fight."""
    original = pickle.dumps(game)
    return [
        _simulate_fight(World(library, pickle.loads(original), silent=True), opening, seed)
        for seed in seeds
    ]


def list_unsimulated_rules(world: World) -> list[str]:
    """Return what the Warriors could do in a fight, and the bot never does."""
    party, titles = world.list_party(), []
    if any(world.game.get_record(warrior).luck for warrior in party):
        titles.append("Luck on a miss")
    if any("missile" in world.get_kit(warrior).slots for warrior in party):
        titles.append("missiles")
    titles += [
        wording.format_feature_title(world, source.instance)
        for warrior in party
        for source in world.get_kit(warrior).option_sources
        if source.instance
        and any(option.in_fight for option in source.entry.options)
        and not any(option.purpose in options.BOT_PURPOSES for option in source.entry.options)
    ]
    return list(dict.fromkeys([*titles, "the lie of the board", "running away"]))


def _simulate_fight(world: World, opening: Opening, seed: int) -> FightResult | None:
    dice, observer = Dice(seed=seed), _FightObserver(world)
    _set_up_fight(world, opening, dice)
    if not isinstance(opening, Encounter | None):
        apply_command(world, opening.model_copy(update={"force": True}), dice)
    bot, game, first_turn = Bot(world, seed, only_fights=True), world.game, None
    last_turn, is_scripted = game.expedition.turn, isinstance(opening, Encounter)
    for _ in range(MAX_ACTIONS):
        if is_fighting := world.is_fighting():
            if not first_turn:
                first_turn = game.expedition.turn
                observer.record_combatants()
            if game.expedition.turn - first_turn >= MAX_TURNS:
                break
        has_prompt = any(not prompt.reminder_about for prompt in game.agenda.prompts)
        # Some monsters take a turn or two to appear.
        awaits_monsters = not first_turn and is_scripted and game.expedition.timers
        is_over = not (is_fighting or has_prompt or awaits_monsters)
        # An encounter's own steps bring all its monsters together.
        next_move = (
            _find_adjacent_place(world) if is_over and first_turn and not is_scripted else None
        )
        if game.expedition.outcome or (is_over and not next_move):
            break
        last_turn = game.expedition.turn
        before_action.get()()
        apply_command(world, next_move or bot.choose_command(), dice)
    world.on_wound = None
    turn_count = last_turn - (first_turn or last_turn) + 1
    return observer.build_result(turn_count) if first_turn or observer.has_met_monsters() else None


def _find_adjacent_place(world: World) -> Go | None:
    """Return a move through an open exit to hostile monsters, if there is one."""
    for place in filter(world.list_warriors_at, world.list_occupied_places()):
        for exit_ in world.list_exits(place):
            if world.has_hostile_monsters(exit_.to) and not world.find_obstacle(place, exit_):
                return Go(place=place, to=exit_.to, force=True)
    return None


def _set_up_fight(world: World, opening: Opening, dice: Dice) -> None:
    game = world.game
    game.party.dice = "app"
    # Drop the tasks of postponed surprises, except the one that `opening` answers.
    opening_prompt = getattr(opening, "prompt", None)
    tasks = [
        task
        for task in game.agenda.tasks
        if not (task.prompt and task.prompt.parked and task.prompt.id != opening_prompt)
    ]
    frames = [Frame(world.ruleset.before_forecast, "A forecast")]
    if isinstance(opening, Encounter):
        tasks = []
        _reset_fight_state(world, opening.place)
        variables = {"place": opening.place, "actor": next(iter(world.list_party()), None)}
        new_turn = Frame(
            (turns.Advance(advance_from=get_phase_key(game.expedition)),), "A forecast"
        )
        # The last frame runs first.
        frames[:0] = [
            Frame(opening.steps, f"{opening.title} ({opening.origin})", variables),
            new_turn,
        ]
    game.agenda.tasks = [*tasks, Task(game.make_id("a"), frames)]
    task_runner.run_tasks(world, dice)


def _reset_fight_state(world: World, place: str) -> None:
    """Reset the expedition, with the living Warriors at `place` at full Wounds."""
    game, expedition = world.game, world.game.expedition
    game.monsters, game.places, game.party.used = {}, {}, {}
    expedition.flags, expedition.timers, expedition.outcome = {}, [], None
    expedition.focus, expedition.phase = place, ""
    world.invalidate_cache()
    for record in game.list_playing_records():
        record.place, record.attacks_made = place, 0
        record.wounds = world.get_stat(record.warrior, "wounds") if record.alive else 0


class _FightObserver:
    """Records the Wounds that the Warriors lose."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.party = world.list_party()
        self.lost = dict.fromkeys(self.party, 0)
        self.fighters: set[str] = set()
        self.closest = 1.0
        self.monsters = set(world.game.monsters)
        world.on_wound = self.record_wound

    def record_wound(self, figure: str, wounds: int) -> None:
        if figure in self.lost:
            self.lost[figure] += wounds
            wounds_left = self.world.get_figure_state(figure).wounds
            self.closest = min(
                self.closest, wounds_left / max(self.world.get_stat(figure, "wounds"), 1)
            )

    def record_combatants(self) -> None:
        world = self.world
        self.fighters = {
            warrior
            for warrior in self.party
            if world.has_hostile_monsters(world.get_figure_state(warrior).place)
        }

    def has_met_monsters(self) -> bool:
        return not self.monsters.issuperset(self.world.game.monsters) and any(self.lost.values())

    def build_result(self, turn_count: int) -> FightResult:
        world = self.world
        anyone_dead = not all(map(world.is_alive, self.party))
        # Warriors who took no part in the fight do not prevent a wipe.
        involved = self.fighters | {warrior for warrior, lost in self.lost.items() if lost}
        wipe = not any(map(world.is_standing, involved or self.party))
        return FightResult(
            won=not (wipe or world.is_fighting()),
            wipe=wipe,
            anyone_down=anyone_dead or not self.closest,
            anyone_dead=anyone_dead,
            turns=turn_count,
            closest=0 if anyone_dead else self.closest,
            wounds_lost=self.lost,
        )
