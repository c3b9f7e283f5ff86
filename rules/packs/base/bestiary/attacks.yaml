traits:
  - id: ambush
    title: Ambush {value}+
    origin: community
    text: >-
      On a D6 roll of {value} or more they attack as soon as they are placed, and again in the
      Monsters’ Phase.
    rules:
      - id: spring
        when: placed
        order: 60
        if: >-
          self == first(arrivals where entry == self.entry) and dormant < 1 and any(here)
          and (this.value <= 1 or D6 >= this.value)
        do: &attack-at-once
          - {say: "Ambush!", routine: true}
          - {monsters_attack: arrivals where entry == self.entry, free: true}

  - id: magic-ambush
    title: Magic Ambush
    origin: community
    text: >-
      It attacks, and casts any spells that it has, as soon as it is placed and before any Warrior
      can use magic. It does both again in the Monsters’ Phase.
    rules:
      - id: spring
        when: placed
        order: 60
        if: self == first(arrivals where entry == self.entry) and dormant < 1 and any(here)
        do: *attack-at-once

  - id: automatic-hit
    title: Automatic Hit
    origin: community
    text: Its missiles never miss.
    rules:
      - {id: sure-shot, when: hit, side: attacking, if: missile, order: 10, do: [{let: {hits: true}}]}

  - id: fly
    title: Fly
    origin: community
    text: It is never pinned, and swoops on a random Warrior in each Monsters’ Phase.
    rules:
      - id: swoop
        when: monsters_phase
        order: 20
        if: dormant < 1 and helpless < 1 and stands_off < 1
        do:
          - {engage: self, with: random(here where standing)}

  - id: fight-in-ranks
    title: Fight in Ranks
    origin: community
    by_hand: true
    text: Its spear reaches two squares, over an empty square or the head of another monster.

  - id: chill
    title: Chill {value}
    origin: community
    text: >-
      Its touch does {value}D6 Wounds with no deductions. A Warrior whom it brings to 0 Wounds dies
      at once.
    rules:
      - id: touch
        when: damage
        side: attacking
        order: 10
        if: melee
        summary: "{this.value}D6, with no deductions"
        do:
          - let:
              damage: if(damage_dice == this.value, damage - strength, (this.value)D6)
              deduct: "'none'"
      - id: stops-the-heart
        when: at_zero
        side: attacking
        order: 90
        if: melee and not target.standing
        do:
          - say: The cold reaches the heart of {target}.
          - kill: target

  - id: web
    title: Web (1D{value})
    origin: community
    text: >-
      A hit does no damage, but webs the Warrior. Each attack on a webbed Warrior is a bite that
      cannot miss, for 1D{value} Wounds with no deductions.
    modifiers:
      to_hit: if(foe has 'webbed', 4, 0)
    rules:
      - id: bite
        when: target
        side: attacking
        order: 90
        if: melee and not cancelled and target has 'webbed'
        summary: "1D{this.value}, with no deductions"
        do:
          - let: {cancelled: true}
          - {wound: "if(this.value == 3, D3, D6)", to: target, by: self}
      - id: spin
        when: damage
        side: attacking
        order: 90
        if: melee
        summary: no Wounds, but webs the target. After that, the app asks for each bite
        do:
          - let: {damage: 0}
          - {give: webbed, to: target, until: adventure}

  - id: webbed
    title: Webbed
    group: state
    origin: community
    text: >-
      Can do nothing, and other monsters are at +2 to hit. Tears free on 1D6 + Strength of 7 or more
      at the start of a Warriors’ Phase.
    modifiers:
      helpless: 1
      to_be_hit: if(foe has 'web', 0, 2)
    rules:
      - id: struggle
        when: warriors_phase
        order: 10
        if: standing
        do:
          - test: strength
            who: self
            label: Tearing free of the web
            pass:
              - take: this

  - id: deathleap
    title: Deathleap
    origin: community
    text: It hurls itself at its prey, and after attacking dies on a D6 roll of 3 or more.
    rules:
      - id: impaled
        when: monsters_phase
        order: 76
        if: alive and attacks_left == 0 and D6 >= 3
        do:
          - {kill: self, by: self.opponent}

  - id: breathe-fire
    title: Breathe Fire {value}
    text: In each Monsters’ Phase it also burns a random Warrior for {value}D6, less deductions.
    rules:
      - id: breathe
        when: monsters_phase
        if: standing and dormant < 1 and helpless < 1
        do:
          - let: {fire_dice: this.value}
          - call: burn-a-warrior

  - id: sting
    title: Sting
    origin: community
    text: >-
      When placed, and in each Monsters’ Phase, its tail strikes every adjacent Warrior for 3D6,
      less deductions. The sting is poisonous.
    rules:
      - id: on-arrival
        when: placed
        order: 60
        if: self in arrivals and dormant < 1
        do: &sting
          - each: engaged where standing
            do:
              - say: The tail of {self} whips round at {actor}.
              - {wound: 3D6, deduct: normal}
              - {give: poisoned, until: adventure, to: actor, if: actor.alive and not actor.standing}
      - {id: each-turn, when: monsters_phase, if: standing and dormant < 1 and helpless < 1, do: *sting}

procedures:
  - id: burn-a-warrior
    title: Breathe Fire
    takes: [fire_dice]
    do:
      - each: random(here where standing)
        do:
          - say: Fire roars from {self} and engulfs {actor}.
          - {wound: (fire_dice)D6, deduct: normal}
