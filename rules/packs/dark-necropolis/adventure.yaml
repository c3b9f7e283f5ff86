adventures:
  - id: dark-necropolis
    title: Dark Necropolis
    origin: book
    summary: >-
      A stolen book of black magic, a trail of prisoners across the Old World, and at the end of it
      a crooked pyramid in which something very old is close to waking.
    deadliness: deadly
    pitch: Follow a stolen grimoire from the taverns of Altdorf to a crooked pyramid in the Land of the Dead.
    icon: great-pyramid
    colour: orange
    silhouette: pyramid
    ruleset: warhammer-quest
    tags: [flagship]
    level: 7
    start: drunken-halfling
    includes: [plot-item-recovery, scripted-villains]
    wandering: [{call: undead-monsters}]
    gm_notes: >-
      Van Damneg, the Dread King, sits dead beneath the Twisted Spire, and his soul is locked in a
      black jewel at its peak. Gunther Laranscheld means to bring the two together. The temple that
      holds the jewel will not open for a man like him, so he has laid a trail for heroes.


      **The way through:** the scroll and rod from Deep Three, the jewel from Deep Four, the Dispel
      scroll from the spiders on Deep Five, and then the tomb. Both scrolls need a magic user. The
      King can be beaten without Grimdrang’s Axe, but far more easily with the jewel set in it.
    rules:
      - id: opening-aim
        when: begin
        do:
          - journal: Hear the talk at the inn
            id: hear-the-talk
            under: aims
            text: >-
              Our purses are thin, and we are out of the rain at the Drunken Halfling in Altdorf. There
              may be work in what people are saying.
      - id: unexpected-event
        when: unexpected_event
        if: any(here)
        explanation: >-
          For an Unexpected Event, draw an Event card. If Luthor has been shadowing the party, he
          joins in.
        do:
          - surprise: An Unexpected Event
            do:
              - call: undead-event
      - id: event-treasure
        when: cleared
        if: any(here)
        explanation: >-
          After a fight, roll 1D6 for each Event card of monsters in it: 1 is gold, 2-4 a Treasure
          card, and 5-6 a Dungeon Room treasure. With the basic game’s Events at Battle-level 1, it
          is always a Treasure card.
        do:
          - call: pay-event-treasure
      - id: luthor-dies
        when: slain
        if: target is 'luthor-the-gaoler'
        do:
          - set: luthor_dead
      - id: slabs-seal-the-entrance
        when: tomb_sealing
        explanation: >-
          If the sand runs out in the Event that seals the tomb, the last slab settles over the
          entrance. You choose what that means:


          - The pyramid stays sealed until the Dread King is destroyed. If he already is, the slabs
          soon crack and fall.

          - It is sealed for ever, as the book has it. Everyone inside dies, and the campaign is
          lost.
        do:
          - let: {cancelled: true}
          - cancel: entrance-shuts
          - {set: entrance_closing, to: false}
          - {set: entrance_sealed, if: not king_dead}
          - {say: "The last slab settles, and the air stops moving.", to: party}
          - ask: The sand has run out. How long does the pyramid stay sealed?
            id: sealed-by-the-sand
            choices:
              - label: Until the Dread King is destroyed
                if: not king_dead
                do:
                  - {say: The only way out now lies past the master of this place., to: party}
                  - journal: We are sealed in
                    id: entrance
                    text: >-
                      The last slab has settled. The only way out lies past the master of this
                      place.
                    to: party
                  - recap: >-
                      The last slab settled, and left you no way out but past the master of the
                      tomb.
                    to: party
              - label: Not for long, now that the King is destroyed
                if: king_dead
                do:
                  - {say: "Then, with no will left to hold them, the slabs crack and fall.", to: party}
              - label: For ever, as the book has it. The campaign is lost
                do:
                  - kill: party where location.deep != home.deep
                  - finish: lost
      - id: slip
        when: hit
        faces: [1]
        if: place is 'chasm' and melee and chasm_rule != 'safe' and attacker.guards < 1 and not attacker has 'fly'
        explanation: >-
          The first time that a Warrior rolls a natural 1 to hit in close combat on either bridge,
          decide whether falls apply in this adventure. If they do, every such 1 is a fall.


          - **A Warrior** dies, unless someone there has a rope. The rope then breaks on a 1D6 roll
          of 1 or 2.

          - **A monster** is removed. Those that fly, or that guard a post, never fall.
        do:
          - call: slip-on-the-bridge
      - id: the-fountain-keeps-its-own
        when: casting
        order: 1
        if: target.joined_the_guardians
        explanation: >-
          No spell works on a Warrior who has become a guardian of the Fountain of Immortality.
        do:
          - let: {cancelled: true}
          - say: "The spell calls, but {target} does not want to come back."
      - id: the-fountain-foils-revival
        when: revival
        if: target.joined_the_guardians
        explanation: >-
          No potion or item can bring back a Warrior who has become a guardian of the fountain.
        do:
          - let: {cancelled: true}
          - say: "Nothing comes of it for {target}, who belongs to the fountain now."
    options:
      - id: join
        label: Set the jewel in the axe
        hint: Only if the players think of it. The King will wake weakened.
        if: here has 'black-jewel' and here has 'grimdrangs-axe'
        in_fight: true
        do:
          - {take: here.things where it is 'black-jewel', quiet: true}
          - set: jewel_in_axe
          - say: >-
              The jewel drops into the claw on the haft, and the talons close on it with a click.
              Runes that nobody had noticed kindle all down the blade.
            to: here + dead
          - journal: The jewel is in the axe
            id: black-jewel
            text: >-
              The black jewel fits the claw on Grimdrang’s Axe. When the talons closed on it, runes
              lit all down the blade.
            to: here + dead
          - recap: >-
              You set the black jewel in the claw of Grimdrang’s Axe, and runes kindled down the
              blade.
            importance: 3
            to: here + dead
      - id: laranscheld-flees
        label: Let Laranscheld flee
        hint: He escapes from Deep Three, to wait by the King’s throne.
        if: "'inner-lair'.visited and (all_monsters where location.deep is 'deep-3') is 'laranscheld'"
        in_fight: true
        purpose: folly
        explanation: >-
          Once the Warriors have reached the Inner Lair, you may have Laranscheld slip away from
          Deep Three at any moment. Stone grinds far off. Take him off the board: he will be waiting
          by the King’s throne.
        do:
          - call: laranscheld-escapes
      - id: go-home
        label: Leave the pyramid and go home
        hint: Tells the epilogue, and ends the campaign.
        if: king_dead
        explanation: >-
          With the Dread King destroyed, **the campaign is won**. They come out into a desert dawn,
          and the world will never know what it was spared. Add whichever of these apply:


          - They raise a cairn for their dead.

          - The freed prisoners walk home with them. If none was freed, none comes out.

          - Anyone still shrunk or vanished is left in the spire, waiting.

          - Karaz-a-Karak will want its axe back, and Barak Varr its torn pages.

          - If they survived, Laranscheld walks off with the Grimoire, Luthor nurses a grudge, and
          the dragon keeps its watch.


          If the players never worked it out, let the Dwarfs explain: the jewel was the King’s soul,
          and Laranscheld lured them here to fetch it.
        do:
          - call: epilogue
          - finish: won
      - id: allow-laymen
        label: Try the scrolls without a magic user
        hint: The book says no. Allow it, and any Warrior can use either scroll.
        if: >-
          dungeon and (inverted or not sun_door_open) and not laymen_may_read
          and not any(party where it is 'magic-user' and (sun_door_open or not it has 'miniature')
          and not (inverted and it has 'adrift'))
        purpose: folly
        explanation: >-
          If a scroll is still needed and no magic user is left who could use it, you may let any
          Warrior burn the one scroll and read the other.
        do:
          - set: laymen_may_read
          - note: Any Warrior may now burn the one scroll and read the other.
      - id: abandon
        label: Abandon the quest
        hint: Nobody is left who can open the way to the King. The campaign is lost.
        if: >-
          dungeon and (not any(party where not it has 'adrift') or (inverted or not sun_door_open)
          and not any(party where (it is 'magic-user' or laymen_may_read)
          and (sun_door_open or not it has 'miniature') and not (inverted and it has 'adrift')))
        who: first(party where standing)
        purpose: folly
        explanation: >-
          You may end the campaign as lost if every Warrior has vanished, or if a scroll is still
          needed and nobody is left who may use it. Laranscheld will find other heroes, and the King
          can wait.
        do: &give-up
          - ask: End the campaign as lost?
            id: give-up
            choices:
              - label: No, carry on
              - label: Yes, it is over
                do:
                  - say: >-
                      There is nothing more that you can do here. Sooner or later Laranscheld will
                      find other heroes, and the King is good at waiting.
                  - recap: You gave up the quest, and left the Dread King to wait for other heroes.
                    importance: 3
                  - finish: lost
      - id: abandon-empty-handed
        label: Give up, empty-handed
        hint: No Warrior has a scroll or the jewel that the quest needs. Give it to one, or the campaign is lost.
        if: >-
          lair_looted and not sun_door_open and not (party + dead) has 'sun-scroll'
          or spiders_looted and inverted and not (party + dead) has 'mirror-scroll'
          or jewel_taken and not king_awake and not (party + dead) has if(jewel_in_axe, 'grimdrangs-axe', 'black-jewel')
        who: first(party where standing)
        purpose: folly
        explanation: >-
          You may end the campaign as lost if they have found something vital and lost it before
          use: the brittle scroll, the Dispel scroll, the jewel, or the axe with the jewel in it.
        do: *give-up
    whispers:
      - text: One of your treasures has gone cold and heavy. Ask the GM which.
      - text: You have the distinct feeling that you are being watched.
    goals:
      # Only unmet while somebody is in the cells under the steps, so it interrupts and then stays met.
      - {until: "not any('pit-cells'.occupants)", at: steps-down, option: haul-out}
      - {until: "knows_bearer or 'marshes-of-madness'.visited", at: barak-varr, option: read-grudges}
      - {until: "axe_won or 'marshes-of-madness'.visited", at: karaz-a-karak, option: ask-for-axe}
      - {until: "knows_khemri or 'khemri'.visited", at: marshes-of-madness, option: name-khemri}
      - {until: spire_entrance_found, at: khemri, option: circle-spire}
      # A party that strays into the Corridor of Dread or the Fighting Pit sees it through.
      - until: >-
          not 'corridor-of-dread'.visited or 'treasure-chamber'.visited or 'fighting-pit'.visited
          or 'sooty-corridor'.visited or any(party where dread_squares >= 6)
        at: corridor-of-dread
        option: press-on
      - until: >-
          not 'corridor-of-dread'.visited or 'treasure-chamber'.visited or 'fighting-pit'.visited
          or 'sooty-corridor'.visited
        at: treasure-chamber
      - until: not 'fighting-pit'.visited or found_vengeance or 'sooty-corridor'.visited
        at: zombie-cave
        option: search-cave
      - {until: "lid_open or 'sooty-corridor'.visited", at: tomb-of-bnakkar, option: lift-lid}
      - {until: "key_taken or 'sooty-corridor'.visited", at: tomb-of-bnakkar, option: take-key}
      - {until: "tomb_cache_found or 'sooty-corridor'.visited", at: tomb-of-bnakkar, option: search-coffin}
      - {until: "tomb_potions_drunk or 'sooty-corridor'.visited", at: tomb-of-bnakkar, option: drink-potions}
      # Some take the key to the Treasure Chamber, and look at the short way down.
      - until: vault_door_open or any('treasure-chamber'.occupants) or any(party where dread_squares >= 6)
        at: corridor-of-dread
        option: press-on
        detour: true
      - {until: illusion_broken, at: treasure-chamber, option: disbelieve, detour: true}
      - {until: vault_door_found, at: treasure-chamber, option: search-vault, detour: true}
      - {until: vault_door_open, at: treasure-chamber, option: unlock-vault, detour: true}
      - {until: "'empty-shaft'.visited or lift_deep == 5", at: empty-shaft, detour: true}
      - {until: "'sooty-corridor'.visited", at: sooty-corridor}
      - {until: chamber_door_found or 'ascension-chamber'.visited, at: sloping-corridor, option: search}
      - {until: lift_deep == 3 or lair_looted, at: ascension-chamber, option: star}
      - {until: ghouls_loosed, at: ascension-chamber, option: open-far-door}
      - {until: "'inner-lair'.visited", at: outer-lair, option: through-the-arch}
      - {until: lair_looted, at: inner-lair, option: ransack}
      - {until: lift_deep == 4 or (jewel_taken and word_spoken), at: ascension-chamber, option: sun}
      - {until: sun_door_open, at: bridge-of-doom, option: burn-scroll}
      - {until: word_spoken, at: temple-of-the-sun, option: say-the-word}
      - {until: jewel_taken, at: temple-of-the-sun, option: take-jewel}
      - until: lift_deep != 4 or not (party has 'black-jewel' and party has 'grimdrangs-axe')
        at: temple-of-the-sun
        option: join
      - {until: not party has 'golden-rod', at: ascension-chamber, option: socket-rod}
      - {until: lift_deep == 5 or king_dead, at: ascension-chamber, option: skull}
      - {until: spiders_looted, at: spiders-lair, option: search}
      - {until: scroll_understood, at: spiders-lair, option: study-scroll}
      - {until: not inverted, at: mirrored-corridor, option: read-scroll}
      - {until: far_door_found, at: fountain-of-immortality, option: search}
      - {until: "not party has 'black-jewel' or any('dread-kings-tomb'.occupants)", at: bridge-of-death, option: press-on}
      - {until: king_awake or not jewel_in_axe, at: dread-kings-tomb, option: strike}
      - {until: king_awake, at: dread-kings-tomb, option: thrust-jewel}
      - {until: tomb_plundered, at: dread-kings-tomb, option: plunder}
      - {until: false, at: dread-kings-tomb, option: go-home}
    answers:
      give-up: Yes, it is over
      sealed-by-the-sand: Until the Dread King is destroyed
      way-down-the-steps: Straight down
