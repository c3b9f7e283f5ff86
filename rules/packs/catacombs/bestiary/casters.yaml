monsters:
  - id: necromancer
    title: Necromancer
    origin: community
    tags: [caster]
    picture: portraits/necromancer.webp
    profile: {wounds: 25, movement: 4, weapon_skill: 4, ballistic_skill: 3, strength: 4, toughness: 3, initiative: 3, attacks: 2, damage_dice: 2, stands_off: 1}
    gold: 680
    has: [necromantic-magic 1, magic-resistance 5, magic-weapon 1, regenerate 2]

  - id: necromancer-champion
    title: Necromancer Champion
    origin: community
    tags: [necromancer, caster]
    picture: portraits/necromancer.webp
    profile: {wounds: 29, movement: 4, weapon_skill: 5, ballistic_skill: 2, strength: 4, toughness: 3, initiative: 4, attacks: 3, damage_dice: 2, stands_off: 1}
    gold: 1630
    has: [necromantic-magic 2, magic-resistance 4, magic-item 2, magic-weapon 1, regenerate 2]

  - id: master-necromancer
    title: Master Necromancer
    origin: community
    tags: [necromancer, caster]
    picture: portraits/necromancer-lord.webp
    profile: {wounds: 34, movement: 4, weapon_skill: 6, ballistic_skill: 1, strength: 5, toughness: 4, initiative: 5, attacks: 4, armour: 3, damage_dice: 3, stands_off: 1}
    gold: 2780
    has: [necromantic-magic 3, magic-dispel 4, magic-resistance 4, magic-item 3, magic-weapon 1, regenerate 2]

  - id: necromancer-lord
    title: Necromancer Lord
    origin: community
    tags: [necromancer, caster]
    picture: portraits/necromancer-lord.webp
    profile: {wounds: 39, movement: 4, weapon_skill: 7, ballistic_skill: 1, strength: 5, toughness: 4, initiative: 6, attacks: 5, armour: 4, damage_dice: 3, stands_off: 1}
    gold: 4100
    has: [magic-ambush, necromantic-magic 4, magic-dispel 4, magic-resistance 4, magic-item 4, magic-weapon 1, regenerate 2]

  - id: liche
    title: Liche
    origin: community
    tags: [undead, caster]
    picture: portraits/liche.webp
    profile: {wounds: 40, movement: 4, weapon_skill: 7, ballistic_skill: 1, strength: 5, toughness: 4, initiative: 6, attacks: 5, damage_dice: 4, stands_off: 1}
    gold: 3500
    has: [fear 10, necromantic-magic 3, magic-item 2, magic-weapon 1, regenerate 2]

  - id: liche-king
    title: Liche King
    origin: community
    tags: [undead, caster, liche]
    picture: portraits/liche-king.webp
    profile: {wounds: 63, movement: 6, weapon_skill: 7, ballistic_skill: 1, strength: 7, toughness: 6, initiative: 4, attacks: 5, armour: 6, damage_dice: 6}
    gold: 7500
    has: [terror 14, large-monster 9, necromantic-magic 3, chaos-magic 2, magic-dispel 4, magic-resistance 4, magic-armour 1, magic-item 3, magic-weapon 1, regenerate 2]

  - id: vampire-count
    title: Vampire Count
    origin: community
    tags: [undead, caster, vampire]
    picture: portraits/vampire.webp
    profile: {wounds: 30, movement: 6, weapon_skill: 7, ballistic_skill: 2, strength: 7, toughness: 6, initiative: 8, attacks: 3, armour: 3, damage_dice: 2}
    gold: 2000
    has: [magic-ambush, fly, necromantic-magic 2, magic-resistance 5, vampire]
    gm_notes: A blow that hits on a 5 or 6 does three dice of damage.
    rules:
      - id: third-die
        when: damage
        side: attacking
        faces: [5, 6]
        order: 20
        summary: Add 1D6 if the die to hit shows 5 or 6
        do:
          - {let: {damage: damage + D6}, secret: true}

  - id: vampire-lord
    title: Vampire Lord
    origin: community
    tags: [undead, caster, vampire]
    picture: portraits/vampire.webp
    profile: {wounds: 42, movement: 6, weapon_skill: 8, ballistic_skill: 1, strength: 7, toughness: 6, initiative: 9, attacks: 4, armour: 3, damage_dice: 3}
    gold: 3750
    has: [magic-ambush, fly, necromantic-magic 3, magic-resistance 5, vampire]

  - id: vampire-lord-necromancer
    title: Vampire Lord Necromancer
    origin: community
    tags: [undead, caster, vampire, necromancer]
    picture: portraits/vampire.webp
    profile: {wounds: 38, movement: 6, weapon_skill: 7, ballistic_skill: 2, strength: 6, toughness: 5, initiative: 8, attacks: 3, armour: 4, damage_dice: 4}
    gold: 4750
    has: [magic-ambush, fly, necromantic-magic 4, magic-dispel 4, magic-resistance 4, magic-armour 1, magic-item 2, magic-weapon 1, vampire]
