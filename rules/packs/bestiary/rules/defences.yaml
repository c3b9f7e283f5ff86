traits:
  - id: monster-dodge
    title: Dodge {value}+
    origin: community
    text: It slips aside from a hit on a D6 roll of {value} or more.
    rules:
      - id: dodge
        when: negate
        side: defending
        if: not cancelled and helpless < 1 and D6 >= this.value
        do:
          - let: {cancelled: true}

  - id: monster-parry
    title: Parry {value}+
    origin: community
    text: It turns a hand-to-hand hit on a D6 roll of {value} or more.
    rules:
      - id: parry
        when: negate
        side: defending
        if: melee and not cancelled and helpless < 1 and D6 >= this.value
        do:
          - let: {cancelled: true}

  - id: ancient-hide
    title: Ancient Hide ({value}D6)
    origin: community
    text: Ignore Pain, with {value}D6 rolled afresh for each blow or missile.
    rules:
      - id: unfeeling
        when: deductions
        side: defending
        order: 80
        if: melee or missile
        do:
          - {let: {deducted: "max(deducted, 0) + (this.value)D6"}, secret: true}

  - id: sorcerous-exhalation
    title: Sorcerous Exhalation
    origin: community
    text: Magic weapons are at −2 to hit it.
    modifiers:
      to_be_hit: if(if(missile, foe.bow, foe.weapon) is 'magic', -2, 0)

  - id: petrify
    title: Petrify
    origin: community
    text: >-
      Warriors are at −2 to hit it, and a natural 1 meets its gaze: 3D6 Wounds with no deductions,
      and −1 Move for the adventure. It resists a spell on a 4 or more, and on a 6 the caster meets
      its gaze too.
    modifiers: {to_be_hit: -2}
    rules:
      - id: gaze
        when: hit
        side: defending
        faces: [1]
        if: attacker.warrior
        do:
          - call: petrify-attacker
      - id: resist
        when: spell_effect
        side: defending
        if: attacker.warrior and target == self and not cancelled
        do:
          - {let: {resistance_roll: D6}, secret: true}
          - if: resistance_roll >= 4
            then:
              - let: {cancelled: true}
              - say: The spell slides off {self}.
              - {call: petrify-attacker, if: resistance_roll == 6}

  - id: stone-limbed
    title: Stone-limbed
    group: state
    origin: community
    stacks: true
    text: −1 Move for this adventure. At Move 0 the Warrior is a statue.
    modifiers: {movement: -1}
    rules:
      - {id: solidify, when: turn_end, order: 85, if: movement < 1, do: [{kill: self}]}

procedures:
  - id: petrify-attacker
    title: A petrifying gaze
    origin: community
    takes: [attacker]
    do:
      - say: "{attacker} looks {self} in the eye, and grey creeps up from the ankles."
      - {give: stone-limbed, to: attacker, until: adventure}
      - {wound: 3D6, to: attacker}
      - kill: attacker where movement < 1
