monsters:
  - id: snotling
    title: Snotling
    origin: community
    tags: [greenskin]
    picture: portraits/snotling.webp
    profile: {wounds: 1, movement: 4, weapon_skill: 1, strength: 1, toughness: 1, initiative: 1, attacks: 1, damage_dice: 1}
    gold: 10
    has: [ambush 1, gang-up]

  - id: goblin-spearman
    title: Goblin Spearman
    plural: Goblin Spearmen
    origin: community
    tags: [greenskin, goblin]
    picture: portraits/goblin.webp
    profile: {wounds: 2, movement: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 2, attacks: 1, damage_dice: 1}
    gold: 20
    has: [fight-in-ranks]

  - id: goblin-archer
    title: Goblin Archer
    origin: community
    tags: [greenskin, goblin]
    picture: portraits/goblin.webp
    profile: {wounds: 2, movement: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 2, attacks: 1, damage_dice: 1, missile_strength: 1, stands_off: 1}
    gold: 20

  - id: orc
    title: Orc
    origin: community
    tags: [greenskin]
    picture: portraits/orc.webp
    profile: {wounds: 3, movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 4, initiative: 2, attacks: 1, damage_dice: 1}
    gold: 55

  - id: orc-archer
    title: Orc Archer
    origin: community
    tags: [greenskin, orc]
    picture: portraits/orc.webp
    profile: {wounds: 3, movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 4, initiative: 2, attacks: 1, damage_dice: 1, missile_strength: 3, stands_off: 1}
    gold: 55

  - id: skaven
    title: Skaven
    plural: Skaven
    origin: community
    picture: portraits/skaven.webp
    profile: {wounds: 3, movement: 5, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 3, initiative: 4, attacks: 1, damage_dice: 1}
    gold: 40

  - id: minotaur
    title: Minotaur
    origin: community
    picture: portraits/minotaur.webp
    profile: {wounds: 15, movement: 6, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 4, initiative: 3, attacks: 2, damage_dice: 2}
    gold: 440

traits:
  - id: gang-up
    title: Gang Up
    origin: community
    text: All those on one Warrior strike a single blow, at +1 to hit and +1 Strength for each after the first.
    gm_notes: The app shares them out evenly. At the table they crowd round one Warrior before the next.
    modifiers:
      to_hit: &the-others count(self.opponent.engaged where it has 'gang-up' and it != self)
      strength: *the-others
      attacks: if(self.opponent and self != first(self.opponent.engaged where it has 'gang-up'), -1, 0)
