"""Attack calculations, shared by the display and the combat stages."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules.content.schema.fields import Deduction
from rules.content.schema.script import Rule
from rules.engine.combat.attack_state import AttackState, build_attack
from rules.engine.queries import wording
from rules.engine.queries.expressions import ExpressionContext
from rules.engine.queries.kits import Source
from rules.engine.queries.listeners import find_stage_rules, might_apply
from rules.engine.queries.world import World

MAX_WOUNDS = 9999
POST_HIT_STAGES = ("negate", "damage", "deductions")


@dataclass(frozen=True, slots=True)
class HitRoll:
    needed: int
    # For the GM alone: a modifier may be a secret.
    explanation: str


def compute_hit_roll(world: World, attacker: str, target: str, *, missile: bool) -> HitRoll:
    """Compute the face needed to hit, from 2 to 6: a 1 always misses and a 6 always hits."""
    if missile:
        needed = world.get_stat(attacker, "ballistic_skill", target, missile=True) or 6
        reasons = [f"BS {needed}+"]
    else:
        attacker_skill, target_skill = (
            world.get_stat(attacker, "weapon_skill", target),
            world.get_stat(target, "weapon_skill"),
        )
        chart = world.ruleset.to_hit or ((4,),)
        row = chart[min(max(attacker_skill, 1), len(chart)) - 1]
        needed, reasons = (
            row[min(max(target_skill, 1), len(row)) - 1],
            [f"WS {attacker_skill} against {target_skill}"],
        )
    modifiers = world.list_modifiers(attacker, "to_hit", target, missile=missile)
    modifiers += world.list_modifiers(target, "to_be_hit", attacker, missile=missile)
    needed -= sum([amount for _, amount in modifiers])
    reasons += () if world.silent else _describe_modifiers(world, modifiers)
    return HitRoll(min(max(needed, 2), 6), ", ".join(reasons))


def _describe_modifiers(world: World, modifiers: list[tuple[Source, int]]) -> Iterator[str]:
    for source, amount in modifiers:
        name = "for position" if source.entry is world.ruleset else source.entry.title
        name = wording.format_feature_title(world, source.instance) if source.instance else name
        yield f"{wording.format_signed(amount)} {name}"


def get_summaries(
    world: World, attacker: str, target: str, stages: Iterable[str], *, missile: bool
) -> list[tuple[Rule, str]]:
    """Return each applicable rule of `stages` that has a `summary`, with the rendered text."""
    blow = build_attack(attacker, target, missile=missile)
    return [
        (
            rule,
            wording.fill_template(
                ExpressionContext(world, {**blow, **source.variables}), rule.summary
            ),
        )
        for rule, source in find_stage_rules(world, stages, blow)
        if rule.summary and might_apply(world, rule, source, blow)
    ]


def get_replacement_summary(
    world: World, attacker: str, target: str, stage: str, *, missile: bool
) -> str:
    """Return the summary of the rule of `stage` that replaces the usual damage, or ""."""
    summaries = get_summaries(world, attacker, target, (stage,), missile=missile)
    return next((text for rule, text in reversed(summaries) if not rule.faces), "")


def describe_hit_damage(world: World, attacker: str, target: str, *, missile: bool) -> str:
    """Describe a hit's damage for the GM: “2D6 + 7 (Strength 4, +3 Axe), less 5 (Toughness 5)”."""
    if replacement := get_replacement_summary(world, attacker, target, "damage", missile=missile):
        return replacement
    dice_count, damage_bonus = compute_damage(world, attacker, target, missile=missile)
    strength_stat = "missile_strength" if missile else "strength"
    strength = world.get_stat(attacker, strength_stat, target, missile=missile)
    bonuses = world.list_modifiers(attacker, "damage_bonus", target, missile=missile)
    damage_text = ", ".join([f"Strength {strength}", *_describe_modifiers(world, bonuses)])
    defence_text = f"Toughness {world.get_stat(target, 'toughness', attacker)}"
    if armour := world.get_stat(target, "armour", attacker):
        defence_text += f", armour {armour}"
    deduction = compute_deduction(world, target, attacker, "normal")
    return f"{dice_count}D6 + {damage_bonus} ({damage_text}), less {deduction} ({defence_text})"


def compute_damage(
    world: World, attacker: str, target: str | None, *, missile: bool
) -> tuple[int, int]:
    """Return the number of D6, and the amount added to them."""
    strength_stat = "missile_strength" if missile else "strength"
    dice_count, strength, bonus = (
        world.get_stat(attacker, name, target, missile=missile)
        for name in ("damage_dice", strength_stat, "damage_bonus")
    )
    return max(dice_count, 0), strength + bonus


def compute_deduction(world: World, target: str, attacker: str | None, kind: Deduction) -> int:
    toughness = 0 if kind == "none" else world.get_stat(target, "toughness", attacker)
    armour = world.get_stat(target, "armour", attacker) if kind == "normal" else 0
    return max(toughness + armour, 0)


def list_special_rules(
    world: World, attacker: str, target: str, stages: Iterable[str], *, missile: bool
) -> list[str]:
    """List the titles of the features that have a rule in `stages` with no `summary`."""
    blow = build_attack(attacker, target, missile=missile)
    instances = (
        source.instance
        for rule, source in find_stage_rules(world, stages, blow)
        if source.instance and not rule.summary and not _is_spent_defence(world, rule, source, blow)
    )
    return list(
        dict.fromkeys(wording.format_feature_title(world, instance) for instance in instances)
    )


def _is_spent_defence(world: World, rule: Rule, source: Source, blow: AttackState) -> bool:
    """Whether `rule` is a deduction that would apply to neither minimum nor maximum damage."""
    return (rule.when, rule.side) == ("deductions", "defending") and not any(
        might_apply(world, rule, source, blow | {"damage": damage}) for damage in (1, MAX_WOUNDS)
    )


def can_shoot(world: World, figure: str) -> bool:
    return world.get_stat(figure, "missile_strength") > 0


def count_blows_left(world: World, figure: str, *, missile: bool) -> int:
    """Count the blows that `figure` has left this turn. Shooting uses all its Attacks."""
    attacks_left = world.count_attacks_left(figure)
    return (
        1 + max(world.get_stat(figure, "extra_shots", missile=True), 0)
        if missile and attacks_left
        else attacks_left
    )
