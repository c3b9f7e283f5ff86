traits:
  - id: guardians
    title: Guardians
    origin: book
    text: It never leaves the board section where it was placed.
    modifiers: {guards: 1}

  - id: carrion-attack
    title: Carrion Attack
    origin: book
    text: Damage is rolled twice for each hit, and Toughness and armour count against both rolls.
    rules:
      - id: rider-strikes-too
        when: apply
        side: attacking
        order: 90
        if: melee and not summed and target.standing
        summary: Roll that damage twice for each hit
        do:
          - {wound: (self.damage_dice)D6 + self.strength, to: target, deduct: normal, by: self}

  - id: pestilential-breath
    title: Pestilential Breath
    origin: book
    text: >-
      When placed, and in each Monsters’ Phase, it breathes on 1D6 Warriors. Each takes 3D6, less
      Toughness but not armour.
    rules:
      - id: on-arrival
        when: placed
        order: 60
        if: self in arrivals and dormant < 1 and any(here where standing)
        do: &breathe
          - say: "{self} breathes out a brown fog that withers whatever it touches."
          - let: {spared: here where standing}
          - let: {caught: D6}
            secret: true
          - repeat: caught
            until: not any(spared)
            do:
              - let: {choking: random(spared)}
              - let: {spared: spared where it != choking}
              - {wound: 3D6, to: choking, deduct: no_armour, by: self}
      - id: each-turn
        when: monsters_phase
        if: standing and dormant < 1 and helpless < 1 and any(here where standing)
        do: *breathe

  - id: minions
    title: Minions
    origin: book
    text: If he arrives alone, he brings a guard from the Undead Minions table.
    rules:
      - id: escort
        when: placed
        order: 15
        if: self in arrivals
        do:
          - {table: undead-minions, if: count(monsters) == 1}
          - {call: luthor-returns, if: luthor_lurking and self is 'laranscheld'}

  - id: hit-and-run
    title: Hit and Run
    origin: book
    text: >-
      He attacks as soon as he is placed, then slips away on a D6 roll of 2 or more, and is back with
      every Unexpected Event. Beside Laranscheld he stands and fights.
    rules:
      - id: old-wounds
        when: placed
        order: 5
        if: self in arrivals
        do:
          - {set: luthor_lurking, to: false}
          - {adjust: wounds, by: -luthor_hurt, of: self}
      - id: dies
        when: death
        side: defending
        do:
          - {set: luthor_hurt, to: 0}
      - id: raid
        when: placed
        order: 60
        if: self in arrivals and not monsters is 'laranscheld'
        do:
          - {monsters_attack: self, free: true}
          - if: alive and D6 >= 2
            then:
              - say: "{self} cackles, and is gone into the shadows."
              - set: luthor_lurking
              - {set: luthor_hurt, add: wounds - wounds_left}
              - banish: self

procedures:
  - id: luthor-returns
    title: Luthor returns
    origin: book
    do:
      - {spawn: luthor, if: not monsters is 'luthor'}

flags:
  - {id: luthor_lurking, title: Luthor is shadowing the party, shown: true}
  - {id: luthor_hurt, title: Wounds that Luthor had lost when he slipped away, default: 0}
