items:
  - id: cutting-edge-sword
    title: Cutting Edge Sword
    origin: community
    slot: weapon
    hidden: true
    tags: [magic]
    text: Adds the party’s Battle-level to its damage.
    modifiers: {damage_bonus: party_level}

  - id: sword-of-distortion
    title: Sword of Distortion
    origin: community
    slot: weapon
    hidden: true
    tags: [magic]
    text: Its bearer has +1 Toughness, and Warriors are at −1 to hit it.
    modifiers: {toughness: 1, to_be_hit: -1}

  - id: sword-of-pain
    title: Sword of Pain
    origin: community
    slot: weapon
    hidden: true
    tags: [magic]
    text: Its blows ignore armour.
    gm_notes: By the book, magic armour beyond 3 points still counts. Amend the blow if a Warrior has so much.
    rules:
      - id: ignore-armour
        when: damage
        side: attacking
        if: melee and deduct == 'normal' and target.armour > 0
        do:
          - identify: this
          - let: {deduct: "'no_armour'"}

  - id: cursed-blackblade
    title: Cursed Blackblade
    origin: community
    slot: weapon
    hidden: true
    tags: [magic]
    text: One more damage die. Its first miss in each turn is rolled again.
    modifiers: {damage_dice: 1}
    rules:
      - id: reroll
        when: hit
        side: attacking
        order: 20
        if: melee and not hits
        once_per: turn
        do:
          - identify: this
          - call: roll-to-hit-again

  # `value` is true once it has taken effect.
  - id: sword-of-insanity
    title: Sword of Insanity
    origin: community
    slot: weapon
    hidden: true
    tags: [magic]
    text: Its bearer causes Fear of twice the party’s Battle-level. Fear that it had already becomes Terror.
    rules:
      - id: armed
        when: monsters_armed
        if: not this.value
        do:
          - let: {fear_value: 2 x party_level}
          - call: grant-fear

  - id: blade-of-the-damned
    title: Blade of the Damned
    origin: community
    slot: weapon
    hidden: true
    tags: [magic]
    text: Its damage dice count double.
    rules:
      - id: double-dice
        when: damage
        side: attacking
        order: 60
        if: melee
        do:
          - identify: this
          - let: {damage: 2 x damage - self.strength - self.damage_bonus}

procedures:
  - id: grant-fear
    title: A dreadful enchantment
    origin: community
    takes: [fear_value]
    do:
      - {revalue: this, to: true}
      - if: not self has 'terror'
        then:
          - let: {old_fear: self.things where it is 'fear'}
          - {give: terror, to: self, value: max(old_fear.value), quiet: true, if: any(old_fear)}
          - {give: fear, to: self, value: fear_value, quiet: true, if: not any(old_fear)}
          - {take: old_fear, quiet: true}
          # The new trait has missed the `placed` event, so the Warriors are tested here.
          - each: self.things where it is 'fear' or it is 'terror'
            as: this
            if: dormant < 1 and self == first(monsters where entry == self.entry)
            do: [{call: test-nerve}]
