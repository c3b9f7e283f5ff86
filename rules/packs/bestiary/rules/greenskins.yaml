traits:
  - id: goblin-net
    title: Net and Club
    origin: community
    text: >-
      A hit does no damage, but nets the Warrior. Against one who is netted, it adds its own net on a
      D6 roll of 1 to 3, and otherwise swings a club at +2 to hit.
    modifiers:
      to_hit: if(foe has 'netted', 2, 0)
      damage_dice: if(foe has 'netted', 1, 0)
    rules:
      - id: add-net
        when: target
        side: attacking
        order: 90
        if: melee and not cancelled and target has 'netted' and D6 <= 3
        do:
          - let: {cancelled: true}
          - {give: netted, to: target, until: fight}
      - id: cast-net
        when: damage
        side: attacking
        order: 90
        if: melee and not target has 'netted'
        summary: no Wounds, but nets the target
        do:
          - let: {damage: 0}
          - {give: netted, to: target, until: fight}

  - id: netted
    title: Netted
    group: state
    origin: community
    stacks: true
    text: Cannot fight or cast. Gets free as a turn starts if 1D6 + Strength, less the number of nets, makes 7.
    modifiers: {helpless: 1}
    rules:
      - id: struggle
        when: turn_start
        if: standing and this == first(things where it is 'netted')
        do:
          - test: strength
            who: self
            bonus: -count(things where it is 'netted')
            label: Getting out of the nets
            pass:
              - take: self.things where it is 'netted'

  - id: ball-and-chain
    title: Ball and Chain
    origin: community
    text: >-
      In each Monsters’ Phase an adjacent Warrior takes 1D6+3, less Toughness but not armour. If that
      die shows 1, the chain throttles its owner as well.
    rules:
      - id: whirl
        when: monsters_phase
        order: 76
        if: standing and dormant < 1 and helpless < 1 and opponent.standing
        do:
          - let: {swing: D6, victim: self.opponent}
            label: The iron ball comes round
          - {wound: swing + 3, to: victim, deduct: no_armour}
          - {kill: self, by: victim, if: swing == 1}

  - id: herd-squigs
    title: Herd Squigs
    origin: community
    text: Two of them keep one Squig in hand. While two are left, their prodders do one more damage die.
    modifiers:
      damage_dice: count(monsters where it has 'herd-squigs') >= 2

  - id: wild-squig-attack
    title: Wild Squig Attack
    origin: community
    text: >-
      It rolls a D6 when placed and in each Monsters’ Phase. It dozes on a 1, bites a Warrior on a 2 to
      4, and bites a monster on a 5 or 6. With two Hunters to each Squig it never dozes, and strays
      only on a 6, at another Squig.
    rules:
      - id: on-arrival
        when: placed
        order: 60
        if: self in arrivals and dormant < 1 and any(here)
        do:
          - let: {bites_warrior: true}
          - call: roll-squig-behaviour
          - {monsters_attack: self, free: true, if: bites_warrior}
      - id: each-turn
        when: monsters_phase
        order: 60
        if: standing and dormant < 1 and helpless < 1
        do:
          - let: {bites_warrior: true}
          - call: roll-squig-behaviour
          - {give: held-fast, to: self, until: turn, quiet: true, if: not bites_warrior}

procedures:
  - id: roll-squig-behaviour
    title: A wild Squig’s whim
    origin: community
    takes: [bites_warrior]
    do:
      - let:
          whim: D6
          herded: count(monsters where it has 'herd-squigs') >= 2 x count(monsters where it is 'squig' or it == self)
        secret: true
      - let: {rivals: monsters where it != self and (it is 'squig' or not herded)}
      - if: whim == 1 and not herded
        then:
          - let: {bites_warrior: false}
          - {say: "{self} nods off.", routine: true}
      - if: whim >= 5 + herded and any(rivals)
        then:
          - let: {bites_warrior: false}
          - {say: "{self} turns on its own side.", routine: true}
          - {attack: random(rivals), times: self.attacks}
