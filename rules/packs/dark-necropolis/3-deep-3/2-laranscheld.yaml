monsters:
  - id: laranscheld
    title: Gunther Laranscheld
    public_title: the hooded man
    named_if: laranscheld_named
    origin: book
    unique: true
    tags: [caster]
    gm_notes: >-
      A living man, with the Grimoire Necris always at his elbow. Each turn, on a 5+, it adds 1 to
      the effect of his spells. The app rolls both of his magic items on the Undead table; the book
      takes one of them from the Roleplay Book instead.
    picture: portraits/laranscheld.webp
    profile:
      {wounds: 29, movement: 4, weapon_skill: 5, ballistic_skill: 2, strength: 4, toughness: 3, initiative: 4, attacks: 3, damage_dice: 2, stands_off: 1}
    gold: 1630
    has: [necromantic-magic 2, magic-resistance 4, magic-item 2, magic-weapon 1, regenerate 2]
    rules:
      - {id: grimoire, when: monsters_phase, order: 20, if: dormant < 1, do: [{call: consult-the-grimoire}]}
      - id: killed
        when: slain
        side: defending
        do:
          - set: laranscheld_dead
          - {set: laranscheld_escaped, to: false}
          - say: "{self} folds up over his book, looking mostly astonished."
          - journal: "{if(laranscheld_named, 'Gunther Laranscheld', 'The hooded man')}"
            id: hooded-man
            under: people
            monster: laranscheld
            text: He is dead. He folded up over his book, looking mostly astonished.

procedures:
  - id: consult-the-grimoire
    title: The Grimoire Necris
    origin: book
    do:
      - let: {page: D6}
        secret: true
      - {set: spell_boost, of: self, to: "if(page >= 5, 1, 0)"}
      - {note: "The Grimoire adds 1 to the effect of his spells this turn.", if: page >= 5}

items:
  - id: sun-scroll
    title: The scroll of the sun’s door
    origin: book
    tags: [plot]
    text: Ten lines of verse, which open the Temple of the Sun when they are burnt.
    disguise: {title: A brittle scroll, text: Ten lines of verse on papyrus as dry as tinder.}
    gm_notes: A magic user must burn it before the golden door on Deep Four. Its text is Handout 4.

  - id: golden-rod
    title: The rod of the four signs
    origin: book
    tags: [plot]
    text: It fits the hollow in the room of four signs.
    disguise:
      title: A golden rod
      text: As tall as a man and crawling with inscriptions. It has no head, and one end is worn.
    gm_notes: In its socket, it turns the chamber to face the way into Deep Five.

  - id: grudge-pages
    title: Pages from a Book of Grudges
    origin: book
    text: The leaves that are missing at Barak Varr. The Dwarfs would dearly like them back.

handouts:
  - id: sun-verse
    title: The spell scroll
    public_title: A brittle scroll
    adventure: dark-necropolis
    number: 4
    origin: book
    style: scroll
    text: |-
      Climb with me to the sun’s door,
      Hold me there to the flame.
      Ash I’ll be, and scroll no more:
      Naught else unbars the frame.
      Go where the little city lies,
      Ever in noonday light.
      Lost is many a precious prize
      In streets too small for sight.
      Name the word, and name it plain:
      Gems and friends grow tall again.
    gm_notes: >-
      Burnt at the golden door, it opens the Temple of the Sun. Its initials spell CHANGELING, the
      word to say inside. Nothing in it says so: the temple’s hints do.

  - id: torn-pages
    title: The missing pages of the Book of Grudges
    public_title: Torn pages, in Dwarf runes
    adventure: dark-necropolis
    number: 5
    origin: book
    style: pages
    text: |-
      ITEM. Against the pale travellers, who ate our bread at Ekrund, paid in black coin, and betrayed us. Ekrund is fallen. Unsettled.

      ITEM. Against ourselves. We Thundrumms cut them six and twenty stones in the marsh, and never asked why. The stones tell where their master lies: in Khemri, under the crooked spire. Let our beards be short.

      ITEM. Against Van Damneg, called Dread King. Lord Grimdrang stormed his land, and brought home one Dwarf in ten. What he learnt there he told to nobody. He barred himself in the forge for a year, and came out with an axe. Unsettled.

      ITEM. The rest of us go south, to seek lost Karak Zom. If no word comes,
    gm_notes: >-
      Genuine. The book gives only the subjects of these pages, so add to the story as you like. What
      Grimdrang learnt is that the King’s life is in the jewel. The tomb’s hints lead there.

  - id: forged-scroll
    title: Laranscheld’s forgery
    public_title: A clean scroll
    adventure: dark-necropolis
    number: 6
    origin: book
    style: fresh
    text: |-
      Of the Ending of the Dread King

      We, the priests of Alcadizzar, set this down for those who come after.

      Steel will not end him, nor fire. We tried both, and could do no more than wall him up.

      Therefore we made the Black Jewel, and laid it in the Temple of the Sun to gather strength. We shall not live to see it ready.

      Bear it to his throne, and set it within the cage of his ribs. Its power will consume him, and he will not rise again.

      Do not delay, for already he stirs.
    gm_notes: >-
      A lie: this is how to bring him back to life. The parchment is new, the ink and the hand are
      those of Handout 2, and no ancient priest could know that he stirs. Feed any suspicion, but
      let the players get there themselves. The study’s hints will help.
