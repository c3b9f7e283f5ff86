traits:
  - id: orc-magic
    title: Orc Magic {value}
    origin: community
    text: >-
      Spells from the Orc table in each Monsters’ Phase: {value}.
      Missiles are at −1 to hit it.
    modifiers: {to_be_hit: -missile}
    rules:
      - id: cast
        when: monsters_phase
        order: 30
        do: &cast-orc-spells
          - let: {school: "'waaagh'"}
          - repeat: this.value
            until: &cannot-cast not standing or dormant > 0 or helpless > 0 or not any(here where standing)
            do:
              - {attempt: casting, do: [{table: orc-spells, secret: true}]}
      - {id: from-ambush, when: placed, order: 40, if: &in-ambush self in arrivals and self has 'magic-ambush', do: *cast-orc-spells}

  - id: goblin-magic
    title: Goblin Magic {value}
    origin: community
    text: >-
      Spells from the Goblin table in each Monsters’ Phase: {value}.
      Missiles are at −1 to hit it.
    modifiers: {to_be_hit: -missile}
    rules:
      - id: cast
        when: monsters_phase
        order: 30
        do: &cast-goblin-spells
          - let: {school: "'waaagh'"}
          - repeat: this.value
            until: *cannot-cast
            do:
              - {attempt: casting, do: [{table: goblin-spells, secret: true}]}
      - {id: from-ambush, when: placed, order: 40, if: *in-ambush, do: *cast-goblin-spells}

  - id: skaven-magic
    title: Skaven Magic {value}
    origin: community
    text: >-
      Spells from the Skaven table in each Monsters’ Phase: {value}.
      Missiles are at −1 to hit it.
    modifiers: {to_be_hit: -missile}
    rules:
      - id: cast
        when: monsters_phase
        order: 30
        do: &cast-skaven-spells
          - let: {school: "'skaven'"}
          - repeat: this.value
            until: *cannot-cast
            do:
              - {attempt: casting, do: [{table: skaven-spells, modifier: self has 'greater-daemon', secret: true}]}
      - {id: from-ambush, when: placed, order: 40, if: *in-ambush, do: *cast-skaven-spells}

  - id: chaos-dwarf-magic
    title: Chaos Dwarf Magic {value}
    origin: community
    text: >-
      Spells from the Chaos Dwarf table in each Monsters’ Phase: {value}.
      Missiles are at −1 to hit it.
    modifiers: {to_be_hit: -missile}
    rules:
      - id: cast
        when: monsters_phase
        order: 30
        do: &cast-chaos-dwarf-spells
          - let: {school: "'chaos-dwarf'"}
          - repeat: this.value
            until: *cannot-cast
            do:
              - {attempt: casting, do: [{table: chaos-dwarf-spells, secret: true}]}
      - {id: from-ambush, when: placed, order: 40, if: *in-ambush, do: *cast-chaos-dwarf-spells}

  - id: dark-elf-magic
    title: Dark Elf Magic {value}
    origin: community
    text: >-
      Spells from the Chaos table in each Monsters’ Phase: {value}.
      Missiles are at −1 to hit it.
    modifiers: {to_be_hit: -missile}
    rules:
      - id: cast
        when: monsters_phase
        order: 30
        do: &cast-dark-elf-spells
          - let: {school: "'chaos'"}
          - repeat: this.value
            until: *cannot-cast
            do:
              - {attempt: casting, do: [{table: chaos-spells, secret: true}]}
      - {id: from-ambush, when: placed, order: 40, if: *in-ambush, do: *cast-dark-elf-spells}

  - id: daemon-magic
    title: Daemon Magic {value}
    origin: community
    text: >-
      Spells from the Chaos table, rolled at +1, in each Monsters’ Phase: {value}.
      Missiles are at −1 to hit it.
    modifiers: {to_be_hit: -missile}
    rules:
      - id: cast
        when: monsters_phase
        order: 30
        do: &cast-daemon-spells
          - let: {school: "'chaos'"}
          - repeat: this.value
            until: *cannot-cast
            do:
              - {attempt: casting, do: [{table: chaos-spells, modifier: 1, secret: true}]}
      - {id: from-ambush, when: placed, order: 40, if: *in-ambush, do: *cast-daemon-spells}

  - id: beastman-magic
    title: Beastman Magic {value}
    origin: community
    text: >-
      Spells from the Chaos table, rolled at −1, in each Monsters’ Phase: {value}.
      Missiles are at −1 to hit it.
    modifiers: {to_be_hit: -missile}
    rules:
      - id: cast
        when: monsters_phase
        order: 30
        do: &cast-beastman-spells
          - let: {school: "'chaos'"}
          - repeat: this.value
            until: *cannot-cast
            do:
              - {attempt: casting, do: [{call: roll-beastman-spell}]}
      - {id: from-ambush, when: placed, order: 40, if: *in-ambush, do: *cast-beastman-spells}

procedures:
  # Hand of Dust is rolled again here, since the table's own second roll would lose the −1.
  - id: roll-beastman-spell
    title: A Beastman spell
    origin: community
    do:
      - {let: {spell_roll: 2D6 - 1}, secret: true}
      - if: spell_roll == 7 and not self.opponent
        then: [{call: roll-beastman-spell}]
        else: [{table: chaos-spells, score: spell_roll, secret: true}]
