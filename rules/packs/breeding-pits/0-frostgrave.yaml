rulesets:
  - id: frostgrave
    title: Frostgrave
    origin: community
    sides: warband
    characteristics: []
    phases:
      - {id: setup, title: Set-up, stop_if: not fg_started, button: Set up, onward: Start the game}
      - {id: initiative, title: Initiative, stop_if: true, button: Roll initiative}
      - {id: wizard, title: Wizard Phase, stop_if: true, button: Wizards activate}
      - {id: apprentice, title: Apprentice Phase, stop_if: true, button: Apprentices activate}
      - {id: soldier, title: Soldier Phase, stop_if: true, button: Soldiers activate}
      - {id: creature, title: Creature Phase, stop_if: true, button: Creatures activate}
    topics:
      - title: What the app does
        text: >-
          It keeps the turn, rolls initiative, runs each scenario’s own surprises, and adds up the
          result. **Moving, measuring, fighting and spells stay on the table**, by your Frostgrave
          rulebook. You also need the books for the encounter, trap and treasure tables.


          The phases and the creatures’ profiles here have not been checked against a rulebook.
          Where yours differs, follow it.
      - title: Setting up
        text: >-
          Name the warbands, add any others, and lay out the table as the scenario says. Then press
          **Start the game**.


          All five scenarios are underground, where **nobody can see farther than 20"**.
      - title: Initiative
        text: >-
          Each turn every warband rolls a d20. The highest goes first in each phase, and the rest
          follow in order. Ties are rolled off.
      - title: The four phases
        text: >-
          - **Wizard.** Each wizard activates, and may bring nearby soldiers along.

          - **Apprentice.** Each apprentice does the same.

          - **Soldier.** Every soldier who has not yet activated does so.

          - **Creature.** Uncontrolled creatures act.
      - title: Fighting and shooting
        text: >-
          Both sides roll a d20 and add Fight. A shooter adds Shoot instead. The winner’s total,
          less the loser’s Armour, is the damage, but a shooter who loses takes none.


          Roll these at the table. The app does not keep any figure’s Health.
      - title: Will rolls
        text: >-
          Roll **a d20 and add the figure’s Will**. It passes if that reaches the target, which is
          10 for the rolls that the app asks for.


          A die of 15 or more passes at once. Below that, the player is asked whether the figure’s
          Will is enough.
      - title: Telling the app
        text: >-
          It cannot see the table. **Press the matching button** when something happens that the
          scenario cares about, such as a treasure being lifted, a figure entering a canal or a
          devourer being hurt.


          Each question goes to the phone of the player concerned, and you can answer for anyone.
      - title: Ending the game
        text: >-
          The app does not decide when the game is over: press **End the game**. Each player is
          asked for treasures recovered, the gold from their treasure rolls, and the experience that
          the rulebook gives.


          **Leave out the scenario’s own bonuses.** The app adds those.

warrior_kinds:
  - id: warband
    title: Warband
    icon: tattered-banner
    colour: red
    mod: underground
    levels:
      - {profile: {}, wounds: 1}

ready_warriors:
  - {id: red-warband, title: Red warband, warrior_kind: warband, purse: 0, mod: underground}
  - {id: blue-warband, title: Blue warband, colour: blue, warrior_kind: warband, purse: 0, mod: underground}

mods:
  - id: underground
    title: Frostgrave underground
    summary: The turn clock and the closing sheet that all five scenarios share.
    events: [fg_start, fg_spoils]
    goals:
      - {until: fg_started, option: start}
      - {until: turn > 8, where: true}
      - {until: fg_over, option: end-the-game}
    rules:
      # However set-up is left, the scenario's opening questions come before the first roll.
      - id: leave-set-up
        when: initiative_phase
        order: 1
        if: not fg_started
        do:
          - set: fg_started
          - say: The game is on. Nobody can see further than 20".
          - emit: fg_start
      - id: initiative
        when: initiative_phase
        order: 10
        summary: Each warband rolls for initiative
        do:
          - each: party
            at_once: true
            do:
              - {let: {rolled: d20}, by: actor, label: "Turn {turn}: initiative for {actor}"}
              - {set: fg_initiative, to: rolled}
          - {set: fg_order, of: party, to: 0}
          - repeat: count(party)
            do:
              - let: {waiting: party where fg_order == 0}
              - let: {tied: waiting where fg_initiative == max(waiting.fg_initiative)}
              - call: roll-off
              - {set: fg_order, of: tied, to: count(party) - count(waiting) + 1}
              - say: "{tied} rolled {first(tied).fg_initiative}, and plays
                  {if(count(waiting) == count(party), 'first', if(count(waiting) == 1, 'last', 'next'))}."
      - id: wizards
        when: wizard_phase
        do:
          - say: Wizard Phase. {first(party where fg_order == 1)} leads. Each wizard may bring nearby soldiers along.
      - id: apprentices
        when: apprentice_phase
        do:
          - say: Apprentice Phase. {first(party where fg_order == 1)} leads. Each apprentice may bring nearby soldiers along.
      - id: soldiers
        when: soldier_phase
        do:
          - say: Soldier Phase. {first(party where fg_order == 1)} leads, with every soldier who has yet to activate.
      - id: creatures
        when: creature_phase
        order: 10
        do:
          - say: Creature Phase. Any uncontrolled creatures act now.
    options:
      - id: start
        label: Start the game
        hint: Name the warbands and add any others first
        if: not fg_started
        do:
          - pass_turns: 1
      - id: end-the-game
        label: End the game
        hint: Each player fills in a closing sheet
        if: fg_started and not fg_over
        # This keeps autoplay from trying it before its goals say so.
        purpose: harm
        do:
          - set: fg_over
          - {set: fg_order, of: party, to: 0}
          - each: party
            at_once: true
            do: [{call: closing-sheet}]
          - finish: won

procedures:
  - id: roll-off
    title: Roll off until one warband is left
    takes: [tied]
    do:
      - repeat: 100
        until: count(tied) < 2
        do:
          - each: tied
            at_once: true
            do:
              - {let: {thrown: d20}, by: actor, label: "Roll-off for {actor}"}
              - {set: fg_roll_off, to: thrown}
          - let: {tied: tied where fg_roll_off == max(tied.fg_roll_off)}

  - id: will-roll
    title: A Will roll against 10
    takes: [against, held]
    do:
      - {let: {rolled: d20}, by: actor, label: "Will roll for {actor}, against {against}"}
      # No figure’s Will is as bad as -5.
      - {let: {held: true}, if: rolled >= 15}
      - ask: "{actor}, against {against}: the die shows {rolled}, and 10 is needed. Is the figure’s
          Will {if(rolled > 10, '', '+')}{10 - rolled} or better?"
        id: will
        if: rolled < 15
        who: actor
        choices:
          - {label: It passes, do: [{let: {held: true}}]}
          - label: It fails

  - id: wizard-levels
    title: Ask each wizard’s level
    do:
      - each: party
        at_once: true
        do:
          - ask: "{actor}: what level is your wizard?"
            id: wizard-level
            who: actor
            most: 200
            as: answer
            do: [{set: fg_wizard_level, to: answer}]

  - id: closing-sheet
    title: One warband’s closing sheet
    do:
      - ask: "{actor}: how many treasures did you recover?"
        id: treasures
        who: actor
        most: 20
        as: answer
        do: [{set: fg_treasure, to: answer}]
      - emit: fg_spoils
      - if: actor.fg_treasure > 0
        ask: "{actor}: make your treasure rolls ({actor.fg_treasure}). How many gold crowns do they bring?"
        id: crowns
        who: actor
        most: 9999
        as: answer
        do: [{set: fg_gold, add: answer}]
      - ask: "{actor}: how much experience does the rulebook give you? This scenario’s own
          experience ({actor.fg_experience}) is added for you."
        id: experience
        who: actor
        most: 9999
        as: answer
        do: [{set: fg_experience, add: answer}]
      - say: "{actor} ends with {actor.fg_experience} experience, {actor.fg_gold}gc and
          {actor.fg_treasure} {if(actor.fg_treasure == 1, 'treasure', 'treasures')}."

tables:
  - id: breeding-pits-scenarios
    title: Breeding Pits scenarios
    origin: book
    mod: underground
    dice: d20
    rows:
      - {roll: 1-4, title: The Moving Maze}
      - {roll: 5-8, title: Here Comes the Flood}
      - {roll: 9-12, title: The Breeding Pit}
      - {roll: 13-16, title: The Rats in the Walls}
      - {roll: 17-20, title: Mating Season}

flags:
  - {id: fg_started, title: The game has started, mod: underground}
  - {id: fg_over, title: The game is over, mod: underground}
  - {id: fg_initiative, title: Initiative roll, default: 0, per_figure: true, mod: underground}
  - {id: fg_roll_off, title: Last roll-off, default: 0, per_figure: true, mod: underground}
  - {id: fg_wizard_level, title: Wizard’s level, default: 0, per_figure: true, mod: underground}
  - {id: fg_order, title: Order of play, default: 0, per_figure: true, shown: true, public: true, mod: underground}
  - {id: fg_experience, title: Experience, default: 0, per_figure: true, shown: true, public: true, mod: underground}
  - {id: fg_gold, title: Gold crowns, default: 0, per_figure: true, shown: true, public: true, mod: underground}
  - {id: fg_treasure, title: Treasures, default: 0, per_figure: true, shown: true, public: true, mod: underground}
