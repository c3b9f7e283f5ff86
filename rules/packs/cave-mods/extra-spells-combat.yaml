# The extra spells that are cast in a fight. Each can be cast once a turn.
traits:
  - id: wave-of-force
    title: Wave of Force
    origin: community
    mod: extra-spells
    group: spell
    tags: [extra-spell]
    text: >-
      Costs 3 Wounds, once a turn. Each monster in contact with a Warrior takes 2 Wounds, with no
      deductions, unless it resists.
    gm_notes: To have the monsters block it, give any of them the state Shielded by Magic.
    options:
      - id: cast
        label: Wave of Force (3 Wounds)
        if: wounds_left > 3 and any(monsters where opponent and dormant < 1)
        once_per: turn
        in_fight: true
        purpose: harm
        do:
          - let: {blood: 3, school: "'wizard'"}
          - call: pay-in-wounds
          - attempt: casting
            do:
              - if: monsters has 'shielded-by-magic'
                then:
                  - say: The wave breaks on a wall that nobody can see.
                else:
                  - attempt: spell_effect
                    on: monsters where opponent and dormant < 1
                    do: [{wound: 2, to: target, by: actor}]

  - id: slow-spell
    title: Slow
    origin: community
    mod: extra-spells
    group: spell
    tags: [extra-spell]
    text: Costs 2 Wounds, once a turn. Unless it resists, one monster is at −2 Weapon Skill for the fight.
    options:
      - id: cast
        label: Slow (2 Wounds)
        if: &two-in-a-fight wounds_left > 2 and any(monsters where dormant < 1)
        target: monsters where dormant < 1 and not it has 'under-slow'
        once_per: turn
        in_fight: true
        purpose: harm
        do:
          - let: {blood: 2, school: "'wizard'"}
          - call: pay-in-wounds
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {give: under-slow, to: target, until: fight}
                  - say: "{target} begins to move as if through deep water."

  - id: rally-spell
    title: Rally
    origin: community
    mod: extra-spells
    group: spell
    tags: [extra-spell]
    text: Costs 2 Wounds, once a turn. You and every Warrior with you have +1 Weapon Skill for the fight.
    options:
      - id: cast
        label: Rally (2 Wounds)
        if: wounds_left > 2 and any(monsters where dormant < 1) and any(here where not it has 'under-rally')
        once_per: turn
        in_fight: true
        purpose: boost
        do:
          - let: {blood: 2, school: "'wizard'"}
          - call: pay-in-wounds
          - {attempt: casting, do: [{give: under-rally, to: here, until: fight}]}

  - id: silence-spell
    title: Silence
    origin: community
    mod: extra-spells
    group: spell
    tags: [extra-spell]
    text: Costs 2 Wounds, once a turn. Unless it resists, one monster casts no more spells in this fight.
    rules:
      # A monster whose magic is a rule of its own is known for a caster once it has cast.
      - id: mark-the-caster
        when: casting
        order: 1
        if: attacker and not attacker.warrior
        do:
          - {set: xs_seen_casting, of: attacker}
    options:
      - id: cast
        label: Silence (2 Wounds)
        if: *two-in-a-fight
        target: >-
          monsters where not it has 'under-silence' and (xs_seen_casting or it has 'necromantic-magic'
          or it has 'basic-necromancy' or it has 'grimoire' or it has 'chaos-magic')
        once_per: turn
        in_fight: true
        purpose: harm
        do:
          - let: {blood: 2, school: "'wizard'"}
          - call: pay-in-wounds
          - attempt: casting
            do:
              - attempt: spell_effect
                on: target
                do:
                  - {give: under-silence, to: target, until: fight}
                  - say: "{target} mouths a curse, and no sound comes."

  - id: frenzy-spell
    title: Frenzy
    origin: community
    mod: extra-spells
    group: spell
    tags: [extra-spell]
    text: Costs 3 Wounds, once a turn. One Warrior’s hand-to-hand blows do double Wounds for the fight.
    options:
      - id: cast
        label: Frenzy (3 Wounds)
        if: wounds_left > 3 and any(monsters where dormant < 1)
        target: here where not it has 'under-frenzy'
        once_per: turn
        in_fight: true
        purpose: boost
        do:
          - let: {blood: 3, school: "'wizard'"}
          - call: pay-in-wounds
          - {attempt: casting, do: [{give: under-frenzy, to: target, until: fight}]}

  - id: mirror-image
    title: Mirror Image
    origin: community
    mod: extra-spells
    group: spell
    tags: [extra-spell]
    text: >-
      Costs 2 Wounds, once a turn. One Warrior gains a double, which takes the next weapon or claw
      that would have hit. Spells are not fooled.
    options:
      - id: cast
        label: Mirror Image (2 Wounds)
        if: *two-in-a-fight
        target: here where not it has 'under-mirror-image'
        once_per: turn
        in_fight: true
        purpose: boost
        do:
          - let: {blood: 2, school: "'wizard'"}
          - call: pay-in-wounds
          - {attempt: casting, do: [{give: under-mirror-image, to: target, until: adventure}]}

  - id: shielded-by-magic
    title: Shielded by Magic
    origin: community
    mod: extra-spells
    group: state
    text: While this monster is in the fight, a Wave of Force harms none of them.

  - id: under-slow
    title: Slowed by a spell
    origin: community
    mod: extra-spells
    group: state
    tags: [skill-penalty]
    text: −2 Weapon Skill until the fight is over.
    modifiers: {weapon_skill: -2}

  - id: under-rally
    title: Rallied
    origin: community
    mod: extra-spells
    group: state
    text: +1 Weapon Skill until the fight is over.
    modifiers: {weapon_skill: 1}

  - id: under-silence
    title: Silenced
    origin: community
    mod: extra-spells
    group: state
    text: It casts no spells until the fight is over.
    rules:
      - id: no-voice
        when: casting
        side: attacking
        order: 1
        do:
          - let: {cancelled: true}
          - {say: "{self} cannot utter the spell.", routine: true}

  - id: under-frenzy
    title: In a frenzy
    origin: community
    mod: extra-spells
    group: state
    text: Until the fight is over, whatever a hand-to-hand blow does after deductions is doubled.
    rules:
      - id: double
        when: deductions
        side: attacking
        order: 95
        if: melee
        do:
          - let: {damage: "damage + max(damage - max(deducted, 0), 0)"}

  - id: under-mirror-image
    title: Mirrored
    origin: community
    mod: extra-spells
    group: state
    text: The next blow or missile from a monster that would hit this Warrior misses.
    rules:
      - id: wrong-one
        when: negate
        side: defending
        order: 10
        if: (melee or missile) and not (attacker.warrior or cancelled)
        do:
          - let: {cancelled: true}
          - say: "{attacker} strikes the wrong {self}, who bursts like a bubble."
          - {take: this, quiet: true}
