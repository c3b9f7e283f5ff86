warrior_kinds:
  - id: wardancer
    title: Wardancer
    summary: An unarmoured Elf whose two swords carry one kill on into the next.
    icon: sword-spin
    colour: teal
    origin: community
    resembles: elf
    tags: [elf, house-levels]
    gm_notes: >-
      Only Battle-level 1 is sourced. Levels 2 to 10 are house figures, in line with the four basic
      Warriors, and a table that you paste in replaces them. Also house rulings: his Willpower, his
      skills and what the Belt of Ariel does.
    has: [twin-swords, belt-of-ariel, dance-of-blades]
    rules:
      - id: new-skill
        when: trained
        if: self == target and level in list(2, 4, 6, 8, 9, 10)
        do:
          - {table: wardancer-skills, by: self, label: A new skill}
    levels:
      - rank: Novice
        wounds: 1D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 6, strength: 3, damage_dice: 1, toughness: 3, initiative: 6, attacks: 1, luck: 0, willpower: 3, pinning: 3}
      - rank: Champion
        wounds: 2D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 6, strength: 3, damage_dice: 1, toughness: 3, initiative: 6, attacks: 2, luck: 1, willpower: 3, pinning: 3}
      - rank: Champion
        wounds: 2D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 6, strength: 4, damage_dice: 1, toughness: 3, initiative: 7, attacks: 2, luck: 2, willpower: 3, pinning: 3}
      - rank: Champion
        wounds: 3D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 5, strength: 4, damage_dice: 1, toughness: 4, initiative: 7, attacks: 2, luck: 2, willpower: 4, pinning: 3}
      - rank: Hero
        wounds: 3D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 5, strength: 4, damage_dice: 2, toughness: 4, initiative: 8, attacks: 3, luck: 2, willpower: 4, pinning: 2}
      - rank: Hero
        wounds: 4D6+7
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 5, strength: 4, damage_dice: 2, toughness: 4, initiative: 8, attacks: 3, luck: 3, willpower: 4, pinning: 2}
      - rank: Hero
        wounds: 4D6+7
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 4, initiative: 9, attacks: 3, luck: 3, willpower: 4, pinning: 2}
      - rank: Hero
        wounds: 5D6+7
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 4, initiative: 9, attacks: 4, luck: 3, willpower: 4, pinning: 2}
      - rank: Lord
        wounds: 5D6+7
        profile: {movement: 4, weapon_skill: 8, ballistic_skill: 4, strength: 4, damage_dice: 3, toughness: 4, initiative: 9, attacks: 4, luck: 3, willpower: 5, pinning: 2}
      - rank: Lord
        wounds: 6D6+7
        profile: {movement: 4, weapon_skill: 8, ballistic_skill: 3, strength: 4, damage_dice: 3, toughness: 4, initiative: 9, attacks: 4, luck: 4, willpower: 5, pinning: 2}

items:
  - id: twin-swords
    title: Twin Swords
    origin: community
    slot: weapon
    two_handed: true
    users: [wardancer]
    text: One in each hand. Their death-blow can pass over one blocked square.
    gm_notes: The app carries a death-blow on to any monster in contact. Judge the squares by hand.

  - id: belt-of-ariel
    title: Belt of Ariel
    origin: house
    users: [wardancer]
    text: Any hit on you is turned away on a roll of 6.
    rules:
      - id: avoid-hit
        when: negate
        side: defending
        if: not cancelled and helpless < 1 and D6 == 6
        do:
          - let: {cancelled: true}

traits:
  - id: dance-of-blades
    title: Dance of Blades
    origin: community
    group: skill
    by_hand: true
    text: >-
      When you fell an unhurt monster with one blow, you may spend any Move you have left to reach
      another and carry the death-blow on.
    gm_notes: Move the figure, and enter the further blows, by hand.

  - id: whirling-steel
    title: Whirling Steel
    origin: house
    group: skill
    tags: [wardancer-skill]
    text: +1 Attack while two or more monsters are on you.
    modifiers: {attacks: count(engaged) >= 2}

  - id: shadow-step
    title: Shadow Step
    origin: house
    group: skill
    tags: [wardancer-skill]
    text: Monsters are at −1 to hit you hand to hand.
    modifiers: {to_be_hit: "if(missile, 0, -1)"}

  - id: arrow-dance
    title: Arrow Dance
    origin: house
    group: skill
    tags: [wardancer-skill]
    text: A missile that hits you is batted aside on a 4+.
    rules:
      - id: avoid-hit
        when: negate
        side: defending
        if: missile and not cancelled and helpless < 1 and D6 >= 4
        do:
          - let: {cancelled: true}

  - id: light-feet
    title: Light Feet
    origin: house
    group: skill
    tags: [wardancer-skill]
    text: +1 Move, and +1 on rolls to escape from pinning.
    modifiers: {movement: 1, pinning: -1}

  - id: duet
    title: Duet
    origin: house
    group: skill
    tags: [wardancer-skill]
    text: +2 damage hand to hand while only one monster is on you.
    modifiers: {damage_bonus: "if(not missile and count(engaged) == 1, 2, 0)"}

  - id: last-measure
    title: Last Measure
    origin: house
    group: skill
    tags: [wardancer-skill]
    text: Once a dungeon, double your Attacks for a turn.
    options:
      - id: last-measure
        label: Dance the Last Measure
        if: fighting and attacks_left == attacks
        once_per: dungeon
        in_fight: true
        purpose: boost
        do:
          - {give: extra-attacks, to: actor, value: attacks, until: turn}

tables:
  - id: wardancer-skills
    title: Wardancer skills
    tags: [minor]
    origin: house
    dice: D6
    rows:
      - roll: 1
        title: Whirling Steel
        do:
          - if: actor has 'whirling-steel'
            then:
              - call: another-wardancer-skill
            else:
              - {give: whirling-steel, to: actor}
      - roll: 2
        title: Shadow Step
        do:
          - if: actor has 'shadow-step'
            then:
              - call: another-wardancer-skill
            else:
              - {give: shadow-step, to: actor}
      - roll: 3
        title: Arrow Dance
        do:
          - if: actor has 'arrow-dance'
            then:
              - call: another-wardancer-skill
            else:
              - {give: arrow-dance, to: actor}
      - roll: 4
        title: Light Feet
        do:
          - if: actor has 'light-feet'
            then:
              - call: another-wardancer-skill
            else:
              - {give: light-feet, to: actor}
      - roll: 5
        title: Duet
        do:
          - if: actor has 'duet'
            then:
              - call: another-wardancer-skill
            else:
              - {give: duet, to: actor}
      - roll: 6
        title: Last Measure
        do:
          - if: actor has 'last-measure'
            then:
              - call: another-wardancer-skill
            else:
              - {give: last-measure, to: actor}

procedures:
  - id: another-wardancer-skill
    title: A skill already gained is rolled again
    do:
      - {table: wardancer-skills, secret: true, if: count(actor.things where it is 'wardancer-skill') < 6}
