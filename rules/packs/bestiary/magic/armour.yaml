items:
  - id: chaos-armour
    title: Chaos Armour
    origin: community
    hidden: true
    tags: [magic, armour]
    text: It stops a hit on a D6 roll of 4 or more. Magic Resistance 5+, for a wearer who has none as good.
    rules:
      - id: stop-blow
        when: negate
        side: defending
        if: not cancelled and D6 >= 4
        do:
          - let: {cancelled: true}
          - identify: this
      - id: resist
        when: spell_effect
        side: defending
        if: >-
          attacker.warrior and target == self and not cancelled
          and not any(things where it is 'magic-resistance' and value <= 5) and D6 >= 5
        do:
          - let: {cancelled: true}
          - identify: this
          - say: The spell slides off {self}.

  - id: armour-of-cursed-iron
    title: Armour of Cursed Iron
    origin: community
    hidden: true
    tags: [magic, armour]
    text: An attacker’s Strength adds nothing to the damage.
    rules:
      - id: cancel-strength
        when: deductions
        side: defending
        if: melee or missile
        do:
          - identify: this
          - let: {deducted: "deducted + if(missile, attacker.missile_strength, attacker.strength)"}

  - id: armour-of-doom
    title: Armour of Doom
    origin: community
    hidden: true
    tags: [magic, armour]
    text: Warriors are at −1 to hit its wearer. One who attacks it loses an Attack that turn, though never the first.
    modifiers: {to_be_hit: -1}
    rules:
      - id: slow-attacker
        when: target
        side: defending
        if: attacker.warrior and not cancelled and not attacker has 'slowed-by-doom'
        do:
          - identify: this
          - {give: slowed-by-doom, to: attacker, until: turn}

  - id: arcane-armour-of-destruction
    title: Arcane Armour of Destruction
    origin: community
    hidden: true
    tags: [magic, armour]
    text: On a D6 roll of 1, the Wounds of a blow go to the attacker, less that Warrior’s own deductions.
    rules:
      - id: reflect
        when: deductions
        side: defending
        order: 90
        if: (melee or missile) and attacker.warrior and not cancelled and damage > deducted and D6 == 1
        do:
          - let: {cancelled: true}
          - identify: this
          - say: The armour flashes, and {attacker} feels the blow instead.
          - {wound: damage - deducted, to: attacker, deduct: normal}

  - id: venom-armour
    title: Venom Armour
    origin: community
    hidden: true
    tags: [magic, armour]
    text: As each turn ends, a D6 roll of 1 to 3 costs an adjacent Warrior 1D6 Wounds, too late to be healed.
    rules:
      - id: ooze
        when: turn_end
        order: 80
        if: opponent.standing and D6 <= 3
        threatens: opponent where standing and wounds_left <= 6
        do:
          - identify: this
          - {wound: 1D6, to: self.opponent}

  # `value` is whoever felled the wearer, and so gets the gold.
  - id: armour-of-carnage
    title: Armour of Carnage
    origin: community
    hidden: true
    tags: [magic, armour]
    text: +2 Toughness and one more Attack. When its wearer falls, the armour fights on by itself.
    modifiers: {toughness: 2, attacks: 1}
    rules:
      - id: fight-on
        when: at_zero
        side: defending
        if: not standing and not self has 'empty-armour'
        do:
          - {heal: 1, to: self}
          - {revalue: this, to: attacker}
          - {give: empty-armour, to: self, value: self.attacks - 1, quiet: true}
          - identify: this
          - say: "{self} is dead, but the armour has not noticed."
      - id: collapse
        when: turn_start
        if: self has 'empty-armour' and D6 <= 2
        do:
          - say: The empty armour falls in a heap.
          - {kill: self, by: this.value}

traits:
  - id: slowed-by-doom
    title: Slowed by the Armour of Doom
    group: state
    origin: community
    text: One Attack fewer this turn.
    modifiers: {attacks: -1}

  - id: empty-armour
    title: Empty armour
    group: state
    origin: community
    text: It has one Attack, casts nothing and cannot be hurt. It collapses on a D6 roll of 1 or 2 as a turn starts.
    modifiers: {attacks: -this.value}
    rules:
      - id: ignore-wounds
        when: deductions
        side: defending
        order: 1
        do:
          - let: {cancelled: true}
          - {say: There is nobody inside to hurt., routine: true}
      - {id: block-spell, when: casting, side: attacking, order: 1, do: [{let: {cancelled: true}}]}
