traits:
  - id: regenerate
    title: Regenerate {value}
    origin: community
    stacks: true
    text: Regains {value}D6 Wounds at the end of each turn, unless it has been slain.
    rules:
      - id: knit
        when: turn_end
        order: 40
        if: standing and wounds_left < wounds
        do:
          - {heal: (this.value)D6, to: self}

  - id: ignore-blows
    title: Ignore Blows {value}+
    origin: community
    text: Each blow or missile that hits it is wasted on a D6 roll of {value} or more.
    rules:
      - id: shrug-off
        when: negate
        side: defending
        if: (melee or missile) and not cancelled and D6 >= this.value
        do:
          - let: {cancelled: true}

  - id: ignore-pain
    title: Ignore Pain {value}
    origin: community
    text: Every blow and missile does it {value} fewer Wounds, on top of Toughness and armour.
    rules:
      - id: unfeeling
        when: deductions
        side: defending
        order: 80
        if: melee or missile
        do:
          - let: {deducted: "max(deducted, 0) + this.value"}

  - id: magic-resistance
    title: Magic Resistance {value}+
    origin: community
    text: A spell leaves it untouched on a D6 roll of {value} or more. Magic weapons work as usual.
    rules:
      - id: resist
        when: spell_effect
        side: defending
        if: attacker.warrior and target == self and not cancelled and D6 >= this.value
        do:
          - let: {cancelled: true}
          - say: The spell slides off {self}.

  - id: magic-dispel
    title: Magic Dispel {value}+
    origin: community
    text: Any Warrior’s spell fails on a D6 roll of {value} or more, and the Power is lost.
    rules:
      - id: dispel
        when: casting
        if: attacker.warrior and dormant < 1 and not cancelled and D6 >= this.value
        do:
          - let: {cancelled: true}
          - say: "{self} unravels the spell before it can take shape."

  - id: ethereal
    title: Ethereal {value}
    origin: community
    text: >-
      Weapons that are not magical are at −{value} to hit it. It is never pinned, and drifts through
      models and obstacles.
    modifiers:
      to_be_hit: if(if(missile, foe.bow, foe.weapon) is 'magic', 0, -this.value)

  - id: large-monster
    title: Large Monster
    origin: community
    text: >-
      It picks a Warrior at random, and turns its spare Attacks on another if that one falls. Spells at it
      cost {value} more Power.
    modifiers:
      warding: this.value
    rules:
      - id: picks-a-warrior
        when: placed
        order: 5
        if: self in arrivals and opponent
        do:
          - {engage: self, with: random(here where standing)}
      - id: carries-on
        when: monsters_phase
        order: 75
        if: not opponent
        do:
          - repeat: count(here)
            until: attacks_left == 0 or stands_off > 0
            do:
              - monsters_attack: self

  - id: rider
    title: Rider
    origin: community
    text: It fights the same Warrior as its mount, and cannot be struck until the mount is dead.
    rules:
      - id: follows-its-mount
        when: monsters_phase
        order: 22
        if: this.value.alive
        do:
          - {engage: self, with: this.value.opponent}
      - id: out-of-reach
        when: target
        side: defending
        if: this.value.alive
        do:
          - let: {cancelled: true}
          - {say: "{self} is out of reach while the mount lives.", routine: true}

  - id: break
    title: Break
    origin: community
    text: >-
      After a turn in which any of them died, the rest flee if a D6 equals or beats their number.
      Those that flee are worth no gold.
    rules:
      - id: one-falls
        when: death
        side: defending
        do:
          - {set: took_losses, of: monsters where entry == self.entry}
      - id: waver
        when: turn_end
        order: 95
        if: took_losses
        do:
          - let: {kin: (monsters + reinforcements) where entry == self.entry}
          - {set: took_losses, of: kin, to: false}
          - if: D6 >= count(kin)
            then:
              - say: The {self.entry} have had enough. Whatever is left of them bolts into the dark.
              - banish: kin

flags:
  - {id: took_losses, title: One of its kind has died this turn, per_figure: true}
