traits:
  - id: jezzail
    title: Jezzail
    origin: community
    text: Its shots ignore up to 3 points of armour.
    modifiers:
      damage_bonus: if(missile and foe, min(3, foe.armour), 0)

  - id: doom-glaive
    title: Doom Glaive
    origin: community
    text: Each hit does 2 more Wounds, with no deductions.
    rules:
      - id: extra-wounds
        when: apply
        side: attacking
        if: melee and not summed and target.standing
        summary: Add 2 Wounds for each hit, after deductions
        do:
          - {wound: 2, to: target, by: self}

  - id: plague-censer
    title: Plague Censer
    origin: community
    text: A Warrior whom it hits must pass a Toughness test, or lose another 1D3 Wounds to the fumes.
    rules:
      - id: fumes
        when: apply
        side: attacking
        if: melee and not summed and target.standing
        summary: Add 1D3 Wounds for each hit, after deductions, unless 1D6 + {target.toughness} reaches 7 (a 1 fails)
        do:
          - test: toughness
            who: target
            label: Breathing the censer’s fumes
            fail: [{wound: 1D3}]

  - id: poison-wind-globes
    title: Poison Wind Globes
    origin: community
    text: >-
      A globe that hits gasses its target and the Warriors adjacent. Each must pass a Toughness test,
      or lose 1D3 Wounds to Poison.
    rules:
      - id: shatter
        when: damage
        side: attacking
        order: 90
        if: missile
        summary: a Toughness test for the target and those adjacent, or 1D3 Wounds with no deductions
        do:
          - let: {damage: 0}
          - tick: here where standing and it != target
            title: A globe bursts on {target}. Who is adjacent?
            as: bystanders
            do:
              - test: toughness
                who: bystanders + target
                label: Breathing the poison wind
                fail:
                  - wound: 1D3
                  - {give: poisoned, to: actor, until: adventure, if: actor.alive and not actor.standing}

  - id: death-fog
    title: Death Fog
    origin: community
    text: >-
      After each Monsters’ Phase an adjacent Warrior loses 2 Wounds with no deductions. One who falls
      to it loses 1D3 Starting Wounds for good, if healed.
    rules:
      - id: choke
        when: monsters_phase
        order: 85
        if: standing and dormant < 1
        do:
          - each: engaged where standing
            do:
              - {say: "The fog round {self} gets into the lungs of {actor}.", routine: true}
              - wound: 2
              - {give: fog-choked, to: actor, until: adventure, if: actor.alive and not actor.standing}

  - id: fog-choked
    title: Fog-choked
    group: state
    origin: community
    text: Felled by Death Fog. Once healed, this Warrior loses 1D3 Starting Wounds for good.
    rules:
      - id: takes-its-toll
        when: turn_end
        order: 70
        if: standing
        do:
          - {adjust: wounds, by: -1D3, of: self}
          - {take: this, quiet: true}

  - id: warpfire-thrower
    title: Warpfire Thrower
    origin: community
    by_hand: true
    text: >-
      Unless pinned, it burns a random Warrior for 3D6, less deductions, and misfires if two of those
      dice show 1. By hand: burn anyone else in the line of fire, and roll a D6 for each magic treasure
      of a victim. A 1 spoils it for this dungeon.
    rules:
      - id: fire
        when: monsters_phase
        order: 60
        if: standing and dormant < 1 and helpless < 1 and not opponent and any(here where standing)
        do:
          - {let: {flames: faces(3D6)}, label: "{self} opens the valve"}
          - if: count(flames where it == 1) >= 2
            then:
              - table: warpfire-misfires
            else:
              - each: random(here where standing)
                do:
                  - say: Green fire washes over {actor}.
                  - {wound: sum(flames), deduct: normal}

tables:
  - id: warpfire-misfires
    title: A Warpfire Thrower misfires
    tags: [minor]
    origin: community
    rows:
      - roll: 1-4
        title: It explodes
        do:
          - say: The barrel swells, whistles and bursts.
          - let: {exploding: "list(self) + (monsters where it != self and it has 'warpfire-thrower' and D6 <= 3)"}
            secret: true
          - repeat: count(exploding)
            do:
              - {wound: 4D6, to: here + (monsters where not it in exploding), deduct: normal}
          - kill: exploding
      - roll: 5-6
        title: It backfires
        do:
          - say: The flame comes out at the wrong end.
          - {wound: 3D6, to: self, deduct: normal}
