monsters:
  - id: skeleton
    title: Skeleton
    origin: community
    tags: [undead]
    picture: portraits/skeleton.webp
    profile: {wounds: 5, movement: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 2, attacks: 1, damage_dice: 1}
    gold: 80
    has: [fear 5, regenerate 1]

  - id: skeleton-spearman
    title: Skeleton Spearman
    plural: Skeleton Spearmen
    origin: community
    tags: [undead, skeleton]
    picture: portraits/skeleton.webp
    profile: {wounds: 5, movement: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 2, attacks: 1, damage_dice: 1}
    gold: 80
    has: [fear 5, regenerate 1, fight-in-ranks]

  - id: skeleton-archer
    title: Skeleton Archer
    origin: community
    tags: [undead, skeleton]
    picture: portraits/skeleton-archer.webp
    profile: {wounds: 5, movement: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 2, attacks: 1, damage_dice: 1, missile_strength: 4, stands_off: 1}
    gold: 80
    has: [fear 5, regenerate 1]

  - id: skeleton-champion
    title: Skeleton Champion
    origin: house
    tags: [undead, skeleton]
    picture: portraits/skeleton-champion.webp
    profile: {wounds: 10, movement: 4, weapon_skill: 3, ballistic_skill: 5, strength: 4, toughness: 3, initiative: 3, attacks: 2, armour: 1, damage_dice: 1}
    gold: 200
    has: [fear 5, regenerate 1, magic-weapon 1]

  - id: zombie
    title: Zombie
    origin: community
    tags: [undead]
    picture: portraits/zombie.webp
    profile: {wounds: 5, movement: 4, weapon_skill: 2, strength: 3, toughness: 3, initiative: 1, attacks: 1, damage_dice: 1}
    gold: 40
    has: [fear 3]

  - id: ghoul
    title: Ghoul
    origin: community
    tags: [undead]
    picture: portraits/ghoul.webp
    profile: {wounds: 4, movement: 4, weapon_skill: 2, strength: 3, toughness: 4, initiative: 3, attacks: 2, damage_dice: 1}
    gold: 80
    has: [break, fear 4]

  - id: ghost
    title: Ghost
    origin: community
    tags: [undead]
    picture: portraits/ghost.webp
    profile: {wounds: 16, movement: 4, weapon_skill: 2, toughness: 3, initiative: 3, attacks: 1, damage_dice: 1}
    has: [chill 1, ethereal 1, fear 6]

  - id: mummy
    title: Mummy
    plural: Mummies
    origin: community
    tags: [undead]
    picture: portraits/mummy.webp
    profile: {wounds: 40, movement: 3, weapon_skill: 3, strength: 4, toughness: 5, initiative: 3, attacks: 2, damage_dice: 2}
    gold: 450
    has: [fear 7, tomb-rot 3]

  - id: tomb-king
    title: Tomb King
    origin: community
    tags: [undead, mummy]
    picture: portraits/tomb-king.webp
    profile: {wounds: 45, movement: 3, weapon_skill: 4, strength: 5, toughness: 5, initiative: 4, attacks: 3, armour: 2, damage_dice: 3}
    gold: 1000
    has: [fear 7, tomb-rot 6, magic-armour 1, magic-item 1, magic-weapon 1]

  - id: tomb-guardian
    title: Tomb Guardian
    origin: community
    tags: [undead]
    picture: portraits/tomb-guardian.webp
    profile: {wounds: 15, movement: 4, weapon_skill: 3, ballistic_skill: 6, strength: 3, toughness: 3, initiative: 2, attacks: 1, armour: 1, damage_dice: 2}
    gold: 110
    has: [fear 5, guardians, regenerate 1]

  - id: tomb-guardian-basic
    title: Tomb Guardian (basic game)
    plural: Tomb Guardians (basic game)
    origin: book
    tags: [undead, tomb-guardian]
    picture: portraits/tomb-guardian.webp
    profile: {wounds: 15, movement: 4, weapon_skill: 3, strength: 3, toughness: 3, attacks: 1, armour: 1, damage_dice: 1}
    gold: 110
    has: [guardians, regenerate 1]
    public_title: Tomb Guardian

  - id: wight
    title: Wight
    origin: community
    tags: [undead]
    picture: portraits/wight.webp
    profile: {wounds: 14, movement: 4, weapon_skill: 3, strength: 3, toughness: 4, initiative: 3, attacks: 1, armour: 2, damage_dice: 2}
    gold: 370
    has: [fear 7]

  - id: wight-lord
    title: Wight Lord
    origin: community
    tags: [undead, wight]
    picture: portraits/wight-lord.webp
    profile: {wounds: 35, movement: 4, weapon_skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 2, armour: 2, damage_dice: 2}
    gold: 650
    has: [fear 8, magic-armour 1, magic-weapon 1]

  - id: wraith
    title: Wraith
    origin: community
    tags: [undead]
    picture: portraits/wraith.webp
    profile: {wounds: 30, movement: 4, weapon_skill: 3, strength: 3, toughness: 4, initiative: 3, attacks: 2, damage_dice: 2}
    gold: 750
    has: [chill 2, ethereal 1, terror 8]

  - id: carrion
    title: Carrion
    plural: Carrion
    origin: book
    tags: [undead]
    picture: portraits/carrion.webp
    profile: {wounds: 10, movement: 8, weapon_skill: 3, strength: 3, toughness: 3, initiative: 4, attacks: 3, damage_dice: 1}
    gold: 450
    has: [carrion-attack, magic-ambush, fear 6, fly]

  - id: zombie-dragon
    title: Zombie Dragon
    origin: book
    tags: [undead]
    picture: portraits/zombie-dragon.webp
    profile: {wounds: 75, movement: 6, weapon_skill: 4, strength: 7, toughness: 6, initiative: 3, attacks: 6, armour: 8, damage_dice: 6}
    gold: 5000
    has: [fly, ignore-blows 4, ignore-pain 7, large-monster 8, pestilential-breath, plague, terror 13]
