traits:
  - id: giant-attacks
    title: Giant Attacks
    origin: community
    text: In place of Attacks, it rolls on its own table in each Monsters’ Phase.
    rules:
      - id: roll
        when: monsters_phase
        order: 60
        if: standing and dormant < 1 and helpless < 1 and opponent.standing
        do:
          - {each: self.opponent, do: [{table: giant-moves, secret: true}]}
      # Only the club rolls to hit.
      - id: club-ignores-armour
        when: damage
        side: attacking
        if: melee
        do:
          - let: {deduct: "'no_armour'"}

  # In these two, `value` is the Giant.
  - id: being-chewed
    title: Being chewed
    group: state
    origin: community
    text: Can do nothing, and loses 1D6 Wounds in each Monsters’ Phase, until that die shows 1 or the Giant dies.
    modifiers: {helpless: "if(this.value.alive, 1, 0)"}
    rules:
      - id: chew
        when: monsters_phase
        order: 10
        do:
          - if: this.value.alive and this.value.location == self.location
            then: [{call: giant-chews}]
            else: [{take: this}]

  - id: in-the-giants-bag
    title: In the Giant’s bag
    group: state
    origin: community
    text: Out of play until the Giant is dead. If no friend is left standing here, this Warrior is eaten.
    modifiers: {absent: 1, helpless: 1}
    rules:
      - id: escape-or-die
        when: turn_end
        order: 85
        do:
          - if: this.value.alive
            then:
              - {kill: self, if: not any(here where standing)}
            else:
              - take: this
              - {give: floored, to: self, turns: 1}

procedures:
  - id: giant-chews
    title: The Giant chews
    origin: community
    do:
      - {let: {bite: D6}, label: "The Giant chews on {actor}"}
      - wound: bite
      - {take: actor.things where it is 'being-chewed', if: bite == 1}

# In both tables, `actor` is the Giant's victim.
tables:
  - id: giant-moves
    title: What the Giant does
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: Thump
        do:
          - say: The club comes down on {actor}, again and again.
          - {attack: actor, times: 1D6}
      - roll: 2
        title: Swing
        do:
          - say: The club sweeps round at knee height, which is head height.
          - tick: here where standing
            title: Who is within two squares of the Giant?
            likely: here where standing
            as: in_reach
            do:
              - {wound: sum(faces(3D6) where it >= 4), to: in_reach, deduct: no_armour}
      - roll: 3
        title: Kick
        do:
          - say: A boot the size of a rowing boat catches {actor}.
          - ask: "{actor} flies straight away from the Giant. How many squares, up to 7, before a wall?"
            most: 7
            as: squares_flown
            do:
              - {wound: (7 - squares_flown)D6 + self.strength, deduct: no_armour, if: squares_flown < 7}
      - roll: 4
        title: Pick up
        do:
          - say: A huge hand closes round {actor}.
          - {table: giant-grabs, secret: true}
      - roll: 5
        title: Jump up and down
        do:
          - say: The Giant jumps on {actor} with both feet.
          - repeat: 1D6
            until: not actor.standing
            do:
              - {wound: (self.damage_dice)D6 + self.strength, deduct: normal}
      - roll: 6
        title: Yell
        do:
          - say: The Giant stoops, fills its lungs and bellows.
          - {give: floored, to: here where standing and 2D6 >= toughness + strength, turns: 1}

  - id: giant-grabs
    title: In the Giant’s hand
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: Squeezed
        do:
          - {wound: 7D6, deduct: normal}
          - &roll-again {table: giant-grabs, secret: true, if: actor.standing}
      - roll: 2
        title: Hurled at the others
        do:
          - let: {impact: faces(7D6), struck: random(here where standing and it != actor)}
            label: "{actor} is thrown across the room"
          - let: {even_total: "sum(impact where it in list(2, 4, 6))"}
          - wound: even_total
          - {wound: sum(impact) - even_total, to: struck}
          - {give: floored, to: actor, turns: 1}
      - roll: 3
        title: Beaten on the roof
        do:
          - wound: 7 x 1D6
          - *roll-again
      - roll: 4
        title: Chewed
        do:
          - {give: being-chewed, to: actor, value: self, until: fight}
          - call: giant-chews
      - roll: 5
        title: Bagged
        do:
          - &bag {give: in-the-giants-bag, to: actor, value: self, until: fight}
          - &release {engage: actor.engaged, with: nobody}
      - roll: 6
        title: Bagged, and it grabs another
        do:
          - *bag
          - *release
          - {each: random(here where standing), do: [{table: giant-grabs, secret: true}]}
