mods:
  - id: scripted-villains
    title: Villains come only where the story puts them
    summary: A row of the Undead Monster tables that brings Luthor or Laranscheld is rolled again.
    rules:
      - id: reroll-level-1-2
        when: result
        order: 10
        if: not replaced and rolled_on is 'undead-monsters-1-2' and score in list(24, 25, 26, 31, 63)
        do:
          - let: {replaced: true}
          - &explain {note: "He has his own part in this story, so the row is rolled again.", routine: true}
          - table: undead-monsters-1-2
      - id: reroll-level-3-5
        when: result
        order: 10
        if: not replaced and rolled_on is 'undead-monsters-3-5' and score in list(24, 25, 26, 31, 62, 63, 64, 65)
        do:
          - let: {replaced: true}
          - *explain
          - table: undead-monsters-3-5
      # In a saved game, a Luthor from the tables may be shadowing the party already.
      - id: stop-raids
        when: unexpected_event
        order: 10
        if: luthor_lurking
        do:
          - {set: luthor_lurking, to: false}
