warrior_kinds:
  - id: barbarian
    title: Barbarian
    summary: Hits hard, takes hard hits, and carries the lantern.
    icon: barbarian
    colour: orange
    origin: community
    gm_notes: The Wounds dice follow the Dwarf’s, which is a house ruling.
    has: [sword, furs, lantern, berserk]
    rules:
      - id: new-skill
        when: trained
        if: self == target and level in list(2, 3, 5, 7, 9, 10)
        do:
          - {table: barbarian-skills, by: self, label: A new skill}
    levels:
      - rank: Novice
        wounds: 1D6+9
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 5, strength: 4, damage_dice: 1, toughness: 3, initiative: 3, attacks: 1, luck: 0, willpower: 3, pinning: 6}
      - rank: Champion
        wounds: 2D6+9
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 5, strength: 4, damage_dice: 1, toughness: 4, initiative: 3, attacks: 1, luck: 1, willpower: 3, pinning: 6}
      - rank: Champion
        wounds: 3D6+9
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 4, damage_dice: 1, toughness: 4, initiative: 3, attacks: 2, luck: 1, willpower: 3, pinning: 6}
      - rank: Champion
        wounds: 4D6+9
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 4, damage_dice: 1, toughness: 4, initiative: 4, attacks: 2, luck: 2, willpower: 4, pinning: 6}
      - rank: Hero
        wounds: 4D6+9
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 4, initiative: 4, attacks: 3, luck: 2, willpower: 4, pinning: 5}
      - rank: Hero
        wounds: 4D6+9
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 3, luck: 2, willpower: 4, pinning: 5}
      - rank: Hero
        wounds: 5D6+9
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 3, luck: 3, willpower: 4, pinning: 5}
      - rank: Hero
        wounds: 5D6+9
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 4, luck: 3, willpower: 4, pinning: 5}
      - rank: Lord
        wounds: 6D6+9
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 2, strength: 4, damage_dice: 3, toughness: 4, initiative: 6, attacks: 4, luck: 3, willpower: 4, pinning: 5}
      - rank: Lord
        wounds: 7D6+9
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 2, strength: 4, damage_dice: 3, toughness: 4, initiative: 6, attacks: 4, luck: 3, willpower: 4, pinning: 5}

  - id: dwarf
    title: Dwarf
    summary: Slow, tough, and deadly with a great axe.
    icon: dwarf-face
    colour: yellow
    origin: community
    has: [great-axe, dwarf-chainmail, rope, runic-items]
    rules:
      - id: new-skill
        when: trained
        if: self == target and level in list(2, 3, 5, 7, 9, 10)
        do:
          - {table: dwarf-skills, by: self, label: A new skill}
    levels:
      - rank: Novice
        wounds: 1D6+8
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 5, strength: 3, damage_dice: 1, toughness: 4, initiative: 2, attacks: 1, luck: 0, willpower: 4, pinning: 5}
      - rank: Champion
        wounds: 2D6+8
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 5, strength: 3, damage_dice: 1, toughness: 4, initiative: 2, attacks: 2, luck: 0, willpower: 4, pinning: 5}
      - rank: Champion
        wounds: 3D6+8
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 5, strength: 3, damage_dice: 1, toughness: 4, initiative: 3, attacks: 2, luck: 1, willpower: 4, pinning: 5}
      - rank: Champion
        wounds: 4D6+8
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 4, strength: 4, damage_dice: 1, toughness: 5, initiative: 3, attacks: 2, luck: 1, willpower: 5, pinning: 5}
      - rank: Hero
        wounds: 4D6+8
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 5, initiative: 3, attacks: 3, luck: 1, willpower: 5, pinning: 4}
      - rank: Hero
        wounds: 4D6+8
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 5, initiative: 3, attacks: 3, luck: 2, willpower: 5, pinning: 4}
      - rank: Hero
        wounds: 5D6+8
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 5, initiative: 3, attacks: 3, luck: 2, willpower: 5, pinning: 4}
      - rank: Hero
        wounds: 5D6+8
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 5, initiative: 4, attacks: 4, luck: 2, willpower: 5, pinning: 4}
      - rank: Lord
        wounds: 6D6+8
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 2, strength: 4, damage_dice: 3, toughness: 5, initiative: 4, attacks: 4, luck: 3, willpower: 6, pinning: 4}
      - rank: Lord
        wounds: 7D6+8
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 2, strength: 4, damage_dice: 3, toughness: 5, initiative: 5, attacks: 4, luck: 3, willpower: 6, pinning: 4}

  - id: elf
    title: Elf
    summary: Quick and hard to pin, with a bow and a healing potion.
    icon: woman-elf-face
    colour: green
    origin: community
    has: [sword, bow, healing-potion, dodge]
    rules:
      - id: new-skill
        when: trained
        if: self == target and level in list(2, 4, 6, 8, 9, 10)
        do:
          - {table: elf-skills, by: self, label: A new skill}
    levels:
      - rank: Novice
        wounds: 1D6+7
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 3, damage_dice: 1, toughness: 3, initiative: 6, attacks: 1, luck: 0, willpower: 2, pinning: 1}
      - rank: Champion
        wounds: 2D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 4, strength: 3, damage_dice: 1, toughness: 3, initiative: 6, attacks: 2, luck: 1, willpower: 2, pinning: 1}
      - rank: Champion
        wounds: 2D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 4, strength: 4, damage_dice: 1, toughness: 3, initiative: 7, attacks: 2, luck: 2, willpower: 3, pinning: 1}
      - rank: Champion
        wounds: 3D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 3, strength: 4, damage_dice: 1, toughness: 4, initiative: 7, attacks: 2, luck: 2, willpower: 3, pinning: 1}
      - rank: Hero
        wounds: 3D6+7
        profile: {movement: 5, weapon_skill: 5, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 8, attacks: 3, luck: 2, willpower: 3, pinning: 1}
      - rank: Hero
        wounds: 4D6+7
        profile: {movement: 5, weapon_skill: 6, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 8, attacks: 3, luck: 3, willpower: 3, pinning: 1}
      - rank: Hero
        wounds: 4D6+7
        profile: {movement: 5, weapon_skill: 6, ballistic_skill: 2, strength: 4, damage_dice: 2, toughness: 4, initiative: 9, attacks: 3, luck: 3, willpower: 3, pinning: 1}
      - rank: Hero
        wounds: 5D6+7
        profile: {movement: 5, weapon_skill: 6, ballistic_skill: 2, strength: 4, damage_dice: 2, toughness: 4, initiative: 9, attacks: 4, luck: 3, willpower: 3, pinning: 1}
      - rank: Lord
        wounds: 5D6+7
        profile: {movement: 5, weapon_skill: 7, ballistic_skill: 2, strength: 4, damage_dice: 3, toughness: 4, initiative: 9, attacks: 4, luck: 3, willpower: 4, pinning: 1}
      - rank: Lord
        wounds: 6D6+7
        profile: {movement: 5, weapon_skill: 7, ballistic_skill: 1, strength: 4, damage_dice: 4, toughness: 4, initiative: 9, attacks: 4, luck: 4, willpower: 4, pinning: 1}

  - id: wizard
    title: Wizard
    summary: Frail, but the party’s healer and its artillery.
    icon: wizard-face
    colour: blue
    origin: community
    tags: [magic-user]
    gm_notes: A new Wizard knows one spell each of attack, defence and healing. That he chooses them, up to casting number 6, is a house ruling.
    has: [sword]
    rules:
      - id: power-tokens
        when: begin
        do:
          - call: roll-power-tokens
      - id: new-spells
        when: trained
        if: self == target
        do:
          - {learn: [attack-spell, defence-spell, healing-spell, special-spell], points: (level)D6}
      - id: first-spells
        when: created
        do:
          - {learn: [attack-spell], points: 6, most: 1}
          - {learn: [defence-spell], points: 6, most: 1}
          - {learn: [healing-spell], points: 6, most: 1}
      - id: power-tokens-for-a-latecomer
        when: turn_start
        if: not tokens_rolled
        do:
          - call: roll-power-tokens
    levels:
      - rank: Novice
        wounds: 1D6+6
        profile: {movement: 4, weapon_skill: 2, ballistic_skill: 6, strength: 3, damage_dice: 1, toughness: 3, initiative: 3, attacks: 1, luck: 0, willpower: 3, pinning: 4}
      - rank: Champion
        wounds: 2D6+6
        profile: {movement: 4, weapon_skill: 2, ballistic_skill: 6, strength: 3, damage_dice: 1, toughness: 3, initiative: 4, attacks: 1, luck: 0, willpower: 4, pinning: 4}
      - rank: Champion
        wounds: 2D6+6
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 6, strength: 3, damage_dice: 1, toughness: 3, initiative: 4, attacks: 2, luck: 1, willpower: 4, pinning: 4}
      - rank: Champion
        wounds: 3D6+6
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 5, strength: 3, damage_dice: 1, toughness: 3, initiative: 4, attacks: 2, luck: 1, willpower: 4, pinning: 4}
      - rank: Hero
        wounds: 3D6+6
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 5, strength: 3, damage_dice: 2, toughness: 4, initiative: 4, attacks: 2, luck: 2, willpower: 4, pinning: 3}
      - rank: Hero
        wounds: 4D6+6
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 5, strength: 4, damage_dice: 2, toughness: 4, initiative: 4, attacks: 2, luck: 2, willpower: 5, pinning: 3}
      - rank: Hero
        wounds: 4D6+6
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 5, strength: 4, damage_dice: 2, toughness: 4, initiative: 4, attacks: 3, luck: 2, willpower: 5, pinning: 3}
      - rank: Hero
        wounds: 5D6+6
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 5, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 3, luck: 3, willpower: 5, pinning: 3}
      - rank: Lord
        wounds: 5D6+6
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 4, damage_dice: 3, toughness: 4, initiative: 5, attacks: 3, luck: 3, willpower: 5, pinning: 3}
      - rank: Lord
        wounds: 6D6+6
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 4, damage_dice: 3, toughness: 4, initiative: 6, attacks: 3, luck: 3, willpower: 5, pinning: 3}

  - id: adventurer
    title: Other Warrior
    summary: Any other hero. You say what improves at each level.
    icon: visored-helm
    colour: teal
    tags: [any-kit]
    gm_notes: For any hero from another pack or your own imagination. It has no Battle-level table, so training asks what improved.
    has: [sword]
    levels:
      - wounds: 1D6+7
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 5, strength: 3, damage_dice: 1, toughness: 3, initiative: 3, attacks: 1, luck: 0, willpower: 3, pinning: 5}
