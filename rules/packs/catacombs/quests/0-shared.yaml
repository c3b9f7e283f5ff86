mods:
  - id: catacombs-quest
    title: A quest in the Catacombs
    origin: book
    summary: Once an adventure sets `quest_done`, the Warriors may leave.
    rules:
      - id: record-dread-king
        when: placed
        if: any(here) and arrivals is 'dread-king'
        once_per: adventure
        do:
          - journal: The Dread King
            id: quest-dread-king
            under: people
            monster: dread-king-basic
            text: A dead king on a throne, and not dead enough. You have met him face to face.
      - id: record-laranscheld
        when: placed
        if: any(here) and arrivals is 'laranscheld'
        once_per: adventure
        do:
          - journal: Gunther Laranscheld
            id: quest-laranscheld
            under: people
            monster: laranscheld-basic
            text: A Necromancer with a black book, who lets the dead do his fighting.
      - id: record-luthor
        when: placed
        if: any(here) and arrivals is 'luthor'
        once_per: adventure
        do:
          - journal: Luthor
            id: quest-luthor
            under: people
            monster: luthor
            text: A hunchback who fights on the side of the dead, and is stronger than he looks.
    options:
      - id: quest-go-home
        label: Leave the dungeon, and start for home
        hint: The quest is achieved
        if: quest_done and not quest_leaving
        do:
          - set: quest_leaving
          - emit: homeward

decks:
  - id: catacombs-counters
    title: Catacombs counters
    tags: [minor]
    cards:
      - {id: one, title: "1", do: [{set: quest_counter, to: 1}]}
      - {id: two, title: "2", do: [{set: quest_counter, to: 2}]}
      - {id: three, title: "3", do: [{set: quest_counter, to: 3}]}
      - {id: four, title: "4", do: [{set: quest_counter, to: 4}]}
      - {id: five, title: "5", do: [{set: quest_counter, to: 5}]}
      - {id: skull, title: The Skull, do: [{set: quest_skull}]}

procedures:
  - id: quest-draw-counter
    title: A counter from the cup
    origin: book
    do:
      - {set: quest_skull, to: false}
      - {set: quest_counter, to: 0}
      - if: quest_counters_out == 0
        then: [{draw: catacombs-counters, shuffle: true}]
        else: [{draw: catacombs-counters}]
      - {set: quest_counters_out, add: 1}

  - id: quest-card-each
    title: A Treasure card for each Warrior
    origin: book
    do:
      - let: {mark: 0}
      - {each: party, do: [{call: treasure-card-for-actor}]}

  - id: quest-objective-treasure-each
    title: Objective room treasure for each Warrior
    origin: book
    do:
      - each: party
        do:
          - let: {holder: actor, value: 0}
          - call: objective-room-treasure

flags:
  - {id: quest_done, title: The quest is achieved, shown: true}
  - {id: quest_leaving, title: The Warriors have left the dungeon}
  - {id: quest_counter, title: The number on the last Catacombs counter, default: 0}
  - {id: quest_skull, title: The last Catacombs counter was the Skull}
  - {id: quest_counters_out, title: Catacombs counters out of the cup, default: 0, shown: true}
