locations:
  - id: steps-down
    title: Steps Down
    public_title: a stair into the dark
    deep: deep-1
    number: 1
    origin: book
    section: Stairway
    tags: [shaft, hieroglyphs, own-scenery]
    read_aloud: >-
      The daylight follows you as far as a heap of fallen stones, and there it stops. Beyond, a stair
      goes down into the pyramid, two broad slabs to a step, under dust as thick as a blanket. It is
      time to light the lantern.
    gm_notes: >-
      Stand the Warriors outside, to enter in Initiative order. Laranscheld has a map, so **only the slabs with footprints are safe**, but mention the prints only if they look.


      From the top, the clean slabs are: **2nd step left, 3rd right, 4th right, 5th left, 6th right**. The first one trodden on shuts the entrance, the second sounds a horn, and the rest are pits. Play it square by square, or just take the way down and let the app roll.
      For that, each Warrior in turn treads on a clean slab on a 1D6 roll of 1-3, until one falls
      and the party halts, or five traps have sprung.
    no_return: >-
      The first clean slab trodden on shuts the entrance two turns later. From inside, nothing opens
      it until the King is destroyed.
    diagram:
      title: The stair, from the entrance on the left
      if: knows_footprints
      rows: [fxffxf, ffxxfx]
      key:
        f: {icon: footprints, label: footprints}
        x: {icon: trap, label: a trapped slab, secret: true}
    solved_if: steps_descended
    hints:
      - The dust is very deep, and they are not the first to come this way.
      - Whoever went before them did not walk in a straight line.
      - Tread only where there are footprints.
    looks:
      - if: entrance_sealed and not king_dead
        read_aloud: >-
          The stair climbs to a blank wall where the daylight used to be. The dust that you raised
          has not yet settled.
    props:
      - {icon: stone-pile, x: 0.3, y: 5.65, size: 0.55, light: 2, if: king_dead or not entrance_sealed}
      - {icon: stone-pile, x: 0.3, y: 5.65, size: 0.55, colour: grey, if: entrance_sealed and not king_dead}
      - {icon: rock, x: 1.75, y: 5.65, size: 0.35, colour: grey}
      - {icon: eye-of-horus, x: 1.85, y: 3, size: 0.42}
      - {icon: ankh, x: 0.15, y: 1, size: 0.42}
    exits:
      - to: hall-of-death
        label: Down the steps
        explanation: >-
          It is safe once they know about the footprints, have crossed once, or have sprung all five
          traps. Otherwise you are asked how they go down: warily, with a chance to pull back, or
          straight down. Each Warrior in Initiative order treads on a trapped step on a 1D6 roll of
          1-3, and the party halts if one falls into the cells. You can also play it out on the board.
        do:
          - if: not (knows_footprints or steps_descended) and traps_sprung < 5
            ask: They have not noticed the footprints. How do they go down?
            id: way-down-the-steps
            choices:
              - label: Warily, with a chance to pull back
                do: [{let: {wary: true}}, {call: descend-blindly}]
              - label: Straight down
                do: [{let: {wary: false}}, {call: descend-blindly}]
              - label: It was played out on the board
          - {set: steps_descended, if: any(movers)}
      - to: khemri
        label: Out to the desert
        open_if: king_dead or not entrance_sealed
        shut: sealed until the Dread King is destroyed
        folly: true
      - to: pit-cells
        label: Down an open shaft
        found_if: "'pit-cells'.visited"
        warn_if: true
        warning: There is no way back up without help from above, or Levitate.
        folly: true
    options:
      - id: study-dust
        label: Look at the dust
        hint: The footprints show the safe way down
        if: not knows_footprints
        who: here
        explanation: >-
          Whoever looks sees the footprints. If the party came late, sand has blown in: one Warrior
          a turn may try, and 1D6 + Initiative must reach 7.


          Many feet went down in single file. Both slabs of the top step are marked. Below it the
          prints keep **right, left, left, right, left**.
        do:
          - if: late
            then:
              - {test: initiative, label: Studying the dust}
              - {set: knows_footprints, to: any(passed)}
            else:
              - set: knows_footprints
          - if: knows_footprints
            then:
              - say: >-
                  Many feet have gone down, all in single file. Both slabs of the top step are
                  marked. After that the prints keep to the right, left, left, right and left, and
                  the slab beside them is untouched.
              - journal: Footprints on the stair
                id: footprints
                text: >-
                  Many feet went down in single file. Both slabs of the top step are marked, and
                  then the prints keep right, left, left, right and left.
            else:
              - say: Sand has blown in over the dust, and it tells you nothing.
        once_per: turn
      - id: tread-on-clean-step
        label: Tread on a clean slab
        hint: "{if(traps_sprung == 0, 'The entrance starts to close', if(traps_sprung == 1, 'A horn rouses the Hall of Death', 'A pit: 2D6 Wounds, and a cell with no door'))}"
        who: here
        purpose: folly
        explanation: >-
          A Warrior who was moving carefully steps back in time if 1D6 + Initiative reaches 7.
          Otherwise the next trap springs, whichever slab it was:


          - **First:** stone walls start to slide across the entrance. After two more turns it is
          sealed.

          - **Second:** a horn sounds far below. Laranscheld is warned, and the Hall of Death will
          have an ambush ready.

          - **Each one after:** the Warrior drops into the cells under the steps, and takes 2D6
          Wounds with no deductions.
        do:
          - ask: Was {actor} moving carefully?
            choices:
              - {label: "No", do: [{let: {wary: false}}, {call: tread-on-a-trap}]}
              - {label: "Yes: an Initiative test to pull back", do: [{let: {wary: true}}, {call: tread-on-a-trap}]}
      - id: jam-entrance
        label: Try to jam the entrance
        hint: Hopeless, unless you judge the idea really clever
        if: entrance_closing
        once_per: turn
        explanation: >-
          They can try once a turn while the walls are closing. If you find the idea really clever,
          the stones stop a shoulder’s width apart and the entrance stays open. Anything else is
          crushed to powder.
        do:
          - ask: Is the idea really clever?
            choices:
              - label: "No"
                do: [{say: "The stones crush it to powder, and do not even slow."}]
              - label: Yes, the entrance stays open
                do:
                  - cancel: entrance-shuts
                  - {set: entrance_closing, to: false}
                  - say: The stones shudder, groan and stop, a shoulder’s width apart.
                  - recap: >-
                      You jammed the closing door of the pyramid with a shoulder’s width to spare.
      - id: force-entrance
        label: Try to force the entrance open
        hint: Nothing on this side moves it
        if: entrance_sealed and not king_dead
        once_per: adventure
        purpose: folly
        do:
          - say: You heave until your ears sing. There is not so much as a seam to get a blade into.
          - journal: The entrance will not open
            id: entrance
            text: We have tried to force it from inside, and could not get a blade into it.

  - id: pit-cells
    title: The Cells Under the Steps
    public_title: a cell with no door
    deep: deep-1
    number: 1a
    origin: book
    tags: [shaft, sheltered]
    read_aloud: >-
      You lie on something that snapped when you landed, in a space too small to stretch out in. The
      walls are smooth, except near the floor, where they are scored with scratches. Far above is a
      square of slightly paler dark.
    gm_notes: >-
      Take the model off the board. The Dread King walled up his enemies here, and nobody gets out
      alone, except by **Levitate**. A friend on the steps can use a **rope**, or knotted cloaks.
    props:
      - {icon: broken-bone, x: 2.5, y: 2.5, size: 0.6}
      - {icon: broken-skull, x: 1.5, y: 1.6, size: 0.55}
      - {icon: crossed-bones, x: 3.6, y: 2.4, size: 0.5}
    exits:
      - {to: steps-down, label: Up the shaft, open_if: false, shut: too sheer to climb}
    rules:
      - id: floats-out
        when: levitated
        explanation: >-
          A Warrior on whom Levitate is cast floats up to the steps.
        do:
          - say: "{target} rises out of the shaft like a cork."
          - {move: target, to: steps-down}
      - id: nothing-comes
        when: power_phase
        order: 79
        explanation: >-
          No Unexpected Event comes here. If the Power roll brings one, it happens to any Warriors
          who are elsewhere.
        do: [{call: no-event-comes-here}]
    options:
      - id: abandon-hope
        label: Wait for help that will not come
        hint: Nobody is left above. Those in the cells die
        if: not any(party where absent < 1 and not location is 'pit-cells') and not here has 'levitate'
        explanation: >-
          If every Warrior still in play is in the cells and none has Levitate, there is no way out.
          They all die here.
        do:
          - say: In time you add some scratches of your own to the wall.
          - recap: You waited in the doorless cells under the stair for help that never came.
            importance: 3
          - kill: here

  - id: hall-of-death
    title: The Hall of Death
    public_title: a hall of skulls
    deep: deep-1
    number: 2
    origin: book
    section: Hall of Death
    read_aloud: >-
      The roof leaps up beyond the reach of your light. Skulls are heaped against every wall in
      drifts, thousands upon thousands, with the long bones thrown in among them. Two open arches
      give on to dim passages. A third is filled by a huge stone door, which stands a few inches
      ajar.
    glimpse: A high vaulted hall, with pale heaps along its walls. Nothing moves.
    gm_notes: >-
      These were the Dread King’s sacrifices. If the horn sounded, **2D6 Skeletons** ambush the
      Warriors as they enter. At the end of each turn here, **1D6 more** rise on a 1-3, until the
      last Warrior has left. The app rolls both.
    looks:
      - if: hall_left
        read_aloud: >-
          The skulls lie where you left them, and watch you pass. Whatever stirred in this hall has
          gone back to sleep.
        gm_notes: The Warriors have left once, so no more Skeletons rise.
    props:
      - {icon: triple-skulls, x: 3.25, y: 3.75, size: 0.55}
      - {icon: triple-skulls, x: 0.7, y: 1.3, size: 0.55}
    zones:
      - {monster: skeleton, x: 1, y: 0, width: 2}
    exits:
      - {to: glyph-corridor, label: The arch ahead}
      - {to: corridor-of-dread, label: The left-hand arch}
      - to: candlelit-corridor
        label: The stone door
        open_if: stone_door_open
        shut: it takes two Warriors to shift
      - {to: steps-down, label: Back up the steps}
    rules:
      - id: guardians-wait
        when: enter
        if: first_visit and alarm
        explanation: >-
          If the horn on the steps has sounded, **2D6 Skeletons** ambush the Warriors when they
          first enter.
        do:
          - surprise: The horn has roused the Hall, and 2D6 Skeletons lie in ambush
            do:
              - {spawn: skeleton, count: 2D6, ambush: true}
      - id: bones-rise
        summary: On 1-3, 1D6 more Skeletons rise
        when: turn_end
        if: not hall_left and D6 <= 3
        explanation: >-
          Roll 1D6 at the end of each turn here. On 1-3, **1D6 Skeletons** rise from the heaps, with
          swords unless you have armed them otherwise. This stops for good once the last Warrior has
          left the hall.
        do:
          - surprise: 1D6 Skeletons rise from the heaps
            do:
              - say: A heap of bones slithers, sorts itself out, and stands up.
              - {spawn: skeleton, count: 1D6, if: hall_arms == 'swords'}
              - {spawn: skeleton-spearman, count: 1D6, if: hall_arms == 'spears'}
              - {spawn: skeleton-archer, count: 1D6, if: hall_arms == 'bows'}
              - if: hall_arms == 'champion'
                then:
                  - {spawn: skeleton, count: 1D6 - 1}
                  - spawn: skeleton-champion
      - id: bones-settle
        when: leave
        if: not any(here)
        do:
          - set: hall_left
    options:
      - id: push-door
        label: Push the stone door
        hint: Two Warriors must both pass a Strength test in the same turn
        if: not stone_door_open and count(here) >= 2
        once_per: turn
        explanation: >-
          Once a turn, two Warriors push together. For each, 1D6 + Strength must reach 7. If both
          pass, the door screams open, and there is a light beyond it.
        do:
          - tick: here where standing
            least: 2
            most: 2
            likely: here where strength == max(here.strength)
            title: Which two put a shoulder to the door?
            as: pushers
            do:
              - {test: strength, who: pushers}
              - if: count(passed) == 2
                then:
                  - set: stone_door_open
                  - say: The door screams across the flagstones. There is a light beyond it.
                else:
                  - say: The door does not give an inch.
      - id: arm-the-bones
        label: Notice weapons among the bones
        hint: You choose what the next Skeletons rise with. Now {hall_arms}
        if: not hall_left
        once_per: turn
        explanation: >-
          You may choose what the next Skeletons rise with: swords, spears or bows. Or give them
          swords, and make one of them a Skeleton Champion with a magic weapon.
        do:
          - ask: What do the next Skeletons rise with?
            choices:
              - {label: Swords, do: [{set: hall_arms, to: "'swords'"}]}
              - {label: Spears, do: [{set: hall_arms, to: "'spears'"}]}
              - {label: Bows, do: [{set: hall_arms, to: "'bows'"}]}
              - {label: "Swords, and one is a Champion with a magic weapon", do: [{set: hall_arms, to: "'champion'"}]}

procedures:
  - id: descend-blindly
    title: Down the steps, unknowing
    takes: [wary, movers]
    do:
      - let: {waiting: movers}
      - repeat: count(waiting)
        until: not any(movers)
        do:
          - each: first(waiting where initiative == max(waiting.initiative))
            do:
              - let: {waiting: waiting where it != actor}
              - {call: tread-on-a-trap, if: traps_sprung < 5 and D6 <= 3}
              # A fall stops everyone else where they stand.
              - {let: {movers: nobody}, if: actor.location is 'pit-cells'}

  - id: tread-on-a-trap
    title: A trapped step
    takes: [wary]
    do:
      - {test: initiative, if: wary, label: A slab shifts underfoot}
      - if: any(passed)
        then:
          - say: "{actor} feels the slab begin to sink, and steps back just in time."
        else:
          - {set: traps_sprung, add: 1}
          - if: traps_sprung == 1
            then:
              - set: entrance_closing
              - say: >-
                  A slab sinks under {actor}. Behind you, without any hurry, two walls of stone
                  begin to slide across the daylight.
              - after: 2
                id: entrance-shuts
                label: The entrance grinds shut
                do:
                  - {set: entrance_closing, to: false}
                  - set: entrance_sealed
                  - say: A long, dull boom runs through the pyramid. The entrance has shut.
                  - journal: The entrance has shut
                    id: entrance
                    text: >-
                      A slab sank on the stair, and two walls of stone closed across the doorway.
                  - recap: A slab sank on the stair, and the only door of the pyramid ground shut.
                    importance: 3
          - if: traps_sprung == 2
            then:
              - set: alarm
              - say: >-
                  Something clicks under {actor}. Far below, a horn sounds one enormous note, and the
                  echoes take a long time to die.
              - recap: >-
                  {actor} trod on the wrong step, and a great horn sounded far down in the pyramid.
              - note: Laranscheld knows that he is followed, and the Hall of Death is ready for them.
          - if: traps_sprung > 2
            then:
              - say: The slab drops away, and {actor} goes with it.
              - recap: A step dropped away under {actor}, who fell into the dark beneath the stair.
                importance: 1
              - wound: 2D6
              - {move: actor, to: pit-cells}
