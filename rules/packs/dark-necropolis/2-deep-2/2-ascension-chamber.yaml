# One room that travels between four Deeps. Nothing that a phone can see may say what it is.
locations:
  - id: ascension-chamber
    title: The Ascension Chamber
    public_title: the room of four signs
    deep: deep-2
    number: 7
    origin: book
    section: Dungeon room
    tags: [own-scenery]
    read_aloud: >-
      The door swings inward on a bare, square room, with a second door facing you. A sign is cut
      into the flagstone in each corner: a sun, a star of eight points, a tongue of flames and a
      skull. The floor rings faintly underfoot.
    glimpse: The door is blank stone, without a chink. There is no seeing in but by going in.
    gm_notes: >-
      A lift. **Never say so**: let them think it a trap. Place the models clear of the corners.


      Treading on one sign sends it to a Deep, which takes a turn: **flames** 2, **star** 3,
      **sun** 4, **skull** 5. The hollow in the middle takes Laranscheld’s golden rod, which matters
      only on Deep Five.
    stopping_point: >-
      Stop on their first visit, once the dragon is fought or left asleep. End as the door swings
      shut behind them, and let them believe in the trap until next time.
    whispers:
      - to: here where it is 'dwarf'
        text: You know a trap when you stand in one, and you are standing in one.
      - to: here where it is 'magic-user'
        text: There is a great deal of power in these walls, and all of it is waiting for something.
    diagram:
      title: The floor
      rows: [u.t, .o., f.k]
      key:
        u: {icon: sun, label: a sun, lit_if: lift_deep == 4}
        t: {icon: star, label: a star, lit_if: lift_deep == 3}
        f: {icon: flames, label: flames, lit_if: lift_deep == 2 and (seen_chamber_floor or chamber_ridden)}
        k: {icon: skull, label: a skull, lit_if: lift_deep == 5}
        o: {icon: socket, label: a round hollow, found_if: seen_chamber_floor or rod_in_socket}
    hints:
      - One corner stone sits lower than the other three, as if something had trodden on it.
      - There are chains and counterweights behind these walls, and the floor sounds hollow.
      - The sunken sign says where you are. The other three might say where you could be.
      - One of you, alone, should stand on a sign. The hole in the middle wants a rod.
    looks:
      - if: lift_deep == 3 and not ghouls_loosed
        deep: deep-3
        number: 1
        read_aloud: >-
          The room shudders and is still. The star has sunk into the floor. From low down on the
          other side of the far door comes a busy, eager scratching.
        gm_notes: >-
          Deep Three. Luthor’s Ghouls and Mummies are pressed against the far door, which stays shut
          until a Warrior opens it. Ask who does, and what the others are doing meanwhile.
      - if: lift_deep == 3
        deep: deep-3
        number: 1
        read_aloud: The star lies sunk in its corner. The far door is scored all over by nails.
        gm_notes: >-
          Deep Three, and the far door leads to the Guard-room. Ghouls shut in here cannot Break. In
          each Monsters’ Phase there is one chance in six that one of them treads on a sign.
      - if: lift_deep == 4
        deep: deep-4
        number: 1
        read_aloud: >-
          The grinding stops, and your ears pop. The sun has sunk into the floor. A thread of warm
          air is whistling under the far door.
        gm_notes: >-
          Deep Four, at the top of the pyramid. The far door leads to the Bridge of Doom. They will
          need the scroll from Deep Three to get any further than that.
      - if: lift_deep == 5 and chamber_turned
        deep: deep-5
        number: 7
        read_aloud: >-
          The whole room has ground round by a quarter. One door is as tight as a wall. Round the
          edges of the other, grey threads stir in a cold draught.
        gm_notes: >-
          Deep Five, facing the Webbed Junction. While the rod is in its socket the chamber turns
          again at the end of every turn, so this door is open one turn in two.
      - if: lift_deep == 5
        deep: deep-5
        number: 7
        read_aloud: >-
          The skull has sunk into the floor. It is bitterly cold, and the silence has a weight to
          it, as of a great deal of stone overhead. Both doors stand a little loose in their frames.
        gm_notes: >-
          Deep Five, facing the two Guard-rooms, which are dead ends. Only the **golden rod** from
          Deep Three turns the chamber to face the way in. Without it they can only go back up.
    # The floor must not follow the Deep's style, which would reveal that the room has moved.
    floor: flagstone
    props:
      - {icon: sun, x: 0.5, y: 3.5, size: 0.7}
      - {icon: sun, x: 0.5, y: 3.5, size: 0.7, colour: yellow, light: 1.4, if: lift_deep == 4}
      - {icon: polar-star, x: 0.5, y: 0.5, size: 0.7}
      - {icon: polar-star, x: 0.5, y: 0.5, size: 0.7, colour: blue, light: 1.4, if: lift_deep == 3}
      - {icon: flame, x: 3.5, y: 3.5, size: 0.7}
      - {icon: flame, x: 3.5, y: 3.5, size: 0.7, colour: orange, light: 1.4, if: lift_deep == 2 and (seen_chamber_floor or chamber_ridden)}
      - {icon: death-skull, x: 3.5, y: 0.5, size: 0.7}
      - {icon: death-skull, x: 3.5, y: 0.5, size: 0.7, colour: teal, light: 1.4, if: lift_deep == 5}
      - {icon: hole, x: 2, y: 2, size: 0.5, colour: black, if: seen_chamber_floor or rod_in_socket}
      - {icon: wizard-staff, x: 1.8, y: 2, size: 0.7, colour: yellow, light: 1.5, if: rod_in_socket}
    zones:
      - {x: 1, y: 1, width: 2, height: 2}
    exits:
      - {to: sloping-corridor, label: The near door, if: lift_deep == 2}
      - to: luthors-guard-room
        label: The far door
        if: lift_deep == 3
        open_if: ghouls_loosed
        shut: someone has to open it
      - {to: bridge-of-doom, label: The far door, if: lift_deep == 4}
      - to: webbed-junction
        label: The door with the draught
        if: lift_deep == 5
        open_if: chamber_turned
        shut: the chamber faces the wrong way
      - to: first-guard-room
        label: The near door
        if: lift_deep == 5
        open_if: not chamber_turned
        shut: the chamber has turned away
        warn_if: "'first-guard-room'.visited"
        warning: The guards are all back, and will be every time.
      - to: second-guard-room
        label: The far door
        if: lift_deep == 5
        open_if: not chamber_turned
        shut: the chamber has turned away
        warn_if: "'second-guard-room'.visited"
        warning: The guards are all back, and will be every time.
    rules:
      - id: door-swings-shut
        when: enter
        once_per: adventure
        explanation: >-
          The first time, the door closes slowly behind them. Tell a Dwarf that the room hides a
          cunning mechanism, surely built to kill. Tell a magic user that power is coiled all round
          it, as in places meant to leave no survivors. Nothing else happens.
        do:
          - surprise: The door swings shut, and it feels like a trap
            do:
              - {say: "Behind you, in no hurry at all, the door closes.", to: here}
              - recap: >-
                  You walked into a bare room with four signs cut in its floor, and the door closed
                  behind you.
                to: here
              - say: >-
                  There is a mechanism here somewhere, and a cunning one. Every hair of your beard
                  says that this room was built to kill.
                to: here where it is 'dwarf'
              - journal: A mechanism in the room of four signs
                id: four-signs-mechanism
                text: It is a cunning one, and the room feels built to kill.
                to: here where it is 'dwarf'
              - say: >-
                  Power is coiled all round this room like a wound spring. You have felt its like
                  only in places that were meant to have no survivors.
                to: here where it is 'magic-user'
              - journal: Power in the room of four signs
                id: four-signs-power
                text: It is coiled all round the walls like a wound spring.
                to: here where it is 'magic-user'
      - id: ghoul-on-a-sign
        summary: On a 1, a Ghoul treads on a sign
        when: monsters_phase
        order: 80
        if: monsters is 'ghoul' and D6 == 1
        explanation: >-
          While Ghouls are in the chamber, roll 1D6 in each Monsters’ Phase. On a 1, a Ghoul treads
          on a sign, and the chamber goes at once to one of its other three Deeps, at random.
        do:
          - surprise: A Ghoul blunders onto one of the signs
            do:
              - {say: "A Ghoul reels into a corner, and the stone sinks under it.", to: here}
              - let: {landing: "random(list(2, 3, 4, 5) where it != lift_deep)"}
                secret: true
              - call: chamber-arrives
    options:
      - id: open-far-door
        label: Open the far door
        hint: 2D6 Ghouls tumble in, with 1D6 Mummies behind.
        if: lift_deep == 3 and not ghouls_loosed
        explanation: >-
          The first time that it is opened on Deep Three, **2D6 Ghouls** burst in, and **1D6
          Mummies** plod after them. These Ghouls never break and run. Choose one:


          - The Ghouls attack at once from ambush.

          - The same, and each has +4 Wounds and +1 Strength.

          - The Warriors were ready, and there is no ambush.


          If **Luthor** is alive, place him behind them in the Guard-room, clubbing the stragglers.
        do:
          - call: ghouls-rush
      - id: study-floor
        label: Study the floor
        hint: One sign is sunken, and there is a socket in the middle.
        if: not seen_chamber_floor
        explanation: >-
          The sign of the Deep where the chamber stands sits an inch low: flames for Two, star for
          Three, sun for Four, skull for Five. The other three look as if they would give under a
          boot. In the middle is a round hollow with a hole at its centre. A Dwarf knows it for fine
          machinery.
        do:
          - set: seen_chamber_floor
          - say: >-
              The stone with the {if(lift_deep == 2, 'flames', if(lift_deep == 3, 'star', if(lift_deep == 4, 'sun', 'skull')))}
              sits an inch below the rest, and the other three look as if they would give under a
              boot. In the middle of the floor is a round hollow, with a hole bored at its centre.
            to: here + dead
          - journal: The floor of four signs
            id: four-signs-floor
            text: >-
              When we looked, the stone with the {if(lift_deep == 2, 'flames', if(lift_deep == 3,
              'star', if(lift_deep == 4, 'sun', 'skull')))} sat an inch low, and the other three
              seemed ready to give. In the middle is a round hollow, with a hole bored in it.
            to: here + dead
          - {say: "It is machinery of some sort, and very fine work.", to: here where it is 'dwarf'}
      - id: flames
        label: Tread on the flames
        hint: To Deep Two, and the way out.
        if: lift_deep != 2
        explanation: >-
          The chamber goes to **Deep Two**, which takes a turn. On every ride the stone sinks, the
          room lurches with a scream of old bronze, and grit pours down until one last jolt. A sign
          does nothing if the chamber is already at its Deep.
        do:
          - let: {landing: 2}
          - call: chamber-travels
      - id: star
        label: Tread on the star
        hint: To Deep Three, and Laranscheld’s lair.
        if: lift_deep != 3
        explanation: >-
          The chamber goes to **Deep Three**, which takes a turn. Until the far door there has been
          opened, something is scratching at it.
        do:
          - let: {landing: 3}
          - call: chamber-travels
      - id: sun
        label: Tread on the sun
        hint: To Deep Four, and the Temple of the Sun.
        if: lift_deep != 4
        explanation: >-
          The chamber goes to **Deep Four**, which takes a turn.
        do:
          - let: {landing: 4}
          - call: chamber-travels
      - id: skull
        label: Tread on the skull
        hint: To Deep Five, and the King’s halls.
        if: lift_deep != 5
        explanation: >-
          The chamber goes down to **Deep Five**, which takes a turn, and the walls wheel round as
          it lands. With the golden rod in the hollow it faces the Webbed Junction. Without it, it
          faces the Guard-rooms. For anyone underneath, see the Foot of the Shaft.
        do:
          - let: {landing: 5}
          - call: chamber-travels
      - id: several-signs
        label: Stand on several signs at once
        hint: The chamber stays where it is.
        if: not chamber_ridden and count(here) > 1
        once_per: adventure
        explanation: >-
          Before their first ride, Warriors may try two or more signs together. Something strains
          behind the walls and gives up, and the room stays where it is.
        do:
          - say: The stones dip together. Something strains behind the walls, and gives up.
            to: here + dead
          - journal: Several signs at once
            id: several-signs
            text: The stones dipped together. Something strained behind the walls, and gave up.
            to: here + dead
      - id: force-dead-door
        label: Force the door that sticks
        hint: Solid rock behind it.
        if: lift_deep != 5
        once_per: adventure
        explanation: >-
          Anywhere but on Deep Five, it drags open on unbroken rock.
        do:
          - say: It takes all your weight to drag it inward. Behind it is unbroken rock.
            to: here + dead
          - journal: The door that sticks
            id: dead-door
            text: We dragged it open in the room of four signs, and found unbroken rock.
            to: here + dead
      - id: socket-rod
        label: Fit the golden rod in the hollow
        hint: On Deep Five it turns the chamber to face the way in.
        if: here has 'golden-rod'
        explanation: >-
          The rod slides home and hums. It matters only on Deep Five, where the chamber makes a
          quarter turn at once, and again at the end of each turn while the rod stays in. Each
          quarter turn swaps the way that it faces: the Webbed Junction or the Guard-rooms.
        do:
          - say: The rod slides home as if it had never been away, and begins to hum.
            to: here + dead
          - journal: The golden rod fits
            id: golden-rod
            text: It slid into the hollow in the room of four signs, and began to hum.
            to: here + dead
          - recap: >-
              You fitted the golden rod into the floor of the room of four signs, and it began to
              hum.
            to: here + dead
          - {take: here.things where it is 'golden-rod', quiet: true}
          - set: rod_in_socket
          - {call: chamber-turns, if: lift_deep == 5}
      - id: draw-rod
        label: Draw the rod out
        hint: The chamber stops turning, and faces as it does now.
        if: rod_in_socket
        purpose: folly
        do:
          - {set: rod_in_socket, to: false}
          - {give: golden-rod, to: actor}

procedures:
  - id: chamber-travels
    title: The Ascension Chamber travels
    origin: book
    takes: [landing]
    do:
      - say: >-
          The stone sinks. With a scream of old bronze the whole room lurches, and your stomach
          {if(landing == 5 or (landing < lift_deep and lift_deep != 5), 'climbs into your throat', 'drops into your boots')}.
          Grit pours from the ceiling, and the grinding goes on and on.
        to: here
      - journal: Treading on a sign
        id: treading-on-a-sign
        text: The stone sinks, the whole room lurches, and the grinding goes on for a long time.
        to: here
      - recap: >-
          You trod on one of the four signs, and the whole room lurched with a scream of old bronze.
        if: not chamber_ridden
        importance: 3
        to: here
      - set: chamber_ridden
      - pass_turns: 1
      - call: chamber-arrives

  - id: chamber-arrives
    title: The Ascension Chamber arrives
    origin: book
    takes: [landing]
    do:
      - {call: chamber-comes-down, if: landing == 5 and any('empty-shaft'.occupants)}
      - {set: lift_deep, to: landing}
      - {set: chamber_turned, to: landing == 5 and rod_in_socket}
      - let: {riders: "'ascension-chamber'.occupants"}
      - {say: "The walls wheel slowly round you.", to: riders, if: landing == 5}
      - {say: "There is one last jolt, and then quiet.", to: riders}
      - say: Something is scratching at the far door.
        to: riders
        if: landing == 3 and not ghouls_loosed
      - {note: "The chamber stands at Deep {landing}.", routine: true}

  # The book gives the chamber no bell, and without one a party could be stranded for good.
  - id: chamber-answers
    title: The Ascension Chamber is called
    takes: [landing]
    do:
      - {say: "For a long while, nothing. Then a rumble begins, deep in the stone.", to: here}
      - pass_turns: 1
      - {call: chamber-arrives, if: lift_deep != landing}
      - {set: chamber_turned, to: place is 'webbed-junction'}
      - {say: "Something vast comes to rest behind the door.", to: here}
      - journal: Hammering on the stone door
        id: hammering
        text: After a long wait there was a rumble, and something vast came to rest behind it.
        to: here

  - id: chamber-turns
    title: The Ascension Chamber turns
    origin: book
    do:
      - {set: chamber_turned, to: not chamber_turned}
      - say: The rod hums, and the room grinds round by a quarter.
        to: "'ascension-chamber'.occupants"

flags:
  - {id: seen_chamber_floor, title: "The four signs are pedals, round an empty socket", clue: true}
  - {id: chamber_ridden, title: The room of four signs moves, clue: true}
  - {id: rod_in_socket, title: The golden rod is in its socket, shown: true}
  - {id: chamber_turned, title: The Ascension Chamber faces the Webbed Junction, shown: true}
