items:
  - id: blighted-shield
    title: The Blighted Shield
    origin: book
    hidden: true
    tags: [magic, armour, undead-armour]
    text: +1 Toughness. On a D6 roll of 6 a spell at its bearer strikes the caster instead.
    modifiers: {toughness: 1}
    rules:
      - id: reflect
        when: spell_effect
        side: defending
        order: 40
        if: attacker.warrior and target == self and not cancelled and D6 == 6
        do:
          - let: {target: attacker}
          - identify: this
          - say: The shield flares red, and throws the spell back at {attacker}.

  - id: helm-of-krell
    title: The Helm of Krell
    origin: book
    hidden: true
    tags: [magic, armour, undead-armour]
    text: Warriors are at −1 to hit its wearer. One who rolls a natural 1 for it loses a turn.
    modifiers: {to_be_hit: -1}
    rules:
      - id: madden
        when: hit
        side: defending
        faces: [1]
        if: attacker.warrior
        do:
          - identify: this
          - {give: madness-of-krell, to: attacker, value: turn, turns: 1}

  - id: armour-of-warding
    title: Armour of Warding
    origin: book
    hidden: true
    tags: [magic, armour, undead-armour]
    text: Magic Resistance 4+, for a wearer who has none as good.
    rules:
      - id: resist
        when: spell_effect
        side: defending
        if: >-
          attacker.warrior and target == self and not cancelled
          and not any(things where it is 'magic-resistance' and value <= 4) and D6 >= 4
        do:
          - let: {cancelled: true}
          - identify: this
          - say: The spell slides off {self}.

  - id: armour-of-blight
    title: Armour of Blight
    origin: book
    hidden: true
    tags: [magic, armour, undead-armour]
    text: As every turn closes it heals its wearer by 2D6 Wounds, on top of any other regeneration.
    rules:
      - id: knit
        when: turn_end
        order: 40
        if: standing and wounds_left < wounds
        do:
          - identify: this
          - {heal: 2D6, to: self}

  - id: breastplate-of-numas
    title: Breastplate of Numas
    origin: book
    hidden: true
    tags: [magic, armour, undead-armour]
    text: Whenever its wearer falls, a D6 roll of 5 or 6 stands the body up again with 1D6 Wounds.
    rules:
      - id: rise
        when: at_zero
        side: defending
        if: not standing and D6 >= 5
        do:
          - {heal: 1D6, to: self}
          - identify: this
          - say: "{self} takes a killing blow, and does not fall."

  - id: cursed-armour-of-quatar
    title: The Cursed Armour of Quatar
    origin: book
    hidden: true
    tags: [magic, armour, undead-armour]
    text: Its wearer has 3D6 more Starting Wounds, and one Attack fewer unless it had only one.
    modifiers: {wounds: this.value}
    rules:
      - id: armed
        when: monsters_armed
        if: not this.value
        do: &take-hold
          - {revalue: this, to: 3D6}
          - {adjust: attacks, by: -1, of: self, if: attacks > 1}
      - {id: placed, when: placed, order: 10, if: not this.value, do: *take-hold}

traits:
  - id: madness-of-krell
    title: The madness of Krell
    group: state
    origin: book
    text: Can do nothing until the next turn’s Warriors’ Phase is over. Monsters are at +1 to hit this Warrior.
    modifiers: {helpless: 1, to_be_hit: 1}
    rules:
      - id: passes
        when: monsters_phase
        order: 5
        if: turn > this.value
        do:
          - take: this
