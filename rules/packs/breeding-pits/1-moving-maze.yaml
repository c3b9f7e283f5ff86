adventures:
  - id: moving-maze
    title: The Moving Maze
    origin: book
    sequel: here-comes-the-flood
    tags: [by-the-die]
    summary: Fungus drags the ruins about, and every treasure wakes a piece of it.
    ruleset: frostgrave
    pitch: Two warbands hunt for treasure in ruins that will not keep still.
    icon: mushrooms-cluster
    colour: violet
    includes: [underground]
    start: fungus-hall

deeps:
  - {id: maze-table, title: The table, adventure: moving-maze, floor: moss}

locations:
  - id: fungus-hall
    title: The Moving Maze
    public_title: The Moving Maze
    origin: book
    deep: maze-table
    read_aloud: >-
      Pale growths furnish the only light in this cavern, and they have rooted in every fallen
      stone. Mark where that archway stands. It was somewhere else a minute ago.


      - Lay out terrain, treasure and warbands in the usual way.

      - Favour many small pieces over a few big ones, and leave wider gaps than usual.

      - Have a violent fungus ready for each treasure. They replace Random Encounters.

      - Each turn, the worst initiative die lets its owner slide one terrain piece 4" or less.

      - Line of sight ends at 20".

      - Bonus: 20 experience, once, when spores make your wizard or apprentice roll Will.
    gm_notes: >-
      **Sliding terrain.** It goes straight, and halts on meeting other terrain or the table’s edge.
      Whoever stands on it rides along. Anyone in its path is shifted the shortest way clear by
      their own player, though never into combat with a rival warband. If it runs through a combat,
      a player other than the mover places those figures.


      **Violent fungus.** Move 4, Fight +0, Shoot +0, Armour 10, Will +6, Health 6. Hurting it in
      combat releases spores: all who are fighting it roll Will against 10, or count as wounded from
      then on. This profile is from a fan’s second-edition list, so your Bestiary overrules it.
    rules:
      - id: levels
        when: fg_start
        if: count(party) > 2
        do: [{call: wizard-levels}]
      - id: terrain-moves
        when: initiative_phase
        order: 60
        summary: The lowest initiative die moves a terrain piece
        do:
          - each: party where fg_order == count(party)
            do:
              - ask: '{actor}, your initiative die was lowest. You may slide one terrain piece straight, 4" at most.'
                id: terrain
                who: actor
                choices:
                  - {label: It is moved, do: [{say: "{actor} has shifted the ruins."}]}
                  - {label: Leave it all, do: [{say: "{actor} leaves the ruins where they are."}]}
    options:
      - id: treasure-lifted
        label: Lifts an untouched treasure
        hint: A rival places a violent fungus
        if: fg_started and not fg_over
        who: party
        do:
          - let: {tied: party where it != actor}
          - if: count(tied) > 1
            then:
              - each: tied
                at_once: true
                do:
                  - let: {bid: d20 - actor.fg_wizard_level}
                    by: actor
                    label: "To place the fungus, {actor} rolls, less the wizard’s level"
                  - {set: fg_roll_off, to: bid}
              - let: {tied: tied where fg_roll_off == max(tied.fg_roll_off)}
              - call: roll-off
          - let: {placer: "if(any(tied), first(tied), actor)"}
          - {set: fg_fungi, add: 1}
          - say: "{actor} has woken a violent fungus, which {placer} places."
          - ask: "{placer}: place a violent fungus as you would an underground Random Encounter."
            id: fungus
            who: placer
            choices: [{label: It is placed}]
      - id: spores
        label: Rolls against spores
        hint: Will against 10, for one figure
        if: fg_fungi > 0 and not fg_over
        who: party
        do:
          - ask: "{actor}: who is caught in the spores?"
            id: spores
            who: actor
            choices:
              - label: Wizard or apprentice
                do:
                  - if: not actor.fg_spores
                    then:
                      - set: fg_spores
                      - {set: fg_experience, add: 20}
                      - say: "{actor} earns 20 experience for a lungful of spores."
              - label: Another figure
          - let: {against: "'the spores'", held: false}
          - call: will-roll
          - if: held
            then: [{say: The figure shakes off the spores.}]
            else: [{say: "The spores take hold: that figure counts as wounded from now on."}]
      - id: fungus-killed
        label: A fungus is killed
        hint: Make any rolls against its spores first
        if: fg_fungi > 0 and not fg_over
        do:
          - {set: fg_fungi, add: -1}
          - say: "A violent fungus is cut down. Still on the table: {fg_fungi}."

flags:
  - {id: fg_fungi, title: Violent fungi on the table, default: 0, shown: true, mod: underground}
  - {id: fg_spores, title: Has had the bonus for spores, per_figure: true, mod: underground}
