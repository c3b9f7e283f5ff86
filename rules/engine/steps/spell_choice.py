"""Choosing new spells within a budget."""

from pydantic import Field

from rules.content.schema.entries import Feature, Trait
from rules.content.schema.fields import BATTLE_LEVELS, Expression, Slug
from rules.content.schema.script import Step
from rules.dice import as_number
from rules.engine.operations import holdings
from rules.engine.queries import careers, wording
from rules.engine.queries.world import World
from rules.engine.step_context import StepContext
from rules.engine.tasks import Choice, Prompt

CONFIRM = "confirm"


class Learn(Step):
    """Have `actor` choose spells that he does not know, from those with one of these tags."""

    keyword = "learn"
    sentence_template = "learn up to {most} of {learn}, within {points}"

    learn: tuple[Slug, ...] = Field(min_length=1)
    points: Expression
    """Their casting numbers add up to this at most."""
    most: int = Field(3, ge=1)

    def run(self, context: StepContext) -> None:
        warrior = context.variables["actor"]
        points = context.evaluate_number(
            "points", self.points, by=warrior, title="Points to spend on new spells"
        )
        if dice := context.take_faces():
            context.log(
                "{} has {} points to spend on spells.", warrior, points, dice=dice, weight="routine"
            )
        context.queue_steps(PickSpells(pick_spells=self.learn, points=points, most=self.most))


class PickSpells(Step):
    keyword = "pick_spells"
    internal = True

    pick_spells: tuple[str, ...]
    points: int
    most: int
    selected: tuple[str, ...] = ()

    def run(self, context: StepContext) -> None:
        world, warrior = context.world, context.variables["actor"]
        costs = self._list_costs(world, warrior)
        selected = [spell for spell in self.selected if spell in costs]
        if context.is_automatic:
            selected = self._complete_selection(world, warrior, costs, selected)
        elif any(cost <= self.points for cost in costs.values()):
            answer = context.ask("spell", self._build_prompt(world, warrior, costs, selected))
            if answer != CONFIRM:
                spell = next(spell for spell in costs if world.get_feature(spell).title == answer)
                selected = [other for other in selected if other != spell] + [spell] * (
                    spell not in selected
                )
                if self.most > 1:
                    context.queue_steps(self.model_copy(update={"selected": tuple(selected)}))
                    return
        for spell in selected:
            instance = holdings.create_feature(world, spell)
            holdings.add_feature(world, warrior, instance)
            context.log("{} learns {}.", warrior, instance.id)

    def _list_costs(self, world: World, warrior: str) -> dict[str, int]:
        """Return the casting number of each spell that `warrior` could learn, cheapest first."""
        known, costs = world.get_kit(warrior).entries, {}
        active_mods = {None, *(mod.id for mod in world.list_mods())}
        for tag in self.pick_spells:
            for entry_id in world.library.ids_by_word.get(tag, ()):
                spell = world.library.by_id[entry_id]
                if isinstance(spell, Trait) and spell.mod in active_mods and spell.id not in known:
                    costs[spell.id] = _get_casting_number(world, warrior, spell)
        return dict(sorted(costs.items(), key=lambda item: item[1]))

    def _find_obstacle(self, costs: dict[str, int], selected: list[str], spell: str) -> str:
        points_left = self.points - sum(map(costs.__getitem__, selected))
        if len(selected) >= self.most:
            return f"At most {self.most} spells"
        return f"Too dear: {wording.format_count(points_left, 'point')} left" * (
            costs[spell] > points_left
        )

    def _complete_selection(
        self, world: World, warrior: str, costs: dict[str, int], selected: list[str]
    ) -> list[str]:
        """Add the ready-made Warrior's spells that fit, in his order, and then the dearest."""
        default_features = careers.list_usual_features(world, warrior, BATTLE_LEVELS[-1])
        for spell in (
            *(feature.id for feature in default_features if feature.id in costs),
            *reversed(costs),
        ):
            if spell not in selected and not self._find_obstacle(costs, selected, spell):
                selected = [*selected, spell]
        return selected

    def _build_prompt(
        self, world: World, warrior: str, costs: dict[str, int], selected: list[str]
    ) -> Prompt:
        headings = {tag: tag.removesuffix("-spell").capitalize() for tag in self.pick_spells}
        choices = [
            Choice(
                spell.title,
                spell.title,
                group=heading * (len(headings) > 1),
                ticked=spell.id in selected,
                detail=spell.text,
                badge=str(costs[spell.id]),
                obstacle=""
                if spell.id in selected
                else self._find_obstacle(costs, selected, spell.id),
            )
            for tag, heading in headings.items()
            for spell in map(world.get_feature, costs)
            if tag in spell.tags and costs[spell.id] <= self.points
        ]
        if self.most == 1:
            title = f"Choose one {' or '.join(headings.values()).lower()} spell"
            return Prompt(
                "menu", title, "The figure is its casting number.", choices=choices, warrior=warrior
            )
        points_left = self.points - sum(map(costs.__getitem__, selected))
        titles = wording.format_list([world.get_feature(spell).title for spell in selected])
        return Prompt(
            "menu",
            "Choose your new spells",
            f"{points_left} of {self.points} points left, for up to {self.most} spells.",
            choices=choices,
            other_ways=[Choice(CONFIRM, f"Learn {titles}" if selected else "Learn none")],
            warrior=warrior,
        )


def _get_casting_number(world: World, warrior: str, spell: Feature) -> int:
    formulas = [formula for option in spell.options[:1] for formula in option.cost.values()]
    return sum(
        as_number(world.evaluate_formula(formula, actor=warrior, self=warrior))
        for formula in formulas
    )
