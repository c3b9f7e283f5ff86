"""Steps for a turn's phases, and for expiring effects and timers."""

from rules.content.schema.script import Step
from rules.engine.operations.lifetimes import expire_effects
from rules.engine.queries import death_warning
from rules.engine.queries.death_warning import Cure, build_warning_prompt, find_death_warning
from rules.engine.queries.phases import get_phase_key, list_later_phases
from rules.engine.queries.world import World
from rules.engine.step_context import StepContext
from rules.engine.steps.options import start_option
from rules.engine.steps.triggers import fire_trigger


def build_advance_steps(world: World) -> tuple[Step, ...]:
    """Return the step that ends the current phase, if it has `ends_at_a_blow`."""
    expedition = world.game.expedition
    ends_at_blow = any(
        phase.ends_at_a_blow for phase in world.ruleset.phases if phase.id == expedition.phase
    )
    return (Advance(advance_from=get_phase_key(expedition)),) if ends_at_blow else ()


class Advance(Step):
    """Advance to the next phase that stops, unless the phase is no longer `advance_from`."""

    keyword = "advance_from"
    internal = True

    advance_from: str

    def run(self, context: StepContext) -> None:
        expedition = context.game.expedition
        if self.advance_from != get_phase_key(expedition) or expedition.outcome:
            return
        for warrior in context.game.warriors:
            context.game.get_record(warrior).misses.clear()
        if phases := list_later_phases(context.world):
            expedition.phase = phases[0].id
            fire_trigger(context, f"{expedition.phase}_phase")
            next_advance = {
                "advance_from": get_phase_key(expedition),
                "if": f"not ({phases[0].stop_if})",
            }
            context.queue_steps(Advance.model_validate(next_advance))
        else:
            context.queue_steps(EndTurn(end_turn=expedition.turn))


class EndTurn(Step):
    """End the turn. First prompt the GM if a Warrior who could be healed would die."""

    keyword = "end_turn"
    internal = True
    end_turn: int

    def run(self, context: StepContext) -> None:
        expedition = context.game.expedition
        if (
            expedition.turn != self.end_turn
            or expedition.outcome
            or death_warning.get_warning_task(context.game)
        ):
            return
        if cure := ask_for_cure(context):
            start_option(context, cure.offer, cure.patient)
            context.queue_steps(self)
        else:
            fire_trigger(context, "turn_end")
            context.queue_steps(
                RunTimers(run_timers=expedition.turn), NewTurn(turn_after=expedition.turn)
            )

    def skip(self, context: StepContext) -> None:
        """Leave the turn open, and stop any `QuietTurns`."""
        context.game.expedition.happenings += 1


class RunTimers(Step):
    keyword = "run_timers"
    internal = True

    run_timers: int

    def run(self, context: StepContext) -> None:
        timers = context.game.expedition.timers
        context.frames += [timer.frame for timer in timers if timer.last_turn <= self.run_timers]
        timers[:] = [timer for timer in timers if timer.last_turn > self.run_timers]


class NewTurn(Step):
    keyword = "turn_after"
    internal = True

    turn_after: int

    def run(self, context: StepContext) -> None:
        game, expedition = context.game, context.game.expedition
        if expedition.turn != self.turn_after or expedition.outcome:
            return
        expire_effects(context, "turn")
        slain = [monster for monster in game.monsters.values() if not monster.alive]
        amendable = {record.target for record in expedition.hurts}
        for monster in slain if slain and not context.world.is_fighting() else ():
            monster.archived = True
            if monster.id not in amendable:
                del game.monsters[monster.id]
                context.world.invalidate_cache(monster.id)
        game.agenda.drop_reminders(lambda _: True)
        for figure in (*game.warriors, *game.monsters):
            context.world.get_figure_state(figure).attacks_made = 0
        for warrior in game.warriors:
            game.get_record(warrior).declared = ""
        expedition.turn += 1
        expedition.phase = ""
        fire_trigger(context, "turn_start")
        context.queue_steps(Advance(advance_from=get_phase_key(expedition)))


class QuietTurns(Step):
    """Pass turns for as long as nothing happens."""

    keyword = "quiet_turns"
    internal = True

    quiet_turns: int
    since: int | None = None

    def run(self, context: StepContext) -> None:
        expedition = context.game.expedition
        if self.since in (None, expedition.happenings) and not context.world.is_fighting():
            context.queue_steps(Advance(advance_from=get_phase_key(expedition)))
            if self.quiet_turns > 1:
                context.queue_steps(
                    QuietTurns(quiet_turns=self.quiet_turns - 1, since=expedition.happenings)
                )


def ask_for_cure(context: StepContext) -> Cure | None:
    """Return the cure that the GM chooses.

    Return None if there is no warning, or the GM declines them all.
    """
    if not (warning := find_death_warning(context.world)):
        return None
    answer = context.ask("cure", build_warning_prompt(warning))
    return next((cure for cure in warning.cures if cure.label == answer), None)
