# What a Catacombs Event leaves behind is carried by the Warriors, so it works in any adventure.
# A trait's `value` is the place where it applies.
flags:
  - {id: sand_clocks, title: Times that the sand has begun to run, default: 0}
  - {id: sand_searched, title: The run of sand during which it was searched, default: 0, per_place: true}

procedures:
  - id: event-treasury-share
    title: One Warrior’s share of a treasury
    origin: book
    do:
      - gold: 2D6 x 100
      - let: {mark: 0}
      - call: treasure-card-for-actor
      - call: dungeon-room-treasure-for-actor

  - id: event-tomb-is-sealed
    title: The sand runs out
    origin: book
    do:
      - let: {trapped: party where it has 'event-racing-the-sand'}
      - {take: (party + dead).things where it is 'event-racing-the-sand', quiet: true}
      - if: basic_game_events
        then:
          - surprise: The tomb is sealed, and all who are in it die
            do:
              - {say: The last slab settles. Nobody will ever open it., to: party}
              - kill: trapped
              - {finish: lost, if: not any(party)}
        else:
          # An adventure that knows its own ways out seals them, and cancels the attempt.
          - attempt: tomb_sealing
            do:
              - {say: The last slab settles. The only way out now lies past the master of this place., to: party}
              - note: By the book they are entombed. In a campaign, the slabs lift when its villain falls.

items:
  - id: event-ghosts-amulet
    title: Ghost’s amulet
    origin: book
    tags: [magic]
    uses: 1
    text: Each use is a point of Luck, to spend in place of the bearer’s own. It cannot be refilled.
    options:
      - id: spend
        label: Spend Luck from the ghost’s amulet
        hint: Let the bearer roll one die again, and correct the result by hand
        in_fight: true
        costs_use: true
        purpose: folly
        do:
          - {let: {second_chance: D6}, label: "{actor} rubs the amulet and rolls again", by: actor}

traits:
  - id: event-frozen
    title: Frozen by a ghost
    origin: book
    group: state
    text: Cannot move, attack or be attacked.
    modifiers: {helpless: 1}
    rules:
      - {id: no-blow, when: target, side: defending, do: [{let: {cancelled: true}}]}
      - {id: no-spell, when: spell_effect, side: defending, if: not attacker.warrior, do: [{let: {cancelled: true}}]}
      - {id: passed-over, when: placed, order: 10, do: [{call: turn-monsters-away}]}
      - {id: still-passed-over, when: monsters_phase, order: 65, do: [{call: turn-monsters-away}]}

  - id: event-treasury-in-sight
    title: A treasury to win
    origin: book
    group: state
    stacks: true
    text: This Warrior gets a share once its guards are dead.
    rules:
      - id: share-out
        when: cleared
        order: 65
        if: place == this.value
        do: [{take: this, quiet: true}, {call: event-treasury-share}]

  - id: event-tomb-door
    title: Found a hidden tomb
    tags: [minor]
    origin: book
    group: state
    text: The party may go in, or pass it by.
    options:
      - id: enter-side-tomb
        label: Go into the hidden Tomb Chamber
        hint: Three Event cards at once, and objective room treasure for each Warrior who clears it
        if: >-
          place == this.value
          and self == first((here.things where it is 'event-tomb-door' and it.value == place).holder where standing)
        purpose: folly
        do:
          - {take: (party + dead).things where it is 'event-tomb-door' and it.value == place, quiet: true}
          - {repeat: 3, do: [{call: next-event-card}]}
          - if: any(monsters where dormant < 1)
            then: [{give: event-in-the-tomb, to: here, value: place, until: dungeon, quiet: true}]
            else: [{each: here, do: [{call: event-prize-for-actor}]}]

  - id: event-in-the-tomb
    title: In the hidden tomb
    origin: book
    group: state
    text: A Power roll of 2 brings an Unexpected Event too, until the tomb is cleared.
    rules:
      - id: restless
        when: power_phase
        order: 81
        if: >-
          place == this.value and power_roll == 2 and event_on == 1
          and self == first(here where it has 'event-in-the-tomb')
        do: [{emit: unexpected_event}]
      - id: plunder
        when: cleared
        order: 65
        if: place == this.value
        do: [{take: this, quiet: true}, {call: event-prize-for-actor}]

  - id: event-racing-the-sand
    title: Racing the sand
    origin: book
    group: state
    text: On each new board section, one Warrior can search for the lever that stops the slabs.
    rules:
      - id: search-for-the-lever
        when: enter
        order: 30
        if: self has 'event-racing-the-sand' and place.sand_searched != sand_clocks and any(here where standing)
        do:
          - {set: sand_searched, to: sand_clocks}
          - choose: here where standing
            title: Who searches for the lever?
            do:
              - {let: {counter: random(party)}, secret: true}
              - if: counter == actor
                then:
                  - {say: "{actor} finds the lever and hauls on it. The grinding stops.", to: party}
                  - cancel: escape-or-die
                  - {take: (party + dead).things where it is 'event-racing-the-sand', quiet: true}
                else:
                  - say: "{actor} finds no lever here, and the sand runs on."

  - id: event-beside-the-pit
    title: May look into the pit
    origin: book
    group: state
    text: This Warrior may spend a turn looking into the Pit of Eternity, once.
    options:
      - id: look-into-pit
        label: Look into the Pit of Eternity
        hint: It takes a whole turn. 1 fumes, 2-4 a trance, 5 treasure, 6 Luck
        if: place == this.value
        in_fight: true
        purpose: folly
        do:
          - {take: this, quiet: true}
          - {table: event-pit-of-eternity, by: actor, label: "{actor} looks into the pit"}
          - {give: held-fast, to: actor, until: turn, quiet: true, if: fighting}

  - id: event-pit-trance
    title: Staring into the pit
    origin: book
    group: state
    text: Can do nothing until the Power roll is a 6. Monsters are at +2 to hit this Warrior hand to hand.
    modifiers: {helpless: 1, to_be_hit: "if(self in foe.engaged, 2, 0)"}
    rules:
      - id: wakes
        when: power_phase
        order: 20
        if: power_roll == 6
        do: [{say: "{self} blinks, and steps back from the edge."}, {take: this, quiet: true}]

  - id: event-laughter
    title: Laughter of the Damned
    origin: book
    group: state
    text: Each turn brings a fit unless 1D6 + Toughness comes to 7. A natural 6 ends the spell.
    rules:
      - id: keep-a-straight-face
        when: power_phase
        order: 20
        do:
          - {let: {mirth: D6}, label: "{self} fights the laughter", by: self}
          - if: mirth == 6
            then: [{say: "{self} gets {self.his} breath back, and the spell is broken."}, {take: this, quiet: true}]
            else: [{give: event-laughing-fit, to: self, until: turn, if: mirth + toughness <= 6}]

  - id: event-laughing-fit
    title: A fit of laughter
    origin: book
    group: state
    by_hand: true
    text: −1 to all rolls this turn.
    gm_notes: The app applies it to hit, to damage and against Fear. Take it off any other roll by hand.
    modifiers: {to_hit: -1, damage_bonus: -1, nerve: -1}

  - id: event-death-rot
    title: Death Rot
    origin: book
    group: state
    text: −1 Move, Strength and to hit in this dungeon, until a magic potion or a healing spell cures it.
    modifiers: {movement: -1, strength: -1, to_hit: -1}
    options:
      - id: cure-death-rot
        label: The Death Rot is cured
        hint: Once the sufferer has had a magic potion or a healing spell
        in_fight: true
        purpose: folly
        do: [{take: this}]
