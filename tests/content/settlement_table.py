"""`SettlementTable`, a test driver for a stay in a Settlement."""

from tests.support.table import GameTable

START_GOLD = 1000
UNEVENTFUL = [1, 3]
DAY_MENU = "How do you spend the day?"
END_OF_DAY = "End my day"


class SettlementTable(GameTable):
    """A party without kit, of which only `kinds` are playing. `self.kind` is the first of them."""

    def __init__(self, *kinds, gold=START_GOLD, level=1):
        super().__init__(level=level)
        self.answer_all_prompts().disable_events().strip_kit()
        kinds = kinds or ("barbarian",)
        self.kind, playing_ids = kinds[0], [self.get_id(kind) for kind in kinds]
        for warrior in self.game.warriors.values():
            warrior.gold = gold
            warrior.status = "playing" if warrior.id in playing_ids else "away"

    def start_stay(self, size="town", **kwargs):
        return self.run_command("start-interlude", procedure=f"visit-a-{size}", **kwargs)

    def get_task(self, who=None):
        warrior = self.get_id(who or self.kind)
        return next(
            task
            for task in self.game.agenda.tasks
            if task.prompt and task.prompt.warrior == warrior
        )

    def list_labels(self, who=None):
        prompt = self.get_task(who).prompt
        return [choice.label for choice in (*prompt.choices, *prompt.other_ways)]

    def choose(self, label, *dice, who=None):
        """Answer the prompt of `who` with the choice labelled `label`, or with a number."""
        prompt = self.get_task(who).prompt
        values = {choice.label: choice.value for choice in (*prompt.choices, *prompt.other_ways)}
        value = str(label) if prompt.kind == "number" else values[label]
        return self.run_command("answer", prompt=prompt.id, value=value, dice=dice)

    def rest_for_a_day(self, who=None):
        return self.choose("Just rest", *UNEVENTFUL, who=who).choose(END_OF_DAY, who=who)

    def skip_stay(self, **kwargs):
        activity = next(task.activity for task in self.game.agenda.tasks if task.activity)
        return self.run_command("skip-interlude", activity=activity.id, **kwargs)

    @property
    def gold(self):
        return self.get_gold(self.kind)

    @property
    def features(self):
        return self.list_features(self.kind)

    @property
    def day(self):
        return self.get_flag("settlement_day")
