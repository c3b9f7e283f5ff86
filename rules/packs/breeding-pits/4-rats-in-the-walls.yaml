adventures:
  - id: rats-in-the-walls
    title: The Rats in the Walls
    origin: book
    sequel: mating-season
    tags: [by-the-die]
    summary: Every treasure, every trap and every turn brings another giant rat.
    ruleset: frostgrave
    pitch: There is treasure in these tunnels, and a scratching behind every stone.
    icon: rat
    colour: bone
    includes: [underground]
    start: rat-runs

deeps:
  - {id: rats-table, title: The table, adventure: rats-in-the-walls, floor: earth}

locations:
  - id: rat-runs
    title: The Rats in the Walls
    public_title: The Rats in the Walls
    origin: book
    deep: rats-table
    read_aloud: >-
      Something has kept pace with you for the last mile, on the other side of the brickwork. It has
      a great many feet. Ahead, coins shine in the filth, and the scrabbling suddenly stops.


      - Choose either underground set-up. Any terrain will do.

      - Find all the giant rats that you own. They replace Random Encounters.

      - A rat comes with each treasure when it is first disturbed, and another as each turn ends.

      - Traps are in play, and each is Death From Above with a giant rat.

      - Line of sight ends at 20".

      - Bonus: 5gc for each soldier who never drops to 0 Health.
    gm_notes: >-
      **Treasure** hides one rat apiece. Once a piece has been lifted, or moved by a spell, it is
      safe.


      **Traps.** When your book says that a player has sprung one, that player names a warband and
      no more. Press that warband’s button, and a die finds the victim.


      **Giant rat.** Move 6, Fight +0, Shoot +0, Armour 6, Will +0, Health 1. Animal, pack hunter.
      This profile is from a fan’s second-edition list, so your rulebook (page 114) overrules it.
    rules:
      - id: another-rat
        when: turn_end
        summary: A giant rat arrives
        do:
          - {set: fg_rats, add: 1}
          - say: Another giant rat squeezes out of the wall.
          - ask: Place one giant rat as you would an underground Random Encounter.
            id: rat
            choices: [{label: It is placed}]
      - id: loose-change
        when: fg_spoils
        do:
          - ask: "{actor}: how many of your soldiers were never down to 0 Health?"
            id: soldiers
            who: actor
            most: 30
            as: soldiers
            do:
              - {set: fg_gold, add: 5 x soldiers}
              - {say: "The soldiers of {actor} picked {5 x soldiers}gc out of the muck.", if: soldiers > 0}
    options:
      - id: treasure-lifted
        label: Lifts an untouched treasure
        hint: A giant rat attacks the finder
        if: fg_started and not fg_over
        who: party
        do:
          - {set: fg_rats, add: 1}
          - say: "{actor} finds a giant rat under the treasure."
          - ask: "{actor}: put a giant rat in combat with your finder."
            id: rat
            who: actor
            choices: [{label: It is placed}]
      - id: treasure-shifted
        label: An untouched treasure is moved from afar
        hint: By Telekinesis, say. Lifting it later brings no second rat
        if: fg_started and not fg_over
        do:
          - {set: fg_rats, add: 1}
          - say: Put a giant rat where that treasure lay. The piece itself is now safe to lift.
      - id: trap
        label: Is named as a trap’s target
        hint: A giant rat drops on one of its figures, at random
        if: fg_started and not fg_over
        who: party
        do:
          - ask: "{actor}: number your figures from left to right, with any that you control for
              now. How many are there?"
            id: trap
            who: actor
            least: 1
            most: 20
            as: figures
            do:
              # The d20 is shared out evenly, and the faces left over are rolled again.
              - let: {share: 20 / figures, victim: figures + 1}
              - repeat: 100
                until: victim <= figures
                do:
                  - {let: {rolled: d20}, label: "The trap’s victim (above {share x figures}, roll again)"}
                  - let: {victim: (rolled - 1) / share + 1}
              - {set: fg_rats, add: 1}
              - say: Death From Above! A giant rat drops on figure {victim} of {actor}.
      - id: rat-killed
        label: A rat is killed
        if: fg_rats > 0 and not fg_over
        do:
          - {set: fg_rats, add: -1}
          - say: "One rat fewer. Still on the table: {fg_rats}."

flags:
  - {id: fg_rats, title: Giant rats on the table, default: 0, shown: true, mod: underground}
