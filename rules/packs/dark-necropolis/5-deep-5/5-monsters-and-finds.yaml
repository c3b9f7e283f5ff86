monsters:
  - id: spider-mother
    title: The Mother of the Brood
    public_title: the enormous spider
    unique: true
    origin: book
    tags: [beast, spider]
    picture: portraits/great-spider.webp
    profile: {wounds: 30, movement: 5, weapon_skill: 4, strength: 5, toughness: 5, initiative: 2, attacks: 3}
    gold: 900
    has: [web 6]

  - id: fountain-guardian
    title: Guardian of the Fountain
    plural: Guardians of the Fountain
    public_title: Smiling Champion
    origin: book
    tags: [undead, wight, of-the-fountain]
    gm_notes: A hero who drank once too often. He looks alive and well, and fights as a Wight Lord.
    picture: portraits/champion.webp
    profile:
      {wounds: 35, movement: 4, weapon_skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 2, armour: 2, damage_dice: 2, guards: 1}
    gold: 650
    has: [fear 8, magic-armour 1, magic-weapon 1, holding-back]

  - id: fountain-wizard
    title: The Wizard of the Fountain
    public_title: the smiling wizard
    unique: true
    origin: book
    tags: [undead, caster, of-the-fountain]
    gm_notes: He looks alive and well, and fights as a Necromancer.
    picture: portraits/wizard.webp
    profile:
      {wounds: 25, movement: 4, weapon_skill: 4, ballistic_skill: 3, strength: 4, toughness: 3, initiative: 3, attacks: 2, damage_dice: 2, stands_off: 1, guards: 1}
    gold: 680
    has: [necromantic-magic 1, magic-resistance 5, magic-weapon 1, regenerate 2, holding-back]

  - id: evil-spirit
    title: Evil Spirit
    origin: book
    tags: [undead]
    gm_notes: One of the tomb’s murdered builders. It never leaves the Temple of the Dead.
    picture: portraits/spirit.webp
    profile: {wounds: 20, movement: 4, weapon_skill: 2, toughness: 4, initiative: 3, attacks: 2, damage_dice: 2, guards: 1}
    has: [chill 2, ethereal 1, fear 7]

  - id: gharrak
    title: G’Harrak, Prince of Skulls
    public_title: the Prince of Skulls
    origin: book
    unique: true
    tags: [undead]
    gm_notes: He never leaves the bridge. His axe gives him a third Attack.
    picture: portraits/prince-of-skulls.webp
    profile:
      {wounds: 45, movement: 4, weapon_skill: 5, strength: 4, toughness: 4, initiative: 4, attacks: 2, armour: 2, damage_dice: 2, guards: 1}
    gold: 1000
    has: [fear 9, axes-of-nagashizzar, armour-of-warding]
    rules:
      - id: ring
        summary: His ring casts a spell on a 5+
        when: turn_start
        if: any(here where standing) and D6 >= 5
        do:
          - say: A ring flares on the Prince’s finger bone.
            to: here + dead
          - call: cast-necromantic-spell
      - {id: destroyed, when: slain, side: defending, do: [{set: gharrak_dead}]}

  - id: sentry-with-weapon
    title: Tomb Guardian with a magic weapon
    plural: Tomb Guardians with magic weapons
    public_title: Tomb Guardian
    origin: book
    tags: [undead, tomb-guardian]
    picture: portraits/tomb-guardian.webp
    profile: &sentry
      {wounds: 15, movement: 4, weapon_skill: 3, ballistic_skill: 6, strength: 3, toughness: 3, initiative: 2, attacks: 1, armour: 1, damage_dice: 2, guards: 1}
    gold: 110
    has: [fear 5, regenerate 1, magic-weapon 1]

  - id: sentry-with-armour
    title: Tomb Guardian in magic armour
    plural: Tomb Guardians in magic armour
    public_title: Tomb Guardian
    origin: book
    tags: [undead, tomb-guardian]
    picture: portraits/tomb-guardian.webp
    profile: *sentry
    gold: 110
    has: [fear 5, regenerate 1, magic-armour 1]

  - id: sentry-with-item
    title: Tomb Guardian with a magic item
    plural: Tomb Guardians with magic items
    public_title: Tomb Guardian
    origin: book
    tags: [undead, tomb-guardian]
    picture: portraits/tomb-guardian.webp
    profile: *sentry
    gold: 110
    has: [fear 5, regenerate 1, magic-item 1]

items:
  - id: mirror-scroll
    title: Dispel scroll
    origin: book
    tags: [plot]
    text: It undoes one spell only, which has to do with mirrors, reversal or illusion.
    disguise: {title: A cobwebbed scroll, text: "Close-written, in a script that only a wizard could hope to read."}
    gm_notes: Once it has been puzzled out, it breaks the Inversion if read in 2 or 8 on Deep Five.

  # The three bottles offer the same choices in the same words, so that a phone gives nothing away.
  - id: green-bottle
    title: Green bottle (Potion of Healing)
    origin: book
    uses: 1
    text: One draught, which heals 1D6 Wounds.
    disguise: {title: A green bottle, text: &no-label "Still stoppered, and still full. The label is gone."}
    options:
      - id: drink
        label: Drink from the green bottle
        in_fight: true
        costs_use: true
        purpose: folly
        do:
          - identify: this
          - heal: 1D6
      - id: sniff
        label: Try to identify the green bottle
        once_per: adventure
        who: here
        do:
          - test: initiative
            needs: 9
            pass:
              - {give: potion-of-healing, to: self}
              - take: this

  - id: black-bottle
    title: Black bottle (Potion of Invisibility)
    origin: book
    uses: 1
    text: For one turn no monster can attack the drinker.
    disguise: {title: A black bottle, text: *no-label}
    options:
      - id: drink
        label: Drink from the black bottle
        in_fight: true
        costs_use: true
        purpose: folly
        do:
          - identify: this
          - {give: faded-from-sight, to: actor, until: turn}
      - id: sniff
        label: Try to identify the black bottle
        once_per: adventure
        who: here
        do:
          - test: initiative
            needs: 9
            pass:
              - {give: potion-of-invisibility, to: self}
              - take: this

  - id: brown-bottle
    title: Brown bottle (Potion of Strength)
    origin: book
    uses: 1
    text: +1D6 Strength for one turn.
    disguise: {title: A brown bottle, text: *no-label}
    options:
      - id: drink
        label: Drink from the brown bottle
        in_fight: true
        costs_use: true
        purpose: folly
        do:
          - identify: this
          - {give: surge-of-strength, to: actor, value: 1D6, until: turn}
      - id: sniff
        label: Try to identify the brown bottle
        once_per: adventure
        who: here
        do:
          - test: initiative
            needs: 9
            pass:
              - {give: potion-of-strength, to: self}
              - take: this
