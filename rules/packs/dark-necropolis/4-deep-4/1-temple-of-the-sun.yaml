deeps:
  - id: deep-4
    title: Deep Four
    adventure: dark-necropolis
    origin: book
    floor: marble
    elevation: 3
    gm_notes: >-
      Alcadizzar’s priests shut the Dread King’s soul in a jewel, and the jewel in the peak of the
      pyramid, behind a door that no evil hand can open. Laranscheld needs the Warriors to fetch it
      out for him.

locations:
  - id: bridge-of-doom
    title: The Bridge of Doom
    public_title: a causeway over the dark
    deep: deep-4
    number: 2
    origin: book
    tags: [chasm, own-scenery]
    section: Chasm of Despair
    read_aloud: >-
      A rib of stone, one stride wide, runs out over a drop that swallows your light. At its far end
      shines a door of beaten gold, with a brazier burning on either hand. Halfway across, a tall
      shape in green-crusted mail leans on its sword.
    glimpse: The door is blank stone. Somebody will have to open it and step out.
    gm_notes: >-
      The Wight Lord never leaves the bridge, and only **one Warrior** at a time can reach him. His
      ring turns missiles on a 3+, and he has Magic Resistance 4+.


      The door opens when a magic user who is not evil **burns the scroll** from Deep Three before
      it. The plaque is Laranscheld’s bait.
    solved_if: sun_door_open
    hints:
      - The door has no lock, yet someone has kept fire beside it for three thousand years.
      - The verse from the Necromancer’s lair speaks of the sun’s door, and of ash.
      - The scroll is not for reading out. Your magic user must set it alight, here.
    looks:
      - if: sun_door_open
        read_aloud: >-
          The golden door stands wide, and daylight lies along the causeway like a carpet. A little
          ash still drifts over the drop.
        gm_notes: The way to the temple is open. The plaque was Laranscheld’s bait.
      - if: bridge_wight_slain
        read_aloud: >-
          The causeway is empty. At its end the golden door blazes between two braziers, and a
          wooden board hangs crooked across it.
        gm_notes: >-
          The door opens when a magic user who is not evil **burns the scroll** from Deep Three
          before it. The plaque is Laranscheld’s bait.
    props:
      - {icon: fire-bowl, x: 0.3, y: 0.7, size: 0.55, colour: orange, light: 1.2}
      - {icon: fire-bowl, x: 1.7, y: 0.7, size: 0.55, colour: orange, light: 1.2}
      - {icon: sun, x: 1, y: 0.6, size: 0.6, if: not sun_door_open}
      - {icon: sun, x: 1, y: 0.6, size: 0.6, colour: yellow, light: 4, if: sun_door_open}
    zones:
      - {x: 0, y: 5, width: 2}
      - {x: 0, y: 3, height: 2}
      - {monster: bridge-wight, x: 0, y: 1}
    exits:
      - to: temple-of-the-sun
        label: The golden door
        open_if: sun_door_open
        shut: sealed by the priests
      - to: ascension-chamber
        label: Back to the room of four signs
        open_if: lift_deep == 4
        shut: the chamber is at another Deep
    rules:
      - id: warden
        when: enter
        once_per: adventure
        explanation: >-
          On their first visit the **Wight Lord of the Bridge** salutes with his sword, and waits.
          The players choose one Warrior to step onto the bridge and fight him.
        do:
          - let: {guard_post: place}
          - surprise: The Wight Lord bars the bridge
            do:
              - let: {place: guard_post}
              - say: The mailed shape lifts its sword in salute, and waits for one of you.
                to: here + dead
              - spawn: bridge-wight
              - choose: here where standing
                title: Who steps onto the bridge?
                do:
                  - {engage: arrivals, with: actor}
    options:
      - id: change-champion
        label: Change places on the bridge
        hint: Another Warrior faces the Wight Lord.
        if: monsters is 'bridge-wight' and count(here) > 1
        who: here where not engaged is 'bridge-wight'
        in_fight: true
        once_per: turn
        explanation: >-
          Once a turn during the fight, another Warrior may edge past and take over against the
          Wight Lord.
        do:
          - {engage: monsters where it is 'bridge-wight', with: actor}
          - say: "{actor} edges past, and takes the bridge."
            to: here + dead
      - id: examine-door
        label: Examine the golden door
        hint: Holy, not evil. Gives Handout 7.
        once_per: adventure
        do:
          - set: read_plaque
          - say: >-
              Suns and flames cover the gold, around the blessing of a priesthood that nobody now
              remembers. There is no malice in it anywhere. A wooden plaque hangs in the middle.
            to: here + dead
          - {reveal: wooden-plaque, to: here + dead}
          - journal: The golden door
            id: golden-door
            text: >-
              It bears suns, flames and an old blessing, with no malice in it. A wooden plaque says
              that the black gem is not for us, and that anyone who tries for it will die.
            to: here + dead
      - id: examine-plaque
        label: Look closely at the plaque
        hint: It is new. Laranscheld hung it.
        if: read_plaque and not plaque_doubted
        do:
          - set: plaque_doubted
          - say: >-
              It is a piece of a packing case, hung on a loop of string, and the paint still smells.
              It seems a shabby thing to find on such a door.
            to: here + dead
          - journal: The plaque is new
            id: plaque
            text: It is a piece of packing case on a loop of string, and the paint still smells.
            to: here + dead
          - recap: >-
              You noticed that the warning on the golden door was painted on a piece of packing
              case, and still smelt of paint.
            to: here + dead
      - id: force-door
        label: Force the door
        hint: Nothing marks it.
        if: not sun_door_open
        once_per: adventure
        do:
          - say: The gold looks soft enough to dent with a thumb. Your best blow leaves no mark.
            to: here + dead
      - id: burn-scroll
        label: Burn the scroll at the door
        hint: The door opens. They keep the handout, and will need it.
        if: not sun_door_open and here has 'sun-scroll' and (here is 'magic-user' or laymen_may_read)
        who: here where it is 'magic-user' or laymen_may_read
        explanation: >-
          A magic user burns the brittle scroll from Deep Three in a brazier, which uses it up. Its
          ten lines hang in the air for a moment. Then the golden door opens without a sound, and
          sunlight comes through. If the party has no magic user left, you may let anyone do it.
        do:
          - {take: here.things where it is 'sun-scroll', quiet: true}
          - set: sun_door_open
          - say: >-
              {actor} holds the scroll to a brazier, and it goes up white. The ten lines hang in the
              air a moment after the papyrus has gone. Then the golden leaves part without a sound,
              and the sun comes through.
            to: here + dead
          - recap: >-
              {actor} burnt the brittle scroll at the golden door, which opened and let the sun
              through.
            importance: 3
            to: here + dead
      - id: hammer
        label: Hammer on the stone door and wait
        hint: Brings the chamber to this Deep, with whoever is in it.
        if: lift_deep != 4
        explanation: >-
          If the Ascension Chamber is at another Deep, hammering calls it here. That takes a turn.
          They hear a long rumble, and something vast comes to rest behind the door.
        do:
          - let: {landing: 4}
          - call: chamber-answers

  - id: temple-of-the-sun
    title: The Temple of the Sun
    public_title: a room full of sunlight
    deep: deep-4
    number: 3
    origin: book
    section: Dungeon room
    tags: [own-scenery]
    read_aloud: >-
      Four walls lean together over your heads: this is the very tip of the pyramid. Sunlight pours
      in by a thousand slits too fine to see. It falls on a model of Khemri as it was in its pride,
      every street and temple, and on the tallest tower sits a black jewel that gives none of the
      light back.
    gm_notes: >-
      The model fills the middle four squares. The jewel is **the Dread King’s soul**: loose, it
      will restore him, and set in Grimdrang’s Axe it will undo him. Leave that to the players.


      The word is **changeling**, from the initials of Handout 4. Anyone may say it, and the app
      hears it from a phone. It restores shrunken Warriors, and three treasures.
    stopping_point: >-
      They have what they climbed for, and only the skull is left to try. End as the jewel throbs in
      somebody’s hand.
    solved_if: word_spoken
    hints:
      - The verse had two halves, and burning it used only the first.
      - The word is hidden in the verse itself, and each of its lines has a head.
      - Read the first letter of each line, from the top down, and shout what they spell.
    looks:
      - if: not sun_door_open and any(place.occupants) and not any(here)
        public_title: a strange, silent city
        read_aloud: >-
          You stand in a street of Khemri, under a blazing sky. But the doors are only painted on,
          and the people are lumps of clay with dabs for eyes. Across the nearest wall runs a
          thumbprint as long as a boat.
        gm_notes: >-
          Whoever is here has been shrunk into the model, and can do nothing. The others must burn
          the scroll from Deep Three at the door, come in, and say **changeling**.
      - if: jewel_taken
        read_aloud: >-
          Sunlight fills the tip of the pyramid, and the little city basks in it. The tallest tower
          is bare.
    props:
      - {icon: egyptian-temple, x: 2.5, y: 2.5, size: 0.9, colour: orange, solid: true}
      - {icon: egyptian-sphinx, x: 2.5, y: 1.5, size: 0.9, colour: orange, solid: true}
      - {icon: ancient-columns, x: 1.5, y: 2.5, colour: orange, solid: true}
      - {icon: obelisk, x: 1.55, y: 1.5, size: 0.9, colour: orange, solid: true}
      - {icon: fire-gem, x: 1.05, y: 1.5, size: 0.42, colour: black, if: sun_door_open and not jewel_taken}
      - {icon: sun, x: 0.4, y: 0.4, size: 0.6, colour: yellow, light: 3.5}
    exits:
      - to: bridge-of-doom
        label: The golden door
        open_if: sun_door_open
        shut: sealed by the priests
    rules:
      - id: small-voices
        when: enter
        if: any(here) and place.occupants has 'miniature'
        once_per: adventure
        explanation: >-
          If anyone was shrunk in the Treasure Chamber, those who enter hear a thin squeaking. Their
          friends are down in the model, a thumbnail high and waving hard.
        do:
          - say: >-
              A thin squeaking comes from the model. Down in one of its squares, no taller than a
              thumbnail and waving hard, you see {place.occupants where it has 'miniature'}.
            to: place.occupants + dead
          - recap: >-
              You found {place.occupants where it has 'miniature'} in a model of Khemri, no taller
              than a thumbnail.
            to: here + dead
      - id: word-heard
        when: spoken
        if: sun_door_open and 'changeling' in said
        explanation: >-
          Once the golden door is open, the word works as soon as any player says it here. See “Say
          ‘changeling’”.
        do:
          - call: word-of-restoring
    options:
      - id: take-jewel
        label: Take the black jewel
        hint: No trap guards it, whatever the plaque said.
        if: not jewel_taken
        who: here
        do:
          - set: jewel_taken
          - say: >-
              {actor} lifts the jewel from its tower. It is as cold as a well, and just once it
              seems to throb.
            to: place.occupants + dead
          - journal: Get the jewel from the Temple of the Sun
            id: get-the-jewel
            done: true
            to: place.occupants + dead
          - journal: The black jewel
            id: black-jewel
            text: >-
              We took it from the tallest tower of the model city. It is as cold as a well, and once
              it seemed to throb.
            to: place.occupants + dead
          - recap: >-
              {actor} lifted the black jewel from the model of Khemri, and it seemed to throb.
            importance: 3
            to: place.occupants + dead
          - {give: black-jewel, to: actor}
      - id: study-model
        label: Study the model
        hint: Tiny treasures, too small to pick out.
        if: not word_spoken
        once_per: adventure
        do:
          - say: >-
              It is all clay and paint, except for three specks that glint in the palace yard. They
              might be a bow, a crown and a gem, made for an ant. No fingernail can shift them.
            to: place.occupants + dead
          - journal: Three specks in the model
            id: specks
            text: >-
              They glint in the palace yard, and might be a bow, a crown and a gem. No fingernail
              can shift them.
            to: place.occupants + dead
      - id: say-the-word
        label: Say “changeling”
        hint: Restores the shrunken, and three treasures. They must find the word themselves.
        if: sun_door_open and (not word_spoken or place.occupants has 'miniature')
        who: first(here + place.occupants)
        explanation: >-
          Once the golden door is open, anyone here may say it, even a shrunken Warrior. All who are
          shrunk burst up out of the model at full size.


          The first time, three specks in the little palace grow as well: the **Black Diamond**,
          **Eltharion’s Bow** and the **Crown of Night**. The Diamond is not the soul jewel. It has
          no rules, and does nothing until you give it some.
        do:
          - call: word-of-restoring

procedures:
  - id: word-of-restoring
    title: The word of restoring
    origin: book
    do:
      - let: {shrunken: place.occupants where it has 'miniature'}
      - if: any(shrunken)
        then:
          - take: shrunken.things where it is 'miniature'
          - say: "Clay roofs crack and scatter. Up out of the streets, full size: {shrunken}."
            to: place.occupants + dead
          - journal: Find whoever went through the hole
            id: find-the-vanished
            done: true
            to: place.occupants + dead
          - recap: One word brought {shrunken} up out of the model of Khemri at full size.
            importance: 3
            to: place.occupants + dead
      - if: not word_spoken
        then:
          - set: word_spoken
          - say: >-
              The word rings round the walls. Three specks in the little palace swell, topple over
              its battlements and land at your feet: a diamond, a bow and a crown.
            to: place.occupants + dead
          - journal: The word is “changeling”
            id: specks
            text: >-
              When we said it in the sunlit room, a diamond, a bow and a crown grew out of the
              model.
            to: place.occupants + dead
          - recap: >-
              You said “changeling”, and a diamond, a bow and a crown grew out of a model palace.
            to: place.occupants + dead
          - note: >-
              The book gives the Black Diamond no rules, so its power and its price are for you to
              fill in. Until you do, it does nothing. It is not the soul jewel.
          - give: black-diamond
          - give: eltharions-bow
          - give: crown-of-night

  - id: slip-on-the-bridge
    title: A slip on the bridge
    origin: book
    do:
      - if: chasm_rule == 'undecided' and attacker.warrior
        ask: "{attacker} rolls a 1 on the bridge. Does the Chasm of Despair’s rule hold in this adventure?"
        choices:
          - label: No, these bridges have a kerb
            do: [{set: chasm_rule, to: "'safe'"}]
          - label: Yes, a natural 1 in close combat is a fall
            do: [{set: chasm_rule, to: "'deadly'"}]
      - if: chasm_rule == 'deadly'
        then:
          - say: "{attacker} swings wide, and goes over the edge."
            to: here + dead
          - if: attacker.warrior and here has 'rope'
            then:
              - say: "The rope snaps taut, and {attacker} is hauled back."
                to: here + dead
              - {take: "first(here.things where it is 'rope')", if: D6 <= 2}
            else:
              - {kill: attacker, if: attacker.warrior}
              - {banish: attacker, if: not attacker.warrior}

items:
  - id: black-jewel
    title: The Dread King’s soul jewel
    origin: book
    tags: [plot]
    text: The soul of the Dread King is shut inside it.
    disguise:
      title: The black jewel
      text: As big as a fist and as cold as a well. It reflects nothing.
    gm_notes: >-
      Loose, it flies to the King from two squares away and wakes him at full strength. It fits the
      empty claw on Grimdrang’s Axe.

  - id: black-diamond
    title: The Black Diamond
    origin: book
    text: >-
      A flawless black stone from the treasury of the Priest Kings. Your gamesmaster will tell you
      what it does, and what it is worth.
    gm_notes: >-
      Not the soul jewel. The book names it and gives no rules, so its powers and its price are
      yours to say.

handouts:
  - id: wooden-plaque
    title: Laranscheld’s bait
    public_title: The plaque on the golden door
    adventure: dark-necropolis
    number: 7
    origin: book
    style: plaque
    text: |-
      KEEP OUT

      THE BLACK GEM IS NOT FOR YOU

      HERE IT LIES TILL THE END OF DAYS

      NO HERO IS BOLD ENOUGH TO TAKE IT
      AND ANY WHO TRIES WILL SURELY DIE
    gm_notes: Laranscheld cannot get in, and knows what adventurers do when they are forbidden.

flags:
  - {id: bridge_wight_slain, title: The Wight Lord of the bridge is destroyed}
  - {id: read_plaque, title: A plaque forbids anyone to take the black gem, clue: true}
  - {id: plaque_doubted, title: The plaque on the golden door is new, clue: true}
  - {id: sun_door_open, title: Burning the scroll has opened the golden door, clue: true}
  - {id: word_spoken, title: The word is “changeling”, clue: true}
  - {id: jewel_taken, title: They have taken the black jewel, clue: true}
  - {id: chasm_rule, title: Falls from the bridges, default: undecided, shown: true}
