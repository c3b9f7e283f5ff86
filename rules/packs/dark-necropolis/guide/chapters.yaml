chapters:
  - id: history-nagash
    title: Nagash and the Land of the Dead
    adventure: dark-necropolis
    origin: book
    part: history
    text: >-
      The desert south of the Old World was once an empire, with great cities at Khemri, Numas and
      Quatar. Its rulers, the Priest Kings, thought of little but death, and spent their wealth on
      pyramids.


      One of that people found out how not to die. This was **Nagash**, the father of necromancy. He
      made long war on the kings of his own country, and built himself a fortress, Nagashizzar, in
      the Worlds Edge Mountains. It stands on a mine of warpstone, which fed his armies and went
      into many evil things that are still about. The empire has been the Land of the Dead ever
      since.


      Nagash lies dormant now, though his dead still patrol the shores of the Sour Sea. **He does
      not appear in this campaign.** His name is there to make Dwarfs turn grey.

  - id: history-dread-king
    title: The Dread King
    adventure: dark-necropolis
    origin: book
    part: history
    text: >-
      **Van Damneg** was among the first to follow Nagash, and fought in his wars. He learnt his
      master’s art well enough to outlast his own body, and became a Liche Lord. Men called him the
      Dread King. He had a realm, a black coinage with his own skull on it, and a dragon, Gaurgon
      Blazefang, with which he burnt his neighbours.


      His pyramid at Khemri was palace and tomb in one. He filled it with traps, walled up his
      enemies under the entrance stair, and heaped a hall with his sacrifices. His captains swore to
      guard him after death, and are the Tomb Guardians. He hid the way to his throne behind a spell
      of mirrors, the Inversion. Then he had the builders killed, because they knew where everything
      was.


      Some thousands of years of wind have worn the pyramid to a crooked peak, the **Twisted
      Spire**.

  - id: history-jewel
    title: Alcadizzar and the black jewel
    adventure: dark-necropolis
    origin: book
    part: history
    text: >-
      The Priest King **Alcadizzar** was the enemy of Nagash and all his servants. His priests dealt
      with the Dread King by parting him from his soul.


      The soul is in a **black jewel**. They put it at the very top of the pyramid, in the Temple of
      the Sun, behind a door that opens only to a magic user who is not evil. The body stayed on its
      throne, far underground. Like that the King cannot rule, and can do little but call up guards.
      **Nor can he be harmed.** To be killed he must first be alive.


      Two other relics of those wars lie in the Warriors’ way. **B’Nakkar**, a king who fought
      against Nagash, is buried near the entrance, where robbers will take his tomb for the one that
      they came for. And Alcadizzar shut three Vampires of Lahmia in **three rings**, which drifted
      north to Sylvania. The Vampire Counts could not open them, and they ended as the heirlooms of
      a minor baron.

  - id: history-dwarfs
    title: The shame of the Thundrumms
    adventure: dark-necropolis
    origin: book
    part: history
    text: >-
      The Thundrumm clan lived at Ekrund, in the Dragonback Mountains. Pale travellers came there
      and paid in black coin, and the clan cut **twenty-six stones** for them in the Marshes of
      Madness without asking why. The circle was a signpost, made to show where the Dread King lay
      when the time came to wake him. The travellers then betrayed their hosts, and Ekrund fell.


      Lord **Grimdrang Thundrumm** led an army into the Land of the Dead, and brought home one Dwarf
      in ten. He had learnt that the King’s life is in the jewel. He told nobody, but forged **an
      axe with a claw in its haft**, the jewel’s exact size. No living Dwarf knows what jewel it is
      for.


      After the shame the axe went to Karaz-a-Karak, and the clan’s Book of Grudges to Barak Varr.
      The rest of the clan went south to look for the lost hold of Karak Zom, and that was the last
      that anyone heard of them.


      The stones, the betrayal, the axe and the search are the book’s. The details that join them
      are those of Handout 5, and you may add to them.

  - id: history-grimoire
    title: The Grimoire Necris
    adventure: dark-necropolis
    origin: book
    part: history
    text: >-
      The Grimoire is a black book, said to be one of many by the Necromancer Van Hels. Its pages
      rustle by themselves, and make promises to whoever is reading. It tells of the Dread King, and
      of the circle that points to him. The King has it by heart.


      It has sent at least two men to Khemri. The first, long ago, was **Pkharazar d’Var**. He found
      the pyramid and the Temple of the Sun, and learnt that its door would never open to a
      Necromancer. He never found the King at all. His diary is Handout 1.


      The second is Gunther Laranscheld, who has read the diary and does not mean to fail in the
      same way.

  - id: history-laranscheld
    title: What Laranscheld has done
    adventure: dark-necropolis
    origin: book
    part: history
    text: >-
      **Gunther Laranscheld** was a great wizard of the Celestial College in Altdorf until he opened
      the Grimoire. He began by reviving insects, and worked up to men. He was caught in the vault
      of the Temple of Sigmar, looking for the books of Nagash, killed those who caught him, and
      fled. He wants to live for ever, and thinks that a grateful King will see to it.


      The Warriors follow his trail, a little way behind:


      - He stole the Grimoire, and cleared out of his tower at **Cripple Peak**.

      - He emptied villages in **Sylvania**, to have people to sacrifice.

      - At **Barak Varr**, as the pilgrim “Gerard Laramere”, he read the Book of Grudges and tore
      out the pages that say where the King lies.

      - At **Karaz-a-Karak** he asked after the axe, lost his temper, and was sent away naked.

      - In the **Marshes of Madness** he killed some of his prisoners, and read the stones.

      - He marched the rest to **Khemri**, and moved into the pyramid, of which he has a map.


      His sacrifices have set the King stirring, and much else with him. But the King needs his
      heart, and Laranscheld cannot open the temple. **So he has arranged for some heroes to do
      it.**

  - id: plot-in-brief
    title: The plot in brief
    adventure: dark-necropolis
    origin: book
    part: plot
    text: >-
      **What the players think:** a Necromancer is waking the Dread King, and a black jewel is the
      one thing that can destroy him.


      **What is true:** the jewel is the King’s soul, and brings him back to life. Laranscheld
      cannot reach it, so he lets the Warriors steal the key, and forges a scroll that tells them to
      put the jewel in the King’s chest.


      **The twist in the twist:** they do have to bring it, because the King cannot be killed until
      he lives. The right way is to set it in Grimdrang’s Axe and hit him with that.


      They need these, in about this order:


      - **Grimdrang’s Axe**, from Karaz-a-Karak. They can win without it, but it is much harder, and
      they cannot go back for it.

      - **The brittle scroll**, from Deep Three. Burnt, it opens the Temple of the Sun.

      - **The black jewel**, from that temple, on Deep Four.

      - **A way into Deep Five:** the golden rod from Deep Three, or B’Nakkar’s key from Deep One.

      - **The Dispel scroll**, from the spiders on Deep Five. It uncovers the way to the throne.


      **Both scrolls need a magic user.** Everything else, the dragon included, can be passed by.

  - id: plot-lead-in
    title: The Road to Khemri
    adventure: dark-necropolis
    origin: book
    part: plot
    text: >-
      The Warriors hear of a stolen book and of trouble in Sylvania, and follow a hooded man south.
      He is Laranscheld every time. They should reach Khemri knowing that a Dread King is waking,
      and carrying the axe.


      The best road is Altdorf, Cripple Peak, Sylvania, **Barak Varr, Karaz-a-Karak**, the Marshes,
      Khemri. Cripple Peak gives only the black coin, whose face they will know again on the stones
      and on a door.


      **The axe.** The Dwarf king wants good manners, a fee, and the name of its true bearer:
      **Grimdrang** Thundrumm. The name is in the Book of Grudges at Barak Varr, and both the
      priests in Sylvania and his own doorwarden say where to look. See that the players hear about
      the **empty claw** in the haft. It is the first clue to the ending.


      **The stones.** There are 26, for the alphabet, with the tall one as A. The fallen ones are E,
      H, I, K, M and R, which make **Khemri**. That is one of the seven names in the Book of
      Grudges, and the loremaster at Karaz-a-Karak can say that it is a place. Let them count the
      stones, which gives them a sketch.


      **What can go wrong.** From the Marshes there is no road back, so a party that goes there
      without the axe does without it. The app warns you first. A party that dawdles, or never reads
      the stones, still finds Khemri by the graves along the way, and you are asked whether it is
      **late**. That costs its provisions, blurs the footprints on the first stair, and gives Luthor
      more Zombies.

  - id: plot-deep-one
    title: "Deep One: the way in"
    adventure: dark-necropolis
    origin: book
    part: plot
    text: >-
      Nothing on this Deep is needed but a way up. It is where the players can learn what
      Laranscheld is about, and where the pyramid sells them two false endings: a plundered
      treasury, and the wrong dead king.


      **The stair.** Only the slabs with footprints are safe. A false step shuts the entrance until
      the King is destroyed, the next sounds an alarm, and the rest are pits. The Hall of Death, at
      the bottom, raises Skeletons until the party leaves it, and has three ways on.


      **Ahead: B’Nakkar.** Taking his key wakes him and his guards. Under his coffin are potions
      that raise the dead, and a plan that shows a door to Deep Two. If the players think that they
      have killed the Dread King, let them. Handout 2 names B’Nakkar, and Handout 3 puts the King on
      a throne, not in a box.


      **Through the stone door: the gaol.** Luthor drops two keys as he runs. One frees the
      prisoners, who give Handout 3 and three rings with a Vampire in each. The other opens a secret
      alcove, with Handouts 1 and 2. Between them these say that **Necromancers cannot enter the
      temple, and the King needs a heart, which may be a black jewel**. That is the whole plot, for
      anyone who puts it together. Beyond lies the Fighting Pit, whose roof has a trapdoor to Deep
      Two.


      **On the left: the treasure.** Past a corridor that must be outfaced is an empty room with a
      view of Khemri. It is an illusion, and the clue is that they have seen Khemri in ruins and
      found only one entrance. All must disbelieve it in the same turn. Behind the gold is a door to
      Deep Five, which takes B’Nakkar’s key.


      **What can go wrong.** Whoever steps out into the view is shrunk until the others reach Deep
      Four, and if all go the campaign is lost. Forcing the golden room’s door kills those who stay.
      The pit’s door can split the party. And a party that takes the short way down meets the King
      with no jewel, and has to come back.

  - id: plot-deep-two
    title: "Deep Two: the climb"
    adventure: dark-necropolis
    origin: book
    part: plot
    text: >-
      The passage winds up inside the pyramid’s face, past a shrine that heals each Warrior once. It
      seems to lead to the dragon. **The real way on is a secret door** on the ramp just above the
      shrine, and any search there finds it. The clue is fresh soot on the walls below: living
      people come this way, and they are not visiting a dragon.


      **Blazefang** is a dead end, and stronger than most parties. The paintings, the carvings, the
      scholar’s “steed” and Laranscheld’s notes all give warning. He does not follow those who run.


      Behind the secret door is the **Ascension Chamber**, which is a lift. No Warrior has ever seen
      one, so describe only noise, lurching and a door that shuts by itself. One Warrior treads on
      one sign: **flames** for Deep Two, **star** for Three, **sun** for Four, **skull** for Five.
      The clue is that the sign for the present Deep has sunk an inch.


      They may try the signs in any order. At the sun they find a door that they cannot open yet,
      and at the skull two rooms of guards who are back each time. **The star is the one that they
      need first.** Nobody can be stranded: hammering on the door at any landing brings the chamber.

  - id: plot-deep-three
    title: "Deep Three: a robbery by invitation"
    adventure: dark-necropolis
    origin: book
    part: plot
    text: >-
      The players think that they are storming the Necromancer’s lair and stealing his secrets. **He
      has laid them out to be stolen.** The fight is real, since heroes who cannot win it are no use
      to him.


      Ghouls and Mummies rush the chamber, with Luthor behind them, who can die this time. In the
      lair Laranscheld boasts that only the jewel can destroy the King, and that only he can open
      the temple. Both are bait. When a Warrior gets through to his study he vanishes by a black
      flagstone. **You decide whether he escapes.** If he does, he is at the throne for the ending,
      which is the better story and the harder fight.


      The study holds:


      - **The brittle scroll** (Handout 4), which opens the temple and hides a password.

      - **The golden rod**, which turns the Ascension Chamber to face into Deep Five.

      - The pages torn from the Book of Grudges (Handout 5), which are genuine.

      - A clean scroll (Handout 6), which says to put the jewel between the King’s ribs. **It is a
      forgery.**


      The forgery is on new parchment, in the ink that is spilt on the desk and the hand of Handout
      2. It also agrees with the villain. Encourage any doubt, but do not start one.


      **What can go wrong.** He summons monsters for as long as the party stays on its side of the
      arches, so it must break through. If they leave without searching the study, nothing stops
      them coming back.

  - id: plot-deep-four
    title: "Deep Four: the jewel"
    adventure: dark-necropolis
    origin: book
    part: plot
    text: >-
      A Wight Lord holds a bridge, against one Warrior at a time. Behind him is a golden door, with
      a plaque that forbids anyone to take the gem. Laranscheld hung it, to make sure that they
      would. It is cheap new wood on a holy door, if anyone looks.


      **The door** opens when a magic user **burns the brittle scroll** before it. Reading it out
      does nothing. The clues are the first four lines of the verse, and the braziers on either
      hand. The players keep the handout.


      Inside, the **black jewel** sits on a model of Khemri. Nothing guards it.


      **The password** is **changeling**, from the first letters of the verse’s ten lines. Said here
      by anyone, it restores those who were shrunk on Deep One, and three treasures. It is not
      needed for the jewel. One of the treasures is a Black Diamond, which has nothing to do with
      the King.


      From now on they can **set the jewel in the axe**, anywhere, as soon as a player thinks of it.
      Do not offer it. If somebody asks how big the jewel is, or looks at the claw again, answer
      truthfully.


      **What can go wrong.** With no magic user at full size, the door stays shut. The app then lets
      you allow anyone to use the scrolls, or end the campaign.

  - id: plot-deep-five
    title: "Deep Five: the hidden King"
    adventure: dark-necropolis
    origin: book
    part: plot
    text: >-
      There are two ways in. The stair from the Treasure Chamber takes B’Nakkar’s key. The Ascension
      Chamber arrives facing two guard-rooms, both dead ends, unless the **golden rod** is in the
      hollow in its floor.


      The Deep then seems to hold only spiders and a fountain. That is the **Inversion**, which
      shows the rooms beside the gloomy passage as reflections. The clues are water that wets
      nobody, and a secret door behind which each Warrior sees something different.


      **The answer is the scroll in the Spiders’ Lair.** A magic user must pass three Initiative
      tests to understand it, and then read it in the passage or by the fountain. The fountain
      becomes real, and so does its secret door, which leads to the King. A wall falls across the
      passage, and opens the Temple of the Dead.


      **The fountain** can add Starting Wounds or take them away. Its smiling guardians urge a
      second drink, and a Warrior who fails the Willpower test for that is **lost beyond any
      revival**.


      **The Temple of the Dead** can be passed by, but it has the last clue. While the King’s
      murdered builders attack, gentler ghosts whisper that the gem and the axe belong together. If
      the party lacks either, they only ask where it is. There is still time to fetch the jewel,
      though not the axe.


      After that there is one quiet corridor, and G’Harrak on his bridge.

  - id: plot-throne
    title: The throne
    adventure: dark-necropolis
    origin: book
    part: plot
    text: >-
      The King is a corpse until the jewel is in his chest. Every blow hits him, and none hurts.
      What happens depends on what they bring.


      - **No jewel, with or without the axe.** A stalemate. He gives no sign of life, and more
      Undead walk out of the shadows each turn. Let them leave and fetch it.

      - **The jewel, loose.** Within two squares it flies to him, unless somebody makes a hard
      Initiative test to catch it. He wakes **at full strength**: −2 to hit him, spells at double
      cost, and 1D6 more Wounds back each turn. This is what Laranscheld wanted. The King can still
      be killed, and the axe is still good against the Undead, but it is too late to join the two.

      - **The jewel, set in the axe.** It stays there until the axe strikes him. Life and the wound
      arrive together, and he has **none of those advantages**. His scream costs the wielder the
      rest of that turn’s Attacks.


      They can join the two at the last moment, even after catching the jewel in the air.


      However he wakes, he ransacks their minds for a language, thanks them, and picks one to die.
      He casts two spells at that Warrior, and calls up archers, Ghouls and Mummies. He never leaves
      the throne.


      If Laranscheld escaped, he is here. He is delighted by a loose jewel, and acts dismayed. His
      dismay at a jewelled axe is real.

  - id: plot-endings
    title: Endings, and afterwards
    adventure: dark-necropolis
    origin: book
    part: plot
    text: >-
      **They win** when the King is destroyed. He goes with a threat, the entrance opens, and there
      are four great treasures behind the throne. **Leave the pyramid and go home** tells an
      epilogue to suit what they did and left undone. Nobody at home will know what they were saved
      from.


      **They lose** if all are dead or shrunk, or if they give up because nobody can open the way.
      If the King was awake by then, he has his life back and the world has a war coming. If not,
      Laranscheld waits for the next heroes.


      If the players never worked out the plot, have the Dwarfs explain it over the returned axe.
      There are loose ends enough for another campaign:


      - The axe belongs at Karaz-a-Karak, and the torn pages at Barak Varr.

      - Laranscheld may be alive, with the Grimoire.

      - The Warriors may be lords of Schvarzerhafn, and may still be carrying a Vampire.

      - Nobody knows what became of the Dwarfs who went to find Karak Zom.

  - id: advice-preparing
    title: Before the first night
    adventure: dark-necropolis
    origin: book
    part: advice
    text: >-
      Read the history and the plot once, for the shape of the thing. After that you need know only
      as far as you mean to play that night, and one Deep is plenty. Its page under **Prep** lists
      the board sections, the miniatures, the secrets and the handouts. You will want a great many
      Undead, and one dragon.


      The campaign is written for **four Warriors of about Battle-level 7**, and is hard on them.
      The plot works at any level and for any number, if the fights are changed to suit: use **Prep
      → Tailoring**, and look at the forecast before you let an ambush go.


      See that the party has **a magic user**, for the scrolls, and a Barbarian or a Dwarf, to fight
      with the axe. A Dwarf also saves a good deal of gold on the road. A rope gets them out of
      three kinds of trouble.


      Do not let the players read this guide.

  - id: advice-briefing
    title: Hold a briefing
    adventure: dark-necropolis
    origin: book
    part: advice
    text: >-
      Give the setting-up a session of its own, and say beforehand that it will be one. Players who
      expect a fight will fidget through an introduction. Players who expect an introduction enjoy
      it.


      Tell them the Battle-level, get every sheet into the app, and have each player present a
      Warrior to the rest. Agree why they are all in a bad inn in Altdorf. Having been robbed will
      do. Then turn the lights down and begin.


      If it must all be done in one evening, take a plain break between the talk and the first
      dungeon turn. By then each player should be able to say who they are, what they know and what
      they are after.

  - id: advice-kit
    title: Vet their kit
    adventure: dark-necropolis
    origin: book
    part: advice
    text: >-
      Read every sheet before play, and a stranger’s twice. A Warrior who cannot be hurt, or who has
      somehow come by two of a unique hammer, is easier to discuss now than in the middle of a
      fight.


      Look for whatever would skip the adventure: things that pass through walls, see through
      illusions or kill anything outright. **Prep → Kit review** lists it all. An item that you
      suspend does nothing until the adventure ends, and its owner gets a whisper.


      Blame the pyramid. If you want it to look like fate, roll a die over several items first, most
      of them harmless.

  - id: advice-steering
    title: Steering a party
    adventure: dark-necropolis
    origin: book
    part: advice
    text: >-
      Show players a door and they will ask about the horizon. Expect it. **Never say that a place
      is not in the adventure.** Let them go, and put the adventure where they are going: a party
      that wanders off across the sand can fall through it on to the first stair.


      On the road, let whoever they ask have seen a hooded man with carts, heading the way you want.
      If they linger, show them the fresh graves. Time is a fair price for a detour, and enough of
      it makes them late.


      When they try something that nobody foresaw, pick a characteristic and call for a test under
      **Try something else**. Initiative is for noticing and dodging, Strength for forcing, and
      Willpower for resisting. A really good idea should simply work.


      Searches are different: a party that says it searches the right place finds what is there.

  - id: advice-pacing
    title: Pacing it over weeks
    adventure: dark-necropolis
    origin: book
    part: advice
    text: >-
      The road can be read out in an hour, or be a campaign of its own. As a rough plan, allow a
      night for the briefing and the road, two for Deep One, one for Deeps Two and Three, and two
      for the rest. Good places to stop are the door of the spire, the first lurch of the Ascension
      Chamber, and the corridor before the last bridge.


      To make more of the road, start at **Battle-level 5** and let them earn two levels on the way.
      There are fights ready at Cripple Peak and in Sylvania, and a brawl at the inn needs only a
      floorplan. **Play out the journey here** rolls 1D6 weeks of Travelling Hazards,
      and Khemri has a desert crossing with hazards of its own. Those weeks are counted: after more
      than 26, you are asked whether the party is late.


      Let them **train and shop before the Marshes**. Altdorf, Sylvania and both Dwarf holds sell
      provisions, bandages and rope, and nowhere after that sells anything. Training is on each
      Warrior’s sheet.


      In the pyramid, every turn risks an Unexpected Event, and at this level that can be a long
      fight. If the night is nearly over, put it off or skip it. Scripted fights pay gold, but leave
      only the treasure that their location lists.

  - id: advice-atmosphere
    title: Make them uneasy
    adventure: dark-necropolis
    origin: book
    part: advice
    text: >-
      Much of the pyramid is empty corridor, and is meant to be. Go slowly there. The walls are
      written all over, and the only words that anyone can make out are about death. The pictures
      are of a dragon.


      Say what the Warriors see, and never what it is. The lift is a room that screams and shakes.
      The Vampires are smoke. The King’s guards just walk out of the dark.


      Let harmless things seem dangerous. The cave under the Fighting Pit is quite safe, and the
      horn on the stair does less than it sounds as if it will. Ask exactly where everyone is
      standing, now and then, when it does not matter.

  - id: advice-secrets
    title: Secrets and whispers
    adventure: dark-necropolis
    origin: book
    part: advice
    text: >-
      **Keep these to the end:** what the jewel is, that the clean scroll is forged, that the jewel
      fits the axe, and that the Vampires come from the rings. The players may work out any of them,
      and should be allowed to enjoy it.


      Whatever is violet and marked ◆ is for you alone. The labels of options and ways out often
      give the answer, so **do not read them out as a menu**. Ask what the Warriors do, and click
      what matches.


      Use **Whisper** for what only one Warrior would notice: stonework for the Dwarf, sorcery for
      the Wizard. It is up to that player to pass it on. A whisper about nothing much, once in a
      while, keeps the real ones from standing out.


      The app hears three answers if a player says them aloud from a phone, in the right place:
      Grimdrang, Khemri and changeling. If they are said across the table, click the option.

  - id: advice-declarations
    title: Declarations
    adventure: dark-necropolis
    origin: book
    part: advice
    text: >-
      In a fight, the turn stops after the Power roll so that each player can say what their Warrior
      means to do. They can type it on a phone or tell you. Hear everyone before you settle
      anything, and hold them to it. **Settings** switches this stop off.


      Outside a fight, ask the same question whenever the answer could hurt: on the entrance stair,
      at the hole in the Treasure Chamber, at the door of the Fighting Pit, before any door of the
      Ascension Chamber, and near the throne. Who goes first, who opens it, and what are the others
      doing?


      **Reward care that was declared beforehand.** Those who said that they were treading warily,
      or watching their backs, get a test or are spared an ambush, and the app asks you where that
      applies. Care that is remembered afterwards counts for nothing.

  - id: advice-split-parties
    title: Split parties
    adventure: dark-necropolis
    origin: book
    part: advice
    text: >-
      **Keep them together on the road.** In the pyramid they will be parted whether they like it or
      not: by the pits in the stair, the hole in the Treasure Chamber, the door of the Fighting Pit,
      the lift, and the false door by the fountain.


      Tick names under **Who goes**, and switch between the groups with the buttons above the scene.
      Each phone is told only what happens where its Warrior is. Change groups every few minutes, at
      a bad moment for the one that you are leaving.


      There is only one lantern, but there is a candle near the gaol, and there are torches by the
      pit. A group that is shut in the pit can climb to Deep Two, and the rest can meet it there by
      way of B’Nakkar’s tomb.


      A shrunken Warrior may be out of play for nights on end. Think twice before you let one go
      through without a rope, and give that player the monsters to roll for in the meantime.


      If they are all set on going through that hole, and you have an adventure of your own to hand,
      it need not lead to the model. It could open on Khemri in the days of the Priest Kings, where
      Nagash wants something that they carry, or on a city in Araby. Either way there is no stepping
      back.

  - id: advice-deaths
    title: Deaths
    adventure: dark-necropolis
    origin: book
    part: advice
    text: >-
      A Warrior at 0 Wounds dies when the turn ends, unless healed first. The app stops to offer any
      cure that is at hand. Some things kill outright, such as the closing walls of the Treasure
      Chamber. Give fair warning of those, and then let them happen.


      The dead can come back by the Wizard’s Resurrection spell, if it is known, or **once** by the
      potions under B’Nakkar’s coffin, at a cost of 1 each from Initiative, Willpower and Luck.
      Nothing brings back a Warrior who has joined the fountain’s guardians.


      Whatever the quest needs passes to a survivor, so no death loses the axe, a scroll or the
      jewel. If the only magic user is dead, the app offers to let the others try the scrolls. Allow
      it, unless you want the campaign to end there.


      A player should not sit out for long. A new Warrior can be one of Laranscheld’s prisoners, or
      a tomb robber found in a spider’s larder. And if a death was your own slip, undo it.

  - id: advice-missed-clues
    title: If they miss a clue
    adventure: dark-necropolis
    origin: book
    part: advice
    text: >-
      Wait until they are stuck, and not merely thinking. Then use **Give hint**, which starts
      gently. The **Clues** tab shows what they know and what they have missed.


      - **No name for the Dwarf king.** His doorwarden sends them to Barak Varr.

      - **No axe.** Have a Dwarf ask, as they leave, what they mean to kill the King with. After the
      Marshes, let it go, and think about tailoring the last fight.

      - **The stones unread.** The trail leads to Khemri anyway.

      - **Handouts 1 to 3 never found.** Nothing is barred, but they have little cause to doubt
      Laranscheld. Make the most of the new plaque and the violet ink.

      - **The door on Deep Two not found.** Let them hear stone grinding behind the wall as they
      pass.

      - **No scroll or rod.** Both are still in the study.

      - **No password.** It costs three treasures. If a friend is in the model, keep hinting.

      - **No Dispel scroll.** Mention the webs again.

      - **The jewel and the axe not joined.** Let everyone hear the ghosts in the Temple of the
      Dead. If that fails, say no more. Waking the King by mistake is a proper ending too.

  - id: advice-questions
    title: Questions that players ask
    adventure: dark-necropolis
    origin: house
    part: advice
    text: >-
      The book does not answer these. The answers here do the plot no harm.


      - **Can we smash the jewel?** Nothing that they carry marks it. If it could be broken, the
      priests would have broken it.

      - **Can we leave it where it is?** Yes, and the King sleeps on until Laranscheld finds other
      heroes. If the entrance has shut, it cannot be opened from inside while the King lasts.

      - **Why did the priests not kill him?** They would have had to wake him first, and they had no
      such axe.

      - **Why does Laranscheld attack us, if he needs us?** A gift would be suspected. Besides, only
      the magic user has to live.

      - **How did he get to the throne before us?** He has a map, and the King’s guards know a
      friend.

      - **Can we take the Grimoire?** From his body, yes. The app has no item for it, so add one to
      a sheet. It whispers at night, and the wizards in Altdorf want it back.

      - **Can the prisoners come with us?** They are starved farmers, and would rather wait by the
      stair.

      - **What is the Black Diamond for?** Whatever you like. It has no rules and no price until you
      give it some.
