"""The monsters' blows at one Warrior in a phase. With real dice, the GM enters one total."""

from rules.content.schema.script import Step
from rules.engine import events
from rules.engine.combat.attack_state import AttackState, build_attack
from rules.engine.combat.odds import MAX_WOUNDS
from rules.engine.queries import wording
from rules.engine.queries.listeners import find_stage_rules, might_apply
from rules.engine.queries.world import World
from rules.engine.step_context import StepContext
from rules.engine.steps.attacks import begin_attack
from rules.engine.steps.volleys import Volley
from rules.engine.tasks import Choice, Prompt

BLOW_BY_BLOW = Choice("blows", "Blow by blow")
ONE_BLOW = Choice("one", "One blow did it all")


class PhaseAttacks(Step):
    keyword = "onslaught"
    internal = True
    onslaught: tuple[Volley, ...]

    def run(self, context: StepContext) -> None:
        world, target = context.world, self.onslaught[0].at
        volleys = [
            volley.model_copy(update={"volley": standing})
            for volley in self.onslaught
            if (standing := tuple(filter(world.is_standing, volley.volley)))
        ]
        if not volleys or not world.is_standing(target):
            return
        uses_real_dice = context.rolls_real_dice(None)
        # A total of Wounds cannot say whether a blow with no damage dice hit.
        effect_volleys = [
            volley for volley in volleys if uses_real_dice and volley.has_only_effects(world)
        ]
        if not effect_volleys:
            self._resolve(context, volleys, uses_real_dice=uses_real_dice)
            return
        # These come first, since their effects can change what the others need to hit.
        context.queue_block(effect_volleys)
        if remaining := tuple(volley for volley in volleys if volley not in effect_volleys):
            context.queue_steps(PhaseAttacks(onslaught=remaining))

    def _resolve(
        self, context: StepContext, volleys: list[Volley], *, uses_real_dice: bool
    ) -> None:
        world, target = context.world, volleys[0].at
        needs_total = uses_real_dice and not all(volley.is_harmless(world) for volley in volleys)
        if uses_real_dice and not needs_total:
            context.log("They cannot hurt {}, so the app rolls.", target, to="gm", weight="routine")
        total = context.ask("total", _build_total_prompt(world, volleys)) if needs_total else None
        if not isinstance(total, int):
            rolled_by_app = {"_app_rolls": True} if total is None else {}
            context.queue_block(
                (*volleys, LogPhaseSummary(sum_up=target)),
                _tally=[],
                _summarised=target,
                **rolled_by_app,
            )
            return
        # For what happens at 0 Wounds, the most dangerous of them is taken to have struck last.
        leaders = (volley.volley[0] for volley in volleys)
        strongest = max(
            leaders, key=lambda leader: world.get_monster_entry(world.get_sheet(leader).entry).gold
        )
        melee = not all(volley.missile for volley in volleys)
        summed_blow = SummedBlow(summed_blow=total, by=strongest, at=target, melee=melee)
        amounts = _ask_for_each_blow(
            context, summed_blow, sum(len(volley.volley) for volley in volleys)
        )
        for monster in (
            monster for volley in volleys if not volley.free for monster in volley.volley
        ):
            world.get_figure_state(monster).attacks_made += 1
        if not total:
            context.emit(lambda: events.PhaseSummarised(figure=context.refer_to(target)))
        context.queue_block(
            summed_blow.model_copy(update={"summed_blow": amount}) for amount in amounts if amount
        )


class SummedBlow(Step):
    """Wounds that the GM has computed from real dice, after Toughness."""

    keyword = "summed_blow"
    internal = True
    summed_blow: int
    by: str
    at: str
    melee: bool

    def build_state(self) -> AttackState:
        blow = build_attack(self.by, self.at, missile=not self.melee)
        return blow | {"damage": self.summed_blow, "deduct": "none", "summed": True}

    def run(self, context: StepContext) -> None:
        if context.world.is_standing(self.at):
            begin_attack(context, "deductions", self.at, self.build_state())


def _ask_for_each_blow(context: StepContext, summed_blow: SummedBlow, blow_count: int) -> list[int]:
    """Ask the GM to split the total, if a rule would otherwise treat it as a single blow."""
    world, total = context.world, summed_blow.summed_blow
    if total < 2 or blow_count < 2:
        return [total]
    blow = summed_blow.build_state()
    titles = [
        wording.format_feature_title(world, source.instance)
        for rule, source in find_stage_rules(world, ("deductions",), blow)
        if source.instance and might_apply(world, rule, source, blow)
    ]
    if not titles:
        return [total]
    names = wording.format_list(list(dict.fromkeys(titles)))
    prompt = Prompt(
        "addends",
        f"On {wording.format_value(world, summed_blow.at)}: the Wounds of each blow, in order",
        gm_detail=f"One blow at a time counts for {names}.",
        other_ways=[ONE_BLOW],
        lowest=total,
        highest=blow_count,
    )
    answer = context.ask("each-blow", prompt)
    return answer if isinstance(answer, list) else [total]


def _build_total_prompt(world: World, volleys: list[Volley]) -> Prompt:
    lines, reminders = [], []
    for volley in volleys:
        monster = world.get_monster_entry(world.get_sheet(volley.volley[0]).entry)
        lines.append(f"{monster.get_name(len(set(volley.volley)))}: {volley.describe_rolls(world)}")
        reminders += volley.list_special_rules(world)
    if reminders:
        lines.append(f"Remember {wording.format_list(list(dict.fromkeys(reminders)))}.")
    return Prompt(
        "number",
        f"On {wording.format_value(world, volleys[0].at)}: Wounds lost in all, after deductions",
        gm_detail="\n".join(lines),
        other_ways=[BLOW_BY_BLOW],
        highest=MAX_WOUNDS,
        rollable=True,
    )


class LogPhaseSummary(Step):
    keyword = "sum_up"
    internal = True

    sum_up: str

    def run(self, context: StepContext) -> None:
        outcomes = [rest for target, *rest in context.variables["_tally"] if target == self.sum_up]
        wounds, hits = sum(dealt for dealt, _ in outcomes), sum(is_hit for _, is_hit in outcomes)
        context.emit(
            lambda: events.PhaseSummarised(
                figure=context.refer_to(self.sum_up),
                hits=hits,
                wounds=wounds,
                wounds_left=context.world.get_figure_state(self.sum_up).wounds,
            )
        )
