items:
  - id: grimdrangs-axe
    title: Grimdrang’s Axe
    origin: book
    tags: [magic, plot]
    slot: weapon
    two_handed: true
    users: [barbarian, dwarf]
    text: >-
      A two-handed battle-axe (+2 damage) with a claw-shaped setting in its haft. Against the Undead
      it is +1 to hit and does 1D6 more Wounds, and a 6 to hit adds a Wound for each Battle-level.
    gm_notes: The claw was made for the Dread King’s black jewel. Let the players think of that.
    modifiers:
      damage_bonus: 2
      to_hit: foe is 'undead'
      damage_dice: foe is 'undead'
    rules:
      - id: bane-of-the-dead
        when: damage
        side: attacking
        faces: [6]
        if: target is 'undead'
        do:
          - let: {damage: damage + self.level}
