traits:
  - id: fleet-of-foot
    title: Fleet of Foot
    origin: community
    group: spell
    tags: [special-spell]
    text: The Wizard has +1 Move this turn.
    options:
      - id: cast
        label: Fleet of Foot
        in_fight: true
        cost: {power: 1}
        purpose: folly
        do:
          - {say: "{actor} casts Fleet of Foot.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: swift, to: actor, value: 1, until: turn}

  - id: open-spell
    title: Open
    origin: community
    group: spell
    tags: [special-spell]
    by_hand: true
    text: Undoes one ordinary lock. Any trap on it still goes off.
    options:
      - id: cast
        label: Open
        in_fight: true
        cost: {power: 1}
        purpose: folly
        do:
          - {say: "{actor} casts Open.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - say: A lock that is not magical springs open.

  - id: tongues
    title: Tongues
    origin: community
    group: spell
    tags: [special-spell]
    by_hand: true
    text: This turn the Wizard understands any speech, but cannot answer in it.
    options:
      - id: cast
        label: Tongues
        in_fight: true
        cost: {power: 2}
        purpose: folly
        do:
          - {say: "{actor} casts Tongues.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - say: For this turn, {actor} understands whatever is said.

  - id: zone-of-silence
    title: Zone of Silence
    origin: community
    group: spell
    tags: [special-spell]
    by_hand: true
    text: Nobody on one board section makes any sound this turn.
    options:
      - id: cast
        label: Zone of Silence
        in_fight: true
        cost: {power: 2}
        purpose: folly
        do:
          - {say: "{actor} casts Zone of Silence.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - say: Silence falls on one board section for this turn.

  - id: speed-spell
    title: Speed
    origin: community
    group: spell
    tags: [special-spell]
    text: One Warrior’s Move is doubled this turn.
    options:
      - id: cast
        label: Speed
        target: here where not it has 'swift'
        in_fight: true
        cost: {power: 3}
        purpose: folly
        do:
          - {say: "{actor} casts Speed.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: swift, to: target, value: movement, until: turn}

  - id: dispel-magic
    title: Dispel Magic
    origin: community
    group: spell
    tags: [special-spell]
    text: Breaks an enemy spell on a roll of 4+. The Wizard has one try at each spell.
    gm_notes: >-
      The Wizard is asked whenever a monster casts a spell, if there is Power enough. The button is for
      magic that is already at work.
    rules:
      - id: counter
        when: casting
        order: 60
        if: not (cancelled or attacker.warrior) and self.standing and helpless < 1 and absent < 1
        do:
          - let: {payer: self, owed: "max(1, 4 + casting) x if(stifled > 0, 2, 1)"}
          - ask: "{attacker} is casting a spell. Does {self} try to dispel it, for {owed} Power?"
            id: dispel
            if: power + power_tokens >= owed
            who: self
            choices:
              - label: Try to dispel it
                do:
                  - call: pay-power
                  - {let: {unravel: D6}, label: "Dispel Magic, on a 4+", by: self}
                  - if: unravel >= 4
                    then:
                      - let: {cancelled: true}
                      - say: "{self} unravels the spell."
              - label: Let it pass
    options:
      - id: cast
        label: Dispel Magic
        in_fight: true
        cost: {power: 4}
        purpose: folly
        do:
          - {say: "{actor} casts Dispel Magic.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {let: {chance: D6}, label: "Dispel Magic, on a 4+", by: actor}
              - note: The spell succeeds. End one enchantment by hand, if it can be dispelled.
                if: chance >= 4

  - id: second-sight
    title: Second Sight
    origin: community
    group: spell
    tags: [special-spell]
    by_hand: true
    text: >-
      Once for each room, the Wizard learns its Event before entering, and may have that Event
      discarded.
    options:
      - id: cast
        label: Second Sight
        if: dungeon
        in_fight: true
        cost: {power: 4}
        purpose: folly
        do:
          - {say: "{actor} casts Second Sight.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - note: Tell {actor} what waits in the next room.

  - id: invisibility
    title: Invisibility
    origin: community
    group: spell
    tags: [special-spell]
    text: One Warrior cannot be seen or attacked this turn, and can do nothing hostile.
    options:
      - id: cast
        label: Invisibility
        target: here where not it has 'under-invisibility'
        in_fight: true
        cost: {power: 5}
        purpose: folly
        do:
          - {say: "{actor} casts Invisibility.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-invisibility, to: target, until: turn}

  - id: sleep-spell
    title: Sleep
    origin: community
    group: spell
    tags: [special-spell]
    by_hand: true
    text: >-
      Share out a die for each of the Wizard’s Battle-levels among monsters. One whose dice beat its
      Starting Wounds sleeps this turn, and is hit without a roll.
    gm_notes: >-
      The app puts all the dice on one monster. To share them out, roll by hand and give each
      sleeper Asleep.
    options:
      - id: cast
        label: Sleep
        target: monsters
        in_fight: true
        cost: {power: 5}
        purpose: folly
        do:
          - {say: "{actor} casts Sleep.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {let: {chance: (actor.level)D6}, label: "{this} on {target}", by: actor}
                  - {give: under-sleep, to: target, until: turn, if: chance > target.wounds}

  - id: cause-animosity
    title: Cause Animosity
    origin: community
    group: spell
    tags: [special-spell]
    text: >-
      On a roll of 4+, each kind of monster on the board section spends this turn fighting another
      kind.
    gm_notes: The app picks each victim at random, and makes the attacks at once.
    options:
      - id: cast
        label: Cause Animosity
        if: count(distinct(monsters.entry)) > 1
        in_fight: true
        cost: {power: 6}
        purpose: folly
        do:
          - {say: "{actor} casts Cause Animosity.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - each: distinct(monsters.entry)
                as: breed
                do:
                  - {let: {chance: D6}, label: "{this} on {breed}", by: actor}
                  - attempt: spell_effect
                    if: chance >= 4
                    on: monsters where it.entry == breed
                    do:
                      - let: {rivals: monsters where it.entry != breed}
                      - call: turn-on-its-own

  - id: create-bridge
    title: Create Bridge
    origin: community
    group: spell
    tags: [special-spell]
    by_hand: true
    text: A bridge one square wide spans a pit or chasm. Keeping it there costs 2 Power each turn.
    options:
      - id: cast
        label: Create Bridge
        in_fight: true
        cost: {power: 6}
        purpose: folly
        do:
          - {say: "{actor} casts Create Bridge.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - say: A narrow bridge takes shape. It needs 2 Power each turn.

  - id: wings-of-power
    title: Wings of Power
    origin: community
    group: spell
    tags: [special-spell]
    text: >-
      One Warrior flies at the usual Move this turn. The flyer cannot attack, and only missiles and magic
      can reach that high.
    options:
      - id: cast
        label: Wings of Power
        target: here where not it has 'under-wings-of-power'
        in_fight: true
        cost: {power: 6}
        purpose: folly
        do:
          - {say: "{actor} casts Wings of Power.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-wings-of-power, to: target, until: turn}

  - id: glory
    title: Glory
    origin: community
    group: spell
    tags: [special-spell]
    text: Every Warrior has +1 Attack this turn.
    options:
      - id: cast
        label: Glory
        if: fighting and not self has 'under-glory'
        in_fight: true
        cost: {power: 7}
        purpose: folly
        do:
          - {say: "{actor} casts Glory.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-glory, to: here, until: turn}

  - id: time-freeze
    title: Time Freeze
    origin: community
    group: spell
    tags: [special-spell]
    text: Once a turn. On a roll of 3+ the Warriors have a second Warriors’ Phase.
    options:
      - id: cast
        label: Time Freeze
        if: fighting
        once_per: turn
        in_fight: true
        cost: {power: 7}
        purpose: folly
        do:
          - {say: "{actor} casts Time Freeze.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {let: {chance: D6}, label: "Time Freeze, on a 3+", by: actor}
              - if: chance >= 3
                then:
                  - say: Time stands still. The Warriors may move and fight again.
                  - {give: extra-attacks, to: here, value: attacks, until: turn}

  - id: warp-jump
    title: Warp Jump
    origin: community
    group: spell
    tags: [special-spell]
    by_hand: true
    text: >-
      The Wizard and any adjacent Warriors appear anywhere already explored, standing as they
      stood. Any group left without light is lost.
    options:
      - id: cast
        label: Warp Jump
        in_fight: true
        cost: {power: 7}
        purpose: folly
        do:
          - {say: "{actor} casts Warp Jump.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - note: Move {actor} and those next to {actor.him} to a place that they have explored.

  - id: chorus-of-valour
    title: Chorus of Valour
    origin: community
    group: spell
    tags: [special-spell]
    text: No Warrior feels Fear or Terror this turn.
    options:
      - id: cast
        label: Chorus of Valour
        if: not self has 'under-chorus-of-valour'
        in_fight: true
        cost: {power: 8}
        purpose: folly
        do:
          - {say: "{actor} casts Chorus of Valour.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-chorus-of-valour, to: here, until: turn}

  - id: hounds-of-grimnair
    title: Hounds of Grimnair
    origin: community
    group: spell
    tags: [special-spell]
    text: >-
      Calls up a hound for each of the Wizard’s Battle-levels, until the fight ends. Roll for each
      hound every turn: on 5+ it deals a monster 1D6 Wounds, with no deductions, and on 1 or 2 it is
      gone.
    options:
      - id: cast
        label: Hounds of Grimnair
        if: fighting and not self has 'hounds-at-heel'
        in_fight: true
        cost: {power: 9}
        purpose: harm
        do:
          - {say: "{actor} casts Hounds of Grimnair.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: hounds-at-heel, to: actor, value: level, until: fight}
              - call: hounds-hunt

  - id: winds-of-fate
    title: Winds of Fate
    origin: community
    group: spell
    tags: [special-spell]
    text: Every Warrior may re-roll one die this turn.
    options:
      - id: cast
        label: Winds of Fate
        if: not self has 'under-winds-of-fate'
        in_fight: true
        cost: {power: 10}
        purpose: folly
        do:
          - {say: "{actor} casts Winds of Fate.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-winds-of-fate, to: here, until: turn}

  - id: tower-of-isolation
    title: Tower of Isolation
    origin: community
    group: spell
    tags: [special-spell]
    by_hand: true
    text: Carries the Wizard from the dungeon to the nearest Settlement, or back again.
    options:
      - id: cast
        label: Tower of Isolation
        in_fight: true
        cost: {power: 11}
        purpose: folly
        do:
          - {say: "{actor} casts Tower of Isolation.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - note: >-
                  {actor} travels between the dungeon and the nearest Settlement. Move {actor.him} by hand.

  - id: transport-of-the-damned
    title: Transport of the Damned
    origin: community
    group: spell
    tags: [special-spell]
    by_hand: true
    text: >-
      Carries all the Warriors from the dungeon to the nearest Settlement, or back again. Each but
      the Wizard is destroyed on a roll of 1.
    options:
      - id: cast
        label: Transport of the Damned
        in_fight: true
        cost: {power: 12}
        purpose: folly
        do:
          - {say: "{actor} casts Transport of the Damned.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - note: >-
                  Move the Warriors by hand, and roll 1D6 for each but {actor}. A 1 destroys that Warrior.

  - id: under-invisibility
    title: Invisibility
    origin: community
    group: state
    text: Cannot be attacked, and can do nothing hostile.
    modifiers: {pinned: -9}
    rules:
      - id: out-of-reach
        when: monsters_phase
        order: 69
        do:
          - call: turn-monsters-away
      - id: no-blows
        when: target
        do:
          - let: {cancelled: true}
      - id: no-spells
        when: spell_effect
        side: attacking
        do:
          - let: {cancelled: true}

  - id: under-sleep
    title: Asleep
    origin: community
    group: state
    text: Does nothing this turn, and is hit without a roll.
    modifiers: {helpless: 1, to_be_hit: 9}
    rules:
      - id: defenceless
        when: hit
        side: defending
        order: 5
        do:
          - let: {hits: true}

  - id: under-wings-of-power
    title: Wings of Power
    origin: community
    group: state
    text: "Flying: makes no attacks, and is out of reach of all but missiles and magic."
    modifiers: {pinned: -9}
    rules:
      - id: out-of-reach
        when: monsters_phase
        order: 69
        do:
          - call: turn-monsters-away
      - id: no-blows
        when: target
        if: melee or attacker == self
        do:
          - let: {cancelled: true}

  - id: under-glory
    title: Glory
    origin: community
    group: state
    text: +1 Attack this turn.
    modifiers: {attacks: 1}

  - id: under-chorus-of-valour
    title: Chorus of Valour
    origin: community
    group: state
    text: Passes tests against Fear and Terror, and ignores any already failed.
    modifiers:
      nerve: 20
      to_hit: >-
        count(things where it is 'afraid' and it.value == foe.entry) + 2 x count(things where it is
        'terrified' and it.value == foe.entry)
      casting: >-
        -(count(things where it is 'afraid' and it.value == foe.entry) + 2 x count(things where it
        is 'terrified' and it.value == foe.entry))

  - id: hounds-at-heel
    title: "{value} Hounds of Grimnair"
    origin: community
    group: state
    text: They hunt in each Warriors’ Phase.
    rules:
      - id: hunt
        when: warriors_phase
        do:
          - call: hounds-hunt

  - id: under-winds-of-fate
    title: Winds of Fate
    origin: community
    group: state
    by_hand: true
    text: May re-roll one die this turn.
