"""A minimal inline adventure: a hall, a cellar, and the entries that a test adds."""

from functools import cache

from tests.support.table import GameTable, build_library_with

ARENA = """
adventures: [{{id: arena, title: The Arena, ruleset: warhammer-quest, start: hall}}]
deeps: [{{id: sands, title: The Sands, adventure: arena}}]
locations:
  - id: hall
    title: The Hall
    public_title: a hall
    deep: sands
    read_aloud: Sand underfoot.
    exits: [{{to: cellar, label: Hatch, open_if: not bolted, shut: bolted}}]
    options: [{{id: try, label: Try it, in_fight: true, do: {script}}}]
    rules: {rules}
  - id: cellar
    title: The Secret Cellar
    public_title: a cellar
    deep: sands
    exits: [{{to: hall}}]
    rules: {cellar}
flags:
  - {{id: bolted, title: The hatch is bolted}}
  - {{id: tally, title: Tally, default: 0}}
  - {{id: sips, title: Sips, default: 0, per_figure: true}}
monsters:
  - id: dummy
    title: Dummy
    plural: Dummies
    gold: 50
    profile:
      {{wounds: 10, weapon_skill: 3, strength: 3, toughness: 3, armour: 1, attacks: 1,
       damage_dice: 1}}
{extra_yaml}
"""


@cache
def build_arena_library(script="[]", rules="[]", cellar="[]", extra_yaml=""):
    return build_library_with(
        ARENA.format(script=script, rules=rules, cellar=cellar, extra_yaml=extra_yaml)
    )


def build_arena(script="[]", level=7, **library_options):
    """Return a table of four Warriors with no kit or Luck. The option `try` runs `script`."""
    return (
        GameTable("arena", level, build_arena_library(script, **library_options))
        .strip_kit()
        .disable_events()
    )
