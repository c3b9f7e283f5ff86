"""The built-in names of expressions and rules, each with its description for the reference."""

GAME = {
    "party": "The living Warriors, wherever they are.",
    "dead": "The dead Warriors.",
    "here": "The living Warriors at `place` who are not `absent`.",
    "monsters": "The monsters at `place`.",
    "reinforcements": "The monsters waiting for room at `place`.",
    "all_monsters": "The monsters everywhere.",
    "fighting": "Whether any Warrior shares a place with a monster that is not `dormant`.",
    "party_level": "The Warriors' mean Battle-level, rounded.",
    "turn": "The number of the turn.",
    "phase": "The id of the phase.",
    "dungeon": "Whether `place` is in a Deep where turns are counted.",
    "place": "Where this is happening.",
    "places": "Every place in the same Deep.",
    "home": "The location where the adventure starts.",
    "actor": "The Warrior who is doing it.",
    "self": "The Warrior or monster whose profile, item or trait has this rule.",
    "this": "The item or trait that has this rule.",
    "target": "Whom an option or a blow is aimed at.",
    "foe": "In a modifier: the other side of the attack, or `nobody`.",
    "cost": "In a flag's `price`: what the option asks.",
    "it": "Each member in turn, after `where` and in a step that acts on several figures.",
}

FIGURE = {
    "warrior": "Whether it is a Warrior.",
    "level": "A Warrior's Battle-level.",
    "wounds_left": "Its Wounds now. The characteristic `wounds` is the Starting Wounds.",
    "luck_left": "A Warrior's unspent Luck.",
    "attacks_left": "The attacks that it has not made this turn.",
    "gold": "A Warrior's gold, or what a monster is worth.",
    "training_fee": "The gold that a Warrior's next Battle-level costs, or 0 at the highest.",
    "alive": "Whether it is still in the game. A Warrior at 0 Wounds is alive until he dies.",
    "standing": "Whether it is alive and above 0 Wounds.",
    "location": "Where it is.",
    "opponent": "The Warrior whom a monster is fighting.",
    "engaged": "Whom it is in contact with.",
    "entry": "The id of a monster's profile, a Warrior's kind, or an item or trait.",
    "he": "A Warrior's “he”, “she” or “they”, or a monster's “it”.",
    "him": "Likewise “him”, “her” or “them”.",
    "his": "Likewise “his”, “her” or “their”.",
    "things": "Its items and traits.",
    "weapon": "The weapon in its hand.",
    "bow": "The missile weapon that it has ready.",
}

FEATURE_INSTANCE = {
    "value": "What goes with an item or trait: the 5 of Fear 5, or whom a Warrior fears.",
    "uses": "How many uses an item has left.",
    "holder": "Who has it.",
    "slot": "An item's slot, or `nobody`.",
    "resale": "What an item sells for, or 0.",
    "equipped": "Whether it is in use, and not just carried.",
}

PLACE = {
    "visited": "Whether a Warrior has ever entered it.",
    "occupants": "The living Warriors there.",
    "searchable": "Whether it has a rule for `search`.",
    "deep": "The id of its Deep.",
    "neighbours": "Where its exits lead.",
    "ways": "Where those of its exits lead that are found and open.",
}

# Stats in addition to a ruleset's characteristics. They start at 0, and modifiers change them.
STATS = {
    "armour": "Added to Toughness against a blow, unless the blow ignores armour.",
    "damage_bonus": "Added to the damage of each of its blows.",
    "spare_dice": "Extra damage dice, of which as many of the lowest are dropped.",
    "extra_shots": "Shots each turn beyond the first.",
    "pinned": "Above 0, it can neither leave nor shoot.",
    "to_hit": "Added to its rolls to hit.",
    "to_be_hit": "Added to rolls to hit it.",
    "missile_strength": "The Strength of its missiles. Above 0, it can shoot.",
    "helpless": "Above 0, it can neither move nor attack.",
    "absent": "Above 0, a Warrior is out of play: not `here`, and no target.",
    "dormant": "Above 0, a monster does not attack, and its presence is no fight.",
    "guards": "Above 0, a monster never follows the Warriors out.",
    "stands_off": "Above 0, a monster is placed out of contact.",
}

EVENTS = {
    "begin": ((), "The adventure starts."),
    "finish": ((), "The adventure has been won or lost."),
    "created": ((), "`actor` is being made. Only the rules of his own kind and kit hear it."),
    "trained": ((), "`actor` has risen by a Battle-level."),
    "departs": ((), "`actor` has died, retired or begun to sit out."),
    "turn_start": ((), "A turn starts, before its first phase."),
    "turn_end": ((), "A turn ends. Timers and lifetimes run out after it."),
    "explored": (("destination",), "The Dungeon card beyond a door of `place` has been drawn."),
    "result": (
        ("rolled_on", "score", "worth", "gives", "replaced"),
        "For mods: a row or card of `rolled_on` is about to happen, unless `replaced` becomes "
        "true. `gives` lists its items. `worth` is its monsters' mean gold, or 0 if one is unique.",
    ),
    "look": ((), "A Warrior looks in at `place` without entering."),
    "search": ((), "The Warriors search `place`. The GM is offered that wherever a rule waits."),
    "leave": (("movers", "destination"), "The `movers` have left `place`."),
    "enter": (("movers", "origin", "first_visit"), "The `movers` have entered `place`."),
    "spoken": (
        ("said",),
        "`actor` says something aloud. `said` lists the words, in small letters.",
    ),
    "placed": (("arrivals",), "Monsters have been put on the board at `place`."),
    "cleared": ((), "The last monster that fights at `place` is gone."),
}

# The stages of an attack, in order. Their rules share these names, and `let` alters the blow.
STAGES = {
    "target": "Before the roll. Set `cancelled` to forbid the attack.",
    "hit": "After the roll, hit or miss. `face` is the die, or 0 if it was not typed in.",
    "negate": "The blow has hit. Set `cancelled` to dodge or ignore it.",
    "damage": "`damage` has been rolled, with Strength added. Change it, or `deduct`.",
    "deductions": "`deducted` has been worked out from Toughness and armour.",
    "apply": "`dealt` Wounds have been taken off. Every wound gets here, however it was caused. "
    "`summed` says that they are the GM's total for a whole phase of real dice, and "
    "`entered_by_hand` that the GM typed in a blow's result.",
    "at_zero": "`target` is at 0 Wounds. Heal a monster now and it lives.",
    "death": "`target` is dead. `fresh` says that one blow took it from full Wounds.",
    "reward": "`bounty` gold is about to go to the killer.",
    "slain": "A monster is dead and paid for.",
}
BLOW: dict[str, object] = {
    "attacker": None,
    "melee": False,
    "missile": False,
    "needed": 0,
    "face": 0,
    "hits": True,
    "cancelled": False,
    "damage_faces": [],
    "damage": 0,
    "deduct": "normal",
    "deducted": 0,
    "dealt": 0,
    "fresh": False,
    "summed": False,
    "entered_by_hand": False,
    "bounty": 0,
}

TEST = {
    "passed": "After a test: the Warriors who passed.",
    "failed": "After a test: the Warriors who failed.",
    "score": "In a test's `pass` and `fail`, and in a table's row: the total rolled.",
}

BUILT_IN = frozenset(
    {*GAME, *FIGURE, *FEATURE_INSTANCE, *PLACE, *STATS, *BLOW, *TEST}
    | {name for names, _ in EVENTS.values() for name in names}
)
