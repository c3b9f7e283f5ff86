"""Script steps that deal damage."""

from collections import defaultdict

from rules.content.schema.fields import Deduction, Expression
from rules.content.schema.script import Step
from rules.engine.combat import odds
from rules.engine.combat.attack_state import AttackState
from rules.engine.operations.engagement import is_kept_at_distance, pick_least_engaged_warrior
from rules.engine.queries import scaling, wording
from rules.engine.step_context import StepContext
from rules.engine.steps.attacks import begin_attack
from rules.engine.steps.onslaughts import PhaseAttacks
from rules.engine.steps.targeted import ForFigures
from rules.engine.steps.volleys import Volley


def _get_attacker(context: StepContext, expression: str | None) -> str | None:
    return next(iter(context.evaluate_figures("by", expression)), None) if expression else None


class Wound(ForFigures):
    """Deal damage with no roll to hit. It goes through the stages from `deductions` on."""

    keyword = "wound"
    sentence_template = "deal {wound} Wounds to {to}"

    wound: Expression
    to: Expression = "actor"
    deduct: Deduction = "none"
    """`normal` takes off Toughness and armour, and `no_armour` Toughness alone."""
    by: Expression | None = None
    """Who gets the credit, and the gold."""

    def run(self, context: StepContext) -> None:
        self.apply_to_each(context, "to", self.to)

    def apply_to(self, context: StepContext, figure: str) -> None:
        if not context.world.is_alive(figure):
            return
        attacker = _get_attacker(context, self.by)
        title = f"Damage to {wording.format_value(context.world, figure, public=True)}"
        damage = context.evaluate_number("damage", self.wound, by=attacker, title=title)
        # A weakened monster's spells and breath are as weak as its blows.
        monster = context.game.monsters.get(attacker or context.variables.get("self") or "")
        if monster and monster.might < scaling.AS_WRITTEN and context.world.is_warrior(figure):
            damage = scaling.scale_number(damage, monster.might)
        blow = AttackState(
            attacker=attacker, damage=damage, deduct=self.deduct, _faces=context.take_faces()
        )
        begin_attack(context, "deductions", figure, blow)


class Kill(ForFigures):
    """Slay outright. It goes through the stages from `death` on."""

    keyword = "kill"
    sentence_template = "kill {kill}"

    kill: Expression
    by: Expression | None = None

    def run(self, context: StepContext) -> None:
        self.apply_to_each(context, "kill", self.kill)

    def apply_to(self, context: StepContext, figure: str) -> None:
        begin_attack(
            context,
            "death",
            figure,
            AttackState(attacker=_get_attacker(context, self.by), _outright=True),
        )


class Attack(Step):
    """Strike at someone, without using up any Attacks."""

    keyword = "attack"
    sentence_template = "attack {attack}"

    attack: Expression
    by: Expression = "self"
    times: Expression = "1"
    missile: bool = False

    def run(self, context: StepContext) -> None:
        attacker, times = (
            _get_attacker(context, self.by),
            min(context.evaluate_number("times", self.times), 100),
        )
        for target in context.evaluate_figures("at", self.attack) if attacker else ():
            blows = (str(attacker),) * times
            context.queue_steps(Volley(volley=blows, at=target, missile=self.missile, free=True))


class MonstersAttack(Step):
    """These monsters close in or shoot, and make all their Attacks."""

    keyword = "monsters_attack"
    sentence_template = "let {monsters_attack} attack"

    monsters_attack: Expression
    free: bool = False
    """As in an ambush, it leaves them their Attacks for the turn."""
    once: bool = False
    """Not those that have made such a free attack already."""

    def run(self, context: StepContext) -> None:
        world = context.world
        attackers_by_group: dict[tuple[str, str, bool], list[str]] = defaultdict(list)
        for monster in context.evaluate_figures("who", self.monsters_attack):
            if monster not in context.game.monsters or not world.can_act(monster):
                continue
            monster_state = context.game.monsters[monster]
            if self.once and monster_state.ambushed:
                continue
            monster_state.ambushed |= self.free
            targets = [
                warrior
                for warrior in world.list_warriors_at(monster_state.place)
                if world.is_standing(warrior)
            ]
            if monster_state.opponent not in targets:
                monster_state.opponent = (
                    None
                    if is_kept_at_distance(world, monster)
                    else pick_least_engaged_warrior(context, monster_state.place)
                )
            if monster_state.opponent:
                count = (
                    world.get_stat(monster, "attacks")
                    if self.free
                    else world.count_attacks_left(monster)
                )
                attackers_by_group[monster_state.opponent, monster_state.entry, False] += [
                    monster
                ] * count
            elif targets and odds.can_shoot(world, monster):
                attackers_by_group[context.pick(targets), monster_state.entry, True].append(monster)
        for target_id in sorted(
            {target for (target, *_), blows in attackers_by_group.items() if blows}
        ):
            volleys = tuple(
                Volley(volley=tuple(blows), at=target_id, missile=missile, free=self.free)
                for (target, _, missile), blows in sorted(attackers_by_group.items())
                if blows and target == target_id
            )
            # With real dice each Warrior has a question, and they are answered in any order.
            (context.fork if context.rolls_real_dice(None) else context.queue_block)(
                (PhaseAttacks(onslaught=volleys),)
            )
