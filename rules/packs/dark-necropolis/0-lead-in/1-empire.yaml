locations:
  - id: drunken-halfling
    title: The Drunken Halfling
    public_title: the Drunken Halfling, in Altdorf
    deep: lead-in
    number: 1
    origin: book
    tags: [market]
    read_aloud: >-
      Thin purses have brought you to the wrong end of Altdorf, and rain has driven you into the
      Drunken Halfling. There is said to be a far wall, somewhere beyond the pipe smoke. Your nose
      tells you the rest: old beer, wet sawdust, and an Ogre who has sat too long by the fire.
      Tonight every table is muttering about the same two things.
    gm_notes: >-
      The Warriors hear **both rumours** on their way out, if not before. Sylvania is the true
      trail. Cripple Peak is a detour, but it has the black coin, which pays off twice later.
    looks:
      - if: journeys > 0
        read_aloud: >-
          The Drunken Halfling has not been aired since you left, and the Ogre does not seem to have
          moved. Nobody has seen Laranscheld. The news from Sylvania is worse.
    icon: beer-stein
    floor: wood
    props:
      - {icon: beer-stein, x: 1.5, y: 2.5, size: 0.6, colour: yellow}
      - {icon: beer-stein, x: 3.5, y: 6.5, size: 0.6, colour: yellow}
      - {icon: fire-bowl, x: 2.5, y: 0.5, colour: orange, light: 3.5, solid: true}
    exits:
      - to: sylvania
        label: The east road to Sylvania
        do: &overhear [{call: the-talk-of-the-inn, if: not heard_rumours}]
      - {to: cripple-peak, label: The long road to Cripple Peak, do: *overhear}
    options:
      - id: hear-rumours
        label: Listen to the talk
        hint: The stolen Grimoire, and ghosts in Sylvania
        if: not heard_rumours
        do:
          - call: the-talk-of-the-inn

  - id: cripple-peak
    title: Cripple Peak
    public_title: a tower on Cripple Peak
    deep: lead-in
    number: 2
    origin: book
    read_aloud: >-
      The tower leans out from the mountain like a bad tooth. No smoke rises from it, and its door
      bangs in the wind. Inside, the shelves have been swept bare in a hurry, and whatever was not
      worth carrying lies ankle-deep on the floor.
    gm_notes: >-
      Laranscheld has gone. The rubbish holds a **black coin** and a **map of Sylvania**. If the
      table wants a fight, let them arrive just too late and meet what he left behind.
    looks:
      - if: seen_coin
        gm_notes: >-
          They have the black coin and the map, and there is nothing else to find. The trail leads
          to Sylvania. For a fight, let them meet what Laranscheld left behind.
    icon: evil-tower
    floor: granite
    props:
      - {icon: evil-tower, x: 1, y: 8, size: 1.8, colour: grey, solid: true}
      - {icon: stone-pile, x: 4.5, y: 3.5, size: 0.7, colour: grey}
      - {icon: rock, x: 0.5, y: 1.5, size: 0.7, colour: grey}
    zones:
      - {x: 1, y: 6, width: 4}
    exits:
      - {to: sylvania, label: On to Sylvania}
      - {to: drunken-halfling, label: Back to Altdorf}
    options:
      - id: search-rubbish
        label: Sift the rubbish
        hint: The black coin, and a map of Sylvania
        if: not seen_coin
        who: here
        do:
          - set: seen_coin
          - say: >-
              Under the broken glass {actor} turns up a map of Sylvania and one coin, black as soot
              and very old. The king on it has no flesh on his face.
          - journal: The tower on Cripple Peak
            id: black-coin
            text: >-
              In the rubbish we found a map of Sylvania, with villages ringed and struck through,
              and one very old black coin. The king on the coin has no flesh on his face.
          - recap: >-
              In the deserted tower on Cripple Peak, {actor} found a map of Sylvania and a black
              coin with a fleshless king on it.
          - {give: black-coin, to: actor}
          - reveal: coin-picture
          - {give: map-of-sylvania, to: actor}
      - id: give-chase
        label: Chase a figure on the ridge
        hint: Optional fight. Laranscheld gets away, and leaves Undead to hold the path
        once_per: adventure
        explanation: >-
          Once only. A hooded man with a great book looks back from the ridge, speaks one word and
          is gone. The dead rise from the scree: roll on the Undead Monsters table for the party’s
          Battle-level.
        do:
          - say: >-
              High above you a hooded man looks back, a great book under his arm. He speaks one word
              and is gone over the ridge. The scree between you begins to heave.
          - journal: The hooded man
            id: hooded-man
            under: people
            icon: cowled
            text: >-
              We saw him on the ridge at Cripple Peak, with a great book under his arm. He spoke one
              word, and the scree began to heave.
          - recap: >-
              A hooded man with a great book looked down at you from the ridge at Cripple Peak,
              spoke one word, and was gone.
          - call: undead-monsters

  - id: sylvania
    title: Sylvania
    public_title: the burgh of Schvarzerhafn, in Sylvania
    deep: lead-in
    number: 3
    origin: book
    tags: [market]
    read_aloud: >-
      The sun gave up on Sylvania some miles back. You pass farms with their doors open and supper
      still on the table, and graveyards that have been dug from below. In the burgh of
      Schvarzerhafn one lamp is burning, over the porch of the temple of Sigmar.
    gm_notes: >-
      The “hooded one” is Laranscheld, gathering sacrifices. The priests point to both Dwarf holds.
      **Barak Varr should come first**, since Karaz-a-Karak wants a name that is only found there.
    no_return: >-
      No road leads back from here to Altdorf or Cripple Peak, so a party without the black coin
      will never have it. Once they leave, the priests are out of reach too.
    icon: graveyard
    props:
      - {icon: church, x: 1, y: 8, size: 1.7, solid: true}
      - {icon: lantern-flame, x: 1.7, y: 7.1, size: 0.45, colour: yellow, light: 2.6}
      - {icon: tombstone, x: 0.5, y: 2.5, size: 0.7, colour: grey}
      - {icon: tombstone, x: 4.5, y: 1.5, size: 0.7, colour: grey}
      - {icon: hasty-grave, x: 4.5, y: 3.5, size: 0.7, colour: grey}
      - {icon: dead-wood, x: 0.5, y: 0.5, size: 0.95, colour: black, solid: true}
    zones:
      - {monster: alberto, x: 2, y: 0}
      - {monster: zombie, x: 1, y: 2, width: 3}
    exits:
      - {to: barak-varr, label: South to Barak Varr}
      - {to: karaz-a-karak, label: Into the mountains to Karaz-a-Karak}
    options:
      - id: ask-priests
        label: Consult the priests
        hint: The prophecy, the axe, and the two Dwarf holds
        if: not knows_axe
        do:
          - set: knows_axe
          - say: >-
              “It was foretold, and now it is happening,” says the oldest priest. “Van Damneg is
              awakening, whom men call the Dread King, in his Twisted Spire. There is a Great Axe,
              and with that he must be slain. We believe the Dwarfs of Karaz-a-Karak have it. Its story is in
              the Thundrumm clan’s Book of Grudges, and that is kept at Barak Varr.”
          - {journal: Learn what ails Sylvania, id: visit-sylvania, done: true, if: not knows_hooded_one}
          - journal: The old priest of Sigmar
            id: priest
            under: people
            icon: monk-face
            text: >-
              The oldest priest of the temple at Schvarzerhafn. He says that all this was foretold.
          - journal: Slay the Dread King
            id: slay-the-king
            under: aims
            text: >-
              The priests say that Van Damneg, the Dread King, is awakening in his Twisted Spire. He
              must be slain with a Great Axe.
          - journal: Get the axe from Karaz-a-Karak
            id: get-the-axe
            under: aims
            text: The priests believe that the Dwarfs there have the Great Axe.
          - journal: Read the Book of Grudges
            id: read-the-grudges
            under: aims
            text: The axe’s story is in the Thundrumm clan’s book, which is kept at Barak Varr.
          - recap: >-
              The priests of Sigmar in Sylvania told you that the Dread King was awakening, and must
              be slain with an axe that the Dwarfs keep.
            importance: 3
      - id: ask-townsfolk
        label: Ask about the empty farms
        hint: A hooded man has been taking prisoners
        if: not knows_hooded_one
        do:
          - set: knows_hooded_one
          - say: >-
              A woman answers through a barred shutter. “The hooded one came, with carts, and dead
              men to load them. He took whole villages south. He even took the baron.”
          - {journal: Learn what ails Sylvania, id: visit-sylvania, done: true, if: not knows_axe}
          - journal: Find the people taken from Sylvania
            id: find-the-taken
            under: aims
            text: >-
              A woman in Schvarzerhafn says that “the hooded one” came with carts, and dead men to
              load them. He took whole villages south, and the baron too.
          - recap: >-
              You learnt in Sylvania that a hooded man had carted whole villages south, baron and
              all.
      - id: hunt-alberto
        label: Follow the lights in the graveyard
        hint: Optional fight with Alberto Laranscheld, a Necromancer, and 2D6 Zombies
        once_per: adventure
        do:
          - say: >-
              A young man in a robe too large for him is reading aloud to the graves, and losing his
              place. “Stay back! I am Alberto Laranscheld, and my father shall hear of this!” To his
              evident surprise, the spell has worked.
          - {spawn: zombie, count: 2D6}
          - spawn: alberto
          - journal: Alberto Laranscheld
            id: alberto
            under: people
            monster: alberto
            text: >-
              A young man in too large a robe, whom we caught reading to the graves in Sylvania. He
              threatened us with his father, and seemed surprised when his spell worked.
          - recap: >-
              You caught Alberto Laranscheld raising the dead in a Sylvanian graveyard, rather to
              his own surprise.

procedures:
  - id: the-talk-of-the-inn
    title: The talk of the inn
    do:
      - set: heard_rumours
      - say: >-
          A watchman, off duty and well into his cups: “The Grimoire Necris is gone. Blackest
          book in the Empire, and somebody walked off with it. My money’s on that wizard they
          threw out, Gunther Laranscheld, him and his boy Alberto. They’ve a tower at Cripple
          Peak.”
      - {journal: Hear the talk at the inn, id: hear-the-talk, done: true}
      - journal: Find Gunther Laranscheld
        id: find-laranscheld
        under: aims
        text: >-
          The Grimoire Necris, the blackest book in the Empire, has been stolen. A watchman suspects
          this outcast wizard and his son Alberto, who have a tower at Cripple Peak.
      - say: >-
          A carter shakes his head. “Never mind books. I’m just back from Sylvania, and I’ll not
          go again. Ghosts on every road, and the ghosts are the least of it.”
      - journal: Learn what ails Sylvania
        id: visit-sylvania
        under: aims
        text: >-
          A carter who is just back says that there are ghosts on every road, and worse than ghosts.
      - recap: >-
          At the Drunken Halfling you heard that the Grimoire Necris had been stolen, perhaps by one
          Gunther Laranscheld, and that ghosts were walking in Sylvania.
        importance: 3
