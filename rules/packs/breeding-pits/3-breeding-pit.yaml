adventures:
  - id: breeding-pit
    title: The Breeding Pit
    origin: book
    sequel: rats-in-the-walls
    tags: [by-the-die]
    summary: A Beastcrafter laboratory, where something new gets loose every turn.
    ruleset: frostgrave
    pitch: The Beastcrafters have left their laboratory. Their work has not.
    icon: cage
    colour: green
    includes: [underground]
    start: laboratory

deeps:
  - {id: pit-table, title: The table, adventure: breeding-pit, floor: blood}

locations:
  - id: laboratory
    title: The Breeding Pit
    public_title: The Breeding Pit
    origin: book
    deep: pit-table
    read_aloud: >-
      Cages, vats and cutting tables: this is where the Beastcrafters worked. Their notes may still
      be on the shelves. Rather too many of the cages are open.


      - Choose either underground set-up. Any terrain will do.

      - Keep the underground encounter table and some creatures to hand.

      - Lifting treasure brings no Random Encounter. One comes as each turn ends.

      - Line of sight ends at 20".

      - Afterwards, each warband may swap one treasure, unrolled, for the Book of the Beastcrafter.
    gm_notes: >-
      The encounter is automatic. Look the die up in your book, which also has the creatures’
      profiles and says where they enter.


      After this game, every treasure may be rolled on the Breeding Pits Treasure Table, where
      usually only one may. There is no bonus experience.
    rules:
      - id: encounter
        when: turn_end
        summary: A Random Encounter
        do:
          - {let: {rolled: d20}, label: Random Encounter}
          - say: Something else has got out of its cage.
          - ask: Look up {rolled} on the underground encounter table, and place the result. How many creatures arrive?
            id: encounter
            most: 20
            as: arrived
            do: [{set: fg_creatures, add: arrived}]
      - id: book-exchange
        when: fg_spoils
        if: actor.fg_treasure > 0
        do:
          - ask: "{actor}: before any treasure is rolled, will you swap one for the Book of the Beastcrafter?"
            id: book
            who: actor
            choices:
              - label: Keep the treasure
              - label: Take the book
                do:
                  - {set: fg_treasure, add: -1}
                  - set: fg_book
                  - say: "{actor} takes the Book of the Beastcrafter."
          - if: actor.fg_treasure > 0
            say: "{actor} may use the Breeding Pits Treasure Table for any or all of its rolls."
    options:
      - id: creature-killed
        label: A creature is killed
        if: fg_creatures > 0 and not fg_over
        do:
          - {set: fg_creatures, add: -1}
          - say: "A creature falls. Still on the table: {fg_creatures}."

flags:
  - {id: fg_creatures, title: Creatures on the table, default: 0, shown: true, mod: underground}
  - {id: fg_book, title: Book of the Beastcrafter, per_figure: true, shown: true, public: true, mod: underground}
