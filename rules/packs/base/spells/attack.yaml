traits:
  - id: bloodblade
    title: Bloodblade
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      Once a turn. Each monster next to the Wizard takes 1 Wound on a roll of 6, with no deductions.
    options:
      - id: cast
        label: Bloodblade
        if: any(engaged)
        once_per: turn
        in_fight: true
        cost: {power: 1}
        purpose: harm
        do:
          - {say: "{actor} casts Bloodblade.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: actor.engaged
                do:
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - {wound: 1, to: target, by: actor, if: chance >= 6}

  - id: sting-spell
    title: Sting
    origin: community
    group: spell
    tags: [attack-spell]
    text: One monster takes 1 Wound on a roll of 4+, with no deductions.
    options:
      - id: cast
        label: Sting
        target: monsters
        in_fight: true
        cost: {power: 1}
        purpose: harm
        do:
          - {say: "{actor} casts Sting.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - {wound: 1, to: target, by: actor, if: chance >= 4}

  - id: flesh-worm
    title: Flesh Worm
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      One monster takes 1 Wound, with no deductions. As each later turn starts, it takes another on
      a roll of 5+, or else the worm dies.
    options:
      - id: cast
        label: Flesh Worm
        target: monsters where not it has 'under-flesh-worm'
        in_fight: true
        cost: {power: 2}
        purpose: harm
        do:
          - {say: "{actor} casts Flesh Worm.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {give: under-flesh-worm, to: target, value: actor}
                  - {wound: 1, to: target, by: actor}

  - id: strength-spell
    title: Strength
    origin: community
    group: spell
    tags: [attack-spell]
    text: One Warrior has +1 Strength this turn.
    options:
      - id: cast
        label: Strength
        if: fighting
        target: here where not it has 'under-strength'
        in_fight: true
        cost: {power: 2}
        purpose: folly
        do:
          - {say: "{actor} casts Strength.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-strength, to: target, until: turn}

  - id: fist-of-iron
    title: Fist of Iron
    origin: community
    group: spell
    tags: [attack-spell]
    text: Roll 1D6. If it is at least the distance in squares, one monster takes 1D6+1 damage.
    options:
      - id: cast
        label: Fist of Iron
        target: monsters
        in_fight: true
        cost: {power: 3}
        purpose: harm
        do:
          - {say: "{actor} casts Fist of Iron.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {squares: 1}
              - ask: How many squares away is {target}?
                if: not target in actor.engaged
                least: 1
                most: 6
                as: counted
                do:
                  - let: {squares: counted}
              - attempt: spell_effect
                on: target
                do:
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - {wound: 1D6 + 1, to: target, deduct: normal, by: actor, if: chance >= squares}

  - id: ice-blades
    title: Ice Blades
    origin: community
    group: spell
    tags: [attack-spell]
    text: Each monster next to the Wizard takes 1 Wound, with no deductions.
    options:
      - id: cast
        label: Ice Blades
        if: any(engaged)
        in_fight: true
        cost: {power: 3}
        purpose: harm
        do:
          - {say: "{actor} casts Ice Blades.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: actor.engaged
                do:
                  - {wound: 1, to: target, by: actor}

  - id: ogre-strength
    title: Ogre Strength
    origin: community
    group: spell
    tags: [attack-spell]
    text: One Warrior deals +2 damage hand to hand this turn.
    options:
      - id: cast
        label: Ogre Strength
        if: fighting
        target: here where not it has 'under-ogre-strength'
        in_fight: true
        cost: {power: 3}
        purpose: folly
        do:
          - {say: "{actor} casts Ogre Strength.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-ogre-strength, to: target, until: turn}

  - id: acid-blast
    title: Acid Blast
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      Takes 4 Power plus the Wizard’s Battle-level. The first figure in a straight line takes 2D6
      damage plus that level. If it dies, the jet goes on to the next.
    options:
      - id: cast
        label: Acid Blast
        target: monsters
        in_fight: true
        cost: {power: 4 + actor.level}
        purpose: harm
        do:
          - {say: "{actor} casts Acid Blast.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {victim: target}
              - repeat: 20
                until: not victim
                do:
                  - attempt: spell_effect
                    on: victim
                    do:
                      - {wound: 2D6 + actor.level, to: target, deduct: normal, by: actor}
                  - let: {goes_on: not victim.alive and any(monsters), victim: nobody}
                  - ask: Is anyone else in the line of the acid?
                    if: goes_on
                    choices:
                      - label: Nobody
                      - label: Someone is
                        do:
                          - choose: monsters + (here where it != actor)
                            title: Who is next in line?
                            as: behind
                            do:
                              - let: {victim: behind}

  - id: ice-tomb
    title: Ice Tomb
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      Roll 1D6, with +1 for every 2 extra Power spent. If that beats a monster’s Toughness, it is
      frozen: it cannot act or be attacked. Keeping it so costs its Toughness in Power each turn.
    options:
      - id: cast
        label: Ice Tomb
        target: monsters where not it has 'under-ice-tomb'
        in_fight: true
        cost: {power: 4}
        purpose: folly
        do:
          - {say: "{actor} casts Ice Tomb.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {owed: 0, payer: actor}
              - ask: How many points are added to the roll, at 2 Power each?
                if: power + power_tokens >= 2
                who: actor
                most: (power + power_tokens) / 2
                as: added
                do:
                  - let: {owed: 2 x added}
                  - call: pay-power
              - attempt: spell_effect
                on: target
                do:
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - give: under-ice-tomb
                    to: target
                    value: actor
                    if: chance + owed / 2 > target.toughness

  - id: lightning-bolt
    title: Lightning Bolt
    origin: community
    group: spell
    tags: [attack-spell]
    text: One monster in sight takes 2D6 damage.
    options:
      - id: cast
        label: Lightning Bolt
        target: monsters
        in_fight: true
        cost: {power: 4}
        purpose: harm
        do:
          - {say: "{actor} casts Lightning Bolt.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {wound: 2D6, to: target, deduct: normal, by: actor}

  - id: fireball
    title: Fireball
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      Up to four monsters in an area two squares by two each take 1D6 damage plus the Wizard’s
      Battle-level.
    options:
      - id: cast
        label: Fireball
        target: monsters
        in_fight: true
        cost: {power: 5}
        purpose: harm
        do:
          - {say: "{actor} casts Fireball.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {caught: list(target), among: monsters, up_to: 4}
              - call: ask-who-else
              - attempt: spell_effect
                on: caught
                do:
                  - {wound: 1D6 + actor.level, to: target, deduct: normal, by: actor}

  - id: firehammer
    title: Firehammer
    origin: community
    group: spell
    tags: [attack-spell]
    text: One monster next to the Wizard takes 3D6 damage.
    options:
      - id: cast
        label: Firehammer
        target: engaged
        in_fight: true
        cost: {power: 5}
        purpose: harm
        do:
          - {say: "{actor} casts Firehammer.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {wound: 3D6, to: target, deduct: normal, by: actor}

  - id: freeze
    title: Freeze
    origin: community
    group: spell
    tags: [attack-spell]
    text: Roll 1D6. That many monsters each take that many Wounds, with no deductions.
    options:
      - id: cast
        label: Freeze
        target: monsters
        in_fight: true
        cost: {power: 5}
        purpose: harm
        do:
          - {say: "{actor} casts Freeze.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {let: {frost: D6}, label: Freeze, by: actor}
              - let: {caught: list(target), among: monsters where dormant < 1, up_to: frost}
              - if: frost >= count(among)
                then: [{let: {caught: distinct(caught + among)}}]
                else: [{call: ask-who-else}]
              - attempt: spell_effect
                on: caught
                do:
                  - {wound: frost, to: target, by: actor}

  - id: pit-of-despair
    title: Pit of Despair
    origin: community
    group: spell
    tags: [attack-spell]
    by_hand: true
    text: >-
      The floor drops away for good in an area two squares by two. Each figure there dies on a roll
      of 1 or 2. The rest scramble to a free square nearby, and die if there is none.
    gm_notes: >-
      The app rolls for the monsters. Mark the pit, and deal with any Warrior in it, by hand.
    options:
      - id: cast
        label: Pit of Despair
        target: monsters
        in_fight: true
        cost: {power: 5}
        purpose: harm
        do:
          - {say: "{actor} casts Pit of Despair.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {caught: list(target), among: monsters, up_to: 4}
              - call: ask-who-else
              - attempt: spell_effect
                on: caught
                do:
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - {kill: target, by: actor, if: chance <= 2}

  - id: cataclysm
    title: Cataclysm
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      Up to four monsters in an area two squares by two each take 1D6 Wounds, with no deductions.
    options:
      - id: cast
        label: Cataclysm
        target: monsters
        in_fight: true
        cost: {power: 6}
        purpose: harm
        do:
          - {say: "{actor} casts Cataclysm.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {caught: list(target), among: monsters, up_to: 4}
              - call: ask-who-else
              - attempt: spell_effect
                on: caught
                do:
                  - {wound: 1D6, to: target, by: actor}

  - id: swords-of-doom
    title: Swords of Doom
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      One Warrior gains Attacks this turn: +1 from a Novice, +2 from a Champion, +3 from a Hero and
      +4 from a Lord.
    options:
      - id: cast
        label: Swords of Doom
        if: fighting
        target: here where not it has 'under-swords-of-doom'
        in_fight: true
        cost: {power: 6}
        purpose: folly
        do:
          - {say: "{actor} casts Swords of Doom.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - give: under-swords-of-doom
                to: target
                value: 1 + (actor.level >= 2) + (actor.level >= 5) + (actor.level >= 9)
                until: turn

  - id: weaponmaster
    title: Weaponmaster
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      One Warrior gains Weapon Skill this turn: +1 from a Novice, +2 from a Champion, +3 from a Hero
      and +4 from a Lord.
    options:
      - id: cast
        label: Weaponmaster
        if: fighting
        target: here where not it has 'under-weaponmaster'
        in_fight: true
        cost: {power: 6}
        purpose: folly
        do:
          - {say: "{actor} casts Weaponmaster.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - give: under-weaponmaster
                to: target
                value: 1 + (actor.level >= 2) + (actor.level >= 5) + (actor.level >= 9)
                until: turn

  - id: burning-storm
    title: Burning Storm
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      Roll a die for each of the Wizard’s Battle-levels. One monster takes the total of those that
      show 4+, with no deductions.
    options:
      - id: cast
        label: Burning Storm
        target: monsters
        in_fight: true
        cost: {power: 7}
        purpose: harm
        do:
          - {say: "{actor} casts Burning Storm.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {wound: sum(faces((actor.level)D6) where it >= 4), to: target, by: actor}

  - id: chain-lightning
    title: Chain Lightning
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      The nearest monster takes 1D6 damage plus the Wizard’s Battle-level. On a roll of 4+ the bolt
      leaps on to the next nearest, and so on. None is struck again until all have been.
    options:
      - id: cast
        label: Chain Lightning
        target: monsters
        in_fight: true
        cost: {power: 7}
        purpose: harm
        do:
          - {say: "{actor} casts Chain Lightning.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {victim: target, struck: list()}
              - repeat: 50
                until: not victim
                do:
                  - attempt: spell_effect
                    on: victim
                    do:
                      - {wound: 1D6 + actor.level, to: target, deduct: normal, by: actor}
                  - let: {struck: struck + victim, victim: nobody}
                  - let: {struck: list()}
                    if: not any(monsters where dormant < 1 and not it in struck)
                  - if: any(monsters where dormant < 1)
                    then:
                      - {let: {leap: D6}, label: "Does the lightning leap on?", by: actor}
                      - choose: monsters where dormant < 1 and not it in struck
                        if: leap >= 4
                        title: Which monster is nearest?
                        as: nearest
                        do:
                          - let: {victim: nearest}

  - id: hellbeast
    title: Hellbeast
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      This turn the Wizard fights as a beast, with no weapon: +1 Attack, +1 to hit and +2 damage.
      Fear and Terror have no effect.
    options:
      - id: cast
        label: Hellbeast
        if: fighting and not self has 'under-hellbeast'
        in_fight: true
        cost: {power: 8}
        purpose: folly
        do:
          - {say: "{actor} casts Hellbeast.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - {give: under-hellbeast, to: actor, until: turn}

  - id: spear-of-light
    title: Spear of Light
    origin: community
    group: spell
    tags: [attack-spell]
    text: One monster in sight takes 1D6 damage for each of the Wizard’s Battle-levels.
    options:
      - id: cast
        label: Spear of Light
        target: monsters
        in_fight: true
        cost: {power: 8}
        purpose: harm
        do:
          - {say: "{actor} casts Spear of Light.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {wound: (actor.level)D6, to: target, deduct: normal, by: actor}

  - id: windblast
    title: Windblast
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      One monster takes 1D6 Wounds for each of the Wizard’s Battle-levels, with no deductions, and
      can do nothing this turn.
    options:
      - id: cast
        label: Windblast
        target: monsters
        in_fight: true
        cost: {power: 10}
        purpose: harm
        do:
          - {say: "{actor} casts Windblast.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {wound: (actor.level)D6, to: target, by: actor}
                  - {give: held-fast, to: target, until: turn, if: target.alive}

  - id: carnival-of-death
    title: Carnival of Death
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      On a roll of 2+, each monster on the board section spends this turn attacking another monster.
    gm_notes: The app picks each victim at random, and makes the attacks at once.
    options:
      - id: cast
        label: Carnival of Death
        if: fighting
        in_fight: true
        cost: {power: 11}
        purpose: folly
        do:
          - {say: "{actor} casts Carnival of Death.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: monsters where dormant < 1
                do:
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - if: chance >= 2
                    then:
                      - let: {rivals: monsters where it != target}
                      - call: turn-on-its-own

  - id: window-of-the-void
    title: Window of the Void
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      A rift blocks one empty square in sight for this turn. Each monster next to it is dragged in
      on a roll of 5+.
    options:
      - id: cast
        label: Window of the Void
        target: monsters
        in_fight: true
        cost: {power: 11}
        purpose: harm
        do:
          - {say: "{actor} casts Window of the Void.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {caught: list(target), among: monsters, up_to: 8}
              - call: ask-who-else
              - attempt: spell_effect
                on: caught
                do:
                  - {let: {chance: D6}, label: "{this} on {target}", by: actor}
                  - {kill: target, by: actor, if: chance >= 5}

  - id: firestorm
    title: Firestorm
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      Roll 6D6 once. Up to four monsters in an area two squares by two each take that many Wounds,
      with no deductions.
    options:
      - id: cast
        label: Firestorm
        target: monsters
        in_fight: true
        cost: {power: 12}
        purpose: harm
        do:
          - {say: "{actor} casts Firestorm.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - let: {caught: list(target), among: monsters, up_to: 4}
              - call: ask-who-else
              - {let: {blaze: 6D6}, label: Firestorm, by: actor}
              - attempt: spell_effect
                on: caught
                do:
                  - {wound: blaze, to: target, by: actor}

  - id: transmute
    title: Transmute
    origin: community
    group: spell
    tags: [attack-spell]
    by_hand: true
    text: >-
      The Wizard rolls to hit one adjacent monster, and a hit destroys it. Its rolls to resist or
      dispel this are at −1.
    gm_notes: The app does not take 1 from the roll to resist or dispel.
    options:
      - id: cast
        label: Transmute
        target: engaged
        in_fight: true
        cost: {power: 12}
        purpose: harm
        do:
          - {say: "{actor} casts Transmute.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {give: transmuting-touch, to: actor, until: turn, quiet: true}
                  - {attack: target, by: actor}
                  - {take: actor.things where it is 'transmuting-touch', quiet: true}

  - id: vortex-of-destruction
    title: Vortex of Destruction
    origin: community
    group: spell
    tags: [attack-spell]
    text: >-
      Roll 2D6 for each monster on the board section. It is destroyed unless the total beats the
      Wizard’s Battle-level.
    options:
      - id: cast
        label: Vortex of Destruction
        if: fighting
        in_fight: true
        cost: {power: 12}
        purpose: harm
        do:
          - {say: "{actor} casts Vortex of Destruction.", routine: true}
          - let: {school: "'wizard'"}
          - attempt: casting
            do:
              - attempt: spell_effect
                on: monsters where dormant < 1
                do:
                  - {let: {chance: 2D6}, label: "{this} on {target}", by: actor}
                  - {kill: target, by: actor, if: chance <= actor.level}

  - id: under-flesh-worm
    title: Flesh Worm
    origin: community
    group: state
    text: Takes 1 Wound as each turn starts on a roll of 5+, or else the worm dies.
    rules:
      - id: gnaw
        when: turn_start
        do:
          - if: D6 >= 5
            then:
              - {wound: 1, to: self, by: this.value}
            else:
              - take: this

  - id: under-strength
    title: Strength
    origin: community
    group: state
    text: +1 Strength this turn.
    modifiers: {strength: 1}

  - id: under-ogre-strength
    title: Ogre Strength
    origin: community
    group: state
    text: +2 damage hand to hand this turn.
    modifiers: {damage_bonus: "if(missile, 0, 2)"}

  - id: under-ice-tomb
    title: Ice Tomb
    origin: community
    group: state
    text: Cannot act or be attacked while the Wizard keeps up the spell.
    modifiers: {helpless: 1}
    rules:
      - id: sealed
        when: target
        side: defending
        do:
          - let: {cancelled: true}
      - id: upkeep
        when: power_phase
        order: 20
        do:
          - let: {payer: this.value, owed: toughness}
          - if: payer.standing and payer.power + payer.power_tokens >= owed
            then:
              - ask: Keep {self} in the ice?
                who: payer
                choices:
                  - label: Let it thaw
                    do:
                      - take: this
                  - label: Keep it frozen
                    do:
                      - call: pay-power
            else:
              - take: this

  - id: under-swords-of-doom
    title: Swords of Doom {value}
    origin: community
    group: state
    text: +{value} Attacks this turn.
    modifiers: {attacks: this.value}

  - id: under-weaponmaster
    title: Weaponmaster {value}
    origin: community
    group: state
    text: +{value} Weapon Skill this turn.
    modifiers: {weapon_skill: this.value}

  - id: under-hellbeast
    title: Hellbeast
    origin: community
    group: state
    by_hand: true
    text: +1 Attack, +1 to hit and +2 damage, and no Fear or Terror. Put the weapon away.
    modifiers:
      attacks: 1
      to_hit: >-
        1 + count(things where it is 'afraid' and it.value == foe.entry) + 2 x count(things where it
        is 'terrified' and it.value == foe.entry)
      damage_bonus: 2
      nerve: 20

  - id: transmuting-touch
    title: Transmuting touch
    origin: community
    group: state
    text: A hit destroys its victim.
    rules:
      - id: transmute
        when: hit
        side: attacking
        order: 90
        if: hits
        do:
          - {kill: target, by: self}
