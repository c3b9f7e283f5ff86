"""No bundled script can put a `plot` item out of the party's reach by accident."""

from collections.abc import Iterator
from dataclasses import dataclass

import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Adventure
from rules.content.schema.entries import Item, Procedure, Trait
from rules.content.schema.fields import Schema, strip_pack_prefix
from rules.content.schema.script import Step
from rules.dice import nodes, parse_expression
from rules.simulation.encounters import get_referenced_entry
from tests.support.table import GameTable, build_library_with

# Each (entry id, item id) that spends a plot item on purpose, with the flag that the script must
# set so that the adventure can go on without the item.
INTENDED_USES = {
    ("dark-necropolis", "black-jewel"): "jewel_in_axe",
    ("jewel-wakes-the-king", "black-jewel"): "king_awake",
    ("ascension-chamber", "golden-rod"): "rod_in_socket",
    ("bridge-of-doom", "sun-scroll"): "sun_door_open",
    ("break-the-inversion", "mirror-scroll"): "inverted",
    ("catacombs-2", "orb-of-chalcidar"): "quest_orb_socketed",
    ("catacombs-2", "orb-of-chalcidar-charged"): "quest_orb_socketed",
}
# These events come after the quest is achieved.
FINAL_EVENTS = ("home_again", "finish")


@dataclass(frozen=True)
class StepSite:
    """A step, with what is statically known where it runs."""

    step: Step
    # The id of the entry in which it is written.
    entry_id: str
    # The list of steps that holds it.
    siblings: tuple
    # The expression bound to each variable. `this` is bound to the entry that owns the script.
    bindings: dict
    # The `if` of the step, and of each `then` step around it.
    conditions: tuple


def walk_steps(library, part, entry_id, bindings, conditions=(), callers=()) -> Iterator[StepSite]:
    """Yield every step in `part`, and in the procedures that it calls."""
    if isinstance(part, tuple):
        for member in part:
            inner_conditions = conditions
            if isinstance(member, Step):
                inner_conditions = (*conditions, member.condition)
                yield StepSite(member, entry_id, part, bindings, inner_conditions)
            yield from walk_steps(library, member, entry_id, bindings, inner_conditions, callers)
            if isinstance(member, Step) and member.keyword == "let":
                bindings = bindings | {
                    name: parse_expression(text) for name, text in member.let.items()
                }
    elif isinstance(part, Schema) and getattr(part, "when", None) not in FINAL_EVENTS:
        if isinstance(part, Step) and part.keyword in ("each", "choose"):
            bindings = bindings | {part.name: parse_expression(getattr(part, part.keyword))}
            # These steps run their body only with a member bound, as if it had been tested.
            conditions = (*conditions, part.name)
        for name, value in part:
            if isinstance(value, tuple):
                inherited = conditions[:-1] if name == "alternative" else conditions
                yield from walk_steps(library, value, entry_id, bindings, inherited, callers)
        callee = get_referenced_entry(library, part)
        if isinstance(callee, Procedure) and callee.id not in callers:
            yield from walk_steps(library, callee, callee.id, bindings, (), (*callers, callee.id))


def list_step_sites(library):
    """Return every `StepSite`. A procedure is analysed per call, or once if it has no caller."""
    return [
        site
        for entry in library.by_id.values()
        if not (isinstance(entry, Procedure) and library.index.find_mentioning("entry", entry.id))
        for site in walk_steps(library, entry, entry.id, {"this": entry})
    ]


def evaluate_filter(node, item, bindings):
    """Evaluate a `where` condition with `it` as `item`. Return None if that depends on the game."""
    match node:
        case nodes.Constant(value):
            return bool(value)
        case nodes.Relation(nodes.Name("it"), "is", nodes.Constant(word)):
            return word in item.words
        case nodes.Name("slot"):
            return bool(item.slot)
        case nodes.Operation(nodes.Name("it" | "entry"), "==", other):
            subject = other.subject if isinstance(other, nodes.Attribute) else other
            return None if can_select(subject, item, bindings) else False
        case nodes.Branch(condition, yes, no):
            outcome = evaluate_filter(condition, item, bindings)
            branches = (yes, no) if outcome is None else (yes if outcome else no,)
            results = {evaluate_filter(branch, item, bindings) for branch in branches}
            return results.pop() if len(results) == 1 else None
    return None


def can_select(node, item, bindings):
    """Return whether `node` might evaluate to `item`. An unrecognised expression might."""
    match node:
        case nodes.Name("this"):
            return bindings["this"] is item
        case nodes.Name(name) if name in bindings:
            outer_bindings = {key: value for key, value in bindings.items() if key != name}
            return can_select(bindings[name], item, outer_bindings)
        case nodes.Where(candidates, condition):
            excluded = evaluate_filter(condition, item, bindings) is False
            return not excluded and can_select(candidates, item, bindings)
        case nodes.Pick(candidates) | nodes.Call("first" | "distinct", (candidates,)):
            return can_select(candidates, item, bindings)
    return True


def list_siblings(site, keyword):
    return [step for step in site.siblings if step.keyword == keyword]


def has_recipient(site):
    """Return whether `take` has a `to` that cannot be empty. An empty one destroys the item."""
    recipient = site.step.to
    if recipient in ("self", "attacker"):
        return True
    if recipient is None:
        return False
    if recipient.startswith("first("):
        return recipient.replace("first(", "any(", 1) in site.conditions
    return recipient in site.conditions


def find_plot_item_losses(library):
    """Map (entry id, item id) of each possible loss to the flags that its script sets."""
    plot_items = [item for item in library.list_entries(Item) if "plot" in item.words]
    losses = {
        (strip_pack_prefix(item.id), strip_pack_prefix(item.id)): set()
        for item in plot_items
        if item.uses
    }
    for site in list_step_sites(library):
        step = site.step
        for item in plot_items:
            if step.keyword == "take":
                is_lost = (
                    can_select(parse_expression(step.take), item, site.bindings)
                    and not has_recipient(site)
                    and item.id not in [other.give for other in list_siblings(site, "give")]
                )
            elif step.keyword == "give" and step.give == item.id:
                is_lost = step.uses or step.turns or step.until not in ("adventure", "ever")
            else:
                continue
            if is_lost:
                flags = {other.set for other in list_siblings(site, "set")}
                key = strip_pack_prefix(site.entry_id), strip_pack_prefix(item.id)
                losses[key] = losses.get(key, flags) & flags
    return losses


def test_every_step_that_removes_a_plot_item_is_an_intended_use():
    losses = find_plot_item_losses(load_bundled_library())
    assert losses.keys() == INTENDED_USES.keys()
    assert [key for key, flag in INTENDED_USES.items() if flag not in losses[key]] == []


@pytest.mark.parametrize(
    ("steps", "is_reported"),
    [
        ("{take: random(actor.things)}", True),
        ("{take: actor.things where it is 'magic'}", True),
        ("{take: actor.weapon}", True),
        ("{let: {loot: actor.things where slot}}, {take: first(loot)}", True),
        ("{take: actor.things, to: first(here)}", True),
        ("{give: grimdrangs-axe, until: fight}", True),
        ("{take: actor.things, to: first(here), if: any(here)}", False),
        ("{take: actor.things where it is 'magic' and not it is 'plot'}", False),
    ],
)
def test_the_search_reports_new_content_that_can_lose_a_plot_item(steps, is_reported):
    library = build_library_with(f"procedures: [{{id: thief, title: Thief, do: [{steps}]}}]")
    assert (("thief", "grimdrangs-axe") in find_plot_item_losses(library)) is is_reported


def list_plot_adventures():
    """Return the adventures from which a `give` step for a plot item can be reached."""
    library = load_bundled_library()
    plot_ids = {item.id for item in library.list_entries(Item) if "plot" in item.words}
    return [
        adventure.id
        for adventure in library.list_entries(Adventure)
        if any(
            site.step.keyword == "give" and site.step.give in plot_ids
            for entry in (adventure, *library.list_locations(adventure))
            for site in walk_steps(library, entry, entry.id, {})
        )
    ]


def list_absence_traits():
    """Return the ids of traits that set `absent`, except `road-delay`, which ends with a hazard."""
    traits = load_bundled_library().list_entries(Trait)
    return [
        trait.id
        for trait in traits
        if "absent" in trait.modifiers and "road-delay" not in trait.words
    ]


def list_holders_in_play(table, item):
    warriors = [
        warrior for warrior in table.world.list_party() if table.get_stat(warrior, "absent") < 1
    ]
    return [warrior for warrior in warriors if item in table.list_features(warrior)]


def test_the_search_finds_the_known_adventures_and_traits():
    adventures = {"dark-necropolis", "catacombs-1", "catacombs-2", "catacombs-6"}
    assert set(map(strip_pack_prefix, list_plot_adventures())) >= adventures
    assert set(map(strip_pack_prefix, list_absence_traits())) >= {
        "miniature",
        "adrift",
        "spirited-away",
    }


@pytest.mark.parametrize("trait", list_absence_traits())
@pytest.mark.parametrize("adventure", list_plot_adventures())
def test_no_trait_keeps_a_plot_item_out_of_play_past_the_end_of_the_turn(adventure, trait):
    table = (
        GameTable(adventure)
        .answer_all_prompts()
        .strip_kit()
        .disable_events()
        .give_features("elf", "sun-scroll", trait)
    )
    assert len(list_holders_in_play(table.advance_phase(), "sun-scroll")) == 1


def start_at(location, **flags):
    return GameTable().strip_kit().disable_events().start_at(location).set_flags(**flags)


def test_the_sun_scroll_stays_on_the_near_side_of_the_hole():
    table = start_at("treasure-chamber", lair_looted=True).give_features(
        "dwarf", "sun-scroll", "rope"
    )
    table.move_to("temple-of-the-sun", "dwarf")
    assert table.list_features("dwarf") == ["rope", "miniature"]
    assert table.list_features("barbarian") == ["sun-scroll"]
    assert "A brittle scroll" in table.get_player_text("barbarian")
    assert "abandon-empty-handed" not in table.list_options()
    table.start_at("bridge-of-doom", "barbarian", "wizard").use_option("burn-scroll")
    assert table.get_flag("sun_door_open")


def test_a_saved_game_with_the_scroll_on_a_shrunk_wizard_can_still_be_won():
    table = start_at("bridge-of-doom", lair_looted=True).give_features(
        "wizard", "sun-scroll", "miniature"
    )
    table.start_at("temple-of-the-sun", "wizard").start_at("bridge-of-doom", "dwarf")
    assert "abandon-empty-handed" not in table.list_options()
    table.use_option("allow-laymen").advance_phase().use_option("burn-scroll", "dwarf")
    assert table.get_flag("sun_door_open")


def test_a_plot_item_is_recovered_from_a_warrior_who_died_with_nobody_standing():
    table = start_at("glyph-corridor").give_features("elf", "sun-scroll")
    for warrior in ("barbarian", "dwarf", "wizard"):
        table.wound_figure(warrior, table.get_wounds(warrior))
    table.run_command("kill", who=[table.get_id("elf")])
    assert table.list_features("elf") == ["sun-scroll"]
    table.run_command("heal", who=[table.get_id("dwarf")], amount="3").advance_phase(force=True)
    assert table.list_features("dwarf") == ["sun-scroll"]


def test_a_warrior_who_is_only_delayed_on_the_road_keeps_his_plot_item():
    table = (
        start_at("khemri")
        .give_features("dwarf", "grimdrangs-axe", "hazard-marching")
        .advance_phase()
    )
    assert "grimdrangs-axe" in table.list_features("dwarf")


def test_a_wizard_who_spends_one_turn_in_the_void_keeps_his_plot_item():
    table = start_at("glyph-corridor").give_features("wizard", "sun-scroll", "voidmaster")
    table.world.get_figure_state(table.get_id("wizard")).flags["power"] = 20
    table.wound_figure("wizard", 1).use_option("cast", "wizard")
    assert table.get_stat("wizard", "absent") == 1
    assert list_holders_in_play(table.advance_phase(), "sun-scroll") == [table.get_id("wizard")]
