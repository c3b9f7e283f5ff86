traits:
  - id: coughing
    title: Coughing
    origin: community
    group: spell
    tags: [defence-spell]
    text: On a roll of 5+, one monster is at −1 to hit this turn.
    options:
      - id: cast
        label: Coughing
        target: monsters where not it has 'under-coughing'
        in_fight: true
        cost: {power: 1}
        purpose: folly
        do:
          - {say: "{actor} casts Coughing.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - {give: under-coughing, to: target, until: turn, if: chance >= 5}

  - id: drop
    title: Drop
    origin: community
    group: spell
    tags: [defence-spell]
    by_hand: true
    text: On a roll of 6, one monster drops something that it holds, and cannot move this turn.
    options:
      - id: cast
        label: Drop
        target: monsters
        in_fight: true
        cost: {power: 1}
        purpose: folly
        do:
          - {say: "{actor} casts Drop.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - say: "{target} drops what it was holding, and stays where it is."
                    if: chance >= 6

  - id: feign-death
    title: Feign Death
    origin: community
    group: spell
    tags: [defence-spell]
    text: >-
      The Wizard lies as if dead for the turn. Monsters ignore the body while any other Warrior
      stands. After that they hit it without rolling.
    options:
      - id: cast
        label: Feign Death
        if: fighting and not self has 'under-feign-death'
        in_fight: true
        cost: {power: 2}
        purpose: folly
        do:
          - {say: "{actor} casts Feign Death.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-feign-death, to: actor, until: turn}

  - id: marsh-lights
    title: Marsh Lights
    origin: community
    group: spell
    tags: [defence-spell]
    text: >-
      Cast once as an Unexpected Event brings monsters. Each is led astray on a roll of 6, and never
      arrives.
    gm_notes: Allow it only as the monsters of an Unexpected Event are placed.
    options:
      - id: cast
        label: Marsh Lights
        if: fighting
        once_per: fight
        in_fight: true
        cost: {power: 2}
        purpose: folly
        do:
          - {say: "{actor} casts Marsh Lights.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: monsters where dormant < 1
                do:
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - {banish: target, if: chance >= 6}

  - id: nausea
    title: Nausea
    origin: community
    group: spell
    tags: [defence-spell]
    text: One monster is at −1 to hit this turn.
    options:
      - id: cast
        label: Nausea
        target: monsters where not it has 'under-nausea'
        in_fight: true
        cost: {power: 2}
        purpose: folly
        do:
          - {say: "{actor} casts Nausea.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {give: under-nausea, to: target, until: turn}

  - id: slip
    title: Slip
    origin: community
    group: spell
    tags: [defence-spell]
    text: >-
      On a roll of 5+, one monster can do nothing this turn. Each monster can be tried once a turn.
    options:
      - id: cast
        label: Slip
        target: monsters where not this.entry in things.value
        in_fight: true
        cost: {power: 2}
        purpose: folly
        do:
          - {say: "{actor} casts Slip.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {give: used-up, to: target, value: this.entry, until: turn, quiet: true}
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - {give: held-fast, to: target, until: turn, if: chance >= 5}

  - id: confuse
    title: Confuse
    origin: community
    group: spell
    tags: [defence-spell]
    text: One monster has one Attack fewer this turn.
    options:
      - id: cast
        label: Confuse
        target: monsters where not it has 'under-confuse'
        in_fight: true
        cost: {power: 3}
        purpose: folly
        do:
          - {say: "{actor} casts Confuse.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {give: under-confuse, to: target, until: turn}

  - id: glittering-robe
    title: Glittering Robe
    origin: community
    group: spell
    tags: [defence-spell]
    text: A robe of light soaks up 1D6 Wounds meant for the Wizard this turn.
    options:
      - id: cast
        label: Glittering Robe
        if: fighting and not self has 'under-glittering-robe'
        in_fight: true
        cost: {power: 3}
        purpose: folly
        do:
          - {say: "{actor} casts Glittering Robe.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-glittering-robe, to: actor, value: 1D6, until: turn}

  - id: levitate
    title: Levitate
    origin: community
    group: spell
    tags: [defence-spell]
    text: >-
      One Warrior floats for this turn, even out of a pit, and cannot move, fight hand to
      hand or be fought, but can shoot. The square stays blocked.
    options:
      - id: cast
        label: Levitate
        target: here where not it has 'under-levitate'
        in_fight: true
        cost: {power: 4}
        purpose: folly
        do:
          - {say: "{actor} casts Levitate.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-levitate, to: target, until: turn}
              - emit: levitated

  - id: rebound
    title: Rebound
    origin: community
    group: spell
    tags: [defence-spell]
    text: >-
      This turn, on a roll of 6, a blow that hits one chosen Warrior wounds the attacker instead.
    options:
      - id: cast
        label: Rebound
        if: fighting
        target: here where not it has 'under-rebound'
        in_fight: true
        cost: {power: 4}
        purpose: folly
        do:
          - {say: "{actor} casts Rebound.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-rebound, to: target, until: turn}

  - id: blur
    title: Blur
    origin: community
    group: spell
    tags: [defence-spell]
    text: Monsters are at −1 to hit one Warrior this turn.
    options:
      - id: cast
        label: Blur
        if: fighting
        target: here where not it has 'under-blur'
        in_fight: true
        cost: {power: 5}
        purpose: folly
        do:
          - {say: "{actor} casts Blur.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-blur, to: target, until: turn}

  - id: dazzle
    title: Dazzle
    origin: community
    group: spell
    tags: [defence-spell]
    text: This turn, one monster is hit on a roll of 2+.
    gm_notes: It is meant for hand-to-hand blows. The app gives shots the same chance.
    options:
      - id: cast
        label: Dazzle
        target: monsters where not it has 'under-dazzle'
        in_fight: true
        cost: {power: 5}
        purpose: folly
        do:
          - {say: "{actor} casts Dazzle.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {give: under-dazzle, to: target, until: turn}

  - id: iron-skin
    title: Iron Skin
    origin: community
    group: spell
    tags: [defence-spell]
    text: One Warrior has +2 Toughness this turn.
    options:
      - id: cast
        label: Iron Skin
        if: fighting
        target: here where not it has 'under-iron-skin'
        in_fight: true
        cost: {power: 5}
        purpose: folly
        do:
          - {say: "{actor} casts Iron Skin.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-iron-skin, to: target, until: turn}

  - id: invulnerability
    title: Invulnerability
    origin: community
    group: spell
    tags: [defence-spell]
    text: The next hit on one Warrior, of whatever kind, does nothing.
    options:
      - id: cast
        label: Invulnerability
        target: here where not it has 'under-invulnerability'
        in_fight: true
        cost: {power: 6}
        purpose: folly
        do:
          - {say: "{actor} casts Invulnerability.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-invulnerability, to: target, until: adventure}

  - id: shield-spell
    title: Shield
    origin: community
    group: spell
    tags: [defence-spell]
    text: This turn, only magic or a natural 6 to hit can harm one Warrior.
    options:
      - id: cast
        label: Shield
        if: fighting
        target: here where not it has 'under-shield'
        in_fight: true
        cost: {power: 6}
        purpose: folly
        do:
          - {say: "{actor} casts Shield.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-shield, to: target, until: turn}

  - id: dome-of-power
    title: Dome of Power
    origin: community
    group: spell
    tags: [defence-spell]
    text: >-
      A dome covers one square for each of the Wizard’s Battle-levels this turn. Nothing can harm
      those inside, who cannot move, fight or cast attack spells.
    options:
      - id: cast
        label: Dome of Power
        if: fighting
        target: here
        in_fight: true
        cost: {power: 7}
        purpose: folly
        do:
          - {say: "{actor} casts Dome of Power.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {caught: list(target), among: here, up_to: actor.level}
              - call: ask-who-else
              - {give: under-dome-of-power, to: caught, until: turn}

  - id: fools-gold
    title: Fools’ Gold
    origin: community
    group: spell
    tags: [defence-spell]
    text: >-
      On a roll of 4+, each monster on the board section scrabbles for coins this turn, and neither
      acts nor pins.
    options:
      - id: cast
        label: Fools’ Gold
        if: fighting
        in_fight: true
        cost: {power: 7}
        purpose: folly
        do:
          - {say: "{actor} casts Fools’ Gold.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: monsters where dormant < 1
                do:
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - {give: held-fast, to: target, until: turn, if: chance >= 4}

  - id: cage-of-stone
    title: Cage of Stone
    origin: community
    group: spell
    tags: [defence-spell]
    text: >-
      One monster fighting the Wizard is caged. It can only cast spells, and is at +1 to be hit. It
      breaks out in a Monsters’ Phase if 2D6 is less than its Strength.
    options:
      - id: cast
        label: Cage of Stone
        target: engaged where not it has 'under-cage-of-stone'
        in_fight: true
        cost: {power: 8}
        purpose: folly
        do:
          - {say: "{actor} casts Cage of Stone.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {give: under-cage-of-stone, to: target, until: fight}

  - id: halo-of-vengeance
    title: Halo of Vengeance
    origin: community
    group: spell
    tags: [defence-spell]
    text: >-
      Each turn, a halo stops 1D6 hits on one Warrior. It fades when that Warrior moves, or when that die
      shows 1.
    options:
      - id: cast
        label: Halo of Vengeance
        if: fighting
        target: here where not it has 'under-halo-of-vengeance'
        in_fight: true
        cost: {power: 8}
        purpose: folly
        do:
          - {say: "{actor} casts Halo of Vengeance.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {let: {chance: D6}, label: "{this} on {target}", by: actor}
              - give: under-halo-of-vengeance
                to: target
                value: chance
                until: fight
                if: chance >= 2

  - id: radiance-of-ptolos
    title: Radiance of Ptolos
    origin: community
    group: spell
    tags: [defence-spell]
    text: This turn, on a roll of 4+, a blow that hits any Warrior strikes the attacker instead.
    options:
      - id: cast
        label: Radiance of Ptolos
        if: fighting and not self has 'under-radiance-of-ptolos'
        in_fight: true
        cost: {power: 10}
        purpose: folly
        do:
          - {say: "{actor} casts Radiance of Ptolos.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-radiance-of-ptolos, to: here, until: turn}

  - id: under-coughing
    title: Coughing
    origin: community
    group: state
    text: −1 to hit this turn.
    modifiers: {to_hit: -1}

  - id: under-feign-death
    title: Feign Death
    origin: community
    group: state
    text: Does nothing, and is left alone while another Warrior stands.
    modifiers: {helpless: 1}
    rules:
      - id: out-of-reach
        when: monsters_phase
        order: 69
        do:
          - call: turn-monsters-away
      - id: ignored
        when: target
        side: defending
        if: any(here where standing and it != self)
        do:
          - let: {cancelled: true}
      - id: found-out
        when: hit
        side: defending
        do:
          - let: {hits: true}

  - id: under-nausea
    title: Nausea
    origin: community
    group: state
    text: −1 to hit this turn.
    modifiers: {to_hit: -1}

  - id: under-confuse
    title: Confuse
    origin: community
    group: state
    text: One Attack fewer this turn.
    modifiers: {attacks: -1}

  - id: under-glittering-robe
    title: Glittering Robe {value}
    origin: community
    group: state
    text: Soaks up {value} more Wounds this turn.
    rules:
      - id: soak
        when: deductions
        side: defending
        order: 80
        if: not cancelled and damage > deducted
        do:
          - let: {soaked: "min(this.value, damage - deducted)"}
          - let: {deducted: deducted + soaked}
          - {revalue: this, to: this.value - soaked}
          - {take: this, if: this.value == 0}

  - id: under-levitate
    title: Levitate
    origin: community
    group: state
    text: "Floating: no moving, and no hand-to-hand blows either way."
    modifiers: {pinned: -9}
    rules:
      - id: out-of-reach
        when: monsters_phase
        order: 69
        do:
          - call: turn-monsters-away
      - id: no-blows
        when: target
        if: melee
        do:
          - let: {cancelled: true}

  - id: under-rebound
    title: Rebound
    origin: community
    group: state
    text: On a roll of 6, the Wounds from a blow go to the attacker.
    rules:
      - id: rebound
        when: deductions
        side: defending
        order: 70
        if: (melee or missile) and not cancelled and D6 == 6
        do:
          - let: {cancelled: true}
          - {wound: "max(damage - deducted, 0)", to: attacker, by: self}

  - id: under-blur
    title: Blur
    origin: community
    group: state
    text: Monsters are at −1 to hit this Warrior for the turn.
    modifiers: {to_be_hit: -1}

  - id: under-dazzle
    title: Dazzle
    origin: community
    group: state
    text: Hit on a roll of 2+ this turn.
    modifiers: {to_be_hit: 9}

  - id: under-iron-skin
    title: Iron Skin
    origin: community
    group: state
    text: +2 Toughness this turn.
    modifiers: {toughness: 2}

  - id: under-invulnerability
    title: Invulnerability
    origin: community
    group: state
    text: The next hit on this Warrior does nothing.
    rules:
      - id: absorb
        when: deductions
        side: defending
        order: 65
        if: not cancelled
        do:
          - let: {cancelled: true}
          - take: this

  - id: under-shield
    title: Shield
    origin: community
    group: state
    text: Harmed only by magic, or by a natural 6 to hit.
    modifiers: {to_be_hit: "if(foe.weapon is 'magic', 0, -9)"}

  - id: under-dome-of-power
    title: Dome of Power
    origin: community
    group: state
    by_hand: true
    text: Cannot be harmed. Cannot move, fight or cast attack spells.
    modifiers: {pinned: 1}
    rules:
      - id: no-blows
        when: target
        do:
          - let: {cancelled: true}
      - id: no-spells
        when: spell_effect
        do:
          - let: {cancelled: true}
        if: self in list(attacker, target)
      - id: no-wounds
        when: deductions
        side: defending
        do:
          - let: {cancelled: true}

  - id: under-cage-of-stone
    title: Cage of Stone
    origin: community
    group: state
    text: Cannot move or fight, and is at +1 to be hit.
    modifiers: {to_be_hit: 1, guards: 1}
    rules:
      - id: caged
        when: target
        side: attacking
        do:
          - let: {cancelled: true}
      - id: break-out
        when: monsters_phase
        order: 20
        if: 2D6 < strength
        do:
          - say: "{self} smashes the cage."
          - take: this

  - id: under-halo-of-vengeance
    title: Halo of Vengeance {value}
    origin: community
    group: state
    by_hand: true
    text: Stops {value} more hits this turn. Take it away if the Warrior moves.
    rules:
      - id: stop
        when: negate
        side: defending
        order: 60
        if: not cancelled and this.value > 0
        do:
          - let: {cancelled: true}
          - {revalue: this, to: this.value - 1}
      - id: renew
        when: turn_start
        do:
          - {revalue: this, to: D6}
          - {take: this, if: this.value == 1}

  - id: under-radiance-of-ptolos
    title: Radiance of Ptolos
    origin: community
    group: state
    text: On a roll of 4+, a blow strikes the attacker instead.
    rules:
      - id: reflect
        when: damage
        side: defending
        order: 90
        if: not cancelled and D6 >= 4
        do:
          - let: {cancelled: true}
          - {wound: damage, to: attacker, deduct: normal, by: self}
