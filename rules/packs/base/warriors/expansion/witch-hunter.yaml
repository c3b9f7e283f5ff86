warrior_kinds:
  - id: witch-hunter
    title: Witch Hunter
    summary: Easily hurt, but armed with a pistol, a sabre and a pocketful of amulets.
    icon: pilgrim-hat
    colour: grey
    origin: community
    resembles: barbarian
    tags: [house-levels]
    gm_notes: >-
      Only Battle-level 1 is sourced. Levels 2 to 10 are house figures, in line with the four basic
      Warriors, and a table that you paste in replaces them. Also house rulings: his Willpower, his
      first Attack, his skills, what Faith does, and the amulets’ names and durations.
    has: [hunters-sabre, hunters-pistol, hunters-coat]
    rules:
      - id: faith-and-amulets
        when: created
        do:
          - {let: {faith_roll: 1D6}, label: Faith, by: self}
          - {give: hunters-faith, to: self, value: faith_roll}
          - {let: {amulet_count: 1D6}, label: How many amulets, by: self}
          - repeat: amulet_count
            do:
              - {table: witch-hunter-amulets, by: self, label: An amulet}
      - id: new-skill
        when: trained
        if: self == target and level in list(2, 3, 5, 7, 9, 10)
        do:
          - {table: witch-hunter-skills, by: self, label: A new skill}
    levels:
      - rank: Novice
        wounds: 2D6
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, damage_dice: 1, toughness: 3, initiative: 3, attacks: 1, luck: 0, willpower: 4, pinning: 5}
      - rank: Champion
        wounds: 3D6
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, damage_dice: 1, toughness: 3, initiative: 3, attacks: 2, luck: 1, willpower: 4, pinning: 5}
      - rank: Champion
        wounds: 4D6
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 4, damage_dice: 1, toughness: 3, initiative: 3, attacks: 2, luck: 1, willpower: 4, pinning: 5}
      - rank: Champion
        wounds: 5D6
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 3, strength: 4, damage_dice: 1, toughness: 4, initiative: 4, attacks: 2, luck: 2, willpower: 5, pinning: 5}
      - rank: Hero
        wounds: 5D6
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 4, attacks: 3, luck: 2, willpower: 5, pinning: 4}
      - rank: Hero
        wounds: 5D6
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 3, luck: 2, willpower: 5, pinning: 4}
      - rank: Hero
        wounds: 6D6
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 2, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 3, luck: 3, willpower: 5, pinning: 4}
      - rank: Hero
        wounds: 6D6
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 2, strength: 4, damage_dice: 2, toughness: 4, initiative: 5, attacks: 4, luck: 3, willpower: 5, pinning: 4}
      - rank: Lord
        wounds: 7D6
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 2, strength: 4, damage_dice: 3, toughness: 4, initiative: 6, attacks: 4, luck: 3, willpower: 6, pinning: 4}
      - rank: Lord
        wounds: 8D6
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 2, strength: 4, damage_dice: 3, toughness: 4, initiative: 6, attacks: 4, luck: 3, willpower: 6, pinning: 4}

items:
  - id: hunters-sabre
    title: Hunter’s Sabre
    origin: community
    slot: weapon
    users: [witch-hunter]
    text: A natural 6 to hit adds 1 to the damage.
    rules:
      - id: keen-edge
        when: damage
        side: attacking
        faces: [6]
        summary: Add 1 if the die to hit shows 6
        do:
          - let: {damage: damage + 1}

  - id: hunters-pistol
    title: Hunter’s Pistol
    origin: community
    slot: missile
    users: [witch-hunter]
    text: One shot a turn, at Strength 5, up to 6 squares away.
    gm_notes: Check the range on the board.
    modifiers: {missile_strength: 5}

  - id: hunters-coat
    title: Hunter’s Coat
    origin: community
    slot: body
    users: [witch-hunter]
    text: 1 point of armour.
    modifiers: {armour: 1}

  - id: amulet-of-embers
    title: Amulet of Embers
    origin: community
    tags: [hunters-amulet]
    users: [witch-hunter]
    text: >-
      Once an adventure. Roll a die for each monster next to you. On a 4+ it loses that many Wounds,
      with no deductions.
    options:
      - id: amulet-of-embers
        label: Use the Amulet of Embers
        if: any(engaged)
        once_per: adventure
        in_fight: true
        purpose: harm
        do:
          - each: actor.engaged
            as: victim
            do:
              - {let: {burn: D6}, label: "{this} on {victim}", by: actor}
              - {wound: burn, to: victim, by: actor, if: burn >= 4}

  - id: amulet-of-mending
    title: Amulet of Mending
    origin: community
    tags: [hunters-amulet]
    users: [witch-hunter]
    text: Once an adventure. Regain 1D6 Wounds.
    options:
      - id: amulet-of-mending
        label: Use the Amulet of Mending
        if: wounds_left < wounds
        once_per: adventure
        in_fight: true
        purpose: heal
        do:
          - {heal: 1D6, to: actor}

  - id: amulet-of-smiting
    title: Amulet of Smiting
    origin: community
    tags: [hunters-amulet]
    users: [witch-hunter]
    text: Once an adventure. A monster within 8 squares takes a Strength 5 hit that cannot miss.
    options:
      - id: amulet-of-smiting
        label: Use the Amulet of Smiting
        if: fighting
        target: monsters
        once_per: adventure
        in_fight: true
        purpose: harm
        do:
          - {wound: 1D6 + 5, to: target, deduct: normal, by: actor}

  - id: amulet-of-might
    title: Amulet of Might
    origin: community
    tags: [hunters-amulet]
    users: [witch-hunter]
    text: Once an adventure. +1 Strength for a turn.
    options:
      - id: amulet-of-might
        label: Use the Amulet of Might
        if: fighting
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: amulet-might, to: actor, until: turn}

  - id: amulet-of-haste
    title: Amulet of Haste
    origin: community
    tags: [hunters-amulet]
    users: [witch-hunter]
    text: Once an adventure. +1 Attack for a turn.
    options:
      - id: amulet-of-haste
        label: Use the Amulet of Haste
        if: fighting
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: extra-attacks, to: actor, value: 1, until: turn}

  - id: amulet-of-binding
    title: Amulet of Binding
    origin: community
    tags: [hunters-amulet]
    users: [witch-hunter]
    text: >-
      Once an adventure. A monster loses one Attack this turn. On a 4+ it also loses 1D6 Wounds,
      with no deductions.
    options:
      - id: amulet-of-binding
        label: Use the Amulet of Binding
        if: fighting
        target: monsters
        once_per: adventure
        in_fight: true
        purpose: harm
        do:
          - {give: attacks-given-up, to: target, value: 1, until: turn}
          - {let: {grip: D6}, label: "{this} on {target}", by: actor}
          - {wound: 1D6, to: target, by: actor, if: grip >= 4}

traits:
  - id: hunters-faith
    title: Faith {value}
    origin: house
    group: rule
    text: Once an adventure, add {value} to the damage of each of your hits for a turn.
    gm_notes: The 1D6 is sourced. No use for it was found, so this one is a house ruling.
    options:
      - id: call-on-faith
        label: Call on Faith
        if: fighting and attacks_left == attacks
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: righteous-wrath, to: actor, value: this.value, until: turn}

  - id: righteous-wrath
    title: "Righteous wrath: +{value} damage"
    origin: house
    group: state
    text: For this turn.
    modifiers: {damage_bonus: this.value}

  - id: amulet-might
    title: "Amulet: +1 Strength"
    origin: community
    group: state
    text: For this turn.
    modifiers: {strength: 1}

  - id: grave-warden
    title: Grave Warden
    origin: house
    group: skill
    tags: [witch-hunter-skill]
    text: +2 damage against the Undead.
    modifiers: {damage_bonus: "if(foe is 'undead', 2, 0)"}

  - id: witch-finder
    title: Witch Finder
    origin: house
    group: skill
    tags: [witch-hunter-skill]
    text: +1 to hit a spell caster.
    modifiers: {to_hit: "if(foe is 'caster', 1, 0)"}

  - id: scourge-of-chaos
    title: Scourge of Chaos
    origin: house
    group: skill
    tags: [witch-hunter-skill]
    text: +2 damage against creatures of Chaos.
    modifiers: {damage_bonus: "if(foe is 'chaos' or foe is 'daemon', 2, 0)"}

  - id: grim-resolve
    title: Grim Resolve
    origin: house
    group: skill
    tags: [witch-hunter-skill]
    text: +2 on tests against Fear and Terror.
    modifiers: {nerve: 2}

  - id: practised-loader
    title: Practised Loader
    origin: house
    group: skill
    tags: [witch-hunter-skill]
    text: One more shot each turn.
    modifiers: {extra_shots: 1}

  - id: relentless
    title: Relentless
    origin: house
    group: skill
    tags: [witch-hunter-skill]
    text: Re-roll one missed hand-to-hand attack each turn.
    rules:
      - id: second-try
        when: hit
        side: attacking
        if: melee and not hits
        once_per: turn
        order: 10
        do:
          - call: roll-to-hit-again

tables:
  - id: witch-hunter-amulets
    title: Witch Hunter amulets
    tags: [minor]
    origin: community
    dice: D6
    rows:
      - roll: 1
        title: Amulet of Embers
        do:
          - if: actor has 'amulet-of-embers'
            then:
              - call: another-hunters-amulet
            else:
              - {give: amulet-of-embers, to: actor}
      - roll: 2
        title: Amulet of Mending
        do:
          - if: actor has 'amulet-of-mending'
            then:
              - call: another-hunters-amulet
            else:
              - {give: amulet-of-mending, to: actor}
      - roll: 3
        title: Amulet of Smiting
        do:
          - if: actor has 'amulet-of-smiting'
            then:
              - call: another-hunters-amulet
            else:
              - {give: amulet-of-smiting, to: actor}
      - roll: 4
        title: Amulet of Might
        do:
          - if: actor has 'amulet-of-might'
            then:
              - call: another-hunters-amulet
            else:
              - {give: amulet-of-might, to: actor}
      - roll: 5
        title: Amulet of Haste
        do:
          - if: actor has 'amulet-of-haste'
            then:
              - call: another-hunters-amulet
            else:
              - {give: amulet-of-haste, to: actor}
      - roll: 6
        title: Amulet of Binding
        do:
          - if: actor has 'amulet-of-binding'
            then:
              - call: another-hunters-amulet
            else:
              - {give: amulet-of-binding, to: actor}

  - id: witch-hunter-skills
    title: Witch Hunter skills
    tags: [minor]
    origin: house
    dice: D6
    rows:
      - roll: 1
        title: Grave Warden
        do:
          - if: actor has 'grave-warden'
            then:
              - call: another-witch-hunter-skill
            else:
              - {give: grave-warden, to: actor}
      - roll: 2
        title: Witch Finder
        do:
          - if: actor has 'witch-finder'
            then:
              - call: another-witch-hunter-skill
            else:
              - {give: witch-finder, to: actor}
      - roll: 3
        title: Scourge of Chaos
        do:
          - if: actor has 'scourge-of-chaos'
            then:
              - call: another-witch-hunter-skill
            else:
              - {give: scourge-of-chaos, to: actor}
      - roll: 4
        title: Grim Resolve
        do:
          - if: actor has 'grim-resolve'
            then:
              - call: another-witch-hunter-skill
            else:
              - {give: grim-resolve, to: actor}
      - roll: 5
        title: Practised Loader
        do:
          - if: actor has 'practised-loader'
            then:
              - call: another-witch-hunter-skill
            else:
              - {give: practised-loader, to: actor}
      - roll: 6
        title: Relentless
        do:
          - if: actor has 'relentless'
            then:
              - call: another-witch-hunter-skill
            else:
              - {give: relentless, to: actor}

procedures:
  - id: another-hunters-amulet
    title: An amulet already held is rolled again
    do:
      - {table: witch-hunter-amulets, secret: true, if: count(actor.things where it is 'hunters-amulet') < 6}

  - id: another-witch-hunter-skill
    title: A skill already gained is rolled again
    do:
      - {table: witch-hunter-skills, secret: true, if: count(actor.things where it is 'witch-hunter-skill') < 6}
