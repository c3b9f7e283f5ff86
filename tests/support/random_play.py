"""Random GM commands, valid or not, for property tests."""

from hypothesis import strategies as st

from rules.engine.queries import options

MONSTERS = ["skeleton", "ghoul", "mummy", "wight-lord", "necromancer", "wraith", "carrion"]
KINDS = [
    *("spawn", "attack", "attack", "handful", "wound", "heal", "next", "next", "next"),
    *("option", "option", "go", "answer", "skip", "amend", "status", "luck", "dice", "kill"),
    *("pay", "hand-over", "equip"),
]
MOVES = st.lists(st.tuples(st.sampled_from(KINDS), st.randoms(use_true_random=True)), max_size=40)


def build_command(kind, world, random):
    game, place = world.game, world.game.expedition.focus

    def choose_one(candidates):
        candidates = list(candidates)
        return random.choice(candidates) if candidates else ""

    warrior, monster = choose_one(game.warriors), choose_one(world.list_monsters())
    figure, prompt = choose_one([warrior, monster or warrior]), choose_one(game.agenda.prompts)
    instances = (instance.id for sheet in game.warriors.values() for instance in sheet.things)
    if prompt and not prompt.parked and kind in ("next", "go", "option"):
        kind = "answer"
    match kind:
        case "spawn":
            return "add-monsters", {
                "place": place,
                "monster": f"catacombs:{choose_one(MONSTERS)}",
                "count": "D3",
            }
        case "attack" | "handful":
            hits = random.randint(0, 3) if kind == "handful" else None
            return "attack", {"attacker": warrior, "target": monster, "hits": hits}
        case "wound" | "heal":
            return kind, {"who": [figure], "amount": random.randint(0, 30), "by": warrior}
        case "kill":
            return kind, {"who": [figure], "by": warrior}
        case "option":
            offer = choose_one(options.list_offers(world, place))
            return "use-option", {"place": place, "option": offer and offer.key}
        case "go":
            exit_ = choose_one(world.list_exits(place))
            return kind, {"place": place, "to": exit_ and exit_.to, "force": True}
        case "answer" | "skip":
            choice_value = (
                choose_one([choice.value for choice in (*prompt.choices, *prompt.other_ways)])
                if prompt
                else ""
            )
            answer = {
                "value": choice_value or random.randint(0, 7),
                "roll_for_me": random.random() < 0.5,
            }
            tick_choices = prompt.choices if prompt and prompt.kind == "ticks" else ()
            answer["ticked"] = [choice.value for choice in tick_choices if random.random() < 0.3]
            return kind, {"prompt": prompt and prompt.id, **answer}
        case "amend":
            record = choose_one(game.expedition.hurts)
            return kind, {"hurt": record and record.id, "wounds": random.randint(0, 30)}
        case "status":
            return "set-status", {
                "warrior": warrior,
                "status": choose_one(["playing", "playing", "away"]),
            }
        case "luck":
            return "spend-luck", {"warrior": warrior, "on_a_miss": True}
        case "dice":
            return "choose-dice", {"mode": choose_one(["app", "players", "real"])}
        case "pay":
            gold, force = random.randint(0, 3000), random.random() < 0.5
            return kind, {
                "warrior": warrior,
                "to": choose_one(game.warriors),
                "gold": gold,
                "force": force,
            }
        case "hand-over" | "equip":
            return kind, {"thing": choose_one(instances), "to": warrior}
    return "next", {}
