traits:
  - id: berserk
    title: Berserk
    origin: community
    group: skill
    text: >-
      Before fighting, roll 1D6 and add the monsters you have slain in this fight, with +1 from
      Battle-level 4 and +2 from 8. A total of 6 gives +1 Attack until the fight ends. On a natural
      1, each Warrior next to you takes 1 Wound.
    gm_notes: On a natural 1, deal the Wounds by hand.
    rules:
      - id: count-kills
        when: slain
        side: attacking
        do:
          - {set: kills_this_fight, of: self, add: 1}
      - id: calm-down
        when: turn_end
        if: kills_this_fight > 0 and not fighting
        do:
          - {set: kills_this_fight, of: self, to: 0}
    options:
      - id: berserk
        label: Go berserk
        if: fighting and attacks_left == attacks and not self has 'berserk-fury'
        once_per: turn
        in_fight: true
        purpose: boost
        do:
          - {let: {fury: D6}, label: "{actor} tries to go berserk", by: actor}
          - say: "{actor} lashes out blindly. Each Warrior next to {actor.him} takes 1 Wound."
            if: fury == 1
          - give: berserk-fury
            to: actor
            until: fight
            if: fury > 1 and fury + kills_this_fight + level / 4 >= 6

  - id: hunters-eye
    title: Hunter’s Eye
    origin: community
    group: skill
    tags: [barbarian-skill]
    text: Shoot once for each of your Attacks, unless you are berserk.
    modifiers: {extra_shots: "if(self has 'berserk-fury' or bow is 'short-bow', 0, attacks - 1)"}

  - id: battle-blades
    title: Battle Blades
    origin: community
    group: skill
    tags: [barbarian-skill]
    text: In the first turn of a fight, a roll of 4+ doubles your Attacks.
    gm_notes: The app allows one try in each fight. It is meant for the first turn.
    options:
      - id: battle-blades
        label: Try Battle Blades
        if: fighting and attacks_left == attacks
        once_per: fight
        in_fight: true
        purpose: boost
        do:
          - {let: {whirl: D6}, label: "{actor} tries Battle Blades", by: actor}
          - {give: extra-attacks, to: actor, value: attacks, until: turn, if: whirl >= 4}

  - id: battle-rage
    title: Battle Rage
    origin: community
    group: skill
    tags: [barbarian-skill]
    text: >-
      Once a dungeon, for one turn, add your Battle-level to your Attacks or to your rolls to hit,
      or add twice your level to your Strength.
    options:
      - id: battle-rage
        label: Fly into a Battle Rage
        if: fighting and attacks_left == attacks
        once_per: dungeon
        in_fight: true
        purpose: boost
        do:
          - ask: What does {actor} gain from {actor.his} rage?
            who: actor
            choices:
              - label: Attacks
                do:
                  - {give: extra-attacks, to: actor, value: level, until: turn}
              - label: Accuracy
                do:
                  - {give: sure-aim, to: actor, value: level, until: turn}
              - label: Strength
                do:
                  - {give: raging-strength, to: actor, value: 2 x level, until: turn}

  - id: run
    title: Run
    origin: community
    group: skill
    tags: [barbarian-skill]
    text: Before moving, a roll of 5+ doubles your Move and frees you from pinning.
    options:
      - id: run
        label: Try to run
        if: fighting
        once_per: turn
        in_fight: true
        purpose: folly
        do:
          - {let: {dash: D6}, label: "{actor} tries to run", by: actor}
          - if: dash >= 5
            then:
              - {give: swift, to: actor, value: movement, until: turn}
              - {give: broken-free, to: actor, until: turn}

  - id: ignore-wounds
    title: Ignore Wounds
    origin: community
    group: skill
    tags: [barbarian-skill]
    text: Whenever you are taken to 0 Wounds, a roll of 5+ keeps you standing on 1.
    rules:
      - id: stay-up
        when: at_zero
        side: defending
        order: 10
        if: not self.standing and D6 >= 5
        do:
          - say: "{self} will not fall."
          - {heal: 1, to: self}

  - id: shield-wall
    title: Shield Wall
    origin: community
    group: skill
    tags: [barbarian-skill]
    text: Once a dungeon, your shield stops one blow completely.
    gm_notes: It is offered when a blow would take the Barbarian to 0 Wounds.
    rules:
      - id: stop-the-blow
        when: deductions
        side: defending
        order: 90
        if: >-
          (melee or missile) and not cancelled and damage - deducted >= wounds_left and not
          this.entry in things.value and (things where it.equipped) is 'any-shield'
        do:
          - ask: This blow would fell {self}. Use Shield Wall?
            who: self
            choices:
              - label: Block it
                do:
                  - let: {cancelled: true}
                  - {give: used-up, to: self, value: this.entry, until: dungeon}
              - label: Save it for later

  - id: duckback
    title: Duckback
    origin: community
    group: skill
    tags: [barbarian-skill]
    text: +1 on rolls to escape from pinning.
    modifiers: {pinning: -1}

  - id: sixth-sense
    title: Sixth Sense
    origin: community
    group: skill
    tags: [barbarian-skill]
    by_hand: true
    text: Before entering a new board section, a roll of 5+ tells you what waits there.
    options:
      - id: sixth-sense
        label: Use Sixth Sense
        if: dungeon
        once_per: turn
        purpose: folly
        do:
          - {let: {hunch: D6}, label: "{actor} uses {actor.his} Sixth Sense", by: actor}
          - {note: "Tell {actor} what waits in the next board section.", if: hunch >= 5}

  - id: reaction-strike
    title: Reaction Strike
    origin: community
    group: skill
    tags: [barbarian-skill]
    text: When monsters are placed next to you, make one free attack on one of them.
    rules:
      - id: strike
        when: placed
        order: 40
        if: any(arrivals where opponent == self)
        once_per: turn
        do:
          - attack: first(arrivals where opponent == self)

  - id: grapple
    title: Grapple
    origin: community
    group: skill
    tags: [barbarian-skill]
    text: >-
      Trade all your Attacks for one. If it hits, it deals 1D6 times your Battle-level, ignoring
      armour.
    options:
      - id: grapple
        label: Grapple with the next attack
        if: fighting and attacks_left == attacks
        once_per: turn
        in_fight: true
        purpose: folly
        do:
          - {give: attacks-given-up, to: actor, value: attacks - 1, until: turn, quiet: true}
          - {give: grappling, to: actor, until: turn}

  - id: brute-strength
    title: Brute Strength
    origin: community
    group: skill
    tags: [barbarian-skill]
    by_hand: true
    text: >-
      If 1D6 plus your Strength beats a monster’s Strength, shove it back a square and step into its
      place before you attack.
    options:
      - id: shove
        label: Shove a monster back
        if: any(engaged)
        target: engaged
        once_per: turn
        in_fight: true
        purpose: folly
        do:
          - {let: {heave: D6 + strength}, label: "{actor} shoves {target}", by: actor}
          - if: heave > target.strength
            then:
              - say: "{actor} drives {target} back a square."
            else:
              - say: "{target} does not budge."

  - id: berserk-fury
    title: Berserk fury
    origin: community
    group: state
    text: +1 Attack until the fight ends.
    modifiers: {attacks: 1}

  - id: raging-strength
    title: "Raging: +{value} Strength"
    origin: community
    group: state
    text: For this turn.
    modifiers: {strength: this.value}

  - id: grappling
    title: Grappling
    origin: community
    group: state
    text: The next hit deals 1D6 times this Warrior’s Battle-level, ignoring armour.
    rules:
      - id: crush
        when: damage
        side: attacking
        if: melee
        order: 70
        do:
          - {let: {damage: 1D6 x level, deduct: "'no_armour'"}, label: "{self} grapples", by: self}
          - {take: this, quiet: true}

tables:
  - id: barbarian-skills
    title: Barbarian skills
    tags: [minor]
    origin: community
    dice: 2D6
    rows:
      - roll: 2
        title: Hunter’s Eye
        do:
          - if: actor has 'hunters-eye'
            then:
              - call: another-barbarian-skill
            else:
              - {give: hunters-eye, to: actor}
      - roll: 3
        title: Battle Blades
        do:
          - if: actor has 'battle-blades'
            then:
              - call: another-barbarian-skill
            else:
              - {give: battle-blades, to: actor}
      - roll: 4
        title: Battle Rage
        do:
          - if: actor has 'battle-rage'
            then:
              - call: another-barbarian-skill
            else:
              - {give: battle-rage, to: actor}
      - roll: 5
        title: Run
        do:
          - if: actor has 'run'
            then:
              - call: another-barbarian-skill
            else:
              - {give: run, to: actor}
      - roll: 6
        title: Ignore Wounds
        do:
          - if: actor has 'ignore-wounds'
            then:
              - call: another-barbarian-skill
            else:
              - {give: ignore-wounds, to: actor}
      - roll: 7
        title: Shield Wall
        do:
          - if: actor has 'shield-wall'
            then:
              - call: another-barbarian-skill
            else:
              - {give: shield-wall, to: actor}
      - roll: 8
        title: Duckback
        do:
          - if: actor has 'duckback'
            then:
              - call: another-barbarian-skill
            else:
              - {give: duckback, to: actor}
      - roll: 9
        title: Sixth Sense
        do:
          - if: actor has 'sixth-sense'
            then:
              - call: another-barbarian-skill
            else:
              - {give: sixth-sense, to: actor}
      - roll: 10
        title: Reaction Strike
        do:
          - if: actor has 'reaction-strike'
            then:
              - call: another-barbarian-skill
            else:
              - {give: reaction-strike, to: actor}
      - roll: 11
        title: Grapple
        do:
          - if: actor has 'grapple'
            then:
              - call: another-barbarian-skill
            else:
              - {give: grapple, to: actor}
      - roll: 12
        title: Brute Strength
        do:
          - if: actor has 'brute-strength'
            then:
              - call: another-barbarian-skill
            else:
              - {give: brute-strength, to: actor}

procedures:
  - id: another-barbarian-skill
    title: A skill already known is rolled again
    do:
      - {table: barbarian-skills, if: count(actor.things where it is 'barbarian-skill') < 11}
