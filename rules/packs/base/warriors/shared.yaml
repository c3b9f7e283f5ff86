# What several skills, spells and items have in common.
traits:
  - id: used-up
    title: "Used: {value}"
    tags: [minor]
    origin: community
    group: state
    text: It cannot be used again for now.

  - id: extra-attacks
    title: +{value} Attacks
    origin: community
    group: state
    stacks: true
    text: For this turn.
    modifiers: {attacks: this.value}

  - id: attacks-given-up
    title: "{value} Attacks given up"
    origin: community
    group: state
    stacks: true
    text: For this turn.
    modifiers: {attacks: -this.value}

  - id: sure-aim
    title: +{value} to hit
    origin: community
    group: state
    text: For this turn.
    modifiers: {to_hit: this.value}

  - id: swift
    title: +{value} Move
    origin: community
    group: state
    stacks: true
    text: For this turn.
    modifiers: {movement: this.value}

  - id: held-fast
    title: Held fast
    origin: community
    group: state
    text: Can do nothing this turn.
    modifiers: {helpless: 1}

flags:
  - id: kills_this_fight
    title: Monsters slain in this fight
    default: 0
    per_figure: true

  - id: tokens_rolled
    title: Power tokens have been rolled
    per_figure: true

procedures:
  - id: roll-to-hit-again
    title: A miss is rolled again
    do:
      - {let: {face: D6}, label: "{self} rolls again with {this}", by: self}
      - let: {hits: face >= needed}

  - id: turn-monsters-away
    title: Monsters pass over a Warrior
    do:
      - engage: monsters where opponent == self or not (opponent or stands_off > 0 or dormant > 0)
        with: random(here where standing and it != self)
        if: any(here where standing and it != self)

  - id: roll-power-tokens
    title: Power tokens
    origin: community
    do:
      - {let: {tokens: 1D6}, secret: true}
      - {let: {tokens: 1D6}, secret: true, if: tokens == 1}
      - {set: power_tokens, of: self, to: tokens}
      - {set: tokens_rolled, of: self}
