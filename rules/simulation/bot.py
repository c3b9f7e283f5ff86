"""An adventure-independent automatic player. It never forces a command or skips a step."""

import random
from collections import Counter, deque
from itertools import chain

from rules.content.schema.adventure import Exit, Goal
from rules.engine.commands import Command
from rules.engine.commands.answers import Answer
from rules.engine.commands.exploration import Go, Next, UseOption
from rules.engine.queries import death_warning, options
from rules.engine.queries.options import Offer
from rules.engine.queries.world import World
from rules.engine.tasks import Prompt
from rules.simulation import tactics

# The exploration rates of simulated games. They also scale the chance of a `folly`.
EXPLORATION_RATES = (0.0, 0.0, 0.3, 0.9, 0.97)
# At or above this exploration rate, the bot backtracks to unvisited places.
BACKTRACKING_RATE = 0.95
FOLLY_RATE = 0.1
DETOUR_RATE = 0.2
# Without a limit, a Wizard who is out of reach can raise the same Warrior for ever.
MAX_REVIVALS = 12


class Bot:
    def __init__(self, world: World, seed: int, *, only_fights: bool = False) -> None:
        self.world = world
        self.only_fights = only_fights
        self.random = random.Random(seed)
        self.exploration_rate = 0.0 if only_fights else self.random.choice(EXPLORATION_RATES)
        takes_detours = self.random.random() < DETOUR_RATE
        owners = (*world.list_mods(), world.adventure)
        goals = (
            goal for owner in owners for goal in owner.goals if takes_detours or not goal.detour
        )
        self.goals = [] if only_fights else list(goals)
        self.answers = {
            topic: answer for owner in owners for topic, answer in owner.answers.items()
        }
        # The bot heals before a turn ends, so it declines every cure in the death warning.
        self.answers[death_warning.TOPIC] = death_warning.NO_CURE.value
        self.attempt_counts: Counter[str] = Counter()
        self.revival_counts: Counter[str] = Counter()

    def choose_command(self) -> Command:
        world = self.world
        if prompts := [prompt for prompt in world.game.agenda.prompts if not prompt.reminder_about]:
            return self._answer_prompt(prompts[0])
        groups = sorted(
            world.list_occupied_places(), key=lambda place: -len(world.list_warriors_at(place))
        )
        excluded_targets = [
            warrior
            for warrior, revival_count in self.revival_counts.items()
            if revival_count >= MAX_REVIVALS
        ]
        for place in groups:
            if cure := tactics.choose_support_command(world, place, excluded_targets):
                if cure.target and not world.is_alive(cure.target):
                    self.revival_counts[cure.target] += 1
                return cure
        if world.is_fighting():
            return next(
                filter(
                    None,
                    map(self._choose_fight_command, filter(world.has_hostile_monsters, groups)),
                ),
                Next(),
            )
        if self.only_fights:
            return Next()
        # Smaller groups also act, since a separated Warrior may have to free himself.
        if len(groups) > 1 and self.random.random() < 0.3:
            place = self.random.choice(groups[1:])
            return self._choose_next_exit(place, groups[0]) or self._choose_exploration(
                place, self._list_offers(place)
            )
        if not groups:
            return Next()
        place, offers = groups[0], self._list_offers(groups[0])
        untried_command = (
            self.random.random() < self.exploration_rate
            and self._choose_untried_command(place, offers)
        )
        return (
            untried_command
            or self._pursue_goal(place, offers)
            or self._choose_exploration(place, offers)
        )

    def get_current_goal(self) -> Goal | None:
        return next(
            (goal for goal in self.goals if not self.world.check_condition(goal.until)), None
        )

    def _answer_prompt(self, prompt: Prompt) -> Answer:
        value = self.answers.get(prompt.topic)
        offered = [choice.value for choice in prompt.choices]
        if prompt.rollable:
            return Answer(prompt=prompt.id, roll_for_me=True)
        if prompt.kind == "menu":
            return self._answer_menu(prompt)
        if prompt.kind == "ticks":
            return Answer(
                prompt=prompt.id,
                ticked=[choice.value for choice in prompt.choices if choice.ticked],
            )
        if offered and value not in offered:
            is_random = (
                prompt.topic != "treasure" and self.random.random() < self.exploration_rate / 2
            )
            value = self.random.choice(offered) if is_random else offered[0]
        elif prompt.kind == "number":
            number = int(value) if value else self.random.randint(0, 3)
            value = str(min(max(number, prompt.lowest), prompt.highest))
        return Answer(prompt=prompt.id, value=value or "nothing")

    def _answer_menu(self, prompt: Prompt) -> Answer:
        """Take the first choice, another, or a way out, so that every menu is left in the end."""
        choices = [choice.value for choice in prompt.choices if not choice.obstacle]
        exits = [choice.value for choice in prompt.other_ways]
        values = self.random.choice([group for group in (choices[:1], choices, exits) if group])
        return Answer(prompt=prompt.id, value=self.random.choice(values))

    def _list_offers(self, place: str) -> list[Offer]:
        goal_options = {goal.option for goal in self.goals if goal.at in (place, None)}
        return options.list_offers(
            self.world,
            place,
            lambda _, option: option.purpose in (None, "folly") or option.id in goal_options,
        )

    def _choose_fight_command(self, place: str) -> Command | None:
        goal = self.get_current_goal()
        command = (
            goal
            and self._is_suitable(goal, place)
            and self._choose_option(goal, self._list_offers(place))
        )
        return command or tactics.choose_fight_command(self.world, place)

    def _pursue_goal(self, place: str, offers: list[Offer]) -> Command | None:
        goal = self.get_current_goal()
        if goal is None:
            return None
        if goal.at and goal.at != place:
            return self._choose_next_exit(place, goal.at)
        offered = any(offer.option.id == goal.option for offer in offers)
        if not goal.at and not (self._is_suitable(goal, place) and (offered or goal.where)):
            return self._seek_option(place, goal)
        matches = [offer for offer in offers if offer.option.id == goal.option]
        return self._choose_option(goal, offers) or (Next() if matches or not goal.option else None)

    def _is_suitable(self, goal: Goal, place: str) -> bool:
        return goal.at == place if goal.at else self.world.check_condition(goal.where, place=place)

    def _seek_option(self, place: str, goal: Goal) -> Command | None:
        """Return a move towards the nearest visited place that suits `goal`, or else unvisited."""
        routes, visited = self._find_routes(place), self.world.is_visited
        suitable_places = (
            destination
            for destination in routes
            if goal.where and visited(destination) and self._is_suitable(goal, destination)
        )
        destinations = chain(
            suitable_places, (destination for destination in routes if not visited(destination))
        )
        return next(
            (self._build_go_command(place, routes[destination]) for destination in destinations),
            None,
        )

    def _choose_option(self, goal: Goal, offers: list[Offer]) -> Command | None:
        usable_offers = (
            offer for offer in offers if offer.option.id == goal.option and not offer.obstacle
        )
        return next((self._build_use_command(offer) for offer in usable_offers), None)

    def _choose_untried_command(self, place: str, offers: list[Offer]) -> Command | None:
        untried_offers = [
            offer for offer in self._list_idle_offers(offers) if self.attempt_counts[offer.key] < 2
        ]
        if untried_offers:
            return self._build_use_command(self.random.choice(untried_offers))
        exits = [
            exit_ for exit_ in self._list_open_exits(place) if not self.world.is_visited(exit_.to)
        ]
        exits = [exit_ for exit_ in exits if not exit_.folly or self._allows_folly()]
        if exits:
            return self._build_go_command(place, self.random.choice(exits).to)
        if self.exploration_rate < BACKTRACKING_RATE:
            return None
        routes, deep = self._find_routes(place), self.world.get_scene(place).deep
        unseen = (
            destination
            for destination in routes
            if not self.world.is_visited(destination)
            and self.world.get_scene(destination).deep == deep
        )
        return next(
            (self._build_go_command(place, routes[destination]) for destination in unseen), None
        )

    def _choose_exploration(self, place: str, offers: list[Offer]) -> Command:
        """Choose an option, an exit or waiting, weighted towards the least tried."""
        idle_offers, exits = self._list_idle_offers(offers), self._list_open_exits(place)
        exits = [exit_ for exit_ in exits if not exit_.folly or self._allows_folly()]
        keys = [offer.key for offer in idle_offers] + [exit_.to for exit_ in exits] + ["wait"]
        weights = [1 / (1 + self.attempt_counts[key]) ** 2 for key in keys]
        selected_index = self.random.choices(range(len(keys)), weights)[0]
        if selected_index < len(idle_offers):
            return self._build_use_command(idle_offers[selected_index])
        if keys[selected_index] == "wait":
            self.attempt_counts["wait"] += 1
            return Next()
        return self._build_go_command(place, keys[selected_index]) or Next()

    def _list_idle_offers(self, offers: list[Offer]) -> list[Offer]:
        return [
            offer
            for offer in offers
            if not offer.obstacle
            and (
                offer.option.purpose is None
                or (offer.option.purpose == "folly" and self._allows_folly())
            )
        ]

    def _allows_folly(self) -> bool:
        return self.random.random() < FOLLY_RATE * max(self.exploration_rate, 0.1)

    def _build_use_command(self, offer: Offer) -> UseOption:
        self.attempt_counts[offer.key] += 1
        return UseOption(place=offer.place, option=offer.key)

    def _build_go_command(self, place: str, destination: str) -> Command | None:
        """Return a move to `destination`, or None while a Warrior at `place` cannot act."""
        here = self.world.list_warriors_at(place)
        if not here or not all(map(self.world.can_act, here)):
            return None
        self.attempt_counts[destination] += 1
        return Go(place=place, to=destination)

    def _list_open_exits(self, place: str) -> list[Exit]:
        world = self.world
        movers = world.list_warriors_at(place)
        variables = {"place": place, "movers": movers, "actor": next(iter(movers), None)}
        return [
            exit_
            for exit_ in world.list_exits(place)
            if not world.find_obstacle(place, exit_)
            and not (exit_.warn_if and world.check_condition(exit_.warn_if, **variables))
        ]

    def _choose_next_exit(self, start: str, end: str) -> Command | None:
        first_step = self._find_routes(start, end).get(end)
        return self._build_go_command(start, first_step) if first_step else None

    def _find_routes(self, start: str, end: str = "") -> dict[str, str]:
        """Return the first step to each place reachable through open exits, nearest first."""
        first_step, queue = {start: start}, deque([start])
        while queue and end not in first_step:
            place = queue.popleft()
            for exit_ in self._list_open_exits(place):
                if exit_.to not in first_step and (exit_.to == end or not exit_.folly):
                    first_step[exit_.to] = exit_.to if place == start else first_step[place]
                    queue.append(exit_.to)
        return first_step
