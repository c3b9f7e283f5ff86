monsters:
  - id: luthor
    title: Luthor
    origin: book
    tags: [luthor]
    picture: portraits/hunchback.webp
    profile: {wounds: 8, movement: 4, weapon_skill: 3, strength: 5, toughness: 5, initiative: 4, attacks: 1, damage_dice: 1}
    gold: 300
    has: [ignore-blows 6, hit-and-run]
    unique: true

  - id: laranscheld-basic
    title: Gunther Laranscheld
    origin: book
    tags: [necromancer, caster, laranscheld]
    picture: portraits/laranscheld.webp
    profile: {wounds: 15, movement: 4, weapon_skill: 4, ballistic_skill: 3, strength: 4, toughness: 3, initiative: 3, attacks: 2, damage_dice: 1, stands_off: 1}
    gold: 550
    has: [grimoire, minions]
    unique: true

  - id: alberto
    title: Alberto Laranscheld
    origin: community
    tags: [necromancer, caster]
    gm_notes: Gunther’s son, and a poor student. He fights as a Necromancer.
    picture: portraits/necromancer.webp
    profile: {wounds: 25, movement: 4, weapon_skill: 4, ballistic_skill: 3, strength: 4, toughness: 3, initiative: 3, attacks: 2, damage_dice: 2, stands_off: 1}
    gold: 680
    has: [necromantic-magic 1, magic-resistance 5, magic-weapon 1, regenerate 2]
    unique: true

  - id: dread-king-basic
    title: The Dread King
    origin: book
    tags: [undead, caster, dread-king]
    picture: portraits/dread-king.webp
    profile: {wounds: 18, weapon_skill: 5, strength: 4, toughness: 4, attacks: 1, damage_dice: 2, stands_off: 1, guards: 1, warding: 1}
    gold: 700
    has: [basic-necromancy]
    unique: true
