locations:
  - id: torchlit-stairs
    title: The Torchlit Stairs
    public_title: a steep, torchlit stair
    deep: deep-1
    number: 8
    origin: book
    section: Steps overlay
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      The stair plunges down, almost as steep as a ladder. Torches roar in iron braziers on either
      hand, and it is a long way before you see the bottom. There is a door there, a very large one.
    glimpse: Steep steps going down, in the fierce light of torches. You cannot see where they end.
    gm_notes: >-
      Clip the overlay to the board. As each Warrior steps on it, **take the model away and say
      nothing** until they have all followed. Be sure who goes through the door at the bottom: it
      **slams for good** behind them, unless they prop it.
    no_return: >-
      Unless it is propped, the great door shuts for good behind whoever goes into the Fighting Pit.
      Anyone left on this side must go round by B’Nakkar’s tomb.
    looks:
      - if: any(place.occupants) and any('alcove'.occupants) and not 'fighting-pit'.visited
        public_title: somewhere out of sight of the others
        read_aloud: You step through the doorway, and the others lose sight of you.
    props:
      - {icon: stairs, x: 1.5, y: 0.5, size: 0.7}
      - {icon: fire-bowl, x: 0.12, y: 1, size: 0.5, colour: orange, light: 1.6}
      - {icon: fire-bowl, x: 1.88, y: 1, size: 0.5, colour: orange, light: 1.6}
    exits:
      - to: fighting-pit
        label: The great door
        open_if: not pit_sealed
        shut: shut for good
        warn_if: not door_propped and any(party where absent < 1 and not it in movers)
        warning: The door will shut for good behind {movers}, and split the party.
      - {to: alcove, label: Back up to the alcove}
    options:
      - id: take-stair-torch
        label: Take a torch
        hint: A spare light
        who: here
        once_per: adventure
        do: [{give: torch, to: actor}]
      - id: prop-door
        label: Prop the door open
        hint: With something solid, such as a brazier. It cannot trap them then
        if: not door_propped and not pit_sealed
        do:
          - set: door_propped
          - say: You drag a brazier down the steps and wedge it in the doorway.
      - id: watch-gargoyles
        label: Study the room from the doorway
        hint: An Initiative test to see a gargoyle move
        if: not pit_sealed and not 'fighting-pit'.visited
        once_per: adventure
        do:
          - {test: initiative, who: here, needs: 10, secret: true}
          - say: One of the gargoyles on the far ledge has just shifted its feet.
            to: passed
          - journal: The gargoyles
            id: gargoyles
            text: One of those on the ledge in the great pit shifted its feet.
            to: passed
          - {say: Nothing stirs. The gargoyles on the far ledge stare back., if: not any(passed)}

  - id: glyph-corridor
    title: The Corridor of Glyphs
    public_title: a painted passage
    deep: deep-1
    number: 9
    origin: book
    section: Passageway
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      Spidery writing covers this passage from floor to roof. Between the lines walks a painted
      procession, all going your way, and the farther they go the less flesh they have. Your own
      shadows fall in among them and keep step.
    gm_notes: There is nothing here but dread. Take your time over it.
    props:
      - {icon: egyptian-walk, x: 0.2, y: 5, size: 0.5, colour: orange, light: 1.5}
      - {icon: egyptian-walk, x: 0.2, y: 3, size: 0.5, colour: yellow, light: 1.3}
      - {icon: skeleton, x: 0.2, y: 1, size: 0.5}
      - {icon: eye-of-horus, x: 1.85, y: 4, size: 0.42, colour: orange, light: 1.3}
      - {icon: ankh, x: 1.85, y: 2, size: 0.42, colour: yellow, light: 1.3}
    exits:
      - {to: tomb-of-bnakkar, label: The doorway at the end}
      - {to: hall-of-death, label: Back to the hall}

  - id: tomb-of-bnakkar
    title: The Tomb of B’Nakkar
    public_title: a king’s tomb
    deep: deep-1
    number: 10
    origin: book
    section: Tomb Chamber
    tags: [own-scenery]
    read_aloud: >-
      The passage opens on a long vault. At its far end a stone coffin stands on a stepped plinth,
      its lid carved as a crowned figure. Eight skeletons lie curled about its foot like sleeping
      hounds, and their weapons have not rusted.
    gm_notes: >-
      A decoy for robbers: this is **not the Dread King**, but let them think so. B’Nakkar holds the
      key to the Treasure Chamber’s hidden door, and a cursed sword. Nothing stirs until someone
      **takes the key**. Once he is destroyed, a cache under the coffin shows the way to Deep Two.
    no_return: >-
      The potions under the coffin can be shared out only once. Those whom they raise from the dead
      lose a point of Initiative, Willpower and Luck for good.
    solved_if: tomb_door_found
    hints:
      - Nobody carves a lid like that for an empty box.
      - The coffin stands rather high off the floor.
      - Take the key, win the fight, and then look underneath.
    looks:
      - if: bnakkar_dead
        read_aloud: >-
          The coffin stands empty, and its tenant is scattered over the steps with his guards. The
          air is thick with spice and the dust of old linen.
        gm_notes: >-
          He was a decoy, and **not the Dread King**, but let them think so. His key opens the
          Treasure Chamber’s hidden door. The cache under the coffin shows the way to Deep Two.
      - if: key_taken
        read_aloud: The coffin is open, and the king who lay in it is on his feet.
      - if: lid_open
        read_aloud: >-
          The lid lies askew. Under it is a king in brown wrappings, with a golden key in his right
          hand and a beautiful sword in his left. Eight skeletons lie curled about the plinth.
    props:
      - {icon: coffin, x: 2, y: 1, size: 1.7, solid: true, if: not lid_open and not key_taken}
      - {icon: sarcophagus, x: 2, y: 1, size: 1.7, solid: true, if: lid_open or key_taken}
      - {icon: crossed-bones, x: 0.5, y: 0.5, size: 0.55, if: not key_taken}
      - {icon: crossed-bones, x: 0.5, y: 1.5, size: 0.55, if: not key_taken}
      - {icon: crossed-bones, x: 3.5, y: 0.5, size: 0.55, if: not key_taken}
      - {icon: crossed-bones, x: 3.5, y: 1.5, size: 0.55, if: not key_taken}
      - {icon: crossed-bones, x: 0.5, y: 2.5, size: 0.55, if: not key_taken}
      - {icon: crossed-bones, x: 1.5, y: 2.5, size: 0.55, if: not key_taken}
      - {icon: crossed-bones, x: 2.5, y: 2.5, size: 0.55, if: not key_taken}
      - {icon: crossed-bones, x: 3.5, y: 2.5, size: 0.55, if: not key_taken}
      - {icon: eye-of-horus, x: 0.12, y: 6, size: 0.42, colour: orange, light: 2}
      - {icon: ankh, x: 3.88, y: 6, size: 0.42, colour: orange, light: 2}
    zones:
      - {x: 0, y: 4, width: 4}
      - {monster: bnakkar, x: 1, y: 2}
      - {monster: bnakkars-archer, x: 0, y: 0, height: 2}
      - {monster: bnakkars-archer, x: 3, y: 0, height: 2}
      - {monster: bnakkars-swordsman, x: 0, y: 2}
      - {monster: bnakkars-swordsman, x: 2, y: 2, width: 2}
    exits:
      - {to: sooty-corridor, label: The concealed door, found_if: tomb_door_found}
      - {to: glyph-corridor, label: Back along the painted passage}
    options:
      - id: lift-lid
        label: Lift the lid
        hint: A mummy, holding a key and a sword. Nothing wakes yet
        if: not lid_open
        do:
          - set: lid_open
          - say: >-
              The lid grates aside. A king lies there in his wrappings, seven feet long. His right
              hand is closed on a golden key, and his left on the finest sword you ever saw.
            to: here + dead
      - id: take-key
        label: Take the key
        hint: 8 Skeletons with magic arms ambush, and B’Nakkar rises
        if: lid_open and not key_taken
        who: here
        explanation: >-
          Once the coffin is open, the tomb key comes easily out of the king’s hand. **4 Skeleton
          Guards with swords and 4 with bows** rise, and attack at once from ambush. If the party
          was watching the bones, there is no ambush provided that 1D6 + the taker’s Initiative
          reaches 9.


          Then **B’Nakkar** sits up. Set him on a random standing Warrior.
        do:
          - {test: initiative, needs: 9, if: wary_of_the_guards}
          - let: {unawares: not any(passed)}
          - set: key_taken
          - {give: tomb-key, to: actor}
          - say: The fingers give up the key quite easily. All round the plinth, skulls lift.
            to: here + dead
          - {spawn: bnakkars-swordsman, count: 4, as: swordsmen}
          - {spawn: bnakkars-archer, count: 4, as: archers}
          - {say: Ambush!, routine: true, if: unawares}
          - {monsters_attack: swordsmen + archers, free: true, if: unawares}
          - say: Behind you, with a long creak of linen, the king sits up.
            to: here + dead
          - journal: The risen king
            id: risen-king
            under: people
            monster: bnakkar
            text: >-
              He sat up in his coffin when we took the golden key from his hand, and his skeleton
              guards woke with him.
            to: here + dead
          - recap: >-
              {actor} took a golden key from the hand of a mummified king, and the king sat up.
            importance: 3
            to: here + dead
          - spawn: bnakkar
          - {engage: arrivals, with: random(here where standing)}
      - id: watch-the-guards
        label: Keep an eye on the skeletons
        hint: If you allow it, whoever takes the key gets an Initiative test to foil the ambush
        if: lid_open and not key_taken and not wary_of_the_guards
        do:
          - set: wary_of_the_guards
          - say: You stand over the bones with your weapons ready.
      - id: take-sword
        label: Take the sword
        hint: "Cursed: −1 to hit, and a Willpower test to let go"
        if: lid_open
        who: here
        once_per: adventure
        purpose: folly
        do:
          - {give: priest-kings-sword, to: actor}
          - {say: It is perfect. You cannot imagine ever wanting to put it down., to: actor}
      - id: search-coffin
        label: Look under the coffin
        hint: Healing potions, a map of the concealed door, and the Orb of Sigmar
        if: bnakkar_dead and not tomb_cache_found
        do:
          - set: tomb_cache_found
          - set: tomb_door_found
          - say: >-
              There is a hollow under the coffin. In it are a rack of sealed phials, a glittering
              orb, and a plan of this room that shows one door too many. You push where it says, and
              the wall swings open on steps going up.
            to: here + dead
          - journal: A way up from the tomb
            id: tomb-door
            text: >-
              A plan under the king’s coffin showed one door too many. The wall there opens on steps
              going up.
            to: here + dead
          - recap: >-
              Under the risen king’s coffin you found phials, a glittering orb and the plan of a
              hidden way up.
            to: here + dead
          - give: orb-of-sigmar
      - id: drink-potions
        label: Share out the potions
        hint: Once. Full Wounds for all here, and the dead return, a little the worse
        if: tomb_cache_found and not tomb_potions_drunk
        explanation: >-
          Once only, after the cache is found. Every Warrior here regains all lost Wounds. Each dead
          Warrior comes back with 1D6 Wounds, but loses 1 Initiative, 1 Willpower and 1 Luck for
          good. Anyone lost to the Fountain of Immortality stays dead.
        do:
          - set: tomb_potions_drunk
          - {heal: wounds, to: here}
          - each: dead
            do:
              - attempt: revival
                on: actor
                do:
                  - {heal: 1D6, revive: true}
                  - {adjust: initiative, by: -1}
                  - {adjust: willpower, by: -1}
                  - {adjust: luck, by: -1}
