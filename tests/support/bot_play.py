"""Run the bot from the state of a prepared `GameTable`."""

from rules.dice import Dice
from rules.engine.dispatch import apply_command
from rules.simulation.bot import Bot

MAX_ACTIONS = 3000


class ConstantFaceDice(Dice):
    """Every die shows `face`, or its highest face if that is lower."""

    def __init__(self, face):
        super().__init__(seed=0)
        self.face = face

    def throw(self, handful, warrior=None, title=""):
        self.fixed_faces += [min(self.face, handful.sides)] * handful.count
        return super().throw(handful, warrior, title)


def play_to_end(table, dice, seed):
    """Play by the adventure's goals alone, with no random exploration. Return the GM's log."""
    world, log = table.world, []
    bot = Bot(world, seed)
    bot.exploration_rate = 0
    bot.goals = [goal for owner in (*world.list_mods(), world.adventure) for goal in owner.goals]
    for _ in range(MAX_ACTIONS):
        if table.game.expedition.outcome:
            break
        log += [
            line.gm_text or line.text
            for line in apply_command(world, bot.choose_command(), dice).lines
        ]
    return " ".join(log)
