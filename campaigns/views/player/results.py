"""Result cards for a phone or the table screen, built from only the log lines visible to it."""

from dataclasses import dataclass

from campaigns.services import action_log
from campaigns.views.player.context import SeatContext
from rules.projections import results
from rules.projections.player import filter_lines_by_audience

# How many actions are searched for the start of the phase.
MAX_ACTIONS = 20


@dataclass(frozen=True)
class PlayerResults:
    attack_card: results.AttackCard | None
    harm_cards: list[results.HarmCard]
    spoils: list[results.SpoilsCard]


def build_results(seat_context: SeatContext, warriors: list[str]) -> PlayerResults:
    """Build the cards of `warriors` in this phase. If it is empty, build everyone's latest."""
    world = seat_context.world
    portraits = seat_context.snapshot.get_projection(world.library, warriors).portraits
    own_portraits = {warrior: portraits[warrior] for warrior in warriors} or portraits
    phase_actions = action_log.list_phase_actions(
        seat_context.list_visible_actions(warriors, MAX_ACTIONS)
    )
    lines_by_command = list(action_log.group_lines(phase_actions)) or [[]]
    visible_lines_by_command = [
        filter_lines_by_audience(lines, warriors) for lines in lines_by_command
    ]
    attack_cards = (
        card
        for lines in (visible_lines_by_command if warriors else visible_lines_by_command[:1])
        for card in results.build_attack_cards(lines, own_portraits, public=True).values()
    )
    phase_lines = [line for lines in reversed(visible_lines_by_command) for line in lines]
    return PlayerResults(
        attack_card=next(attack_cards, None),
        harm_cards=results.build_public_harm_cards(
            world, lines_by_command[0], own_portraits, warriors
        ),
        spoils=results.build_spoils(world, phase_lines, portraits),
    )
