characters:
  - id: cast-dread-king
    title: Van Damneg, the Dread King
    adventure: dark-necropolis
    origin: book
    role: The Liche Lord under the pyramid
    monster: dread-king
    met_at: [corridor-of-dread, dread-kings-tomb]
    past: >-
      One of the first followers of Nagash, and a Necromancer for thousands of years. Alcadizzar’s
      priests shut his soul in the black jewel, and he has sat on his throne ever since, unable to
      move or to be harmed. The shape in the Corridor of Dread is only a ward that he left.
    motive: To have his heart back, and then to rule. He feels no gratitude to anyone.
    voice: >-
      **He says nothing until the jewel is in his chest.** Then he speaks with no throat, in a
      language that he has just taken out of the Warriors’ heads. Go slowly, stop in the wrong
      places, and hiss. “Ssso much… noise… from such brief… things.”
    replies:
      - topic: Who he is
        says: “You dug… so far. And you do not… know? Look on… your money.”
      - topic: The jewel
        says: “Mine. It was… alwaysss… mine. Who told you… otherwise? I must… reward him.”
      - topic: Laranscheld
        says: “The little… clerk. He wishes… to last for ever. He shall. He may not… care for it.”
      - topic: The axe
        says: “Dwarf… work. I remember… the Dwarf. He looked… too clossse.”
      - topic: A bargain
        says: “Kneel… and you may… go.” (A lie.)
      - topic: Nagash
        says: “He sleepsss. I slept. You see… how little… that meansss.”

  - id: cast-laranscheld
    title: Gunther Laranscheld
    adventure: dark-necropolis
    origin: book
    role: The Necromancer who needs heroes
    monster: laranscheld
    met_at: [cripple-peak, outer-lair, inner-lair, dread-kings-tomb]
    past: >-
      A great wizard of the Celestial College in Altdorf, who studied the future until he came upon
      the Grimoire Necris. He raised insects, then small animals, then a man. Caught breaking into
      the vault of the Temple of Sigmar for the books of Nagash and the Liber Mortis, he withered
      his captors and fled.


      He is the hooded one of Sylvania, the pilgrim “Gerard Laramere” of Barak Varr, and the man
      whom the Dwarf king sent away with an apple in his mouth. He is alive, so the axe has no
      special power over him.
    motive: >-
      Eternal life, with riches and rank to fill it, all from a restored King. He will risk anything
      for that. The Temple of the Sun will not open to him, so **he wants the Warriors to take the
      jewel and carry it to the throne**, believing that they have beaten him.
    voice: >-
      A bored lecturer, who turns shrill when he is laughed at. He is a poor actor, and says his
      secrets a little too clearly. “Do try to follow. I shall not be explaining it to your
      corpses.”
    replies:
      - topic: The jewel
        says: >-
          “The one thing in the world that can destroy him, and you will never, never get it. Top
          floor.” (A lie, as he means it. By itself it restores the King.)
      - topic: The temple door
        says: >-
          “It opens to my spell and to me alone. I keep the scroll perfectly safe, on my desk.” (A
          lie. The spell will not work for him.)
      - topic: Why he does it
        says: >-
          “I used to read the future for a living. Do you know what is in it? One dies. I thought
          that could be improved upon.”
      - topic: The prisoners
        says: “They would have been dead in thirty years, and of no use to anybody.”
      - topic: The clean scroll
        says: >-
          “That? Priceless. Three thousand years old. Put it down at once.” (A lie. He wrote it
          himself.)
      - topic: The axe, or the Dwarfs
        says: >-
          “A wood-chopper, kept by savages. I never wanted it. And whatever they told you about an
          apple is false.” (Two lies.)
      - topic: Alberto
        says: “I have no son. I have a recurring expense.”

  - id: cast-luthor
    title: Luthor
    adventure: dark-necropolis
    origin: book
    role: Laranscheld’s servant and gaoler
    monster: luthor-the-gaoler
    met_at: [cell-corner, luthors-guard-room]
    past: >-
      Born in a village in the Border Princes, and kicked by a mule as a child, which bent his back
      and slowed his wits. Nobody had a use for him, so he turned bandit, and one day tried to rob
      Laranscheld. He has fetched, carried, minded the rats and dug up the bodies ever since.


      He is over ninety. His master’s elixir keeps him going, and without it his years would catch
      up with him at once. The bronze jug in the alcove is his.
    motive: >-
      The next dose, and somebody weaker to hurt. He is devoted to his master, and never gives up on
      an errand. **He always escapes from the first meeting**, and drops his keys.
    voice: >-
      Slow, hoarse and pleased with himself. He calls himself by name, and is too dull to lie well.
      He has not been told the plan. “You’re not in the cell. Luthor counted.”
    replies:
      - topic: His master
        says: >-
          “Master’s clever. Master’s upstairs, in the room that goes. Luthor stands on the star.”
      - topic: The prisoners
        says: “One at a time, Master says. Luthor picks. Luthor likes the ones that hide.”
      - topic: The jug
        says: “That’s Luthor’s! You never drank it? Give it here. Luthor’ll be good.”
      - topic: The keys
        says: >-
          “Iron one’s for the cell. Bronze one’s not for anything.” (A lie. It opens the secret
          door.)
      - topic: What his master is doing
        says: >-
          “Writing. And he made a sign, with paint. He said a bad word at the gold door, and then he
          made a sign.”

  - id: cast-alberto
    title: Alberto Laranscheld
    adventure: dark-necropolis
    origin: book
    role: The Necromancer’s disappointing son
    monster: necromancer
    met_at: [sylvania]
    past: >-
      He joined his father in exile, showed no talent, and was sent away some years ago. Gossip in
      Altdorf still has the two of them sharing a tower. He had no part in the theft, and is met
      only if the Warriors follow the lights in the graveyard.
    motive: To do one thing well enough to be asked back. He knows nothing of the jewel.
    voice: >-
      Grand beginnings that trail off. He surrenders readily. “Tremble, mortals, before the… wait,
      these two pages are stuck.”
    replies:
      - topic: His father
        says: “I am his right hand. He tells me everything.” (A lie. They have not spoken in years.)
      - topic: Where the carts went
        says: >-
          “South. To see some Dwarfs about a book, Luthor said. I waved, but I don’t think they
          saw.”
      - topic: The Grimoire
        says: “I was never allowed to touch it. It used to whisper about me.”

  - id: cast-watchman
    title: The watchman
    adventure: dark-necropolis
    origin: house
    role: A drinker at the Drunken Halfling
    icon: beer-stein
    met_at: [drunken-halfling]
    past: >-
      Twenty years in the Altdorf watch. He has the news of the theft from a friend who was on the
      door.
    motive: An audience, and another drink.
    voice: Confidential, at the top of his voice. “I shouldn’t be telling you this. Same again.”
    replies:
      - topic: The Grimoire
        says: “Black magic, cover to cover. They say it talks. Well, it never called for help.”
      - topic: Laranscheld
        says: >-
          “Star-gazer, up at the College, till they caught him in Sigmar’s own cellar. I saw what
          was left of the lads who caught him.”
      - topic: Where to look
        says: >-
          “Cripple Peak. Him and the boy are sitting up there now, you mark my words.” (He is wrong.
          The tower is empty.)

  - id: cast-carter
    title: The carter
    adventure: dark-necropolis
    origin: house
    role: A traveller just back from Sylvania
    icon: hood
    met_at: [drunken-halfling]
    past: He took a load of salt east, and came back without stopping to be paid.
    motive: To be believed, and never to go again.
    voice: Flat and quiet, with his eyes on the door. “I know what I saw. The horse saw it too.”
    replies:
      - topic: Sylvania
        says: “It was always bad. Now they’re out by day, standing in the fields, all facing south.”
      - topic: Whom to ask
        says: >-
          “There’s a temple of Sigmar at Schvarzerhafn. The priests had a lamp lit, when I went by.”

  - id: cast-priest
    title: The old priest
    adventure: dark-necropolis
    origin: book
    role: Sigmar’s priest at Schvarzerhafn
    icon: monk-face
    met_at: [sylvania]
    past: >-
      He has kept the temple open through a long life in a bad parish, and knows the prophecy of the
      Dread King. He does not know where the Twisted Spire is, or anything of a jewel.
    motive: To send somebody after the axe, and to get his people back.
    voice: Tired, exact and unsurprised. “It is all written down. I had hoped to be dead first.”
    replies:
      - topic: The prophecy
        says: >-
          “In the Twisted Spire a Dread King shall wake, whose name is Van Damneg, and the dead
          shall be restless before him. You came by the graveyard, I think.”
      - topic: How to stop him
        says: “With the Great Axe. The Dwarfs of Karaz-a-Karak are thought to have it.”
      - topic: Where to go first
        says: >-
          “Its story is in the Thundrumms’ Book of Grudges, at Barak Varr. I would not ask a Dwarf
          for anything until I knew its story.”
      - topic: Where the Spire is
        says: “The prophecy does not say. They seldom do.”

  - id: cast-townswoman
    title: The woman behind the shutter
    adventure: dark-necropolis
    origin: house
    role: One who was not taken
    icon: village
    met_at: [sylvania]
    past: She hid in the flour bin when the carts came. Her sister did not.
    motive: To keep the shutter barred.
    voice: Short answers, through an inch of oak. “Say something only the living would say.”
    replies:
      - topic: The hooded one
        says: “Thin. Had a book. There was a crookback with him who did the choosing.”
      - topic: Who was taken
        says: >-
          “Three villages, and the baron, and old Master Seville, who never harmed anything but his
          eyes.”

  - id: cast-custodian
    title: The custodian
    adventure: dark-necropolis
    origin: book
    role: Keeper of the Book of Grudges
    icon: dwarf-face
    met_at: [barak-varr]
    past: >-
      He keeps the Thundrumm clan’s Book, and let a stranger alone with it. A spell has blurred his
      memory of that visit, and shame has done the rest.
    motive: >-
      The dignity of the Book, then gold, then beer. A Dwarf may read it free, and others pay about
      400 gold. He would give a great deal to have the torn pages back.
    voice: >-
      A clerk who suspects you of having wet hands. “It is not a book for reading. It is a book for
      remembering at people.”
    replies:
      - topic: The axe
        says: >-
          “Forged in the Dragonbacks, and sent to Karaz-a-Karak after Ekrund. Who bore it is in the
          Book. The Book has a fee.”
      - topic: The torn pages
        says: “Mice.” (A lie. After a drink or three he tells of the pilgrim.)
      - topic: The pilgrim
        says: >-
          “Gerard Laramere. Good gold, black book, followers who never blinked. I never forget a
          face, and I could not tell you if he had one.”
      - topic: The clan’s shame
        says: >-
          “There is a ring of stones in the Marshes of Madness. That is all that I shall say, and I
          did not say it.”
      - topic: The seven names
        says: >-
          “Might be folk, might be rivers. We are against them, whatever they are. Try
          Karaz-a-Karak.”

  - id: cast-doorwarden
    title: The doorwarden
    adventure: dark-necropolis
    origin: house
    role: The guard at the gates of Karaz-a-Karak
    icon: dwarf-helmet
    met_at: [karaz-a-karak]
    past: He was on the gate when Laranscheld called, and held the apple.
    motive: >-
      To keep time-wasters from the king. The name **Grimdrang** gets past him, and nothing else
      does.
    voice: As few words as will do, until he is asked about the hooded man. “Business?”
    replies:
      - topic: The axe
        says: “Whose? No name, no axe. They have a Book at Barak Varr.”
      - topic: Other visitors
        says: >-
          “One in a hood, with a hunchback. Said he’d be back with his Lord to teach us manners. He
          said it less clearly with the apple in.”
      - topic: Where they went
        says: “Marshes of Madness, he told the hunchback. Nobody goes there for a good reason.”

  - id: cast-dwarf-king
    title: The Dwarf king
    adventure: dark-necropolis
    origin: book
    role: Lord of Karaz-a-Karak, who has the axe
    icon: crown
    met_at: [karaz-a-karak]
    past: >-
      His hold has kept Grimdrang’s Axe since Ekrund fell. He has lately had one rude visitor on the
      subject, and told him nothing.
    motive: >-
      To see an old grudge settled by people who deserve the chance. He likes courtesy and good
      cheer. He asks 1,000 gold, or ale or valuables, and twice that once offended. He may lend it
      free to a Dwarf, above all to a Slayer in search of a death.
    voice: >-
      Slow and formal, with long silences that he does not mind. “You have said the name. Now say
      why I should be glad to hear it.”
    replies:
      - topic: The axe
        says: >-
          “It was made to put the dead down so that they stay there. It takes both hands, and it is
          a loan.”
      - topic: The empty claw
        says: >-
          “For a jewel, and a mighty one. We have tried every stone in the treasury. Grimdrang had a
          particular one in mind.”
      - topic: Grimdrang
        says: >-
          “He went into the Land of the Dead and found something out. Then he made that. I would not
          call it a coincidence.”
      - topic: The price
        says: “A thing that is had for nothing is left in a ditch.”
      - topic: An army
        says: “One was sent. Ask the Thundrumms how many came home.”

  - id: cast-loremaster
    title: The loremaster
    adventure: dark-necropolis
    origin: house
    role: The longest memory in Karaz-a-Karak
    icon: open-book
    met_at: [karaz-a-karak]
    past: >-
      He knows the seven names from the Book of Grudges, and had hoped never to hear them together.
    motive: To answer correctly, and have the doors shut while he does.
    voice: A dry whisper. “Who has been teaching you such words?”
    replies:
      - topic: Khemri, Numas and Quatar
        says: “Citadels, in the Land of the Dead. There were people in them once.”
      - topic: Van Damneg
        says: >-
          “A Liche Lord, in the legends. The Dread King. Where he lies is not in any book of ours.”
      - topic: Nagash
        says: “The lord of all the Undead. Do not say it again.”
      - topic: Settra and Arkhan
        says: >-
          “A Tomb King in his wrappings, and a Liche called the Black. Be thankful that your
          business is not with them.”

  - id: cast-grimdrang
    title: Grimdrang Thundrumm
    adventure: dark-necropolis
    origin: book
    role: The Dwarf lord who forged the axe, long dead
    icon: viking-head
    past: >-
      A lord of Ekrund, who stormed the Land of the Dead and learnt that the Dread King’s life is in
      a jewel. He made an axe to hold that jewel, and never said so. The Warriors read of him at
      Barak Varr and in Handout 5. **His name is the password at Karaz-a-Karak.**
    motive: To give the King his life and his death in one blow.

  - id: cast-thundrong
    title: Thundrong Thundrumm
    adventure: dark-necropolis
    origin: book
    role: The author of the Book of Grudges, long dead
    icon: quill-ink
    past: >-
      The lord who wrote down the fall of Ekrund, the stone circle and the axe. His name is on the
      Book, and players may offer it at Karaz-a-Karak by mistake. It is not the one that the
      doorwarden wants.
    motive: That nothing should be forgiven for want of a record.

  - id: cast-pale-travellers
    title: The pale travellers
    adventure: dark-necropolis
    origin: book
    role: The betrayers of Ekrund
    icon: cowled
    past: >-
      Servants of the Dread King, known only from Handout 5. They had the Thundrumms cut the stone
      circle, paid in black coin, and brought down the hold. Who they were is left to you.
    motive: To leave a sign by which their master could be found when his time came.

  - id: cast-baron
    title: Baron Ludwig Schmidt
    adventure: dark-necropolis
    origin: book
    role: The captive lord of Schvarzerhafn
    icon: kneeling
    met_at: [prisoners-cell]
    past: >-
      He holds a small barony on the edge of Sylvania, and was carted off with his tenants. He has
      been robbed of everything but three old rings. **He has no idea that each holds a Vampire.**
    motive: >-
      To get his people home, for which he needs food and water. He makes the Warriors honorary
      lords, and is hurt if they refuse the rings.
    voice: Good manners, kept up with an effort. “You will forgive my not offering you a chair.”
    replies:
      - topic: The rings
        says: >-
          “They have been in the family longer than the name. Two thousand crowns apiece, I am told.
          They have always brought us luck.” (He believes it.)
      - topic: Their captors
        says: >-
          “A hooded man with a book, and his brute. The brute comes with keys, and one of us goes
          with him. None has come back.”
      - topic: The way here
        says: >-
          “Carts, then a marsh, where they killed some of us among the stones. Then sand. On the
          stair we were made to tread just where he trod.”
      - topic: Joining the party
        says: >-
          “Nothing would please me more. But somebody must count these people every morning, and it
          is my place.”

  - id: cast-scholar
    title: Rudolph Seville
    adventure: dark-necropolis
    origin: book
    role: A captive scholar
    icon: quill-ink
    met_at: [prisoners-cell]
    past: >-
      He was taken with the rest, and has kept his wits by translating the walls of the cell.
      Handout 3 is the result. He is right in everything, and sure of almost none of it.
    motive: To have somebody check his work, and then to go home.
    voice: >-
      He cannot finish a sentence without qualifying it. “We are all to be killed. Or possibly
      ‘harvested’. It is an interesting verb.”
    replies:
      - topic: The black jewel
        says: >-
          “Or ‘heart of blackness’. It is the same sign, you see, jewel and heart. I expect that is
          only poetry.”
      - topic: The Dread King
        says: >-
          “He wakes, or thaws, upon a throne. Certainly a seat of some kind. Not a coffin: that is
          quite a different bird.”
      - topic: The steed
        says: “Dread, or burning. They draw it with wings, and rather large beside the houses.”
      - topic: The sacrifices
        says: >-
          “Blood and souls, to raise him up. That is the one passage of which I am certain. I wish
          it were another.”

  - id: cast-prisoners
    title: The prisoners
    adventure: dark-necropolis
    origin: book
    role: Sylvanian peasants, kept for sacrifice
    icon: manacles
    met_at: [prisoners-cell]
    past: >-
      What is left of several villages. Some died on the road, some at the stones and some here, and
      some are now the Ghouls on Deep Three. They understand none of it.
    motive: >-
      Water, daylight and home. If the entrance has shut, they wait by the stair until it opens.
    voice: >-
      Whispers, all at once, and they flinch at the sound of keys. “Is it you that’s come for us, or
      is it you that’s come for us?”
    replies:
      - topic: Their captors
        says: >-
          “The thin one reads out of his book, and the dead get up. Luthor’s the other. Luthor’s
          worse, because he looks at you.”
      - topic: Where the others were taken
        says: “Round the corner, and then there’s a noise like a door. Only there’s no door there.”

  - id: cast-vampires
    title: The three Vampires
    adventure: dark-necropolis
    origin: book
    role: The prisoners in the baron’s rings
    monster: vampire-count
    met_at: [prisoners-cell]
    past: >-
      Lords of Lahmia and early servants of Nagash, whom Alcadizzar shut in three rings. Being
      brought back to their own country is loosening the spell. They come out one at a time, in any
      new room or passage: first a Count, then a Lord, then a Lord Necromancer.


      A ring is just as dangerous in a pack as on a finger. Only leaving it behind is safe. A spent
      one has a dead stone, and is worth 50 gold.
    motive: They have not fed for thousands of years. They owe nothing to Laranscheld.
    voice: >-
      Courtly, stiff and very hungry. **They never mention the rings.** “Home at last. And somebody
      has laid the table.”
    replies:
      - topic: Where they came from
        says: “Oh, I have been close by for some time.”
      - topic: The Dread King
        says: “Is Van Damneg still sitting there? He was always one for waiting to be asked.”

  - id: cast-bnakkar
    title: B’Nakkar
    adventure: dark-necropolis
    origin: book
    role: The wrong dead king
    monster: bnakkar
    met_at: [tomb-of-bnakkar]
    past: >-
      A Priest King who fought against Nagash. His tomb is a decoy, to satisfy robbers before they
      find the real one, and the key to the way down was put in his hand to frighten them off it.
      Laranscheld’s spells have seeped in and roused him. Laranscheld hopes to make a servant of
      him.
    motive: To kill whoever takes the key. He cannot tell one thief from another.
    voice: >-
      He rises without a word, and is best left so, since **the players may take him for the Dread
      King**. If a magic user tries the old tongue, he answers like a judge. “Put. It. Back.”
    replies:
      - topic: Who he is
        says: “A king. You are in my house.”
      - topic: The key
        says: “It was given me to keep. What it shuts in should stay shut in.”
      - topic: Nagash
        says: “I broke his ranks at noon, and at night they stood up again. Now so do I.”

  - id: cast-dvar
    title: Pkharazar d’Var
    adventure: dark-necropolis
    origin: book
    role: A Necromancer who tried first, long dead
    icon: scroll-unfurled
    past: >-
      He followed the Grimoire to Khemri long ago, was turned back by the door of the Temple of the
      Sun, and never found the King. His diary, in an old tongue of Araby, is in the alcove on Deep
      One, with Laranscheld’s sneers in the margin. It is the players’ best evidence that
      **Laranscheld cannot open that door either**.
    motive: To make the King walk again.

  - id: cast-blazefang
    title: Gaurgon Blazefang
    adventure: dark-necropolis
    origin: book
    role: The King’s dead dragon
    monster: blazefang
    met_at: [temple-of-the-dragon]
    past: >-
      He was old in the days of Nagash, and is the beast in all the wall paintings. When the Priest
      Kings had gone he came back to guard his master, and died waiting. The King’s magic would not
      let him stop. Even Laranscheld is nervous of him.
    motive: To keep watch, and to keep his gold. He never leaves his temple.
    voice: >-
      He does not speak. Play him as an old dog the size of a barn, slow to get up and terrible once
      he has. The flies go quiet first.

  - id: cast-bridge-wight
    title: The Wight Lord of the Bridge
    adventure: dark-necropolis
    origin: book
    role: The sentry before the Temple of the Sun
    monster: bridge-wight
    met_at: [bridge-of-doom]
    past: >-
      Nobody remembers who posted him. He has a ring that turns arrows, and spells often fail on
      him.
    motive: >-
      To hold the bridge, against one challenger at a time. He will not step off it for any reason.
    voice: Silent and correct. He salutes each new opponent, and waits while they change places.

  - id: cast-spider-mother
    title: The Mother of the Brood
    adventure: dark-necropolis
    origin: book
    role: The enormous spider of Deep Five
    monster: spider-mother
    met_at: [spiders-lair]
    past: >-
      She serves nobody. She moved in, bred, and at some time ate a scholar who had brought the one
      scroll that undoes the Inversion.
    motive: Food. She sends her young in first.
    voice: A creak in the webs, like a ship’s rigging.

  - id: cast-fountain-guardians
    title: The guardians of the fountain
    adventure: dark-necropolis
    origin: book
    role: Heroes who drank too often
    monster: fountain-guardian
    met_at: [fountain-of-immortality]
    past: >-
      Adventurers of many lands and centuries, sometimes with a wizard among them. Each got this
      far, took one drink too many, and is now immortal and unable to leave. They look perfectly
      well. They rise after the first real drink.
    motive: Company. They urge another drink, and attack when they are refused or tire of asking.
    voice: >-
      Warm, hearty and never blinking, like old members of a club. “You look worn out, friend. So
      was I.”
    replies:
      - topic: The water
        says: >-
          “It does nothing but good, and the second cup more than the first.” (A lie. The second may
          keep the drinker here for ever.)
      - topic: Who they are
        says: “Much what you are. I came to kill some king or other. It seemed important.”
      - topic: Leaving
        says: “Oh, any of us could go, whenever we liked.” (A lie.)
      - topic: The way to the King
        says: “There is a door about somewhere. Have a drink, and we shall all look for it.”

  - id: cast-evil-spirits
    title: The Evil Spirits
    adventure: dark-necropolis
    origin: book
    role: The murdered builders of the tomb
    monster: evil-spirit
    met_at: [temple-of-the-dead]
    past: >-
      Six of the King’s own servants, and wicked ones, who made the defences of his tomb. He had
      them killed in this room for knowing too much. Being betrayed has not improved them.
    motive: >-
      They will not leave, because they believe that **the King will see his mistake and bring them
      back**. If he does not, they mean to be waiting when he walks, and to destroy him. Either way
      they hate the living, and cannot be won over.
    voice: >-
      A thin wind that rises to a scream, with grievances in it. They fawn and rage in the same
      breath. “We did good work! He said that it was good work!”
    replies:
      - topic: The King
        says: >-
          “He will send for us. It was an oversight. And if he does not, we know where every joint
          of him is.”
      - topic: Why they died
        says: >-
          “We knew the stair. We knew the mirror. We knew the room that moves. He asked if anyone
          else did, and we said no.”
      - topic: An alliance
        says: “Yes, yes. Come closer, and we shall tell you everything.” (A lie. They attack.)

  - id: cast-lost-souls
    title: The gentler ghosts
    adventure: dark-necropolis
    origin: book
    role: The lost souls who whisper the last clue
    icon: ghost
    met_at: [temple-of-the-dead]
    past: >-
      Labourers, robbers and adventurers who died in the pyramid, and have been bullied by the six
      Evil Spirits ever since. They know what the jewel is, and what the axe is for.
    motive: Rest, which they hope the King’s end will bring.
    voice: >-
      Barely heard under the screaming, and always in circles. They cannot explain, only repeat.
      “Two are one, make one of them.”
    replies:
      - topic: If the party has both axe and jewel
        says: “Gem to axe and axe to gem. What gives him breath shall be his death.”
      - topic: If it lacks either
        says: “The axe, and the gem? Not one without the other. Oh, where are they?”
      - topic: If the two are already joined
        says: “Gem to axe, yes. Axe to gem, yes, yes. Now to him.”

  - id: cast-gharrak
    title: G’Harrak, Prince of Skulls
    adventure: dark-necropolis
    origin: book
    role: The King’s lieutenant
    monster: gharrak
    met_at: [bridge-of-death]
    past: >-
      The most trusted of the captains who swore to guard the King beyond death. Like all Tomb
      Guardians he has kept his wits. He has stood on the last bridge ever since, with an axe from
      Nagashizzar and a ring that casts spells.
    motive: >-
      Nobody passes. He makes no exception for those who bring the jewel, and cannot be bribed,
      fooled or drawn off the bridge.
    voice: >-
      Mostly he shakes his head. If he must speak, it is a word or two, like a lid closing. “No.”
    replies:
      - topic: Let us pass
        says: “I swore.”
      - topic: We bring the King his jewel
        says: “Then I shall carry it in. Afterwards.”

  - id: cast-nagash
    title: Nagash
    adventure: dark-necropolis
    origin: book
    role: The first Necromancer, who is only spoken of
    icon: crowned-skull
    past: >-
      The Dread King’s master, and the ruin of the Priest Kings. He lies dormant in Nagashizzar. His
      name is in the Book of Grudges and on the wall of the cell, and he takes no part.

  - id: cast-alcadizzar
    title: Alcadizzar
    adventure: dark-necropolis
    origin: book
    role: The Priest King who fought the Undead, long dead
    icon: sun
    past: >-
      He bound three Vampires in the baron’s rings, and his priests sealed the Dread King’s soul in
      the Temple of the Sun. A talisman of his lies under the dragon. **The clean scroll claims to
      be by his priests, and is not.**
    motive: To keep shut away what he could not kill.

  - id: cast-van-hels
    title: Van Hels
    adventure: dark-necropolis
    origin: book
    role: The reputed author of the Grimoire, long dead
    icon: black-book
    past: >-
      A Necromancer who wrote a number of books, none of them safe. The Grimoire Necris is where
      Laranscheld first read of the Dread King.

  - id: cast-settra-and-arkhan
    title: Settra and Arkhan
    adventure: dark-necropolis
    origin: book
    role: Two names in the Book of Grudges
    icon: sarcophagus
    past: >-
      Settra is a mummified Tomb King, and Arkhan the Black is a Liche Lord. Neither has anything to
      do with this story. They are in the list so that Khemri and Van Damneg do not stand out.
