traits:
  - id: create-food
    title: Create Food
    origin: community
    group: spell
    tags: [healing-spell]
    text: One Warrior regains 1 Wound on a roll of 3+.
    options:
      - id: cast
        label: Create Food
        target: here where wounds_left < wounds
        in_fight: true
        cost: {power: 1}
        purpose: heal
        do:
          - {say: "{actor} casts Create Food.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {let: {chance: D6}, label: "{this} on {target}", by: actor}
              - {heal: 1, to: target, if: chance >= 3}

  - id: cure-small-wounds
    title: Cure Small Wounds
    origin: community
    group: spell
    tags: [healing-spell]
    text: One Warrior regains 1 Wound. Each Warrior can have this once a turn.
    options:
      - id: cast
        label: Cure Small Wounds
        target: here where wounds_left < wounds and not this.entry in things.value
        in_fight: true
        cost: {power: 1}
        purpose: heal
        do:
          - {say: "{actor} casts Cure Small Wounds.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {heal: 1, to: target}
              - {give: used-up, to: target, value: this.entry, until: turn, quiet: true}

  - id: healing-hands
    title: Healing Hands
    origin: community
    group: spell
    tags: [healing-spell]
    text: Every Warrior regains 1 Wound.
    options:
      - id: cast
        label: Healing Hands
        if: any(here where wounds_left < wounds)
        in_fight: true
        cost: {power: 2}
        purpose: heal
        do:
          - {say: "{actor} casts Healing Hands.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {heal: 1, to: here}

  - id: finger-of-life
    title: Finger of Life
    origin: community
    group: spell
    tags: [healing-spell]
    text: Roll 1D6. On 4+, one Warrior regains that many Wounds.
    options:
      - id: cast
        label: Finger of Life
        target: here where wounds_left < wounds
        in_fight: true
        cost: {power: 3}
        purpose: heal
        do:
          - {say: "{actor} casts Finger of Life.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {let: {chance: D6}, label: "{this} on {target}", by: actor}
              - {heal: chance, to: target, if: chance >= 4}

  - id: heal-wounds
    title: Heal Wounds
    origin: community
    group: spell
    tags: [healing-spell]
    text: One Warrior regains 1D6 Wounds.
    options:
      - id: cast
        label: Heal Wounds
        target: here where wounds_left < wounds
        in_fight: true
        cost: {power: 4}
        purpose: heal
        do:
          - {say: "{actor} casts Heal Wounds.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {heal: 1D6, to: target}

  - id: life-force
    title: Life Force
    origin: community
    group: spell
    tags: [healing-spell]
    text: >-
      Cast on a Warrior who has yet to attack. The Wounds that they deal this turn are given back to one
      chosen Warrior.
    options:
      - id: cast
        label: Life Force
        if: fighting
        target: here where attacks_left > 0 and not it has 'under-life-force'
        in_fight: true
        cost: {power: 5}
        purpose: folly
        do:
          - {say: "{actor} casts Life Force.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - choose: here
                title: Who is healed by the blows?
                as: patient
                do:
                  - {give: under-life-force, to: target, value: patient, until: turn}

  - id: lifebringer
    title: Lifebringer
    origin: community
    group: spell
    tags: [healing-spell]
    text: >-
      Roll a die for each of as many Warriors as you like, and each regains that many Wounds. If
      any two dice match, nobody is healed.
    options:
      - id: cast
        label: Lifebringer
        target: here where wounds_left < wounds
        in_fight: true
        cost: {power: 5}
        purpose: heal
        do:
          - {say: "{actor} casts Lifebringer.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {caught: list(target), among: here where wounds_left < wounds, up_to: 6}
              - call: ask-who-else
              - {let: {gifts: faces((count(caught))D6)}, label: Lifebringer, by: actor}
              - if: count(distinct(gifts)) == count(gifts)
                then:
                  - each: caught
                    as: patient
                    do:
                      - {heal: first(gifts), to: patient}
                      - let: {gifts: gifts where it != first(gifts)}
                else:
                  - say: Two dice match, and the spell comes to nothing.

  - id: resurrection
    title: Resurrection
    origin: community
    group: spell
    tags: [healing-spell]
    by_hand: true
    text: >-
      One dead Warrior rises beside the Wizard at full Wounds, but forfeits the gold and
      treasure won in this dungeon.
    options:
      - id: cast
        label: Resurrection
        target: dead
        in_fight: true
        cost: {power: 6}
        purpose: heal
        do:
          - {say: "{actor} casts Resurrection.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {heal: wounds, to: target, revive: true}
              - note: >-
                  {target} forfeits the gold and treasure won in this dungeon. Take them by hand.

  - id: bloodpulse
    title: Bloodpulse
    origin: community
    group: spell
    tags: [healing-spell]
    text: One Warrior regains as many Wounds as the Wizard’s Battle-level.
    options:
      - id: cast
        label: Bloodpulse
        target: here where wounds_left < wounds
        in_fight: true
        cost: {power: 7}
        purpose: heal
        do:
          - {say: "{actor} casts Bloodpulse.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {heal: actor.level, to: target}

  - id: voidmaster
    title: Voidmaster
    origin: community
    group: spell
    tags: [healing-spell]
    text: >-
      The Wizard steps out of the world for the turn, and comes back anywhere on the board section,
      at full Wounds.
    options:
      - id: cast
        label: Voidmaster
        if: wounds_left < wounds and absent < 1
        in_fight: true
        cost: {power: 8}
        purpose: folly
        do:
          - {say: "{actor} casts Voidmaster.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {engage: actor.engaged, with: nobody}
              - {give: in-the-void, to: actor, until: turn}

  - id: lifestealer
    title: Lifestealer
    origin: community
    group: spell
    tags: [healing-spell]
    text: >-
      Each monster next to the Wizard takes 1D6 Wounds, with no deductions. The total is shared
      among the Warriors as healing.
    options:
      - id: cast
        label: Lifestealer
        if: any(engaged)
        in_fight: true
        cost: {power: 9}
        purpose: harm
        do:
          - {say: "{actor} casts Lifestealer.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {stolen: 0}
              - attempt: spell_effect
                on: actor.engaged
                do:
                  - {let: {drawn: 1D6}, label: "{this} on {target}", by: actor}
                  - let: {stolen: stolen + drawn}
                  - {wound: drawn, to: target, by: actor}
              - each: here where wounds_left < wounds
                as: patient
                do:
                  - ask: Of {stolen} stolen Wounds, how many go to {patient}?
                    if: stolen > 0
                    who: actor
                    most: min(stolen, patient.wounds - patient.wounds_left)
                    as: share
                    do:
                      - {heal: share, to: patient, if: share > 0}
                      - let: {stolen: stolen - share}

  - id: heartbeat
    title: Heartbeat
    origin: community
    group: spell
    tags: [healing-spell]
    text: One Warrior regains 1D6 Wounds for each of the Wizard’s Battle-levels.
    options:
      - id: cast
        label: Heartbeat
        target: here where wounds_left < wounds
        in_fight: true
        cost: {power: 10}
        purpose: heal
        do:
          - {say: "{actor} casts Heartbeat.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {heal: (actor.level)D6, to: target}

  - id: tissue-of-life
    title: Tissue of Life
    origin: community
    group: spell
    tags: [healing-spell]
    text: Each Warrior regains all lost Wounds on a roll of 4+.
    options:
      - id: cast
        label: Tissue of Life
        if: any(here where wounds_left < wounds)
        in_fight: true
        cost: {power: 11}
        purpose: heal
        do:
          - {say: "{actor} casts Tissue of Life.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - each: here where wounds_left < wounds
                as: patient
                do:
                  - {let: {chance: D6}, label: "{this} on {patient}", by: actor}
                  - {heal: wounds, to: patient, if: chance >= 4}

  - id: under-life-force
    title: Life Force
    origin: community
    group: state
    text: The Wounds that this Warrior deals in this turn heal {value}.
    rules:
      - id: drain
        when: apply
        side: attacking
        if: (melee or missile) and dealt > 0
        do:
          - {heal: dealt, to: this.value}

  - id: in-the-void
    title: In the void
    origin: community
    group: state
    text: Off the board. Returns at the end of the turn with full Wounds.
    modifiers: {absent: 1}
    rules:
      - id: return
        when: turn_end
        order: 30
        do:
          - {heal: wounds, to: self}
