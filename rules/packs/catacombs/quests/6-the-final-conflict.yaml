adventures:
  - id: catacombs-6
    title: "Catacombs 6: The Final Conflict"
    origin: book
    tags: [by-the-die]
    ruleset: warhammer-quest
    pitch: Four swords can kill the Dread King, and he owns them all.
    deadliness: deadly
    icon: crowned-skull
    colour: yellow
    level: 1
    start: catacombs-6-briefing
    includes: [undead-travel, undead-dungeon, catacombs-quest, plot-item-recovery]
    wandering: [{set: basic_game_events}, {call: next-event-card}]
    summary: >-
      Only a Death Dealer sword can end the Dread King, and he keeps all four in his own pyramid.
    gm_notes: >-
      After each fight, the leader draws a counter for each Event card of monsters in it. The Skull is a
      Death Dealer sword, and the cup is then refilled. There are four swords. **Nothing else harms the
      King**, so warn a party that nears his door without one.


      His destroyers get two Treasure cards each, and may plunder the tomb: 100 gold a pip on as many
      dice as they dare, and death on any 1.
    goals:
      - {until: party has 'death-dealer' or not monsters is 'dread-king', option: quest-fall-back}
      - {until: party has 'death-dealer' or quest_done, option: quest-lie-in-wait}
      - {until: quest_done, where: place is 'throne-room-card'}
      - {until: quest_leaving, option: quest-go-home}
    rules:
      - id: set-up
        when: begin
        do:
          - set: king_card_out
      - id: record-briefing
        when: begin
        do:
          - journal: Find a Death Dealer
            id: quest-find-sword
            under: aims
            text: >-
              There are four, among the Dread King’s servants. Do not go before the throne without
              one.
          - journal: Destroy the Dread King
            id: quest-destroy-king
            under: aims
            text: He is back in the Twisted Spire, and means to wake Nagash.
          - journal: The Death Dealers
            id: quest-death-dealers
            text: >-
              Four swords forged by Malach the Cruel. Nothing else can wound the Dread King, so he
              has collected them.
          - journal: The old wizard
            id: quest-old-wizard
            under: people
            icon: wizard-face
            text: He has found out why the Dread King never stays dead.
          - recap: >-
              The wizards sent you to the Twisted Spire, to find the Death Dealer swords and make an
              end of the Dread King.
      - id: deal-the-dungeon
        when: arrived
        do:
          - deal: catacombs-6-dungeon
            entrance: dungeon-entrance
            objective: [throne-room-card]
            always: [hall-of-death-card, chasm-of-despair-card, flames-of-khazla-card]
      - id: a-sword-among-the-bones
        when: cleared
        order: 55
        if: any(here) and event_treasure_due > 0 and quest_swords_found < 4 and not quest_done
        explanation: >-
          After a fight, draw one of the six counters for each Event card of monsters in it,
          stopping at the Skull. Then put them all back. The **Skull** means that a grey sword lies
          under the fallen: a **Death Dealer**, for a Warrior who has none if possible. Stop drawing
          once four are found, or the quest is achieved.
        do:
          - {set: quest_skull, to: false}
          - {repeat: event_treasure_due, until: quest_skull, do: [{call: quest-draw-counter}]}
          - {set: quest_counters_out, to: 0}
          - if: quest_skull
            then:
              - {set: quest_swords_found, add: 1}
              - say: Under the fallen lies a grey sword, on which no dust has settled. It is a Death Dealer.
              - if: quest_swords_found == 1
                then:
                  - journal: Find a Death Dealer
                    id: quest-find-sword
                    done: true
                    text: You have found one of the four.
                  - recap: >-
                      You found a Death Dealer, one of the four swords that can wound the Dread
                      King.
              - choose: if(any(here where not it has 'death-dealer'), here where not it has 'death-dealer', here)
                title: Who takes the Death Dealer?
                do: [{give: death-dealer, to: actor}]
      - id: unarmed-at-his-door
        when: explored
        if: destination is 'throne-room-card' and not party has 'death-dealer'
        do:
          - note: This is the Throne Room, and nobody has a Death Dealer. They cannot harm the King.
      # Damage that the GM types in is not marked as a blow, so only a Wizard's is taken for magic.
      - id: proof-against-all-else
        when: deductions
        order: 99
        if: target is 'dread-king' and not (attacker.weapon is 'death-dealer' and not missile and (melee or not attacker is 'wizard'))
        explanation: >-
          Only a hand-to-hand blow with a Death Dealer harms the Dread King. Anything else leaves no
          mark.
        do:
          - let: {cancelled: true}
          - {say: It leaves no mark on the Dread King., routine: true}
      - id: proof-against-spells
        when: spell_effect
        order: 1
        if: target is 'dread-king' and attacker.warrior
        explanation: >-
          The Warriors’ spells have no effect on the Dread King.
        do:
          - let: {cancelled: true}
          - {say: The spell slides off the Dread King., routine: true}
      - id: the-king-is-ended
        when: slain
        if: target is 'dread-king' and place is 'throne-room-card'
        do:
          - set: quest_done
          - say: The blue lights go out. A crown rolls down the steps, and takes a long time to lie still.
          - journal: Destroy the Dread King
            id: quest-destroy-king
            done: true
            text: His crown rolled down the steps.
          - recap: You destroyed the Dread King in his own throne room.
            importance: 3
      - id: beyond-recall
        when: casting
        order: 1
        if: target.quest_entombed
        explanation: >-
          No spell can reach a Warrior who was sealed in the tomb while plundering it.
        do:
          - let: {cancelled: true}
          - note: "{target} is sealed in the tomb, where no spell can reach."
      - id: beyond-revival
        when: revival
        if: target.quest_entombed
        explanation: >-
          No potion or item can bring back a Warrior who was sealed in the tomb.
        do:
          - let: {cancelled: true}
          - note: "{target} is sealed in the tomb, where nothing can reach."
      - id: the-empire-pays
        when: home_again
        explanation: >-
          Once home, each Warrior gets two Treasure cards.
        do:
          - recap: >-
              You brought home word of the Dread King’s end, and the wizards opened their vaults.
            importance: 1
          - {repeat: 2, do: [{call: quest-card-each}]}
    options:
      - id: quest-lie-in-wait
        label: Wait for the dead to come by
        hint: Up to six turns pass. Any fight may turn up a sword
        if: dungeon and not quest_done and not party has 'death-dealer'
        do:
          - pass_turns: 6
      - id: quest-fall-back
        label: Flee from the Throne Room
        hint: Nobody can harm the King. Monsters in contact follow, unless they are bound to the room
        if: place is 'throne-room-card' and monsters is 'dread-king' and not party has 'death-dealer'
        in_fight: true
        explanation: >-
          If they face the Dread King with no Death Dealer, they may all flee to the section that
          they came from, even in mid-fight. Monsters in contact follow, unless they guard a post.
        do:
          - send: place.occupants + (monsters where opponent and guards < 1)
            to: first(place.ways where it.visited)
      - id: quest-plunder-tomb
        label: Plunder the tomb
        hint: 100 gold a pip, but any 1 seals the looter in for ever. Luck cannot help
        if: place is 'throne-room-card' and quest_done
        who: here
        once_per: adventure
        for_each_warrior: true
        purpose: folly
        explanation: >-
          Once the King is destroyed, each Warrior may plunder once, rolling as many D6 as they
          dare. The haul is **100 gold for each pip**. If **any die is a 1**, a slab seals that
          Warrior in the tomb instead: dead, and beyond all revival.
        do:
          - ask: How many dice does {actor} dare? Each pip is 100 gold, and any 1 is death.
            id: quest-plunder-dice
            who: actor
            most: 100
            as: dared
            do:
              - if: dared > 0
                then:
                  - {let: {haul: faces((dared)D6)}, label: "{actor} plunders the tomb", by: actor}
                  - if: 1 in haul
                    then:
                      - say: "{actor} reaches for one more handful. A slab comes down between {actor.him} and the world."
                      - recap: >-
                          You lost {actor} to a falling slab, over one more handful of the Dread
                          King’s gold.
                      - set: quest_entombed
                      - kill: actor
                    else:
                      - gold: sum(haul) x 100

deeps:
  - {id: catacombs-6-outside, title: Before and after, adventure: catacombs-6, dungeon: false, floor: earth}
  - {id: catacombs-6-dungeon, title: The Twisted Spire, adventure: catacombs-6, floor: sandstone}

locations:
  - id: catacombs-6-briefing
    title: The Last Commission
    public_title: a cold room in Altdorf
    deep: catacombs-6-outside
    fights: [{title: The Throne Room, do: [{give: death-dealer, to: party, equip: true}, {call: throne-room-roll}]}]
    read_aloud: >-
      Nobody offers you a chair. “He is back in the Spire,” says the old wizard, “and when he is whole
      he means to wake Nagash. I would rather not explain what that would be like.


      “We have found out why he never stays dead. Malach the Cruel forged four swords, the Death
      Dealers, and nothing else will bite on him. He knows it, naturally, so he collected them. They are
      somewhere in the pyramid, among his servants. Do not go before the throne until one of them is in
      your hand.”
    looks:
      - if: road_length > 0 and road_leg == 'outward' or quest_leaving and road_leg != 'over'
        title: The Road
        public_title: the road
        read_aloud: Dust lies ahead and dust behind, and nothing that you see moving is alive.
      - if: quest_leaving
        title: Home Again
        public_title: the end of the road
        read_aloud: >-
          For once all nine wizards are silent. Then the eldest unlocks the vaults, and tells you to
          take your time.

items:
  - id: death-dealer
    title: Death Dealer
    origin: book
    tags: [plot, equipment]
    slot: weapon
    text: One of four swords that can wound the Dread King. Against anything else it is a plain blade.
    options:
      - id: quest-draw-death-dealer
        label: Draw the Death Dealer
        if: monsters is 'dread-king' and not self.weapon is 'death-dealer'
        in_fight: true
        purpose: boost
        do:
          - {take: this, quiet: true}
          - {give: death-dealer, to: self, equip: true, quiet: true}
          - {say: "{self} draws the Death Dealer.", routine: true}

flags:
  - {id: quest_swords_found, title: Death Dealers found, default: 0, shown: true}
  - {id: quest_entombed, title: Sealed in the Dread King’s tomb, per_figure: true}

chapters:
  - id: guide-6-plot
    title: The Death Dealers
    adventure: catacombs-6
    origin: book
    part: plot
    text: >-
      The Dread King is back in the Twisted Spire, and is said to mean to wake Nagash. Only the four
      swords of Malach the Cruel can harm him, so he keeps them where he can see them.


      **For once the Warriors need fights.** Each Event card of monsters that they beat is a chance
      of a sword, about one in six. A party that hurries will reach the throne without one, and then
      no blade, arrow or spell can touch him. The app warns you at his door, and lets them wait for
      wandering monsters, or flee the room. One sword is enough, if the others keep his guards off
      its bearer.


      Afterwards each may plunder the tomb, naming a number of dice beforehand. **Any 1 is death,
      with no Luck and no resurrection.** Say so plainly. Two dice kill about three looters in ten,
      and four kill more than half.

characters:
  - id: cast-6-wizard
    title: The old wizard
    adventure: catacombs-6
    origin: house
    role: The Warriors’ patron
    icon: wizard-face
    met_at: [catacombs-6-briefing]
    past: He has spent months in the library, finding out why the King keeps coming back.
    motive: To finish it, before Nagash comes into the matter.
    voice: >-
      As dry as ever, but he has stopped making jokes. “I have sent you on several errands. This is
      the one that I am sorry for.”
    replies:
      - topic: The swords
        says: >-
          “Plain grey things. Dust will not lie on them. His servants have them, so you must go
          through his servants.”
      - topic: Magic
        says: “It will do for the rest. Do not waste a spark of it on him.”
      - topic: The King’s gold
        says: “There is a great deal, and the roof above it is on a hinge.”

  - id: cast-6-king
    title: Van Damneg, the Dread King
    adventure: catacombs-6
    origin: book
    role: The Liche Lord, for the last time
    monster: dread-king-basic
    past: He has been bound, banished and cut down, and has come home each time.
    motive: To be whole, and then to wake his master.
    voice: Slow and amused, until he sees a grey sword. “Again? You do… so enjoy… the walk.”
    replies:
      - topic: The Death Dealers
        says: “I had them… melted.” (A lie.)
      - topic: Nagash
        says: “You find me… terrible? I carried… his cloak.”
