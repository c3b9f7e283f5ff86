# Rules that several factions share.
traits:
  - id: heavy-blow
    title: Heavy Blow {value}+
    origin: community
    text: One more damage die when its die to hit shows {value} or more.
    rules:
      - id: extra-die
        when: damage
        side: attacking
        faces: [5, 6]
        order: 20
        # `face` is 0 when the summary is looked up for real dice.
        if: face >= this.value or not face
        summary: Add 1D6 if the die to hit shows {if(this.value == 5, '5 or 6', 6)}
        do:
          - {let: {damage: damage + D6}, secret: true}

  - id: sudden-ambush
    title: Sudden Ambush {value}+
    origin: community
    text: On a D6 roll of {value} or more they make a Magic Ambush.
    rules:
      - id: roll
        when: placed
        order: 30
        if: self == first(arrivals where entry == self.entry) and dormant < 1 and any(here) and D6 >= this.value
        do:
          - {give: magic-ambush, to: arrivals where entry == self.entry, quiet: true}
      # The rules of a trait that is given during `placed` do not run for that event.
      - id: spring
        when: placed
        order: 60
        if: self == first(arrivals where entry == self.entry) and self has 'magic-ambush'
        do:
          - {say: "Ambush!", routine: true}
          - {monsters_attack: arrivals where entry == self.entry, free: true}

  - id: never-pinned
    title: Never Pinned
    origin: community
    text: It moves as it likes, and goes for a random Warrior in each Monsters’ Phase.
    rules:
      - id: roam
        when: monsters_phase
        order: 20
        if: dormant < 1 and helpless < 1 and stands_off < 1
        do:
          - {engage: self, with: random(here where standing)}

  - id: assassinate
    title: Assassinate {value}+
    origin: community
    text: Its blows ignore armour, and Toughness too when the die to hit shows {value} or more.
    rules:
      - id: ignore-armour
        when: damage
        side: attacking
        if: melee
        summary: >-
          {self.damage_dice}D6 + {self.strength + self.damage_bonus}, less {target.toughness}
          (armour does not count)
        do:
          - let: {deduct: "'no_armour'"}
      - id: ignore-toughness
        when: damage
        side: attacking
        faces: [4, 5, 6]
        order: 60
        if: melee and (face >= this.value or not face)
        summary: Deduct nothing if the die to hit shows {this.value}+
        do:
          # `deducted` is already set when the face of a real die is entered after the blow.
          - let: {deduct: "'none'", deducted: 0}

  - id: monster-frenzy
    title: Frenzy {value}+
    origin: community
    text: It rolls a D6 in each Monsters’ Phase. From the first {value} or more, its Attacks are doubled.
    rules:
      - id: roll
        when: monsters_phase
        order: 15
        if: dormant < 1 and helpless < 1 and not self has 'foaming' and D6 >= this.value
        do:
          - {give: foaming, to: self, value: self.attacks, until: fight, quiet: true}
          - {say: "{self} flies into a frenzy.", routine: true}

  - id: foaming
    title: Foaming with rage
    group: state
    origin: community
    text: Double Attacks until the fight is over.
    modifiers: {attacks: this.value}

  - id: hates-elves
    title: Hates Elves
    origin: community
    text: Hand to hand against an Elf, it has one more Attack and is at −1 to hit.
    modifiers:
      attacks: if(self.opponent is 'elf', 1, 0)
      to_hit: if(foe is 'elf' and not missile, -1, 0)

  - id: thrown-spear
    title: Thrown Spear (Strength {value})
    origin: community
    text: It throws one spear as it is placed, and fights hand to hand after that.
    modifiers: {missile_strength: this.value}
    rules:
      - id: throw
        when: placed
        order: 60
        if: self in arrivals and dormant < 1
        do:
          - {attack: self.opponent, missile: true}
          - {take: this, quiet: true}

  - id: guards-crossbow
    title: Guard’s Crossbow (Strength {value})
    origin: community
    text: It shoots while it stands guard.
    modifiers: {missile_strength: this.value}

  # `value` lists the monsters that it guards.
  - id: bodyguard
    title: Bodyguard
    origin: community
    text: >-
      It stands round its leader and waits for the Warriors, shooting if it can. Once the leader is
      dead it closes in, with one more Attack.
    modifiers:
      stands_off: any(this.value where alive)
      attacks: not any(this.value where alive)

  - id: magic-drain
    title: Magic Drain {value}+
    origin: community
    text: After each Power roll, a D6 roll of {value} or more takes all the Wizard’s Power for the turn.
    rules:
      - id: drain
        when: power_phase
        order: 20
        if: dormant < 1 and any(here where power > 0) and D6 >= this.value
        do:
          - {set: power, of: here where power > 0, to: 0}
          - say: "{self} soaks up every spark of magic in the air."

  - id: floored
    title: Floored
    group: state
    origin: community
    text: Can do nothing until the next Monsters’ Phase.
    modifiers: {helpless: 1}
    rules:
      - id: wears-off
        when: monsters_phase
        order: 5
        do:
          - {take: this, quiet: true}

procedures:
  - id: post-bodyguards
    title: Bodyguards take their posts
    takes: [leaders, escort]
    do:
      - {give: bodyguard, to: escort, value: leaders, quiet: true}
      - {engage: escort, with: nobody}
