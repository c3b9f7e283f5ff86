"""The guide's words for the built-in names of expressions, and for triggers."""

NOUNS = {
    "party": "the whole party",
    "dead": "the dead",
    "here": "everyone here",
    "monsters": "the monsters here",
    "reinforcements": "the monsters that are waiting",
    "all_monsters": "all the monsters",
    "party_level": "the party’s Battle-level",
    "turn": "the turn’s number",
    "phase": "the phase",
    "place": "this place",
    "places": "every place in this Deep",
    "home": "the place where they set out",
    "actor": "the Warrior",
    "self": "the one who has this",
    "this": "this",
    "it": "each",
    "target": "the target",
    "attacker": "the attacker",
    "foe": "the opponent",
    "movers": "those who go",
    "origin": "the place that they came from",
    "destination": "the place that they go to",
    "arrivals": "the new monsters",
    "passed": "those who passed",
    "failed": "those who failed",
    "score": "the score",
    "said": "the words spoken",
    "face": "the roll to hit",
    "dealt": "the Wounds dealt",
    "damage": "the damage",
    "bounty": "the gold for the kill",
}
ATTRIBUTES = {
    "level": "Battle-level",
    "wounds": "Starting Wounds",
    "wounds_left": "Wounds",
    "luck_left": "unspent Luck",
    "attacks_left": "unused Attacks",
    "location": "position",
    "engaged": "opponents",
    "entry": "kind",
    "things": "possessions",
    "bow": "missile weapon",
    "deep": "Deep",
    "ways": "open exits",
    "value": "number",
}
PRONOUNS = {"he": "he or she", "him": "him or her", "his": "his or her"}

# For each list: one of its members, and none of them.
MEMBERS = {
    "here": ("someone here", "nobody here"),
    "party": ("someone in the party", "nobody in the party"),
    "dead": ("a dead Warrior", "no dead Warrior"),
    "monsters": ("a monster here", "no monster here"),
    "all_monsters": ("a monster", "no monster"),
    "movers": ("someone who goes", "nobody who goes"),
    "arrivals": ("a new monster", "no new monster"),
    "passed": ("someone who passed", "nobody who passed"),
    "failed": ("someone who failed", "nobody who failed"),
}
# For each list: the subject of a relative clause.
RELATIVE_SUBJECTS = {
    "here": "anyone here who",
    "party": "any Warrior who",
    "dead": "any dead Warrior who",
    "monsters": "any monster here that",
    "all_monsters": "any monster that",
    "movers": "anyone going who",
    "places": "any place in this Deep that",
}
# For each name: the clause for when it is true or not empty, and its opposite.
CLAUSES = {
    "here": ("a Warrior is here", "no Warrior is here"),
    "party": ("a Warrior is alive", "every Warrior is dead"),
    "dead": ("a Warrior is dead", "no Warrior is dead"),
    "monsters": ("there are monsters here", "there are no monsters here"),
    "movers": ("someone is still going", "nobody is still going"),
    "passed": ("someone passed", "nobody passed"),
    "failed": ("someone failed", "nobody failed"),
    "first_visit": ("it is their first visit", "they have been here before"),
    "fighting": ("there is a fight", "there is no fight"),
    "dungeon": ("they are in the dungeon", "they are outside the dungeon"),
    "melee": ("the blow is hand to hand", "the blow is not hand to hand"),
    "missile": ("it is a shot", "it is not a shot"),
    "cancelled": ("it has been stopped", "it has not been stopped"),
    "actor": ("a Warrior does it", "no Warrior does it"),
    "origin": ("they came from somewhere", "they start here"),
    "hits": ("the blow hits", "the blow misses"),
}
# For each attribute: the predicate for when it is true or above 0, and its opposite.
PREDICATES = {
    "standing": ("is standing", "is not standing"),
    "alive": ("is alive", "is dead"),
    "warrior": ("is a Warrior", "is a monster"),
    "visited": ("has been visited", "has not been visited"),
    "searchable": ("can be searched", "cannot be searched"),
    "equipped": ("is in use", "is not in use"),
    "opponent": ("is in contact", "is not in contact"),
    "bow": ("has a missile weapon", "has no missile weapon"),
    "weapon": ("is armed", "is unarmed"),
    "absent": ("is out of play", "is in play"),
    "helpless": ("is helpless", "can act"),
    "pinned": ("is pinned", "is not pinned"),
    "dormant": ("is dormant", "is awake"),
    "guards": ("guards its place", "is free to follow"),
    "stands_off": ("keeps its distance", "fights hand to hand"),
    "missile_strength": ("can shoot", "cannot shoot"),
}

COMPARISONS = {
    "==": "{}",
    "!=": "other than {}",
    "<": "less than {}",
    "<=": "{} or less",
    ">": "more than {}",
    ">=": "{} or more",
}
OPPOSITE_COMPARISONS = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}

COMMON_TRIGGERS = {
    "enter": "the Warriors enter",
    "leave": "the Warriors leave",
    "look": "someone looks in",
    "search": "the Warriors search",
    "cleared": "the last monster is gone",
    "placed": "monsters appear",
    "spoken": "someone speaks",
    "begin": "the adventure begins",
    "finish": "the adventure ends",
    "turn_start": "a turn starts",
    "turn_end": "a turn ends",
    "slain": "a monster is slain",
}
TRIGGERS = COMMON_TRIGGERS | {
    "trained": "a Warrior has trained",
    "departs": "a Warrior dies or leaves the party",
    "explored": "a Dungeon card is drawn",
    "result": "a table or deck gives a result",
    "target": "a blow is aimed",
    "hit": "a blow is rolled to hit",
    "negate": "a blow has hit",
    "damage": "damage is rolled",
    "deductions": "Toughness and armour are taken off",
    "apply": "Wounds are lost",
    "at_zero": "someone falls to 0 Wounds",
    "death": "someone dies",
    "reward": "gold is paid for a kill",
}


def describe_trigger(trigger: str) -> str:
    """Return a clause to follow “when”."""
    if trigger.endswith("_phase"):
        return f"the {trigger.removesuffix('_phase').title()} Phase comes"
    return TRIGGERS.get(trigger) or f"“{trigger.replace('_', ' ')}” happens"
