monsters:
  - id: giant-bat
    title: Giant Bat
    origin: community
    tags: [beast]
    picture: portraits/bat.webp
    profile: {wounds: 1, movement: 8, weapon_skill: 2, strength: 2, toughness: 2, attacks: 1, damage_dice: 1}
    gold: 15
    has: [ambush 1, fly]

  - id: giant-rat
    title: Giant Rat
    origin: community
    tags: [beast]
    picture: portraits/rat.webp
    profile: {wounds: 1, movement: 6, weapon_skill: 2, strength: 3, toughness: 3, initiative: 4, attacks: 1, damage_dice: 2}
    gold: 25
    has: [deathleap]

  - id: giant-spider
    title: Giant Spider
    origin: community
    tags: [beast, spider]
    picture: portraits/spider.webp
    profile: {wounds: 1, movement: 6, weapon_skill: 2, toughness: 2, attacks: 1}
    gold: 15
    has: [web 3]

  - id: gigantic-spider
    title: Gigantic Spider
    origin: community
    tags: [beast, spider]
    picture: portraits/great-spider.webp
    profile: {wounds: 20, movement: 5, weapon_skill: 3, toughness: 4, initiative: 1, attacks: 2}
    gold: 450
    has: [web 6]

  - id: manticore
    title: Manticore
    origin: community
    tags: [beast]
    picture: portraits/manticore.webp
    profile: {wounds: 50, movement: 6, weapon_skill: 6, strength: 7, toughness: 7, initiative: 4, attacks: 4, damage_dice: 4}
    gold: 2000
    has: [fly, terror 11, sting]
