# The two mods share one die. The golem puts its name down, the creatures' roll takes it along if that
# mod is on, and otherwise the golem rolls for itself.
mods:
  - id: cave-creatures
    title: Cave creatures
    mod: cave-creatures
    optional: true
    summary: One time in six, the monsters of a table or an Event card give way to creatures of the caves.
    gm_notes: &which-results >-
      The row is the tens die of a D66, the D6 of a table tagged monster-table, or a further D6 for an
      Event card. Enough appear to be worth about the same gold, from one to twelve. Named characters
      and summoned monsters are never swapped.
    rules:
      - id: swap
        when: result
        # A result has no `worth` if its monsters carry no gold, or if a die picks their weapons.
        if: &an-encounter >-
          not replaced and if(worth > 0,
          score == 0 or score > 10 or rolled_on is 'monster-table',
          (rolled_on is 'undead-monsters-1-2' and score in list(32, 33, 52, 53, 64))
          or (rolled_on is 'undead-monsters-3-5' and score in list(14, 15, 16, 22)))
        do:
          - let: {golem_too: cave_golem_waiting}
          - {set: cave_golem_waiting, to: false}
          - &roll-to-swap {let: {swap_die: D6}, secret: true}
          - if: swap_die == 6
            then:
              - &find-the-row
                let:
                  row: if(score > 10, score / 10, score)
                  budget: if(worth > 0, worth, 520)
              - &a-card-has-no-row {let: {row: D6}, secret: true, if: score == 0}
              - let: {replaced: true}
              - {table: cave-encounters, score: row, secret: true}

  - id: stone-golem
    title: Stone Golem
    mod: stone-golem
    optional: true
    summary: >-
      One time in six, a Stone Golem takes the place of the monsters in row 2 of a table. The longer
      it is left standing, the better it fights.
    gm_notes: *which-results
    rules:
      - {id: stand-by, when: result, order: 49, if: *an-encounter, do: [{set: cave_golem_waiting}]}
      - id: swap
        when: result
        order: 51
        if: cave_golem_waiting
        do:
          - {set: cave_golem_waiting, to: false}
          - *find-the-row
          - if: row in list(0, 2)
            then:
              - *roll-to-swap
              - if: swap_die == 6
                then:
                  - *a-card-has-no-row
                  - if: row == 2
                    then:
                      - let: {replaced: true}
                      - call: stone-golems-appear

flags:
  - {id: cave_golem_waiting, title: The Stone Golem may yet take this encounter, mod: stone-golem}

procedures:
  - id: stone-golems-appear
    title: Stone Golems
    mod: stone-golem
    takes: [budget]
    do:
      - {note: The Stone Golem takes the place of those monsters., routine: true}
      - {spawn: stone-golem-monster, count: "min(12, max(1, (budget + 250) / 500))"}

tables:
  # Each count is the budget divided by the creature's gold, to the nearest whole number.
  - id: cave-encounters
    title: Cave creatures instead
    tags: [minor]
    mod: cave-creatures
    takes: [budget, golem_too]
    rows:
      - roll: 1
        title: Mimics or Young Dragons
        do:
          - if: D6 <= 3
            then: [{spawn: cave-mimic, count: "min(12, max(1, (budget + 225) / 450))"}]
            else: [{spawn: cave-dragon, count: "min(12, max(1, (budget + 450) / 900))"}]
      - roll: 2
        title: Treants
        do:
          - if: golem_too and D6 >= 4
            then: [{call: stone-golems-appear}]
            else: [{spawn: cave-treant, count: "min(12, max(1, (budget + 220) / 440))"}]
      - roll: 3
        title: Basilisks
        do:
          - {spawn: cave-basilisk, count: "min(12, max(1, (budget + 175) / 350))"}
      - roll: 4
        title: Cave Bears
        do:
          - {spawn: cave-bear, count: "min(12, max(1, (budget + 125) / 250))"}
      - roll: 5
        title: Giant Scorpions or Cave Ghouls
        do:
          - if: D6 <= 3
            then: [{spawn: cave-scorpion, count: "min(12, max(1, (budget + 75) / 150))"}]
            else: [{spawn: cave-ghoul, count: "min(12, max(1, (budget + 45) / 90))"}]
      - roll: 6
        title: Giant Cave Rats
        do:
          - {spawn: cave-rat, count: "min(12, max(1, (budget + 15) / 30))"}
