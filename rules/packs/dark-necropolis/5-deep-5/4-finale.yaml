monsters:
  - id: dread-king
    title: Van Damneg, the Dread King
    public_title: the Dread King
    named_if: king_awake and (knows_axe or names_explained or lair_looted)
    at_rest: the figure on the throne
    origin: book
    unique: true
    tags: [undead, caster]
    gm_notes: >-
      He never leaves his throne, and fights only those who climb to it. Nothing can harm him until
      his jewel is back in his chest.
    picture: portraits/dread-king.webp
    profile:
      {wounds: 34, weapon_skill: 6, ballistic_skill: 1, strength: 5, toughness: 4, initiative: 5, attacks: 4, armour: 3, damage_dice: 3, guards: 1, stands_off: 1}
    gold: 2780
    has: [necromantic-magic 3, magic-dispel 4, magic-resistance 4, magic-item 3, magic-weapon 1, regenerate 2]
    modifiers:
      dormant: not king_awake
      to_be_hit: if(king_awake and not king_weakened, -2, 0)
    rules:
      - id: within-reach
        when: target
        side: defending
        order: 1
        if: not king_awake and melee and attacker has 'black-jewel'
        do:
          - let: {cancelled: true}
          - {engage: self, with: nobody}
          - emit: jewel_in_reach
      - id: tugs-at-the-jewel
        when: jewel_in_reach
        once_per: turn
        do:
          - surprise: The jewel is within two squares of the King
            do:
              - call: jewel-is-pulled
      - id: sitting-target
        when: hit
        side: defending
        order: 99
        if: not king_awake
        do:
          - let: {hits: true}
      - id: blow-on-a-corpse
        when: negate
        side: defending
        order: 1
        if: not king_awake and not (melee and jewel_in_axe and attacker.weapon is 'grimdrangs-axe')
        do:
          - let: {cancelled: true}
          - {engage: self, with: nobody}
          - note: Only Grimdrang’s Axe can wake him, and {attacker} did not strike with that.
            if: jewel_in_axe
      - id: jewelled-blow
        when: negate
        side: defending
        order: 99
        if: not king_awake and melee and jewel_in_axe and attacker.weapon is 'grimdrangs-axe'
        do:
          - let: {cancelled: false}
          - call: axe-wakes-the-king
      - id: already-dead
        when: deductions
        side: defending
        order: 99
        if: not king_awake
        do:
          - let: {cancelled: true}
          - note: Nothing can harm the King until his jewel is back in his chest.
      - id: spell-on-a-corpse
        when: spell_effect
        side: defending
        order: 1
        if: not king_awake
        do:
          - let: {cancelled: true}
      - id: feels-the-axe
        when: apply
        side: defending
        order: 99
        if: king_awake and not king_risen
        do:
          - emit: king_rises
      # In case something turned the waking blow aside before it could be applied.
      - id: slow-to-rise
        when: monsters_phase
        order: 1
        if: king_awake and not king_risen
        do:
          - emit: king_rises
      - id: rises
        when: king_rises
        if: self.standing and not king_risen
        do:
          - call: kings-first-words
      # The salvo with which he wakes is that turn's magic.
      - id: spent-for-now
        when: casting
        side: attacking
        order: 1
        if: turn == king_woke_on
        do:
          - let: {cancelled: true}
      - id: jewel-mends-him
        summary: The jewel gives him back 1D6 Wounds
        when: turn_end
        order: 41
        if: king_awake and not king_weakened and self.standing
        do:
          - {heal: 1D6, to: self}
      - id: destroyed
        when: slain
        side: defending
        do:
          - set: king_dead
          - set: king_awake
          - {set: entrance_sealed, to: false}
          - say: >-
              The jewel cracks across. The King comes apart from the feet up, like a log burning
              through, and the jaw is the last to go. “I have… your namesss. I shall keep them… by
              me. You will all… come down… to me… in the end.”
          - {journal: Slay the Dread King, id: slay-the-king, done: true}
          - journal: The Dread King
            id: dread-king
            under: people
            monster: dread-king
            text: >-
              The jewel cracked, and he came apart from the feet up. He says that he has our names,
              and that we shall all come down to him in the end.
          - recap: >-
              As the jewel cracked in his chest, the Dread King promised that you would all come
              down to him in the end.
            importance: 3
          - note: The way out of the pyramid is open again, if it was ever sealed.

procedures:
  - id: seat-the-king
    title: The King on his throne
    origin: book
    do:
      - {spawn: dread-king, at: dread-kings-tomb, if: not king_dead}

  - id: jewel-is-pulled
    title: The King calls to his jewel
    origin: book
    do:
      - say: "The jewel gives a great thump, tears itself from {actor}, and flies at the throne."
        to: here + dead
      # However quick the party is, its quickest Warrior needs a 5.
      - test: initiative
        who: here where standing
        needs: max(here.initiative) + 5
        label: Snatch at the jewel
      - if: any(passed)
        then:
          - {take: here.things where it is 'black-jewel', to: first(passed), quiet: true}
          - say: "{first(passed)} plucks it out of the air. It drags towards the throne like a dog on a leash."
            to: here + dead
          - journal: The jewel wants the throne
            id: jewel-pulls
            text: >-
              It tore itself loose and flew at the throne. We caught it, and it drags that way like
              a dog on a leash.
            to: here + dead
          - note: It will fly again next turn, unless they back away or set it in the axe.
          - cancel: jewel-strains
          - after: 1
            id: jewel-strains
            label: The King tugs at the jewel again
            do:
              - each: here where it has 'black-jewel' and not king_awake
                do:
                  - ask: Is {actor} still within two squares of the throne?
                    choices:
                      - {label: "Yes, and the jewel flies again", do: [{call: jewel-is-pulled}]}
                      - label: No, that Warrior has backed away
        else:
          - call: jewel-wakes-the-king

  - id: jewel-wakes-the-king
    title: The jewel wakes the King
    origin: book
    do:
      - cancel: jewel-strains
      - {take: party.things where it is 'black-jewel', quiet: true}
      - set: king_awake
      - say: >-
          The jewel lodges in his chest, and beats. Black flames stand up all round the throne. The
          skull tips back, and laughs, and goes on laughing.
        to: here + dead
      - recap: >-
          The black jewel lodged in the Dread King’s chest and began to beat, and he woke laughing.
        importance: 3
        to: here + dead
      - emit: king_rises

  - id: axe-wakes-the-king
    title: The axe wakes the King
    origin: book
    do:
      - set: king_awake
      - set: king_weakened
      - say: >-
          The jewel goes home into his chest with a foot of Dwarf steel behind it. Life and the
          wound reach him together, and his shriek is half triumph. It leaves {actor} reeling.
        to: here + dead
      - recap: >-
          {actor} drove the jewelled axe into the Dread King’s chest, and life and the wound reached
          him together.
        importance: 3
        to: here + dead
      - {give: reeling, to: actor, value: actor.attacks, until: turn}
      - {engage: monsters where it is 'dread-king', with: actor}

  - id: kings-first-words
    title: The King rises
    origin: book
    do:
      - set: king_risen
      - {take: monsters.things where it is 'holding-back', quiet: true}
      - let: {victim: random(here where standing)}
        secret: true
      - say: >-
          He speaks, in a tongue that died before your gods were born. Then cold fingers go through
          your memories, turning out every drawer, until they find the words. “Little… thievesss.
          How kind. I had forgotten… what it is… to have a pulse. Now I shall have… the ressst.” One
          finger lifts, and finds {victim}. “You… firssst.”
        to: here + dead
      - journal: The Dread King
        id: dread-king
        under: people
        monster: dread-king
        text: >-
          He has a pulse again, and has been through our memories for the words to thank us. Now he
          means to have the rest.
        to: here + dead
      - journal: Slay the Dread King
        id: slay-the-king
        under: aims
        text: He is awake on his throne, with the black jewel in his chest.
        to: here + dead
      - {each: victim, as: target, do: [{call: soul-drain}]}
      - {each: victim where alive, as: target, do: [{call: deathchill}]}
      - {spawn: skeleton-archer, count: 2D6}
      - {spawn: ghoul, count: 6}
      - {spawn: mummy, count: 1D6}
      - {set: king_woke_on, to: turn}
      - note: Place the archers first, on the balconies beside the ramp.
      - ask: The King has been through their minds. Does it drive them mad?
        choices:
          - label: No, they are only shaken
          - label: A Willpower test each, or mad until the end of next turn
            do:
              - test: willpower
                who: here where standing
                fail:
                  - {give: raving, to: actor, turns: 1}

  - id: laranscheld-at-the-throne
    title: Laranscheld at the throne
    origin: book
    do:
      - journal: Find Gunther Laranscheld
        id: find-laranscheld
        done: true
        if: not laranscheld_named
        to: here + dead
      - set: laranscheld_named
      - if: jewel_in_axe and here has 'grimdrangs-axe'
        then:
          - say: >-
              Laranscheld strolls out from behind the throne with his arms wide. Then he sees what is
              set in the axe. “No. No, that is not what it said to do!”
            to: here + dead
          - journal: Gunther Laranscheld
            id: hooded-man
            under: people
            monster: laranscheld
            text: >-
              He was waiting behind the throne. When he saw the jewel in the axe he cried, “That is
              not what it said to do!”
            to: here + dead
          - recap: >-
              Laranscheld came out from behind the throne to welcome you, until he saw what was set
              in the axe.
            to: here + dead
        else:
          - if: here has 'black-jewel'
            then:
              - say: >-
                  Laranscheld strolls out from behind the throne, and wrings his hands very badly.
                  “Alas, you have the jewel, and I am undone. Whatever you do, come no closer.”
                to: here + dead
              - journal: Gunther Laranscheld
                id: hooded-man
                under: people
                monster: laranscheld
                text: >-
                  He was waiting behind the throne. He says that he is undone now that we have the
                  jewel, and that we must come no closer.
                to: here + dead
              - recap: >-
                  Laranscheld came out from behind the throne, wringing his hands very badly, and
                  begged you to bring the jewel no closer.
                to: here + dead
            else:
              - say: >-
                  Laranscheld strolls out from behind the throne, and his smile curdles. “You came
                  without it? I left you a scroll, a rod and a notice on the door!”
                to: here + dead
              - journal: Gunther Laranscheld
                id: hooded-man
                under: people
                monster: laranscheld
                text: >-
                  He was waiting behind the throne, and was put out that we came “without it”. He
                  says that he left us a scroll, a rod and a notice on the door.
                to: here + dead
              - recap: >-
                  Laranscheld came out from behind the throne, and complained that he had left you a
                  scroll, a rod and a notice on the door.
                importance: 3
                to: here + dead
      - spawn: laranscheld
      - if: here has 'black-jewel' and not king_awake
        ask: What does Laranscheld do?
        choices:
          - label: He watches until the King wakes, unless he is attacked
            do:
              - {give: holding-back, to: arrivals, quiet: true}
          - label: He attacks at once

  - id: epilogue
    title: After the adventure
    origin: book
    do:
      - say: >-
          You come out into a desert dawn, and behind you the Twisted Spire is only a crooked rock.
          No bells will ring for this. From here to Altdorf people will get up, grumble at the
          weather and never learn what nearly came for them. {party} will know.
      - recap: You walked out of the Twisted Spire into a desert dawn, and no bells rang for you.
        importance: 3
      - {say: "You raise a cairn by the door, for {dead}.", if: any(dead)}
      - say: The people you freed from the cell have a long walk home to Sylvania, and want to make it with you.
        if: prisoners_freed
      - say: Laranscheld marched a great many prisoners into that pyramid. None of them has come out with you.
        if: not prisoners_freed
      - say: "In a sunlit room at the top of the spire, a very small voice is still calling: {party where it has 'miniature'}."
        if: party has 'miniature'
      - say: "Among the bones of a walled-up temple, someone is waiting to be found: {party where it has 'adrift'}."
        if: party has 'adrift'
      - say: Grimdrang’s Axe has been a long time from home. The King in Karaz-a-Karak will want it back, and the story with it.
        if: party has 'grimdrangs-axe'
      - say: >-
          The torn pages belong in Barak Varr, where a grudge can now be struck out. Their last line
          is still unfinished: nobody knows what became of the Dwarfs who went south from Ekrund.
        if: party has 'grudge-pages'
      - say: One line of fresh footprints leads away over the dunes. Laranscheld lives, and he still has the Grimoire.
        if: not laranscheld_dead
      - {say: "Luthor was never accounted for, and he bears a grudge as well as any Dwarf.", if: not luthor_dead}
      - {say: "High in the spire, a dead dragon keeps watch for a master who will not be coming.", if: not dragon_dead}
      - note: >-
          If the players never pieced the story together, let the Dwarfs tell it: the jewel was the
          King’s soul, and Laranscheld lured them here to fetch it for him.

tables:
  - id: kings-summons
    title: The sleeping King’s summons
    tags: [minor]
    origin: book
    rows:
      - {roll: 1-2, title: 1D6 Skeletons, monsters: [{monster: skeleton, count: 1D6}]}
      - {roll: 3-4, title: 1D6 Tomb Guardians, monsters: [{monster: tomb-guardian, count: 1D6}]}
      - {roll: 5-6, title: 1D6 Mummies, monsters: [{monster: mummy, count: 1D6}]}

traits:
  - id: raving
    title: Raving
    group: state
    text: Your thoughts are all over the floor. You can neither move nor fight until the end of next turn.
    modifiers: {helpless: 1}

  - id: reeling
    title: Reeling
    origin: book
    group: state
    text: That shriek has cost you the rest of your Attacks this turn.
    modifiers: {attacks: -this.value}

flags:
  - {id: king_awake, title: The Dread King has woken, shown: true}
  - {id: king_weakened, title: The jewelled axe has broken the King’s power, shown: true}
  - {id: king_risen, title: The King has spoken and called up his servants}
  - {id: king_woke_on, title: The turn on which the King woke, default: 0}
