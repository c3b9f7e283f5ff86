"""Commands for handouts, whispers, speech and hints."""

from dataclasses import replace

from pydantic import Field

from rules.content.schema.adventure import Handout, HandoutStyle
from rules.content.schema.fields import PictureName
from rules.engine.commands.base import (
    Command,
    Name,
    PlayerCommand,
    Text,
    get_warrior,
    make_custom_id,
    require_figures,
)
from rules.engine.commands.improvisation import CallTest
from rules.engine.errors import CommandRejectedError
from rules.engine.queries import wording
from rules.engine.step_context import StepContext
from rules.engine.steps.questions import split_into_words
from rules.engine.steps.story import Reveal
from rules.engine.steps.triggers import fire_trigger

MAX_WHISPERS = 10


class ShowHandout(Command):
    do = "show-handout"

    handout: str
    privately: bool = False
    who: list[str] = []

    def execute(self, context: StepContext) -> str:
        handout = context.world.get_handout(self.handout)
        if self.privately and not self.who:
            raise CommandRejectedError("Tick at least one Warrior.", "who")
        require_figures(context.world, self.who)
        readers = self.who or list(context.game.warriors)
        context.queue_block((Reveal(reveal=handout.id, to="chosen"),), chosen=readers)
        return f"Show {handout.title}"


class InventHandout(Command):
    """Create a custom handout and, unless `keep`, show it to `who` or to everyone."""

    do = "invent-handout"

    name: Name = "A note"
    text: Text = ""
    style: HandoutStyle = "notes"
    picture: PictureName = ""
    who: list[str] = []
    keep: bool = False

    def execute(self, context: StepContext) -> str:
        if not (self.text or self.picture):
            raise CommandRejectedError("Write something, or choose a picture.", "text")
        handout = Handout(
            id=make_custom_id(context),
            title=self.name,
            public_title=self.name,
            adventure=context.game.expedition.adventure,
            **self.model_dump(include={"text", "style", "picture"}),
        )
        context.game.inventions.handouts[handout.id] = handout
        if not self.keep:
            ShowHandout(handout=handout.id, who=self.who).execute(context)
        return f"Make {self.name}"


class TakeBackHandout(Command):
    do = "take-back-handout"

    handout: str

    def execute(self, context: StepContext) -> str:
        # Replaced, since the records of earlier expeditions are shared with other readers.
        for key, record in context.game.records.items():
            remaining = [handout for handout in record.handouts if handout != self.handout]
            context.game.records[key] = replace(record, handouts=remaining)
        context.world.invalidate_cache()
        context.log("Taken back: {}.", self.handout, to="gm", weight="routine")
        return f"Take back {wording.format_value(context.world, self.handout)}"


class SetPicture(Command):
    """Set an entry's picture for this party. An empty `picture` restores the library's."""

    do = "set-picture"

    entry: str
    picture: PictureName = ""

    def execute(self, context: StepContext) -> str:
        if not hasattr(context.world.find_entry(self.entry), "picture"):
            raise CommandRejectedError(
                "Only a handout, a location or a monster can have a picture."
            )
        context.game.inventions.pictures[self.entry] = self.picture
        return f"Change the picture of {wording.format_value(context.world, self.entry)}"


class Whisper(Command):
    """Send the GM's private message to `who`."""

    do = "whisper"

    who: list[str] = Field(min_length=1)
    words: Text = Field(min_length=1)

    def execute(self, context: StepContext) -> str:
        for warrior in self.who:
            context.game.get_record(get_warrior(context, warrior).id).whispered.clear()
        context.log(
            "{}",
            self.words,
            to=self.who,
            weight="story",
            gm_suffix=f"(to {require_figures(context.world, self.who)})",
        )
        context.deliver_whisper(self.who)
        return f"Whisper to {wording.format_value(context.world, self.who)}"


class DismissWhispers(Command):
    do = "heed-whispers"

    warrior: str

    def execute(self, context: StepContext) -> str:
        context.game.get_record(get_warrior(context, self.warrior).id).whispered.clear()
        return "Put a whisper away"


class WhisperToGm(PlayerCommand):
    do = "whisper-to-gm"

    words: Text = Field(min_length=1, max_length=500)

    def execute(self, context: StepContext) -> str:
        sheet = get_warrior(context, self.warrior)
        pending_whispers = context.game.get_record(sheet.id).whispered
        if len(pending_whispers) >= MAX_WHISPERS:
            raise CommandRejectedError(
                f"The GM has {MAX_WHISPERS} of your whispers to read first.", "words"
            )
        pending_whispers.append(self.words)
        context.log("{} whispers to the GM: {}", sheet.id, f"“{self.words}”", to=[sheet.id])
        return f"{sheet.name} whispers"


class Declare(PlayerCommand):
    """Record what a Warrior intends to do this turn."""

    do = "declare"

    words: Text = Field(min_length=1, max_length=500)

    def execute(self, context: StepContext) -> str:
        sheet = get_warrior(context, self.warrior)
        context.game.get_record(sheet.id).declared = self.words
        context.log("{} declares: {}", sheet.id, self.words, to=[sheet.id], weight="routine")
        return f"{sheet.name} declares"


class SettleDeclaration(Command):
    """Clear a Warrior's declaration, with a whispered answer or a test if one is given."""

    do = "settle-declaration"

    warrior: str
    answer: Text = ""
    characteristic: str = ""

    def execute(self, context: StepContext) -> str:
        sheet = get_warrior(context, self.warrior)
        record = context.game.get_record(sheet.id)
        words, record.declared = record.declared, ""
        if not words:
            raise CommandRejectedError("That declaration has been dealt with.")
        if self.characteristic:
            context.log("{} tries: {}", sheet.id, f"“{words}”", to=[sheet.id], weight="story")
            return CallTest(who=[sheet.id], characteristic=self.characteristic).execute(context)
        if self.answer:
            context.log(
                "“{}” {}", words, self.answer, to=[sheet.id], gm_suffix=f"(to {sheet.name})"
            )
            context.deliver_whisper([sheet.id])
        return f"{'Answer' if self.answer else 'Dismiss'} {sheet.name}’s declaration"


class PassOn(PlayerCommand):
    """Share a handout with the Warrior `to`, or with all at the same place."""

    do = "pass-on"

    handout: str
    to: str = ""

    def execute(self, context: StepContext) -> str:
        sheet = get_warrior(context, self.warrior)
        if self.handout not in context.world.list_held_handouts(sheet.id):
            raise CommandRejectedError("That handout has been taken back.")
        if self.to:
            self.warn_if_apart(context, sheet.id, get_warrior(context, self.to).id)
            recipients = [sheet.id, self.to]
        else:
            recipients = (
                context.get_witnesses([sheet.id])
                if len(context.world.list_occupied_places()) > 1
                else []
            )
        context.log("{} passes on a handout.", sheet.id, to=recipients or "all", weight="routine")
        ShowHandout(handout=self.handout, who=recipients).execute(context)
        return f"{sheet.name} passes on a handout"


class Speak(PlayerCommand):
    """Say `words` aloud. It is always allowed, so that its availability reveals no password."""

    do = "speak"

    words: Text = Field(min_length=1, max_length=500)

    def execute(self, context: StepContext) -> str:
        name, place = (
            require_figures(context.world, [self.warrior]),
            context.world.get_figure_state(self.warrior).place,
        )
        context.log(
            "{} says: {}",
            self.warrior,
            f"“{self.words}”",
            to=context.world.list_occupants(place) or "gm",
            weight="story",
        )
        fire_trigger(
            context, "spoken", place, actor=self.warrior, said=split_into_words(self.words)
        )
        return f"{name} speaks"


class GiveHint(Command):
    """Tell the next hint of `place` to the Warriors there."""

    do = "give-hint"

    place: str

    def execute(self, context: StepContext) -> str:
        state, hints = (
            context.game.get_or_create_place(self.place),
            context.world.get_location(self.place).hints,
        )
        if state.hints_given >= len(hints):
            raise CommandRejectedError("There are no more hints here.")
        recipients = context.world.list_occupants(self.place) or context.world.list_party()
        context.log(
            "A thought strikes you: {}", hints[state.hints_given], to=recipients, weight="story"
        )
        state.hints_given += 1
        return "Give a hint"
