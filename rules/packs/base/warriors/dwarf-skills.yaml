traits:
  - id: runic-items
    title: Runic Items
    origin: community
    group: skill
    by_hand: true
    text: >-
      A Runesmith will inscribe each of your weapons with up to two runes for each Battle-level. A
      rune may be repeated.

  - id: mighty-blow
    title: Mighty Blow
    origin: community
    group: skill
    tags: [dwarf-skill]
    text: Once a turn, give up some Attacks to add 1D6 damage for each of them to your next blow.
    options:
      - id: mighty-blow
        label: Wind up a Mighty Blow
        if: fighting and attacks_left > 1
        once_per: turn
        in_fight: true
        purpose: folly
        do:
          - ask: How many Attacks does {actor} give up?
            who: actor
            least: 1
            most: attacks_left - 1
            as: forgone
            do:
              - {give: attacks-given-up, to: actor, value: forgone, until: turn, quiet: true}
              - {give: wound-up, to: actor, value: forgone, until: turn}

  - id: killing-blow
    title: Killing Blow
    origin: community
    group: skill
    tags: [dwarf-skill]
    text: A natural 6 to hit adds 2 damage.
    rules:
      - id: bonus
        when: damage
        side: attacking
        faces: [6]
        if: melee
        do:
          - let: {damage: damage + 2}

  - id: enraged
    title: Enraged
    origin: community
    group: skill
    tags: [dwarf-skill]
    text: >-
      You may roll 1D6 before fighting. On 5+ you gain 1D6 Attacks, but all your blows this turn are
      at −1 to hit. On a 1 they all miss.
    options:
      - id: enraged
        label: Give way to rage
        if: fighting and attacks_left == attacks
        once_per: turn
        in_fight: true
        purpose: boost
        do:
          - {let: {temper: D6}, label: "{actor} gives way to rage", by: actor}
          - if: temper == 1
            then:
              - say: "{actor} swings at thin air."
              - {give: attacks-given-up, to: actor, value: attacks, until: turn, quiet: true}
          - {give: in-a-rage, to: actor, value: 1D6, until: turn, if: temper >= 5}

  - id: endure
    title: Endure
    origin: community
    group: skill
    tags: [dwarf-skill]
    text: Once a dungeon, shrug off a blow that would take you to 0 Wounds.
    rules:
      - id: stop-the-blow
        when: deductions
        side: defending
        order: 90
        if: >-
          (melee or missile) and not cancelled and damage - deducted >= wounds_left and not
          this.entry in things.value
        do:
          - ask: This blow would fell {self}. Use Endure?
            who: self
            choices:
              - label: Endure it
                do:
                  - let: {cancelled: true}
                  - {give: used-up, to: self, value: this.entry, until: dungeon}
              - label: Save it for later

  - id: stonemaster
    title: Stonemaster
    origin: community
    group: skill
    tags: [dwarf-skill]
    by_hand: true
    text: >-
      With no monsters about, search a board section once for a secret door. A 5 finds the way to a
      dungeon room and a 6 to an objective room. A 1 brings down stones: 2D6 Wounds on each Warrior
      who fails an Initiative test.
    options:
      - id: stonemaster
        label: Sound the walls
        if: dungeon and not place in things.value
        purpose: folly
        do:
          - {give: walls-sounded, to: actor, value: place, until: dungeon, quiet: true}
          - {let: {echo: D6}, label: "{actor} sounds the walls", by: actor}
          - test: initiative
            who: here
            if: echo == 1
            label: Falling stones
            fail:
              - wound: 2D6
          - {note: "{actor} finds a door to a dungeon room, if you allow one here.", if: echo == 5}
          - note: "{actor} finds a door to an objective room, if you allow one here."
            if: echo == 6

  - id: deathsong
    title: Deathsong
    origin: community
    group: skill
    tags: [dwarf-skill]
    text: >-
      At 0 Wounds you stay up on 1, singing. Until you are healed, each further hit is ignored on a
      roll of 5+, and fells you otherwise.
    rules:
      - id: sing
        when: at_zero
        side: defending
        order: 10
        if: not self.standing
        do:
          - if: self has 'singing'
            then:
              - take: things where it is 'singing'
            else:
              - {give: singing, to: self, until: dungeon}
              - {heal: 1, to: self}

  - id: goldmaster
    title: Goldmaster
    origin: community
    group: skill
    tags: [dwarf-skill]
    text: >-
      Whenever a room is cleared of monsters you find 2D6 × 10 gold, or nothing if either die shows
      1.
    rules:
      - id: sniff-out
        when: cleared
        if: dungeon and self.standing
        do:
          - {let: {glints: faces(2D6)}, label: "{self} noses out gold", by: self}
          - {gold: sum(glints) x 10, to: self, if: not 1 in glints}

  - id: grudgelord
    title: Grudgelord
    origin: community
    group: skill
    tags: [dwarf-skill]
    text: >-
      Once a dungeon, name a monster as it appears. You must go after it, at +1 to hit, and earn
      double gold if the kill is yours.
    options:
      - id: grudge
        label: Declare a grudge
        if: fighting
        target: monsters
        once_per: dungeon
        in_fight: true
        purpose: boost
        do:
          - {give: grudge, to: actor, value: target, until: fight}

  - id: blood-fever
    title: Blood-Fever
    origin: community
    group: skill
    tags: [dwarf-skill]
    by_hand: true
    text: >-
      Once a turn, trade all your Attacks for one. Each time it kills outright, step forward a
      square and strike again at any monster now next to you.

  - id: tunnel-fighter
    title: Tunnel-Fighter
    origin: community
    group: skill
    tags: [dwarf-skill]
    text: +1 to hit in passages, at junctions and on stairs.
    options:
      - id: tunnel-fighter
        label: This fight is in a passage
        if: fighting
        once_per: fight
        in_fight: true
        purpose: folly
        do:
          - {give: at-home-in-tunnels, to: actor, until: fight}

  - id: trademaster
    title: Trademaster
    origin: community
    group: skill
    tags: [dwarf-skill]
    by_hand: true
    text: >-
      In a Settlement, roll one more die to see whether goods are in stock. Each purchase is half
      price on a roll of 6.

  - id: wound-up
    title: "Mighty Blow: +{value}D6"
    origin: community
    group: state
    text: Added to the damage of the next blow, if it hits.
    rules:
      - id: wasted
        when: hit
        side: attacking
        order: 90
        if: not hits
        do:
          - {take: this, quiet: true}
      - id: land
        when: damage
        side: attacking
        if: melee
        do:
          - {let: {damage: damage + (this.value)D6}, by: self, label: Extra damage}
          - {take: this, quiet: true}

  - id: in-a-rage
    title: "In a rage: +{value} Attacks"
    origin: community
    group: state
    text: Every blow this turn is at −1 to hit.
    modifiers: {attacks: this.value, to_hit: -1}

  - id: walls-sounded
    title: "Walls sounded: {value}"
    origin: community
    group: state
    text: That place cannot be searched again.

  - id: singing
    title: Singing the Deathsong
    origin: community
    group: state
    text: A hit is ignored on a roll of 5+, and otherwise fells the singer. Healing ends the song.
    rules:
      - id: defy
        when: negate
        side: defending
        if: wounds_left == 1 and not cancelled and D6 >= 5
        do:
          - let: {cancelled: true}
      - id: falter
        when: deductions
        side: defending
        order: 60
        do:
          - if: wounds_left > 1
            then:
              - {take: this, quiet: true}
            else:
              - {let: {damage: "max(damage, deducted + 1)"}, if: melee or missile}
      - id: healed
        when: turn_end
        order: 70
        if: wounds_left > 1
        do:
          - {take: this, quiet: true}

  - id: grudge
    title: Grudge against {value}
    origin: community
    group: state
    text: +1 to hit it, and double gold for slaying it.
    modifiers: {to_hit: foe == this.value}
    rules:
      - id: settled
        when: reward
        side: attacking
        if: target == this.value
        do:
          - let: {bounty: bounty x 2}

  - id: at-home-in-tunnels
    title: At home in tunnels
    origin: community
    group: state
    text: +1 to hit in this fight.
    modifiers: {to_hit: 1}

tables:
  - id: dwarf-skills
    title: Dwarf skills
    tags: [minor]
    origin: community
    dice: 2D6
    rows:
      - roll: 2
        title: Mighty Blow
        do:
          - if: actor has 'mighty-blow'
            then:
              - call: another-dwarf-skill
            else:
              - {give: mighty-blow, to: actor}
      - roll: 3
        title: Killing Blow
        do:
          - if: actor has 'killing-blow'
            then:
              - call: another-dwarf-skill
            else:
              - {give: killing-blow, to: actor}
      - roll: 4
        title: Enraged
        do:
          - if: actor has 'enraged'
            then:
              - call: another-dwarf-skill
            else:
              - {give: enraged, to: actor}
      - roll: 5
        title: Endure
        do:
          - if: actor has 'endure'
            then:
              - call: another-dwarf-skill
            else:
              - {give: endure, to: actor}
      - roll: 6
        title: Stonemaster
        do:
          - if: actor has 'stonemaster'
            then:
              - call: another-dwarf-skill
            else:
              - {give: stonemaster, to: actor}
      - roll: 7
        title: Deathsong
        do:
          - if: actor has 'deathsong'
            then:
              - call: another-dwarf-skill
            else:
              - {give: deathsong, to: actor}
      - roll: 8
        title: Goldmaster
        do:
          - if: actor has 'goldmaster'
            then:
              - call: another-dwarf-skill
            else:
              - {give: goldmaster, to: actor}
      - roll: 9
        title: Grudgelord
        do:
          - if: actor has 'grudgelord'
            then:
              - call: another-dwarf-skill
            else:
              - {give: grudgelord, to: actor}
      - roll: 10
        title: Blood-Fever
        do:
          - if: actor has 'blood-fever'
            then:
              - call: another-dwarf-skill
            else:
              - {give: blood-fever, to: actor}
      - roll: 11
        title: Tunnel-Fighter
        do:
          - if: actor has 'tunnel-fighter'
            then:
              - call: another-dwarf-skill
            else:
              - {give: tunnel-fighter, to: actor}
      - roll: 12
        title: Trademaster
        do:
          - if: actor has 'trademaster'
            then:
              - call: another-dwarf-skill
            else:
              - {give: trademaster, to: actor}

procedures:
  - id: another-dwarf-skill
    title: A skill already known is rolled again
    do:
      - {table: dwarf-skills, if: count(actor.things where it is 'dwarf-skill') < 11}
