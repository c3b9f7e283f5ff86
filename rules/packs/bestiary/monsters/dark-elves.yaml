# A monster's first tag is its race, within which tailoring swaps it. Then come the factions that field it.
monsters:
  - id: dark-elf-warrior
    title: Dark Elf Warrior
    origin: community
    tags: [dark-elf]
    picture: portraits/dark-elf.webp
    profile: {wounds: 6, movement: 5, weapon_skill: 4, ballistic_skill: 3, strength: 3, toughness: 3, initiative: 6, attacks: 1, armour: 1, damage_dice: 1, missile_strength: 4, stands_off: 1}
    gold: 100
    has: [monster-dodge 6, hates-elves]

  - id: dark-elf-champion
    title: Dark Elf Champion
    origin: community
    tags: [dark-elf]
    picture: portraits/dark-elf-lord.webp
    profile: {wounds: 14, movement: 5, weapon_skill: 5, ballistic_skill: 5, strength: 4, toughness: 3, initiative: 7, attacks: 2, armour: 2, damage_dice: 2}
    gold: 480
    has: [monster-dodge 6, hates-elves, enchanted-weapon]

  - id: dark-elf-hero
    title: Dark Elf Hero
    plural: Dark Elf Heroes
    origin: community
    tags: [dark-elf]
    picture: portraits/dark-elf-lord.webp
    profile: {wounds: 25, movement: 5, weapon_skill: 6, ballistic_skill: 1, strength: 4, toughness: 4, initiative: 8, attacks: 3, armour: 4, damage_dice: 2}
    gold: 1040
    has: [monster-dodge 4, hates-elves, magic-resistance 5, enchanted-armour, enchanted-weapon]

  - id: dark-elf-lord
    title: Dark Elf Lord
    origin: community
    tags: [dark-elf]
    picture: portraits/dark-elf-lord.webp
    profile: {wounds: 34, movement: 5, weapon_skill: 7, ballistic_skill: 1, strength: 4, toughness: 4, initiative: 9, attacks: 4, armour: 4, damage_dice: 3}
    gold: 1600
    has: [monster-dodge 4, hates-elves, magic-resistance 5, enchanted-armour, enchanted-items 2, enchanted-weapon]

  - id: dark-elf-assassin
    title: Dark Elf Assassin
    origin: community
    tags: [dark-elf]
    picture: portraits/dark-elf-assassin.webp
    profile: {wounds: 12, movement: 5, weapon_skill: 9, ballistic_skill: 1, strength: 4, toughness: 4, initiative: 10, attacks: 2, damage_dice: 1}
    gold: 410
    has: [sudden-ambush 5, assassinate 6, monster-dodge 5, hates-elves, poison]

  - id: dark-elf-beastmaster
    title: Dark Elf Beastmaster
    origin: community
    tags: [dark-elf]
    picture: portraits/beastmaster.webp
    profile: {wounds: 15, movement: 5, weapon_skill: 5, ballistic_skill: 2, strength: 4, toughness: 3, initiative: 7, attacks: 2, armour: 2, damage_dice: 1, missile_strength: 5, stands_off: 1}
    gold: 150
    has: [beast-handler, hates-elves]

  - id: dark-elf-sorcerer
    title: Dark Elf Sorcerer
    origin: community
    tags: [dark-elf, caster]
    picture: portraits/dark-elf-sorcerer.webp
    profile: {wounds: 12, movement: 5, weapon_skill: 4, ballistic_skill: 3, strength: 3, toughness: 4, initiative: 7, attacks: 1, damage_dice: 1, stands_off: 1}
    gold: 590
    has: [hates-elves, magic-resistance 6, enchanted-items 1, dark-elf-magic 1]

  - id: dark-elf-sorcerer-champion
    title: Dark Elf Sorcerer Champion
    origin: community
    tags: [dark-elf, caster]
    picture: portraits/dark-elf-sorcerer.webp
    profile: {wounds: 20, movement: 5, weapon_skill: 4, ballistic_skill: 3, strength: 4, toughness: 4, initiative: 7, attacks: 1, armour: 1, damage_dice: 1, stands_off: 1}
    gold: 1210
    has: [hates-elves, magic-resistance 5, enchanted-items 1, enchanted-weapon, dark-elf-magic 2]

  - id: dark-elf-master-sorcerer
    title: Dark Elf Master Sorcerer
    origin: community
    tags: [dark-elf, caster]
    picture: portraits/dark-elf-sorcerer.webp
    profile: {wounds: 30, movement: 5, weapon_skill: 4, ballistic_skill: 3, strength: 4, toughness: 4, initiative: 8, attacks: 2, armour: 2, damage_dice: 2, stands_off: 1}
    gold: 2190
    has: [hates-elves, magic-dispel 4, magic-resistance 4, enchanted-items 2, enchanted-weapon, dark-elf-magic 3]

  - id: dark-elf-sorcerer-lord
    title: Dark Elf Sorcerer Lord
    origin: community
    tags: [dark-elf, caster]
    picture: portraits/dark-elf-sorcerer.webp
    profile: {wounds: 41, movement: 5, weapon_skill: 4, ballistic_skill: 3, strength: 4, toughness: 4, initiative: 9, attacks: 3, armour: 3, damage_dice: 3, stands_off: 1}
    gold: 3280
    has:
      [magic-ambush, hates-elves, magic-dispel 4, magic-resistance 3, enchanted-items 3, enchanted-weapon,
       dark-elf-magic 4]

  - id: dark-elf-black-guard
    title: Dark Elf Black Guard
    origin: community
    tags: [dark-elf]
    picture: portraits/black-guard.webp
    profile: {wounds: 6, movement: 5, weapon_skill: 5, ballistic_skill: 3, strength: 4, toughness: 3, initiative: 7, attacks: 1, armour: 2, damage_dice: 1}
    gold: 150
    has: [fight-in-ranks, hates-elves]

  - id: witch-elf
    title: Witch Elf
    plural: Witch Elves
    origin: community
    tags: [dark-elf]
    picture: portraits/witch-elf.webp
    profile: {wounds: 11, movement: 5, weapon_skill: 4, ballistic_skill: 3, strength: 3, toughness: 3, initiative: 6, attacks: 1, damage_dice: 1}
    gold: 140
    has: [monster-frenzy 4, hates-elves]

  - id: witch-elf-champion
    title: Witch Elf Champion
    origin: community
    tags: [dark-elf]
    picture: portraits/witch-elf.webp
    profile: {wounds: 13, movement: 5, weapon_skill: 5, ballistic_skill: 2, strength: 4, toughness: 3, initiative: 7, attacks: 2, damage_dice: 1}
    gold: 600
    has: [monster-frenzy 3, hates-elves]
