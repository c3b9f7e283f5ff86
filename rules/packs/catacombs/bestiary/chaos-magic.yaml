traits:
  - id: chaos-magic
    title: Chaos Magic {value}
    origin: community
    text: "Spells from the Chaos table at the start of each Monsters’ Phase: {value}."
    rules:
      - id: cast
        when: monsters_phase
        order: 30
        do: &cast-each-spell
          - let: &chaos {school: "'chaos'"}
          - repeat: this.value
            until: not standing or dormant > 0 or helpless > 0 or not any(here where standing)
            do:
              - attempt: casting
                do:
                  - {table: chaos-spells, secret: true}
      - {id: from-ambush, when: placed, order: 40, if: self in arrivals and self has 'magic-ambush', do: *cast-each-spell}

  - id: battle-lust
    title: Battle Lust
    group: state
    origin: community
    stacks: true
    text: One more Attack this turn.
    modifiers: {attacks: 1}

  - id: stricken
    title: Stricken
    group: state
    origin: community
    text: Cannot move or shoot, and is at −2 to hit, until the next Monsters’ Phase.
    modifiers: {pinned: 1, to_hit: -2}
    rules:
      - id: wears-off
        when: monsters_phase
        order: 5
        do:
          - {take: this, quiet: true}

  - id: malediction
    title: Malediction
    group: state
    origin: community
    text: Loses as many Wounds each turn as the party’s Battle-level, until the caster is dead.
    rules:
      - id: gnaws
        when: turn_end
        order: 10
        do:
          - if: this.value.alive
            then:
              - {say: "The curse gnaws at {self}.", routine: true}
              - {wound: party_level, to: self}
            else:
              - take: this

tables:
  - id: chaos-spells
    title: Chaos Spells
    tags: [minor]
    origin: community
    dice: 2D6
    rows:
      - {roll: 2-4, title: The spell fails}
      - roll: 5
        title: Battle Lust
        do:
          - say: A red fury runs through the monsters.
          - repeat: party_level
            do:
              - {give: battle-lust, to: random(monsters where opponent), until: turn, quiet: true}
      - roll: 6
        title: Doombolt
        do:
          - let: *chaos
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: A bolt of black fire strikes {target}.
              - {wound: 2 x party_level, to: target}
      - roll: 7
        title: Hand of Dust
        do:
          - let: *chaos
          - {table: chaos-spells, secret: true, if: not self.opponent}
          - attempt: spell_effect
            on: self.opponent
            do:
              - let: {grip: 2D6 + self.strength}
                secret: true
              - say: "{self} seizes {target} with a hand that turns flesh to dust."
              - test: strength
                who: target
                needs: grip
                one_fails: false
                label: Breaking the grip
                fail:
                  - wound: 2 x party_level
      - roll: 8
        title: Blade Wind
        do:
          - let: *chaos
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: A whirl of knives closes round {target}.
              - {wound: (party_level)D6, to: target, deduct: normal}
      - roll: 9
        title: Soul Drain
        do:
          - let: *chaos
          - say: Something tugs at every living soul in the room.
          - attempt: spell_effect
            on: here where standing
            do:
              - test: toughness
                who: target
                needs: party_level
                one_fails: false
                fail:
                  - let: {wounds_drained: D6 + party_level}
                  - {heal: wounds_drained, to: self}
                  - wound: wounds_drained
                  - kill: actor where not standing
      - roll: 10
        title: Black Horror
        do:
          - let: *chaos
          - say: A whirlpool of darkness opens across the floor.
          - attempt: spell_effect
            on: here where standing
            do:
              - test: strength
                who: target
                fail:
                  - {wound: (party_level)D6, deduct: no_armour}
      - roll: 11
        title: Malediction
        do:
          - let: *chaos
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: A curse is spoken, and the name in it is {target}.
              - {give: stricken, to: target, turns: 1}
              - {give: malediction, to: target, value: self, until: dungeon}
      - roll: 12
        title: Transformation
        text: >-
          The caster becomes a Manticore, which also stands in for the Wyvern, Chimera and Hydra. One
          who is worth more than that casts another spell instead.
        do:
          - if: self.gold > 2000
            then:
              - {table: chaos-spells, secret: true}
            else:
              - say: The caster’s shape splits, and something far larger climbs out.
              - spawn: manticore
              - banish: self
