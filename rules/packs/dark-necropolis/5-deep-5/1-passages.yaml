deeps:
  - id: deep-5
    title: Deep Five
    adventure: dark-necropolis
    origin: book
    floor: basalt
    elevation: -2
    gm_notes: >-
      The King has hidden himself behind the Inversion, a spell that shows 2, 8 and 9 in mirror
      image. Nobody gets past 8 until the scroll from the Spiders’ Lair has been read in 2 or 8.
    rules:
      - id: rod-keeps-turning
        summary: The rod turns the Ascension Chamber
        when: turn_end
        if: rod_in_socket and lift_deep == 5
        explanation: >-
          While the Ascension Chamber is on this Deep with the rod in its socket, it makes a quarter
          turn at the end of every turn. It faces the Webbed Junction and the Guard-rooms
          alternately.
        do:
          - call: chamber-turns
      - id: level-ground
        when: leave
        explanation: >-
          Anyone who leaves a raised floor or dais for another section is on level ground again.
        do:
          - {set: height, of: (movers + (all_monsters where opponent in movers)) where height > 0, to: 0}
      # Otherwise a Warrior would keep the height if raised from the dead somewhere else.
      - id: fallen-flat
        when: departs
        if: actor.height > 0
        explanation: >-
          The app clears the height of a Warrior who dies or leaves the party.
        do:
          - {set: height, to: 0}
    options:
      - id: study-scroll
        label: Puzzle over the cobwebbed scroll
        hint: One Initiative test a turn, and it takes three passes. {scroll_passes} so far.
        if: not scroll_understood and here has 'mirror-scroll' and (here is 'magic-user' or laymen_may_read)
        who: here where it is 'magic-user' or laymen_may_read
        once_per: turn
        explanation: >-
          A magic user with the scroll from the Spiders’ Lair may try once a turn: 1D6 + Initiative
          must reach 7. It takes **three passes** in all, and the scroll cannot be used until then.


          The reader learns that it undoes one spell only, something to do with a looking-glass, a
          thing turned about and a lie told to the eyes.
        do:
          - test: initiative
            pass:
              - {set: scroll_passes, add: 1}
              - {say: "Another few lines give up their sense.", to: actor, if: scroll_passes < 3}
          - if: scroll_passes >= 3
            then:
              - set: scroll_understood
              - identify: here.things where it is 'mirror-scroll'
              - say: >-
                  It was written to undo one spell, and no other. You cannot tell which, but the
                  same signs keep coming round: a looking-glass, a thing turned about, a lie told to
                  the eyes.
                to: actor
              - journal: What the cobwebbed scroll is for
                id: cobwebbed-scroll
                text: >-
                  It undoes one spell and no other. Its signs are a looking-glass, a thing turned
                  about, and a lie told to the eyes.
                to: actor
      - id: read-hieroglyphs
        label: Read the hieroglyphs
        hint: A magic user or a Dwarf makes out a few words, none of them cheering.
        if: place is 'hieroglyphs' and not place.hieroglyphs_read
        explanation: >-
          Once in each place that has them. Nobody knows the tongue, but the pictures show a dragon,
          again and again, and a country burning under it. A magic user or a Dwarf also makes out a
          few words: death, dying, undying, sacrifice.
        do:
          - call: study-hieroglyphs

locations:
  - id: vault-stair
    title: The Corridor Below the Vault
    public_title: the foot of a long stair
    deep: deep-5
    number: 1
    origin: book
    section: Passageway
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      This is no longer masonry but the living rock, far below the sand. A stair climbs away at one
      end, and at the other a plain passage runs off into the cold. Your breath smokes.
    gm_notes: Nothing happens here. The stair leads to the hidden door of the Treasure Chamber on Deep One.
    props:
      - {icon: stairs, x: 0.5, y: 5.5, size: 0.7, colour: grey}
      - {icon: eye-of-horus, x: 0.15, y: 2.5, size: 0.42, colour: teal, light: 1.5}
      - {icon: ankh, x: 1.85, y: 1, size: 0.42, colour: teal, light: 1.5}
    exits:
      - {to: mirrored-corridor, label: Along the passage}
      - to: treasure-chamber
        label: The door at the head of the stair
        open_if: vault_door_open
        shut: locked, and B’Nakkar had the key
    options:
      - id: unlock
        label: Try the tomb key in the door
        hint: Opens the way up to the Treasure Chamber.
        if: not vault_door_open and here has 'tomb-key'
        do:
          - say: The key turns as if the lock had been oiled yesterday.
            to: here + dead
          - journal: Unlock the door behind the gold
            id: open-the-vault
            done: true
            if: vault_door_found
            to: here + dead
          - set: vault_door_found
          - set: vault_door_open
      - id: force-vault
        label: Force the door at the head of the stair
        hint: It holds, and the Treasure Chamber’s walls close on anyone there at the end of next turn.
        if: not vault_door_open and not walls_closing
        purpose: folly
        explanation: >-
          The locked door holds, and the walls of the Treasure Chamber beyond it start to close in.
          At the **end of the next turn** they kill every Warrior and monster in that room, and then
          slide back. Those on the stair only hear a clang.
        do:
          - set: walls_closing
          - say: The door does not move. Beyond it, something very heavy begins to.
            to: here + dead
          - say: Somebody is battering at the far side of a wall. Then all four walls begin to close in.
            to: "'treasure-chamber'.occupants"
          - after: 1
            id: walls-meet
            label: The Treasure Chamber’s walls meet
            do:
              - {set: walls_closing, to: false}
              - say: The walls meet with a clang. Presently they slide back to their places.
                to: "'treasure-chamber'.occupants"
              - say: There is a clang from beyond the door at the head of the stair.
                to: "'vault-stair'.occupants"
              - kill: "'treasure-chamber'.occupants + (all_monsters where location is 'treasure-chamber')"

  - id: mirrored-corridor
    title: The Mirrored Corridor
    public_title: a gloomy passage
    deep: deep-5
    number: 2
    origin: book
    section: Passageway
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      It is one more gloomy passage, with a door at either end. The walls are sweating, and your
      lantern shines back at you from the wet stone. You have been underground so long that you
      feel a little giddy.
    gm_notes: >-
      Under the Inversion the secret door to 8 **seems to be on the left**, as one comes from 1. It
      is really on the right. The walled-up way to 9 cannot be broken until the spell is. The scroll
      from 6 works here.
    stopping_point: >-
      Stop when they come back from the spiders and read the scroll. End as the world turns over and
      the wall comes down, before anyone looks through the dust.
    solved_if: not inverted
    hints:
      - For a moment, your sword seems to be in the wrong hand.
      - Everything about this passage is the wrong way round, as in a mirror.
      - A spell is hiding the way on. What undoes it lies where the cobwebs are thickest.
    looks:
      - if: not inverted
        read_aloud: >-
          The giddiness has gone. The hidden door stands on the right, where it always was. Facing
          it, a wall has slumped into rubble, and the dark beyond is breathing out dust.
        gm_notes: The Inversion is broken. Coming from 1, lay 8 on the right and 9 on the left.
    props:
      - {icon: droplets, x: 0.2, y: 5, size: 0.4, colour: teal, light: 1.6}
      - {icon: droplets, x: 1.8, y: 5, size: 0.4, colour: teal, light: 1.6}
      - {icon: droplets, x: 0.2, y: 1, size: 0.4, colour: teal, light: 1.6}
      - {icon: droplets, x: 1.8, y: 1, size: 0.4, colour: teal, light: 1.6}
      - {icon: stone-pile, x: 0.35, y: 2.7, size: 0.6, colour: grey, if: not inverted}
    exits:
      - {to: fountain-of-immortality, label: Secret door on the left, if: inverted, found_if: fountain_door_found}
      - {to: fountain-of-immortality, label: Secret door on the right, if: not inverted}
      - {to: temple-of-the-dead, label: The walled-up doorway, found_if: not inverted}
      - {to: first-webbed-turn, label: The door towards the webs}
      - {to: vault-stair, label: The door towards the stair}
    options:
      - id: search
        label: Search the passage
        hint: Finds the secret door to 8, but not the way to 9.
        if: not fountain_door_found
        do:
          - set: fountain_door_found
          - say: A slab in the left-hand wall turns on a pin. Water is running somewhere behind it.
            to: here + dead
          - journal: A secret door in the gloomy passage
            id: gloomy-door
            text: A slab in the left-hand wall turns on a pin, and water is running behind it.
            to: here + dead
      - id: sound-the-walls
        label: Sound the other wall
        hint: Hollow, but it will not break.
        if: inverted and fountain_door_found
        once_per: adventure
        do:
          - say: One stretch rings hollow, but it is built like a sea wall, and your blows skid off.
            to: here + dead
          - journal: A hollow wall
            id: hollow-wall
            text: One stretch of the gloomy passage rings hollow, but our blows skid off it.
            to: here + dead
          - say: An enormous spell is soaked into these stones. It might be wise to stop hitting them.
            to: here where it is 'magic-user'
          - journal: A spell in the hollow wall
            id: wall-spell
            text: An enormous one is soaked into the stones of the gloomy passage.
            to: here where it is 'magic-user'
      - id: read-scroll
        label: Read out the Dispel scroll
        hint: Breaks the Inversion, and opens 9 and the way to the King.
        if: inverted and scroll_understood and here has 'mirror-scroll' and (here is 'magic-user' or laymen_may_read)
        who: here where it is 'magic-user' or laymen_may_read
        explanation: >-
          A magic user who has puzzled out the Dispel scroll reads it aloud, and it flakes away. The
          Inversion breaks, and left becomes right. A hidden door stands ajar on the right of the
          passage, and the wall across from it falls with a roar.


          Move the fountain to the right of 2, and lay the Idol Chamber on the left.
        do:
          - call: break-the-inversion

  - id: first-webbed-turn
    title: The First Webbed Turn
    public_title: a cobwebbed corner
    deep: deep-5
    number: 3
    origin: book
    section: Corner
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      The passage doubles round a corner, and something soft trails across your face. Cobwebs have
      rounded off every angle of the roof. They do not break as easily as cobwebs should.
    gm_notes: Coming from 2, it turns right. The webs are the only warning of the spiders in 6.
    props:
      - {icon: spider-web, x: 0.45, y: 0.45, size: 0.9}
      - {icon: spider-web, x: 3, y: 1.7, size: 0.55}
      - {icon: eye-of-horus, x: 2.3, y: 0.15, size: 0.42, colour: teal, light: 1.5}
    exits:
      - {to: second-webbed-turn, label: Into the thicker webs}
      - {to: mirrored-corridor, label: The door out of the webs}

  - id: second-webbed-turn
    title: The Second Webbed Turn
    public_title: a corner choked with webs
    deep: deep-5
    number: 4
    origin: book
    section: Corner
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      Here the webs hang in curtains, on strands as stout as bowstrings. A bundle the size of a
      goat turns slowly overhead. When you brush one thread, you feel it twitch a long way off.
    gm_notes: Coming from 3, it turns left. Nothing attacks here.
    props:
      - {icon: spider-web, x: 0.6, y: 0.6, size: 1.2}
      - {icon: spider-web, x: 2.6, y: 1.6}
      - {icon: spider-web, x: 3.4, y: 0.4, size: 0.7}
      - {icon: egg-pod, x: 1.9, y: 0.5, size: 0.6, colour: teal, light: 1.8}
    exits:
      - {to: webbed-junction, label: Towards the junction}
      - {to: first-webbed-turn, label: Where the webs thin out}

  - id: webbed-junction
    title: The Webbed Junction
    public_title: a junction hung with grey
    deep: deep-5
    number: 5
    origin: book
    section: T-Junction
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      Three ways meet under a sagging grey canopy. One ends at a blank stone door, and one winds off
      round a corner. The third has been spun into a funnel, and the floor before it crunches.
    gm_notes: >-
      The funnel leads to the spiders, who swarm out at anyone who so much as **looks in**. They
      have the scroll that the party needs. The stone door opens on the Ascension Chamber when that
      is turned this way, or on its empty shaft.
    looks:
      - if: spiders_roused
        gm_notes: >-
          The funnel leads to the spiders’ lair. The stone door opens on the Ascension Chamber when
          that is turned this way, or on its empty shaft.
    props:
      - {icon: spider-web, x: 0.6, y: 1, size: 1.2}
      - {icon: spider-web, x: 1.7, y: 0.4, size: 0.7}
      - {icon: spider-web, x: 4.4, y: 0.4, size: 0.7}
      - {icon: broken-bone, x: 1.5, y: 1.6, size: 0.4}
      - {icon: eye-of-horus, x: 3, y: 0.15, size: 0.42, colour: teal, light: 2.2}
    exits:
      - {to: spiders-lair, label: The funnel of web}
      - {to: second-webbed-turn, label: Round the corner}
      - to: ascension-chamber
        label: The stone door
        if: lift_deep == 5
        open_if: chamber_turned
        shut: the chamber faces the wrong way
      - {to: empty-shaft, label: The stone door, if: lift_deep != 5}
    options:
      - id: hammer
        label: Hammer on the stone door and wait
        hint: Brings the chamber here, facing this way.
        if: lift_deep != 5 or not (chamber_turned or rod_in_socket)
        explanation: >-
          Hammering calls the Ascension Chamber from another Deep, or turns it if it is here and
          facing away with no rod in it. That takes a turn, and it comes to rest facing this door.
          For anyone underneath, see the Foot of the Shaft.
        do:
          - let: {landing: 5}
          - call: chamber-answers

  - id: spiders-lair
    title: The Spiders’ Lair
    public_title: a chamber spun with silk
    deep: deep-5
    number: 6
    origin: book
    section: Dungeon room
    tags: [own-scenery]
    read_aloud: >-
      You cannot see walls, only silk, layer behind layer, studded with husks. Some of the husks
      have boots on. Egg sacs hang from the roof in clusters, and broken glass glitters underfoot.
    glimpse: A throat of grey silk. Far down it your lantern finds a great many small, wet lights.
    gm_notes: >-
      Twelve Giant Spiders ambush. Three Gigantic Spiders and then their mother follow as room is
      made, and the app brings them on. **The Dispel scroll is here**, and without it the King
      cannot be found.
    looks:
      - if: spiders_looted
        gm_notes: >-
          They have **the Dispel scroll**. Once it is understood, it breaks the Inversion from 2 or
          8.
      - if: spiders_roused and not any(monsters)
        gm_notes: A search finds **the Dispel scroll**, and without it the King cannot be found.
    props:
      - {icon: spider-web, x: 0.65, y: 0.65, size: 1.3}
      - {icon: spider-web, x: 3.35, y: 0.65, size: 1.3}
      - {icon: spider-web, x: 0.45, y: 3.55}
      - {icon: spider-web, x: 3.55, y: 3.55}
      - {icon: egg-clutch, x: 2, y: 0.45, size: 0.7, colour: teal, light: 2.2}
      - {icon: shattered-glass, x: 2.5, y: 1.6, size: 0.4, colour: teal}
    zones:
      - {monster: spider-mother, x: 1, y: 0}
      - {monster: gigantic-spider, x: 2, y: 0, width: 2}
    exits:
      - {to: webbed-junction, label: Back up the funnel}
    rules:
      - id: swarm-out
        when: look
        if: not spiders_roused and actor
        explanation: >-
          The first time that anyone looks in, the spiders pour out to where that Warrior stands.


          - **12 Giant Spiders** attack at once from ambush.

          - **3 Gigantic Spiders** come on one by one, whenever fewer than 8 monsters are on the
          board.

          - **The Mother of the Brood** comes when fewer than 3 are left.
        do:
          - let: {place: actor.location}
          - call: spiders-swarm
      - id: swarm
        when: enter
        if: not spiders_roused
        explanation: >-
          If nobody looked in first, the same spiders swarm over the Warriors in here.
        do:
          - call: spiders-swarm
    options:
      - id: search
        label: Cut through the webs and search
        hint: Three unlabelled bottles, and the Dispel scroll.
        if: not spiders_looted
        explanation: >-
          Any search finds a long-dead scholar. His hand grips the **Dispel scroll**, which breaks
          the Inversion. He also has three unlabelled bottles: green is a Potion of Healing, black a
          Potion of Invisibility, and brown a Potion of Strength.
        do:
          - set: spiders_looted
          - say: >-
              Some long-ago scholar came this far with a case of bottles. Three are unbroken, one
              green, one black and one brown, though their labels have rotted off. What is left of
              his hand still grips a scroll.
            to: here + dead
          - journal: A dead scholar’s things
            id: cobwebbed-scroll
            text: >-
              In the spiders’ lair we found a scroll in what was left of his hand, and three bottles
              with no labels: green, black and brown.
            to: here + dead
          - recap: In the spiders’ lair you took a cobwebbed scroll from a dead scholar’s hand.
            to: here + dead
          - {give: mirror-scroll, to: "first((here where it is 'magic-user') + here)"}
          - choose: here
            title: Who carries the bottles?
            do:
              - {give: green-bottle, to: actor}
              - {give: black-bottle, to: actor}
              - {give: brown-bottle, to: actor}

  - id: empty-shaft
    title: The Foot of the Shaft
    public_title: a dank, roofless chamber
    deep: deep-5
    number: 7
    origin: book
    section: Dungeon room
    tags: [own-scenery]
    read_aloud: >-
      Water drips from a darkness too high for your lantern. Long, bright grooves run up all four
      walls. There are skeletons on the floor, still in their armour, and not one of them is more
      than an inch thick.
    gm_notes: >-
      Where the Ascension Chamber lands, while it is at another Deep. Bring it down on them if you
      feel like it. Once it is here, it faces the Guard-rooms unless the rod is in it.
    props:
      - {icon: skeleton, x: 1.4, y: 1.5}
      - {icon: skeleton, x: 3.2, y: 0.7}
      - {icon: droplets, x: 0.5, y: 0.6, size: 0.45, colour: teal, light: 2.4}
    exits:
      - {to: webbed-junction, label: The door to the junction}
      - to: first-guard-room
        label: The left-hand door
        warn_if: "'first-guard-room'.visited"
        warning: The guards are all back, and will be every time.
      - to: second-guard-room
        label: The right-hand door
        warn_if: "'second-guard-room'.visited"
        warning: The guards are all back, and will be every time.
    options:
      - id: linger
        label: Stand about, looking up
        hint: The chamber comes down on top of them.
        in_fight: true
        purpose: folly
        explanation: >-
          You may bring the Ascension Chamber down on them. Grit patters on their heads, and the
          dark above screeches. Either let them dive clear, or have each test: 1D6 + Initiative must
          reach 7, or the Warrior takes 2D6 Wounds with no deductions.


          They all end up in the Webbed Junction, and any monsters in the shaft are removed. The
          same happens whenever the chamber lands with someone beneath it.
        do:
          - let: {landing: 5}
          - call: chamber-arrives

procedures:
  - id: spiders-swarm
    title: The spiders swarm
    origin: book
    do:
      - set: spiders_roused
      - surprise: The spiders pour out of their lair
        do:
          - say: >-
              Every thread begins to thrum. Spiders the size of dogs come boiling along the walls
              and roof, and behind them bigger ones are shouldering through.
            to: here + dead
          - {spawn: giant-spider, count: 12, as: brood}
          - {spawn: gigantic-spider, count: 3, room_for: 8}
          - {spawn: spider-mother, room_for: 3}
          - {monsters_attack: brood, free: true}

  - id: chamber-comes-down
    title: The Ascension Chamber comes down
    do:
      - let: {beneath: "'empty-shaft'.occupants"}
      - {say: "Grit patters on your heads. The dark above is screeching, and getting closer.", to: beneath}
      - ask: The chamber is coming down on {beneath}. How close is it?
        choices:
          - label: They dive clear
          - label: An Initiative test, or 2D6 Wounds
            do:
              - {test: initiative, who: beneath, fail: [{wound: 2D6}]}
      - banish: all_monsters where location is 'empty-shaft'
      - {move: beneath, to: webbed-junction}

  - id: break-the-inversion
    title: The Inversion is broken
    origin: book
    do:
      - {take: here.things where it is 'mirror-scroll', quiet: true}
      - {set: inverted, to: false}
      - set: fountain_door_found
      - say: >-
          {actor} reads, and the scroll flakes away word by word. The world turns over like a page.
          Left is right. A hidden door stands ajar on the right of the passage, and across from it a
          wall comes down with a roar.
        to: (party where location.deep is 'deep-5') + dead
      - journal: Left is right
        id: gloomy-door
        text: >-
          When the cobwebbed scroll was read, the world turned over. The hidden door is on the right
          of the gloomy passage, and the wall across from it has come down.
        to: (party where location.deep is 'deep-5') + dead
      - recap: >-
          {actor} read out the cobwebbed scroll, and left became right, and a wall came down with a
          roar.
        importance: 3
        to: (party where location.deep is 'deep-5') + dead
      - note: Move the fountain to the right of 2, and lay the Idol Chamber on the left.

flags:
  - {id: inverted, title: The Inversion hides the way to the King, default: true, shown: true}
  - {id: fountain_door_found, title: There is a secret door in Deep Five’s gloomy passage, clue: true}
  - {id: spiders_roused, title: The spiders have swarmed}
  - {id: spiders_looted, title: They have the scroll from the Spiders’ Lair, clue: true}
  - {id: scroll_passes, title: Tests passed on the cobwebbed scroll, default: 0}
  - {id: scroll_understood, title: The cobwebbed scroll dispels a mirror illusion, clue: true}
