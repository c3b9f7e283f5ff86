# What the road leaves a Warrior with.
items:
  - id: pedlars-tonic
    title: Pedlar’s tonic
    origin: community
    tags: [equipment, potion]
    worth: 50
    sells_for: 0
    uses: 1
    text: Heals 1D6 Wounds, once. On a roll of 1 it is a dud.
    options:
      - id: use
        label: Use the pedlar’s tonic
        who: &helper if(self.standing, self, first(here where standing))
        target: here where wounds_left < wounds
        in_fight: true
        costs_use: true
        purpose: heal
        do:
          - {let: {quality: D6}, label: Is the tonic any good?, by: actor}
          - if: quality == 1
            then: [{say: It is cold tea.}]
            else: [{heal: 1D6, to: target}]

  # Its `value` becomes 1 once it has proved genuine.
  - id: pedlars-charm
    title: Pedlar’s charm
    origin: house
    tags: [equipment]
    worth: 50
    sells_for: 0
    text: Your first miss of each adventure is rolled again. When first tried, it is a dud on a roll of 1.
    rules:
      - id: second-chance
        when: hit
        side: attacking
        if: not hits
        order: 10
        once_per: adventure
        do:
          - if: this.value == 0 and D6 == 1
            then:
              - say: The paint comes off {self}’s charm. It is a button.
              - take: this
            else:
              - {revalue: this, to: 1}
              - call: roll-to-hit-again

  - id: pedlars-wristbands
    title: Pedlar’s wristbands
    origin: community
    tags: [equipment]
    worth: 30
    sells_for: 0
    text: They stop the next 1 Wound that you would lose, and break. On a roll of 1 they just break.
    rules:
      - id: soak
        when: deductions
        side: defending
        order: 80
        if: not cancelled and damage > deducted
        do:
          - {let: {deducted: deducted + 1}, if: D6 > 1}
          - take: this

  - id: pedlars-chalk
    title: Pedlar’s chalk
    origin: community
    tags: [equipment]
    worth: 20
    sells_for: 0
    uses: 1
    text: Marks the way out of one dungeon, so that you can flee it safely. On a roll of 1 it is a dud.
    gm_notes: It spares its owner the Adventure Book’s table for escaping, which is not in the app.
    options:
      - id: use
        label: Follow the chalk marks out
        if: dungeon
        who: self
        costs_use: true
        purpose: folly
        do:
          - {let: {quality: D6}, label: "{actor} looks for the marks", by: actor}
          - if: quality == 1
            then: [{say: The rats have eaten the marks. It was cheese.}]
            else:
              - say: The marks are all there, and lead {actor} to daylight.
              - note: "{actor} leaves the dungeon with no roll to escape. Move {actor.him} by hand."

  - id: pedlars-trinket
    title: Pedlar’s trinket
    origin: community
    tags: [equipment]
    worth: 20
    sells_for: 0
    text: Shiny. On a roll of 4+ a ferryman, militiaman or brigand takes it in place of your gold.

  - id: sword-from-the-thatch
    title: Sword from the Thatch
    origin: community
    tags: [magic]
    slot: weapon
    text: A magic sword that does 2 more Wounds with each blow. It was all that they had, and cannot be sold.
    modifiers: {damage_bonus: 2}

  - id: forest-brew
    title: Forest brew
    origin: community
    tags: [equipment, potion]
    uses: 1
    text: Each draught heals {value} Wounds, and tastes of hedge.
    options:
      - id: use
        label: Use the forest brew
        who: *helper
        target: here where wounds_left < wounds
        in_fight: true
        costs_use: true
        purpose: heal
        do:
          - {heal: this.value, to: target}

traits:
  - id: journey-feeble
    title: Feeble
    origin: community
    group: state
    text: −1 Strength until the end of the coming adventure.
    modifiers: {strength: -1}

  - id: journey-sickly
    title: Sickly
    origin: community
    group: state
    text: −1 Toughness until the end of the coming adventure.
    modifiers: {toughness: -1}

  - id: journey-leathery
    title: Leathery
    origin: community
    group: state
    text: +1 Toughness until the end of the coming adventure.
    modifiers: {toughness: 1}

  - id: journey-forewarned
    title: Forewarned
    origin: community
    group: state
    text: The first blow that would wound you in the coming adventure does nothing.
    rules:
      - id: duck
        when: deductions
        side: defending
        order: 65
        if: (melee or missile) and not cancelled and damage > deducted
        do:
          - let: {cancelled: true}
          - say: "{self} has seen this one before, and ducks."
          - {take: this, quiet: true}

  # A grudge's `value` is the tag of the monsters that it is against.
  - id: grudge-goblins
    title: Hates Goblins
    origin: community
    text: &grudge-text "Against them you have 1 more Attack, at −1 to hit, and each one that you kill pays 5 more gold."
    modifiers: &grudge-modifiers
      attacks: self.engaged is this.value
      to_hit: 0 - (foe is this.value)
    rules: &grudge-rules
      - {id: bounty, when: reward, side: attacking, if: target is this.value, do: [{let: {bounty: bounty + 5}}]}

  - id: grudge-skaven
    title: Hates Skaven
    origin: community
    text: *grudge-text
    modifiers: *grudge-modifiers
    rules: *grudge-rules

  - id: grudge-orcs
    title: Hates Orcs
    origin: community
    text: *grudge-text
    modifiers: *grudge-modifiers
    rules: *grudge-rules

  - id: grudge-dark-elves
    title: Hates Dark Elves
    origin: community
    text: *grudge-text
    modifiers: *grudge-modifiers
    rules: *grudge-rules

  - id: grudge-chaos-warriors
    title: Hates Chaos Warriors
    origin: community
    text: *grudge-text
    modifiers: *grudge-modifiers
    rules: *grudge-rules

  - id: grudge-beastmen
    title: Hates Beastmen
    origin: community
    text: *grudge-text
    modifiers: *grudge-modifiers
    rules: *grudge-rules
