adventures:
  - id: catacombs-4
    title: "Catacombs 4: Retrieve the Grimoire"
    origin: book
    tags: [by-the-die]
    ruleset: warhammer-quest
    pitch: A stolen book is being read aloud. Get there before the last page.
    deadliness: deadly
    icon: black-book
    colour: violet
    level: 1
    start: catacombs-4-briefing
    includes: [undead-travel, undead-dungeon, catacombs-quest]
    wandering: [{set: basic_game_events}, {call: next-event-card}]
    sequel: catacombs-5
    summary: >-
      Laranscheld is reading his master back into the world. Stop him before the last page.
    gm_notes: >-
      Laranscheld takes the Dread King’s place in the Throne Room. From the turn after the Warriors
      enter it, they have 2D6 turns to kill him. If he lives that long the King appears, and both must
      die.


      The wizards pay each Warrior 150 gold and a Treasure card.
    goals:
      - {until: quest_done, where: place is 'throne-room-card', option: quest-take-grimoire}
      - {until: quest_leaving, option: quest-go-home}
    rules:
      - id: set-up
        when: begin
        explanation: >-
          Take the cards of the Dread King and Laranscheld out of the Event deck. Laranscheld holds
          the Throne Room in the King’s place.
        do:
          - set: king_card_out
          - set: laranscheld_card_out
          - {set: throne_held_by, to: "'laranscheld'"}
      - id: record-briefing
        when: begin
        do:
          - journal: Kill Gunther Laranscheld
            id: quest-kill-laranscheld
            under: aims
            text: He has gone to ground beneath his old tower.
          - journal: Recover the Grimoire Necris
            id: quest-recover-grimoire
            under: aims
            text: The library offers each of you 150 crowns, and a curiosity from its vaults.
          - journal: The rite in the Grimoire
            id: quest-rite
            text: It would fetch the Dread King to whoever reads it, and it is not long.
          - journal: The librarian
            id: quest-librarian
            under: people
            icon: book-pile
            text: She has a gap on a shelf, and wants it filled.
          - recap: >-
              A librarian sent you after Gunther Laranscheld, who had stolen the Grimoire Necris to
              summon the Dread King.
      - id: deal-the-dungeon
        when: arrived
        do:
          - deal: catacombs-4-dungeon
            entrance: dungeon-entrance
            objective: [throne-room-card]
            always: [hall-of-death-card, chasm-of-despair-card, flames-of-khazla-card]
      - id: the-ritual
        when: enter
        order: 70
        if: first_visit and place is 'throne-room-card'
        explanation: >-
          When they first enter the Throne Room, Laranscheld glances up from the lectern and reads
          faster. Roll **2D6**. If he is still alive after that many more turns, the **Dread King**
          appears on the throne with the Grimoire Necris.
        do:
          - say: The man at the lectern glances up, keeps his place with a finger, and reads faster.
          - recap: You burst in on Laranscheld as he was reading the rite from the Grimoire.
          - after: 2D6
            id: quest-ritual
            label: Laranscheld finishes the summoning
            do:
              - if: all_monsters is 'laranscheld'
                then:
                  - say: The last word is spoken, and the throne creaks under a weight.
                  - recap: You were too slow to stop Laranscheld’s rite, and the Dread King came.
                    importance: 3
                  - call: throne-room-king
      - id: the-reader-is-silenced
        when: slain
        if: target is 'laranscheld'
        explanation: >-
          Killing Laranscheld stops the summoning.
        do:
          - cancel: quest-ritual
          - if: place is 'throne-room-card'
            then:
              - journal: Kill Gunther Laranscheld
                id: quest-kill-laranscheld
                done: true
                text: He fell in the throne room.
              - recap: You saw Gunther Laranscheld fall in the throne room beneath his tower.
                importance: 3
      - id: the-wizards-pay
        when: home_again
        explanation: >-
          Once home, each Warrior gets 150 gold and a Treasure card.
        do:
          - recap: You returned the Grimoire Necris to its library, and were paid.
            importance: 1
          - {gold: 150, to: party}
          - call: quest-card-each
    options:
      - id: quest-take-grimoire
        label: Take the Grimoire Necris
        if: place is 'throne-room-card' and not quest_done and not all_monsters is 'laranscheld'
        do:
          - set: quest_done
          - say: It takes two belts to keep the book shut. It mutters in the pack all the way to the door.
          - journal: Recover the Grimoire Necris
            id: quest-recover-grimoire
            done: true
            text: It is strapped shut, and muttering.
          - recap: You strapped the Grimoire Necris shut, and took it with you.
            importance: 3

deeps:
  - {id: catacombs-4-outside, title: Before and after, adventure: catacombs-4, dungeon: false, floor: earth}
  - {id: catacombs-4-dungeon, title: Laranscheld’s Tower, adventure: catacombs-4, floor: basalt}

locations:
  - id: catacombs-4-briefing
    title: An Empty Shelf
    public_title: a locked library
    deep: catacombs-4-outside
    fights: [{title: The Throne Room, do: [{table: throne-room-monsters}, {call: throne-room-laranscheld}]}]
    read_aloud: >-
      The librarian shows you a gap on a shelf, and a chain that has rusted through overnight. “The
      Grimoire Necris,” she says. “The porter describes a thin man, badly sunburnt. We had been told
      that Gunther Laranscheld died in the desert.


      “He will have gone to ground beneath his old tower. There is a rite in that book which would fetch
      the Dread King to him, and it is not a long one. Kill him before he gets to the end. For the
      book’s return we can offer a hundred and fifty crowns each, and a curiosity from the vaults.”
    looks:
      - if: road_length > 0 and road_leg == 'outward' or quest_leaving and road_leg != 'over'
        title: The Road
        public_title: the road
        read_aloud: Dust lies ahead and dust behind, and nothing that you see moving is alive.
      - if: quest_leaving
        title: Home Again
        public_title: the end of the road
        read_aloud: >-
          The librarian signs the book back in, and sends for a thicker chain.

chapters:
  - id: guide-4-plot
    title: The last page
    adventure: catacombs-4
    origin: book
    part: plot
    text: >-
      Laranscheld was left for dead in the desert, and walked out of it on spite. He has stolen the
      Grimoire Necris from a forbidden library, and is beneath his old tower, reading the Dread King
      back into the world.


      **The clock starts only when the Warriors enter the Throne Room**, so they lose nothing by
      care on the way. Do not tell them that. From then they have 2D6 turns, and he is at the far
      end behind all his guards. Arrows, spells and a dash for the dais are the answer. If the
      players settle down to kill Skeletons, describe how few pages are left.


      If he finishes, the King appears, and the quest can still be won by killing both. Then they
      take the book, and are paid when they get it home.

characters:
  - id: cast-4-librarian
    title: The librarian
    adventure: catacombs-4
    origin: house
    role: The Warriors’ patron
    icon: book-pile
    met_at: [catacombs-4-briefing]
    past: She keeps the books that the Empire dares neither read nor burn, and had never lost one.
    motive: To have it back on its shelf.
    voice: Level, quiet and furious. “It is not a lending library.”
    replies:
      - topic: The Grimoire
        says: “Black, heavy, and by Van Hels. It will talk to you. Do not answer.”
      - topic: The rite
        says: “A few pages. Once he sees you, I should think that he will skip the preface.”

  - id: cast-4-laranscheld
    title: Gunther Laranscheld
    adventure: catacombs-4
    origin: book
    role: The Necromancer at the lectern
    monster: laranscheld-basic
    past: >-
      Once a wizard of the Celestial College, and lately a man crawling across a desert. He
      remembers who left him there.
    motive: Revenge, and a restored King who will grant him eternal life.
    voice: >-
      He reads in a dead tongue, and snaps at the Warriors between verses without looking up. “One
      moment. I am nearly with you.”
    replies:
      - topic: How he survived
        says: “I was much too angry to die.”
      - topic: Stopping the rite
        says: “Kill me, and it finishes by itself.” (A lie. His death ends it.)
