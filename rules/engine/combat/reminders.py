"""Finding the rules that depend on a die to hit which was rolled on the table and not entered."""

from dataclasses import dataclass

from rules.content.schema import vocabulary
from rules.engine.combat.attack_state import AttackState
from rules.engine.queries import wording
from rules.engine.queries.listeners import find_stage_rules, might_apply
from rules.engine.queries.world import World


@dataclass(frozen=True, slots=True)
class FaceQuestion:
    title: str
    faces: tuple[int, ...]


def build_face_question(world: World, blow: AttackState) -> FaceQuestion | None:
    """Return the question to ask about `blow`, or None if no possible face triggers a rule."""
    possible_faces = range(max(blow["needed"], 2), 7) if blow["hits"] else range(1, blow["needed"])
    listeners = find_stage_rules(world, vocabulary.STAGES, blow)
    matches = [
        (face, source)
        for face in possible_faces
        for rule, source in listeners
        if face in rule.faces and might_apply(world, rule, source, {**blow, "face": face})
    ]
    if not matches:
        return None
    titles = dict.fromkeys(
        wording.format_feature_title(world, source.instance)
        if source.instance
        else source.entry.title
        for _, source in matches
    )
    attacker, target = (
        wording.format_value(world, blow["attacker"]),
        wording.format_value(world, blow["target"]),
    )
    outcome = "hit on" if blow["hits"] else "miss at"
    return FaceQuestion(
        f"{wording.format_list(list(titles))}: did {attacker}’s {outcome} {target} show…",
        tuple(dict.fromkeys(face for face, _ in matches)),
    )
