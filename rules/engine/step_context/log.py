"""Writing log lines, and deriving their audience."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from rules.content.schema.fields import PLACEHOLDER
from rules.dice import Value, parse_expression
from rules.engine.events import FigureRef, GameEvent
from rules.engine.queries import wording
from rules.engine.state import Inbox, Line
from rules.engine.step_context.frames import FrameContext
from rules.engine.tasks import Report

# "all" is all who are there, and "everyone" reaches both halves of a split party.
Audience = Literal["all", "everyone", "gm"] | list[str]
Weight = Literal["story", "plain", "routine", "detail"]


class LogContext(FrameContext):
    def log(
        self,
        format_string: str,
        *values: Value,
        to: Audience = "all",
        weight: Weight = "plain",
        gm_suffix: str = "",
        dice: Sequence[int] = (),
        notable: int = 0,
        subjects: Sequence[Value] | None = None,
    ) -> None:
        """Fill each `{}` with a value's name, and show the dice rolled since the last line.

        `gm_suffix` is added for the GM alone. The line happens where the `subjects` figures are,
        which defaults to `values`. If there is no figure among them, it happens at `place`.
        """
        if self.world.silent:
            self._faces = []
            self.lines.append(Line("", weight=weight))
            return
        gm_text = public_text = format_string.format(
            *(wording.format_value(self.world, value) for value in values)
        )
        if to != "gm":
            public_text = format_string.format(
                *(wording.format_value(self.world, value, public=True) for value in values)
            )
        gm_text, figures = (
            f"{gm_text} {gm_suffix}".strip(),
            values if subjects is None else subjects,
        )
        self._append_line(public_text, gm_text, to, weight, dice, notable, figures)

    def emit(
        self,
        build_event: Callable[[], GameEvent],
        *,
        to: Audience = "all",
        weight: Weight = "plain",
        dice: Sequence[int] = (),
        notable: int = 0,
        subjects: Sequence[Value] | None = None,
    ) -> None:
        """Log a typed event. `build_event` is not called in a simulation, which has no log."""
        if self.world.silent:
            self.log("", weight=weight)
            return
        event = build_event()
        figures = event.list_figures() if subjects is None else subjects
        event = event if event.place else event.model_copy(update={"place": self.place})
        public_text, gm_text = event.describe(public=to != "gm"), event.describe(public=False)
        self._append_line(public_text, gm_text, to, weight, dice, notable, figures).event = event

    def refer_to(self, figure: str) -> FigureRef:
        monster = self.game.monsters.get(figure)
        return FigureRef(
            figure,
            wording.format_value(self.world, figure),
            wording.format_value(self.world, figure, public=True),
            monster.entry if monster else "",
        )

    def _append_line(
        self,
        public_text: str,
        gm_text: str,
        to: Audience,
        weight: Weight,
        dice: Sequence[int],
        notable: int,
        subjects: Sequence[Value],
    ) -> Line:
        activity = self.task.activity
        if activity and activity.warrior and to in ("all", [activity.warrior]):
            # Each Warrior's errands run at once, so they are shown with his prompt, not read aloud.
            audience: Literal["all", "gm"] | list[str] = [activity.warrior]
            weight = "routine" if weight in ("story", "plain") else weight
        else:
            audience = self._resolve_audience(to, weight, subjects)
        public_text, gm_text = map(wording.capitalise_sentence, (public_text, gm_text))
        location_title = self._describe_location(audience) if notable or weight == "story" else ""
        faces = [*dice, *self.take_faces()]
        line = Line(
            public_text,
            audience,
            gm_text * (gm_text != public_text),
            faces,
            weight,
            notable,
            location_title,
        )
        self.lines.append(line)
        if activity and audience == [activity.warrior] and weight != "detail":
            activity.reports.append(Report(public_text, faces))
        return line

    def _describe_location(self, audience: str | list[str]) -> str:
        """Return the public title of the place that all of `audience` are at, or ""."""
        recipients = self.world.list_party() if isinstance(audience, str) else audience
        places = {self.world.get_figure_state(recipient).place for recipient in recipients}
        title = self.world.get_scene(places.pop()).public_title if len(places) == 1 else ""
        return wording.capitalise_sentence(title)

    def _resolve_audience(
        self, to: Audience, weight: Weight, subjects: Sequence[Value]
    ) -> Literal["all", "gm"] | list[str]:
        if isinstance(to, list):
            return "all" if weight == "story" and set(to) >= set(self.world.list_playing()) else to
        # A Warrior who has just died alone occupies no place, but is still apart from the rest.
        subject_places = {
            self.world.get_figure_state(figure).place
            for figure in subjects
            if self.world.is_warrior(figure)
        }
        if to == "all" and len(subject_places.union(self.world.list_occupied_places())) > 1:
            return self.get_witnesses(subjects) or "gm"
        return "gm" if to == "gm" else "all"

    def get_witnesses(self, subjects: Sequence[Value] = ()) -> list[str]:
        """List the Warriors in the same place as `subjects`, else at `place` or with `actor`."""
        world, actor = self.world, self.variables.get("actor", "")
        places = {
            world.get_figure_state(value).place for value in subjects if world.is_figure(value)
        }
        places = places or {self.place}
        if not subjects and world.is_warrior(actor) and not world.list_occupants(self.place):
            places.add(world.get_figure_state(actor).place)
        return [
            warrior
            for warrior in world.list_playing()
            if world.get_figure_state(warrior).place in places
        ]

    def narrate(
        self, template: str, to: Audience, weight: Weight = "story", notable: int = 0
    ) -> None:
        pieces = PLACEHOLDER.split(template)
        values = [parse_expression(expression).evaluate(self) for expression in pieces[1::2]]
        literals = wording.inflect_units(pieces[::2], values)
        format_string = "{}".join(piece.replace("{", "{{").replace("}", "}}") for piece in literals)
        self.log(format_string, *values, to=to, weight=weight, notable=notable, subjects=())

    def deliver_whisper(self, recipients: Iterable[str]) -> None:
        """Copy the line just logged to the inbox of each Warrior among `recipients`."""
        for warrior in () if self.world.silent else filter(self.world.is_warrior, recipients):
            self.game.inboxes.setdefault(warrior, Inbox()).whispers.append(self.lines[-1].text)

    def format_text(self, template: str, *, public: bool = False) -> str:
        return wording.fill_template(self, template, public=public)
