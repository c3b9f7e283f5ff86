locations:
  - id: fountain-of-immortality
    title: The Fountain of Immortality
    public_title: a chamber with a fountain
    deep: deep-5
    number: 8
    origin: book
    section: Fountain of Light
    tags: [own-scenery]
    read_aloud: >-
      After all that dust, the sound of it is like music. Clear water leaps from a white basin and
      falls back, as it must have done since before there was an Empire. A line of worn letters runs
      round the foot.
    gm_notes: >-
      The real room, on the right of 2. The secret door in the far wall leads to the King.


      A drinker rolls a die for every 5 Starting Wounds, and gains a Wound for good for each 6 if
      6s outnumber 1s, or loses one for each 1 if 1s outnumber 6s. The first drink raises **1D6
      guardians**, with a Wizard besides on a roll of 1-3. They urge a second drink. That needs a
      Willpower test, or the drinker joins them.
    no_return: >-
      Once the Inversion is broken, whatever the water does to Starting Wounds is for good. A
      Warrior who drinks again and fails the test joins the guardians, and nothing brings that one
      back.
    solved_if: not inverted
    hints:
      - The water wets the floor, but has anyone’s sleeve been wet?
      - This room is only a reflection of a room, and so is its hidden door.
      - The spell has to be dispelled. The scroll for it is in the Spiders’ Lair.
    looks:
      - if: inverted
        gm_notes: >-
          Only a **reflection** of the real room, so lay it on the left of 2. The water does nothing
          and wets nobody, and the secret door goes nowhere. The scroll from 6 works here.
    floor: marble
    props:
      - {icon: water-fountain, x: 2, y: 3, size: 1.7, colour: blue, light: 3.5, solid: true}
    zones:
      - {monster: fountain-wizard, x: 0, y: 0}
      - {monster: fountain-guardian, x: 0, y: 1, width: 4}
    exits:
      - to: last-corridor
        label: Secret door in the far wall
        found_if: far_door_found
        open_if: not inverted
        shut: only a reflection, while the Inversion holds
      - {to: mirrored-corridor, label: Back to the passage}
    fights:
      - title: The guardians of the fountain
        do: [{table: fountain-guardians}, {call: guardians-turn}]
    options:
      - id: read-scroll
        label: Read out the Dispel scroll
        hint: Breaks the Inversion, and makes this room real.
        if: inverted and scroll_understood and here has 'mirror-scroll' and (here is 'magic-user' or laymen_may_read)
        who: here where it is 'magic-user' or laymen_may_read
        explanation: >-
          A magic user who has puzzled out the Dispel scroll reads it aloud, and it flakes away. The
          Inversion breaks, and left becomes right. A hidden door stands ajar on the right of the
          passage, and the wall across from it falls with a roar.


          Move the fountain to the right of 2, and lay the Idol Chamber on the left.
        do:
          - call: break-the-inversion
      - id: read-inscription
        label: Decipher the inscription
        hint: An Initiative test, for a Warrior who can read.
        if: not read_inscription
        who: here where not it is 'barbarian'
        once_per: turn
        do:
          - test: initiative
            pass:
              - set: read_inscription
              - say: >-
                  {actor} spells it out. “Drink, bold heart, and lay your troubles by. The songs
                  will say you never came to die. Guard well this gift: no other spring can give
                  what all who bear a sword most crave, to live.”
                to: here + dead
              - journal: The fountain’s inscription
                id: inscription
                text: >-
                  It bids the bold drink and lay their troubles by. No other spring, it says, can
                  give what all who bear a sword most crave: to live.
                to: here + dead
      - id: taste-reflection
        label: Drink, or splash about
        hint: Pleasant, and it has no effect at all.
        if: inverted
        who: here
        once_per: adventure
        for_each_warrior: true
        do:
          - say: "{actor} scoops up the water. It is cool and sweet, and spatters the floor."
            to: here + dead
          - test: initiative
            secret: true
            pass:
              - set: water_doubted
              - {say: "You are exactly as thirsty as before. And your hands are dry.", to: actor}
              - journal: Water that does not wet
                id: dry-water
                text: A drink from the fountain left the thirst as it was, and the hands dry.
                to: actor
      - id: soak-someone
        label: Soak someone, as an experiment
        hint: Only if they are suspicious. The floor gets wet, and the Warrior does not.
        if: inverted
        who: here
        once_per: adventure
        do:
          - set: water_doubted
          - say: >-
              {actor} stands full under the spout. Water sheets across the floor and runs down the
              walls, and {actor} steps out as dry as a biscuit.
            to: here + dead
          - journal: Water that does not wet
            id: dry-water
            text: The fountain soaked the floor and the walls, and left {actor} perfectly dry.
            to: here + dead
      - id: drink
        label: Drink from the fountain
        hint: Changes Starting Wounds for good. A second drink risks the Warrior.
        if: not inverted
        who: here
        purpose: folly
        explanation: >-
          Once the Inversion is broken, the water is real. The drinker rolls **1D6 for every full 5
          Starting Wounds**, and at least one die.


          - **More 6s than 1s:** gain a Starting Wound for each 6, for good.

          - **More 1s than 6s:** lose one for each 1, for good.

          - **As many of each:** it is only very good water.


          The party’s first drink raises **1D6 Guardians of the Fountain**, and on a further roll of
          1-3 a Wizard with them. They smile, and urge a second drink. They fight when refused or
          attacked, or at the end of the next turn.


          After a Warrior’s second drink, **1D6 + Willpower must reach 7**, then 8 after the third,
          and so on. Whoever fails slides under and rises as one more Guardian. That Warrior is
          dead, and nothing can bring them back.
        do:
          - call: drink-of-immortality
      - id: refuse
        label: Refuse the guardians
        hint: They attack.
        if: monsters has 'holding-back'
        explanation: >-
          If the Warriors decline another drink, the guardians draw their swords, still smiling, and
          the fight begins.
        do:
          - call: guardians-turn
      - id: search
        label: Search the chamber
        hint: Finds the secret door in the far wall.
        if: not far_door_found
        do:
          - set: far_door_found
          - say: Behind the fountain, a hairline crack draws the shape of a door.
            to: here + dead
          - journal: A door behind the fountain
            id: fountain-door
            text: A hairline crack draws the shape of it.
            to: here + dead
      - id: prise-false-door
        label: Prise the secret door open
        hint: Each of them sees something different.
        if: inverted and far_door_found and not false_door_open
        explanation: >-
          While the Inversion holds, the door behind the fountain is only a reflection, and it takes
          them all to shift it. Roll 1D3 in secret for what each Warrior sees beyond: 1 a blank
          wall, 2 grey cloud with no floor, 3 a straight corridor.


          Then test each in secret. If 1D6 + Willpower reaches 7, that Warrior does not believe in
          the door. The rest begin to forget which way they came in.
        do:
          - set: false_door_open
          - say: It takes every blade and shoulder you have to walk the slab a yard from the wall.
            to: here + dead
          - each: here
            do:
              - let: {vision: D3}
                secret: true
              - {say: "There is nothing behind it but a blank wall.", to: actor, if: vision == 1}
              - {say: "Behind it is grey cloud, with no floor.", to: actor, if: vision == 2}
              - {say: "Behind it a corridor runs straight ahead.", to: actor, if: vision == 3}
              - journal: Beyond the door behind the fountain
                id: door-vision
                text: >-
                  We prised it open, and {actor} saw {if(vision == 1, 'a blank wall', if(vision ==
                  2, 'grey cloud, with no floor', 'a straight corridor'))}.
                to: actor
          - test: willpower
            who: here
            secret: true
            pass:
              - {say: "Whatever your eyes say, you do not believe in this door.", to: actor}
            fail:
              - {say: "The longer you look, the less you recall which way you came in.", to: actor}
      - id: step-through
        label: Step through the secret door
        hint: "Your choice: a bump, a blast, or lost until the others reach 9."
        if: inverted and false_door_open
        who: here
        purpose: folly
        explanation: >-
          The reflected door leads nowhere. Choose what happens to a Warrior who steps through:


          - A bump on the nose.

          - Hurled back, for 1D6 Wounds with no deductions.

          - Gone from play until the others enter the Temple of the Dead. Anything that the quest
          needs is left behind. Use this only if someone else is here.
        do:
          - ask: "{actor} steps into the illusion. What happens?"
            choices:
              - label: A bump on the nose
                do:
                  - say: "{actor} strides forward, and walks into a wall."
                    to: here + dead
              - label: Hurled back, for 1D6 Wounds
                do:
                  - say: "The doorway bulges, and spits {actor} across the room."
                    to: here + dead
                  - wound: 1D6
              - label: Gone, until the others enter the Temple of the Dead
                if: count(here) > 1
                do:
                  - say: "{actor} takes one step, turns edge-on like a playing card, and is gone."
                    to: here + dead
                  - recap: >-
                      {actor} stepped through the door behind the fountain, turned edge-on like a
                      playing card, and was gone.
                    importance: 3
                    to: here + dead
                  - {give: adrift, to: actor}
                  - call: transfer-plot-items

  - id: temple-of-the-dead
    title: The Temple of the Dead
    public_title: a walled-up temple
    deep: deep-5
    number: 9
    origin: book
    section: Idol Chamber
    tags: [own-scenery]
    read_aloud: >-
      You climb over the rubble into air that was last breathed three thousand years ago. Bones lie
      in rows before a dais, each with its mallet or its plumb line laid beside it. On the dais
      squats an idol with far too many teeth. There is a thin sound, like wind in a keyhole, but
      there is no wind.
    glimpse: Through the settling dust, a black hall, and something hunched on a dais.
    gm_notes: >-
      The King had the builders of his tomb killed here, and they have not forgiven anyone. The
      wailing builds for two turns, and then **six Evil Spirits** appear, who never leave the room.
      Kinder ghosts whisper about the axe and the jewel during the fight. The app times it all.


      There is treasure under the idol.
    hints:
      - Not all the voices are screaming. One or two are trying to tell you something.
      - These people hate the King more than they hate you, and they know how he was made.
      - Go over what the gentler voice said, word by word. It meant exactly that.
    looks:
      - if: spirits_laid
        read_aloud: The temple is only a room full of old bones now. The quiet is a great relief.
        gm_notes: >-
          The spirits were the builders of the King’s tomb. There was treasure hidden under the
          idol.
    props:
      - {icon: colombian-statue, x: 2, y: 1, size: 1.6, colour: teal, light: 3, solid: true, if: not idol_toppled}
      - {icon: hole, x: 2, y: 1, size: 1, colour: black, if: idol_toppled}
      - {icon: colombian-statue, x: 2, y: 2.5, size: 0.9, colour: grey, if: idol_toppled}
      - {icon: stone-pile, x: 0.5, y: 7.6, size: 0.7, colour: grey}
      - {icon: stone-pile, x: 3.5, y: 7.6, size: 0.7, colour: grey}
      - {icon: froe-and-mallet, x: 2, y: 4, size: 0.45, colour: grey}
      - {icon: crossed-bones, x: 0.5, y: 6.5, size: 0.5}
      - {icon: crossed-bones, x: 3.5, y: 6.5, size: 0.5}
      - {icon: crossed-bones, x: 0.5, y: 4.5, size: 0.5}
      - {icon: crossed-bones, x: 3.5, y: 4.5, size: 0.5}
      - {icon: crossed-bones, x: 0.5, y: 3.5, size: 0.5}
      - {icon: crossed-bones, x: 3.5, y: 3.5, size: 0.5}
    zones:
      - {monster: evil-spirit, x: 0, y: 2, width: 4}
    exits:
      - {to: mirrored-corridor, label: Over the rubble}
    rules:
      - id: the-lost-return
        when: enter
        order: 60
        if: party has 'adrift'
        explanation: >-
          Anyone who vanished through the reflected door is found sitting among the bones, and
          rejoins the party.
        do:
          - let: {strays: party where it has 'adrift'}
          - take: strays.things where it is 'adrift'
          - {move: strays, to: temple-of-the-dead}
          - say: "Sitting among the bones, with no idea how long it has been, you find {strays}."
            to: here + dead
          - recap: You found {strays} sitting among the bones of a walled-up temple.
            to: here + dead
      - id: wailing
        when: enter
        once_per: adventure
        explanation: >-
          Their first visit starts a countdown.


          - **At the end of that turn**, mallets, stones and old spears fly at anyone here. You
          choose: only bruises, or 2D6 Wounds on a random Warrior, less Toughness and armour.

          - **At the end of the next**, the voices rise to a scream, and **6 Evil Spirits** appear
          in the temple.
        do:
          - after: 0
            id: spirits-throw-things
            label: The spirits start throwing things
            do:
              - surprise: The spirits hurl stones and old spears
                if: any(here)
                do:
                  - say: >-
                      The keening swells into voices. Mallets, stones and rusty spears rattle on the
                      floor, rise, and fly at you.
                    to: here + dead
                  - ask: Does any of it do harm?
                    choices:
                      - label: Only bruises
                      - label: One Warrior takes 2D6 Wounds, less deductions
                        do:
                          - {wound: 2D6, to: random(here), deduct: normal}
          - after: 1
            id: spirits-appear
            label: Six Evil Spirits take shape
            do:
              - surprise: Six Evil Spirits take shape in the temple
                do:
                  - say: The voices rise to one unbearable scream, and the scream has faces.
                    to: "'temple-of-the-dead'.occupants"
                  - {spawn: evil-spirit, count: 6, at: temple-of-the-dead}
                  - set: spirits_risen
      - id: whisper
        when: warriors_phase
        order: 60
        if: >-
          monsters is 'evil-spirit' and not heard_whisper
          and (not heard_fretting or party has 'grimdrangs-axe' and (jewel_in_axe or party has 'black-jewel'))
        explanation: >-
          In each Warriors’ Phase of the fight with the Evil Spirits, test every standing Warrior in
          secret: 1D6 + Initiative must reach 9. Those who pass hear a gentler voice. Each message
          comes only once.


          - **If the party has both the axe and the jewel:** “Gem to axe and axe to gem. Two are
          one, make one of them. What gives him breath shall be his death.”

          - **Otherwise** it frets: have they brought the axe, and the gem? One is no good without
          the other.
        do:
          - {test: initiative, who: here where standing, needs: 9, secret: true}
          - let: {listeners: passed}
          - {call: spirits-whisper, if: any(listeners)}
      - id: laid-to-rest
        when: cleared
        if: spirits_risen
        do:
          - set: spirits_laid
    options:
      - id: mount-dais
        label: Step onto the dais, or off it
        hint: A Warrior up there is +1 to hit and −1 to be hit, and cannot be pinned from below.
        who: here where pinned < 1
        in_fight: true
        purpose: folly
        explanation: >-
          A Warrior who is not pinned may step up beside the idol or down again, even in a fight.
          The dais is one level above the floor.
        do:
          - {set: height, to: "if(actor.height > 0, 0, 1)"}
          - say: "{actor} steps {if(actor.height > 0, 'up beside the idol', 'down among the bones')}."
            to: here + dead
      - id: hear-whisper
        label: Listen to the quieter voices
        hint: If you feel generous. Everyone here catches the whisper, with no test.
        if: monsters is 'evil-spirit' and not heard_whisper
        in_fight: true
        purpose: folly
        explanation: >-
          During the fight with the Evil Spirits, you may let everyone here catch the gentler voice
          without a test.
        do:
          - let: {listeners: here}
          - call: spirits-whisper
      - id: examine-idol
        label: Examine the idol
        hint: It is loose on its mountings.
        if: spirits_laid and not idol_loose
        do:
          - set: idol_loose
          - say: The idol’s pins have rusted through. It rocks a little, and the dais booms beneath it.
            to: here + dead
      - id: topple-idol
        label: Heave the idol over
        hint: Two Strength passes in one turn uncover a shield and a ring.
        if: idol_loose and not idol_toppled
        once_per: turn
        explanation: >-
          Once they have found that the idol is loose, all who are standing may heave once a turn:
          1D6 + Strength must reach 7. If **two or more pass**, it topples. Beneath it are the
          Kingshield of Tilea and a Protection Ring.
        do:
          - {test: strength, who: here where standing}
          - if: count(passed) >= 2
            then:
              - set: idol_toppled
              - say: The idol goes down the steps on its face. In the hollow beneath are a shield and a ring.
                to: here + dead
              - give: kingshield-of-tilea
              - give: protection-ring
            else:
              - say: It tilts, hangs, and thumps back into place.
                to: here + dead

procedures:
  - id: spirits-whisper
    title: The kinder spirits whisper
    origin: book
    takes: [listeners]
    do:
      - if: party has 'grimdrangs-axe' and (jewel_in_axe or party has 'black-jewel')
        then:
          - set: heard_whisper
          - say: >-
              Under the screaming, a gentler voice goes round and round. “Gem to axe and axe to gem.
              Two are one, make one of them. What gives him breath shall be his death. Gem to axe
              and axe to gem…”
            to: listeners
          - journal: A gentler voice in the temple
            id: gentle-voice
            text: >-
              “Gem to axe and axe to gem. Two are one, make one of them. What gives him breath shall
              be his death.”
            to: listeners
          - recap: >-
              Under the screaming of the dead, you heard a gentler voice repeating “gem to axe and
              axe to gem”.
            importance: 3
            to: listeners
        else:
          - set: heard_fretting
          - say: >-
              Under the screaming, a gentler voice frets at your ear. “But the axe, have they brought
              the axe? And the gem? Oh, not one without the other. Where are they? Where?”
            to: listeners
          - journal: A gentler voice in the temple
            id: gentle-voice
            text: >-
              It fretted over whether we had brought the axe and the gem. “Not one without the
              other,” it said.
            to: listeners

  - id: drink-of-immortality
    title: A drink from the fountain
    origin: book
    do:
      - {set: fountain_drinks, add: 1}
      - let: {thrown: "faces((max(1, actor.wounds / 5))D6)"}
        label: "{actor} drinks"
        by: actor
      - let: {ones: count(thrown where it == 1), sixes: count(thrown where it == 6)}
      - if: sixes > ones
        then:
          - say: "To {actor} it is the best drink that was ever brewed, and it goes down like sunrise."
            to: here + dead
          - {adjust: wounds, by: sixes}
      - if: ones > sixes
        then:
          - say: "It goes down like molten lead, and {actor} drums the floor with both heels."
            to: here + dead
          - {adjust: wounds, by: -ones}
      - {say: "It is very good water.", to: here + dead, if: ones == sixes}
      - test: willpower
        if: actor.fountain_drinks > 1
        needs: 5 + actor.fountain_drinks
        fail:
          - say: >-
              {actor} leans down for one more mouthful, and slides under without a ripple. What
              stands up from the pool has the same face, and no more cares.
            to: here + dead
          - recap: >-
              {actor} drank from the fountain once too often, and what stood up from the pool had
              the same face and no more cares.
            importance: 3
            to: here + dead
          - let: {parley: monsters has 'holding-back'}
          - {set: joined_the_guardians, of: actor}
          - kill: actor
          - {spawn: fountain-guardian}
          - {take: arrivals.things where it is 'holding-back', quiet: true, if: not parley}
          - note: "{actor} is a guardian of the fountain now, and cannot be brought back."
      - if: not guardians_risen
        then:
          - set: guardians_risen
          - let: {guard_post: place}
          - surprise: The guardians of the fountain rise
            do:
              - let: {place: guard_post}
              - say: >-
                  Figures rise from the basin, dry and smiling: hale, handsome people, in the war
                  gear of a dozen lands and as many centuries. “Is it not fine?” says one. “Have
                  another. The second is better still.”
                to: here + dead
              - journal: The people of the fountain
                id: smiling-figures
                under: people
                icon: water-fountain
                text: >-
                  They rose from the basin dry and smiling, in the war gear of a dozen lands. They
                  urged us to drink again.
                to: here + dead
              - recap: >-
                  Smiling warriors of a dozen lands rose from the fountain, and urged you to drink
                  again.
                to: here + dead
              - table: fountain-guardians
              - after: 1
                id: guardians-patience
                label: The fountain’s guardians lose patience
                do:
                  - surprise: The fountain’s guardians stop asking
                    if: monsters has 'holding-back'
                    do:
                      - call: guardians-turn

  - id: guardians-turn
    title: The guardians attack
    origin: book
    do:
      - cancel: guardians-patience
      - {take: "(all_monsters where it is 'of-the-fountain').things where it is 'holding-back'", quiet: true}
      - {say: "Still smiling, the guardians draw their swords.", to: "'fountain-of-immortality'.occupants"}

tables:
  - id: fountain-guardians
    title: Guardians of the fountain
    tags: [minor]
    origin: book
    rows:
      - roll: 1-3
        title: A Wizard and 1D6 Warriors
        monsters: [{monster: fountain-wizard}, {monster: fountain-guardian, count: 1D6}]
      - roll: 4-6
        title: 1D6 Warriors
        monsters: [{monster: fountain-guardian, count: 1D6}]

traits:
  - id: adrift
    title: Vanished
    origin: book
    group: state
    text: You are nowhere, and can take no part until your friends find you.
    gm_notes: The Warrior turns up when the others enter the Temple of the Dead.
    modifiers: {absent: 1}

  - id: holding-back
    title: Holding back
    group: state
    text: It does not fight until it is attacked, or its moment comes.
    modifiers: {dormant: 1}
    rules:
      - id: provoked
        when: target
        side: defending
        do: &provoked
          - {take: monsters.things where it is 'holding-back', quiet: true}
      - {id: hurt, when: apply, side: defending, do: *provoked}

flags:
  - {id: read_inscription, title: The fountain promises everlasting life, clue: true}
  - {id: water_doubted, title: The fountain’s water wets nobody, clue: true}
  - {id: far_door_found, title: There is a secret door behind the fountain, clue: true}
  - {id: false_door_open, title: The reflected door has been prised open}
  - {id: fountain_drinks, title: Drinks from the fountain, default: 0, per_figure: true}
  - {id: joined_the_guardians, title: Lost to the fountain, per_figure: true}
  - {id: guardians_risen, title: The fountain’s guardians have risen}
  - {id: spirits_risen, title: The Evil Spirits have appeared}
  - {id: spirits_laid, title: The Evil Spirits are laid to rest}
  - {id: heard_whisper, title: The dead whisper that the axe and the gem belong together, clue: true}
  - {id: heard_fretting, title: The dead have asked after an axe and a gem}
  - {id: idol_loose, title: The idol is loose on its mountings}
  - {id: idol_toppled, title: They have found the treasure under the idol, clue: true}
