items:
  - id: brooch-of-power
    title: Brooch of Power
    origin: community
    tags: [magic]
    users: [wizard]
    worth: 1000
    text: >-
      +1 Toughness. Power left over at the end of a turn becomes Power tokens, until the Wizard
      holds 6 more than their Battle-level.
    gm_notes: Roleplay Book, objective room treasure 15.
    modifiers: {toughness: 1}
    rules:
      - id: store
        when: turn_end
        if: power > 0 and power_tokens < 6 + level
        do:
          - {set: power_tokens, of: self, to: "min(power_tokens + power, 6 + level)"}
          - {set: power, of: self, to: 0}

  - id: dawnstone
    title: Dawnstone
    origin: community
    tags: [magic]
    worth: 500
    uses: 1
    text: Works once. One Warrior is restored to full Wounds, even from death.
    gm_notes: Roleplay Book, objective room treasure 21.
    options:
      - id: use
        label: Use the Dawnstone
        who: if(self.standing, self, first(here where standing))
        target: dead + (here where wounds_left < wounds)
        in_fight: true
        costs_use: true
        purpose: heal
        do:
          - attempt: revival
            do: [{heal: wounds, to: target, revive: true}]

  - id: wand-of-diabolum
    title: Wand of Diabolum
    origin: community
    tags: [magic]
    users: [wizard]
    worth: 500
    text: Every spell takes 1 less Power to cast.
    gm_notes: Roleplay Book, objective room treasure 31.
    modifiers: {casting: -1}

  - id: ring-of-cheshnakk
    title: Ring of Cheshnakk
    origin: community
    tags: [magic]
    worth: 1000
    text: Whisks its wearer out of the adventure, to meet the others again at the next Settlement.
    gm_notes: >-
      Roleplay Book, objective room treasure 32. The button is offered in a fight. At any other
      time, give the wearer Spirited away.
    options:
      - id: flee
        label: Leave the adventure by the ring
        if: fighting and absent < 1
        in_fight: true
        purpose: folly
        do:
          - {engage: actor.engaged, with: nobody}
          - {give: spirited-away, to: actor, until: adventure}

  - id: hammer-of-sigmar
    title: Hammer of Sigmar
    origin: community
    tags: [magic, plus-7]
    slot: weapon
    users: [barbarian, dwarf]
    worth: 2000
    text: >-
      Ignores armour that is not magical. A natural 6 to hit deals four times the damage. A party
      can own only one.
    gm_notes: Roleplay Book, objective room treasure 33.
    rules:
      - id: pierce
        when: damage
        side: attacking
        if: deduct == 'normal' and not target has 'undead-armour'
        do:
          - let: {deduct: "'no_armour'"}
      - id: smite
        when: damage
        side: attacking
        faces: [6]
        order: 60
        do:
          - let: {damage: damage x 4}

  - id: blade-of-leaping-gold
    title: Blade of Leaping Gold
    origin: community
    tags: [magic, plus-5]
    slot: weapon
    worth: 1000
    text: A sword that gives +3 Attacks.
    gm_notes: Roleplay Book, objective room treasure 34.
    modifiers: {attacks: 3}

  - id: frostblade
    title: Frostblade
    origin: community
    tags: [magic, plus-4]
    slot: weapon
    worth: 750
    text: >-
      Once an adventure, trade all your Attacks in a turn for one blow that kills if it deals any
      Wounds at all.
    gm_notes: Roleplay Book, objective room treasure 35.
    options:
      - id: wake
        label: Wake the Frostblade
        if: fighting and this.equipped and attacks_left == attacks
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: attacks-given-up, to: actor, value: attacks - 1, until: turn, quiet: true}
          - {give: killing-frost, to: actor, until: turn}

  - id: rending-sword
    title: Rending Sword
    origin: community
    tags: [magic, plus-6]
    slot: weapon
    worth: 1200
    text: Deals an extra 2D6 damage. A natural 5 or 6 to hit also cuts through 2 points of armour.
    gm_notes: Roleplay Book, objective room treasure 36.
    modifiers: {damage_dice: 2}
    rules:
      - id: rend
        when: deductions
        side: attacking
        faces: [5, 6]
        if: deduct == 'normal'
        do:
          - let: {deducted: "deducted - min(target.armour, 2)"}

  - id: gromril-blade
    title: Gromril Blade
    origin: community
    tags: [magic, plus-6]
    slot: weapon
    two_handed: true
    users: [barbarian, dwarf]
    worth: 1200
    text: >-
      An axe that deals double damage and ignores armour that is not magical. It leaves no hand for
      a shield, and its powers wake at Battle-level 3.
    gm_notes: Roleplay Book, objective room treasure 45.
    rules:
      - id: pierce
        when: damage
        side: attacking
        if: level >= 3 and deduct == 'normal' and not target has 'undead-armour'
        do:
          - let: {deduct: "'no_armour'"}
      - id: double
        when: damage
        side: attacking
        if: level >= 3
        order: 60
        do:
          - let: {damage: damage x 2}

  - id: sword-of-vengeance
    title: Sword of Vengeance
    origin: community
    tags: [magic, plus-5]
    slot: weapon
    users: [barbarian, wizard]
    worth: 1000
    text: Ignores Toughness, and armour that is not magical. Re-roll one miss each turn.
    gm_notes: >-
      Roleplay Book, objective room treasure 51. With real dice, re-roll the miss before counting
      the hits.
    rules:
      - id: second-try
        when: hit
        side: attacking
        if: not hits
        once_per: turn
        order: 10
        do:
          - call: roll-to-hit-again
      - id: shear
        when: deductions
        side: attacking
        if: melee
        order: 10
        do:
          - let: {deducted: "if(target has 'undead-armour', target.armour, 0)"}

  - id: blade-of-leaping-bronze
    title: Blade of Leaping Bronze
    origin: community
    tags: [magic, plus-3]
    slot: weapon
    worth: 450
    text: A sword that gives +2 Attacks.
    gm_notes: Roleplay Book, objective room treasure 54.
    modifiers: {attacks: 2}

  - id: surefire-bow
    title: Surefire Bow
    origin: community
    tags: [magic, plus-4]
    slot: missile
    worth: 900
    text: A Strength 4 bow, with +2 to hit.
    gm_notes: Roleplay Book, objective room treasure 56.
    modifiers: {missile_strength: 4, to_hit: 2}

  - id: enchanted-shield
    title: Enchanted Shield
    origin: community
    tags: [magic, any-shield]
    slot: shield
    users: [barbarian, dwarf, elf]
    worth: 500
    text: 3 points of armour. Below Battle-level 4, no other armour but a helmet counts with it.
    gm_notes: >-
      Roleplay Book, objective room treasure 61. Below Battle-level 4, put the body armour away by
      hand.
    modifiers: {armour: 3}

  - id: shield-of-ptolos
    title: Shield of Ptolos
    origin: community
    tags: [magic, any-shield]
    slot: shield
    users: [barbarian, dwarf]
    worth: 250
    text: >-
      2 points of armour. When a missile is aimed at its bearer, the target is drawn a second time.
    gm_notes: Roleplay Book, objective room treasure 63.
    modifiers: {armour: 2}
    rules:
      - id: glare
        when: target
        side: defending
        if: missile
        order: 10
        do:
          - let: {target: random(here where standing)}

  - id: armour-of-dargan
    title: Armour of Dargan
    origin: community
    tags: [magic]
    slot: body
    users: [barbarian, dwarf]
    worth: 1000
    text: 4 points of armour. Attackers without a magic weapon are at −1 to hit its wearer.
    gm_notes: Roleplay Book, objective room treasure 64.
    modifiers: {armour: 4, to_be_hit: "if(foe.weapon is 'magic', 0, -1)"}

traits:
  - id: spirited-away
    title: Spirited away
    origin: community
    group: state
    text: Out of this adventure, and waiting at the next Settlement.
    modifiers: {absent: 1}
    rules:
      - id: nobody-left
        when: turn_end
        order: 100
        if: not any(party where not it has 'spirited-away')
        do:
          - finish: lost

  - id: killing-frost
    title: Killing frost
    origin: community
    group: state
    text: A blow of the Frostblade that deals any Wounds kills.
    rules:
      - id: freeze
        when: deductions
        side: attacking
        order: 80
        if: melee and weapon is 'frostblade' and damage > deducted
        do:
          - let: {damage: "max(damage, deducted + target.wounds_left)"}
