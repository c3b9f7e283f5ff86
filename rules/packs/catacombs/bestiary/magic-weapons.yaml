items:
  - id: dread-blade
    title: Dread Blade
    origin: book
    slot: weapon
    hidden: true
    tags: [magic]
    text: At the end of each turn an adjacent Warrior loses 3 Wounds, too late to be healed.
    rules:
      - id: freeze
        when: turn_end
        order: 80
        if: any(engaged where standing)
        threatens: engaged where warrior and standing and wounds_left <= 3
        do:
          - identify: this
          - {say: "Frost from the Dread Blade bites {engaged}.", routine: true}
          - {wound: 3, to: self.engaged}

  - id: chaos-tomb-blade
    title: Chaos Tomb Blade
    origin: book
    slot: weapon
    hidden: true
    tags: [magic]
    text: A Warrior whom it fells loses 1D3 Starting Wounds for good on a D6 roll of 1.
    rules:
      - id: drink
        when: at_zero
        side: attacking
        if: melee and D6 == 1
        do:
          - identify: this
          - {adjust: wounds, by: -1D3, of: target}

  - id: blade-of-resurrection
    title: Blade of Resurrection
    origin: book
    slot: weapon
    hidden: true
    tags: [magic]
    text: Every 10 Wounds that it deals raise a Skeleton, which attacks from the next Monsters’ Phase.
    rules:
      - id: spill
        when: apply
        side: attacking
        if: melee
        do:
          - let: {spilt: this.value + dealt}
          - {revalue: this, to: spilt - spilt / 10 x 10}
          - if: spilt >= 10
            then:
              - identify: this
              - say: The blood on the floor runs together, and bones stand up out of it.
              - {spawn: skeleton, count: "min(spilt / 10, most_summoned - count(monsters))"}

  - id: grave-ripper
    title: Grave Ripper
    origin: book
    slot: weapon
    hidden: true
    tags: [magic]
    text: Each hit ignores 1D6 points of armour. On a 6 it also destroys a piece of that armour.
    rules:
      - id: rip
        when: deductions
        side: attacking
        if: melee and deduct == 'normal' and target.armour > 0
        do:
          - let: {ripped: D6}
            secret: true
          - let: {deducted: "deducted - min(ripped, target.armour)"}
          - identify: this
          - if: ripped == 6
            take: >-
              random(target.things where equipped and (it is 'armour' or it is 'any-shield'
              or it is 'furs' or it is 'leather-armour' or it is 'chainmail' or it is 'dwarf-chainmail'
              or it is 'light-armour' or it is 'heavy-armour' or it is 'plate-armour'
              or it is 'armour-of-dargan' or it is 'leather-helm' or it is 'open-helmet'
              or it is 'warhelm' or it is 'helm-of-alcadizzar'))

  - id: axes-of-nagashizzar
    title: Axes of Nagashizzar
    origin: book
    slot: weapon
    hidden: true
    tags: [magic]
    text: One more Attack. A Warrior whom they fell may be maimed for good, or killed outright.
    modifiers: {attacks: 1}
    rules:
      - id: warpstone
        when: at_zero
        side: attacking
        if: melee and target.warrior
        do:
          - identify: this
          - table: warpstone-wounds

  - id: flail-of-skulls
    title: Flail of Skulls
    origin: book
    slot: weapon
    hidden: true
    tags: [magic]
    text: On a natural 6 to hit, the skulls bite for another 2D6 Wounds with no deductions.
    rules:
      - id: bite
        when: apply
        side: attacking
        faces: [6]
        if: melee and target.standing
        do:
          - identify: this
          - {wound: 2D6, to: target, by: self}

tables:
  - id: warpstone-wounds
    title: Felled by an Axe of Nagashizzar
    tags: [minor]
    origin: book
    rows:
      - {roll: 1, title: Dead beyond healing, do: [{kill: target}]}
      - {roll: 2-3, title: Loses 1D6 Starting Wounds, do: [{adjust: wounds, by: -1D6, of: target}]}
      - {roll: 4, title: Loses 1 Toughness, do: [{adjust: toughness, by: -1, of: target}]}
      - {roll: 5, title: Loses 1 Strength, do: [{adjust: strength, by: -1, of: target}]}
      - {roll: 6, title: No lasting harm}
