adventures:
  - id: dungeon-bash
    title: "Dungeon Bash"
    origin: book
    ruleset: warhammer-quest
    pitch: A doubtful map, a hole in the ground and a promise of gold.
    deadliness: deadly
    icon: treasure-map
    colour: orange
    level: 1
    start: dungeon-bash-briefing
    includes: [undead-travel, undead-dungeon, catacombs-quest]
    wandering: [{set: basic_game_events}, {call: next-event-card}]
    summary: >-
      No plot. Every card is shuffled in, and any objective room may lie at the end.
    gm_notes: >-
      The objective is one of six rooms, picked at random. The Throne Room has its own guards. The other
      five roll on a stand-in table until you import the Adventure Book’s. If you have that book, you
      can play one of its quests for the room by hand.


      Clearing the room earns each Warrior an objective room treasure, which is a house rule.
    goals:
      - {until: quest_done, where: place is 'objective', option: quest-claim-the-hoard}
      - {until: quest_leaving, option: quest-go-home}
    rules:
      - id: set-up
        when: begin
        do:
          - set: all_cards_mixed
      - id: record-briefing
        when: begin
        do:
          - journal: Find the gold on the map
            id: quest-claim-hoard
            under: aims
            text: Nobody knows who dug the place, or what lives there now.
          - journal: The man with the maps
            id: quest-map-seller
            under: people
            icon: bandit
            text: He was sure about the gold, and had most of his fingers.
          - recap: You bought a map in a tavern, from a man who was sure that it led to gold.
      - id: deal-the-dungeon
        when: arrived
        do:
          - deal: dungeon-bash-dungeon
            entrance: dungeon-entrance
            objective: [throne-room-card, fighting-pit-card, firechasm, fountain-of-light, idol-chamber, tomb-chamber-card]
      - id: the-last-room
        when: enter
        if: first_visit and place is 'objective' and not place is 'throne-room-card'
        explanation: >-
          When they first enter the objective room, unless it is the Throne Room, roll 1D6. On 1-2,
          roll twice on the Undead Monsters table for their Battle-level. On 3-6, roll once and draw
          an Event card. If you have the Adventure Book, use its table instead.
        do:
          - table: quest-objective-monsters
    options:
      - id: quest-claim-the-hoard
        label: Claim the hoard
        hint: An objective room treasure each
        if: place is 'objective' and not quest_done
        explanation: >-
          With the objective room clear, each Warrior rolls on the Objective Room Treasure table,
          and the quest is achieved.
        do:
          - set: quest_done
          - journal: Find the gold on the map
            id: quest-claim-hoard
            done: true
            text: The map was right.
          - recap: You followed the tavern map to its last room, and claimed the hoard.
            importance: 3
          - call: quest-objective-treasure-each

deeps:
  - {id: dungeon-bash-outside, title: Before and after, adventure: dungeon-bash, dungeon: false, floor: earth}
  - {id: dungeon-bash-dungeon, title: The Dungeon, adventure: dungeon-bash, floor: flagstone}

locations:
  - id: dungeon-bash-briefing
    title: A Map in a Tavern
    public_title: a tavern
    deep: dungeon-bash-outside
    fights: [{title: The Throne Room, do: [{call: throne-room-roll}]}]
    read_aloud: >-
      The man who sold you the map could not say who dug the place, or what lives there now. He was sure
      about the gold, though, and he had most of his fingers. It is that or look for work.
    looks:
      - if: road_length > 0 and road_leg == 'outward' or quest_leaving and road_leg != 'over'
        title: The Road
        public_title: the road
        read_aloud: Dust lies ahead and dust behind, and nothing that you see moving is alive.
      - if: quest_leaving
        title: Home Again
        public_title: the end of the road
        read_aloud: >-
          The same table is free. The man with the maps is still there, and he has another.

tables:
  - id: quest-objective-monsters
    title: Objective room monsters
    tags: [minor]
    stands_for: "Adventure Book: Objective Room Monster Table"
    rows:
      - {roll: 1-2, title: Two bands of monsters, do: [{repeat: 2, do: [{call: undead-monsters}]}]}
      - {roll: 3-6, title: A band of monsters and an Event card, do: [{call: undead-monsters}, {emit: event_card}]}

chapters:
  - id: guide-bash-plot
    title: No plot at all
    adventure: dungeon-bash
    origin: book
    part: plot
    text: >-
      The map is genuine, and there is nothing behind it. The Warriors go down, find the objective
      room, kill what is in it and take the hoard.


      Every deck is mixed, so Orcs may live next door to Mummies, and the Dread King himself may
      turn up. Nobody need explain this. It is a good evening for teaching the rules, or for earning
      the gold to train.

characters:
  - id: cast-bash-map-seller
    title: The man with the maps
    adventure: dungeon-bash
    origin: house
    role: A tavern acquaintance
    icon: bandit
    met_at: [dungeon-bash-briefing]
    past: He went into one of his own dungeons once, and has sold maps ever since.
    motive: To sell another.
    voice: >-
      Cheerful, and vague about everything except the price. “Would I be sitting here if it was
      dangerous?”
    replies:
      - topic: What lives there
        says: “Rats, I should think. Bats, at the worst.” (He has no idea.)
      - topic: His fingers
        says: “A door. Well, it looked like a door.”
