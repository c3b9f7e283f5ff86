"""A Frostgrave game on the table, with its warbands known by their colours."""

from tests.support.table import GameTable

SCENARIOS = (
    "moving-maze",
    "here-comes-the-flood",
    "breeding-pit",
    "rats-in-the-walls",
    "mating-season",
)


class Referee(GameTable):
    def __init__(self, scenario, *extra_colours):
        super().__init__(f"breeding-pits:{scenario}", level=1)
        for colour in extra_colours:
            self.run_command("add-warrior", name=f"{colour} warband", kind="warband", level=1)

    def get_id(self, name):
        matches = (
            key for key, warrior in self.game.warriors.items() if warrior.name == f"{name} warband"
        )
        return next(matches, name)

    def start_game(self):
        return self.use_option("start").skip_prompts()

    def skip_prompts(self):
        """Answer every prompt with its first choice or its minimum number."""
        while prompt := self.prompt:
            self.answer_prompt(str(prompt.lowest) if prompt.kind == "number" else None)
        return self

    def advance_to_last_phase(self):
        while self.phase != "creature":
            self.advance_phase().skip_prompts()
        return self

    def end_turn(self, *dice):
        return self.advance_to_last_phase().advance_phase(dice=dice)

    def answer_as(self, colour, value, dice=()):
        """Answer from a warband's phone, or as the GM if no colour is given."""
        warband = colour and self.get_id(colour)
        (prompt,) = (prompt for prompt in self.game.agenda.prompts if prompt.warrior == warband)
        phone = [warband] if warband else None
        return self.run_command(
            "answer", prompt=prompt.id, value=str(value), dice=dice, player_of=phone
        )

    @property
    def phase(self):
        return self.game.expedition.phase

    @property
    def turn(self):
        return self.game.expedition.turn

    def list_prompted_colours(self):
        """Return the colour of each prompt's warband, or None for a prompt for the GM alone."""
        warbands = (self.game.warriors.get(prompt.warrior) for prompt in self.game.agenda.prompts)
        return [warband and warband.name.split()[0] for warband in warbands]

    def get_tallies(self, colour):
        flags = {
            name: flag for name, flag in self.library.flags.items() if flag.shown and flag.public
        }
        values = {name: self.get_flag(name, colour) for name in flags}
        return {name: value for name, value in values.items() if value != flags[name].default}
