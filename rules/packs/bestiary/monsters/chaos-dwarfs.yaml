# A monster's first tag is its race, within which tailoring swaps it. Then come the factions that field it.
monsters:
  - id: chaos-dwarf
    title: Chaos Dwarf
    origin: community
    tags: [chaos-dwarf]
    picture: portraits/chaos-dwarf.webp
    profile: {wounds: 8, movement: 3, weapon_skill: 4, ballistic_skill: 4, strength: 3, toughness: 4, initiative: 2, attacks: 1, armour: 2, damage_dice: 1}
    gold: 140
    has: [heavy-blow 6, magic-resistance 6]

  - id: chaos-dwarf-blunderbuss
    title: Chaos Dwarf with Blunderbuss
    plural: Chaos Dwarfs with Blunderbusses
    origin: community
    tags: [chaos-dwarf]
    picture: portraits/blunderbuss.webp
    profile: {wounds: 8, movement: 3, weapon_skill: 4, ballistic_skill: 4, strength: 3, toughness: 4, initiative: 2, attacks: 1, armour: 1, damage_dice: 1, missile_strength: 3, stands_off: 1}
    gold: 140
    has: [blunderbuss, magic-resistance 6]

  - id: chaos-dwarf-champion
    title: Chaos Dwarf Champion
    origin: community
    tags: [chaos-dwarf]
    picture: portraits/chaos-dwarf-lord.webp
    profile: {wounds: 16, movement: 3, weapon_skill: 5, ballistic_skill: 3, strength: 4, toughness: 4, initiative: 3, attacks: 2, armour: 2, damage_dice: 2}
    gold: 480
    has: [heavy-blow 5, magic-resistance 6, enchanted-armour, enchanted-items 1, enchanted-weapon]

  - id: chaos-dwarf-lord
    title: Chaos Dwarf Lord
    origin: community
    tags: [chaos-dwarf]
    picture: portraits/chaos-dwarf-lord.webp
    profile: {wounds: 33, movement: 3, weapon_skill: 7, ballistic_skill: 1, strength: 4, toughness: 5, initiative: 5, attacks: 4, armour: 3, damage_dice: 3}
    gold: 1600
    has: [magic-resistance 5, enchanted-armour, enchanted-items 2, enchanted-weapon]

  - id: chaos-dwarf-sorcerer
    title: Chaos Dwarf Sorcerer
    origin: community
    tags: [chaos-dwarf, caster]
    picture: portraits/chaos-dwarf-sorcerer.webp
    profile: {wounds: 8, movement: 3, weapon_skill: 4, ballistic_skill: 4, strength: 3, toughness: 6, initiative: 3, attacks: 1, armour: 2, damage_dice: 1, stands_off: 1}
    gold: 590
    has: [heavy-blow 6, magic-dispel 4, magic-resistance 4, chaos-dwarf-magic 1]
    gm_notes: Its Toughness includes +1 for a ring.

  - id: chaos-dwarf-master-sorcerer
    title: Chaos Dwarf Master Sorcerer
    origin: community
    tags: [chaos-dwarf, caster]
    picture: portraits/chaos-dwarf-sorcerer.webp
    profile: {wounds: 26, movement: 3, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 5, initiative: 4, attacks: 2, armour: 3, damage_dice: 2, stands_off: 1}
    gold: 2190
    has:
      [magic-dispel 4, magic-resistance 4, enchanted-armour, enchanted-items 1, enchanted-weapon,
       chaos-dwarf-magic 3]

  - id: chaos-dwarf-sorcerer-lord
    title: Chaos Dwarf Sorcerer Lord
    origin: community
    tags: [chaos-dwarf, caster]
    picture: portraits/chaos-dwarf-sorcerer.webp
    profile: {wounds: 40, movement: 3, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 5, initiative: 5, attacks: 3, armour: 3, damage_dice: 3, stands_off: 1}
    gold: 3280
    has:
      [heavy-blow 5, magic-dispel 4, magic-resistance 3, enchanted-armour, enchanted-items 3, enchanted-weapon,
       chaos-dwarf-magic 4]

  - id: bull-centaur
    title: Bull Centaur
    origin: community
    tags: [bull-centaur, chaos-dwarf]
    picture: portraits/bull-centaur.webp
    profile: {wounds: 12, movement: 8, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 4, initiative: 3, attacks: 2, armour: 2, damage_dice: 1}
    gold: 410
    has: [heavy-blow 5, fear 5, magic-resistance 6]

  - id: bull-centaur-champion
    title: Bull Centaur Champion
    origin: community
    tags: [bull-centaur, chaos-dwarf]
    picture: portraits/bull-centaur.webp
    profile: {wounds: 23, movement: 8, weapon_skill: 5, ballistic_skill: 3, strength: 5, toughness: 4, initiative: 4, attacks: 3, armour: 2, damage_dice: 2}
    gold: 1060
    has: [fear 7, magic-resistance 5, enchanted-armour, enchanted-items 1, enchanted-weapon]

  - id: bull-centaur-hero
    title: Bull Centaur Hero
    plural: Bull Centaur Heroes
    origin: community
    tags: [bull-centaur, chaos-dwarf]
    picture: portraits/bull-centaur.webp
    profile: {wounds: 32, movement: 8, weapon_skill: 6, ballistic_skill: 2, strength: 5, toughness: 5, initiative: 5, attacks: 4, armour: 3, damage_dice: 3}
    gold: 2320
    has: [heavy-blow 5, fear 7, magic-resistance 5, enchanted-armour, enchanted-items 2, enchanted-weapon]

  - id: bull-centaur-lord
    title: Bull Centaur Lord
    origin: community
    tags: [bull-centaur, chaos-dwarf]
    picture: portraits/bull-centaur.webp
    profile: {wounds: 42, movement: 8, weapon_skill: 7, ballistic_skill: 1, strength: 5, toughness: 5, initiative: 6, attacks: 5, armour: 3, damage_dice: 4}
    gold: 3680
    has: [heavy-blow 5, fear 7, magic-resistance 4, enchanted-armour, enchanted-items 3, enchanted-weapon]
