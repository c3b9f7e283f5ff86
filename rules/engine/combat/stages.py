"""The stages of a blow. Its state is in frame variables, so it can pause at any stage."""

from collections.abc import Callable
from typing import Literal

from rules.dice import as_number
from rules.engine import events
from rules.engine.combat import odds
from rules.engine.combat.attack_state import AttackState
from rules.engine.operations.engagement import take_off_board
from rules.engine.operations.gold import change_gold
from rules.engine.queries import scaling, wording
from rules.engine.state import MAJOR, DamageRecord
from rules.engine.step_context import StepContext

MAX_DAMAGE_RECORDS = 40

type Outcome = Literal["miss", "negated", "hit"]


def record_miss(context: StepContext, attacker: str | None, target: str, missile: bool) -> None:
    if attacker and context.world.is_warrior(attacker) and not context.variables.get("_lucky"):
        context.game.get_record(attacker).misses.append((target, missile))


def _is_in_play(context: StepContext, blow: AttackState) -> bool:
    return not blow["cancelled"] and context.world.is_alive(blow["target"])


def _run_target_stage(context: StepContext, blow: AttackState) -> bool:
    return _is_in_play(context, blow) and context.world.is_standing(blow["attacker"])


def _run_hit_stage(context: StepContext, blow: AttackState) -> bool:
    attacker, target = blow["attacker"], blow["target"]
    if not (attacker and _run_target_stage(context, blow)):
        return False
    blow["needed"] = odds.compute_hit_roll(
        context.world, attacker, target, missile=blow["missile"]
    ).needed
    if not blow["_hit_known"]:
        blow["face"] = context.evaluate_number(
            "hit", "D6", by=attacker, title=_build_roll_title(context, blow, "to hit")
        )
        blow["hits"], blow["_faces"] = blow["face"] >= blow["needed"], context.take_faces()
    return True


def _run_negate_stage(context: StepContext, blow: AttackState) -> bool:
    if not blow["hits"]:
        _log_blow(context, blow, "miss")
        record_miss(context, blow["attacker"], blow["target"], blow["missile"])
    return bool(blow["hits"]) and _is_in_play(context, blow)


def _run_damage_stage(context: StepContext, blow: AttackState) -> bool:
    if blow["cancelled"]:
        _log_blow(context, blow, "negated")
    attacker = blow["attacker"]
    if not (attacker and _is_in_play(context, blow) and context.world.is_figure(attacker)):
        return False
    dice_count, damage_bonus = odds.compute_damage(
        context.world, attacker, blow["target"], missile=blow["missile"]
    )
    spare_dice = max(
        context.world.get_stat(attacker, "spare_dice", blow["target"], missile=blow["missile"]), 0
    )
    title = _build_roll_title(context, blow, "damage, before Strength and Toughness")
    if blow["_total"] is not None:
        blow["damage"], blow["_faces"] = blow["_total"] + damage_bonus, [blow["_total"]]
        return True
    if spare_dice and context.rolls_real_dice(attacker):
        title, spare_dice = f"{title} (the best {dice_count} of {dice_count + spare_dice})", 0
    total = context.evaluate_number(
        "damage", f"{dice_count + spare_dice}D6", by=attacker, title=title
    )
    faces = context.take_faces()
    blow["damage"] = total - sum(sorted(faces)[:spare_dice]) + damage_bonus
    blow["damage_faces"] = faces if len(faces) == dice_count + spare_dice else []
    blow["_faces"] = blow["_faces"] + faces
    return True


def _run_deductions_stage(context: StepContext, blow: AttackState) -> bool:
    blow["deducted"] = odds.compute_deduction(
        context.world, blow["target"], blow["attacker"], blow["deduct"]
    )
    return _is_in_play(context, blow)


def _run_apply_stage(context: StepContext, blow: AttackState) -> bool:
    if not _is_in_play(context, blow):
        return False
    world, target = context.world, blow["target"]
    figure_state, deducted = world.get_figure_state(target), max(as_number(blow["deducted"]), 0)
    blow["dealt"] = dealt = max(as_number(blow["damage"]) - deducted, 0)
    blow["fresh"] = figure_state.wounds >= world.get_stat(target, "wounds")
    blow["_fell"] = 0 < figure_state.wounds <= dealt
    wounds_before = figure_state.wounds or -figure_state.overkill
    figure_state.overkill = max(dealt - figure_state.wounds, 0) + (
        0 if figure_state.wounds else figure_state.overkill
    )
    wounds_lost = min(dealt, figure_state.wounds)
    figure_state.wounds -= wounds_lost
    if world.on_wound:
        world.on_wound(target, wounds_lost)
    if not blow.get("_amendment"):
        records, turn = context.game.expedition.hurts, context.game.expedition.turn
        records.append(
            DamageRecord(
                context.game.make_id("h"), target, dealt, turn, blow["attacker"], wounds_before
            )
        )
        del records[:-MAX_DAMAGE_RECORDS]
    _log_blow(context, blow, "hit", max(wounds_before, 0))
    if "_tally" in context.variables:
        # What a rule adds to a blow, such as a rider's damage, is more Wounds but not another hit.
        is_hit = bool(blow["melee"] or blow["missile"] or blow["entered_by_hand"])
        context.assign("_tally", [*context.variables["_tally"], [target, dealt, is_hit]])
    return True


def _run_at_zero_stage(context: StepContext, blow: AttackState) -> bool:
    return bool(blow["_fell"]) and not context.world.is_standing(blow["target"])


def _run_death_stage(context: StepContext, blow: AttackState) -> bool:
    world, target = context.world, blow["target"]
    if not world.is_alive(target) or (world.is_standing(target) and not blow.get("_outright")):
        return False
    if world.is_warrior(target):
        for monster in world.list_engaged(target):
            context.game.monsters[monster].opponent = None
        if not blow.get("_outright"):
            context.emit(lambda: events.FigureDowned(figure=context.refer_to(target)))
            return False
        world.get_figure_state(target).alive = False
        context.emit(
            lambda: events.FigureDied(figure=context.refer_to(target)),
            weight="story",
            notable=MAJOR,
        )
        _mark_death_line(context, target)
    else:
        take_off_board(context, target)
    world.get_figure_state(target).wounds = 0
    return True


def _run_reward_stage(context: StepContext, blow: AttackState) -> bool:
    if monster := context.game.monsters.get(blow["target"]):
        blow["bounty"] = scaling.scale_number(
            context.world.get_monster_entry(monster.entry).gold, monster.might
        )
    return monster is not None


def _run_slain_stage(context: StepContext, blow: AttackState) -> bool:
    monster = context.game.monsters[blow["target"]]
    is_villain = context.world.get_monster_entry(monster.entry).unique
    killer = blow["attacker"] if context.world.is_warrior(blow["attacker"]) else None
    if killer:
        context.game.get_record(killer).kills += 1
        gold = change_gold(context, killer, max(as_number(blow["bounty"]), 0))
        monster.slain_by, monster.bounty = killer, gold
    context.emit(
        lambda: events.FigureDied(
            figure=context.refer_to(monster.id),
            killer=context.refer_to(killer) if killer else None,
            gold=monster.bounty if killer else 0,
            is_villain=is_villain,
        ),
        notable=MAJOR * is_villain,
    )
    if is_villain:
        _mark_death_line(context, monster.id)
    return True


def _mark_death_line(context: StepContext, figure: str) -> None:
    """Give the line just logged an id, by which an amendment can retract it."""
    context.lines[-1].event_id = context.world.get_figure_state(figure).death_event = (
        context.game.make_id("d")
    )


def _build_roll_title(context: StepContext, blow: AttackState, purpose: str) -> str:
    if context.world.silent:
        return purpose
    names = (
        wording.format_value(context.world, figure, public=True)
        for figure in (blow["attacker"], blow["target"])
    )
    return wording.capitalise_sentence(f"{' against '.join(names)}: {purpose}")


def _log_blow(
    context: StepContext, blow: AttackState, outcome: Outcome, wounds_before: int = 0
) -> None:
    """Log a blow. Within a Monsters' Phase it is a GM's detail, since a summary follows."""
    attacker = blow["attacker"]
    is_attack = bool(attacker) and not blow["summed"]
    is_detail = (
        is_attack and "_tally" in context.variables and not context.world.is_warrior(attacker)
    )

    def build_event() -> events.Blow:
        target = context.world.get_figure_state(blow["target"])
        fields = {
            "target": context.refer_to(blow["target"]),
            "attacker": context.refer_to(attacker)
            if attacker and context.world.is_figure(attacker)
            else None,
            "damage_dice": blow["_faces"][bool(blow["face"]) :],
            "damage": as_number(blow["damage"]),
            "deducted": max(as_number(blow["deducted"]), 0),
            "dealt": blow["dealt"],
            "before": wounds_before or target.wounds,
            "after": target.wounds,
            "is_summarised": context.variables.get("_summarised") == blow["target"],
        }
        if not (is_attack and fields["attacker"]):
            return events.DamageTaken.model_validate(fields | {"cause": context.frame.title})
        roll_fields = {
            "missile": bool(blow["missile"]),
            "needed": blow["needed"],
            "face": blow["face"],
        }
        return events.AttackResolved.model_validate(fields | roll_fields | {"outcome": outcome})

    context.emit(
        build_event,
        to="gm" if is_detail else "all",
        weight="detail" if is_detail else "plain",
        dice=blow["_faces"],
        subjects=[blow["target"], attacker] if is_attack else [blow["target"]],
    )


# Each function runs one stage, and returns whether the blow continues.
STAGE_FUNCTIONS: dict[str, Callable[[StepContext, AttackState], bool]] = {
    "target": _run_target_stage,
    "hit": _run_hit_stage,
    "negate": _run_negate_stage,
    "damage": _run_damage_stage,
    "deductions": _run_deductions_stage,
    "apply": _run_apply_stage,
    "at_zero": _run_at_zero_stage,
    "death": _run_death_stage,
    "reward": _run_reward_stage,
    "slain": _run_slain_stage,
}
