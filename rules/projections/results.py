"""Result cards: projections of the events of the latest action."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from rules.content.schema.entries import Monster
from rules.engine import events
from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.engine.state import Line
from rules.engine.tasks import GM_FRAME_TITLE
from rules.projections.player import filter_lines_by_audience
from rules.projections.portraits import Portrait


@dataclass(frozen=True, slots=True)
class HitDie:
    face: int
    is_hit: bool


@dataclass(frozen=True, slots=True)
class DamageRoll:
    dice: tuple[int, ...]
    # The signed modifiers. Empty for players.
    modifiers: str
    wounds: int


@dataclass(frozen=True, slots=True)
class AttackCard:
    """All of one Warrior's blows in one action."""

    portrait: Portrait
    title: str
    needed: int
    hit_dice: tuple[HitDie, ...]
    hit_count: int
    blow_count: int
    damage_rolls: tuple[DamageRoll, ...]
    wounds: int
    gold: int


@dataclass(frozen=True, slots=True)
class HarmCard:
    """What the monsters, or a rule, did to one Warrior."""

    portrait: Portrait
    name: str
    wounds_lost: int
    wounds_left: int
    # One for each kind of attacker that did harm, the most harmful first.
    causes: tuple[str, ...]
    # Only the GM's card has these.
    warrior: str = ""
    wounds_before: int | None = None
    blows: tuple[Line, ...] = ()


@dataclass(frozen=True, slots=True)
class SpoilsCard:
    portrait: Portrait
    name: str
    kills: int
    gold: int
    treasure: str


def build_attack_cards(
    lines: Iterable[Line], portraits: Mapping[str, Portrait], *, public: bool
) -> dict[str, AttackCard]:
    """Return a card for each Warrior who attacked in `lines`, by his id."""
    blows: dict[str, list[events.AttackResolved]] = {}
    kills: dict[str, list[events.FigureDied]] = {}
    for line in lines:
        match line.event:
            case events.AttackResolved() as blow if blow.attacker.id in portraits and blow.needed:
                blows.setdefault(blow.attacker.id, []).append(blow)
            case events.FigureDied(killer=events.FigureRef() as killer) as death:
                kills.setdefault(killer.id, []).append(death)
    return {
        warrior: _build_attack_card(
            portraits[warrior], own_blows, kills.get(warrior, []), public=public
        )
        for warrior, own_blows in blows.items()
    }


def _build_attack_card(
    portrait: Portrait,
    blows: list[events.AttackResolved],
    kills: list[events.FigureDied],
    *,
    public: bool,
) -> AttackCard:
    hits = [blow for blow in blows if blow.outcome != "miss"]
    slain_ids = {kill.figure.id for kill in kills}
    survivors = {blow.target.id: blow.target for blow in hits if blow.target.id not in slain_ids}
    outcomes = [
        f"{verb} {_format_figures(figures, public=public)}"
        for verb, figures in (
            ("slays", [kill.figure for kill in kills]),
            ("strikes", [*survivors.values()]),
        )
        if figures
    ]
    outcome_text = ", and ".join(outcomes) or f"misses {blows[0].target.get_name(public=public)}"
    return AttackCard(
        portrait=portrait,
        title=f"{blows[0].attacker.name} {outcome_text}",
        needed=blows[0].needed,
        hit_dice=tuple(HitDie(blow.face, blow.outcome != "miss") for blow in blows if blow.face),
        hit_count=len(hits),
        blow_count=sum(blow.count for blow in blows),
        damage_rolls=tuple(
            DamageRoll(blow.damage_dice, "" if public else _format_modifiers(blow), blow.dealt)
            for blow in hits
        ),
        wounds=sum(blow.dealt for blow in hits),
        gold=sum(kill.gold for kill in kills),
    )


def _format_figures(figures: list[events.FigureRef], *, public: bool) -> str:
    return figures[0].get_name(public=public) if len(figures) == 1 else f"{len(figures)} monsters"


def _format_modifiers(blow: events.AttackResolved) -> str:
    if blow.outcome == "negated":
        return "no effect"
    amounts = (blow.damage - sum(blow.damage_dice), -blow.deducted)
    return " ".join(f"{'−' if amount < 0 else '+'} {abs(amount)}" for amount in amounts if amount)


def build_harm_cards(
    world: World, lines: Sequence[Line], portraits: Mapping[str, Portrait]
) -> list[HarmCard]:
    """Return the GM's card for each Warrior whom a monster or a rule attacked, worst first."""
    targets = _group_by_target(lines, portraits).items()
    return _sort_cards(
        _build_gm_harm_card(world, warrior, portraits[warrior], own_lines)
        for warrior, own_lines in targets
    )


def build_public_harm_cards(
    world: World, lines: Sequence[Line], portraits: Mapping[str, Portrait], viewers: Collection[str]
) -> list[HarmCard]:
    """Return the cards for `viewers`, who are told a summary in place of each monster's blow."""
    wounds_lost, cards = sum_public_wounds(lines, viewers), []
    for warrior, own_lines in _group_by_target(
        filter_lines_by_audience(lines, viewers), portraits
    ).items():
        hit_count = sum(
            line.event.hits for line in own_lines if isinstance(line.event, events.PhaseSummarised)
        )
        causes = (wording.format_count(hit_count, "hit"),) if hit_count else ()
        name, wounds_left = (
            world.game.warriors[warrior].name,
            world.get_figure_state(warrior).wounds,
        )
        cards.append(HarmCard(portraits[warrior], name, wounds_lost[warrior], wounds_left, causes))
    return _sort_cards(cards)


def _sort_cards(cards: Iterable[HarmCard]) -> list[HarmCard]:
    return sorted(cards, key=lambda card: (card.wounds_left > 0, -card.wounds_lost))


def _group_by_target(lines: Iterable[Line], warriors: Collection[str]) -> dict[str, list[Line]]:
    """Group the damage lines by target in `warriors`. Return {} if the GM entered them all."""
    lines_by_target: dict[str, list[Line]] = {}
    is_typed_in = True
    for line in lines:
        if (target := _get_target(line)) in warriors:
            lines_by_target.setdefault(target, []).append(line)
            is_typed_in &= (
                isinstance(line.event, events.DamageTaken)
                and _get_cause(line.event) == GM_FRAME_TITLE
            )
    return {} if is_typed_in else lines_by_target


def _get_target(line: Line) -> str:
    if isinstance(line.event, events.Blow):
        return line.event.target.id
    return line.event.figure.id if isinstance(line.event, events.PhaseSummarised) else ""


def _build_gm_harm_card(
    world: World, warrior: str, portrait: Portrait, lines: list[Line]
) -> HarmCard:
    blows = [line.event for line in lines if isinstance(line.event, events.Blow)]
    blows_by_cause: dict[str, list[events.Blow]] = {}
    for blow in blows:
        blows_by_cause.setdefault(_get_cause(blow), []).append(blow)
    wounds_by_cause = {
        cause: sum(blow.dealt for blow in own_blows) for cause, own_blows in blows_by_cause.items()
    }
    causes = [
        f"{_format_cause(world, cause, own_blows)}: {_describe_blows(own_blows)}"
        for cause, own_blows in sorted(
            blows_by_cause.items(), key=lambda item: -wounds_by_cause[item[0]]
        )
        if wounds_by_cause[cause]
    ]
    wounding_blows, current_wounds = (
        [blow for blow in blows if blow.dealt],
        world.get_figure_state(warrior).wounds,
    )
    return HarmCard(
        warrior=warrior,
        portrait=portrait,
        name=world.game.warriors[warrior].name,
        wounds_lost=sum(wounds_by_cause.values()),
        wounds_left=wounding_blows[-1].after if wounding_blows else current_wounds,
        causes=tuple(causes or ([_describe_blows(blows).capitalize()] if blows else [])),
        wounds_before=wounding_blows[0].before if wounding_blows else current_wounds,
        blows=tuple(line for line in lines if isinstance(line.event, events.Blow)) or tuple(lines),
    )


def _get_cause(blow: events.Blow) -> str:
    """Return the attacker's entry or name, or the title of the rule that did the damage."""
    if blow.attacker:
        return blow.attacker.entry or blow.attacker.name
    return blow.cause if isinstance(blow, events.DamageTaken) else ""


def _format_cause(world: World, cause: str, blows: list[events.Blow]) -> str:
    entry, attackers = (
        world.find_entry(cause),
        {blow.attacker.id for blow in blows if blow.attacker},
    )
    name = entry.get_name(len(attackers)) if isinstance(entry, Monster) else cause
    return wording.capitalise_sentence(name or "other harm")


def _describe_blows(blows: list[events.Blow]) -> str:
    """Describe `blows` as in “2 hits of 5, 6 Wounds”."""
    attacks = [blow for blow in blows if isinstance(blow, events.AttackResolved) and blow.needed]
    hit_count = sum(blow.outcome != "miss" for blow in attacks)
    attack_count, wounds = sum(blow.count for blow in attacks), sum(blow.dealt for blow in blows)
    harm = wording.format_count(wounds, "Wound") if wounds else "no harm"
    if not attacks:
        return harm
    if not (hit_count or wounds):
        return "a miss" if attack_count == 1 else f"{attack_count} misses"
    hits = wording.format_count(hit_count, "hit")
    return f"{hits} of {attack_count}, {harm}" if attack_count > hit_count else f"{hits}, {harm}"


def build_spoils(
    world: World, lines: Iterable[Line], portraits: Mapping[str, Portrait]
) -> list[SpoilsCard]:
    """Return each Warrior's spoils from the last fight that ended in `lines`, with later finds."""
    ending, gold, treasure = None, Counter[str](), dict[str, list[str]]()
    for line in lines:
        match line.event:
            case events.FightEnded() as event:
                ending, gold, treasure = event, Counter(), {}
            case events.GoldChanged() as change:
                gold[change.figure.id] += max(change.amount, 0)
            case events.ItemGained() as find if line.audience != "gm":
                treasure.setdefault(find.figure.id, []).append(find.public_title)
    if not ending or world.has_hostile_monsters(ending.place):
        return []
    return [
        SpoilsCard(
            portraits[share.warrior],
            world.game.warriors[share.warrior].name,
            share.kills,
            share.gold + gold[share.warrior],
            wording.format_list(treasure.get(share.warrior, [])),
        )
        for share in ending.spoils
        if share.warrior in portraits
    ]


def sum_public_wounds(lines: Sequence[Line], viewers: Collection[str]) -> Counter[str]:
    """Return the Wounds lost in `lines` by each figure that `viewers` were told was attacked."""
    targets, wounds = (
        set(map(_get_target, filter_lines_by_audience(lines, viewers))),
        Counter[str](),
    )
    for line in lines:
        if isinstance(blow := line.event, events.Blow) and blow.target.id in targets:
            if not blow.target.entry:
                # A Warrior's Wounds are public.
                wounds[blow.target.id] += blow.before - blow.after
            elif filter_lines_by_audience([line], viewers):
                wounds[blow.target.id] += blow.dealt
    return +wounds
