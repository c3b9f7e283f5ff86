items:
  - id: sword
    title: Sword
    origin: community
    tags: [equipment]
    slot: weapon
    worth: 200
    text: "A plain blade: damage dice plus Strength."
    sells_for: 15

  - id: axe
    title: Axe
    origin: community
    tags: [equipment]
    slot: weapon
    users: [barbarian, dwarf]
    worth: 150
    text: "A plain axe: damage dice plus Strength."
    sells_for: 15

  - id: great-axe
    title: Great Axe
    origin: community
    slot: weapon
    two_handed: true
    users: [dwarf]
    text: >-
      Needs both hands. Roll one more damage die and drop the lowest. A double 1 trips the Dwarf,
      who is then at +2 to be hit for the rest of the turn.
    modifiers: {spare_dice: 1}
    rules:
      - id: trip
        when: damage
        side: attacking
        if: count(damage_faces where it == 1) >= 2
        do:
          - {give: tripped, to: self, until: turn}

  - id: dagger
    title: Dagger
    origin: community
    tags: [equipment]
    slot: weapon
    worth: 75
    text: Strikes at Strength 1, whoever holds it. It can be thrown.
    sells_for: 20
    gm_notes: Settle a throw by hand.
    modifiers: {damage_bonus: 1 - strength}

  - id: longsword
    title: Longsword
    origin: community
    tags: [equipment]
    slot: weapon
    users: [barbarian, elf]
    worth: 400
    text: +1 damage, at −1 to hit.
    sells_for: 20
    modifiers: {damage_bonus: 1, to_hit: -1}

  - id: broadsword
    title: Broadsword
    origin: community
    tags: [equipment]
    slot: weapon
    users: [barbarian]
    worth: 500
    text: +3 damage, at −1 to hit.
    sells_for: 25
    modifiers: {damage_bonus: 3, to_hit: -1}

  - id: great-sword
    title: Great Sword
    origin: community
    tags: [equipment]
    slot: weapon
    two_handed: true
    users: [barbarian, elf]
    worth: 700
    text: >-
      Needs both hands. +4 damage, −1 Initiative, and one Attack fewer for a Warrior who has
      several.
    sells_for: 35
    modifiers:
      damage_bonus: 4
      initiative: -1
      attacks: if(level >= if(self is 'elf', 2, 3), -1, 0)

  - id: battle-axe
    title: Battle-axe
    origin: community
    tags: [equipment]
    slot: weapon
    two_handed: true
    users: [barbarian, dwarf]
    worth: 500
    text: Needs both hands. +2 damage.
    sells_for: 35
    modifiers: {damage_bonus: 2}

  - id: throwing-axe
    title: Throwing Axe
    origin: community
    tags: [equipment]
    slot: weapon
    users: [barbarian, dwarf]
    worth: 300
    text: +1 damage. It can be thrown.
    sells_for: 35
    gm_notes: Settle a throw by hand.
    modifiers: {damage_bonus: 1}

  - id: spear
    title: Spear
    origin: community
    tags: [equipment]
    slot: weapon
    users: [barbarian, dwarf]
    worth: 200
    text: >-
      Reaches past a friend in the rank ahead, and gives +1 Initiative in a fight’s first turn.
      Thrown, it hits on 4+ with the Warrior’s own Strength.
    sells_for: 20
    gm_notes: Apply the reach, the Initiative and a throw by hand.

  - id: mace
    title: Mace
    origin: community
    tags: [equipment]
    slot: weapon
    users: [barbarian, dwarf]
    worth: 250
    text: −1 to hit. A natural 6 to hit adds 1D6 damage.
    sells_for: 20
    modifiers: {to_hit: -1}
    rules:
      - id: crush
        when: damage
        side: attacking
        faces: [6]
        do:
          - {let: {damage: damage + 1D6}, by: self, label: Extra damage}

  - id: warhammer
    title: Warhammer
    origin: community
    tags: [equipment]
    slot: weapon
    users: [barbarian, dwarf]
    worth: 400
    text: A natural 6 to hit adds 1D6 damage.
    sells_for: 100
    rules:
      - id: crush
        when: damage
        side: attacking
        faces: [6]
        do:
          - {let: {damage: damage + 1D6}, by: self, label: Extra damage}

  - id: flail
    title: Flail
    origin: community
    tags: [equipment]
    slot: weapon
    users: [barbarian, dwarf]
    worth: 250
    text: +2 damage, at −2 to hit.
    sells_for: 100
    modifiers: {damage_bonus: 2, to_hit: -2}

  - id: halberd
    title: Halberd
    origin: community
    tags: [equipment]
    slot: weapon
    two_handed: true
    users: [barbarian, elf]
    worth: 250
    text: Needs both hands. +1 damage and −2 Initiative. It reaches past a friend in the rank ahead.
    sells_for: 75
    modifiers: {damage_bonus: 1, initiative: -2}

  - id: bow
    title: Bow
    origin: house
    slot: missile
    text: One shot a turn, at Strength 3.
    modifiers: {missile_strength: 3}

  - id: short-bow
    title: Short Bow
    origin: community
    tags: [equipment]
    slot: missile
    worth: 150
    text: A shot for each of your Attacks, at Strength 1.
    sells_for: 20
    gm_notes: Who may use it is a house ruling.
    modifiers: {missile_strength: 1, extra_shots: attacks - 1}

  - id: longbow
    title: Longbow
    origin: community
    tags: [equipment]
    slot: missile
    worth: 300
    text: One shot a turn, at Strength 4.
    sells_for: 40
    gm_notes: Who may use it is a house ruling.
    modifiers: {missile_strength: 4}

  - id: crossbow
    title: Crossbow
    origin: community
    tags: [equipment]
    slot: missile
    worth: 1000
    text: One shot a turn, at Strength 5.
    sells_for: 200
    gm_notes: Who may use it is a house ruling.
    modifiers: {missile_strength: 5}

traits:
  - id: tripped
    title: Tripped
    origin: community
    group: state
    text: Monsters are at +2 to hit this Warrior for the turn.
    modifiers: {to_be_hit: 2}
