warrior_kinds:
  - id: bretonnian-knight
    title: Bretonnian Knight
    summary: Well armoured and hard to shift, with a heavy sword and a lady’s favour.
    icon: mounted-knight
    colour: blue
    origin: community
    resembles: barbarian
    tags: [house-levels]
    gm_notes: >-
      Only Battle-level 1 is sourced. Levels 2 to 10 are house figures, in line with the four basic
      Warriors, and a table that you paste in replaces them. Also house rulings: his Willpower, his
      skills, the three Questing Favours and the size of the death-blow penalty.
    has: [questing-sword, knights-harness]
    rules:
      - id: questing-favour
        when: created
        do:
          - {table: questing-favours, by: self, label: A Questing Favour}
      - id: new-skill
        when: trained
        if: self == target and level in list(2, 3, 5, 7, 9, 10)
        do:
          - {table: bretonnian-knight-skills, by: self, label: A new skill}
    levels:
      - rank: Novice
        wounds: 1D6+7
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 6, strength: 3, damage_dice: 1, toughness: 3, initiative: 4, attacks: 1, luck: 0, willpower: 3, pinning: 6}
      - rank: Champion
        wounds: 2D6+7
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 6, strength: 3, damage_dice: 1, toughness: 3, initiative: 4, attacks: 2, luck: 1, willpower: 3, pinning: 6}
      - rank: Champion
        wounds: 3D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 6, strength: 4, damage_dice: 1, toughness: 3, initiative: 4, attacks: 2, luck: 1, willpower: 3, pinning: 6}
      - rank: Champion
        wounds: 4D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 5, strength: 4, damage_dice: 1, toughness: 4, initiative: 5, attacks: 2, luck: 2, willpower: 4, pinning: 6}
      - rank: Hero
        wounds: 4D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 5, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 3, luck: 2, willpower: 4, pinning: 5}
      - rank: Hero
        wounds: 4D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 5, strength: 4, damage_dice: 2, toughness: 4, initiative: 6, attacks: 3, luck: 2, willpower: 4, pinning: 5}
      - rank: Hero
        wounds: 5D6+7
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 4, initiative: 6, attacks: 3, luck: 3, willpower: 4, pinning: 5}
      - rank: Hero
        wounds: 5D6+7
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 4, initiative: 6, attacks: 4, luck: 3, willpower: 4, pinning: 5}
      - rank: Lord
        wounds: 6D6+7
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 4, strength: 4, damage_dice: 3, toughness: 4, initiative: 7, attacks: 4, luck: 3, willpower: 5, pinning: 5}
      - rank: Lord
        wounds: 7D6+7
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 4, strength: 4, damage_dice: 3, toughness: 4, initiative: 7, attacks: 4, luck: 3, willpower: 5, pinning: 5}

items:
  - id: questing-sword
    title: Questing Sword
    origin: community
    slot: weapon
    users: [bretonnian-knight]
    text: >-
      A broadsword with +3 damage. Each death-blow is at −1 to hit for every monster that the swing
      has felled.
    gm_notes: When you enter a kill by hand, allow for the penalty yourself.
    modifiers: {damage_bonus: 3}
    rules:
      # The ruleset's death-blow has order 90, between these two.
      - id: lose-momentum
        when: slain
        side: attacking
        order: 80
        if: melee and fresh
        do:
          - {give: flagging-swing, to: self, until: turn, quiet: true}
      - id: recover
        when: slain
        side: attacking
        order: 95
        do:
          - {take: self.things where it is 'flagging-swing', quiet: true}

  - id: knights-harness
    title: Knight’s Harness
    origin: community
    slot: body
    users: [bretonnian-knight]
    text: 2 points of armour.
    modifiers: {armour: 2}

  - id: favour-of-the-lily
    title: Favour of the Lily
    origin: house
    tags: [questing-favour]
    users: [bretonnian-knight]
    text: Once an adventure, regain 1D6 Wounds.
    options:
      - id: favour-of-the-lily
        label: Use the Favour of the Lily
        if: wounds_left < wounds
        once_per: adventure
        in_fight: true
        purpose: heal
        do:
          - {heal: 1D6, to: actor}

  - id: favour-of-the-lion
    title: Favour of the Lion
    origin: house
    tags: [questing-favour]
    users: [bretonnian-knight]
    text: +1 on tests against Fear and Terror.
    modifiers: {nerve: 1}

  - id: favour-of-the-falcon
    title: Favour of the Falcon
    origin: house
    tags: [questing-favour]
    users: [bretonnian-knight]
    text: +1 Initiative.
    modifiers: {initiative: 1}

traits:
  - id: flagging-swing
    title: Flagging swing
    origin: house
    group: state
    tags: [minor]
    stacks: true
    text: −1 to hit with this death-blow.
    modifiers: {to_hit: -1}

  - id: vow-of-courage
    title: Vow of Courage
    origin: house
    group: skill
    tags: [bretonnian-knight-skill]
    text: +2 on tests against Fear and Terror.
    modifiers: {nerve: 2}

  - id: vow-of-the-hunt
    title: Vow of the Hunt
    origin: house
    group: skill
    tags: [bretonnian-knight-skill]
    text: +3 damage against a monster with more Starting Wounds than you.
    modifiers: {damage_bonus: "if(foe and foe.wounds > self.wounds, 3, 0)"}

  - id: vow-of-defiance
    title: Vow of Defiance
    origin: house
    group: skill
    tags: [bretonnian-knight-skill]
    text: +1 Toughness while three or more monsters are on you.
    modifiers: {toughness: count(engaged) >= 3}

  - id: vow-of-the-duel
    title: Vow of the Duel
    origin: house
    group: skill
    tags: [bretonnian-knight-skill]
    text: +1 to hit hand to hand while only one monster is on you.
    modifiers: {to_hit: not missile and count(engaged) == 1}

  - id: vow-of-purity
    title: Vow of Purity
    origin: house
    group: skill
    tags: [bretonnian-knight-skill]
    text: A missile that hits you glances off on a 5+.
    rules:
      - id: avoid-hit
        when: negate
        side: defending
        if: missile and not cancelled and helpless < 1 and D6 >= 5
        do:
          - let: {cancelled: true}

  - id: vow-of-mercy
    title: Vow of Mercy
    origin: house
    group: skill
    tags: [bretonnian-knight-skill]
    text: Once a dungeon, heal another Warrior by 1D6 plus your Battle-level.
    options:
      - id: vow-of-mercy
        label: Keep the Vow of Mercy
        target: here where wounds_left < wounds and it != self
        once_per: dungeon
        in_fight: true
        purpose: heal
        do:
          - {heal: 1D6 + actor.level, to: target}

tables:
  - id: questing-favours
    title: Questing Favours
    tags: [minor]
    origin: house
    dice: D3
    rows:
      - roll: 1
        title: Favour of the Lily
        do:
          - {give: favour-of-the-lily, to: actor}
      - roll: 2
        title: Favour of the Lion
        do:
          - {give: favour-of-the-lion, to: actor}
      - roll: 3
        title: Favour of the Falcon
        do:
          - {give: favour-of-the-falcon, to: actor}

  - id: bretonnian-knight-skills
    title: Bretonnian Knight skills
    tags: [minor]
    origin: house
    dice: D6
    rows:
      - roll: 1
        title: Vow of Courage
        do:
          - if: actor has 'vow-of-courage'
            then:
              - call: another-bretonnian-knight-skill
            else:
              - {give: vow-of-courage, to: actor}
      - roll: 2
        title: Vow of the Hunt
        do:
          - if: actor has 'vow-of-the-hunt'
            then:
              - call: another-bretonnian-knight-skill
            else:
              - {give: vow-of-the-hunt, to: actor}
      - roll: 3
        title: Vow of Defiance
        do:
          - if: actor has 'vow-of-defiance'
            then:
              - call: another-bretonnian-knight-skill
            else:
              - {give: vow-of-defiance, to: actor}
      - roll: 4
        title: Vow of the Duel
        do:
          - if: actor has 'vow-of-the-duel'
            then:
              - call: another-bretonnian-knight-skill
            else:
              - {give: vow-of-the-duel, to: actor}
      - roll: 5
        title: Vow of Purity
        do:
          - if: actor has 'vow-of-purity'
            then:
              - call: another-bretonnian-knight-skill
            else:
              - {give: vow-of-purity, to: actor}
      - roll: 6
        title: Vow of Mercy
        do:
          - if: actor has 'vow-of-mercy'
            then:
              - call: another-bretonnian-knight-skill
            else:
              - {give: vow-of-mercy, to: actor}

procedures:
  - id: another-bretonnian-knight-skill
    title: A skill already gained is rolled again
    do:
      - {table: bretonnian-knight-skills, secret: true, if: count(actor.things where it is 'bretonnian-knight-skill') < 6}
