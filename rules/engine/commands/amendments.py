"""Correcting an earlier blow."""

from pydantic import Field

from rules.engine.combat.attack_state import AttackState
from rules.engine.combat.odds import MAX_WOUNDS
from rules.engine.commands.base import Command
from rules.engine.errors import CommandRejectedError
from rules.engine.operations import holdings
from rules.engine.operations.gold import change_gold
from rules.engine.queries import wording
from rules.engine.state import DamageRecord
from rules.engine.step_context import StepContext
from rules.engine.steps.attacks import begin_attack


class Amend(Command):
    """Set the damage of the `DamageRecord` with id `hurt` to `wounds`, keeping later actions."""

    do = "amend"

    hurt: str
    wounds: int = Field(ge=0, le=MAX_WOUNDS)

    def execute(self, context: StepContext) -> str:
        world, records = context.world, context.game.expedition.hurts
        index = next(
            (index for index, record in enumerate(records) if record.id == self.hurt), None
        )
        if index is None or not world.is_figure(records[index].target):
            raise CommandRejectedError("That blow is too long ago to amend.")
        record, figure_state = records[index], world.get_figure_state(records[index].target)
        blows = [
            later_record for later_record in records[index:] if later_record.target == record.target
        ]
        balance, starting_wounds = (
            figure_state.wounds or -figure_state.overkill,
            world.get_stat(record.target, "wounds"),
        )
        if record.wounds_before is None:
            record.wounds_before = balance + sum(blow.wounds - blow.healing_after for blow in blows)
        old_history = _replay_blows(record.wounds_before, blows, starting_wounds)
        record.wounds = self.wounds
        new_history = _replay_blows(record.wounds_before, blows, starting_wounds)
        for blow, old_wounds, new_wounds in zip(blows, old_history, new_history, strict=False):
            if blow.wounds_before is not None:
                blow.wounds_before += new_wounds - old_wounds
        context.log(
            "A blow on {} is amended to {}.",
            record.target,
            wording.format_count(self.wounds, "Wound"),
        )
        if (change := new_history[-1] - old_history[-1]) < 0 and figure_state.alive:
            correction = AttackState(
                attacker=record.attacker, damage=-change, deduct="none", _amendment=True
            )
            begin_attack(context, "deductions", record.target, correction)
        elif change:
            figure_state.wounds = max(min(balance + change, starting_wounds), 0)
            figure_state.overkill = max(-(balance + change), 0)
            if figure_state.wounds and not figure_state.alive:
                _cancel_death(context, record.target)
                if not world.is_warrior(record.target):
                    _resume_fight(context, records[index:])
        return f"Amend a blow on {wording.format_value(world, record.target)}"


def _replay_blows(wounds: int, blows: list[DamageRecord], starting_wounds: int) -> list[int]:
    """Return the Wounds before each of `blows`, and after the last. Overkill is negative."""
    history = [wounds]
    for blow in blows:
        wounds -= blow.wounds
        if blow.healing_after:
            wounds = min(max(wounds, 0) + blow.healing_after, max(starting_wounds, wounds))
        history.append(wounds)
    return history


def _cancel_death(context: StepContext, figure: str) -> None:
    figure_state = context.world.get_figure_state(figure)
    if figure_state.death_event:
        context.game.party.retracted_events.append(figure_state.death_event)
    figure_state.alive, figure_state.death_event = True, ""
    context.log("{} was not slain after all.", figure)
    if monster := context.game.monsters.get(figure):
        monster.archived = False
        if monster.slain_by:
            record = context.game.get_record(monster.slain_by)
            record.gold_won += change_gold(context, monster.slain_by, -monster.bounty)
            record.kills, monster.slain_by = record.kills - 1, None


def _resume_fight(context: StepContext, blows: list[DamageRecord]) -> None:
    """Restore what expired when the fight of the first of `blows` ended, if it has resumed."""
    last_blow = next((blow for blow in blows if blow.expired_after), None)
    if not (last_blow and last_blow.expired_after and context.world.is_fighting()):
        return
    for holder, instance in last_blow.expired_after.things:
        if context.world.is_figure(holder):
            holdings.add_feature(context.world, holder, instance)
    context.game.party.used |= dict.fromkeys(last_blow.expired_after.limit_keys, "fight")
    last_blow.expired_after = None
