deeps:
  - id: deep-3
    title: Deep Three
    adventure: dark-necropolis
    origin: book
    floor: blood
    elevation: 2
    gm_notes: >-
      Laranscheld’s quarters, with the scroll for the Temple of the Sun and the rod for the
      Ascension Chamber. He wants to be robbed: he cannot open the temple, and the Warriors can.
    rules:
      - id: spell-fades
        when: cleared
        explanation: >-
          After Laranscheld’s reception, once no monster is left in either half of the lair, its
          enchantment ends for good. Everyone has their full Move again.
        do:
          - call: lair-falls-quiet

locations:
  - id: luthors-guard-room
    title: The Guard-room
    public_title: a filthy guard-room
    deep: deep-3
    number: 2
    origin: book
    section: Guard Room
    tags: [own-scenery]
    read_aloud: >-
      Things have been kennelled here. Gnawed bones lie in the straw, among scraps of the smocks
      that peasants wear in Sylvania, and a row of mummy cases stands open along one wall. Beyond,
      a doorway is hung with black velvet.
    gm_notes: >-
      Luthor hangs back here while his Ghouls and Mummies rush the chamber, and this time he can be
      killed. The black flagstone is one end of Laranscheld’s bolt-hole from 4. It carries only him
      and his servants, and hurts anyone else.
    looks:
      - if: luthor_dead
        gm_notes: >-
          Luthor is dead. The black flagstone is one end of Laranscheld’s bolt-hole from 4. It
          carries only him and his servants, and hurts anyone else.
    floor: earth
    props:
      - {icon: sarcophagus, x: 0.35, y: 1.6, size: 0.65, colour: yellow}
      - {icon: sarcophagus, x: 0.35, y: 0.7, size: 0.65, colour: yellow}
      - {icon: theater-curtains, x: 2, y: 0.6, size: 0.65, colour: violet, light: 2.2}
      - {icon: crossed-bones, x: 3.5, y: 1.5, size: 0.5}
      - {icon: wheat, x: 3.6, y: 3.6, size: 0.5, colour: yellow}
      - {icon: plain-square, x: 3.5, y: 0.5, size: 0.95, colour: black, if: seen_black_flagstone}
    zones:
      - {monster: luthor-the-gaoler, x: 1, y: 0}
      - {monster: laranscheld, x: 3, y: 0}
    exits:
      - {to: outer-lair, label: The velvet curtain}
      - to: ascension-chamber
        label: Back to the room of four signs
        open_if: lift_deep == 3
        shut: the chamber is at another Deep
    options:
      - id: search
        label: Search the room
        hint: Finds the black flagstone.
        if: not seen_black_flagstone
        do:
          - set: seen_black_flagstone
          - say: >-
              The straw keeps clear of one flagstone, which is perfectly black. It is less like a
              stone than a square hole with the night in it.
            to: here + dead
          - journal: A black flagstone
            id: black-flagstone
            text: >-
              One stone in the filthy guard-room is perfectly black, like a square hole with the
              night in it.
            to: here + dead
          - {say: "It reeks of sorcery, and it leads somewhere.", to: here where it is 'magic-user'}
          - journal: The black flagstone leads somewhere
            id: flagstone-sorcery
            text: It reeks of sorcery.
            to: here where it is 'magic-user'
      - id: black-flagstone
        label: Step on the black flagstone
        hint: 1 Wound for each Battle-level, with no deductions.
        if: seen_black_flagstone
        who: here
        purpose: folly
        do:
          - call: black-flagstone-pain
      - id: hammer
        label: Hammer on the stone door and wait
        hint: Brings the chamber to this Deep, with whoever is in it.
        if: lift_deep != 3
        explanation: >-
          If the Ascension Chamber is at another Deep, hammering calls it here. That takes a turn.
          They hear a long rumble, and something vast comes to rest behind the door.
        do:
          - let: {landing: 3}
          - call: chamber-answers

  - id: outer-lair
    title: The Outer Lair
    public_title: a sombre apartment
    deep: deep-3
    number: 3
    origin: book
    section: Dungeon room
    tags: [own-scenery]
    read_aloud: >-
      After so much bare stone, your boots sink into carpet. Hangings of plum and charcoal smother
      the walls, between portraits of people who were plainly painted after their deaths. A double
      arch divides the apartment, and the far half is all shadow.
    gm_notes: >-
      Lay 3 and 4 together as one room. Two Wight Lords block each arch. Behind them in 4 are eight
      Skeleton Archers and Laranscheld, who shoot and cast into this half every Monsters’ Phase. The
      app does that, and **halves Move** here until both halves are cleared.


      With two Wight Lords down, an arch is open. Break through it, or his summons will never end.
    looks:
      - if: lair_cleared
        read_aloud: >-
          The hangings are slashed and the carpet is gritty with bone. The air has lost its weight.
        gm_notes: >-
          The lair is cleared, and Move is back to normal. All that matters is in the study, 4.
    props:
      - {icon: theater-curtains, x: 1.5, y: 0.35, size: 0.6, colour: violet, light: 2}
      - {icon: portrait, x: 2.7, y: 0.3, size: 0.5, colour: yellow}
      - {icon: portrait, x: 3.8, y: 3, size: 0.45, colour: yellow}
      - {icon: theater-curtains, x: 3.7, y: 1.8, size: 0.6, colour: violet, light: 2}
    zones:
      - {x: 2, y: 2, width: 2, height: 2}
      - {monster: wight-lord, x: 0, y: 0, height: 4}
    exits:
      - to: inner-lair
        label: The double arch
        see_through: true
        open_if: count(monsters where it is 'wight-lord' or it has 'holding-the-arch') <= arch_guard_limit
        shut: Wight Lords block both arches
      - {to: luthors-guard-room, label: The velvet curtain}
    fights:
      - title: Laranscheld and his guard
        do: [{call: the-reception}, {move: all_monsters, to: outer-lair}]
    rules:
      - id: reception
        when: enter
        once_per: adventure
        explanation: >-
          On their first visit their limbs grow heavy, and a voice jeers from the dark. It says that
          only the jewel in the Temple of the Sun can destroy his King, and that the one spell to
          open that door is his.


          - Place **4 Wight Lords**, two in each arch. They never leave their posts. An arch is open
          once two are down.

          - Place **Laranscheld** and **8 Skeleton Archers** in the Inner Lair.

          - Each archer shoots at once, at a random standing Warrior.
        do:
          - let: {guard_post: place}
          - surprise: Laranscheld is waiting, with Wight Lords and archers
            do:
              - let: {place: guard_post}
              - call: the-reception
      - id: heavy-limbs
        when: enter
        order: 60
        for_each_warrior: true
        if: not lair_cleared and not actor has 'leaden'
        explanation: >-
          Until the lair is cleared, a Warrior in this room has half Move, rounded down but at least
          1.
        do:
          - {give: leaden, to: actor, value: "actor.movement - max(1, actor.movement / 2)", quiet: true}
      - id: light-again
        when: leave
        explanation: >-
          Warriors who leave this room have their full Move again.
        do:
          - {take: movers.things where it is 'leaden', quiet: true}
      - id: spells-from-afar
        summary: Laranscheld casts two spells from beyond the arch
        when: monsters_phase
        order: 30
        if: (all_monsters where location.deep is 'deep-3' and not any(location.occupants)) is 'laranscheld'
        explanation: >-
          While Laranscheld is on this Deep with no Warrior in his room, he casts **two Necromantic
          spells** into this one every Monsters’ Phase. Roll 1D6 first: on a 5 or 6 the Grimoire
          adds 1 to their effect.
        do: &cast-from-afar
          - each: all_monsters where it is 'laranscheld'
            as: self
            do:
              - call: consult-the-grimoire
              - repeat: 2
                until: not self.standing or not any(here where standing)
                do:
                  - call: cast-necromantic-spell
      - id: arrows-from-afar
        summary: The archers shoot through the arch
        when: monsters_phase
        order: 60
        if: (all_monsters where location is 'inner-lair') is 'skeleton-archer' and not any('inner-lair'.occupants)
        explanation: >-
          Until a Warrior gets into the Inner Lair, each Skeleton Archer there shoots at a random
          standing Warrior here, every Monsters’ Phase.
        do:
          - call: volley-through-the-arch
    options:
      - id: through-the-arch
        label: Break through an arch
        hint: Everyone goes into 4, and the fight goes with them.
        if: any(all_monsters where location is 'inner-lair') and place.ways is 'inner-lair'
        in_fight: true
        explanation: >-
          Once two Wight Lords are down, the Warriors can push into the Inner Lair in mid-fight. The
          monsters here go with them.
        do:
          - {move: here + monsters, to: inner-lair}
      - id: shoot-through
        label: Shoot through an arch
        hint: One shot at an archer, or at Laranscheld.
        if: any(all_monsters where location is 'inner-lair') and any(here where missile_strength > 0)
        who: here where missile_strength > 0 and pinned < 1
        target: all_monsters where location is 'inner-lair'
        in_fight: true
        once_per: turn
        for_each_warrior: true
        explanation: >-
          Once a turn, each Warrior who has a missile weapon and is not pinned may shoot at any
          monster in the Inner Lair.
        do:
          - {attack: target, by: actor, missile: true}
      - id: shake-off
        label: Fight the heaviness
        hint: A hard Willpower test, for full Move this turn.
        if: here has 'leaden'
        who: here where it has 'leaden'
        in_fight: true
        once_per: turn
        for_each_warrior: true
        explanation: >-
          Each slowed Warrior may try once a turn, even in a fight. If 1D6 + Willpower reaches 10,
          that Warrior has full Move for the rest of the turn.
        do:
          - test: willpower
            needs: 10
            pass:
              - {give: unburdened, to: actor, until: turn}
      - id: dispel-heaviness
        label: Cast Dispel Magic on the room
        hint: 4 Power and a roll of 4+ give everyone full Move this turn.
        if: here has 'leaden' and here has 'dispel-magic'
        who: here where it has 'dispel-magic'
        cost: {power: 4}
        in_fight: true
        once_per: turn
        explanation: >-
          Once a turn, for 4 Power, the caster rolls 1D6. On a 4 or more, everyone here has full
          Move for the rest of the turn.
        do:
          - {let: {chance: D6}, label: "Dispel Magic, on a 4+", by: actor}
          - {give: unburdened, to: here, until: turn, if: chance >= 4}

  - id: inner-lair
    title: The Inner Lair
    public_title: a cluttered study
    deep: deep-3
    number: 4
    origin: book
    section: Dungeon room
    tags: [own-scenery]
    read_aloud: >-
      This end is a study. There is a bed that has not been slept in, a lectern, and a desk awash
      with papers and spilt violet ink. In the farthest corner, one flagstone is as black as a
      hole.
    gm_notes: >-
      As soon as a Warrior sets foot here, Laranscheld steps back onto the black flagstone with the
      Grimoire and is in 2. You choose whether he flees or fights on, and he can still flee later.
      **The party needs the scroll and the rod** from his desk.
      Of the three handouts, 6 is his own forgery.
    stopping_point: >-
      Deep Three is one long fight, and the desk is its reward. End by handing over the three
      papers, so that the players have until next time to believe the wrong one.
    solved_if: forgery_suspected
    hints:
      - For a man who meant to keep his secrets, he has left them very tidily laid out.
      - The clean scroll says just what the hooded man shouted at you. How obliging of him.
      - One of these ancient documents is a good deal cleaner than the others.
      - The instructions for killing the King are in the same ink as the puddle on the desk.
    looks:
      - if: lair_looted
        gm_notes: >-
          They have the scroll for the Temple of the Sun, and the rod for the Ascension Chamber. Of
          the three handouts, **6 is Laranscheld’s own forgery**.
      - if: lair_cleared
        gm_notes: >-
          **The party needs the scroll and the rod** from Laranscheld’s desk. Of the three handouts,
          6 is his own forgery.
    props:
      - {icon: bed, x: 3.6, y: 2.5, size: 0.75, colour: rose}
      - {icon: desk, x: 0.5, y: 0.5, size: 0.85, colour: orange}
      - {icon: quill-ink, x: 0.2, y: 0.5, size: 0.4, colour: violet, light: 2.4}
      - {icon: book-pile, x: 0.3, y: 1.5, size: 0.5}
      - {icon: open-book, x: 0.35, y: 3.5, size: 0.5, light: 1.5}
      - {icon: plain-square, x: 3.5, y: 0.5, size: 0.95, colour: black}
    zones:
      - {x: 0, y: 3, width: 4}
      - {monster: laranscheld, x: 2, y: 0}
      - {monster: skeleton-archer, x: 0, y: 1, width: 4}
      - {monster: skeleton-archer, x: 0, y: 0, width: 2}
    exits:
      - {to: outer-lair, label: The double arch, see_through: true}
    rules:
      - id: bolt-hole
        when: enter
        if: monsters is 'laranscheld'
        once_per: adventure
        explanation: >-
          The first time that a Warrior gets in, the hooded man bows and gives his name, Gunther
          Laranscheld. He steps back onto the black flagstone with his book, and is in the
          Guard-room. Choose one:


          - **He escapes.** Stone grinds far away. Take him off the board: he will be waiting by the
          King’s throne.

          - **He fights on** from the Guard-room, and they hear him laughing behind them.


          If that leaves no monster in the lair, its enchantment ends.
        do:
          - surprise: Laranscheld steps back onto the black flagstone
            do:
              - say: >-
                  The hooded man tucks a great black book under his arm, and bows. “Gunther
                  Laranscheld. You will not have long to remember it.” He takes one step backward,
                  and is not there.
                to: here + dead
              - set: laranscheld_named
              - {journal: Find Gunther Laranscheld, id: find-laranscheld, done: true, to: here + dead}
              - journal: Gunther Laranscheld
                id: hooded-man
                under: people
                monster: laranscheld
                text: >-
                  The hooded man with the great black book. He gave us his name in his study, took
                  one step backward, and was not there.
                to: here + dead
              - recap: >-
                  The hooded man bowed, gave you his name as Gunther Laranscheld, and stepped
                  backward out of his study into nothing.
                importance: 3
                to: here + dead
              - {move: all_monsters where it is 'laranscheld', to: luthors-guard-room}
              - ask: Laranscheld is in the Guard-room. What does he do?
                choices:
                  - label: He escapes, to wait by the King’s throne
                    do:
                      - call: laranscheld-escapes
                  - label: He stays, and fights on from there
                    do:
                      - say: His laughter starts again, from the way you came in.
                        to: here + dead
              - call: lair-falls-quiet
      - id: spells-from-behind
        summary: Laranscheld casts two spells from the Guard-room
        when: monsters_phase
        order: 30
        if: >-
          (all_monsters where location is 'luthors-guard-room') is 'laranscheld'
          and not any('luthors-guard-room'.occupants + 'outer-lair'.occupants)
        explanation: >-
          While Laranscheld is in the Guard-room, and no Warrior is there or in the Outer Lair, he
          casts **two Necromantic spells** into this room every Monsters’ Phase. Roll 1D6 first: on
          a 5 or 6 the Grimoire adds 1 to their effect.
        do: *cast-from-afar
    options:
      - id: ransack
        label: Ransack the study
        hint: Handouts 4, 5 and 6, the golden rod and a Stone Icon.
        if: not lair_looted
        explanation: >-
          Once only. They find these, and no roll is needed:


          - A brittle scroll, which opens the Temple of the Sun. Hand out The spell scroll.

          - Leaves torn from a Dwarf book. Hand out The missing pages of the Book of Grudges.

          - A clean scroll. Hand out Laranscheld’s forgery, without calling it that.

          - The golden rod for the Ascension Chamber, behind the bed. A magic user or a Dwarf feels
          its magic.

          - A paperweight, which is the Stone Icon of Ghamaluk.
        do:
          - set: lair_looted
          - say: >-
              On top of the desk lie a brittle scroll, a clean one, and some thick leaves torn from
              a Dwarf book. A little stone idol serves as a paperweight. Behind the bed leans a
              golden rod as tall as a man.
            to: here + dead
          - {reveal: sun-verse, to: here + dead}
          - {reveal: torn-pages, to: here + dead}
          - {reveal: forged-scroll, to: here + dead}
          - journal: The brittle scroll
            id: verse
            text: >-
              Its verse asks to be held to the flame at the sun’s door. It goes on to a little city,
              and a word that makes gems and friends grow tall again.
            to: here + dead
          - journal: The torn pages
            id: torn-pages
            text: >-
              The Thundrumms cut the stones in the marsh for pale travellers, who betrayed Ekrund.
              Grimdrang stormed the land of Van Damneg, the Dread King, and told nobody what he
              learnt there. Then he spent a year forging an axe.
            to: here + dead
          - journal: The clean scroll
            id: clean-scroll
            text: >-
              It speaks for the priests of Alcadizzar, and says that steel and fire cannot end the
              Dread King. It says to take the Black Jewel from the Temple of the Sun and set it
              within his ribs.
            to: here + dead
          - recap: >-
              You ransacked a study in the pyramid, and came away with a golden rod, a verse, some
              torn Dwarf pages and a scroll on how to end the Dread King.
            importance: 3
            to: here + dead
          - let: {scholar: "first((here where it is 'magic-user') + here)"}
          - {give: sun-scroll, to: scholar}
          - {give: grudge-pages, to: "first((here where it is 'dwarf') + here)"}
          - {give: golden-rod, to: scholar}
          - say: The golden rod prickles with magic under your hand.
            to: here where it is 'magic-user' or it is 'dwarf'
          - journal: The golden rod is magical
            id: rod-magic
            text: It prickles under the hand.
            to: here where it is 'magic-user' or it is 'dwarf'
          - give: stone-icon-of-ghamaluk
      - id: study-verse
        label: Study the brittle scroll
        hint: A magic user sees that it is two spells in one.
        if: lair_looted and not verse_studied and here is 'magic-user'
        who: here where it is 'magic-user'
        do:
          - set: verse_studied
          - say: >-
              There are two spells plaited together in this verse. The first opens a gateway to the
              sun. The second gives things back their proper size.
            to: actor
          - journal: Two spells in one verse
            id: two-spells
            text: >-
              The first spell on the brittle scroll opens a gateway to the sun. The second gives
              things back their proper size.
            to: actor
      - id: compare-papers
        label: Look harder at the clean scroll
        hint: Only if they are suspicious. An Initiative test shows the ink and the hand.
        if: lair_looted and not forgery_suspected
        who: here
        once_per: adventure
        for_each_warrior: true
        do:
          - test: initiative
            needs: 9
            secret: true
            pass:
              - set: forgery_suspected
              - say: >-
                  The parchment is supple, for its age. The ink has a violet cast. And those
                  cramped, backward-leaning letters are all over the papers on this desk.
                to: actor
              - journal: The hand on the clean scroll
                id: clean-scroll-hand
                text: >-
                  The parchment is supple for its age, and the ink has a violet cast. The same
                  cramped letters are all over the papers on the desk.
                to: actor
              - recap: >-
                  You noticed that the clean scroll was in the same hand as the papers on the study
                  desk.
                to: actor
            fail:
              - {say: "It has kept remarkably well.", to: actor}
      - id: black-flagstone
        label: Step on the black flagstone
        hint: 1 Wound for each Battle-level, with no deductions.
        who: here
        in_fight: true
        purpose: folly
        do:
          - call: black-flagstone-pain

procedures:
  - id: the-reception
    title: Laranscheld’s reception
    origin: book
    do:
      - set: lair_roused
      - set: heard_boast
      - say: >-
          Your limbs turn to wet sand. Armoured dead step into both arches, and a voice
          drawls from the dark behind them. “Late, and stupid with it. You want the jewel in
          the Temple of the Sun, I suppose, since nothing else can destroy my King. Well, you
          shan’t have it. There is one spell that opens that door, you maggots, and it is
          mine!”
        to: here + dead
      - journal: Get the jewel from the Temple of the Sun
        id: get-the-jewel
        if: not jewel_taken
        under: aims
        text: >-
          A voice in the sombre apartment said that nothing else can destroy his King. He boasted
          that one spell opens the door, and that it is his.
        to: here + dead
      - recap: >-
          A voice from the dark jeered that only the jewel in the Temple of the Sun could destroy
          his King, and that you would never have it.
        importance: 3
        to: here + dead
      - {spawn: wight-lord, count: 4}
      # Tailoring can change their kind and number. Half of them hold each arch.
      - {give: holding-the-arch, to: arrivals, quiet: true}
      - {set: arch_guard_limit, to: count(arrivals) / 2}
      - {spawn: laranscheld, at: inner-lair}
      - journal: The hooded man
        id: hooded-man
        under: people
        monster: laranscheld
        text: >-
          He was waiting beyond a double arch, behind his armoured dead. He called us late and
          stupid, and spoke of “my King”.
        to: here + dead
      - {spawn: skeleton-archer, count: 8, at: inner-lair}
      - say: Bowstrings sing out of the shadows.
        to: here + dead
      - call: volley-through-the-arch

  - id: laranscheld-escapes
    title: Laranscheld escapes
    origin: book
    do:
      - set: laranscheld_escaped
      - say: >-
          {if(laranscheld_named, 'Laranscheld', 'The hooded man')} is gone. Far off, stone grinds on
          stone, and dies away. Later it grinds back.
      - recap: >-
          {if(laranscheld_named, 'Gunther Laranscheld', 'The hooded man')} got away from you, to the
          sound of stone grinding far off.
        importance: 3
      - banish: all_monsters where it is 'laranscheld'

  - id: ghouls-rush
    title: Luthor’s pack rushes the chamber
    origin: book
    do:
      - set: ghouls_loosed
      - say: >-
          The door is barely off its catch when it bursts in, and Ghouls spill over one another into
          the room. Bandaged shapes plod after them.
        to: here + dead
      - recap: >-
          You opened the far door of the room of four signs, and Ghouls spilled in on top of you.
        to: here + dead
      - ask: How do the Ghouls come in?
        choices:
          - label: By surprise
            do:
              - {spawn: ghoul, count: 2D6, ambush: true}
          - label: By surprise, and toughened (+4 Wounds, +1 Strength)
            do:
              - {spawn: ghoul, count: 2D6}
              - {give: elixir-fed, to: arrivals, quiet: true}
              - {monsters_attack: arrivals, free: true}
          - label: The Warriors were ready for them
            do:
              - {spawn: ghoul, count: 2D6}
      # The chamber is closed, so the Ghouls cannot flee.
      - {take: monsters.things where it is 'break', quiet: true}
      - {spawn: mummy, count: 1D6}
      - if: not luthor_dead
        then:
          - {spawn: luthor-the-gaoler, at: luthors-guard-room}
          - say: Well to the rear, a hunchback is laying about the stragglers with a club.
            to: here + dead
          - journal: The hunchback
            id: hunchback
            if: not (luthor_fled or knows_captors)
            under: people
            monster: luthor-the-gaoler
            text: We saw him behind the Ghouls, driving the stragglers on with a club.
            to: here + dead

  - id: black-flagstone-pain
    title: The black flagstone
    origin: book
    do:
      - say: "The blackness takes hold of {actor}, finds a stranger, and wrings every nerve."
        to: here + dead
      - journal: The black flagstone hurts
        id: black-flagstone
        text: "{actor} stood on it. It knows a stranger, and wrings every nerve."
        to: here + dead
      - wound: actor.level

  - id: volley-through-the-arch
    title: The archers shoot through the arch
    origin: book
    do:
      - each: all_monsters where it is 'skeleton-archer' and location is 'inner-lair'
        as: archer
        do:
          - {attack: random(here where standing), by: archer, missile: true}

  - id: lair-falls-quiet
    title: The enchantment on the lair ends
    origin: book
    do:
      - if: lair_roused and not lair_cleared and not any(all_monsters where location is 'outer-lair' or location is 'inner-lair')
        then:
          - set: lair_cleared
          - {take: party.things where it is 'leaden', quiet: true}
          - say: The weight goes out of the air, and your limbs are your own again.

traits:
  - id: leaden
    title: Leaden limbs
    origin: book
    group: state
    text: You move at half your usual rate.
    modifiers:
      movement: if(self has 'unburdened', 0, -this.value)

  - id: unburdened
    title: Unburdened
    group: state
    text: You move at your full rate for the rest of this turn.

  - id: holding-the-arch
    title: Holding the arch
    origin: book
    text: It blocks the way to the study, and cannot be lured from its post.
    modifiers: {guards: 1}

  - id: elixir-fed
    title: Fed on elixir
    text: +4 Wounds and +1 Strength.
    modifiers: {wounds: 4, strength: 1}

flags:
  - {id: ghouls_loosed, title: The door to Deep Three has been opened}
  - {id: seen_black_flagstone, title: The Guard-room has a black flagstone}
  - {id: lair_roused, title: Laranscheld has sprung his reception}
  - {id: arch_guard_limit, title: An arch is open with this many of its guards left, default: 2}
  - {id: lair_cleared, title: Laranscheld’s lair is cleared}
  - {id: heard_boast, title: Laranscheld says that a jewel in the temple destroys the King, clue: true}
  - {id: laranscheld_named, title: They know the hooded man for Laranscheld}
  - {id: lair_looted, title: They have the papers and the rod from Laranscheld’s study, clue: true}
  - {id: verse_studied, title: The verse opens the sun’s door and restores the shrunken, clue: true}
  - {id: forgery_suspected, title: The clean scroll is in Laranscheld’s own hand, clue: true}
