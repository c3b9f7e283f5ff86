"""Several blows at one target. With real dice, they are resolved in one roll."""

from rules.content.schema.script import Step
from rules.dice import Handful
from rules.engine import events
from rules.engine.combat import odds, stages
from rules.engine.combat.attack_state import AttackState, build_attack
from rules.engine.combat.odds import MAX_WOUNDS
from rules.engine.queries import wording
from rules.engine.queries.listeners import find_stage_rules
from rules.engine.queries.targets import find_replacement_target
from rules.engine.queries.world import World
from rules.engine.step_context import StepContext
from rules.engine.steps.attacks import add_reminders, begin_attack, begin_manual_attack
from rules.engine.tasks import Choice, Prompt

MISS = Choice("miss", "Miss")
JUST_WOUNDS = Choice("wounds", "Just enter the Wounds")
# The stages that a total from real dice stands for.
SUMMED_STAGES = ("target", "hit", "negate", "damage", "apply")


class Volley(Step):
    keyword = "volley"
    internal = True

    # The attacker's id for each blow.
    volley: tuple[str, ...]
    at: str
    missile: bool = False
    # If true, the blows consume none of the attackers' Attacks.
    free: bool = False
    # How many real dice hit, or None if that has not been entered.
    hits: int | None = None

    def run(self, context: StepContext) -> None:
        world = context.world
        attackers = tuple(attacker for attacker in self.volley if world.is_standing(attacker))
        if not attackers or not world.is_standing(self.at):
            return
        first_attacker, count = attackers[0], len(attackers)
        hits, totals = self.hits, None
        is_harmless = (
            first_attacker in context.game.monsters
            and context.rolls_real_dice(first_attacker)
            and self.is_harmless(world)
        )
        has_damage_roll = not self.has_only_effects(world)
        if hits is None and context.rolls_real_dice(first_attacker) and not is_harmless:
            if self.get_replacement_summary(world, "target"):
                hits, has_damage_roll = count, False
            elif count == 1 and has_damage_roll:
                # For one die, the damage prompt also asks whether it hit.
                hits = 1
            else:
                hits = context.ask("hits", self._build_hits_prompt(context, attackers))
            if hits == JUST_WOUNDS.value:
                self._ask_for_wounds(context, attackers)
                return
        if hits and has_damage_roll:
            totals = context.ask("totals", self._build_totals_prompt(context, attackers, hits))
            if count == 1 and self.hits is None and totals in (None, MISS.value):
                hits, totals = (0 if totals else None), None
        if hits is not None and hits < count:
            self._record_misses(context, first_attacker, count - hits)
        blows = Blows(
            blows=attackers,
            at=self.at,
            missile=self.missile,
            free=self.free,
            hits=hits,
            totals=tuple(totals or ()),
        )
        app_rolls = hits is None or (hits and has_damage_roll and not totals)
        context.queue_block((blows,), **({"_app_rolls": True} if app_rolls else {}))

    def get_replacement_summary(self, world: World, stage: str) -> str:
        return odds.get_replacement_summary(
            world, self.volley[0], self.at, stage, missile=self.missile
        )

    def has_only_effects(self, world: World) -> bool:
        """Whether its blows roll no damage dice, so that only their rules can do anything."""
        return not odds.compute_damage(world, self.volley[0], self.at, missile=self.missile)[0]

    def describe_rolls(self, world: World) -> str:
        """Describe the rolls, as in “5 dice, 4+, then 1D6 + 3, less 4.”, plus rule summaries."""
        first_attacker, count, missile = self.volley[0], len(self.volley), self.missile
        if replacement := self.get_replacement_summary(world, "target"):
            return (
                f"{wording.format_count(count, 'blow')} that cannot miss, each for {replacement}."
            )
        needed = odds.compute_hit_roll(world, first_attacker, self.at, missile=missile).needed
        dice, added = odds.compute_damage(world, first_attacker, self.at, missile=missile)
        deduction = odds.compute_deduction(world, self.at, first_attacker, "normal")
        default_damage = f"{dice}D6 + {added}, less {deduction}"
        damage = self.get_replacement_summary(world, "damage") or default_damage
        summaries = odds.get_summaries(
            world, first_attacker, self.at, SUMMED_STAGES, missile=missile
        )
        additions = [text for _, text in summaries if text != damage]
        to_hit = f"{count} {'die' if count == 1 else 'dice'}, {needed}+"
        return ". ".join([f"{to_hit}, then {damage}", *additions]) + "."

    def list_special_rules(self, world: World) -> list[str]:
        return odds.list_special_rules(
            world, self.volley[0], self.at, SUMMED_STAGES, missile=self.missile
        )

    def is_harmless(self, world: World) -> bool:
        first_attacker = self.volley[0]
        dice, added = odds.compute_damage(world, first_attacker, self.at, missile=self.missile)
        post_target_stages = ("hit", "damage", "deductions", "apply")
        is_too_weak = 6 * dice + added <= odds.compute_deduction(
            world, self.at, first_attacker, "normal"
        )
        blow = {"attacker": first_attacker, "target": self.at, "missile": self.missile}
        return is_too_weak and all(
            source.figure != first_attacker
            for _, source in find_stage_rules(world, post_target_stages, blow)
        )

    def _record_misses(self, context: StepContext, attacker: str, miss_count: int) -> None:
        needed = odds.compute_hit_roll(
            context.world, attacker, self.at, missile=self.missile
        ).needed
        is_warrior = context.world.is_warrior(attacker)
        context.emit(
            lambda: events.AttackResolved(
                attacker=context.refer_to(attacker),
                target=context.refer_to(self.at),
                outcome="miss",
                missile=self.missile,
                needed=needed,
                count=miss_count,
            ),
            to="all" if is_warrior else "gm",
            weight="plain" if is_warrior else "detail",
        )
        for _ in range(miss_count):
            stages.record_miss(context, attacker, self.at, self.missile)
        blow = build_attack(attacker, self.at, missile=self.missile)
        add_reminders(context, blow | {"hits": False, "needed": needed})

    def _ask_for_wounds(self, context: StepContext, attackers: tuple[str, ...]) -> None:
        prompt = self._build_prompt(context, attackers, "Wounds lost, after Toughness")
        prompt.highest, prompt.rollable = MAX_WOUNDS, False
        wounds = context.ask("wounds", prompt)
        for attacker in () if self.free else attackers:
            context.world.get_figure_state(attacker).attacks_made += 1
        begin_manual_attack(context, self.at, attackers[0], wounds, "none")

    def _build_hits_prompt(self, context: StepContext, attackers: tuple[str, ...]) -> Prompt:
        prompt = self._build_prompt(context, attackers, "how many hits?")
        prompt.highest, prompt.other_ways = len(attackers), [JUST_WOUNDS]
        return prompt

    def _build_totals_prompt(
        self, context: StepContext, attackers: tuple[str, ...], hits: int
    ) -> Prompt:
        world, first_attacker = context.world, attackers[0]
        dice, _ = odds.compute_damage(world, first_attacker, self.at, missile=self.missile)
        spare_dice = world.get_stat(first_attacker, "spare_dice", self.at, missile=self.missile)
        is_hit_unknown = len(attackers) == 1 and self.hits is None
        prompt = self._build_prompt(
            context, attackers, "damage, if it hits" if is_hit_unknown else "damage"
        )
        prompt.kind, prompt.handful, prompt.highest = "totals", Handful(max(dice, 1), 6), hits
        prompt.other_ways = [MISS] if is_hit_unknown else []
        if not is_hit_unknown:
            prompt.detail = f"{wording.format_count(hits, 'hit')}."
        if spare_dice > 0:
            prompt.detail += f" Count the best {dice} of {dice + spare_dice} dice."
        return prompt

    def _build_prompt(
        self, context: StepContext, attackers: tuple[str, ...], question: str
    ) -> Prompt:
        world, first_attacker = context.world, attackers[0]
        hit_roll = odds.compute_hit_roll(world, first_attacker, self.at, missile=self.missile)
        hit_damage = odds.describe_hit_damage(world, first_attacker, self.at, missile=self.missile)
        special = odds.list_special_rules(
            world, first_attacker, self.at, odds.POST_HIT_STAGES, missile=self.missile
        )
        rules_note = f" That is before {wording.format_list(special)}." if special else ""
        named_attacker = (
            first_attacker if len(set(attackers)) == 1 else world.get_sheet(first_attacker).entry
        )
        names = " against ".join(
            wording.format_value(world, figure, public=True) for figure in (named_attacker, self.at)
        )
        return Prompt(
            "number",
            wording.capitalise_sentence(f"{names}: {question}"),
            f"{len(attackers)} {'die' if len(attackers) == 1 else 'dice'}, "
            f"needing {hit_roll.needed}+.",
            f"({hit_roll.explanation}.) Each hit does {hit_damage}.{rules_note}",
            rollable=True,
            warrior=first_attacker if world.is_warrior(first_attacker) else None,
        )


class Blows(Step):
    """The next blow of a volley. `hits` counts the remaining hits, if real dice were rolled."""

    keyword = "blows"
    internal = True

    blows: tuple[str, ...]
    at: str
    missile: bool = False
    free: bool = False
    hits: int | None = None
    totals: tuple[int, ...] = ()

    def run(self, context: StepContext) -> None:
        world, attacker = context.world, self.blows[0]
        target, hits = self._find_target(context), self.hits
        if target is None:
            self._refund_hits(context)
            return
        if world.can_act(attacker) or context.variables.get("_forced"):
            if not self.free and not world.count_attacks_left(attacker):
                return
            world.get_figure_state(attacker).attacks_made += not self.free
            if hits != 0:
                blow = AttackState(
                    attacker=attacker,
                    melee=not self.missile,
                    missile=self.missile,
                    _hit_known=bool(hits),
                    _total=next(iter(self.totals), None),
                )
                begin_attack(context, "target", target, blow)
                hits = hits and hits - 1
        if rest := self.blows[1:]:
            update = {"blows": rest, "at": target, "hits": hits, "totals": self.totals[1:]}
            context.queue_steps(self.model_copy(update=update))

    def _find_target(self, context: StepContext) -> str | None:
        if target := find_replacement_target(context.world, self.at):
            return target
        is_down = context.world.is_figure(self.at) and context.world.is_alive(self.at)
        return self.at if self.hits is not None and is_down else None

    def _refund_hits(self, context: StepContext) -> None:
        """Spend the misses, and refund the hits: another target may need a different score."""
        if self.hits is None or self.free:
            return
        for attacker in self.blows[self.hits :]:
            context.world.get_figure_state(attacker).attacks_made += 1
        if self.hits and context.world.has_hostile_monsters(
            context.world.get_figure_state(self.blows[0]).place
        ):
            attacks_text = wording.format_count(self.hits, "Attack")
            context.log("{} has {} left for another foe.", self.blows[0], attacks_text)
