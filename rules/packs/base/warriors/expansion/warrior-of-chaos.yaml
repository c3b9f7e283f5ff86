warrior_kinds:
  - id: warrior-of-chaos
    title: Warrior of Chaos
    summary: An outcast who grows stronger by mutation, and whom no town is glad to see.
    icon: warlord-helmet
    colour: rose
    origin: community
    resembles: barbarian
    tags: [house-levels]
    gm_notes: >-
      Only Battle-level 1 is sourced. Levels 2 to 10 are house figures, in line with the four basic
      Warriors, and a table that you paste in replaces them. This is the Chaos Warrior of the
      expansion, named apart from the monster. Also house rulings: his Willpower, his sword and his
      mutations. No artefacts are listed.
    has: [sword, blackened-mail, shunned]
    rules:
      - id: new-mutation
        when: trained
        if: self == target and level in list(2, 3, 5, 7, 9, 10)
        do:
          - {table: warrior-of-chaos-mutations, by: self, label: A new mutation}
    levels:
      - rank: Novice
        wounds: 3D6
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 5, strength: 3, damage_dice: 1, toughness: 3, initiative: 3, attacks: 1, luck: 0, willpower: 3, pinning: 5}
      - rank: Champion
        wounds: 4D6
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 5, strength: 3, damage_dice: 1, toughness: 3, initiative: 3, attacks: 2, luck: 1, willpower: 3, pinning: 5}
      - rank: Champion
        wounds: 5D6
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 5, strength: 4, damage_dice: 1, toughness: 3, initiative: 3, attacks: 2, luck: 1, willpower: 3, pinning: 5}
      - rank: Champion
        wounds: 6D6
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 4, strength: 4, damage_dice: 1, toughness: 4, initiative: 4, attacks: 2, luck: 2, willpower: 4, pinning: 5}
      - rank: Hero
        wounds: 6D6
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 4, initiative: 4, attacks: 3, luck: 2, willpower: 4, pinning: 4}
      - rank: Hero
        wounds: 6D6
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 3, luck: 2, willpower: 4, pinning: 4}
      - rank: Hero
        wounds: 7D6
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 3, luck: 3, willpower: 4, pinning: 4}
      - rank: Hero
        wounds: 7D6
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 4, luck: 3, willpower: 4, pinning: 4}
      - rank: Lord
        wounds: 8D6
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 3, strength: 4, damage_dice: 3, toughness: 4, initiative: 6, attacks: 4, luck: 3, willpower: 5, pinning: 4}
      - rank: Lord
        wounds: 9D6
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 3, strength: 4, damage_dice: 3, toughness: 4, initiative: 6, attacks: 4, luck: 3, willpower: 5, pinning: 4}

items:
  - id: blackened-mail
    title: Blackened Mail
    origin: community
    slot: body
    users: [warrior-of-chaos]
    text: 1 point of armour.
    modifiers: {armour: 1}

traits:
  - id: shunned
    title: Shunned
    origin: community
    by_hand: true
    text: >-
      Most treasure will not serve you, and your mutations make it hard to get into a Settlement.
    gm_notes: >-
      The app lets him use what a Barbarian can, and lets him through the gates. Rule on both by
      hand.

  - id: scaled-skin
    title: Scaled Skin
    origin: house
    group: skill
    tags: [warrior-of-chaos-mutation]
    text: +1 Toughness.
    modifiers: {toughness: 1}

  - id: swollen-sinews
    title: Swollen Sinews
    origin: house
    group: skill
    tags: [warrior-of-chaos-mutation]
    text: +1 Strength.
    modifiers: {strength: 1}

  - id: barbed-tail
    title: Barbed Tail
    origin: house
    group: skill
    tags: [warrior-of-chaos-mutation]
    text: +1 Attack.
    modifiers: {attacks: 1}

  - id: goat-legs
    title: Goat Legs
    origin: house
    group: skill
    tags: [warrior-of-chaos-mutation]
    text: +1 Move.
    modifiers: {movement: 1}

  - id: lidless-eye
    title: Lidless Eye
    origin: house
    group: skill
    tags: [warrior-of-chaos-mutation]
    text: +1 Initiative, and +2 on tests against Fear and Terror.
    modifiers: {initiative: 1, nerve: 2}

  - id: knitting-flesh
    title: Knitting Flesh
    origin: house
    group: skill
    tags: [warrior-of-chaos-mutation]
    text: While you stand in a fight, your flesh closes by 1 Wound a turn.
    rules:
      - id: knit
        when: turn_end
        order: 40
        if: fighting and standing and wounds_left < wounds
        do:
          - {heal: 1, to: self}

tables:
  - id: warrior-of-chaos-mutations
    title: Warrior of Chaos mutations
    tags: [minor]
    origin: house
    dice: D6
    rows:
      - roll: 1
        title: Scaled Skin
        do:
          - if: actor has 'scaled-skin'
            then:
              - call: another-warrior-of-chaos-mutation
            else:
              - {give: scaled-skin, to: actor}
      - roll: 2
        title: Swollen Sinews
        do:
          - if: actor has 'swollen-sinews'
            then:
              - call: another-warrior-of-chaos-mutation
            else:
              - {give: swollen-sinews, to: actor}
      - roll: 3
        title: Barbed Tail
        do:
          - if: actor has 'barbed-tail'
            then:
              - call: another-warrior-of-chaos-mutation
            else:
              - {give: barbed-tail, to: actor}
      - roll: 4
        title: Goat Legs
        do:
          - if: actor has 'goat-legs'
            then:
              - call: another-warrior-of-chaos-mutation
            else:
              - {give: goat-legs, to: actor}
      - roll: 5
        title: Lidless Eye
        do:
          - if: actor has 'lidless-eye'
            then:
              - call: another-warrior-of-chaos-mutation
            else:
              - {give: lidless-eye, to: actor}
      - roll: 6
        title: Knitting Flesh
        do:
          - if: actor has 'knitting-flesh'
            then:
              - call: another-warrior-of-chaos-mutation
            else:
              - {give: knitting-flesh, to: actor}

procedures:
  - id: another-warrior-of-chaos-mutation
    title: A mutation already gained is rolled again
    do:
      - {table: warrior-of-chaos-mutations, secret: true, if: count(actor.things where it is 'warrior-of-chaos-mutation') < 6}
