adventures:
  - id: here-comes-the-flood
    title: Here Comes the Flood
    origin: book
    sequel: breeding-pit
    tags: [by-the-die]
    summary: Icy canals quarter the table, and by the end of turn 7 a wave will have crossed it.
    ruleset: frostgrave
    pitch: Loot the frozen sewers, and keep one ear open for the water.
    icon: big-wave
    colour: blue
    includes: [underground]
    start: sewer-works

deeps:
  - {id: flood-table, title: The table, adventure: here-comes-the-flood, floor: granite}

locations:
  - id: sewer-works
    title: Here Comes the Flood
    public_title: Here Comes the Flood
    origin: book
    deep: flood-table
    read_aloud: >-
      Felstad’s drains have given you wet boots and nothing else, until this: a wrecked sewage
      works, with room to stand upright and corners worth searching. Somewhere far behind you,
      masonry gives way. The draught on your neck turns icy.


      - Use a table that is square, or close to it, and agree which edge is north.

      - Cross it with two canals, each 3" wide, to make four quarters of one size.

      - Join neighbouring quarters with plenty of small bridges, then add ruins as usual.

      - Place treasure the underground way, with one extra piece.

      - In a canal: half Move, -2 Fight (stopping at +0), 2" to climb out, and Will rolls against
      the cold.

      - Line of sight ends at 20".

      - Bonus for being on the table when the flood comes: 20 experience for the wizard, 20 for the
      apprentice, and 10 of a captain’s own.
    gm_notes: >-
      **Canals.** Falling in does no damage. A figure rolls Will against 10 on entering, and
      whenever it activates there. Failure costs 1 damage and leaves it one action next turn. Undead
      and constructs never roll. Roll an uncontrolled creature’s yourself.


      **The flood** is rolled for as turns 3 to 6 end, on 12+, 9+, 6+ and 3+. It is certain as turn
      7 ends.


      **The wave** is a Push on every figure, high ground or not, from the nearest point of its
      edge. Cover counts as usual, or +5 for a figure wholly hidden. Terrain does not stop a swept
      figure, and falls do no harm, but each full 5" costs 1 damage. Treasure on a bridge is safe.
      You rule on any figure that reaches the far edge.


      Push is taken as a +10 attack that moves its target 1" for each point of damage it would have
      done. That is from a fan’s spell list: if your rulebook differs, type in its distance.
    rules:
      - id: chilled
        when: initiative_phase
        order: 60
        if: any(party where fg_chilled > 0)
        do:
          - each: party where fg_chilled > 0
            do:
              - say: "{actor}: whoever failed a canal roll last turn has one action in this one. Rolls failed: {actor.fg_chilled}."
              - {set: fg_chilled, to: 0}
      - id: winded
        when: initiative_phase
        order: 61
        if: fg_flood_turn > 0 and turn == fg_flood_turn + 1
        do:
          - say: This turn, all who were caught by the flood have one action, unless undead or constructs.
      - id: recovered
        when: initiative_phase
        order: 61
        if: fg_flood_turn > 0 and turn == fg_flood_turn + 2
        do:
          - say: The flood’s victims are back on their feet, with their usual actions.
      - id: flood-roll
        when: turn_end
        if: turn >= 3 and turn < 7 and fg_flood_turn == 0
        summary: The flood comes on {21 - 3 x turn}+
        do:
          - let: {needs: 21 - 3 x turn}
          - {let: {rolled: d20}, label: "The flood comes on {needs}+"}
          - if: rolled >= needs
            then: [{call: the-flood}]
            else: [{say: "The roar grows, but the water is not here yet: {rolled}, and it needed {needs}."}]
      - id: flood-at-last
        when: turn_end
        if: turn >= 7 and fg_flood_turn == 0
        summary: The flood comes for certain
        do: [{call: the-flood}]
    options:
      - id: canal
        label: Has a figure in a canal
        hint: On entering, and at each activation there. Not for undead or constructs
        if: fg_started and not fg_over
        who: party
        do: [{call: cold-water}]

procedures:
  - id: cold-water
    title: A figure rolls against the cold
    do:
      - let: {against: "'the cold'", held: false}
      - call: will-roll
      - if: held
        then: [{say: "A figure of {actor} bears the cold."}]
        else:
          - {set: fg_chilled, add: 1}
          - say: "The cold bites a figure of {actor}: 1 damage, and only one action next turn."

  - id: the-flood
    title: The flood strikes
    do:
      - {set: fg_flood_turn, to: turn}
      - table: flood-edge
      - say: The flood bursts in from the {fg_flood_edge} edge!
      # Loose pieces go first, so that one dropped in the wave is not moved twice.
      - ask: How many treasures lie on the table with nobody holding them?
        id: loose-treasures
        most: 20
        as: pieces
        do:
          - let: {piece: 0}
          - repeat: pieces
            do:
              - let: {piece: piece + 1}
              - {let: {inches: d20}, label: "Inches for loose treasure {piece}"}
              - ask: Loose treasure {piece} of {pieces} goes {inches}" straight away from the
                  {fg_flood_edge} edge, through any terrain. Where does it stop?
                id: loose-treasure
                choices:
                  - label: On ground or a bridge
                  - {label: In a canal or off the table, do: [{call: swept-away}]}
      - each: party
        at_once: true
        do:
          - call: flood-experience
          - ask: "{actor}: how many figures have you on the table?"
            id: figures
            who: actor
            most: 30
            as: figures
            do:
              - let: {owner: actor}
              - call: push-each
              - {call: hold-on, if: figures > 0}
              - if: figures > 0
                ask: "{actor}: how many of them are now in a canal? Leave out undead and constructs."
                id: ducked
                who: actor
                most: figures
                as: ducked
                do: [{repeat: ducked, do: [{call: cold-water}]}]
      - ask: How many uncontrolled creatures are on the table?
        id: creatures
        most: 30
        as: figures
        do:
          - let: {owner: nobody}
          - call: push-each
      - say: The wave has passed.

  - id: flood-experience
    title: Experience for meeting the flood
    do:
      - ask: "{actor}: which of your spellcasters are on the table?"
        id: spellcasters
        who: actor
        choices:
          - {label: Wizard and apprentice, do: [{set: fg_experience, add: 40}]}
          - {label: Wizard only, do: [{set: fg_experience, add: 20}]}
          - {label: Apprentice only, do: [{set: fg_experience, add: 20}]}
          - label: Neither
      - ask: "{actor}: have you a captain on the table?"
        id: captain
        who: actor
        choices:
          - label: No captain
          - {label: A captain, do: [{set: fg_captain_experience, add: 10}]}

  - id: push-each
    title: The wave hits each figure
    takes: [owner, figures]
    do:
      - let: {figure: 0}
      - repeat: figures
        do:
          - let: {figure: figure + 1, whose: "if(owner, owner, 'Creatures')"}
          - {let: {wave: d20 + 10}, label: "{whose}, figure {figure}: the wave’s attack"}
          - {let: {braced: d20}, by: owner, label: "{whose}, figure {figure}: its own die"}
          - ask: "{whose}, figure {figure} of {figures}: the wave scores {wave} against {braced} plus
              Fight and cover (+5 if wholly hidden). If the wave wins, the push is {wave} less Armour.
              How many inches?"
            id: pushed
            who: owner
            most: 60
            as: inches
            do:
              - if: inches > 0
                then:
                  - say: '{whose}, figure {figure}: swept {inches}" from the {fg_flood_edge} edge, for {inches / 5} damage.'
                else:
                  - say: "{whose}, figure {figure}: stands firm."

  - id: hold-on
    title: Each bearer tries to keep hold
    takes: [figures]
    do:
      - ask: "{actor}: how many of those figures were carrying treasure?"
        id: bearers
        who: actor
        most: figures
        as: bearers
        do:
          - repeat: bearers
            do:
              - let: {against: "'losing a treasure'", held: false}
              - call: will-roll
              - if: held
                then: [{say: "A bearer of {actor} keeps hold."}]
                else:
                  - ask: '{actor}: the treasure is torn loose. Move it 5" on downstream from its bearer. Where does it stop?'
                    id: dropped-treasure
                    who: actor
                    choices:
                      - label: On ground or a bridge
                      - {label: In a canal or off the table, do: [{call: swept-away}]}

  - id: swept-away
    title: A treasure is lost
    do:
      - {set: fg_swept_away, add: 1}
      - say: That treasure is gone for good.

tables:
  - id: flood-edge
    title: The flood’s edge
    mod: underground
    dice: d20
    rows:
      - {roll: 1-5, title: North, do: [{set: fg_flood_edge, to: "'north'"}]}
      - {roll: 6-10, title: East, do: [{set: fg_flood_edge, to: "'east'"}]}
      - {roll: 11-15, title: South, do: [{set: fg_flood_edge, to: "'south'"}]}
      - {roll: 16-20, title: West, do: [{set: fg_flood_edge, to: "'west'"}]}

flags:
  - {id: fg_flood_turn, title: The flood came on turn, default: 0, shown: true, mod: underground}
  - {id: fg_flood_edge, title: The flood’s edge, default: "", shown: true, mod: underground}
  - {id: fg_swept_away, title: Treasures swept away, default: 0, shown: true, mod: underground}
  - {id: fg_chilled, title: Canal rolls failed this turn, default: 0, per_figure: true, mod: underground}
  - {id: fg_captain_experience, title: Captain’s bonus experience, default: 0, per_figure: true, shown: true, public: true, mod: underground}
