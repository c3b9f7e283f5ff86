# In the ring and the mask, `value` is true once it has taken effect.
items:
  - id: ring-of-resistance
    title: Ring of Resistance
    origin: community
    hidden: true
    tags: [magic, monster-item]
    text: Magic Resistance 6+, or one better than its wearer had.
    rules:
      - id: armed
        when: monsters_armed
        if: not this.value
        do:
          - {revalue: this, to: true}
          - let: {resistance: "first(self.things where it is 'magic-resistance')"}
          - if: resistance
            then: [{revalue: resistance, to: resistance.value - 1}]
            else: [{give: magic-resistance, to: self, value: 6, quiet: true}]

  - id: cloak-of-shadows
    title: Cloak of Shadows
    origin: community
    hidden: true
    tags: [magic, monster-item]
    text: Warriors are at −1 to hit its wearer.
    modifiers: {to_be_hit: -1}

  - id: warpstone-talisman
    title: Warpstone Talisman
    origin: community
    hidden: true
    tags: [magic, monster-item]
    text: A natural 1 to hit its wearer strikes the attacker.
    rules:
      - id: rebound
        when: hit
        side: defending
        faces: [1]
        if: attacker.warrior
        do:
          - identify: this
          - say: The blow bends round in the air, and finds {attacker}.
          - wound: >-
              (attacker.damage_dice)D6 + attacker.damage_bonus
              + if(missile, attacker.missile_strength, attacker.strength)
            to: attacker
            deduct: normal

  - id: doomfire-ring
    title: Doomfire Ring
    origin: community
    hidden: true
    tags: [magic, monster-item]
    text: >-
      In each Monsters’ Phase it hits a random Warrior on a 4 or more, for 2D6 plus twice the party’s
      Battle-level, less Toughness but not armour.
    rules:
      - id: fire
        when: monsters_phase
        if: standing and dormant < 1 and helpless < 1 and any(here where standing) and D6 >= 4
        do:
          - identify: this
          - each: random(here where standing)
            do:
              - say: A dart of fire flies from the ring of {self} to {actor}.
              - {wound: 2D6 + 2 x party_level, deduct: no_armour}

  - id: mask-of-kadon
    title: Mask of Kadon
    origin: community
    hidden: true
    tags: [magic, monster-item]
    text: Its wearer causes Fear of the party’s Battle-level plus 3. Fear that it had already becomes Terror.
    rules:
      - id: armed
        when: monsters_armed
        if: not this.value
        do:
          - let: {fear_value: party_level + 3}
          - call: grant-fear

  - id: collar-of-vengeance
    title: Collar of Vengeance
    origin: community
    hidden: true
    tags: [magic, monster-item]
    text: As each turn ends, an adjacent Warrior loses 1D6 Wounds, too late to be healed.
    rules:
      - id: sear
        when: turn_end
        order: 80
        if: opponent.standing
        threatens: opponent where standing and wounds_left <= 6
        do:
          - identify: this
          - {wound: 1D6, to: self.opponent}
