traits:
  - id: dodge
    title: Dodge
    origin: community
    group: skill
    text: Any hit on you is avoided on a roll of 6.
    rules:
      - id: dodge
        when: negate
        side: defending
        if: not cancelled and helpless < 1 and D6 == 6
        do:
          - let: {cancelled: true}

  - id: leap
    title: Leap
    origin: community
    group: skill
    tags: [elf-skill]
    by_hand: true
    text: >-
      Once a turn, jump over one square, whatever is in it. It counts as one square of your Move.

  - id: sureshot
    title: Sureshot
    origin: community
    group: skill
    tags: [elf-skill]
    text: Re-roll one missed shot each turn.
    gm_notes: With real dice, re-roll the miss before counting the hits.
    rules:
      - id: second-try
        when: hit
        side: attacking
        if: missile and not hits
        once_per: turn
        order: 10
        do:
          - call: roll-to-hit-again

  - id: doomstrike
    title: Doomstrike
    origin: community
    group: skill
    tags: [elf-skill]
    text: Once an adventure, +3 to hit for one turn.
    options:
      - id: doomstrike
        label: Use Doomstrike
        if: fighting and attacks_left == attacks
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: sure-aim, to: actor, value: 3, until: turn}

  - id: herblore
    title: Herblore
    origin: community
    group: skill
    tags: [elf-skill]
    text: >-
      Once a turn, treat one Warrior. A roll of 4 or 5 heals 1D6 Wounds and a 6 heals 2D6, but a 1
      costs the patient 1D6.
    options:
      - id: herblore
        label: Treat with herbs
        target: here where wounds_left < wounds
        once_per: turn
        in_fight: true
        purpose: heal
        do:
          - {let: {remedy: D6}, label: "{actor} treats {target} with herbs", by: actor}
          - {wound: 1D6, to: target, if: remedy == 1}
          - {heal: "(if(remedy == 6, 2, 1))D6", to: target, if: remedy >= 4}

  - id: rapid-fire
    title: Rapid Fire
    origin: community
    group: skill
    tags: [elf-skill]
    text: One more shot each turn.
    modifiers: {extra_shots: 1}

  - id: power-shot
    title: Power Shot
    origin: community
    group: skill
    tags: [elf-skill]
    text: +2 damage with a bow.
    modifiers: {damage_bonus: "if(missile, 2, 0)"}

  - id: evade
    title: Evade
    origin: community
    group: skill
    tags: [elf-skill]
    by_hand: true
    text: >-
      With a free square next to you, avoid a hit on a roll of 5+ by stepping into it. Monsters that
      have yet to attack may follow, and any that you newly meet wait until next turn.
    gm_notes: The app rolls while fewer than four monsters are on the Elf. Move the figures by hand.
    rules:
      - id: evade
        when: negate
        side: defending
        if: not cancelled and helpless < 1 and count(engaged) < 4 and D6 >= 5
        do:
          - let: {cancelled: true}

  - id: pinion
    title: Pinion
    origin: community
    group: skill
    tags: [elf-skill]
    text: >-
      Trade all your Attacks for one shot at a monster with a wall at its back. If it hits, a roll
      of 5+ nails the monster there for the turn.
    options:
      - id: pinion
        label: Pinion a monster to the wall
        if: fighting and attacks_left == attacks and bow and pinned < 1
        target: monsters
        once_per: turn
        in_fight: true
        purpose: folly
        do:
          - {give: attacks-given-up, to: actor, value: attacks, until: turn, quiet: true}
          - {give: pinioning, to: actor, until: turn, quiet: true}
          - {attack: target, missile: true}
          - {take: things where it is 'pinioning', quiet: true}

  - id: hypnosis
    title: Hypnosis
    origin: community
    group: skill
    tags: [elf-skill]
    text: With no monsters about, spend a whole turn in a trance to regain 1D6 Wounds at its end.
    options:
      - id: hypnosis
        label: Sink into a trance
        if: wounds_left < wounds
        once_per: turn
        purpose: heal
        do:
          - {give: in-a-trance, to: actor, until: turn}

  - id: forest-walker
    title: Forest Walker
    origin: community
    group: skill
    tags: [elf-skill]
    text: >-
      A journey to a Settlement takes one week less. On the way you brew 1D6 potions, each of which
      heals as many Wounds as your Battle-level.

  - id: parry
    title: Parry
    origin: community
    group: skill
    tags: [elf-skill]
    text: A hand-to-hand hit on you is turned aside on a roll of 6.
    rules:
      - id: parry
        when: negate
        side: defending
        if: melee and not cancelled and helpless < 1 and D6 == 6
        do:
          - let: {cancelled: true}

  - id: pinioning
    title: Pinioning
    origin: community
    group: state
    text: This shot may nail its target to the wall.
    rules:
      - id: nail
        when: apply
        side: attacking
        if: missile and target.standing
        do:
          - {let: {nailed: D6}, label: "Pinion, on a 5+", by: self}
          - {give: held-fast, to: target, until: turn, if: nailed >= 5}

  - id: in-a-trance
    title: In a trance
    origin: community
    group: state
    text: Regains 1D6 Wounds at the end of the turn, unless monsters come.
    modifiers: {helpless: 1}
    rules:
      - id: disturbed
        when: placed
        order: 10
        do:
          - take: this
      - id: mend
        when: turn_end
        order: 30
        do:
          - {heal: 1D6, to: self}

tables:
  - id: elf-skills
    title: Elf skills
    tags: [minor]
    origin: community
    dice: 2D6
    rows:
      - roll: 2
        title: Leap
        do:
          - if: actor has 'leap'
            then:
              - call: another-elf-skill
            else:
              - {give: leap, to: actor}
      - roll: 3
        title: Sureshot
        do:
          - if: actor has 'sureshot'
            then:
              - call: another-elf-skill
            else:
              - {give: sureshot, to: actor}
      - roll: 4
        title: Doomstrike
        do:
          - if: actor has 'doomstrike'
            then:
              - call: another-elf-skill
            else:
              - {give: doomstrike, to: actor}
      - roll: 5
        title: Herblore
        do:
          - if: actor has 'herblore'
            then:
              - call: another-elf-skill
            else:
              - {give: herblore, to: actor}
      - roll: 6
        title: Rapid Fire
        do:
          - if: actor has 'rapid-fire'
            then:
              - call: another-elf-skill
            else:
              - {give: rapid-fire, to: actor}
      - roll: 7
        title: Power Shot
        do:
          - if: actor has 'power-shot'
            then:
              - call: another-elf-skill
            else:
              - {give: power-shot, to: actor}
      - roll: 8
        title: Evade
        do:
          - if: actor has 'evade'
            then:
              - call: another-elf-skill
            else:
              - {give: evade, to: actor}
      - roll: 9
        title: Pinion
        do:
          - if: actor has 'pinion'
            then:
              - call: another-elf-skill
            else:
              - {give: pinion, to: actor}
      - roll: 10
        title: Hypnosis
        do:
          - if: actor has 'hypnosis'
            then:
              - call: another-elf-skill
            else:
              - {give: hypnosis, to: actor}
      - roll: 11
        title: Forest Walker
        do:
          - if: actor has 'forest-walker'
            then:
              - call: another-elf-skill
            else:
              - {give: forest-walker, to: actor}
      - roll: 12
        title: Parry
        do:
          - if: actor has 'parry'
            then:
              - call: another-elf-skill
            else:
              - {give: parry, to: actor}

procedures:
  - id: another-elf-skill
    title: A skill already known is rolled again
    do:
      - {table: elf-skills, if: count(actor.things where it is 'elf-skill') < 11}
