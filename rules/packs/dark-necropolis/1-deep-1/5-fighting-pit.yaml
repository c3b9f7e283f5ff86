locations:
  - id: fighting-pit
    title: The Fighting Pit
    public_title: a great pit
    deep: deep-1
    number: 11
    origin: book
    section: Fighting Pit
    tags: [own-scenery]
    read_aloud: >-
      This is a cavern more than a room, and most of its floor is a pit. Walls set with spikes climb
      out of the torchlight. There is a wooden hatch in the bottom of the pit, and at the far end a
      rope hangs from a ledge, where six gargoyles crouch with their wings folded.
    gm_notes: >-
      The door **slams for good** behind whoever comes in by it, unless it was propped. **3D6 Zombies**
      climb from the hatch, eight at first and another for each monster that falls, and the
      gargoyles are **6 Carrion**. Put the Zombies in close and the Carrion overhead. The way on is a
      trapdoor twelve feet above the ledge.
    solved_if: pit_trapdoor_open
    hints:
      - The rope must be there for a reason.
      - Once on the ledge, look up.
      - The rope could be thrown, or tied to an arrow.
    looks:
      - if: pit_trapdoor_found and pit_sprung and not any(monsters)
        read_aloud: >-
          The ledge is bare, and the hatch in the pit has nothing more to give. Twelve feet above the
          ledge, at the top of a wall as smooth as glass, is a trapdoor.
        gm_notes: >-
          The fight is over. The way on is the trapdoor, which takes a rope, a climb or Levitate.
      - if: pit_sprung and not any(monsters)
        gm_notes: >-
          The fight is over. The way on is a trapdoor twelve feet above the ledge, which they see
          once somebody climbs up there.
    props:
      - {icon: wooden-door, x: 2.5, y: 3.5, size: 0.85, colour: orange}
      - {icon: rope-coil, x: 2, y: 1.2, size: 0.45}
      - {icon: torch, x: 0.1, y: 7, size: 0.6, colour: orange, light: 2.2}
      - {icon: torch, x: 3.9, y: 7, size: 0.6, colour: orange, light: 2.2}
      - {icon: torch, x: 0.1, y: 2, size: 0.6, colour: orange, light: 2.2}
      - {icon: torch, x: 3.9, y: 2, size: 0.6, colour: orange, light: 2.2}
      - {icon: spiked-fence, x: 0.1, y: 5, size: 0.45, colour: grey}
      - {icon: spiked-fence, x: 3.9, y: 5, size: 0.45, colour: grey}
      - {icon: spiked-fence, x: 0.1, y: 3.5, size: 0.45, colour: grey}
      - {icon: spiked-fence, x: 3.9, y: 3.5, size: 0.45, colour: grey}
      - {icon: gargoyle, x: 0.4, y: 0.5, size: 0.58, colour: grey, if: not pit_sprung}
      - {icon: gargoyle, x: 1.04, y: 0.5, size: 0.58, colour: grey, if: not pit_sprung}
      - {icon: gargoyle, x: 1.68, y: 0.5, size: 0.58, colour: grey, if: not pit_sprung}
      - {icon: gargoyle, x: 2.32, y: 0.5, size: 0.58, colour: grey, if: not pit_sprung}
      - {icon: gargoyle, x: 2.96, y: 0.5, size: 0.58, colour: grey, if: not pit_sprung}
      - {icon: gargoyle, x: 3.6, y: 0.5, size: 0.58, colour: grey, if: not pit_sprung}
    zones:
      - {x: 0, y: 6, width: 4}
      - {monster: carrion, x: 0, y: 0, width: 4}
      - {monster: zombie, x: 2, y: 3}
    exits:
      - to: sooty-corridor
        label: The trapdoor in the roof
        found_if: pit_trapdoor_found
        open_if: pit_trapdoor_open and not monsters is 'zombie'
        shut: out of reach
      - to: zombie-cave
        label: The hatch in the pit
        open_if: not monsters is 'zombie'
        shut: Zombies are pouring out of it
      - to: torchlit-stairs
        label: The great door
        open_if: not pit_sealed
        shut: shut for good
    rules:
      - id: let-down-from-above
        when: enter
        order: 40
        if: origin is 'sooty-corridor'
        explanation: >-
          Warriors who come down from the Sooty Corridor leave a rope hanging from the trapdoor. If
          that is their first visit, the great door does not slam as the monsters appear.
        do:
          - set: pit_trapdoor_open
          - {set: pit_entered_from_above, if: first_visit}
      - id: floats-up
        when: levitated
        if: pit_trapdoor_found and not pit_trapdoor_open
        explanation: >-
          Once the trapdoor is found, Levitate gets a rope up to it. It drops open in a shower of
          soot, with darkness above.
        do:
          - call: the-trapdoor-opens
      - id: door-slams-later
        when: enter
        if: origin is 'torchlit-stairs' and pit_sprung and not (pit_sealed or door_propped)
        explanation: >-
          If the great door is still open after the monsters have appeared, it slams for good behind
          the next Warriors to come in by it, unless it is propped.
        do:
          - surprise: The door slams behind them
            do: [{call: the-pit-door-slams}]
      - id: the-games-begin
        when: enter
        if: first_visit
        explanation: >-
          On their first visit the hatch bangs open, and the gargoyles spread their wings. Place **6
          Carrion** and roll **3D6 Zombies**. Only 14 monsters fit at once, so the other Zombies
          climb out as monsters fall.


          If the Warriors came by the great door, it slams for good, unless they propped it.
        do:
          - let: {guard_post: place}
          - surprise: 3D6 Zombies and 6 Carrion attack, and the door slams if they used it and did not prop it
            do:
              - let: {place: guard_post}
              - set: pit_sprung
              - {call: the-pit-door-slams, if: not pit_entered_from_above}
              - say: The hatch bangs open on a thicket of grey arms, and the gargoyles spread their wings.
                to: here + dead
              - recap: >-
                  Zombies poured from a hatch in the floor of a great pit, and six gargoyles spread
                  their wings above you.
                to: here + dead
              - {spawn: carrion, count: 6}
              - {spawn: zombie, count: 3D6, room_for: 14}
    options:
      - id: climb-to-ledge
        label: Climb the rope to the ledge
        hint: From there they see a trapdoor overhead
        if: not pit_trapdoor_found
        do:
          - ask: Is it a hard climb?
            choices:
              - label: "No"
              - label: "Yes: a Strength test each, or a fall for 1D6 Wounds on the way"
                do: [{test: strength, who: here, label: Climbing the rope, fail: [{wound: 1D6}]}]
          - set: pit_trapdoor_found
          - say: From the ledge you can see a trapdoor in the roof, a good twelve feet over your heads.
            to: here + dead
          - journal: Reach the trapdoor
            id: reach-the-trapdoor
            under: aims
            text: It is in the roof of the great pit, twelve feet above the ledge.
            to: here + dead
      - id: throw-grapple
        label: Make a grapple of the rope
        hint: An Initiative test to hook the trapdoor
        if: pit_trapdoor_found and not pit_trapdoor_open
        who: here
        once_per: turn
        for_each_warrior: true
        explanation: >-
          Once the trapdoor is found, each Warrior may throw once a turn. If 1D6 + Initiative
          reaches 7, it drops open in a shower of soot, and the rope hangs from it. There is no
          light above.
        do:
          - {test: initiative, label: Throwing the grapple, pass: [{call: the-trapdoor-opens}]}
      - id: shoot-rope
        label: Tie the rope to an arrow
        hint: A clever idea, so it works
        if: pit_trapdoor_found and not pit_trapdoor_open and any(here where bow)
        who: here where bow
        explanation: >-
          Once the trapdoor is found, a Warrior with a missile weapon can get the rope up and open
          it. No roll is needed.
        do:
          - call: the-trapdoor-opens
      - id: levitate-up
        label: Cast Levitate
        hint: The caster floats up with the rope
        if: pit_trapdoor_found and not pit_trapdoor_open and here has 'levitate'
        who: here where it has 'levitate'
        cost: {power: 4}
        explanation: >-
          Once the trapdoor is found, the caster can spend 4 Power to float up with the rope and
          open it.
        do:
          - call: the-trapdoor-opens
      - id: scale-wall
        label: Climb the wall
        hint: Very smooth. A Strength test at −3, or a fall for 1D6 Wounds
        if: pit_trapdoor_found and not pit_trapdoor_open
        who: here
        once_per: turn
        for_each_warrior: true
        explanation: >-
          Once the trapdoor is found, each Warrior may try once a turn. If 1D6 + Strength − 3
          reaches 7, the climber opens it and fixes the rope. Otherwise the climber falls, for 1D6
          Wounds with no deductions.
        do:
          - test: strength
            bonus: -3
            label: Climbing the wall
            pass: [{call: the-trapdoor-opens}]
            fail: [{wound: 1D6}]
      - id: take-pit-torch
        label: Take a torch from the wall
        hint: Nobody here has a light, and it is dark above
        if: not here has 'light'
        who: here
        explanation: >-
          If nobody here has a light, one Warrior may take a torch.
        do: [{give: torch, to: actor}]

  - id: zombie-cave
    title: The Cave Under the Pit
    public_title: a black cave
    deep: deep-1
    number: 11a
    origin: book
    tags: [sheltered]
    read_aloud: >-
      The steps sag and creak under you, down into a darkness that swallows your light. The floor is
      slick, and the walls have been rubbed smooth to the height of a shoulder. Somewhere, something
      drips. It would be a very bad place to be caught in.
    glimpse: Rickety steps go down into a black cavern. The smell is beyond words.
    gm_notes: >-
      No board is needed. The cave is empty and **perfectly safe**, though they should not think so:
      no Unexpected Event comes down here. A search finds a **Sword of Vengeance**.
    looks:
      - if: found_vengeance
        gm_notes: >-
          They have the sword. The cave is **perfectly safe**: no Unexpected Event comes down here.
    floor: earth
    props:
      - {icon: stairs, x: 2.5, y: 5.5, colour: orange}
      - {icon: droplets, x: 1.5, y: 1.5, size: 0.5, colour: teal, light: 2}
      - {icon: rock, x: 4.5, y: 0.5, size: 0.7, colour: grey}
      - {icon: rock, x: 0.4, y: 2.5, size: 0.55, colour: grey}
    exits:
      - {to: fighting-pit, label: Up the rickety steps}
    rules:
      - id: nothing-comes
        when: power_phase
        order: 79
        explanation: >-
          No Unexpected Event comes here. If the Power roll brings one, it happens to any Warriors
          who are elsewhere.
        do: [{call: no-event-comes-here}]
    options:
      - id: search-cave
        label: Search the cave
        hint: A Sword of Vengeance
        if: not found_vengeance
        do:
          - set: found_vengeance
          - say: Trodden into the filth is a sword, and none of the filth has stuck to it.
            to: here + dead
          - give: sword-of-vengeance

procedures:
  - id: the-pit-door-slams
    title: The Fighting Pit’s door slams
    origin: book
    do:
      - if: door_propped
        then:
          - say: The great door hurls itself at your wedge, and is held.
        else:
          - set: pit_sealed
          - {say: The great door slams. It has no handle on this side., to: here + dead}
          - journal: The great door has shut
            id: pit-door
            text: It slammed behind us in the pit, and has no handle on that side.
            to: here + dead
          - recap: The great door of the pit slammed behind you, with no handle on your side.
            to: here + dead
          - say: The great door at the foot of the stair booms shut, and nothing will shift it.
            to: "'torchlit-stairs'.occupants + 'alcove'.occupants"
          - recap: >-
              The great door at the foot of the torchlit stair boomed shut, and left you on the
              outside.
            to: "'torchlit-stairs'.occupants + 'alcove'.occupants"

  - id: the-trapdoor-opens
    title: The trapdoor opens
    do:
      - set: pit_trapdoor_open
      - say: >-
          {actor} gets the rope to the trapdoor, and it drops open in a shower of soot. There is no
          light at all above.
        to: here + dead
      - {journal: Reach the trapdoor, id: reach-the-trapdoor, done: true, to: here + dead}
      - recap: >-
          {actor} got a rope to the trapdoor above the great pit, and opened a way up into the dark.
        to: here + dead
