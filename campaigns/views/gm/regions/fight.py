"""The parts of the dashboard's middle column that show a fight and its results."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.services import action_log
from campaigns.views.gm.context import DashboardContext
from rules.engine.commands.combat import Attack
from rules.engine.queries import death_warning, wording
from rules.projections import board, fight, results
from rules.projections.portraits import Portrait

# Session key: whether the GM has chosen the compact list in place of the board.
COMPACT_FIGHTS_SESSION_KEY = "compact_fights"
# A GM whose latest blow was one of these counts the Warriors' attacks at the table.
MANUAL_BLOW_COMMANDS = ("wound", "kill")


class AttackButton(NamedTuple):
    attacker: fight.Attacker
    portrait: Portrait


@dataclass(frozen=True)
class FightView:
    # Only one of `board` and `columns` is set.
    board: board.Board | None
    columns: list[fight.Column]
    is_compact: bool
    attack_buttons: tuple[AttackButton, ...]


@dataclass(frozen=True)
class ResultsView:
    attack_cards: list[results.AttackCard]
    harm_cards: list[results.HarmCard]
    spoils: list[results.SpoilsCard]
    cure_offer: death_warning.DeathWarning | None


def build_fight_view(dashboard: DashboardContext) -> FightView:
    world, place, current_fight = dashboard.world, dashboard.place, dashboard.fight
    is_compact = dashboard.request.session.get(COMPACT_FIGHTS_SESSION_KEY, False)
    board_view = (
        None
        if is_compact and current_fight
        else board.build_board(world, place, dashboard.resolve_picture)
    )
    return FightView(
        board=board_view,
        columns=fight.list_columns(world, place) if current_fight and not board_view else [],
        is_compact=is_compact,
        attack_buttons=tuple(
            AttackButton(attacker, dashboard.portraits[attacker.warrior])
            for attacker in (current_fight.attackers if current_fight else ())
        ),
    )


def build_results_view(dashboard: DashboardContext) -> ResultsView:
    world, portraits = dashboard.world, dashboard.portraits
    lines = dashboard.latest_lines
    phase_actions = action_log.list_phase_actions(dashboard.log)
    phase_lines = [line for action in reversed(phase_actions) for line in action.lines]
    is_anyone_down = not all(map(world.is_standing, world.list_party()))
    # An open end-of-turn death warning already offers the same cures.
    offers_cures = is_anyone_down and not death_warning.get_warning_task(world.game)
    return ResultsView(
        attack_cards=[*results.build_attack_cards(lines, portraits, public=False).values()],
        harm_cards=results.build_harm_cards(world, lines, portraits),
        spoils=results.build_spoils(world, phase_lines, portraits),
        cure_offer=death_warning.find_death_warning(world) if offers_cures else None,
    )


def describe_idle_warriors(dashboard: DashboardContext) -> str:
    """Name the Warriors yet to attack this turn, if the GM's latest blow was an `Attack`."""
    world, blow_commands = dashboard.world, (Attack.do, *MANUAL_BLOW_COMMANDS)
    commands = (action.command for action in dashboard.snapshot.recent.done)
    latest_blow = next((command for command in commands if command in blow_commands), None)
    if not (dashboard.fight and dashboard.fight.hostile and latest_blow == Attack.do):
        return ""
    idle_names = [
        attacker.name
        for attacker in dashboard.fight.attackers
        if attacker.attacks_left and not world.game.get_record(attacker.warrior).attacks_made
    ]
    verb = "has" if len(idle_names) == 1 else "have"
    return f"{wording.format_list(idle_names)} {verb} not attacked" if idle_names else ""
