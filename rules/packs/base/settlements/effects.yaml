# What a Warrior takes away from a Settlement, besides purchases.
traits:
  - id: ready-to-duck
    title: Ready to duck
    origin: community
    group: state
    stacks: true
    text: The next blow that hits does nothing.
    rules:
      - id: apply
        when: negate
        side: defending
        if: not cancelled
        order: 70
        do:
          - let: {cancelled: true}
          - say: "{self} is not quite where the blow lands."
          - {take: this, quiet: true}

  - id: heavy-blow-due
    title: "+{value}D6 damage"
    origin: community
    group: state
    stacks: true
    text: On the next blow that hits.
    rules:
      - id: apply
        when: damage
        side: attacking
        do:
          - {let: {damage: damage + (this.value)D6}, by: self, label: Extra damage}
          - {take: this, quiet: true}

  - id: blessing-of-speed
    title: Blessing of speed
    origin: community
    group: state
    stacks: true
    text: Once, double your Attacks for a turn.
    options:
      - id: invoke
        label: Call on the blessing of speed
        if: fighting
        in_fight: true
        purpose: boost
        do:
          - {give: extra-attacks, to: actor, value: actor.attacks, until: turn}
          - {take: this, quiet: true}

  - id: blessing-of-aim
    title: Blessing of aim
    origin: community
    group: state
    stacks: true
    text: Adds 3 to the first roll to hit that it would save.
    rules:
      - id: apply
        when: hit
        side: attacking
        if: not hits and face > 1 and face + 3 >= needed
        do:
          - let: {hits: true}
          - say: Something nudges {self}’s elbow.
          - {take: this, quiet: true}

  - id: blessing-of-shelter
    title: Blessing of shelter
    origin: community
    group: state
    stacks: true
    text: Once, ignore a blow.
    options:
      - id: invoke
        label: Call on the blessing of shelter
        if: fighting
        in_fight: true
        purpose: boost
        do:
          - {give: ready-to-duck, to: actor, until: adventure}
          - {take: this, quiet: true}

  - id: blessing-of-wrath
    title: Blessing of wrath
    origin: community
    group: state
    stacks: true
    text: Once, add 1D6 to the damage of a blow.
    options:
      - id: invoke
        label: Call on the blessing of wrath
        if: fighting
        in_fight: true
        purpose: boost
        do:
          - {give: heavy-blow-due, to: actor, value: 1, until: adventure}
          - {take: this, quiet: true}

  - id: owed-a-favour
    title: Owed a favour by a god
    origin: community
    group: state
    stacks: true
    text: Your next miss is rolled again.
    rules:
      - id: apply
        when: hit
        side: attacking
        if: not hits
        order: 20
        do:
          - call: roll-to-hit-again
          - {take: this, quiet: true}

  - id: brawlers-duck
    title: Brawler’s duck
    origin: community
    group: rule
    text: Once an adventure, avoid a blow.
    options:
      - id: invoke
        label: Get ready to duck
        if: fighting
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: ready-to-duck, to: actor, until: adventure}

  - id: low-blow
    title: Low blow
    origin: community
    group: rule
    text: Once an adventure, a monster next to you that is worth up to 300 gold dies on 5+.
    options:
      - id: invoke
        label: Try a low blow
        if: any(self.engaged where gold <= 300)
        target: self.engaged where gold <= 300
        once_per: adventure
        in_fight: true
        purpose: harm
        do:
          - {let: {aim: D6}, by: actor, label: "{actor} fights dirty"}
          - {kill: target, by: actor, if: aim >= 5}

  - id: possums-trick
    title: Playing dead
    origin: community
    group: rule
    text: Once an adventure, lie still for a turn. Monsters pass you over while a friend stands.
    options:
      - id: invoke
        label: Play dead
        if: fighting and count(here where standing) > 1
        once_per: adventure
        in_fight: true
        purpose: folly
        do:
          - {give: lying-doggo, to: actor, until: turn}

  - id: lying-doggo
    title: Lying still
    origin: community
    group: state
    text: Does nothing this turn, and monsters look elsewhere.
    modifiers: {helpless: 1}
    rules:
      - id: apply
        when: monsters_phase
        order: 69
        do:
          - call: turn-monsters-away

  - id: taproom-flurry
    title: Taproom flurry
    origin: community
    group: rule
    text: Once an adventure, +1 Attack for a turn.
    options:
      - id: invoke
        label: Use the taproom flurry
        if: fighting
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: extra-attacks, to: actor, value: 1, until: turn}

  - id: axe-rune-of-waking
    title: Rune of waking
    origin: community
    tags: [axe-rune]
    group: rule
    text: Your weapon counts as magical.
    by_hand: true

  - id: axe-rune-of-biting
    title: Rune of biting
    origin: community
    tags: [axe-rune]
    group: rule
    text: Your blows ignore 1 point of armour.
    rules:
      - id: apply
        when: deductions
        side: attacking
        if: melee and deduct == 'normal' and target.armour > 0
        do:
          - let: {deducted: deducted - 1}

  - id: axe-rune-of-mending
    title: Rune of mending
    origin: community
    tags: [axe-rune]
    group: rule
    text: Every turn that you finish on your feet gives back 1 Wound.
    rules:
      - id: apply
        when: turn_end
        if: self.standing and self.wounds_left < self.wounds
        order: 30
        do:
          - {heal: 1, to: self}

  - id: axe-rune-of-weight
    title: Rune of weight
    origin: house
    tags: [axe-rune]
    group: rule
    text: Roll one more damage die, and drop the lowest.
    modifiers: {spare_dice: 1}

  - id: axe-rune-of-haste
    title: Rune of haste
    origin: community
    tags: [axe-rune]
    group: rule
    text: Once an adventure, double your Attacks for a turn.
    options:
      - id: invoke
        label: Wake the rune of haste
        if: fighting
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: extra-attacks, to: actor, value: actor.attacks, until: turn}

  - id: axe-rune-of-ruin
    title: Rune of ruin
    origin: community
    tags: [axe-rune]
    group: rule
    text: Once an adventure, add 2D6 to the damage of a blow.
    options:
      - id: invoke
        label: Wake the rune of ruin
        if: fighting
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: heavy-blow-due, to: actor, value: 2, until: adventure}

  - id: omen-of-gold
    title: Omen of gold
    origin: community
    group: state
    stacks: true
    text: Once, a kill is worth double.
    options:
      - id: invoke
        label: Call on the omen of gold
        if: fighting
        in_fight: true
        purpose: boost
        do:
          - {give: double-bounty-due, to: actor, until: adventure}
          - {take: this, quiet: true}

  - id: double-bounty-due
    title: Double bounty
    origin: community
    group: state
    stacks: true
    text: Your next kill is worth double.
    rules:
      - id: apply
        when: reward
        side: attacking
        do:
          - let: {bounty: bounty x 2}
          - {take: this, quiet: true}

  - id: omen-of-the-true-blow
    title: Omen of the true blow
    origin: community
    group: state
    stacks: true
    text: Your first miss is a hit.
    rules:
      - id: apply
        when: hit
        side: attacking
        if: not hits
        order: 60
        do:
          - let: {hits: true}
          - say: "{self} has seen this blow before, and it landed."
          - {take: this, quiet: true}

  - id: omen-of-health
    title: Omen of health
    origin: community
    group: state
    stacks: true
    text: Once, heal 1D6+2 Wounds.
    options:
      - id: invoke
        label: Call on the omen of health
        if: self.wounds_left < self.wounds
        in_fight: true
        purpose: heal
        do:
          - heal: 1D6 + 2
          - {take: this, quiet: true}

  - id: omen-of-ruin
    title: Omen of ruin
    origin: community
    group: state
    stacks: true
    text: Once, add 1D6 to the damage of a blow.
    options:
      - id: invoke
        label: Call on the omen of ruin
        if: fighting
        in_fight: true
        purpose: boost
        do:
          - {give: heavy-blow-due, to: actor, value: 1, until: adventure}
          - {take: this, quiet: true}

  - id: omen-of-might
    title: Omen of might
    origin: community
    group: state
    stacks: true
    text: Once, +1D6 Strength for a turn.
    options:
      - id: invoke
        label: Call on the omen of might
        if: fighting
        in_fight: true
        purpose: boost
        do:
          - {give: surge-of-strength, to: actor, value: 1D6, until: turn}
          - {take: this, quiet: true}

  - id: omen-of-iron
    title: Omen of iron
    origin: community
    group: state
    stacks: true
    text: Once, +1D6 Toughness for a turn.
    options:
      - id: invoke
        label: Call on the omen of iron
        if: fighting
        in_fight: true
        purpose: boost
        do:
          - {give: thick-skinned, to: actor, value: 1D6, until: turn}
          - {take: this, quiet: true}

  - id: omen-of-flight
    title: Omen of flight
    origin: community
    group: state
    stacks: true
    text: Once, +2 Move and no pinning for a turn.
    options:
      - id: invoke
        label: Call on the omen of flight
        if: fighting
        in_fight: true
        purpose: folly
        do:
          - {give: swift, to: actor, value: 2, until: turn}
          - {give: broken-free, to: actor, until: turn}
          - {take: this, quiet: true}

  - id: omen-of-reprieve
    title: Omen of reprieve
    origin: community
    group: state
    stacks: true
    text: The first blow that would fell you does nothing.
    rules:
      - id: apply
        when: deductions
        side: defending
        if: not cancelled and self.standing and damage - deducted >= self.wounds_left
        order: 90
        do:
          - let: {deducted: damage}
          - say: "{self} was warned about that one."
          - {take: this, quiet: true}

  - id: still-queasy
    title: Still queasy
    origin: community
    group: state
    text: −1 Toughness until the adventure is over.
    modifiers: {toughness: -1}

  - id: sleeping-partner
    title: Sleeping partner
    origin: community
    tags: [minor]
    group: rule
    text: You own part of a business, and may ask after it at each new Settlement.

  - id: stray-dog
    title: Owned by a dog
    origin: community
    tags: [minor]
    group: rule
    text: Your living expenses are doubled. Finding it a home costs 1,000 gold.

  - id: newly-wed
    title: Married
    origin: house
    tags: [minor]
    group: rule
    text: Somebody would like to know when you will be home.
