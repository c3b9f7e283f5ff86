monsters:
  - id: bridge-wight
    title: The Wight Lord of the Bridge
    public_title: the Wight Lord
    unique: true
    origin: book
    tags: [undead, wight, wight-lord]
    gm_notes: >-
      He never leaves the bridge, and only the Warrior facing him can strike him hand to hand. His
      ring turns a missile aside on a 3+.
    picture: portraits/wight-lord.webp
    profile:
      {wounds: 35, movement: 4, weapon_skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 2, armour: 2, damage_dice: 2, guards: 1}
    gold: 650
    has: [fear 8, magic-armour 1, magic-weapon 1, magic-resistance 4]
    rules:
      - id: single-file
        when: target
        side: defending
        if: melee and self.opponent.standing and attacker != self.opponent
        do:
          - let: {cancelled: true}
          - {note: "Only {self.opponent} can reach him on the bridge.", routine: true}
      - id: ring
        when: negate
        side: defending
        if: missile and D6 >= 3
        do:
          - let: {cancelled: true}
          - {say: "A ring glints on his hand, and the shot swerves away into the dark.", routine: true}
      - {id: destroyed, when: slain, side: defending, do: [{set: bridge_wight_slain}]}
