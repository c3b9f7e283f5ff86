locations:
  - id: last-corridor
    title: The Last Corridor
    public_title: a processional way
    deep: deep-5
    number: 10
    origin: book
    section: Passageway
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      The floor is black marble, and no foot has ever scuffed it. Kneeling kings are carved along
      both walls, all facing the way you are going. The lantern flame leans back towards the door.
    gm_notes: >-
      Nothing happens here, and they will know that the end is near. It is the last quiet place to
      heal, and to think about the jewel.
    stopping_point: >-
      It is the last quiet place, and the bridge and the throne need an evening to themselves. End
      with the lantern flame leaning back towards the door, and ask who is carrying the jewel.
    props:
      - {icon: kneeling, x: 0.2, y: 5, size: 0.45}
      - {icon: kneeling, x: 1.8, y: 5, size: 0.45}
      - {icon: kneeling, x: 0.2, y: 3, size: 0.45}
      - {icon: kneeling, x: 1.8, y: 3, size: 0.45}
      - {icon: kneeling, x: 0.2, y: 1, size: 0.45, colour: red, light: 1.6}
      - {icon: kneeling, x: 1.8, y: 1, size: 0.45, colour: red, light: 1.6}
    exits:
      - {to: bridge-of-death, label: Where the kings are facing}
      - {to: fountain-of-immortality, label: Back to the fountain}

  - id: bridge-of-death
    title: The Bridge of Death
    public_title: a bridge of skulls
    deep: deep-5
    number: 11
    origin: book
    tags: [chasm, own-scenery]
    section: Chasm of Despair
    read_aloud: >-
      The marble ends at a gulf, and the bridge across it is cobbled with skulls. At the crown of
      the span stands a skeleton in a prince’s armour, with a green-edged axe grounded between its
      feet. Dust has drifted up to its shins. Behind it are two tall doors.
    gm_notes: >-
      G’Harrak, the King’s lieutenant, lets nobody by while he stands. Use a Tomb Guardian model.
      At the start of each turn his ring casts a Necromantic spell on a 5+, which the app rolls.
    looks:
      - if: gharrak_dead
        read_aloud: The bridge of skulls lies open. Nothing stands between you and the two tall doors.
        gm_notes: G’Harrak is destroyed. Beyond the doors is the King.
    props:
      - {icon: death-skull, x: 0.85, y: 4.7, size: 0.3}
      - {icon: death-skull, x: 0.85, y: 4, size: 0.3}
      - {icon: death-skull, x: 0.85, y: 3.3, size: 0.3}
      - {icon: death-skull, x: 0.85, y: 2.6, size: 0.3}
      - {icon: death-skull, x: 0.85, y: 1.9, size: 0.3}
      - {icon: death-skull, x: 0.85, y: 1.3, size: 0.3}
      - {icon: triple-skulls, x: 1.6, y: 0.65, size: 0.55, colour: red, light: 2.2}
    zones:
      - {x: 0, y: 5, width: 2}
      - {x: 0, y: 3, height: 2}
      - {monster: gharrak, x: 0, y: 1}
    exits:
      - to: dread-kings-tomb
        label: The tall doors
        open_if: not monsters is 'gharrak'
        shut: G’Harrak bars the bridge
        warn_if: movers has 'black-jewel' and not king_awake
        warning: >-
          They are carrying the jewel loose. If it comes within two squares of the throne, the King
          wakes at his full strength.
        do:
          - call: seat-the-king
      - {to: last-corridor, label: Back along the marble}
    rules:
      - id: lieutenant
        when: enter
        once_per: adventure
        explanation: >-
          On their first visit the skeleton pulls its feet out of the dust and shakes its head.
          Place **G’Harrak, Prince of Skulls**.
        do:
          - let: {guard_post: place}
          - surprise: G’Harrak bars the bridge
            do:
              - let: {place: guard_post}
              - say: The skeleton draws one foot out of the dust, and then the other. It shakes its head.
                to: here + dead
              - spawn: gharrak
              - journal: The Prince of Skulls
                id: prince-of-skulls
                under: people
                monster: gharrak
                text: >-
                  A skeleton in a prince’s armour, who had stood on the bridge of skulls until the
                  dust reached his shins. He shook his head at us.
                to: here + dead
              - recap: >-
                  On a bridge cobbled with skulls, a skeleton in a prince’s armour shook his head at
                  you.
                to: here + dead
    options:
      - id: press-on
        label: Go in with the jewel loose
        hint: Just what Laranscheld wants. Entering alone does not wake the King.
        if: here has 'black-jewel'
        explanation: >-
          The Warriors walk on into the tomb with the jewel not set in the axe. Nothing stops them.
        do:
          - call: seat-the-king
          - {move: here, to: dread-kings-tomb}

  - id: dread-kings-tomb
    title: The Dread King’s Tomb
    public_title: the throne room
    deep: deep-5
    number: 12
    origin: book
    section: Throne Room
    read_aloud: >-
      A ramp climbs between pillars whose tops are lost in the dark. Hatred lies in this place like
      cold in a cellar. Far off, on a dais furred with dust, a crooked thing of bone sits on a
      throne, and where its eyes should be are two embers.
    gm_notes: >-
      Until he has his jewel he is a corpse: always hit, and never harmed.


      - **No jewel**, with or without the axe: a stalemate. Undead appear each turn. Do not say why.

      - **Loose jewel**, with or without the axe: tell the app when it comes within two squares. He
      wakes at full strength, and until he is destroyed **spells cast here cost double Power**.

      - **Jewel set in the axe**: it stays there until the axe hits him. He wakes wounded and weak.
      That is one blow, and the wielder loses all remaining Attacks that turn.


      They can still join the two in here, even in a fight. No hint tells them to.


      **Three heights:** the ramp (0), the floor with its balconies (1), and the steps and dais (2).
      Striking upward is −1 to hit, downward +1, and nobody pins across a level. Tell the app when a
      Warrior climbs. Put guards without bows across the three squares at the head of the ramp.
    no_return: >-
      Once the loose jewel reaches the King he is awake at full strength, and it can never be set in
      the axe.
    solved_if: king_dead
    hints:
      - Who told you that the jewel would destroy him, and what does that person want?
      - Laranscheld could not open the temple himself, and everything he left helped you to do it.
      - A Dwarf army could not kill him. Perhaps his life is not kept in his body.
      - The jewel is the King’s life. Hand it to him, and he lives.
    looks:
      - if: king_dead
        read_aloud: >-
          The throne is empty but for a crown and a heap of grey flakes. For the first time since
          you came under the spire, the dark is only dark.
        gm_notes: Let them finish off his servants and plunder the tomb. Going home ends the campaign.
      - if: king_weakened
        read_aloud: &awake >-
          Black fire stands round the throne. In the cage of the King’s ribs the jewel clenches and
          unclenches, wet and shining, and he is looking straight at you.
        gm_notes: >-
          The axe has broken his power: no penalty to hit him, spells at their usual cost, and no
          extra healing. He cannot leave the throne. Put his archers on the balconies.
      - if: king_awake
        read_aloud: *awake
        gm_notes: >-
          He is at **full strength**: −2 to hit him, spells cost double, and he regains an extra 1D6
          Wounds each turn. The app applies all three; hamper any other magic to match. He cannot
          leave the throne. Put his archers on the balconies.
    modifiers:
      stifled: king_awake and not king_weakened and not king_dead
    floor: flagstone
    props:
      - {icon: flame, x: 1.85, y: 0.5, size: 0.6, colour: black, if: king_awake and not king_dead}
      - {icon: flame, x: 3.15, y: 0.5, size: 0.6, colour: black, if: king_awake and not king_dead}
      - {icon: crown, x: 2.55, y: 0.5, size: 0.45, colour: yellow, light: 1.5, if: king_dead}
    zones:
      - {x: 1, y: 5, width: 3, height: 2}
      - {monster: dread-king, x: 2, y: 0}
      - {monster: laranscheld, x: 1, y: 0}
      - {monster: skeleton-archer, x: 0, y: 3, height: 4}
      - {monster: skeleton-archer, x: 4, y: 3, height: 4}
      - {monster: mummy, x: 1, y: 3, width: 3}
    exits:
      - {to: bridge-of-death, label: Down the ramp}
    fights:
      - title: The Dread King, woken by the axe, and Laranscheld
        do:
          - call: seat-the-king
          - set: king_awake
          - set: king_weakened
          - call: laranscheld-at-the-throne
          - call: kings-first-words
      - title: The Dread King at his full strength
        do: [{call: seat-the-king}, {set: king_awake}, {call: kings-first-words}]
    rules:
      - id: enthroned
        when: enter
        order: 10
        explanation: >-
          Place the **Dread King** on his throne, unless he has been destroyed.
        do:
          - call: seat-the-king
      - id: take-their-places
        when: placed
        order: 1
        explanation: >-
          The King is on the dais. Other monsters start level with the Warrior whom they attack, or
          else on the floor.
        do:
          - set: height
            of: arrivals
            to: if(it is 'dread-king', 2, if(opponent, opponent.height, 1))
      - id: close-in
        summary: Those who fight hand to hand follow their Warriors up or down
        when: monsters_phase
        order: 65
        if: any(monsters where opponent and stands_off < 1 and height != opponent.height)
        explanation: >-
          Monsters that fight hand to hand follow their Warriors up or down a level.
        do:
          - {set: height, of: monsters where opponent and stands_off < 1, to: opponent.height}
      # Nothing up there is within a sword's reach of the ramp, so such a blow means that the attacker has moved.
      - id: round-by-the-ramp
        when: target
        order: 0
        if: melee and attacker.warrior and attacker.height < 1 and target.stands_off > 0 and target.height > 0
        explanation: >-
          From the ramp, only missiles reach the archers and casters above. A Warrior who attacks
          one hand to hand is taken to have climbed to the floor.
        do:
          - {set: height, of: attacker, to: 1}
          - note: "Only missiles reach {target} from the ramp, so {attacker} is taken to have gone up and round."
      - id: laranscheld-returns
        when: enter
        if: laranscheld_escaped and not king_dead
        once_per: adventure
        explanation: >-
          If **Laranscheld** escaped from Deep Three, he strolls out from behind the throne. What he
          says depends on what they bring:


          - **The jewel set in the axe:** he is aghast. That is not what it said to do!

          - **The loose jewel:** he feigns despair, badly, and begs them to come no closer. You may
          have him only watch, until the King wakes or he is attacked.

          - **No jewel:** he is disgusted, after leaving them a scroll, a rod and a notice on the
          door.


          Unless he is watching, he fights.
        do:
          - surprise: Laranscheld steps out from behind the throne
            do:
              - call: laranscheld-at-the-throne
      - id: stalemate
        summary: The sleeping King summons more Undead
        when: monsters_phase
        order: 30
        if: not king_awake and any(here) and not here has 'black-jewel' and not (jewel_in_axe and here has 'grimdrangs-axe')
        explanation: >-
          While the King sleeps and nobody here has the jewel, loose or in the axe, more dead
          shuffle out of the shadows every Monsters’ Phase. Roll 1D6: on 1-2 place **1D6
          Skeletons**, on 3-4 **1D6 Tomb Guardians**, and on 5-6 **1D6 Mummies**. The King gives no
          sign that it is his doing.
        do:
          - surprise: The King summons more of the dead, and gives no sign of it
            do:
              - say: Something is shuffling forward, out of the shadows between the pillars.
                to: here + dead
              - recap: >-
                  In the throne room, the dead came shuffling at you from the shadows between the
                  pillars.
                if: not summons_seen
                to: here + dead
              - set: summons_seen
              - table: kings-summons
    options:
      - id: strike
        label: Strike him with the jewelled axe
        hint: It hits. He wakes wounded, with most of his power broken.
        if: not king_awake and jewel_in_axe and here has 'grimdrangs-axe'
        who: here where it has 'grimdrangs-axe'
        in_fight: true
        explanation: >-
          The bearer climbs the dais and strikes the sleeping King **one blow**, which cannot miss.
          Roll the axe’s usual damage, or 2D6 + Strength for a Warrior who cannot wield it, less
          Toughness and armour.


          The blow drives the jewel into his chest, so it works only once. His shriek costs the
          wielder **all remaining Attacks this turn**. From the next turn the axe fights as usual.


          The King wakes **weakened**, facing the wielder: no penalty to hit him, no doubled cost
          for spells, and no extra healing. If the blow leaves him standing, he rises as in “Push
          the jewel between his ribs”.
        do:
          - {set: height, to: 2}
          - if: not actor.weapon is 'grimdrangs-axe'
            then:
              - {take: actor.things where it is 'grimdrangs-axe', quiet: true}
              - {give: grimdrangs-axe, to: actor, equip: true, quiet: true}
          - {attack: monsters where it is 'dread-king', by: actor, if: actor.weapon is 'grimdrangs-axe'}
          # Someone who cannot fight with an axe can still bring it down on a corpse.
          - if: not king_awake
            then:
              - call: axe-wakes-the-king
              - {wound: 2D6 + actor.strength, to: monsters where it is 'dread-king', deduct: normal, by: actor}
      - id: jewel-comes-near
        label: Bring the jewel within two squares
        hint: It flies to him, unless someone makes a hard Initiative test.
        if: not king_awake and here has 'black-jewel'
        who: here where it has 'black-jewel'
        in_fight: true
        purpose: folly
        explanation: >-
          Within two squares of the sleeping King, the loose jewel tears free and flies at him.
          Every standing Warrior snatches at it: **1D6 + Initiative must reach the highest
          Initiative here + 5**.


          - **If anyone passes**, that Warrior holds it. It flies again at the end of the next turn,
          unless they have backed away or set it in the axe.

          - **If all fail**, it lodges in his chest, and he wakes at full strength. Go on as in
          “Push the jewel between his ribs”.
        do:
          - call: jewel-is-pulled
      - id: thrust-jewel
        label: Push the jewel between his ribs
        hint: As the forged scroll advises. He wakes at full strength.
        if: not king_awake and here has 'black-jewel'
        who: here where it has 'black-jewel'
        in_fight: true
        purpose: folly
        explanation: >-
          The ribs open to take the jewel, and black flames ring the throne. The King wakes
          laughing, at **full strength**: −2 to hit him, spells cost double, and he regains an extra
          1D6 Wounds each turn.


          However he was woken, he then rises. He combs their memories for their language, thanks
          the little thieves for his pulse, and points at a random standing Warrior.


          - That Warrior suffers **Soul Drain**, for 2D6 Wounds, and then **Deathchill**, for −2
          Toughness until the fight ends. Toughness 0 is death. The King casts nothing more this
          turn.

          - Place **2D6 Skeleton Archers** on the balconies, then **6 Ghouls** and **1D6 Mummies**.
          Laranscheld joins in if he was watching.

          - If you wish, each standing Warrior tests against madness: 1D6 + Willpower must reach 7,
          or they can neither move nor fight until the end of the next turn.
        do:
          - {set: height, to: 2}
          - say: "{actor} climbs the dais and holds out the jewel. The ribs open to take it."
            to: here + dead
          - call: jewel-wakes-the-king
      - id: climb
        label: Go up a level
        hint: From the ramp to the floor and balconies, or from there to the steps and dais.
        if: any(here where height < 2)
        who: here where height < 2 and pinned < 1
        in_fight: true
        purpose: folly
        explanation: >-
          A Warrior who is not pinned may go up one level, even in a fight: from the ramp to the
          floor, or from the floor to the dais.
        do:
          - {set: height, add: 1}
          - say: "{actor} {if(actor.height == 1, 'gains the head of the ramp', 'mounts the steps of the dais')}."
            to: here + dead
      - id: descend
        label: Go down a level
        hint: From the dais to the floor, or from there to the ramp.
        if: any(here where height > 0)
        who: here where height > 0 and pinned < 1
        in_fight: true
        purpose: folly
        explanation: >-
          A Warrior who is not pinned may go down one level, even in a fight: from the dais to the
          floor, or from the floor to the ramp. Archers and casters do not follow.
        do:
          - {set: height, add: -1}
          - {engage: actor.engaged where stands_off > 0, with: nobody}
          - say: "{actor} {if(actor.height == 1, 'comes down from the dais', 'falls back to the ramp')}."
            to: here + dead
      - id: plunder
        label: Plunder the tomb
        hint: Four great treasures.
        if: king_dead and not tomb_plundered
        do:
          - set: tomb_plundered
          - say: Behind the throne lies the tribute of four dead kingdoms.
            to: here + dead
          - give: ring-of-cheshnakk
          - give: brooch-of-power
          - give: blade-of-leaping-gold
          - give: shield-of-ptolos

  - id: first-guard-room
    title: The First Guard-room
    public_title: a hall of sentries
    deep: deep-5
    number: 13
    origin: book
    section: Dungeon room
    tags: [own-scenery]
    read_aloud: >-
      Niches line the walls from end to end, and in each stands a dead soldier with its weapon at
      the salute. Their captain has a stone chair facing the door. There is no other way out.
    glimpse: &no-peeping The door is blank stone. Somebody will have to open it and go in.
    gm_notes: &guard-notes >-
      A dead end for uninvited guests, with no treasure: a Wight Lord and 2D6 Tomb Guardians. They
      never follow anyone out, and once the room is empty they are **all back**, destroyed or not.
    props:
      - {icon: stone-throne, x: 1.5, y: 0.5, colour: grey}
      - {icon: doorway, x: 0.15, y: 3, size: 0.5, colour: teal, light: 1.3}
      - {icon: doorway, x: 3.85, y: 3, size: 0.5, colour: teal, light: 1.3}
      - {icon: doorway, x: 0.15, y: 1, size: 0.5, colour: teal, light: 1.3}
      - {icon: doorway, x: 3.85, y: 1, size: 0.5, colour: teal, light: 1.3}
    zones:
      - {monster: wight-lord, x: 1, y: 0}
    exits: &guard-exits
      - to: ascension-chamber
        label: Back to the room of four signs
        if: lift_deep == 5
        open_if: not chamber_turned
        shut: the chamber has turned away
      - {to: empty-shaft, label: The only door, if: lift_deep != 5}
    rules: &guard-rules
      - id: muster
        when: enter
        if: count(place.occupants) == count(movers)
        explanation: >-
          Whenever Warriors enter and none of the party is already inside, the whole garrison turns
          to face them: **a Wight Lord and 2D6 Tomb Guardians**. Choose whether the Guardians each
          have a magic weapon, magic armour or a magic item this time. None of them leaves the room.
        do:
          - call: guards-muster
      - id: stand-down
        when: leave
        if: not any(place.occupants)
        explanation: >-
          When the last Warrior leaves, take the guards off the board. They are all back next time.
        do:
          - banish: monsters
    options: &guard-options
      - id: hammer
        label: Hammer on the door and wait
        hint: Turns the chamber back to face this room.
        if: lift_deep == 5 and chamber_turned and not rod_in_socket
        explanation: >-
          If the Ascension Chamber is on this Deep but faces the Webbed Junction, with no rod in it,
          hammering brings it round to face the Guard-rooms. That takes a turn.
        do:
          - let: {landing: 5}
          - call: chamber-answers

  - id: second-guard-room
    title: The Second Guard-room
    public_title: a barrack of the dead
    deep: deep-5
    number: 14
    origin: book
    section: Dungeon room
    tags: [own-scenery]
    read_aloud: >-
      Stone bunks are stacked to the roof, each with a skeleton laid out in its armour. An officer
      stands at the far end, as if about to call the roll. Behind him is solid wall.
    glimpse: *no-peeping
    gm_notes: *guard-notes
    props:
      - {icon: bunk-beds, x: 0.2, y: 3, size: 0.55, colour: teal, light: 1.3}
      - {icon: bunk-beds, x: 3.8, y: 3, size: 0.55, colour: teal, light: 1.3}
      - {icon: bunk-beds, x: 0.2, y: 1, size: 0.55, colour: teal, light: 1.3}
      - {icon: bunk-beds, x: 3.8, y: 1, size: 0.55, colour: teal, light: 1.3}
    zones:
      - {monster: wight-lord, x: 1, y: 0}
    exits: *guard-exits
    rules: *guard-rules
    options: *guard-options

procedures:
  - id: guards-muster
    title: The guards muster
    origin: book
    do:
      - let: {guard_post: place}
      - surprise: A Wight Lord and 2D6 Tomb Guardians come to attention
        do:
          # If it was put off and they have left, the guards muster when they next enter.
          - if: place == guard_post
            then:
              - say: With one crash of bronze, the whole garrison turns to face you.
                to: here + dead
              - spawn: wight-lord
              - {give: on-guard, to: arrivals, quiet: true}
              - ask: What magic does each Tomb Guardian carry this time?
                choices:
                  - {label: A weapon, do: [{spawn: sentry-with-weapon, count: 2D6}]}
                  - {label: Armour, do: [{spawn: sentry-with-armour, count: 2D6}]}
                  - {label: An item, do: [{spawn: sentry-with-item, count: 2D6}]}

traits:
  - id: on-guard
    title: On guard
    origin: book
    text: It never leaves its room.
    modifiers: {guards: 1}

flags:
  - {id: gharrak_dead, title: G’Harrak is destroyed}
  - {id: tomb_plundered, title: The King’s tomb is plundered}
  - {id: summons_seen, title: The sleeping King has summoned Undead}
