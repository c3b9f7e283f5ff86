warrior_kinds:
  - id: pit-fighter
    title: Pit Fighter
    summary: A brawler who chooses each turn between a flurry of jabs and one heavy swing.
    icon: spartan-helmet
    colour: red
    origin: community
    resembles: barbarian
    tags: [house-levels]
    gm_notes: >-
      Only Battle-level 1 is sourced. Levels 2 to 10 are house figures, in line with the four basic
      Warriors, and a table that you paste in replaces them. Also house rulings: his Willpower, his
      trick, what the potion heals, and that he learns the Barbarian’s skills.
    has: [pit-flail, pit-harness, heal-it-potion, pit-instincts]
    rules:
      # `has` keeps only one item for each slot.
      - id: second-weapon
        when: created
        do:
          - {give: fist-spike, to: self}
      - id: new-skill
        when: trained
        if: self == target and level in list(2, 3, 5, 7, 9, 10)
        do:
          - {table: barbarian-skills, by: self, label: A new skill}
    levels:
      - rank: Novice
        wounds: 1D6+8
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 6, strength: 3, damage_dice: 1, toughness: 3, initiative: 3, attacks: 1, luck: 0, willpower: 3, pinning: 5}
      - rank: Champion
        wounds: 2D6+8
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 6, strength: 3, damage_dice: 1, toughness: 3, initiative: 3, attacks: 2, luck: 1, willpower: 3, pinning: 5}
      - rank: Champion
        wounds: 3D6+8
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 6, strength: 4, damage_dice: 1, toughness: 3, initiative: 3, attacks: 2, luck: 1, willpower: 3, pinning: 5}
      - rank: Champion
        wounds: 4D6+8
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 5, strength: 4, damage_dice: 1, toughness: 4, initiative: 4, attacks: 2, luck: 2, willpower: 4, pinning: 5}
      - rank: Hero
        wounds: 4D6+8
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 5, strength: 4, damage_dice: 2, toughness: 4, initiative: 4, attacks: 3, luck: 2, willpower: 4, pinning: 4}
      - rank: Hero
        wounds: 4D6+8
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 5, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 3, luck: 2, willpower: 4, pinning: 4}
      - rank: Hero
        wounds: 5D6+8
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 3, luck: 3, willpower: 4, pinning: 4}
      - rank: Hero
        wounds: 5D6+8
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 4, luck: 3, willpower: 4, pinning: 4}
      - rank: Lord
        wounds: 6D6+8
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 4, strength: 4, damage_dice: 3, toughness: 4, initiative: 6, attacks: 4, luck: 3, willpower: 5, pinning: 4}
      - rank: Lord
        wounds: 7D6+8
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 4, strength: 4, damage_dice: 3, toughness: 4, initiative: 6, attacks: 4, luck: 3, willpower: 5, pinning: 4}

items:
  - id: pit-flail
    title: Pit Flail
    origin: community
    slot: weapon
    users: [pit-fighter]
    text: >-
      +2 damage, but on a natural 1 to hit you strike yourself. Each turn, before you attack, you
      may swap it for the Fist Spike on your sheet.
    modifiers: {damage_bonus: 2}
    rules:
      - id: backswing
        when: hit
        side: attacking
        faces: [1]
        if: not hits
        summary: A die to hit that shows 1 strikes the Pit Fighter instead
        do:
          - say: The flail swings back on {self}.
          - {wound: (self.damage_dice)D6 + self.strength + 2, to: self, deduct: normal}

  - id: fist-spike
    title: Fist Spike
    origin: community
    slot: weapon
    users: [pit-fighter]
    text: +2 Attacks, but no death-blows. After a kill you may step into the empty square.
    gm_notes: Move the figure by hand.
    modifiers: {attacks: 2}
    rules:
      - id: no-death-blow
        when: slain
        side: attacking
        order: 80
        do:
          - let: {fresh: false}

  - id: pit-harness
    title: Pit Harness
    origin: community
    slot: body
    users: [pit-fighter]
    text: 1 point of armour.
    modifiers: {armour: 1}

  - id: heal-it-potion
    title: Heal-It Potion
    origin: house
    tags: [potion]
    uses: 1
    text: One draught, which restores 2D6 of your own Wounds.
    options:
      - id: drink-heal-it
        label: Drink the Heal-It Potion
        if: wounds_left < wounds
        costs_use: true
        in_fight: true
        purpose: heal
        do:
          - {heal: 2D6, to: self}

traits:
  - id: pit-instincts
    title: Pit Instincts
    origin: community
    group: skill
    text: >-
      Roll a die as each fight opens. On a 1 you lose that Warriors’ Phase. On a 5 or 6 a dirty
      trick gives you +1 to hit for the turn.
    gm_notes: The trick is a house ruling.
    rules:
      - id: opening-roll
        when: warriors_phase
        if: standing and any(monsters where dormant < 1)
        once_per: fight
        do:
          - {let: {opening: D6}, label: "{self} sizes up the fight", by: self}
          - {give: wrong-footed, to: self, until: turn, if: opening == 1}
          - {give: sure-aim, to: self, value: 1, until: turn, if: opening >= 5}

  - id: wrong-footed
    title: Wrong-footed
    origin: community
    group: state
    text: Can do nothing in this Warriors’ Phase.
    modifiers: {helpless: 1}
    rules:
      - id: wears-off
        when: monsters_phase
        order: 5
        do:
          - {take: this, quiet: true}
