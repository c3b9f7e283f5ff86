items:
  - id: heartseeker
    title: Heartseeker
    origin: community
    tags: [magic, plus-3]
    slot: weapon
    worth: 500
    text: A sword that lets you re-roll one miss each turn.
    gm_notes: >-
      Roleplay Book, dungeon room weapons and armour 11. With real dice, re-roll the miss before
      counting the hits.
    rules:
      - id: second-try
        when: hit
        side: attacking
        if: not hits
        once_per: turn
        order: 10
        do:
          - call: roll-to-hit-again

  - id: sword-of-stone
    title: Sword of Stone
    origin: community
    tags: [magic, plus-3]
    slot: weapon
    worth: 500
    text: +2 Toughness while it is in your hand.
    gm_notes: Roleplay Book, dungeon room weapons and armour 21.
    modifiers: {toughness: 2}

  - id: blade-of-leaping-copper
    title: Blade of Leaping Copper
    origin: community
    tags: [magic, plus-2]
    slot: weapon
    worth: 300
    text: A sword that gives +1 Attack.
    gm_notes: Roleplay Book, dungeon room weapons and armour 22.
    modifiers: {attacks: 1}

  - id: blade-of-slicing
    title: Blade of Slicing
    origin: community
    tags: [magic, plus-2]
    slot: weapon
    worth: 300
    text: A sword that gives +2 damage.
    gm_notes: Roleplay Book, dungeon room weapons and armour 26.
    modifiers: {damage_bonus: 2}

  - id: eltharions-bow
    title: Eltharion’s Bow
    origin: community
    tags: [magic, plus-1]
    slot: missile
    users: [barbarian, elf]
    worth: 200
    text: A Strength 3 bow, with +1 to hit.
    gm_notes: Roleplay Book, dungeon room weapons and armour 34. Its Strength is a house figure.
    modifiers: {missile_strength: 3, to_hit: 1}

  - id: helmet-of-farseeing
    title: Helmet of Farseeing
    origin: community
    tags: [magic, light]
    slot: head
    users: [barbarian, dwarf, elf]
    worth: 800
    text: 1 point of armour. Its wearer needs no lantern.
    gm_notes: Roleplay Book, dungeon room weapons and armour 45.
    modifiers: {armour: 1}

  - id: ogre-slayer
    title: Ogre Slayer
    origin: community
    tags: [magic, plus-3]
    slot: weapon
    users: [barbarian, dwarf]
    worth: 400
    text: An axe that gives +2 damage, or +3 in a Dwarf’s hands.
    gm_notes: Roleplay Book, dungeon room weapons and armour 55-56.
    modifiers: {damage_bonus: "if(self is 'dwarf', 3, 2)"}

  - id: undead-bane
    title: Undead Bane
    origin: community
    tags: [magic, plus-1]
    slot: weapon
    worth: 200
    text: A sword that deals an extra 1D6 damage to the Undead.
    gm_notes: Roleplay Book, dungeon room weapons and armour 65-66.
    modifiers: {damage_dice: foe is 'undead'}

  - id: dispel-magic-scroll
    title: Dispel Magic Scroll
    origin: community
    tags: [magic]
    users: [wizard]
    worth: 150
    text: Stops one enemy spell without fail, and then crumbles.
    gm_notes: Roleplay Book, dungeon room magic items 11.
    rules:
      - id: read
        when: casting
        order: 70
        if: not (cancelled or attacker.warrior) and self.standing and helpless < 1
        do:
          - ask: "{attacker} is casting a spell. Does {self} read the scroll?"
            who: self
            choices:
              - label: Read it
                do:
                  - let: {cancelled: true}
                  - say: "{self} reads from the scroll, and the spell comes apart."
                  - take: this
              - label: Keep it

  - id: energy-jewel
    title: Energy Jewel
    origin: community
    tags: [magic]
    users: [wizard]
    worth: 200
    uses: 1
    text: Holds 1D6 Power, and cannot be filled again.
    gm_notes: Roleplay Book, dungeon room magic items 12.
    options:
      - id: tap
        label: Tap the Energy Jewel
        in_fight: true
        costs_use: true
        purpose: boost
        do:
          - {let: {stored: 1D6}, label: Power in the jewel, by: actor}
          - {set: power_tokens, add: stored}

  - id: crown-of-night
    title: Crown of Night
    origin: community
    tags: [magic]
    users: [wizard]
    worth: 300
    text: Once a turn, its wearer is untouched by an incoming spell on a roll of 6.
    gm_notes: Roleplay Book, dungeon room magic items 15.
    rules:
      - id: ward
        when: spell_effect
        side: defending
        if: not (cancelled or attacker.warrior)
        once_per: turn
        do:
          - if: D6 == 6
            then:
              - let: {cancelled: true}
              - say: The Crown of Night keeps the spell from {self}.

  - id: boots-of-swiftness
    title: Boots of Swiftness
    origin: community
    tags: [magic]
    worth: 200
    text: +1 Move.
    gm_notes: Roleplay Book, dungeon room magic items 31.
    modifiers: {movement: 1}

  - id: potion-of-healing
    title: Potion of Healing (1D6)
    origin: community
    tags: [magic, potion]
    worth: 200
    uses: 1
    text: One draught, which heals 1D6 Wounds.
    gm_notes: Roleplay Book, dungeon room magic items 35.
    options:
      - id: use
        label: Use the Potion of Healing (1D6)
        who: if(self.standing, self, first(here where standing))
        target: here where wounds_left < wounds
        in_fight: true
        costs_use: true
        purpose: heal
        do:
          - {heal: 1D6, to: target}

  - id: potion-of-invisibility
    title: Potion of Invisibility
    origin: community
    tags: [magic, potion]
    worth: 200
    uses: 1
    text: For one turn no monster can attack the drinker, who can fight but cannot cast spells.
    gm_notes: Roleplay Book, dungeon room magic items 36.
    options:
      - id: drink
        label: Drink the Potion of Invisibility
        if: fighting
        in_fight: true
        costs_use: true
        purpose: folly
        do:
          - {give: faded-from-sight, to: actor, until: turn}

  - id: potion-of-strength
    title: Potion of Strength
    origin: community
    tags: [magic, potion]
    worth: 100
    uses: 1
    text: +1D6 Strength for one turn.
    gm_notes: Roleplay Book, dungeon room magic items 41.
    options:
      - id: drink
        label: Drink the Potion of Strength
        if: fighting
        in_fight: true
        costs_use: true
        purpose: boost
        do:
          - {give: surge-of-strength, to: actor, value: 1D6, until: turn}

  - id: potion-of-toughness
    title: Potion of Toughness
    origin: community
    tags: [magic, potion]
    worth: 100
    uses: 1
    text: +3 Toughness for one turn.
    gm_notes: Roleplay Book, dungeon room magic items 44.
    options:
      - id: drink
        label: Drink the Potion of Toughness
        if: fighting
        in_fight: true
        costs_use: true
        purpose: boost
        do:
          - {give: hardened, to: actor, until: turn}

  - id: protection-ring
    title: Protection Ring
    origin: community
    tags: [magic]
    worth: 300
    text: +1 Toughness.
    gm_notes: Roleplay Book, dungeon room magic items 45.
    modifiers: {toughness: 1}

  - id: bracelet-of-ashain
    title: Bracelet of Ashain
    origin: community
    tags: [magic]
    worth: 350
    text: +3 Starting Wounds.
    gm_notes: Roleplay Book, dungeon room magic items 62.
    modifiers: {wounds: 3}

traits:
  - id: faded-from-sight
    title: Faded from sight
    origin: community
    group: state
    text: Cannot be attacked, and cannot cast spells.
    modifiers: {pinned: -9}
    rules:
      - id: overlooked
        when: monsters_phase
        order: 69
        do:
          - call: turn-monsters-away
      - id: no-target
        when: target
        side: defending
        do:
          - let: {cancelled: true}
      - id: no-spells
        when: casting
        side: attacking
        order: 1
        do:
          - let: {cancelled: true}
          - say: The potion smothers the spell.

  - id: surge-of-strength
    title: +{value} Strength
    origin: community
    group: state
    stacks: true
    text: From a potion, for this turn.
    modifiers: {strength: this.value}

  - id: hardened
    title: Hardened
    origin: community
    group: state
    text: +3 Toughness for this turn.
    modifiers: {toughness: 3}
