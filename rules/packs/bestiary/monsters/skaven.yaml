# A monster's first tag is its race, within which tailoring swaps it. Then come the factions that field it.
monsters:
  - id: skaven-clanrat-champion
    title: Skaven Clanrat Champion
    origin: community
    tags: [skaven]
    picture: portraits/skaven-chief.webp
    profile: {wounds: 11, movement: 5, weapon_skill: 4, ballistic_skill: 3, strength: 4, toughness: 3, initiative: 5, attacks: 2, armour: 2, damage_dice: 2}
    gold: 270
    has: [enchanted-weapon, never-pinned]

  - id: skaven-chieftain
    title: Skaven Chieftain
    origin: community
    tags: [skaven]
    picture: portraits/skaven-chief.webp
    profile: {wounds: 20, movement: 5, weapon_skill: 5, ballistic_skill: 2, strength: 4, toughness: 4, initiative: 6, attacks: 3, armour: 2, damage_dice: 2}
    gold: 590
    has: [monster-dodge 5, never-pinned, poison]

  - id: skaven-gutter-runner
    title: Skaven Gutter Runner
    origin: community
    tags: [skaven]
    picture: portraits/skaven-assassin.webp
    profile: {wounds: 5, movement: 6, weapon_skill: 4, ballistic_skill: 3, strength: 4, toughness: 3, initiative: 5, attacks: 1, damage_dice: 1}
    gold: 120
    has: [ambush 4]

  - id: skaven-assassin
    title: Skaven Assassin
    origin: community
    tags: [skaven]
    picture: portraits/skaven-assassin.webp
    profile: {wounds: 7, movement: 6, weapon_skill: 5, ballistic_skill: 3, strength: 4, toughness: 3, initiative: 5, attacks: 2, damage_dice: 1}
    gold: 300
    has: [ambush 1, assassinate 6, monster-dodge 5, poison]

  - id: skaven-deathmaster
    title: Skaven Deathmaster
    origin: community
    tags: [skaven]
    picture: portraits/skaven-assassin.webp
    profile: {wounds: 32, movement: 6, weapon_skill: 8, ballistic_skill: 1, strength: 4, toughness: 4, initiative: 10, attacks: 5, damage_dice: 4}
    gold: 2300
    has: [magic-ambush, assassinate 4, monster-dodge 4, magic-resistance 5, enchanted-weapon, poison]

  - id: warpfire-thrower-team
    title: Warpfire Thrower Team
    origin: community
    tags: [skaven]
    picture: portraits/warpfire.webp
    profile: {wounds: 3, movement: 4, weapon_skill: 3, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 4, attacks: 1, armour: 1, damage_dice: 1, stands_off: 1}
    gold: 700
    has: [warpfire-thrower]
    gm_notes: The two crew count as one monster.

  - id: skaven-jezzail
    title: Skaven Jezzail
    origin: community
    tags: [skaven]
    picture: portraits/jezzail.webp
    profile: {wounds: 6, movement: 5, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 3, initiative: 4, attacks: 1, armour: 1, damage_dice: 1, missile_strength: 5, stands_off: 1}
    gold: 300
    has: [jezzail]

  - id: skaven-vermin-lord
    title: Skaven Vermin Lord
    origin: community
    tags: [daemon, skaven, caster]
    picture: portraits/vermin-lord.webp
    profile: {wounds: 75, movement: 8, weapon_skill: 8, ballistic_skill: 1, strength: 8, toughness: 7, initiative: 10, attacks: 8, armour: 6, damage_dice: 6}
    gold: 6000
    has:
      [magic-ambush, doom-glaive, monster-dodge 3, monster-frenzy 5, greater-daemon, terror 14, ignore-pain 6,
       large-monster 10, magic-dispel 4, magic-resistance 4, never-pinned, skaven-magic 4]

  - id: skaven-stormvermin
    title: Skaven Stormvermin
    plural: Skaven Stormvermin
    origin: community
    tags: [skaven]
    picture: portraits/stormvermin.webp
    profile: {wounds: 5, movement: 5, weapon_skill: 4, ballistic_skill: 4, strength: 3, toughness: 3, initiative: 5, attacks: 1, armour: 1, damage_dice: 1}
    gold: 95

  - id: skaven-stormvermin-champion
    title: Skaven Stormvermin Champion
    origin: community
    tags: [skaven]
    picture: portraits/stormvermin.webp
    profile: {wounds: 10, movement: 5, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 3, initiative: 5, attacks: 1, armour: 1, damage_dice: 1}
    gold: 110
    has: [fight-in-ranks]

  - id: skaven-warlord
    title: Skaven Warlord
    origin: community
    tags: [skaven]
    picture: portraits/skaven-chief.webp
    profile: {wounds: 30, movement: 5, weapon_skill: 6, ballistic_skill: 1, strength: 4, toughness: 4, initiative: 7, attacks: 4, armour: 3, damage_dice: 2}
    gold: 900
    has: [monster-dodge 5, magic-resistance 5, enchanted-armour, enchanted-items 1, enchanted-weapon]

  - id: plague-censer-bearer
    title: Plague Censer Bearer
    origin: community
    tags: [skaven]
    picture: portraits/censer.webp
    profile: {wounds: 4, movement: 5, weapon_skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 1, damage_dice: 1}
    gold: 150
    has: [plague-censer]

  - id: skaven-plague-monk
    title: Skaven Plague Monk
    origin: community
    tags: [skaven]
    picture: portraits/plague-monk.webp
    profile: {wounds: 5, movement: 5, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 4, initiative: 4, attacks: 1, damage_dice: 1}
    gold: 60
    has: [monster-frenzy 5, poison]

  - id: skaven-plague-priest
    title: Skaven Plague Priest
    origin: community
    tags: [skaven]
    picture: portraits/plague-monk.webp
    profile: {wounds: 23, movement: 5, weapon_skill: 5, ballistic_skill: 2, strength: 4, toughness: 5, initiative: 6, attacks: 3, damage_dice: 2}
    gold: 730
    has: [magic-ambush, monster-frenzy 4, enchanted-weapon, poison]

  - id: skaven-plague-lord
    title: Skaven Plague Lord
    origin: community
    tags: [skaven]
    picture: portraits/plague-monk.webp
    profile: {wounds: 30, movement: 5, weapon_skill: 6, ballistic_skill: 2, strength: 4, toughness: 5, initiative: 7, attacks: 4, damage_dice: 2}
    gold: 2250
    has:
      [death-fog, monster-dodge 3, monster-frenzy 3, magic-resistance 3, enchanted-items 3, enchanted-weapon,
       never-pinned, terror 10, poison]

  - id: skaven-poison-globadier
    title: Skaven Poison Globadier
    origin: community
    tags: [skaven]
    picture: portraits/globadier.webp
    profile: {wounds: 4, movement: 5, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 3, initiative: 4, attacks: 1, damage_dice: 1, missile_strength: 3, stands_off: 1}
    gold: 200
    has: [poison-wind-globes]

  - id: skaven-warlock
    title: Skaven Warlock
    origin: community
    tags: [skaven, caster]
    picture: portraits/skaven-warlock.webp
    profile: {wounds: 15, movement: 5, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 4, initiative: 5, attacks: 1, damage_dice: 2, stands_off: 1}
    gold: 560
    has: [monster-dodge 5, magic-dispel 6, skaven-magic 1]

  - id: skaven-warlock-champion
    title: Skaven Warlock Champion
    origin: community
    tags: [skaven, caster]
    picture: portraits/skaven-warlock.webp
    profile: {wounds: 18, movement: 5, weapon_skill: 3, ballistic_skill: 4, strength: 4, toughness: 4, initiative: 5, attacks: 1, armour: 2, damage_dice: 2, stands_off: 1}
    gold: 1180
    has: [magic-dispel 5, magic-resistance 5, enchanted-items 1, poison, skaven-magic 2]

  - id: skaven-master-warlock
    title: Skaven Master Warlock
    origin: community
    tags: [skaven, caster]
    picture: portraits/skaven-warlock.webp
    profile: {wounds: 30, movement: 5, weapon_skill: 3, ballistic_skill: 4, strength: 4, toughness: 4, initiative: 6, attacks: 2, damage_dice: 2, stands_off: 1}
    gold: 1900
    has: [magic-resistance 4, enchanted-items 3, enchanted-weapon, skaven-magic 3]

  - id: skaven-grey-seer
    title: Skaven Grey Seer
    origin: community
    tags: [skaven, caster]
    picture: portraits/skaven-warlock.webp
    profile: {wounds: 43, movement: 5, weapon_skill: 6, ballistic_skill: 1, strength: 4, toughness: 4, initiative: 7, attacks: 4, damage_dice: 3, stands_off: 1}
    gold: 3400
    has: [magic-dispel 4, magic-resistance 4, enchanted-items 4, enchanted-weapon, skaven-magic 4]
