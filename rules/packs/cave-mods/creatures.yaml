# The source gives the dragon's and the golem's Wounds, and the golem's Weapon Skill. The other figures
# are house ones, on the scale of the monsters for Battle-levels 1 to 5.
monsters:
  - id: cave-rat
    title: Giant Cave Rat
    mod: cave-creatures
    picture: portraits/rat.webp
    tags: [beast]
    profile: {wounds: 2, movement: 6, weapon_skill: 2, strength: 2, toughness: 3, initiative: 4, attacks: 1, damage_dice: 1}
    gold: 30

  - id: cave-ghoul
    title: Cave Ghoul
    mod: cave-creatures
    picture: portraits/ghoul.webp
    tags: [undead]
    profile: {wounds: 6, movement: 4, weapon_skill: 2, strength: 3, toughness: 4, initiative: 3, attacks: 2, damage_dice: 1}
    gold: 90
    has: [break, fear 4]

  - id: cave-scorpion
    title: Giant Scorpion
    mod: cave-creatures
    picture: portraits/scorpion.webp
    tags: [beast]
    profile: {wounds: 8, movement: 5, weapon_skill: 3, strength: 4, toughness: 3, initiative: 1, attacks: 2, armour: 2, damage_dice: 1}
    gold: 150
    has: [poison]

  - id: cave-bear
    title: Cave Bear
    mod: cave-creatures
    picture: portraits/bear.webp
    tags: [beast]
    profile: {wounds: 14, movement: 5, weapon_skill: 3, strength: 5, toughness: 4, initiative: 2, attacks: 2, damage_dice: 1}
    gold: 250

  - id: cave-basilisk
    title: Basilisk
    mod: cave-creatures
    picture: portraits/basilisk.webp
    tags: [beast]
    profile: {wounds: 14, movement: 4, weapon_skill: 3, strength: 4, toughness: 4, initiative: 3, attacks: 1, armour: 2, damage_dice: 2}
    gold: 350
    has: [fear 6, poison]

  - id: cave-treant
    title: Treant
    mod: cave-creatures
    picture: portraits/treant.webp
    profile: {wounds: 20, movement: 3, weapon_skill: 3, strength: 4, toughness: 5, initiative: 1, attacks: 2, damage_dice: 2}
    gold: 440
    has: [fear 5, rising-sap]

  - id: cave-mimic
    title: Mimic
    mod: cave-creatures
    picture: portraits/mimic.webp
    gm_notes: It passes for a treasure chest until somebody is near enough to bite.
    profile: {wounds: 16, movement: 2, weapon_skill: 4, strength: 4, toughness: 4, initiative: 5, attacks: 2, armour: 1, damage_dice: 2}
    gold: 450
    has: [ambush 3]

  - id: cave-dragon
    title: Young Dragon
    mod: cave-creatures
    picture: portraits/young-dragon.webp
    tags: [beast]
    gm_notes: Each has 4D6+4 Wounds, rolled as it is placed.
    profile: {wounds: 18, movement: 6, weapon_skill: 5, strength: 5, toughness: 5, initiative: 4, attacks: 2, armour: 2, damage_dice: 2}
    gold: 900
    has: [fear 7, fly, breathe-fire 2]
    rules:
      - id: roll-wounds
        when: placed
        order: 1
        if: self in arrivals
        do:
          - {let: {rolled: 4D6+4}, secret: true}
          - {adjust: wounds, by: rolled - self.wounds, of: self}

  - id: stone-golem-monster
    title: Stone Golem
    mod: stone-golem
    picture: portraits/golem.webp
    gm_notes: Each has 2D6+4 Wounds, rolled as it is placed.
    profile: {wounds: 11, movement: 3, weapon_skill: 6, strength: 5, toughness: 6, initiative: 1, attacks: 2, armour: 1, damage_dice: 2}
    gold: 500
    has: [waking-stone]
    rules:
      - id: roll-wounds
        when: placed
        order: 1
        if: self in arrivals
        do:
          - {let: {rolled: 2D6+4}, secret: true}
          - {adjust: wounds, by: rolled - self.wounds, of: self}

traits:
  - id: rising-sap
    title: Rising Sap
    mod: cave-creatures
    text: Once it has been wounded, it regains 1 Wound in every third Monsters’ Phase.
    rules:
      - &first-wound
        id: first-wound
        when: apply
        side: defending
        if: dealt > 0 and not self.cave_wounded
        do:
          - {set: cave_wounded, of: self}
      - id: close-a-wound
        when: monsters_phase
        order: 10
        if: standing and self.cave_wounded
        do:
          - {set: cave_phases, of: self, add: 1}
          - if: self.cave_phases == 3
            then:
              - {set: cave_phases, of: self, to: 0}
              - {say: "Bark creeps over a gash in {self}.", if: self.wounds_left < self.wounds}
              - {heal: 1, to: self}

  - id: waking-stone
    title: Waking Stone
    mod: stone-golem
    text: Once it has been wounded, it gains 1 Weapon Skill in every third Monsters’ Phase, without limit.
    rules:
      - *first-wound
      - id: limber-up
        when: monsters_phase
        order: 10
        if: standing and self.cave_wounded
        do:
          - {set: cave_phases, of: self, add: 1}
          - if: self.cave_phases == 3
            then:
              - {set: cave_phases, of: self, to: 0}
              - say: Grit pours from the joints of {self}, and its arms swing more freely.
              - {adjust: weapon_skill, by: 1, of: self}

# The golem counts with these too.
flags:
  - {id: cave_wounded, title: It has been wounded, mod: cave-creatures, per_figure: true}
  - {id: cave_phases, title: Monsters’ Phases counted towards the third, mod: cave-creatures, default: 0, per_figure: true}
