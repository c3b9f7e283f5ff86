# A monster's first tag is its race, within which tailoring swaps it. Then come the factions that field it.
monsters:
  - id: giant
    title: Giant
    origin: community
    tags: [giant, greenskin, chaos, beast]
    picture: portraits/giant.webp
    profile: {wounds: 64, movement: 6, weapon_skill: 3, ballistic_skill: 4, strength: 7, toughness: 6, initiative: 3, armour: 5, damage_dice: 5}
    gold: 2000
    has: [fear 11, giant-attacks, ignore-blows 5, ignore-pain 10, large-monster 7, never-pinned]

  - id: wild-cave-squig
    title: Wild Cave Squig
    origin: community
    tags: [squig, greenskin, beast]
    picture: portraits/squig.webp
    profile: {wounds: 3, weapon_skill: 4, strength: 5, toughness: 3, initiative: 5, attacks: 2, damage_dice: 1}
    gold: 200
    has: [never-pinned, wild-squig-attack]

  - id: trained-cave-squig
    title: Trained Cave Squig
    origin: community
    tags: [squig, greenskin, beast]
    picture: portraits/squig.webp
    profile: {wounds: 3, weapon_skill: 4, strength: 5, toughness: 3, initiative: 5, attacks: 2, damage_dice: 1}
    gold: 200
    has: [never-pinned]

  - id: centaur
    title: Centaur
    origin: community
    tags: [centaur, chaos, beast]
    picture: portraits/centaur.webp
    profile: {wounds: 12, movement: 8, weapon_skill: 3, ballistic_skill: 3, strength: 4, toughness: 3, initiative: 3, attacks: 2, damage_dice: 2, missile_strength: 4, stands_off: 1}
    gold: 300
    has: [fear 4]

  - id: centaur-champion
    title: Centaur Champion
    origin: community
    tags: [centaur, chaos, beast]
    picture: portraits/centaur.webp
    profile: {wounds: 27, movement: 8, weapon_skill: 4, ballistic_skill: 2, strength: 5, toughness: 3, initiative: 4, attacks: 3, armour: 2, damage_dice: 2, missile_strength: 7, stands_off: 1}
    gold: 1000
    has: [heavy-blow 5, fear 8, enchanted-armour, enchanted-weapon]

  - id: centaur-hero
    title: Centaur Hero
    plural: Centaur Heroes
    origin: community
    tags: [centaur, chaos, beast]
    picture: portraits/centaur.webp
    profile: {wounds: 40, movement: 8, weapon_skill: 5, ballistic_skill: 1, strength: 5, toughness: 4, initiative: 5, attacks: 4, armour: 4, damage_dice: 3, missile_strength: 8, stands_off: 1}
    gold: 2200
    has: [fear 9, enchanted-armour, enchanted-items 1, enchanted-weapon]

  - id: chimera
    title: Chimera
    origin: community
    tags: [great-beast, chaos, dark-elf, beast]
    picture: portraits/chimera.webp
    profile: {wounds: 60, movement: 6, weapon_skill: 4, strength: 7, toughness: 6, initiative: 4, attacks: 6, armour: 3, damage_dice: 3}
    gold: 2500
    has: [heavy-blow 5, fiery-breath 4, ignore-blows 5, ignore-pain 7, large-monster 7, tail-sting 3, terror 11]

  - id: cockatrice
    title: Cockatrice
    origin: community
    tags: [great-beast, chaos, dark-elf, beast]
    picture: portraits/cockatrice.webp
    profile: {wounds: 26, movement: 4, weapon_skill: 3, strength: 4, toughness: 4, initiative: 4, attacks: 3, damage_dice: 3}
    gold: 1500
    has: [heavy-blow 5, fear 10, fly, petrify]

  - id: dragon-ogre
    title: Dragon Ogre
    origin: community
    tags: [dragon-ogre, chaos, beast]
    picture: portraits/dragon-ogre.webp
    profile: {wounds: 40, movement: 6, weapon_skill: 4, ballistic_skill: 5, strength: 5, toughness: 5, initiative: 2, attacks: 3, armour: 2, damage_dice: 2}
    gold: 870
    has: [fear 8]

  - id: dragon-ogre-champion
    title: Dragon Ogre Champion
    origin: community
    tags: [dragon-ogre, chaos, beast]
    picture: portraits/dragon-ogre.webp
    profile: {wounds: 44, movement: 6, weapon_skill: 5, ballistic_skill: 4, strength: 6, toughness: 5, initiative: 3, attacks: 4, armour: 2, damage_dice: 2}
    gold: 1550
    has: [enchanted-armour, enchanted-weapon, fear 8]

  - id: dragon-ogre-hero
    title: Dragon Ogre Hero
    plural: Dragon Ogre Heroes
    origin: community
    tags: [dragon-ogre, chaos, beast]
    picture: portraits/dragon-ogre.webp
    profile: {wounds: 53, movement: 6, weapon_skill: 6, ballistic_skill: 3, strength: 6, toughness: 6, initiative: 4, attacks: 5, armour: 2, damage_dice: 3}
    gold: 3300
    has: [fear 9, enchanted-armour, enchanted-items 1, enchanted-weapon]

  - id: dragon
    title: Dragon
    origin: community
    tags: [dragon, beast]
    picture: portraits/dragon.webp
    profile: {wounds: 74, movement: 6, weapon_skill: 6, strength: 6, toughness: 6, initiative: 8, attacks: 7, armour: 6, damage_dice: 6}
    gold: 4500
    has: [dragon-breath, fly, ignore-blows 5, ignore-pain 7, large-monster 8, terror 12, treasure-hoard 0]

  - id: great-dragon
    title: Great Dragon
    origin: community
    tags: [dragon, beast, caster]
    picture: portraits/great-dragon.webp
    profile: {wounds: 84, movement: 6, weapon_skill: 7, strength: 7, toughness: 7, initiative: 7, attacks: 8, armour: 7, damage_dice: 6}
    gold: 6000
    has:
      [heavy-blow 5, dragon-breath, fly, ignore-blows 4, ignore-pain 7, large-monster 9, terror 13,
       treasure-hoard 1, chaos-magic 1]
    modifiers: {to_be_hit: -missile}

  - id: emperor-dragon
    title: Emperor Dragon
    origin: community
    tags: [dragon, beast, caster]
    picture: portraits/great-dragon.webp
    profile: {wounds: 94, movement: 6, weapon_skill: 8, strength: 8, toughness: 8, initiative: 6, attacks: 9, armour: 8, damage_dice: 8}
    gold: 7500
    has:
      [dragon-breath, fly, ignore-blows 4, ancient-hide 3, large-monster 10, terror 14, treasure-hoard 2,
       chaos-magic 2]
    modifiers: {to_be_hit: -missile}

  - id: gigantic-scorpion
    title: Gigantic Scorpion
    origin: community
    tags: [scorpion, beast]
    picture: portraits/scorpion.webp
    profile: {wounds: 20, movement: 5, weapon_skill: 3, strength: 5, toughness: 6, initiative: 1, attacks: 2, damage_dice: 2}
    gold: 450
    has: [tail-sting 2]

  - id: gorgon
    title: Gorgon
    origin: community
    tags: [gorgon, chaos, beast]
    picture: portraits/gorgon.webp
    profile: {wounds: 35, movement: 4, weapon_skill: 2, ballistic_skill: 4, strength: 3, toughness: 3, initiative: 5, attacks: 1, damage_dice: 2}
    gold: 1100
    has: [fear 8, petrify]

  - id: great-taurus
    title: Great Taurus
    plural: Great Tauri
    origin: community
    tags: [great-beast, chaos-dwarf, beast]
    picture: portraits/great-taurus.webp
    profile: {wounds: 50, movement: 6, weapon_skill: 6, strength: 6, toughness: 6, initiative: 7, attacks: 4, armour: 3, damage_dice: 4}
    gold: 2250
    has: [breathe-fire 3, fly, terror 10]

  - id: griffon
    title: Griffon
    origin: community
    tags: [great-beast, beast]
    picture: portraits/griffon.webp
    profile: {wounds: 52, movement: 6, weapon_skill: 5, strength: 6, toughness: 5, initiative: 7, attacks: 4, damage_dice: 4}
    gold: 1500
    has: [fly, terror 10]

  - id: hippogriff
    title: Hippogriff
    origin: community
    tags: [great-beast, beast]
    picture: portraits/hippogriff.webp
    profile: {wounds: 55, movement: 8, weapon_skill: 5, strength: 6, toughness: 5, initiative: 6, attacks: 3, damage_dice: 3}
    gold: 1450
    has: [heavy-blow 5, fly, terror 10]

  - id: hydra
    title: Hydra
    origin: community
    tags: [great-beast, chaos, dark-elf, beast]
    picture: portraits/hydra.webp
    profile: {wounds: 70, movement: 6, weapon_skill: 3, strength: 5, toughness: 6, initiative: 3, attacks: 5, armour: 3, damage_dice: 4}
    gold: 2250
    has:
      [fiery-breath 4, ignore-blows 5, ignore-pain 7, large-monster 7, magic-resistance 5, never-pinned,
       terror 11]

  - id: lammasu
    title: Lammasu
    origin: community
    tags: [great-beast, chaos, chaos-dwarf, beast]
    picture: portraits/lammasu.webp
    profile: {wounds: 50, movement: 6, weapon_skill: 6, strength: 6, toughness: 7, initiative: 6, attacks: 3, damage_dice: 4}
    gold: 2000
    has: [fly, magic-resistance 4, sorcerous-exhalation, terror 10]

  - id: minotaur-champion
    title: Minotaur Champion
    origin: community
    tags: [minotaur, chaos, beast]
    picture: portraits/minotaur-champion.webp
    profile: {wounds: 34, movement: 6, weapon_skill: 5, ballistic_skill: 3, strength: 5, toughness: 4, initiative: 4, attacks: 3, armour: 1, damage_dice: 3}
    gold: 1100
    has: [fear 6, enchanted-weapon]

  - id: minotaur-hero
    title: Minotaur Hero
    plural: Minotaur Heroes
    origin: community
    tags: [minotaur, chaos, beast]
    picture: portraits/minotaur-champion.webp
    profile: {wounds: 48, movement: 6, weapon_skill: 6, ballistic_skill: 2, strength: 5, toughness: 5, initiative: 5, attacks: 4, armour: 2, damage_dice: 3}
    gold: 2400
    has: [heavy-blow 5, fear 9, enchanted-weapon, enchanted-items 2]

  - id: ogre
    title: Ogre
    origin: community
    tags: [ogre, chaos, beast]
    picture: portraits/ogre.webp
    profile: {wounds: 13, movement: 6, weapon_skill: 3, ballistic_skill: 5, strength: 4, toughness: 5, initiative: 3, attacks: 2, damage_dice: 1}
    gold: 400
    has: [heavy-blow 5, fear 5]

  - id: rat-ogre
    title: Rat Ogre
    origin: community
    tags: [ogre, skaven, beast]
    picture: portraits/rat-ogre.webp
    profile: {wounds: 20, movement: 6, weapon_skill: 4, strength: 5, toughness: 5, initiative: 5, attacks: 2, damage_dice: 2}
    gold: 500
    has: [fear 5]

  - id: troll
    title: Troll
    origin: community
    tags: [troll, chaos, greenskin, beast]
    picture: portraits/troll.webp
    profile: {wounds: 30, movement: 6, weapon_skill: 3, ballistic_skill: 6, strength: 5, toughness: 4, initiative: 1, attacks: 3, damage_dice: 2}
    gold: 650
    has: [fear 6, regenerate 2, troll-vomit]

  - id: stone-troll
    title: Stone Troll
    origin: community
    tags: [troll, chaos, greenskin, beast]
    picture: portraits/stone-troll.webp
    profile: {wounds: 25, movement: 6, weapon_skill: 3, ballistic_skill: 6, strength: 5, toughness: 4, initiative: 1, attacks: 3, damage_dice: 2}
    gold: 650
    has: [fear 6, magic-drain 6, regenerate 2]

  - id: warhound
    title: Warhound
    origin: community
    tags: [hound, chaos, dark-elf, beast]
    picture: portraits/warhound.webp
    profile: {wounds: 6, movement: 5, weapon_skill: 4, strength: 3, toughness: 3, initiative: 6, attacks: 1, damage_dice: 1}
    gold: 130
    has: [ambush 5, gang-up]

  - id: wyvern
    title: Wyvern
    origin: community
    tags: [great-beast, chaos, greenskin, beast]
    picture: portraits/wyvern.webp
    profile: {wounds: 46, movement: 6, weapon_skill: 5, strength: 5, toughness: 6, initiative: 4, attacks: 3, armour: 3, damage_dice: 3}
    gold: 1800
    has:
      [heavy-blow 5, drag-and-rend, fly, ignore-blows 5, ignore-pain 6, large-monster 7, never-pinned,
       tail-sting 3, terror 10]
