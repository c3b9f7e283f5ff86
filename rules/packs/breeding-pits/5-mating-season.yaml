adventures:
  - id: mating-season
    title: Mating Season
    origin: book
    tags: [by-the-die]
    summary: A devourer comes up behind each warband. Anger one, and you anger them all.
    ruleset: frostgrave
    pitch: Two warbands pick the worst week of the year to go underground.
    icon: worm-mouth
    colour: rose
    includes: [underground]
    start: courting-ground

deeps:
  - {id: mating-table, title: The table, adventure: mating-season, floor: basalt}

locations:
  - id: courting-ground
    title: Mating Season
    public_title: Mating Season
    origin: book
    deep: mating-table
    read_aloud: >-
      A devourer wants no company, for years on end. Then the mood takes it, and it goes looking for
      a rival to break. The floor has begun to shake, and you are standing on the way there.


      - Choose either underground set-up. Any terrain will do.

      - Mark the middle of the table, and measure its shorter side.

      - Have one devourer ready for each warband. They arrive in the first Creature Phase.

      - They ignore you until one is hurt or two meet. Then all of them are angry.

      - Line of sight ends at 20".

      - Bonus: 50 experience, once, if your wizard or apprentice is on the table in a turn when they
      are angry.
    gm_notes: >-
      **Calm** devourers spend one action an activation walking straight at the table’s middle. A
      figure in the way is moved 1" aside by its own player, and an uncontrolled creature by whoever
      has the lowest-level wizard.


      **Angry** devourers all act as the Bestiary says a hurt one does, until the game ends. Two
      meet when they can see each other within 6" on a 2' table, 10" on a 3' table, or 14" on a
      bigger one. The book prints that last distance in feet, which is taken as a slip.


      **Devourer.** Move 4, Fight +6, Shoot +6, Armour 15, Will +0, Health 22. Large and burrowing.
      It hits as a two-handed weapon, and against its spit any armour without magic counts as 10.
      This profile is from a fan’s second-edition list, so your Bestiary overrules it.
    rules:
      - id: table-size
        when: fg_start
        do:
          - ask: How long is the table’s shorter side?
            id: table-size
            choices:
              - {label: 3 feet, do: [{set: fg_meeting_distance, to: 10}]}
              - {label: 2 feet, do: [{set: fg_meeting_distance, to: 6}]}
              - {label: 4 feet or more, do: [{set: fg_meeting_distance, to: 14}]}
          - call: wizard-levels
      - id: devourers-arrive
        when: creature_phase
        if: turn == 1
        summary: The devourers arrive
        do:
          - {set: fg_devourers, to: count(party)}
          - say: A devourer heaves into view behind each warband, and activates at once.
          - each: party
            at_once: true
            do:
              - ask: "{actor}: put a devourer on your table edge, midway along your deployment zone."
                id: devourer
                who: actor
                choices: [{label: It is placed}]
      - id: devourers-act
        when: creature_phase
        order: 60
        if: fg_devourers > 0
        do:
          - if: fg_angry
            then: [{say: Every devourer acts as if it were hurt.}]
            else: [{say: "Each devourer takes one action, to walk straight at the table’s middle."}]
      - id: do-they-meet
        when: turn_end
        if: fg_devourers > 1 and not fg_angry
        summary: Measure between the devourers
        do:
          - ask: Have two devourers come within {fg_meeting_distance}" and in sight of each other?
            id: meeting
            choices:
              - label: Not yet
              - {label: They have met, do: [{call: anger}]}
    options:
      - id: devourer-hurt
        label: A devourer is hurt
        hint: All of them become angry
        if: fg_devourers > 0 and not fg_angry and not fg_over
        do: [{call: anger}]
      - id: devourers-meet
        label: Two devourers meet
        hint: Within {fg_meeting_distance}" and in sight. All of them become angry
        if: fg_devourers > 1 and not fg_angry and not fg_over
        do: [{call: anger}]
      - id: creature-in-the-way
        label: A devourer walks into a creature
        hint: The lowest-level wizard’s player moves it aside
        if: fg_devourers > 0 and not fg_angry and not fg_over
        do:
          - let: {tied: party where fg_wizard_level == min(party.fg_wizard_level)}
          - call: roll-off
          - ask: '{tied}: move that creature 1" clear of the devourer.'
            id: aside
            who: tied
            choices: [{label: It is moved}]
      - id: devourer-killed
        label: A devourer is killed
        if: fg_devourers > 0 and not fg_over
        do:
          - {call: anger, if: not fg_angry}
          - {set: fg_devourers, add: -1}
          - say: "A devourer crashes down. Still on the table: {fg_devourers}."

procedures:
  - id: anger
    title: The devourers are angered
    do:
      - set: fg_angry
      - say: One bellows, and the rest answer. From now on every devourer acts as if it were hurt.
      - each: party
        at_once: true
        do:
          - ask: "{actor}: has your wizard or apprentice been on the table during this turn?"
            id: witness
            who: actor
            choices:
              - label: One or both
                do:
                  - {set: fg_experience, add: 50}
                  - say: "{actor} earns 50 experience for the sight."
              - label: Neither

flags:
  - {id: fg_devourers, title: Devourers on the table, default: 0, shown: true, mod: underground}
  - {id: fg_angry, title: The devourers are angry, shown: true, mod: underground}
  - {id: fg_meeting_distance, title: Inches at which devourers meet, default: 0, shown: true, mod: underground}
