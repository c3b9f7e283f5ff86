deeps:
  - id: deep-2
    title: Deep Two
    adventure: dark-necropolis
    origin: book
    floor: granite
    elevation: 1
    gm_notes: >-
      One long climb round the inside of the pyramid. The dragon at the top is a dead end, and can
      be left asleep. The way on is the secret door in 3.
    options:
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
  - id: sooty-corridor
    title: The Sooty Corridor
    public_title: a steep, unlit passage
    deep: deep-2
    number: 1
    origin: book
    section: Passageway
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      The floor tilts upward so sharply that you feel it in your calves. The passage leans to one
      side as it climbs, keeping to the slant of the pyramid’s outer face. Nothing burns here but
      your lantern, and the dust lies as smooth as a made bed.
    gm_notes: >-
      It looks deserted, but Laranscheld’s people have had torches here. The party knows whichever
      way it came in by, and a search finds the other.
    stopping_point: >-
      Both ways up from Deep One come out here, each after a long fight. End with the passage
      climbing into the dark, and the soot on its walls still greasy.
    looks:
      - if: tomb_door_found and pit_trapdoor_found
        gm_notes: >-
          They know both ways down to Deep One. Laranscheld’s people have had torches here.
    props:
      - {icon: eye-of-horus, x: 0.15, y: 5, size: 0.42, colour: grey}
      - {icon: ankh, x: 1.85, y: 2, size: 0.42, colour: grey}
    exits:
      - {to: flames-of-khazla, label: Up the slope}
      - {to: tomb-of-bnakkar, label: Door at the low end, found_if: tomb_door_found}
      - {to: fighting-pit, label: Trapdoor in the floor, found_if: pit_trapdoor_found}
    rules:
      - id: way-in
        when: enter
        explanation: >-
          The Warriors know the way that they came in by: the tomb’s concealed door, or the Fighting
          Pit’s trapdoor.
        do:
          - {set: tomb_door_found, if: origin is 'tomb-of-bnakkar'}
          - {set: pit_trapdoor_found, if: origin is 'fighting-pit'}
    options:
      - id: search
        label: Search the passage
        hint: Finds both ways down to Deep One.
        if: not (tomb_door_found and pit_trapdoor_found)
        explanation: >-
          Any search finds whichever way they have not yet found. An iron ring under the dust lifts
          the trapdoor to the Fighting Pit. At the low end, a draught betrays the door to B’Nakkar’s
          tomb.
        do:
          - {say: "A ring of iron lies under the dust. It lifts a trapdoor.", to: here + dead, if: not pit_trapdoor_found}
          - {say: "At the low end, a draught betrays the edges of a door.", to: here + dead, if: not tomb_door_found}
          - set: tomb_door_found
          - set: pit_trapdoor_found
      - id: check-walls
        label: Go over the walls
        hint: Fresh soot. Someone has been here lately.
        if: not seen_fresh_soot
        do:
          - set: seen_fresh_soot
          - say: >-
              Every few paces there is a black tongue of soot, at about the height of a raised
              torch. It comes off greasy on your finger. It cannot be a month old.
            to: here + dead
          - journal: Fresh soot
            id: soot
            text: >-
              The walls of the steep passage are sooted at the height of a torch. It cannot be a
              month old.
            to: here + dead
      - id: watch-gargoyles
        label: Study the room under the trapdoor
        hint: An Initiative test to see a gargoyle move.
        if: pit_trapdoor_found and not 'fighting-pit'.visited
        once_per: adventure
        do:
          - say: >-
              Twelve feet below is a ledge, with six gargoyles on it. Beyond them the torchlight
              falls into a great pit.
            to: here + dead
          - {test: initiative, who: here, needs: 10, secret: true}
          - say: One of the gargoyles has just folded a wing more comfortably.
            to: passed
          - journal: The gargoyles
            id: gargoyles
            text: One of those on the ledge under the trapdoor moved a wing.
            to: passed
          - {say: Nothing stirs down there., to: here + dead, if: not any(passed)}

  - id: flames-of-khazla
    title: The Flames of Khazla
    public_title: a shrine of coloured fire
    deep: deep-2
    number: 2
    origin: book
    section: Flames of Khazla
    tags: [hieroglyphs]
    read_aloud: >-
      In the crook of the passage a bowl of fire burns without fuel, green and rose and violet by
      turns. It gives no smoke and hardly any heat. Where its light falls on you, old aches loosen
      their grip.
    glimpse: Colours ripple over the wall ahead, like sunlight off a pool.
    gm_notes: >-
      Each Warrior regains 2D6 Wounds on first entering, and never again. The app rolls it. Nobody
      can stand on the shrine, so only three squares are free: mind that the last in line keeps
      within reach of the lantern.
    no_return: >-
      The fire heals each Warrior once, on first entering, whether it is needed or not.
    exits:
      - {to: sloping-corridor, label: Round the corner and up}
      - {to: sooty-corridor, label: Down the slope}
    rules:
      - id: healing-fire
        when: enter
        once_per: adventure
        for_each_warrior: true
        do:
          - heal: 2D6

  - id: sloping-corridor
    title: The Sloping Corridor
    public_title: a long ramp
    deep: deep-2
    number: 3
    origin: book
    section: Passageway
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      The climb goes on, between blocks as big as hay wains. The air is warmer here, and very dry.
      Your footfalls run ahead of you up the ramp and come back late.
    gm_notes: >-
      **The secret door here is the way to Deeps Three and Four.** Any search finds it. It opens
      only while the Ascension Chamber stands behind it.
    solved_if: chamber_door_found
    hints:
      - The soot marks on the walls go no higher than this ramp.
      - Whoever carried those torches did not go on up, and did not turn round.
      - One stretch of wall gives back a different echo. It would repay a search.
    looks:
      - if: chamber_door_found
        gm_notes: >-
          They have found **the way to Deeps Three and Four**. It opens only while the Ascension
          Chamber stands behind it.
    props:
      - {icon: stone-block, x: 0.15, y: 5, size: 0.45, colour: grey}
      - {icon: eye-of-horus, x: 0.15, y: 2, size: 0.42, colour: green, light: 1.5}
      - {icon: ankh, x: 1.85, y: 1, size: 0.42, colour: green, light: 1.5}
    exits:
      - {to: lower-dragon-stair, label: On up the ramp}
      - to: ascension-chamber
        label: Secret door
        found_if: chamber_door_found
        open_if: lift_deep == 2
        shut: the chamber is at another Deep
      - {to: flames-of-khazla, label: Down to the shrine}
    rules:
      - id: way-in
        when: enter
        if: origin is 'ascension-chamber'
        do:
          - set: chamber_door_found
    options:
      - id: search
        label: Search the ramp
        hint: Finds the secret door to the Ascension Chamber.
        if: not chamber_door_found
        do:
          - set: chamber_door_found
          - say: >-
              One great block is only a hand thick, and hung on pivots. It is a door, with neither
              grille nor keyhole to peer through.
            to: here + dead
          - journal: A secret door on the long ramp
            id: ramp-door
            text: One great block is only a hand thick, and hung on pivots.
            to: here + dead
      - id: hammer
        label: Hammer on the door and wait
        hint: Brings the chamber to this Deep, with whoever is in it.
        if: chamber_door_found and lift_deep != 2
        explanation: >-
          Once the secret door is found, hammering on it calls the Ascension Chamber from another
          Deep. That takes a turn. They hear a long rumble, and something vast comes to rest behind
          the door.
        do:
          - let: {landing: 2}
          - call: chamber-answers

  - id: lower-dragon-stair
    title: The Lower Winding Way
    public_title: a winding way
    deep: deep-2
    number: 4
    origin: book
    section: Corner
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      The turns come quicker now, for the pyramid is narrowing round you. Chisels have been at
      every inch of the walls. From somewhere above seeps a smell like a tannery in high summer.
    gm_notes: The carvings are fair warning of the dragon, for those who stop to look.
    props:
      - {icon: eye-of-horus, x: 0.15, y: 1.4, size: 0.42, colour: green, light: 1.5}
      - {icon: ankh, x: 2, y: 0.15, size: 0.42, colour: green, light: 1.5}
    exits:
      - {to: upper-dragon-stair, label: Up and round}
      - {to: sloping-corridor, label: Down to the ramp}
    options:
      - id: study-carvings
        label: Study the carvings
        hint: A winged beast, burning a country.
        once_per: adventure
        do:
          - set: seen_dragon_carvings
          - say: >-
              A river land, carved field by field. Over it hang wings as wide as the wall, and
              behind the wings there are no more fields: only flames, and small figures running.
            to: here + dead
          - journal: Carvings on the winding way
            id: carved-wings
            text: Huge wings hang over a river land, and behind them the fields are all flames.
            to: here + dead

  - id: upper-dragon-stair
    title: The Upper Winding Way
    public_title: the head of the winding way
    deep: deep-2
    number: 5
    origin: book
    section: Corner
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      One more bend, and the climb ends at a carved arch four times your height. Something has worn
      its jambs smooth in passing. The stink is thick enough to chew.
    gm_notes: The last chance to turn back. Looking in at the arch wakes nothing.
    props:
      - {icon: eye-of-horus, x: 1, y: 0.15, size: 0.42, colour: green, light: 1.5}
      - {icon: ankh, x: 3, y: 1.85, size: 0.42, colour: green, light: 1.5}
      - {icon: egyptian-bird, x: 0.15, y: 1.4, size: 0.42, colour: green, light: 1.5}
    exits:
      - {to: temple-of-the-dragon, label: The great arch}
      - {to: lower-dragon-stair, label: Down and round}
    options:
      - id: study-carvings
        label: Study the carvings
        hint: The beast is a dragon, and it served a king.
        once_per: adventure
        do:
          - set: seen_dragon_carvings
          - say: >-
              Here the beast is shown whole: a dragon, with a city alight beneath it. In the last
              panel it lies like a hound at the feet of a crowned skeleton.
            to: here + dead
          - journal: The dragon in the carvings
            id: carved-dragon
            text: >-
              At the head of the winding way it is shown burning a city. In the last panel it lies
              like a hound at the feet of a crowned skeleton.
            to: here + dead

  - id: temple-of-the-dragon
    title: The Temple of the Dragon
    public_title: a vast, reeking hall
    deep: deep-2
    number: 6
    origin: book
    section: Objective room
    tags: [own-scenery]
    read_aloud: >-
      Coins slither under your boots. They rise in drifts to the middle of a pillared hall, and on
      the drifts lies a dragon, long dead, its hide hanging from its ribs like rotten sailcloth.
      Flies drone in the hollow of its chest.
    glimpse: Gold, banked like snow, and sprawled across it the carcass of something enormous.
    gm_notes: >-
      Gaurgon Blazefang, the King’s old mount, died on watch here and has not left his post. He is a
      Zombie Dragon, but so slow to wake that he gets **no ambush** with his breath. His hoard is
      there to take once he is destroyed.


      **He is more than most parties can beat**: look at the forecast. Let them back away, for he does
      not follow, or tailor him under Prep.
    looks:
      - if: dragon_dead
        read_aloud: >-
          The dragon lies in pieces among the pillars, and this time the pieces are still. The flies
          are already settling again.
        gm_notes: Gaurgon Blazefang was the King’s old mount. Nothing else guards his hoard.
    props:
      - {icon: ionic-column, x: 0.2, y: 6, size: 0.6}
      - {icon: ionic-column, x: 3.8, y: 6, size: 0.6}
      - {icon: ionic-column, x: 0.2, y: 4, size: 0.6}
      - {icon: ionic-column, x: 3.8, y: 4, size: 0.6}
      - {icon: ionic-column, x: 0.2, y: 2, size: 0.6}
      - {icon: ionic-column, x: 3.8, y: 2, size: 0.6}
      - {icon: coins, x: 1, y: 1.4, size: 0.9, colour: yellow, light: 2}
      - {icon: coins, x: 3, y: 1.5, size: 0.9, colour: yellow, light: 2}
      - {icon: coins, x: 2, y: 0.6, colour: yellow}
      - {icon: coins, x: 2.9, y: 3.5, size: 0.55, colour: yellow, light: 1.5}
      - {icon: two-coins, x: 0.8, y: 4.5, size: 0.4, colour: yellow}
      - {icon: dinosaur-bones, x: 2, y: 2.6, size: 1.7, light: 2.5, if: dragon_dead or not any(all_monsters where it is 'blazefang')}
    zones:
      - {monster: blazefang, x: 1, y: 2, width: 2}
    exits:
      - {to: upper-dragon-stair, label: The great arch}
    rules:
      - id: dragon-wakes
        when: enter
        once_per: adventure
        explanation: >-
          On their first visit the flies go quiet, and the carcass gets up joint by joint, shedding
          coins. Place **Gaurgon Blazefang**. He gets no ambush.
        do:
          # A surprise that is put off runs wherever the Warriors are by then, unless `place` is reset.
          - let: {guard_post: place}
          - surprise: Blazefang wakes, slowly
            do:
              - let: {place: guard_post}
              - say: >-
                  The flies go quiet. A lid peels back from an empty socket, and joint by joint,
                  shedding coins, the carcass gets to its feet.
                to: here + dead
              - journal: The Zombie Dragon
                id: dragon
                under: people
                monster: blazefang
                text: >-
                  It lay dead on its gold at the top of the winding way, and got up when we came in.
                to: here + dead
              - recap: >-
                  At the top of the winding way, a long-dead dragon got up from its gold to meet
                  you.
                importance: 3
                to: here + dead
              - spawn: blazefang
    options:
      - id: take-hoard
        label: Gather up the hoard
        hint: 1D6 × 100 gold each, and a Talisman of Alcadizzar.
        if: dragon_dead
        once_per: adventure
        do:
          - say: Under the coins, pressed into the floor by the dragon’s weight, lies a talisman.
            to: here + dead
          - {gold: 1D6 x 100, to: here}
          - give: talisman-of-alcadizzar

flags:
  - {id: seen_fresh_soot, title: Someone has lately carried torches on Deep Two, clue: true}
  - {id: seen_dragon_carvings, title: A dragon is carved along the winding way, clue: true}
  - {id: chamber_door_found, title: There is a secret door on Deep Two’s ramp, clue: true}
