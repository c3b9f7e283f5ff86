traits:
  - id: necromantic-magic
    title: Necromantic Magic {value}
    origin: community
    text: >-
      Spells from the Necromantic table at the start of each Monsters’ Phase: {value}. Missiles are
      at −1 to hit it.
    rules:
      - id: cast
        when: monsters_phase
        order: 30
        do: &cast-each-spell
          - repeat: this.value
            until: &cannot-cast not standing or dormant > 0 or helpless > 0 or not any(here where standing)
            do:
              - call: cast-necromantic-spell
      - {id: from-ambush, when: placed, order: 40, if: self in arrivals and self has 'magic-ambush', do: *cast-each-spell}
    modifiers: {to_be_hit: -missile}

  - id: basic-necromancy
    title: Necromancy
    origin: book
    text: One spell from the basic Necromantic table in each Monsters’ Phase, even when pinned.
    rules:
      - id: cast
        when: monsters_phase
        order: 30
        do:
          - {repeat: 1, until: *cannot-cast, do: [{call: cast-basic-necromantic-spell}]}

  - id: grimoire
    title: The Grimoire Necris
    origin: book
    text: >-
      While he is not pinned, he can read a spell from it on a D6 roll of 4 or more. One who knows
      Necromancy by heart uses it to roll a failed spell again. Take this away if he leaves its side.
    rules:
      - id: read
        when: monsters_phase
        order: 30
        if: not (opponent or self has 'basic-necromancy' or self has 'necromantic-magic') and D6 >= 4
        do:
          - {repeat: 1, until: *cannot-cast, do: [{call: cast-basic-necromantic-spell}]}

  - id: enfeebled
    title: Enfeebled
    group: state
    origin: community
    stacks: true
    text: −{value} to Attacks in the coming Warriors’ Phase.
    modifiers: {attacks: -this.value}
    rules:
      - id: wears-off
        when: monsters_phase
        order: 5
        do:
          - {take: this, quiet: true}

  - id: deathchilled
    title: Deathchill
    group: state
    origin: community
    stacks: true
    text: −{value} Toughness until the fight is over. At Toughness 0 the Warrior dies.
    modifiers: {toughness: -this.value}

procedures:
  - id: cast-necromantic-spell
    title: A Necromantic spell
    origin: community
    do:
      - let: &necromantic {school: "'necromantic'"}
      - attempt: casting
        do:
          - {table: necromantic-spells, secret: true}

  - id: cast-basic-necromantic-spell
    title: A basic Necromantic spell
    origin: book
    do:
      - let: *necromantic
      - attempt: casting
        do:
          - {set: spell_failed, of: self, to: false}
          - {table: basic-necromantic-spells, secret: true}
          - table: basic-necromantic-spells
            secret: true
            if: self.spell_failed and self has 'grimoire' and self has 'basic-necromancy' and not self.opponent

  - id: soul-drain
    title: Soul Drain
    origin: community
    do:
      - let: *necromantic
      - {attempt: casting, do: [{call: soul-drain-strikes}]}

  - id: soul-drain-strikes
    title: Soul Drain
    origin: community
    do:
      - let: *necromantic
      - say: A grey thread of life is drawn out of {target}.
      - attempt: spell_effect
        on: target
        do:
          - {wound: 2D6 + self.spell_boost, to: target}

  - id: deathchill
    title: Deathchill
    origin: community
    do:
      - let: *necromantic
      - {attempt: casting, do: [{call: deathchill-strikes}]}

  - id: deathchill-strikes
    title: Deathchill
    origin: community
    do:
      - let: *necromantic
      - say: The cold of the grave settles on {target}.
      - attempt: spell_effect
        on: target
        do:
          - {give: deathchilled, to: target, value: 2 + self.spell_boost, until: fight}
          - kill: target where toughness < 1

  # Those raised in the Monsters' Phase attack with the rest.
  - id: the-raised-attack
    title: The raised dead attack
    takes: [raised]
    do:
      - {note: "There is no room for more of the dead, so none come.", if: not any(raised)}
      - {monsters_attack: raised, free: true, if: phase != 'monsters'}

tables:
  - id: necromantic-spells
    title: Necromantic Spells
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: Winds of Death
        do:
          - let: *necromantic
          - say: A wind out of nowhere drags at every limb.
          - attempt: spell_effect
            on: here
            do:
              - {give: enfeebled, to: target, value: 1 + self.spell_boost, turns: 1}
      - roll: 2
        title: Soul Drain
        do:
          - {each: random(here where standing), as: target, do: [{call: soul-drain-strikes}]}
      - roll: 3
        title: Deathchill
        do:
          - {each: random(here where standing), as: target, do: [{call: deathchill-strikes}]}
      - roll: 4
        title: Summon Skeletons
        do:
          - say: Bones shoulder their way up between the flagstones.
          - {spawn: skeleton, count: &six "min(6 + self.spell_boost, most_summoned - count(monsters))", as: raised}
          - call: the-raised-attack
      - roll: 5
        title: Summon Ghouls
        do:
          - say: A call goes out, and something hungry answers.
          - {spawn: ghoul, count: *six, as: raised}
          - call: the-raised-attack
      - roll: 6
        title: Summon Mummies
        do:
          - say: Stone lids grind aside in the walls.
          - spawn: mummy
            if: &room count(monsters) < most_summoned
            count: min(1D6 + self.spell_boost, most_summoned - count(monsters))
            as: raised
          - call: the-raised-attack

  - id: basic-necromantic-spells
    title: Necromantic Spells (basic game)
    tags: [minor]
    origin: book
    rows:
      - roll: 1
        title: The spell fails
        do:
          - {set: spell_failed, of: self}
      - roll: 2
        title: Hand of Death
        do:
          - let: *necromantic
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: An unseen hand closes on the sword arm of {target}.
              - {give: enfeebled, to: target, value: 1, turns: 1}
      - roll: 3
        title: Soul Drain
        do:
          - let: *necromantic
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: A grey thread of life is drawn out of {target}.
              - {wound: 1D6, to: target}
      - roll: 4
        title: Summon Skeletons
        do:
          - {spawn: skeleton, count: &a-few "min(1D3, most_summoned - count(monsters))", as: raised, if: *room}
          - call: the-raised-attack
      - roll: 5
        title: Summon Ghouls
        do:
          - {spawn: ghoul, count: *a-few, as: raised, if: *room}
          - call: the-raised-attack
      - roll: 6
        title: Summon Zombies
        do:
          - {spawn: zombie, count: *a-few, as: raised, if: *room}
          - call: the-raised-attack

flags:
  - {id: spell_boost, title: Added to the effect of its Necromantic spells, default: 0, per_figure: true}
  - {id: spell_failed, title: Its last spell failed, per_figure: true}
  - {id: most_summoned, title: Monsters in one place beyond which no more can be summoned, default: 36, by_hand: true}
