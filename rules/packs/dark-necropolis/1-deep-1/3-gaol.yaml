locations:
  - id: candlelit-corridor
    title: The Candlelit Corridor
    public_title: a candlelit passage
    deep: deep-1
    number: 5
    origin: book
    section: Passageway
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      There is a light in here. Halfway along the passage a stub of candle stands on the floor,
      guttering in the draught from the door. The painted figures on the walls jump and twitch in
      time with it.
    gm_notes: >-
      Luthor left the candle, and is not far off. Let the players work out for themselves what a
      burning candle means. It will serve as a light if the party splits.
    looks:
      - if: seen_candle
        read_aloud: The passage is dark now, with a blot of cold tallow on the floor.
    props:
      - {icon: candle-light, x: 1, y: 2.7, size: 0.55, colour: yellow, light: 2.6, if: not seen_candle}
      - {icon: eye-of-horus, x: 0.15, y: 5, size: 0.4}
      - {icon: egyptian-walk, x: 1.8, y: 1, size: 0.45}
    exits:
      - {to: cell-corner, label: On to the corner}
      - {to: hall-of-death, label: Back through the stone door}
    options:
      - id: take-candle
        label: Pick up the candle
        hint: A spare light, and proof that someone was just here
        if: not seen_candle
        who: here
        do:
          - set: seen_candle
          - say: The tallow has hardly begun to run. The dead do not need candles.
          - journal: A lighted candle
            id: candle
            text: >-
              It stood in the passage beyond the stone door, and had hardly begun to run. The dead
              do not need candles.
          - {give: candle, to: actor}

  - id: cell-corner
    title: The Corner
    public_title: a corner, and a barred door
    deep: deep-1
    number: 6
    origin: book
    section: Corner
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      The passage turns hard to the right and ends at a stout wooden door, the first wood you have
      seen in this place. There is an iron grille in it at the height of your face. In the blackness
      behind the grille, several somethings are shuffling about.
    gm_notes: >-
      The shufflers are living prisoners. **Luthor**, on his way to fetch the next one, blunders into
      the Warriors with **2D6 Zombies**. He cannot die here: at 0 Wounds he runs off and drops two
      keys. One is for the cell, and the other for a **secret door** on the left.
    solved_if: alcove_open
    hints:
      - The hunchback had two keys, and there is only one door.
      - It is an odd place to put a corner.
      - Search the wall opposite the cell.
    looks:
      - if: alcove_found
        section: T-Junction
        read_aloud: >-
          The corner is a junction after all. To the right is the wooden door with its grille, and to
          the left a slab of wall with a keyhole in it.
        gm_notes: >-
          The prisoners’ cell is on the right, and Laranscheld’s alcove on the left. Luthor’s two
          keys open them.
      - if: keys_dropped
        gm_notes: >-
          Luthor has dropped his two keys. One is for the cell, where the prisoners are living
          people. The other is for a **secret door** on the left, which a search finds.
    props:
      - {icon: anubis, x: 1, y: 0.25, size: 0.45, colour: orange, light: 1.6}
      - {icon: ankh, x: 3, y: 1.8, size: 0.42, colour: orange, light: 1.4}
    zones:
      - {x: 2, y: 0, width: 2, height: 2}
      - {monster: luthor-the-gaoler, x: 0, y: 3}
      - {monster: zombie, x: 1, y: 3}
    exits:
      - to: prisoners-cell
        label: The door with the grille
        open_if: cell_open or here has 'luthors-keys'
        shut: locked, and Luthor has the key
        do: [{set: cell_open}]
      - to: alcove
        label: The secret door
        found_if: alcove_found
        open_if: alcove_open or here has 'luthors-keys'
        shut: locked, and Luthor has the key
        do: [{set: alcove_open}]
      - {to: candlelit-corridor, label: Back along the passage}
    rules:
      # A party that came up from the Fighting Pit opens the secret door from the inside.
      - id: way-in
        when: enter
        order: 40
        if: origin is 'alcove'
        explanation: >-
          Warriors who come from the Alcove have found the secret door, and it is unlocked.
        do:
          - set: alcove_found
          - set: alcove_open
      - id: gaoler-arrives
        when: enter
        if: first_visit and not luthor_dead
        explanation: >-
          On their first visit, unless he is dead or has already lost his keys, **Luthor** comes
          round the corner behind them with **2D6 Zombies**, or 3D6 if the party came late. He is as
          surprised as they are, and then he grins. Choose one:


          - They are off their guard, and the monsters attack at once from ambush.

          - The same, but Luthor wields a Grave Ripper, he wears a Bracelet of Khemri, and his
          Zombies have +1 armour.

          - They were watching their backs, and there is no ambush.
        do:
          - surprise: Luthor and his Zombies come up behind them
            do:
              - {call: luthor-does-his-rounds, if: not keys_dropped}
    options:
      - id: peer-through-grille
        label: Hold the lantern to the grille
        hint: They are alive in there
        if: not cell_open
        once_per: adventure
        do:
          - say: >-
              The shapes flinch from the light, which the dead never do. “Not me,” somebody whispers.
              “Please. Not yet.”
            to: here + dead
          - journal: Behind the grille
            id: grille
            text: >-
              Whoever is locked in at the corner flinches from the light, which the dead never do.
              One of them whispered, “Not yet.”
            to: here + dead
      - id: search-corner
        label: Search the corner
        hint: A locked secret door. Swap the Corner for a T-Junction
        if: not alcove_found
        do:
          - set: alcove_found
          - say: Opposite the cell, the eye of a painted jackal turns out to be a keyhole.
            to: here + dead
          - journal: A keyhole at the corner
            id: jackal-keyhole
            text: It is the eye of a painted jackal, opposite the cell.
            to: here + dead
      - id: wait-for-gaoler
        label: Wait for the gaoler
        hint: Luthor comes with his keys and 2D6 Zombies
        if: not (keys_dropped or luthor_dead or all_monsters is 'luthor')
        explanation: >-
          If Luthor is alive, is not on the board and still has his keys, he comes by with his
          Zombies, just as on a first visit.
        do:
          - call: luthor-does-his-rounds
      - id: find-keys
        label: Look for the keys
        hint: Luthor is dead, and left them on a nail
        if: luthor_dead and not keys_dropped
        who: here
        do:
          - set: keys_dropped
          - {give: luthors-keys, to: actor}

  - id: alcove
    title: The Alcove
    public_title: an alcove of stone shelves
    deep: deep-1
    number: 6a
    origin: book
    section: T-Junction
    tags: [hieroglyphs, own-scenery]
    read_aloud: >-
      The space beyond is barely big enough to hold you all. Its walls are a honeycomb of holes,
      each as wide as a fist and deeper than an arm, and all of them look empty. A bronze jug stands
      on the floor, and you can smell it from here. In the end wall is another door.
    gm_notes: >-
      Laranscheld’s cupboard: the four new squares of the T-Junction. Each Warrior may try one hole a
      turn. Among the traps are four treasures, some small bags, and **Handouts 1 and 2**; the app
      keeps the stock. The jug holds four draughts of **Luthor’s elixir**.
    no_return: >-
      A second draught from the jug is likely to cost the drinker 1D3 Starting Wounds for good, and
      a third is certain to.
    props:
      - {icon: honeycomb, x: 0.12, y: 1, size: 0.42}
      - {icon: honeycomb, x: 1.88, y: 1, size: 0.42}
      - {icon: jug, x: 1.6, y: 0.35, size: 0.45, colour: orange, light: 1.3, if: not party has 'bronze-jug' and not any(party where jug_draughts > 0)}
    exits:
      - {to: torchlit-stairs, label: The door in the end wall}
      - {to: cell-corner, label: Back to the corner}
    options:
      - id: reach-in
        label: Reach into a hole
        hint: "A vice, a scorpion, or a find. Left: {4 - alcove_cards} of 4 treasures, {2 - alcove_scrolls} of 2 scrolls"
        who: here where helpless < 1
        once_per: turn
        for_each_warrior: true
        do:
          - {table: alcove-shelves, by: actor, label: "What {actor} finds in the hole"}
      - id: take-jug
        label: Take the bronze jug
        hint: Four draughts of strength and healing. More than one each is dangerous
        who: here
        once_per: adventure
        do:
          - {give: bronze-jug, to: actor}

  - id: prisoners-cell
    title: The Sacrifices
    public_title: a crowded cell
    deep: deep-1
    number: 7
    origin: book
    section: Dungeon room
    tags: [own-scenery]
    read_aloud: >-
      They crowd into the farthest corner as the door opens, each trying to be behind the others.
      They are farm people, burnt by the sun and starved to the bone, and the straw was laid for
      twice as many. One old man has ink on his fingers. Another, in the rags of a good shirt, steps
      out in front of the rest.
    gm_notes: >-
      Laranscheld’s sacrifices, from Sylvania. The scholar has **Handout 3**. The baron’s **three
      rings** are an honest gift, but each imprisons a Vampire of Lahmia, bound by Alcadizzar, and
      the binding is failing. While any is carried, worn or not, the app rolls three secret dice at
      each new section, and a double frees one. Never connect the Vampires with the rings. A ring
      must be **put on** to give its first wearer +2 Starting Wounds. If the entrance is sealed,
      the prisoners wait by the steps until it opens.
    stopping_point: >-
      The first fights are won and somebody is grateful. End on the scholar’s scrawl, with its blood
      and souls, and the baron holding out his rings.
    looks:
      - if: prisoners_freed and rings_given
        read_aloud: The cell door stands open. Those who can walk are getting the others on their feet.
        gm_notes: >-
          Each of the baron’s **three rings** imprisons a Vampire of Lahmia. While any is carried,
          the app rolls three secret dice at each new section, and a double frees one. Never connect
          the Vampires with the rings. If the entrance is sealed, the prisoners wait by the steps
          until it opens.
    props:
      - {icon: kneeling, x: 0.5, y: 0.5, size: 0.7}
      - {icon: kneeling, x: 1.3, y: 0.5, size: 0.6}
      - {icon: kneeling, x: 0.45, y: 1.3, size: 0.6}
      - {icon: wheat, x: 3.5, y: 0.6, size: 0.6, colour: yellow, light: 1.5}
      - {icon: wheat, x: 3.6, y: 1.5, size: 0.45, colour: yellow}
    exits:
      - {to: cell-corner, label: Back to the corner}
    fights:
      - title: A Vampire escapes from the baron’s rings
        do: [{give: barons-ring, to: actor}, {call: a-vampire-escapes}]
    options:
      - id: free-prisoners
        label: Tell them they are free
        hint: The baron’s thanks, and the scholar’s notes (Handout 3)
        if: not prisoners_freed
        do:
          - set: prisoners_freed
          - say: >-
              It takes a moment, and then they are all weeping at once. “Baron Ludwig Schmidt, of
              Schvarzerhafn,” says the man in the shirt. “They have been taking us one at a time.
              These are my people, and I shall see them home. You are lords of my barony from this
              day, and its door is always open to you. Could you spare food and water for the road?”
          - journal: Find the people taken from Sylvania
            id: find-the-taken
            done: true
            if: knows_hooded_one
          - journal: Baron Ludwig Schmidt
            id: baron
            under: people
            icon: crown
            text: >-
              The baron of Schvarzerhafn, whom we freed with his people. Their captors had been
              taking them one at a time. He has made us lords of his barony.
          - say: The old man pushes a scrap of paper at you. “I have been reading the walls,” he says.
          - reveal: handout-scrawl
          - journal: Rudolph Seville
            id: scholar
            under: people
            icon: quill-ink
            text: An old man from the cell, who spent his captivity reading the walls.
          - journal: What the walls say
            id: scrawl
            text: >-
              As Seville reads them, the Dread King will wake on his throne, raised by living
              offerings: blood and souls. One sign may mean a black jewel, or a heart of blackness.
              A dread or burning steed comes up again and again.
          - recap: >-
              You freed Baron Schmidt and his people from their cell, and a scholar among them
              warned you that blood and souls would wake the Dread King.
            importance: 3
          - say: >-
              The baron works three rings out of the hem of his shirt. “All that they did not find.
              They have been in my family for ages, and are worth a fortune. Please.”
      - id: accept-rings
        label: Accept the baron’s rings
        hint: 2,000 gold and +2 Starting Wounds apiece, and a Vampire in each
        if: prisoners_freed and not rings_given
        explanation: >-
          Once the prisoners are free, share out the **three rings**, one to a Warrior as far as
          possible. Light turns in each gem like grey smoke. A magic user senses faint magic and
          great age.


          - **A ring must be put on** to do any good. Its first wearer gains 2 Starting Wounds for
          good.

          - **The danger needs no wearing.** Whenever an unspent ring is carried into a new section,
          roll 3D6 in secret, once for the party. Any double frees the Vampire from one ring.

          - They come out in order of strength: Vampire Count, Vampire Lord, Vampire Lord
          Necromancer.
        do:
          - set: rings_given
          - {set: vampires_bound, to: 3}
          - repeat: 3
            do:
              - choose: if(any(here where not it has 'barons-ring'), here where not it has 'barons-ring', here)
                title: Who takes a ring?
                do: [{give: barons-ring, to: actor}]
          - say: In each gem the light turns over and over, like grey smoke.
          - journal: The baron’s rings
            id: rings
            text: >-
              He gave us three, which have been in his family for ages and are worth a fortune. The
              light in each gem turns like grey smoke.
          - recap: The baron gave you three old family rings, out of the hem of his shirt.
            importance: 1
          - say: There is a faint aura of magic about the rings, and they are very old indeed.
            to: here where it is 'magic-user'
          - journal: An aura on the rings
            id: ring-aura
            text: The baron’s rings are faintly magical, and very old indeed.
            to: here where it is 'magic-user'
      - id: share-provisions
        label: Give them food and water
        hint: It costs one Warrior’s provisions
        if: prisoners_freed and here has 'provisions'
        who: here where it has 'provisions'
        once_per: adventure
        do:
          - take: first(actor.things where it is 'provisions')
          - say: The baron shares it out to the crumb, and takes none himself.
      - id: question-prisoners
        label: Ask about their captors
        hint: Laranscheld, Luthor and the Grimoire
        if: prisoners_freed and not knows_captors
        do:
          - set: knows_captors
          - say: >-
              “The master is thin and old and keeps his hood up. He has a black book, and never puts
              it down, and when he reads from it the dead get up. The hunchback is Luthor. He is the
              one who comes for us.” What it is all for, none of them can say.
          - journal: The prisoners’ captors
            id: captors
            text: >-
              The master is thin, old and hooded, and when he reads from his black book the dead get
              up. The hunchback who comes for the prisoners is called Luthor.
          - journal: Luthor
            id: hunchback
            if: luthor_fled or luthor_dead
            under: people
            monster: luthor-the-gaoler
            text: >-
              The hunchback who had the keys to the cell. The prisoners say that it was he who came
              for them.

procedures:
  - id: luthor-does-his-rounds
    title: Luthor does his rounds
    do:
      - let: {unawares: true, armed: false}
      - ask: How does Luthor find them?
        choices:
          - label: Off their guard, so he ambushes
          - label: Off their guard, and he has a Grave Ripper, a Bracelet of Khemri and armoured Zombies
            do: [{let: {armed: true}}]
          - label: Watching their backs, so there is no ambush
            do: [{let: {unawares: false}}]
      - say: >-
          Keys jingle behind you. A hunchback has come round the corner with a file of corpses at his
          heels, and for a moment he is quite as surprised as you are. Then he grins.
      - journal: The hunchback
        id: hunchback
        if: not knows_captors
        under: people
        monster: luthor-the-gaoler
        text: He came up behind us near the barred door, with jingling keys and a file of corpses.
      - {spawn: zombie, count: (2 + late)D6, as: minions}
      - {spawn: luthor-the-gaoler, as: gaoler}
      - {give: luthors-keys, to: gaoler, quiet: true}
      - if: armed
        then:
          - {give: grave-ripper, to: gaoler, equip: true}
          - {give: bracelet-of-khemri, to: gaoler}
          - {give: rusty-mail, to: minions, quiet: true}
      - {say: Ambush!, routine: true, if: unawares}
      - {monsters_attack: minions + gaoler, free: true, if: unawares}

  - id: an-empty-hole
    title: An empty hole
    do:
      - say: "{actor} gropes about, up to the shoulder, and finds only dust."

tables:
  - id: alcove-shelves
    title: The alcove’s shelves
    tags: [minor]
    origin: book
    rows:
      - roll: 1
        title: A stone vice
        do:
          - say: Stone jaws close on the arm of {actor}, and begin to squeeze.
          - {give: arm-in-a-vice, to: actor}
          - wound: 1D6
      - roll: 2
        title: A scorpion
        do:
          - say: "{actor} snatches {actor.his} hand back with a scorpion hanging from it."
          - wound: 1D6
          - {give: poisoned, to: actor, if: not actor.standing}
      - roll: 3
        title: Empty
        do: [{call: an-empty-hole}]
      - roll: 4
        title: Treasure
        do:
          - if: alcove_cards < 4
            then:
              - {set: alcove_cards, add: 1}
              - let: {mark: 0}
              - call: treasure-card-for-actor
            else: [{call: an-empty-hole}]
      - roll: 5
        title: A small bag
        do:
          - if: found_finger_bones and found_bag_of_gold and found_bandage and found_salve
            then: [{call: an-empty-hole}]
            else:
              - say: "{actor} draws out a small bag."
              - {table: alcove-bag, by: actor, label: In the bag}
      - roll: 6
        title: A scroll
        do:
          - {call: an-empty-hole, if: alcove_scrolls == 2}
          - if: alcove_scrolls == 1
            then:
              - {set: alcove_scrolls, to: 2}
              - set: read_notebook
              - say: >-
                  {actor} finds a page of notes. The ink is fresh, and you have seen that furious
                  scrawl before, in the margins of the ancient scroll.
              - reveal: handout-notebook
              - journal: A page of fresh notes
                id: notebook
                text: >-
                  The writer followed the Dwarfs’ book and the stone circle to Khemri, and thinks
                  that he is followed. The Dread King “must have His heart”, a temple is still shut,
                  and a dragon is waking. He has also found a Tomb King called B’Nakkar.
              - recap: >-
                  {actor} found a page of fresh notes, whose writer knew that he was followed, and
                  that the Dread King must have his heart.
          - if: alcove_scrolls == 0
            then:
              - {set: alcove_scrolls, to: 1}
              - {give: old-scroll, to: actor}

  - id: alcove-bag
    title: A small bag from the alcove
    tags: [minor]
    origin: book
    rows:
      - roll: 1-2
        title: Finger bones
        do:
          - {say: It is empty., if: found_finger_bones}
          - if: not found_finger_bones
            then:
              - let: {bones: 1D6}
              - set: found_finger_bones
              - say: "It holds finger bones, and they are human. You count {bones}."
      - roll: 3-4
        title: Gold
        do:
          - {say: It is empty., if: found_bag_of_gold}
          - {gold: 1D6 x 50, if: not found_bag_of_gold}
          - set: found_bag_of_gold
      - roll: 5-6
        title: Something strange
        do: [{table: alcove-oddments, by: actor, label: "What {actor} pulls out"}]

  - id: alcove-oddments
    title: Something strange from the alcove
    tags: [minor]
    origin: book
    rows:
      - roll: 1-3
        title: A bandage
        do:
          - {say: It is empty., if: found_bandage}
          - {give: embalmers-bandage, to: actor, if: not found_bandage}
          - set: found_bandage
      - roll: 4-6
        title: A salve
        do:
          - {say: It is empty., if: found_salve}
          - {give: embalmers-salve, to: actor, value: 6, if: not found_salve}
          - set: found_salve
