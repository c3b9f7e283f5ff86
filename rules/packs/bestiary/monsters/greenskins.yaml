# A monster's first tag is its race, within which tailoring swaps it. Then come the factions that field it.
monsters:
  - id: goblin-boss
    title: Goblin Boss
    plural: Goblin Bosses
    origin: community
    tags: [goblin, greenskin]
    picture: portraits/goblin-boss.webp
    profile: {wounds: 6, movement: 4, weapon_skill: 3, ballistic_skill: 3, strength: 4, toughness: 3, initiative: 3, attacks: 2, armour: 2, damage_dice: 1}
    gold: 150
    has: [enchanted-weapon]

  - id: goblin-big-boss
    title: Goblin Big Boss
    plural: Goblin Big Bosses
    origin: community
    tags: [goblin, greenskin]
    picture: portraits/goblin-boss.webp
    profile: {wounds: 12, movement: 4, weapon_skill: 4, ballistic_skill: 2, strength: 4, toughness: 4, initiative: 4, attacks: 3, armour: 2, damage_dice: 1}
    gold: 330
    has: [enchanted-weapon, magic-resistance 5]

  - id: goblin-netter
    title: Goblin Netter
    origin: community
    tags: [goblin, greenskin]
    picture: portraits/netter.webp
    profile: {wounds: 2, movement: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 2, attacks: 1}
    gold: 35
    has: [goblin-net]

  - id: goblin-fanatic
    title: Goblin Fanatic
    origin: community
    tags: [goblin, greenskin]
    picture: portraits/fanatic.webp
    profile: {wounds: 2, movement: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 2}
    gold: 300
    has: [ball-and-chain, never-pinned]

  - id: goblin-squig-hunter
    title: Goblin Squig Hunter
    origin: community
    tags: [goblin, greenskin]
    picture: portraits/squig-hunter.webp
    profile: {wounds: 2, movement: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 2, attacks: 1, damage_dice: 1}
    gold: 25
    has: [herd-squigs]

  - id: goblin-shaman
    title: Goblin Shaman
    origin: community
    tags: [goblin, greenskin, caster]
    picture: portraits/goblin-shaman.webp
    profile: {wounds: 3, movement: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 4, initiative: 3, attacks: 1, damage_dice: 1, stands_off: 1}
    gold: 280
    has: [magic-resistance 5, goblin-magic 1]

  - id: hobgoblin
    title: Hobgoblin
    origin: community
    tags: [goblin, greenskin, chaos-dwarf]
    picture: portraits/hobgoblin.webp
    profile: {wounds: 4, movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 3, initiative: 2, attacks: 1, armour: 1, damage_dice: 1}
    gold: 50
    has: [magic-ambush, break]

  - id: orc-boss
    title: Orc Boss
    plural: Orc Bosses
    origin: community
    tags: [orc, greenskin]
    picture: portraits/orc-boss.webp
    profile: {wounds: 18, movement: 4, weapon_skill: 4, ballistic_skill: 3, strength: 4, toughness: 4, initiative: 3, attacks: 2, armour: 2, damage_dice: 2}
    gold: 330
    has: [enchanted-weapon]

  - id: orc-big-boss
    title: Orc Big Boss
    plural: Orc Big Bosses
    origin: community
    tags: [orc, greenskin]
    picture: portraits/orc-boss.webp
    profile: {wounds: 25, movement: 4, weapon_skill: 5, ballistic_skill: 2, strength: 4, toughness: 5, initiative: 4, attacks: 3, armour: 3, damage_dice: 2}
    gold: 720
    has: [ignore-blows 6, enchanted-armour, enchanted-weapon]

  - id: orc-war-boss
    title: Orc War Boss
    plural: Orc War Bosses
    origin: community
    tags: [orc, greenskin]
    picture: portraits/orc-boss.webp
    profile: {wounds: 33, movement: 4, weapon_skill: 6, ballistic_skill: 1, strength: 4, toughness: 5, initiative: 5, attacks: 4, armour: 3, damage_dice: 2}
    gold: 1100
    has: [heavy-blow 5, ignore-blows 5, enchanted-armour, enchanted-items 2, enchanted-weapon]

  - id: black-orc
    title: Black Orc
    origin: community
    tags: [orc, greenskin]
    picture: portraits/black-orc.webp
    profile: {wounds: 7, movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 4, initiative: 2, attacks: 1, armour: 1, damage_dice: 1}
    gold: 90

  - id: black-orc-champion
    title: Black Orc Champion
    origin: community
    tags: [orc, greenskin]
    picture: portraits/black-orc.webp
    profile: {wounds: 10, movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 4, initiative: 2, attacks: 2, armour: 2, damage_dice: 1}
    gold: 140
    has: [heavy-blow 5]

  - id: black-orc-champion-archer
    title: Black Orc Champion Archer
    origin: community
    tags: [orc, greenskin]
    picture: portraits/black-orc.webp
    profile: {wounds: 10, movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 4, initiative: 2, attacks: 2, armour: 2, damage_dice: 1, missile_strength: 4, stands_off: 1}
    gold: 140
    has: [heavy-blow 5]

  - id: black-orc-boss
    title: Black Orc Boss
    plural: Black Orc Bosses
    origin: community
    tags: [orc, greenskin]
    picture: portraits/black-orc.webp
    profile: {wounds: 20, movement: 4, weapon_skill: 5, ballistic_skill: 3, strength: 5, toughness: 4, initiative: 3, attacks: 2, armour: 2, damage_dice: 2}
    gold: 420
    has: [enchanted-weapon]

  - id: black-orc-big-boss
    title: Black Orc Big Boss
    plural: Black Orc Big Bosses
    origin: community
    tags: [orc, greenskin]
    picture: portraits/black-orc.webp
    profile: {wounds: 23, movement: 4, weapon_skill: 6, ballistic_skill: 2, strength: 5, toughness: 5, initiative: 4, attacks: 3, armour: 3, damage_dice: 2}
    gold: 910
    has: [enchanted-armour, enchanted-weapon]

  - id: savage-orc
    title: Savage Orc
    origin: community
    tags: [orc, greenskin]
    picture: portraits/savage-orc.webp
    profile: {wounds: 5, movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 4, initiative: 2, attacks: 1, damage_dice: 1, missile_strength: 3, stands_off: 1}
    gold: 65
    has: [ignore-blows 6]

  - id: orc-shaman
    title: Orc Shaman
    origin: community
    tags: [orc, greenskin, caster]
    picture: portraits/orc-shaman.webp
    profile: {wounds: 16, movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 5, initiative: 3, attacks: 1, damage_dice: 1, stands_off: 1}
    gold: 590
    has: [magic-resistance 6, enchanted-weapon, orc-magic 1]

  - id: orc-shaman-champion
    title: Orc Shaman Champion
    origin: community
    tags: [orc, greenskin, caster]
    picture: portraits/orc-shaman.webp
    profile: {wounds: 20, movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 4, toughness: 5, initiative: 3, attacks: 1, armour: 2, damage_dice: 1, stands_off: 1}
    gold: 1180
    has: [heavy-blow 5, magic-resistance 5, enchanted-weapon, orc-magic 3]

  - id: orc-shaman-lord
    title: Orc Shaman Lord
    origin: community
    tags: [orc, greenskin, caster]
    picture: portraits/orc-shaman.webp
    profile: {wounds: 42, movement: 4, weapon_skill: 3, ballistic_skill: 5, strength: 4, toughness: 5, initiative: 5, attacks: 3, armour: 2, damage_dice: 2, stands_off: 1}
    gold: 2870
    has: [heavy-blow 5, magic-dispel 5, magic-resistance 4, enchanted-items 1, enchanted-weapon, orc-magic 3]

  - id: savage-orc-shaman
    title: Savage Orc Shaman
    origin: community
    tags: [orc, greenskin, caster]
    picture: portraits/orc-shaman.webp
    profile: {wounds: 16, movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 5, initiative: 3, attacks: 1, damage_dice: 1, stands_off: 1}
    gold: 590
    has: [magic-resistance 6, enchanted-weapon, ignore-blows 5, orc-magic 1]
