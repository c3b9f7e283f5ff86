locations:
  - id: corridor-of-dread
    title: The Corridor of Dread
    public_title: a passage full of voices
    deep: deep-1
    number: 3
    origin: book
    section: Passageway
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      It hits you like a wall. Faces swarm out of the stone, shrieking; your boots sink into
      something that used to be people, and the stink of it turns your stomach over. At the far end
      a skeleton on a throne hangs in the air. “No further,” it snarls, from just behind your ear.
    glimpse: A bare, straight passage. You find that you would much rather not go down it.
    gm_notes: >-
      The Dread King’s ward on his treasure. Each of the **six squares** takes a Willpower test, at +1
      for every square gained, and a 1 always fails. Whoever fails suffers, stops for the turn, and
      tests again not to flee. One click runs everyone’s turn. The ward drops while anyone is in the
      chamber beyond.
    solved_if: "'treasure-chamber'.visited"
    hints:
      - Every step forward makes the next one a little easier.
      - Nothing here can be fought. It has to be outfaced.
      - Only one of them needs to get through.
    looks:
      - if: any('treasure-chamber'.occupants)
        read_aloud: The voices have stopped. It is only a dusty passage, and not a long one.
    props:
      - {icon: throne-king, x: 1, y: 0.6, size: 1, colour: green, light: 2.4, if: not any('treasure-chamber'.occupants) and place.visited}
      - {icon: ghost, x: 0.25, y: 4, size: 0.5, colour: green, light: 1.3, if: not any('treasure-chamber'.occupants) and place.visited}
      - {icon: ghost, x: 1.75, y: 2, size: 0.5, colour: green, light: 1.3, if: not any('treasure-chamber'.occupants) and place.visited}
      - {icon: eye-of-horus, x: 0.15, y: 2.5, size: 0.42}
    exits:
      - to: treasure-chamber
        label: The doorway behind the throne
        explanation: >-
          Nobody can go through until one Warrior has crossed all six squares against the dread. That
          Warrior must go in first, or with the others.
        open_if: any('treasure-chamber'.occupants) or any(here where dread_squares >= 6)
        shut: nobody has yet outfaced the dread
        do:
          - if: not any('treasure-chamber'.occupants) and not any(movers where dread_squares >= 6)
            then:
              - note: Someone who has crossed all six squares must go in first, or with them.
              - {let: {movers: nobody}, if: any(here where dread_squares >= 6)}
      - {to: hall-of-death, label: Back to the hall}
    rules:
      - id: ground-is-lost
        when: leave
        explanation: >-
          A Warrior who leaves the corridor loses all the squares gained, and must start again.
        do:
          - {set: dread_squares, of: movers, to: 0}
    options:
      - id: press-on
        label: Press on
        hint: Everyone makes this turn’s Willpower tests, a square at a time
        if: not any('treasure-chamber'.occupants) and not any(here where dread_squares >= 6)
        once_per: turn
        explanation: >-
          Each turn, every Warrior who can act advances a square at a time, up to their Move. For
          each square, **1D6 + Willpower + squares already gained must reach 7**. A 1 always fails,
          and Luck cannot be used.


          Whoever fails stops for the turn. Note how far short the score fell, counting at least 1
          point:


          - **An Elf or magic user** has −1 Initiative and Willpower, for this turn and one more for
          each point.

          - **A Dwarf** has −1 Strength for as long.

          - **Anyone else** is dashed to the floor, for 1D3 Wounds a point with no deductions.


          If still standing and past the start, that Warrior takes the same test again, and on a
          failure bolts back to the mouth of the passage. When anyone gains the **sixth square**,
          the throne fades and shows a doorway. No tests are needed while someone is in the Treasure
          Chamber.
        do:
          - each: here where standing and helpless < 1
            do: [{call: brave-the-dread}]
          - if: any(here where dread_squares >= 6)
            say: The throne thins like smoke before {here where dread_squares >= 6}. There is a doorway behind it.
          - recap: >-
              {here where dread_squares >= 6} outfaced a passage full of shrieking voices, and found
              a doorway behind the phantom throne.
            if: any(here where dread_squares >= 6) and not 'treasure-chamber'.visited
      - id: dispel-dread
        label: Cast Dispel Magic
        hint: It only gives the caster +1 Willpower for this turn
        if: here has 'dispel-magic' and not any('treasure-chamber'.occupants)
        who: here where it has 'dispel-magic'
        once_per: turn
        cost: {power: 4}
        explanation: >-
          Once a turn, for 4 Power. It does not lift the ward, but the caster has +1 Willpower for
          the rest of the turn.
        do:
          - {give: steadied, to: actor, until: turn}
      - id: judge-the-dread
        label: Decide how hard the dread bites
        hint: "Your call. Now {dread_needs} is needed, and whoever fails suffers {if(dread_toll == 'as you choose', dread_toll, 'by their nature')}"
        if: not any('treasure-chamber'.occupants)
        purpose: folly
        explanation: >-
          You may raise the score needed from 7 to 9 or 11. You may also pick the penalty for each
          failure yourself, whoever the Warrior is: the fall, the voices, the turned stomach, or
          only a halt.
        do:
          - ask: What does the dread do to whoever fails?
            choices:
              - label: It goes by the sort of Warrior
                do: [{set: dread_toll, to: "'by his nature'"}]
              - label: Ask me each time
                do: [{set: dread_toll, to: "'as you choose'"}]
          - ask: What must 1D6 and Willpower come to?
            choices:
              - {label: "7, as usual", do: [{set: dread_needs, to: 7}]}
              - {label: "9, for a hard crossing", do: [{set: dread_needs, to: 9}]}
              - {label: "11, for a cruel one", do: [{set: dread_needs, to: 11}]}

  - id: treasure-chamber
    title: The Treasure Chamber
    public_title: a plundered chamber
    deep: deep-1
    number: 4
    origin: book
    section: Dungeon room
    tags: [own-scenery]
    read_aloud: >-
      All that, for an empty room. Stone caskets gape on the floor among the splinters of rotten
      chests; robbers were here centuries before you. They left by a hole in the far wall, and the
      sun pours in through it. Outside stand the towers and colonnades of Khemri, tall and whole,
      with the sand blowing between them.
    gm_notes: >-
      **All an illusion**: Khemri is a ruin, and the spire has one entrance. Whoever goes through the
      hole is **shrunk** into the model city on Deep Four, unless tied to a rope. Whatever the
      quest needs drops to the floor on this side. Breaking the illusion
      reveals the treasure, and **2 Wight Lords and 6 Wights** in ambush.
    no_return: >-
      Whoever goes through the hole unroped is out of play until the word is spoken on Deep Four,
      and if all go the campaign is lost. Each Warrior can carry out one haul only, and the closing
      walls kill outright.
    solved_if: illusion_broken
    hints:
      - Read the view through the hole again, slowly.
      - They walked through Khemri on the way here. Were there any towers? Was there a second way in?
      - None of this is real. They could all refuse to believe it, together.
    looks:
      - if: illusion_broken
        public_title: a chamber of gold
        read_aloud: >-
          Floor, walls and ceiling are sheathed in gold, and throw your lantern back at you a hundred
          times. Swords, crowns and stranger things lie heaped to the height of your knees. There is
          no hole in the wall, and there never was.
        gm_notes: >-
          They may take as much as they like. On leaving, anyone with **more than two** items rolls a
          die for each, and any 1 loses them all. A second haul always vanishes. The app does both. A
          search finds the locked door to Deep Five: it needs **B’Nakkar’s key**, and forcing it is
          death.
    props:
      - {icon: ancient-columns, x: 2, y: 0.45, size: 0.85, colour: yellow, light: 2.8, if: not illusion_broken}
      - {icon: open-chest, x: 0.5, y: 1.5, size: 0.65, colour: grey, if: not illusion_broken}
      - {icon: open-chest, x: 3.5, y: 1.4, size: 0.65, colour: grey, if: not illusion_broken}
      - {icon: open-treasure-chest, x: 0.5, y: 0.5, if: illusion_broken}
      - {icon: coins, x: 3.5, y: 0.5, if: illusion_broken}
      - {icon: crown, x: 0.4, y: 3.6, size: 0.55, colour: yellow, light: 3.5, if: illusion_broken}
      - {icon: gold-stack, x: 3.6, y: 3.6, size: 0.6, colour: yellow, light: 3.5, if: illusion_broken}
    zones:
      - {monster: wight-lord, x: 1, y: 0, width: 2}
    exits:
      - {to: corridor-of-dread, label: Back along the passage}
      - to: temple-of-the-sun
        label: The hole in the wall
        if: not illusion_broken
        folly: true
        warn_if: not any(party where it is 'magic-user' and absent < 1 and not it in movers)
        warning: >-
          Whoever goes through is shrunk. That leaves no magic user to open the Temple of the Sun,
          where they can be restored.
        do:
          - {give: miniature, to: movers, quiet: true}
          - say: >-
              You step out into the sun, and something is wrong with the city. The windows are only
              painted on. The people are lumps of clay, as tall as you are. When you turn round, the
              hole has gone.
            to: movers
          - journal: The city beyond the hole
            id: model-city
            text: >-
              Its windows are painted on, and its people are lumps of clay as tall as we are. The
              hole has gone.
            to: movers
          - recap: >-
              You stepped through a hole in the wall into a city of paint and clay, and the hole
              vanished behind you.
            importance: 3
            to: movers
          - say: "You watch {movers} step into the sunlight, and then there is only the sunlight."
            to: here where not it in movers
          - journal: Find whoever went through the hole
            id: find-the-vanished
            under: aims
            text: >-
              We watched {movers} step into the sunlight beyond the plundered chamber, and vanish.
            to: here where not it in movers
          - recap: You watched {movers} step through a sunlit hole in the wall, and vanish.
            importance: 3
            to: here where not it in movers
          - call: transfer-plot-items
      - to: vault-stair
        label: The door behind the gold
        found_if: vault_door_found
        open_if: vault_door_open
        shut: locked, and magically trapped
    rules:
      - id: greed
        when: leave
        if: any(movers where vault_haul > 0)
        explanation: >-
          Check each Warrior who leaves with treasure from this room.


          - **One or two items:** they are safe.

          - **Three or more:** roll 1D6 for each item. If any die is a 1, the whole haul turns to
          mist.

          - **A second haul**, of any size, always turns to mist. That holds even if the first was
          lost.
        do:
          - let: {greedy: movers where vault_haul > 2 or (vault_haul > 0 and has_looted)}
          - each: movers where vault_haul > 0 and not it in greedy
            do: [{call: close-the-haul}]
          - if: any(greedy)
            surprise: The treasure tries to go home, from the packs of {greedy}
            do:
              - each: greedy where vault_haul > 0
                do: [{call: roll-for-greed}, {call: close-the-haul}]
    options:
      - id: disbelieve
        label: Refuse to believe it
        hint: All here must pass a Willpower test in the same turn. Then the Wights ambush
        if: not illusion_broken
        once_per: turn
        explanation: >-
          Once a turn, everyone in the room tests together: 1D6 + Willpower must reach 7. If just
          one of several fails, the edges of the room swim for a moment.


          If **all pass**, the sunlight cracks like a plate and the room is all gold. **2 Wight
          Lords and 6 Wights** have been standing among them, and attack from ambush.
        do:
          - {test: willpower, who: here}
          - if: not any(failed)
            then:
              - call: break-the-illusion
            else:
              - if: count(failed) == 1 and any(passed)
                say: For a moment the edges of the room swim and grow dim. Then they harden again.
                to: here + dead
      - id: dispel-illusion
        label: Cast Dispel Magic on the room
        hint: It takes a roll of {illusion_dispelled_on}+. Then the Wights ambush
        if: not illusion_broken and here has 'dispel-magic'
        who: here where it has 'dispel-magic'
        once_per: turn
        cost: {power: 4}
        explanation: >-
          Once a turn, for 4 Power, the caster rolls 1D6. A **6** breaks the illusion, and **2 Wight
          Lords and 6 Wights** attack from ambush. On any other roll the spell slides off something
          much older.
        do:
          - {let: {rolled: D6}, label: Dispel Magic, by: actor}
          - {call: break-the-illusion, if: rolled >= illusion_dispelled_on}
          - {say: The spell slides off something very much older., if: rolled < illusion_dispelled_on}
      - id: judge-the-illusion
        label: Decide how hard the illusion is to dispel
        hint: "Your call, but it should be hard. Now {illusion_dispelled_on}+"
        if: not illusion_broken and here has 'dispel-magic'
        purpose: folly
        explanation: >-
          Dispel Magic normally needs a 6 here. You may allow it on a 5 or 6, or rule that it cannot
          work.
        do:
          - ask: What must Dispel Magic roll?
            choices:
              - {label: A 6, do: [{set: illusion_dispelled_on, to: 6}]}
              - {label: A 5 or 6, do: [{set: illusion_dispelled_on, to: 5}]}
              - {label: It cannot work, do: [{set: illusion_dispelled_on, to: 7}]}
      - id: sense-magic
        label: Feel for magic
        hint: A magic user senses a strong spell over the whole room
        if: not illusion_broken and here is 'magic-user'
        once_per: adventure
        do:
          - say: For an empty room, this one is wrapped in a remarkable amount of magic.
            to: here where it is 'magic-user'
          - journal: Magic in the plundered chamber
            id: chamber-magic
            text: For an empty room, it is wrapped in a remarkable amount of magic.
            to: here where it is 'magic-user'
      - id: rope-trick
        label: Send someone through on a rope
        hint: That Warrior sees the model city, and is pulled back at full size
        if: not illusion_broken and not knows_model_city and here has 'rope' and count(here) >= 2
        who: here
        explanation: >-
          While the illusion holds, one Warrior can go through the hole on a rope that another
          holds. Tell that player alone: the city is a plaster toy, the Warrior has shrunk to fit
          it, and a black jewel sits on the highest roof. The others feel the rope go light, and
          haul their friend back at full size.
        do:
          - set: knows_model_city
          - say: >-
              The city is a toy, of plaster and paint, and you are small enough to live in it. On the
              highest roof sits a black jewel. Then the rope jerks you off your feet.
            to: actor
          - journal: The city beyond the hole
            id: model-city
            text: >-
              It is a toy of plaster and paint, and whoever goes through is small enough to live in
              it. A black jewel sits on the highest roof.
            to: actor
          - say: "{actor} vanishes, and the rope goes oddly light. You haul {actor.him} back in, whole."
          - recap: >-
              You sent {actor} through a sunlit hole in the wall on a rope, and hauled {actor.him}
              back whole.
            importance: 1
      - id: loot
        label: Help yourself
        hint: As many Dungeon Room treasures as the Warrior likes. More than two may vanish on leaving
        if: illusion_broken and any(here where vault_haul == 0)
        who: here where vault_haul == 0
        explanation: >-
          Once the illusion is broken, each Warrior says how many treasures to take, up to 36, and
          rolls that many on the Dungeon Room Treasure table. Note which items came from here: more
          than two may vanish on leaving.
        do:
          - ask: How many treasures does {actor} take?
            id: treasures-taken
            who: actor
            most: 36
            as: wanted
            do:
              - {set: last_vault_mark, add: 1}
              - {set: vault_mark, to: last_vault_mark}
              - {set: vault_haul, to: wanted}
              - let: {mark: last_vault_mark}
              - repeat: wanted
                do: [{call: dungeon-room-treasure-for-actor}]
      - id: loot-more
        label: Take more treasure
        hint: It adds to that Warrior’s haul. More than two in all may vanish on leaving
        if: illusion_broken and any(here where vault_haul > 0 and vault_haul < 36)
        who: here where vault_haul > 0 and vault_haul < 36
        purpose: folly
        explanation: >-
          A Warrior who has not yet left may roll for more Dungeon Room treasures, up to 36 in all.
          They count as part of the same haul.
        do:
          - ask: How many more treasures does {actor} take?
            who: actor
            most: 36 - actor.vault_haul
            as: extra
            do:
              - {set: vault_haul, add: extra}
              - let: {mark: actor.vault_mark}
              - repeat: extra
                do: [{call: dungeon-room-treasure-for-actor}]
      - id: search-vault
        label: Search the walls
        hint: A locked door, down to Deep Five
        if: illusion_broken and not vault_door_found
        explanation: >-
          Once the illusion is broken, any search finds a sliding gold panel. Behind it is a locked
          door bearing a crowned skull, the same face as on the black coin and the marsh stones. A
          magic user senses a spell in the door, waiting for someone to be rough with it.
        do:
          - set: vault_door_found
          - say: >-
              One golden panel slides aside as if it had been oiled yesterday. Behind it is a locked
              door, bearing a crowned skull.
            to: here + dead
          - {say: It is the face on the black coin., if: seen_coin, to: here + dead}
          - {say: You saw that face on the stones in the marsh., if: seen_stones, to: here + dead}
          - journal: Unlock the door behind the gold
            id: open-the-vault
            under: aims
            text: >-
              A panel in the chamber of gold hides a locked door, bearing a crowned
              skull.{if(seen_coin, ' It is the face on the black coin.', if(seen_stones, ' It is the
              face on the stones in the marsh.', ''))}
            to: here + dead
          - say: There is a spell coiled up in that door, waiting for somebody to be rough with it.
            to: here where it is 'magic-user'
          - journal: A spell in the locked door
            id: vault-spell
            text: >-
              The door behind the gold has a spell coiled in it, waiting for somebody to be rough.
            to: here where it is 'magic-user'
      - id: unlock-vault
        label: Unlock the door with the tomb key
        hint: It opens on steps down to Deep Five
        if: vault_door_found and not vault_door_open and here has 'tomb-key'
        do:
          - set: vault_door_open
          - say: The key turns by itself in your hand. Steps go down, a very long way.
            to: here + dead
          - {journal: Unlock the door behind the gold, id: open-the-vault, done: true, to: here + dead}
          - recap: >-
              The key from the king’s coffin opened the door behind the gold, on steps going a very
              long way down.
            to: here + dead
      - id: force-vault
        label: Force the door
        hint: The walls close. Anyone still here at the end of next turn is dead
        if: vault_door_found and not vault_door_open and not walls_closing
        purpose: folly
        explanation: >-
          The door holds, and the walls start to close in. At the **end of the next turn** they
          meet, and kill every Warrior and monster still in the room. Then they slide back.
        do:
          - set: walls_closing
          - say: The door does not move. The walls do. Gold squeals and buckles as they come in.
          - journal: Do not force the door
            id: closing-walls
            text: >-
              When we tried the door behind the gold by force, the walls of the chamber began to
              close.
          - recap: You tried to force the door in the chamber of gold, and the walls began to close.
          - after: 1
            id: walls-meet
            label: The Treasure Chamber’s walls meet
            do:
              - {set: walls_closing, to: false}
              - say: The golden walls meet with a clang. Presently they slide back to their places.
              - kill: "'treasure-chamber'.occupants + monsters"

procedures:
  - id: brave-the-dread
    title: A turn in the Corridor of Dread
    do:
      - let: {halted: false}
      - repeat: actor.movement
        until: halted or actor.dread_squares >= 6
        do:
          - test: willpower
            needs: dread_needs
            bonus: actor.dread_squares
            luck: false
            label: Willpower, for square {actor.dread_squares + 1}
            pass: [{set: dread_squares, add: 1}]
            fail: [{let: {margin: "max(1, dread_needs - score)"}}, {call: succumb-to-the-dread}]
          - let: {halted: any(failed)}

  - id: succumb-to-the-dread
    title: Overcome by the dread
    takes: [margin]
    do:
      - let: {toll: "if(actor is 'elf' or actor is 'magic-user', 'voices', if(actor is 'dwarf', 'retching', 'flung'))"}
      - if: dread_toll == 'as you choose'
        ask: "{actor} has failed by {margin}. What does the dread do to {actor.him}?"
        choices:
          - label: Whatever suits that sort of Warrior
          - {label: "A hard fall, for 1D3 Wounds a point", do: [{let: {toll: "'flung'"}}]}
          - {label: "Screaming voices: −1 Initiative and Willpower", do: [{let: {toll: "'voices'"}}]}
          - {label: "A turned stomach: −1 Strength", do: [{let: {toll: "'retching'"}}]}
          - {label: Only a halt, do: [{let: {toll: nobody}}]}
      - {give: haunted-by-voices, to: actor, turns: margin, if: toll == 'voices'}
      - {give: retching, to: actor, turns: margin, if: toll == 'retching'}
      - if: toll == 'flung'
        then:
          - say: Hands that are not there pick {actor} up and dash {actor.him} on the flagstones.
          - wound: (margin)D3
      - test: willpower
        needs: dread_needs
        if: actor.dread_squares > 0 and actor.standing
        bonus: actor.dread_squares
        luck: false
        label: Willpower, not to turn and run
        fail:
          - {set: dread_squares, to: 0}
          - say: "{actor} bolts back to the mouth of the passage."

  - id: break-the-illusion
    title: The illusion breaks
    do:
      - surprise: The illusion breaks, and 2 Wight Lords and 6 Wights ambush
        do:
          # If it was put off, they may have broken it again since, or left the room.
          - if: not illusion_broken
            then:
              - set: illusion_broken
              - say: >-
                  The sunlight cracks across like a plate, with a noise of thunder, and the whole
                  room falls away. Everything is gold. Armoured shapes have been standing
                  among you all along.
                to: "'treasure-chamber'.occupants + dead"
              - journal: The plundered chamber was a lie
                id: illusion
                text: >-
                  The sunlight and the empty room fell away together. It is all gold, and armoured
                  guards had been standing among us the whole time.
                to: "'treasure-chamber'.occupants + dead"
              - recap: >-
                  You broke the illusion on an empty room, and stood in a chamber of gold with its
                  dead guards all round you.
                importance: 3
                to: "'treasure-chamber'.occupants + dead"
              - {spawn: wight-lord, count: 2, at: treasure-chamber, ambush: true}
              - {spawn: wight, count: 6, at: treasure-chamber, ambush: true}

  - id: roll-for-greed
    title: The price of greed
    do:
      - let: {fades: actor.has_looted}
      - if: not fades
        let: {fades: any(faces((actor.vault_haul)D6) where it == 1)}
        label: A die for each treasure that {actor} took
        by: actor
      - if: fades
        then:
          - say: All that {actor} took from the golden room turns to mist, and drifts back the way it came.
          - recap: >-
              Everything that {actor} had just carried out of the chamber of gold turned to mist.
            importance: 1
          - take: party.things where value == actor.vault_mark and not it is 'plot'

  - id: close-the-haul
    title: A haul is carried out
    do:
      - set: has_looted
      - {set: vault_haul, to: 0}

traits:
  - id: steadied
    title: Steadied
    origin: book
    group: state
    text: +1 Willpower for this turn.
    modifiers: {willpower: 1}

  - id: haunted-by-voices
    title: Haunted by voices
    group: state
    text: −1 Initiative and −1 Willpower until the screaming fades.
    modifiers: {initiative: -1, willpower: -1}

  - id: retching
    title: Retching
    group: state
    text: −1 Strength until your stomach settles.
    modifiers: {strength: -1}
