"""The table screen's cues: projections of events that everyone has seen."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from rules.engine import events
from rules.engine.queries import wording
from rules.engine.state import Line
from rules.projections.portraits import MONSTER_ICON, PictureResolver, Portrait

MAX_CUES_PER_ACTION = 4
MAX_SPEECH_LENGTH = 420


@dataclass(frozen=True, slots=True)
class Cue:
    # Selects the style and the sound.
    kind: str
    title: str
    text: str = ""
    portrait: Portrait | None = None


def build_cues(
    lines: Sequence[Line], portraits: Mapping[str, Portrait], resolve_picture: PictureResolver
) -> list[Cue]:
    """Return the cues for one action, from those of `lines` whose audience is "all"."""
    public_lines = [line for line in lines if line.audience == "all"]
    cues: list[Cue] = []
    ambushers = []
    for index, line in enumerate(public_lines):
        match line.event:
            case events.LocationEntered(is_first_visit=True) as event if (
                event.public_title != wording.UNNAMED_PLACE
            ):
                cues.append(Cue("room", wording.capitalise_sentence(event.public_title)))
            case events.MonstersAppeared(is_villain=True) as event:
                portrait = Portrait(MONSTER_ICON, resolve_picture(event.entry))
                cues.append(
                    Cue(
                        "villain",
                        wording.capitalise_sentence(event.public_names),
                        _find_speech(public_lines, index),
                        portrait,
                    )
                )
            case events.VillainWoke(figure=figure):
                portrait = Portrait(MONSTER_ICON, resolve_picture(figure.entry))
                cues.append(
                    Cue(
                        "villain",
                        wording.capitalise_sentence(figure.public_name),
                        _find_speech(public_lines, index),
                        portrait,
                    )
                )
            case events.MonstersAppeared(ambush=True) as event:
                ambushers.append(event.public_names)
                if len(ambushers) == 1:
                    cues.append(
                        Cue(
                            "ambush",
                            "Ambush!",
                            portrait=Portrait(MONSTER_ICON, resolve_picture(event.entry)),
                        )
                    )
            case events.FigureDowned() | events.FigureDied() as event if (
                event.figure.id in portraits
            ):
                cues.append(Cue("down", line.text.rstrip("."), portrait=portraits[event.figure.id]))
            case events.FigureDied(is_villain=True) as event:
                title = wording.capitalise_sentence(f"{event.figure.public_name} falls")
                cues.append(
                    Cue(
                        "triumph",
                        title,
                        line.text,
                        Portrait(MONSTER_ICON, resolve_picture(event.figure.entry)),
                    )
                )
            case events.ItemGained(is_treasure=True) as event:
                text = f"{event.public_text}\n{event.figure.name} takes it.".strip()
                cues.append(
                    Cue(
                        "treasure",
                        wording.capitalise_sentence(event.public_title),
                        text,
                        Portrait("open-treasure-chest"),
                    )
                )
            case events.HandoutRevealed() as event:
                cues.append(
                    Cue(
                        "handout",
                        wording.capitalise_sentence(event.public_title),
                        portrait=Portrait("scroll-unfurled"),
                    )
                )
            case events.AdventureEnded(outcome="won"):
                cues.append(Cue("triumph", "Victory", portrait=Portrait("laurels-trophy")))
            case events.AdventureEnded(outcome="lost"):
                cues.append(Cue("down", "Defeat", portrait=Portrait("death-skull")))
    ambush_text = wording.capitalise_sentence(wording.format_list(ambushers))
    cues = [replace(cue, text=ambush_text) if cue.kind == "ambush" else cue for cue in cues]
    return cues[-MAX_CUES_PER_ACTION:]


def _find_speech(lines: list[Line], index: int) -> str:
    """Return the first narration with a quotation, or else the last before `lines[index]`."""
    narration = {
        position: line.text
        for position, line in enumerate(lines)
        if line.weight == "story" and not line.event
    }
    quoted = (text for text in narration.values() if "“" in text)
    earlier = (text for position, text in reversed(narration.items()) if position < index)
    speech = next(chain(quoted, earlier, narration.values()), "")
    return textwrap.shorten(speech, MAX_SPEECH_LENGTH, placeholder="…")
