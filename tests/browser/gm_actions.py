class Gamesmaster:
    """Drives the dashboard: gives each prompt its first answer, and marks each monster slain."""

    def __init__(self, screen):
        self.screen = screen

    def has_element(self, selector):
        return self.screen.find(selector).count() > 0

    def resolve_prompts_and_fights(self):
        for _ in range(400):
            if self.has_element("#notice:has-text('as the turn ends, unless healed')"):
                self.screen.press("h").click("button", "Heal fully")
            elif self.has_element("#notice:has-text('cannot move')"):
                self.screen.click("#notice button", "Do it anyway")
            elif self.has_element("#notice"):
                raise AssertionError(self.screen.get_text("#notice"))
            if self.has_element(".prompt:not(.parked)"):
                self.answer_prompt()
            elif self.has_element("#fight.under-way"):
                self.screen.click("[data-monster]:not(.dormant) >> nth=-1").click("button", "Slain")
            else:
                return self
        raise AssertionError(
            f"Prompts or monsters remain after 400 iterations: {self.screen.get_text('#scene')}"
        )

    def answer_prompt(self):
        if self.has_element(".prompt input"):
            self.screen.type("1").press("Enter")
        else:
            self.screen.click(".prompt:not(.parked) .answers button")

    def move_through(self, *destinations):
        for destination in destinations:
            self.screen.click(".way button:first-child", destination)
            self.resolve_prompts_and_fights()
        return self

    def use_options(self, *options):
        for option in options:
            self.screen.click(f"[id$='/{option}'] .option")
            self.resolve_prompts_and_fights()
        return self

    def retry_option(self, option):
        while self.has_element(f"[id$='/{option}']"):
            if self.has_element(f"[id$='/{option}'].disabled-option"):
                self.screen.press("n")
                self.resolve_prompts_and_fights()
            else:
                self.use_options(option)
        return self

    def move_when_exit_opens(self, destination):
        while self.screen.find(".way.disabled-option", destination).count():
            self.screen.press("n")
            self.resolve_prompts_and_fights()
        return self.move_through(destination)
