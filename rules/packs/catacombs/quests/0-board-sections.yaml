rooms:
  - id: hall-of-death-card
    title: Hall of Death
    public_title: a hall of bones
    origin: book
    tags: [dungeon-card]
    board: hall-of-death-section
    ways_on: 3
    read_aloud: >-
      Bones are stacked to the roof, sorted by kind. There is a door in every wall, and the air
      seems to lean on each of them to keep it shut.
    gm_notes: >-
      Entering is safe. An Event card lies face down at each of the other doors. It is turned when
      the Warriors go through that door, or at the end of the turn if they only look through it.
    rules:
      - id: each-door-hides-an-event
        when: explored
        explanation: >-
          When they look through one of the other doors, its Event card is turned at the end of that
          turn, if it is still face down and a Warrior is still in the hall.
        do:
          - {set: hall_card_waits, of: destination}
          - after: 0
            id: hall-door-card
            label: The Event card at the opened door is turned
            do:
              - if: destination.hall_card_waits and any(here)
                then:
                  - {set: hall_card_waits, of: destination, to: false}
                  - emit: event_card
      - id: through-the-door
        when: leave
        if: destination.hall_card_waits
        explanation: >-
          When they go through a door whose Event card is still face down, turn it. The Event
          happens in the section that they enter.
        do:
          - {set: hall_card_waits, of: destination, to: false}
          - {each: destination, as: place, do: [{emit: event_card}]}

  - id: chasm-of-despair-card
    title: Chasm of Despair
    public_title: a bridge over a chasm
    origin: book
    tags: [dungeon-card, chasm]
    board: chasm-of-despair
    read_aloud: The floor ends. A rib of stone, one boot wide, goes on over a drop with no bottom to it.
    gm_notes: >-
      On the bridge, a natural 1 to hit in close combat is a fall, and the fall kills. A rope saves a
      Warrior, and then breaks on a 1 or 2. A monster that falls is worth no gold. Those that fly are safe.
    rules:
      - id: overbalance
        when: hit
        faces: [1]
        order: 95
        if: melee and face == 1 and not attacker has 'fly'
        explanation: >-
          A natural 1 to hit in close combat is a fall, except for those that fly.


          - **A Warrior on the bridge** dies, unless someone here has a rope. The rope then breaks
          on a 1D6 roll of 1 or 2. A Warrior on firm ground at either end is safe.

          - **A monster** is removed, and is worth no gold.
        do:
          - if: attacker.warrior
            then:
              - ask: "{attacker} rolls a 1. Where are {attacker.his} feet?"
                id: chasm-footing
                choices:
                  - {label: On the bridge, do: [{call: chasm-warrior-falls}]}
                  - label: On firm ground at one end
            else:
              - say: "{attacker} lunges at empty air, and drops out of sight."
              - banish: attacker

  - id: flames-of-khazla-card
    title: Flames of Khazla
    public_title: a shrine of coloured fire
    origin: book
    tags: [dungeon-card]
    board: flames-of-khazla-section
    bends: true
    read_aloud: In the angle of the passage, a little fire burns in every colour and on no fuel at all.
    gm_notes: >-
      Each Warrior regains 2D6 Wounds on first entering. The shrine fills one of the four
      squares, so see that the last in line is not left beyond the lantern’s light.
    rules:
      - id: healing-fire
        when: enter
        once_per: adventure
        for_each_warrior: true
        do:
          - heal: 2D6

  - id: throne-room-card
    title: The Dread King’s Throne Room
    public_title: a throne room
    origin: book
    tags: [objective]
    board: throne-room
    props:
      - {icon: black-book, x: 2.5, y: 1.5, size: 0.7, colour: violet, solid: true}
    zones:
      - {monster: skeleton-archer, x: 0, y: 2, height: 4}
      - {monster: skeleton-archer, x: 4, y: 2, height: 4}
      - {x: 1, y: 6, width: 3, height: 2}
    ways_on: 0
    read_aloud: >-
      A ramp climbs between two galleries into a hall so still that your own breath sounds rude. At
      the far end, above a lectern with a black book on it, stands a throne of gold and skulls.
    gm_notes: >-
      **Heights:** the entrance ramp is 0, the floor and galleries 1, the steps and dais 2. Attacks
      are at −1 to hit upwards and +1 downwards, and nobody is pinned from another level.


      Put archers on the galleries, and the other guards in a line across the head of the ramp. The
      throne is the far square of the dais. The Grimoire fills the square before it, and cannot be harmed.
    rules:
      # An adventure with guards of its own cancels the attempt.
      - id: who-guards-it
        when: enter
        if: first_visit
        explanation: >-
          On their first visit, roll 1D6 on the Catacombs Objective Room Monsters table, at −1 if
          the Dread King knows that they are coming. Add the **Dread King** with the Grimoire
          Necris, unless the quest puts Laranscheld in his place or leaves the throne empty. Some
          quests replace these guards altogether.


          In any case, from Battle-level 3, also roll on the Undead Monsters table for the party’s
          level.
        do:
          - {attempt: throne_room_guards, do: [{call: throne-room-roll}]}
          - {call: undead-monsters, if: party_level >= throne_reinforced_from}
      - id: take-post
        when: placed
        order: 1
        explanation: >-
          The Dread King and Laranscheld are on the dais. Other monsters start level with the
          Warrior whom they attack, or else on the floor.
        do:
          - set: height
            of: arrivals
            to: if(it is 'dread-king' or it is 'laranscheld', 2, if(opponent, opponent.height, 1))
      - id: follow-the-fight
        summary: Those in close combat move to their Warrior’s level
        when: monsters_phase
        order: 65
        if: any(monsters where opponent and stands_off < 1 and height != opponent.height)
        explanation: >-
          Monsters that fight hand to hand follow their Warriors up or down a level.
        do:
          - {set: height, of: monsters where opponent and stands_off < 1, to: opponent.height}
      - id: up-to-reach-it
        when: target
        order: 0
        if: melee and attacker.warrior and target.stands_off > 0 and target.height > attacker.height
        explanation: >-
          A Warrior who attacks an archer or caster above them hand to hand is taken to have climbed
          to its level.
        do:
          - {set: height, of: attacker, to: target.height}
          - {note: "{attacker} is taken to have climbed up to {target}.", routine: true}
      - id: level-ground-again
        when: leave
        explanation: >-
          Anyone who leaves a raised floor or dais for another section is on level ground again.
        do:
          - {set: height, of: (movers + (all_monsters where location == destination)) where height > 0, to: 0}
      - id: carried-down
        when: departs
        if: actor.height > 0
        explanation: >-
          The app clears the height of a Warrior who dies or leaves the party.
        do: [{set: height, to: 0}]
    options:
      - id: throne-room-up
        label: Go up a level
        hint: By the ramp to the floor, or by the steps to the dais
        if: any(here where height < 2)
        who: here where height < 2 and pinned < 1
        in_fight: true
        purpose: folly
        explanation: >-
          A Warrior who is not pinned may go up one level, even in a fight: from the ramp to the
          floor, or from the floor to the dais.
        do:
          - {set: height, add: 1}
          - {say: "{actor} climbs to the {if(actor.height == 1, 'floor of the hall', 'dais')}.", routine: true}
      - id: throne-room-down
        label: Go down a level
        if: any(here where height > 0)
        who: here where height > 0 and pinned < 1
        in_fight: true
        purpose: folly
        explanation: >-
          A Warrior who is not pinned may go down one level, even in a fight: from the dais to the
          floor, or from the floor to the ramp. Archers and casters do not follow.
        do:
          - {set: height, add: -1}
          - {engage: actor.engaged where stands_off > 0, with: nobody}
          - {say: "{actor} drops back to the {if(actor.height == 1, 'floor of the hall', 'ramp')}.", routine: true}

procedures:
  - id: chasm-warrior-falls
    title: A Warrior falls from the bridge
    origin: book
    takes: [attacker]
    do:
      - if: here has 'rope'
        then:
          - say: "{attacker} steps on nothing, and is left turning slowly on the end of the rope."
          - {let: {fraying: D6}, label: The rope takes the strain, by: attacker}
          - {take: "first(here.things where it is 'rope')", if: fraying <= 2}
        else:
          - say: "{attacker} steps on nothing. The cry goes on for a long time."
          - kill: attacker

  - id: throne-room-roll
    title: The guards of the Throne Room
    origin: book
    do:
      - {table: throne-room-monsters, modifier: "if(cursed_by_the_king, -1, 0)"}
      - {call: throne-room-king, if: throne_held_by == 'king'}
      - {call: throne-room-laranscheld, if: throne_held_by == 'laranscheld'}

  # A villain who was left alive in another room has hurried here, and been mended.
  - id: throne-room-king
    title: The Dread King takes his throne
    origin: book
    do:
      - banish: all_monsters where it is 'dread-king' and location != place
      - spawn: dread-king-basic
      - {give: grimoire, to: arrivals, quiet: true}

  - id: throne-room-laranscheld
    title: Laranscheld stands at the Grimoire
    origin: book
    do:
      - banish: all_monsters where it is 'laranscheld' and location != place
      - {spawn: laranscheld-basic, if: not monsters is 'laranscheld'}

  - id: throne-room-luthor
    title: Luthor stands by his master
    origin: book
    do:
      - banish: all_monsters where it is 'luthor' and location != place
      - call: luthor-returns

tables:
  # The Dread King is in every row of the book's table. `throne-room-roll` adds him, or his stand-in.
  - id: throne-room-monsters
    title: Catacombs Objective Room Monsters
    tags: [minor]
    origin: book
    rows:
      - roll: 1
        title: 3 Tomb Guardians, 2D6 Skeletons, 1D6 Spearmen
        monsters:
          - {monster: tomb-guardian-basic, count: 3}
          - {monster: skeleton, count: 2D6}
          - {monster: skeleton-spearman, count: 1D6}
      - roll: 2
        title: 1D3 Tomb Guardians, 1D6 Skeletons, Laranscheld, Luthor
        monsters:
          - {monster: tomb-guardian-basic, count: 1D3}
          - {monster: skeleton, count: 1D6}
        do:
          - call: throne-room-laranscheld
          - call: throne-room-luthor
      - roll: 3
        title: 1D3 Tomb Guardians, 2D6 Archers
        monsters:
          - {monster: tomb-guardian-basic, count: 1D3}
          - {monster: skeleton-archer, count: 2D6}
      - roll: 4
        title: 2 Tomb Guardians, 1D6+3 Archers, Laranscheld
        monsters:
          - {monster: tomb-guardian-basic, count: 2}
          - {monster: skeleton-archer, count: 1D6+3}
        do:
          - call: throne-room-laranscheld
      - roll: 5
        title: A Tomb Guardian, 1D6+3 Skeletons, 1D6+3 Spearmen
        monsters:
          - {monster: tomb-guardian-basic}
          - {monster: skeleton, count: 1D6+3}
          - {monster: skeleton-spearman, count: 1D6+3}
      - roll: 6
        title: A Tomb Guardian, 1D6 Spearmen, 1D6 Archers
        monsters:
          - {monster: tomb-guardian-basic}
          - {monster: skeleton-spearman, count: 1D6}
          - {monster: skeleton-archer, count: 1D6}

flags:
  - {id: hall_card_waits, title: The Hall of Death’s card for this door is still face down, per_place: true}
  - {id: throne_held_by, title: "Who holds the Throne Room: king, laranscheld or empty", default: king}
  - id: throne_reinforced_from
    title: Battle-level from which the Throne Room has an extra roll of monsters
    default: 3
    by_hand: true
