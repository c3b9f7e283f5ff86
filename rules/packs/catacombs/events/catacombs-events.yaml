tables:
  - id: catacombs-events
    title: Catacombs of Terror Events
    origin: book
    dice: D66
    rows:
      - roll: 11-13
        title: Ambush
        do:
          - say: It is suddenly very quiet, both ahead of you and behind.
          - {repeat: 2, do: [{call: next-event-card}]}

      # Everyone rolling for the lowest, with ties rolled off, comes to a Warrior at random.
      - roll: 14-16
        title: Lightning Bolt
        do:
          - each: random(here where standing)
            as: earthed
            do:
              - say: A sign carved overhead turns white, and lightning drops from it on to {earthed}.
              - {wound: 2D6, to: earthed, deduct: no_armour}
              - let: {unstruck: here where it != earthed, leaping: true}
              - repeat: count(unstruck)
                until: not leaping
                do:
                  - {let: {leaping: D6 <= 3}, label: Does the lightning leap?}
                  - choose: unstruck
                    if: leaping
                    title: Who is nearest to {earthed}? Of two, it takes the better armoured.
                    do:
                      - say: It leaps to {actor}.
                      - {wound: 2D6, deduct: no_armour}
                      - let: {unstruck: unstruck where it != actor}

      - roll: 21-23
        title: Dark Mist
        do:
          - each: random(here)
            do:
              - say: >-
                  A black fog rises, and small cold hands are busy in it. When it thins, {actor}
                  is travelling a good deal lighter.
              # A weapon that another thing names has been made magical, as by the Silver Stone.
              - take: >-
                  actor.things where slot and not (it is 'magic' or it is 'plot' or it is 'cursed'
                  or it in actor.things.value)

      - roll: 24-26
        title: Treasury
        do:
          - say: The lantern comes back at you from a thousand coins. Somebody’s whole fortune is here.
          - call: next-event-card
          - if: any(monsters where dormant < 1)
            then: [{give: event-treasury-in-sight, to: here, value: place, until: dungeon, quiet: true}]
            else: [{each: here, do: [{call: event-treasury-share}]}]

      - roll: 31-33
        title: Ghost
        do:
          - say: >-
              A pale lord in splendid armour has fallen into step with you. He taps his empty
              scabbard, and then points, politely, at your weapons.
          - let: {spare: "here.things where slot in list('weapon', 'missile') and not (it is 'plot' or it is 'cursed')"}
          - ask: Do they give the ghost a weapon?
            id: ghosts-sword
            choices:
              - label: They refuse
                do:
                  - each: random(here where standing)
                    do:
                      - say: His smile thins. He lays one finger on {actor}, who stops in mid-stride.
                      - {give: event-frozen, to: actor, turns: 1D6 - 1}
                      - {each: actor, as: self, do: [{call: turn-monsters-away}]}
                  - call: next-event-card
              - label: They give him one
                if: any(spare)
                do:
                  - choose: distinct(spare.holder)
                    title: Who gives up a weapon?
                    do:
                      - choose: spare where it.holder == actor
                        title: Which weapon?
                        as: offering
                        do: [{take: offering}]
                  - say: >-
                      He sheathes it with a sigh, and nods at some amulets lying in the dust. “I
                      was three steps short of those,” he says, and fades.
                  - {each: here, do: [{give: event-ghosts-amulet, to: actor, uses: 1D6}]}

      - roll: 34-36
        title: Sarcophagus
        do:
          - each: random(here where standing)
            as: boldest
            do:
              - say: A painted coffin stands in a niche, and {boldest} already has a hand on the lid.
              - {each: boldest, do: [{table: event-sarcophagus, by: actor, label: In the sarcophagus}]}
              - each: here where it != boldest
                do:
                  - ask: Does {actor} open the sarcophagus too?
                    if: actor.standing
                    who: actor
                    choices:
                      - label: Leave it shut
                      - {label: Open it, do: [{table: event-sarcophagus, by: actor, label: In the sarcophagus}]}

      - roll: 41-43
        title: Tomb Chamber
        text: >-
          Clip a doorway to a free wall. If they go in, lay the Tomb Chamber beyond it. The app
          counts it as part of this place.
        do:
          - each: random(here where standing)
            do:
              - say: Something clicks under the heel of {actor}, and a stretch of wall rolls aside on a great tomb.
          - {give: event-tomb-door, to: here, value: place, until: dungeon, quiet: true}

      - roll: 44-46
        title: Escape or Die!
        do:
          - if: party has 'event-racing-the-sand'
            then:
              - say: A second stream of sand joins the first. The slabs grind on as before.
            else:
              - say: >-
                  A shoulder brushes a stone peg out of the roof, and sand begins to run. Somewhere
                  it is lowering slabs across every way out. There must be a lever that stops it.
              - {let: {sand: (2 x count(party))D6}, label: Turns until the tomb is sealed}
              - {set: sand_clocks, add: 1}
              - {set: sand_searched, to: sand_clocks}
              - {give: event-racing-the-sand, to: party + dead, until: dungeon}
              - after: sand
                id: escape-or-die
                label: The slabs seal the tomb
                do: [{call: event-tomb-is-sealed, if: party has 'event-racing-the-sand'}]

      - roll: 51-53
        title: The Pit of Eternity
        text: Lay the Pit of Despair anywhere in the lantern’s light.
        do:
          - say: The floor falls in with a howl. Red-lit smoke rolls up out of a hole with no bottom.
          # A scripted campaign can hang on one Warrior, so there it opens clear of them all.
          - tick: here + monsters
            title: Who is standing where the pit opens, if anyone?
            as: ticked
            if: basic_game_events
            do:
              - each: ticked
                as: teetering
                do:
                  - {let: {footing: D6}, label: "{teetering} is on the brink"}
                  - {kill: teetering, if: footing == 6 and teetering.warrior}
                  - {banish: teetering, if: footing == 6 and not teetering.warrior}
          - {give: event-beside-the-pit, to: here, value: place, until: dungeon, quiet: true}

      - roll: 54-56
        title: Curse of Years
        do:
          - say: >-
              Was it this morning that you came down here? Your boots are worn through, and you
              have to look twice to know each other’s faces.
          - {each: here, do: [{table: event-years, by: actor, label: "What the years do to {actor}"}]}

      - roll: 61-63
        title: Laughter of the Damned
        do:
          - say: Somebody giggles. Nothing is funny, and soon not one of you can stop.
          - {give: event-laughter, to: here, until: adventure}

      - roll: 64-66
        title: Death Rot Fungus
        do:
          - each: random(here where standing)
            do:
              - say: A grey puffball bursts under the boot of {actor}, and the spores hang in the air.
              - {give: event-death-rot, to: actor, until: dungeon}
              - tick: here where it != actor
                title: Who is next to {actor}?
                as: ticked
                do: [{give: event-death-rot, to: ticked, until: dungeon}]

  - id: event-sarcophagus
    title: In the sarcophagus
    tags: [minor]
    origin: book
    rows:
      - roll: 1-2
        title: A horror
        do:
          - say: "{actor} looks in, and closes it very gently. All {actor.his} hair has gone white, and {actor.he} will not say why."
          - {adjust: strength, by: -1}
      - roll: 3-4
        title: An alarm
        do:
          - say: There is nothing inside. The hinges scream as it shuts, and go on screaming.
          - call: next-event-card
      - {roll: 5, title: Gems, do: [{gold: 1D6 x 200}]}
      - roll: 6
        title: A Treasure card
        text: It does not count against the finder’s share of the Treasure cards.
        do: [{let: {mark: 0}}, {call: treasure-card-for-actor}]

  - id: event-pit-of-eternity
    title: In the Pit of Eternity
    tags: [minor]
    origin: book
    rows:
      - roll: 1
        title: Fumes
        do:
          - test: toughness
            needs: 8
            one_fails: false
            label: Breathing the fumes
            fail: [{adjust: wounds, by: -1D3}]
      - {roll: 2-4, title: Transfixed, do: [{give: event-pit-trance, to: actor, until: dungeon}]}
      - roll: 5
        title: A gift
        do:
          - say: "{actor} puts an arm into the smoke, and something is pressed into {actor.his} hand."
          - call: event-prize-for-actor
      - roll: 6
        title: Insight
        do:
          - say: For one heartbeat {actor} knows what everyone alive is thinking. A little of it stays.
          - {adjust: luck, by: 1}

  - id: event-years
    title: The Curse of Years
    tags: [minor]
    origin: book
    rows:
      - roll: 1
        title: Old age
        do:
          - ask: "{actor} has grown old. What will {actor.he} lose?"
            who: actor
            choices:
              - {label: 1 Strength, do: [{adjust: strength, by: -1}]}
              - {label: 1 Toughness, do: [{adjust: toughness, by: -1}]}
          - {adjust: wounds, by: -1D6}
      - {roll: 2-5, title: No change, do: [{say: "{actor} is a little greyer, and no worse."}]}
      - roll: 6
        title: Youth
        do:
          - ask: "{actor} has grown young. What will {actor.he} gain?"
            who: actor
            choices:
              - {label: 1 Strength, do: [{adjust: strength, by: 1}]}
              - {label: 1 Toughness, do: [{adjust: toughness, by: 1}]}
          - {adjust: wounds, by: 1D6}
